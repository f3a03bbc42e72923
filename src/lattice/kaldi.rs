//! Kaldi archives: a key and then a lattice, over and over, in text or in binary.
//!
//! A weight is a graph cost and an unscaled acoustic cost. A Lattice has an arc for each frame, with a
//! transition id as its input. A CompactLattice has an arc for each word, with those ids in its weight.

use std::io::{BufRead, Write};

use byteorder::{LE, WriteBytesExt};

use super::fst::{Bytes, Draft, Label, Machine, Spelling, Step, SymbolTable, Transition, write_vector};
use super::read::Entry;
use super::records::{Record, excerpt, number, paragraphs};
use super::{Lattice, Options};
use crate::{Cost, Error, ErrorKind, Result};

pub(super) const ACOUSTIC_SCALE: f32 = 0.1;
const FRAME_SHIFT: f32 = 0.01;
const MAX_KEY_BYTES: usize = 4000;

fn possible(step: Step) -> Option<Step> {
    (step.acoustic + step.language != Cost::INFINITY).then_some(step)
}

fn lattice(
    mut machine: Machine<Step>,
    is_compact: bool,
    spelling: Spelling<'_>,
    options: &Options,
) -> Result<Lattice> {
    if !is_compact {
        machine
            .transitions
            .iter_mut()
            .for_each(|arc| arc.weight.frames = u32::from(arc.input != Label::EPSILON));
    }
    let lattice = machine.to_lattice(spelling, options.frame_shift.unwrap_or(FRAME_SHIFT), |step| step)?;
    Ok(options.apply(if is_compact { lattice } else { lattice.join_epsilon_runs() }, ACOUSTIC_SCALE))
}

pub(super) fn text(reader: impl BufRead, options: Options) -> impl Iterator<Item = Entry> {
    paragraphs(reader).map(move |record| {
        let key = Some(record.first().trim()).filter(|&key| !key.is_empty() && !is_arc(key));
        (key.map(str::to_owned), text_lattice(&record, &options).map_err(|error| record.locate(error)))
    })
}

/// Whether a line that should be a key is the rest of a lattice, or a line of some other format.
fn is_arc(line: &str) -> bool {
    let fields: Vec<_> = line.split_ascii_whitespace().take(3).collect();
    fields.len() > 2 || fields.len() == 2 && fields[1].contains(',')
}

fn text_lattice(record: &Record, options: &Options) -> Result<Lattice> {
    let (mut draft, mut is_compact, mut at_key) = (Draft::default(), true, true);
    record.parse(|line, text| {
        let fields: Vec<_> = text.split_ascii_whitespace().collect();
        let weight = |at: usize| fields.get(at).map_or(Ok(Some(Step::default())), |text| text_weight(text));
        if std::mem::take(&mut at_key) {
            let cause = || format!("expected an utterance's key but found {}", excerpt(text));
            return if is_arc(text) {
                Err(Error::input(cause(), "put blank lines only between lattices"))
            } else {
                Ok(())
            };
        }
        match fields[..] {
            [state] | [state, _] => draft.final_state(state, weight(1)?),
            [from, to, word] => draft.arc(line, [from, to, "0", word], weight(3)?),
            [from, to, word, costs] if costs.contains(',') => {
                draft.arc(line, [from, to, "0", word], weight(3)?)
            }
            [from, to, input, word] | [from, to, input, word, _] => {
                is_compact = false;
                draft.arc(line, [from, to, input, word], weight(4)?)
            }
            _ => Err(Error::input(
                format!("the line has {} fields", fields.len()),
                "write `from to word weight`",
            )),
        }
    })?;
    let (machine, [_, own_words]) = draft.finish(options.words.as_deref())?;
    lattice(machine, is_compact, Spelling::new(own_words.as_ref(), options), options)
}

/// Parses `graph,acoustic` or `graph,acoustic,id_id_id`.
fn text_weight(text: &str) -> Result<Option<Step>> {
    let mut parts = text.splitn(3, ',');
    let mut cost = || number(parts.next().unwrap_or_default(), "two costs with a comma between").map(Cost);
    let (language, acoustic) = (cost()?, cost()?);
    let ids = parts.next().filter(|ids| !ids.is_empty());
    let frames = ids.map_or(0, |ids| ids.bytes().filter(|&byte| byte == b'_').count() as u32 + 1);
    Ok(possible(Step { acoustic, language, frames }))
}

