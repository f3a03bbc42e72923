//! Finding the pairs of tags in a line, and the text without them.

use std::ops::Range;

use hashbrown::HashMap;

use crate::text::is_ideograph;
use crate::{Error, Result};

const DEEPEST: usize = 100;

/// An opening tag and its closing one.
pub(super) struct Pair {
    pub tags: [String; 2],
    /// What lies between them, in the bytes of the text that is left.
    pub content: Range<usize>,
    pub parent: Option<usize>,
}

/// A line without its paired tags, which are in order of opening.
pub(super) struct Lifted {
    pub text: String,
    pub pairs: Vec<Pair>,
}

struct Tag {
    bytes: Range<usize>,
    name: String,
    closes: bool,
}

/// `</name>`, or `<name>` with any attributes, where `line` has a `<` at `start`.
fn tag(line: &str, start: usize) -> Option<Tag> {
    let rest = &line[start + 1..];
    let inside = &rest[..rest.find(['<', '>']).filter(|&end| rest[end..].starts_with('>'))?];
    let closing = inside.strip_prefix('/');
    let name = closing.or_else(|| inside.split(' ').next())?;
    let is_name = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-:.".contains(&byte));
    let bytes = start..start + inside.len() + 2;
    (is_name && !inside.ends_with('/')).then(|| Tag {
        bytes,
        name: name.to_ascii_lowercase(),
        closes: closing.is_some(),
    })
}

/// The tags that nest properly. One that is never closed, such as `<br>`, is passed over.
fn paired(line: &str) -> Vec<Tag> {
    let (mut open, mut counts, mut paired) = (Vec::new(), HashMap::<String, usize>::new(), Vec::new());
    for tag in line.match_indices('<').filter_map(|(start, _)| tag(line, start)) {
        let count = counts.entry_ref(&tag.name).or_default();
        if !tag.closes {
            *count += 1;
            open.push(tag);
        } else if *count > 0 {
            while let Some(opening) = open.pop() {
                *counts.entry_ref(&opening.name).or_default() -= 1;
                if opening.name == tag.name {
                    paired.extend([opening, tag]);
                    break;
                }
            }
        }
    }
    paired.sort_by_key(|tag| tag.bytes.start);
    paired
}

impl Lifted {
    pub fn new(line: &str) -> Result<Lifted> {
        let (mut text, mut pairs, mut open) = (String::new(), Vec::<Pair>::new(), Vec::new());
        let (mut done, mut has_closed) = (0, false);
        for Tag { bytes, closes, .. } in paired(line) {
            text.push_str(&line[done..bytes.start]);
            // A tag may lie inside a word, as before an ending, but `</td><td>` parts two. Alignments are of
            // words, so in Chinese it must part them too.
            let is_between_pairs = has_closed && !closes && done == bytes.start;
            if is_between_pairs || text.ends_with(is_ideograph) || line[bytes.end..].starts_with(is_ideograph)
            {
                text.push(' ');
            }
            (done, has_closed) = (bytes.end, closes);
            let (written, at) = (line[bytes].to_owned(), text.len());
            if let Some(pair) = open.pop_if(|_| closes) {
                let pair: &mut Pair = &mut pairs[pair];
                (pair.tags[1], pair.content.end) = (written, at);
            } else if open.len() < DEEPEST {
                pairs.push(Pair {
                    tags: [written, String::new()],
                    content: at..at,
                    parent: open.last().copied(),
                });
                open.push(pairs.len() - 1);
            } else {
                let cause = format!("tags are nested over {DEEPEST} deep");
                return Err(Error::input(cause, "take out the markup that is not inline"));
            }
        }
        text.push_str(&line[done..]);
        Ok(Lifted { text, pairs })
    }
}
