//! How a model that knows its source language takes in a word.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use super::{Space, append, say, say_line};
use crate::phonetics::{Origin, Pronouncer};
use crate::store::{Store, Table, Writer};
use crate::symbols::{Symbols, id};
use crate::{Error, Result, text};

id!(pub(crate) WrittenId);

/// What a backend knows of a token in pronunciation space.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Heard {
    /// It was in the training text.
    Seen,
    /// It can be read by its parts.
    Analysed,
    /// It would be copied.
    Strange,
}

#[derive(Clone, Default)]
pub(crate) enum Ear {
    #[default]
    None,
    /// In text space: the sorted hashes of the known words' sounds, with the commonest word of each.
    Alike { pronouncer: Pronouncer, sounds: Table<u64>, words: Table<u32> },
    /// In pronunciation space: the training words as they were written, for the recogniser.
    Pronouncing { pronouncer: Pronouncer, written: Symbols<WrittenId>, counts: Table<u32> },
}

fn sound(pronouncer: &Pronouncer, word: &str) -> Option<u64> {
    pronouncer.sound(word).map(|sound| xxh3_64(sound.as_bytes()))
}

impl Ear {
    /// For a backend whose vocabulary is `known`, with counts.
    pub fn alike(pronouncer: &Pronouncer, known: &[(&str, u32)]) -> Ear {
        let keyed = |(at, &(word, count)): (usize, &(&str, u32))| {
            Some((sound(pronouncer, word)?, Reverse(count), at as u32))
        };
        let mut keys: Vec<_> = known.par_iter().enumerate().filter_map(keyed).collect();
        keys.sort_unstable();
        keys.dedup_by_key(|key| key.0);
        let (sounds, words): (Vec<_>, Vec<_>) = keys.into_iter().map(|key| (key.0, key.2)).unzip();
        Ear::Alike { pronouncer: pronouncer.clone(), sounds: sounds.into(), words: words.into() }
    }

    /// For a backend that is trained on the pronunciation of `lines`.
    pub fn pronouncing<'a>(pronouncer: &Pronouncer, lines: impl Iterator<Item = &'a str>) -> Ear {
        let mut words = BTreeMap::<String, u32>::new();
        for line in lines {
            say_line(pronouncer, line, |said| {
                if said.origin != Some(Origin::Punctuation) {
                    *words.entry(text::folded(said.written)).or_default() += 1;
                }
            });
        }
        let (mut written, counts) = (Symbols::default(), Vec::from_iter(words.values().copied()));
        words.keys().for_each(|word| _ = written.intern(word));
        Ear::Pronouncing { pronouncer: pronouncer.clone(), written, counts: counts.into() }
    }

    /// The place in the vocabulary of the word that sounds like `word`.
    pub fn homophone(&self, word: &str) -> Option<usize> {
        let Ear::Alike { pronouncer, sounds, words } = self else { return None };
        Some(words[sounds.binary_search(&sound(pronouncer, word)?).ok()?] as usize)
    }

    /// In pronunciation space, the tokens of some words. One that would be copied stays as it is written.
    #[inline]
    pub fn pronounce(&self, words: &str, heard: impl Fn(&str) -> Heard) -> Option<String> {
        let Ear::Pronouncing { pronouncer, .. } = self else { return None };
        let mut tokens = String::new();
        for chunk in words.split_whitespace() {
            let is_seen = || heard(chunk) == Heard::Seen;
            say(pronouncer, chunk, is_seen, |said| {
                let is_strange = !said.tokens.contains(' ') && heard(said.tokens) == Heard::Strange;
                append(&mut tokens, if is_strange { said.written } else { said.tokens });
            });
        }
        Some(tokens)
    }

    /// In pronunciation space, the training words as they were written, with their counts.
    pub fn written(&self) -> Option<impl Iterator<Item = (&str, u32)>> {
        let Ear::Pronouncing { written, counts, .. } = self else { return None };
        Some(written.iter().map(|(_, word)| word).zip(counts.iter().copied()))
    }

    pub fn save(&self, writer: &mut Writer) {
        match self {
            Ear::None => {}
            Ear::Alike { sounds, words, .. } => {
                writer.table("ear.sounds", sounds);
                writer.table("ear.words", words);
            }
            Ear::Pronouncing { written, counts, .. } => {
                written.save(writer, "ear.written");
                writer.table("ear.counts", counts);
            }
        }
    }

    /// `known` is the size of the backend's vocabulary.
    pub fn load(store: &Store, space: &Space, known: usize) -> Result<Ear> {
        Ok(match space.clone() {
            Space::Language(pronouncer) if store.has("ear.sounds") => {
                let (sounds, words): (Table<u64>, Table<u32>) =
                    (store.table("ear.sounds")?, store.table("ear.words")?);
                if sounds.len() != words.len() || words.iter().any(|&word| word as usize >= known) {
                    return Err(Error::damaged("ear.words"));
                }
                Ear::Alike { pronouncer, sounds, words }
            }
            Space::Pronunciation(pronouncer) => {
                let (written, counts) = (Symbols::load(store, "ear.written")?, store.table("ear.counts")?);
                Ear::Pronouncing { pronouncer, written, counts }
            }
            _ => Ear::None,
        })
    }
}
