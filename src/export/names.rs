//! The names of units, tokens and tuples outside the model.
//!
//! No word is reserved, so whatever could be taken for a marker is percent-encoded, as in a URL.

use crate::sfst::Model;
use crate::sfst::source::UnitId;
use crate::sfst::table::{Output, TupleId};
use crate::sfst::target::TargetId;
use crate::symbols::Id;
use crate::text;

pub(super) fn escape(word: &str) -> String {
    let mut escaped = String::with_capacity(word.len());
    for (at, letter) in word.char_indices() {
        let (is_first, is_last) = (at == 0, at + letter.len_utf8() == word.len());
        let is_marker = match letter {
            '<' | '#' | '\\' => is_first,
            '-' => is_first && !is_last,
            '+' => is_first || is_last,
            _ => letter == '%' || letter.is_whitespace() || letter.is_control(),
        };
        if is_marker {
            escaped.extend(letter.to_string().bytes().map(|byte| format!("%{byte:02X}")));
        } else {
            escaped.push(letter);
        }
    }
    escaped
}

/// An ending starts with a hyphen.
pub(super) fn unit(model: &Model, unit: UnitId) -> String {
    let analyzer = &model.analyzer;
    match unit {
        UnitId::UNKNOWN => "<unknown>".into(),
        UnitId::LITERAL => "<literal>".into(),
        UnitId::TERM => "<term>".into(),
        _ if unit == UnitId::EDGE || unit.index() >= analyzer.units() => "<edge>".into(),
        _ if analyzer.is_ending(unit) => format!("-{}", escape(analyzer.spelling(unit))),
        _ => escape(analyzer.spelling(unit)),
    }
}

/// A plus stands on each side that takes no space.
pub(super) fn token(model: &Model, token: TargetId) -> String {
    let mark = |joined| if joined { "+" } else { "" };
    match (model.vocabulary.get(token), token) {
        (Some((text, joins)), _) => format!("{}{}{}", mark(joins.left), escape(text), mark(joins.right)),
        (None, TargetId::EDGE) => "<edge>".into(),
        (None, TargetId::LITERAL) => "<literal>".into(),
        (None, _) => "<copy>".into(),
    }
}

/// A unit as it was read.
pub(super) struct Piece {
    pub unit: UnitId,
    /// Its letters, or the text that it copies.
    pub text: String,
}

/// The units of each word of a line.
pub(super) fn read(model: &Model, line: &str) -> Vec<Vec<Piece>> {
    let (analyzer, mut buffer) = (&model.analyzer, String::new());
    let analyse = |(at, word)| {
        let mut pieces = Vec::new();
        for token in analyzer.habits.tokenizer.line(&analyzer.prepare(word)) {
            analyzer.analyse(token, at == 0, &mut buffer, &mut |unit, copy| {
                pieces.push(Piece { unit, text: format!("{}{copy}", analyzer.spelling(unit)) });
            });
        }
        pieces
    };
    text::nfc(line).split_whitespace().enumerate().map(analyse).collect()
}

/// What a tuple reads and writes.
#[derive(Clone, Default)]
pub(super) struct Tuple<'a> {
    /// Empty if no transition consists of this tuple alone.
    pub units: Vec<UnitId>,
    pub outputs: &'a [Output],
}

/// The n-gram's tuples by id, and then the last resorts: those that it prices as unknown.
pub(super) struct Tuples<'a> {
    pub list: Vec<Tuple<'a>>,
    pub names: Vec<String>,
}

impl Tuples<'_> {
    pub fn of(model: &Model) -> Tuples<'_> {
        let known = model.tuples.shape.symbols as usize;
        let (mut list, mut counts) = (vec![Tuple::default(); known], vec![None; known]);
        for (units, transitions) in model.table.entries() {
            for transition in transitions {
                let (outputs, &[TupleId(id)]) = model.table.items(transition) else { continue };
                let tuple = Tuple { units: units.clone(), outputs };
                match counts.get_mut(id as usize) {
                    None => list.push(tuple),
                    Some(count) if *count < Some(transition.count) => {
                        (*count, list[id as usize]) = (Some(transition.count), tuple);
                    }
                    Some(_) => {}
                }
            }
        }
        let name = |(id, tuple): (usize, &Tuple)| {
            let units: Vec<String> = tuple.units.iter().map(|&own| unit(model, own)).collect();
            let tokens: Vec<String> = tuple.outputs.iter().map(|own| token(model, own.token())).collect();
            format!("{id}:{}/{}", units.join("_"), tokens.join("_"))
        };
        Tuples { names: list.iter().enumerate().map(name).collect(), list }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_what_looks_like_a_marker_is_escaped() {
        let words = ["<eps>", "#0", "-ko", "-", "a-b", "+", "c++", "5%", "a\u{a0}b", "é<中"];
        let escaped = ["%3Ceps>", "%230", "%2Dko", "-", "a-b", "%2B", "c+%2B", "5%25", "a%C2%A0b", "é<中"];
        assert_eq!(words.map(super::escape), escaped);
    }
}
