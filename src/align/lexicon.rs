//! How often words and stems were linked, and the translation scores that follow from it.
//!
//! A word's translations are smoothed toward those of its long stem, those toward its short stem's,
//! and those toward a prior that likes rare and similarly spelt words. A training pair is scored with
//! its own links left out of the counts, so a rare word cannot vouch for whatever stands beside it.

use std::array;
use std::hash::{Hash, Hasher};

use hashbrown::HashMap;
use multiversion::multiversion;

use super::hmm::Hmm;
use super::vocabulary::{LEVELS, Vocabulary, Word};
use super::{SOURCE, TARGET};

/// Links are counted in whole fractions of this, so that sums are exact in any order.
pub const CERTAIN: f32 = 255.0;

/// How many links a level needs before it counts as much as the coarser ones.
const WORD_SMOOTHING: f32 = 4.0;
const LONG_STEM_SMOOTHING: f32 = 4.0;
const SHORT_STEM_SMOOTHING: f32 = 8.0;
/// The share of an unlinked occurrence in a word's total, which weakens words that are seldom linked.
const UNLINKED_SHARE: f32 = 0.5;
/// The prior scores a word as this over the square root of its frequency.
const PRIOR: f32 = 1.0;
/// The similarity of spelling from which the prior rises, and its weight for the same spelling.
const MIN_SIMILARITY: f32 = 0.3;
const SAME_SPELLING: f32 = 300.0;
/// Scales the score of leaving a word unlinked.
const NULL: f32 = 0.5;

/// A link that may be right, with its probability as a fraction of [`CERTAIN`].
#[derive(Clone, Copy)]
pub struct SoftLink {
    pub positions: [u8; 2],
    pub weight: u8,
}

/// A source and a target class. Unlike a `u64`, it leaves no padding beside a count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Classes(pub [u32; 2]);

impl Hash for Classes {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(bytemuck::cast(self.0));
    }
}

/// Weights of links, by the classes of their source and target.
pub type PairCounts = HashMap<Classes, u32>;

#[inline]
pub fn add(counts: &mut PairCounts, classes: Classes, weight: u32) {
    let count = counts.entry(classes).or_default();
    *count = count.saturating_add(weight);
}

struct Level {
    pairs: PairCounts,
    /// The weight of all the links of each class, in each language.
    totals: [Vec<u32>; 2],
}

impl Level {
    fn new(level: usize, pairs: PairCounts, vocabularies: &[Vocabulary; 2]) -> Level {
        let mut totals = vocabularies.each_ref().map(|side| vec![0u32; side.occurrences[level].len()]);
        for (classes, &weight) in &pairs {
            for (totals, class) in totals.iter_mut().zip(classes.0) {
                totals[class as usize] = totals[class as usize].saturating_add(weight);
            }
        }
        Level { pairs, totals }
    }

    fn of_stems(level: usize, word_pairs: &PairCounts, vocabularies: &[Vocabulary; 2]) -> Level {
        let mut pairs = PairCounts::with_capacity(word_pairs.len() / 2);
        for (&Classes([source, target]), &weight) in word_pairs {
            let stem = |side: usize, word: u32| vocabularies[side].words[word as usize].classes[level];
            add(&mut pairs, Classes([stem(SOURCE, source), stem(TARGET, target)]), weight);
        }
        Level::new(level, pairs, vocabularies)
    }
}

pub struct Lexicon {
    levels: [Level; LEVELS],
}

/// A value for each level, and a last one for the prior.
type Terms = [f32; LEVELS + 1];

/// A word in its sentence.
#[derive(Clone, Copy, Default)]
struct Token {
    /// At each level, the first position in the sentence that has the same class.
    first: [u8; LEVELS],
    /// The occurrences, and the weight of the links, that this sentence gave to the class.
    own_occurrences: [u32; LEVELS],
    own_weight: [u32; LEVELS],
    /// Factors of each term, where this word produces another and where it is produced.
    producing: Terms,
    produced: Terms,
    null: f32,
}

/// Buffers that are reused from pair to pair.
#[derive(Default)]
pub struct Evidence {
    tokens: [Vec<Token>; 2],
    own: Vec<[u32; LEVELS]>,
}

impl Lexicon {
    pub fn new(word_pairs: PairCounts, vocabularies: &[Vocabulary; 2]) -> Lexicon {
        let stems = |level| Level::of_stems(level, &word_pairs, vocabularies);
        let (long, short) = rayon::join(|| stems(1), || stems(2));
        Lexicon { levels: [Level::new(0, word_pairs, vocabularies), long, short] }
    }

    pub fn word_pairs(&self) -> &PairCounts {
        &self.levels[0].pairs
    }

