//! Writes lattices in the formats of other toolkits.

use std::io::Write;

use super::fst::{Machine, one_field};
use super::records::excerpt;
use super::{Lattice, Options, SymbolTable, Transducer, kaldi, nbest, plf, slf};
use crate::{Error, Result};

/// A form in which lattices can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// PLF, with the log-probability of each arc given its node.
    Plf,
    /// SLF, with words on links. It alone keeps both costs and the times.
    Slf,
    /// A text archive of CompactLattices.
    KaldiText,
    /// A binary archive of CompactLattices.
    KaldiBinary,
    /// AT&T text of one lattice, with total costs.
    FstText,
    /// A vector FST of one lattice, with total costs and its symbols.
    FstBinary,
    /// Up to this many distinct word strings of each lattice.
    Nbest(usize),
}

/// Writes lattices one after another, and keeps the table of the ids that it gives their words.
#[derive(Debug)]
pub struct Writer {
    output: Output,
    words: SymbolTable,
    may_add_words: bool,
    acoustic_scale: f32,
    written: usize,
}

impl Writer {
    /// A writer whose ids are those of `options.words`. Kaldi's acoustic costs are written without the scale
    /// of `options`, so that reading them with the same options gives the same lattice.
    ///
    /// A Kaldi archive holds only ids, so there a word outside the table is refused unless `may_add_words`.
    pub fn new(output: Output, options: &Options, may_add_words: bool) -> Writer {
        let words = options.words.as_deref().cloned().unwrap_or_default();
        let acoustic_scale = options.acoustic_scale.unwrap_or(kaldi::ACOUSTIC_SCALE);
        Writer { output, words, may_add_words, acoustic_scale, written: 0 }
    }

    /// The table of the ids written so far.
    pub fn words(&self) -> &SymbolTable {
        &self.words
    }

    /// Writes the next lattice.
    pub fn write(&mut self, id: &str, lattice: &Lattice, out: &mut dyn Write) -> Result<()> {
        self.written += 1;
        match self.output {
            Output::Plf => plf::write(lattice, out),
            Output::Slf => slf::write(id, lattice, out),
            Output::KaldiText | Output::KaldiBinary => self.write_kaldi(id, lattice, out),
            Output::FstText => self.transducer(lattice)?.write_text(out),
            Output::FstBinary => self.transducer(lattice)?.write_binary(out),
            Output::Nbest(count) => nbest::write(id, lattice, count, out),
        }
    }

    fn write_kaldi(&mut self, id: &str, lattice: &Lattice, out: &mut dyn Write) -> Result<()> {
        let mut words = lattice.arcs().filter_map(|arc| arc.word);
        if let Some(word) = words.find(|word| !self.may_add_words && self.words.label(word).is_none()) {
            let cause = format!("{} has no id", excerpt(word));
            return Err(Error::usage(cause, "give a table with --words, or ask for one with --write-words"));
        }
        // Kaldi ends a key at its first space.
        let key = id.replace(|letter: char| letter.is_ascii_whitespace(), "_");
        let machine = kaldi::compact(lattice, &mut self.words, self.acoustic_scale);
        let write = if self.output == Output::KaldiText { kaldi::write_text } else { kaldi::write_binary };
        write(one_field(&key)?, &machine, out)
    }

    fn transducer(&mut self, lattice: &Lattice) -> Result<Transducer> {
        if self.written > 1 {
            return Err(Error::usage("an FST file holds only one lattice", "choose it with --utterance"));
        }
        let machine = Machine::of_lattice(lattice, &mut self.words, |arc| arc.total());
        Ok(Transducer::new(machine, self.words.clone(), self.words.clone()))
    }
}
