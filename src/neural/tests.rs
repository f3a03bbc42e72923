//! The network against PyTorch, and its shortcuts against the long way round.

use super::batch::{Rows, Source};
use super::cpu::{Cpu, log_total};
use super::device::{Device, Factor, Mask, Onto};
use super::gradient::Lesson;
use super::layout::{Layout, Shape};
use super::network::{Network, Pass, Stack, download};
use super::train::SMOOTHING;
use super::vocabulary::{END, Habits, UNKNOWN, Vocabulary};
use super::{Layer, Size, split};
use crate::Units;
use crate::text::Tokenizer;

const TRANSFORMER: Shape = Shape {
    size: Size { layer: Layer::Transformer, layers: 1, width: 32, hidden: 24, heads: 2 },
    encoders: 1,
    pieces: [11, 9],
};
const CONVOLUTION: Shape = Shape {
    size: Size { layer: Layer::Convolution, layers: 2, width: 16, hidden: 24, heads: 1 },
    encoders: 2,
    pieces: [11, 9],
};

fn weights(shape: Shape) -> Vec<f32> {
    (0..Layout::new(shape).weights() as u64)
        .map(|at| ((at * at % 1009) as f32 / 1009.0 - 0.5) * 0.5)
        .collect()
}

fn lessons(shape: Shape) -> Vec<Lesson> {
    let sources =
        [[vec![2, 3, 4, 5, 0], vec![8, 0]], [vec![6, 0], vec![9, 8, 10, 0]], [vec![3, 1, 7, 0], vec![0]]];
    let targets = [vec![4, 2, 0], vec![5, 6, 3, 3, 8, 0], vec![7, 0]];
    sources
        .iter()
        .zip(targets)
        .map(|(source, target)| Lesson { source: source[..shape.encoders].to_vec(), target })
        .collect()
}

/// With no cache: every position at once.
fn logits<D: Device>(network: &Network<D>, lessons: &[Lesson]) -> Vec<f32> {
    let source =
        network.encode(&Vec::from_iter(lessons.iter().map(|lesson| &lesson.source)), &mut Pass::default());
    let rows = Rows::targets(lessons.iter().map(|lesson| &lesson.target[..]), &source.sentences);
    let output =
        network.decode(&rows, &source, &mut Stack::new(&network.layout.decoder), &mut Pass::default());
    network.device.download(&network.logits(&output[0])).into()
}

fn loss_and_gradient<D: Device>(
    network: &Network<D>,
    lessons: &[Lesson],
    dropout: Option<f32>,
) -> (f32, Vec<f32>) {
    let mut gradients = Vec::from_iter(
        network.weights.iter().map(|matrix| network.device.zeros(matrix.rows, matrix.columns)),
    );
    let mut pass =
        Pass { keeps_traces: true, dropout: dropout.map(|rate| (rate, fastrand::Rng::with_seed(1))) };
    let loss = network.loss(&Vec::from_iter(lessons), SMOOTHING, &mut pass, Some(&mut gradients));
    let pieces: usize = lessons.iter().map(|lesson| lesson.target.len()).sum();
    (loss as f32 / pieces as f32, download(&network.device, &gradients))
}

#[track_caller]
fn assert_close(what: &str, values: &[f32], expected: &[f32], tolerance: f32) {
    assert_eq!(values.len(), expected.len(), "{what}");
    let largest = expected.iter().fold(0f32, |largest, value| largest.max(value.abs()));
    for (at, (value, expected)) in values.iter().zip(expected).enumerate() {
        assert!(
            (value - expected).abs() <= tolerance * largest,
            "{what}, value {at}: {value} is not {expected}"
        );
    }
}

pub(super) fn matches_pytorch<D: Device>(open: impl Fn() -> D, tolerance: f32) {
    let fixtures: [(Shape, &[u8]); 2] = [
        (TRANSFORMER, include_bytes!("../../tests/fixtures/neural/transformer.npy")),
        (CONVOLUTION, include_bytes!("../../tests/fixtures/neural/convolution.npy")),
    ];
    for (shape, fixture) in fixtures {
        let expected: Vec<f32> = npyz::NpyFile::new(fixture).unwrap().into_vec().unwrap();
        let (network, lessons) = (Network::new(open(), shape, &weights(shape)), lessons(shape));
        let (logits, (loss, gradient)) =
            (logits(&network, &lessons), loss_and_gradient(&network, &lessons, None));
        network.device.check().unwrap();
        assert_close("loss", &[loss], &expected[..1], tolerance);
        assert_close("logits", &logits, &expected[1..][..logits.len()], tolerance);
        assert_close("gradient", &gradient, &expected[1 + logits.len()..], tolerance);
    }
}

