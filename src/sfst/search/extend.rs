//! Moving one thread's frontier on by one unit.
//!
//! A hypothesis either waits, or translates a phrase that ends at the frontier and then any pending
//! ones, so each derivation is built once. New hypotheses compete in groups with the same number of
//! pending units. Within a group, transitions are tried in order of their cost out of context
//! (cube pruning), so that most are dismissed without touching an n-gram.

use std::collections::BinaryHeap;

use super::read::{Match, Trail};
use super::score::{Orientation, Placement, bits};
use super::{Hypothesis, HypothesisId, MAX_WINDOW, ReadId, Rival, RivalId, Run, Search, Token};
use crate::queued::Queued;
use crate::sfst::Model;
use crate::sfst::features::weigh;
use crate::sfst::source::UnitId;
use crate::simd::lesser;
use crate::symbols::Id;

const GROUPS: usize = MAX_WINDOW + 2;
/// The estimate for pending units is biased, so groups are compared only with this many times the beam.
const ACROSS_GROUPS: f32 = 5.0;
/// The best promise is usually this much too good.
const OPTIMISM: f32 = 1.0;
/// The share of the beam within which a hypothesis is kept for the next unit.
const WAITING: f32 = 0.7;
/// In a prompt search, the most by which it may trail the best that has nothing pending.
const PROMPT: f32 = 0.9;

/// A hypothesis and a phrase that it can translate next, with the transitions not yet tried.
#[derive(Clone, Copy)]
struct Edge {
    from: HypothesisId,
    place: Placement,
    orientation: Orientation,
    transitions: Run,
    /// The cost up to the phrase, and the estimate for what will still be pending.
    cost: f32,
    pending: f32,
    /// The promise of the first transition.
    promise: f32,
}

#[derive(Default)]
pub(super) struct Scratch {
    /// By the number of units that they leave pending.
    edges: [Vec<Edge>; MAX_WINDOW],
    queue: BinaryHeap<Queued>,
    /// The hypotheses of the current group, and their keys.
    group: Vec<HypothesisId>,
    keys: Vec<u64>,
    /// The hypotheses of all groups that were within the beam when their group closed.
    built: Vec<HypothesisId>,
}

/// One call of `extend`.
struct Frontier<'a> {
    model: &'a Model,
    trail: Trail,
    width: f32,
    /// For each number of pending units, the least total or promise so far.
    best: [f32; GROUPS],
    overall: f32,
}

impl Frontier<'_> {
    #[inline]
    fn bound(&self, pending: usize) -> f32 {
        lesser(self.best[pending] + self.width, self.overall + ACROSS_GROUPS * self.width)
    }

    #[inline]
    fn note(&mut self, pending: usize, total: f32) {
        self.best[pending] = lesser(self.best[pending], total);
        self.overall = lesser(self.overall, total);
    }
}

impl Search {
    /// Takes `tokens` to the unit before `ahead`. Returns the new tokens, their least total, and
    /// whether one of them has nothing pending before `ahead`.
    #[inline(always)]
    pub(super) fn extend(
        &mut self,
        model: &Model,
        ahead: ReadId,
        tokens: Run,
        width: f32,
    ) -> (Run, f32, bool) {
        let mut frontier = Frontier {
            model,
            trail: self.trail(ahead),
            width,
            best: [f32::INFINITY; GROUPS],
            overall: f32::INFINITY,
        };
        let mut scratch = self.scratch.take().unwrap_or_default();
        self.tokens[tokens.range()]
            .iter()
            .filter(|token| token.pending > 0)
            .for_each(|token| frontier.note(token.pending.into(), token.total));
        for at in tokens.range() {
            self.edges_at_frontier(&mut frontier, self.tokens[at], &mut scratch);
        }
        self.find_matches(model, ahead);
        scratch.built.clear();
        for pending in (0..usize::from(self.settings.window).max(1)).rev() {
            if !scratch.edges[pending].is_empty() {
                self.build_group(&mut frontier, pending, &mut scratch);
            }
        }
        self.find_estimates(model, ahead);
        let result = self.survivors(&frontier, tokens, &scratch.built);
        self.scratch = Some(scratch);
        result
    }

    #[inline(always)]
    fn edges_at_frontier(&self, frontier: &mut Frontier, token: Token, scratch: &mut Scratch) {
        let (from, lag) = (&self.hypotheses[token.hypothesis.index()], u32::from(token.lag));
        let waiting = from.gaps << lag | bits(0, lag);
        let matches = &self.matches[self.reads[frontier.trail[1].index()].matches.range()];
        for found in
            matches.iter().take_while(|found| found.length <= token.lag).filter(|found| found.transitions > 0)
        {
            let length = u32::from(found.length);
            let gaps = waiting & !bits(0, length);
            if gaps >> self.settings.window == 0 {
                let skipped = self.estimate(frontier.trail[length as usize + 1], (lag - length) as usize);
                let pending = from.total - from.cost + skipped;
                self.add_edge(
                    frontier,
                    token.hypothesis,
                    lag,
                    found,
                    Placement { end: 0, length, gaps },
                    pending,
                    scratch,
                );
            }
        }
    }

