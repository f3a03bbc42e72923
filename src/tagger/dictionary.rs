//! A list of a language's words, which tells the tagger of those that its treebank lacks.
//!
//! It only gives features: the labeller learns how far the list's words and categories agree with the treebank's.

use std::io::BufRead;

use bytemuck::{Pod, Zeroable};
use xxhash_rust::xxh3::xxh3_64;

use super::labeller::Features;
use super::words::feature;
use crate::ragged::Ragged;
use crate::store::{Store, Table, Writer};
use crate::symbols::{Id, Symbols, id};
use crate::text::{self, Token, Tokenizer};
use crate::{Error, Lines, Result};

id!(KeyId);

/// Longer words, in tokens, are left out.
const LONGEST_WORD: usize = 8;
/// The cost of a token that is not listed, and the most that a listed word costs.
const UNLISTED: f32 = 18.0;

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
struct Entry {
    /// Of its share of all the counts.
    cost: f32,
    /// A hash, which is 0 for a key that only starts longer words.
    category: u32,
}

/// Words, each with a count and a category if it has them. The default has none.
#[derive(Clone)]
pub struct Dictionary {
    /// The folded words, and each start of one that ends with a token.
    keys: Symbols<KeyId>,
    entries: Table<Entry>,
}

impl Default for Dictionary {
    fn default() -> Self {
        Dictionary { keys: Symbols::default(), entries: Vec::new().into() }
    }
}

impl std::fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Dictionary").finish_non_exhaustive()
    }
}

/// A word that some tokens may be.
#[derive(Clone, Copy, Default)]
struct Match {
    start: usize,
    end: usize,
    /// 0 if it is not listed.
    key: u64,
    entry: Entry,
}

impl Match {
    fn length(&self) -> u64 {
        (self.end - self.start).min(5) as u64
    }

    fn rarity(&self) -> u64 {
        (self.entry.cost / 2.5) as u64
    }

    fn category(&self) -> u64 {
        self.entry.category.into()
    }
}

/// The cheapest words that cover the tokens. `matches` has those that start at each.
fn likeliest(matches: &Ragged<Match>) -> Vec<Match> {
    let mut best = vec![(0.0, Match::default()); matches.len() + 1];
    for start in (0..matches.len()).rev() {
        let ways = matches[start].iter().map(|word| (word.entry.cost + best[word.end].0, *word));
        best[start] = ways.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    }
    let words = std::iter::successors(Some(best[0].1), |word| Some(best[word.end].1));
    words.take_while(|word| word.end > 0).collect()
}

/// For each token, the longest words of several tokens that start with it, end with it and hold it inside.
fn longest(matches: &Ragged<Match>) -> Vec<[Match; 3]> {
    let mut longest = vec![[Match::default(); 3]; matches.len()];
    for word in matches.items().iter().filter(|word| word.length() > 1) {
        let inside = (word.start + 1..word.end - 1).map(|at| (at, 2));
        for (at, way) in [(word.start, 0), (word.end - 1, 1)].into_iter().chain(inside) {
            longest[at][way] = std::cmp::max_by_key(longest[at][way], *word, Match::length);
        }
    }
    longest
}

impl Dictionary {
    /// Reads a word on each line, and then its count, its category or both, as in jieba's `dict.txt`.
    /// Categories need not be the treebank's tags. Of a word's rows, the commonest is kept.
    pub fn read(reader: impl BufRead) -> Result<Dictionary> {
        let (mut keys, mut rows, mut buffer) = (Symbols::<KeyId>::default(), Vec::new(), String::new());
        Lines::strict(reader).parse(|line| {
            let line = text::nfc(line);
            let mut fields = line.split_whitespace().peekable();
            let Some(word) = fields.next().map(|word| text::fold(word, &mut buffer)) else { return Ok(()) };
            let count =
                fields.peek().and_then(|count| count.parse::<u64>().ok()).inspect(|_| _ = fields.next());
            let category = xxh3_64(fields.next().unwrap_or("").as_bytes()) as u32 | 1;
            if fields.next().is_some() {
                let remedy = "give a word, and then at most a whole number and a category";
                return Err(Error::input("the row has too many columns", remedy));
            }
            let tokens = Vec::from_iter(Tokenizer::Raw.chunk(word).take(LONGEST_WORD + 1));
            if tokens.len() <= LONGEST_WORD {
                let mut end = 0;
                for token in tokens {
                    end += token.text.len();
                    keys.intern(&word[..end]);
                }
                rows.push((count.unwrap_or(1).max(1), keys.intern(word), category));
            }
            Ok(())
        })?;
        if rows.is_empty() {
            return Err(Error::input("the dictionary has no words", "put one on each line"));
        }
        rows.sort_unstable();
        let total: f64 = rows.iter().map(|&(count, ..)| count as f64).sum();
        let mut entries = vec![Entry::default(); keys.len()];
        for (count, key, category) in rows {
            entries[key.index()] = Entry { cost: UNLISTED.min((total / count as f64).ln() as f32), category };
        }
        Ok(Dictionary { keys, entries: entries.into() })
    }

