//! The derivations of a finished search, best first, in the manner of Eppstein (1998): each is an
//! earlier one with one more turn off to a rival.

use std::collections::BinaryHeap;

use hashbrown::HashMap;

use super::score::{self, Placement};
use super::{Derivation, Hypothesis, HypothesisId, Rival, RivalId, Search, StepId, tally_vector};
use crate::queued::Queued;
use crate::sfst::Model;
use crate::sfst::features::{Feature, Vector};
use crate::symbols::Id;

/// A hypothesis that has closed the sentence.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub hypothesis: HypothesisId,
    pub step: StepId,
    pub cost: f32,
    pub source_cost: f32,
}

/// Taking `rival` in place of the hypothesis `at`.
#[derive(Clone, Copy)]
struct Turn {
    at: HypothesisId,
    rival: Rival,
}

/// The derivation that follows `earlier`, or else starts at an end, and takes one turn.
#[derive(Clone, Copy)]
struct Path {
    end: usize,
    earlier: Option<usize>,
    /// The hypothesis from which the turns were listed, and the place of this one among them.
    turn: Option<(HypothesisId, usize)>,
    cost: f32,
}

pub(super) struct Ending {
    ends: Vec<End>,
    paths: Vec<Path>,
    queue: BinaryHeap<Queued>,
    /// The path last returned, whose successors are not yet queued.
    returned: Option<usize>,
    /// For a hypothesis, all the turns off its best path, cheapest first.
    turns: HashMap<HypothesisId, Vec<Turn>>,
    features: HashMap<HypothesisId, Vector>,
}

impl Hypothesis {
    /// Only the empty hypothesis, and copies of it, translate no phrase.
    fn is_empty(&self) -> bool {
        self.length == 0
    }
}

impl Ending {
    pub fn new(ends: Vec<End>) -> Ending {
        let (paths, queue, returned, turns, features) = Default::default();
        let mut ending = Ending { ends, paths, queue, returned, turns, features };
        (0..ending.ends.len()).for_each(|end| {
            ending.push(Path { end, earlier: None, turn: None, cost: ending.ends[end].cost })
        });
        ending
    }

    fn push(&mut self, path: Path) {
        self.queue.push(Queued::new(path.cost, self.paths.len()));
        self.paths.push(path);
    }

    fn turn(&self, path: &Path) -> Option<Turn> {
        path.turn.map(|(from, rank)| self.turns[&from][rank])
    }

    /// Queues the path that follows `earlier` and takes the turn of that `rank` after `from`.
    fn push_turn(&mut self, search: &Search, earlier: usize, from: HypothesisId, rank: usize) {
        let turns = self.turns.entry(from).or_insert_with(|| search.turns(from));
        if let Some(excess) = turns.get(rank).map(|turn| turn.rival.excess) {
            let Path { end, cost, .. } = self.paths[earlier];
            self.push(Path { end, earlier: Some(earlier), turn: Some((from, rank)), cost: cost + excess });
        }
    }

    pub fn next(&mut self, search: &Search) -> Option<Derivation> {
        if let Some(id) = self.returned {
            let path = self.paths[id];
            let from = self.turn(&path).map_or(self.ends[path.end].hypothesis, |turn| turn.rival.hypothesis);
            self.push_turn(search, id, from, 0);
            if let (Some(earlier), Some((from, rank))) = (path.earlier, path.turn) {
                self.push_turn(search, earlier, from, rank + 1);
            }
        }
        let id = self.queue.pop()?.index();
        self.returned = Some(id);
        let path = self.paths[id];
        // From the start of the sentence to its end, so the next to be met going back is the last.
        let chain = std::iter::successors(Some(path), |path| path.earlier.map(|earlier| self.paths[earlier]));
        let mut turns: Vec<Turn> = chain.filter_map(|path| self.turn(&path)).collect();
        let mut detours: Vec<[StepId; 2]> =
            turns.iter().map(|turn| turn.rival.detour).filter(|[on, off]| on != off).collect();
        let End { mut hypothesis, mut step, .. } = self.ends[path.end];
        let (mut hypotheses, mut steps) = (Vec::with_capacity(16), Vec::with_capacity(16));
        loop {
            while let Some(turn) = turns.pop_if(|turn| turn.at == hypothesis) {
                hypothesis = turn.rival.hypothesis;
            }
            if search.hypotheses[hypothesis.index()].is_empty() {
                break;
            }
            hypotheses.push(hypothesis);
            hypothesis = search.hypotheses[hypothesis.index()].previous;
        }
        loop {
            while let Some([_, off]) = detours.pop_if(|[on, _]| *on == step) {
                step = off;
            }
            if step == StepId(0) {
                break;
            }
            steps.push(step);
            step = search.steps[step.index()].previous;
        }
        hypotheses.reverse();
        steps.reverse();
        Some(Derivation { hypotheses, steps, cost: path.cost })
    }

    /// The feature values of the derivation last returned.
    pub fn features(&mut self, search: &Search, model: &Model, derivation: &Derivation) -> Vector {
        let mut sum = Vector::ZERO;
        for &id in &derivation.hypotheses {
            sum += self.features.entry(id).or_insert_with(|| search.features(model, id));
        }
        for step in derivation.steps.iter().map(|step| &search.steps[step.index()]) {
            tally_vector(&search.words[step.word.index()].features(&search.pieces), &mut sum);
            sum[Feature::Source] += step.source_cost;
        }
        if let Some(end) = self.returned.map(|path| self.ends[self.paths[path].end]) {
            score::end(model, &search.hypotheses[end.hypothesis.index()], &mut sum);
            sum[Feature::Source] += end.source_cost;
        }
        sum
    }
}

impl Search {
    fn turns(&self, mut at: HypothesisId) -> Vec<Turn> {
        let mut turns = Vec::new();
        loop {
            let hypothesis = &self.hypotheses[at.index()];
            let mut next = hypothesis.rivals;
            while next != RivalId(0) {
                let rival = self.rivals[next.index()];
                turns.push(Turn { at, rival });
                next = rival.next;
            }
            if hypothesis.is_empty() {
                turns.sort_by(|a, b| a.rival.excess.total_cmp(&b.rival.excess));
                return turns;
            }
            at = hypothesis.previous;
        }
    }

    /// How far the frontier moved for a hypothesis's last phrase.
    pub(super) fn stride(&self, hypothesis: &Hypothesis) -> u32 {
        let frontier = |hypothesis: &Hypothesis| self.reads[hypothesis.ahead.index()].depth.saturating_sub(1);
        frontier(hypothesis) - frontier(&self.hypotheses[hypothesis.previous.index()])
    }

    /// The features of a hypothesis's last transition.
    pub(super) fn features(&self, model: &Model, id: HypothesisId) -> Vector {
        let hypothesis = &self.hypotheses[id.index()];
        let (from, trail) = (&self.hypotheses[hypothesis.previous.index()], self.trail(hypothesis.ahead));
        let place = Placement {
            end: hypothesis.last.into(),
            length: hypothesis.length.into(),
            gaps: hypothesis.gaps,
        };
        let transition = &model.table.transitions[hypothesis.transition as usize];
        let mut features = Vector::ZERO;
        transition.tally(&mut features);
        let orientation = self.score_jump(&trail, from, self.stride(hypothesis), place, &mut features);
        self.score_output(model, &trail, transition, place, orientation, &mut { from.states }, &mut features);
        features
    }
}
