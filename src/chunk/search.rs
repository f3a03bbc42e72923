//! The best-first search for the target's chunks (section 3.3.1 of the paper), from left to right.
//!
//! A step pairs the next target words with source chunks that are still free, or leaves one word to a
//! null chunk. The heuristic is the best gain to the end if source chunks could be used twice.

use std::collections::BinaryHeap;

use super::candidates::Candidate;
use crate::queued::Queued;

/// Besides one for each result, this many nodes are expanded at one place. That bounds the work where
/// the heuristic is far out.
const PATIENCE: usize = 24;

struct Node<'a> {
    place: usize,
    gain: f32,
    /// The node that made the latest pair, counting this one, and for that node its pair and the one before.
    latest: usize,
    pair: Option<(&'a Candidate, usize)>,
}

/// The pairs that lead to a node, last first.
fn pairs<'a>(nodes: &[Node<'a>], node: usize) -> impl Iterator<Item = &'a Candidate> {
    let pairs = std::iter::successors(nodes[nodes[node].latest].pair, |&(_, before)| nodes[before].pair);
    pairs.map(|(candidate, _)| candidate)
}

/// The best sets of pairs that share no source chunk and no target word, each with its gain, best first.
/// `candidates` are in order of where they start among the target's `words`.
pub(super) fn best_first(
    candidates: &[Candidate],
    words: usize,
    wanted: usize,
) -> Vec<(Vec<&Candidate>, f32)> {
    let starting = |place: usize| {
        let rest = &candidates[candidates.partition_point(|candidate| candidate.target.start < place)..];
        rest.iter().take_while(move |candidate| candidate.target.start == place)
    };
    let mut outlook = vec![0.0f32; words + 1];
    for place in (0..words).rev() {
        let gains = starting(place).map(|candidate| candidate.gain + outlook[candidate.target.end]);
        outlook[place] = gains.fold(outlook[place + 1], f32::max);
    }
    let mut nodes = vec![Node { place: 0, gain: 0.0, latest: 0, pair: None }];
    let (mut open, mut expanded, mut found) =
        (BinaryHeap::from([Queued::new(0.0, 0)]), vec![0; words], Vec::new());
    while let Some(node) = open.pop().map(Queued::index).filter(|_| found.len() < wanted) {
        let Node { place, gain, latest, .. } = nodes[node];
        let Some(expanded) = expanded.get_mut(place) else {
            found.push((pairs(&nodes, node).collect(), gain));
            continue;
        };
        *expanded += 1;
        if *expanded > wanted + PATIENCE {
            continue;
        }
        let first = nodes.len();
        nodes.push(Node { place: place + 1, gain, latest, pair: None });
        for candidate in starting(place) {
            let Candidate { source, target, .. } = candidate;
            if pairs(&nodes, node)
                .all(|made| made.source.end <= source.start || source.end <= made.source.start)
            {
                let pair = Some((candidate, latest));
                nodes.push(Node {
                    place: target.end,
                    gain: gain + candidate.gain,
                    latest: nodes.len(),
                    pair,
                });
            }
        }
        let rank = |node: usize| Queued::new(-nodes[node].gain - outlook[nodes[node].place], node);
        open.extend((first..nodes.len()).map(rank));
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_gains_are_those_of_trying_every_set() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let mut span = |places: usize| {
                let start = rng.usize(..places - 1);
                start..start + rng.usize(1..=2)
            };
            let spans: Vec<_> = (0..7).map(|_| (span(5), span(7))).collect();
            let candidate = |(source, target)| Candidate { source, target, gain: f32::from(rng.u8(1..)) };
            let mut candidates: Vec<_> = spans.into_iter().map(candidate).collect();
            candidates.sort_by_key(|candidate| candidate.target.start);
            let gain = |set: u32| {
                let chosen =
                    || candidates.iter().enumerate().filter(|(at, _)| set >> at & 1 == 1).map(|(_, one)| one);
                let mut taken = std::collections::BTreeSet::new();
                let mut places =
                    chosen().flat_map(|one| one.source.clone().chain(one.target.clone().map(|at| at + 100)));
                places.all(|place| taken.insert(place)).then(|| chosen().map(|one| one.gain).sum::<f32>())
            };
            let mut gains: Vec<f32> = (0..1 << 7).filter_map(gain).collect();
            gains.sort_by(|a, b| b.total_cmp(a));
            gains.truncate(10);
            assert_eq!(Vec::from_iter(best_first(&candidates, 7, 10).iter().map(|found| found.1)), gains);
        }
    }
}
