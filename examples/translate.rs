//! Trains a model on the weather corpus, and translates a line and a lattice with it.
//!
//! Usage: translate [MODEL], to save the model too.

use morphst::corpus::Pair;
use morphst::lattice::Lattice;
use morphst::{Progress, Request, Result, Trainer, grammar};

fn main() -> Result<()> {
    let weather = grammar::weather().train.into_iter();
    let pairs: Vec<Pair> = weather.map(|(source, target)| Pair { source, target }).collect();
    let (translator, _summary) = Trainer::default().train(&pairs, &[], Progress::default())?;
    if let Some(path) = std::env::args_os().nth(1) {
        translator.save(path)?;
    }

    let mut decoder = translator.decoder();
    println!("{}", decoder.translate("Bihar Bilbon euria egingo du.")?);

    let plf = "((('bihar',0,1),),(('euria',-0.5,1),('elurra',-0.9,1),),(('egingo',0,1),),(('du',0,1),),)";
    for found in decoder.decode(&Lattice::from_plf(plf)?, Request { nbest: 3, ..Request::default() })? {
        println!("{:6.2}  {}  ->  {}", found.cost.0, found.transcript, found.text);
    }
    Ok(())
}
