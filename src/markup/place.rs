//! Putting pairs of tags around the translations of their words.

use std::ops::Range;

use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use super::lift::Lifted;
use crate::decoder::{Slot, Translation};

/// A stretch of the translation that one source word wrote.
struct Piece {
    bytes: Range<usize>,
    source: usize,
    /// A mark counts for less than a word.
    weight: i64,
    /// The innermost pair so far that is around it.
    pair: Option<usize>,
}

/// A place in the translation, and the tag that goes there.
type Insertion<'a> = (usize, &'a str);

fn bytes_of(part: &str, whole: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}

fn words(text: &str) -> Vec<Range<usize>> {
    text.split_whitespace().map(|word| bytes_of(word, text)).collect()
}

/// Tokens where the backend gives them, since a line of Chinese is one word, and otherwise words.
fn pieces(translation: &Translation) -> Vec<Piece> {
    let Translation { text, tokens, alignment, .. } = translation;
    let piece = |bytes: Range<usize>, source: u32| {
        let weight = if text[bytes.clone()].chars().all(is_mark) { 1 } else { 4 };
        Piece { bytes, source: source as usize, weight, pair: None }
    };
    if !tokens.is_empty() {
        let starts = [0].into_iter().chain(tokens.iter().map(|token| token.end));
        let trimmed = |start, end| bytes_of(text[start..end].trim_start(), text);
        return starts
            .zip(tokens)
            .map(|(start, token)| piece(trimmed(start, token.end), token.word))
            .collect();
    }
    // A word with no link goes with the next that has one. A network's runners-up have none, and go by place.
    let [sources, targets] = translation.words.map(u64::from);
    let by_place = |word| (u64::from(word) * sources / targets.max(1)) as u32;
    let link = |word| alignment.get(alignment.partition_point(|link| link.1 < word)).or(alignment.last());
    (0..)
        .zip(words(text))
        .map(|(word, bytes)| piece(bytes, link(word).map_or(by_place(word), |link| link.0)))
        .collect()
}

/// Of the runs directly inside `parent`, the one in which the pieces of `sources` most outweigh the others.
fn best_run(
    pieces: &[Piece],
    near: Range<usize>,
    sources: &Range<usize>,
    parent: Option<usize>,
) -> Range<usize> {
    let (mut best, mut most, mut start, mut lead) = (0..0, 0, near.start, 0);
    for at in near {
        lead += pieces[at].weight * if sources.contains(&pieces[at].source) { 1 } else { -1 };
        if lead < 0 || pieces[at].pair != parent {
            (start, lead) = (at + 1, 0);
        } else if lead >= most.max(1) {
            (best, most) = (start..at + 1, lead);
        }
    }
    best
}

fn is_mark(letter: char) -> bool {
    letter.is_whitespace() || letter.general_category_group() == GeneralCategoryGroup::Punctuation
}

impl Lifted {
    /// For each pair, the bytes of the translation that it goes around. They nest as the pairs do.
    fn spans(&self, translation: &Translation) -> Vec<Range<usize>> {
        let (text, words, mut pieces) = (&translation.text, words(&self.text), pieces(translation));
        let mut written = vec![(usize::MAX, 0); words.len()];
        for (at, piece) in pieces.iter().enumerate() {
            written.get_mut(piece.source).into_iter().for_each(|own| *own = (own.0.min(at), at + 1));
        }
        let mut spans = Vec::<Range<usize>>::new();
        for (number, pair) in self.pairs.iter().enumerate() {
            let content = self.text[pair.content.clone()].trim();
            let first = words.partition_point(|word| word.end <= pair.content.start);
            let sources = first..words.partition_point(|word| word.start < pair.content.end);
            let own = written.get(sources.clone()).filter(|_| !content.is_empty()).unwrap_or_default();
            let (start, end) =
                own.iter().fold((usize::MAX, 0), |all, own| (all.0.min(own.0), all.1.max(own.1)));
            let run = best_run(&pieces, start..end, &sources, pair.parent);
            pieces[run.clone()].iter_mut().for_each(|piece| piece.pair = Some(number));
            let outer = pair.parent.map_or(0..text.len(), |parent| spans[parent].clone());
            let mut span = match &pieces[run] {
                [] => outer.start..outer.start,
                [only] => only.bytes.clone(),
                [first, .., last] => first.bytes.start..last.bytes.end,
            };
            if !content.starts_with(is_mark) && !content.ends_with(is_mark) {
                span = bytes_of(text[span].trim_matches(is_mark), text);
            }
            spans.push(span.start.clamp(outer.start, outer.end)..span.end.clamp(outer.start, outer.end));
        }
        spans
    }

