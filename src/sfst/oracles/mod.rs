//! With its beams off the search is exact. These tests hold it against two independent oracles, on
//! random small models: enumeration, and rustfst's composition of the explicit machines.

mod brute;
mod composed;

use std::collections::BTreeMap;

use fastrand::Rng;

use super::features::{Feature, Vector};
use crate::corpus::Pair;
use crate::lattice::{Builder, Lattice, NodeId};
use crate::speech::{Labels, Scores};
use crate::{Acoustics, Architecture, Cost, Progress, Request, Speed, Trainer, Translator, Units};

const STEMS: [&str; 6] = ["a", "b", "ab", "cab", "bac", "acc"];
const ENDINGS: [&str; 4] = ["", "", "c", "ba"];
const LABELS: [&str; 5] = ["a", "|", "<pad>", "b", "c"];
const BLANK: usize = 2;
const TOLERANCE: f32 = 2e-3;

fn word(rng: &mut Rng) -> (usize, usize) {
    (rng.usize(..STEMS.len()), rng.usize(..ENDINGS.len()))
}

fn spelt((stem, ending): (usize, usize)) -> String {
    format!("{}{}", STEMS[stem], ENDINGS[ending])
}

/// A noisy, reordered translation of random words, under random weights.
fn random_translator(rng: &mut Rng, plain: bool, units: Units) -> Translator {
    let mut pair = |_| {
        let words: Vec<_> = (0..rng.usize(1..5)).map(|_| word(rng)).collect();
        let mut target: Vec<String> =
            words.iter().map(|(stem, _)| format!("t{stem}{}", ["", "", "x"][rng.usize(..3)])).collect();
        target.extend(words.iter().filter(|(_, ending)| *ending > 1).map(|(_, ending)| format!("e{ending}")));
        let (a, b) = (rng.usize(..target.len()), rng.usize(..target.len()));
        target.swap(a, b);
        Pair { source: words.into_iter().map(spelt).collect::<Vec<_>>().join(" "), target: target.join(" ") }
    };
    let pairs: Vec<Pair> = (0..25).map(&mut pair).collect();
    let window = (!plain).then(|| rng.usize(..5));
    let trainer = Trainer {
        tokenized: true,
        plain,
        units,
        window,
        order: Some(rng.usize(1..5)),
        seed: rng.u64(..),
        ..Trainer::default()
    };
    let mut translator = trainer.train(&pairs, &[], Progress::default()).unwrap().0;
    if !plain {
        std::sync::Arc::make_mut(&mut translator.model)
            .set_weights(Vector(std::array::from_fn(|_| rng.f32() - 0.2)));
    }
    translator.with_speed(Speed::Exact).unwrap()
}

fn random_lattice(rng: &mut Rng) -> Lattice {
    let mut builder = Builder::default();
    let nodes: Vec<NodeId> = (0..rng.usize(2..5)).map(|_| builder.node(None)).collect();
    let spine = (1..nodes.len()).map(|to| (to - 1, to));
    let extra: Vec<_> = (0..3).map(|_| rng.usize(1..nodes.len())).collect();
    for (from, to) in spine.chain(extra.into_iter().map(|to| (to.saturating_sub(1 + to % 2), to))) {
        let label = (rng.u8(..6) > 0).then(|| if rng.u8(..10) == 0 { "zz".into() } else { spelt(word(rng)) });
        builder.arc(nodes[from], nodes[to], label.as_deref(), Cost(3.0 * rng.f32()), Cost(rng.f32()));
    }
    builder.finish(nodes[0], nodes[nodes.len() - 1]).unwrap()
}

fn random_scores(rng: &mut Rng, frames: usize) -> Scores {
    Scores::new((0..frames * LABELS.len()).map(|_| 8.0 * rng.f32()).collect(), LABELS.len()).unwrap()
}

/// Each label's cost in a frame, with the best one's as zero.
fn label_costs(scores: &Scores, frame: usize) -> Vec<f32> {
    let best = scores.frame(frame).iter().copied().fold(f32::MIN, f32::max);
    scores.frame(frame).iter().map(|score| best - score).collect()
}

fn hear(translator: &Translator, scores: &Scores) -> crate::Translation {
    let labels = Labels::new(LABELS.map(String::from).into()).unwrap();
    let speech = translator
        .speech(Acoustics { labels: &labels, lexicon: None, frame_seconds: 0.02 }, Architecture::Integrated);
    speech.unwrap().listener().decode(scores, Request::default()).unwrap().remove(0)
}

