//! The ARPA format: n-grams by order, with probabilities and back-off weights in log10.

use std::borrow::Cow;
use std::f32::consts::LN_10;
use std::io::{BufRead, Write};

use super::grams::Grams;
use super::{Event, Ngram};
use crate::symbols::{Id, Symbols};
use crate::{Error, Lines, Result, text};

/// What KenLM gives an unknown word when the file does not list one.
const UNLISTED_UNKNOWN: f32 = 100.0 * LN_10;
/// The bound on a logarithm's size, so that no sum of costs overflows.
const MAX_LOG10: f32 = 1000.0;
/// Rounding leaves the logarithm of a probability of 1 a little over 0 in some toolkits.
const ROUNDING: f32 = 0.001;
const REMEDY: &str = "write the ARPA file again";

fn marker(word: &str) -> Option<Event> {
    let markers = [("<s>", Event::Start), ("</s>", Event::End), ("<unk>", Event::Unknown)];
    markers.into_iter().find(|(name, _)| word.eq_ignore_ascii_case(name)).map(|(_, event)| event)
}

/// A word of the text that is spelt like a marker is written with one more backslash before it.
fn escape(word: &str) -> Cow<'_, str> {
    if marker(word.trim_start_matches('\\')).is_some() { format!("\\{word}").into() } else { word.into() }
}

fn unescape(word: &str) -> &str {
    word.strip_prefix('\\').filter(|rest| marker(rest.trim_start_matches('\\')).is_some()).unwrap_or(word)
}

struct Entry {
    events: smallvec::SmallVec<[Event; 5]>,
    cost: f32,
    backoff: f32,
}

fn parse_cost(field: &str, greatest: f32) -> Result<f32> {
    let log10 = field.parse::<f32>().ok().filter(|number| *number <= greatest);
    let log10 = log10.ok_or_else(|| Error::input(format!("`{field}` is not a log probability"), REMEDY))?;
    Ok(-log10.max(-MAX_LOG10) * LN_10)
}

fn parse_entry<I: Id>(line: &str, order: usize, words: &mut Symbols<I>) -> Result<Entry> {
    let fields: smallvec::SmallVec<[&str; 8]> = line.split_ascii_whitespace().collect();
    if !(order + 1..=order + 2).contains(&fields.len()) {
        let cause =
            format!("a {order}-gram needs a probability, {order} words and perhaps a back-off weight");
        return Err(Error::input(cause, REMEDY));
    }
    let mut event = |word: &str| {
        if let Some(marker) = marker(word) {
            return Ok(marker);
        }
        let word = text::nfc(unescape(word));
        let id = if order == 1 { Some(words.intern(&word)) } else { words.find(&word) };
        let id = id.ok_or_else(|| Error::input(format!("`{word}` is not among the 1-grams"), REMEDY))?;
        Ok(Event::Symbol(id.index() as u32))
    };
    let events = fields[1..=order].iter().map(|word| event(word)).collect::<Result<_>>()?;
    let backoff = fields.get(order + 1).map_or(Ok(0.0), |field| parse_cost(field, MAX_LOG10))?;
    Ok(Entry { events, cost: parse_cost(fields[0], ROUNDING)?, backoff })
}

#[derive(Default)]
struct Parser<I> {
    words: Symbols<I>,
    /// How many n-grams of each order are announced and not yet read.
    announced: Vec<usize>,
    order: usize,
    /// Held until all the words are numbered.
    unigrams: Vec<Entry>,
    grams: Option<Grams>,
}

impl<I: Id> Parser<I> {
    fn close_section(&mut self) -> Result<()> {
        if self.order > 0 && self.announced[self.order - 1] > 0 {
            let (order, missing) = (self.order, self.announced[self.order - 1]);
            return Err(Error::input(
                format!("{missing} of the announced {order}-grams are missing"),
                REMEDY,
            ));
        }
        if self.order == 1 {
            self.grams = Some(Grams::new(self.words.len() as u32));
            std::mem::take(&mut self.unigrams).into_iter().for_each(|entry| self.add(entry));
        }
        self.order += 1;
        Ok(())
    }

