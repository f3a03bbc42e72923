//! FLAC, MP3, Ogg and ADPCM, read by Symphonia a packet at a time.

use std::io::{self, Read};
use std::sync::{Mutex, PoisonError};

use symphonia::core::codecs::audio::well_known::CODEC_ID_OPUS;
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder};
use symphonia::core::errors::Error as CodecError;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::{MediaSourceStream, ReadOnlySource};
use symphonia::core::packet::Packet;
use symphonia::core::units::Duration;

use super::opus::{self, Opus};
use super::{Source, cut_short, mix, seconds};
use crate::files::Reader;
use crate::{Error, Result};

const CONVERT: &str = "convert it to WAV, FLAC, MP3 or Ogg";

pub(super) fn recognises(signature: &[u8]) -> bool {
    let mp3_frame = matches!(signature, [0xff, second, ..] if second & 0xe6 == 0xe2);
    mp3_frame || [&b"fLaC"[..], b"OggS", b"ID3"].iter().any(|magic| signature.starts_with(magic))
}

pub(super) fn open(reader: Reader) -> Result<Source> {
    let bytes = Box::new(ReadOnlySource::new(SyncReader(Mutex::new(reader))));
    let stream = MediaSourceStream::new(bytes, Default::default());
    let format = symphonia::default::get_probe()
        .probe(&Hint::new(), stream, Default::default(), Default::default())
        .map_err(|error| explain(error, "in the header"))?;
    let track = Track::choose(&*format)?;
    let mut packets = Packets { rate: track.rate, format, track, frames: 0 };
    Source::new(packets.rate, move || packets.read())
}

struct Packets {
    format: Box<dyn FormatReader>,
    track: Track,
    rate: u32,
    frames: u64,
}

impl Packets {
    fn read(&mut self) -> Result<Option<Vec<f32>>> {
        loop {
            let mut packet = match self.format.next_packet() {
                Ok(Some(packet)) if packet.track_id == self.track.id => packet,
                Ok(Some(_)) => continue,
                Ok(None) if self.track.frames.is_none_or(|declared| self.frames >= declared) => {
                    return Ok(None);
                }
                // Ogg files may be joined end to end.
                Err(CodecError::ResetRequired) => {
                    self.track = Track::choose(&*self.format)?;
                    continue;
                }
                Err(error) if !is_end(&error) => return Err(explain(error, &self.place())),
                Ok(None) | Err(_) => return Err(cut_short(self.frames, self.track.frames, self.rate)),
            };
            // The readers pass over damaged packets in silence, which only the times of the others show.
            let due =
                self.track.due.replace(packet.pts.get().saturating_add_unsigned(packet.block_dur().get()));
            if due.is_some_and(|due| packet.pts.get().saturating_sub(due) > i64::from(self.rate / 20)) {
                return Err(explain(CodecError::DecodeError("packets are missing"), &self.place()));
            }
            // When MP3 files are joined, all that follows the first would be trimmed as its padding.
            let end = self.track.frames.map(|frames| frames.saturating_add(self.track.padding));
            if end.is_some_and(|end| packet.pts.get().max(0).unsigned_abs() >= end) {
                packet.trim_end = Duration::ZERO;
            }
            let (rate, samples) =
                self.track.codec.decode(&packet).map_err(|error| explain(error, &self.place()))?;
            if rate != self.rate {
                let cause = format!("{}: the rate changes from {} to {rate} Hz", self.place(), self.rate);
                return Err(Error::input(cause, "give the parts as separate files"));
            }
            self.frames += samples.len() as u64;
            return Ok(Some(samples));
        }
    }

    fn place(&self) -> String {
        format!("at {}", seconds(self.frames, self.rate))
    }
}

struct Track {
    id: u32,
    rate: u32,
    frames: Option<u64>,
    padding: u64,
    /// The time at which the next packet should start.
    due: Option<i64>,
    codec: Codec,
}

impl Track {
    fn choose(format: &dyn FormatReader) -> Result<Track> {
        let no_audio = || Error::input("in the header: there is no audio track of a known kind", CONVERT);
        let track = format.default_track(TrackType::Audio).ok_or_else(no_audio)?;
        let audio = track.codec_params.as_ref().and_then(|codec| codec.audio()).ok_or_else(no_audio)?;
        let codec = Codec::new(audio).map_err(|error| explain(error, "in the header"))?;
        let (rate, padding) = (audio.sample_rate.unwrap_or(0), track.padding.unwrap_or(0).into());
        Ok(Track { id: track.id, rate, frames: track.num_frames, padding, due: None, codec })
    }
}

enum Codec {
    Symphonia(Box<dyn AudioDecoder>),
    Opus(Opus),
}

impl Codec {
    fn new(audio: &AudioCodecParameters) -> Result<Codec, CodecError> {
        if audio.codec == CODEC_ID_OPUS {
            return Opus::new(audio.extra_data.as_deref().unwrap_or_default()).map(Codec::Opus);
        }
        symphonia::default::get_codecs().make_audio_decoder(audio, &Default::default()).map(Codec::Symphonia)
    }

    /// The packet's rate, and one channel of its samples.
    fn decode(&mut self, packet: &Packet) -> Result<(u32, Vec<f32>), CodecError> {
        let decoded = match self {
            Codec::Opus(decoder) => return Ok((opus::RATE, decoder.decode(packet)?)),
            Codec::Symphonia(decoder) => decoder.decode(packet)?,
        };
        let mut samples = Vec::new();
        decoded.copy_to_vec_interleaved(&mut samples);
        Ok((decoded.spec().rate(), mix(samples, decoded.spec().channels().count())))
    }
}

fn is_end(error: &CodecError) -> bool {
    matches!(error, CodecError::IoError(error) if error.kind() == io::ErrorKind::UnexpectedEof)
}

fn explain(error: CodecError, place: &str) -> Error {
    match error {
        _ if is_end(&error) => {
            Error::input(format!("{place}: the audio is cut short"), "copy the file again")
        }
        CodecError::Unsupported(_) => Error::input(format!("{place}: {error}"), CONVERT),
        _ => Error::input(format!("{place}: {error}"), "the file is damaged, so copy it again"),
    }
}

/// Symphonia asks for a reader that is `Sync`, though it only ever reads through `&mut`.
struct SyncReader(Mutex<Reader>);

impl Read for SyncReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner).read(buffer)
    }
}
