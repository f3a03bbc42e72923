//! The best paths of a searched lattice: best first from its last node, with the exact cost back to the start.

use std::collections::BinaryHeap;

use xxhash_rust::xxh3::xxh3_64;

use super::{Arc, Node, Task, Width};
use crate::concept::chart::{Choice, Rendition};
use crate::concept::features::{Feature, Vector};
use crate::concept::utterance::Arena;
use crate::hash;
use crate::queued::Queued;

/// Many paths write the same words. About this many are looked at for each one wanted.
const PATHS_PER_RESULT: usize = 6;

/// The end of a path, from `node` on.
#[derive(Clone, Copy)]
struct Suffix<'a> {
    node: usize,
    cost: f32,
    /// Its first arc, and the suffix that follows that.
    onward: Option<(&'a Arc, usize)>,
}

pub(super) fn best(nodes: &[Node], arcs: &[Arc], task: &Task, arena: &mut Arena) -> Vec<Rendition> {
    let Width { wanted, margin, .. } = task.width;
    let mut suffixes = vec![Suffix { node: nodes.len() - 1, cost: 0.0, onward: None }];
    let (mut open, mut least) = (BinaryHeap::from([Queued::new(0.0, 0)]), None);
    let (mut found, mut seen) = (Vec::new(), hashbrown::HashSet::new());
    for _ in 0..wanted
        .saturating_mul(PATHS_PER_RESULT * (task.family.symbols.len() + 2))
        .saturating_add(arcs.len())
    {
        let Some(at) = open.pop().map(Queued::index).filter(|_| found.len() < wanted) else { break };
        let Suffix { node, cost, onward } = suffixes[at];
        if least.is_some_and(|least| nodes[node].cost + cost > least + margin) {
            break;
        }
        for arc in
            std::iter::successors(arcs.get(nodes[node].arc as usize), |arc| arcs.get(arc.rival as usize))
        {
            let longer = Suffix { node: arc.from as usize, cost: cost + arc.cost, onward: Some((arc, at)) };
            open.push(Queued::new(nodes[longer.node].cost + longer.cost, suffixes.len()));
            suffixes.push(longer);
        }
        if node == 0 {
            least.get_or_insert(cost);
            let path = std::iter::successors(onward, |&(_, next)| suffixes[next].onward);
            let rendition = render(task, path.map(|(arc, _)| arc), arena);
            let text = |piece| xxh3_64(arena.text(piece, &task.generator.vocabulary).0.as_bytes());
            if seen.insert(arena.pieces[rendition.pieces.clone()].iter().map(text).fold(0, hash::mix)) {
                found.push(rendition);
            }
        }
    }
    found
}

fn render<'a>(task: &Task, path: impl Iterator<Item = &'a Arc>, arena: &mut Arena) -> Rendition {
    let (mut features, first) = (Vector::default(), arena.pieces.len());
    for arc in path {
        features.0.iter_mut().zip(arc.costs).for_each(|(sum, cost)| *sum += cost);
        features[Feature::Distortion] += arc.distortion;
        if let Some(Choice { rendition, .. }) = task.chart.choices.get(arc.choice as usize) {
            features.add(&rendition.features);
            arena.pieces.extend_from_within(rendition.pieces.clone());
        }
    }
    let estimate = task.weights.dot(&features);
    if task.frame.slot > 0 {
        // The parent's search reads these words again, in their context.
        (features[Feature::Target], features[Feature::Classes]) = (0.0, 0.0);
    }
    Rendition { pieces: first..arena.pieces.len(), features, cost: task.weights.dot(&features), estimate }
}