/// The search's list must have the oracle's least costs, each for a text that has that cost, and
/// features that sum to it.
fn assert_lists_agree(translator: &Translator, lattice: &Lattice, expected: &BTreeMap<String, f32>) {
    let found = translator.decoder().decode(lattice, Request { nbest: 6, details: true }).unwrap();
    let mut costs: Vec<f32> = expected.values().copied().collect();
    costs.sort_by(f32::total_cmp);
    assert_eq!(found.len(), costs.len().min(6));
    for (translation, cost) in found.iter().zip(costs) {
        let weighed: f32 = translation
            .features
            .iter()
            .zip(translator.model.weights().0)
            .map(|(value, weight)| value * weight)
            .sum();
        for other in [cost, expected[&translation.text], weighed] {
            assert!((translation.cost.0 - other).abs() < TOLERANCE, "{translation:?} against {other}");
        }
    }
}

fn kinds() -> impl Iterator<Item = (bool, Units)> {
    [
        (false, Units::Morphs),
        (false, Units::Words),
        (true, Units::Morphs),
        (false, Units::Morphs),
        (true, Units::Words),
    ]
    .into_iter()
}

#[test]
fn text_and_lattices_give_the_lists_of_enumeration() {
    let mut rng = Rng::with_seed(1);
    for (plain, units) in kinds().chain(kinds()).chain(kinds()) {
        let translator = random_translator(&mut rng, plain, units);
        for round in 0..6 {
            let text = (0..round % 4).map(|_| spelt(word(&mut rng))).collect::<Vec<_>>().join(" ");
            for lattice in [Lattice::from_text(&text), random_lattice(&mut rng)] {
                if let Some(expected) =
                    brute::lattice(&translator.model, translator.settings().window.into(), &lattice)
                {
                    assert_lists_agree(&translator, &lattice, &expected);
                }
            }
        }
    }
}

#[test]
fn acoustic_scores_give_the_best_of_enumeration() {
    let mut rng = Rng::with_seed(2);
    for (plain, units) in kinds() {
        let translator = random_translator(&mut rng, plain, units);
        for frames in [0, 3, 6, 6] {
            let scores = random_scores(&mut rng, frames);
            let (found, expected) = (hear(&translator, &scores), brute::scores(&translator, &scores));
            assert!((found.cost.0 - expected).abs() < TOLERANCE, "{found:?} against {expected}");
        }
    }
}

#[test]
fn a_plain_model_gives_the_shortest_path_of_the_composed_machines() {
    let mut rng = Rng::with_seed(3);
    for units in [Units::Words, Units::Phrases, Units::Morphs].repeat(2) {
        let translator = random_translator(&mut rng, true, units);
        for _ in 0..5 {
            let text = (0..6).map(|_| spelt(word(&mut rng))).collect::<Vec<_>>().join(" ");
            for lattice in [Lattice::from_text(&text), random_lattice(&mut rng)] {
                let found = translator.decoder().decode(&lattice, Request::default()).unwrap().remove(0);
                // rustfst takes weights within 1/1024 as equal, at each step.
                assert!(
                    (found.cost.0 - composed::lattice(&translator.model, &lattice)).abs() < 0.02,
                    "{found:?}"
                );
            }
            let scores = random_scores(&mut rng, 12);
            let found = hear(&translator, &scores);
            assert!((found.cost.0 - composed::scores(&translator, &scores)).abs() < 0.02, "{found:?}");
        }
    }
}

#[test]
fn the_costs_of_a_scorer_sum_to_the_cost_of_the_translation() {
    let mut rng = Rng::with_seed(4);
    let translator = random_translator(&mut rng, false, Units::Morphs);
    let (mut scorer, words) = (translator.scorer(), ["ab", "cabc", "b"]);
    let (mut prefix, mut total) = (scorer.start(), Cost::ZERO);
    for word in words {
        let (next, cost) = scorer.score(prefix, word);
        assert_eq!(scorer.score(prefix, word), (next, cost));
        (prefix, total) = (next, total + cost);
    }
    let model = translator.fit.integrated.apply(&translator.model);
    let expected =
        brute::lattice(&model, translator.settings().window.into(), &Lattice::from_text(&words.join(" ")))
            .unwrap();
    let best = expected.into_values().fold(f32::INFINITY, f32::min) / model.weights()[Feature::Acoustic];
    assert!(((total + scorer.finish(prefix).0).0 - best).abs() < TOLERANCE);
}
