//! Bilingual chunks: stretches of a sentence and of its translation that are phrases of both languages
//! and mean the same.
//!
//! The source is chunked by its patterns, a best-first search finds the target of each chunk, and the
//! result is checked against the target's patterns. `docs/chunks.md` describes the method.

mod blocks;
mod candidates;
mod links;
mod odds;
mod patterns;
mod search;
mod syntax;

use std::ops::Range;

use rayon::prelude::*;

pub(crate) use self::blocks::blocks;
use self::candidates::{Candidate, Evidence};
use self::odds::{Rates, Side};
use self::patterns::Matches;
pub use self::patterns::Patterns;
use crate::align::Probable;
use crate::tagger::{Tagged, Tagger};
use crate::{Cost, Error, Progress, Result};

/// The most words of a sentence that is paired.
const LONGEST_SENTENCE: usize = 2000;

/// Some adjacent words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chunk {
    /// The name of its pattern, or of several joined by `+` where chunks were merged to make a pair.
    pub kind: String,
    /// Its words, counted from 0.
    pub words: Range<usize>,
}

/// One way to cut a sentence pair into chunks. Each side's chunks are in order, and cover it.
#[derive(Clone, Debug, PartialEq)]
pub struct Pairing {
    /// The source's chunks.
    pub source: Vec<Chunk>,
    /// The target's.
    pub target: Vec<Chunk>,
    /// The places of the source and the target chunk of each pair, in source order. Other chunks are null.
    pub pairs: Vec<(usize, usize)>,
    /// Lower is better, and a pairing with only null chunks has 0.
    pub cost: Cost,
}

/// What it takes to chunk raw text in one language.
#[derive(Clone, Debug)]
pub struct Chunker {
    /// Finds the words and their parts of speech.
    pub tagger: Tagger,
    /// The patterns over those.
    pub patterns: Patterns,
}

/// One side's chunks: each of the `paired` spans as one, and those that the patterns find in between.
/// Returns the place of each span among them too.
fn check(matches: &Matches, paired: &[Range<usize>]) -> (Vec<Chunk>, Vec<usize>) {
    let mut order: Vec<usize> = (0..paired.len()).collect();
    order.sort_by_key(|&pair| paired[pair].start);
    let (mut chunks, mut places, mut done) = (Vec::new(), vec![0; paired.len()], 0);
    for pair in order {
        let words = paired[pair].clone();
        chunks.extend(matches.chunks(done..words.start));
        (places[pair], done) = (chunks.len(), words.end);
        let kinds: Vec<&str> = matches.cuts(words.clone()).map(|(_, kind)| kind).collect();
        chunks.push(Chunk { kind: kinds.join("+"), words });
    }
    chunks.extend(matches.chunks(done..matches.words()));
    (chunks, places)
}

fn pair_one(
    sides: &[Vec<Tagged>; 2],
    links: &[Probable],
    rates: &Rates,
    patterns: [&Patterns; 2],
    nbest: usize,
) -> Vec<Pairing> {
    let [source, target] = [0, 1].map(|side| patterns[side].matches(&sides[side]));
    let chunks = source.chunks(0..source.words());
    let candidates = Evidence::new(links, Side::both(sides, links, rates), &target).candidates(&chunks);
    let pairing = |(mut made, gain): (Vec<&Candidate>, f32)| {
        made.sort_by_key(|pair| pair.source.start);
        let words = |run: &Range<usize>| chunks[run.start].words.start..chunks[run.end - 1].words.end;
        let (from, to): (Vec<_>, Vec<_>) =
            made.iter().map(|pair| (words(&pair.source), pair.target.clone())).unzip();
        let ((source, from), (target, to)) = (check(&source, &from), check(&target, &to));
        Pairing { source, target, pairs: from.into_iter().zip(to).collect(), cost: Cost(0.0 - gain) }
    };
    search::best_first(&candidates, target.words(), nbest.max(1)).into_iter().map(pairing).collect()
}

/// The best pairings of each source and target sentence, best first. There is at least one of each.
/// The aligner learns from these sentences, so the more there are the better.
pub fn pair(
    sentences: &[[Vec<Tagged>; 2]],
    patterns: [&Patterns; 2],
    nbest: usize,
    progress: Progress,
) -> Result<Vec<Vec<Pairing>>> {
    if let Some(long) =
        sentences.iter().position(|sides| sides.iter().any(|side| side.len() > LONGEST_SENTENCE))
    {
        let cause = format!("pair {} has a side of over {LONGEST_SENTENCE} words", long + 1);
        return Err(Error::input(cause, "put one sentence on each line"));
    }
    let links = links::of_words(sentences, progress)?;
    let rates = Rates::new(sentences, &links);
    Ok(sentences
        .par_iter()
        .enumerate()
        .map(|(at, sides)| pair_one(sides, &links[at], &rates, patterns, nbest))
        .collect())
}
