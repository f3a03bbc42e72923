//! What the aligner knows of a word before any link is made: its stems, letters and frequency.

use std::cmp::Reverse;

use hashbrown::HashMap;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::TokenId;
use crate::symbols::{Id, Symbols, id};

const LONG_STEM: usize = 5;
const SHORT_STEM: usize = 3;
/// Links are counted at three levels: between words, their long stems and their short stems.
pub const LEVELS: usize = 3;

id!(StemId);

/// A stand-in for a part of speech: a frequent word itself, or the last letters of a rarer one.
pub type Category = u8;
pub const CATEGORIES: usize = 1 << Category::BITS;
/// The category of a sentence's two ends.
pub const EDGE: Category = 0;
/// The category of the words that have no other.
const OTHER: Category = 1;
const FREQUENT_WORDS: usize = 100;
const ENDING: usize = 2;

#[derive(Clone, Copy)]
pub struct Word {
    /// The word's class at each level. One past the last class stands for any unseen one.
    pub classes: [u32; LEVELS],
    pub category: Category,
    pub bigrams: Bigrams,
}

/// The pairs of adjacent letters in a word, hashed to one bit each.
#[derive(Clone, Copy)]
pub struct Bigrams(u128);

impl Bigrams {
    fn of(letters: &str) -> Bigrams {
        let (mut bits, mut previous) = (0u128, 0);
        for letter in letters.chars().map(u64::from).chain([0]) {
            let mixed = (previous << 21 | letter).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            bits |= 1 << ((mixed ^ mixed >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 57);
            previous = letter;
        }
        Bigrams(bits)
    }

    /// Dice's coefficient: 1 for the same spelling, near 0 for unrelated ones.
    #[inline]
    pub fn similarity(self, other: Bigrams) -> f32 {
        2.0 * (self.0 & other.0).count_ones() as f32 / (self.0.count_ones() + other.0.count_ones()) as f32
    }
}

/// The words of one language.
pub struct Vocabulary {
    /// By [`TokenId`].
    pub words: Vec<Word>,
    /// How often each class of each level occurs.
    pub occurrences: [Vec<u32>; LEVELS],
    pub tokens: f32,
    stems: Symbols<StemId>,
    endings: HashMap<String, Category>,
}

impl Vocabulary {
    pub fn new(spellings: &[&str], frequencies: &[u32]) -> Vocabulary {
        let mut stems = Symbols::<StemId>::default();
        let mut words: Vec<_> = spellings
            .iter()
            .enumerate()
            .map(|(index, spelling)| describe(TokenId::new(index), spelling, |stem| stems.intern(stem)))
            .collect();
        let mut occurrences = [words.len(), stems.len(), stems.len()].map(|classes| vec![0u32; classes + 1]);
        for (word, &frequency) in words.iter().zip(frequencies) {
            for (counts, class) in occurrences.iter_mut().zip(word.classes) {
                counts[class as usize] = counts[class as usize].saturating_add(frequency);
            }
        }
        let tokens = frequencies.iter().map(|&frequency| u64::from(frequency)).sum::<u64>() as f32;
        let endings = categorise(&mut words, spellings, frequencies);
        Vocabulary { words, occurrences, tokens, stems, endings }
    }

    /// A word that training did not see, though it may have seen its stems.
    pub fn unseen(&self, spelling: &str) -> Word {
        let find = |stem: &str| self.stems.find(stem).unwrap_or(StemId::new(self.stems.len()));
        let category = *self.endings.get(ending(spelling)).unwrap_or(&OTHER);
        Word { category, ..describe(TokenId::new(self.words.len()), spelling, find) }
    }
}

fn describe(id: TokenId, spelling: &str, mut stem_id: impl FnMut(&str) -> StemId) -> Word {
    let letters: String = spelling.nfd().filter(|&letter| !is_accent(letter)).collect();
    let [long, short] = [LONG_STEM, SHORT_STEM].map(|length| stem_id(stem(&letters, length)).0);
    Word { classes: [id.0, long, short], category: OTHER, bigrams: Bigrams::of(&letters) }
}

/// Gives a category to each frequent word and to each frequent ending of the others, and returns the latter.
fn categorise(words: &mut [Word], spellings: &[&str], frequencies: &[u32]) -> HashMap<String, Category> {
    let mut ranked: Vec<usize> = (0..words.len()).collect();
    ranked.sort_by_key(|&word| Reverse(frequencies[word]));
    let (frequent, rare) = ranked.split_at(FREQUENT_WORDS.min(ranked.len()));
    let mut free = OTHER + 1..=Category::MAX;
    frequent.iter().zip(&mut free).for_each(|(&word, category)| words[word].category = category);

    let mut counts = HashMap::<&str, u64>::new();
    rare.iter().for_each(|&word| {
        *counts.entry(ending(spellings[word])).or_default() += u64::from(frequencies[word])
    });
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_unstable_by_key(|&(ending, count)| (Reverse(count), ending));
    let endings: HashMap<_, _> = counts.into_iter().map(|(ending, _)| ending.to_owned()).zip(free).collect();
    rare.iter()
        .for_each(|&word| words[word].category = *endings.get(ending(spellings[word])).unwrap_or(&OTHER));
    endings
}

fn ending(spelling: &str) -> &str {
    spelling.char_indices().nth_back(ENDING - 1).map_or(spelling, |(at, _)| &spelling[at..])
}

/// The categories of the word before `step` and of the word at it. `step` may be one past the end.
#[inline]
pub fn categories_at(step: usize, category: impl Fn(usize) -> Option<Category>) -> [Category; 2] {
    [category(step.wrapping_sub(1)).unwrap_or(EDGE), category(step).unwrap_or(EDGE)]
}

/// Marks of the Latin, Greek and Cyrillic scripts. In other scripts a mark is often a whole vowel.
fn is_accent(letter: char) -> bool {
    letter < '\u{370}' && is_combining_mark(letter)
}

/// The first `length` letters. A Chinese character says about as much as three letters.
fn stem(letters: &str, length: usize) -> &str {
    let mut taken = 0;
    for (at, letter) in letters.char_indices() {
        if taken >= length {
            return &letters[..at];
        }
        taken += if ('\u{3400}'..='\u{9FFF}').contains(&letter) { 3 } else { 1 };
    }
    letters
}
