//! AT&T text: `from to input output [weight]` for an arc and `state [weight]` for a final state.
//!
//! The first line's state is the start. Kaldi's text archives use the same lines with other weights.

use hashbrown::HashMap;

use super::{Label, Machine, SymbolTable, Transition};
use crate::Result;
use crate::lattice::NodeId;
use crate::lattice::records::number;
use crate::symbols::{Id, Symbols};

const EPSILONS: [&str; 2] = ["<eps>", "<epsilon>"];

/// The tokens in one column of labels. Only the whole column shows whether they are ids or words.
#[derive(Default)]
struct Column {
    tokens: Symbols<Label>,
    first_lines: Vec<usize>,
}

impl Column {
    fn enter(&mut self, token: &str, line: usize) -> Label {
        let provisional = self.tokens.intern(token);
        self.first_lines.resize(self.tokens.len(), line);
        provisional
    }

    /// The label of each token, and their table if they are words. Ids must be in `known`, if that is given.
    fn resolve(&self, known: Option<&SymbolTable>) -> Result<(Vec<Label>, Option<SymbolTable>)> {
        let tokens = || self.tokens.iter().map(|(_, token)| token);
        let id = |token: &str| token.parse::<i32>().ok().and_then(|id| u32::try_from(id).ok()).map(Label);
        let Some(ids) = tokens().map(id).collect::<Option<Vec<_>>>() else {
            let mut table = SymbolTable::default();
            let label = |token| if EPSILONS.contains(&token) { Label::EPSILON } else { table.intern(token) };
            return Ok((tokens().map(label).collect(), Some(table)));
        };
        if let Some(table) = known {
            for (&id, &line) in ids.iter().zip(&self.first_lines).filter(|(id, _)| **id != Label::EPSILON) {
                table.require(id).map_err(|error| error.at_line(line))?;
            }
        }
        Ok((ids, None))
    }
}

/// A machine that is being read. States are numbered as they appear, as `fstcompile` does.
#[derive(Default)]
pub(in crate::lattice) struct Draft<W> {
    machine: Machine<W>,
    states: HashMap<u32, NodeId>,
    inputs: Column,
    outputs: Column,
}

impl<W: Copy> Draft<W> {
    fn state(&mut self, text: &str) -> Result<NodeId> {
        let state = *self.states.entry(number(text, "a state")?).or_insert_with(|| self.machine.add_state());
        self.machine.start.get_or_insert(state);
        Ok(state)
    }

    /// A weight of `None` is infinite.
    pub fn final_state(&mut self, state: &str, weight: Option<W>) -> Result<()> {
        let state = self.state(state)?;
        self.machine.finals[state.index()] = weight;
        Ok(())
    }

    pub fn arc(
        &mut self,
        line: usize,
        [from, to, input, output]: [&str; 4],
        weight: Option<W>,
    ) -> Result<()> {
        let (from, to) = (self.state(from)?, self.state(to)?);
        let (input, output) = (self.inputs.enter(input, line), self.outputs.enter(output, line));
        self.machine.transitions.extend(weight.map(|weight| Transition { from, to, input, output, weight }));
        Ok(())
    }

    /// The machine, with a table for each of its input and output sides that was written as words.
    pub fn finish(mut self, words: Option<&SymbolTable>) -> Result<(Machine<W>, [Option<SymbolTable>; 2])> {
        let (inputs, input_table) = self.inputs.resolve(None)?;
        let (outputs, output_table) = self.outputs.resolve(words)?;
        for transition in &mut self.machine.transitions {
            transition.input = inputs[transition.input.index()];
            transition.output = outputs[transition.output.index()];
        }
        Ok((self.machine, [input_table, output_table]))
    }
}
