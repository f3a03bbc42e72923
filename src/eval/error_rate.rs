//! Word and character error rates: edits for each hundred units of the reference.

use std::hash::Hash;
use std::ops::AddAssign;

use super::bootstrap::Counts;
use super::edit_distance;
use super::tokenize::is_space;

#[derive(Clone, Copy, Default)]
pub(super) struct ErrorCounts {
    edits: usize,
    reference_length: usize,
}

impl ErrorCounts {
    /// The counts against the reference that takes the fewest edits, the first one in a tie.
    pub fn new<'a, T: Eq + Hash>(
        hypothesis: &'a str,
        references: &[&'a str],
        units: impl Fn(&'a str) -> Vec<T>,
    ) -> ErrorCounts {
        let hypothesis = units(hypothesis);
        let counts = references.iter().map(|reference| units(reference)).map(|reference| ErrorCounts {
            edits: edit_distance(&hypothesis, &reference),
            reference_length: reference.len(),
        });
        counts.min_by_key(|counts| counts.edits).unwrap_or_default()
    }
}

/// jiwer's words: they end at a space or at a run of white space, but not at a lone tab or no-break space.
pub(super) fn words(line: &str) -> Vec<&str> {
    let line = line.trim_matches(is_space);
    let (mut words, mut word_start, mut position) = (Vec::new(), 0, 0);
    while let Some(offset) = line[position..].find(is_space) {
        let gap_start = position + offset;
        position = line.len() - line[gap_start..].trim_start_matches(is_space).len();
        let gap = &line[gap_start..position];
        if gap == " " || gap.chars().count() > 1 {
            words.push(&line[word_start..gap_start]);
            word_start = position;
        }
    }
    words.extend((!line.is_empty()).then_some(&line[word_start..]));
    words
}

/// jiwer's characters, among which are the spaces between words.
pub(super) fn characters(line: &str) -> Vec<char> {
    line.trim_matches(is_space).chars().collect()
}

impl AddAssign for ErrorCounts {
    fn add_assign(&mut self, other: ErrorCounts) {
        self.edits += other.edits;
        self.reference_length += other.reference_length;
    }
}

impl Counts for ErrorCounts {
    fn percent(&self) -> f64 {
        100.0 * self.edits as f64 / self.reference_length.max(1) as f64
    }
}
