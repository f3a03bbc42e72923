//! Codes that map many words to one, after Khan and Xu, "Diversity by Phonetics" (2020).

use std::collections::{BTreeMap, BTreeSet};
use std::io::BufRead;

use hashbrown::HashMap;
use rphonetic::{Encoder, Metaphone, Nysiis, Soundex};
use unicode_normalization::UnicodeNormalization;

use super::chinese::is_han;
use super::lexicon::refuse_csv;
use super::reading::tokens;
use super::{Origin, Pronouncer, Vectors};
use crate::store::{Store, Writer};
use crate::text::{self, Kind};
use crate::{Error, Lines, Result};

/// Soundex, NYSIIS and Metaphone see only this much of a word.
const MOST_LETTERS: usize = 100;

/// A function from words to a smaller set of symbols.
#[derive(Clone)]
#[non_exhaustive]
pub enum Code {
    /// American Soundex: `Robert` is `R163`.
    Soundex,
    /// NYSIIS, not cut to six letters.
    Nysiis,
    /// The original Metaphone, not cut to four letters.
    Metaphone,
    /// The syllables that a Chinese pronouncer gives: `chong2-qing4`.
    Pinyin(Pronouncer),
    /// The same, letter by letter: `c h o n g 2 q i n g 4`.
    PinyinLetters(Pronouncer),
    /// A code for each listed word or character: Wubi, or clusters.
    Table(CodeTable),
}

/// The code of each word, by its form in lower case.
#[derive(Clone, Debug)]
pub struct CodeTable(HashMap<String, String>);

#[derive(serde::Serialize, serde::Deserialize)]
enum Stored {
    Soundex,
    Nysiis,
    Metaphone,
    Pinyin { letters: bool },
    Table(BTreeMap<String, String>),
}

/// The word in capitals from A to Z, unless it has letters of another script or none at all.
fn latin(word: &str) -> Option<String> {
    let mut latin = String::new();
    for letter in
        word.nfkd().filter(|letter| letter.is_alphabetic()).flat_map(char::to_uppercase).take(MOST_LETTERS)
    {
        match letter {
            'A'..='Z' => latin.push(letter),
            'Æ' => latin.push_str("AE"),
            'Œ' => latin.push_str("OE"),
            'Þ' => latin.push_str("TH"),
            'ẞ' => latin.push_str("SS"),
            'Ø' => latin.push('O'),
            'Ł' => latin.push('L'),
            'Đ' | 'Ð' => latin.push('D'),
            _ => return None,
        }
    }
    Some(latin).filter(|latin| !latin.is_empty())
}

fn numbered<'a>(clusters: impl Iterator<Item = (&'a str, usize)>) -> Code {
    Code::Table(CodeTable(clusters.map(|(word, cluster)| (word.into(), format!("C{cluster}"))).collect()))
}

impl Code {
    /// Reads a table such as Wubi's: a character or word and its code on each line, and anything after.
    /// Rime's header is skipped. Where there are several codes the longest is the full one, and is kept.
    pub fn table(reader: impl BufRead) -> Result<Code> {
        let (mut table, mut in_header) = (HashMap::<String, String>::new(), false);
        Lines::strict(reader).parse(|line| {
            let mut fields = line.split_whitespace();
            match (fields.next(), fields.next()) {
                (Some(mark @ ("---" | "...")), None) => in_header = mark == "---",
                (Some(word), _) if in_header || word.starts_with('#') => {}
                (Some(word), Some(code)) => {
                    let kept = table.entry(text::folded(&text::nfc(word))).or_default();
                    if code.len() > kept.len() {
                        *kept = code.into();
                    }
                }
                (Some(word), None) => {
                    return Err(Error::input(format!("{word:?} has no code"), "write it after a tab"));
                }
                (None, _) => {}
            }
            Ok(())
        })?;
        if table.is_empty() {
            return Err(Error::input("the table has no codes", "write a word and its code on each line"));
        }
        refuse_csv(table.keys().map(String::as_str))?;
        Ok(Code::Table(CodeTable(table)))
    }

