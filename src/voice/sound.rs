//! The samples that a synthesiser made, and their WAV file.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

use crate::audio::Audio;
use crate::{Error, Result};

/// The rate of espeak-ng, and of most of Piper's voices.
const RATE: u32 = 22_050;
/// A WAV file holds 27 hours at that rate.
const MOST_HOURS: u32 = 24;

/// Synthesised speech: one channel of 16-bit samples, 22,050 a second. It waits in a temporary file, since a
/// WAV file starts with its length.
pub struct Sound {
    writer: hound::WavWriter<BufWriter<File>>,
    /// The writer's own, to read back.
    file: File,
}

fn unwritten(error: hound::Error) -> Error {
    let error = if let hound::Error::IoError(error) = error { error } else { io::Error::other(error) };
    Error::from(error).in_file(std::env::temp_dir())
}

impl Sound {
    /// With no samples yet.
    pub fn new() -> Result<Sound> {
        let sample_format = hound::SampleFormat::Int;
        let spec = hound::WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format };
        let file = tempfile::tempfile().map_err(|error| unwritten(error.into()))?;
        let writer = hound::WavWriter::new(BufWriter::new(file.try_clone()?), spec).map_err(unwritten)?;
        Ok(Sound { writer, file })
    }

    /// Writes it as a WAV file.
    pub fn write_wav(mut self, out: &mut dyn Write) -> Result<()> {
        self.writer.finalize().map_err(unwritten)?;
        self.file.rewind()?;
        Ok(io::copy(&mut self.file, out).map(drop)?)
    }

    pub(super) fn append(&mut self, wav: &Path) -> Result<()> {
        for chunk in Audio::open(wav, RATE)? {
            let mut samples = chunk?.into_iter().map(|sample| (sample * 32768.0).round() as i16);
            samples.try_for_each(|sample| self.writer.write_sample(sample)).map_err(unwritten)?;
            if self.writer.len() > MOST_HOURS * 3600 * RATE {
                let cause = format!("the speech lasts over {MOST_HOURS} hours");
                return Err(Error::input(cause, "speak it in parts"));
            }
        }
        Ok(())
    }
}
