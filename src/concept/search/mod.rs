//! The lattice search over one frame. A path orders the frame's phrases and gives each a form; the
//! maximum-entropy model scores the order and the n-grams the forms, so that they are chosen together.
//!
//! The lattice is built as it is searched, in stacks by the number of symbols generated, and its best
//! paths are then read off backward.

mod paths;

use super::chart::{Chart, Choice, Frame, Rendition};
use super::features::{Feature, Vector};
use super::generator::{Generator, opener};
use super::order::{Family, History, Orderer, WIDEST};
use super::utterance::Arena;
use crate::hash;
use crate::ngram::State;
use crate::symbols::Id;

/// In context the n-grams may cost less than was guessed, but seldom less than this share of it.
const OPTIMISM: f32 = 0.6;
const NONE: u32 = u32::MAX;

/// How widely to search.
#[derive(Clone, Copy)]
pub(super) struct Width {
    /// A node that is this much worse than the best of its stack is dropped.
    pub beam: f32,
    /// The most nodes of a stack that are continued.
    pub size: usize,
    /// How many renditions to return, and how much worse than the best they may be.
    pub wanted: usize,
    pub margin: f32,
}

#[derive(Clone, Copy)]
struct Node {
    history: History,
    /// Of the n-grams, in the order of their features.
    states: [State; 3],
    cost: f32,
    /// The latest arc that enters it.
    arc: u32,
}

#[derive(Clone, Copy)]
struct Arc {
    from: u32,
    /// `NONE` for an arc into the final node.
    choice: u32,
    cost: f32,
    /// The n-grams' costs, and the two of the order.
    costs: [f32; 5],
    distortion: f32,
    /// The arc that entered the same node before it.
    rival: u32,
}

/// A node with the key on which it recombines, and its cost with an estimate of what is to come.
#[derive(Clone, Copy)]
struct Stacked {
    key: u64,
    node: u32,
    score: f32,
}

/// What is searched.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub generator: &'a Generator,
    pub weights: &'a Vector,
    pub frame: &'a Frame<'a>,
    pub family: Family<'a>,
    pub chart: &'a Chart,
    pub width: Width,
}

#[derive(Default)]
pub(super) struct Search {
    orderer: Orderer,
    nodes: Vec<Node>,
    arcs: Vec<Arc>,
    stacks: [Vec<Stacked>; WIDEST + 1],
    /// The best score of each stack.
    bests: [f32; WIDEST + 1],
    /// The least estimate for the symbols from one place up to another.
    futures: [[f32; WIDEST + 1]; WIDEST + 1],
}

fn bits(span: &std::ops::Range<usize>) -> u32 {
    ((1 << span.len()) - 1) << span.start
}

impl Task<'_> {
    /// A slot's words stand in the middle of a sentence, with who knows what around them.
    fn start(&self) -> [State; 3] {
        let (Generator { target, class_ngram, frames, .. }, frame) = (self.generator, self.frame);
        match (frame.opens, frame.slot) {
            (false, _) => Default::default(),
            (true, 0) => {
                [target.start(), class_ngram.start(), frames.path(frames.start(), [opener(frame.sense)]).1]
            }
            _ => [State::default(), State::default(), frames.path(frames.start(), [opener(frame.sense)]).1],
        }
    }

    fn end(&self, [words, classes, symbols]: [State; 3]) -> [f32; 5] {
        let Generator { target, class_ngram, frames, .. } = self.generator;
        match (self.frame.closes, self.frame.slot) {
            (false, _) => [0.0; 5],
            (true, 0) => [target.end(words).0, class_ngram.end(classes).0, frames.end(symbols).0, 0.0, 0.0],
            _ => [0.0, 0.0, frames.end(symbols).0, 0.0, 0.0],
        }
    }

    #[inline]
    fn read(&self, [words, classes, symbols]: &mut [State; 3], choice: &Choice, arena: &Arena) -> [f32; 3] {
        let (generator, mut costs) = (self.generator, [0.0; 3]);
        for piece in &arena.pieces[choice.rendition.pieces.clone()] {
            costs[0] += generator.target.advance(words, piece.token).0;
            costs[1] += generator.class_ngram.advance(classes, generator.class(piece.token)).0;
        }
        for &symbol in &self.chart.symbols[choice.symbols.clone()] {
            costs[2] += generator.frames.advance(symbols, symbol).0;
        }
        costs
    }

    /// Starts fetching the states from which the next phrase will be read.
    #[inline]
    fn prefetch(&self, states: [State; 3]) {
        let Generator { target, class_ngram, frames, .. } = self.generator;
        [target, class_ngram, frames]
            .into_iter()
            .zip(states)
            .for_each(|(ngram, state)| ngram.prefetch(state));
    }

    #[inline]
    fn weigh(&self, costs: &[f32]) -> f32 {
        costs.iter().zip(self.weights.0).map(|(cost, weight)| cost * weight).sum()
    }
}

