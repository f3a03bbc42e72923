//! The binary container of OpenFst, which Kaldi fills with its own weights.
//!
//! Counts in a header bound loops and never allocations, so memory follows the bytes that are really there.

use std::io::{self, BufRead, Read, Write};

use byteorder::{LE, WriteBytesExt};

use super::{Label, Machine, SymbolTable, Transition};
use crate::lattice::NodeId;
use crate::lattice::builder::{MAX_SIZE, too_large};
use crate::lattice::records::excerpt;
use crate::{Cost, Error, Result};

pub(in crate::lattice) const MAGIC: [u8; 4] = 2125659606u32.to_le_bytes();
const TABLE_MAGIC: [u8; 4] = 2125658996u32.to_le_bytes();
const HAS_TABLE: [i32; 2] = [1, 2];
const IS_ALIGNED: i32 = 4;
const ALIGNMENT: u64 = 16;
const MAX_STRING_BYTES: usize = 1 << 16;

/// Little-endian values, with the place at which they were read.
pub(in crate::lattice) struct Bytes<R> {
    reader: R,
    position: u64,
}

impl<R: BufRead> Bytes<R> {
    pub fn new(reader: R) -> Self {
        Bytes { reader, position: 0 }
    }

    pub fn position(&self) -> u64 {
        self.position
    }

    pub fn at_end(&mut self) -> Result<bool> {
        Ok(self.reader.fill_buf()?.is_empty())
    }

    pub fn damaged(&self, cause: impl std::fmt::Display) -> Error {
        Error::input(
            format!("{cause}, before byte {}", self.position),
            "the file is damaged, so copy it again",
        )
    }

    fn fill(&mut self, bytes: &mut [u8]) -> Result<()> {
        self.position += bytes.len() as u64;
        self.reader.read_exact(bytes).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => self.damaged("the data stops short"),
            _ => error.into(),
        })
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let mut bytes = [0; N];
        self.fill(&mut bytes).map(|()| bytes)
    }

    pub fn skip(&mut self, length: u64) -> Result<()> {
        let skipped = io::copy(&mut self.reader.by_ref().take(length), &mut io::sink())?;
        self.position += length;
        if skipped == length { Ok(()) } else { Err(self.damaged("the data stops short")) }
    }

    fn i32(&mut self) -> Result<i32> {
        self.array().map(i32::from_le_bytes)
    }

    fn i64(&mut self) -> Result<i64> {
        self.array().map(i64::from_le_bytes)
    }

    /// A 32-bit number that must not be negative.
    pub fn index(&mut self) -> Result<u32> {
        let value = self.i32()?;
        u32::try_from(value).map_err(|_| self.damaged(format!("a label, state or length is {value}")))
    }

    pub fn cost(&mut self, is_double: bool) -> Result<Cost> {
        Ok(Cost(if is_double {
            f64::from_le_bytes(self.array()?) as f32
        } else {
            f32::from_le_bytes(self.array()?)
        }))
    }

    fn bounded(&self, count: i64, what: &str) -> Result<usize> {
        usize::try_from(count).ok().filter(|&count| count <= MAX_SIZE).ok_or_else(|| {
            let cause = format!("the file claims {count} {what}, before byte {}", self.position);
            Error::input(cause, "the limit is 50 million, so prune it, or copy it again if it is damaged")
        })
    }

    fn string(&mut self) -> Result<String> {
        let length = self.index()? as usize;
        if length > MAX_STRING_BYTES {
            return Err(self.damaged(format!("a name claims {length} bytes")));
        }
        let mut bytes = vec![0; length];
        self.fill(&mut bytes)?;
        String::from_utf8(bytes).map_err(|_| self.damaged("a symbol is not UTF-8"))
    }

    fn table(&mut self) -> Result<SymbolTable> {
        if self.array()? != TABLE_MAGIC {
            return Err(self.damaged("a symbol table is missing"));
        }
        let (_name, _next_free, size) = (self.string()?, self.i64()?, self.i64()?);
        let mut table = SymbolTable::empty();
        for _ in 0..self.bounded(size, "symbols")? {
            table.insert(&self.string()?, self.i64()?)?;
        }
        Ok(table)
    }

    pub fn header(&mut self) -> Result<Header> {
        if self.array()? != MAGIC {
            return Err(self.damaged("the mark that begins an FST is missing"));
        }
        let (layout, arc_type, version, flags) = (self.string()?, self.string()?, self.i32()?, self.i32()?);
        let layout = match layout.as_str() {
            "vector" => Layout::Vector,
            "const" => Layout::Const { is_aligned: version == 1 || flags & IS_ALIGNED != 0 },
            _ => {
                let cause = format!("FSTs of type {} are not supported", excerpt(&layout));
                return Err(Error::input(cause, "run fstconvert --fst_type=vector"));
            }
        };
        let (_properties, start, states) = (self.i64()?, self.i64()?, self.i64()?);
        let start = (start != -1).then(|| self.bounded(start, "as its start")).transpose()?;
        // A lazy FST that was written to a pipe does not know its size.
        let states = (states != -1).then(|| self.bounded(states, "states")).transpose()?;
        let _arcs = self.i64()?;
        let [inputs, outputs] = HAS_TABLE.map(|flag| (flags & flag != 0).then(|| self.table()).transpose());
        Ok(Header { layout, arc_type, start, states, inputs: inputs?, outputs: outputs? })
    }

    /// The states and arcs after `header`. `weight` reads one weight, and gives `None` for an infinite one.
    pub fn machine<W: Copy + Default>(
        &mut self,
        header: &Header,
        weight: impl Fn(&mut Self) -> Result<Option<W>>,
    ) -> Result<Machine<W>> {
        let mut machine =
            Machine { start: header.start.map(|start| NodeId(start as u32)), ..Machine::default() };
        match header.layout {
            Layout::Vector => {
                while !header.states.map_or_else(|| self.at_end(), |all| Ok(machine.finals.len() == all))? {
                    let state = machine.add_state();
                    machine.finals[state.index()] = weight(self)?;
                    let arcs = self.i64()?;
                    self.arcs(&mut machine, state, arcs, &weight)?;
                }
            }
            Layout::Const { is_aligned } => {
                let alignment = if is_aligned { ALIGNMENT } else { 1 };
                self.skip(self.position.next_multiple_of(alignment) - self.position)?;
                let mut counts = Vec::new();
                for _ in 0..header.states.unwrap_or(0) {
                    machine.finals.push(weight(self)?);
                    let (_first_arc, arcs, _epsilon_counts) = (self.index()?, self.index()?, self.i64()?);
                    counts.push(arcs);
                }
                self.skip(self.position.next_multiple_of(alignment) - self.position)?;
                for (state, arcs) in (0..).zip(counts) {
                    self.arcs(&mut machine, NodeId(state), arcs.into(), &weight)?;
                }
            }
        }
        let last = machine.transitions.iter().map(|transition| transition.to).chain(machine.start).max();
        match last.filter(|last| last.index() >= machine.finals.len()) {
            Some(state) => Err(self.damaged(format!("state {} is used but missing", state.0))),
            None => Ok(machine),
        }
    }

    fn arcs<W>(
        &mut self,
        machine: &mut Machine<W>,
        from: NodeId,
        count: i64,
        weight: impl Fn(&mut Self) -> Result<Option<W>>,
    ) -> Result<()> {
        for _ in 0..self.bounded(count, "arcs")? {
            let (input, output) = (Label(self.index()?), Label(self.index()?));
            let (weight, to) = (weight(self)?, NodeId(self.index()?));
            machine.transitions.extend(weight.map(|weight| Transition { from, to, input, output, weight }));
        }
        if machine.transitions.len().max(machine.finals.len()) > MAX_SIZE { Err(too_large()) } else { Ok(()) }
    }
}

