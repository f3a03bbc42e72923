//! The options that name a space and its language, and the pronouncers that they make.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use morphst::phonetics::{Lexicon, Pronouncer, Rules};
use morphst::{Error, Result, Space, g2p};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum SpaceArg {
    /// As it is written
    Text,
    /// As it sounds, in phones or pinyin
    Pronunciation,
}

pub struct Side<'a> {
    /// What the names of its options start with, after the dashes.
    pub prefix: &'a str,
    pub space: SpaceArg,
    pub language: Option<&'a str>,
    pub lexicons: &'a [PathBuf],
    pub g2p: Option<&'a Path>,
    pub no_stress: bool,
}

impl Side<'_> {
    /// In text space a language that cannot be pronounced is no error: it may only name a column.
    pub fn space(&self) -> Result<Space> {
        let (prefix, has_words) = (self.prefix, !self.lexicons.is_empty() || self.g2p.is_some());
        let rules = match self.language.map(Rules::built_in) {
            Some(Ok(rules)) => rules,
            _ if has_words => Rules::default(),
            _ if self.space == SpaceArg::Text => return Ok(Space::Text),
            Some(Err(error)) => return Err(error),
            None => {
                let remedy = format!("add --{prefix}language eu, es, en or zh, or --{prefix}lexicon");
                return Err(Error::usage("pronunciation space needs a language", remedy));
            }
        };
        let pronouncer = with_words(Pronouncer::new(rules), self.lexicons, self.g2p, self.no_stress)?;
        if self.space == SpaceArg::Text {
            return Ok(pronouncer.checked().map_or(Space::Text, Space::Language));
        }
        pronouncer.checked().map(Space::Pronunciation).map_err(|_| {
            let remedy = format!(
                "add --{prefix}lexicon; for English, cmudict.dict from https://github.com/cmusphinx/cmudict"
            );
            Error::usage("this language has no spelling rules, so it needs a lexicon", remedy)
        })
    }
}

pub fn open_lexicon(path: &Path, no_stress: bool) -> Result<Lexicon> {
    Lexicon::open(path).map(|lexicon| if no_stress { lexicon.without_stress() } else { lexicon })
}

/// Adds lexicons, of which the first that has a word wins, and a model for the words that they lack.
pub fn with_words(
    mut pronouncer: Pronouncer,
    lexicons: &[PathBuf],
    g2p: Option<&Path>,
    no_stress: bool,
) -> Result<Pronouncer> {
    for path in lexicons.iter().rev() {
        pronouncer = pronouncer.with_lexicon(open_lexicon(path, no_stress)?);
    }
    if let Some(path) = g2p {
        pronouncer = pronouncer.with_model(Arc::new(g2p::Model::open(path)?));
    }
    Ok(pronouncer)
}

pub fn note_unpronounced(count: usize) {
    if count > 0 {
        note!("warning: {} could not be pronounced, and stayed as written", super::counted(count, "word"));
    }
}
