//! An n-gram model over words separated by spaces: what `morphst lm` trains, mixes and scores.

use std::io::{BufRead, Write};

use super::mix::Part;
use super::{Ngram, Pruning, arpa};
use crate::ragged::Ragged;
use crate::store::{Store, Writer};
use crate::symbols::{Id, Symbols, id};
use crate::{Cost, Error, Result, text};

id!(pub(crate) WordId);

/// A back-off n-gram language model. Its words are taken as they are written, letter case included.
#[derive(Clone)]
pub struct LanguageModel {
    pub(crate) words: Symbols<WordId>,
    pub(crate) ngram: Ngram,
}

/// What a language model makes of one sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SentenceScore {
    /// The cost of its words and its end.
    pub cost: Cost,
    /// How many words it has.
    pub words: usize,
    /// How many of those the model does not know.
    pub unknown: usize,
}

impl LanguageModel {
    /// Estimates a modified Kneser-Ney model. Blank lines are not sentences.
    pub fn train(lines: &[String], order: usize) -> Result<LanguageModel> {
        let mut words = Symbols::default();
        let mut sentences = Ragged::default();
        for line in lines.iter().filter(|line| !line.trim().is_empty()) {
            sentences.push(text::nfc(line).split_whitespace().map(|word| words.intern(word)));
        }
        if sentences.len() == 0 {
            return Err(Error::input("there is no text to learn from", "give at least one sentence"));
        }
        Ok(LanguageModel { ngram: Ngram::estimate(&sentences, words.len(), order, Pruning::None), words })
    }

    /// Interpolates models with the weights that best predict `dev`, and returns those weights too.
    pub fn mix(models: &[LanguageModel], dev: &[String]) -> Result<(LanguageModel, Vec<f32>)> {
        let mut words = Symbols::<WordId>::default();
        let mut renumber =
            |model: &LanguageModel| model.words.iter().map(|(_, word)| words.intern(word).0).collect();
        let numbers: Vec<Vec<u32>> = models.iter().map(&mut renumber).collect();
        let dev: Ragged<WordId> =
            dev.iter().map(|line| ids(&words, line)).filter(|ids| !ids.is_empty()).collect();
        if models.is_empty() || dev.len() == 0 {
            return Err(Error::input(
                "there is nothing to fit a mixture on",
                "give models and a development text",
            ));
        }
        let parts: Vec<Part> = models
            .iter()
            .zip(numbers)
            .map(|(model, ids)| Part::new(&model.ngram, ids, words.len()))
            .collect();
        let (ngram, weights) = Ngram::mix(&parts, words.len() as u32, &dev);
        Ok((LanguageModel { words, ngram }, weights))
    }

    /// Scores one sentence, from its start to its end.
    pub fn score(&self, line: &str) -> SentenceScore {
        let ids = ids(&self.words, line);
        let (cost, state) = self.ngram.path(self.ngram.start(), ids.iter().copied());
        let unknown = ids.iter().filter(|id| id.index() == self.words.len()).count();
        SentenceScore { cost: cost + self.ngram.end(state), words: ids.len(), unknown }
    }

    /// Reads the ARPA format.
    pub fn read_arpa(reader: impl BufRead) -> Result<LanguageModel> {
        arpa::read(reader).map(|(words, ngram)| LanguageModel { words, ngram })
    }

    /// Writes the ARPA format.
    pub fn write_arpa(&self, out: &mut dyn Write) -> Result<()> {
        self.ngram.write_arpa(|word| self.words.text(WordId(word)).into(), out)
    }

    /// The model as a file that opens without parsing.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut writer = Writer::default();
        self.words.save(&mut writer, "lm.words");
        self.ngram.save(&mut writer, "lm.ngram");
        writer.finish()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<LanguageModel> {
        LanguageModel::load(&Store::from_bytes(bytes)?)
    }

    /// Opens an ARPA file, or what [`to_bytes`](Self::to_bytes) wrote.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(path: impl AsRef<std::path::Path>) -> Result<LanguageModel> {
        let path = path.as_ref();
        let open = || {
            // Looking into a pipe would take the bytes away.
            match if path.is_file() { Store::open_if_model(path)? } else { None } {
                Some(store) => LanguageModel::load(&store),
                None => LanguageModel::read_arpa(crate::files::open_text(path)?),
            }
        };
        open().map_err(|error| error.in_file(path))
    }

    fn load(store: &Store) -> Result<LanguageModel> {
        let (words, ngram) = (Symbols::load(store, "lm.words")?, Ngram::load(store, "lm.ngram")?);
        if ngram.shape.symbols as usize != words.len() {
            return Err(Error::damaged("lm.words"));
        }
        Ok(LanguageModel { words, ngram })
    }
}

fn ids(words: &Symbols<WordId>, line: &str) -> Vec<WordId> {
    text::nfc(line)
        .split_whitespace()
        .map(|word| words.find(word).unwrap_or(WordId::new(words.len())))
        .collect()
}
