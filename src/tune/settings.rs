//! Choosing how much to search, by counted work and never by the clock.
//!
//! A setting is judged by how much costlier its translations are than those of a wide search. That
//! tracks the loss in BLEU, and is far less noisy on a small set.

use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::decoder::{Decoder, Request};
use crate::knob::k;
use crate::lattice::Lattice;
use crate::sfst::{Engine, Model, Settings};

/// Settings are tried on about this many words.
const SAMPLE_WORDS: usize = 3000;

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
            default: Settings { beam, size: 20, window, paths: 4 },
            fast: Settings { beam: beam / 2.0, size: 4, window, paths: 2 },
        }
    }
}

#[derive(Clone, Copy)]
struct Trial {
    settings: Settings,
    /// For each word.
    cost: f32,
    work: f32,
}

fn trial(model: &Arc<Model>, sample: &[&Lattice], settings: Settings) -> Result<Trial> {
    let run = |lattices: &[&Lattice]| {
        let mut engine = Engine::new(model.clone(), settings, None);
        let costs = lattices.iter().map(|lattice| Ok(engine.decode(lattice, Request::default())?[0].cost.0));
        Ok((costs.sum::<Result<f32>>()?, engine.work() as f32))
    };
    let parts: Vec<(f32, f32)> = sample.par_chunks(50).map(run).collect::<Result<_>>()?;
    let words = sample.iter().map(|lattice| lattice.arcs().len()).sum::<usize>().max(1) as f32;
    Ok(Trial {
        settings,
        cost: parts.iter().map(|part| part.0).sum::<f32>() / words,
        work: parts.iter().map(|part| part.1).sum::<f32>() / words,
    })
}

/// Narrows one thing at a time, whichever saves the most work for the least loss.
/// The window is left alone if the user fixed it.
pub(crate) fn choose_speeds(
    model: &Arc<Model>,
    lattices: &[Lattice],
    wide: Settings,
    fixed_window: bool,
) -> Result<Speeds> {
    let words: usize = lattices.iter().map(|lattice| lattice.arcs().len()).sum();
    let sample: Vec<&Lattice> = lattices.iter().step_by(words / SAMPLE_WORDS + 1).collect();
    let reference = trial(model, &sample, wide)?;
    let mut current = reference;
    let mut narrow = |tolerance: f32| -> Result<Settings> {
        loop {
            let Settings { beam, size, window, .. } = current.settings;
            let moves = [
                (beam > 0.5).then_some(Settings { beam: (beam * 8.5).floor() / 10.0, ..current.settings }),
                (size > 1).then_some(Settings { size: size * 2 / 3, ..current.settings }),
                (window > 0 && !fixed_window).then(|| Settings {
                    window: if window > 2 { window - 1 - window / 7 } else { 0 },
                    ..current.settings
                }),
            ];
            let trials = moves
                .into_iter()
                .flatten()
                .map(|settings| trial(model, &sample, settings))
                .collect::<Result<Vec<_>>>()?;
            let price = |trial: &Trial| {
                ((trial.cost - current.cost).max(0.0) + 1e-4) / (current.work - trial.work).max(1.0)
            };
            let bearable = trials.into_iter().filter(|trial| trial.cost <= reference.cost + tolerance);
            let Some(best) = bearable.min_by(|a, b| price(a).total_cmp(&price(b))) else {
                return Ok(current.settings);
            };
            current = best;
        }
    };
    Ok(Speeds {
        default: narrow(k!("TOL", 0.008))?,
        fast: Settings { paths: 2, ..narrow(k!("TOLFAST", 0.06))? },
    })
}
