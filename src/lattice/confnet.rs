//! Confusion networks: a chain of slots, each holding words with their probabilities.

use std::io::BufRead;

use super::fst::{Label, Spelling};
use super::plf::cost_of_probability;
use super::read::Entry;
use super::records::{Record, excerpt, number, paragraphs};
use super::{Builder, Lattice, NodeId, Options};
use crate::{Cost, Error, Result};

/// Slot `i` leads from node `i` to node `i + 1`.
#[derive(Default)]
struct Network {
    builder: Builder,
    slots: u32,
}

impl Network {
    fn choice(&mut self, word: Option<&str>, probability: &str) -> Result<()> {
        let value: f32 = number(probability, "a probability")?;
        if !(0.0..f32::INFINITY).contains(&value) {
            let cause = format!("{} is not a probability", excerpt(probability));
            return Err(Error::input(cause, "give probabilities, not their logarithms"));
        }
        self.builder.arc(
            NodeId(self.slots),
            NodeId(self.slots + 1),
            word,
            cost_of_probability(value),
            Cost::ZERO,
        );
        Ok(())
    }

    fn finish(mut self, options: &Options) -> Result<Lattice> {
        self.builder.nodes = self.slots as usize + 1;
        Ok(options.apply(self.builder.finish(NodeId(0), NodeId(self.slots))?, 1.0))
    }
}

/// Moses: a line of `word probability` pairs for each slot, and a blank line after each network.
pub(super) fn moses(reader: impl BufRead, options: Options) -> impl Iterator<Item = Entry> {
    paragraphs(reader).map(move |record| (None, moses_network(&record, &options)))
}

fn moses_network(record: &Record, options: &Options) -> Result<Lattice> {
    let mut network = Network::default();
    record.parse(|_, line| {
        let mut fields = line.split_ascii_whitespace();
        while let Some(word) = fields.next() {
            // Factors such as the part of speech follow the surface form.
            let surface = word.split('|').next().filter(|surface| !surface.is_empty());
            network.choice(surface.or(Some(word)), fields.next().unwrap_or_default())?;
        }
        network.slots += 1;
        Ok(())
    })?;
    network.finish(options)
}

pub(super) fn is_sausage(line: &str) -> bool {
    line.split_ascii_whitespace().nth(1) == Some("[")
}

/// Kaldi: `key [ id probability ... ] [ ... ]` on one line.
pub(super) fn sausage(line: &str, options: &Options) -> Option<Entry> {
    let fields: Vec<_> = line.split_ascii_whitespace().collect();
    let (key, slots) = fields.split_first()?;
    Some((Some(key.to_string()), sausage_slots(slots, options)))
}

fn sausage_slots(fields: &[&str], options: &Options) -> Result<Lattice> {
    let mut slots = Vec::new();
    for slot in fields.split_inclusive(|&field| field == "]") {
        match slot {
            ["[", choices @ .., "]"] if choices.len() % 2 == 0 => slots.push(choices.as_chunks::<2>().0),
            _ => {
                let cause = format!("slot {} is not `[ word probability ... ]`", slots.len() + 1);
                return Err(Error::input(cause, "give the text output of lattice-mbr-decode"));
            }
        }
    }
    let has_ids = slots.iter().copied().flatten().all(|[word, _]| word.parse::<u32>().is_ok());
    let (mut network, mut spelling) = (Network::default(), Spelling::new(None, options));
    for slot in slots.into_iter().filter(|slot| !slot.is_empty()) {
        for &[word, probability] in slot {
            let word = if has_ids { spelling.word(Label(number(word, "an id")?))? } else { Some(word) };
            network.choice(word, probability)?;
        }
        network.slots += 1;
    }
    network.finish(options)
}
