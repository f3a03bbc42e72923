//! Texts that correspond line for line.

use std::io::BufRead;

use super::Pair;
use crate::{Error, Lines, Result};

/// Reads the pairs of two line-aligned texts in UTF-8. Surplus blank lines at the end of one are ignored.
pub fn parse_parallel(source: impl BufRead, target: impl BufRead) -> Result<Vec<Pair>> {
    let mut texts = [Lines::new(source).collect::<Result<_>>()?, Lines::new(target).collect::<Result<_>>()?];
    align(&mut texts, &["the source", "the target"])?;
    Ok(pairs(texts))
}

/// Regroups line-aligned texts, such as several references, so that item `i` holds line `i` of each.
pub fn by_utterance(texts: Vec<Vec<String>>) -> Vec<Vec<String>> {
    let mut utterances = vec![Vec::new(); texts.iter().map(Vec::len).max().unwrap_or(0)];
    for text in texts {
        utterances.iter_mut().zip(text).for_each(|(utterance, line)| utterance.push(line));
    }
    utterances
}

pub(super) fn pairs([sources, targets]: [Vec<String>; 2]) -> Vec<Pair> {
    sources.into_iter().zip(targets).map(|(source, target)| Pair { source, target }).collect()
}

/// Cuts the texts to the length of the shortest, unless more than blank lines would be lost.
pub(super) fn align(texts: &mut [Vec<String>], names: &[impl AsRef<str>]) -> Result<()> {
    let Some(shortest) = (0..texts.len()).min_by_key(|&index| texts[index].len()) else { return Ok(()) };
    let length = texts[shortest].len();
    if let Some(longer) = texts.iter().position(|text| !ends_by(text, length)) {
        let both = [shortest.min(longer), shortest.max(longer)];
        return Err(unequal(both.map(|index| (names[index].as_ref(), texts[index].len()))));
    }
    texts.iter_mut().for_each(|text| text.truncate(length));
    Ok(())
}

/// Whether only blank lines follow the first `length`.
pub(super) fn ends_by(text: &[String], length: usize) -> bool {
    text.iter().skip(length).all(|line| line.trim().is_empty())
}

pub(super) fn unequal([(first, first_lines), (second, second_lines)]: [(&str, usize); 2]) -> Error {
    let unit = if first_lines == 1 { "line" } else { "lines" };
    let cause = format!("{first} has {first_lines} {unit} but {second} has {second_lines}");
    Error::input(cause, "they must correspond line for line")
}
