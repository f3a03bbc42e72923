//! Fitting each state's mixture to its frames, by splitting Gaussians and re-estimating them.
//!
//! States are fitted apart, so the work is parallel, stays in the cache and has one order of sums.

use std::array::from_fn;

use multiversion::multiversion;
use rayon::prelude::*;

use super::rotations::Rotations;
use super::utterance::Occupancy;
use crate::speech::hmm::{
    Block, DIMENSIONS, Frame, Gaussian, LANES, Lanes, Mixture, Mixtures, block, likelihoods, rotate,
};

const MOST_GAUSSIANS: usize = 40;
/// A state with more frames is fitted to an even sample of them.
const MOST_FRAMES: usize = 20_000;
/// A Gaussian with fewer frames is dropped.
const FEWEST_FRAMES: f32 = 5.0;
/// Each variance is drawn toward its state's as by this many frames, and that toward the variance of all speech.
const SMOOTHING: f32 = 20.0;
const VARIANCE_FLOOR: f32 = 0.02;

/// How many Gaussians so many frames can bear.
fn size(frames: usize) -> usize {
    ((frames as f32 / 70.0).powf(0.9) as usize).clamp(1, MOST_GAUSSIANS)
}

/// Weighted sums of frames, kept apart by lane.
#[derive(Clone)]
struct Sums {
    count: Lanes,
    values: Block,
    squares: Block,
}

/// The posterior of each Gaussian in each lane.
#[inline(always)]
pub(super) fn posteriors(gaussians: &[Gaussian], block: &Block, shares: &mut Vec<Lanes>) {
    let [_, total] = likelihoods(gaussians, block, shares);
    // Tiny shares become zero, since their products would be subnormal and slow.
    for share in shares {
        *share = from_fn(|lane| if share[lane] > 1e-4 { share[lane] / total[lane] } else { 0.0 });
    }
}

#[multiversion(targets("x86_64+avx2"))]
#[inline(never)]
fn add(sums: &mut Sums, share: &Lanes, block: &Block) {
    sums.count = from_fn(|lane| sums.count[lane] + share[lane]);
    let shares = [*share; DIMENSIONS];
    let terms = shares.as_flattened().iter().zip(block.as_flattened());
    for ((sum, squares), (share, value)) in
        sums.values.as_flattened_mut().iter_mut().zip(sums.squares.as_flattened_mut()).zip(terms)
    {
        *sum += share * value;
        *squares += share * value * value;
    }
}

fn accumulate(gaussians: &[Gaussian], blocks: &[Block], frames: usize) -> Vec<Sums> {
    let zero = [[0.0; LANES]; DIMENSIONS];
    let mut sums = vec![Sums { count: [0.0; LANES], values: zero, squares: zero }; gaussians.len()];
    let mut shares = Vec::new();
    for (block, first) in blocks.iter().zip((0..).step_by(LANES)) {
        posteriors(gaussians, block, &mut shares);
        for (sums, share) in sums.iter_mut().zip(&shares) {
            let share: Lanes = from_fn(|lane| if first + lane < frames { share[lane] } else { 0.0 });
            if share == [0.0; LANES] {
                continue;
            }
            add(sums, &share, block);
        }
    }
    sums
}

/// One state's frames in its rotated space.
struct Sample {
    blocks: Vec<Block>,
    frames: usize,
    volume: f32,
}

impl Sample {
    /// One step of expectation and maximisation.
    fn reestimate(&self, gaussians: &[Gaussian], prior: &Frame) -> Vec<Gaussian> {
        let total = |lanes: &Lanes| lanes.iter().sum::<f32>();
        let mut sums = accumulate(gaussians, &self.blocks, self.frames);
        let most = sums.iter().map(|sums| total(&sums.count)).fold(0.0, f32::max);
        sums.retain(|sums| total(&sums.count) >= FEWEST_FRAMES.min(most));
        let kept: f32 = sums.iter().map(|sums| total(&sums.count)).sum();
        let gaussian = |sums: &Sums| {
            let count = total(&sums.count);
            let mean: Frame = from_fn(|at| total(&sums.values[at]) / count);
            let variance = from_fn(|at| {
                let scatter = total(&sums.squares[at]) - count * mean[at] * mean[at];
                ((scatter + SMOOTHING * prior[at]) / (count + SMOOTHING)).max(VARIANCE_FLOOR)
            });
            Gaussian::new(count / kept, mean, variance, self.volume)
        };
        sums.iter().map(gaussian).collect()
    }

