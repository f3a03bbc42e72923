//! Uncompressed samples, handed on as soon as they arrive so that a live stream is not held up.

use std::io::{BufRead, Read};

use audio_codec_algorithms::{decode_alaw, decode_ulaw};

use super::{Source, cut_short, mix, seconds};
use crate::files::Reader;
use crate::{Error, Result};

const MAX_CHANNELS: usize = 1024;
/// Some programs write floats on the scale of 16- or 32-bit integers. Beyond that, the bytes are not sound.
const MAX_AMPLITUDE: f32 = 4e9;

/// Little-endian, unless the name says otherwise.
#[derive(Clone, Copy)]
pub(super) enum Encoding {
    U8,
    I8,
    I16,
    I16Big,
    I24,
    I24Big,
    I24In32,
    I32,
    I32Big,
    F32,
    F64,
    ALaw,
    MuLaw,
}

impl Encoding {
    fn width(self) -> usize {
        match self {
            Self::U8 | Self::I8 | Self::ALaw | Self::MuLaw => 1,
            Self::I16 | Self::I16Big => 2,
            Self::I24 | Self::I24Big => 3,
            Self::I24In32 | Self::I32 | Self::I32Big | Self::F32 => 4,
            Self::F64 => 8,
        }
    }

    fn decode(self, bytes: &[u8]) -> Vec<f32> {
        fn each<const N: usize>(bytes: &[u8], sample: impl Fn([u8; N]) -> f32) -> Vec<f32> {
            bytes.as_chunks().0.iter().copied().map(sample).collect()
        }
        let short = |sample: i16| f32::from(sample) / 32_768.0;
        let long = |sample: i32| sample as f32 / 2_147_483_648.0;
        match self {
            Self::U8 => each(bytes, |[byte]| (f32::from(byte) - 128.0) / 128.0),
            Self::I8 => each(bytes, |[byte]| f32::from(byte.cast_signed()) / 128.0),
            Self::I16 => each(bytes, |sample| short(i16::from_le_bytes(sample))),
            Self::I16Big => each(bytes, |sample| short(i16::from_be_bytes(sample))),
            Self::I24 => each(bytes, |[a, b, c]| long(i32::from_le_bytes([0, a, b, c]))),
            Self::I24Big => each(bytes, |[a, b, c]| long(i32::from_be_bytes([a, b, c, 0]))),
            Self::I24In32 => each(bytes, |[a, b, c, _]| long(i32::from_le_bytes([0, a, b, c]))),
            Self::I32 => each(bytes, |sample| long(i32::from_le_bytes(sample))),
            Self::I32Big => each(bytes, |sample| long(i32::from_be_bytes(sample))),
            Self::F32 => each(bytes, f32::from_le_bytes),
            Self::F64 => each(bytes, |sample| f64::from_le_bytes(sample) as f32),
            Self::ALaw => each(bytes, |[byte]| short(decode_alaw(byte))),
            Self::MuLaw => each(bytes, |[byte]| short(decode_ulaw(byte))),
        }
    }
}

/// What a header says of the samples that follow it.
pub(super) struct Layout {
    pub(super) encoding: Encoding,
    pub(super) channels: usize,
    pub(super) rate: u32,
    /// `None` reads to the end of the stream.
    pub(super) bytes: Option<u64>,
}

impl Layout {
    pub(super) fn open(self, reader: Reader) -> Result<Source> {
        let Layout { encoding, channels, rate, bytes } = self;
        if !(1..=MAX_CHANNELS).contains(&channels) {
            let cause = format!("the header claims {channels} channels");
            return Err(Error::input(cause, format!("use 1 to {MAX_CHANNELS}")));
        }
        let frame_bytes = encoding.width() * channels;
        let declared = bytes.map(|bytes| bytes / frame_bytes as u64);
        let mut reader = reader.take(bytes.unwrap_or(u64::MAX));
        let (mut pending, mut frames) = (Vec::new(), 0);
        Source::new(rate, move || {
            while pending.len() < frame_bytes {
                let arrived = reader.fill_buf()?;
                if arrived.is_empty() {
                    let cut = declared.is_some_and(|declared| frames < declared);
                    return if cut { Err(cut_short(frames, declared, rate)) } else { Ok(None) };
                }
                pending.extend_from_slice(arrived);
                let length = arrived.len();
                reader.consume(length);
            }
            let whole = pending.len() - pending.len() % frame_bytes;
            let samples = mix(encoding.decode(pending.drain(..whole).as_slice()), channels);
            if let Some(bad) = samples.iter().position(|x| x.is_nan() || x.abs() > MAX_AMPLITUDE) {
                let cause =
                    format!("at {}: a sample is {}", seconds(frames + bad as u64, rate), samples[bad]);
                return Err(Error::input(cause, "the file is damaged, so export it again"));
            }
            frames += samples.len() as u64;
            Ok(Some(samples))
        })
    }
}
