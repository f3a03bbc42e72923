//! Moving a beam over a word, and to the end of its sentence.

use super::{Beam, InputWord, Run, Search, Step, StepId, Thread, derivations, score, tally_vector};
use crate::sfst::Model;
use crate::sfst::features::{Feature, weigh};
use crate::sfst::source::UnitId;
use crate::symbols::Id;

/// A sentence is closed at the next chance after this many units, which bounds memory and rounding.
const LONGEST_SENTENCE: usize = 500;
/// The source n-gram's cost of an end under which a stop inside a line closes a sentence.
const SURE_END: f32 = 0.3;

impl Search {
    /// Whether the sentence should be closed between two words on which all paths meet. The source
    /// n-gram tells a full stop from an abbreviation's.
    pub fn breaks(&self, model: &Model, beam: Beam, word: &str, next: &str) -> bool {
        self.length(beam) >= LONGEST_SENTENCE
            || crate::text::may_end_sentence(word, next)
                && model.source_ngram.end(self.best_thread(beam).source_state).0 < SURE_END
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
                model.source_ngram.prefetch_backoff(thread.source_state, unit);
                advance_unit(self, model, &mut thread, unit, width.max(0.0));
                source_cost += model.source_ngram.advance(&mut thread.source_state, unit).0;
                model.source_ngram.prefetch(thread.source_state);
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
    pub(super) fn close(&mut self, model: &Model, beam: Beam) -> derivations::Ending {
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
