//! A plain model as explicit transducers over the tropical semiring.

use hashbrown::HashMap;

use super::names::{self, Tuples};
use crate::lattice::fst::{Label, Machine, Transition};
use crate::lattice::{NodeId, SymbolTable, Transducer};
use crate::ngram::{Event, State};
use crate::sfst::Model;
use crate::sfst::source::UnitId;
use crate::sfst::target::TargetId;
use crate::{Cost, Error, Result, Translator};

/// What the n-gram's back-off arcs read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Backoff {
    /// Nothing. Any tool composes this, but a path may back off where the model would not.
    #[default]
    Epsilon,
    /// The symbol `#0`. This is exact, if composition takes it as the failure label.
    Phi,
}

/// Three machines whose composition, in this order, is the model. Arcs are sorted by input label.
#[derive(Clone, Debug)]
pub struct Machines {
    /// From source units to every way of cutting them into tuples.
    pub source: Transducer,
    /// The n-gram over tuples, which holds all the weights.
    pub tuples: Transducer,
    /// From tuples to target tokens.
    pub target: Transducer,
}

/// The labels of one side of a machine.
pub(super) struct Alphabet {
    pub table: SymbolTable,
    labels: Vec<Label>,
}

impl Alphabet {
    fn new(names: impl IntoIterator<Item = impl AsRef<str>>) -> Alphabet {
        let mut table = SymbolTable::default();
        Alphabet { labels: names.into_iter().map(|name| table.intern(name.as_ref())).collect(), table }
    }

    pub fn of_units(model: &Model) -> Alphabet {
        Alphabet::new((0..model.analyzer.units() as u32).map(|unit| names::unit(model, UnitId(unit))))
    }

    fn of_tokens(model: &Model) -> Alphabet {
        Alphabet::new((0..model.vocabulary.len() as u32).map(|token| names::token(model, TargetId(token))))
    }

    pub fn label(&self, id: u32) -> Label {
        self.labels.get(id as usize).copied().unwrap_or(Label::EPSILON)
    }
}

/// A machine that is being built.
#[derive(Default)]
pub(super) struct Draft {
    machine: Machine<Cost>,
    /// The states inside paths, by the arc that enters them.
    children: HashMap<(NodeId, Label), NodeId>,
}

impl Draft {
    /// The first state is the start.
    pub fn state(&mut self, last: Option<Cost>) -> NodeId {
        let state = self.machine.add_state();
        self.machine.finals[state.0 as usize] = last;
        self.machine.start.get_or_insert(state);
        state
    }

    pub fn arc(&mut self, from: NodeId, to: NodeId, (input, output): (Label, Label), weight: Cost) {
        self.machine.transitions.push(Transition { from, to, input, output, weight });
    }

    /// The first state of a path of its own that ends in `to`.
    fn tail(&mut self, steps: &[(Label, Label)], to: NodeId) -> NodeId {
        steps.iter().rev().fold(to, |next, &step| {
            let state = self.state(None);
            self.arc(state, next, step, Cost::ZERO);
            state
        })
    }

    /// Adds a path that shares its start with others, and so writes nothing until its last input.
    pub fn branch(&mut self, from: NodeId, to: NodeId, inputs: &[Label], outputs: &[Label], weight: Cost) {
        let Some((&last, shared)) = inputs.split_last() else { return };
        let mut state = from;
        for &input in shared {
            let known = self.children.get(&(state, input)).copied();
            state = known.unwrap_or_else(|| {
                let child = self.state(None);
                self.arc(state, child, (input, Label::EPSILON), Cost::ZERO);
                self.children.insert((state, input), child);
                child
            });
        }
        let steps = side_by_side(&[last], outputs);
        let next = self.tail(&steps[1..], to);
        self.arc(state, next, steps[0], weight);
    }

    pub fn finish(mut self, inputs: &SymbolTable, outputs: &SymbolTable) -> Transducer {
        self.machine.transitions.sort_by_key(|arc| (arc.from, arc.input));
        Transducer::new(self.machine, inputs.clone(), outputs.clone())
    }
}

/// The shorter side is padded with epsilons.
fn side_by_side(inputs: &[Label], outputs: &[Label]) -> Vec<(Label, Label)> {
    let label = |side: &[Label], at: usize| side.get(at).copied().unwrap_or(Label::EPSILON);
    (0..inputs.len().max(outputs.len())).map(|at| (label(inputs, at), label(outputs, at))).collect()
}

