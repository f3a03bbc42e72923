//! A line read aloud: its words found, its numbers and signs put into words, and each word said.

use std::borrow::Cow;

use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use super::Pronouncer;
use super::chinese::{self, is_han};
use super::rules::Numbers;
use crate::text::{self, Kind, Token, Tokenizer};

/// Where the sounds of a word came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A lexicon, or the table of Chinese characters.
    Lexicon,
    /// The trained letter-to-sound model.
    Model,
    /// The spelling rules.
    Rules,
    /// It is punctuation, which is silent.
    Punctuation,
    /// It could not be pronounced.
    Unknown,
}

/// A word of a [`Reading`].
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    /// As it was written or, for a number or sign, as one of its words is spelt.
    pub text: &'a str,
    /// Where its sounds came from.
    pub origin: Origin,
    units: &'a str,
}

impl<'a> Word<'a> {
    /// Its phones or pinyin syllables. In a learnt unit they are joined by `+`.
    pub fn units(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.units.split_ascii_whitespace()
    }
}

/// The words of a line, with their sounds.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// Each word's text and then its units, end to end.
    text: String,
    /// Where each word's text and units end.
    ends: Vec<(usize, usize, Origin)>,
}

impl Reading {
    /// The words and punctuation marks, in order.
    pub fn words(&self) -> impl Iterator<Item = Word<'_>> {
        self.ends.iter().scan(0, |start, &(middle, end, origin)| {
            let text = &self.text[std::mem::replace(start, end)..middle];
            Some(Word { text, origin, units: &self.text[middle..end] })
        })
    }

    /// The words that could not be pronounced.
    pub fn unknown(&self) -> impl Iterator<Item = &str> {
        self.words().filter(|word| word.origin == Origin::Unknown).map(|word| word.text)
    }

    /// One line, with `separator` between the units of a word and a space between words.
    /// A word that could not be pronounced is kept as it was written.
    pub fn join(&self, separator: &str, punctuation: bool) -> String {
        let mut line = String::with_capacity(self.text.len());
        for word in self.words().filter(|word| punctuation || word.origin != Origin::Punctuation) {
            line.extend((!line.is_empty()).then_some(' '));
            let mut units = word.units();
            line.push_str(units.next().unwrap_or(word.text));
            units.for_each(|unit| line.extend([separator, unit]));
        }
        line
    }

    fn push(&mut self, written: &str, say: impl FnOnce(&mut String) -> Origin) {
        self.text.push_str(written);
        let middle = self.text.len();
        let origin = say(&mut self.text);
        self.ends.push((middle, self.text.len(), origin));
    }
}

/// The tokens of a line, with `don't` as one word.
pub(super) fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::with_capacity(line.len() / 4);
    for token in Tokenizer::aloud(line) {
        let is_clitic = token.attached && token.kind == Kind::Word && token.text.starts_with(['\'', '’']);
        match tokens.last_mut() {
            Some(last) if is_clitic && last.kind == Kind::Word => last.text = span(line, last, &token),
            _ => tokens.push(token),
        }
    }
    tokens
}

/// Where a token starts in the line that it was cut from.
pub(super) fn offset(line: &str, token: &Token) -> usize {
    token.text.as_ptr().addr() - line.as_ptr().addr()
}

fn span<'a>(line: &'a str, first: &Token, last: &Token) -> &'a str {
    &line[offset(line, first)..offset(line, last) + last.text.len()]
}

/// In NFC, with the ASCII forms of full-width digits, letters and signs.
fn normalised(line: &str) -> Cow<'_, str> {
    let is_wide = |letter| matches!(letter, '０'..='９' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ' | '＄' | '％' | '＋' | '－' | '．' | '＝');
    let narrow = |letter| if is_wide(letter) { char::from((letter as u32 - 0xFEE0) as u8) } else { letter };
    let line = text::nfc(line);
    if line.is_ascii() || !line.contains(is_wide) { line } else { line.chars().map(narrow).collect() }
}

fn is_numeral(token: &Token) -> bool {
    token.kind == Kind::Literal
        && token.text.bytes().all(|byte| byte.is_ascii_digit() || b".,:/-".contains(&byte))
}

impl Pronouncer {
    /// Reads a line of raw text.
    pub fn read(&self, line: &str) -> Reading {
        let phones = self.read_phones(line);
        if self.merges.is_empty() {
            return phones;
        }
        let mut reading = Reading::default();
        for word in phones.words() {
            reading.push(word.text, |out| {
                self.merges.apply(word.units(), out);
                word.origin
            });
        }
        reading
    }

    /// The words in which a number is said, with its signs: `-3,5 %`. Other text has none.
    pub fn number_words(&self, number: &str) -> Option<Vec<String>> {
        let number = normalised(number);
        let tokens = tokens(&number);
        let (words, _) = self.amount(&tokens, 0).filter(|&(_, end)| end == tokens.len())?;
        Some(if self.is_pinyin() {
            vec![words.concat()]
        } else {
            words.into_iter().map(String::from).collect()
        })
    }

    pub(crate) fn numbers(&self) -> &Numbers {
        &self.rules.numbers
    }

    /// The signs that go with a number, in order, each with its words before and after any number but 1.
    pub(crate) fn unit_signs(&self) -> Vec<(&str, [&str; 2])> {
        let signs = self.rules.signs.iter().filter_map(|(sign, words)| {
            Some((sign.as_str(), words.split('|').next()?.split_once('_')?.into()))
        });
        let mut signs = Vec::from_iter(signs);
        signs.sort_unstable();
        signs
    }

