//! From lines of text to scores.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use hashbrown::HashMap;
use rayon::prelude::*;

use super::bootstrap::{self, Counts, Resampled};
use super::chrf::ChrfCounts;
use super::error_rate::{self, ErrorCounts};
use super::{BleuCounts, BleuReferences, Comparison, Estimate, Tokenize};
use crate::{Error, Result};

/// A measure of how near hypotheses are to their references. All are given in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    /// Precision of word n-grams, with a penalty for brevity. Higher is better.
    Bleu,
    /// F-score of character n-grams. Higher is better.
    Chrf,
    /// Word error rate. Lower is better.
    Wer,
    /// Character error rate. Lower is better.
    Cer,
}

impl Metric {
    /// Every metric.
    pub const ALL: [Metric; 4] = [Metric::Bleu, Metric::Chrf, Metric::Wer, Metric::Cer];

    /// The name that [`FromStr`] reads: `bleu`, `chrf`, `wer` or `cer`.
    pub fn name(self) -> &'static str {
        match self {
            Metric::Bleu => "bleu",
            Metric::Chrf => "chrf",
            Metric::Wer => "wer",
            Metric::Cer => "cer",
        }
    }
}

impl FromStr for Metric {
    type Err = Error;

    fn from_str(name: &str) -> Result<Metric> {
        let found = Metric::ALL.into_iter().find(|metric| metric.name().eq_ignore_ascii_case(name));
        found
            .ok_or_else(|| Error::usage(format!("there is no metric {name:?}"), "use bleu, chrf, wer or cer"))
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Metric::Bleu => "BLEU",
            Metric::Chrf => "chrF",
            Metric::Wer => "WER",
            Metric::Cer => "CER",
        })
    }
}

/// A metric with its settings. In every method, `references[i]` holds the references of `hypotheses[i]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evaluator {
    /// What is measured.
    pub metric: Metric,
    /// How words are found, for BLEU and WER.
    pub tokenize: Tokenize,
    /// Whether letter case is ignored.
    pub lowercase: bool,
    /// The seed of the bootstrap.
    pub seed: u64,
}

impl Evaluator {
    /// The defaults of sacreBLEU and jiwer: case counts, and only BLEU splits off punctuation.
    pub fn new(metric: Metric) -> Evaluator {
        let tokenize = if metric == Metric::Bleu { Tokenize::V13a } else { Tokenize::None };
        Evaluator { metric, tokenize, lowercase: false, seed: 0 }
    }

    /// The score alone.
    pub fn score(&self, hypotheses: &[impl AsRef<str>], references: &[Vec<String>]) -> Result<f64> {
        Ok(self.tally(hypotheses, references)?.score())
    }

    /// The score with its 95% interval.
    pub fn evaluate(&self, hypotheses: &[impl AsRef<str>], references: &[Vec<String>]) -> Result<Estimate> {
        Ok(self.tally(hypotheses, references)?.resample(self.seed).estimate())
    }

    /// The scores of two systems, and the paired test of their difference.
    pub fn compare(
        &self,
        hypotheses: &[impl AsRef<str>],
        other: &[impl AsRef<str>],
        references: &[Vec<String>],
    ) -> Result<Comparison> {
        let (system, other) = (self.tally(hypotheses, references)?, self.tally(other, references)?);
        Ok(system.resample(self.seed).compare(other.resample(self.seed)))
    }

    fn tally(&self, hypotheses: &[impl AsRef<str>], references: &[Vec<String>]) -> Result<Box<dyn Tally>> {
        let hypotheses: Vec<&str> = hypotheses.iter().map(AsRef::as_ref).collect();
        check(&hypotheses, references)?;
        Ok(match self.metric {
            Metric::Bleu => self.count(&hypotheses, references, bleu_counts),
            Metric::Chrf => self.count(&hypotheses, references, ChrfCounts::new),
            Metric::Wer => {
                self.count(&hypotheses, references, |a, b| ErrorCounts::new(a, b, error_rate::words))
            }
            Metric::Cer => {
                self.count(&hypotheses, references, |a, b| ErrorCounts::new(a, b, error_rate::characters))
            }
        })
    }

    fn count<C: Counts + 'static>(
        &self,
        hypotheses: &[&str],
        references: &[Vec<String>],
        counts: impl Fn(&str, &[&str]) -> C + Sync,
    ) -> Box<dyn Tally> {
        let utterances = hypotheses.par_iter().zip(references).map(|(hypothesis, references)| {
            let references: Vec<_> = references.iter().map(|reference| self.prepare(reference)).collect();
            counts(&self.prepare(hypothesis), &references.iter().map(AsRef::as_ref).collect::<Vec<_>>())
        });
        Box::new(utterances.collect::<Vec<C>>())
    }

    fn prepare<'a>(&self, line: &'a str) -> Cow<'a, str> {
        let line = if self.lowercase { Cow::from(line.to_lowercase()) } else { Cow::from(line) };
        match (self.metric, self.tokenize) {
            (Metric::Chrf | Metric::Cer, _) | (Metric::Wer, Tokenize::None) => line,
            (Metric::Bleu | Metric::Wer, tokenize) => tokenize.apply(&line).into(),
        }
    }
}

/// The counts of each utterance, whatever the metric.
trait Tally {
    fn score(&self) -> f64;
    fn resample(&self, seed: u64) -> Resampled;
}

impl<C: Counts> Tally for Vec<C> {
    fn score(&self) -> f64 {
        bootstrap::score(self.iter().copied())
    }

    fn resample(&self, seed: u64) -> Resampled {
        Resampled::new(self, seed)
    }
}

fn check(hypotheses: &[&str], references: &[Vec<String>]) -> Result<()> {
    if hypotheses.len() != references.len() {
        let cause = format!("there are {} hypotheses for {} utterances", hypotheses.len(), references.len());
        return Err(Error::input(cause, "give one hypothesis for each utterance"));
    }
    if hypotheses.is_empty() {
        return Err(Error::input("there is nothing to score", "give at least one line"));
    }
    match references.iter().position(Vec::is_empty) {
        Some(index) => Err(Error::input("there is no reference", "give at least one").at_line(index + 1)),
        None => Ok(()),
    }
}

fn bleu_counts(hypothesis: &str, references: &[&str]) -> BleuCounts {
    let mut ids = HashMap::with_capacity(64);
    let lines = [hypothesis].into_iter().chain(references.iter().copied()).map(|line| {
        let tokens = line.split_ascii_whitespace().map(|token| {
            let unused = ids.len() as u32;
            *ids.entry(token).or_insert(unused)
        });
        tokens.collect()
    });
    let lines: Vec<Vec<u32>> = lines.collect();
    BleuReferences::new(lines[1..].iter().map(Vec::as_slice)).count(&lines[0])
}
