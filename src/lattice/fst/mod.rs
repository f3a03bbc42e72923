//! General weighted transducers, in the text and binary files of OpenFst.

mod binary;
mod machine;
mod table;
mod text;

use std::io::{BufRead, Write};

use byteorder::{LE, WriteBytesExt};
use petgraph::graph::DiGraph;

pub(super) use self::binary::{Bytes, MAGIC, write_vector};
pub(super) use self::machine::Step;
pub(crate) use self::machine::{Machine, Transition};
pub(crate) use self::table::Label;
pub use self::table::SymbolTable;
pub(super) use self::table::{Spelling, one_field};
pub(super) use self::text::Draft;
use super::read::peek;
use super::records::{Record, number, records};
use super::{Lattice, Options};
use crate::{Cost, Error, Result};

/// A weighted transducer, which unlike a [`Lattice`] may have cycles.
#[derive(Clone, Debug, Default)]
pub struct Transducer {
    machine: Machine<Cost>,
    /// For the input and the output labels.
    tables: [Option<SymbolTable>; 2],
    is_log: bool,
}

fn finite(cost: Cost) -> Option<Cost> {
    (cost != Cost::INFINITY).then_some(cost)
}

impl Transducer {
    /// A transducer over the tropical semiring, whose tables are embedded in its binary form.
    pub(crate) fn new(machine: Machine<Cost>, inputs: SymbolTable, outputs: SymbolTable) -> Transducer {
        Transducer { machine, tables: [Some(inputs), Some(outputs)], is_log: false }
    }