/// The tuples in the labels of the source and target alphabets.
struct Plain<'a> {
    model: &'a Model,
    units: Alphabet,
    tokens: Alphabet,
    names: Vec<String>,
    sides: Vec<[Vec<Label>; 2]>,
}

impl Plain<'_> {
    fn new(model: &Model) -> Result<Plain<'_>> {
        if model.context.is_some() {
            let cause = "only a plain model can be written as finite-state machines";
            return Err(Error::usage(cause, "train one with --plain"));
        }
        let (units, tokens) = (Alphabet::of_units(model), Alphabet::of_tokens(model));
        let Tuples { list, names } = Tuples::of(model);
        let sides = list.iter().map(|tuple| {
            let outputs = tuple.outputs.iter().map(|output| tokens.label(output.token().0));
            [tuple.units.iter().map(|unit| units.label(unit.0)).collect(), outputs.collect()]
        });
        Ok(Plain { model, sides: sides.collect(), units, tokens, names })
    }

    /// The n-gram's states, with `backoff` on their failure arcs. `add` draws the arc of a tuple.
    fn ngram(&self, backoff: Label, mut add: impl FnMut(&mut Draft, [NodeId; 2], usize, Cost)) -> Draft {
        let (ngram, mut draft) = (&self.model.tuples, Draft::default());
        let mut nodes = HashMap::new();
        let mut node = |draft: &mut Draft, state: State| {
            *nodes.entry(state).or_insert_with(|| draft.state(Some(ngram.end(state))))
        };
        node(&mut draft, ngram.start());
        for (state, failure, arcs) in ngram.states() {
            let from = node(&mut draft, state);
            if let Some((cost, shorter)) = failure {
                let to = node(&mut draft, shorter);
                draft.arc(from, to, (backoff, Label::EPSILON), cost);
            }
            for arc in arcs.into_iter().filter(|arc| arc.cost.0.is_finite()) {
                let tuples = match arc.event {
                    Event::Symbol(id) => id as usize..id as usize + 1,
                    Event::Unknown => ngram.shape.symbols as usize..self.sides.len(),
                    Event::Start | Event::End => continue,
                };
                let to = node(&mut draft, arc.next);
                tuples.for_each(|tuple| add(&mut draft, [from, to], tuple, arc.cost));
            }
        }
        draft
    }
}

impl Translator {
    /// A plain model as three machines.
    pub fn machines(&self, backoff: Backoff) -> Result<Machines> {
        let plain = Plain::new(&self.model)?;
        let mut tuples = Alphabet::new(&plain.names);
        let backoff = if backoff == Backoff::Phi { tuples.table.intern("#0") } else { Label::EPSILON };
        let ngram = plain.ngram(backoff, |draft, [from, to], tuple, cost| {
            let label = tuples.label(tuple as u32);
            draft.arc(from, to, (label, label), cost);
        });
        let (mut source, mut target) = (Draft::default(), Draft::default());
        let (source_start, target_start) = (source.state(Some(Cost::ZERO)), target.state(Some(Cost::ZERO)));
        for ([units, tokens], &label) in plain.sides.iter().zip(&tuples.labels) {
            source.branch(source_start, source_start, units, &[label], Cost::ZERO);
            target.branch(target_start, target_start, &[label], tokens, Cost::ZERO);
        }
        Ok(Machines {
            source: source.finish(&plain.units.table, &tuples.table),
            tuples: ngram.finish(&tuples.table, &tuples.table),
            target: target.finish(&tuples.table, &plain.tokens.table),
        })
    }

    /// A plain model as one machine from source units to target tokens, with epsilon back-off.
    ///
    /// There is no phi form: a failure arc would fail on a unit, where the model backs off on a tuple.
    pub fn composed(&self) -> Result<Transducer> {
        let plain = Plain::new(&self.model)?;
        let mut tails = HashMap::new();
        let draft = plain.ngram(Label::EPSILON, |draft, [from, to], tuple, cost| {
            let [units, tokens] = &plain.sides[tuple];
            if let Some((&first, rest)) = side_by_side(units, tokens).split_first() {
                let next = *tails.entry((tuple, to)).or_insert_with(|| draft.tail(rest, to));
                draft.arc(from, next, first, cost);
            }
        });
        Ok(draft.finish(&plain.units.table, &plain.tokens.table))
    }
}