    pub(super) fn read_phones(&self, line: &str) -> Reading {
        let line = &*normalised(line);
        let tokens = tokens(line);
        let reading =
            Reading { text: String::with_capacity(3 * line.len()), ends: Vec::with_capacity(tokens.len()) };
        let (mut reader, mut at) = (Reader { pronouncer: self, reading, buffer: String::new() }, 0);
        while let Some(token) = tokens.get(at) {
            let mut next = at + 1;
            if self.is_pinyin() && token.text.starts_with(is_han) {
                next += tokens[next..]
                    .iter()
                    .take_while(|next| next.attached && next.text.starts_with(is_han))
                    .count();
                let words = chinese::segment(span(line, token, &tokens[next - 1]), |word| self.lists(word));
                words.into_iter().for_each(|word| reader.word(word));
            } else if matches!(token.kind, Kind::Word | Kind::Ideograph) {
                reader.word_with_digits(token.text);
            } else if let Some((words, end)) = self.amount(&tokens, at) {
                reader.spoken(&words);
                next = end;
            } else {
                reader.other(token);
            }
            at = next;
        }
        reader.reading
    }

    /// The words of the number that starts at token `start`, with its minus and its unit, and where it ends.
    fn amount(&self, tokens: &[Token], start: usize) -> Option<(Vec<&str>, usize)> {
        let is_attached = |at: usize| tokens.get(at).is_some_and(|token| token.attached);
        let unit_at =
            |at: usize| self.rules.signs.get(tokens.get(at)?.text).filter(|words| words.contains('_'));
        let is_hyphen = is_attached(start) && matches!(tokens[start - 1].kind, Kind::Word | Kind::Literal);
        let is_negative =
            matches!(tokens.get(start)?.text, "-" | "−") && is_attached(start + 1) && !is_hyphen;
        let before = unit_at(start + usize::from(is_negative));
        let at = start + usize::from(is_negative) + usize::from(before.is_some());
        let numeral = tokens.get(at).filter(|token| is_numeral(token))?.text;
        let number = self.rules.numbers.read(numeral, tokens.get(at + 1).map_or("", |next| next.text))?;
        // In `2020 %5` the sign belongs to the number that it touches.
        let is_taken = !is_attached(at + 1) && is_attached(at + 2) && is_numeral(&tokens[at + 2]);
        let after = unit_at(at + 1).filter(|_| before.is_none() && !is_taken);
        let unit = before.or(after).map_or("_", String::as_str);
        let (many, one) = unit.split_once('|').unwrap_or((unit, unit));
        let mut words: Vec<&str> =
            self.rules.numbers.minus.split_whitespace().filter(|_| is_negative).collect();
        for word in if numeral == "1" { one } else { many }.split_whitespace() {
            if word == "_" { words.extend(&number) } else { words.push(word) }
        }
        Some((words, at + 1 + usize::from(after.is_some())))
    }
}

struct Reader<'a> {
    pronouncer: &'a Pronouncer,
    reading: Reading,
    buffer: String,
}

impl Reader<'_> {
    #[inline]
    fn word(&mut self, written: &str) {
        let word = text::fold(written, &mut self.buffer);
        self.reading.push(written, |out| self.pronouncer.say(word, out).unwrap_or(Origin::Unknown));
    }

    /// `mp3` is `mp` and `3`, unless the lexicon has it.
    fn word_with_digits(&mut self, written: &str) {
        let is_digit = |letter: char| letter.is_ascii_digit();
        if !written.bytes().any(|byte| byte.is_ascii_digit()) || self.pronouncer.lists(&text::folded(written))
        {
            return self.word(written);
        }
        let mut rest = written;
        while !rest.is_empty() {
            let (part, digits);
            digits = rest.starts_with(is_digit);
            (part, rest) =
                rest.split_at(rest.find(|letter| is_digit(letter) != digits).unwrap_or(rest.len()));
            match digits.then(|| self.pronouncer.rules.numbers.read(part, "")).flatten() {
                Some(words) => self.spoken(&words),
                None => self.word(part),
            }
        }
    }

    /// In Chinese a number is one word.
    fn spoken(&mut self, words: &[&str]) {
        if self.pronouncer.is_pinyin() {
            self.word(&words.concat())
        } else {
            words.iter().for_each(|word| self.word(word))
        }
    }

    /// A sign with no number, a mark, an address, or a number in a language with no rules for it.
    fn other(&mut self, token: &Token) {
        if let Some(words) = self.pronouncer.rules.signs.get(token.text) {
            let words = words.split_whitespace().take_while(|&word| word != "|").filter(|&word| word != "_");
            return self.spoken(&words.collect::<Vec<_>>());
        }
        let is_silent = |mark: char| {
            use GeneralCategoryGroup::{Other, Punctuation};
            matches!(mark.general_category_group(), Punctuation | Other) && !"%‰&@§".contains(mark)
                || "`´".contains(mark)
        };
        if token.kind == Kind::Mark && token.text.starts_with(is_silent) {
            self.reading.push(token.text, |_| Origin::Punctuation);
        } else if self.pronouncer.lists(token.text) {
            self.word(token.text);
        } else {
            self.reading.push(token.text, |_| Origin::Unknown);
        }
    }
}
