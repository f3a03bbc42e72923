//! A fixed hash of small integers, for keys that must be the same in every run.
//!
//! Model files hold tables that are laid out by it, so it cannot change.

/// Folds `value` into `hash`. The order of values matters.
#[inline]
pub(crate) fn mix(hash: u64, value: u64) -> u64 {
    let product = u128::from(hash ^ value ^ 0x243F_6A88_85A3_08D3) * 0x9E37_79B9_7F4A_7C15;
    (product as u64 ^ (product >> 64) as u64).wrapping_add(hash.rotate_left(23))
}

#[inline]
pub(crate) fn pair(high: u32, low: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

pub(crate) fn of_ids<I: crate::symbols::Id>(seed: u64, ids: &[I]) -> u64 {
    ids.iter().fold(seed, |hash, id| mix(hash, id.index() as u64))
}
