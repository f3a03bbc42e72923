//! The shapes of what passes through a translation unchanged. Lengths are in bytes.

use super::tokenize::{is_letter, run};

/// The most letters before the number of a code.
const LONGEST_CODE: usize = 8;

/// The length of `<name>`, `</name>` or `<name/>`: markup, or a recogniser's mark such as `<unk>`.
#[inline]
pub(super) fn tag(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('<')?;
    let name =
        inside.strip_prefix('/').unwrap_or(inside).strip_prefix(|first: char| first.is_ascii_alphabetic())?;
    let end = name.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter));
    Some(text.len() - end.strip_prefix('/').unwrap_or(end).strip_prefix('>')?.len())
}

/// Digits, with single separators between them: `3.5`, `1,000`, `10:30`, `2027-01-02`.
pub(super) fn number(text: &[u8]) -> usize {
    let is_digit = |at: usize| text.get(at).is_some_and(u8::is_ascii_digit);
    (0..text.len())
        .find(|&at| !(is_digit(at) || b".,:/-".contains(&text[at]) && is_digit(at + 1)))
        .unwrap_or(text.len())
}

/// The length of what a model would spoil if it read the parts: `-5`, `COVID-19`, `&amp;`, `{name}` or `%d`.
#[inline]
pub(super) fn compound(before: &str, text: &str) -> Option<usize> {
    let rest = match text.chars().next()? {
        '-' | '+' if before.is_empty() || before.ends_with(['(', '[', '"', '«', '“', '=']) => {
            amount(&text[1..])
        }
        '−' => amount(&text['−'.len_utf8()..]),
        'A'..='Z' => {
            let letters = text.bytes().take(LONGEST_CODE).take_while(u8::is_ascii_uppercase).count();
            after_number(text[letters..].strip_prefix('-')?)
        }
        '&' => after_name(text.strip_prefix("&#").unwrap_or(&text[1..]))?.strip_prefix(';'),
        '{' => match text.strip_prefix("{{") {
            Some(inside) => after_name(inside)?.strip_prefix("}}"),
            None => after_name(&text[1..])?.strip_prefix('}'),
        },
        '%' => {
            let place = text[1..].strip_prefix(|digit: char| digit.is_ascii_digit());
            let kind = place.and_then(|rest| rest.strip_prefix('$')).unwrap_or(&text[1..]);
            kind.strip_prefix(['s', 'd', 'f']).filter(|rest| !rest.starts_with(is_letter))
        }
        _ => None,
    };
    rest.map(|rest| text.len() - rest.len())
}

/// What follows a number that may have its unit first.
fn amount(text: &str) -> Option<&str> {
    after_number(text.strip_prefix(['%', '$', '€', '£']).unwrap_or(text))
}

fn after_number(text: &str) -> Option<&str> {
    text.starts_with(|first: char| first.is_ascii_digit()).then(|| &text[number(text.as_bytes())..])
}

fn after_name(text: &str) -> Option<&str> {
    let length = run(text, 0, |letter| letter.is_ascii_alphanumeric() || letter == '_');
    (length > 0).then(|| &text[length..])
}

/// The start and length of a URL or e-mail address, without the punctuation around it.
#[inline]
pub(super) fn address(chunk: &str) -> Option<(usize, usize)> {
    let sign = chunk.bytes().position(|byte| matches!(byte, b'@' | b':' | b'.'))?;
    let in_name = |letter: char| is_letter(letter) || "._%+-".contains(letter);
    let name = chunk[..sign].trim_end_matches(in_name).len();
    let start = run(chunk, name, |letter| !is_letter(letter));
    let rest = &chunk[start..];
    let rest = &rest
        [..run(rest, 0, |letter| is_letter(letter) || letter.is_ascii_graphic() && !"\"<>".contains(letter))];
    let has_bracket = rest.contains('(');
    let closes = |mark| ".,;:!?']}".contains(mark) || mark == ')' && !has_bracket;
    let candidate = rest.trim_end_matches(closes);
    let (head, tail) = candidate.split_at(run(candidate, 0, in_name));
    let is_url =
        tail.starts_with("://") || head.len() > 4 && head.as_bytes()[..4].eq_ignore_ascii_case(b"www.");
    let is_mail = tail.starts_with('@') && tail.contains('.');
    (!head.is_empty() && (is_url || is_mail)).then_some((start, candidate.len()))
}
