//! The one Viterbi beam search, synchronous with its input: `advance`, `merge` and `finish`.
//!
//! A beam holds *threads*, one for each source path still in play, and a thread holds the
//! hypotheses alive on that path. The search reads one unit ahead of what it translates, since the
//! networks look at it. All of it lives in arenas that only grow until `start`, so a beam is a
//! small handle that stays valid however many others branch from it.

mod advance;
mod derivations;
mod extend;
mod input;
mod merge;
mod output;
mod read;
mod score;
mod settings;

use std::ops::Range;

pub(crate) use self::input::{InputWord, Spoken, Term};
use self::input::{Piece, Word};
use self::read::{Match, Read};
use self::score::States;
pub use self::settings::Settings;
use super::Model;
use super::features::{Feature, Tally};
use super::nets::joint;
use crate::ngram::State;
use crate::symbols::{Id, id};

/// With the longest phrase, this fills the bits of a hypothesis's `gaps`.
pub(crate) const MAX_WINDOW: usize = 16;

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
    /// Boxed, since it is taken out and put back at each unit.
    scratch: Option<Box<extend::Scratch>>,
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

    /// How many units the best path has read.
    pub fn length(&self, beam: Beam) -> usize {
        self.reads[self.best_thread(beam).read.index()].depth as usize
    }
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
