//! Lexicons for a recogniser. A morph is said as it is inside whole words: the `c` of Spanish `toc-`
//! is `k` before `-a`, and that of `dic-` is `θ` before `-e`.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::{Lexicon, Origin, Pronouncer};
use crate::eval::edit_distance;
use crate::{Cost, text};

/// The most variants of one word that a recogniser is given.
const MOST_VARIANTS: usize = 8;

impl Pronouncer {
    /// A word's phones in two parts that are not empty, one for its root and one for its ending,
    /// each with spaces between its phones.
    pub fn split(&self, root: &str, ending: &str) -> Option<[String; 2]> {
        self.splits(root, ending).into_iter().next()
    }

    /// A lexicon of `words`, and those of them that cannot be pronounced.
    pub fn lexicon<'a>(&self, words: impl IntoIterator<Item = &'a str>) -> (Lexicon, Vec<String>) {
        self.morph_lexicon(words.into_iter().map(|word| (word, "", 1)))
    }

    /// A lexicon for words given as root, ending and count, and the words that cannot be pronounced.
    ///
    /// An ending is listed with a hyphen before it, and a word with no ending is listed whole. A morph
    /// gets every sound that it has in those words, at a cost by its count against the commonest.
    pub fn morph_lexicon<'a>(
        &self,
        forms: impl IntoIterator<Item = (&'a str, &'a str, u32)>,
    ) -> (Lexicon, Vec<String>) {
        let forms: Vec<_> = forms.into_iter().collect();
        let entries = |&(root, ending, _): &(&str, &str, u32)| -> Vec<(String, String, Cost)> {
            if ending.is_empty() {
                return self.heard(root).map(|(phones, cost)| (root.into(), phones, cost)).collect();
            }
            let both = |[head, tail]: [String; 2]| {
                [(root.into(), head, Cost::ZERO), (format!("-{ending}"), tail, Cost::ZERO)]
            };
            self.splits(root, ending).into_iter().flat_map(both).collect()
        };
        let (mut morphs, mut unknown) = (BTreeMap::<String, Vec<(String, f32)>>::new(), Vec::new());
        for (entries, &(root, ending, count)) in
            forms.par_iter().map(entries).collect::<Vec<_>>().into_iter().zip(&forms)
        {
            unknown.extend(entries.is_empty().then(|| [root, ending].concat()));
            for (morph, phones, cost) in entries {
                let (sounds, weight) =
                    (morphs.entry(morph).or_default(), count.max(1) as f32 * (-cost.0).exp());
                match sounds.iter_mut().find(|(known, _)| *known == phones) {
                    Some((_, sum)) => *sum += weight,
                    None => sounds.push((phones, weight)),
                }
            }
        }
        let mut lexicon = Lexicon::default();
        for (morph, sounds) in &morphs {
            let most = sounds.iter().map(|&(_, weight)| weight).fold(0.0, f32::max);
            for (phones, weight) in sounds {
                lexicon.push(&text::nfc(morph), Cost((most / weight).ln()), phones.split(' '));
            }
        }
        (lexicon.sorted(), unknown)
    }

    /// All that a lexicon lists for a word, or else the one best guess, with costs from the best.
    fn heard(&self, word: &str) -> impl Iterator<Item = (String, Cost)> + use<> {
        let is_listed = self.lists(&text::folded(&text::nfc(word)));
        let variants = self.variants(word, if is_listed { MOST_VARIANTS } else { 1 });
        let best = variants.first().map_or(Cost::ZERO, |best| best.cost);
        variants.into_iter().map(move |variant| (variant.phones, variant.cost - best))
    }

    fn splits(&self, root: &str, ending: &str) -> Vec<[String; 2]> {
        let [root, ending] = [root, ending].map(|morph| text::folded(&text::nfc(morph)));
        let word = [&*root, &*ending].concat();
        let split = |(phones, _): (String, Cost)| {
            let phones: Vec<&str> = phones.split(' ').collect();
            let last = Some(phones.len() - 1).filter(|&last| last > 0)?;
            let cut = self
                .cut_by_rule(&word, &root, &phones)
                .unwrap_or_else(|| self.cut_by_likeness(&root, &ending, &phones));
            let (head, tail) = phones.split_at(cut.clamp(1, last));
            Some([head.join(" "), tail.join(" ")])
        };
        self.heard(&word).filter_map(split).collect()
    }

    /// The number of phones from rules that start in the root, if the rules give these phones.
    fn cut_by_rule(&self, word: &str, root: &str, phones: &[&str]) -> Option<usize> {
        let letters = &self.rules.letters;
        let (applied, join) = (letters.apply(&letters.spelling(word))?, letters.spelling(root).len());
        let said = || {
            applied
                .iter()
                .flat_map(|(at, rule)| rule.phones.split_whitespace().map(move |phone| (*at, phone)))
        };
        said()
            .map(|(_, phone)| phone)
            .eq(phones.iter().copied())
            .then(|| said().filter(|&(at, _)| at < join).count())
    }

    /// The cut whose parts are most like the morphs said alone, and then nearest the join's share of the letters.
    fn cut_by_likeness(&self, root: &str, ending: &str, phones: &[&str]) -> usize {
        let readings = [root, ending].map(|morph| self.read_phones(morph));
        let [head, tail] = readings.each_ref().map(|reading| {
            let is_said = reading.words().all(|word| word.origin != Origin::Unknown);
            is_said.then(|| reading.words().flat_map(|word| word.units()).collect::<Vec<_>>())
        });
        let distance =
            |alone: &Option<Vec<&str>>, part| alone.as_ref().map_or(0, |alone| edit_distance(alone, part));
        let (before, letters) = (root.chars().count(), root.chars().count() + ending.chars().count());
        // A root alone sounds much as it does in the word, while an ending alone may be a letter's name.
        let misfit = |&cut: &usize| {
            let unlikeness = 2 * distance(&head, &phones[..cut]) + distance(&tail, &phones[cut..]);
            (unlikeness, (cut * letters).abs_diff(before * phones.len()))
        };
        (1..phones.len()).min_by_key(misfit).unwrap_or(1)
    }
}