    /// A phrase never matches across a gap, so each run of pending units is looked at alone.
    #[inline(always)]
    fn edges_in_gaps(&self, frontier: &mut Frontier, id: HypothesisId, scratch: &mut Scratch) {
        let from = &self.hypotheses[id.index()];
        let mut runs = from.gaps;
        while runs != 0 {
            let near = runs.trailing_zeros();
            let far = near + (runs >> near).trailing_ones();
            runs &= !bits(near, far);
            let estimate = |trail: &Trail, from: u32, to: u32| {
                self.estimate(trail[from as usize + 1], (to - from) as usize)
            };
            let others = from.total - from.cost - estimate(&frontier.trail, near, far);
            for end in near..far {
                let after = others + estimate(&frontier.trail, near, end);
                let matches =
                    &self.matches[self.reads[frontier.trail[end as usize + 1].index()].matches.range()];
                for found in matches
                    .iter()
                    .take_while(|found| end + u32::from(found.length) <= far)
                    .filter(|found| found.transitions > 0)
                {
                    let length = u32::from(found.length);
                    let place = Placement { end, length, gaps: from.gaps & !bits(end, end + length) };
                    let pending = if place.gaps == 0 {
                        0.0
                    } else {
                        after + estimate(&frontier.trail, end + length, far)
                    };
                    self.add_edge(frontier, id, 0, found, place, pending, scratch);
                }
            }
        }
    }

    #[inline(always)]
    #[expect(clippy::too_many_arguments)]
    fn add_edge(
        &self,
        frontier: &mut Frontier,
        id: HypothesisId,
        lag: u32,
        found: &Match,
        place: Placement,
        pending: f32,
        scratch: &mut Scratch,
    ) {
        let from = &self.hypotheses[id.index()];
        let group = place.gaps.count_ones() as usize;
        let (edges, bound) = (&mut scratch.edges[group], frontier.bound(group));
        // The first edge that leaves nothing pending is always kept, so that the search cannot starve.
        let hopeless = |promise: f32| promise > bound && (group != 0 || !edges.is_empty());
        if hopeless(from.cost + pending + found.best) {
            return;
        }
        let mut orientation = Orientation::Monotone;
        let cost = from.cost
            + weigh(&frontier.model.weights, |tally| {
                orientation = self.score_jump(&frontier.trail, from, lag, place, tally)
            });
        let promise = cost + pending + found.best;
        if !hopeless(promise) {
            let transitions = Run { start: found.first, end: found.first + u32::from(found.transitions) };
            edges.push(Edge { from: id, place, orientation, transitions, cost, pending, promise });
            frontier.note(group, promise + OPTIMISM);
        }
    }

    #[inline(always)]
    fn build_group(&mut self, frontier: &mut Frontier, pending: usize, scratch: &mut Scratch) {
        let Scratch { edges, queue, group, keys, .. } = scratch;
        let edges = &mut edges[pending];
        let bound = frontier.bound(pending);
        let wanted = |&(_, edge): &(usize, &Edge)| edge.promise <= bound || pending == 0;
        queue.extend(edges.iter().enumerate().filter(wanted).map(|(at, edge)| Queued::new(edge.promise, at)));
        self.work += 3 * edges.len() as u64;
        group.clear();
        keys.clear();
        let table = &frontier.model.table;
        for tried in 0..self.settings.size {
            let Some(mut top) = queue.peek_mut() else { break };
            let at = top.index();
            let edge = edges[at];
            if edge.promise > frontier.bound(pending) && (tried > 0 || pending > 0) {
                break;
            }
            let next = (edge.transitions.start + 1 < edge.transitions.end)
                .then(|| &table.transitions[edge.transitions.start as usize + 1]);
            if let Some(next) = next {
                table.prefetch_items(next);
                let promise = edge.cost + edge.pending + next.estimate;
                (edges[at].transitions.start, edges[at].promise) = (edge.transitions.start + 1, promise);
                *top = Queued::new(promise, at);
                drop(top);
            } else {
                std::collections::binary_heap::PeekMut::pop(top);
            }
            let hypothesis = self.take(frontier, &edge);
            frontier.note(pending, hypothesis.total);
            if hypothesis.total <= frontier.bound(pending) || (pending == 0 && group.is_empty()) {
                self.recombine(frontier.model, hypothesis, group, keys);
            }
        }
        queue.clear();
        edges.clear();
        for at in 0..scratch.group.len() {
            let id = scratch.group[at];
            if pending == 0 || self.hypotheses[id.index()].total <= frontier.bound(pending) {
                scratch.built.push(id);
                self.edges_in_gaps(frontier, id, scratch);
            }
        }
    }

