//! The aligned corpus, rewritten as strings of tuples: the first step of GIATI.
//!
//! In the default model a tuple is a connected set of links, or one token with no link, and tuples
//! come in target order. In the paper's models they are monotone.

use std::ops::Range;

use hashbrown::HashMap;
use petgraph::unionfind::UnionFind;
use rayon::prelude::*;

use crate::align::Link;
use crate::hash;
use crate::ragged::Ragged;
use crate::sfst::source::UnitId;
use crate::sfst::table::TupleId;
use crate::sfst::target::TargetId;
use crate::symbols::Id;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tuples {
    /// As small as the links allow, in any order.
    Reordered,
    /// The shortest phrase pairs that no link leaves.
    Phrases,
    /// One source word, with the target words that it completes.
    Words,
}

/// The first and last place that a token is linked to. With no link, `first` exceeds `last`.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    pub first: u16,
    pub last: u16,
}

impl Reach {
    pub const NONE: Reach = Reach { first: u16::MAX, last: 0 };

    pub fn is_linked(self) -> bool {
        self.first <= self.last
    }

    pub fn union(self, other: Reach) -> Reach {
        Reach { first: self.first.min(other.first), last: self.last.max(other.last) }
    }

    pub fn range(self) -> Range<usize> {
        usize::from(self.first)..usize::from(self.last) + 1
    }
}

/// Every field has one row for each pair.
pub(crate) struct Bitext {
    pub source: Ragged<UnitId>,
    pub target: Ragged<TargetId>,
    pub links: Ragged<Link>,
    pub source_reach: Ragged<Reach>,
    pub target_reach: Ragged<Reach>,
    /// For each target token, the source unit that it belongs to: its own, or that of the next token.
    pub affiliations: Ragged<u16>,
    /// For each source unit, and for each target token, the place of its tuple in the string.
    pub ranks: Ragged<u16>,
    pub target_ranks: Ragged<u16>,
    pub tuples: Ragged<TupleId>,
    pub distinct_tuples: usize,
}

fn reaches(length: usize, links: impl Iterator<Item = (u16, u16)>) -> Vec<Reach> {
    let mut reaches = vec![Reach::NONE; length];
    for (own, other) in links {
        reaches[usize::from(own)] = reaches[usize::from(own)].union(Reach { first: other, last: other });
    }
    reaches
}

fn affiliations(reaches: &[Reach]) -> Vec<u16> {
    let mut next = reaches.iter().rfind(|reach| reach.is_linked()).map_or(0, |reach| reach.first);
    let mut affiliations = vec![0; reaches.len()];
    for (affiliation, reach) in affiliations.iter_mut().zip(reaches).rev() {
        next = if reach.is_linked() { reach.first } else { next };
        *affiliation = next;
    }
    affiliations
}

/// Keys by which the tuples of the source units, and then of the target tokens, are in order.
fn reordered_keys(source: &[Reach], target: usize, links: &[Link]) -> Vec<u32> {
    let mut sets = UnionFind::<u16>::new(target);
    links.iter().for_each(|link| _ = sets.union(link.target, source[usize::from(link.source)].first));
    let mut first_of_set = vec![u32::MAX; target];
    let mut target_keys = Vec::with_capacity(source.len() + target);
    for token in 0..target as u16 {
        let first = &mut first_of_set[usize::from(sets.find(token))];
        *first = (*first).min((u32::from(token) + 1) << 16);
        target_keys.push(*first);
    }
    // A unit with no link comes right after the tuple of the unit before it.
    let mut anchor = 0;
    let key = |(reach, place): (&Reach, u32)| match reach.is_linked() {
        true => {
            anchor = target_keys[usize::from(reach.first)];
            anchor
        }
        false => anchor + place,
    };
    let mut keys: Vec<u32> = source.iter().zip(1..).map(key).collect();
    keys.extend(target_keys);
    keys
}

/// The same for monotone tuples. The key is the source unit with which a tuple is complete.
fn monotone_keys(source: usize, target: &[Reach], affiliations: &[u16], kind: Tuples) -> Vec<u32> {
    let mut due = 0;
    let written_at: Vec<u16> = target
        .iter()
        .zip(affiliations)
        .map(|(reach, &affiliation)| {
            due = due.max(affiliation).max(if reach.is_linked() { reach.last } else { 0 });
            due
        })
        .collect();
    let mut end: Vec<u32> = (0..source as u32).collect();
    if kind == Tuples::Phrases {
        let mut held = vec![false; source];
        affiliations
            .iter()
            .zip(&written_at)
            .for_each(|(&first, &due)| held[first.into()..due.into()].fill(true));
        (1..source).rev().filter(|&unit| held[unit - 1]).for_each(|unit| end[unit - 1] = end[unit]);
    }
    let target_keys: Vec<u32> = written_at.iter().map(|&unit| end[usize::from(unit)]).collect();
    [end, target_keys].concat()
}

