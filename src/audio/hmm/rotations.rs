//! Modelling correlations with diagonal Gaussians, in the paper's two stages.
//!
//! First each state gets the rotation that makes its own covariance diagonal. Then states are tied in a few
//! classes, seeded by those rotations, and each class's matrix is re-estimated as a semi-tied covariance
//! (Gales 1999). A frame is then rotated once for each class, and not once for each state.

use std::array::from_fn;

use rayon::prelude::*;

use super::algebra::{Matrix, from_rows, maximise, scatter, to_rows, weighted_sums};
use super::estimate::posteriors;
use super::utterance::Occupancy;
use crate::speech::hmm::{DIMENSIONS, Frame, Gaussian, LANES, Mixtures, Rotation, block, rotate};

/// The frames that a class needs, and the most classes.
const CLASS_FRAMES: usize = 16_000;
const MOST_CLASSES: usize = 12;
/// A state's covariance is found from this many frames at most.
const MOST_FRAMES: usize = 4_000;
/// It is drawn toward that of all states as by this many.
const SMOOTHING: f64 = 50.0;

/// How the correlations among features are modelled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Covariance {
    /// Not at all.
    Diagonal,
    /// By a rotation for each state, which is slow to score.
    Rotated,
    /// By a few matrices that states share.
    #[default]
    SemiTied,
}

pub(super) struct Rotations {
    /// Each with the logarithm of its determinant.
    pub classes: Vec<(Rotation, f32)>,
    /// Empty if there is one class.
    members: Vec<usize>,
}

/// The covariance of a state's frames about their Gaussians' means.
struct Spread {
    count: f64,
    covariance: Matrix,
}

/// The variances of a covariance in the space of `rotation`.
fn variances(rotation: &Matrix, covariance: &Matrix) -> Vec<f64> {
    (rotation * covariance).component_mul(rotation).column_sum().data.into()
}

fn volume(rotation: &Matrix) -> f64 {
    rotation.determinant().abs().ln()
}

impl Spread {
    /// Its covariance is still a sum.
    fn new(frames: &[&Frame], scaling: &Rotation, gaussians: &[Gaussian]) -> Spread {
        let (mut residuals, mut shares) = (Vec::<Frame>::new(), Vec::new());
        for frames in frames.chunks(LANES) {
            let block = rotate(scaling, &block(frames.iter().copied()));
            posteriors(gaussians, &block, &mut shares);
            residuals.extend((0..frames.len()).map(|lane| {
                let nearest = (0..shares.len()).max_by(|&a, &b| shares[a][lane].total_cmp(&shares[b][lane]));
                from_fn(|at| block[at][lane] - gaussians[nearest.unwrap_or(0)].mean[at])
            }));
        }
        Spread { count: frames.len() as f64, covariance: scatter(&from_rows(&residuals).transpose()) }
    }

    fn own_rotation(&self) -> Matrix {
        self.covariance.clone().symmetric_eigen().eigenvectors.transpose()
    }

    /// The negative log-likelihood of its frames with diagonal Gaussians in a rotated space.
    fn cost(&self, rotation: &Matrix, volume: f64) -> f64 {
        self.count * (0.5 * variances(rotation, &self.covariance).iter().product::<f64>().ln() - volume)
    }
}

/// A better matrix for the states that share `rotation`.
fn reestimate(mut rotation: Matrix, spreads: &[&Spread]) -> Matrix {
    let count = spreads.iter().map(|spread| spread.count).sum();
    for _ in 0..3 {
        let weights =
            |it: &&Spread| Vec::from_iter(variances(&rotation, &it.covariance).iter().map(|v| it.count / v));
        let weights = Matrix::from_iterator(DIMENSIONS, spreads.len(), spreads.iter().flat_map(weights));
        let quadratics = weighted_sums(&weights, spreads.iter().map(|it| &it.covariance), DIMENSIONS);
        let none = Matrix::zeros(DIMENSIONS, DIMENSIONS);
        rotation = maximise(rotation.clone(), quadratics, &none, count, 3).unwrap_or(rotation);
    }
    rotation
}

