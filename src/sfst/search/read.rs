//! Reading a unit: all that follows from the source path alone, computed once for its hypotheses.
//!
//! It has three steps: `read`, `find_matches` and `find_estimates`. Each starts fetching what the next
//! needs from the table, and the search translates the unit before in the meantime.

use super::{MAX_WINDOW, ReadId, Run, Search};
use crate::sfst::Model;
use crate::sfst::nets::joint::SOURCE_SLOTS;
use crate::sfst::source::UnitId;
use crate::sfst::table::{LONGEST_PHRASE, PhraseId};
use crate::symbols::Id;

/// A phrase of the model, or the start of one, that ends at a unit.
#[derive(Clone, Copy)]
pub(super) struct Match {
    phrase: PhraseId,
    pub first: u32,
    pub transitions: u16,
    pub length: u8,
    /// The estimate of its best transition, or infinity.
    pub best: f32,
}

/// A unit of a source path. The default is the edge before the sentence, and is its own `previous`.
#[derive(Clone, Copy, Default)]
pub(super) struct Read {
    pub previous: ReadId,
    pub unit: UnitId,
    pub depth: u32,
    /// Shortest first.
    pub matches: Run,
    /// Where `numbers` holds the estimates for translating the last 0, 1, 2... units up to this one.
    pub estimates: u32,
    /// The rest describes the unit before this one, which waited for its neighbour.
    pub context: u32,
    pub deletion: f32,
    /// Where `numbers` holds, for the distances from 1, its odds of going before the unit that far
    /// back; and after those, the sums of the positive odds from each distance on.
    pub odds: Run,
}

/// The reads of a path, by distance back from the one ahead of the frontier.
pub(super) type Trail = [ReadId; MAX_WINDOW + LONGEST_PHRASE + 2];

impl Search {
    /// Fills in as much of the trail as a hypothesis there can touch.
    #[inline(always)]
    pub(super) fn trail(&self, ahead: ReadId) -> Trail {
        let mut trail = [ReadId(0); _];
        let frontier = &self.reads[self.reads[ahead.index()].previous.index()];
        let longest = self.matches[frontier.matches.range()].last().map_or(0, |longest| longest.length);
        let mut read = ahead;
        for slot in &mut trail[..usize::from(self.settings.window.max(longest)) + 2] {
            *slot = read;
            read = self.reads[read.index()].previous;
        }
        trail
    }

    /// The estimate for the `length` units that end at `read`.
    #[inline]
    pub(super) fn estimate(&self, read: ReadId, length: usize) -> f32 {
        self.numbers[self.reads[read.index()].estimates as usize + length]
    }

    #[inline(always)]
    pub(super) fn read(&mut self, model: &Model, previous: ReadId, unit: UnitId) -> ReadId {
        let depth = self.reads[previous.index()].depth + 1;
        let mut read = Read { previous, unit, depth, ..Read::default() };
        for found in &self.matches[self.reads[previous.index()].matches.range()] {
            model.table.prefetch_child(found.phrase, unit);
        }
        if depth > 1 {
            self.run_networks(model, &mut read);
        }
        self.reads.push(read);
        ReadId::new(self.reads.len() - 1)
    }

    #[inline(always)]
    pub(super) fn find_matches(&mut self, model: &Model, id: ReadId) {
        let (table, first, Read { unit, previous, .. }) =
            (&model.table, self.matches.len(), self.reads[id.index()]);
        if unit == UnitId::EDGE {
            return;
        }
        let found = |phrase: PhraseId, length: u8| {
            let node = table.phrase(phrase);
            table.prefetch_transitions(node);
            Match { phrase, first: node.first, transitions: node.transitions, length, best: f32::INFINITY }
        };
        self.matches.push(found(table.single(unit), 1));
        for at in self.reads[previous.index()].matches.range() {
            let Match { phrase, length, .. } = self.matches[at];
            let longer = table.child(phrase, unit).filter(|_| usize::from(length) < LONGEST_PHRASE);
            self.matches.extend(longer.map(|longer| found(longer, length + 1)));
        }
        self.reads[id.index()].matches = Run::since(first, &self.matches);
    }

    #[inline(always)]
    pub(super) fn find_estimates(&mut self, model: &Model, id: ReadId) {
        let read = self.reads[id.index()];
        if read.unit == UnitId::EDGE {
            return;
        }
        let matches = &mut self.matches[read.matches.range()];
        for found in matches.iter_mut().filter(|found| found.transitions > 0) {
            let best = &model.table.transitions[found.first as usize];
            model.table.prefetch_items(best);
            found.best = best.estimate;
        }
        let longest = matches.last().map_or(0, |longest| longest.length);
        let reach = usize::from(self.settings.window.max(longest)).min(read.depth as usize);
        let own = self.numbers.len();
        self.reads[id.index()].estimates = own as u32;
        self.numbers.resize(own + reach + 1, f32::INFINITY);
        let (earlier, estimates) = self.numbers.split_at_mut(own);
        estimates[0] = 0.0;
        let (mut before, mut distance) = (read.previous, 1);
        for found in matches.iter().filter(|found| found.transitions > 0) {
            for _ in std::mem::replace(&mut distance, found.length)..found.length {
                before = self.reads[before.index()].previous;
            }
            let rest = &earlier[self.reads[before.index()].estimates as usize..];
            for (estimate, rest) in estimates[found.length.into()..].iter_mut().zip(rest) {
                *estimate = estimate.min(found.best + rest);
            }
        }
    }

    #[inline(always)]
    fn run_networks(&mut self, model: &Model, read: &mut Read) {
        let Some(nets) = &model.context else { return };
        let pairs = nets.order.reach.min(read.depth as usize - 2);
        let mut recent = [UnitId::EDGE; MAX_WINDOW + SOURCE_SLOTS];
        let mut earlier = &*read;
        for unit in &mut recent[..SOURCE_SLOTS.max(pairs + 3)] {
            *unit = earlier.unit;
            earlier = &self.reads[earlier.previous.index()];
        }
        read.context = self.contexts.len() as u32;
        let context = self.contexts.push_mut([0; _]);
        read.deletion = nets.joint.context(&std::array::from_fn(|at| recent[at]), context);
        if pairs > 0 {
            let first = self.numbers.len();
            self.numbers.resize(first + 2 * pairs, 0.0);
            read.odds = Run::since(first, &self.numbers);
            let (odds, sums) = self.numbers[first..].split_at_mut(pairs);
            nets.order.odds(&recent, odds);
            odds.iter().zip(sums).rev().fold(0.0, |farther, (odds, sum)| {
                *sum = farther + odds.max(0.0);
                *sum
            });
        }
        self.work += 30 + 2 * pairs as u64;
    }
}
