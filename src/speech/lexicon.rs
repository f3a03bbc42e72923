//! Pronunciation lexicons: Kaldi's `lexicon.txt` and `lexiconp.txt`, and CMUdict.

use std::fmt;
use std::io::BufRead;

use hashbrown::HashSet;
use unicode_normalization::UnicodeNormalization;

use crate::ragged::Ragged;
use crate::symbols::{Symbols, id};
use crate::{Cost, Error, Lines, Result};

id!(WordId);
id!(PhoneId);

/// `lexiconp_silprob.txt` has three more numbers after the probability, which concern silence.
const SILENCE_FIELDS: usize = 3;

/// Words in lower case, each with one or more weighted sequences of phones.
#[derive(Clone, Debug, Default)]
pub struct Lexicon {
    words: Symbols<WordId>,
    phones: Symbols<PhoneId>,
    sequences: Ragged<PhoneId>,
    /// Sorted by word, then by cost, then as in the file.
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    word: WordId,
    cost: Cost,
    sequence: usize,
}

/// One way to say a word.
#[derive(Clone, Copy)]
pub struct Pronunciation<'a> {
    /// From the probability in the file, or zero if it has none.
    pub cost: Cost,
    sequence: &'a [PhoneId],
    names: &'a Symbols<PhoneId>,
}

impl<'a> Pronunciation<'a> {
    /// The phones as they are written, stress marks included, in NFC.
    pub fn phones(&self) -> impl ExactSizeIterator<Item = &'a str> + Clone + use<'a> {
        let names = self.names;
        self.sequence.iter().map(move |&phone| names.text(phone))
    }
}

impl fmt::Debug for Pronunciation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entry(&self.cost).entries(self.phones()).finish()
    }
}

impl Lexicon {
    /// Reads a lexicon file, as [`read`](Self::read) does.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(path: &std::path::Path) -> Result<Lexicon> {
        Lexicon::read(crate::files::open_text(path)?).map_err(|error| error.in_file(path))
    }

    /// Reads lines of a word, a probability (on every line or on none) and phones, with white space between.
    ///
    /// `word(2)` is another pronunciation of `word`. `;;;` and `#` start comments.
    pub fn read(reader: impl BufRead) -> Result<Lexicon> {
        let (mut lexicon, mut is_weighted) = (Lexicon::default(), None);
        for (index, line) in Lines::new(reader).enumerate() {
            let line = line.map(|line| if line.is_ascii() { line } else { line.nfc().collect() })?;
            let line = line.trim();
            if !(line.is_empty() || line.starts_with(";;;") || line.starts_with('#')) {
                lexicon.add(line, &mut is_weighted).map_err(|error| error.at_line(index + 1))?;
            }
        }
        if lexicon.entries.is_empty() {
            return Err(Error::input("the lexicon has no words", "write a word and its phones on each line"));
        }
        lexicon.sort();
        Ok(lexicon)
    }

    /// The pronunciations of a word in lower case and NFC, the likeliest first. An unknown word has none.
    pub fn pronunciations<'a>(&'a self, word: &str) -> impl Iterator<Item = Pronunciation<'a>> + use<'a> {
        let word = self.words.find(word);
        let first = self.entries.partition_point(|entry| Some(entry.word) < word);
        let entries = self.entries[first..].iter().take_while(move |entry| Some(entry.word) == word);
        entries.map(|entry| Pronunciation {
            cost: entry.cost,
            sequence: &self.sequences[entry.sequence],
            names: &self.phones,
        })
    }

    /// The words in lower case, in the order of the file.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.words.iter().map(|(_, word)| word)
    }

    /// The first entry settles `is_weighted` for the rest.
    fn add(&mut self, line: &str, is_weighted: &mut Option<bool>) -> Result<()> {
        if line.contains('\r') {
            return Err(Error::input("lines end in CR alone", "save the file with LF or CRLF line endings"));
        }
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        // Before a tab that is the only one, a word may contain spaces.
        let (word, rest) =
            line.split_once('\t').filter(|(_, rest)| !rest.contains('\t')).unwrap_or((word, rest));
        let mut fields = rest.split_whitespace().take_while(|field| !field.starts_with('#')).peekable();
        let second = fields.peek().copied().unwrap_or_default();
        let mut cost = Cost::ZERO;
        if *is_weighted.get_or_insert_with(|| second == "1" || is_fraction(second)) {
            cost = cost_of(fields.next().unwrap_or_default())?;
            (0..SILENCE_FIELDS).for_each(|_| _ = fields.next_if(|field| is_fraction(field)));
        } else if is_fraction(second) {
            let cause = format!("{word:?} has a probability but the first word has none");
            return Err(Error::input(cause, "give one on every line or on none"));
        }
        if fields.peek().is_none() {
            let remedy = "write the word and then its phones, with spaces between them";
            return Err(Error::input(format!("{word:?} has no phones"), remedy));
        }
        let word = self.words.intern(&without_variant(word.trim_end()).to_lowercase());
        self.entries.push(Entry { word, cost, sequence: self.sequences.len() });
        self.sequences.push(fields.map(|phone| self.phones.intern(phone)));
        Ok(())
    }

    /// Also drops repeats, such as those of a word that is listed in two letter cases.
    fn sort(&mut self) {
        self.entries.sort_by(|a, b| a.word.cmp(&b.word).then(a.cost.0.total_cmp(&b.cost.0)));
        let mut distinct = Vec::with_capacity(self.entries.len());
        for entries in self.entries.chunk_by(|a, b| a.word == b.word) {
            let mut seen = HashSet::new();
            let is_new = |entry: &&Entry| entries.len() == 1 || seen.insert(&self.sequences[entry.sequence]);
            distinct.extend(entries.iter().filter(is_new));
        }
        self.entries = distinct;
    }
}

fn without_variant(word: &str) -> &str {
    match word.strip_suffix(')').and_then(|word| word.rsplit_once('(')) {
        Some((stem, number)) if !stem.is_empty() && number.parse::<u32>().is_ok() => stem,
        _ => word,
    }
}

fn number(field: &str) -> Option<f32> {
    field
        .starts_with(|c: char| c.is_ascii_digit() || c == '.' || c == '-')
        .then(|| field.replace(',', ".").parse().ok())?
}

/// Whole numbers are left out, since they may be phones.
fn is_fraction(field: &str) -> bool {
    number(field).is_some() && field.contains(['.', ',', 'e', 'E'])
}

fn cost_of(field: &str) -> Result<Cost> {
    let probability = number(field).filter(|&probability| probability > 0.0 && probability <= 1.0);
    probability.map(|probability| Cost(0.0 - probability.ln())).ok_or_else(|| {
        let remedy = "give every word a number above 0 and at most 1, or give none";
        Error::input(format!("{field:?} is not a probability"), remedy)
    })
}