    fn add(&mut self, entry: Entry) {
        let Some(grams) = &mut self.grams else { return self.unigrams.push(entry) };
        let id = entry.events.into_iter().fold(0, |context, event| grams.extend(context, event)) as usize;
        grams.list[id].cost = entry.cost;
        grams.list[id].backoff = if self.order < self.announced.len() { entry.backoff } else { 0.0 };
    }

    /// Returns whether the model goes on.
    fn line(&mut self, line: &str) -> Result<bool> {
        if line.starts_with('\\') {
            self.close_section()?;
            let more = self.order <= self.announced.len();
            let expected = if more { format!("\\{}-grams:", self.order) } else { "\\end\\".into() };
            if !line.eq_ignore_ascii_case(&expected) {
                return Err(Error::input(format!("expected `{expected}`"), REMEDY));
            }
            return Ok(more);
        }
        if self.order == 0 {
            let count = line.split_once('=').and_then(|(_, count)| count.trim().parse().ok());
            self.announced.push(count.ok_or_else(|| Error::input("expected `ngram N=COUNT`", REMEDY))?);
        } else {
            let entry = parse_entry(line, self.order, &mut self.words)?;
            self.announced[self.order - 1] = self.announced[self.order - 1].saturating_sub(1);
            self.add(entry);
        }
        Ok(true)
    }
}

pub(super) fn read<I: Id + Default>(reader: impl BufRead) -> Result<(Symbols<I>, Ngram)> {
    let mut parser = Parser::<I>::default();
    let mut started = false;
    for (line, number) in Lines::new(reader).zip(1..) {
        let line = line?;
        let line = line.trim_ascii();
        if !started || line.is_empty() {
            started |= line.eq_ignore_ascii_case("\\data\\");
        } else if !parser.line(line).map_err(|error| error.at_line(number))? {
            let mut grams = parser.grams.ok_or_else(|| Error::input("there are no 1-grams", REMEDY))?;
            for event in [Event::End, Event::Unknown] {
                let id = grams.unigram(event) as usize;
                grams.list[id].cost = grams.list[id].cost.min(UNLISTED_UNKNOWN);
            }
            grams.link();
            return Ok((parser.words, grams.compile()));
        }
    }
    Err(match started {
        true => Error::input("the file ends before `\\end\\`", "copy it again"),
        false => Error::input("this is not an ARPA file: it has no `\\data\\` line", "name a language model"),
    })
}

impl Ngram {
    /// Writes the model with the given names of its symbols, which must hold no white space.
    pub fn write_arpa<'a>(&self, name: impl Fn(u32) -> Cow<'a, str>, out: &mut dyn Write) -> Result<()> {
        let grams = self.grams();
        let ids = grams.by_order();
        let order = |&id: &u32| grams.list[id as usize].order;
        let levels: Vec<&[u32]> = ids.chunk_by(|a, b| order(a) == order(b)).collect();
        writeln!(out, "\\data\\")?;
        for (level, order) in levels.iter().zip(1..) {
            writeln!(out, "ngram {order}={}", level.len())?;
        }
        for (level, order) in levels.iter().zip(1..) {
            writeln!(out, "\n\\{order}-grams:")?;
            for &id in *level {
                let gram = grams.list[id as usize];
                write!(
                    out,
                    "{}",
                    if gram.cost.is_finite() { (0.0 - gram.cost / LN_10).min(0.0) } else { -99.0 }
                )?;
                for (place, event) in grams.events(id).into_iter().enumerate() {
                    out.write_all(if place == 0 { b"\t" } else { b" " })?;
                    match event {
                        Event::Symbol(symbol) => out.write_all(escape(&name(symbol)).as_bytes())?,
                        Event::Start => out.write_all(b"<s>")?,
                        Event::End => out.write_all(b"</s>")?,
                        Event::Unknown => out.write_all(b"<unk>")?,
                    }
                }
                if gram.backoff != 0.0 {
                    write!(out, "\t{}", -gram.backoff / LN_10)?;
                }
                writeln!(out)?;
            }
        }
        Ok(writeln!(out, "\n\\end\\")?)
    }
}
