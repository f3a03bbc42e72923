//! Cutting a stream of samples into sentences.
//!
//! Speech is sound whose level keeps changing. Every threshold is relative to the quietest or the loudest
//! recent moment, so neither the gain nor steady noise matters. Decisions are taken once a frame, from
//! the frames so far, so they do not depend on how the samples arrive. Lengths are in frames of 10 ms.

use super::loudness::{Meter, SILENCE_DB, WINDOW};

const FRAMES_PER_SECOND: u32 = 100;

/// How far back the quietest moment, the noise floor, is looked for.
const MEMORY: usize = 300;
/// Speech begins with this many frames this far over the floor. A click lasts only one window.
const ONSET: usize = WINDOW + 3;
const ONSET_DB: f32 = 6.0;
/// What is kept of the quiet before speech, for its weak first sounds.
const LEAD: usize = 40;

/// A pause stays this near the floor, or this far under the piece's peak.
const NEAR_FLOOR_DB: f32 = 4.0;
const UNDER_PEAK_DB: f32 = 30.0;
const PAUSE: usize = 40;
/// After `LONG` frames a shorter pause will do.
const LONG: usize = 1000;
const SHORT_PAUSE: usize = 16;
/// A sound this far under the last sentence may be a breath, so it waits longer for the next one.
const FAINT_DB: f32 = 20.0;
const LONG_PAUSE: usize = 150;
const LONGEST: usize = 2000;

/// Less than this cannot be told to be steady.
const BRIEF: usize = 100;

/// A stretch of speech.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    /// The time of its first sample, from the start of the stream.
    pub start_seconds: f64,
    /// At most 20 seconds of samples.
    pub samples: Vec<f32>,
}

/// Cuts speech at its pauses, and leaves out silence and steady noise.
///
/// A piece is given about half a second after its last sound. Speech that runs for 20 seconds without a
/// pause is cut at the quietest point of the last ten.
pub struct Splitter {
    rate: u32,
    frame_length: usize,
    meter: Meter,
    /// What is not yet given or dropped. It starts on a frame.
    samples: Vec<f32>,
    /// How many frames of `samples` the meter has seen.
    measured: usize,
    /// `levels[i]` is that of the window that starts at frame `i` of `samples`.
    levels: Vec<f32>,
    /// How many frames came before `samples`.
    past: u64,
    speaking: bool,
    last_peak: f32,
}

impl Splitter {
    /// Starts a stream of `rate` samples a second.
    pub fn new(rate: u32) -> Splitter {
        let rate = rate.max(FRAMES_PER_SECOND);
        Splitter {
            rate,
            frame_length: (rate / FRAMES_PER_SECOND) as usize,
            meter: Meter::new(rate),
            samples: Vec::new(),
            measured: 0,
            levels: Vec::new(),
            past: 0,
            speaking: false,
            last_peak: SILENCE_DB,
        }
    }

    /// Takes the next samples, and returns the pieces that they complete.
    pub fn push(&mut self, mut samples: &[f32]) -> Vec<Piece> {
        let mut pieces = Vec::new();
        loop {
            let start = self.measured * self.frame_length;
            let Some((rest_of_frame, later)) =
                samples.split_at_checked(start + self.frame_length - self.samples.len())
            else {
                self.samples.extend_from_slice(samples);
                return pieces;
            };
            samples = later;
            self.samples.extend_from_slice(rest_of_frame);
            self.levels.extend(self.meter.push(&self.samples[start..]));
            self.measured += 1;
            if self.speaking {
                pieces.extend(self.await_pause());
            } else {
                self.await_speech();
            }
        }
    }

    /// Ends the stream, and returns the piece that was under way.
    pub fn finish(self) -> Option<Piece> {
        // A word trimmed of all its silence may be as steady as noise.
        let lone_word = self.past == 0 && self.measured < BRIEF && highest(&self.levels) > SILENCE_DB + 10.0;
        let speech = lone_word || (self.speaking && varies(&self.levels));
        speech.then(|| Piece { start_seconds: self.start_seconds(), samples: self.samples })
    }

    fn await_speech(&mut self) {
        let floor = lowest(&self.levels);
        if self.levels.iter().filter(|&&level| level > floor + ONSET_DB).count() >= ONSET {
            let onset = self.levels.iter().position(|&level| level > floor + NEAR_FLOOR_DB).unwrap_or(0);
            self.advance((onset + WINDOW).saturating_sub(LEAD));
            self.speaking = true;
        } else if self.levels.len() >= MEMORY {
            self.advance(LEAD);
        }
    }

    fn await_pause(&mut self) -> Option<Piece> {
        let length = self.levels.len();
        let peak = highest(&self.levels);
        let floor = lowest(&self.levels[length.saturating_sub(MEMORY)..]);
        let threshold = (floor + NEAR_FLOOR_DB).max(peak - UNDER_PEAK_DB);
        let pause = self.levels.iter().rev().take_while(|&&level| level <= threshold).count();
        let enough = match length {
            LONG.. => SHORT_PAUSE,
            _ if peak < self.last_peak - FAINT_DB => LONG_PAUSE,
            _ => PAUSE,
        };
        if pause >= enough {
            self.speaking = false;
            return self.cut(length - (enough.min(PAUSE) - WINDOW) / 2);
        }
        if self.measured < LONGEST {
            return None;
        }
        let quietest = (LONG..length).min_by(|&a, &b| self.levels[a].total_cmp(&self.levels[b]))?;
        self.cut((quietest + WINDOW / 2).min(length))
    }

    fn cut(&mut self, frames: usize) -> Option<Piece> {
        let piece = varies(&self.levels[..frames]).then(|| {
            self.last_peak = highest(&self.levels[..frames]);
            let samples = self.samples[..frames * self.frame_length].to_vec();
            Piece { start_seconds: self.start_seconds(), samples }
        });
        self.advance(frames);
        piece
    }

    fn advance(&mut self, frames: usize) {
        self.samples.drain(..frames * self.frame_length);
        self.levels.drain(..frames);
        self.measured -= frames;
        self.past += frames as u64;
    }

    fn start_seconds(&self) -> f64 {
        self.past as f64 * self.frame_length as f64 / f64::from(self.rate)
    }
}

/// False for a steady sound that only starts or stops, such as a fan or a beep.
fn varies(levels: &[f32]) -> bool {
    let floor = lowest(levels);
    let is_loud = |&level: &f32| level > floor + NEAR_FLOOR_DB;
    let (Some(first), Some(last)) = (levels.iter().position(is_loud), levels.iter().rposition(is_loud))
    else {
        return false;
    };
    if last - first < BRIEF {
        return true;
    }
    let inside = &levels[first + 2 * WINDOW..last - 2 * WINDOW];
    let steady = highest(inside) - lowest(inside) <= NEAR_FLOOR_DB;
    !steady || highest(levels) > highest(inside) + NEAR_FLOOR_DB
}

fn lowest(levels: &[f32]) -> f32 {
    levels.iter().copied().fold(f32::INFINITY, f32::min)
}

fn highest(levels: &[f32]) -> f32 {
    levels.iter().copied().fold(f32::NEG_INFINITY, f32::max)
}
