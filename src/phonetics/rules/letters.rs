//! Spelling rules: at each place, from left to right, the first rule that fits gives the phones.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::malformed;
use crate::Result;

/// What a context sees beyond either end of the word.
const EDGE: char = '$';

#[derive(Clone, Debug)]
pub(crate) struct Rule {
    pub letters: Vec<char>,
    /// With spaces between them.
    pub phones: String,
    /// The letters allowed at each distance, nearest first.
    before: Vec<Vec<char>>,
    after: Vec<Vec<char>>,
}

impl Rule {
    fn fits(&self, word: &[char], at: usize) -> bool {
        fn allows<'a>(context: &[Vec<char>], letters: impl Iterator<Item = &'a char>) -> bool {
            let letters = letters.chain(std::iter::repeat(&EDGE));
            context.iter().zip(letters).all(|(allowed, letter)| allowed.contains(letter))
        }
        word[at..].strip_prefix(&self.letters[..]).is_some_and(|rest| {
            allows(&self.after, rest.iter()) && allows(&self.before, word[..at].iter().rev())
        })
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Letters {
    classes: BTreeMap<char, Vec<char>>,
    /// By first letter, in the order of the file.
    rules: BTreeMap<char, Vec<Rule>>,
}

impl Letters {
    pub fn is_empty(&self) -> bool {
        self.rules.is_empty()
    }

    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.rules.values().flatten()
    }

    pub(super) fn add_class(&mut self, name: char, members: &str) -> Result<()> {
        if !name.is_uppercase() {
            return Err(malformed(format!("the class {name} is not named by a capital letter")));
        }
        self.classes.insert(name, self.set(members.chars())?);
        Ok(())
    }

    /// `value` is `phones`, or `phones / before _ after`.
    pub(super) fn add_rule(&mut self, letters: &str, value: &str) -> Result<()> {
        if letters.contains(|letter: char| letter.is_uppercase() || letter.is_whitespace()) {
            return Err(malformed(format!("{letters:?} is not a run of lower-case letters")));
        }
        let (phones, context) = value.split_once('/').unwrap_or((value, "_"));
        let (before, after) = context
            .split_once('_')
            .ok_or_else(|| malformed("the context has no `_` to mark the place of the letters"))?;
        let rule = Rule {
            letters: letters.chars().collect(),
            phones: phones.split_whitespace().collect::<Vec<_>>().join(" "),
            before: self.context(before)?.into_iter().rev().collect(),
            after: self.context(after)?,
        };
        self.rules.entry(rule.letters[0]).or_default().push(rule);
        Ok(())
    }

    fn context(&self, pattern: &str) -> Result<Vec<Vec<char>>> {
        if pattern.matches('[').count() != pattern.matches(']').count() {
            return Err(malformed("the context's brackets do not match"));
        }
        let (mut sets, mut items) = (Vec::new(), pattern.chars().filter(|item| !item.is_whitespace()));
        while let Some(item) = items.next() {
            sets.push(match item {
                '[' => self.set(items.by_ref().take_while(|&item| item != ']'))?,
                _ => self.set([item].into_iter())?,
            });
        }
        Ok(sets)
    }

    fn set(&self, items: impl Iterator<Item = char>) -> Result<Vec<char>> {
        let mut set = Vec::new();
        for item in items.filter(|item| !item.is_whitespace()) {
            match self.classes.get(&item) {
                Some(class) => set.extend(class),
                None if item.is_uppercase() => return Err(malformed(format!("{item} is not a class yet"))),
                None => set.push(item),
            }
        }
        set.sort_unstable();
        set.dedup();
        Ok(set)
    }

    /// The letters that the rules see. Accents and apostrophes that they do not know are dropped.
    pub fn spelling(&self, word: &str) -> Vec<char> {
        let seen = |letter: char| match self.rules.contains_key(&letter) {
            true => Some(letter),
            false => letter.nfd().next().filter(|&base| base != '\'' && !is_combining_mark(base)),
        };
        word.chars().filter_map(seen).collect()
    }

    /// The rules that read a spelling, each with its place, unless some letter has none.
    pub fn apply(&self, spelling: &[char]) -> Option<Vec<(usize, &Rule)>> {
        let (mut applied, mut at) = (Vec::with_capacity(spelling.len()), 0);
        while let Some(letter) = spelling.get(at) {
            let rule = self.rules.get(letter)?.iter().find(|rule| rule.fits(spelling, at))?;
            applied.push((at, rule));
            at += rule.letters.len();
        }
        Some(applied)
    }
}
