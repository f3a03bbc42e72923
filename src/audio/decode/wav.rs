//! The header of a WAV or RF64 file. It is read here, not by the codec library, because a recorder that
//! writes to a pipe cannot go back to fill in the lengths, and its samples must not wait for a full packet.

use std::io::{Cursor, Read};
use std::ops::Range;

use byteorder::{ByteOrder, LE};

use super::pcm::{Encoding, Layout};
use super::{Source, compressed, extend_header};
use crate::files::Reader;
use crate::{Error, Result};

const INTEGER: u16 = 1;
const MICROSOFT_ADPCM: u16 = 2;
const FLOAT: u16 = 3;
const A_LAW: u16 = 6;
const MU_LAW: u16 = 7;
const IMA_ADPCM: u16 = 0x11;
const EXTENSIBLE: u16 = 0xfffe;

pub(super) fn recognises(signature: &[u8]) -> bool {
    matches!(signature.split_at_checked(4), Some((b"RIFF" | b"RF64", [_, _, _, _, b'W', b'A', b'V', b'E'])))
}

pub(super) fn open(mut reader: Reader) -> Result<Source> {
    let Header { bytes, format, data_bytes } = Header::read(&mut reader)?;
    let place = format.start;
    let format = &bytes[format];
    if format.len() < 16 {
        let cause = format!("at byte {}: the samples start before their format is given", bytes.len());
        return Err(Error::input(cause, "the file is damaged, so export it again"));
    }
    let tag = match LE::read_u16(format) {
        EXTENSIBLE if format.len() >= 26 => LE::read_u16(&format[24..]),
        tag => tag,
    };
    let (channels, rate) = (usize::from(LE::read_u16(&format[2..])), LE::read_u32(&format[4..]));
    let (frame_bytes, bits) = (usize::from(LE::read_u16(&format[12..])), LE::read_u16(&format[14..]));
    // 24 bits may lie in the low three bytes of four, which only the frame's size tells.
    let padded = frame_bytes > usize::from(bits.div_ceil(8)) * channels && bits == 24;
    let encoding = match (tag, bits.div_ceil(8)) {
        (INTEGER, 1) => Encoding::U8,
        (INTEGER, 2) => Encoding::I16,
        (INTEGER, 3) if padded => Encoding::I24In32,
        (INTEGER, 3) => Encoding::I24,
        (INTEGER, 4) => Encoding::I32,
        (FLOAT, 4) => Encoding::F32,
        (FLOAT, 8) => Encoding::F64,
        (A_LAW, 1) => Encoding::ALaw,
        (MU_LAW, 1) => Encoding::MuLaw,
        (MICROSOFT_ADPCM | IMA_ADPCM, _) => {
            return compressed::open(Box::new(Cursor::new(bytes).chain(reader)));
        }
        _ => {
            let cause = format!("at byte {place}: WAV encoding {tag:#x} with {bits} bits is not supported");
            return Err(Error::input(cause, "convert it to 16-bit PCM"));
        }
    };
    Layout { encoding, channels, rate, bytes: data_bytes }.open(reader)
}

/// All that comes before the first sample.
struct Header {
    bytes: Vec<u8>,
    format: Range<usize>,
    data_bytes: Option<u64>,
}

impl Header {
    fn read(reader: &mut Reader) -> Result<Header> {
        let (mut bytes, mut format, mut long_length) = (Vec::new(), 0..0, None);
        extend_header(&mut bytes, reader, 12)?;
        loop {
            extend_header(&mut bytes, reader, 8)?;
            let start = bytes.len();
            let length = LE::read_u32(&bytes[start - 4..]);
            if &bytes[start - 8..start - 4] == b"data" {
                let chunks_follow = !is_placeholder(LE::read_u32(&bytes[4..]))
                    && LE::read_u32(&bytes[4..]) as usize + 8 > start;
                let known = !is_placeholder(length) || (length == 0 && chunks_follow);
                return Ok(Header {
                    bytes,
                    format,
                    data_bytes: long_length.or(known.then_some(length.into())),
                });
            }
            extend_header(&mut bytes, reader, u64::from(length).next_multiple_of(2))?;
            match &bytes[start - 8..start - 4] {
                b"fmt " => format = start..start + length as usize,
                b"ds64" if length >= 16 => {
                    long_length = Some(LE::read_u64(&bytes[start + 8..])).filter(|&n| n > 0)
                }
                _ => {}
            }
        }
    }
}

/// For a length not yet known, recorders write zero or a number near the largest signed or unsigned one.
fn is_placeholder(length: u32) -> bool {
    matches!(length, 0 | 0x7fff_0000..=0x8000_ffff | 0xffff_0000..)
}
