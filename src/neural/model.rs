//! A trained network with its vocabularies: how it is learnt, stored and described.

use std::sync::OnceLock;

use half::f16;
use half::slice::HalfFloatSliceExt;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::batch::length;
use super::cpu::Cpu;
use super::gradient::Lesson;
use super::layout::{Layout, Shape};
use super::network::{Network, POSITIONS};
use super::reader::Reader;
use super::train::{Course, pieces};
use super::vocabulary::{Habits, RESERVED, Vocabulary};
use super::{Arithmetic, Clock, CodeInput, Options, Size};
use crate::spaces::Spaces;
use crate::store::{Store, Table, Writer};
use crate::text::Tokenizer;
use crate::{Error, Progress, Result, Units};

/// Input is split to be no longer than this share of the training sentences...
const USUAL_SHARE: f64 = 0.998;
/// ...but is left whole up to this many pieces.
const SHORTEST_LIMIT: usize = 24;

/// How long a network was trained, and to what end.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Run {
    /// The steps of the optimiser.
    pub updates: usize,
    /// The passes over the corpus.
    pub epochs: f64,
    /// The label-smoothed loss of each piece of the development set, if there was one.
    pub dev_loss: Option<f64>,
}

/// A description of a network.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct NetworkInfo {
    /// Its layers.
    pub size: Size,
    /// The number of its weights.
    pub weights: usize,
    /// The numbers of its source and target pieces.
    pub pieces: [usize; 2],
    /// What its pieces are.
    pub units: Units,
    /// How it reads a phonetic code, if it does.
    pub code: Option<CodeInput>,
    /// Its training.
    pub run: Run,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Record {
    pub shape: Shape,
    units: Units,
    run: Run,
    /// The most source pieces that are translated at once.
    pub longest: usize,
    /// The corpus's target pieces for each source piece.
    pub ratio: f32,
}

/// What a network learns from, as it is written.
#[derive(Clone, Copy)]
pub(crate) struct Corpus<'a> {
    pub pairs: &'a [(&'a str, &'a str)],
    pub dev: &'a [(&'a str, &'a str)],
    pub spaces: &'a Spaces,
    pub written: Tokenizer,
}

pub(crate) struct Model {
    pub(super) record: Record,
    pub(super) reader: Reader,
    pub(super) target: Vocabulary,
    weights: Table<f16>,
    network: OnceLock<Network<Cpu>>,
}

impl Model {
    pub fn train(
        corpus: &Corpus,
        options: &Options,
        seed: u64,
        clock: Clock,
        progress: Progress,
    ) -> Result<Model> {
        let (Corpus { pairs, dev, spaces, written }, units) = (*corpus, options.units);
        let (reader, target) = rayon::join(
            || {
                let lines = Vec::from_iter(pairs.iter().map(|pair| pair.0));
                Reader::learn(&lines, &spaces.source, written, options.code.as_ref(), units, seed)
            },
            || {
                let lines = Vec::from_iter(pairs.iter().map(|pair| spaces.target.convert(pair.1)));
                let habits = Habits {
                    tokenizer: spaces.target.tokenizer(written),
                    is_target: true,
                    capitalised: false,
                };
                Vocabulary::learn(
                    &Vec::from_iter(lines.iter().map(AsRef::as_ref)),
                    habits,
                    spaces.target.spoken(),
                    units,
                    seed,
                )
            },
        );
        let lessons = |pairs: &[(&str, &str)]| -> Vec<Lesson> {
            let lesson = |pair: &(&str, &str)| Lesson {
                source: reader.read(pair.0),
                target: target.encode(&spaces.target.convert(pair.1)),
            };
            pairs
                .par_iter()
                .map(lesson)
                .filter(|lesson| length(&lesson.source).max(lesson.target.len()) <= POSITIONS)
                .collect()
        };
        let (lessons, dev) = (lessons(pairs), lessons(dev));
        if lessons.is_empty() {
            return Err(Error::input(
                format!("every pair has over {POSITIONS} pieces"),
                "give one sentence on each line",
            ));
        }
        if lessons.len() < pairs.len() {
            progress.note(&format!(
                "the network skips {} pairs of over {POSITIONS} pieces",
                pairs.len() - lessons.len()
            ));
        }
        let shape = Shape {
            size: options.size,
            encoders: reader.encoders(),
            pieces: [reader.pieces(), target.len()],
        };
        let course =
            Course { options, shape, reader: &reader, lessons: &lessons, dev: &dev, seed, clock, progress };
        let (weights, run) = match options.arithmetic {
            #[cfg(feature = "cuda")]
            Arithmetic::Cuda => course.run(super::cuda::Cuda::open()?),
            Arithmetic::CpuFloat32 => course.run(Cpu::default()),
            _ => course.run(Cpu::with_fast_products()),
        }?;
        let mut lengths = Vec::from_iter(lessons.iter().map(|lesson| length(&lesson.source)));
        lengths.sort_unstable();
        let longest = lengths[(USUAL_SHARE * lengths.len() as f64) as usize].max(SHORTEST_LIMIT);
        let ratio = pieces(&lessons) as f32 / lengths.iter().sum::<usize>() as f32;
        let weights = Vec::from_iter(weights.into_iter().map(f16::from_f32));
        if !weights.iter().all(|weight| weight.is_finite()) {
            return Err(Error::input(
                "the weights have grown without bound",
                "start again with a lower learning rate",
            ));
        }
        let record = Record { shape, units, run, longest, ratio };
        Ok(Model { record, reader, target, weights: weights.into(), network: OnceLock::new() })
    }

