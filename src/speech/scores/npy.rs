//! NumPy's `.npy` files, versions 1 to 3: a Python dictionary of type, order and shape, then the numbers.

use std::io::Read;

use byteorder::{LittleEndian, ReadBytesExt};
use serde::Deserialize;

use super::Scores;
use super::numbers::{self, Float, Order};
use crate::{Error, Result};

const MAX_HEADER_BYTES: usize = 1 << 16;
const REMEDY: &str = "save an array of floats, frames by labels, with numpy.save";

#[derive(Deserialize)]
struct Header {
    descr: String,
    fortran_order: bool,
    shape: Vec<usize>,
}

impl Scores {
    /// Reads a `.npy` array of 16, 32 or 64-bit floats, frames by labels, with or without a batch axis of 1.
    pub fn read_npy(mut reader: impl Read) -> Result<Scores> {
        let header = Header::read(&mut reader)?;
        let ((float, order), (frames, labels)) = (header.number_type()?, header.matrix()?);
        let values = numbers::read_floats(&mut reader, numbers::size(frames, labels)?, float, order)?;
        Scores::new(if header.fortran_order { numbers::by_frame(&values, frames) } else { values }, labels)
    }
}

impl Header {
    fn read(reader: &mut impl Read) -> Result<Header> {
        let mut magic = Vec::new();
        reader.by_ref().take(8).read_to_end(&mut magic)?;
        let length = match magic.strip_prefix(b"\x93NUMPY") {
            Some([1, _]) => reader.read_u16::<LittleEndian>()?.into(),
            Some([2 | 3, _]) => reader.read_u32::<LittleEndian>()? as usize,
            _ if magic.starts_with(b"PK") => {
                return Err(Error::input("this is a zip archive, not .npy", REMEDY));
            }
            _ => return Err(Error::input("this is not a .npy file", REMEDY)),
        };
        let unreadable = || Error::input("the .npy header does not describe a plain array", REMEDY);
        if length > MAX_HEADER_BYTES {
            return Err(unreadable());
        }
        let literal = numbers::read(reader, length, |[byte]| byte)?;
        serde_json::from_slice(&as_json(&literal)).map_err(|_| unreadable())
    }

    fn number_type(&self) -> Result<(Float, Order)> {
        let float = match self.descr.get(1..) {
            Some("f2") => Float::Half,
            Some("f4") => Float::Single,
            Some("f8") => Float::Double,
            _ => return Err(Error::input(format!("the array holds {:?}, not floats", self.descr), REMEDY)),
        };
        Ok((float, if self.descr.starts_with('>') { Order::Big } else { Order::Little }))
    }

    fn matrix(&self) -> Result<(usize, usize)> {
        match self.shape[..] {
            [frames, labels] | [1, frames, labels] | [frames, 1, labels] => Ok((frames, labels)),
            [0] => Ok((0, 0)),
            _ => Err(Error::input(
                format!("the array has the shape {:?}", self.shape),
                "save each utterance in a file of its own, as frames by labels",
            )),
        }
    }
}

/// The header of a plain array differs from JSON only in its quotes, brackets, capitals and last commas.
fn as_json(literal: &[u8]) -> Vec<u8> {
    let mut json = Vec::with_capacity(literal.len());
    for &byte in literal {
        if matches!(byte, b')' | b'}') {
            json.pop_if(|last| *last == b',');
        }
        match byte {
            b'\'' => json.push(b'"'),
            b'(' => json.push(b'['),
            b')' => json.push(b']'),
            // Python 2 marks long integers with an L.
            b' ' | b'L' => {}
            _ => json.push(byte.to_ascii_lowercase()),
        }
    }
    json
}
