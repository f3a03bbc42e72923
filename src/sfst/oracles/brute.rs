//! Every path, every alignment and every derivation, scored from the model's definition with
//! positions counted from the start of the sentence.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{BLANK, LABELS, label_costs};
use crate::Translator;
use crate::lattice::{Lattice, NodeId};
use crate::sfst::Model;
use crate::sfst::features::{Feature, Vector};
use crate::sfst::source::UnitId;
use crate::sfst::table::Transition;
use crate::sfst::target::TargetId;
use crate::speech::Scores;
use crate::text::{Kind, Token};

/// Longer inputs have too many derivations to list.
const MOST_UNITS: usize = 5;

/// The units of a word with what a copy of each writes, and the weighted features of the word.
pub fn analyse(model: &Model, word: &str) -> (Vec<(UnitId, String)>, f32) {
    let (mut units, weights) = (Vec::new(), model.weights());
    let token = Token { text: word, kind: Kind::Word, attached: false };
    let seen = model
        .analyzer
        .analyse(token, true, &mut String::new(), &mut |unit, copy| units.push((unit, copy.to_owned())));
    let unknown = units.iter().filter(|(unit, _)| *unit == UnitId::UNKNOWN).count() as f32;
    (
        units,
        weights[Feature::SourceWords]
            + weights[Feature::Unseen] * f32::from(!seen)
            + weights[Feature::Unknown] * unknown,
    )
}

/// All that the recogniser can hear without spelling.
pub fn vocabulary(model: &Model) -> Vec<String> {
    let analyzer = &model.analyzer;
    let forms = || analyzer.spellings.iter().map(|(_, form)| form);
    let stems = forms().chain(analyzer.roots.iter().map(|(_, root)| root));
    let inflected =
        stems.flat_map(|stem| analyzer.endings.iter().map(move |(_, ending)| format!("{stem}{ending}")));
    forms()
        .map(String::from)
        .chain(inflected)
        .collect::<std::collections::BTreeSet<_>>()
        .into_iter()
        .collect()
}

type Step<'a> = (Range<usize>, &'a Transition);

fn reordering(model: &Model, units: &[UnitId], steps: &[Step], features: &mut Vector) {
    let Some(context) = &model.context else { return };
    let unit = |at: isize| units.get(at as usize).copied().unwrap_or(UnitId::EDGE);
    let (mut covered, mut last) = (vec![false; units.len()], 0..0);
    for (at, (span, transition)) in steps.iter().enumerate() {
        let all_covered = |between: Range<usize>| covered[between].iter().all(|&done| done);
        let kind = match span.start >= last.end {
            true if all_covered(last.end..span.start) => 0,
            false if all_covered(span.end..last.start) => 1,
            _ => 2,
        };
        features[[Feature::MonotoneBefore, Feature::SwapBefore, Feature::ApartBefore][kind]] +=
            transition.before[kind].get();
        if at > 0 {
            features[[Feature::MonotoneAfter, Feature::SwapAfter, Feature::ApartAfter][kind]] +=
                steps[at - 1].1.after[kind].get();
        }
        features[Feature::Distortion] += span.start.abs_diff(last.end) as f32;
        for later in span.clone() {
            let recent: Vec<UnitId> = (-1..24).map(|back| unit(later as isize - back)).collect();
            let mut odds = vec![0.0; context.order.reach.min(later)];
            context.order.odds(&recent, &mut odds);
            for (earlier, odds) in (0..later).rev().zip(odds).filter(|(earlier, _)| *earlier < span.start) {
                let (feature, against) =
                    if covered[earlier] { (Feature::Straight, odds) } else { (Feature::Inverted, -odds) };
                features[feature] += against.max(0.0);
            }
        }
        covered[span.clone()].fill(true);
        last = span.clone();
    }
    features[Feature::Distortion] += (units.len() - last.end) as f32;
    features[Feature::MonotoneAfter] += steps.last().map_or(0.0, |(_, transition)| transition.after[0].get());
}

fn cost(model: &Model, units: &[UnitId], steps: &[Step]) -> f32 {
    let mut features = Vector::ZERO;
    steps.iter().for_each(|(_, transition)| transition.tally(&mut features));
    (features[Feature::MonotoneBefore], features[Feature::MonotoneAfter]) = (0.0, 0.0);
    reordering(model, units, steps, &mut features);
    let sentence = |ngram: &crate::ngram::Ngram, ids: Vec<TargetId>| {
        let (cost, state) = ngram.path(ngram.start(), ids);
        (cost + ngram.end(state)).0
    };
    let items = || steps.iter().map(|(span, transition)| (span, transition, model.table.items(transition)));
    features[Feature::Tuples] = sentence(
        &model.tuples,
        items().flat_map(|(.., (_, tuples))| tuples).map(|tuple| TargetId(tuple.0)).collect(),
    );
    features[Feature::Source] =
        sentence(&model.source_ngram, units.iter().map(|unit| TargetId(unit.0)).collect());
    if let Some(context) = &model.context {
        let around = |at: usize| {
            let mut hidden = [0; _];
            let window = std::array::from_fn(|slot| {
                units.get((at + 1).wrapping_sub(slot)).copied().unwrap_or(UnitId::EDGE)
            });
            (context.joint.context(&window, &mut hidden), hidden)
        };
        let mut written: Vec<TargetId> = Vec::new();
        for (span, transition, (outputs, _)) in items() {
            for output in outputs {
                let history = std::array::from_fn(|age| {
                    written.iter().rev().nth(age).copied().unwrap_or(TargetId::EDGE)
                });
                features[Feature::Joint] += context.joint.cost(
                    &around(span.start + output.affiliation()).1,
                    &history,
                    output.token(),
                );
                written.push(output.token());
            }
            let deleted = span.clone().filter(|at| transition.deleted >> (at - span.start) & 1 == 1);
            features[Feature::Deletion] += deleted.map(|at| around(at).0).sum::<f32>();
        }
        features[Feature::Classes] = sentence(
            &context.class_ngram,
            written.iter().map(|&token| TargetId(context.class(token).0)).collect(),
        );
        features[Feature::Target] = sentence(&context.target, written);
    }
    features.0.iter().zip(model.weights().0).map(|(value, weight)| value * weight).sum()
}

