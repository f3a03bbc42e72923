//! A development set, and what any backend fits to one: its weights and its confidence.

mod confidence;
mod optimise;

use rayon::prelude::*;

pub(crate) use self::confidence::Calibration;
pub(crate) use self::optimise::{Candidates, Problem, optimise, rescored_bleu};
use crate::decoder::Translation;
use crate::eval::{BleuCounts, BleuReferences};
use crate::lattice::Lattice;
use crate::text::{self, Tokenizer};

/// An input with its reference translations.
#[derive(Clone, Debug)]
pub struct Example<T> {
    /// Text, a lattice or acoustic scores.
    pub input: T,
    /// One or more translations of it.
    pub references: Vec<String>,
}

/// Utterances with their references.
pub(crate) struct DevSet {
    pub lattices: Vec<Lattice>,
    references: Vec<BleuReferences>,
    tokenizer: Tokenizer,
}

/// Tuning compares hashes of folded tokens, which is close to lower-cased 13a BLEU.
fn tokens(line: &str, tokenizer: Tokenizer) -> Vec<u32> {
    let mut buffer = String::new();
    let hash = |token: text::Token| {
        xxhash_rust::xxh3::xxh3_64(text::fold(token.text, &mut buffer).as_bytes()) as u32
    };
    tokenizer.line(&text::nfc(line)).map(hash).collect()
}

impl DevSet {
    pub fn new(utterances: impl IntoIterator<Item = (Lattice, Vec<String>)>, tokenizer: Tokenizer) -> DevSet {
        let prepare = |(lattice, references): (Lattice, Vec<String>)| {
            let references: Vec<Vec<u32>> = references.iter().map(|line| tokens(line, tokenizer)).collect();
            (lattice, BleuReferences::new(references.iter().map(Vec::as_slice)))
        };
        let (lattices, references) = utterances.into_iter().map(prepare).unzip();
        DevSet { lattices, references, tokenizer }
    }

    pub fn count(&self, utterance: usize, translation: &Translation) -> BleuCounts {
        self.references[utterance].count(&tokens(&translation.text, self.tokenizer))
    }

    pub fn counts(&self, translations: &[Translation]) -> BleuCounts {
        self.sample_counts(translations, 1)
    }

    /// The counts of the translations of every `stride`th utterance.
    pub fn sample_counts(&self, translations: &[Translation], stride: usize) -> BleuCounts {
        let count = |(at, translation)| self.count(at * stride, translation);
        total(translations.par_iter().enumerate().map(count).collect())
    }

    pub fn bleu(&self, translations: &[Translation]) -> f64 {
        self.counts(translations).score()
    }

    pub fn calibrate(&self, translations: &[Translation]) -> Calibration {
        let mut words = Vec::new();
        for (translation, references) in translations.iter().zip(&self.references) {
            let is_right = |word| {
                let counts = references.count(&tokens(word, self.tokenizer));
                counts.matches[0] == counts.totals[0]
            };
            words.extend(translation.evidence.iter().copied().zip(translation.text.split(' ').map(is_right)));
        }
        Calibration::fit(&words)
    }
}

pub(crate) fn total(counts: Vec<BleuCounts>) -> BleuCounts {
    let mut total = BleuCounts::default();
    counts.into_iter().for_each(|counts| total += counts);
    total
}
