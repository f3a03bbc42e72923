//! Linear interpolation, `p(w|h) = sum of weight(i) p(i, w|h)`, with weights fitted by EM.
//!
//! The mixture is stored as one back-off model: exact on every n-gram that some part lists, and
//! normalised by new back-off weights on the rest.

use super::grams::Grams;
use super::{Event, Ngram, State};
use crate::ragged::Ragged;
use crate::symbols::Id;

const EM_ROUNDS: usize = 50;

/// A model and the number that each of its symbols has in the mixture.
pub(crate) struct Part<'a> {
    ngram: &'a Ngram,
    to_mixture: Vec<u32>,
    from_mixture: Vec<Option<u32>>,
    /// The mixture's symbols that this part lacks, and the unknown, share its unknown's probability.
    lacking: f32,
}

impl<'a> Part<'a> {
    pub fn new(ngram: &'a Ngram, to_mixture: Vec<u32>, symbols: usize) -> Self {
        let mut from_mixture = vec![None; symbols];
        to_mixture.iter().zip(0..).for_each(|(&symbol, own)| from_mixture[symbol as usize] = Some(own));
        let lacking = (1 + from_mixture.iter().filter(|own| own.is_none()).count()) as f32;
        Part { ngram, to_mixture, from_mixture, lacking }
    }

    fn probability(&self, state: &mut State, event: Event) -> f32 {
        let own = match event {
            Event::Start => {
                *state = self.ngram.start();
                return 0.0;
            }
            Event::Symbol(symbol) => self.from_mixture[symbol as usize].map_or(Event::Unknown, Event::Symbol),
            other => other,
        };
        let probability = (-self.ngram.follow(state, own.key(self.ngram.shape.symbols)).0).exp();
        if own == Event::Unknown { probability / self.lacking } else { probability }
    }
}

fn fit<I: Id>(parts: &[Part], symbols: u32, dev: &Ragged<I>) -> Vec<f32> {
    let mut probabilities = Vec::new();
    for sentence in dev.rows() {
        let mut states: Vec<State> = parts.iter().map(|part| part.ngram.start()).collect();
        let known = |symbol: &I| Some(symbol.index() as u32).filter(|&symbol| symbol < symbols);
        let events = sentence.iter().map(|symbol| known(symbol).map_or(Event::Unknown, Event::Symbol));
        for event in events.chain([Event::End]) {
            probabilities
                .extend(parts.iter().zip(&mut states).map(|(part, state)| part.probability(state, event)));
            // No part knows the word, and their guesses at it say nothing of the domain.
            if event == Event::Unknown {
                probabilities.truncate(probabilities.len() - parts.len());
            }
        }
    }
    let mut weights = vec![1.0 / parts.len() as f64; parts.len()];
    for _ in 0..EM_ROUNDS {
        let mut shares = vec![1e-3; parts.len()];
        for event in probabilities.chunks(parts.len()) {
            let joint =
                || event.iter().zip(&weights).map(|(&probability, weight)| f64::from(probability) * weight);
            let total = joint().sum::<f64>().max(f64::MIN_POSITIVE);
            shares.iter_mut().zip(joint()).for_each(|(share, joint)| *share += joint / total);
        }
        let total: f64 = shares.iter().sum();
        weights = shares.iter().map(|share| share / total).collect();
    }
    weights.into_iter().map(|weight| weight as f32).collect()
}

impl Ngram {
    /// Mixes models over the same symbols.
    pub fn mix_alike<I: Id>(models: &[&Ngram], dev: &Ragged<I>) -> Ngram {
        let symbols = models[0].shape.symbols;
        let parts: Vec<Part> =
            models.iter().map(|model| Part::new(model, (0..symbols).collect(), symbols as usize)).collect();
        Ngram::mix(&parts, symbols, dev).0
    }

    /// Returns the mixture that best predicts `dev`, and its weights.
    pub(super) fn mix<I: Id>(parts: &[Part], symbols: u32, dev: &Ragged<I>) -> (Ngram, Vec<f32>) {
        let weights = fit(parts, symbols, dev);
        let mut grams = Grams::new(symbols);
        for part in parts {
            let own = part.ngram.grams();
            let mut renumbered = vec![0; own.list.len()];
            for (id, gram) in own.list.iter().enumerate().skip(1) {
                let event = match Event::new(gram.key, own.symbols) {
                    Event::Symbol(symbol) => Event::Symbol(part.to_mixture[symbol as usize]),
                    other => other,
                };
                renumbered[id] = grams.extend(renumbered[gram.context as usize], event);
            }
        }
        let mut probability = vec![0.0; grams.list.len()];
        for (part, weight) in parts.iter().zip(&weights) {
            let mut states = vec![State::default(); grams.list.len()];
            for (id, gram) in grams.list.iter().enumerate().skip(1) {
                states[id] = states[gram.context as usize];
                probability[id] += weight * part.probability(&mut states[id], Event::new(gram.key, symbols));
            }
        }
        for (gram, probability) in grams.list.iter_mut().zip(probability) {
            gram.cost = -probability.max(f32::MIN_POSITIVE).ln();
        }
        grams.link();
        normalise(&mut grams);
        (grams.compile(), weights)
    }
}

/// Sets each back-off weight so that its context's probabilities sum to one.
fn normalise(grams: &mut Grams) {
    let mut left = vec![(1.0f64, 1.0f64); grams.list.len()];
    let ids = grams.by_order();
    let levels: Vec<&[u32]> =
        ids.chunk_by(|&a, &b| grams.list[a as usize].order == grams.list[b as usize].order).collect();
    for level in levels.into_iter().skip(1) {
        for gram in level.iter().map(|&id| grams.list[id as usize]) {
            let (own, lower) = &mut left[gram.context as usize];
            *own -= f64::from(-gram.cost).exp();
            *lower -= f64::from(-grams.back_off(gram.context, gram.key).1).exp();
        }
        for &id in level {
            let context = grams.list[id as usize].context as usize;
            let (own, lower) = left[context];
            grams.list[context].backoff = (lower.max(1e-9) / own.max(1e-9)).ln() as f32;
        }
    }
}
