//! The model container: a header and named, aligned sections of flat little-endian arrays.
//!
//! `docs/model-file.md` gives the layout. Its arrays are used in place, with no parsing.

use std::collections::BTreeMap;
use std::ops::{Deref, Range};
use std::ptr::NonNull;
use std::sync::Arc;
#[cfg(not(target_family = "wasm"))]
use std::{fs::File, io::Read, io::Seek};

use bytemuck::{Pod, Zeroable};
use serde::{Serialize, de::DeserializeOwned};
use xxhash_rust::xxh3::xxh3_64;

use crate::{Error, ErrorKind, Result};

#[cfg(target_endian = "big")]
compile_error!("model files are little-endian and used in place");

const MAGIC: [u8; 8] = *b"morphst\0";
const VERSION: u32 = 1;
const ALIGNMENT: usize = 64;
const HEADER_BYTES: usize = size_of::<Header>();
/// The kinds of file, each by a section that no other has.
const KINDS: [(&str, &str); 8] = [
    ("fit", "a translator"),
    ("acoustic", "an acoustic model"),
    ("lm.ngram.cells", "a language model"),
    ("morph.parameters", "a segmenter"),
    ("align.links", "an aligner"),
    ("tagger.tags.text", "a tagger"),
    ("g2p.entries", "a letter-to-sound model"),
    ("position", "a checkpoint of training"),
];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    magic: [u8; 8],
    version: u32,
    sections: u32,
    length: u64,
    /// XXH3 of all that follows the header.
    checksum: u64,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Entry {
    name: [u8; 48],
    offset: u64,
    length: u64,
}

/// Collects sections and lays them out as a file.
#[derive(Default)]
pub(crate) struct Writer {
    sections: BTreeMap<String, Vec<u8>>,
}

impl Writer {
    pub fn table<T: Pod>(&mut self, name: &str, items: &[T]) {
        self.sections.insert(name.to_owned(), bytemuck::cast_slice(items).to_vec());
    }

    /// A small value, as JSON.
    pub fn record(&mut self, name: &str, value: &impl Serialize) {
        self.table(name, &serde_json::to_vec(value).expect("records have string keys"));
    }

    pub fn finish(self) -> Vec<u8> {
        let sections = self.sections.len();
        let mut file = vec![0; HEADER_BYTES + sections * size_of::<Entry>()];
        file.reserve(self.sections.values().map(|bytes| bytes.len() + ALIGNMENT).sum());
        for (index, (name, bytes)) in self.sections.into_iter().enumerate() {
            file.resize(file.len().next_multiple_of(ALIGNMENT), 0);
            let mut entry = Entry { name: [0; 48], offset: file.len() as u64, length: bytes.len() as u64 };
            entry.name[..name.len()].copy_from_slice(name.as_bytes());
            file[HEADER_BYTES + index * size_of::<Entry>()..][..size_of::<Entry>()]
                .copy_from_slice(bytemuck::bytes_of(&entry));
            file.extend(bytes);
        }
        let (length, checksum) = (file.len() as u64, xxh3_64(&file[HEADER_BYTES..]));
        let header = Header { magic: MAGIC, version: VERSION, sections: sections as u32, length, checksum };
        file[..HEADER_BYTES].copy_from_slice(bytemuck::bytes_of(&header));
        file
    }
}

enum Bytes {
    /// Held in words, for their alignment.
    Owned(Vec<u64>, usize),
    #[cfg(not(target_family = "wasm"))]
    Mapped(memmap2::Mmap),
}

impl Deref for Bytes {
    type Target = [u8];
    fn deref(&self) -> &[u8] {
        match self {
            Bytes::Owned(words, length) => &bytemuck::cast_slice(words)[..*length],
            #[cfg(not(target_family = "wasm"))]
            Bytes::Mapped(map) => map,
        }
    }
}

/// A file that may be written to is copied, since `cp` over it would change the pages under a search.
#[cfg(not(target_family = "wasm"))]
#[allow(unsafe_code)]
fn map(mut file: &File) -> std::io::Result<memmap2::Mmap> {
    let (metadata, mut options) = (file.metadata()?, memmap2::MmapOptions::new());
    if metadata.permissions().readonly() {
        // SAFETY: nobody has leave to change the file, and renaming another over it leaves its pages alone.
        return unsafe { options.populate().map(file) };
    }
    let mut copy = options.len(metadata.len() as usize).map_anon()?;
    // Large pages fill several times as fast. It is only advice, which a kernel may refuse.
    #[cfg(target_os = "linux")]
    let _ = copy.advise(memmap2::Advice::HugePage);
    file.rewind()?;
    file.read_exact(&mut copy)?;
    copy.make_read_only()
}

/// An array that was either just built or lies in a model file. It reads as fast as a slice.
#[derive(Clone)]
pub(crate) struct Table<T> {
    items: NonNull<[T]>,
    /// Owns the memory of `items`.
    _owner: Arc<dyn Send + Sync>,
}

