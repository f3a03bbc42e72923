//! Seeded noise, for measuring how well a translator survives wrong words and misspellings.
//!
//! Each function takes lines and returns as many. A word is a Chinese character or a run of letters.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use fastrand::Rng;
use hashbrown::HashMap;
use unicode_normalization::UnicodeNormalization;

use super::chinese::is_han;
use super::reading::{offset, tokens};
use super::vectors::draw;
use super::{Pronouncer, Vectors};
use crate::text::{self, Kind};

/// Longer runs of letters are not misspelt.
const LONGEST_WORD: usize = 64;
/// A similar word is one of this many nearest.
const NEIGHBOURS: usize = 10;

fn composed(lines: &[impl AsRef<str>]) -> Vec<String> {
    lines.iter().map(|line| text::nfc(line.as_ref()).into_owned()).collect()
}

/// Where the words of a line lie.
pub(super) fn words(line: &str) -> impl Iterator<Item = Range<usize>> {
    let words = tokens(line).into_iter().filter(|token| matches!(token.kind, Kind::Word | Kind::Ideograph));
    words.map(|token| offset(line, &token)..offset(line, &token) + token.text.len())
}

/// Replaces `share` of the `places` in the text, or as many as `change` finds a replacement for.
fn replace_some<T>(
    mut lines: Vec<String>,
    places: impl Fn(&str) -> Vec<(Range<usize>, T)>,
    (share, seed): (f64, u64),
    mut change: impl FnMut(&str, T, &mut Rng) -> Option<String>,
) -> Vec<String> {
    let numbered = |(line, text): (usize, &String)| places(text).into_iter().map(move |place| (line, place));
    let (mut places, mut rng) =
        (Vec::from_iter(lines.iter().enumerate().flat_map(numbered)), Rng::with_seed(seed));
    rng.shuffle(&mut places);
    let wanted = (share * places.len() as f64).round() as usize;
    let changed = |(line, (range, about)): (usize, (Range<usize>, T))| {
        let new = change(&lines[line][range.clone()], about, &mut rng)?;
        Some((line, range.start, range.end, new))
    };
    let changes: BTreeSet<_> = places.into_iter().filter_map(changed).take(wanted).collect();
    changes.into_iter().rev().for_each(|(line, start, end, new)| lines[line].replace_range(start..end, &new));
    lines
}

/// Khan and Xu's test noise: each line gets `operations` deletions, substitutions or insertions of a
/// word. The place, the kind and the new word, from those of `lines`, are all drawn uniformly.
pub fn edit_words(lines: &[impl AsRef<str>], operations: usize, seed: u64) -> Vec<String> {
    let (clean, mut rng) = (composed(lines), Rng::with_seed(seed));
    let vocabulary: BTreeSet<&str> =
        clean.iter().flat_map(|line| words(line).map(|word| &line[word])).collect();
    let vocabulary = Vec::from_iter(vocabulary);
    let mut edit = |line: &mut String| {
        let word = rng.choice(Vec::from_iter(words(line)))?;
        let mut new = vocabulary[rng.usize(..vocabulary.len())];
        match rng.u8(..3) {
            0 => {
                let before = line[..word.start].trim_end().len();
                let after = line.len() - line[word.end..].trim_start().len();
                let is_spaced_before = before < word.start;
                line.replace_range(if is_spaced_before { before..word.end } else { word.start..after }, "");
            }
            1 => {
                while new == &line[word.clone()] && vocabulary.len() > 1 {
                    new = vocabulary[rng.usize(..vocabulary.len())];
                }
                line.replace_range(word, new);
            }
            _ => line.insert_str(word.start, &[new, if new.starts_with(is_han) { "" } else { " " }].concat()),
        }
        Some(())
    };
    let noisy = |mut line: String| {
        (0..operations).try_for_each(|_| edit(&mut line));
        line
    };
    clean.iter().cloned().map(noisy).collect()
}

/// The operations of [`edit_words`] that come nearest to `share` of a line's words, and at least one.
pub fn edits_for(lines: &[impl AsRef<str>], share: f64) -> usize {
    let total: usize = lines.iter().map(|line| words(line.as_ref()).count()).sum();
    ((share * total as f64 / lines.len().max(1) as f64).round() as usize).max(1)
}

