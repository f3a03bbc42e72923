//! Terms that are always translated as the user says, in any of their inflected forms.

use hashbrown::{HashMap, HashSet};

use super::search::Term;
use super::source::{Analyzer, UnitId};
use crate::corpus::Pair;
use crate::symbols::Id;
use crate::text::{self, Kind, Token};
use crate::{Error, Result};

/// An ending inflects a term only if at least one in this many of the model's split forms has it.
const PRODUCTIVE: usize = 1000;
/// A shorter term takes an ending only where the model itself splits the word so.
const SHORTEST_STEM: usize = 4;
/// In letters, or in phones and the hyphens between them.
const LONGEST_ENDING: usize = 24;

struct Entry {
    /// For each token, its folded form, and the root of that where it has one.
    stems: Vec<[String; 2]>,
    translation: String,
}

pub(crate) struct Glossary {
    entries: Vec<Entry>,
    /// The entries by the stems of their first token.
    index: HashMap<String, Vec<usize>>,
    productive: HashSet<UnitId>,
    /// The source terms' words, as they are spoken.
    pub words: Vec<String>,
}

/// Whether a stem has enough letters, or enough phones.
fn is_long(analyzer: &Analyzer, stem: &str) -> bool {
    let phones = || stem.split('-').filter(|phone| !phone.is_empty()).count();
    SHORTEST_STEM <= if analyzer.ear.written().is_some() { phones() } else { stem.chars().count() }
}

fn root_of(analyzer: &Analyzer, word: &str) -> Option<String> {
    let mut root = None;
    analyzer.analyse(
        Token { text: word, kind: Kind::Word, attached: false },
        true,
        &mut String::new(),
        &mut |unit, copy| {
            root.get_or_insert_with(|| format!("{}{copy}", analyzer.spelling(unit)));
        },
    );
    root.filter(|root| word.strip_prefix(root.as_str()).is_some_and(|rest| analyzer.ending(rest).is_some()))
}

impl Glossary {
    pub fn new(analyzer: &Analyzer, terms: &[Pair]) -> Result<Glossary> {
        let mut uses = vec![0; analyzer.units()];
        analyzer.forms.iter().for_each(|form| uses[form.ending.index()] += 1);
        let least = (analyzer.forms.len() - uses[UnitId::EDGE.index()]) / PRODUCTIVE;
        let productive = (0..uses.len()).filter(|&unit| uses[unit] > least).map(UnitId::new).collect();
        let mut glossary =
            Glossary { entries: Vec::new(), index: HashMap::new(), productive, words: Vec::new() };
        let mut by_stems = HashMap::new();
        for Pair { source, target } in terms {
            let (source, translation) =
                (text::nfc(source), text::nfc(target).split_whitespace().collect::<Vec<_>>().join(" "));
            let sounded = analyzer.sounded(&source);
            // Pronunciation has no capitals.
            let is_name = analyzer.ear.written().is_some() && source.contains(char::is_uppercase);
            let stem = |token: Token| {
                let word = text::folded(token.text);
                // A name is given in its bare form; another word may be cited with an ending.
                let root = root_of(analyzer, &word).filter(|root| {
                    is_long(analyzer, root) && !is_name && !token.text.starts_with(char::is_uppercase)
                });
                [root.unwrap_or_else(|| word.clone()), word]
            };
            let stems: Vec<[String; 2]> = analyzer.habits.tokenizer.line(&sounded).map(stem).collect();
            let Some(first) = stems.first().filter(|_| !translation.is_empty()) else {
                if stems.is_empty() && translation.is_empty() {
                    continue;
                }
                return Err(Error::input(
                    format!("the glossary term `{source}{translation}` has an empty side"),
                    "fill it in or remove it",
                ));
            };
            let earliest = *by_stems.entry(stems.clone()).or_insert(glossary.entries.len());
            if let Some(other) =
                glossary.entries.get(earliest).filter(|other| other.translation != translation)
            {
                let cause = format!(
                    "the glossary gives `{source}` as both `{}` and `{translation}`",
                    other.translation
                );
                return Err(Error::input(cause, "keep one"));
            }
            first
                .iter()
                .for_each(|stem| glossary.index.entry_ref(stem).or_default().push(glossary.entries.len()));
            glossary.words.extend(source.split_whitespace().map(text::folded));
            glossary.entries.push(Entry { stems, translation });
        }
        Ok(glossary)
    }

    /// The ways to read a folded word as a stem and perhaps an ending, longest stem first.
    fn readings<'a>(&self, analyzer: &Analyzer, word: &'a str) -> Vec<(&'a str, Option<UnitId>)> {
        let mut readings = vec![(word, None)];
        for (stem, rest) in word.char_indices().rev().take(LONGEST_ENDING).map(|(at, _)| word.split_at(at)) {
            let ending = analyzer.ending(rest).filter(|ending| self.productive.contains(ending));
            if ending.is_some()
                && (is_long(analyzer, stem) || root_of(analyzer, word).as_deref() == Some(stem))
            {
                readings.push((stem, ending));
            }
        }
        readings
    }

    /// For each word of a sentence, the parts of terms in it. The leftmost and longest term wins.
    pub fn find<'a>(&self, analyzer: &Analyzer, words: impl Iterator<Item = &'a str>) -> Vec<Vec<Term<'_>>> {
        let (mut found, mut tokens) = (Vec::new(), Vec::new());
        for word in words {
            let composed = analyzer.sounded(word);
            tokens.extend(
                analyzer
                    .habits
                    .tokenizer
                    .line(&composed)
                    .enumerate()
                    .map(|(at, token)| (found.len(), at, text::folded(token.text))),
            );
            found.push(Vec::new());
        }
        let readings: Vec<_> = tokens.iter().map(|(.., token)| self.readings(analyzer, token)).collect();
        let mut start = 0;
        while start < tokens.len() {
            let matched = |entry: &Entry| {
                let mut letters = 0;
                let mut ending = None;
                for (stems, readings) in
                    entry.stems.iter().zip(readings.get(start..start + entry.stems.len())?)
                {
                    let stem;
                    (stem, ending) =
                        *readings.iter().find(|(stem, _)| stems.iter().any(|own| own == stem))?;
                    letters += 2 * stem.len() + usize::from(stem == stems[1]);
                }
                Some(((entry.stems.len(), letters), ending))
            };
            let candidates = readings[start]
                .iter()
                .filter_map(|(stem, _)| self.index.get(*stem))
                .flatten()
                .map(|&at| &self.entries[at]);
            let best = candidates
                .filter_map(|entry| Some((matched(entry)?, entry)))
                .max_by_key(|((rank, _), _)| *rank);
            let Some((((length, _), ending), entry)) = best else {
                start += 1;
                continue;
            };
            for (at, &(word, place, _)) in tokens[start..start + length].iter().enumerate() {
                found[word].push(Term {
                    token: place,
                    translation: (at + 1 == length).then_some(entry.translation.as_str()),
                    ending,
                });
            }
            start += length;
        }
        found
    }
}
