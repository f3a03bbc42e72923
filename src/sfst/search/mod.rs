//! The one Viterbi beam search, synchronous with its input: `advance`, `merge` and `finish`.
//!
//! A beam holds *threads*, one for each source path still in play, and a thread holds the
//! hypotheses alive on that path. The search reads one unit ahead of what it translates, since the
//! networks look at it. All of it lives in arenas that only grow until `start`, so a beam is a
//! small handle that stays valid however many others branch from it.

mod derivations;
mod extend;
mod input;
mod merge;
mod output;
mod read;
mod score;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub(crate) use self::input::{InputWord, Spoken, Term};
use self::input::{Piece, Word};
use self::read::{Match, Read};
use self::score::States;
use super::Model;
use super::features::{Feature, Tally, weigh};
use super::nets::joint;
use super::source::UnitId;
use crate::ngram::State;
use crate::symbols::{Id, id};

/// With the longest phrase, this fills the bits of a hypothesis's `gaps`.
pub(crate) const MAX_WINDOW: usize = 16;

/// A sentence is closed at the next chance after this many units, which bounds memory and rounding.
const LONGEST_SENTENCE: usize = 500;
/// The source n-gram's cost of an end under which a stop inside a line closes a sentence.
const SURE_END: f32 = 0.3;

/// How much of the space is searched.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Settings {
    /// A hypothesis is dropped when it costs this much more than the best.
    pub beam: f32,
    /// The most hypotheses built at each unit for each number of units pending.
    pub size: u32,
    /// The longest span from the oldest pending unit to the newest translated one.
    pub window: u8,
    /// The most source paths in a beam.
    pub paths: u32,
}

impl Settings {
    pub(crate) fn exact(window: u8) -> Settings {
        Settings { beam: f32::INFINITY, size: u32::MAX, window, paths: u32::MAX }
    }

    /// Wide enough to find `results` translations.
    pub(crate) fn widened(self, results: usize) -> Settings {
        let more = results.clamp(1, 1000) as u32 - 1;
        let beam = self.beam + 2.5 * (more as f32).ln_1p();
        Settings {
            beam,
            size: self.size.saturating_add(2 * more),
            paths: self.paths.saturating_add(more / 4),
            ..self
        }
    }

    pub(crate) fn is_exact(&self) -> bool {
        self.beam == f32::INFINITY
    }
}

id!(HypothesisId);
id!(ReadId);
id!(StepId);
id!(
    /// 0 ends a list of them.
    RivalId
);

/// A stretch of an arena.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Run {
    start: u32,
    end: u32,
}

impl Run {
    /// From `start` to the present end of `arena`.
    #[inline]
    fn since<T>(start: usize, arena: &[T]) -> Run {
        Run { start: start as u32, end: arena.len() as u32 }
    }

