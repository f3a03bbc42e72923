//! The Python lattice format of Moses, cdec and Joshua: one lattice on a line.
//!
//! A lattice is a tuple of nodes, a node is a tuple of arcs, and an arc is `('word', score, distance)`.

use std::borrow::Cow;
use std::io::Write;

use super::Builder;
use super::graph::{Lattice, NodeId};
use crate::{Cost, Error, Result};

pub(super) const EPSILON: &str = "*EPS*";

/// The cost of a probability. As in Moses, 0 is very unlikely but not impossible.
pub(super) fn cost_of_probability(probability: f32) -> Cost {
    Cost(if probability == 0.0 { 100.0 } else { 0.0 - probability.ln() })
}

impl Lattice {
    /// Parses one line of PLF. An empty line or `()` is the empty utterance.
    ///
    /// An arc's first score becomes its `acoustic` cost, and any others are summed into `language`.
    /// Scores are natural logarithms, unless none is negative and every node has a first score over 0.001:
    /// then they are probabilities.
    pub fn from_plf(line: &str) -> Result<Lattice> {
        let line = line.trim_end();
        if line.is_empty() {
            return Ok(Lattice::default());
        }
        let mut builder = Parser { line, at: 0 }.lattice(|score| Cost(0.0 - score))?;
        if holds_probabilities(&builder) {
            builder = Parser { line, at: 0 }.lattice(cost_of_probability)?;
        }
        let end = NodeId(builder.nodes as u32 - 1);
        builder.finish(NodeId(0), end)
    }
}

fn holds_probabilities(Builder { links, .. }: &Builder) -> bool {
    // The logarithm of a posterior of 1 is often written as a little over 0.
    const ROUNDING: f32 = 0.001;
    links.iter().all(|link| link.acoustic <= Cost::ZERO && link.language <= Cost::ZERO)
        && links
            .chunk_by(|a, b| a.from == b.from)
            .all(|node| node.iter().any(|link| link.acoustic.0 < -ROUNDING))
}

struct Parser<'a> {
    line: &'a str,
    at: usize,
}

impl<'a> Parser<'a> {
    fn lattice(mut self, cost: impl Fn(f32) -> Cost) -> Result<Builder> {
        let mut builder = Builder::default();
        builder.text.reserve(self.line.len() / 3);
        builder.links.reserve(self.line.len() / 16);
        let (mut node, mut furthest) = (builder.node(None), NodeId(0));
        self.expect(b'(', "`(`")?;
        while self.opens()? {
            while self.opens()? {
                furthest = furthest.max(self.arc(node, &mut builder, &cost)?);
                self.accept(b',');
            }
            self.accept(b',');
            node = builder.node(None);
        }
        if self.peek().is_some() {
            return Err(self.expected("the end of the line"));
        }
        if furthest > node {
            let cause = format!("an arc leads to node {}, but the last node is {}", furthest.0, node.0);
            return Err(Error::input(cause, "check the distances"));
        }
        Ok(builder)
    }

    /// Reads an arc after its opening bracket, and returns the node that it enters.
    #[inline]
    fn arc(&mut self, from: NodeId, builder: &mut Builder, cost: impl Fn(f32) -> Cost) -> Result<NodeId> {
        let word = self.word()?;
        self.expect(b',', "`,`")?;
        let score = self.number();
        let (acoustic, mut language) = (cost(self.score(score)?), Cost::ZERO);
        self.expect(b',', "`,` and a distance")?;
        let mut last = self.number();
        while self.accept(b',') && self.peek() != Some(b')') {
            language += cost(self.score(last)?);
            last = self.number();
        }
        let distance = last.parse::<u32>().ok().filter(|&distance| distance > 0);
        let distance = distance.ok_or_else(|| self.expected("a distance of 1 or more"))?;
        self.expect(b')', "`)`")?;
        let to = NodeId(from.0.saturating_add(distance));
        builder.arc(from, to, (word != EPSILON).then_some(&word), acoustic, language);
        Ok(to)
    }

    #[inline]
    fn word(&mut self) -> Result<Cow<'a, str>> {
        let Some(quote @ (b'\'' | b'"')) = self.peek() else { return Err(self.expected("a quoted word")) };
        let (begin, mut escaped) = (self.at + 1, false);
        self.at = begin;
        while let Some(&byte) = self.line.as_bytes().get(self.at) {
            self.at += 1;
            if byte == quote {
                let word = &self.line[begin..self.at - 1];
                return Ok(if escaped { unescape(word).into() } else { word.into() });
            }
            if byte == b'\\' {
                escaped = true;
                self.at += 1;
            }
        }
        Err(self.expected("a closing quote"))
    }

    /// The text up to the next comma, bracket or space.
    #[inline]
    fn number(&mut self) -> &'a str {
        self.peek();
        let rest = &self.line[self.at..];
        let length =
            rest.bytes().position(|byte| matches!(byte, b',' | b')' | ..=b' ')).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    #[inline]
    fn score(&self, text: &str) -> Result<f32> {
        text.parse().map_err(|_| self.expected("a score"))
    }

    /// Whether a tuple opens here. If not, the one around it must close.
    #[inline]
    fn opens(&mut self) -> Result<bool> {
        if self.accept(b'(') { Ok(true) } else { self.expect(b')', "`(` or `)`").map(|()| false) }
    }

    #[inline]
    fn peek(&mut self) -> Option<u8> {
        loop {
            match self.line.as_bytes().get(self.at) {
                Some(b' ' | b'\t') => self.at += 1,
                byte => return byte.copied(),
            }
        }
    }

    #[inline]
    fn accept(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.at += usize::from(found);
        found
    }

    #[inline]
    fn expect(&mut self, byte: u8, name: &str) -> Result<()> {
        if self.accept(byte) { Ok(()) } else { Err(self.expected(name)) }
    }

    #[cold]
    fn expected(&self, what: &str) -> Error {
        let column = self.line.char_indices().take_while(|&(at, _)| at < self.at).count() + 1;
        Error::input(format!("expected {what} at column {column}"), "PLF looks like ((('word', -0.5, 1),),)")
    }
}

fn unescape(word: &str) -> String {
    let mut letters = word.chars();
    std::iter::from_fn(|| letters.next().and_then(|c| if c == '\\' { letters.next() } else { Some(c) }))
        .collect()
}

/// Writes one line. Each score is the log-probability of the arc given its node, so none is positive.
pub(super) fn write(lattice: &Lattice, out: &mut dyn Write) -> Result<()> {
    let mut to_end = vec![f64::NEG_INFINITY; lattice.nodes()];
    to_end[lattice.end().index()] = 0.0;
    for arc in lattice.arcs().rev() {
        let (sum, path) = (to_end[arc.from.index()], to_end[arc.to.index()] - f64::from(arc.total().0));
        to_end[arc.from.index()] = sum.max(path) + (-(sum - path).abs()).exp().ln_1p();
    }
    write!(out, "(")?;
    for node in lattice.node_ids().take(lattice.nodes() - 1) {
        write!(out, "(")?;
        for arc in lattice.arcs_from(node) {
            let word = arc.word.unwrap_or(EPSILON).replace('\\', "\\\\").replace('\'', "\\'");
            let score = to_end[arc.to.index()] - f64::from(arc.total().0) - to_end[node.index()];
            write!(out, "('{word}', {}, {}),", score.min(0.0) as f32, arc.to.0 - node.0)?;
        }
        write!(out, "),")?;
    }
    Ok(writeln!(out, ")")?)
}
