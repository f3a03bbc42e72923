//! Changing the sample rate of a stream with a windowed sinc filter.

use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{
    Async, FixedAsync, Resampler as _, SincInterpolationParameters, SincInterpolationType, WindowFunction,
};

use super::decode::{Source, check_rate};
use crate::Result;

/// The filter's length in samples of the lower rate. With the cutoff below, it passes 90% of that
/// rate's band and stops all that would fold back into it.
const TAPS: f64 = 128.0;
const CUTOFF: f32 = 0.95;
const BLOCKS_PER_SECOND: u32 = 100;

/// The same sound at `rate`, neither delayed nor longer.
pub(super) fn resample(mut source: Source, rate: u32) -> Result<Source> {
    check_rate(rate)?;
    if source.rate == rate {
        return Ok(source);
    }
    let mut resampler = Some(Resampler::new(source.rate, rate));
    Source::new(rate, move || match source.chunks.next().transpose()? {
        Some(chunk) => Ok(resampler.as_mut().map(|resampler| resampler.push(&chunk))),
        None => Ok(resampler.take().map(Resampler::finish)),
    })
}

struct Resampler {
    filter: Async<f32>,
    ratio: f64,
    /// Less than a block of input.
    pending: Vec<f32>,
    /// How much of the filter's delay is still to be dropped.
    delay: usize,
    read: u64,
    written: u64,
}

impl Resampler {
    fn new(from: u32, to: u32) -> Resampler {
        let ratio = f64::from(to) / f64::from(from);
        let sinc =
            SincInterpolationParameters::new((TAPS / ratio.min(1.0)) as usize, WindowFunction::Blackman)
                .f_cutoff(CUTOFF)
                .interpolation(SincInterpolationType::Linear);
        let block = (from / BLOCKS_PER_SECOND) as usize;
        let filter =
            Async::new_sinc(ratio, 1.0, &sinc, block, 1, FixedAsync::Input).expect("rates are positive");
        // The filter's first output lies one step past its start.
        let delay = filter.output_delay() - 1;
        Resampler { delay, filter, ratio, pending: Vec::new(), read: 0, written: 0 }
    }

    fn push(&mut self, samples: &[f32]) -> Vec<f32> {
        self.read += samples.len() as u64;
        self.pending.extend_from_slice(samples);
        let block = self.filter.input_frames_next();
        let mut output = Vec::new();
        for samples in self.pending.chunks_exact(block) {
            let input = InterleavedSlice::new(samples, 1, block).expect("one channel of one block");
            output.extend(self.filter.process(&input, None).expect("the block is whole").take_data());
        }
        self.pending.drain(..self.pending.len() - self.pending.len() % block);
        self.delay -= output.drain(..self.delay.min(output.len())).len();
        self.written += output.len() as u64;
        output
    }

    fn finish(mut self) -> Vec<f32> {
        let owed = ((self.read as f64 * self.ratio).round() as u64).saturating_sub(self.written) as usize;
        let silence = vec![0.0; self.filter.input_frames_next()];
        let mut output = Vec::new();
        while output.len() < owed {
            output.extend(self.push(&silence));
        }
        output.truncate(owed);
        output
    }
}
