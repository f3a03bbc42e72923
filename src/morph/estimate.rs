//! Learning the lexicon and the transitions by expectation maximisation.
//!
//! The first use of a morph has to pay for its spelling, so each word is scored with the counts of the
//! *other* words, and a morph that helps only one word fades away. Weighing all segmentations at once
//! needs no random search, and takes about ten passes.

use std::array::from_fn;

use hashbrown::HashMap;
use rayon::prelude::*;

use super::candidates::{Candidates, Span};
use super::category::{ALLOWED, ByState, EDGE, STATES, STEM, Transitions};
use super::lexicon::Lexicon;
use super::model::{Model, Parameters};
use super::spelling::{Spelling, may_start_morph};
use super::{MAX_LETTERS, knob};
use crate::symbols::Id;

/// The expected uses of one candidate.
#[derive(Clone, Copy, Default)]
struct Uses {
    sum: ByState<f32>,
    squares: ByState<f32>,
}

impl Uses {
    /// The uses that a typical user of the candidate sees in other words.
    fn by_others(&self, state: usize) -> f32 {
        let sum = self.sum[state];
        if sum > 1e-6 { (sum - self.squares[state] / sum).max(0.0) } else { 0.0 }
    }
}

struct Probabilities {
    transitions: Transitions<f64>,
    new_stem: f64,
    emissions: Vec<ByState<f32>>,
}

struct Counts {
    transitions: Transitions<f64>,
    uses: Vec<Uses>,
}

pub(super) fn model(words: &[&str]) -> Model {
    let spelling = Spelling::estimate(words);
    let Candidates { texts, mut spans } = Candidates::find(words);
    let priors: Vec<_> = {
        let k = [
            knob("S1", 0.0),
            knob("S2", 0.01),
            knob("S3", 0.3),
            knob("PL", 4.0),
            knob("SL", 5.0),
            knob("P1", 0.1),
            knob("I1", 1.0),
            knob("PP", 1.0),
            knob("IP", 1.0),
            knob("FP", 1.0),
        ];
        texts.iter().map(|text| prior(text, &k)).collect()
    };
    let mut probabilities = Probabilities::initial(&spans, &priors);
    let mut chart = Chart::new(&spelling);
    for _ in 0..knob("IT", 10.0) as usize {
        let mut counts = Counts { transitions: Default::default(), uses: vec![Uses::default(); texts.len()] };
        for (word, spans) in words.iter().zip(&mut spans) {
            chart.count(word, spans, &probabilities, &mut counts);
        }
        probabilities = Probabilities::estimate(&counts, &priors, words.len());
    }
    let parameters = Parameters {
        transitions: probabilities.transitions.map(|row| row.map(|p| -p.ln() as f32)),
        new_stem: -probabilities.new_stem.ln() as f32,
        spelling,
    };
    let morphs = texts.into_iter().zip(probabilities.emissions).filter(|(_, p)| p.iter().any(|&p| p > 1e-8));
    let morphs: Vec<_> = morphs.map(|(text, p)| (text, p.map(|p| -p.ln()))).collect();
    let draft = Model::new(parameters, Lexicon::new(&morphs));
    if knob("HARD", 1.0) == 0.0 {
        return draft;
    }
    Model::new(parameters, used_morphs(&draft, words))
}

/// The morphs of the best segmentations, which include the stems of single words.
fn used_morphs(draft: &Model, words: &[&str]) -> Lexicon {
    let paths: Vec<_> = words.par_iter().map(|word| draft.best_path(word)).collect();
    let mut counts = HashMap::<&str, ByState<u32>>::new();
    let mut totals = [1; STATES];
    for (word, path) in words.iter().zip(paths) {
        for step in path {
            counts.entry(&word[step.span]).or_default()[step.state as usize] += 1;
            totals[step.state as usize] += 1;
        }
    }
    let d = knob("HD", 0.9) as f32;
    let costs = |counts: ByState<u32>| {
        from_fn(|state| (totals[state] as f32 / (counts[state] as f32 - d).max(0.0)).ln())
    };
    let mut morphs: Vec<_> = counts.into_iter().map(|(text, counts)| (text, costs(counts))).collect();
    morphs.sort_unstable_by_key(|&(text, _)| text);
    Lexicon::new(&morphs)
}