/// Each state's best class, and its cost there.
fn assign(spreads: &[Spread], classes: &[Matrix]) -> Vec<(usize, f64)> {
    let volumes = Vec::from_iter(classes.iter().map(volume));
    let best = |spread: &Spread| {
        let costs = classes.iter().zip(&volumes).map(|(class, &volume)| spread.cost(class, volume));
        costs.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    };
    spreads.par_iter().map(best).collect()
}

fn tie(spreads: &[Spread], count: usize) -> (Vec<Matrix>, Vec<usize>) {
    let mut classes = vec![reestimate(Matrix::identity(DIMENSIONS, DIMENSIONS), &Vec::from_iter(spreads))];
    let mut costs = Vec::from_iter(assign(spreads, &classes).into_iter().map(|(_, cost)| cost));
    let own = Vec::from_iter(spreads.iter().map(|it| 0.5 * it.count * volume(&it.covariance)));
    // The next class starts from the rotation of the state that loses most by sharing.
    while classes.len() < count {
        let loser = (0..spreads.len()).max_by(|&a, &b| (costs[a] - own[a]).total_cmp(&(costs[b] - own[b])));
        classes.push(spreads[loser.unwrap_or(0)].own_rotation());
        let there = assign(spreads, &classes[classes.len() - 1..]);
        costs.iter_mut().zip(there).for_each(|(cost, (_, there))| *cost = cost.min(there));
    }
    let mut members = Vec::new();
    for _ in 0..3 {
        members = assign(spreads, &classes).into_iter().map(|(class, _)| class).collect();
        let improve = |(class, rotation)| {
            let own = spreads.iter().zip(&members).filter(|(_, member)| **member == class);
            reestimate(rotation, &Vec::from_iter(own.map(|(spread, _)| spread)))
        };
        classes = classes.into_par_iter().enumerate().map(improve).collect();
    }
    (classes, members)
}

impl Rotations {
    /// No rotation, but a scaling of features that have this variance.
    pub fn none(variance: &Frame) -> Rotations {
        let scaling = from_fn(|row| from_fn(|column| f32::from(row == column) / variance[row].sqrt()));
        Rotations { classes: vec![(scaling, volume(&from_rows(&scaling)) as f32)], members: Vec::new() }
    }

    pub fn of_state(&self, state: usize) -> usize {
        self.members.get(state).copied().unwrap_or(0)
    }

    /// `mixtures` were fitted to `states` with no rotation.
    pub fn learn(states: &[Occupancy], mixtures: &Mixtures, is_tied: bool) -> Rotations {
        let spread = |(at, state): (usize, &Occupancy)| {
            Spread::new(&state.sample(MOST_FRAMES), &mixtures.rotations[0], mixtures.of(&mixtures.states[at]))
        };
        let mut spreads: Vec<Spread> = states.par_iter().enumerate().map(spread).collect();
        let ridge = Matrix::identity(DIMENSIONS, DIMENSIONS) * 0.01;
        let pooled = spreads.iter().map(|it| &it.covariance).sum::<Matrix>()
            / spreads.iter().map(|it| it.count).sum::<f64>();
        for Spread { count, covariance } in &mut spreads {
            *covariance = (&*covariance + &pooled * SMOOTHING) / (*count + SMOOTHING) + &ridge;
        }
        let frames: usize = states.iter().map(|state| state.frames.len()).sum();
        let (classes, members) = match is_tied {
            true => tie(&spreads, (frames / CLASS_FRAMES).clamp(1, MOST_CLASSES)),
            false => (spreads.par_iter().map(Spread::own_rotation).collect(), (0..states.len()).collect()),
        };
        let scaling = from_rows(&mixtures.rotations[0]);
        let sample = states.iter().flat_map(|state| &state.frames).step_by(frames.div_ceil(5 * MOST_FRAMES));
        let sample = &scaling * from_rows(&Vec::from_iter(sample.map(|frame| **frame))).transpose();
        let overall = scatter(&sample) / sample.ncols() as f64 + ridge;
        let finish = |mut rotation: Matrix| {
            let variances = variances(&rotation, &overall);
            rotation.row_iter_mut().zip(variances).for_each(|(mut row, variance)| row /= variance.sqrt());
            let rotation = rotation * &scaling;
            (to_rows(&rotation), volume(&rotation) as f32)
        };
        Rotations { classes: classes.into_iter().map(finish).collect(), members }
    }
}
