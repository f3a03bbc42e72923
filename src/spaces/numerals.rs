//! Numbers that are spoken as words, for a model that was trained on their digits.

use std::ops::Range;
use std::sync::OnceLock;

use hashbrown::{HashMap, HashSet};

use crate::decoder::{Decoder, Request, Translation};
use crate::lattice::Lattice;
use crate::phonetics::Pronouncer;
use crate::{Result, text};

/// No number that is understood has more words.
const MOST_WORDS: usize = 8;

pub(crate) struct Numerals {
    pronouncer: Pronouncer,
    /// The words of numbers that the model does not know. Only a number with one of them is rewritten.
    strange: HashSet<String>,
    /// Made when it is first needed.
    values: OnceLock<HashMap<String, u32>>,
}

fn bare(word: &str) -> &str {
    word.trim_matches(|letter: char| !letter.is_alphanumeric())
}

impl Numerals {
    pub fn new(pronouncer: &Pronouncer, is_known: impl Fn(&str) -> bool) -> Numerals {
        let typical = (0..=101).chain((2..=10).map(|n| n * 100)).chain([21_000, 1_000_000, 2_000_000]);
        let words = typical.filter_map(|number: u32| pronouncer.number_words(&number.to_string())).flatten();
        let strange = words.filter(|word| !is_known(word)).collect();
        Numerals { pronouncer: pronouncer.clone(), strange, values: OnceLock::new() }
    }

    /// The words that a recogniser must listen for besides the model's, in order.
    pub fn strange_words(&self) -> Vec<&str> {
        let mut words = Vec::from_iter(self.strange.iter().map(String::as_str));
        words.sort_unstable();
        words
    }

    /// Whole numbers under ten thousand, and round thousands and millions.
    fn value(&self, words: &[String]) -> Option<u32> {
        let all = || {
            let numbers = (0..10_000).chain((1..1000).flat_map(|n| [n * 1000, n * 1_000_000]));
            numbers
                .filter_map(|n: u32| Some((self.pronouncer.number_words(&n.to_string())?.join(" "), n)))
                .collect()
        };
        self.values.get_or_init(all).get(&words.join(" ")).copied()
    }

    /// The longest number that `words` start with: its length, and its digits inside its outer marks.
    fn number(&self, words: &[&str]) -> Option<(usize, String)> {
        let keys =
            Vec::from_iter(words.iter().take(MOST_WORDS).map(|word| text::folded(&text::nfc(bare(word)))));
        let is_unbroken = |length: usize| {
            words[..length]
                .windows(2)
                .all(|pair| pair[0].ends_with(bare(pair[0])) && pair[1].starts_with(bare(pair[1])))
        };
        let shortest = keys.iter().position(|key| self.strange.contains(key))? + 1;
        let (length, value) = (shortest..=keys.len())
            .rev()
            .filter(|&length| is_unbroken(length))
            .find_map(|length| Some((length, self.value(&keys[..length])?)))?;
        let (first, last) = (words[0], words[length - 1]);
        let (before, after) = (first.split_once(bare(first))?.0, last.split_once(bare(last))?.1);
        Some((length, format!("{before}{value}{after}")))
    }

    /// If the best transcript has such numbers, translates it again with their digits.
    /// The transcript, its times and its side of the alignment stay those of the spoken words.
    pub fn reread(
        &self,
        translations: Vec<Translation>,
        decoder: &mut dyn Decoder,
        request: Request,
    ) -> Result<Vec<Translation>> {
        let (spoken, mut buffer) = (&translations[0], String::new());
        let is_strange = |word| self.strange.contains(text::fold(&text::nfc(bare(word)), &mut buffer));
        if !spoken.transcript.split_whitespace().any(is_strange) {
            return Ok(translations);
        }
        let words = Vec::from_iter(spoken.transcript.split_whitespace());
        let (mut written, mut spans, mut at) = (Vec::new(), Vec::<Range<u32>>::new(), 0);
        while at < words.len() {
            let (length, word) = self.number(&words[at..]).unwrap_or_else(|| (1, words[at].into()));
            written.push(word);
            spans.push(at as u32..(at + length) as u32);
            at += length;
        }
        let mut reread = decoder.decode(&Lattice::from_text(&written.join(" ")), request)?;
        let span = |word: u32| spans.get(word as usize).cloned().unwrap_or_default();
        for translation in &mut reread {
            let links =
                translation.alignment.iter().flat_map(|&(from, to)| span(from).map(move |from| (from, to)));
            translation.alignment = links.collect();
            translation.tokens.iter_mut().for_each(|token| token.word = span(token.word).start);
            (translation.transcript, translation.times) = (spoken.transcript.clone(), spoken.times.clone());
            translation.words[0] = words.len() as u32;
        }
        Ok(reread)
    }
}

/// Any decoder, made to understand spoken numbers.
pub(crate) struct Numerate<D>(pub D, pub std::sync::Arc<Numerals>);

impl<D: Decoder> Decoder for Numerate<D> {
    fn decode(&mut self, lattice: &Lattice, request: Request) -> Result<Vec<Translation>> {
        let translations = self.0.decode(lattice, request)?;
        self.1.reread(translations, &mut self.0, request)
    }
}
