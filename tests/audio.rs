//! Audio input and acoustic models. `benches/peers/wav2vec2_fixtures.py` writes the fixtures.
#![cfg(feature = "audio")]

use std::path::{Path, PathBuf};

#[path = "audio/formats.rs"]
mod formats;
#[path = "audio/kaldi.rs"]
mod kaldi;
#[path = "audio/splitting.rs"]
mod splitting;
#[path = "audio/wav2vec2.rs"]
mod wav2vec2;

const RATE: u32 = 16_000;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/audio").join(name)
}

/// The header of a mono WAV file of integers.
fn wav_header(rate: u32, bits: u16, data_bytes: u32) -> Vec<u8> {
    let width = bits / 8;
    let parts: [&[u8]; 10] = [
        b"RIFF",
        &data_bytes.saturating_add(36).to_le_bytes(),
        b"WAVEfmt \x10\0\0\0",
        b"\x01\0\x01\0",
        &rate.to_le_bytes(),
        &(rate * u32::from(width)).to_le_bytes(),
        &width.to_le_bytes(),
        &bits.to_le_bytes(),
        b"data",
        &data_bytes.to_le_bytes(),
    ];
    parts.concat()
}

fn pcm(samples: &[f32]) -> Vec<u8> {
    samples.iter().flat_map(|sample| ((sample * 32_768.0).round() as i16).to_le_bytes()).collect()
}

fn wav(rate: u32, samples: &[f32]) -> Vec<u8> {
    [wav_header(rate, 16, 2 * samples.len() as u32), pcm(samples)].concat()
}

fn tone(hertz: f64, rate: u32, seconds: f64) -> Vec<f32> {
    let phase = |index| std::f64::consts::TAU * hertz * f64::from(index) / f64::from(rate);
    (0..(seconds * f64::from(rate)).round() as u32).map(|index| 0.5 * phase(index).sin() as f32).collect()
}

fn largest_difference(a: &[f32], b: &[f32]) -> f32 {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| (a - b).abs()).max_by(f32::total_cmp).unwrap()
}

#[track_caller]
fn assert_fails<T>(outcome: morphst::Result<T>, parts: &[&str]) {
    let message = outcome.err().expect("an error").to_string();
    assert!(parts.iter().all(|part| message.contains(part)), "{message}");
}
