//! chrF (Popović, 2015): the F2 score of character n-grams up to order 6, spaces left out.

use std::ops::AddAssign;

use super::bootstrap::Counts;
use super::ngrams::{self, Ngrams};
use super::tokenize::is_space;

const ORDER: usize = 6;
const BETA_SQUARED: f64 = 4.0;

#[derive(Clone, Copy, Default)]
pub(super) struct ChrfCounts {
    matches: [u32; ORDER],
    hypothesis: [u32; ORDER],
    reference: [u32; ORDER],
}

fn characters(line: &str) -> Vec<u32> {
    line.chars().filter(|&character| !is_space(character)).map(u32::from).collect()
}

impl ChrfCounts {
    /// The counts against the reference that scores best, the first one in a tie.
    pub fn new(hypothesis: &str, references: &[&str]) -> ChrfCounts {
        let hypothesis = characters(hypothesis);
        let (ngrams, totals) = (Ngrams::new([&hypothesis[..]]), ngrams::totals::<ORDER>(hypothesis.len()));
        let counts = references.iter().map(|reference| {
            let characters = characters(reference);
            let reference = ngrams::totals(characters.len());
            // An order for which the reference is too short does not count against the hypothesis.
            let hypothesis =
                std::array::from_fn(|order| if reference[order] > 0 { totals[order] } else { 0 });
            ChrfCounts { matches: ngrams.matches(&characters), hypothesis, reference }
        });
        counts.min_by(|a, b| b.percent().total_cmp(&a.percent())).unwrap_or_default()
    }
}

impl AddAssign for ChrfCounts {
    fn add_assign(&mut self, other: ChrfCounts) {
        for order in 0..ORDER {
            self.matches[order] += other.matches[order];
            self.hypothesis[order] += other.hypothesis[order];
            self.reference[order] += other.reference[order];
        }
    }
}

impl Counts for ChrfCounts {
    fn percent(&self) -> f64 {
        if self.matches[0] == 0 {
            return 0.0;
        }
        let orders = self.hypothesis.iter().take_while(|&&total| total > 0).count();
        let mean = |totals: &[u32; ORDER]| {
            let ratios = (0..orders).map(|order| f64::from(self.matches[order]) / f64::from(totals[order]));
            ratios.sum::<f64>() / orders as f64
        };
        let (precision, recall) = (mean(&self.hypothesis), mean(&self.reference));
        100.0 * ((1.0 + BETA_SQUARED) * precision * recall / (BETA_SQUARED * precision + recall))
    }
}
