//! How far the counterpart of a word lies from that of the word before it.

/// The most words that a side may have when it is aligned in one piece.
pub const MAX_WORDS: usize = 256;
/// Longer jumps, either way, are counted as this long.
const REACH: usize = 10;
pub const BUCKETS: usize = 2 * REACH + 1;
/// The index of a jump of 0 in [`Jumps`], with room for the padding of the longest sentence.
const CENTRE: usize = MAX_WORDS + 16;

/// Added to the probability of every jump, since the links that are counted favour the short ones.
const JUMP_FLOOR: f32 = 0.002;

/// How often each jump was made.
pub type JumpCounts = [u32; BUCKETS];

pub fn bucket(jump: isize) -> usize {
    (jump.clamp(-(REACH as isize), REACH as isize) + REACH as isize) as usize
}

/// The weight of every jump, laid out so that those from or to one position are a slice.
pub struct Jumps {
    ascending: Vec<f32>,
    descending: Vec<f32>,
    /// Sums of `ascending` before each index.
    cumulative: Vec<f32>,
}

impl Jumps {
    pub fn new(counts: &JumpCounts) -> Jumps {
        let total: f32 = counts.iter().map(|&count| count as f32 + 1.0).sum();
        let weight = |index: usize| {
            let jump = index as isize - CENTRE as isize;
            let share = (counts[bucket(jump)] as f32 + 1.0) / total;
            // The outermost buckets are spread over a tail that falls with the square of the distance.
            let far = jump.unsigned_abs() >= REACH;
            JUMP_FLOOR + if far { share * REACH as f32 / (jump * jump) as f32 } else { share }
        };
        let ascending: Vec<f32> = (0..=2 * CENTRE).map(weight).collect();
        let mut cumulative = vec![0.0];
        ascending.iter().for_each(|weight| cumulative.push(cumulative[cumulative.len() - 1] + weight));
        Jumps { descending: ascending.iter().rev().copied().collect(), ascending, cumulative }
    }

    /// The weights of the jumps from `position` to 0, 1, 2 and so on.
    #[inline]
    pub fn leaving(&self, position: usize) -> &[f32] {
        &self.ascending[CENTRE - position..]
    }

    /// The weights of the jumps to `position` from 0, 1, 2 and so on.
    #[inline]
    pub fn reaching(&self, position: usize) -> &[f32] {
        &self.descending[CENTRE - position..]
    }

    /// The weight of all the jumps from `position` to `1..=last`.
    #[inline]
    pub fn total(&self, position: usize, last: usize) -> f32 {
        self.cumulative[CENTRE - position + last + 1] - self.cumulative[CENTRE - position + 1]
    }
}
