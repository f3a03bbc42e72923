//! Synchronous grammars, from which synthetic parallel corpora are sampled.
//!
//! The format is described at the top of `grammars/weather.grammar`.

mod parse;
mod sample;

use std::collections::{BTreeMap, HashSet};

use crate::Result;

/// A source sentence and its translation.
pub type Pair = (String, String);

/// A corpus in three parts. No source sentence of one part is in another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Splits {
    /// Pairs as they were sampled, so that common ones repeat.
    pub train: Vec<Pair>,
    /// Distinct pairs for tuning.
    pub dev: Vec<Pair>,
    /// Distinct pairs for testing.
    pub test: Vec<Pair>,
}

/// Rules that write a sentence in two languages at once.
#[derive(Clone, Debug)]
pub struct Grammar {
    start: String,
    rules: BTreeMap<String, Vec<Alternative>>,
    /// For each paradigm and form, a pattern in which `~` stands for the word.
    paradigms: BTreeMap<String, BTreeMap<String, String>>,
}

#[derive(Clone, Debug)]
struct Alternative {
    line: usize,
    weight: u16,
    /// The choices that both sides share.
    slots: Vec<Slot>,
    sides: [Vec<Piece>; 2],
}

#[derive(Clone, Debug, PartialEq)]
struct Slot {
    rule: String,
    /// Tells apart several choices from one rule.
    label: String,
}

#[derive(Clone, Debug)]
enum Piece {
    Text(String),
    Word { text: String, paradigm: String },
    Choice { slot: usize, form: Option<String> },
}

impl Grammar {
    /// Reads a grammar, and checks that every rule and form that a sentence can need exists.
    pub fn parse(text: &str) -> Result<Grammar> {
        parse::grammar(text)
    }

    /// An endless series of pairs, the same for the same seed. Each sentence starts with a capital.
    ///
    /// A pair is an error if its rules nest more than 64 deep or make more than 10,000 choices.
    pub fn pairs(&self, seed: u64) -> impl Iterator<Item = Result<Pair>> {
        let mut random = fastrand::Rng::with_seed(seed);
        std::iter::repeat_with(move || sample::pair(self, &mut random))
    }
}

/// The synthetic Basque-Spanish weather forecasts of `corpora/weather`.
pub fn weather() -> Splits {
    const TRAIN_PAIRS: usize = 14_000;
    const HELD_OUT_PAIRS: usize = 500;
    let grammar = Grammar::parse(include_str!("../../grammars/weather.grammar"));
    let grammar = grammar.expect("the tests read the built-in grammar");
    let mut pairs = grammar.pairs(1).map(|pair| pair.expect("the built-in grammar has no recursion"));
    let train: Vec<_> = pairs.by_ref().take(TRAIN_PAIRS).collect();
    let mut seen: HashSet<_> = train.iter().map(|(source, _)| source.clone()).collect();
    let mut unseen = pairs.filter(|(source, _)| seen.insert(source.clone()));
    let dev = unseen.by_ref().take(HELD_OUT_PAIRS).collect();
    Splits { train, dev, test: unseen.take(HELD_OUT_PAIRS).collect() }
}