pub(super) fn binary(reader: impl BufRead, options: Options) -> impl Iterator<Item = Entry> {
    let mut input = Some(Bytes::new(reader));
    std::iter::from_fn(move || {
        // The reader is put back only after a whole entry, as nothing marks where the next one begins.
        let mut bytes = input.take()?;
        let key = match binary_key(&mut bytes).transpose()? {
            Ok(key) => key,
            Err(error) => return Some((None, Err(error))),
        };
        let place = bytes.position();
        let lattice = binary_machine(&mut bytes).and_then(|(machine, is_compact)| {
            input = Some(bytes);
            let lattice = lattice(machine, is_compact, Spelling::new(None, &options), &options);
            lattice.map_err(|error| match error.kind() {
                ErrorKind::Input => Error::input(format!("in the lattice at byte {place}, {error}"), ""),
                _ => error,
            })
        });
        Some((Some(key), lattice))
    })
}

fn binary_key(bytes: &mut Bytes<impl BufRead>) -> Result<Option<String>> {
    let mut key = Vec::new();
    while !(key.is_empty() && bytes.at_end()?) {
        match bytes.array()? {
            [byte] if byte.is_ascii_whitespace() && key.is_empty() => {}
            [b' '] => return Ok(Some(String::from_utf8_lossy(&key).into_owned())),
            [byte] if !byte.is_ascii_control() && key.len() < MAX_KEY_BYTES => key.push(byte),
            _ => return Err(bytes.damaged("an utterance's key is missing")),
        }
    }
    Ok(None)
}

fn binary_machine(bytes: &mut Bytes<impl BufRead>) -> Result<(Machine<Step>, bool)> {
    let header = bytes.header()?;
    let (is_compact, is_double) = match header.arc_type.as_str() {
        "lattice4" => (false, false),
        "lattice8" => (false, true),
        "compactlattice44" => (true, false),
        "compactlattice84" => (true, true),
        _ => return Err(header.unsupported("give an archive of lattices")),
    };
    let machine = bytes.machine(&header, |bytes| {
        let (language, acoustic) = (bytes.cost(is_double)?, bytes.cost(is_double)?);
        let frames = if is_compact { bytes.index()? } else { 0 };
        bytes.skip(u64::from(frames) * 4)?;
        Ok(possible(Step { acoustic, language, frames }))
    })?;
    Ok((machine, is_compact))
}

/// A CompactLattice without alignments, whose acoustic costs are as they were before `acoustic_scale`.
pub(super) fn compact(lattice: &Lattice, words: &mut SymbolTable, acoustic_scale: f32) -> Machine<Step> {
    let unscale = if acoustic_scale > 0.0 { acoustic_scale.recip() } else { 1.0 };
    Machine::of_lattice(lattice, words, |arc| Step {
        acoustic: arc.acoustic * unscale,
        language: arc.language,
        frames: 0,
    })
}

pub(super) fn write_text(key: &str, machine: &Machine<Step>, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "{key} ")?;
    for Transition { from, to, output, weight, .. } in &machine.transitions {
        writeln!(out, "{}\t{}\t{}\t{},{},", from.0, to.0, output.0, weight.language.0, weight.acoustic.0)?;
    }
    Ok(writeln!(out, "{}\n", machine.finals.len() - 1)?)
}

pub(super) fn write_binary(key: &str, machine: &Machine<Step>, out: &mut dyn Write) -> Result<()> {
    write!(out, "{key} ")?;
    Ok(write_vector(machine, "compactlattice44", [None, None], out, |step, out| {
        out.write_f32::<LE>(step.map_or(Cost::INFINITY, |step| step.language).0)?;
        out.write_f32::<LE>(step.map_or(Cost::INFINITY, |step| step.acoustic).0)?;
        out.write_u32::<LE>(0)
    })?)
}
