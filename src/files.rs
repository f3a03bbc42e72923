//! Opening and writing files. `-` is standard input, and a name in `.gz` is unpacked.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::{Compression, read::MultiGzDecoder, write::GzEncoder};

use crate::{Error, Lines, Result};

/// An open input.
pub type Reader = Box<dyn BufRead + Send>;

const BUFFER_BYTES: usize = 1 << 16;

pub(crate) fn is_gzip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

/// Whether a path is `-`, which stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

fn unpacked(path: &Path) -> &Path {
    if is_gzip(path) { path.file_stem().map_or(path, Path::new) } else { path }
}

/// A file's name without its format: `a` for `b/a.PLF.gz`.
pub fn stem(path: &Path) -> String {
    unpacked(path).file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The lower-case extension that tells a file's format: `plf` for `a.PLF.gz`.
pub fn extension(path: &Path) -> String {
    unpacked(path).extension().map(|extension| extension.to_string_lossy().to_lowercase()).unwrap_or_default()
}

fn open_unbuffered(path: &Path) -> Result<Box<dyn Read + Send>> {
    if is_standard(path) {
        return Ok(Box::new(io::stdin()));
    }
    let file = File::open(path).map_err(|error| Error::from(error).in_file(path))?;
    Ok(if is_gzip(path) { Box::new(MultiGzDecoder::new(file)) } else { Box::new(file) })
}

/// Opens a file of bytes.
pub fn open(path: &Path) -> Result<Reader> {
    Ok(Box::new(BufReader::with_capacity(BUFFER_BYTES, open_unbuffered(path)?)))
}

/// Opens a text file as UTF-8. A byte order mark is honoured and dropped; other bytes pass unchanged.
pub fn open_text(path: &Path) -> Result<Reader> {
    let text =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(open_unbuffered(path)?);
    Ok(Box::new(BufReader::with_capacity(BUFFER_BYTES, text)))
}

/// Reads all the lines of a text file.
pub fn read_lines(path: &Path) -> Result<Vec<String>> {
    Lines::new(open_text(path)?).collect::<Result<_>>().map_err(|error| error.in_file(path))
}

/// Writes a file whole or not at all: an earlier file of that name survives any failure.
/// `-` is standard output, and a name in `.gz` is packed.
pub fn write(path: &Path, contents: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    if is_standard(path) {
        return write_buffered(io::stdout().lock(), contents);
    }
    let packed = |out: &mut dyn Write| {
        if !is_gzip(path) {
            return contents(out);
        }
        let mut packer = GzEncoder::new(out, Compression::default());
        write_buffered(&mut packer, contents)?;
        Ok(packer.try_finish()?)
    };
    replace(path, packed).map_err(|error| error.in_file(path))
}

fn write_buffered(sink: impl Write, contents: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut sink = BufWriter::with_capacity(BUFFER_BYTES, sink);
    contents(&mut sink)?;
    Ok(sink.flush()?)
}

fn replace(path: &Path, contents: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let earlier = fs::metadata(path).ok();
    if earlier.as_ref().is_some_and(|earlier| !earlier.is_file()) {
        // A rename would replace a device or a pipe instead of writing to it.
        return write_buffered(File::create(path)?, contents);
    }
    // Through a symbolic link, it is the linked file that is replaced.
    let path = if earlier.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    let (folder, mut names) = (path.parent().unwrap_or(&path), tempfile::Builder::new());
    let fill = |file: &File| {
        earlier.map_or(Ok(()), |earlier| file.set_permissions(earlier.permissions()))?;
        write_buffered(file, contents)?;
        Ok::<_, Error>(file.sync_all()?)
    };
    names.prefix(".morphst-");
    #[cfg(target_os = "linux")]
    if let Some((file, link)) = nameless(folder) {
        fill(&file)?;
        return Ok(names.make_in(folder, link)?.persist(&path).map_err(|error| error.error)?);
    }
    let temporary = names.make_in(folder, |name| File::create_new(name))?;
    fill(temporary.as_file())?;
    temporary.persist(&path).map_err(|error| error.error)?;
    Ok(())
}

/// A file that vanishes if the process is killed, and what gives it a name. Not every file system has them.
#[cfg(target_os = "linux")]
fn nameless(folder: &Path) -> Option<(File, impl Fn(&Path) -> io::Result<()>)> {
    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat};

    let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
    let file = rustix::fs::open(folder, flags, Mode::from(0o666)).ok()?;
    let handle = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(&file));
    fs::metadata(&handle).ok()?;
    Some((file.into(), move |name: &Path| Ok(linkat(CWD, &handle, CWD, name, AtFlags::SYMLINK_FOLLOW)?)))
}
