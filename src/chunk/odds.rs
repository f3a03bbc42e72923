//! The odds that a source and a target span are a right pair: that a link joins them and none leaves them.
//!
//! It is a logistic regression on what the aligner makes of the two spans and of the words beside them.
//! Nothing in it names a language or a tag. `docs/chunks.md` says what the weights were fitted to.

use std::ops::Range;

use hashbrown::HashMap;

use crate::align::Probable;
use crate::ragged::Ragged;
use crate::tagger::Tagged;

/// Sums over some links.
#[derive(Clone, Copy, Default)]
pub(super) struct Mass {
    /// Of their probabilities in both directions.
    either: f32,
    /// Of the geometric mean of those, which is high only where the directions agree.
    agreed: f32,
}

impl Mass {
    pub fn of(&Probable { probabilities: [forward, backward], .. }: &Probable) -> Mass {
        Mass { either: forward + backward, agreed: (forward * backward).sqrt() }
    }
}

impl std::ops::AddAssign for Mass {
    fn add_assign(&mut self, other: Mass) {
        (self.either, self.agreed) = (self.either + other.either, self.agreed + other.agreed);
    }
}

/// For each side and tag, the share of the corpus's words that are surely linked: high for nouns, low for particles.
pub(super) struct Rates<'a>([HashMap<&'a str, f32>; 2]);

impl<'a> Rates<'a> {
    pub fn new(sentences: &'a [[Vec<Tagged>; 2]], links: &Ragged<Probable>) -> Self {
        Rates([0, 1].map(|side| {
            let mut counts = HashMap::<&str, (f64, f64)>::new();
            for (sides, links) in sentences.iter().zip(links.rows()) {
                let mut linked = vec![0.0; sides[side].len()];
                for probable in links {
                    linked[place(probable, side)] += Mass::of(probable).agreed.powi(2);
                }
                for (word, linked) in sides[side].iter().zip(linked) {
                    let counts = counts.entry(&word.tag).or_default();
                    *counts = (counts.0 + f64::from(linked), counts.1 + 1.0);
                }
            }
            counts.into_iter().map(|(tag, (linked, all))| (tag, (linked / all) as f32)).collect()
        }))
    }
}

fn place(probable: &Probable, side: usize) -> usize {
    [probable.link.source, probable.link.target][side].into()
}

/// What is known of a word, or the sum over several.
#[derive(Clone, Copy, Default)]
struct Word {
    links: Mass,
    /// The rate of its tag.
    content: f32,
    /// The same, in so far as it lacks an agreed link: it probably has one that the aligner missed.
    doubt: f32,
}

/// One sentence of a pair.
pub(super) struct Side(Vec<Word>);

impl Side {
    pub fn both(sides: &[Vec<Tagged>; 2], links: &[Probable], rates: &Rates) -> [Side; 2] {
        [0, 1].map(|side| {
            let word = |word: &Tagged| Word { content: rates.0[side][&*word.tag], ..Word::default() };
            let mut words = Vec::from_iter(sides[side].iter().map(word));
            links.iter().for_each(|probable| words[place(probable, side)].links += Mass::of(probable));
            words.iter_mut().for_each(|word| word.doubt = word.content * (1.0 - word.links.agreed).max(0.0));
            Side(words)
        })
    }

    /// Whether there is such a word, and it probably has no link.
    pub fn is_loose(&self, word: usize) -> bool {
        self.0.get(word).is_some_and(|word| word.links.agreed < 0.4)
    }

    /// Some words, which the patterns read as so many `chunks`.
    pub fn span(&self, words: Range<usize>, chunks: usize) -> Span {
        let mut sum = Word::default();
        for word in &self.0[words.clone()] {
            sum.links += word.links;
            (sum.content, sum.doubt) = (sum.content + word.content, sum.doubt + word.doubt);
        }
        let beside = [words.start.wrapping_sub(1), words.end].into_iter().filter_map(|at| self.0.get(at));
        Span { sum, doubt_beside: beside.map(|word| word.doubt).sum(), chunks: chunks as f32 }
    }
}

pub(super) struct Span {
    sum: Word,
    doubt_beside: f32,
    chunks: f32,
}

impl Span {
    /// How many links its words are expected to have, found or missed.
    pub fn links(&self) -> f32 {
        self.sum.links.agreed + self.sum.doubt
    }
}

/// `inside` is of the links between the spans, and `cuts` counts the target's edges that lie inside its own chunks.
pub(super) fn probability(source: &Span, target: &Span, inside: Mass, cuts: u8) -> f32 {
    let mut touching = source.sum.links;
    touching += target.sum.links;
    let leaving = (touching.either - 2.0 * inside.either).max(0.0);
    // Weights and values. The three terms for links that leave are one curve, steepest for the first.
    let terms: [(f32, f32); _] = [
        (2.01, 1.0),
        (0.53, inside.agreed.min(1.0)),
        (1.15, leaving),
        (-1.74, leaving.sqrt()),
        (-4.2, touching.agreed - 2.0 * inside.agreed),
        (-0.3, source.sum.doubt + target.sum.doubt),
        (-0.24, source.doubt_beside),
        (-0.69, target.doubt_beside),
        (-1.4, ((source.sum.content + 0.5) / (target.sum.content + 0.5)).ln().abs()),
        (-0.19, source.chunks - 1.0),
        (0.14, target.chunks - 1.0),
        (-0.35, cuts.into()),
    ];
    1.0 / (1.0 + (-terms.iter().map(|(weight, value)| weight * value).sum::<f32>()).exp())
}