    /// Clusters of the same sizes as this code's, filled at random from the words of `text`.
    pub fn shuffled(&self, text: &[impl AsRef<str>], seed: u64) -> Code {
        let vocabulary: BTreeSet<String> = text.iter().flat_map(|line| words(line.as_ref())).collect();
        let mut sizes = BTreeMap::<Result<String, &str>, usize>::new();
        vocabulary
            .iter()
            .for_each(|word| *sizes.entry(self.apply(word).ok_or(word.as_str())).or_default() += 1);
        let mut clusters: Vec<usize> =
            sizes.values().enumerate().flat_map(|(at, &size)| std::iter::repeat_n(at, size)).collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut clusters);
        numbered(vocabulary.iter().map(String::as_str).zip(clusters))
    }

    /// At most `clusters` clusters of words whose vectors lie close together.
    pub fn k_means(vectors: &Vectors, clusters: usize, seed: u64) -> Code {
        numbered(vectors.words().zip(vectors.k_means(clusters, seed)))
    }

    /// The code of a word, if it has one. Accents are ignored where the code knows only A to Z.
    pub fn apply(&self, word: &str) -> Option<String> {
        let code = match self {
            Code::Soundex => Soundex::default().encode(&latin(word)?),
            Code::Nysiis => Nysiis::new(false).encode(&latin(word)?),
            Code::Metaphone => Metaphone::new(None).encode(&latin(word)?),
            Code::Pinyin(pronouncer) | Code::PinyinLetters(pronouncer) => {
                self.spelt(pronouncer.variants(word, 1).pop()?.phones.split(' '))
            }
            Code::Table(CodeTable(table)) => {
                let word = text::folded(&text::nfc(word));
                let of_character = |letter: char| {
                    table.get(&letter.to_string()).filter(|_| is_han(letter)).map(String::as_str)
                };
                let by_character =
                    || Some(word.chars().map(of_character).collect::<Option<Vec<_>>>()?.join("-"));
                table.get(&word).cloned().or_else(by_character)?
            }
        };
        Some(code).filter(|code| !code.is_empty())
    }

    /// The codes of a line's words, with spaces between them, and the words that have none.
    /// Those stay as they are, as do marks and numbers. Chinese goes by word in pinyin, else by character.
    pub fn line(&self, line: &str) -> (String, Vec<String>) {
        let (mut codes, mut unknown) = (Vec::new(), Vec::new());
        let mut push = |written: &str, code: Option<String>, is_word: bool| {
            unknown.extend((is_word && code.is_none()).then(|| written.to_owned()));
            codes.push(code.unwrap_or_else(|| written.into()));
        };
        if let Code::Pinyin(pronouncer) | Code::PinyinLetters(pronouncer) = self {
            for word in pronouncer.read_phones(line).words() {
                let code = Some(self.spelt(word.units())).filter(|code| !code.is_empty());
                push(word.text, code, word.origin == Origin::Unknown);
            }
        } else {
            for token in tokens(&text::nfc(line)) {
                let is_word = matches!(token.kind, Kind::Word | Kind::Ideograph);
                push(token.text, is_word.then(|| self.apply(token.text)).flatten(), is_word);
            }
        }
        (codes.join(" "), unknown)
    }

    #[cfg_attr(not(feature = "neural"), expect(dead_code))]
    pub(crate) fn save(&self, writer: &mut Writer, name: &str) {
        let stored = match self {
            Code::Soundex => Stored::Soundex,
            Code::Nysiis => Stored::Nysiis,
            Code::Metaphone => Stored::Metaphone,
            Code::Pinyin(pronouncer) | Code::PinyinLetters(pronouncer) => {
                pronouncer.save(writer, name);
                Stored::Pinyin { letters: matches!(self, Code::PinyinLetters(_)) }
            }
            Code::Table(CodeTable(table)) => Stored::Table(table.clone().into_iter().collect()),
        };
        writer.record(name, &stored);
    }

    #[cfg_attr(not(feature = "neural"), expect(dead_code))]
    pub(crate) fn load(
        store: &Store,
        name: &str,
        pronouncer: impl FnOnce() -> Result<Pronouncer>,
    ) -> Result<Code> {
        Ok(match store.record(name)? {
            Stored::Soundex => Code::Soundex,
            Stored::Nysiis => Code::Nysiis,
            Stored::Metaphone => Code::Metaphone,
            Stored::Pinyin { letters: false } => Code::Pinyin(pronouncer()?),
            Stored::Pinyin { letters: true } => Code::PinyinLetters(pronouncer()?),
            Stored::Table(table) => Code::Table(CodeTable(table.into_iter().collect())),
        })
    }

    fn spelt<'a>(&self, syllables: impl Iterator<Item = &'a str>) -> String {
        match self {
            Code::PinyinLetters(_) => {
                Vec::from_iter(syllables.flat_map(str::chars).map(String::from)).join(" ")
            }
            _ => Vec::from_iter(syllables).join("-"),
        }
    }
}

/// The words and Chinese characters of a line, in lower case.
pub(super) fn words(line: &str) -> Vec<String> {
    let line = text::nfc(line);
    super::noise::words(&line).map(|word| text::folded(&line[word])).collect()
}
