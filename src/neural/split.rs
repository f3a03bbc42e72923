//! Cutting input into parts that are no longer than what the network has learnt from. Nothing is dropped.

use super::batch::{Source, length};
use crate::text::{self, Tokenizer};

/// No piece is longer, so a text of this many bytes for each piece allowed need not be read to be cut.
const MOST_PIECE_BYTES: usize = 64;

/// The sentences of a line. In scripts with no spaces they may end anywhere.
pub(super) fn sentences(line: &str) -> Vec<&str> {
    let offset = |part: &str| part.as_ptr() as usize - line.as_ptr() as usize;
    let (mut sentences, mut start, mut last) = (Vec::new(), 0, "");
    for word in line.split_whitespace().flat_map(|word| word.split_inclusive(['。', '？', '！'])) {
        let is_unspaced_end = last.ends_with(['。', '？', '！']) && word.starts_with(char::is_alphanumeric);
        // A short word with a full stop, such as "Mr.", is most likely cut short.
        let is_title = last.len() <= 4 && last.starts_with(char::is_uppercase) && last.ends_with('.');
        if is_unspaced_end || text::may_end_sentence(last, word) && !is_title {
            sentences.push(line[start..offset(word)].trim());
            start = offset(word);
        }
        last = word;
    }
    sentences.extend(Some(line[start..].trim()).filter(|rest| !rest.is_empty()));
    sentences
}

/// Halves `text` until each part is read as at most `most` pieces: after a mark if one is near the middle, or else between
/// words, between tokens or anywhere.
pub(super) fn parts<'a>(
    text: &'a str,
    most: usize,
    read: &impl Fn(&str) -> Source,
    each: &mut impl FnMut(&'a str, Source),
) {
    let Some((second_letter, _)) = text.char_indices().nth(1) else { return each(text, read(text)) };
    let source = (text.len() <= most * MOST_PIECE_BYTES).then(|| read(text));
    if let Some(source) = source.filter(|source| length(source) <= most) {
        return each(text, source);
    }
    let (middle, mut after_mark) = (text.floor_char_boundary(text.len() / 2).max(second_letter), false);
    let flaw = |token: text::Token| {
        let at = token.text.as_ptr() as usize - text.as_ptr() as usize;
        let follows_mark = std::mem::replace(&mut after_mark, token.kind == text::Kind::Mark) && !after_mark;
        let quarters = match (follows_mark, token.attached && token.kind != text::Kind::Ideograph) {
            (true, false) => 0,
            (false, false) => 1,
            (_, true) => 4,
        };
        (at.abs_diff(middle) + quarters * text.len() / 4, at)
    };
    let is_inside = |&(_, at): &(usize, usize)| at > 0 && at.abs_diff(middle) <= 2 * text.len() / 5;
    let cut = Tokenizer::Raw.line(text).map(flaw).filter(is_inside).min().map_or(middle, |(_, at)| at);
    parts(text[..cut].trim_end(), most, read, each);
    parts(text[cut..].trim_start(), most, read, each);
}
