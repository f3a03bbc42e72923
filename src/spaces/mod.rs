//! The spaces that a model reads and writes: text, or its pronunciation. Nothing here knows a backend.
//!
//! A backend is trained on what [`Space::convert`] gives, and passes each input word through an [`Ear`].

mod ear;
mod numerals;

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

pub(crate) use self::ear::{Ear, Heard};
pub(crate) use self::numerals::{MOST_WORDS, Numerals, Rewritten};
use crate::Result;
use crate::phonetics::{Origin, Pronouncer};
use crate::store::{Store, Writer};
use crate::text::Tokenizer;

/// How a model sees one of its two languages.
#[derive(Clone, Default)]
pub enum Space {
    /// As it is written.
    #[default]
    Text,
    /// As it is written, knowing how it sounds. As a source, an unknown word is then read as a known one
    /// that sounds the same, and the recogniser needs no lexicon.
    Language(Pronouncer),
    /// As it sounds: in lower case, with hyphens between the phones of a word, or in pinyin syllables.
    Pronunciation(Pronouncer),
}

impl fmt::Debug for Space {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

/// Whether `word` is as `morphst pronounce` writes one. A lone phone could be text, and needs `is_sure`.
fn is_phones(pronouncer: &Pronouncer, word: &str, is_sure: impl FnOnce() -> bool) -> bool {
    let is_syllable = |part: &str| {
        let letters = part.strip_suffix(['1', '2', '3', '4']).unwrap_or(part);
        !letters.is_empty() && letters.bytes().all(|letter| letter.is_ascii_lowercase())
    };
    if pronouncer.is_pinyin() {
        return word.split('-').all(is_syllable);
    }
    word.split('-').all(|phone| pronouncer.has_phone(phone)) && (word.contains('-') || is_sure())
}

/// A word or a mark, in pronunciation space.
struct Said<'a> {
    written: &'a str,
    /// Its tokens, with spaces between them. With no sound, it is as it was written.
    tokens: &'a str,
    /// None if it was in phones already.
    origin: Option<Origin>,
}

/// Reads a stretch of text with no space in it.
fn say(pronouncer: &Pronouncer, chunk: &str, is_sure: impl FnOnce() -> bool, mut each: impl FnMut(Said)) {
    let separator = if pronouncer.is_pinyin() { " " } else { "-" };
    if is_phones(pronouncer, chunk, is_sure) {
        return each(Said {
            written: chunk,
            tokens: &chunk.to_lowercase().replace('-', separator),
            origin: None,
        });
    }
    for word in pronouncer.read(chunk).words() {
        let phones = Vec::from_iter(word.units()).join(separator).to_lowercase();
        let tokens = if phones.is_empty() { word.text } else { &phones };
        each(Said { written: word.text, tokens, origin: Some(word.origin) });
    }
}

fn say_line(pronouncer: &Pronouncer, line: &str, mut each: impl FnMut(Said)) {
    let words = || line.split_whitespace();
    let is_in_phones = !pronouncer.is_pinyin() && words().any(|word| is_phones(pronouncer, word, || false));
    words().for_each(|chunk| say(pronouncer, chunk, || is_in_phones, &mut each));
}

fn append(line: &mut String, tokens: &str) {
    line.extend((!line.is_empty()).then_some(' '));
    line.push_str(tokens);
}

impl Space {
    /// `text` or `pronunciation`.
    pub fn name(&self) -> &'static str {
        if self.spoken().is_some() { "pronunciation" } else { "text" }
    }

    /// How the language sounds, if that is known.
    pub fn pronouncer(&self) -> Option<&Pronouncer> {
        match self {
            Space::Text => None,
            Space::Language(pronouncer) | Space::Pronunciation(pronouncer) => Some(pronouncer),
        }
    }

    pub(crate) fn spoken(&self) -> Option<&Pronouncer> {
        self.pronouncer().filter(|_| matches!(self, Space::Pronunciation(_)))
    }

    /// A line in this space. Marks, words with no pronunciation and words already in phones are kept.
    pub fn convert<'a>(&self, line: &'a str) -> Cow<'a, str> {
        let Some(pronouncer) = self.spoken() else { return line.into() };
        let mut converted = String::with_capacity(2 * line.len());
        say_line(pronouncer, line, |said| append(&mut converted, said.tokens));
        converted.into()
    }

    /// A line as it is scored: in pronunciation space, its single phones or syllables with no marks.
    pub fn for_scoring<'a>(&self, line: &'a str) -> Cow<'a, str> {
        let Some(pronouncer) = self.spoken() else { return line.into() };
        let mut phones = String::with_capacity(2 * line.len());
        say_line(pronouncer, line, |said| match said.origin {
            Some(Origin::Punctuation) => {}
            Some(Origin::Unknown) => append(&mut phones, &said.tokens.to_lowercase()),
            _ => append(&mut phones, &said.tokens.replace(['-', '+'], " ")),
        });
        phones.into()
    }

    /// How many words of a line [`convert`](Space::convert) keeps as written, for want of a pronunciation.
    pub fn unpronounced(&self, line: &str) -> usize {
        let mut count = 0;
        if let Some(pronouncer) = self.spoken() {
            say_line(pronouncer, line, |said| count += usize::from(said.origin == Some(Origin::Unknown)));
        }
        count
    }

    /// What cuts converted lines, where `written` cuts text.
    pub(crate) fn tokenizer(&self, written: Tokenizer) -> Tokenizer {
        if self.spoken().is_some() { Tokenizer::Spaces } else { written }
    }
}

/// The two spaces of a model.
#[derive(Clone, Default)]
pub(crate) struct Spaces {
    pub source: Space,
    pub target: Space,
    /// What cuts text, if a side is in pronunciation space and so cannot tell.
    pub written: Option<Tokenizer>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    pronounced: [bool; 2],
    written: Option<Tokenizer>,
}

const SECTIONS: [&str; 2] = ["source.sounds", "target.sounds"];

impl Spaces {
    pub fn save(&self, writer: &mut Writer) {
        let sides = [&self.source, &self.target];
        for (space, name) in sides.into_iter().zip(SECTIONS) {
            space.pronouncer().inspect(|pronouncer| pronouncer.save(writer, name));
        }
        if sides.iter().any(|space| space.pronouncer().is_some()) {
            let pronounced = sides.map(|space| space.spoken().is_some());
            writer.record("spaces", &Record { pronounced, written: self.written });
        }
    }

    pub fn load(store: &Store, load_pronouncer: fn(&Store, &str) -> Result<Pronouncer>) -> Result<Spaces> {
        if !store.has("spaces") {
            return Ok(Spaces::default());
        }
        let Record { pronounced, written } = store.record("spaces")?;
        let side = |at: usize| match (pronounced[at], store.has(&format!("{}.rules", SECTIONS[at]))) {
            (true, _) => load_pronouncer(store, SECTIONS[at]).map(Space::Pronunciation),
            (_, true) => load_pronouncer(store, SECTIONS[at]).map(Space::Language),
            _ => Ok(Space::Text),
        };
        Ok(Spaces { source: side(0)?, target: side(1)?, written })
    }
}
