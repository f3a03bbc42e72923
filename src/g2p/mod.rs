//! Letter-to-sound learnt from a lexicon: a joint-sequence model (Bisani and Ney, 2008).
//!
//! That is GIATI over letters. Its tuples are *graphones*, each a letter with the phones that it says,
//! and it runs on the translator's n-gram store and search.

mod align;

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use self::align::Pair;

use crate::phonetics::{LetterToSound, Lexicon, Pronouncer, Variant};
use crate::ragged::Ragged;
use crate::sfst::learn::graphones::{self, Graphone};
use crate::store::{Store, Writer};
use crate::symbols::{Symbols, id};
use crate::{Error, ErrorKind, Progress, Result, sfst, text};

id!(PhoneId);

/// The most letters in a word, in training and in use.
const LONGEST_WORD: usize = 100;
const MOST_PHONES_A_LETTER: usize = 6;
/// Marks a model file as this kind, and holds how many entries it learnt from.
const SECTION: &str = "g2p.entries";

/// A trained letter-to-sound model.
#[derive(Clone)]
pub struct Model {
    transducer: Arc<sfst::Model>,
    entries: usize,
}

/// Words are read from their last letter, since an ending settles the stress and so the vowels before it.
fn letters(word: &str) -> impl Iterator<Item = char> {
    word.chars().rev().filter(|letter| !letter.is_whitespace())
}

/// The fewest phones a letter, from two up, that account for nearly all entries.
fn phones_a_letter(entries: &[Pair]) -> usize {
    let misfits =
        |most: usize| entries.iter().filter(|(letters, phones)| phones.len() > most * letters.len()).count();
    (2..MOST_PHONES_A_LETTER)
        .find(|&most| 100 * misfits(most) <= entries.len())
        .unwrap_or(MOST_PHONES_A_LETTER)
}

impl Model {
    /// The order of the n-gram over graphones that suits most lexicons.
    pub const ORDER: usize = 8;

    /// Learns from every pronunciation in a lexicon whose phones can be matched with its letters.
    pub fn train(lexicon: &Lexicon, order: usize, progress: Progress) -> Result<Model> {
        let (mut spellings, mut sounds, mut phones) =
            (Ragged::default(), Ragged::default(), Symbols::<PhoneId>::default());
        for (word, pronunciation) in lexicon.entries() {
            let sound: Vec<u32> = pronunciation.phones().map(|phone| phones.intern(phone).0).collect();
            spellings.push(letters(word).map(u32::from));
            sounds.push(sound.into_iter().rev());
        }
        let entries =
            spellings.rows().zip(sounds.rows()).filter(|(letters, _)| letters.len() <= LONGEST_WORD);
        let entries: Vec<Pair> = entries.collect();
        let alignment = align::align(&entries, phones_a_letter(&entries), progress)?;
        if alignment.paths.len() == 0 {
            let cause = "no word's phones can be matched with its letters";
            return Err(Error::input(cause, "give a lexicon with a word and its phones on each line"));
        }

        let mut used = alignment.paths.items().to_vec();
        used.sort_unstable();
        used.dedup();
        let graphone = |&at: &u32| {
            let (letter, said) = alignment.graphones[at as usize];
            Graphone {
                letter: char::from_u32(letter[0]).unwrap_or_default(),
                phones: said.iter().map(|&phone| phones.text(PhoneId(phone))).collect(),
            }
        };
        let graphones: Vec<Graphone> = used.iter().map(graphone).collect();
        let words = alignment.paths.map(|old| used.partition_point(|kept| kept < old));
        Ok(Model {
            transducer: graphones::transducer(&graphones, &words, order).into(),
            entries: words.len(),
        })
    }

    /// How many of the lexicon's pronunciations it learnt from.
    pub fn entries(&self) -> usize {
        self.entries
    }

    /// Opens a file that holds [`to_bytes`](LetterToSound::to_bytes).
    #[cfg(not(target_family = "wasm"))]
    pub fn open(path: &std::path::Path) -> Result<Model> {
        Store::open(path).and_then(|store| Model::load(&store)).map_err(|error| error.in_file(path))
    }

    /// Reads what [`to_bytes`](LetterToSound::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Model> {
        Model::load(&Store::from_bytes(bytes)?)
    }

    fn load(store: &Store) -> Result<Model> {
        if !store.has(SECTION) {
            let remedy = "name one from `morphst pronounce train`";
            return Err(Error::new(ErrorKind::Model, "this is not a letter-to-sound model", remedy));
        }
        Ok(Model { transducer: sfst::Model::load(store)?.into(), entries: store.record(SECTION)? })
    }
}

impl LetterToSound for Model {
    fn guess(&self, word: &str, most: usize) -> Vec<Variant> {
        let is_known = |&letter: &char| graphones::knows(&self.transducer, letter);
        // An accent that training never saw is dropped.
        let known = |letter: char| [letter].into_iter().chain(letter.nfd().take(1)).find(is_known);
        let spelling: Option<Vec<char>> = letters(&text::folded(word)).map(known).collect();
        let Some(spelling) = spelling.filter(|spelling| spelling.len() <= LONGEST_WORD) else {
            return Vec::new();
        };
        let said = graphones::read(&self.transducer, &spelling, most)
            .into_iter()
            .filter(|said| !said.text.is_empty());
        let variant = |said: crate::Translation| Variant {
            phones: said.text.rsplit(' ').collect::<Vec<_>>().join(" "),
            cost: said.cost,
        };
        said.map(variant).take(most).collect()
    }

    fn to_bytes(&self) -> Vec<u8> {
        let mut writer = Writer::default();
        self.transducer.save(&mut writer);
        writer.record(SECTION, &self.entries);
        writer.finish()
    }
}

/// Loads what [`Pronouncer::save`] wrote under `name`, with its letter-to-sound model if it had one.
pub(crate) fn load_pronouncer(store: &Store, name: &str) -> Result<Pronouncer> {
    Pronouncer::load(store, name, |bytes| Ok(Arc::new(Model::from_bytes(bytes)?)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::phonetics::{Rules, Subwords};

    #[test]
    fn a_saved_pronouncer_keeps_its_rules_lexicon_units_and_model() -> Result<()> {
        let lexicon = Lexicon::read("ab A B\nba B A\ndos D O S\n".as_bytes())?;
        let model = Model::train(&lexicon, 2, Progress::default())?;
        let pronouncer =
            Pronouncer::new(Rules::built_in("es")?).with_lexicon(lexicon).with_model(Arc::new(model));
        let mut writer = Writer::default();
        pronouncer.with_subwords(Subwords::Bpe, 1, &["ab ab"]).save(&mut writer, "source.sounds");
        let loaded = load_pronouncer(&Store::from_bytes(&writer.finish())?, "source.sounds")?;
        assert_eq!(loaded.read("2 bab che").join("-", false), "D-O-S B-A+B t͡ʃ-e");
        Ok(())
    }
}
