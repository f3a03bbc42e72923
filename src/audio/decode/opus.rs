//! Opus packets, which Symphonia finds in an Ogg file but does not decode. The header is that of RFC 7845.

use opus_pure::{MAX_PACKET_SAMPLES, OpusMSDecoder};
use symphonia::core::errors::{Error, Result};
use symphonia::core::packet::Packet;

use super::mix;

/// Opus counts samples at this rate, whatever was recorded.
pub(super) const RATE: u32 = 48_000;

pub(super) struct Opus {
    decoder: OpusMSDecoder,
    gain: f32,
    /// How much of the encoder's delay is still to be dropped.
    delay: usize,
    buffer: Vec<f32>,
}

impl Opus {
    pub(super) fn new(header: &[u8]) -> Result<Opus> {
        let unusual = || Error::Unsupported("Opus with this layout of channels");
        let Some((&[.., channels, d0, d1, _, _, _, _, g0, g1, family], table)) =
            header.split_first_chunk::<19>()
        else {
            return Err(unusual());
        };
        let decoder = OpusMSDecoder::new(RATE as i32, channels.into(), family).map_err(|_| unusual())?;
        // The channels are mixed, so their order does not matter, but their division into streams does.
        let streams = [decoder.nb_streams(), decoder.layout().nb_coupled_streams].map(|count| count as u8);
        if family != 0 && !table.starts_with(&streams) {
            return Err(unusual());
        }
        let decibels = f32::from(i16::from_le_bytes([g0, g1])) / 256.0;
        Ok(Opus {
            decoder,
            gain: 10f32.powf(decibels / 20.0),
            delay: u16::from_le_bytes([d0, d1]).into(),
            buffer: vec![0.0; MAX_PACKET_SAMPLES * usize::from(channels)],
        })
    }

    /// One channel of samples.
    pub(super) fn decode(&mut self, packet: &Packet) -> Result<Vec<f32>> {
        let frames = self.decoder.decode(&packet.data, MAX_PACKET_SAMPLES, &mut self.buffer);
        let frames = frames.map_err(|_| Error::DecodeError("an Opus packet is malformed"))?;
        let end = frames.saturating_sub(packet.trim_end.get() as usize);
        let (start, channels) = (self.delay.min(end), self.decoder.channels());
        self.delay -= start;
        let kept = self.buffer[start * channels..end * channels].iter();
        Ok(mix(kept.map(|sample| sample * self.gain).collect(), channels))
    }
}
