//! The limits of a search.

use serde::{Deserialize, Serialize};

/// How much of the space is searched.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Settings {
    /// A hypothesis is dropped when it costs this much more than the best.
    pub beam: f32,
    /// The most hypotheses built at each unit for each number of units pending.
    pub size: u32,
    /// The longest span from the oldest pending unit to the newest translated one.
    pub window: u8,
    /// The most source paths in a beam.
    pub paths: u32,
    /// Whether hypotheses that fall behind are dropped early, so that the rest agree sooner.
    #[serde(skip)]
    pub(crate) prompt: bool,
}

impl Settings {
    pub(crate) fn exact(window: u8) -> Settings {
        Settings { beam: f32::INFINITY, size: u32::MAX, window, paths: u32::MAX, prompt: false }
    }

    /// Wide enough to find `results` translations.
    pub(crate) fn widened(self, results: usize) -> Settings {
        let more = results.clamp(1, 1000) as u32 - 1;
        let beam = self.beam + 2.5 * (more as f32).ln_1p();
        Settings {
            beam,
            size: self.size.saturating_add(2 * more),
            paths: self.paths.saturating_add(more / 4),
            prompt: self.prompt && more == 0,
            ..self
        }
    }

    pub(crate) fn is_exact(&self) -> bool {
        self.beam == f32::INFINITY
    }
}