/// Khan and Xu's training noise: `share` of the words are replaced, each by one of its ten nearest,
/// drawn in proportion to their cosines.
pub fn similar_words(vectors: &Vectors, lines: &[impl AsRef<str>], share: f64, seed: u64) -> Vec<String> {
    let places = |line: &str| words(line).map(|word| (word, ())).collect();
    let mut known = HashMap::new();
    replace_some(composed(lines), places, (share, seed), |old, (), rng| {
        let near = known.entry(text::folded(old)).or_insert_with(|| vectors.neighbours(old, NEIGHBOURS));
        let (new, _) = near[draw(near.iter().map(|(_, cosine)| cosine.max(0.0)), rng)?];
        Some(cased_like(old, new))
    })
}

/// Replaces `share` of the Chinese characters, each by another whose usual reading is the syllable and
/// tone that it has in its word. The replacements are drawn evenly from the characters of `known`.
pub fn homophones(
    pronouncer: &Pronouncer,
    lines: &[impl AsRef<str>],
    known: &[impl AsRef<str>],
    share: f64,
    seed: u64,
) -> Vec<String> {
    let characters: BTreeSet<char> =
        known.iter().flat_map(|line| line.as_ref().chars()).filter(|&c| is_han(c)).collect();
    let mut by_sound = BTreeMap::<String, Vec<String>>::new();
    for character in characters.into_iter().map(String::from) {
        if let Some(sound) = pronouncer.sound(&character) {
            by_sound.entry(sound).or_default().push(character);
        }
    }
    let places = |line: &str| {
        let mut places = Vec::new();
        for run in line.split(|letter| !is_han(letter)).filter(|run| !run.is_empty()) {
            let mut at = run.as_ptr().addr() - line.as_ptr().addr();
            for word in pronouncer.read_phones(run).words() {
                let mut syllables = word.units();
                for character in word.text.chars() {
                    places.push((at..at + character.len_utf8(), syllables.next().map(String::from)));
                    at += character.len_utf8();
                }
            }
        }
        places
    };
    replace_some(composed(lines), places, (share, seed), |old, sound, rng| {
        rng.choice(Vec::from_iter(by_sound.get(&sound?)?.iter().filter(|new| *new != old))).cloned()
    })
}

/// Misspells `share` of the words as they sound: `baca` for `vaca`, `ola` for `hola`. Each gets one change
/// that leaves its [`sound`](Pronouncer::sound) as it was. The language needs spelling rules.
pub fn misspell(pronouncer: &Pronouncer, lines: &[impl AsRef<str>], share: f64, seed: u64) -> Vec<String> {
    let places = |line: &str| words(line).map(|word| (word, ())).collect();
    replace_some(composed(lines), places, (share, seed), |old, (), rng| {
        let new = rng.choice(misspellings(pronouncer, &text::folded(old))?)?;
        Some(cased_like(old, &new))
    })
}

fn cased_like(old: &str, new: &str) -> String {
    let mut cased = String::new();
    match old.chars().take(2).filter(|letter| letter.is_uppercase()).count() {
        0 => cased.push_str(new),
        1 => text::capitalise(new, &mut cased),
        _ => cased = new.to_uppercase(),
    }
    cased
}

/// The spellings that another rule for the same sound gives, or a silent letter more or less.
fn misspellings(pronouncer: &Pronouncer, word: &str) -> Option<BTreeSet<String>> {
    let (rules, sound) = (&pronouncer.rules, pronouncer.sound(word)?);
    let spelling = Some(rules.letters.spelling(word)).filter(|spelling| spelling.len() <= LONGEST_WORD)?;
    // People drop accents, and seldom add them.
    let plain =
        rules.letters.rules().filter(|rule| rule.letters.iter().copied().nfd().count() == rule.letters.len());
    let plain: Vec<_> = plain.map(|rule| (rules.merged(&rule.phones), &rule.letters[..])).collect();
    let mut found = BTreeSet::new();
    for (at, rule) in rules.letters.apply(&spelling)? {
        let (own, end) = (rules.merged(&rule.phones), at + rule.letters.len());
        let mut write = |letters: &[char], from: usize| {
            found.insert(String::from_iter([&spelling[..at], letters, &spelling[from..]].concat()))
        };
        if own.is_empty() {
            write(&[], end);
        }
        for (phones, letters) in &plain {
            if *phones == own {
                write(letters, end);
            } else if phones.is_empty() && at == 0 && rules.is_vowel(&own) {
                write(letters, at);
            }
        }
    }
    found.retain(|new| new != word && pronouncer.sound(new).as_ref() == Some(&sound));
    Some(found)
}