/// How well a string's length suits each state.
fn prior(text: &str, k: &[f64]) -> ByState<f32> {
    let letters = text.chars().count();
    let stem = if letters <= 3 { k[letters - 1] } else { 1.0 };
    let affix = |longest: f64| f64::from(letters as f64 <= longest && !text.chars().any(char::is_numeric));
    let one = |x| if letters == 1 { x } else { 1.0 };
    [affix(k[3]) * one(k[5]) * k[7], stem, affix(k[4]) * one(k[6]) * k[8], affix(k[4]) * k[9]]
        .map(|p| p as f32)
}

impl Probabilities {
    /// Stems are what words start with, and suffixes what they end with.
    fn initial(spans: &[Vec<Span>], priors: &[ByState<f32>]) -> Probabilities {
        let mut uses = vec![Uses::default(); priors.len()];
        let w = knob("W0", 0.2) as f32;
        for spans in spans {
            let letters = spans.last().map_or(0, |span| span.end);
            for span in spans {
                let (first, last) = (span.start == 0, span.end == letters);
                let shares = [first && !last, first, !first && last, !first && last];
                uses[span.candidate.index()].add(shares.map(|fits| if fits { w } else { 0.0 }));
            }
        }
        let words = spans.len() as f64;
        let (p, i) = (knob("P0", 0.02), knob("I0", 0.3));
        let transitions = [
            [0.0, p, 0.0, 0.0, 0.0],
            [0.0, 0.02, i, 0.5, 0.2],
            [0.0, 0.01, i / 3.0, i, 0.0],
            [0.0, 0.0, 0.0, 0.0, 0.5 + i],
            [p, 1.0, 0.0, 0.0, 0.0],
        ];
        let counts = Counts { transitions: transitions.map(|row| row.map(|share| share * words)), uses };
        Probabilities::estimate(&counts, priors, spans.len())
    }

    fn estimate(counts: &Counts, priors: &[ByState<f32>], words: usize) -> Probabilities {
        let t = (knob("T", 0.02) * (words as f64).sqrt() * 5.0) as f32;
        let mut totals = [1.0; STATES];
        let mut known_stems = 0.0;
        for uses in &counts.uses {
            (0..STATES).for_each(|state| totals[state] += f64::from(uses.sum[state]));
            known_stems += f64::from(uses.by_others(STEM));
        }
        totals[STEM] = totals[STEM].max(1.0 + counts.transitions[STEM].iter().sum::<f64>());
        let emission = |(uses, prior): (&Uses, &ByState<f32>)| {
            from_fn(|state| {
                let count = uses.by_others(state);
                let trust = if state == STEM { 1.0 } else { count * count / (count * count + t * t) };
                let p = count * trust * prior[state] / totals[state] as f32;
                if p > 1e-10 { p } else { 0.0 }
            })
        };
        let ss = knob("SS", 1.0);
        let transitions = from_fn(|from| {
            let row: [f64; STATES + 1] =
                from_fn(|to| (counts.transitions[from][to] + 0.5) * ALLOWED[from][to]);
            let mut row = row.map(|count| count / row.iter().sum::<f64>());
            if from == STEM || from == 2 {
                row[STEM] *= ss;
                row[0] *= ss
            }
            row
        });
        Probabilities {
            transitions,
            new_stem: (1.0 - known_stems / totals[STEM]) * knob("NEW", 1.0),
            emissions: counts.uses.iter().zip(priors).map(emission).collect(),
        }
    }
}

impl Uses {
    #[inline]
    fn add(&mut self, shares: ByState<f32>) {
        for (state, share) in shares.into_iter().enumerate() {
            self.sum[state] += share;
            self.squares[state] += share * share;
        }
    }
}

const PLACES: usize = MAX_LETTERS + 1;

/// The forward-backward algorithm over one word. Arrays are indexed by the places between letters.
struct Chart {
    letters: Vec<f64>,
    lengths: [f64; PLACES],
    /// The probability of spelling the word up to each place.
    spelt: [f64; PLACES],
    may_cut: [bool; PLACES],
    /// Forward probabilities, after a morph that ends here and before one that starts here.
    ended: [ByState<f64>; PLACES],
    entered: [ByState<f64>; PLACES],
    /// The probability of the rest of the word, after a morph that ends here.
    rest: [ByState<f64>; PLACES],
}

