//! Training a neural model: its transducer, its network, and what is fitted for the two.

use rayon::prelude::*;

use super::rescore::PRIOR;
use super::{Fit, Neural};
use crate::backend::Front;
use crate::corpus::Pair;
use crate::decoder::{Request, Translation};
use crate::dev::{Calibration, DevSet};
use crate::lattice::Lattice;
use crate::neural::{Clock, Corpus, Model, Options};
use crate::trainer::hold_out;
use crate::{Error, Example, Progress, Result, Summary, Trainer, Translator, Units};

/// Scoring the development set after each epoch uses at most this many pairs, taken evenly.
const MOST_CHECKED: usize = 1000;
/// One utterance is fitted for so many that training has seen, which keeps fitting to a small share of the time.
const SEEN_FOR_EACH_FITTED: f64 = 500.0;
const FEWEST_FITTED: usize = 20;

fn evenly<T>(items: &[T], most: usize) -> impl Iterator<Item = &T> {
    let count = most.min(items.len());
    (0..count).map(move |at| &items[at * items.len() / count])
}

impl Trainer {
    pub(crate) fn train_neural(
        &self,
        options: &Options,
        pairs: &[Pair],
        dev: &[Example<String>],
        progress: Progress,
    ) -> Result<(Translator, Summary)> {
        let clock = Clock::start(options.time_limit);
        options.check()?;
        let is_spoken = self.source_space.spoken().or(self.target_space.spoken()).is_some();
        match options.units {
            Units::Morphs | Units::Subwords => {}
            Units::Phones | Units::Syllables if is_spoken => {}
            Units::Phones | Units::Syllables => {
                return Err(Error::usage(
                    "these units are made of phones",
                    "put a side in pronunciation space",
                ));
            }
            _ => {
                return Err(Error::usage(
                    "a network cannot read these units",
                    "give morphs, subwords, syllables or phones",
                ));
            }
        }
        let (usable, mut summary) = self.usable(pairs)?;
        let (pairs, held) =
            hold_out(&usable, self.seed).filter(|_| dev.is_empty()).unwrap_or((usable, Vec::new()));
        (summary.used, summary.kept_out) = (pairs.len(), summary.used - pairs.len());
        let dev = if dev.is_empty() { &held } else { dev };

        let owned = Vec::from_iter(
            pairs.iter().map(|&(source, target)| Pair { source: source.into(), target: target.into() }),
        );
        let (mut translator, Summary { unpronounced, .. }) =
            self.of_transducer().train(&owned, dev, progress)?;
        let checked = evenly(dev, MOST_CHECKED)
            .filter_map(|example| Some((&*example.input, &**example.references.first()?)));
        let corpus = Corpus {
            pairs: &pairs,
            dev: &Vec::from_iter(checked),
            spaces: &translator.spaces,
            written: self.written(),
        };
        let model = Model::train(&corpus, options, self.seed, clock, progress)?;

        let fitted = (model.info().run.epochs * pairs.len() as f64 / SEEN_FOR_EACH_FITTED) as usize;
        let fit = Fit {
            weights: PRIOR,
            calibration: Calibration::default(),
            dev_bleu: None,
            rescored_dev_bleu: None,
        };
        translator.front = Front::Neural(Neural { model: model.into(), fit });
        if !dev.is_empty() {
            let some = Vec::from_iter(evenly(dev, fitted.clamp(FEWEST_FITTED, MOST_CHECKED)).cloned());
            translator.fit_network(&translator.text_set(&some), progress)?;
        }
        Ok((translator, Summary { unpronounced, ..summary }))
    }
}

impl Translator {
    /// Fits a neural model's confidence, and the weights with which it rescores its own transducer.
    pub(crate) fn fit_network(&mut self, dev: &DevSet, progress: Progress) -> Result<()> {
        let Front::Neural(mut neural) = self.front.clone() else { return Ok(()) };
        let translate = |lattices: &[Lattice]| {
            self.decoder().decode_all(&Vec::from_iter(lattices), Request { nbest: 1, details: true })
        };
        let best = dev.lattices.par_chunks(128).flat_map_iter(translate).map(|list| Ok(list?.swap_remove(0)));
        let best = best.collect::<Result<Vec<Translation>>>()?;
        (neural.fit.dev_bleu, neural.fit.calibration) = (Some(dev.bleu(&best)), dev.calibrate(&best));
        neural.fit.rescored_dev_bleu = Some(neural.tune(self, dev, progress)?);
        self.front = Front::Neural(neural);
        Ok(())
    }

    /// Refits the weights with which this neural model rescores, for a transducer that was not trained
    /// on the same pairs. Returns the BLEU that they give on `dev`.
    pub fn tune_rescoring(
        &mut self,
        transducer: &Translator,
        dev: &[Example<String>],
        progress: Progress,
    ) -> Result<f64> {
        crate::tune::refuse_empty(dev)?;
        let transducer = transducer.clone().with_rescoring(self)?;
        let Front::Neural(neural) = &mut self.front else { unreachable!("only a network rescores") };
        let bleu = neural.tune(&transducer, &transducer.text_set(dev), progress)?;
        neural.fit.rescored_dev_bleu = Some(bleu);
        Ok(bleu)
    }
}
