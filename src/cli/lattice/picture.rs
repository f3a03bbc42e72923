//! The formats in which `lattice draw` and `inspect` draw a graph.

use std::path::Path;

use morphst::lattice::{Arc, Lattice};
use morphst::{Error, Result, files};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Picture {
    Svg,
    Dot,
}

impl Picture {
    pub fn of_path(output: &Path) -> Result<Picture> {
        match files::extension(output).as_str() {
            "dot" | "gv" => Ok(Picture::Dot),
            "svg" | "" => Ok(Picture::Svg),
            other => Err(Error::usage(format!("cannot draw .{other} files"), "write .svg or .dot")),
        }
    }

    pub fn write(self, lattice: &Lattice, marked: &[Arc], output: &Path) -> Result<()> {
        let text = if self == Picture::Dot { lattice.to_dot(marked) } else { lattice.to_svg(marked)? };
        files::write(output, |out| Ok(out.write_all(text.as_bytes())?))
    }
}