    /// Reads a file as [`Transducer::read`] does. `-` is standard input.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(path: &std::path::Path, options: &Options) -> Result<Transducer> {
        Transducer::read(crate::files::open_text(path)?, options).map_err(|error| error.in_file(path))
    }

    /// Reads AT&T text, or a binary vector or const FST with standard or log arcs.
    ///
    /// If the file has no output symbols, they are `options.words`.
    pub fn read(reader: impl BufRead, options: &Options) -> Result<Transducer> {
        options.check()?;
        let (head, reader) = peek(reader)?;
        let mut fst = if head.starts_with(&MAGIC) {
            Transducer::read_binary(Bytes::new(reader))?
        } else {
            Transducer::read_text(&records(reader, |_, _| false).next().unwrap_or_default(), options)?
        };
        if let Some(words) = &options.words {
            fst.adopt(words)?;
        }
        Ok(fst)
    }

    fn read_binary(mut bytes: Bytes<impl BufRead>) -> Result<Transducer> {
        let header = bytes.header()?;
        let (is_log, is_double) = match header.arc_type.as_str() {
            "standard" => (false, false),
            "log" => (true, false),
            "log64" => (true, true),
            _ => return Err(header.unsupported("use standard or log arcs, or --from kaldi for Kaldi's")),
        };
        let machine = bytes.machine(&header, |bytes| bytes.cost(is_double).map(finite))?;
        Ok(Transducer { machine, tables: [header.inputs, header.outputs], is_log })
    }

    fn read_text(lines: &Record, options: &Options) -> Result<Transducer> {
        let (is_acceptor, mut draft) = (is_acceptor(lines)?, Draft::default());
        let weight = |text: Option<&&str>| number(text.unwrap_or(&"0"), "a weight").map(Cost).map(finite);
        lines.parse(|line, text| {
            let fields: Vec<_> = text.split_ascii_whitespace().collect();
            match fields[..] {
                [state] | [state, _] => draft.final_state(state, weight(fields.get(1))?),
                [from, to, label] | [from, to, label, _] if is_acceptor => {
                    draft.arc(line, [from, to, label, label], weight(fields.get(3))?)
                }
                [from, to, input, output] | [from, to, input, output, _] => {
                    draft.arc(line, [from, to, input, output], weight(fields.get(4))?)
                }
                _ => Err(Error::input(
                    format!("the line has {} fields", fields.len()),
                    "write `from to input output weight`",
                )),
            }
        })?;
        let (machine, tables) = draft.finish(options.words.as_deref())?;
        Ok(Transducer { machine, tables, is_log: false })
    }

    /// Takes `words` as the output table if there is none, and as the input table of an acceptor or grammar.
    fn adopt(&mut self, words: &SymbolTable) -> Result<()> {
        let ([inputs, outputs @ None], transitions) = (&mut self.tables, &self.machine.transitions) else {
            return Ok(());
        };
        if let Some(unknown) = transitions.iter().find(|arc| words.word(arc.output).is_none()) {
            let (id, state) = (unknown.output.0, unknown.from.0);
            let cause = format!("word id {id}, on an arc from state {state}, is not in the symbol table");
            return Err(Error::input(cause, "give --words the words.txt that this was made with"));
        }
        *outputs = Some(words.clone());
        // A grammar's back-off arcs read a symbol such as #0 and write nothing.
        let is_backoff =
            |arc: &Transition<Cost>| words.word(arc.input).is_some_and(|word| word.starts_with('#'));
        if inputs.is_none() && transitions.iter().all(|arc| arc.input == arc.output || is_backoff(arc)) {
            *inputs = Some(words.clone());
        }
        Ok(())
    }

    /// The number of states.
    pub fn states(&self) -> usize {
        self.machine.finals.len()
    }

    /// The number of arcs.
    pub fn arcs(&self) -> usize {
        self.machine.transitions.len()
    }

    /// The number of arcs that write nothing.
    pub fn output_epsilons(&self) -> usize {
        self.machine.transitions.iter().filter(|arc| arc.output == Label::EPSILON).count()
    }

    /// The table of the input labels, if they have one.
    pub fn input_symbols(&self) -> Option<&SymbolTable> {
        self.tables[0].as_ref()
    }

    /// The table of the output labels, if they have one.
    pub fn output_symbols(&self) -> Option<&SymbolTable> {
        self.tables[1].as_ref()
    }

    /// Whether some state can be reached from itself.
    pub fn is_cyclic(&self) -> bool {
        let graph =
            DiGraph::<(), ()>::from_edges(self.machine.transitions.iter().map(|arc| (arc.from.0, arc.to.0)));
        petgraph::algo::toposort(&graph, None).is_err()
    }

    /// The lattice of the output side, with the weights as acoustic costs. Cycles are refused.
    pub fn to_lattice(&self, options: &Options) -> Result<Lattice> {
        let step = |acoustic| Step { acoustic, ..Step::default() };
        let lattice = self.machine.to_lattice(Spelling::new(self.output_symbols(), options), 0.0, step)?;
        Ok(options.apply(lattice, 1.0))
    }

    /// Writes AT&T text, with words on each side that has a table.
    pub fn write_text(&self, out: &mut dyn Write) -> Result<()> {
        let Some(start) = self.machine.start.map(|start| start.index()) else { return Ok(()) };
        let symbol = |table: Option<&SymbolTable>, label: Label| -> Result<String> {
            table.map_or_else(
                || Ok(label.0.to_string()),
                |table| Ok(one_field(table.require(label)?)?.to_owned()),
            )
        };
        let leaving = self.machine.by_state();
        for state in std::iter::once(start).chain((0..self.states()).filter(|&state| state != start)) {
            for arc in &leaving[state] {
                let (input, output) =
                    (symbol(self.input_symbols(), arc.input)?, symbol(self.output_symbols(), arc.output)?);
                writeln!(out, "{state}\t{}\t{input}\t{output}\t{}", arc.to.0, arc.weight.0)?;
            }
            match self.machine.finals[state] {
                Some(weight) => writeln!(out, "{state}\t{}", weight.0)?,
                None if leaving[state].is_empty() => writeln!(out, "{state}\tInfinity")?,
                None => {}
            }
        }
        Ok(())
    }

    /// Writes a binary vector FST, with the symbol tables inside.
    pub fn write_binary(&self, out: &mut dyn Write) -> Result<()> {
        let arc_type = if self.is_log { "log" } else { "standard" };
        Ok(write_vector(
            &self.machine,
            arc_type,
            [self.input_symbols(), self.output_symbols()],
            out,
            |weight, out| out.write_f32::<LE>(weight.unwrap_or(Cost::INFINITY).0),
        )?)
    }
}

/// Whether a fourth field is a weight. Where every line fits both readings it is a label, as in `fstcompile`.
fn is_acceptor(lines: &Record) -> Result<bool> {
    let (mut may_be, mut must_be) = (true, false);
    let is_id = |text: &str| text.parse::<u32>().is_ok();
    lines.parse(|_, line| {
        match line.split_ascii_whitespace().collect::<Vec<_>>()[..] {
            [_, _, _] => must_be = true,
            [_, _, third, fourth] if fourth.parse::<f32>().is_ok() => {
                must_be |= third != fourth && !(is_id(third) && is_id(fourth));
            }
            [_, _, _, _, ..] => may_be = false,
            _ => {}
        }
        Ok(())
    })?;
    Ok(may_be && must_be)
}
