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

/// Narrows one thing at a time, for as long as the work saved is worth the loss.
/// The window is left alone if the user fixed it.
pub(crate) fn choose_speeds(
    model: &Arc<Model>,
    lattices: &[Lattice],
    wide: Settings,
    fixed_window: bool,
    bleu: f64,
) -> Result<Speeds> {
    let words: usize = lattices.iter().map(|lattice| lattice.arcs().len()).sum();
    let sample: Vec<&Lattice> = lattices.iter().step_by(words / SAMPLE_WORDS + 1).collect();
    let mut current = trial(model, &sample, wide)?;
    // Where nearly all is translated right, every search error shows.
    let leniency = (1.0 - bleu as f32 / 100.0).max(0.02).sqrt();
    let mut narrow = |price: f32| -> Result<Settings> {
        let worth = |trial: &Trial| trial.cost + leniency * price * trial.work.sqrt();
        loop {
            let settings = current.settings;
            let beams = [Settings { beam: (settings.beam * 8.5).round() / 10.0, ..settings }];
            let sizes = [Settings { size: (settings.size * 3 / 4).max(1), ..settings }];
            // Each window down to none is not tried, but a plateau must not hide that none is best.
            let windows = [settings.window * 3 / 4, 0]
                .map(|window| Settings { window: if window < 2 { 0 } else { window }, ..settings });
            let mut moved = false;
            for moves in [&windows[..if fixed_window { 0 } else { 2 }], &sizes, &beams] {
                let change = |new: &Settings, old: Settings| Settings {
                    beam: new.beam.min(old.beam),
                    size: new.size.min(old.size),
                    window: new.window.min(old.window),
                    ..old
                };
                for new in moves.iter().map(|new| change(new, current.settings)).collect::<Vec<_>>() {
                    if new != current.settings
                        && let next = trial(model, &sample, new)?
                        && worth(&next) < worth(&current)
                    {
                        (current, moved) = (next, true);
                    }
                }
            }
            if !moved {
                return Ok(current.settings);
            }
        }
    };
    Ok(Speeds {
        default: narrow(k!("PRICE", 0.003))?,
        fast: Settings { paths: 2, ..narrow(k!("PRICEFAST", 0.022))? },
    })
}
