//! Every figure of a benchmark. This is also the layout of its JSON.

use std::path::PathBuf;

use indicatif::ProgressBar;
use morphst::eval::{Estimate, Evaluator, Metric, Tokenize};
use morphst::{Result, Speed, Translator};
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use super::Args;
use super::measure::{self, Effort, Route, Run};
use super::test_set::TestSet;
use crate::cli::counted;

/// The default sweep, as multiples of a model's own beam.
const SWEEP: [f32; 3] = [0.25, 0.5, 2.0];

#[derive(Serialize)]
pub struct Model {
    pub name: String,
    #[serde(skip)]
    pub path: PathBuf,
    pub bytes: u64,
    pub states: usize,
    pub transitions: usize,
    pub branching_factor: f64,
    pub beam: f32,
}

impl Model {
    /// Refuses a bad model or beam before any work is done.
    pub fn open_all(paths: &[PathBuf], beams: &[f32]) -> Result<Vec<Model>> {
        let open = |path: &PathBuf| {
            let translator = Translator::open(path)?;
            beams.iter().try_for_each(|&beam| translator.clone().with_speed(Speed::Beam(beam)).map(drop))?;
            let is_unique = paths.iter().filter(|other| other.file_stem() == path.file_stem()).count() == 1;
            let (name, info) =
                (path.file_stem().filter(|_| is_unique).unwrap_or(path.as_os_str()), translator.info());
            Ok(Model {
                name: name.to_string_lossy().into_owned(),
                path: path.clone(),
                bytes: path.metadata()?.len(),
                states: info.states,
                transitions: info.transitions,
                branching_factor: info.branching_factor,
                beam: info.search.beam,
            })
        };
        paths.iter().map(open).collect()
    }

    fn sweep(&self, args: &Args) -> Vec<Speed> {
        let own = SWEEP.map(|factor| (factor * self.beam).min(100.0));
        let beams = if args.beams.is_empty() { &own } else { &args.beams[..] };
        let speeds = [Speed::Fast].into_iter().chain(beams.iter().map(|&beam| Speed::Beam(beam)));
        speeds.filter(|_| !args.no_sweep).collect()
    }
}

/// A model in one architecture.
#[derive(Serialize)]
pub struct System {
    /// Its place among the models.
    pub model: usize,
    pub architecture: Route,
    pub recognition_wer: Option<Estimate>,
    pub wer: Estimate,
    pub bleu: Estimate,
    pub chrf: Estimate,
    /// Its time over that of the first model in the same architecture.
    pub relative_time: f64,
    #[serde(flatten)]
    pub effort: Effort,
    /// The default search among the others, from the fastest.
    pub sweep: Vec<Point>,
    #[serde(skip)]
    translations: Vec<String>,
}

/// One search setting.
#[derive(Serialize)]
pub struct Point {
    /// `default`, `fast` or `beam B`.
    pub search: String,
    pub bleu: f64,
    pub chrf: f64,
    pub utterances_per_second: f64,
}

#[derive(Serialize)]
pub struct Difference {
    #[serde(flatten)]
    pub estimate: Estimate,
    pub p_value: f64,
}

/// One system's scores minus another's, by their places among the systems.
#[derive(Serialize)]
pub struct Contrast {
    pub system: usize,
    pub against: usize,
    pub wer: Difference,
    pub bleu: Difference,
    pub chrf: Difference,
}

#[derive(Serialize)]
pub struct Report {
    pub version: &'static str,
    pub utterances: usize,
    pub references: usize,
    /// That of BLEU.
    pub tokenize: &'static str,
    pub lowercase: bool,
    pub seed: u64,
    pub speech_seconds: Option<f64>,
    pub acoustic_seconds: Option<f64>,
    pub models: Vec<Model>,
    pub systems: Vec<System>,
    pub comparisons: Vec<Contrast>,
}

/// A recogniser writes neither capitals nor punctuation, so they are no errors of its.
/// Each Chinese character is a word.
fn as_spoken(line: &str) -> String {
    let mut spoken = String::with_capacity(line.len());
    for letter in line.to_lowercase().nfc() {
        match letter {
            '\'' | '’' => {}
            '\u{3400}'..='\u{9fff}' | '\u{20000}'..='\u{3ffff}' => spoken.extend([' ', letter, ' ']),
            _ if letter.general_category_group() == GeneralCategoryGroup::Punctuation => spoken.push(' '),
            _ => spoken.push(letter),
        }
    }
    spoken
}

struct Judge<'a> {
    args: &'a Args,
    set: &'a TestSet,
}