impl Chart {
    fn new(spelling: &Spelling) -> Chart {
        let zeros = [[0.0; STATES]; PLACES];
        Chart {
            letters: ('\0'..'\u{200}').map(|letter| f64::from(-spelling.letter(letter)).exp()).collect(),
            lengths: from_fn(|letters| f64::from(-spelling.length(letters)).exp()),
            spelt: [1.0; PLACES],
            may_cut: [true; PLACES],
            ended: zeros,
            entered: zeros,
            rest: zeros,
        }
    }

    fn count(&mut self, word: &str, spans: &[Span], model: &Probabilities, counts: &mut Counts) {
        let mut length = 0;
        for letter in word.chars() {
            self.may_cut[length] = length == 0 || may_start_morph(letter);
            self.spelt[length + 1] = self.spelt[length] * self.letters[letter as usize % 512];
            length += 1;
        }
        let total = self.forward(length, spans, model);
        self.backward(length, spans, model, total, counts);
    }

    fn forward(&mut self, length: usize, mut spans: &[Span], model: &Probabilities) -> f64 {
        self.ended[..=length].fill([0.0; STATES]);
        let leave = |ended: ByState<f64>, to: usize| -> f64 {
            (0..STATES).map(|from| ended[from] * model.transitions[from][to]).sum()
        };
        for start in 0..length {
            let entered = match start {
                0 => from_fn(|to| model.transitions[EDGE][to]),
                _ if self.may_cut[start] => from_fn(|to| leave(self.ended[start], to)),
                _ => [0.0; STATES],
            };
            self.entered[start] = entered;
            let spell = entered[STEM] * model.new_stem / self.spelt[start];
            for end in start + 1..=length {
                self.ended[end][STEM] += spell * self.spelt[end] * self.lengths[end - start];
            }
            while let [span, later @ ..] = spans
                && usize::from(span.start) == start
            {
                let (ended, emission) =
                    (&mut self.ended[usize::from(span.end)], model.emissions[span.candidate.index()]);
                *ended = from_fn(|state| ended[state] + entered[state] * f64::from(emission[state]));
                spans = later;
            }
        }
        leave(self.ended[length], EDGE)
    }

    fn backward(
        &mut self,
        length: usize,
        mut spans: &[Span],
        model: &Probabilities,
        total: f64,
        counts: &mut Counts,
    ) {
        // Dividing by the total here makes every product with a forward probability a posterior.
        self.rest[length] = from_fn(|from| model.transitions[from][EDGE] / total);
        for from in 0..STATES {
            counts.transitions[from][EDGE] += self.ended[length][from] * self.rest[length][from];
        }
        for start in (0..length).rev() {
            let spell = model.new_stem / self.spelt[start];
            let spelt_stem =
                |end: usize| spell * self.spelt[end] * self.lengths[end - start] * self.rest[end][STEM];
            let mut onward = [0.0; STATES];
            while let [earlier @ .., span] = spans
                && usize::from(span.start) == start
            {
                let (end, emission) = (usize::from(span.end), model.emissions[span.candidate.index()]);
                let mut through: ByState<f64> =
                    from_fn(|state| f64::from(emission[state]) * self.rest[end][state]);
                onward = from_fn(|state| onward[state] + through[state]);
                through[STEM] += spelt_stem(end);
                let shares: ByState<f64> = from_fn(|state| self.entered[start][state] * through[state]);
                if shares.iter().sum::<f64>() > 1e-4 {
                    counts.uses[span.candidate.index()].add(shares.map(|share| share as f32));
                }
                spans = earlier;
            }
            onward[STEM] += (start + 1..=length).map(spelt_stem).sum::<f64>();
            self.rest[start] = [0.0; STATES];
            if start == 0 {
                (0..STATES).for_each(|to| counts.transitions[EDGE][to] += self.entered[0][to] * onward[to]);
            } else if self.may_cut[start] {
                for from in 0..STATES {
                    for to in 0..STATES {
                        let through = model.transitions[from][to] * onward[to];
                        self.rest[start][from] += through;
                        counts.transitions[from][to] += self.ended[start][from] * through;
                    }
                }
            }
        }
    }
}
