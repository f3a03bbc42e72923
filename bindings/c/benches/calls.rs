//! The Rust side of `benches/bindings.py`, which describes the passes. Usage: calls MODEL TEXT

use std::hint::black_box;

use cpu_time::ThreadTime;
use morphst::{Result, Translator, files};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [model, text] = &arguments[..] else {
        eprintln!("this is run by benches/bindings.py");
        return Ok(());
    };
    let (translator, lines) = (Translator::open(model)?, files::read_lines(text.as_ref())?);
    let sentences: Vec<Vec<&str>> = lines.iter().map(|line| line.split_whitespace().collect()).collect();
    let (mut decoder, mut scorer) = (translator.decoder(), translator.scorer());
    for _ in std::io::stdin().lines() {
        let (started, mut bytes) = (ThreadTime::now(), 0);
        for line in &lines {
            bytes += decoder.translate(line)?.len();
        }
        let translating = started.elapsed().as_secs_f64();
        let mut score = |repeats: usize| {
            let started = ThreadTime::now();
            for words in &sentences {
                let empty = scorer.start();
                for _ in 0..repeats {
                    black_box(words.iter().fold(empty, |prefix, word| scorer.score(prefix, word).0));
                }
            }
            started.elapsed().as_secs_f64()
        };
        println!("{bytes} {translating} {} {}", score(1), score(21));
    }
    Ok(())
}
