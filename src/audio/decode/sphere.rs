//! The header of a NIST SPHERE file: its own size, then lines of `name -type value`.

use super::pcm::{Encoding, Layout};
use super::{Source, extend_header};
use crate::files::Reader;
use crate::{Error, Result};

const OPENING_BYTES: u64 = 16;

pub(super) fn recognises(signature: &[u8]) -> bool {
    signature.starts_with(b"NIST_1A\n")
}

pub(super) fn open(mut reader: Reader) -> Result<Source> {
    let mut header = Vec::new();
    extend_header(&mut header, &mut reader, OPENING_BYTES)?;
    let size: u32 = String::from_utf8_lossy(&header[8..]).trim().parse().map_err(|_| missing("size"))?;
    extend_header(&mut header, &mut reader, u64::from(size).saturating_sub(OPENING_BYTES))?;
    layout(&String::from_utf8_lossy(&header))?.open(reader)
}

fn layout(header: &str) -> Result<Layout> {
    let field = |name: &str| {
        header.lines().take_while(|line| !line.starts_with("end_head")).find_map(|line| {
            let mut words = line.split_whitespace();
            (words.next() == Some(name)).then(|| words.nth(1)).flatten()
        })
    };
    let number = |name: &str| field(name).and_then(|value| value.parse::<f64>().ok());
    let rate = number("sample_rate").ok_or_else(|| missing("sample_rate"))? as u32;
    let channels = number("channel_count").unwrap_or(1.0) as usize;
    let coding = field("sample_coding").unwrap_or("pcm");
    let width = number("sample_n_bytes").unwrap_or(if coding == "pcm" { 2.0 } else { 1.0 }) as u64;
    let order = field("sample_byte_format").unwrap_or("01");
    let encoding = match (coding, width, order) {
        ("ulaw" | "mu-law", 1, _) => Encoding::MuLaw,
        ("alaw", 1, _) => Encoding::ALaw,
        ("pcm", 1, _) => Encoding::I8,
        ("pcm", 2, "01") => Encoding::I16,
        ("pcm", 2, "10") => Encoding::I16Big,
        ("pcm", 3, "01" | "012") => Encoding::I24,
        ("pcm", 3, "10" | "210") => Encoding::I24Big,
        ("pcm", 4, "01" | "0123") => Encoding::I32,
        ("pcm", 4, "10" | "3210") => Encoding::I32Big,
        _ => {
            let cause = format!(
                "in the header: SPHERE coding {coding} ({width} bytes, order {order}) is not supported"
            );
            return Err(Error::input(cause, "unpack it with `sph2pipe -f wav`"));
        }
    };
    let frame_bytes = width.saturating_mul(channels as u64);
    let frames = number("sample_count").filter(|&frames| frames > 0.0);
    Ok(Layout {
        encoding,
        channels,
        rate,
        bytes: frames.map(|frames| frame_bytes.saturating_mul(frames as u64)),
    })
}

fn missing(field: &str) -> Error {
    Error::input(format!("the SPHERE header gives no {field}"), "the file is damaged, so copy it again")
}
