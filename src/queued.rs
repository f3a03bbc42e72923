//! The key of a binary heap that gives the cheapest thing first.

use std::cmp::Reverse;

/// A cost and an index in one integer, so that they compare in one instruction. The lower index wins a tie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Queued(Reverse<u64>);

impl Queued {
    #[inline]
    pub fn new(cost: f32, index: usize) -> Queued {
        let bits = cost.to_bits();
        let ordered = if bits >> 31 == 0 { bits | 1 << 31 } else { !bits };
        Queued(Reverse(u64::from(ordered) << 32 | index as u64))
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.0 as u32 as usize
    }
}
