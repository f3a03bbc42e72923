//! BLEU (Papineni et al., 2002) over integer tokens, with the exponential smoothing of mteval.

use std::ops::AddAssign;

use super::bootstrap::Counts;
use super::ngrams::{self, Ngrams};

const ORDER: usize = 4;

/// What BLEU needs to know of a hypothesis. A corpus's counts are the sum of its sentences' counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BleuCounts {
    pub matches: [u32; ORDER],
    /// The hypothesis's n-grams of each order; `totals[0]` is its length.
    pub totals: [u32; ORDER],
    /// The length of the reference that is nearest in length, the shorter one in a tie.
    pub reference_length: u32,
}

impl AddAssign for BleuCounts {
    fn add_assign(&mut self, other: BleuCounts) {
        for order in 0..ORDER {
            self.matches[order] += other.matches[order];
            self.totals[order] += other.totals[order];
        }
        self.reference_length += other.reference_length;
    }
}

impl BleuCounts {
    /// BLEU from 0 to 100. It is 0 if no word matches or there is no 4-gram.
    pub fn score(&self) -> f64 {
        if self.matches[0] == 0 || self.totals.contains(&0) {
            return 0.0;
        }
        let (mut precisions, mut smoothed) = (1.0, 1.0);
        for (&matches, &total) in self.matches.iter().zip(&self.totals) {
            if matches == 0 {
                smoothed /= 2.0;
            }
            precisions *= f64::from(matches).max(smoothed) / f64::from(total);
        }
        let brevity = (1.0 - f64::from(self.reference_length) / f64::from(self.totals[0])).min(0.0).exp();
        100.0 * brevity * precisions.sqrt().sqrt()
    }
}

impl Counts for BleuCounts {
    fn percent(&self) -> f64 {
        self.score()
    }
}

/// The references of one sentence, indexed for counting many hypotheses.
#[derive(Clone, Debug)]
pub(crate) struct BleuReferences {
    ngrams: Ngrams<ORDER>,
    lengths: Vec<u32>,
}

impl BleuReferences {
    pub fn new<'a>(references: impl IntoIterator<Item = &'a [u32]>) -> Self {
        let mut lengths = Vec::new();
        let ngrams = Ngrams::new(references.into_iter().inspect(|tokens| lengths.push(tokens.len() as u32)));
        BleuReferences { ngrams, lengths }
    }

    /// Does not allocate.
    pub fn count(&self, hypothesis: &[u32]) -> BleuCounts {
        let totals = ngrams::totals(hypothesis.len());
        let nearest = self.lengths.iter().copied().min_by_key(|&length| (length.abs_diff(totals[0]), length));
        BleuCounts {
            matches: self.ngrams.matches(hypothesis),
            totals,
            reference_length: nearest.unwrap_or(0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_is_clipped_by_the_reference_that_has_it_most() {
        let references = BleuReferences::new([&[1, 1, 2][..], &[1, 2, 1, 2, 3, 4, 5]]);
        // 1 twice of three times, 2, 3; (1 1) once of twice, (1 2), (2 3); (1 1 2), (1 2 3).
        let expected = BleuCounts { matches: [4, 3, 2, 0], totals: [5, 4, 3, 2], reference_length: 3 };
        assert_eq!(references.count(&[1, 1, 1, 2, 3]), expected);
        assert_eq!(references.count(&[1, 1, 1, 2, 3]), expected, "a call leaves nothing behind");
    }

    #[test]
    fn orders_without_a_match_get_a_half_then_a_quarter() {
        let counts = BleuCounts { matches: [4, 1, 0, 0], totals: [5, 4, 3, 2], reference_length: 10 };
        let expected = 100.0 * (-1f64).exp() * (0.8 * 0.25 * (0.5 / 3.0) * (0.25 / 2.0f64)).powf(0.25);
        assert!((counts.score() - expected).abs() < 1e-12);
        assert_eq!(BleuCounts::default().score(), 0.0);
    }
}
