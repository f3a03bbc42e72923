//! Confidence: a logistic regression from a word's evidence to its being in a reference.

use serde::{Deserialize, Serialize};

use crate::decoder::Evidence;
use crate::simd::{add_scaled, sigmoid};

const STEPS: usize = 150;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Calibration([f32; 7]);

/// For a model with no development set: costly words are doubtful.
impl Default for Calibration {
    fn default() -> Self {
        Calibration([1.5, -0.8, -0.3, -0.2, -0.6, 0.0, -1.0])
    }
}

/// A constant, and the evidence squeezed to about one scale.
fn inputs(evidence: &Evidence) -> [f32; 7] {
    std::array::from_fn(|at| at.checked_sub(1).map_or(1.0, |at| evidence.0[at].max(0.0).ln_1p()))
}

impl Calibration {
    pub fn probability(&self, evidence: &Evidence) -> f32 {
        self.apply(&inputs(evidence))
    }

    fn apply(&self, inputs: &[f32; 7]) -> f32 {
        sigmoid(self.0.iter().zip(inputs).map(|(weight, input)| weight * input).sum())
    }

    /// Gradient descent with momentum, drawn toward the default as by a few more words.
    pub fn fit(words: &[(Evidence, bool)]) -> Calibration {
        let words: Vec<([f32; 7], f32)> =
            words.iter().map(|(evidence, right)| (inputs(evidence), f32::from(*right))).collect();
        let (mut fitted, mut velocity) = (Calibration::default(), [0.0; 7]);
        for _ in 0..STEPS {
            let mut gradient: [f32; 7] =
                std::array::from_fn(|at| fitted.0[at] - Calibration::default().0[at]);
            words
                .iter()
                .for_each(|(inputs, right)| add_scaled(&mut gradient, inputs, fitted.apply(inputs) - right));
            velocity = std::array::from_fn(|at| 0.9 * velocity[at] - gradient[at] / (words.len() + 1) as f32);
            add_scaled(&mut fitted.0, &velocity, 1.0);
        }
        fitted
    }
}
