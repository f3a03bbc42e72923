//! Paired chunks as the phrases of a transducer.

use rayon::prelude::*;

use super::{Chunk, Chunker, Pairing, pair};
use crate::ragged::Ragged;
use crate::sfst::learn::Block;
use crate::tagger::Tagged;
use crate::text::{self, Tokenizer};
use crate::{Progress, Result};

/// For each word and for the end, how many of the line's tokens start before it.
fn token_places(line: &str, words: &[Tagged], tokenizer: Tokenizer) -> Vec<u16> {
    let offsets = |lengths: &mut dyn Iterator<Item = usize>| -> Vec<usize> {
        [0].into_iter()
            .chain(lengths)
            .scan(0, |sum, length| Some(*sum + length).inspect(|&next| *sum = next))
            .collect()
    };
    let tokens = offsets(&mut tokenizer.line(&text::nfc(line)).map(|token| token.text.len()));
    let words = offsets(&mut words.iter().map(|word| word.text.len()));
    words.iter().map(|&word| tokens.partition_point(|&token| token < word) as u16).collect()
}

/// Each pair's source chunks with their targets, in tokens: the phrases of a transducer over chunks.
pub(crate) fn blocks(
    pairs: &[(&str, &str)],
    chunkers: &[Chunker; 2],
    tokenizer: Tokenizer,
    progress: Progress,
) -> Result<Ragged<Block>> {
    let tag = |side: usize, line| match tokenizer {
        Tokenizer::Raw => chunkers[side].tagger.tag(line),
        Tokenizer::Spaces => chunkers[side].tagger.tag_tokenized(line),
    };
    let sentences: Vec<_> =
        pairs.par_iter().map(|&(source, target)| [tag(0, source), tag(1, target)]).collect();
    let pairings = pair(&sentences, chunkers.each_ref().map(|chunker| &chunker.patterns), 1, progress)?;
    let blocks = |at: usize| {
        let ((source, target), words) = (pairs[at], &sentences[at]);
        let places = [token_places(source, &words[0], tokenizer), token_places(target, &words[1], tokenizer)];
        let tokens =
            |side: usize, chunk: &Chunk| places[side][chunk.words.start]..places[side][chunk.words.end];
        let Pairing { source, target, pairs, .. } = &pairings[at][0];
        let mut blocks: Vec<Block> =
            source.iter().map(|chunk| Block { source: tokens(0, chunk), target: 0..0 }).collect();
        pairs.iter().for_each(|&(from, to)| blocks[from].target = tokens(1, &target[to]));
        blocks
    };
    Ok((0..pairs.len()).map(blocks).collect())
}