    /// Splits the heaviest Gaussians until there are `size`.
    fn split(&self, gaussians: &mut Vec<Gaussian>, size: usize, random: &mut fastrand::Rng) {
        gaussians.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        for at in 0..size - gaussians.len() {
            let (Gaussian { weight, mean, .. }, variance) = (gaussians[at], gaussians[at].variance());
            let shift = variance.map(|variance| variance.sqrt() * if random.bool() { 0.2 } else { -0.2 });
            let half = |sign: f32| {
                Gaussian::new(weight / 2.0, from_fn(|at| mean[at] + sign * shift[at]), variance, self.volume)
            };
            gaussians[at] = half(1.0);
            gaussians.push(half(-1.0));
        }
    }

    fn fit(&self, earlier: Option<&[Gaussian]>, size: usize) -> Vec<Gaussian> {
        let general = vec![Gaussian::new(1.0, [0.0; DIMENSIONS], [1.0; DIMENSIONS], self.volume)];
        if self.frames == 0 {
            return general;
        }
        let single = self.reestimate(&general, &[1.0; DIMENSIONS]);
        let prior = single[0].variance();
        if size == 1 {
            return single;
        }
        let mut gaussians = earlier.map_or(single, |earlier| self.reestimate(earlier, &prior));
        let (mut planned, mut random) = (gaussians.len(), fastrand::Rng::with_seed(self.frames as u64));
        while planned < size {
            planned = size.min(planned + planned.div_ceil(2));
            let size = planned.min(2 * gaussians.len());
            self.split(&mut gaussians, size, &mut random);
            (0..3).for_each(|_| gaussians = self.reestimate(&gaussians, &prior));
        }
        self.reestimate(&gaussians, &prior)
    }
}

/// Mixtures for `states`, of `growth` times their full size. They start from `earlier`, which has the same
/// states and rotations, or else from one Gaussian each.
pub(super) fn fit(
    states: &[Occupancy],
    rotations: &Rotations,
    earlier: Option<&Mixtures>,
    growth: f32,
) -> Mixtures {
    let fit_state = |(at, state): (usize, &Occupancy)| {
        let (rotation, volume) = &rotations.classes[rotations.of_state(at)];
        let frames = state.sample(MOST_FRAMES);
        let rotated = |frames: &[&Frame]| rotate(rotation, &block(frames.iter().copied()));
        let sample = Sample {
            blocks: frames.chunks(LANES).map(rotated).collect(),
            frames: frames.len(),
            volume: *volume,
        };
        let size = (growth * size(state.frames.len()) as f32).ceil().max(1.0) as usize;
        sample.fit(earlier.map(|earlier| earlier.of(&earlier.states[at])), size)
    };
    let fitted: Vec<Vec<Gaussian>> = states.par_iter().enumerate().map(fit_state).collect();
    let mut end = 0;
    let mixture = |(at, (state, gaussians)): (usize, (&Occupancy, &Vec<Gaussian>))| {
        let leaving = (state.visits as f32 + 1.0) / (state.frames.len() as f32 + 3.0);
        end += gaussians.len() as u32;
        Mixture {
            gaussians: [end - gaussians.len() as u32, end],
            rotation: rotations.of_state(at) as u32,
            stay: -(1.0 - leaving).ln(),
            leave: -leaving.ln(),
        }
    };
    Mixtures {
        states: Vec::from_iter(states.iter().zip(&fitted).enumerate().map(mixture)).into(),
        gaussians: fitted.concat().into(),
        rotations: Vec::from_iter(rotations.classes.iter().map(|(rotation, _)| *rotation)).into(),
    }
}
