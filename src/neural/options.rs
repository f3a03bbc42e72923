//! The options of training a network.

use std::path::PathBuf;
use std::time::Duration;

use super::{CodeInput, Size};
use crate::phonetics::Code;
use crate::{Error, Result, Units};

/// What does the arithmetic of training.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arithmetic {
    /// The processor, rounding the factors of matrix products to bfloat16 if that is faster on it.
    #[default]
    Cpu,
    /// The processor, in 32-bit floats throughout.
    CpuFloat32,
    /// The first NVIDIA GPU. It needs the `cuda` feature.
    Cuda,
}

/// How long training may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeLimit {
    /// By the clock on the wall.
    Elapsed(Duration),
    /// In the process's CPU time, over all its threads, which other programs do not disturb.
    Cpu(Duration),
}

/// The options of the neural backend.
#[derive(Clone)]
#[non_exhaustive]
pub struct Options {
    /// The network's size.
    pub size: Size,
    /// What its pieces are: subwords by default, or subwords inside morphs, or on a side in pronunciation
    /// space syllables or phones.
    pub units: Units,
    /// The most passes over the corpus. By default 40, or enough for 2,000 updates.
    pub epochs: Option<usize>,
    /// The learning rate falls so as to reach 0 by this limit, if that comes before the last epoch.
    pub time_limit: Option<TimeLimit>,
    /// Adam's highest rate. By default it follows from the width.
    pub learning_rate: Option<f32>,
    /// The rate of dropout. By default it follows from the width, and rises as the epochs pass.
    pub dropout: Option<f32>,
    /// About how many target pieces make one update.
    pub batch: usize,
    /// A phonetic code of the source, as more input.
    pub code: Option<(Code, CodeInput)>,
    /// Where the state of training is kept. If the file exists, training resumes from it.
    pub checkpoint: Option<PathBuf>,
    /// What does the arithmetic.
    pub arithmetic: Arithmetic,
}

impl Default for Options {
    fn default() -> Options {
        let (epochs, time_limit, learning_rate, dropout, code, checkpoint, arithmetic) = Default::default();
        Options {
            size: Size::SMALL,
            units: Units::Subwords,
            batch: 1000,
            epochs,
            time_limit,
            learning_rate,
            dropout,
            code,
            checkpoint,
            arithmetic,
        }
    }
}

impl std::fmt::Debug for Options {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_struct("Options").field("size", &self.size).finish_non_exhaustive()
    }
}

impl Options {
    pub(crate) fn check(&self) -> Result<()> {
        let refuse = |cause: &str, remedy| Err(Error::usage(cause, remedy));
        if self.epochs == Some(0) {
            return refuse("training needs an epoch", "give 1 or more");
        }
        if self.learning_rate.is_some_and(|rate| !(rate > 0.0 && rate.is_finite())) {
            return refuse("the learning rate is out of range", "give a number above 0, such as 0.001");
        }
        if self.dropout.is_some_and(|rate| !(0.0..=0.9).contains(&rate)) {
            return refuse("the rate of dropout is out of range", "give a number from 0 to 0.9");
        }
        if !(1..=100_000).contains(&self.batch) {
            return refuse("the batch is out of range", "give from 1 to 100000 pieces");
        }
        if self.arithmetic == Arithmetic::Cuda && cfg!(not(feature = "cuda")) {
            return refuse("this build cannot use a GPU", "build it with `--features cuda`");
        }
        self.size.check()
    }
}
