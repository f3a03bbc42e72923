//! Small kernels that compile to vector instructions, and hints to the processor.

/// Starts loading `items[index]` into the cache. The index need not be in range.
#[inline]
#[allow(unsafe_code, unused_variables)]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch reads nothing and cannot fault at any address, and SSE is part of x86-64.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().wrapping_add(index).cast());
    }
}

/// `N` is a multiple of 16. The order of the sums is fixed, so every processor gives the same bits.
#[inline(always)]
pub(crate) fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 16];
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        (0..16).for_each(|lane| sums[lane] += a[lane] * b[lane]);
    }
    let halves: [f32; 8] = std::array::from_fn(|lane| sums[lane] + sums[lane + 8]);
    let quarters: [f32; 4] = std::array::from_fn(|lane| halves[lane] + halves[lane + 4]);
    (quarters[0] + quarters[2]) + (quarters[1] + quarters[3])
}

#[inline(always)]
pub(crate) fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += scale * value);
}

/// `least.min(other)` in one instruction, for a `least` that is never NaN.
#[inline(always)]
pub(crate) fn lesser(least: f32, other: f32) -> f32 {
    if other < least { other } else { least }
}

#[inline]
pub(crate) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
