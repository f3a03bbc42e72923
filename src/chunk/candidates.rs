//! The target spans that source chunks may be paired with, and what each pairing gains: for each link that it
//! is expected to hold, the probability that it is right, less a threshold. So taking in a particle gains nothing.

use std::ops::Range;

use super::Chunk;
use super::odds::{self, Mass, Side};
use super::patterns::Matches;
use crate::align::Probable;

/// A pair that is less likely than this to be right is not made.
const NULL: f32 = 0.25;
/// The penalty for each chunk of a side after its first: one to one is preferred.
const MERGING: f32 = 0.05;
/// The most chunks on one side of a pair.
const MOST_MERGED: usize = 3;
/// A span grows from words with this much probability of a link to the chunk.
const ANCHOR: f32 = 0.2;
const LONGEST_SPAN: usize = 24;
/// The most spans kept for one run of source chunks.
const MOST_SPANS: usize = 5;

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    /// In chunks.
    pub source: Range<usize>,
    /// In words.
    pub target: Range<usize>,
    pub gain: f32,
}

/// A sentence pair, as the search sees it.
pub(super) struct Evidence<'a> {
    /// In order of source word.
    links: &'a [Probable],
    sides: [Side; 2],
    matches: &'a Matches<'a>,
    /// For each target word, its chunk when the target is chunked on its own.
    own: Vec<Range<usize>>,
    /// For each target word, its links to the source chunks in hand.
    inside: Vec<Mass>,
    /// Where their target may start and end.
    edges: [Vec<usize>; 2],
}

impl<'a> Evidence<'a> {
    /// `matches` are the target's.
    pub fn new(links: &'a [Probable], sides: [Side; 2], matches: &'a Matches<'a>) -> Self {
        let mut own = Vec::with_capacity(matches.words());
        matches.cuts(0..matches.words()).for_each(|(end, _)| own.resize(end, own.len()..end));
        let inside = vec![Mass::default(); own.len()];
        Evidence { links, sides, matches, own, inside, edges: Default::default() }
    }

    /// An edge is that of an anchor or of its own chunk, or that of the next chunk out if this may have no link.
    fn find_edges(&mut self, links: &[Probable]) {
        let ([starts, ends], own, target) = (&mut self.edges, &self.own, &self.sides[1]);
        starts.clear();
        ends.clear();
        for link in links.iter().filter(|link| link.probabilities[0].max(link.probabilities[1]) >= ANCHOR) {
            let word = usize::from(link.link.target);
            let (before, after) = (own[word].start.wrapping_sub(1), own[word].end);
            starts.extend([word, own[word].start]);
            starts.extend(target.is_loose(before).then(|| own[before].start));
            ends.extend([word + 1, after]);
            ends.extend(target.is_loose(after).then(|| own[after].end));
        }
        for edges in [starts, ends] {
            edges.sort_unstable();
            edges.dedup();
        }
    }

    /// The best spans for one run of source chunks.
    fn spans(&mut self, chunks: &[Chunk], run: Range<usize>, found: &mut Vec<Candidate>) {
        let (words, first) = (chunks[run.start].words.start..chunks[run.end - 1].words.end, found.len());
        let before = |word: usize| self.links.partition_point(|link| usize::from(link.link.source) < word);
        let links = &self.links[before(words.start)..before(words.end)];
        links.iter().for_each(|link| self.inside[usize::from(link.link.target)] += Mass::of(link));
        self.find_edges(links);
        let (source, [starts, ends]) = (self.sides[0].span(words.clone(), run.len()), &self.edges);
        for &start in starts {
            for span in
                ends.iter().map(|&end| start..end).filter(|span| (1..=LONGEST_SPAN).contains(&span.len()))
            {
                let merged = self.matches.cuts(span.clone()).take(MOST_MERGED + 1).count();
                if merged > MOST_MERGED {
                    break;
                }
                let mut inside = Mass::default();
                self.inside[span.clone()].iter().for_each(|&mass| inside += mass);
                let cuts = u8::from(self.own[start].start != start)
                    + u8::from(self.own[span.end - 1].end != span.end);
                let target = self.sides[1].span(span.clone(), merged);
                let worth = odds::probability(&source, &target, inside, cuts) - NULL;
                let gain = worth * (source.links() + target.links()) / 2.0
                    - MERGING * (run.len() + merged - 2) as f32;
                found.extend((gain > 0.0).then(|| Candidate { source: run.clone(), target: span, gain }));
            }
        }
        found[first..].sort_by(|a, b| b.gain.total_cmp(&a.gain));
        found.truncate(first + MOST_SPANS);
        links.iter().for_each(|link| self.inside[usize::from(link.link.target)] = Mass::default());
    }

    /// All the pairs worth making, in order of where they start in the target.
    pub fn candidates(mut self, chunks: &[Chunk]) -> Vec<Candidate> {
        let mut found = Vec::new();
        for start in 0..chunks.len() {
            for end in start + 1..=chunks.len().min(start + MOST_MERGED) {
                self.spans(chunks, start..end, &mut found);
            }
        }
        found.sort_by_key(|candidate| candidate.target.start);
        found
    }
}
