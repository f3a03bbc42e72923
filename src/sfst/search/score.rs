//! The cost of taking a transition: the model's definition, for the search and the tuner alike.

use super::read::Trail;
use super::{Hypothesis, Search};
use crate::hash;
use crate::ngram::State;
use crate::sfst::features::{Feature, Tally};
use crate::sfst::nets::joint::{self, History};
use crate::sfst::table::{Orientations, Output, Transition};
use crate::sfst::{Context, Model};
use crate::symbols::Id;

/// All that the models remember of a translation so far.
#[derive(Clone, Copy, Default)]
pub(super) struct States {
    tuples: State,
    target: State,
    classes: State,
    history: History,
    /// The last phrase's costs for each orientation of the next.
    after: Orientations,
}

impl States {
    pub fn start(model: &Model) -> States {
        let mut start = States { tuples: model.tuples.start(), ..States::default() };
        if let Some(context) = &model.context {
            (start.target, start.classes) = (context.target.start(), context.class_ngram.start());
        }
        start
    }

    #[inline]
    pub fn prefetch(&self, model: &Model) {
        model.tuples.prefetch(self.tuples);
        if let Some(context) = &model.context {
            context.target.prefetch(self.target);
            context.class_ngram.prefetch(self.classes);
        }
    }
}

impl Hypothesis {
    /// Hypotheses on one source path have the same future if this is equal, barring a 64-bit collision.
    #[inline]
    pub fn key(&self) -> u64 {
        let States { tuples, target, classes, history, after } = self.states;
        let [monotone, swapped, apart]: [u8; 3] = bytemuck::cast(after);
        let place =
            u32::from_le_bytes([self.last, swapped.wrapping_sub(monotone), apart.wrapping_sub(monotone), 0]);
        let states = hash::mix(
            hash::pair(tuples.0, target.0).wrapping_mul(0x2545_F491_4F6C_DD1D),
            hash::pair(classes.0, self.gaps),
        );
        hash::mix(states, hash::of_ids(place.into(), &history))
    }
}

/// Where a phrase lies, by distances back from the frontier that it leaves.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    /// The distance of its last unit.
    pub end: u32,
    pub length: u32,
    /// The units still pending once it is translated.
    pub gaps: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Orientation {
    Monotone,
    Swap,
    Apart,
}

/// The bits `from..to`.
#[inline]
pub(super) fn bits(from: u32, to: u32) -> u32 {
    ((1u64 << to) - (1u64 << from)) as u32
}

impl Orientation {
    /// The monotone costs are part of each transition's own, so any other takes them back.
    #[inline]
    fn tally(self, costs: Orientations, [monotone, swap, apart]: [Feature; 3], tally: &mut impl Tally) {
        match self {
            Orientation::Monotone => return,
            Orientation::Swap => tally.add(swap, costs[1].get()),
            Orientation::Apart => tally.add(apart, costs[2].get()),
        }
        tally.add(monotone, -costs[0].get());
    }
}

const BEFORE: [Feature; 3] = [Feature::MonotoneBefore, Feature::SwapBefore, Feature::ApartBefore];
const AFTER: [Feature; 3] = [Feature::MonotoneAfter, Feature::SwapAfter, Feature::ApartAfter];

impl Search {
    /// The cost of going to `place` from a hypothesis whose frontier is `lag` units back.
    #[inline(always)]
    pub(super) fn score_jump(
        &self,
        trail: &Trail,
        from: &Hypothesis,
        lag: u32,
        place: Placement,
        tally: &mut impl Tally,
    ) -> Orientation {
        let (last, before) = (u32::from(from.last) + lag, place.end + place.length);
        tally.add(Feature::Distortion, last.abs_diff(before) as f32);
        let orientation = match last >= before {
            true if place.gaps & bits(before, last.min(32)) == 0 => Orientation::Monotone,
            false if place.gaps & bits(last, place.end) == 0 => Orientation::Swap,
            _ => Orientation::Apart,
        };
        orientation.tally(from.states.after, AFTER, tally);
        let (mut straight, mut inverted) = (0.0, 0.0);
        for distance in place.end..before {
            let numbers = &self.numbers[self.reads[trail[distance as usize].index()].odds.range()];
            let (odds, sums) = numbers.split_at(numbers.len() / 2);
            let outside = (before - distance - 1) as usize;
            let Some(sum) = sums.get(outside) else { continue };
            straight += sum;
            let mut skipped = place.gaps >> before;
            while let Some(odds) = odds.get(outside + skipped.trailing_zeros() as usize) {
                straight -= odds.max(0.0);
                inverted -= odds.min(0.0);
                skipped &= skipped - 1;
            }
        }
        tally.add(Feature::Straight, straight);
        tally.add(Feature::Inverted, inverted);
        orientation
    }

    /// The cost of what a transition writes, beyond its own `cost`. Moves `states` past it.
    #[inline(always)]
    #[expect(clippy::too_many_arguments)]
    pub(super) fn score_output(
        &self,
        model: &Model,
        trail: &Trail,
        transition: &Transition,
        place: Placement,
        orientation: Orientation,
        states: &mut States,
        tally: &mut impl Tally,
    ) {
        let (outputs, tuples) = model.table.items(transition);
        tuples.iter().take(1).for_each(|&tuple| model.tuples.prefetch_arc(states.tuples, tuple));
        if let Some(context) = &model.context {
            self.score_in_context(context, trail, transition, outputs, place, states, tally);
        }
        orientation.tally(transition.before, BEFORE, tally);
        for &tuple in tuples {
            tally.add(Feature::Tuples, model.tuples.advance(&mut states.tuples, tuple).0);
        }
    }

    #[inline(always)]
    #[expect(clippy::too_many_arguments)]
    fn score_in_context(
        &self,
        context: &Context,
        trail: &Trail,
        transition: &Transition,
        outputs: &[Output],
        place: Placement,
        states: &mut States,
        tally: &mut impl Tally,
    ) {
        if self.settings.window > 1 {
            states.after = transition.after;
        }
        let unit = |at: u32| {
            &self.reads[trail[(place.end + (place.length - 1).saturating_sub(at)) as usize].index()]
        };
        for output in outputs {
            let (token, class) = (output.token(), context.class(output.token()));
            context.target.prefetch_arc(states.target, token);
            context.class_ngram.prefetch_arc(states.classes, class);
            let source = &self.contexts[unit(output.affiliation() as u32).context as usize];
            tally.add(Feature::Joint, context.joint.cost(source, &states.history, token));
            tally.add(Feature::Target, context.target.advance(&mut states.target, token).0);
            tally.add(Feature::Classes, context.class_ngram.advance(&mut states.classes, class).0);
            joint::remember(&mut states.history, token);
        }
        let mut deleted = transition.deleted;
        while deleted != 0 {
            tally.add(Feature::Deletion, unit(deleted.trailing_zeros()).deletion);
            deleted &= deleted - 1;
        }
    }
}

/// The cost of ending the sentence after a hypothesis with nothing pending.
pub(super) fn end(model: &Model, hypothesis: &Hypothesis, tally: &mut impl Tally) {
    tally.add(Feature::Tuples, model.tuples.end(hypothesis.states.tuples).0);
    tally.add(Feature::Distortion, hypothesis.last.into());
    if let Some(context) = &model.context {
        tally.add(Feature::Target, context.target.end(hypothesis.states.target).0);
        tally.add(Feature::Classes, context.class_ngram.end(hypothesis.states.classes).0);
    }
}