#[test]
fn logits_loss_and_gradients_are_pytorchs() {
    matches_pytorch(Cpu::default, 2e-5);
}

#[test]
fn fast_products_differ_only_by_the_rounding_of_their_factors() {
    let (exact, fast, mut rng) = (Cpu::default(), Cpu::with_fast_products(), fastrand::Rng::with_seed(0));
    // Small whole numbers are exact in bfloat16, and so are their sums in 32 bits.
    for [rows, depth, columns] in [[1, 1, 1], [9, 7, 33], [130, 515, 300]] {
        for case in 0..12 {
            let mut random = |count: usize| Vec::from_iter((0..count).map(|_| f32::from(rng.i8(-20..20))));
            let [left, right, old, bias] =
                [rows * depth, depth * columns, rows * columns, columns].map(&mut random);
            let product = |cpu: &Cpu| {
                let flips = [case & 1 != 0, case & 2 != 0];
                let left = cpu.upload(if flips[0] { rows } else { depth }, &left);
                let right = cpu.upload(if flips[1] { depth } else { columns }, &right);
                let (mut out, bias) = (cpu.upload(columns, &old), cpu.upload(columns, &bias));
                let onto =
                    [Onto::Nothing, Onto::Itself, Onto::Bias(&bias)].into_iter().nth(case / 4).unwrap();
                cpu.multiply(
                    &mut out,
                    Factor { matrix: &left, transposed: flips[0] },
                    Factor { matrix: &right, transposed: flips[1] },
                    onto,
                );
                cpu.download(&out).into_owned()
            };
            assert!(product(&exact) == product(&fast), "{rows} by {depth} by {columns}, case {case}");
        }
    }
}

#[test]
fn the_gradient_under_dropout_is_the_slope_of_the_loss() {
    // Enough sentences that attention is shared among several jobs.
    let (start, lessons) = (weights(CONVOLUTION), vec![lessons(CONVOLUTION); 20].concat());
    let at = |weights: &[f32]| {
        loss_and_gradient(&Network::new(Cpu::default(), CONVOLUTION, weights), &lessons, Some(0.3))
    };
    let gradient = at(&start).1;
    let moved = |step: f32| {
        at(&Vec::from_iter(start.iter().zip(&gradient).map(|(weight, slope)| weight + step * slope))).0
    };
    let slope = (moved(1e-3) - moved(-1e-3)) / 2e-3;
    assert_close("slope", &[slope], &[gradient.iter().map(|slope| slope * slope).sum()], 0.005);
}

#[test]
fn dropout_keeps_the_mean() {
    let factors = Vec::from_iter((0..100_000).map(|place| Mask::new(0.25, 7).factor(place)));
    let dropped = factors.iter().filter(|&&factor| factor == 0.0).count();
    assert!((24_500..25_500).contains(&dropped), "{dropped}");
    assert_close("mean", &[factors.iter().sum::<f32>() / 1e5], &[1.0], 0.01);
}

/// The cost of each piece that could follow `written`, from a whole new pass.
fn next_costs(network: &Network<Cpu>, source: &Source, written: &[u32]) -> Vec<f32> {
    let logits = logits(network, &[Lesson { source: source.clone(), target: [written, &[END]].concat() }]);
    let last = &logits[logits.len() - network.layout.shape.pieces[1]..];
    last.iter().map(|logit| log_total(last) - logit).collect()
}

fn uncached_search(
    network: &Network<Cpu>,
    source: &Source,
    limit: usize,
    beam: usize,
    margin: f32,
) -> Vec<(Vec<u32>, f32)> {
    let (mut live, mut found) = (vec![(Vec::new(), 0.0)], Vec::new());
    while !live.is_empty() {
        let mut next = Vec::new();
        for (written, cost) in &live {
            for (piece, more) in (0..).zip(next_costs(network, source, written)) {
                let is_allowed = if piece == END {
                    !written.is_empty()
                } else {
                    piece != UNKNOWN && written.len() < limit
                };
                next.extend(is_allowed.then(|| ([&written[..], &[piece]].concat(), cost + more)));
            }
        }
        next.sort_by(|a, b| a.1.total_cmp(&b.1));
        next.truncate((beam - found.len()).min(next.partition_point(|each| each.1 <= next[0].1 + margin)));
        found.extend(next.extract_if(.., |(written, _)| written.ends_with(&[END])));
        live = next;
    }
    found.sort_by(|a, b| (a.1 / a.0.len() as f32).total_cmp(&(b.1 / b.0.len() as f32)));
    found
}

