//! The words of running text, in any letter case: counting them to learn from, and cutting them where they stand.

use hashbrown::HashMap;
use unicode_normalization::char::is_combining_mark;

use super::{Category, Segmenter};
use crate::text;

/// The words of texts or word lists, as a [`Segmenter`] learns from them.
#[derive(Clone, Debug, Default)]
pub struct WordCounts(HashMap<String, u32>);

impl WordCounts {
    /// Counts a line's words, and returns how many it has. A line of one word and one number gives its count.
    pub fn add(&mut self, line: &str) -> usize {
        let (weight, mut words) = (listed_count(line).unwrap_or(1), 0);
        for word in pieces(line).filter(|piece| is_word(piece)) {
            let count = self.0.entry(text::folded(&text::nfc(word))).or_default();
            (*count, words) = (count.saturating_add(weight), words + 1);
        }
        words
    }

    /// Each word in lower case with its count, in no order.
    pub fn words(&self) -> Vec<(&str, u32)> {
        self.0.iter().map(|(word, &count)| (word.as_str(), count)).collect()
    }
}

/// How finely a word is cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// Into its root and its ending.
    Ending,
    /// Into all its morphs.
    Morphs,
    /// The same, with `/PRE`, `/STM` or `/SUF` after each.
    Categories,
}

impl Segmenter {
    /// The line with its accents composed, and `separator` between the parts of each word.
    pub fn segment(&self, line: &str, cut: Cut, separator: &str) -> String {
        let mut written = String::with_capacity(2 * line.len());
        for mut piece in pieces(&text::nfc(line)) {
            // The word is split in lower case, and cut as it was written after the same numbers of letters.
            for (letters, tag) in
                if is_word(piece) { self.parts(&text::folded(piece), cut) } else { Vec::new() }
            {
                let part;
                (part, piece) = piece.split_at(piece.chars().take(letters).map(char::len_utf8).sum());
                written.extend([part, tag, if piece.is_empty() { "" } else { separator }]);
            }
            written.push_str(piece);
        }
        written
    }

    /// The letters of each part, and what follows it.
    fn parts(&self, word: &str, cut: Cut) -> Vec<(usize, &'static str)> {
        let tag = |category| match (cut, category) {
            (Cut::Categories, Category::Prefix) => "/PRE",
            (Cut::Categories, Category::Stem) => "/STM",
            (Cut::Categories, Category::Suffix) => "/SUF",
            _ => "",
        };
        match cut {
            Cut::Ending => Vec::from_iter(self.ending_start(word).map(|at| (word[..at].chars().count(), ""))),
            _ => self
                .morphs(word)
                .iter()
                .map(|morph| (morph.text.chars().count(), tag(morph.category)))
                .collect(),
        }
    }
}

/// The number on a line that holds one word and one number, in either order.
fn listed_count(line: &str) -> Option<u32> {
    let mut fields = pieces(line).filter(|piece| piece.starts_with(is_word_character));
    match (fields.next()?, fields.next()?, fields.next()) {
        (first, second, None) => first.parse().or(second.parse()).ok(),
        _ => None,
    }
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || is_combining_mark(character)
}

fn is_word(piece: &str) -> bool {
    piece.chars().any(char::is_alphabetic)
}

/// Runs of letters and digits, and the runs of other characters between them.
fn pieces(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let in_word = is_word_character(line.chars().next()?);
        let piece;
        (piece, line) = line.split_at(line.find(|c| is_word_character(c) != in_word).unwrap_or(line.len()));
        Some(piece)
    })
}
