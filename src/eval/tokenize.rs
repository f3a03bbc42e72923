//! sacreBLEU's tokenisers. Scores are comparable only if these agree in every detail, quirks included.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use crate::{Error, Result};

/// How lines are cut into words for scoring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tokenize {
    /// ASCII punctuation is split off, as by `mteval-v13a`.
    V13a,
    /// Lines are split at white space only.
    None,
    /// Each Chinese character is a word, and ASCII punctuation is split off.
    Zh,
}

impl Tokenize {
    /// Every tokeniser.
    pub const ALL: [Tokenize; 3] = [Tokenize::V13a, Tokenize::None, Tokenize::Zh];

    /// The name that [`FromStr`] reads: `13a`, `none` or `zh`.
    pub fn name(self) -> &'static str {
        match self {
            Tokenize::V13a => "13a",
            Tokenize::None => "none",
            Tokenize::Zh => "zh",
        }
    }

    /// The line with single spaces between its tokens.
    pub fn apply(self, line: &str) -> String {
        let line = line.trim_end_matches(is_space);
        let spaced = match self {
            Tokenize::None => Cow::from(line),
            Tokenize::V13a => split_punctuation(&format!(" {} ", without_markup(line)), |_| false).into(),
            Tokenize::Zh => split_punctuation(line.trim_start_matches(is_space), is_chinese).into(),
        };
        spaced.split(is_space).filter(|token| !token.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

impl FromStr for Tokenize {
    type Err = Error;

    fn from_str(name: &str) -> Result<Tokenize> {
        let found = Tokenize::ALL.into_iter().find(|tokenize| tokenize.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| Error::usage(format!("there is no tokeniser {name:?}"), "use 13a, none or zh"))
    }
}

impl fmt::Display for Tokenize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// White space as Python has it, which takes in four ASCII separators.
pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\x1c'..='\x1f')
}

fn without_markup(line: &str) -> Cow<'_, str> {
    const REPLACEMENTS: [(&str, &str); 6] =
        [("<skipped>", ""), ("-\n", ""), ("&quot;", "\""), ("&amp;", "&"), ("&lt;", "<"), ("&gt;", ">")];
    if !line.contains(['<', '\n', '&']) {
        return line.into();
    }
    REPLACEMENTS.iter().fold(line.into(), |line, (from, to)| line.replace(from, to).into())
}

fn is_chinese(character: char) -> bool {
    // The first range is what sacreBLEU's `\u20000` to `\u2a6d6` come to, Python's escapes having four digits.
    matches!(u32::from(character),
        0x2001..=0x2A6D | 0x2E80..=0x2FDF | 0x2FF0..=0x303F | 0x3100..=0x312F | 0x31A0..=0x31EF
        | 0x3200..=0x4DB5 | 0x4E00..=0x9FBB | 0xF900..=0xFA2D | 0xFA30..=0xFA6A | 0xFA70..=0xFAD9
        | 0xFE10..=0xFE1F | 0xFE30..=0xFE4F | 0xFF00..=0xFFEF)
}

/// Puts spaces around punctuation, except for full stops and commas within numbers and hyphens within words.
fn split_punctuation(line: &str, stands_alone: impl Fn(char) -> bool) -> String {
    let mut text = String::with_capacity(2 * line.len());
    for character in line.chars() {
        let is_symbol = character.is_ascii_punctuation() && !matches!(character, '.' | ',' | '-' | '\'');
        if is_symbol || stands_alone(character) {
            text.extend([' ', character, ' ']);
        } else {
            text.push(character);
        }
    }
    let is_stop = |character| matches!(character, '.' | ',');
    let text = replace_pairs(&text, |a, b| (!a.is_ascii_digit() && is_stop(b)).then_some([a, ' ', b, ' ']));
    let text = replace_pairs(&text, |a, b| (is_stop(a) && !b.is_ascii_digit()).then_some([' ', a, ' ', b]));
    replace_pairs(&text, |a, b| (a.is_ascii_digit() && b == '-').then_some([a, ' ', b, ' ']))
}

/// Replaces pairs of neighbouring characters from left to right without overlap, as a regular expression does.
fn replace_pairs(text: &str, replacement: impl Fn(char, char) -> Option<[char; 4]>) -> String {
    let mut result = String::with_capacity(text.len() + 16);
    let mut characters = text.chars().peekable();
    while let Some(first) = characters.next() {
        if let Some(replaced) = characters.peek().and_then(|&second| replacement(first, second)) {
            result.extend(replaced);
            characters.next();
        } else {
            result.push(first);
        }
    }
    result
}
