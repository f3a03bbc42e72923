//! Cutting each word and its phones into graphones, by expectation maximisation of a unigram model
//! over all the ways to cut them.
//!
//! A digraph is a letter that says the phone and a silent one, which the n-gram then ties together.

use hashbrown::HashMap;
use rayon::prelude::*;

use crate::ragged::Ragged;
use crate::{Progress, Result};

const ROUNDS: usize = 10;
/// Counts are summed in this many fixed parts, so that they do not depend on the number of threads.
const SHARDS: usize = 16;
/// An arc that carries less of its word's probability is dropped from later rounds.
const NEGLIGIBLE: f64 = 1e-7;

/// The letters and the phones of an entry, or of a graphone.
pub(super) type Pair<'a> = (&'a [u32], &'a [u32]);

/// A graphone between two points of a word's grid of letters and phones.
#[derive(Clone, Copy)]
struct Arc {
    from: u16,
    to: u16,
    graphone: u32,
}

pub(super) struct Alignment<'a> {
    pub graphones: Vec<Pair<'a>>,

    /// The graphones of each entry that could be cut.
    pub paths: Ragged<u32>,
}

/// The arcs of an entry in topological order. Each letter says from none to `most` phones.
fn grid<'a>((letters, phones): Pair<'a>, most: usize, mut number: impl FnMut(Pair<'a>) -> u32) -> Vec<Arc> {
    let is_on_a_path = |i: usize, j: usize| {
        i <= letters.len()
            && j <= phones.len().min(most * i)
            && phones.len() - j <= most * (letters.len() - i)
    };
    let point = |i: usize, j: usize| (i * (phones.len() + 1) + j) as u16;
    let mut arcs = Vec::new();
    for i in 0..letters.len() {
        for j in (0..=phones.len()).filter(|&j| is_on_a_path(i, j)) {
            for end in (j..=j + most).filter(|&end| is_on_a_path(i + 1, end)) {
                let graphone = number((&letters[i..=i], &phones[j..end]));
                arcs.push(Arc { from: point(i, j), to: point(i + 1, end), graphone });
            }
        }
    }
    arcs
}

/// Adds each word's expected counts to `counts`, and drops the arcs that no longer matter.
fn expect(words: &mut [Vec<Arc>], weights: &[f64], counts: &mut [f64]) {
    let (mut forward, mut backward) = (Vec::new(), Vec::new());
    for arcs in words {
        let Some(end) = arcs.iter().map(|arc| usize::from(arc.to)).max() else { continue };
        for sums in [&mut forward, &mut backward] {
            sums.clear();
            sums.resize(end + 1, 0.0);
        }
        (forward[0], backward[end]) = (1.0, 1.0);
        let parts = |arc: &Arc| (usize::from(arc.from), usize::from(arc.to), weights[arc.graphone as usize]);
        arcs.iter().map(parts).for_each(|(from, to, weight)| forward[to] += forward[from] * weight);
        arcs.iter().rev().map(parts).for_each(|(from, to, weight)| backward[from] += backward[to] * weight);
        arcs.retain(|arc| {
            let (from, to, weight) = parts(arc);
            let share = forward[from] * weight * backward[to] / forward[end];
            let matters = share > NEGLIGIBLE;
            counts[arc.graphone as usize] += if matters { share } else { 0.0 };
            matters
        });
    }
}

fn best_path(arcs: &[Arc], weights: &[f64]) -> Option<Vec<u32>> {
    let mut at = arcs.iter().map(|arc| usize::from(arc.to)).max()?;
    let mut best: Vec<(f64, Option<&Arc>)> = vec![(0.0, None); at + 1];
    best[0].0 = 1.0;
    for arc in arcs {
        let weight = best[usize::from(arc.from)].0 * weights[arc.graphone as usize];
        if weight > best[usize::from(arc.to)].0 {
            best[usize::from(arc.to)] = (weight, Some(arc));
        }
    }
    let mut path = Vec::new();
    while at > 0 {
        let arc = best[at].1?;
        path.push(arc.graphone);
        at = arc.from.into();
    }
    path.reverse();
    Some(path)
}

/// No entry may have a grid of more than 65,536 points.
pub(super) fn align<'a>(
    entries: &[Pair<'a>],
    most_phones: usize,
    progress: Progress,
) -> Result<Alignment<'a>> {
    let (mut graphones, mut numbers) = (Vec::new(), HashMap::new());
    let mut number = |graphone| {
        *numbers.entry(graphone).or_insert_with(|| {
            graphones.push(graphone);
            graphones.len() as u32 - 1
        })
    };
    let mut words: Vec<Vec<Arc>> =
        entries.iter().map(|&entry| grid(entry, most_phones, &mut number)).collect();
    let mut weights = vec![1.0; graphones.len()];
    for round in 0..ROUNDS {
        progress.report("graphones", round, ROUNDS)?;
        let count = |shard: &mut [Vec<Arc>]| {
            let mut counts = vec![0.0; weights.len()];
            expect(shard, &weights, &mut counts);
            counts
        };
        let shards: Vec<Vec<f64>> =
            words.par_chunks_mut(entries.len().div_ceil(SHARDS).max(1)).map(count).collect();
        let counts: Vec<f64> =
            (0..weights.len()).map(|at| shards.iter().map(|shard| shard[at]).sum()).collect();
        let total: f64 = counts.iter().sum();
        weights = counts.iter().map(|count| count / total).collect();
    }
    progress.report("graphones", ROUNDS, ROUNDS)?;
    let paths = words.iter().filter_map(|arcs| best_path(arcs, &weights)).collect();
    Ok(Alignment { graphones, paths })
}