struct Cut {
    source_reach: Vec<Reach>,
    target_reach: Vec<Reach>,
    affiliations: Vec<u16>,
    ranks: Vec<u16>,
    hashes: Vec<u64>,
}

fn cut(source: &[UnitId], target: &[TargetId], links: &[Link], kind: Tuples) -> Cut {
    let source_reach = reaches(source.len(), links.iter().map(|link| (link.source, link.target)));
    let target_reach = reaches(target.len(), links.iter().map(|link| (link.target, link.source)));
    let affiliations = affiliations(&target_reach);
    let keys = match kind {
        Tuples::Reordered => reordered_keys(&source_reach, target.len(), links),
        _ => monotone_keys(source.len(), &target_reach, &affiliations, kind),
    };
    let mut distinct = keys.clone();
    distinct.sort_unstable();
    distinct.dedup();
    let ranks: Vec<u16> =
        keys.iter().map(|key| distinct.partition_point(|other| other < key) as u16).collect();
    let tokens = source
        .iter()
        .map(|unit| hash::pair(0, unit.0))
        .chain(target.iter().map(|token| hash::pair(1, token.0)));
    let mut hashes = vec![0; distinct.len()];
    for (token, &rank) in tokens.zip(&ranks) {
        hashes[usize::from(rank)] = hash::mix(hashes[usize::from(rank)], token);
    }
    Cut { source_reach, target_reach, affiliations, ranks, hashes }
}

impl Bitext {
    pub fn new(
        source: Ragged<UnitId>,
        target: Ragged<TargetId>,
        links: Ragged<Link>,
        kind: Tuples,
    ) -> Bitext {
        let (source_reach, target_reach, affiliations, ranks, target_ranks, tuples) = Default::default();
        let mut bitext = Bitext {
            source,
            target,
            links,
            source_reach,
            target_reach,
            affiliations,
            ranks,
            target_ranks,
            tuples,
            distinct_tuples: 0,
        };
        let mut ids: HashMap<u64, TupleId> = HashMap::new();
        for first in (0..bitext.len()).step_by(4096) {
            let batch = (first..bitext.len().min(first + 4096)).into_par_iter();
            let cuts: Vec<Cut> = batch
                .map(|pair| cut(&bitext.source[pair], &bitext.target[pair], &bitext.links[pair], kind))
                .collect();
            for cut in cuts {
                let (source_ranks, target_ranks) = cut.ranks.split_at(cut.source_reach.len());
                bitext.ranks.push(source_ranks.iter().copied());
                bitext.target_ranks.push(target_ranks.iter().copied());
                bitext.source_reach.push(cut.source_reach);
                bitext.target_reach.push(cut.target_reach);
                bitext.affiliations.push(cut.affiliations);
                bitext.tuples.push(cut.hashes.into_iter().map(|hash| {
                    let next = TupleId::new(ids.len());
                    *ids.entry(hash).or_insert(next)
                }));
            }
        }
        Bitext { distinct_tuples: ids.len(), ..bitext }
    }

    /// The narrowest window in which nine pairs in ten can be translated tuple by tuple.
    pub fn usual_window(&self) -> usize {
        let needed = |ranks: &[u16]| {
            let span = |(at, rank): (usize, &u16)| {
                ranks[at..].iter().rposition(|later| later < rank).map_or(0, |far| far + 1)
            };
            ranks.iter().enumerate().map(span).max().unwrap_or(0)
        };
        let mut windows: Vec<usize> = self.ranks.rows().map(needed).collect();
        *windows.select_nth_unstable(self.len() * 9 / 10).1
    }

    pub fn len(&self) -> usize {
        self.source.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Source `a b c d`, target `w x y z`, with links a-w, b-z and c-y. `d` and `x` have none.
    fn ranks(kind: Tuples) -> Vec<u16> {
        let links = [(0, 0), (1, 3), (2, 2)].map(|(source, target)| Link { source, target });
        cut(&[4, 5, 6, 7].map(UnitId), &[4, 5, 6, 7].map(TargetId), &links, kind).ranks
    }

    #[test]
    fn tuples_follow_the_target_or_wait_for_the_source() {
        // a:w, :x, c:y, d:, b:z
        assert_eq!(ranks(Tuples::Reordered), [0, 4, 2, 3, 0, 1, 2, 4]);
        // a:w, b c:x y z, d:
        assert_eq!(ranks(Tuples::Phrases), [0, 1, 1, 2, 0, 1, 1, 1]);
        // a:w, b:, c:x y z, d:
        assert_eq!(ranks(Tuples::Words), [0, 1, 2, 3, 0, 2, 2, 2]);
    }
}
