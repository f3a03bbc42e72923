//! Translates the words of standard input as they arrive, printing each once it is certain.
//!
//! Usage: stream MODEL

use std::io::{self, Write};

use morphst::{Error, Lines, Result, Translator};

fn main() -> Result<()> {
    let path = std::env::args_os().nth(1).ok_or_else(|| Error::usage("no model", "name one"))?;
    let (mut stream, mut out) = (Translator::open(path)?.stream(), io::stdout());
    for words in Lines::new(io::stdin().lock()) {
        write!(out, "{}", stream.push(&words?).text)?;
        out.flush()?;
    }
    Ok(writeln!(out, "{}", stream.finish().text)?)
}
