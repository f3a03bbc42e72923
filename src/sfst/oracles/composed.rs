//! The acoustic, lexicon and translation machines written out, with back-off expanded, for rustfst.

use rustfst::algorithms::compose::compose;
use rustfst::prelude::*;

use super::brute::{analyse, vocabulary};
use super::{BLANK, LABELS, label_costs};
use crate::Translator;
use crate::lattice::Lattice;
use crate::sfst::Model;
use crate::sfst::features::Feature;
use crate::speech::Scores;

type Machine = VectorFst<TropicalWeight>;

/// A machine with that many states, of which the first is the start.
fn machine(states: usize) -> Machine {
    let mut machine = Machine::new();
    machine.add_states(states);
    machine.set_start(0).unwrap();
    machine
}

/// Adds a path that reads and writes the given labels. 0 is epsilon.
fn add_path(machine: &mut Machine, from: u32, to: u32, [inputs, outputs]: [&[u32]; 2], cost: f32) {
    let (length, mut state) = (inputs.len().max(outputs.len()).max(1), from);
    for at in 0..length {
        let next = if at + 1 == length { to } else { machine.add_state() };
        let [input, output] = [inputs, outputs].map(|labels| labels.get(at).copied().unwrap_or(0));
        machine.add_tr(state, Tr::new(input, output, if at == 0 { cost } else { 0.0 }, next)).unwrap();
        state = next;
    }
}

/// Source units to target tokens: every transition leaves every state of the tuple n-gram.
fn transducer(model: &Model) -> Machine {
    let ngram = &model.tuples;
    let states: Vec<_> = ngram.states().map(|(state, ..)| state).collect();
    let number = |state| states.iter().position(|&other| other == state).unwrap() as u32;
    let mut machine = machine(states.len());
    machine.set_start(number(ngram.start())).unwrap();
    for &state in &states {
        machine.set_final(number(state), ngram.end(state).0).unwrap();
        for (units, transitions) in model.table.entries() {
            let inputs: Vec<u32> = units.iter().map(|unit| unit.0).collect();
            for (outputs, tuples) in transitions.iter().map(|transition| model.table.items(transition)) {
                let (cost, next) = ngram.path(state, tuples.iter().copied());
                let outputs: Vec<u32> = outputs.iter().map(|output| output.token().0).collect();
                add_path(&mut machine, number(state), number(next), [&inputs, &outputs], cost.0);
            }
        }
    }
    machine
}

fn shortest(machines: Vec<Machine>) -> f32 {
    let composed = machines.into_iter().reduce(|mut left, mut right| {
        tr_sort(&mut left, OLabelCompare {});
        tr_sort(&mut right, ILabelCompare {});
        compose::<TropicalWeight, Machine, Machine, Machine, _, _>(left, right).unwrap()
    });
    let path: Machine = shortest_path(&composed.unwrap()).unwrap();
    *path.paths_iter().next().unwrap().weight.value()
}

fn word(model: &Model, word: &str) -> (Vec<u32>, f32) {
    let (units, cost) = analyse(model, word);
    (units.into_iter().map(|(unit, _)| unit.0).collect(), cost)
}

pub fn lattice(model: &Model, lattice: &Lattice) -> f32 {
    let (mut input, weights) = (machine(lattice.nodes()), model.weights());
    input.set_final(lattice.end().0, 0.0).unwrap();
    for arc in lattice.arcs() {
        let (units, cost) = arc.word.map(|text| word(model, text)).unwrap_or_default();
        let cost = cost
            + weights[Feature::Acoustic] * arc.acoustic.0
            + weights[Feature::Language] * arc.language.0
            + weights[Feature::Doubt] * lattice.doubts()[arc.index];
        add_path(&mut input, arc.from.0, arc.to.0, [&units, &units], cost);
    }
    shortest(vec![input, transducer(model)])
}

pub fn scores(translator: &Translator, scores: &Scores) -> f32 {
    let model = translator.fit.integrated.apply(&translator.model);
    let label = |name: &str| LABELS.iter().position(|&label| label == name).unwrap() as u32 + 1;
    let labels = 1..=LABELS.len() as u32;

    let mut frames = machine(scores.frames() + 1);
    frames.set_final(scores.frames() as u32, 0.0).unwrap();
    for frame in 0..scores.frames() {
        for (label, cost) in labels.clone().zip(label_costs(scores, frame)) {
            add_path(
                &mut frames,
                frame as u32,
                frame as u32 + 1,
                [&[label], &[label]],
                model.weights()[Feature::Acoustic] * cost,
            );
        }
    }

    // A state for each last label. Blanks and repeats write nothing.
    let mut collapse = machine(LABELS.len() + 1);
    for last in 0..=LABELS.len() as u32 {
        collapse.set_final(last, 0.0).unwrap();
        for next in labels.clone() {
            let written = if next == last || next == BLANK as u32 + 1 { 0 } else { next };
            add_path(&mut collapse, last, next, [&[next], &[written]], 0.0);
        }
    }

    // Words lead from state 0 to state 1, and boundaries back.
    let mut lexicon = machine(2);
    for state in 0..2 {
        lexicon.set_final(state, 0.0).unwrap();
        add_path(&mut lexicon, state, 0, [&[label("|")], &[]], 0.0);
    }
    for text in vocabulary(&model) {
        let (letters, (units, cost)): (Vec<u32>, _) =
            (text.chars().map(|letter| label(&letter.to_string())).collect(), word(&model, &text));
        add_path(&mut lexicon, 0, 1, [&letters, &units], cost);
    }
    shortest(vec![frames, collapse, lexicon, transducer(&model)])
}
