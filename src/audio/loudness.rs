//! The level of the speech band, frame by frame.

use std::collections::VecDeque;
use std::f64::consts::{FRAC_1_SQRT_2, TAU};

/// A level is the mean over this many frames: enough for steady noise to measure steady.
pub(super) const WINDOW: usize = 10;
/// The level of digital silence, about that of the rounding in 16-bit samples.
pub(super) const SILENCE_DB: f32 = -100.0;

const LOW_HZ: f64 = 250.0;
const HIGH_HZ: f64 = 3000.0;

/// Measures the band where speech is strong, leaving out offset, hum, rumble and hiss.
pub(super) struct Meter {
    filters: [Biquad; 2],
    offset: Option<f32>,
    powers: VecDeque<f64>,
}

impl Meter {
    pub(super) fn new(rate: u32) -> Meter {
        let angle = |hertz: f64| TAU * (hertz / f64::from(rate)).min(0.45);
        let filters = [Biquad::high_pass(angle(LOW_HZ)), Biquad::low_pass(angle(HIGH_HZ))];
        Meter { filters, offset: None, powers: VecDeque::new() }
    }

    /// The level in decibels of the window that ends with `frame`, once there is a whole window.
    pub(super) fn push(&mut self, frame: &[f32]) -> Option<f32> {
        // Without this, a constant offset would start with a click.
        let offset = *self.offset.get_or_insert(*frame.first()?);
        let mut energy = 0.0;
        for sample in frame {
            let passed = self.filters.iter_mut().fold(f64::from(sample - offset), |x, filter| filter.step(x));
            energy += passed * passed;
        }
        self.filters.iter_mut().for_each(Biquad::settle);
        if self.powers.len() == WINDOW {
            self.powers.pop_front();
        }
        self.powers.push_back(energy / frame.len() as f64);
        let power = self.powers.iter().sum::<f64>() / WINDOW as f64;
        (self.powers.len() == WINDOW).then(|| (10.0 * power.log10() as f32).max(SILENCE_DB))
    }
}

/// A second-order Butterworth filter, whose corner is an angle in radians a sample.
struct Biquad {
    forward: [f64; 3],
    back: [f64; 2],
    state: [f64; 2],
}

impl Biquad {
    fn low_pass(corner: f64) -> Biquad {
        Biquad::new(corner, [0.5, 1.0, 0.5].map(|tap| tap * (1.0 - corner.cos())))
    }

    fn high_pass(corner: f64) -> Biquad {
        Biquad::new(corner, [0.5, -1.0, 0.5].map(|tap| tap * (1.0 + corner.cos())))
    }

    fn new(corner: f64, forward: [f64; 3]) -> Biquad {
        let damping = corner.sin() * FRAC_1_SQRT_2;
        let scaled = |tap: f64| tap / (1.0 + damping);
        let back = [-2.0 * corner.cos(), 1.0 - damping].map(scaled);
        Biquad { forward: forward.map(scaled), back, state: [0.0; 2] }
    }

    fn step(&mut self, input: f64) -> f64 {
        let output = self.forward[0] * input + self.state[0];
        self.state = [
            self.forward[1] * input + self.state[1] - self.back[0] * output,
            self.forward[2] * input - self.back[1] * output,
        ];
        output
    }

    /// Stops the state from decaying into subnormal numbers, which are slow, or from keeping a NaN.
    fn settle(&mut self) {
        self.state = self.state.map(|value| if value.abs() > 1e-30 { value } else { 0.0 });
    }
}
