//! The options that choose a code.

use std::path::{Path, PathBuf};

use morphst::phonetics::{Code, Pronouncer, Rules, Vectors};
use morphst::{Error, Result, files};

use super::LanguageArgs;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Name {
    Soundex,
    Nysiis,
    Metaphone,
    Pinyin,
    PinyinLetters,
    /// From --table
    Wubi,
    /// Random clusters with the sizes of another code's
    Random,
    /// Clusters of word vectors
    #[value(alias = "k-means")]
    Kmeans,
}

#[derive(PartialEq, clap::Args)]
#[group(id = "codes")]
pub struct Args {
    /// A phonetic code of each word
    #[arg(long, value_enum, ignore_case = true)]
    code: Option<Name>,
    /// The code whose cluster sizes random clusters copy [default: pinyin for zh, or else metaphone]
    #[arg(
        long,
        value_enum,
        value_name = "CODE",
        ignore_case = true,
        hide_possible_values = true,
        requires = "code"
    )]
    like: Option<Name>,
    /// The number of k-means clusters
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..), requires = "code")]
    clusters: u32,
    #[command(flatten)]
    sources: Sources,
}

/// What codes are made from.
#[derive(PartialEq, clap::Args)]
pub struct Sources {
    /// Characters and their Wubi codes, such as Rime's wubi86.dict.yaml
    #[arg(long, value_name = "FILE", requires = "code")]
    table: Option<PathBuf>,
    /// Word vectors as text, from word2vec, fastText or GloVe [default: made from the text]
    #[arg(long, value_name = "FILE", requires = "code")]
    pub vectors: Option<PathBuf>,
    /// Use vectors for this many of the commonest words
    #[arg(long, value_name = "N", default_value_t = 50_000, requires = "code")]
    vocabulary: usize,
}

fn read<T>(path: &Path, parse: impl FnOnce(files::Reader) -> Result<T>) -> Result<T> {
    parse(files::open_text(path)?).map_err(|error| error.in_file(path))
}

impl Sources {
    pub fn vectors(&self, text: impl FnOnce() -> Result<Vec<String>>) -> Result<Vectors> {
        match &self.vectors {
            Some(path) => read(path, |reader| Vectors::read(reader, self.vocabulary)),
            None => Vectors::learn(&text()?, self.vocabulary),
        }
    }

    /// A code that does not depend on the text.
    pub fn fixed(&self, name: Name, language: &LanguageArgs) -> Result<Code> {
        let chinese = || {
            let pronouncer =
                Some(language.pronouncer(Some("zh"))?).filter(|pronouncer| pronouncer.is_pinyin());
            pronouncer
                .ok_or_else(|| Error::usage("pinyin is for Chinese", "use --language zh, or another code"))
        };
        match (name, &self.table) {
            (Name::Soundex, _) => Ok(Code::Soundex),
            (Name::Nysiis, _) => Ok(Code::Nysiis),
            (Name::Metaphone, _) => Ok(Code::Metaphone),
            (Name::Pinyin, _) => chinese().map(Code::Pinyin),
            (Name::PinyinLetters, _) => chinese().map(Code::PinyinLetters),
            (Name::Wubi, Some(path)) => read(path, Code::table),
            (Name::Wubi, None) => Err(Error::usage(
                "Wubi needs a table",
                "give --table wubi86.dict.yaml, from https://github.com/rime/rime-wubi",
            )),
            (Name::Random | Name::Kmeans, _) => Err(Error::usage(
                "clusters are compared with a code, and are not one themselves",
                "choose soundex, nysiis, metaphone, pinyin or wubi",
            )),
        }
    }
}

impl Args {
    pub fn build(
        &self,
        language: &LanguageArgs,
        seed: u64,
        text: impl FnOnce() -> Result<Vec<String>>,
    ) -> Result<Option<Code>> {
        let (Some(name), sources) = (self.code, &self.sources) else { return Ok(None) };
        let is_chinese = || {
            language
                .language
                .as_deref()
                .and_then(|name| Rules::built_in(name).ok())
                .is_some_and(|rules| Pronouncer::new(rules).is_pinyin())
        };
        Ok(Some(match name {
            Name::Random => {
                let like = self.like.unwrap_or(if is_chinese() { Name::Pinyin } else { Name::Metaphone });
                sources.fixed(like, language)?.shuffled(&text()?, seed)
            }
            Name::Kmeans => Code::k_means(&sources.vectors(text)?, self.clusters as usize, seed),
            _ => sources.fixed(name, language)?,
        }))
    }
}