    /// Fills in the emissions of `hmms[side]`, which produces the words of `side`. They are divided by
    /// the word's own probability. `own` is what this pair added to the counts, if it was trained on.
    pub fn score(
        &self,
        vocabularies: &[Vocabulary; 2],
        words: [&[Word]; 2],
        own: Option<&[SoftLink]>,
        evidence: &mut Evidence,
        hmms: &mut [Hmm; 2],
    ) {
        evidence.leave_out(words, own);
        for side in [SOURCE, TARGET] {
            for position in 0..words[side].len() {
                let tokens = &mut evidence.tokens[side];
                self.weigh(side, &vocabularies[side], &words[side][position], position, tokens);
                hmms[side].null[position] = tokens[position].null;
            }
        }
        emit(&self.levels, words, evidence, hmms);
    }

    /// Works out the factors of the token `at` one position, from the counts of all other pairs.
    fn weigh(&self, side: usize, vocabulary: &Vocabulary, word: &Word, at: usize, tokens: &mut [Token]) {
        let mut token = tokens[at];
        let smoothing = [WORD_SMOOTHING, LONG_STEM_SMOOTHING, SHORT_STEM_SMOOTHING];
        let mut left = 1.0;
        for (level, smoothing) in smoothing.into_iter().enumerate() {
            let (class, first) = (word.classes[level] as usize, &tokens[usize::from(token.first[level])]);
            let seen = (vocabulary.occurrences[level][class] - first.own_occurrences[level]) as f32;
            let linked = (self.levels[level].totals[side][class] - first.own_weight[level]) as f32 / CERTAIN;
            let unlinked = (seen - linked).max(0.0);
            let share = left / (linked + UNLINKED_SHARE * unlinked + smoothing);
            token.producing[level] = share / CERTAIN;
            token.produced[level] = vocabulary.tokens / (seen + 1.0);
            left = share * smoothing;
            if level == 0 {
                token.null = NULL * (unlinked + 1.0) / (seen + 2.0);
                token.produced[LEVELS] = PRIOR / (seen + 1.0).sqrt();
            }
        }
        token.producing[LEVELS] = left;
        tokens[at] = token;
    }
}

impl Evidence {
    /// Gathers what the pair added to the counts, at the first position of each class.
    fn leave_out(&mut self, words: [&[Word]; 2], own: Option<&[SoftLink]>) {
        for (tokens, words) in self.tokens.iter_mut().zip(words) {
            tokens.clear();
            tokens.resize(words.len(), Token::default());
            for (position, word) in words.iter().enumerate() {
                // Words that share a class share the coarser ones, so the search goes on from there.
                let mut first = 0;
                for level in (0..LEVELS).rev() {
                    while words[first].classes[level] != word.classes[level] {
                        first += 1;
                    }
                    tokens[position].first[level] = first as u8;
                    tokens[first].own_occurrences[level] += u32::from(own.is_some());
                }
            }
        }
        self.own.clear();
        self.own.resize(words[SOURCE].len() * words[TARGET].len(), [0; LEVELS]);
        for link in own.unwrap_or_default() {
            for level in 0..LEVELS {
                let [source, target] = [SOURCE, TARGET].map(|side| {
                    let first =
                        usize::from(self.tokens[side][usize::from(link.positions[side])].first[level]);
                    self.tokens[side][first].own_weight[level] += u32::from(link.weight);
                    first
                });
                self.own[source * words[TARGET].len() + target][level] += u32::from(link.weight);
            }
        }
    }
}

/// The factor by which likeness of spelling raises the prior.
#[inline]
pub fn spelling_prior(source: &Word, target: &Word) -> f32 {
    let excess = (source.bigrams.similarity(target.bigrams) - MIN_SIMILARITY).max(0.0)
        * (1.0 - MIN_SIMILARITY).recip();
    1.0 + SAME_SPELLING * excess * excess
}

#[multiversion(targets("x86_64+avx2+popcnt"))]
fn emit(levels: &[Level; LEVELS], words: [&[Word]; 2], evidence: &Evidence, hmms: &mut [Hmm; 2]) {
    let columns = words[TARGET].len();
    for (i, (source, source_token)) in words[SOURCE].iter().zip(&evidence.tokens[SOURCE]).enumerate() {
        for (j, (target, target_token)) in words[TARGET].iter().zip(&evidence.tokens[TARGET]).enumerate() {
            let mut terms: Terms = [0.0; LEVELS + 1];
            terms[LEVELS] = spelling_prior(source, target);
            for level in (0..LEVELS).rev() {
                // Words were never linked if their stems were not.
                let pair = Classes([source.classes[level], target.classes[level]]);
                let Some(weight) = levels[level].pairs.get(&pair) else { break };
                let cell =
                    usize::from(source_token.first[level]) * columns + usize::from(target_token.first[level]);
                terms[level] = (weight - evidence.own[cell][level]) as f32;
            }
            let score = |from: &Token, to: &Token| {
                let [a, b, c, d]: Terms = array::from_fn(|k| terms[k] * from.producing[k] * to.produced[k]);
                (a + c) + (b + d)
            };
            hmms[SOURCE].set_emission(i, j, score(target_token, source_token));
            hmms[TARGET].set_emission(j, i, score(source_token, target_token));
        }
    }
}
