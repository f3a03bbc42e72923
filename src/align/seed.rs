//! The first guess at the links, from how often stems occur in the same pairs.

use hashbrown::HashMap;
use multiversion::multiversion;
use rayon::prelude::*;

use super::hmm::Hmm;
use super::lexicon::{Classes, spelling_prior};
use super::vocabulary::{Vocabulary, Word};
use super::{Pair, SOURCE, TARGET};
use crate::ragged::Ragged;
use crate::symbols::Id;

/// Long stems.
const LEVEL: usize = 1;
/// Weaker associations are not kept, which keeps the table small.
const MIN_ASSOCIATION: f32 = 0.002;
/// What every pair of words scores, before spelling is considered.
const BASE_ASSOCIATION: f32 = 0.002;
/// How fast the score of a link falls with its distance from the diagonal.
const DIAGONAL: f32 = 8.0;

/// The squared correlation (phi) of stems that occur together more often than chance has it.
pub struct Associations(HashMap<Classes, f32>);

impl Associations {
    pub fn new(pairs: &[Pair], vocabularies: &[Vocabulary; 2]) -> Associations {
        let classes = vocabularies.each_ref().map(|vocabulary| vocabulary.occurrences[LEVEL].len());
        let stems = |side: usize| distinct_stems(pairs, side, &vocabularies[side]);
        let (sources, targets) = rayon::join(|| stems(SOURCE), || stems(TARGET));
        let mut holders = vec![Vec::new(); classes[SOURCE]];
        for (pair, stems) in sources.rows().enumerate() {
            stems.iter().for_each(|&stem| holders[stem as usize].push(pair as u32));
        }
        let mut target_counts = vec![0u32; classes[TARGET]];
        targets.items().iter().for_each(|&stem| target_counts[stem as usize] += 1);

        let row = |together: &mut Vec<u32>, (source, holders): (usize, &Vec<u32>)| {
            let mut met = Vec::new();
            for &target in holders.iter().flat_map(|&pair| &targets[pair as usize]) {
                together[target as usize] += 1;
                if together[target as usize] == 1 {
                    met.push(target);
                }
            }
            let associate = |target: u32| {
                let both = std::mem::take(&mut together[target as usize]);
                let counts = [holders.len() as u32, target_counts[target as usize]];
                let strength = association(both, counts, pairs.len());
                (strength > MIN_ASSOCIATION).then_some((Classes([source as u32, target]), strength))
            };
            met.into_iter().filter_map(associate).collect::<Vec<_>>()
        };
        let rows: Vec<_> =
            holders.par_iter().enumerate().map_init(|| vec![0; classes[TARGET]], row).collect();
        Associations(rows.into_iter().flatten().collect())
    }

    /// Fills in the emissions of both directions.
    pub fn score(&self, words: [&[Word]; 2], hmms: &mut [Hmm; 2]) {
        emit(self, words, hmms);
    }
}

#[multiversion(targets("x86_64+avx2+popcnt"))]
fn emit(associations: &Associations, words: [&[Word]; 2], hmms: &mut [Hmm; 2]) {
    let steps = words.map(|words| 1.0 / words.len() as f32);
    for (i, source) in words[SOURCE].iter().enumerate() {
        for (j, target) in words[TARGET].iter().enumerate() {
            let strength =
                associations.0.get(&Classes([source.classes[LEVEL], target.classes[LEVEL]])).unwrap_or(&0.0);
            let distance = ((i as f32 + 0.5) * steps[SOURCE] - (j as f32 + 0.5) * steps[TARGET]).abs();
            let score =
                (strength + BASE_ASSOCIATION * spelling_prior(source, target)) / (1.0 + DIAGONAL * distance);
            hmms[SOURCE].set_emission(i, j, score);
            hmms[TARGET].set_emission(j, i, score);
        }
    }
}

fn distinct_stems(pairs: &[Pair], side: usize, vocabulary: &Vocabulary) -> Ragged<u32> {
    let mut last_seen = vec![usize::MAX; vocabulary.occurrences[LEVEL].len()];
    let mut rows = Ragged::default();
    for (index, pair) in pairs.iter().enumerate() {
        let stems = pair[side].iter().map(|id| vocabulary.words[id.index()].classes[LEVEL]);
        rows.push(stems.filter(|&stem| std::mem::replace(&mut last_seen[stem as usize], index) != index));
    }
    rows
}

/// One meeting is discounted: it is the one in the pair that is being scored.
fn association(together: u32, counts: [u32; 2], pairs: usize) -> f32 {
    let [source, target] = counts.map(|count| count as f32);
    let pairs = pairs as f32 + 1.0;
    let excess = (together as f32 - 1.0 - source * target / pairs).max(0.0);
    excess * excess / (source * (1.0 - source / pairs) * target * (1.0 - target / pairs))
}
