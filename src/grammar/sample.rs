//! Drawing one derivation from a grammar, and writing it out in each language.

use fastrand::Rng;

use super::{Alternative, Grammar, Pair, Piece};
use crate::{Error, Result};

const MAX_DEPTH: usize = 64;
const MAX_CHOICES: usize = 10_000;
/// How often a choice that repeats its neighbour is drawn again. A rule may have nothing else to offer.
const REDRAWS: usize = 20;

struct Derivation<'a> {
    alternative: &'a Alternative,
    /// One for each slot.
    children: Vec<Derivation<'a>>,
}

impl PartialEq for Derivation<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.alternative.line == other.alternative.line && self.children == other.children
    }
}

struct Sampler<'a> {
    grammar: &'a Grammar,
    random: &'a mut Rng,
    choices: usize,
}

pub(super) fn pair(grammar: &Grammar, random: &mut Rng) -> Result<Pair> {
    let derivation = Sampler { grammar, random, choices: 0 }.derive(&grammar.start, 0)?;
    let sentence = |side| {
        let mut text = String::new();
        derivation.write(grammar, side, None, &mut text);
        let mut letters = text.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    };
    Ok((sentence(0), sentence(1)))
}

impl<'a> Sampler<'a> {
    fn derive(&mut self, rule: &str, depth: usize) -> Result<Derivation<'a>> {
        let alternative = self.choose(&self.grammar.rules[rule]);
        self.choices += 1;
        if depth == MAX_DEPTH || self.choices > MAX_CHOICES {
            let cause =
                format!("a sentence grew past {MAX_DEPTH} levels or {MAX_CHOICES} choices in [{rule}]");
            return Err(
                Error::input(cause, "give more weight to alternatives that end").at_line(alternative.line)
            );
        }
        let mut children = Vec::new();
        for slot in &alternative.slots {
            let mut child = self.derive(&slot.rule, depth + 1)?;
            for _ in 0..REDRAWS {
                if !children.contains(&child) {
                    break;
                }
                child = self.derive(&slot.rule, depth + 1)?;
            }
            children.push(child);
        }
        Ok(Derivation { alternative, children })
    }

    fn choose(&mut self, alternatives: &'a [Alternative]) -> &'a Alternative {
        let weight = |alternative: &Alternative| i64::from(alternative.weight);
        let mut left = self.random.i64(0..alternatives.iter().map(weight).sum());
        let chosen = alternatives.iter().find(|alternative| {
            left -= weight(alternative);
            left < 0
        });
        chosen.expect("the draw is below the sum of the weights")
    }
}

impl Derivation<'_> {
    fn write(&self, grammar: &Grammar, side: usize, inherited: Option<&str>, out: &mut String) {
        for piece in &self.alternative.sides[side] {
            match (piece, inherited) {
                (Piece::Text(text), _) | (Piece::Word { text, .. }, None) => out.push_str(text),
                (Piece::Word { text, paradigm }, Some(form)) => {
                    out.push_str(&grammar.paradigms[paradigm][form].replace('~', text));
                }
                (Piece::Choice { slot, form }, _) => {
                    self.children[*slot].write(grammar, side, form.as_deref().or(inherited), out);
                }
            }
        }
    }
}
