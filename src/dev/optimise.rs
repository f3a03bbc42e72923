//! Minimum-risk training on k-best lists (Smith and Eisner, 2006): gradient ascent on the corpus
//! BLEU of expected n-gram counts. Unlike MIRA's updates it is smooth, and needs no random order.

use std::ops::Range;

use rayon::prelude::*;

use crate::eval::BleuCounts;

/// How sharply the brevity penalty sets in.
const CORNER: f32 = 60.0;
/// The steps of Adam in one call, and the size of the first.
const STEPS: i32 = 30;
const RATE: f32 = 0.06;

/// Matches of each order, totals of each order, and the reference length.
type Counts = [f32; 9];

/// The candidates gathered so far for one utterance.
#[derive(Clone, Default)]
pub(crate) struct Candidates {
    /// Row by row, less the first candidate's values.
    features: Vec<f32>,
    first: Vec<f32>,
    counts: Vec<Counts>,
    seen: hashbrown::HashSet<u64>,
}

impl Candidates {
    /// Adds a candidate unless it is there already.
    pub fn add(&mut self, features: &[f32], counts: impl FnOnce() -> BleuCounts) {
        let rounded = features.iter().map(|value| (value * 16.0).round() as i64 as u64);
        if !self.seen.insert(rounded.fold(0, crate::hash::mix)) {
            return;
        }
        if self.first.is_empty() {
            self.first = features.to_vec();
        }
        self.features.extend(features.iter().zip(&self.first).map(|(value, first)| value - first));
        self.features.resize(self.features.len().next_multiple_of(WIDTH), 0.0);
        let BleuCounts { matches, totals, reference_length } = counts();
        let mut all = matches.into_iter().chain(totals).chain([reference_length]);
        self.counts.push(std::array::from_fn(|_| all.next().unwrap_or(0) as f32));
    }
}

/// The most features that a backend may have.
const WIDTH: usize = 32;
type Weights = [f32; WIDTH];

/// The expected counts of some utterances, and the gradient of `slope` applied to them.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn expect(utterances: &[Candidates], weights: &Weights, slope: &Counts) -> (Counts, Weights) {
    let (mut total, mut gradient) = ([0.0; 9], [0.0; WIDTH]);
    let mut costs = Vec::new();
    for utterance in utterances.iter().filter(|utterance| !utterance.counts.is_empty()) {
        let rows = utterance.features.as_chunks::<WIDTH>().0;
        costs.clear();
        costs.extend(rows.iter().map(|row| crate::simd::dot(row, weights)));
        let least = costs.iter().copied().fold(f32::INFINITY, f32::min);
        let (mut mass, mut counts, mut features, mut weighted) = (0.0, [0.0; 9], [0.0; WIDTH], [0.0; WIDTH]);
        let gain =
            |counts: &Counts| counts.iter().zip(slope).map(|(count, slope)| count * slope).sum::<f32>();
        for ((row, own), cost) in
            rows.iter().zip(&utterance.counts).zip(&costs).filter(|&(_, &cost)| cost < least + 8.0)
        {
            let probability = (least - cost).exp();
            mass += probability;
            crate::simd::add_scaled(&mut counts, own, probability);
            crate::simd::add_scaled(&mut features, row, probability);
            crate::simd::add_scaled(&mut weighted, row, probability * gain(own));
        }
        crate::simd::add_scaled(&mut total, &counts, 1.0 / mass);
        crate::simd::add_scaled(&mut gradient, &weighted, -1.0 / mass);
        crate::simd::add_scaled(&mut gradient, &features, gain(&counts) / (mass * mass));
    }
    (total, gradient)
}

/// The BLEU of the candidates that `weights` would choose.
pub(crate) fn rescored_bleu(utterances: &[Candidates], weights: &[f32]) -> f64 {
    let weights: Weights = std::array::from_fn(|at| weights.get(at).copied().unwrap_or(0.0));
    let mut sum = [0.0; 9];
    for utterance in utterances {
        let costs =
            utterance.features.as_chunks::<WIDTH>().0.iter().map(|row| crate::simd::dot(row, &weights));
        if let Some((_, counts)) = costs.zip(&utterance.counts).min_by(|a, b| a.0.total_cmp(&b.0)) {
            crate::simd::add_scaled(&mut sum, counts, 1.0);
        }
    }
    let four = |first: usize| std::array::from_fn(|at| sum[first + at] as u32);
    BleuCounts { matches: four(0), totals: four(4), reference_length: sum[8] as u32 }.score()
}

