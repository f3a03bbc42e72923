//! Cutting text into words, marks and literals.

use serde::{Deserialize, Serialize};
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use super::literals::{address, compound, number, tag};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Word,
    /// A character of a script that is written without spaces.
    Ideograph,
    /// Punctuation, a symbol or an emoji.
    Mark,
    /// A number, code, URL, e-mail address, placeholder or tag: it passes through unchanged.
    Literal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token<'a> {
    pub text: &'a str,
    pub kind: Kind,
    /// No space comes between this token and the one before it.
    pub attached: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Tokenizer {
    Raw,
    /// The text is already split at spaces.
    Spaces,
}

impl Tokenizer {
    pub fn line(self, line: &str) -> impl Iterator<Item = Token<'_>> {
        line.split_whitespace().flat_map(move |chunk| self.chunk(chunk))
    }

    /// The tokens of a stretch of text with no space in it.
    #[inline]
    pub fn chunk(self, chunk: &str) -> impl Iterator<Item = Token<'_>> {
        self.cut(chunk, true)
    }

    /// Raw tokens, but with `-5` and `COVID-19` in the parts that a speaker reads.
    pub fn aloud(line: &str) -> impl Iterator<Item = Token<'_>> {
        line.split_whitespace().flat_map(|chunk| Tokenizer::Raw.cut(chunk, false))
    }

    #[inline]
    fn cut(self, chunk: &str, compounds: bool) -> impl Iterator<Item = Token<'_>> {
        let mut rest = chunk;
        // Addresses are sought once per chunk, which keeps the time linear in its length.
        let mut address = address(chunk);
        std::iter::from_fn(move || {
            let at = chunk.len() - rest.len();
            let (length, kind) = match address.take_if(|(start, _)| *start == at) {
                Some((_, length)) => (length, Kind::Literal),
                None => {
                    let after_word = || chunk[..at].ends_with(is_letter);
                    let text = &rest[..address.map_or(rest.len(), |(start, _)| start - at)];
                    let literal = || tag(text).or_else(|| compound(&chunk[..at], text).filter(|_| compounds));
                    match (self == Tokenizer::Raw).then(literal).flatten() {
                        Some(length) => (length, Kind::Literal),
                        None => first_token(text, after_word)?,
                    }
                }
            };
            let whole = self == Tokenizer::Raw || length == rest.len() && kind != Kind::Ideograph;
            let (length, kind) = if whole { (length, kind) } else { (rest.len(), Kind::Word) };
            let text;
            (text, rest) = rest.split_at(length);
            address = address.filter(|_| whole);
            Some(Token { text, kind, attached: at > 0 })
        })
    }
}

/// How many words a recogniser could make of a stretch with no space: one, or one for each ideograph.
#[inline]
pub(crate) fn spoken_words(chunk: &str) -> usize {
    // No ideograph comes before U+0800, whose first byte is 0xE0.
    let may_have_some = chunk.bytes().any(|byte| byte >= 0xE0);
    let ideographs =
        if may_have_some { chunk.chars().filter(|&letter| is_ideograph(letter)).count() } else { 0 };
    ideographs.max(usize::from(!chunk.is_empty()))
}

#[inline]
pub(crate) fn is_ideograph(letter: char) -> bool {
    letter >= '\u{E00}'
        && matches!(letter, '\u{E00}'..='\u{EFF}' | '\u{1000}'..='\u{109F}' | '\u{1780}'..='\u{17FF}'
            | '\u{3040}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{3FFFF}')
}

/// Accents, vowel signs, joiners and emoji modifiers stay with the character before them.
#[inline]
fn is_dependent(letter: char) -> bool {
    letter >= '\u{300}'
        && (matches!(letter, '\u{200C}' | '\u{200D}' | '\u{1F3FB}'..='\u{1F3FF}' | '\u{E0020}'..='\u{E007F}')
            || letter.general_category_group() == GeneralCategoryGroup::Mark)
}

#[inline]
pub(super) fn is_letter(letter: char) -> bool {
    letter.is_alphanumeric() && !is_ideograph(letter)
}

#[inline]
pub(super) fn run(text: &str, from: usize, belongs: impl Fn(char) -> bool) -> usize {
    text[from..].find(|letter| !belongs(letter)).map_or(text.len(), |length| from + length)
}

/// The length and kind of the first token.
#[inline]
fn first_token(text: &str, after_word: impl Fn() -> bool) -> Option<(usize, Kind)> {
    let first = text.chars().next()?;
    let second = first.len_utf8();
    let word = || (run(text, second, |letter| is_letter(letter) || is_dependent(letter)), Kind::Word);
    Some(if first.is_ascii_digit() {
        (number(text.as_bytes()), Kind::Literal)
    } else if is_letter(first)
        || matches!(first, '\'' | '’') && text[second..].starts_with(is_letter) && after_word()
    {
        word()
    } else if is_ideograph(first) {
        (run(text, second, is_dependent), Kind::Ideograph)
    } else if first == '.' {
        (run(text, second, |mark| mark == '.'), Kind::Mark)
    } else {
        (emoji(text, second), Kind::Mark)
    })
}

/// A mark with its modifiers, the marks joined to it, and the other half of a flag.
fn emoji(text: &str, second: usize) -> usize {
    let is_flag = |letter| matches!(letter, '\u{1F1E6}'..='\u{1F1FF}');
    let mut joined = text.starts_with(is_flag) && text[second..].starts_with(is_flag);
    for (at, letter) in text[second..].char_indices() {
        if !joined && !is_dependent(letter) {
            return second + at;
        }
        joined = letter == '\u{200D}';
    }
    text.len()
}
