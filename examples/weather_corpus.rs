//! Writes the synthetic weather corpus: `cargo run --example weather_corpus [FOLDER]`.

use std::path::PathBuf;

use morphst::{Result, files, grammar};

fn main() -> Result<()> {
    let folder = std::env::args_os().nth(1).map_or_else(|| "corpora/weather".into(), PathBuf::from);
    std::fs::create_dir_all(&folder)?;
    let corpus = grammar::weather();
    for (part, pairs) in [("train", corpus.train), ("dev", corpus.dev), ("test", corpus.test)] {
        let (basque, spanish): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
        for (language, lines) in [("eu", basque), ("es", spanish)] {
            let path = folder.join(format!("{part}.{language}"));
            files::write(&path, |file| Ok(writeln!(file, "{}", lines.join("\n"))?))?;
        }
    }
    Ok(())
}
