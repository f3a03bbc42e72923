//! Back-off n-gram models: one estimator and one store, for tuples, words, morphs and classes.
//!
//! A model is a deterministic automaton with failure arcs. States are the histories that matter,
//! so two histories that predict alike are one state, and hypotheses recombine as early as they can.

mod arpa;
mod estimate;
mod grams;
mod mix;
mod words;

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use crate::store::{Store, Table, Writer};
use crate::symbols::{Id, id};
use crate::{Cost, Error, Result};

pub(crate) use estimate::Pruning;
pub use words::{LanguageModel, SentenceScore};

id!(
    /// A history. The default is the empty one.
    pub(crate) State
);

/// A state is one header cell and then its arcs, so that a rare history is one cache line.
/// In a header, `key` counts the cells that follow, and `cost` and `next` are the failure arc.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Cell {
    key: u32,
    cost: f32,
    next: State,
}

/// The key of an unused cell.
const VACANT: u32 = u32::MAX;
/// Up to this many arcs are listed; more are hashed, with linear probing.
const LISTED: usize = 6;

#[inline]
fn home(symbol: u32, cells: usize) -> usize {
    ((u64::from(symbol.wrapping_mul(0x9E37_79B1)) * cells as u64) >> 32) as usize
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Shape {
    pub order: usize,
    /// Symbols are `0..symbols`. The next number ends a sentence, and the one after is the unknown.
    pub symbols: u32,
    pub states: usize,
    pub arcs: usize,
    start: u32,
}

#[derive(Clone)]
pub(crate) struct Ngram {
    cells: Table<Cell>,
    pub shape: Shape,
}

impl Ngram {
    /// The state at the start of a sentence.
    #[inline]
    pub fn start(&self) -> State {
        State(self.shape.start)
    }

    /// Reads one symbol. Any id past the model's symbols is the unknown.
    #[inline(always)]
    pub fn advance(&self, state: &mut State, symbol: impl Id) -> Cost {
        let symbol = symbol.index() as u32;
        self.follow(state, if symbol < self.shape.symbols { symbol } else { self.shape.symbols + 1 })
    }

    /// The cost of ending the sentence.
    pub fn end(&self, mut state: State) -> Cost {
        self.follow(&mut state, self.shape.symbols)
    }

    /// The cost of `symbols` after `state`, and the state that they lead to.
    pub fn path<I: Id>(&self, mut state: State, symbols: impl IntoIterator<Item = I>) -> (Cost, State) {
        let cost =
            symbols.into_iter().fold(Cost::ZERO, |cost, symbol| cost + self.advance(&mut state, symbol));
        (cost, state)
    }

    /// Failure arcs lead to earlier cells. Checking that here costs nothing, and spares a pass
    /// over the whole model when it is opened.
    #[inline(always)]
    fn follow(&self, state: &mut State, symbol: u32) -> Cost {
        let mut cost = 0.0;
        let mut at = state.index();
        while at != 0 {
            let Some((header, arcs)) = self.state(at) else { break };
            if let Some(arc) = find(arcs, symbol) {
                *state = arc.next;
                return Cost(cost + arc.cost);
            }
            cost += header.cost;
            at = header.next.index().min(at - 1);
        }
        let arc = &self.cells[1 + symbol as usize];
        *state = arc.next;
        Cost(cost + arc.cost)
    }

    #[inline]
    fn state(&self, at: usize) -> Option<(&Cell, &[Cell])> {
        let (header, rest) = self.cells.get(at..)?.split_first()?;
        Some((header, rest.get(..header.key as usize)?))
    }

    /// Starts fetching a state that is about to be read.
    #[inline]
    pub fn prefetch(&self, state: State) {
        crate::simd::prefetch(&self.cells, state.index());
    }

    /// Starts fetching the cell that `advance` will look in first.
    #[inline]
    pub fn prefetch_arc(&self, state: State, symbol: impl Id) {
        let cells = self.cells.get(state.index()).map_or(0, |header| header.key as usize);
        crate::simd::prefetch(&self.cells, state.index() + 1 + home(symbol.index() as u32, cells));
    }

    /// Starts fetching that cell for each shorter history too. This pays only well before the `advance`.
    #[inline]
    pub fn prefetch_backoff(&self, state: State, symbol: impl Id) {
        let mut at = state.index();
        crate::simd::prefetch(&self.cells, 1 + symbol.index());
        while let Some(header) = self.cells.get(at).filter(|_| at != 0) {
            self.prefetch_arc(State::new(at), symbol);
            at = header.next.index().min(at - 1);
        }
    }

    /// Every state with its failure arc (none for the empty history) and its arcs.
    pub fn states(&self) -> impl Iterator<Item = (State, Option<(Cost, State)>, Vec<Arc>)> {
        let mut next = 0;
        std::iter::from_fn(move || {
            let at = next;
            let (header, cells) = self.state(at)?;
            next += 1 + cells.len();
            let symbols = self.shape.symbols;
            let arc = |cell: &Cell| Arc {
                event: Event::new(cell.key, symbols),
                cost: Cost(cell.cost),
                next: cell.next,
            };
            let mut arcs: Vec<Arc> = cells.iter().filter(|cell| cell.key != VACANT).map(arc).collect();
            arcs.sort_by_key(|arc| arc.event);
            Some((State::new(at), (at != 0).then_some((Cost(header.cost), header.next)), arcs))
        })
    }

    pub fn save(&self, writer: &mut Writer, name: &str) {
        writer.table(&format!("{name}.cells"), &self.cells);
        writer.record(&format!("{name}.shape"), &self.shape);
    }

    pub fn load(store: &Store, name: &str) -> Result<Ngram> {
        let cells: Table<Cell> = store.table(&format!("{name}.cells"))?;
        let shape: Shape = store.record(&format!("{name}.shape"))?;
        if (cells.len() as u64) < u64::from(shape.symbols) + 3 {
            return Err(Error::damaged(name));
        }
        Ok(Ngram { cells, shape })
    }
}

#[inline(always)]
fn find(arcs: &[Cell], symbol: u32) -> Option<&Cell> {
    if arcs.len() <= LISTED {
        return arcs.iter().find(|arc| arc.key == symbol);
    }
    // Runs are in order of key, with vacant cells last, so a miss ends as early as a hit.
    let (before, after) = arcs.split_at(home(symbol, arcs.len()));
    let reached = |arc: &&Cell| arc.key >= symbol;
    after.iter().find(reached).or_else(|| before.iter().find(reached)).filter(|arc| arc.key == symbol)
}

/// What a model predicts, or in the case of `Start` only conditions on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Event {
    Symbol(u32),
    End,
    Unknown,
    Start,
}

impl Event {
    fn new(key: u32, symbols: u32) -> Event {
        match key.checked_sub(symbols) {
            None => Event::Symbol(key),
            Some(0) => Event::End,
            Some(2) => Event::Start,
            Some(_) => Event::Unknown,
        }
    }

    fn key(self, symbols: u32) -> u32 {
        match self {
            Event::Symbol(key) => key,
            Event::End => symbols,
            Event::Unknown => symbols + 1,
            Event::Start => symbols + 2,
        }
    }
}

pub(crate) struct Arc {
    pub event: Event,
    pub cost: Cost,
    pub next: State,
}

#[cfg(test)]
mod tests;
