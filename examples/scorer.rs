//! A tiny recogniser with the translator as its language model.
//!
//! Usage: scorer MODEL, with a model of the weather corpus.

use morphst::{Cost, Error, Result, Translator};

/// What was heard at each position, with its acoustic cost: gero (later) a little better than bero (heat).
const HEARD: [&[(&str, f32)]; 5] = [
    &[("bihar", 0.1), ("behar", 2.3)],
    &[("bilbon", 0.0)],
    &[("gero", 0.5), ("bero", 0.9)],
    &[("egingo", 0.0)],
    &[("du", 0.7), ("da", 0.7)],
];
const BEAM: usize = 4;

fn main() -> Result<()> {
    let path = std::env::args_os().nth(1).ok_or_else(|| Error::usage("no model", "name one"))?;
    let mut scorer = Translator::open(path)?.scorer();
    let mut hypotheses = vec![(Cost::ZERO, scorer.start())];
    for rivals in HEARD {
        let mut longer = Vec::new();
        for (so_far, prefix) in hypotheses {
            for &(word, acoustic) in rivals {
                let (next, cost) = scorer.score(prefix, word);
                longer.push((so_far + Cost(acoustic) + cost, next));
            }
        }
        longer.sort_by(|a, b| a.0.0.total_cmp(&b.0.0));
        longer.truncate(BEAM);
        hypotheses = longer;
    }
    let finished = hypotheses.into_iter().map(|(so_far, prefix)| {
        let (cost, translation) = scorer.finish(prefix);
        (so_far + cost, translation)
    });
    if let Some((_, best)) = finished.min_by(|a, b| a.0.0.total_cmp(&b.0.0)) {
        println!("{}  ->  {}", best.transcript, best.text);
    }
    Ok(())
}
