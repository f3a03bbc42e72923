//! The options that name a space and its language, which `train` and `score` share.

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
        let mut pronouncer = Pronouncer::new(rules);
        for path in self.lexicons.iter().rev() {
            let lexicon = Lexicon::open(path)?;
            pronouncer =
                pronouncer.with_lexicon(if self.no_stress { lexicon.without_stress() } else { lexicon });
        }
        if let Some(path) = self.g2p {
            pronouncer = pronouncer.with_model(Arc::new(g2p::Model::open(path)?));
        }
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

pub fn note_unpronounced(count: usize) {
    if count > 0 {
        let words = if count == 1 { "word" } else { "words" };
        note!("warning: {count} {words} could not be pronounced, and stayed as written");
    }
}
