//! The strings that could be morphs: those that occur at least twice in the vocabulary.
//!
//! Sorting the tails of all words brings equal substrings together, so that they get their ids without
//! hashing, and training never looks at a string again.

use rayon::prelude::*;

use crate::symbols::{Id, id};

id! {
    /// A candidate. Ids are in alphabetical order.
    pub(super) CandidateId
}

/// A candidate at one place in a word, in letters.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub candidate: CandidateId,
    start: u8,
    end: u8,
}

impl Span {
    /// Its start and its end.
    #[inline]
    pub fn places(self) -> (usize, usize) {
        (self.start.into(), self.end.into())
    }
}

pub(super) struct Candidates<'a> {
    pub texts: Vec<&'a str>,
    /// For each word, its spans in order of their start.
    pub spans: Vec<Vec<Span>>,
}

struct Tail<'a> {
    /// The first bytes of `text`, which settle most comparisons.
    key: u64,
    text: &'a str,
    word: u32,
    start: u8,
}

impl<'a> Candidates<'a> {
    pub fn find(words: &[&'a str]) -> Candidates<'a> {
        let tails = sorted_tails(words);
        let mut candidates = Candidates { texts: Vec::new(), spans: vec![Vec::new(); words.len()] };
        // The candidates with which the current tail begins, shortest first.
        let mut path: Vec<CandidateId> = Vec::new();
        for (index, tail) in tails.iter().enumerate() {
            let next = tails.get(index + 1).map_or("", |next| next.text);
            let shared = tail.text.chars().zip(next.chars()).take_while(|(a, b)| a == b).count();
            for (at, letter) in tail.text.char_indices().take(shared).skip(path.len()) {
                path.push(CandidateId::new(candidates.texts.len()));
                candidates.texts.push(&tail.text[..at + letter.len_utf8()]);
            }
            let spans = path.iter().zip(tail.start + 1..);
            candidates.spans[tail.word as usize].extend(spans.map(|(&candidate, end)| Span {
                candidate,
                start: tail.start,
                end,
            }));
            path.truncate(shared);
        }
        candidates.spans.par_iter_mut().for_each(|spans| spans.sort_by_key(|span| span.start));
        candidates
    }
}

fn sorted_tails<'a>(words: &[&'a str]) -> Vec<Tail<'a>> {
    let mut tails = Vec::new();
    for (word, text) in (0..).zip(words) {
        for (start, (at, _)) in (0..).zip(text.char_indices()) {
            let text = &text[at..];
            let key =
                u64::from_be_bytes(std::array::from_fn(|i| text.as_bytes().get(i).copied().unwrap_or(0)));
            tails.push(Tail { key, text, word, start });
        }
    }
    tails.par_sort_unstable_by_key(|tail| (tail.key, tail.text));
    tails
}