/// The derivative of log BLEU with respect to each count, with the corner of the brevity penalty rounded.
fn slope(counts: &Counts) -> Counts {
    let (length, reference) = (counts[4].max(1.0), counts[8].max(1.0));
    let short = 1.0 / (1.0 + ((length / reference - 1.0) * CORNER).exp());
    let mut slope = std::array::from_fn(|at| if at < 4 { 0.25 } else { -0.25 } / (counts[at] + 1.0));
    slope[4] += short * reference / (length * length);
    slope[8] = -short / length;
    slope
}

/// What may move, and toward what it is drawn.
pub(crate) struct Problem<'a> {
    pub prior: &'a [f32],
    pub free: Range<usize>,
    /// The free weights in this range keep the sum that they have in the prior, and stay positive.
    pub scale: Range<usize>,
    /// How hard the weights are drawn to where they start, and to the prior.
    pub trust: f32,
    pub pull: f32,
    /// Costs are multiplied by this to give the probabilities of the candidates.
    pub sharpness: f32,
}

/// How widely each feature varies among the candidates of an utterance.
fn spreads(utterances: &[Candidates]) -> Weights {
    let (mut squares, mut rows) = ([0.0; WIDTH], 1.0);
    for utterance in utterances {
        for row in utterance.features.as_chunks::<WIDTH>().0 {
            squares = std::array::from_fn(|at| squares[at] + row[at] * row[at]);
        }
        rows += utterance.counts.len() as f32;
    }
    squares.map(|square: f32| (square / rows).sqrt().max(0.7))
}

pub(crate) fn optimise(utterances: &[Candidates], problem: &Problem, start: &[f32]) -> Vec<f32> {
    let mut weights: Weights = std::array::from_fn(|at| start.get(at).copied().unwrap_or(0.0));
    let spreads = spreads(utterances);
    let scale = problem.scale.start.max(problem.free.start)..problem.scale.end.min(problem.free.end);
    let sharpness = problem.sharpness;
    // The prior counts for less the more utterances there are.
    let pull = problem.pull / (utterances.len() as f32 + 1.0);
    let (mut momentum, mut square, mut current) = ([0.0; WIDTH], [0.0; WIDTH], [0.0; 9]);
    for step in 0..=STEPS {
        let sharpened = weights.map(|weight| weight * sharpness);
        let parts: Vec<(Counts, Weights)> = utterances
            .par_chunks(32)
            .with_max_len(1)
            .map(|chunk| expect(chunk, &sharpened, &current))
            .collect();
        let (mut counts, mut gradient) = ([0.0; 9], [0.0; WIDTH]);
        for (part_counts, part_gradient) in &parts {
            crate::simd::add_scaled(&mut counts, part_counts, 1.0);
            crate::simd::add_scaled(&mut gradient, part_gradient, sharpness);
        }
        // Each pass uses the slope at the counts of the one before, so the first only finds those.
        current = slope(&counts);
        if step == 0 {
            continue;
        }
        for at in problem.free.clone() {
            // The lists say little of weights far from those that made them.
            let drift = pull * (weights[at] - problem.prior[at]) + problem.trust * (weights[at] - start[at]);
            gradient[at] -= spreads[at] * spreads[at] * drift;
        }
        let mean = scale.clone().map(|at| gradient[at] * weights[at]).sum::<f32>()
            / scale.clone().map(|at| weights[at]).sum::<f32>().max(1e-6);
        scale.clone().for_each(|at| gradient[at] -= mean);
        let rate = RATE * (1.0 - 0.9 * step as f32 / STEPS as f32);
        for at in problem.free.clone() {
            momentum[at] = 0.6 * momentum[at] + 0.4 * gradient[at];
            square[at] = 0.9 * square[at] + 0.1 * gradient[at] * gradient[at];
            weights[at] +=
                rate / spreads[at] * momentum[at] / ((square[at] / (1.0 - 0.9f32.powi(step))).sqrt() + 1e-6);
        }
        scale.clone().for_each(|at| weights[at] = weights[at].max(1e-3));
        let factor = scale.clone().map(|at| problem.prior[at]).sum::<f32>()
            / scale.clone().map(|at| weights[at]).sum::<f32>();
        scale.clone().for_each(|at| weights[at] *= factor);
    }
    weights[..start.len()].to_vec()
}