    /// Runs `job` on the threads of the caller's pool. Outside one it gets a single thread for its own
    /// duration, since a decoder must not start the global pool: that would hang in a forked child.
    pub(super) fn with_network<T: Send>(&self, job: impl FnOnce(&Network<Cpu>) -> T + Send) -> T {
        let open = || Network::new(Cpu::default(), self.record.shape, &self.weights.to_f32_vec()).frozen();
        let run = || job(self.network.get_or_init(open));
        let alone = || rayon::ThreadPoolBuilder::new().num_threads(1).build().ok();
        match rayon::current_thread_index().is_none().then(alone).flatten() {
            Some(pool) => pool.install(run),
            None => run(),
        }
    }

    pub fn info(&self) -> NetworkInfo {
        let Record { shape, units, run, .. } = self.record;
        NetworkInfo {
            size: shape.size,
            weights: self.weights.len(),
            pieces: shape.pieces,
            units,
            code: self.reader.code_input(),
            run,
        }
    }

    /// The pieces that the network reads for a line, with `▁` for a space and a hyphen before a phone.
    pub fn units(&self, line: &str) -> Vec<String> {
        let show = |piece| match self.reader.spelling(piece) {
            "" => "<unknown>".into(),
            spelling => spelling.replace(" \n", "▁").replace(' ', "▁").replace('\n', "-"),
        };
        self.reader
            .read(line)
            .concat()
            .into_iter()
            .filter(|&piece| piece != super::vocabulary::END)
            .map(show)
            .collect()
    }

    /// Whether a word has a letter that the network has never seen, and so cannot carry over.
    pub fn is_strange(&self, word: &str) -> bool {
        self.reader.is_strange(word)
    }

    pub fn save(&self, writer: &mut Writer) {
        writer.record("neural", &self.record);
        writer.table("neural.weights", &self.weights);
        self.reader.save(writer);
        self.target.save(writer, "neural.target");
    }

    pub fn load(store: &Store, spaces: &Spaces) -> Result<Model> {
        let (record, weights): (Record, Table<f16>) =
            (store.record("neural")?, store.table("neural.weights")?);
        let (reader, target) = (
            Reader::load(store, &spaces.source)?,
            Vocabulary::load(store, "neural.target", spaces.target.spoken())?,
        );
        let Record { shape, longest, ratio, .. } = record;
        let is_sound = shape.size.check().is_ok()
            && (shape.encoders, shape.pieces) == (reader.encoders(), [reader.pieces(), target.len()])
            && target.len() > RESERVED as usize
            && (SHORTEST_LIMIT..=POSITIONS).contains(&longest)
            && ratio > 0.0
            && weights.len() == Layout::new(shape).weights()
            && weights.iter().fold(true, |all, weight| all & weight.is_finite());
        is_sound
            .then_some(Model { record, reader, target, weights, network: OnceLock::new() })
            .ok_or_else(|| Error::damaged("neural"))
    }
}