// SAFETY: a table only reads plain data, which its thread-safe owner never changes.
#[allow(unsafe_code)]
unsafe impl<T: Sync> Send for Table<T> {}
// SAFETY: as for `Send`.
#[allow(unsafe_code)]
unsafe impl<T: Sync> Sync for Table<T> {}

impl<T: Pod + Send + Sync> From<Vec<T>> for Table<T> {
    fn from(items: Vec<T>) -> Self {
        let owner = Arc::new(items);
        Table { items: NonNull::from(owner.as_slice()), _owner: owner }
    }
}

impl<T> Deref for Table<T> {
    type Target = [T];
    #[inline]
    #[allow(unsafe_code)]
    fn deref(&self) -> &[T] {
        // SAFETY: `items` was a slice of the owner's buffer or mapping, which is neither moved,
        // changed nor freed while this table shares it.
        unsafe { self.items.as_ref() }
    }
}

fn not_a_model() -> Error {
    Error::new(ErrorKind::Model, "this is not a morphst model", "name a file that morphst trained")
}

/// An open model file whose length and checksum are right.
pub(crate) struct Store {
    bytes: Arc<Bytes>,
    sections: BTreeMap<String, Range<usize>>,
}

impl Store {
    /// Errors do not name the file: the caller does, along with its own.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(path: &std::path::Path) -> Result<Store> {
        Store::open_if_model(path)?.ok_or_else(not_a_model)
    }

    /// Of a file of another kind, only the first bytes are read.
    #[cfg(not(target_family = "wasm"))]
    pub fn open_if_model(path: &std::path::Path) -> Result<Option<Store>> {
        let is_plain = path.is_file() && !crate::files::is_gzip(path) && !crate::files::is_standard(path);
        let (file, mut bytes) = (is_plain.then(|| File::open(path)).transpose()?, Vec::new());
        let mut reader: Box<dyn Read> =
            if let Some(file) = &file { Box::new(file) } else { crate::files::open(path)? };
        reader.by_ref().take(MAGIC.len() as u64).read_to_end(&mut bytes)?;
        if bytes != MAGIC {
            return Ok(None);
        }
        if let Some(file) = &file {
            return Store::parse(Bytes::Mapped(map(file)?)).map(Some);
        }
        reader.read_to_end(&mut bytes)?;
        Store::from_bytes(&bytes).map(Some)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Store> {
        Store::parse(Bytes::Owned(bytemuck::pod_collect_to_vec(bytes), bytes.len()))
    }

    fn parse(bytes: Bytes) -> Result<Store> {
        if !bytes.starts_with(&MAGIC) {
            return Err(not_a_model());
        }
        let header = bytes.get(..HEADER_BYTES).ok_or_else(|| Error::damaged("cut short in its header"))?;
        let Header { version, sections, length, checksum, .. } = bytemuck::pod_read_unaligned(header);
        if version != VERSION {
            let cause = format!("the model has format {version}, and this program reads format {VERSION}");
            return Err(Error::new(ErrorKind::Model, cause, "upgrade morphst"));
        }
        if length != bytes.len() as u64 {
            return Err(Error::damaged(format!("it has {} bytes and should have {length}", bytes.len())));
        }
        if checksum != xxh3_64(&bytes[HEADER_BYTES..]) {
            return Err(Error::damaged("its checksum is wrong"));
        }
        let mut entries = bytes[HEADER_BYTES..].chunks_exact(size_of::<Entry>());
        let section = |_| {
            let Entry { name, offset, length } = bytemuck::pod_read_unaligned(entries.next()?);
            let end = offset.checked_add(length).filter(|&end| end <= bytes.len() as u64)?;
            Some((
                str::from_utf8(&name).ok()?.trim_end_matches('\0').to_owned(),
                offset as usize..end as usize,
            ))
        };
        let sections = (0..sections).map(section).collect::<Option<_>>();
        Ok(Store {
            sections: sections.ok_or_else(|| Error::damaged("its directory"))?,
            bytes: Arc::new(bytes),
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.sections.contains_key(name)
    }

    pub fn table<T: Pod>(&self, name: &str) -> Result<Table<T>> {
        let range = self.sections.get(name).ok_or_else(|| {
            let Some((_, kind)) = KINDS.iter().find(|(section, _)| self.has(section)) else {
                return Error::damaged(format!("it has no section `{name}`"));
            };
            let cause = format!("this is another kind of morphst model: {kind}");
            Error::new(ErrorKind::Model, cause, "name the model that this command needs")
        })?;
        let items = bytemuck::try_cast_slice(&self.bytes[range.clone()]).map_err(|_| Error::damaged(name))?;
        Ok(Table { items: NonNull::from(items), _owner: self.bytes.clone() })
    }

    pub fn record<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        serde_json::from_slice(&self.table::<u8>(name)?)
            .map_err(|error| Error::damaged(format!("{name}: {error}")))
    }
}