#[test]
fn cached_search_and_shared_scoring_equal_whole_passes() {
    for (shape, beam, margin) in
        [(TRANSFORMER, 1, 99.0), (TRANSFORMER, 6, 99.0), (TRANSFORMER, 6, 0.7), (CONVOLUTION, 4, 99.0)]
    {
        let open = || Network::new(Cpu::default(), shape, &weights(shape));
        let (plain, frozen, lessons, limits) = (open(), open().frozen(), lessons(shape), [9, 2, 5]);
        let sources = Vec::from_iter(lessons.iter().map(|lesson| &lesson.source));
        for (at, found) in frozen.search(&sources, &limits, beam, margin).iter().enumerate() {
            let (pieces, costs): (Vec<_>, Vec<_>) =
                uncached_search(&plain, sources[at], limits[at], beam, margin).into_iter().unzip();
            assert_eq!(Vec::from_iter(found.iter().map(|found| found.pieces.clone())), pieces);
            assert_close("search", &Vec::from_iter(found.iter().map(|found| found.cost)), &costs, 1e-5);
            let verdicts =
                frozen.judge(&sources, &Vec::from_iter(pieces.iter().map(|pieces| (at, &pieces[..]))), false);
            let sums =
                Vec::from_iter(verdicts.iter().map(|pieces| pieces.iter().map(|piece| piece.cost).sum()));
            assert_close("scoring", &sums, &costs, 1e-5);
        }
    }
}

#[test]
fn pieces_give_back_their_text() {
    let lines = [
        "The cat's \"hat\", for Ann (3.5%).",
        "Ann sees the-cat <s> ||| ▁x 🙂!",
        "The hat 我是Tom。",
        "¿The hats?",
    ];
    for (units, tokenizer) in [
        (Units::Subwords, Tokenizer::Raw),
        (Units::Morphs, Tokenizer::Raw),
        (Units::Subwords, Tokenizer::Spaces),
    ] {
        let vocabulary = Vocabulary::learn(
            &lines.repeat(20),
            Habits { tokenizer, is_target: true, capitalised: false },
            None,
            units,
            0,
        );
        for line in lines {
            let (text, words) = vocabulary.render(&vocabulary.encode(line), true);
            assert_eq!((text.as_str(), words.len()), (line, line.split(' ').count()));
        }
        assert_eq!(vocabulary.encode("The").len(), 2, "a frequent word is one piece");
    }
}

#[test]
fn splitting_loses_nothing_and_prefers_marks() {
    assert_eq!(
        split::sentences(" Mr. Bean left. Why?  好。是。"),
        ["Mr. Bean left.", "Why?", "好。", "是。"]
    );
    let parts = |text| {
        let mut parts = Vec::new();
        let read = |part: &str| vec![part.chars().map(u32::from).collect()];
        split::parts(text, 20, &read, &mut |part, _| parts.push(part));
        parts
    };
    assert_eq!(parts("one two three, four five six ten"), ["one two three,", "four five six ten"]);
    let texts = ["é".repeat(1000), "中 ab, ".repeat(100).trim().into()];
    for text in &texts {
        assert!(parts(text).iter().all(|part| (1..=20).contains(&part.chars().count())));
        assert_eq!(parts(text).concat().replace(' ', ""), text.replace(' ', ""));
    }
}

/// The loss after some updates with dropout.
fn loss_after_training<D: Device>(device: D) -> f32 {
    let (mut state, lessons) = (super::state::State::new(device, TRANSFORMER, 0, 0), lessons(TRANSFORMER));
    for step in 0..10 {
        let mut pass = Pass { keeps_traces: true, dropout: Some((0.1, fastrand::Rng::with_seed(step))) };
        state.network.loss(&Vec::from_iter(&lessons), SMOOTHING, &mut pass, Some(&mut state.gradients));
        assert!(state.update(0.01));
        state.add_to_average(0.5);
    }
    state.averaged(|network| loss_and_gradient(network, &lessons, None).0)
}

#[test]
fn ten_updates_do_far_better_than_guessing() {
    assert!(loss_after_training(Cpu::default()) < 0.6 * (TRANSFORMER.pieces[1] as f32).ln());
}

#[cfg(feature = "cuda")]
pub(super) fn trains_as_the_processor_does<D: Device>(device: D) {
    assert_close("loss", &[loss_after_training(device)], &[loss_after_training(Cpu::default())], 1e-3);
}
