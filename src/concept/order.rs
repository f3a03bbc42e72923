//! Maximum-entropy generation (Liu et al., 2003, after Ratnaparkhi's NLG2): which of a node's
//! remaining symbols comes next in the target.
//!
//! `p(c | s1, s2, T, C)` is proportional to the exponential of the weights of features of the candidate
//! `c` with the previous two symbols, with the parent's type `T`, with its place in the list `C` of
//! what remains and, as sibling features, with each other member of `C`.

use super::tree::ConceptId;
use crate::store::{Store, Table, Writer};
use crate::tagger::{Word, feature};
use crate::{Error, Result};

/// The most symbols that are ordered together.
pub(super) const WIDEST: usize = 31;
/// The place of the symbol before the first.
const NOWHERE: u8 = WIDEST as u8;
/// Features are hashed to this many weights.
const WEIGHTS: usize = 1 << 18;
/// The passes of AdaGrad, and its step.
const EPOCHS: usize = 3;
const RATE: f32 = 0.1;

/// A number for each symbol.
pub(super) type Row = [f32; WIDEST + 1];

/// What has been generated so far.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct History {
    /// One bit for each symbol.
    pub remaining: u32,
    previous: [u8; 2],
}

impl History {
    pub fn start(symbols: usize) -> History {
        History { remaining: (1 << symbols) - 1, previous: [NOWHERE; 2] }
    }

    pub fn then(self, symbol: usize) -> History {
        History { remaining: self.remaining & !(1 << symbol), previous: [symbol as u8, self.previous[0]] }
    }

    /// The place after the last symbol's.
    pub fn onward(self) -> usize {
        (usize::from(self.previous[0]) + 1) % (WIDEST + 1)
    }

    pub fn key(self) -> u64 {
        crate::hash::pair(self.remaining, u16::from_le_bytes(self.previous).into())
    }

    fn candidates(self) -> impl Iterator<Item = usize> {
        let rest = std::iter::successors(Some(self.remaining), |bits| Some(bits & bits.wrapping_sub(1)));
        rest.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize)
    }
}

/// The symbols under one node.
#[derive(Clone, Copy)]
pub(super) struct Family<'a> {
    pub parent: ConceptId,
    pub symbols: &'a [Word],
}

fn slots<const N: usize>(features: [u64; N]) -> [usize; N] {
    features.map(|feature| feature as usize % WEIGHTS)
}

impl Family<'_> {
    fn symbol(&self, at: impl Into<usize>) -> Word {
        self.symbols.get(at.into()).copied().unwrap_or_default()
    }

    /// The features of `next` right after `last`.
    fn following(&self, last: u8, next: usize) -> [usize; 8] {
        let onward = (usize::from(last) + 1) % (WIDEST + 1);
        let jump = next as i64 - onward as i64;
        let way = (jump.signum() + 1) as u64 + 3 * u64::from(last == NOWHERE);
        let (from, to) = (self.symbol(last), self.symbol(next));
        slots([
            feature(1, [way, from.text, to.text]),
            feature(2, [way, from.class, to.class]),
            feature(3, [way, jump.clamp(-7, 6) as u64]),
            feature(4, [way, from.text]),
            feature(5, [way, to.text]),
            feature(6, [way, self.parent.0.into(), to.text]),
            feature(7, [way, self.symbol(next.wrapping_sub(1)).text]),
            feature(8, [way, self.symbol(onward).text]),
        ])
    }

    /// The features of `next` while `sibling` remains.
    fn sibling(&self, sibling: usize, next: usize) -> [usize; 4] {
        let (side, other, to) = (u64::from(sibling < next), self.symbol(sibling), self.symbol(next));
        slots([
            feature(10, [side, other.text, to.text]),
            feature(11, [side, other.class, to.class, u64::from(sibling.abs_diff(next) == 1)]),
            feature(12, [side, other.text, to.class]),
            feature(13, [side, other.class, to.text]),
        ])
    }

    /// The features of `next` with both previous symbols, and with its place among those that remain.
    fn remaining(&self, history: History, next: usize) -> [usize; 3] {
        let below = |place: usize| u64::from((history.remaining & ((1 << place) - 1)).count_ones());
        let (rank, count) = (below(next), u64::from(history.remaining.count_ones()));
        let skipped = (rank as i64 - below(history.onward()) as i64).clamp(-2, 2);
        let ([last, earlier], to) = (history.previous.map(|at| self.symbol(at).text), self.symbol(next).text);
        slots([
            feature(20, [earlier, last, to]),
            feature(21, [rank.min(3), skipped as u64, (count - rank).min(3)]),
            feature(22, [rank.min(1), (count - rank).min(2), to]),
        ])
    }

    /// Each place that may come before `next`: another symbol's, or the start.
    fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let count = self.symbols.len();
        let pairs = (0..count).chain([WIDEST]).flat_map(move |from| (0..count).map(move |next| (from, next)));
        pairs.filter(|(from, next)| from != next)
    }
}

