//! Arrays of binary numbers, read a block at a time so that memory follows the data and not its header.

use std::io::Read;

use half::f16;
use half::slice::HalfFloatSliceExt;

use crate::{Error, Result};

const BLOCK_BYTES: usize = 1 << 15;
/// 16 GiB of scores: at 50 frames a second, over 700 hours with 32 labels, or 4 hours with 5,000.
const MAX_SCORES: usize = u32::MAX as usize;

/// The number of scores in a matrix.
pub(super) fn size(frames: usize, labels: usize) -> Result<usize> {
    let size = frames.checked_mul(labels).filter(|&size| size <= MAX_SCORES && (labels > 0 || frames == 0));
    size.ok_or_else(|| {
        let cause = format!("a matrix of {frames} frames by {labels} labels cannot be read");
        Error::input(cause, "give at least one label and fewer than 2^32 scores")
    })
}

/// Reads `count` numbers of `N` bytes each.
pub(super) fn read<const N: usize, T>(
    reader: &mut impl Read,
    count: usize,
    decode: impl Fn([u8; N]) -> T,
) -> Result<Vec<T>> {
    let mut numbers = Vec::new();
    let mut block = vec![[0; N]; count.min(BLOCK_BYTES / N)];
    while numbers.len() < count {
        block.truncate(count - numbers.len());
        reader.read_exact(block.as_flattened_mut())?;
        numbers.extend(block.iter().map(|&bytes| decode(bytes)));
    }
    Ok(numbers)
}

/// Reads `count` floats of 2, 4 or 8 bytes each.
pub(super) fn read_floats(
    reader: &mut impl Read,
    count: usize,
    float: Float,
    order: Order,
) -> Result<Vec<f32>> {
    match (float, order) {
        (Float::Half, Order::Little) => Ok(read(reader, count, f16::from_le_bytes)?.to_f32_vec()),
        (Float::Half, Order::Big) => Ok(read(reader, count, f16::from_be_bytes)?.to_f32_vec()),
        (Float::Single, Order::Little) => read(reader, count, f32::from_le_bytes),
        (Float::Single, Order::Big) => read(reader, count, f32::from_be_bytes),
        (Float::Double, Order::Little) => read(reader, count, |bytes| f64::from_le_bytes(bytes) as f32),
        (Float::Double, Order::Big) => read(reader, count, |bytes| f64::from_be_bytes(bytes) as f32),
    }
}

pub(super) enum Float {
    Half,
    Single,
    Double,
}

pub(super) enum Order {
    Little,
    Big,
}

/// Turns a matrix that is stored label by label into one that is stored frame by frame.
pub(super) fn by_frame(by_label: &[f32], frames: usize) -> Vec<f32> {
    (0..frames).flat_map(|frame| by_label.iter().skip(frame).step_by(frames).copied()).collect()
}
