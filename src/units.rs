//! The kinds of piece that a model reads its source in.

use serde::{Deserialize, Serialize};

/// What a transition, or a network, reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Units {
    /// Whole words. A plain model reads one at a time.
    Words,
    /// Sequences of whole words.
    Phrases,
    /// Sequences of roots and endings.
    #[default]
    Morphs,
    /// Bilingual chunks, sequences of them, and the words inside one.
    Chunks,
    /// Sequences of single phones. Like the next two, it needs a source in pronunciation space.
    Phones,
    /// Sequences of frequent runs of phones that have one vowel.
    Syllables,
    /// Sequences of frequent runs of phones, found by byte-pair encoding.
    Subwords,
}

impl Units {
    /// Whether they are made of phones.
    pub(crate) fn are_spoken(self) -> bool {
        matches!(self, Units::Phones | Units::Syllables | Units::Subwords)
    }
}
