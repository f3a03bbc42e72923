//! The `name=value` fields of an SLF line, with HTK's quotes and escapes.

use std::borrow::Cow;
use std::fmt::Write;

use crate::lattice::records::excerpt;
use crate::{Error, Result};

/// The fields of `line`, up to any comment.
pub(super) fn fields(line: &str) -> impl Iterator<Item = Result<(&str, Cow<'_, str>)>> {
    let mut rest = line;
    std::iter::from_fn(move || {
        let field = std::mem::take(&mut rest).trim_ascii_start();
        if field.is_empty() || field.starts_with('#') {
            return None;
        }
        let is_name = |name: &str| !name.contains([' ', '\t']);
        let Some((name, after)) = field.split_once('=').filter(|(name, _)| is_name(name)) else {
            let cause = format!("expected `name=value` but found {}", excerpt(field));
            return Some(Err(Error::input(cause, "check that this is an SLF file")));
        };
        let value;
        (value, rest) = split_value(after);
        Some(unescape(value).map(|value| (name, value)))
    })
}

fn split_value(text: &str) -> (&str, &str) {
    // PocketSphinx does not escape the apostrophe of 'em, so a quote counts only if it closes.
    if let Some(quote @ (b'"' | b'\'')) = text.bytes().next() {
        let (quoted, rest) = split_unescaped(&text[1..], |byte| byte == quote);
        if let Some(rest) = rest.get(1..).filter(|rest| rest.is_empty() || rest.starts_with([' ', '\t'])) {
            return (quoted, rest);
        }
    }
    split_unescaped(text, |byte| byte.is_ascii_whitespace())
}

/// Splits before the first ASCII byte that `stops` and has no backslash before it.
fn split_unescaped(text: &str, stops: impl Fn(u8) -> bool) -> (&str, &str) {
    let mut escaped = false;
    let end = text.bytes().position(|byte| {
        let found = !escaped && stops(byte);
        escaped = !escaped && byte == b'\\';
        found
    });
    text.split_at(end.unwrap_or(text.len()))
}

/// HTK writes each byte outside ASCII as three octal digits.
fn unescape(value: &str) -> Result<Cow<'_, str>> {
    if !value.contains('\\') {
        return Ok(value.into());
    }
    let (mut bytes, mut rest) = (Vec::new(), value.as_bytes());
    while !rest.is_empty() {
        let (byte, length) = match *rest {
            [b'\\', a @ b'0'..=b'3', b @ b'0'..=b'7', c @ b'0'..=b'7', ..] => {
                ((a - b'0') << 6 | (b - b'0') << 3 | (c - b'0'), 4)
            }
            [b'\\', byte, ..] => (byte, 2),
            _ => (rest[0], 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    let text = String::from_utf8(bytes).ok().filter(|text| !text.contains(['\n', '\r', '\0']));
    text.map(Cow::from).ok_or_else(|| {
        Error::input(
            format!("the escapes in {} are not UTF-8 text", excerpt(value)),
            "recode the file as UTF-8",
        )
    })
}

pub(super) fn escape(value: &str) -> String {
    let mut escaped = String::new();
    for (at, letter) in value.char_indices() {
        match letter {
            '\\' => escaped.push_str("\\\\"),
            '"' | '\'' if at == 0 => escaped.extend(['\\', letter]),
            ..=' ' => _ = write!(escaped, "\\{:03o}", letter as u8),
            _ => escaped.push(letter),
        }
    }
    escaped
}