    /// Takes the first transition of `edge`.
    #[inline(always)]
    fn take(&mut self, frontier: &Frontier, edge: &Edge) -> Hypothesis {
        let (model, from) = (frontier.model, &self.hypotheses[edge.from.index()]);
        let transition = &model.table.transitions[edge.transitions.start as usize];
        let mut states = from.states;
        let output = weigh(&model.weights, |tally| {
            self.score_output(
                model,
                &frontier.trail,
                transition,
                edge.place,
                edge.orientation,
                &mut states,
                tally,
            )
        });
        let cost = edge.cost + transition.cost + output;
        let outputs = if self.keeps_rivals { model.table.items(transition).0 } else { &[] };
        let written = outputs
            .iter()
            .fold(from.written, |hash, output| crate::hash::mix(hash.into(), output.token().0.into()) as u32);
        self.work += 8 + 8 * u64::from(transition.outputs);
        Hypothesis {
            cost,
            total: cost + edge.pending,
            gaps: edge.place.gaps,
            last: edge.place.end as u8,
            length: edge.place.length as u8,
            states,
            written,
            transition: edge.transitions.start,
            previous: edge.from,
            ahead: frontier.trail[0],
            rivals: RivalId(0),
        }
    }

    /// Adds a hypothesis to its group, where nothing has been built on any yet.
    #[inline(always)]
    fn recombine(
        &mut self,
        model: &Model,
        mut new: Hypothesis,
        group: &mut Vec<HypothesisId>,
        keys: &mut Vec<u64>,
    ) {
        let (key, id) = (new.key(), HypothesisId::new(self.hypotheses.len()));
        let Some(twin) = keys.iter().position(|&other| other == key).map(|at| group[at]) else {
            new.states.prefetch(model);
            keys.push(key);
            group.push(id);
            return self.hypotheses.push(new);
        };
        let kept = &mut self.hypotheses[twin.index()];
        if new.cost < kept.cost {
            std::mem::swap(kept, &mut new);
        }
        // Another way to write the same words adds little to an n-best list but time.
        let distinct = new.written != kept.written || new.rivals != RivalId(0) || self.settings.is_exact();
        if self.keeps_rivals && distinct {
            self.rivals.push(Rival {
                hypothesis: id,
                excess: new.cost - kept.cost,
                next: kept.rivals,
                ..Rival::default()
            });
            kept.rivals = RivalId::new(self.rivals.len() - 1);
            self.hypotheses.push(new);
        }
    }

    /// The old and new hypotheses that can still do something with the unit ahead.
    #[inline(always)]
    fn survivors(&mut self, frontier: &Frontier, old: Run, built: &[HypothesisId]) -> (Run, f32, bool) {
        let ahead = self.reads[frontier.trail[0].index()];
        let at_end = ahead.unit == UnitId::EDGE;
        let window = if at_end { 0 } else { self.settings.window };
        // A bit for each number of units that a phrase, ended or not, would read up to the one ahead.
        let lengths = self.matches[ahead.matches.range()]
            .iter()
            .fold(0u32, |lengths, found| lengths | 1 << found.length);
        let first = self.tokens.len();
        let (mut least, mut best, mut safest) =
            ([f32::INFINITY; GROUPS], f32::INFINITY, (f32::INFINITY, usize::MAX));
        for at in 0..built.len() + old.range().len() {
            let (id, lag) = built
                .get(at)
                .map_or_else(|| self.tokens[old.start as usize + at - built.len()].waiting(), |&id| (id, 1));
            let hypothesis = &self.hypotheses[id.index()];
            let safe = hypothesis.gaps == 0 && lag == 1;
            let in_phrase = hypothesis.gaps == 0 && lengths >> lag & 1 != 0;
            if safe
                || in_phrase
                || (u64::from(hypothesis.gaps) << lag | u64::from(bits(0, lag))) >> window == 0
            {
                let total = hypothesis.total
                    + if at_end { 0.0 } else { self.estimate(frontier.trail[0], lag as usize) };
                let pending = hypothesis.gaps.count_ones() + lag;
                (least[pending as usize], best) =
                    (lesser(least[pending as usize], total), lesser(best, total));
                if safe && (safest.1 == usize::MAX || total < safest.0) {
                    safest = (total, self.tokens.len());
                }
                self.tokens.push(Token { hypothesis: id, lag: lag as u8, pending: pending as u8, total });
            }
        }
        let mut limit = best + ACROSS_GROUPS * frontier.width;
        if self.settings.prompt {
            limit = limit.min(safest.0 + PROMPT);
        }
        let mut kept = first;
        for at in first..self.tokens.len() {
            let token = self.tokens[at];
            let bound = lesser(limit, least[usize::from(token.pending)] + frontier.width * WAITING);
            self.tokens[kept] = token;
            kept += usize::from((token.total <= bound) | (at == safest.1));
        }
        self.tokens.truncate(kept);
        self.work += 2 * (kept - first) as u64;
        (Run::since(first, &self.tokens), best, safest.1 != usize::MAX)
    }
}

impl Token {
    fn waiting(self) -> (HypothesisId, u32) {
        (self.hypothesis, u32::from(self.lag) + 1)
    }
}
