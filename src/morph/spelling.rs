//! What it costs to spell out a stem that is not in the lexicon: its length, then its letters.

use bytemuck::{Pod, Zeroable};
use unicode_normalization::char::is_combining_mark;

use super::MAX_LETTERS;

/// Letters share a cost when their code points are equal modulo this, which keeps apart those of any one
/// alphabet.
const LETTER_CLASSES: usize = 512;
/// The most likely length of a new stem, and how closely the others gather round it.
const USUAL_LETTERS: f64 = 5.0;
const SHARPNESS: f64 = 9.0;

/// Costs are negative natural logarithms.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Spelling {
    letters: [f32; LETTER_CLASSES],
    lengths: [f32; MAX_LETTERS + 1],
}

impl Spelling {
    pub fn estimate(words: &[&str]) -> Spelling {
        let mut counts = [0.1; LETTER_CLASSES];
        for letter in words.iter().flat_map(|word| word.chars()) {
            counts[letter as usize % LETTER_CLASSES] += 1.0;
        }
        let total: f64 = counts.iter().sum();
        Spelling {
            letters: counts.map(|count| (total / count).ln() as f32),
            lengths: std::array::from_fn(|length| -length_probability(length).ln() as f32),
        }
    }

    #[inline]
    pub fn letter(&self, letter: char) -> f32 {
        self.letters[letter as usize % LETTER_CLASSES]
    }

    #[inline]
    pub fn length(&self, letters: usize) -> f32 {
        self.lengths[letters]
    }
}

/// A gamma distribution, as in Morfessor, less most of its weight on stubs that could not carry a meaning.
fn length_probability(letters: usize) -> f64 {
    let density = |letters: usize| {
        (letters as f64).powf(SHARPNESS) * (-SHARPNESS * letters as f64 / USUAL_LETTERS).exp()
    };
    let stub = match letters {
        1 => 1e-6,
        2 => 0.03,
        _ => 1.0,
    };
    stub * density(letters) / (1..=MAX_LETTERS).map(density).sum::<f64>()
}

/// Whether a morph inside a word may start here. Numbers stay whole, and accents stay on their letters.
#[inline]
pub(super) fn may_start_morph(letter: char) -> bool {
    if letter.is_ascii() {
        !letter.is_ascii_digit()
    } else {
        !letter.is_numeric() && !is_combining_mark(letter)
    }
}
