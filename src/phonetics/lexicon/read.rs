//! Lexicon files: Kaldi's `lexicon.txt` and `lexiconp.txt`, CMUdict, WikiPron, CC-CEDICT and pinyin-data.

use std::io::BufRead;

use super::Lexicon;
use crate::phonetics::chinese::{is_han, numbered};
use crate::{Cost, Error, Lines, Result, text};

/// `lexiconp_silprob.txt` has three more numbers after the probability, which concern silence.
const SILENCE_FIELDS: usize = 3;
/// What a header row calls its first column, and its second.
const HEADINGS: [&[&str]; 2] = [
    &["word", "words", "term", "spelling", "orthography", "grapheme", "graphemes"],
    &["phones", "phonemes", "pronunciation", "transcription", "ipa", "arpabet", "pinyin", "probability"],
];

impl Lexicon {
    /// Reads a lexicon file, as [`read`](Self::read) does.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(path: &std::path::Path) -> Result<Lexicon> {
        Lexicon::read(crate::files::open_text(path)?).map_err(|error| error.in_file(path))
    }

    /// Reads lines of a word, a probability (on every line or on none) and phones, with white space between.
    ///
    /// `word(2)` is another pronunciation of `word`. `;;;` and `#` start comments. Chinese may also be
    /// written `重庆: chóng qìng`, `U+4E2D: zhōng,zhòng` or as in CC-CEDICT, and then gets tone numbers.
    pub fn read(reader: impl BufRead) -> Result<Lexicon> {
        let (mut lexicon, mut is_weighted, mut has_header) = (Lexicon::default(), None, false);
        Lines::strict(reader).parse(|line| {
            let line = text::nfc(line.trim());
            if line.is_empty() || line.starts_with(";;;") || line.starts_with('#') {
                return Ok(());
            }
            if !is_header(&line) {
                return lexicon.add(&line, &mut is_weighted);
            }
            // Files that were joined repeat their header. Above the first, a title would pass for a word.
            has_header |= lexicon.entries.is_empty();
            let misplaced = || Error::input("there are lines above this header", "start a title with #");
            has_header.then_some(()).ok_or_else(misplaced)
        })?;
        if lexicon.entries.is_empty() {
            return Err(Error::input("the lexicon has no words", "write a word and its phones on each line"));
        }
        refuse_csv(lexicon.words())?;
        Ok(lexicon.sorted())
    }

    /// The first entry settles `is_weighted` for the rest.
    fn add(&mut self, line: &str, is_weighted: &mut Option<bool>) -> Result<()> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if let Some((words, readings)) = chinese_entry(word, rest) {
            return self.add_pinyin(&words, readings);
        }
        // Before a tab that is the only one, a word may contain spaces.
        let (word, rest) =
            line.split_once('\t').filter(|(_, rest)| !rest.contains('\t')).unwrap_or((word, rest));
        if has_more_columns(rest) {
            let cause = format!("{word:?} has another column beside its phones");
            return Err(Error::input(cause, "remove it, or start it with # if it is a comment"));
        }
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
        self.push(text::without_variant(word.trim_end()), cost, fields);
        Ok(())
    }

    fn add_pinyin(&mut self, words: &[String], readings: &str) -> Result<()> {
        if readings.trim().is_empty() {
            return Err(Error::input(format!("{:?} has no pinyin", words[0]), "write it after the word"));
        }
        // Commas part the readings of one character, and are punctuation in a saying.
        let is_character = words[0].chars().count() == 1;
        for reading in readings.split(|letter| letter == ',' && is_character) {
            let syllables =
                || reading.split_whitespace().filter(|part| part.starts_with(char::is_alphabetic));
            words.iter().for_each(|word| self.push(word, Cost::ZERO, syllables().map(numbered)));
        }
        Ok(())
    }
}

fn is_header(line: &str) -> bool {
    let mut fields = line.split_whitespace();
    HEADINGS.iter().all(|names| {
        fields.next().is_some_and(|field| names.iter().any(|name| field.eq_ignore_ascii_case(name)))
    })
}

/// Whether tabs part a run of phones from other text, such as a note, which would be read as more phones.
fn has_more_columns(after_word: &str) -> bool {
    let cells = || {
        let cells = after_word.split('\t').map(str::trim).take_while(|cell| !cell.starts_with('#'));
        cells.filter(|cell| !cell.split_whitespace().all(|field| number(field).is_some()))
    };
    after_word.contains('\t') && cells().count() > 1 && cells().any(|cell| cell.contains(' '))
}

/// Read as plain text, a spreadsheet's CSV would give words such as `cat,K` and `"cat"`.
pub(in crate::phonetics) fn refuse_csv<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<()> {
    match words.all(|word| {
        word.trim_matches([',', ';']).contains([',', ';'])
            || word.len() > 2 && word.starts_with('"') && word.ends_with('"')
    }) {
        true => Err(Error::input(
            "every word is quoted, or runs into a comma or semicolon",
            "save the file with tabs and no quotes",
        )),
        false => Ok(()),
    }
}

/// The spellings and the pinyin of a line in one of the Chinese formats.
fn chinese_entry<'a>(first: &str, rest: &'a str) -> Option<(Vec<String>, &'a str)> {
    if let Some(word) = first.strip_suffix(':') {
        let code = word.strip_prefix("U+").and_then(|code| u32::from_str_radix(code, 16).ok());
        let word =
            code.and_then(char::from_u32).map(String::from).or(word.contains(is_han).then(|| word.into()))?;
        return Some((vec![word], rest.split('#').next()?));
    }
    let (simplified, rest) = rest.strip_suffix('/')?.split_once(" [")?;
    Some((vec![simplified.into(), first.into()], rest.split_once("] /")?.0))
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
