//! States and labelled transitions with any kind of weight: what Kaldi and OpenFst files have in common.

use super::{Label, Spelling, SymbolTable};
use crate::lattice::{Arc, Builder, Lattice, NodeId};
use crate::ragged::Ragged;
use crate::{Cost, Result};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Transition<W> {
    pub from: NodeId,
    pub to: NodeId,
    pub input: Label,
    pub output: Label,
    pub weight: W,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Machine<W> {
    /// `None` in a machine that accepts nothing.
    pub start: Option<NodeId>,
    /// For each state, its weight if it is final.
    pub finals: Vec<Option<W>>,
    /// In any order.
    pub transitions: Vec<Transition<W>>,
}

/// A weight as a lattice needs it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::lattice) struct Step {
    pub acoustic: Cost,
    pub language: Cost,
    pub frames: u32,
}

impl<W: Copy> Machine<W> {
    /// The acceptor of a lattice. Words that are new to `words` are added to it.
    pub fn of_lattice(lattice: &Lattice, words: &mut SymbolTable, weight: impl Fn(Arc<'_>) -> W) -> Self
    where
        W: Default,
    {
        let transitions = lattice.arcs().map(|arc| {
            let label = arc.word.map_or(Label::EPSILON, |word| words.intern(word));
            Transition { from: arc.from, to: arc.to, input: label, output: label, weight: weight(arc) }
        });
        let finals = lattice.node_ids().map(|node| (node == lattice.end()).then(W::default)).collect();
        Machine { start: Some(lattice.start()), finals, transitions: transitions.collect() }
    }

    pub fn add_state(&mut self) -> NodeId {
        self.finals.push(None);
        NodeId(self.finals.len() as u32 - 1)
    }

    /// For each state, the transitions that leave it, in the order in which they were added.
    pub fn by_state(&self) -> Ragged<&Transition<W>> {
        let mut sorted: Vec<_> = self.transitions.iter().collect();
        sorted.sort_by_key(|transition| transition.from);
        let (mut sorted, mut rows) = (sorted.into_iter().peekable(), Ragged::default());
        for state in 0..self.finals.len() {
            rows.push(std::iter::from_fn(|| sorted.next_if(|transition| transition.from.index() == state)));
        }
        rows
    }

    /// The frames from the start to each state that it reaches. In a lattice, all paths agree on them.
    fn frames(&self, start: NodeId, step: impl Fn(W) -> Step) -> Vec<Option<u64>> {
        let (leaving, mut frames) = (self.by_state(), vec![None; self.finals.len()]);
        let mut stack = vec![(start.index(), 0)];
        while let Some((state, so_far)) = stack.pop() {
            if frames[state].is_none() {
                frames[state] = Some(so_far);
                let next = leaving[state].iter();
                stack
                    .extend(next.map(|next| (next.to.index(), so_far + u64::from(step(next.weight).frames))));
            }
        }
        frames
    }

    /// The lattice of the output labels. It has times if any step has frames.
    pub(in crate::lattice) fn to_lattice(
        &self,
        mut spelling: Spelling<'_>,
        frame_shift: f32,
        step: impl Fn(W) -> Step,
    ) -> Result<Lattice> {
        let Some(start) = self.start else { return Ok(Lattice::default()) };
        let is_timed = self.transitions.iter().any(|transition| step(transition.weight).frames > 0);
        let frames = if is_timed { self.frames(start, &step) } else { vec![None; self.finals.len()] };
        // Dividing by the rate makes 7 frames 0.07 seconds, where multiplying by 0.01 would not.
        let seconds = |frames: u64| frames as f32 / frame_shift.recip();

        let mut builder = Builder::default();
        frames.iter().for_each(|frames| _ = builder.node(frames.map(seconds)));
        for &Transition { from, to, output, weight, .. } in &self.transitions {
            builder.arc(from, to, spelling.word(output)?, step(weight).acoustic, step(weight).language);
        }
        let finals =
            (0..).zip(&self.finals).filter_map(|(state, weight)| Some((NodeId(state), step((*weight)?))));
        let finals: Vec<_> = finals.collect();
        let end = match finals[..] {
            [(state, last)] if last == Step::default() => state,
            _ => {
                let lengths = finals
                    .iter()
                    .filter_map(|(state, last)| Some(frames[state.index()]? + u64::from(last.frames)));
                let end = builder.node(lengths.max().map(seconds));
                finals
                    .iter()
                    .for_each(|&(state, last)| builder.arc(state, end, None, last.acoustic, last.language));
                end
            }
        };
        builder.finish(start, end)
    }
}
