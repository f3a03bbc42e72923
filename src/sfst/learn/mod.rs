//! Learning a transducer from sentence pairs: all of training but the tuning of weights.

mod bitext;
mod blocks;
mod cutter;
pub(crate) mod graphones;
mod lexical;
mod names;
mod phrases;
mod vocabularies;

use rayon::prelude::*;

pub(crate) use bitext::{Bitext, Reach, Tuples};
pub(crate) use blocks::Block;
pub(crate) use lexical::Lexical;

use self::vocabularies::Prepared;
use super::features::{Feature, INITIAL_WEIGHTS, Vector};
use super::nets::{Words, joint::JointNet, order::OrderNet};
use super::source::UnitId;
use super::table::{Entries, Output, PhraseTable, Small, TupleId};
use super::target::TargetId;
use super::{ClassId, Context, Model};
use crate::align::{self, Link, TokenId};
use crate::cluster::cluster;
use crate::ngram::{Ngram, Pruning, State};
use crate::phonetics::Pronouncer;
use crate::ragged::Ragged;
use crate::symbols::Id;
use crate::text::{self, Tokenizer};
use crate::{Progress, Result, Units};

/// The orders of the n-gram models.
const TUPLE_ORDER: usize = 4;
const TARGET_ORDER: usize = 5;
const CLASS_ORDER: usize = 6;
const SOURCE_ORDER: usize = 4;
/// The number of word classes in each language.
const CLASSES: usize = 64;

/// What to learn, and from what besides the pairs.
#[derive(Clone, Copy)]
pub(crate) struct Options<'a> {
    pub tokenizer: Tokenizer,
    pub target_tokenizer: Tokenizer,
    pub plain: bool,
    pub units: Units,
    /// Each pair's chunks, if those are the units.
    pub blocks: Option<&'a Ragged<Block>>,
    /// The source language, if the source is in pronunciation space.
    pub spoken: Option<&'a Pronouncer>,
    pub target_morphs: bool,
    /// The order of the tuple n-gram.
    pub order: Option<usize>,
    pub window: usize,
    pub seed: u64,
    /// More text in the target language, and the text on which its share is fitted.
    pub monolingual: &'a [String],
    pub dev_targets: &'a [&'a str],
}

fn align(prepared: &Prepared, options: &Options, progress: Progress) -> Result<Ragged<Link>> {
    let Prepared { analyzer, vocabulary, source, target, literals, .. } = prepared;
    let units: Vec<&str> = (0..analyzer.units()).map(|unit| analyzer.spelling(UnitId::new(unit))).collect();
    let token =
        |token| vocabulary.get(TargetId::new(token)).map(|(text, _)| text::folded(text)).unwrap_or_default();
    let tokens: Vec<String> = (0..vocabulary.len()).map(token).collect();
    let tokens: Vec<&str> = tokens.iter().map(String::as_str).collect();
    let source = align::Side { spellings: &units, sentences: &source.map(|unit| TokenId(unit.0)) };
    let target = align::Side { spellings: &tokens, sentences: &target.map(|token| TokenId(token.0)) };
    let mut links = align::align(source, target, progress)?;
    if let Some(blocks) = options.blocks {
        let confine = |(links, blocks)| blocks::confine(links, blocks, options.plain);
        links = links.rows().zip(blocks.rows()).map(confine).collect();
    }
    Ok(links.rows().zip(literals.rows()).map(|(links, literals)| pin(links, literals)).collect())
}

/// Puts links that are `certain` in place of all others of their tokens.
pub(crate) fn pin(links: &[Link], certain: &[Link]) -> Vec<Link> {
    let is_free =
        |link: &&Link| certain.iter().all(|other| other.source != link.source && other.target != link.target);
    let mut links: Vec<Link> = links.iter().filter(is_free).chain(certain).copied().collect();
    links.sort_unstable();
    links
}

/// Classes for all ids. `unknown` joins the class that most words seen once are in.
pub(crate) fn classes<I: Id>(sentences: &Ragged<I>, symbols: usize, unknown: &[I]) -> Vec<u8> {
    let counts = &lexical::frequencies(sentences, symbols);
    let mut classes = cluster(sentences, symbols, CLASSES);
    let mut rare = vec![0; CLASSES];
    classes
        .iter()
        .zip(counts)
        .filter(|&(_, &count)| count == 1)
        .for_each(|(&class, _)| rare[usize::from(class)] += 1);
    let commonest = (0..CLASSES).max_by_key(|&class| rare[class]).unwrap_or(0) as u8;
    unknown.iter().filter(|id| counts[id.index()] == 0).for_each(|id| classes[id.index()] = commonest);
    classes[0] = CLASSES as u8;
    classes
}

/// The paper's model weighs the joint probability alone, and the input against it.
fn plain_weights() -> Vector {
    let mut weights = Vector::ZERO;
    weights[Feature::Tuples] = 1.0;
    weights[Feature::Acoustic] = 2.0;
    weights[Feature::Language] = 2.0;
    weights
}