impl Search {
    /// The best distinct renditions of the frame, best first. There is at least one.
    pub fn run(&mut self, task: Task, arena: &mut Arena) -> Vec<Rendition> {
        let symbols = task.family.symbols.len();
        self.orderer.start(&task.generator.order, task.family);
        self.estimate_futures(task.chart, symbols);
        self.arcs.clear();
        self.nodes.clear();
        self.nodes.push(Node {
            history: History::start(symbols),
            states: task.start(),
            cost: 0.0,
            arc: NONE,
        });
        self.stacks[..=symbols].iter_mut().for_each(Vec::clear);
        self.bests.fill(f32::INFINITY);
        self.stacks[0].push(Stacked { key: 0, node: 0, score: 0.0 });
        for generated in 0..symbols {
            let mut stack = std::mem::take(&mut self.stacks[generated]);
            stack.sort_by(|a, b| a.score.total_cmp(&b.score));
            for (rank, stacked) in stack.iter().take(task.width.size).enumerate() {
                if rank > 0 && stacked.score > stack[0].score + task.width.beam {
                    break;
                }
                self.extend(&task, stacked.node, generated, arena);
            }
            self.stacks[generated] = stack;
        }
        let mut last = NONE;
        for &Stacked { node, .. } in &self.stacks[symbols] {
            let costs = task.end(self.nodes[node as usize].states);
            let cost = task.weigh(&costs);
            self.arcs.push(Arc { from: node, choice: NONE, cost, costs, distortion: 0.0, rival: last });
            last = self.arcs.len() as u32 - 1;
        }
        self.nodes.push(Node { arc: last, ..self.nodes[0] });
        paths::best(&self.nodes, &self.arcs, &task, arena)
    }

    fn estimate_futures(&mut self, chart: &Chart, symbols: usize) {
        for (start, row) in self.futures.iter_mut().enumerate().take(symbols + 1) {
            *row = [f32::INFINITY; WIDEST + 1];
            row[start] = 0.0;
        }
        for start in (0..symbols).rev() {
            for span in chart.spans.iter().filter(|span| span.symbols.start == start) {
                let (estimate, next) =
                    (chart.choices[span.choices.start].rendition.estimate, span.symbols.end);
                for end in next..=symbols {
                    self.futures[start][end] =
                        self.futures[start][end].min(estimate + self.futures[next][end]);
                }
            }
        }
    }

    fn future(&self, mut remaining: u32) -> f32 {
        let mut sum = 0.0;
        while remaining != 0 {
            let start = remaining.trailing_zeros() as usize;
            let end = start + (remaining >> start).trailing_ones() as usize;
            sum += self.futures[start][end];
            remaining &= !bits(&(start..end));
        }
        sum
    }

    /// Adds the arcs that leave a node.
    fn extend(&mut self, task: &Task, from: u32, generated: usize, arena: &Arena) {
        let (Task { generator, weights, family, chart, width, .. }, node) =
            (*task, self.nodes[from as usize]);
        for span in &chart.spans {
            let (covered, stack) = (bits(&span.symbols), generated + span.symbols.len());
            let is_stop = task.frame.stops && span.symbols.start + 1 == family.symbols.len();
            if node.history.remaining & covered != covered || is_stop && node.history.remaining != covered {
                continue;
            }
            let (choices, first) = (&chart.choices[span.choices.clone()], span.symbols.start);
            let distortion = first.abs_diff(node.history.onward()) as f32;
            let entry = self.orderer.cost(&generator.order, family, node.history, first);
            let mut moving = weights[Feature::Order] * entry + weights[Feature::Distortion] * distortion;
            let outlook = node.cost + self.future(node.history.remaining & !covered);
            let is_hopeless = |search: &Search, moving: f32, choice: &Choice| {
                let Rendition { cost, estimate, .. } = choice.rendition;
                outlook + moving + cost + OPTIMISM * (estimate - cost) > search.bests[stack] + width.beam
            };
            if is_hopeless(self, moving, &choices[0]) {
                continue;
            }
            let (mut history, mut inside) = (node.history.then(first), 0.0);
            for next in first + 1..span.symbols.end {
                inside += self.orderer.cost(&generator.order, family, history, next);
                history = history.then(next);
            }
            moving += weights[Feature::OrderInside] * inside;
            for (choice, number) in choices.iter().zip(span.choices.start as u32..) {
                if is_hopeless(self, moving, choice) {
                    continue;
                }
                let mut states = node.states;
                let ngrams = task.read(&mut states, choice, arena);
                task.prefetch(states);
                let cost = moving + choice.rendition.cost + task.weigh(&ngrams);
                let costs = [ngrams[0], ngrams[1], ngrams[2], entry, inside];
                let arc = Arc { from, choice: number, cost, costs, distortion, rival: NONE };
                let reached = Node { history, states, cost: node.cost + cost, arc: NONE };
                self.arrive(stack, reached, arc, outlook + cost, width.beam);
            }
        }
    }

    #[inline]
    fn arrive(&mut self, stack: usize, reached: Node, mut arc: Arc, score: f32, beam: f32) {
        if score > self.bests[stack] + beam {
            return;
        }
        self.bests[stack] = self.bests[stack].min(score);
        let key = reached
            .states
            .iter()
            .fold(reached.history.key(), |key, state| hash::mix(key, state.index() as u64));
        let number = self.arcs.len() as u32;
        match self.stacks[stack].iter_mut().find(|stacked| stacked.key == key) {
            Some(stacked) => {
                let node = &mut self.nodes[stacked.node as usize];
                arc.rival = std::mem::replace(&mut node.arc, number);
                (node.cost, stacked.score) = (node.cost.min(reached.cost), stacked.score.min(score));
            }
            None => {
                self.stacks[stack].push(Stacked { key, node: self.nodes.len() as u32, score });
                self.nodes.push(Node { arc: number, ..reached });
            }
        }
        self.arcs.push(arc);
    }
}
