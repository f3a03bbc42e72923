//! Training a translator with a concept backend, and reaching its lexicon.

use hashbrown::HashSet;

use super::Front;
use crate::concept::learn::{self, Labelled};
use crate::concept::{Concepts, Entry, Marked, Options};
use crate::corpus::Pair;
use crate::trainer::hold_out;
use crate::tune::Speeds;
use crate::{Error, Example, Progress, Result, Summary, Trainer, Translator, text};

/// The most beam and size of the transducer. What is left to it is short and formulaic, and gains nothing from more.
const WIDEST: (f32, u32) = (2.6, 12);

fn label<'a>(pairs: &[Pair], intents: &'a [String]) -> Result<Vec<Labelled<'a>>> {
    if !intents.is_empty() && intents.len() != pairs.len() {
        let cause = format!("there are {} intents for {} pairs", intents.len(), pairs.len());
        return Err(Error::input(cause, "give one for each pair"));
    }
    let label = |(at, Pair { source, target }): (usize, &Pair)| {
        let parse = |line| Marked::parse(line).map_err(|error| error.at_line(at + 1));
        Ok(([parse(source)?, parse(target)?], intents.get(at).map_or("", |intent| intent.trim())))
    };
    pairs.iter().enumerate().map(label).collect()
}

fn unmarked(dev: &[Example<String>]) -> Result<Vec<Example<String>>> {
    let example = |(at, Example { input, references }): (usize, &Example<String>)| {
        let named = |error: Error| error.in_utterance(format!("{} of the development set", at + 1));
        let text = |line: &String| Marked::parse(line).map(|marked| marked.text).map_err(named);
        Ok(Example { input: text(input)?, references: references.iter().map(text).collect::<Result<_>>()? })
    };
    dev.iter().enumerate().map(example).collect()
}

impl Trainer {
    pub(crate) fn train_concepts(
        &self,
        options: &Options,
        pairs: &[Pair],
        dev: &[Example<String>],
        progress: Progress,
    ) -> Result<(Translator, Summary)> {
        if self.source_space.spoken().or(self.target_space.spoken()).is_some() {
            return Err(Error::usage("slots are marked in text", "leave both sides in text space"));
        }
        let intents = Vec::from_iter(options.intents.iter().map(|intent| text::nfc(intent).into_owned()));
        let (mut labelled, mut dev) = (label(pairs, &intents)?, unmarked(dev)?);
        let plain = |([source, target], _): &Labelled| Pair {
            source: source.text.clone(),
            target: target.text.clone(),
        };
        let pairs: Vec<Pair> = labelled.iter().map(plain).collect();
        let (usable, _) = self.usable(&pairs)?;
        let kept: HashSet<_> = usable.iter().copied().collect();
        labelled.retain(|([source, target], _)| kept.contains(&(&*source.text, &*target.text)));
        if !labelled.iter().any(|(sides, _)| sides.iter().all(|side| !side.slots.is_empty())) {
            let remedy = "mark the slots on both sides, as in `wake me at [time : five am]`";
            return Err(Error::input("no pair has slots in both its source and its target", remedy));
        }
        learn::check(&labelled, &options.entries, self.written())?;
        let (mut translator, summary) = self.of_transducer().train(&pairs, &dev, progress)?;
        if !self.plain {
            let Speeds { default, fast } = &mut translator.fit.speeds;
            for settings in [default, fast] {
                (settings.beam, settings.size) = (settings.beam.min(WIDEST.0), settings.size.min(WIDEST.1));
            }
        }
        let mut before_tuning = kept;
        if let Some((early, held_out)) = dev.is_empty().then(|| hold_out(&usable, self.seed)).flatten() {
            (before_tuning, dev) = (HashSet::from_iter(early), held_out);
        }
        let learning = learn::Options {
            tokenizer: self.written(),
            generation: options.generation,
            seed: self.seed,
            monolingual: &self.monolingual,
            before_tuning: &before_tuning,
            transducer: &|| translator.transducer(),
        };
        let concepts = learn::learn(&labelled, &dev, &learning, progress)?;
        translator.front = Front::Concept(concepts.with_entries(&options.entries)?);
        Ok((translator, summary))
    }
}

impl Translator {
    fn concepts(&self) -> Result<&Concepts> {
        let remedy = "train it with the concept backend";
        self.front.concepts().ok_or_else(|| Error::usage("this model has no lexicon of entries", remedy))
    }

    /// The lexicon of a concept model: what it learnt and the user has not replaced, and then the user's entries.
    pub fn entries(&self) -> Result<Vec<Entry>> {
        Ok(self.concepts()?.entries())
    }

    /// The same concept model, in which these phrases always take one of these forms. They are saved
    /// with it. An entry that only repeats what was learnt changes nothing.
    pub fn with_entries(self, entries: &[Entry]) -> Result<Translator> {
        Ok(Translator { front: Front::Concept(self.concepts()?.with_entries(entries)?), ..self })
    }
}
