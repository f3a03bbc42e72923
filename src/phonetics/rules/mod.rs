//! A language's rule file: how its letters, numbers and signs are read. `docs/pronounce.md` gives the format.

mod letters;
mod numbers;
mod spoken;

use std::io::BufRead;

use hashbrown::HashMap;
use unicode_normalization::UnicodeNormalization;

pub(super) use self::letters::Letters;
pub(super) use self::numbers::Numbers;
pub(crate) use self::spoken::end_of;
use super::Lexicon;
use crate::corpus::Language;
use crate::{Cost, Error, Lines, Result, text};

const BUILT_IN: [(&str, &str); 4] = [
    ("eu", include_str!("../../../grammars/eu.rules")),
    ("es", include_str!("../../../grammars/es.rules")),
    ("en", include_str!("../../../grammars/en.rules")),
    ("zh", include_str!("../../../grammars/zh.rules")),
];

/// How a language is read aloud. The default has no rules, and leaves everything to a lexicon.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    /// The file, which a model keeps so that it never depends on the rules of a later release.
    pub(super) source: String,
    pub(super) letters: Letters,
    pub(super) numbers: Numbers,
    pub(super) words: Lexicon,
    /// The name of each letter, in ordinary spelling.
    pub(super) names: HashMap<char, String>,
    /// The words of each sign, with `_` for the number that it goes with.
    pub(super) signs: HashMap<String, String>,
    /// Phones that many speakers say as another.
    alike: HashMap<String, String>,
    vowels: Vec<String>,
    pub(super) is_pinyin: bool,
}

fn malformed(cause: impl Into<String>) -> Error {
    Error::input(cause, "see the format of rule files in docs/pronounce.md")
}

fn single(key: &str) -> Result<char> {
    key.parse().map_err(|_| malformed(format!("{key:?} is not one character")))
}

impl Rules {
    /// The rules of Basque, Spanish, English or Mandarin, by code or name: `eu`, `es-MX`, `English`.
    pub fn built_in(language: &str) -> Result<Rules> {
        let wanted = Language::new(language);
        let (_, source) = BUILT_IN.iter().find(|(code, _)| *code == wanted.code()).ok_or_else(|| {
            let remedy = "choose eu, es, en or zh, or give a rule file or a lexicon";
            Error::usage(format!("there are no built-in rules for the language {language:?}"), remedy)
        })?;
        Rules::read(source.as_bytes())
    }

    /// Reads a rule file.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(path: &std::path::Path) -> Result<Rules> {
        let rules = Rules::read(crate::files::open_text(path)?).map_err(|error| error.in_file(path))?;
        if rules.source.is_empty() {
            Err(malformed("the file has no rules").in_file(path))
        } else {
            Ok(rules)
        }
    }

    /// Reads `[sections]` of `key = value` statements, parted by line ends or semicolons.
    pub fn read(reader: impl BufRead) -> Result<Rules> {
        let (mut rules, mut section) = (Rules::default(), String::new());
        Lines::strict(reader).parse(|line| {
            let line = text::nfc(line.split('#').next().unwrap_or_default().trim());
            if let Some(name) = line.strip_prefix('[').and_then(|line| line.strip_suffix(']')) {
                section = name.trim().to_lowercase();
            } else {
                for statement in line.split(';').map(str::trim).filter(|statement| !statement.is_empty()) {
                    rules.add(&section, statement)?;
                }
            }
            if !line.is_empty() {
                rules.source.extend([&line, "\n"]);
            }
            Ok(())
        })?;
        rules.numbers.check()?;
        Ok(Rules { words: rules.words.sorted(), ..rules })
    }

    fn add(&mut self, section: &str, statement: &str) -> Result<()> {
        // The key itself may be an equals sign.
        let equals = statement.match_indices('=').map(|(at, _)| at).find(|&at| at > 0);
        let equals = equals.ok_or_else(|| malformed(format!("{statement:?} is not `key = value`")))?;
        let (key, value) = (statement[..equals].trim(), statement[equals + 1..].trim());
        match section.split_once(' ').unwrap_or((section, "")) {
            ("letters", "") => self.letters.add_rule(key, value)?,
            _ if value.is_empty() => return Err(malformed(format!("{key:?} has no value"))),
            ("settings", "") => self.set(key, value)?,
            ("classes", "") => self.letters.add_class(single(key)?, value)?,
            ("names", "") => _ = self.names.insert(single(key)?, value.into()),
            ("words", "") => self.words.push(key, Cost::ZERO, value.split_whitespace()),
            ("alike", "") => _ = self.alike.insert(key.into(), value.into()),
            ("signs", "") => _ = self.signs.insert(key.into(), value.into()),
            ("numbers", set) => self.numbers.add_rule(set.trim(), key, value)?,
            ("", _) => return Err(malformed("a rule comes before any section, such as [letters]")),
            _ => return Err(malformed(format!("[{section}] is not a section"))),
        }
        Ok(())
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match (key, value) {
            ("characters", "pinyin") => self.is_pinyin = true,
            ("vowels", _) => self.vowels.extend(value.split_whitespace().map(String::from)),
            ("decimal", "," | ".") => self.numbers.decimal_comma = value == ",",
            ("fractions", "digits" | "whole") => self.numbers.whole_fractions = value == "whole",
            ("point", _) => self.numbers.point = value.into(),
            ("comma", _) => self.numbers.comma = value.into(),
            ("minus", _) => self.numbers.minus = value.into(),
            ("year", _) => self.numbers.year = Some(value.into()),
            _ => return Err(malformed(format!("`{key} = {value}` is not a setting"))),
        }
        Ok(())
    }

    /// Whether a phone is the core of a syllable, in the IPA, ARPAbet or pinyin.
    pub(super) fn is_vowel(&self, phone: &str) -> bool {
        let first = phone.trim_start_matches(['ˈ', 'ˌ']).nfd().next().unwrap_or_default();
        self.is_pinyin
            || "aeiouAEIOUɑɐɒæəɚɘɛɜɝɞɤɪɨɔɵøœɶʊʉʌʏɯ".contains(first) && !phone.contains('\u{32F}')
            || self.vowels.iter().any(|vowel| vowel == phone)
    }

    /// Phones with spaces between them, less the differences that many speakers do not make.
    pub(super) fn merged(&self, phones: &str) -> String {
        let merged = phones.split(' ').map(|phone| self.alike.get(phone).map_or(phone, String::as_str));
        merged.collect::<Vec<_>>().join(" ")
    }
}