/// The scores of a family's pairs of symbols.
#[derive(Default)]
struct Scores {
    following: [Row; WIDEST + 1],
    siblings: [Row; WIDEST + 1],
}

impl Scores {
    fn fill(&mut self, family: Family, weights: &[f32], siblings: bool) {
        let sum = |slots: &[usize]| slots.iter().map(|&slot| weights[slot]).sum();
        (0..family.symbols.len()).for_each(|symbol| self.siblings[symbol] = Row::default());
        for (from, next) in family.pairs() {
            self.following[from][next] = sum(&family.following(from as u8, next));
            if siblings && from != WIDEST {
                self.siblings[from][next] = sum(&family.sibling(from, next));
            }
        }
    }

    /// The cost of each remaining symbol.
    fn costs(&self, family: Family, weights: &[f32], history: History) -> Row {
        let mut scores = self.following[usize::from(history.previous[0])];
        history
            .candidates()
            .for_each(|other| crate::simd::add_scaled(&mut scores, &self.siblings[other], 1.0));
        let mut best = f32::MIN;
        for next in history.candidates() {
            scores[next] += family.remaining(history, next).iter().map(|&slot| weights[slot]).sum::<f32>();
            best = best.max(scores[next]);
        }
        let total = best + history.candidates().map(|next| (scores[next] - best).exp()).sum::<f32>().ln();
        scores.map(|score| total - score)
    }
}

pub(super) struct OrderModel {
    weights: Table<f32>,
    siblings: bool,
}

impl OrderModel {
    /// Learns from families, each with the places of its symbols in target order.
    pub fn learn(mut examples: Vec<(Family, Vec<usize>)>, siblings: bool, seed: u64) -> OrderModel {
        let (mut weights, mut squares) = (vec![0.0; WEIGHTS], vec![1.0; WEIGHTS]);
        let (mut rng, mut scores) = (fastrand::Rng::with_seed(seed), Scores::default());
        for _ in 0..EPOCHS {
            rng.shuffle(&mut examples);
            for (family, order) in &examples {
                scores.fill(*family, &weights, siblings);
                for (slot, gradient) in gradient(*family, order, &scores, &weights, siblings) {
                    squares[slot] += gradient * gradient;
                    weights[slot] -= RATE * gradient / squares[slot].sqrt();
                }
            }
        }
        OrderModel { weights: weights.into(), siblings }
    }

    pub fn save(&self, writer: &mut Writer) {
        writer.table("concept.order", &self.weights);
    }

    pub fn load(store: &Store, siblings: bool) -> Result<OrderModel> {
        let weights = store.table("concept.order")?;
        (weights.len() == WEIGHTS)
            .then_some(OrderModel { weights, siblings })
            .ok_or_else(|| Error::damaged("concept.order"))
    }
}

/// The gradient of the cost of one order, as terms for single weights.
fn gradient(
    family: Family,
    order: &[usize],
    scores: &Scores,
    weights: &[f32],
    siblings: bool,
) -> Vec<(usize, f32)> {
    let (mut terms, mut of_siblings) = (Vec::new(), <[Row; WIDEST + 1]>::default());
    let mut add = |slots: &[usize], error: f32| {
        terms.extend(slots.iter().map(|&slot| (slot, error)).filter(|_| error.abs() > 1e-3));
    };
    let mut history = History::start(order.len());
    for &right in &order[..order.len() - 1] {
        let costs = scores.costs(family, weights, history);
        for next in history.candidates() {
            let error = (-costs[next]).exp() - f32::from(next == right);
            add(&family.following(history.previous[0], next), error);
            add(&family.remaining(history, next), error);
            history.candidates().for_each(|other| of_siblings[other][next] += error);
        }
        history = history.then(right);
    }
    for (other, next) in family.pairs().filter(|&(other, _)| siblings && other != WIDEST) {
        add(&family.sibling(other, next), of_siblings[other][next]);
    }
    terms
}

/// The model at work on one family.
#[derive(Default)]
pub(super) struct Orderer {
    scores: Scores,
}

impl Orderer {
    pub fn start(&mut self, model: &OrderModel, family: Family) {
        self.scores.fill(family, &model.weights, model.siblings);
    }

    /// For each symbol that remains, the cost of generating it after `history`.
    pub fn costs(&self, model: &OrderModel, family: Family, history: History) -> Row {
        if history.remaining.is_power_of_two() {
            return Row::default();
        }
        self.scores.costs(family, &model.weights, history)
    }
}