pub(crate) fn learn(pairs: &[(&str, &str)], options: &Options, progress: Progress) -> Result<Model> {
    progress.report("words and morphs", 0, 1)?;
    let prepared = vocabularies::prepare(pairs, options);
    progress.report("words and morphs", 1, 1)?;
    let links = align(&prepared, options, progress)?;
    let Prepared { analyzer, vocabulary, cutter, source, target, .. } = prepared;
    let kind = match (options.plain, options.units) {
        (false, _) => Tuples::Reordered,
        (true, Units::Words) => Tuples::Words,
        (true, _) => Tuples::Phrases,
    };
    let bitext = Bitext::new(source, target, links, kind);
    let (units, tokens) = (analyzer.units(), vocabulary.len());
    let source_classes = || classes(&bitext.source, units, &[UnitId::UNKNOWN, UnitId::LITERAL, UnitId::TERM]);
    let target_classes = || classes(&bitext.target, tokens, &[TargetId::COPY, TargetId::LITERAL]);
    let (classes, lexical) = rayon::join(
        || (!options.plain).then(|| rayon::join(source_classes, target_classes)),
        || Lexical::new(&bitext, units, tokens),
    );

    // With nothing to tune on, a wider window than the corpus needs only invites errors.
    let window = if options.dev_targets.is_empty() {
        options.window.min(bitext.usual_window())
    } else {
        options.window
    };
    let target_ngram = || {
        let estimate =
            |text: &Ragged<TargetId>| Ngram::estimate(text, tokens, TARGET_ORDER, Pruning::Useless);
        let own = estimate(&bitext.target);
        if options.monolingual.is_empty() {
            return own;
        }
        let other = estimate(&cutter.ids(options.monolingual.iter().map(String::as_str), &vocabulary));
        Ngram::mix_alike(&[&own, &other], &cutter.ids(options.dev_targets.iter().copied(), &vocabulary))
    };
    let words = classes.as_ref().map(|(source, target)| {
        [
            Words { counts: &lexical.unit_counts, classes: source },
            Words { counts: &lexical.token_counts, classes: target },
        ]
    });
    let target_ngrams = |[_, Words { classes, .. }]: [Words; 2]| {
        let text = bitext.target.map(|token| ClassId(classes[token.index()].into()));
        [target_ngram(), Ngram::estimate(&text, 256, CLASS_ORDER, Pruning::From(3))]
    };
    let weights = if options.plain { plain_weights() } else { INITIAL_WEIGHTS };
    let transducer = || {
        let (order, pruning) = match options.plain {
            true => (3, Pruning::None),
            false => (TUPLE_ORDER, Pruning::Useless),
        };
        let tuples = || {
            Ngram::estimate(&bitext.tuples, bitext.distinct_tuples, options.order.unwrap_or(order), pruning)
        };
        let (mut entries, (tuples, ngrams)) = rayon::join(
            || phrases::Extractor::new(&bitext, &lexical, options.blocks, options.plain).extract(),
            || rayon::join(tuples, || words.map(target_ngrams)),
        );
        isolate(&mut entries, &tuples, ngrams.as_ref().zip(words.map(|[_, target]| target.classes)));
        (PhraseTable::new(entries, units).reweighted(&weights), tuples, ngrams)
    };
    let joint = || words.map(|words| JointNet::learn(&bitext, &lexical, words, options.seed, progress));
    let order = || words.map(|[source, _]| OrderNet::learn(&bitext, source, window, options.seed, progress));
    let source_ngram = || Ngram::estimate(&bitext.source, units, SOURCE_ORDER, Pruning::Useless);
    // The joint network learns on one thread and takes longest, so it starts first and all else runs beside it.
    let (joint, (order, ((table, tuples, ngrams), source_ngram))) =
        rayon::join(joint, || rayon::join(order, || rayon::join(transducer, source_ngram)));
    let context = match (joint.transpose()?, order.transpose()?, ngrams, classes) {
        (Some(joint), Some(order), Some([target, class_ngram]), Some((_, classes))) => {
            Some(Context { target, class_ngram, joint, order, classes: classes.into() })
        }
        _ => None,
    };
    Ok(Model {
        analyzer: analyzer.into(),
        vocabulary: vocabulary.into(),
        table,
        tuples,
        source_ngram,
        context,
        weights,
    })
}

/// Scores each transition under the n-grams with nothing before it. `target` has those of the target
/// tokens and of their classes, and the class of each token.
fn isolate(entries: &mut Entries, tuple_ngram: &Ngram, target: Option<(&[Ngram; 2], &[u8])>) {
    entries.transitions.par_iter_mut().for_each(|transition| {
        let (outputs, rest) = entries.pool[transition.items as usize..].split_at(transition.outputs.into());
        let tokens = || bytemuck::cast_slice::<u32, Output>(outputs).iter().map(|output| output.token());
        let tuples = rest[..transition.tuples.into()].iter().map(|&tuple| TupleId(tuple));
        let mut costs = [tuple_ngram.path(State::default(), tuples).0.0, 0.0, 0.0];
        if let Some(([target_ngram, class_ngram], classes)) = target {
            let class = |token: TargetId| ClassId(classes[token.index()].into());
            costs[1] = target_ngram.path(State::default(), tokens()).0.0;
            costs[2] = class_ngram.path(State::default(), tokens().map(class)).0.0;
        }
        transition.isolated = costs.map(|cost| Small::new(cost / 2.0));
    });
}