    #[inline]
    fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A partial translation. Distances count back from its frontier, the last unit that it translated.
#[derive(Clone, Copy)]
struct Hypothesis {
    /// The cost of the translation so far, and that plus an estimate for the gaps.
    cost: f32,
    total: f32,
    /// A bit for each pending unit, by distance.
    gaps: u32,
    /// The distance of the last unit of the last phrase.
    last: u8,
    /// The number of units in that phrase.
    length: u8,
    states: States,
    /// A hash of all that has been written.
    written: u32,
    transition: u32,
    previous: HypothesisId,
    /// The unit read just after the frontier.
    ahead: ReadId,
    rivals: RivalId,
}

/// A hypothesis that lost to another with the same future. N-best lists are made from these.
#[derive(Clone, Copy, Default)]
struct Rival {
    hypothesis: HypothesisId,
    excess: f32,
    /// Where it came by another source path: the winner's step, and its own.
    detour: [StepId; 2],
    next: RivalId,
}

/// A hypothesis on a thread that has read `lag` units past its frontier.
#[derive(Clone, Copy)]
struct Token {
    hypothesis: HypothesisId,
    lag: u8,
    /// Those units, and its gaps.
    pending: u8,
    /// Its total, with an estimate for those units.
    total: f32,
}

/// One word of a source path.
#[derive(Clone, Copy, Default)]
struct Step {
    previous: StepId,
    word: InputWord,
    source_cost: f32,
}

#[derive(Clone, Copy)]
struct Thread {
    step: StepId,
    read: ReadId,
    source_state: State,
    /// The weighted features of the source path.
    input: f32,
    /// `input` and the least total of the tokens.
    best: f32,
    tokens: Run,
    /// Whether some token has left nothing behind, and so can go on whatever comes next.
    safe: bool,
    /// Whether the path has any punctuation.
    punctuated: bool,
}

/// The state of the search after some source prefixes. Its threads are in order of cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Beam(Run);

/// The scratch memory of one search. Every call takes the same model, until the next `start`.
pub(crate) struct Search {
    settings: Settings,
    /// Whether losing hypotheses are kept, for n-best lists.
    keeps_rivals: bool,
    text: String,
    pieces: Vec<Piece>,
    words: Vec<Word>,
    steps: Vec<Step>,
    reads: Vec<Read>,
    matches: Vec<Match>,
    numbers: Vec<f32>,
    contexts: Vec<joint::Context>,
    hypotheses: Vec<Hypothesis>,
    rivals: Vec<Rival>,
    tokens: Vec<Token>,
    threads: Vec<Thread>,
    scratch: extend::Scratch,
    merging: merge::Scratch,
    fold_buffer: String,
    /// A measure of the work done that is the same on every machine: a unit is about 10 ns.
    pub work: u64,
}

impl Search {
    pub fn new(settings: Settings) -> Search {
        let (text, pieces, words, steps, reads, matches, numbers, contexts) = Default::default();
        let (hypotheses, rivals, tokens, threads, scratch, merging, fold_buffer) = Default::default();
        Search {
            settings,
            keeps_rivals: false,
            text,
            pieces,
            words,
            steps,
            reads,
            matches,
            numbers,
            contexts,
            hypotheses,
            rivals,
            tokens,
            threads,
            scratch,
            merging,
            fold_buffer,
            work: 0,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// `start` must come next.
    pub fn set_settings(&mut self, settings: Settings) {
        self.settings = settings;
    }

    /// Forgets all earlier beams, and returns the one before any input.
    pub fn start(&mut self, model: &Model, keeps_rivals: bool) -> Beam {
        fn restart<T>(arena: &mut Vec<T>, first: Option<T>) {
            arena.clear();
            arena.extend(first);
        }
        self.keeps_rivals = keeps_rivals;
        self.text.clear();
        restart(&mut self.pieces, None);
        restart(&mut self.words, None);
        restart(&mut self.matches, None);
        restart(&mut self.contexts, None);
        restart(&mut self.numbers, Some(0.0));
        restart(&mut self.steps, Some(Step::default()));
        restart(&mut self.reads, Some(Read::default()));
        restart(&mut self.rivals, Some(Rival::default()));
        let (hypothesis, read, step, rivals) = Default::default();
        let states = States::start(model);
        let empty = Hypothesis {
            cost: 0.0,
            total: 0.0,
            gaps: 0,
            last: 0,
            length: 0,
            states,
            written: 0,
            transition: 0,
            previous: hypothesis,
            ahead: read,
            rivals,
        };
        restart(&mut self.hypotheses, Some(empty));
        restart(&mut self.tokens, Some(Token { hypothesis, lag: 0, pending: 0, total: 0.0 }));
        let (source_state, tokens) = (model.source_ngram.start(), Run::since(0, &self.tokens));
        restart(
            &mut self.threads,
            Some(Thread {
                step,
                read,
                source_state,
                input: 0.0,
                best: 0.0,
                tokens,
                safe: true,
                punctuated: false,
            }),
        );
        Beam(Run::since(0, &self.threads))
    }

    fn best_thread(&self, beam: Beam) -> &Thread {
        &self.threads[beam.0.start as usize]
    }

    /// The cost of the best hypothesis, with an estimate for what it has yet to translate.
    pub fn cost(&self, beam: Beam) -> f32 {
        self.best_thread(beam).best
    }

    /// Whether the sentence should be closed between two words on which all paths meet. The source
    /// n-gram tells a full stop from an abbreviation's.
    pub fn breaks(&self, model: &Model, beam: Beam, word: &str, next: &str) -> bool {
        self.length(beam) >= LONGEST_SENTENCE
            || crate::text::may_end_sentence(word, next)
                && model.source_ngram.end(self.best_thread(beam).source_state).0 < SURE_END
    }

    /// How many units the best path has read.
    pub fn length(&self, beam: Beam) -> usize {
        self.reads[self.best_thread(beam).read.index()].depth as usize
    }

    /// Reads a word on every path of `beam`. `handicap` narrows the search, for a word that the
    /// input itself makes unlikely.
    pub fn advance(&mut self, model: &Model, beam: Beam, word: InputWord, handicap: f32) -> Beam {
        let mark = self
            .missing_mark(model, beam, word)
            .map(|mark| self.implied_word(model, model.analyzer.spelling(mark)));
        let beam = mark.map_or(beam, |mark| self.read_word(model, beam, mark, handicap));
        self.read_word(model, beam, word, handicap)
    }

    /// A comma or hyphen that makes `word` likelier, in input that has had no punctuation so far.
    fn missing_mark(&self, model: &Model, beam: Beam, word: InputWord) -> Option<UnitId> {
        let (thread, marks) = (self.best_thread(beam), &model.analyzer.inner_marks);
        let word = &self.words[word.index()];
        let bare =
            !marks.is_empty() && !word.spoken.punctuated && !thread.punctuated && thread.step != StepId(0);
        let next = self.pieces[word.pieces.range()].first().filter(|_| bare)?.unit;
        let cost = |units: &[UnitId]| model.source_ngram.path(thread.source_state, units.iter().copied()).0;
        let without = cost(&[next]);
        marks.iter().copied().find(|&mark| mark != next && cost(&[mark, next]) < without)
    }

    fn read_word(&mut self, model: &Model, beam: Beam, word: InputWord, handicap: f32) -> Beam {
        let (best, first) = (self.cost(beam), self.threads.len());
        let entry = self.words[word.index()];
        let word_cost = weigh(&model.weights, |tally| tally_vector(&entry.features(&self.pieces), tally));
        for at in beam.0.range() {
            let mut thread = self.threads[at];
            let width = self.settings.beam - handicap - (thread.best - best);
            if width < 0.0 && self.threads[first..].iter().any(|done| done.safe) {
                break;
            }
            let mut source_cost = 0.0;
            for piece in entry.pieces.range() {
                let unit = self.pieces[piece].unit;
                source_cost += model.source_ngram.advance(&mut thread.source_state, unit).0;
                model.source_ngram.prefetch(thread.source_state);
                advance_unit(self, model, &mut thread, unit, width.max(0.0));
            }
            let added = word_cost + model.weights[Feature::Source] * source_cost;
            self.steps.push(Step { previous: thread.step, word, source_cost });
            let (step, punctuated) =
                (StepId::new(self.steps.len() - 1), thread.punctuated || entry.punctuated);
            if thread.tokens.start < thread.tokens.end {
                self.threads.push(Thread {
                    step,
                    punctuated,
                    input: thread.input + added,
                    best: thread.best + added,
                    ..thread
                });
            }
        }
        self.merge(model, &[Beam(Run::since(first, &self.threads))])
    }

    /// Translates what is pending and closes the sentence. Input with no punctuation is tried with
    /// each of the marks that the model expects at the end.
    fn close(&mut self, model: &Model, beam: Beam) -> derivations::Ending {
        let closers = &model.analyzer.habits.closers;
        let bare = !self.best_thread(beam).punctuated && self.length(beam) > 0 && !closers.is_empty();
        let mut ends = Vec::new();
        for closer in (0..if bare { closers.len() } else { 1 }).map(|at| closers.get(at).filter(|_| bare)) {
            let beam = closer.map_or(beam, |mark| {
                let word = self.implied_word(model, mark);
                self.read_word(model, beam, word, 0.0)
            });
            for at in beam.0.range() {
                let mut thread = self.threads[at];
                let width = (self.settings.beam - (thread.best - self.cost(beam))).max(0.0);
                advance_unit(self, model, &mut thread, UnitId::EDGE, width);
                let source_cost = model.source_ngram.end(thread.source_state).0;
                let input = thread.input + model.weights[Feature::Source] * source_cost;
                for token in &self.tokens[thread.tokens.range()] {
                    let hypothesis = &self.hypotheses[token.hypothesis.index()];
                    let cost = input
                        + hypothesis.cost
                        + weigh(&model.weights, |tally| score::end(model, hypothesis, tally));
                    ends.push(derivations::End {
                        hypothesis: token.hypothesis,
                        step: thread.step,
                        cost,
                        source_cost,
                    });
                }
            }
        }
        derivations::Ending::new(ends)
    }
}

/// Reads `unit`, and translates up to the unit before it. The hot loops are inlined here, so that
/// they are compiled once for any processor and once for those with wider instructions.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn advance_unit(search: &mut Search, model: &Model, thread: &mut Thread, unit: UnitId, width: f32) {
    thread.read = search.read(model, thread.read, unit);
    let (tokens, best, safe) = search.extend(model, thread.read, thread.tokens, width);
    (thread.tokens, thread.best, thread.safe) = (tokens, thread.input + best, safe);
}

fn tally_vector(values: &[(Feature, f32)], tally: &mut impl Tally) {
    values.iter().for_each(|&(feature, value)| tally.add(feature, value));
}

/// A complete translation, as the transitions taken and the source path read.
struct Derivation {
    hypotheses: Vec<HypothesisId>,
    steps: Vec<StepId>,
    cost: f32,
}
