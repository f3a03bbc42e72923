//! Kaldi's matrix archives: each entry is an utterance's id, a space, and a matrix as text or in binary.

use std::io::{BufRead, Read};

use byteorder::{LittleEndian, ReadBytesExt};

use super::Scores;
use super::numbers::{self, Float, Order};
use crate::{Error, Result};

const MAX_TOKEN_BYTES: usize = 4096;
const REMEDY: &str = "give an archive of matrices, as copy-feats writes";

/// The utterances of a Kaldi matrix archive with their ids. It may be text, binary or compressed.
///
/// A matrix with bad scores is an error after which reading goes on; a broken archive is the last item.
pub struct ScoreArchive<R> {
    reader: Option<R>,
}

#[derive(Default)]
struct Matrix {
    values: Vec<f32>,
    labels: usize,
}

impl<R: BufRead> ScoreArchive<R> {
    /// Starts before the first entry of `reader`.
    pub fn new(reader: R) -> Self {
        ScoreArchive { reader: Some(reader) }
    }

    fn read(&mut self) -> Result<Option<(String, Scores)>> {
        let Some(mut reader) = self.reader.take() else { return Ok(None) };
        let Some(id) = read_token(&mut reader)? else { return Ok(None) };
        let Matrix { values, labels } = read_matrix(&mut reader).map_err(|error| error.in_utterance(&id))?;
        self.reader = Some(reader);
        let scores = Scores::new(values, labels).map_err(|error| error.in_utterance(&id))?;
        Ok(Some((id, scores)))
    }
}

impl<R: BufRead> Iterator for ScoreArchive<R> {
    type Item = Result<(String, Scores)>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

/// Reads a word and the white space that ends it, or nothing at the end of the file.
fn read_token(reader: &mut impl BufRead) -> Result<Option<String>> {
    let mut token = Vec::new();
    for byte in reader.bytes() {
        match byte? {
            // Kaldi writes four zeros too many after an empty compressed matrix.
            byte if token.is_empty() && (byte == 0 || byte.is_ascii_whitespace()) => {}
            byte if byte.is_ascii_whitespace() => break,
            byte if byte.is_ascii_control() || token.len() == MAX_TOKEN_BYTES => return Err(not_an_archive()),
            byte => token.push(byte),
        }
    }
    let token = String::from_utf8(token).map_err(|_| not_an_archive())?;
    Ok((!token.is_empty()).then(|| token.trim_start_matches('\u{feff}').to_string()))
}

fn not_an_archive() -> Error {
    Error::input("this is not a Kaldi archive of matrices", REMEDY)
}

fn read_matrix(reader: &mut impl BufRead) -> Result<Matrix> {
    if reader.fill_buf()?.first() != Some(&0) {
        return read_text(reader);
    }
    match read_token(reader)?.as_deref() {
        Some("BFM") => read_plain(reader, Float::Single),
        Some("BDM") => read_plain(reader, Float::Double),
        Some("BCM") => Quantised::read(reader)?.read_by_label(reader),
        Some("BCM2") => Quantised::read(reader)?.read_by_frame(reader, u16::from_le_bytes),
        Some("BCM3") => Quantised::read(reader)?.read_by_frame(reader, |[byte]| u16::from(byte) * 257),
        _ => Err(not_an_archive()),
    }
}

/// `[`, a frame on each line, and `]`.
fn read_text(reader: &mut impl BufRead) -> Result<Matrix> {
    let first = reader.bytes().find(|byte| !byte.as_ref().is_ok_and(u8::is_ascii_whitespace)).transpose()?;
    if first != Some(b'[') {
        return Err(not_an_archive());
    }
    let (mut matrix, mut bytes) = (Matrix::default(), Vec::new());
    reader.read_until(b']', &mut bytes)?;
    let cut_short = || Error::input("the matrix has no closing ]", "the file is cut short, so copy it again");
    let text =
        str::from_utf8(bytes.strip_suffix(b"]").ok_or_else(cut_short)?).map_err(|_| not_an_archive())?;
    text.split(['\n', '\r']).try_for_each(|row| matrix.push_row(row))?;
    Ok(matrix)
}

impl Matrix {
    fn push_row(&mut self, row: &str) -> Result<()> {
        let (start, frame) = (self.values.len(), self.values.len().checked_div(self.labels).unwrap_or(0));
        for field in row.split_ascii_whitespace() {
            let not_a_number = |_| Error::input(format!("frame {frame} has {field:.40} for a score"), REMEDY);
            self.values.push(field.parse().map_err(not_a_number)?);
        }
        let width = self.values.len() - start;
        if start == 0 {
            self.labels = width;
        } else if width != 0 && width != self.labels {
            let cause = format!("frame {frame} has {width} scores but those before have {}", self.labels);
            return Err(Error::input(cause, "put one whole frame on each line"));
        }
        Ok(())
    }
}

fn read_plain(reader: &mut impl Read, float: Float) -> Result<Matrix> {
    let mut dimension = || match reader.read_u8()? {
        4 => Ok(reader.read_u32::<LittleEndian>()? as usize),
        _ => Err(not_an_archive()),
    };
    let (frames, labels) = (dimension()?, dimension()?);
    let values = numbers::read_floats(reader, numbers::size(frames, labels)?, float, Order::Little)?;
    Ok(Matrix { values, labels })
}

/// The header of a compressed matrix, whose 16-bit codes stand for even steps across a range.
struct Quantised {
    least: f32,
    range: f32,
    frames: usize,
    labels: usize,
}

impl Quantised {
    fn read(reader: &mut impl Read) -> Result<Quantised> {
        Ok(Quantised {
            least: reader.read_f32::<LittleEndian>()?,
            range: reader.read_f32::<LittleEndian>()?,
            frames: reader.read_u32::<LittleEndian>()? as usize,
            labels: reader.read_u32::<LittleEndian>()? as usize,
        })
    }

    fn value(&self, code: u16) -> f32 {
        self.least + self.range * (f32::from(code) / 65535.0)
    }

    fn read_by_frame<const N: usize>(
        &self,
        reader: &mut impl Read,
        code: impl Fn([u8; N]) -> u16,
    ) -> Result<Matrix> {
        let size = numbers::size(self.frames, self.labels)?;
        Ok(Matrix {
            values: numbers::read(reader, size, |bytes| self.value(code(bytes)))?,
            labels: self.labels,
        })
    }

    /// Each label has the codes of its least score, its quartiles and its greatest; a byte lies between two.
    fn read_by_label(&self, reader: &mut impl Read) -> Result<Matrix> {
        numbers::size(self.frames, self.labels)?;
        let marks = numbers::read(reader, self.labels, |bytes: [u8; 8]| {
            [0, 2, 4, 6].map(|at| self.value(u16::from_le_bytes([bytes[at], bytes[at + 1]])))
        })?;
        let mut by_label = Vec::new();
        for [least, lower, upper, greatest] in marks {
            by_label.extend(numbers::read(reader, self.frames, |[byte]| match byte {
                0..=64 => least + (lower - least) * f32::from(byte) / 64.0,
                65..=192 => lower + (upper - lower) * f32::from(byte - 64) / 128.0,
                193.. => upper + (greatest - upper) * f32::from(byte - 192) / 63.0,
            })?);
        }
        Ok(Matrix { values: numbers::by_frame(&by_label, self.frames), labels: self.labels })
    }
}