enum Layout {
    Vector,
    Const { is_aligned: bool },
}

pub(in crate::lattice) struct Header {
    layout: Layout,
    pub arc_type: String,
    start: Option<usize>,
    states: Option<usize>,
    pub inputs: Option<SymbolTable>,
    pub outputs: Option<SymbolTable>,
}

impl Header {
    pub fn unsupported(&self, remedy: &str) -> Error {
        Error::input(format!("arcs of type {} are not supported here", excerpt(&self.arc_type)), remedy)
    }
}

fn write_string(text: &str, out: &mut dyn Write) -> io::Result<()> {
    out.write_i32::<LE>(text.len() as i32)?;
    out.write_all(text.as_bytes())
}

fn write_table(table: &SymbolTable, out: &mut dyn Write) -> io::Result<()> {
    let entries = table.entries();
    out.write_all(&TABLE_MAGIC)?;
    write_string("symbols", out)?;
    out.write_i64::<LE>(entries.last().map_or(0, |(label, _)| i64::from(label.0) + 1))?;
    out.write_i64::<LE>(entries.len() as i64)?;
    entries.iter().try_for_each(|(label, word)| {
        write_string(word, out)?;
        out.write_i64::<LE>(label.0.into())
    })
}

/// Writes a vector FST with its input and output tables. `weight` gets `None` for a state that is not final.
pub(in crate::lattice) fn write_vector<W: Copy>(
    machine: &Machine<W>,
    arc_type: &str,
    tables: [Option<&SymbolTable>; 2],
    out: &mut dyn Write,
    weight: impl Fn(Option<W>, &mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    const VERSION: i32 = 2;
    // All the other properties are left unknown, and readers work them out.
    const EXPANDED_AND_MUTABLE: i64 = 3;
    out.write_all(&MAGIC)?;
    write_string("vector", out)?;
    write_string(arc_type, out)?;
    out.write_i32::<LE>(VERSION)?;
    out.write_i32::<LE>(tables.iter().zip(HAS_TABLE).map(|(table, flag)| table.map_or(0, |_| flag)).sum())?;
    let start = machine.start.map_or(-1, |start| start.0.into());
    for field in [EXPANDED_AND_MUTABLE, start, machine.finals.len() as i64, machine.transitions.len() as i64]
    {
        out.write_i64::<LE>(field)?;
    }
    for table in tables.into_iter().flatten() {
        write_table(table, out)?;
    }
    for (&last, leaving) in machine.finals.iter().zip(machine.by_state().rows()) {
        weight(last, out)?;
        out.write_i64::<LE>(leaving.len() as i64)?;
        for transition in leaving {
            out.write_u32::<LE>(transition.input.0)?;
            out.write_u32::<LE>(transition.output.0)?;
            weight(Some(transition.weight), out)?;
            out.write_u32::<LE>(transition.to.0)?;
        }
    }
    Ok(())
}
