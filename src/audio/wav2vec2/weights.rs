//! Named tensors from safetensors files, each read when it is asked for, so that the files are never
//! in memory beside the packed weights.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use byteorder::{LE, ReadBytesExt};
use half::{bf16, f16};
use safetensors::tensor::{Dtype, Metadata, TensorInfo};

use crate::{Error, ErrorKind, Result};

const MAX_HEADER_BYTES: u64 = 100 << 20;

/// The model's file, then any whose tensors replace its own.
pub(super) struct Weights(Vec<TensorFile>);

impl Weights {
    pub(super) fn open(paths: &[PathBuf]) -> Result<Weights> {
        let files = paths.iter().map(|path| TensorFile::open(path).map_err(|error| error.in_file(path)));
        files.collect::<Result<_>>().map(Weights)
    }

    fn find(&self, name: &str) -> Option<(&TensorFile, &TensorInfo)> {
        self.0.iter().rev().find_map(|file| Some((file, file.metadata.info(name)?)))
    }

    pub(super) fn shape(&self, name: &str) -> Option<&[usize]> {
        self.find(name).map(|(_, tensor)| &tensor.shape[..])
    }

    /// The values of a tensor that must have this shape, in row-major order.
    pub(super) fn read(&self, name: &str, shape: &[usize]) -> Result<Vec<f32>> {
        let Some((file, tensor)) = self.find(name) else {
            let remedy =
                "use a model that was fine-tuned for recognition (Wav2Vec2ForCTC), with its own config.json";
            return Err(Error::new(ErrorKind::Model, format!("there is no tensor {name}"), remedy)
                .in_file(&self.0[0].path));
        };
        if tensor.shape != shape {
            let cause = format!("{name} has shape {:?} where config.json implies {shape:?}", tensor.shape);
            return Err(Error::damaged(cause).in_file(&file.path));
        }
        file.read(name, tensor).map_err(|error| error.in_file(&file.path))
    }
}

struct TensorFile {
    path: PathBuf,
    file: Mutex<File>,
    metadata: Metadata,
    data_start: u64,
}

impl TensorFile {
    fn open(path: &Path) -> Result<TensorFile> {
        let mut file = File::open(path)?;
        let length = file.metadata()?.len();
        let header_bytes = file.read_u64::<LE>()?;
        if header_bytes > MAX_HEADER_BYTES.min(length.saturating_sub(8)) {
            let remedy = "copy it again, with `git lfs pull` if it came from a clone";
            return Err(Error::new(ErrorKind::Model, "at byte 0: this is not a safetensors file", remedy));
        }
        let mut header = Vec::new();
        file.by_ref().take(header_bytes).read_to_end(&mut header)?;
        let metadata: Metadata = serde_json::from_slice(&header).map_err(Error::damaged)?;
        let data_start = 8 + header_bytes;
        let declared = data_start.saturating_add(metadata.data_len() as u64);
        if declared > length {
            let cause = format!("the file is cut short at byte {length} of {declared}");
            return Err(Error::new(ErrorKind::Model, cause, "delete it, and download or copy it again"));
        }
        Ok(TensorFile { path: path.into(), file: Mutex::new(file), metadata, data_start })
    }

    fn read(&self, name: &str, tensor: &TensorInfo) -> Result<Vec<f32>> {
        let count = tensor.shape.iter().product();
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(self.data_start + tensor.data_offsets.0 as u64))?;
        let widen: fn(u16) -> f32 = match tensor.dtype {
            Dtype::F32 => {
                let mut values = vec![0.0; count];
                file.read_f32_into::<LE>(&mut values)?;
                return Ok(values);
            }
            Dtype::F16 => |bits| f16::from_bits(bits).to_f32(),
            Dtype::BF16 => |bits| bf16::from_bits(bits).to_f32(),
            other => {
                let cause = format!("{name} is of type {other:?}");
                return Err(Error::new(
                    ErrorKind::Model,
                    cause,
                    "save the model in float32, float16 or bfloat16",
                ));
            }
        };
        let mut halves = vec![0; count];
        file.read_u16_into::<LE>(&mut halves)?;
        drop(file);
        Ok(halves.into_iter().map(widen).collect())
    }
}