    fn insertions(&self, spans: &[Range<usize>]) -> Vec<Insertion<'_>> {
        // The pairs by their parents, and those of one parent in the order of the translation.
        let mut order = Vec::from_iter(0..self.pairs.len());
        order.sort_by_key(|&pair| (self.pairs[pair].parent, spans[pair].start, spans[pair].end));
        let children = |parent| {
            let from = order.partition_point(|&pair| self.pairs[pair].parent < parent);
            let to = order.partition_point(|&pair| self.pairs[pair].parent <= parent);
            order[from..to].iter().rev().map(|&pair| (pair, false))
        };
        let (mut insertions, mut due) = (Vec::new(), Vec::from_iter(children(None)));
        while let Some((pair, closes)) = due.pop() {
            let at = if closes { spans[pair].end } else { spans[pair].start };
            insertions.push((at, self.pairs[pair].tags[usize::from(closes)].as_str()));
            if !closes {
                due.push((pair, true));
                due.extend(children(Some(pair)));
            }
        }
        insertions
    }

    /// Puts the tags into a translation of the text.
    pub fn restore(&self, translation: &mut Translation) {
        let insertions = self.insertions(&self.spans(translation));
        renumber(translation, &insertions);
        let (mut text, mut done, mut added) = (String::new(), 0, vec![0]);
        for &(at, tag) in &insertions {
            text.extend([&translation.text[done..at], tag]);
            done = at;
            added.push(text.len() - at);
        }
        translation.text = text + &translation.text[done..];
        // The tags at the edges of a token or slot are left outside it.
        let start = |old: usize| old + added[insertions.partition_point(|&(at, _)| at <= old)];
        let end = |old: usize| old + added[insertions.partition_point(|&(at, _)| at < old)];
        translation.tokens.iter_mut().for_each(|token| token.end = end(token.end));
        let mut slots: Vec<&mut Slot> =
            translation.meaning.iter_mut().flat_map(|it| &mut it.target_slots).collect();
        while let Some(Slot { span, slots: inner, .. }) = slots.pop() {
            *span = start(span.start)..end(span.end).max(start(span.start));
            slots.extend(inner);
        }
    }
}

/// Attributes have spaces, which make several words of one. Each takes that word's links and evidence.
fn renumber(translation: &mut Translation, insertions: &[Insertion]) {
    let words = words(&translation.text);
    let mut parts = vec![1; words.len().max(1)];
    for &(at, tag) in insertions {
        let word = words.partition_point(|word| word.end < at).min(parts.len() - 1);
        parts[word] += tag.matches(' ').count();
    }
    let (mut alignment, mut evidence, mut next) = (Vec::new(), Vec::new(), 0);
    let mut links = translation.alignment.chunk_by(|a, b| a.1 == b.1).peekable();
    for (word, parts) in parts.into_iter().enumerate() {
        let own = links.next_if(|links| links[0].1 as usize == word).unwrap_or_default();
        for _ in 0..parts {
            alignment.extend(own.iter().map(|&(source, _)| (source, next)));
            evidence.extend(translation.evidence.get(word));
            next += 1;
        }
    }
    (translation.alignment, translation.evidence, translation.words[1]) = (alignment, evidence, next);
}
