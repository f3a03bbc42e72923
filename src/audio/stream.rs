//! A recording as a stream of samples.

use std::io::Read;
use std::iter;
use std::path::Path;

use super::decode::Source;
use super::resample::resample;
use super::{Piece, Splitter};
use crate::Result;

/// One channel of sound at a chosen rate, decoded as it is asked for, so that memory stays flat.
///
/// It iterates over chunks of samples between -1 and 1, of no fixed size. An error is the last item.
pub struct Audio {
    source: Source,
    recorded_rate: u32,
    start_seconds: f64,
}

impl Audio {
    /// Opens a WAV, FLAC, MP3, Ogg or NIST SPHERE file, whatever its name, to be read at `rate`
    /// samples a second. `-` is standard input. Channels are averaged, and an empty file has no samples.
    pub fn open(path: impl AsRef<Path>, rate: u32) -> Result<Audio> {
        Audio::new(Source::open(path.as_ref())?, rate, 0.0)
    }

    /// As [`open`](Self::open), from any reader. Errors name no file.
    pub fn from_reader(reader: impl Read + Send + 'static, rate: u32) -> Result<Audio> {
        Audio::new(Source::from_reader(reader)?, rate, 0.0)
    }

    /// Reads one channel of signed 16-bit little-endian samples, recorded at `recorded_rate`.
    /// If the bytes open with a WAV header after all, it is obeyed.
    pub fn raw(reader: impl Read + Send + 'static, recorded_rate: u32, rate: u32) -> Result<Audio> {
        Audio::new(Source::raw(reader, recorded_rate)?, rate, 0.0)
    }

    pub(super) fn new(source: Source, rate: u32, start_seconds: f64) -> Result<Audio> {
        Ok(Audio { recorded_rate: source.rate, source: resample(source, rate)?, start_seconds })
    }

    /// The rate of the file, unless it has no samples.
    pub(super) fn recorded_rate(mut self) -> Option<u32> {
        self.next()?.ok().map(|_| self.recorded_rate)
    }

    /// Where in its recording this audio starts: zero, except for a Kaldi segment.
    pub fn start_seconds(&self) -> f64 {
        self.start_seconds
    }

    /// All the samples at once.
    pub fn samples(mut self) -> Result<Vec<f32>> {
        self.try_fold(Vec::new(), |mut samples, chunk| {
            samples.extend(chunk?);
            Ok(samples)
        })
    }

    /// The sentences that a [`Splitter`] finds, each as soon as its pause is heard, timed from the start of
    /// this audio. If reading fails, the speech before that place comes first and the error last.
    pub fn pieces(mut self) -> impl Iterator<Item = Result<Piece>> + Send {
        let mut splitter = Some(Splitter::new(self.source.rate));
        let batches = iter::from_fn(move || -> Option<Vec<_>> {
            Some(match self.next() {
                Some(Ok(chunk)) => splitter.as_mut()?.push(&chunk).into_iter().map(Ok).collect(),
                Some(Err(error)) => {
                    splitter.take()?.finish().map(Ok).into_iter().chain([Err(error)]).collect()
                }
                None => splitter.take()?.finish().map(Ok).into_iter().collect(),
            })
        });
        batches.flatten()
    }
}

impl Iterator for Audio {
    type Item = Result<Vec<f32>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.source.chunks.next()
    }
}
