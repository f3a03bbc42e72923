//! The samples that a synthesiser made, and their WAV file.

use std::io::{self, Cursor};
use std::path::Path;

use crate::audio::Audio;
use crate::{Error, Result};

/// The rate of espeak-ng, and of most of Piper's voices.
const RATE: u32 = 22_050;
/// A WAV file holds 27 hours at that rate.
const MOST_HOURS: usize = 24;

/// Synthesised speech: one channel of 16-bit samples, 22,050 a second.
#[derive(Clone, Debug, Default)]
pub struct Sound {
    samples: Vec<i16>,
}

impl Sound {
    /// The bytes of a WAV file.
    pub fn to_wav(&self) -> Result<Vec<u8>> {
        let sample_format = hound::SampleFormat::Int;
        let spec = hound::WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format };
        let mut bytes = Cursor::new(Vec::with_capacity(2 * self.samples.len() + 64));
        let written = hound::WavWriter::new(&mut bytes, spec).and_then(|mut writer| {
            self.samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
            writer.finalize()
        });
        written.map_err(io::Error::other)?;
        Ok(bytes.into_inner())
    }

    pub(super) fn append(&mut self, wav: &Path) -> Result<()> {
        for chunk in Audio::open(wav, RATE)? {
            self.samples.extend(chunk?.into_iter().map(|sample| (sample * 32768.0).round() as i16));
            if self.samples.len() > MOST_HOURS * 3600 * RATE as usize {
                return Err(Error::input(
                    format!("the speech lasts over {MOST_HOURS} hours"),
                    "speak it in parts",
                ));
            }
        }
        Ok(())
    }
}
