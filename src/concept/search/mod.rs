//! The lattice search over one frame. A path orders the frame's phrases and gives each a form; the
//! maximum-entropy model scores the order and the n-grams the forms, so that they are chosen together.
//!
//! The lattice is built as it is searched, in stacks by the number of symbols generated, and its best
//! paths are then read off backward. The arcs into a stack are tried in order of their cost out of context
//! (cube pruning), so that most never touch an n-gram.

mod paths;

use std::collections::BinaryHeap;

use super::chart::{Chart, Choice, Frame, Rendition, Span};
use super::features::{Feature, Vector};
use super::generator::{Generator, opener};
use super::order::{Family, History, Orderer, WIDEST};
use super::utterance::Arena;
use crate::hash;
use crate::ngram::State;
use crate::queued::Queued;
use crate::symbols::Id;

/// In context the n-grams may cost less than was guessed, but seldom less than this share of it.
const OPTIMISM: f32 = 0.6;
/// The arcs that are tried for each node that a stack may continue.
const TRIES: usize = 14;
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
    /// The n-grams' costs, and that of the order.
    costs: [f32; 4],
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

/// A node and a phrase that it can generate next, with the choices not yet tried.
#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    span: u32,
    choice: u32,
    /// The order model's cost of the phrase's first symbol, and how far away that lies.
    entry: f32,
    distortion: f32,
    /// The node's cost, with an estimate for what will remain after the phrase.
    outlook: f32,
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
    /// By the stack that they lead to, the edges with the least of their promises.
    edges: [Vec<Edge>; WIDEST + 1],
    promises: [f32; WIDEST + 1],
    queue: BinaryHeap<Queued>,
    /// The latest stack, in order of score once it is full.
    stack: Vec<Stacked>,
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

    fn end(&self, [words, classes, symbols]: [State; 3]) -> [f32; 4] {
        let Generator { target, class_ngram, frames, .. } = self.generator;
        match (self.frame.closes, self.frame.slot) {
            (false, _) => [0.0; 4],
            (true, 0) => [target.end(words).0, class_ngram.end(classes).0, frames.end(symbols).0, 0.0],
            _ => [0.0, 0.0, frames.end(symbols).0, 0.0],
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

    /// The weighted cost of an edge's place in the order.
    #[inline]
    fn moving(&self, edge: &Edge) -> f32 {
        self.weights[Feature::Order] * edge.entry + self.weights[Feature::Distortion] * edge.distortion
    }

    /// The score that an edge's next choice is expected to have.
    #[inline]
    fn promise(&self, edge: &Edge) -> f32 {
        edge.outlook + self.moving(edge) + self.chart.choices[edge.choice as usize].rendition.estimate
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
        self.promises.fill(f32::INFINITY);
        self.stack.clear();
        self.stack.push(Stacked { key: 0, node: 0, score: 0.0 });
        for generated in 0..symbols {
            for rank in 0..self.stack.len().min(task.width.size) {
                if rank > 0 && self.stack[rank].score > self.stack[0].score + task.width.beam {
                    break;
                }
                self.add_edges(&task, self.stack[rank].node, generated);
            }
            self.fill_stack(&task, generated + 1, arena);
        }
        let mut last = NONE;
        for &Stacked { node, .. } in &self.stack {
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

    /// Adds the promising edges that leave a node.
    fn add_edges(&mut self, task: &Task, from: u32, generated: usize) {
        let (Task { generator, family, chart, width, .. }, node) = (*task, self.nodes[from as usize]);
        let (remaining, entries) =
            (node.history.remaining, self.orderer.costs(&generator.order, family, node.history));
        for (Span { symbols, choices }, span) in chart.spans.iter().zip(0..) {
            let (covered, stack) = (bits(symbols), generated + symbols.len());
            let is_stop = task.frame.stops && symbols.start + 1 == family.symbols.len();
            if remaining & covered != covered || is_stop && remaining != covered {
                continue;
            }
            let edge = Edge {
                from,
                span,
                choice: choices.start as u32,
                entry: entries[symbols.start],
                distortion: symbols.start.abs_diff(node.history.onward()) as f32,
                outlook: node.cost + self.future(remaining & !covered),
            };
            let promise = task.promise(&edge);
            if promise > self.promises[stack] + width.beam {
                continue;
            }
            self.promises[stack] = self.promises[stack].min(promise);
            self.edges[stack].push(edge);
        }
    }

    /// Makes the stack of the nodes that have generated so many symbols.
    fn fill_stack(&mut self, task: &Task, generated: usize, arena: &Arena) {
        let (mut edges, mut best) = (std::mem::take(&mut self.edges[generated]), f32::INFINITY);
        self.stack.clear();
        self.queue.extend(edges.iter().enumerate().map(|(at, edge)| Queued::new(task.promise(edge), at)));
        for _ in 0..TRIES * task.width.size {
            let Some(at) = self.queue.pop().map(Queued::index) else { break };
            let edge = &mut edges[at];
            let Rendition { cost, estimate, .. } = task.chart.choices[edge.choice as usize].rendition;
            if task.promise(edge) - (1.0 - OPTIMISM) * (estimate - cost) > best + task.width.beam {
                continue;
            }
            best = best.min(self.take(task, edge, arena, best + task.width.beam));
            edge.choice += 1;
            if (edge.choice as usize) < task.chart.spans[edge.span as usize].choices.end {
                self.queue.push(Queued::new(task.promise(edge), at));
            }
        }
        self.queue.clear();
        edges.clear();
        self.edges[generated] = edges;
        self.stack.sort_by(|a, b| a.score.total_cmp(&b.score));
    }

    /// Scores an edge's next choice, and makes an arc of it unless that score is over `limit`.
    fn take(&mut self, task: &Task, edge: &Edge, arena: &Arena, limit: f32) -> f32 {
        let node = self.nodes[edge.from as usize];
        let (choice, mut states) = (&task.chart.choices[edge.choice as usize], node.states);
        let ngrams = task.read(&mut states, choice, arena);
        let cost = task.moving(edge) + choice.rendition.cost + task.weigh(&ngrams);
        let (Edge { from, choice, entry, distortion, .. }, score) = (*edge, edge.outlook + cost);
        if score > limit {
            return score;
        }
        task.prefetch(states);
        let costs = [ngrams[0], ngrams[1], ngrams[2], entry];
        let arc = Arc { from, choice, cost, costs, distortion, rival: NONE };
        let history = task.chart.spans[edge.span as usize].symbols.clone().fold(node.history, History::then);
        self.arrive(Node { history, states, cost: node.cost + cost, arc: NONE }, arc, score);
        score
    }

    #[inline]
    fn arrive(&mut self, reached: Node, mut arc: Arc, score: f32) {
        let key = reached
            .states
            .iter()
            .fold(reached.history.key(), |key, state| hash::mix(key, state.index() as u64));
        let number = self.arcs.len() as u32;
        match self.stack.iter_mut().find(|stacked| stacked.key == key) {
            Some(stacked) => {
                let node = &mut self.nodes[stacked.node as usize];
                arc.rival = std::mem::replace(&mut node.arc, number);
                (node.cost, stacked.score) = (node.cost.min(reached.cost), stacked.score.min(score));
            }
            None => {
                self.stack.push(Stacked { key, node: self.nodes.len() as u32, score });
                self.nodes.push(Node { arc: number, ..reached });
            }
        }
        self.arcs.push(arc);
    }
}
