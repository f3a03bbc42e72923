//! The layout of a model file, as `docs/model-file.md` gives it, for tests that forge one.

use std::ops::Range;

const HEADER: usize = 32;
const ENTRY: usize = 64;

pub fn number(field: &[u8]) -> usize {
    field.iter().rev().fold(0, |sum, &byte| sum << 8 | usize::from(byte))
}

pub struct Section {
    pub name: String,
    /// Where the directory has its offset and its length.
    pub offset: Range<usize>,
    pub length: Range<usize>,
    pub bytes: Range<usize>,
}

pub fn sections(model: &[u8]) -> Vec<Section> {
    let section = |at: usize| {
        let (offset, length) = (at + 48..at + 56, at + 56..at + ENTRY);
        let name = String::from_utf8_lossy(&model[at..at + 48]).replace('\0', "");
        let start = number(&model[offset.clone()]);
        Section { name, bytes: start..start + number(&model[length.clone()]), offset, length }
    };
    let sections = (HEADER..).step_by(ENTRY).take(number(&model[12..16])).map(section);
    sections.filter(|section| !section.bytes.is_empty()).collect()
}

pub fn set(model: &mut [u8], field: Range<usize>, value: usize) {
    model[field].copy_from_slice(&(value as u64).to_le_bytes());
}

/// Makes the header's length and checksum right, so that damage reaches the checks behind them.
pub fn sealed(mut model: Vec<u8>) -> Vec<u8> {
    let (length, checksum) = (model.len(), xxhash_rust::xxh3::xxh3_64(&model[HEADER..]));
    set(&mut model, 16..24, length);
    model[24..HEADER].copy_from_slice(&checksum.to_le_bytes());
    model
}