impl Judge<'_> {
    fn evaluator(&self, metric: Metric) -> Evaluator {
        let Args { tokenize, lowercase, seed, .. } = *self.args;
        Evaluator { metric, tokenize: tokenize.unwrap_or(Evaluator::new(metric).tokenize), lowercase, seed }
    }

    fn recognition(&self, transcripts: &[String]) -> Result<Option<Estimate>> {
        let Some(said) = &self.set.said else { return Ok(None) };
        let said: Vec<Vec<String>> = said.iter().map(|line| vec![as_spoken(line)]).collect();
        let heard: Vec<String> = transcripts.iter().map(|line| as_spoken(line)).collect();
        Evaluator { tokenize: Tokenize::None, ..self.evaluator(Metric::Wer) }
            .evaluate(&heard, &said)
            .map(Some)
    }

    fn point(&self, speed: Speed, run: &Run) -> Result<Point> {
        let score = |metric| self.evaluator(metric).score(&run.translations, &self.set.references);
        let search = match speed {
            Speed::Beam(beam) => format!("beam {beam}"),
            Speed::Fast => "fast".into(),
            _ => "default".into(),
        };
        let utterances_per_second = run.effort.utterances_per_second;
        Ok(Point { search, bleu: score(Metric::Bleu)?, chrf: score(Metric::Chrf)?, utterances_per_second })
    }

    fn system(&self, (at, model): (usize, &Model), route: Route, bar: &ProgressBar) -> Result<System> {
        let run = |speed| {
            measure::run(&model.path, speed, route, self.set, self.args.passes).inspect(|_| bar.inc(1))
        };
        let main = run(Speed::Default)?;
        let others = model.sweep(self.args).into_iter().map(|speed| self.point(speed, &run(speed)?));
        let mut sweep = others.chain([self.point(Speed::Default, &main)]).collect::<Result<Vec<_>>>()?;
        sweep.sort_by(|a, b| b.utterances_per_second.total_cmp(&a.utterances_per_second));
        let estimate = |metric| self.evaluator(metric).evaluate(&main.translations, &self.set.references);
        Ok(System {
            model: at,
            architecture: route,
            recognition_wer: self.recognition(&main.transcripts)?,
            wer: estimate(Metric::Wer)?,
            bleu: estimate(Metric::Bleu)?,
            chrf: estimate(Metric::Chrf)?,
            relative_time: 1.0,
            effort: main.effort,
            sweep,
            translations: main.translations,
        })
    }

    fn contrast(&self, systems: &[System], (system, against): (usize, usize)) -> Result<Contrast> {
        let difference = |metric| {
            let [own, other] = [system, against].map(|at| &systems[at].translations);
            let both = self.evaluator(metric).compare(own, other, &self.set.references);
            both.map(|both| Difference { estimate: both.difference, p_value: both.p_value })
        };
        let (wer, bleu, chrf) =
            (difference(Metric::Wer)?, difference(Metric::Bleu)?, difference(Metric::Chrf)?);
        Ok(Contrast { system, against, wer, bleu, chrf })
    }
}

impl Report {
    pub fn measure(args: &Args, models: Vec<Model>, set: &TestSet, routes: &[Route]) -> Result<Report> {
        let (judge, count) = (Judge { args, set }, models.len());
        let runs = routes.len() * models.iter().map(|model| 1 + model.sweep(args).len()).sum::<usize>();
        let bar = ProgressBar::new(runs as u64).with_finish(indicatif::ProgressFinish::AndClear);
        bar.tick();
        let mut systems: Vec<System> = Vec::new();
        for &route in routes {
            let row = models.iter().enumerate().map(|model| judge.system(model, route, &bar));
            let row = row.collect::<Result<Vec<System>>>()?;
            let unit = row[0].effort.seconds;
            systems.extend(
                row.into_iter().map(|own| System { relative_time: own.effort.seconds / unit, ..own }),
            );
        }
        let against_first = (0..systems.len()).filter(|at| at % count > 0).map(|at| (at, at - at % count));
        let has_both = routes.starts_with(&[Route::Integrated, Route::Decoupled]);
        let against_decoupled = (0..count).filter(|_| has_both).map(|at| (at, at + count));
        let pairs = against_first.chain(against_decoupled);
        Ok(Report {
            version: env!("CARGO_PKG_VERSION"),
            utterances: set.heard.len(),
            references: args.reference.len(),
            tokenize: judge.evaluator(Metric::Bleu).tokenize.name(),
            lowercase: args.lowercase,
            seed: args.seed,
            speech_seconds: set.speech_seconds(),
            acoustic_seconds: set.acoustic_seconds,
            comparisons: pairs.map(|pair| judge.contrast(&systems, pair)).collect::<Result<_>>()?,
            models,
            systems,
        })
    }

    pub fn name(&self, system: &System) -> &str {
        &self.models[system.model].name
    }

    /// The test set and the scoring, in a line.
    pub fn conditions(&self) -> String {
        let (utterances, references) =
            (counted(self.utterances, "utterance"), counted(self.references, "reference"));
        let case = if self.lowercase { "ignored" } else { "kept" };
        format!("{utterances}, {references}, tokenizer {}, case {case}", self.tokenize)
    }
}