    /// For each token, itself and then the longer words that start with it.
    fn matches(&self, tokens: &[Token]) -> Ragged<Match> {
        let (mut matches, mut row) = (Ragged::default(), Vec::new());
        let (mut word, mut buffer) = (String::new(), String::new());
        for start in 0..tokens.len() {
            word.clear();
            row.push(Match { start, end: start + 1, key: 0, entry: Entry { cost: UNLISTED, category: 0 } });
            let rest = tokens[start + 1..].iter().take_while(|token| token.attached).take(LONGEST_WORD - 1);
            for (token, end) in [&tokens[start]].into_iter().chain(rest).zip(start + 1..) {
                word.push_str(text::fold(token.text, &mut buffer));
                let Some(key) = self.keys.find(&word) else { break };
                let entry = self.entries[key.index()];
                if entry.category != 0 {
                    row.retain(|shorter| shorter.end < end);
                    row.push(Match { start, end, key: u64::from(key.0) + 1, entry });
                }
            }
            matches.push(row.drain(..));
        }
        matches
    }

    /// Adds to the features of each token those of the words that it may lie in.
    pub(super) fn extend(&self, features: Features, tokens: &[Token]) -> Features {
        if self.entries.is_empty() {
            return features;
        }
        let matches = self.matches(tokens);
        let (words, longest, mut extended) = (likeliest(&matches), longest(&matches), Features::default());
        for (number, word) in words.iter().enumerate() {
            let near = |offset| words.get(number.wrapping_add_signed(offset)).copied().unwrap_or_default();
            let (left, right) = (near(-1), near(1));
            for at in word.start..word.end {
                let place = u64::from(at > word.start) + 2 * u64::from(at + 1 < word.end);
                let (own, [starts, ends, holds]) = (matches[at][0], longest[at]);
                let more = [
                    feature(50, [place, word.key]),
                    feature(51, [place, word.category()]),
                    feature(52, [place, word.length(), word.category()]),
                    feature(53, [place, word.length(), word.rarity()]),
                    feature(54, [place, word.length(), own.key]),
                    feature(55, [place, own.category()]),
                    feature(56, [place, left.category(), word.category()]),
                    feature(57, [place, word.category(), right.category()]),
                    feature(58, [place, left.key]),
                    feature(59, [place, right.key]),
                    feature(60, [place, left.category()]),
                    feature(61, [place, right.category()]),
                    feature(62, [starts.length(), starts.rarity()]),
                    feature(63, [ends.length(), ends.rarity()]),
                    feature(64, [starts.length(), ends.length(), holds.length()]),
                ];
                extended.push(features[at].iter().copied().chain(more));
            }
        }
        extended
    }

    pub(super) fn save(&self, writer: &mut Writer) {
        self.keys.save(writer, "tagger.dictionary");
        writer.table("tagger.dictionary.entries", &self.entries);
    }

    pub(super) fn load(store: &Store) -> Result<Dictionary> {
        let keys = Symbols::load(store, "tagger.dictionary")?;
        let entries = store.table("tagger.dictionary.entries")?;
        if entries.len() == keys.len() {
            Ok(Dictionary { keys, entries })
        } else {
            Err(Error::damaged("tagger.dictionary"))
        }
    }
}
