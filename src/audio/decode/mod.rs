//! From bytes to one channel of samples at the recording's own rate. The first bytes tell the format.

mod compressed;
mod opus;
mod pcm;
mod sphere;
mod wav;

use std::io::{BufReader, Cursor, Read};
use std::iter;
use std::path::{Path, PathBuf};

use crate::files::{self, Reader};
use crate::{Error, Result};

const RATES: std::ops::RangeInclusive<u32> = 1_000..=768_000;
const SIGNATURE_BYTES: u64 = 12;

/// Samples between -1 and 1, a few at a time. An error is the last item.
pub(super) struct Source {
    pub(super) rate: u32,
    pub(super) chunks: Box<dyn Iterator<Item = Result<Vec<f32>>> + Send>,
}

impl Source {
    /// Calls `read` until it gives `None` or fails.
    pub(super) fn new(
        rate: u32,
        read: impl FnMut() -> Result<Option<Vec<f32>>> + Send + 'static,
    ) -> Result<Source> {
        check_rate(rate)?;
        let mut read = Some(read);
        let chunks = iter::from_fn(move || {
            let chunk = read.as_mut()?().transpose();
            read.take_if(|_| !matches!(chunk, Some(Ok(_))));
            chunk
        });
        Ok(Source { rate, chunks: Box::new(chunks) })
    }

    /// Every error names the file.
    pub(super) fn open(path: &Path) -> Result<Source> {
        let source = Source::from_reader(files::open(path)?).map_err(|error| error.in_file(path))?;
        let path = PathBuf::from(path);
        Ok(source.map_errors(move |error| error.in_file(&path)))
    }

    pub(super) fn from_reader(reader: impl Read + Send + 'static) -> Result<Source> {
        let (signature, reader) = peek(reader)?;
        match signature.as_slice() {
            [] => Source::new(*RATES.start(), || Ok(None)),
            bytes if wav::recognises(bytes) => wav::open(reader),
            bytes if sphere::recognises(bytes) => sphere::open(reader),
            bytes if compressed::recognises(bytes) => compressed::open(reader),
            _ => Err(Error::input(
                "at byte 0: this is not WAV, FLAC, MP3, Ogg or NIST SPHERE audio",
                "convert it to one of those or, if it is raw 16-bit PCM, give its rate",
            )),
        }
    }

    /// Recorders write a WAV header unless told not to, and then it is the header that is right.
    pub(super) fn raw(reader: impl Read + Send + 'static, rate: u32) -> Result<Source> {
        check_rate(rate)?;
        let (signature, reader) = peek(reader)?;
        if wav::recognises(&signature) {
            return wav::open(reader);
        }
        pcm::Layout { encoding: pcm::Encoding::I16, channels: 1, rate, bytes: None }.open(reader)
    }

    pub(super) fn map_errors(self, locate: impl Fn(Error) -> Error + Send + 'static) -> Source {
        Source { rate: self.rate, chunks: Box::new(self.chunks.map(move |chunk| chunk.map_err(&locate))) }
    }
}

pub(super) fn check_rate(rate: u32) -> Result<()> {
    if RATES.contains(&rate) {
        return Ok(());
    }
    Err(Error::input(
        format!("the sample rate is {rate} Hz"),
        format!("use a rate from {} to {} Hz", RATES.start(), RATES.end()),
    ))
}

fn peek(mut reader: impl Read + Send + 'static) -> Result<(Vec<u8>, Reader)> {
    let mut signature = Vec::new();
    reader.by_ref().take(SIGNATURE_BYTES).read_to_end(&mut signature)?;
    Ok((signature.clone(), Box::new(Cursor::new(signature).chain(BufReader::new(reader)))))
}

/// Appends exactly `length` bytes to `header`.
fn extend_header(header: &mut Vec<u8>, reader: &mut Reader, length: u64) -> Result<()> {
    const MAX_HEADER_BYTES: u64 = 64 << 20;
    if header.len() as u64 + length > MAX_HEADER_BYTES {
        let cause = format!("at byte {}: the header claims more than 64 MiB", header.len());
        return Err(Error::input(cause, "the file is damaged, so copy it again"));
    }
    if (reader.take(length).read_to_end(header)? as u64) < length {
        let cause = format!("at byte {}: the file ends inside its header", header.len());
        return Err(Error::input(cause, "copy it again"));
    }
    Ok(())
}

fn mix(interleaved: Vec<f32>, channels: usize) -> Vec<f32> {
    if channels <= 1 {
        return interleaved;
    }
    interleaved.chunks_exact(channels).map(|frame| frame.iter().sum::<f32>() / channels as f32).collect()
}

fn seconds(frames: u64, rate: u32) -> String {
    format!("{:.2} s", frames as f64 / f64::from(rate))
}

fn cut_short(frames: u64, declared: Option<u64>, rate: u32) -> Error {
    let whole = declared.map(|declared| format!(" of {}", seconds(declared, rate))).unwrap_or_default();
    Error::input(format!("the audio is cut short at {}{whole}", seconds(frames, rate)), "copy the file again")
}
