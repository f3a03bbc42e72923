//! Training the concept backend, from marked pairs to tuned weights.

mod corpus;
mod extract;
mod frames;
mod tune;

use std::sync::Arc;

pub(crate) use self::corpus::Labelled;
use self::corpus::{Sentence, Vocabularies};
use self::frames::Frames;
use super::edits::Edits;
use super::features::{INITIAL_WEIGHTS, NGRAMS};
use super::generator::{ClassId, Generator, opener};
use super::order::{Family, OrderModel, WIDEST};
use super::parser::Parser;
use super::{Concepts, Entry, Fit, Generation};
use crate::decoder::Decoder;
use crate::ngram::{Ngram, Pruning};
use crate::ragged::Ragged;
use crate::sfst::target::TargetId;
use crate::symbols::Id;
use crate::tagger::Classes;
use crate::text::Tokenizer;
use crate::{Example, Progress, Result};

/// The orders of the n-gram models.
const TARGET_ORDER: usize = 4;
const CLASS_ORDER: usize = 6;
const FRAME_ORDER: usize = 4;

/// What to learn, and from what besides the pairs.
#[derive(Clone, Copy)]
pub(crate) struct Options<'a> {
    pub tokenizer: Tokenizer,
    pub generation: Generation,
    pub seed: u64,
    /// More text in the target language.
    pub monolingual: &'a [String],
    /// The texts of the pairs that are learnt from before tuning. The others were held out to tune on.
    pub before_tuning: &'a hashbrown::HashSet<(&'a str, &'a str)>,
    /// Makes a decoder of the transducer.
    pub transducer: &'a (dyn Fn() -> Box<dyn Decoder> + Sync),
}

/// The n-gram of the pairs' targets, interpolated with that of any other text as `dev` suggests.
fn target_ngram(
    text: &Ragged<TargetId>,
    vocabularies: &Vocabularies,
    options: &Options,
    dev: &[Example<String>],
) -> Ngram {
    let estimate = |text| Ngram::estimate(text, vocabularies.target.len(), TARGET_ORDER, Pruning::Useless);
    if options.monolingual.is_empty() {
        return estimate(text);
    }
    let ids = |lines: &mut dyn Iterator<Item = &String>| -> Ragged<TargetId> {
        lines.map(|line| vocabularies.target_ids(line)).filter(|ids| !ids.is_empty()).collect()
    };
    let (other, dev) =
        (ids(&mut options.monolingual.iter()), ids(&mut dev.iter().flat_map(|example| &example.references)));
    Ngram::mix_alike(&[&estimate(text), &estimate(&other)], &dev)
}

fn generator(
    sentences: &[&Sentence],
    vocabularies: &Vocabularies,
    options: &Options,
    dev: &[Example<String>],
    progress: Progress,
) -> Result<Generator> {
    let (frames, tokens) = (Frames::new(sentences, vocabularies, progress)?, vocabularies.target.len());
    let text: Ragged<TargetId> = sentences.iter().map(|sentence| sentence.target.iter().copied()).collect();
    let classes = crate::sfst::learn::classes(&text, tokens, &[TargetId::COPY]);
    let class_text = text.map(|token| ClassId(classes[token.index()].into()));
    let opened = frames.senses.iter().zip(frames.bitext.target.rows());
    let opened = opened.map(|(&sense, symbols)| [opener(sense)].into_iter().chain(symbols.iter().copied()));
    let family = |frame: usize| Family { parent: frames.senses[frame], symbols: &frames.words[frame] };
    let orderable =
        (0..frames.senses.len()).filter(|&frame| (2..=WIDEST).contains(&frames.words[frame].len()));
    let orders = orderable.map(|frame| (family(frame), frames.order(frame))).collect();
    let target = target_ngram(&text, vocabularies, options, dev);
    let (lexicon, order) = rayon::join(
        || extract::extract(&frames, vocabularies, &target),
        || OrderModel::learn(orders, options.generation == Generation::Siblings, options.seed),
    );
    Ok(Generator {
        concepts: vocabularies.concepts,
        vocabulary: vocabularies.target.clone(),
        lexicon,
        order,
        target,
        class_ngram: Ngram::estimate(&class_text, 256, CLASS_ORDER, Pruning::From(3)),
        classes: classes.into(),
        frames: Ngram::estimate(&opened.collect(), tokens, FRAME_ORDER, Pruning::Useless),
    })
}

/// Refuses, before the work of training, too many concepts or entries that do not fit them.
pub(crate) fn check(pairs: &[Labelled], entries: &[Entry], tokenizer: Tokenizer) -> Result<()> {
    Edits::new(entries.iter(), &corpus::names(pairs)?.0, tokenizer).map(drop)
}

/// Learns from `pairs` and tunes on `dev`.
pub(crate) fn learn(
    pairs: &[Labelled],
    dev: &[Example<String>],
    options: &Options,
    progress: Progress,
) -> Result<Concepts> {
    let Options { tokenizer, generation, seed, .. } = *options;
    let (names, slot_types) = corpus::names(pairs)?;
    let sources = pairs.iter().map(|([source, _], _)| tokenizer.line(&source.text).map(|token| token.text));
    let classes = Classes::learn(sources);
    let mut vocabularies = Vocabularies::new(pairs, names.len(), tokenizer);
    let sentences: Vec<Sentence> =
        pairs.iter().map(|pair| vocabularies.sentence(pair, &names, &classes)).collect();
    let parses: Vec<_> = sentences.iter().map(|sentence| (&sentence.words[..], &sentence.trees[0])).collect();
    let parser = Parser::learn(names, slot_types, classes, &parses, seed, progress)?.into();

    let mut weights = INITIAL_WEIGHTS.to_vec();
    if generation == Generation::FirstForm {
        weights[..NGRAMS].fill(0.0);
    }
    let generator =
        |sentences: &[&Sentence]| generator(sentences, &vocabularies, options, dev, progress).map(Arc::new);
    let is_early =
        |([source, target], _): &Labelled| options.before_tuning.contains(&(&*source.text, &*target.text));
    let unseen =
        sentences.iter().zip(pairs).filter_map(|(sentence, pair)| is_early(pair).then_some(sentence));
    let unseen: Vec<&Sentence> = unseen.collect();
    let fit = Fit { tokenizer, generation, weights, dev_bleu: None, entries: Vec::new() };
    let mut concepts = Concepts {
        parser,
        generator: generator(&unseen)?,
        fit: fit.into(),
        edits: Arc::default(),
        terms: Arc::default(),
    };
    tune::tune(&mut concepts, dev, options.transducer, progress)?;
    if unseen.len() < sentences.len() {
        concepts.generator = generator(&Vec::from_iter(&sentences))?;
    }
    Ok(concepts)
}
