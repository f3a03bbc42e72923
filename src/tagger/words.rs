//! What the labeller sees of a word and of its neighbours.

use xxhash_rust::xxh3::xxh3_64;

use super::labeller::Features;
use crate::cluster::cluster;
use crate::hash::mix;
use crate::ragged::Ragged;
use crate::store::{Store, Table, Writer};
use crate::symbols::{Id, Symbols, id};
use crate::{Error, Result, text};

id!(WordId);

const CLASSES: usize = 64;
/// A rarer word has no class, so that training meets words like those that it will never see.
const FEWEST_CLASSED: u32 = 3;
/// In letters.
const PREFIXES: [usize; 3] = [1, 3, 5];
const SUFFIXES: [usize; 3] = [1, 2, 3];

/// Hashes of a word's properties. The default stands for what lies beyond the sentence.
#[derive(Clone, Copy, Default)]
pub(crate) struct Word {
    /// In lower case, and the same for all numbers.
    pub text: u64,
    /// Its class, or its ending if it has none.
    pub class: u64,
    shape: u64,
    /// Absent for a single character.
    affixes: Option<[[u64; 3]; 2]>,
}

impl Word {
    /// Something that is no word, and is known by a number.
    pub fn symbol(number: u32) -> Word {
        let text = mix(1, number.into());
        Word { text, class: text, ..Word::default() }
    }

    /// The same word, with or without a space before it.
    pub(super) fn attached(self, attached: bool) -> Word {
        Word { shape: self.shape | u64::from(attached) << 24, ..self }
    }
}

pub(crate) fn feature<const N: usize>(template: u64, values: [u64; N]) -> u64 {
    values.into_iter().fold(template.wrapping_mul(0x9E37_79B9_7F4A_7C15), mix)
}

/// The kinds of character that a word starts with, holds and ends with, and its rough length.
fn shape(word: &str) -> u64 {
    let kind = |letter: char| match letter {
        _ if letter.is_uppercase() => 1,
        _ if letter.is_lowercase() => 2,
        _ if letter.is_numeric() => 4,
        _ if letter.is_alphabetic() => 8,
        _ => 16,
    };
    let (first, all) = (word.chars().next().map_or(0, kind), word.chars().map(kind).fold(0, |a, b| a | b));
    first << 16 | all << 8 | word.chars().take(4).count() as u64
}

/// Classes of words that stand in like places.
#[derive(Clone)]
pub(crate) struct Classes {
    words: Symbols<WordId>,
    classes: Table<u8>,
}

impl Classes {
    pub fn learn<'a>(sentences: impl Iterator<Item = impl Iterator<Item = &'a str>>) -> Classes {
        let (mut all, mut buffer, mut text) =
            (Symbols::<WordId>::default(), String::new(), Ragged::default());
        for words in sentences {
            text.push(words.map(|word| all.intern(text::fold(word, &mut buffer))));
        }
        let mut counts = vec![0; all.len()];
        text.items().iter().for_each(|word| counts[word.index()] += 1);
        let (mut words, mut classes) = (Symbols::default(), Vec::new());
        for ((id, word), class) in all.iter().zip(cluster(&text, all.len(), CLASSES)) {
            if counts[id.index()] >= FEWEST_CLASSED {
                words.intern(word);
                classes.push(class);
            }
        }
        Classes { words, classes: classes.into() }
    }

    pub fn describe(&self, written: &str) -> Word {
        let mut buffer = String::new();
        let word = text::fold(written, &mut buffer);
        let hash = |text: &str| xxh3_64(text.as_bytes());
        let prefix = |letters| word.char_indices().nth(letters).map_or(word, |(at, _)| &word[..at]);
        let suffix = |letters| word.char_indices().nth_back(letters - 1).map_or(word, |(at, _)| &word[at..]);
        let is_number = word.starts_with(|first: char| first.is_ascii_digit());
        let class = self.words.find(word).map(|id| u64::from(self.classes[id.index()]) + 1);
        Word {
            text: hash(if is_number { "0" } else { word }),
            class: if is_number { hash("0") } else { class.unwrap_or_else(|| hash(suffix(1))) },
            shape: shape(written),
            affixes: word.chars().nth(1).map(|_| {
                [PREFIXES.map(|letters| hash(prefix(letters))), SUFFIXES.map(|letters| hash(suffix(letters)))]
            }),
        }
    }

    pub fn save(&self, writer: &mut Writer, name: &str) {
        self.words.save(writer, &format!("{name}.words"));
        writer.table(&format!("{name}.classes"), &self.classes);
    }

    pub fn load(store: &Store, name: &str) -> Result<Classes> {
        let words = Symbols::load(store, &format!("{name}.words"))?;
        let classes = store.table::<u8>(&format!("{name}.classes"))?;
        if classes.len() == words.len() { Ok(Classes { words, classes }) } else { Err(Error::damaged(name)) }
    }
}

/// The features of each word in its window. A `context`, such as an intent, is paired with the nearest.
pub(crate) fn window(words: &[Word], context: Option<u64>) -> Features {
    let (mut features, mut row) = (Features::default(), Vec::with_capacity(40));
    for at in 0..words.len() {
        let near = |offset| words.get(at.wrapping_add_signed(offset)).copied().unwrap_or_default();
        let [far_left, left, word, right, far_right] = [-2, -1, 0, 1, 2].map(near);
        row.extend([
            feature(1, [word.shape]),
            feature(2, [word.text]),
            feature(3, [left.text]),
            feature(4, [right.text]),
            feature(5, [far_left.text]),
            feature(6, [far_right.text]),
            feature(7, [left.text, word.text]),
            feature(8, [word.text, right.text]),
            feature(9, [far_left.text, left.text]),
            feature(10, [right.text, far_right.text]),
            feature(11, [word.class]),
            feature(12, [left.class, word.class]),
            feature(13, [word.class, right.class]),
            feature(14, [left.shape >> 8, word.shape >> 8, right.shape >> 8]),
        ]);
        row.extend(
            word.affixes.iter().flatten().flatten().zip(20..).map(|(&affix, kind)| feature(kind, [affix])),
        );
        for (kind, neighbour) in [(30, left), (32, right)] {
            let affixes = neighbour.affixes.map(|[prefixes, suffixes]| [prefixes[2], suffixes[1]]);
            row.extend(affixes.into_iter().flatten().zip(kind..).map(|(affix, kind)| feature(kind, [affix])));
        }
        if let Some(context) = context {
            let values = [0, word.text, left.text, right.text, word.class];
            row.extend(values.into_iter().zip(40..).map(|(value, kind)| feature(kind, [context, value])));
        }
        features.push(row.drain(..));
    }
    features
}

/// The features of a whole sentence, as one item.
pub(crate) fn bag(words: &[Word]) -> Features {
    let mut row = vec![feature(0, [])];
    let mut before = Word::default();
    for word in words.iter().chain([&Word::default()]) {
        row.extend([feature(1, [word.text]), feature(2, [before.text, word.text])]);
        if let Some([[_, short, long], [.., ending]]) = word.affixes {
            row.extend([feature(3, [short]), feature(4, [long]), feature(5, [ending])]);
        }
        before = *word;
    }
    row.sort_unstable();
    row.dedup();
    [row].into_iter().collect()
}
