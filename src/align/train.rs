//! Training: rounds of linking every pair softly and counting the links on which both directions agree.

use rayon::prelude::*;

use super::hmm::Hmm;
use super::jumps::{BUCKETS, JumpCounts, MAX_WORDS, bucket};
use super::lexicon::{self, CERTAIN, PairCounts, SoftLink};
use super::model::{Model, Pieces, SHARD, Workspace};
use super::seed::Associations;
use super::vocabulary::Vocabulary;
use super::{Link, Pair, SOURCE, Side, TARGET};
use crate::ragged::Ragged;
use crate::symbols::Id;
use crate::{Progress, Result};

const ROUNDS: usize = 6;
/// Less probable links are not counted, which keeps the tables sparse.
const MIN_LINK: f32 = 0.02;
/// Only links this probable are counted as the ends of a jump.
const MIN_JUMP_LINK: f32 = 0.4;

/// The soft links of each piece, shard by shard.
type SoftLinks = Vec<Ragged<SoftLink>>;

/// Learns a model, and gives it with the links of the corpus.
pub fn train(sides: [Side; 2], progress: Progress) -> Result<((Model, [Vocabulary; 2]), Ragged<Link>)> {
    let report = |round| progress.report("aligning", round, ROUNDS + 2);
    let pieces =
        Pieces::new(sides[SOURCE].sentences.rows().zip(sides[TARGET].sentences.rows()).map(Pair::from))?;
    let pairs = &pieces.pairs;
    let vocabulary = |side| vocabulary(pairs, side, sides[side].spellings);
    let vocabularies: [Vocabulary; 2] = rayon::join(|| vocabulary(SOURCE), || vocabulary(TARGET)).into();
    let words = vocabularies.each_ref().map(|vocabulary| &vocabulary.words[..]);

    let mut links = SoftLinks::new();
    links.resize_with(pairs.len().div_ceil(SHARD), Ragged::default);
    let associations = Associations::new(pairs, &vocabularies);
    relink(
        pairs,
        &mut links,
        || report(0),
        |workspace, pair, _| {
            workspace.load(pair, words);
            associations.score(workspace.words.each_ref().map(Vec::as_slice), &mut workspace.hmms);
            workspace.hmms.iter_mut().for_each(Hmm::infer_without_jumps);
        },
    )?;
    drop(associations);
    for round in 1..=ROUNDS {
        let model = estimate(pairs, &links, &vocabularies);
        relink(
            pairs,
            &mut links,
            || report(round),
            |workspace, pair, own| {
                workspace.load(pair, words);
                workspace.score(&model, &vocabularies, own);
                workspace.infer(&model);
            },
        )?;
    }
    let model = estimate(pairs, &links, &vocabularies);
    let own = |piece: usize| Some(&links[piece / SHARD][piece % SHARD]);
    let alignment = pieces.align(&model, &vocabularies, words, own, || report(ROUNDS + 1))?;
    report(ROUNDS + 2)?;
    Ok(((model, vocabularies), alignment))
}

fn vocabulary(pairs: &[Pair], side: usize, spellings: &[&str]) -> Vocabulary {
    let mut frequencies = vec![0; spellings.len()];
    pairs.iter().flat_map(|pair| pair[side]).for_each(|id| frequencies[id.index()] += 1);
    Vocabulary::new(spellings.iter().copied(), &frequencies)
}

/// Replaces the links of each pair. `infer` is given its earlier links, if any, and leaves posteriors.
fn relink(
    pairs: &[Pair],
    links: &mut SoftLinks,
    progress: impl Fn() -> Result<()> + Sync,
    infer: impl Fn(&mut Workspace, Pair, Option<&[SoftLink]>) + Sync,
) -> Result<()> {
    pairs.par_chunks(SHARD).zip(links).try_for_each_init(Workspace::default, |workspace, (pairs, links)| {
        progress()?;
        let earlier = std::mem::take(links);
        let (mut earlier, mut row) = (earlier.rows(), Vec::new());
        for &pair in pairs {
            infer(workspace, pair, earlier.next());
            agree(&workspace.hmms, pair, &mut row);
            links.push(row.drain(..));
        }
        Ok(())
    })
}

/// A link weighs the product of its posteriors in the two directions (Liang, Taskar and Klein, 2006).
fn agree(hmms: &[Hmm; 2], pair: Pair, links: &mut Vec<SoftLink>) {
    for i in 0..pair[SOURCE].len() {
        for j in 0..pair[TARGET].len() {
            let probability = hmms[SOURCE].posterior(i, j) * hmms[TARGET].posterior(j, i);
            if probability >= MIN_LINK {
                links.push(SoftLink {
                    positions: [i as u8, j as u8],
                    weight: (probability * CERTAIN + 0.5) as u8,
                });
            }
        }
    }
}

fn estimate(pairs: &[Pair], links: &SoftLinks, vocabularies: &[Vocabulary; 2]) -> Model {
    let linked = || pairs.iter().copied().zip(links.iter().flat_map(Ragged::rows));
    let count_words = || {
        let mut counts = PairCounts::new();
        for (pair, links) in linked() {
            for link in links {
                let [source, target] =
                    [SOURCE, TARGET].map(|side| pair[side][usize::from(link.positions[side])]);
                lexicon::add(&mut counts, lexicon::key(source.0, target.0), link.weight.into());
            }
        }
        counts
    };
    let (word_pairs, jumps) =
        rayon::join(count_words, || [SOURCE, TARGET].map(|side| count_jumps(linked(), side)));
    Model::new(&word_pairs, jumps, vocabularies)
}

/// Counts the jumps between the counterparts of successive linked words of `side`.
fn count_jumps<'a>(linked: impl Iterator<Item = (Pair<'a>, &'a [SoftLink])>, side: usize) -> JumpCounts {
    let mut counts = [0; BUCKETS];
    let mut counterparts = [None; MAX_WORDS];
    for (pair, links) in linked {
        for link in links.iter().filter(|link| f32::from(link.weight) >= MIN_JUMP_LINK * CERTAIN) {
            counterparts[usize::from(link.positions[side])] = Some(link.positions[1 - side]);
        }
        let mut previous = -1;
        for position in counterparts[..pair[side].len()].iter_mut().filter_map(Option::take).map(isize::from)
        {
            counts[bucket(position - previous)] += 1;
            previous = position;
        }
    }
    counts
}
