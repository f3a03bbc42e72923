//! Reading a grammar, and checking that its parts fit together.

use std::collections::{BTreeMap, HashSet};

use super::{Alternative, Grammar, Piece, Slot};
use crate::{Error, Lines, Result};

/// What the last header announced.
enum Section<'a> {
    Rule(&'a str),
    Words { rule: &'a str, paradigms: [&'a str; 2] },
    Forms(Vec<&'a str>),
}

pub(super) fn grammar(text: &str) -> Result<Grammar> {
    let mut grammar = Grammar { start: String::new(), rules: BTreeMap::new(), paradigms: BTreeMap::new() };
    let (lines, mut section) = (Lines::strict(text.as_bytes()).collect::<Result<Vec<_>>>()?, None);
    for (number, line) in (1..).zip(lines.iter().map(|line| line.trim())) {
        let read = match (line.chars().next(), &section) {
            (None | Some('#'), _) => Ok(()),
            (Some('['), _) => header(line).map(|header| section = Some(header)),
            (_, Some(section)) => add_row(&mut grammar, section, line, number),
            (_, None) => Err(Error::input("this line belongs to no rule", "put a [name] above it")),
        };
        read.map_err(|error| error.at_line(number))?;
    }
    if grammar.rules.is_empty() {
        return Err(Error::input("the grammar has no rules", "write a [name], then `left = right`"));
    }
    check_names(&grammar)?;
    (0..2).try_for_each(|side| check_forms(&grammar, side))?;
    Ok(grammar)
}

fn header(line: &str) -> Result<Section<'_>> {
    let malformed =
        || Error::input("the header is malformed", "write [rule], [rule: left, right] or [forms: a | b]");
    let inside = line[1..].strip_suffix(']').ok_or_else(malformed)?;
    Ok(match inside.split_once(':').map(|(name, rest)| (name.trim(), rest)) {
        None => Section::Rule(inside.trim()),
        Some(("forms", forms)) => Section::Forms(forms.split('|').map(str::trim).collect()),
        Some((rule, paradigms)) => {
            let (left, right) = paradigms.split_once(',').ok_or_else(malformed)?;
            Section::Words { rule, paradigms: [left.trim(), right.trim()] }
        }
    })
}

fn add_row(grammar: &mut Grammar, section: &Section, text: &str, line: usize) -> Result<()> {
    let Some((left, right)) = text.split_once('=').map(|(left, right)| (left.trim(), right.trim())) else {
        return Err(Error::input("the line has no =", "write `left = right`"));
    };
    let (weight, left) = weight(left)?;
    let mut slots = Vec::new();
    let (rule, sides) = match *section {
        Section::Forms(ref forms) => return add_paradigm(grammar, forms, left, right),
        Section::Rule(rule) => (rule, [pieces(left, &mut slots)?, pieces(right, &mut slots)?]),
        Section::Words { rule, paradigms } => {
            let word =
                |text: &str, side: usize| Piece::Word { text: text.into(), paradigm: paradigms[side].into() };
            (rule, [vec![word(left, 0)], vec![word(right, 1)]])
        }
    };
    if grammar.rules.is_empty() {
        grammar.start = rule.into();
    }
    grammar.rules.entry(rule.into()).or_default().push(Alternative { line, weight, slots, sides });
    Ok(())
}

fn add_paradigm(grammar: &mut Grammar, forms: &[&str], name: &str, row: &str) -> Result<()> {
    let patterns: Vec<_> = row.split('|').map(str::trim).collect();
    if patterns.len() != forms.len() {
        let cause = format!("the row has {} forms and its header has {}", patterns.len(), forms.len());
        return Err(Error::input(cause, "give one for each, with | between them"));
    }
    let cells = forms.iter().zip(patterns).map(|(&form, pattern)| (form.into(), pattern.into()));
    grammar.paradigms.entry(name.into()).or_default().extend(cells);
    Ok(())
}

fn weight(text: &str) -> Result<(u16, &str)> {
    match text.split_once('*') {
        Some((number, rest)) if number.parse::<f64>().is_ok() => match number.parse() {
            Ok(weight @ 1..) => Ok((weight, rest.trim_start())),
            _ => Err(Error::input(format!("{number} is not a weight"), "use a whole number from 1 to 65535")),
        },
        _ => Ok((1, text)),
    }
}

fn pieces(mut text: &str, slots: &mut Vec<Slot>) -> Result<Vec<Piece>> {
    let mut pieces = Vec::new();
    while let Some((before, rest)) = text.split_once('{') {
        let (choice, after) =
            rest.split_once('}').ok_or_else(|| Error::input("a { is not closed", "add }"))?;
        let (name, form) =
            choice.split_once('.').map_or((choice, None), |(name, form)| (name, Some(form.into())));
        let (rule, label) = name.split_once(' ').unwrap_or((name, ""));
        let wanted = Slot { rule: rule.into(), label: label.into() };
        let slot = slots.iter().position(|slot| *slot == wanted).unwrap_or(slots.len());
        if slot == slots.len() {
            slots.push(wanted);
        }
        pieces.extend([Piece::Text(before.into()), Piece::Choice { slot, form }]);
        text = after;
    }
    pieces.push(Piece::Text(text.into()));
    Ok(pieces)
}

fn check_names(grammar: &Grammar) -> Result<()> {
    for Alternative { line, slots, sides, .. } in grammar.rules.values().flatten() {
        let refuse = |cause, remedy| Err(Error::input(cause, remedy).at_line(*line));
        for (index, Slot { rule, .. }) in slots.iter().enumerate() {
            if !grammar.rules.contains_key(rule) {
                return refuse(format!("there is no rule [{rule}]"), "define it, or correct the name");
            }
            let is_this = |piece: &Piece| matches!(piece, Piece::Choice { slot, .. } if *slot == index);
            if sides.iter().any(|side| side.iter().filter(|piece| is_this(piece)).count() != 1) {
                return refuse(
                    format!("{{{rule}}} is not on each side once"),
                    "use it on both, and number a second choice",
                );
            }
        }
    }
    Ok(())
}

/// Follows forms down from the first rule to the words that have to take them.
fn check_forms(grammar: &Grammar, side: usize) -> Result<()> {
    let mut pending = vec![(grammar.start.as_str(), None::<&str>)];
    let mut seen = HashSet::new();
    while let Some((rule, inherited)) = pending.pop() {
        if !seen.insert((rule, inherited)) {
            continue;
        }
        for alternative in &grammar.rules[rule] {
            for piece in &alternative.sides[side] {
                match (piece, inherited) {
                    (Piece::Choice { slot, form }, _) => {
                        pending.push((&alternative.slots[*slot].rule, form.as_deref().or(inherited)));
                    }
                    (Piece::Word { text, paradigm }, Some(form))
                        if !grammar.paradigms.get(paradigm).is_some_and(|forms| forms.contains_key(form)) =>
                    {
                        let cause = format!("`{text}` needs the form `{form}` of the paradigm `{paradigm}`");
                        return Err(
                            Error::input(cause, "add it to a table of forms").at_line(alternative.line)
                        );
                    }
                    _ => {}
                }
            }
        }
    }
    Ok(())
}
