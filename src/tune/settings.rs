//! Choosing how much to search, by counted work and never by the clock.
//!
//! A setting is judged by how much costlier its translations are than those of a wide search. That
//! tracks the loss in BLEU, and is far less noisy on a small set.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::dev::DevSet;
use crate::sfst::{Model, Settings};

/// Settings are tried on about this many words.
const SAMPLE_WORDS: usize = 3000;

/// The cost per word that is given up to lower the square root of the work per word by one.
const DEFAULT_PRICE: f32 = 0.0046;
const FAST_PRICE: f32 = 0.05;
/// The most BLEU that the fast setting may lose against the default, before leniency.
const FAST_POINTS: f32 = 2.8;

/// The two settings that a model stores.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Speeds {
    pub default: Settings,
    pub fast: Settings,
}

impl Speeds {
    /// For a model with no development set.
    pub fn untuned(window: u8, plain: bool) -> Speeds {
        let beam = if plain { 10.0 } else { 4.0 };
        Speeds {
            default: Settings { beam, size: 20, window, paths: 4, prompt: false },
            fast: Settings { beam: beam / 2.0, size: 4, window, paths: 2, prompt: false },
        }
    }
}

#[derive(Clone, Copy)]
struct Trial {
    settings: Settings,
    /// For each word.
    cost: f32,
    work: f32,
    bleu: f64,
}

struct Chooser<'a> {
    model: &'a Arc<Model>,
    dev: &'a DevSet,
    fixed_window: bool,
    /// Scales what may be lost. Where nearly all is translated right, every search error shows.
    leniency: f32,
}

impl Chooser<'_> {
    /// Translates every `stride`th utterance.
    fn trial(&self, settings: Settings, stride: usize) -> Trial {
        let (chunks, works): (Vec<_>, Vec<_>) =
            self.dev.sample(self.model, settings, stride, false).into_iter().unzip();
        let cost: f32 = chunks.iter().map(|chunk| chunk.iter().map(|best| best.cost.0).sum::<f32>()).sum();
        let words: usize = self.dev.lattices.iter().step_by(stride).map(|lattice| lattice.arcs().len()).sum();
        let (work, words) = (works.iter().sum::<u64>() as f32, words.max(1) as f32);
        let translations = Vec::from_iter(chunks.into_iter().flatten());
        let bleu = self.dev.sample_counts(&translations, stride).score();
        Trial { settings, cost: cost / words, work: work / words, bleu }
    }

    /// Narrows one thing at a time, for as long as the work saved is worth the loss at this `price`,
    /// and BLEU stays within `points` of where it started.
    fn narrow(&self, start: Settings, stride: usize, price: f32, points: f32) -> Settings {
        let mut current = self.trial(start, stride);
        let floor = current.bleu - f64::from(self.leniency * points);
        let worth = |trial: &Trial| trial.cost + self.leniency * price * trial.work.sqrt();
        let moves: [fn(Settings) -> Settings; 4] = [
            |old| Settings { size: (old.size * 3 / 4).max(1), ..old },
            |old| Settings { beam: (old.beam * 8.5).round() / 10.0, ..old },
            |old| Settings { window: if old.window > 2 { old.window * 3 / 4 } else { 0 }, ..old },
            // A plateau must not hide that no reordering at all is best.
            |old| Settings { window: 0, ..old },
        ];
        // A move that is refused twice running is given up.
        let mut chances = vec![2; if self.fixed_window { 2 } else { moves.len() }];
        while chances.iter().any(|&left| left > 0) {
            for (left, narrower) in chances.iter_mut().zip(moves).filter(|(left, _)| **left > 0) {
                let settings = narrower(current.settings);
                let next = (settings != current.settings).then(|| self.trial(settings, stride));
                let next = next.filter(|next| worth(next) < worth(&current) && next.bleu >= floor);
                (current, *left) = next.map_or((current, *left - 1), |next| (next, 2));
            }
        }
        current.settings
    }
}

/// `bleu` is about what the model scores on `dev`. The window is left alone if the user fixed it.
pub(crate) fn choose_speeds(
    model: &Arc<Model>,
    dev: &DevSet,
    wide: Settings,
    fixed_window: bool,
    bleu: f64,
) -> Speeds {
    let chooser =
        Chooser { model, dev, fixed_window, leniency: (1.0 - bleu as f32 / 100.0).max(0.02).sqrt() };
    let words: usize = dev.lattices.iter().map(|lattice| lattice.arcs().len()).sum();
    let default = chooser.narrow(wide, words / SAMPLE_WORDS + 1, DEFAULT_PRICE, f32::INFINITY);
    let fast = chooser.narrow(default, words / (4 * SAMPLE_WORDS) + 1, FAST_PRICE, FAST_POINTS);
    Speeds { default, fast: Settings { paths: 2, ..fast } }
}