struct Enumeration<'a> {
    model: &'a Model,
    window: usize,
    phrases: BTreeMap<Vec<UnitId>, &'a [Transition]>,
    /// The least cost of each text.
    best: BTreeMap<String, f32>,
}

impl<'a> Enumeration<'a> {
    fn new(model: &'a Model, window: usize) -> Self {
        Enumeration { model, window, phrases: model.table.entries().collect(), best: BTreeMap::new() }
    }

    fn sentence(&mut self, words: &[&str], input: f32) -> Option<()> {
        let analysed: Vec<_> = words.iter().map(|word| analyse(self.model, word)).collect();
        let input = input + analysed.iter().map(|(_, cost)| cost).sum::<f32>();
        let (units, copies): (Vec<UnitId>, Vec<String>) =
            analysed.into_iter().flat_map(|(units, _)| units).unzip();
        (units.len() <= MOST_UNITS).then(|| self.derive(&units, &copies, &mut Vec::new(), input))
    }

    fn derive(&mut self, units: &[UnitId], copies: &[String], steps: &mut Vec<Step<'a>>, input: f32) {
        let is_free = |steps: &[Step], at: usize| steps.iter().all(|(span, _)| !span.contains(&at));
        let frontier = steps.iter().map(|(span, _)| span.end).max().unwrap_or(0);
        let Some(oldest) = (0..units.len()).find(|&at| is_free(steps, at)) else {
            let outputs = steps.iter().flat_map(|(span, transition)| {
                self.model.table.items(transition).0.iter().map(|output| (span.start, output))
            });
            let words = outputs.map(|(start, output)| {
                self.model
                    .vocabulary
                    .get(output.token())
                    .map_or(&*copies[start + output.affiliation()], |(text, _)| text)
            });
            let best = self.best.entry(words.collect::<Vec<_>>().join(" ")).or_insert(f32::INFINITY);
            *best = best.min(input + cost(self.model, units, steps));
            return;
        };
        if frontier.saturating_sub(oldest) > self.window {
            return;
        }
        for span in (0..units.len()).flat_map(|start| (start + 1..=units.len()).map(move |end| start..end)) {
            let transitions = self
                .phrases
                .get(&units[span.clone()])
                .copied()
                .filter(|_| span.clone().all(|at| is_free(steps, at)));
            for transition in transitions.unwrap_or_default() {
                steps.push((span.clone(), transition));
                self.derive(units, copies, steps, input);
                steps.pop();
            }
        }
    }

    fn paths<'l>(
        &mut self,
        lattice: &'l Lattice,
        node: NodeId,
        words: Vec<&'l str>,
        input: f32,
    ) -> Option<()> {
        if node == lattice.end() {
            return self.sentence(&words, input);
        }
        lattice.arcs_from(node).try_for_each(|arc| {
            let weights = self.model.weights();
            let input = input
                + weights[Feature::Acoustic] * arc.acoustic.0
                + weights[Feature::Language] * arc.language.0
                + weights[Feature::Doubt] * lattice.doubts()[arc.index];
            self.paths(lattice, arc.to, words.iter().copied().chain(arc.word).collect(), input)
        })
    }
}

/// Every translation of every path with its least cost, unless some path is too long to enumerate.
pub fn lattice(model: &Model, window: usize, lattice: &Lattice) -> Option<BTreeMap<String, f32>> {
    let mut enumeration = Enumeration::new(model, window);
    enumeration.paths(lattice, lattice.start(), Vec::new(), 0.0).map(|()| enumeration.best)
}

/// The least cost over every string of labels.
pub fn scores(translator: &Translator, scores: &Scores) -> f32 {
    let costs: Vec<Vec<f32>> = (0..scores.frames()).map(|frame| label_costs(scores, frame)).collect();
    let mut heard: BTreeMap<String, f32> = BTreeMap::new();
    for code in 0..LABELS.len().pow(costs.len() as u32) {
        let mut labels: Vec<usize> =
            (0..costs.len()).map(|frame| code / LABELS.len().pow(frame as u32) % LABELS.len()).collect();
        let cost: f32 = labels.iter().zip(&costs).map(|(&label, costs)| costs[label]).sum();
        labels.dedup();
        let letters: String =
            labels.into_iter().filter(|&label| label != BLANK).map(|label| LABELS[label]).collect();
        let best = heard
            .entry(letters.replace('|', " ").split_whitespace().collect::<Vec<_>>().join(" "))
            .or_insert(cost);
        *best = best.min(cost);
    }
    let model = translator.fit.integrated.apply(&translator.model);
    let (known, mut enumeration) =
        (vocabulary(&model), Enumeration::new(&model, translator.settings().window.into()));
    for (transcript, cost) in &heard {
        let words: Vec<&str> = transcript.split_whitespace().collect();
        if words.iter().all(|word| known.iter().any(|known| known == word)) {
            enumeration
                .sentence(&words, model.weights()[Feature::Acoustic] * cost)
                .expect("few frames hold few units");
        }
    }
    enumeration.best.into_values().fold(f32::INFINITY, f32::min)
}
