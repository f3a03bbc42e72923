//! Unsupervised morphs: each word is split into prefixes, stems and suffixes, and these are joined into
//! a root and an ending.
//!
//! As in Morfessor Categories-MAP and FlatCat, a word is a path through a hidden Markov model of
//! categories, each of which emits morphs from a lexicon. A morph pays for its spelling once and is cheap
//! after that, so the best lexicon is the one that describes the vocabulary most briefly.

mod candidates;
mod category;
mod chart;
mod estimate;
mod lexicon;
mod model;
mod prose;
mod spelling;

pub use category::Category;
pub use prose::{Cut, WordCounts};

use crate::Result;
use crate::store::{Store, Writer};
use model::Model;

/// Longer words are left whole.
const MAX_LETTERS: usize = 48;
/// The lexicon is learnt from this many of the most frequent words.
const MAX_WORDS: usize = 200_000;
/// The name of the segmenter's sections in a file of its own.
const SECTION: &str = "morph";

/// One part of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Morph<'a> {
    /// Its letters.
    pub text: &'a str,
    /// Its role in the word.
    pub category: Category,
}

/// Splits lower-case words, seen in training or not.
#[derive(Clone)]
pub struct Segmenter {
    model: Model,
}

impl Segmenter {
    /// Learns from distinct lower-case words with their counts, given in any order.
    ///
    /// Every word weighs the same, since frequent words are the least regular. Past 200,000 words the most
    /// frequent are used, and `seed` chooses among those of equal count.
    pub fn train(words: &[(&str, u32)], seed: u64) -> Segmenter {
        Segmenter { model: estimate::model(&choose_words(words, seed)) }
    }

    /// The byte offset at which the ending starts, if the word has one. It lies strictly inside the word.
    pub fn ending_start(&self, word: &str) -> Option<usize> {
        let path = self.model.best_path(word);
        let suffixes = path.iter().rev().take_while(|step| step.state.category() == Category::Suffix);
        suffixes.last().map(|step| step.span.start)
    }

    /// The full segmentation. The morphs join up to the word.
    pub fn morphs<'a>(&self, word: &'a str) -> Vec<Morph<'a>> {
        let steps = self.model.finest_path(word).into_iter();
        steps.map(|step| Morph { text: &word[step.span], category: step.state.category() }).collect()
    }

    /// The contents of a file that holds this segmenter alone.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut writer = Writer::default();
        self.save(&mut writer, SECTION);
        writer.finish()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Segmenter> {
        Segmenter::load(&Store::from_bytes(bytes)?, SECTION)
    }

    /// Opens a file that holds a segmenter.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(path: impl AsRef<std::path::Path>) -> Result<Segmenter> {
        let path = path.as_ref();
        let segmenter = Store::open(path).and_then(|store| Segmenter::load(&store, SECTION));
        segmenter.map_err(|error| error.in_file(path))
    }

    pub(crate) fn save(&self, writer: &mut Writer, name: &str) {
        self.model.save(writer, name);
    }

    pub(crate) fn load(store: &Store, name: &str) -> Result<Segmenter> {
        Ok(Segmenter { model: Model::load(store, name)? })
    }
}

/// The words to learn from, in alphabetical order.
fn choose_words<'a>(words: &[(&'a str, u32)], seed: u64) -> Vec<&'a str> {
    let is_usable = |word: &str| word.chars().count() <= MAX_LETTERS && word.chars().any(char::is_alphabetic);
    let mut words: Vec<_> = words.iter().copied().filter(|&(word, _)| is_usable(word)).collect();
    words.sort_unstable();
    if words.len() > MAX_WORDS {
        fastrand::Rng::with_seed(seed).shuffle(&mut words);
        words.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        words.truncate(MAX_WORDS);
        words.sort_unstable();
    }
    words.into_iter().map(|(word, _)| word).collect()
}
