//! From raw sentence pairs to ids: tokenising, casing, and splitting words into root and ending.

use hashbrown::HashMap;
use rayon::prelude::*;
use smallvec::SmallVec;

use super::cutter::TargetCutter;
use super::names::Names;
use crate::Units;
use crate::align::Link;
use crate::bpe::{Lessons, Merges};
use crate::morph::Segmenter;
use crate::phonetics::Subwords;
use crate::ragged::Ragged;
use crate::sfst::Options;
use crate::sfst::source::{self, Analyzer, Form, FormId, Habits, UnitId};
use crate::sfst::target::{TargetId, Vocabulary};
use crate::symbols::{Id, Symbols};
use crate::text::side::{Occurrence, Side};
use crate::text::{Joins, Kind, Tokenizer};

/// A form seen this often is not split.
const WHOLE_FROM: u32 = 30;
/// The most runs of several phones that are learnt.
const MERGES: usize = 10_000;

/// Links the literals that stand unchanged on both sides of a pair.
fn literal_links(source: &Side, target: &Side, pair: usize) -> Vec<Link> {
    let mut links: Vec<Link> = Vec::new();
    for (token, from) in
        source.sentences[pair].iter().zip(0..).filter(|(token, _)| token.kind == Kind::Literal)
    {
        let is_free_copy = |&(other, to): &(&Occurrence, u16)| {
            target.text(other) == source.text(token)
                && other.joins == Joins::default()
                && links.iter().all(|link| link.target != to)
        };
        let copy = target.sentences[pair].iter().zip(0..).find(is_free_copy);
        links.extend(copy.map(|(_, to)| Link { source: from, target: to }));
    }
    links
}

/// The marks that end sentences, if nine in ten have one.
fn closers(source: &Side) -> Vec<String> {
    let mut counts: std::collections::BTreeMap<&str, usize> = Default::default();
    let last = source.sentences.rows().filter_map(|sentence| sentence.last());
    last.filter(|token| token.kind == Kind::Mark)
        .for_each(|mark| *counts.entry(source.text(mark)).or_default() += 1);
    let sentences = source.sentences.len();
    let usual = counts.values().sum::<usize>() * 10 >= sentences * 9;
    counts
        .into_iter()
        .filter(|&(_, count)| usual && count * 20 >= sentences)
        .map(|(mark, _)| mark.to_owned())
        .collect()
}

/// Where each form's ending starts. Frequent forms stay whole: they have statistics of their own.
fn ending_starts(
    forms: &[(&str, u32)],
    names: &HashMap<&str, (usize, u32)>,
    seed: u64,
) -> Vec<Option<usize>> {
    let is_word = |form: &str| form.starts_with(char::is_alphabetic);
    let words: Vec<(&str, u32)> = forms.iter().copied().filter(|(form, _)| is_word(form)).collect();
    let segmenter = Segmenter::train(&words, seed);
    let start = |&(form, count): &(&str, u32)| match names.get(form) {
        Some(&(stem, beside)) if 2 * beside >= count => Some(stem).filter(|&stem| stem < form.len()),
        _ if count < WHOLE_FROM && is_word(form) => segmenter.ending_start(form),
        _ => None,
    };
    forms.par_iter().map(start).collect()
}

/// What joins phones into the units that are asked for, if they are made of phones.
fn merges(forms: &[(&str, u32)], options: &Options) -> Option<Merges> {
    let (kind, merges) = match options.units {
        Units::Words | Units::Phrases | Units::Morphs | Units::Chunks => return None,
        Units::Phones => (Subwords::Bpe, 0),
        Units::Syllables => (Subwords::Syllables, MERGES),
        Units::Subwords => (Subwords::Bpe, MERGES),
    };
    let mut lessons = Lessons::default();
    forms.iter().for_each(|&(form, count)| lessons.add(source::phones(form), count));
    Some(lessons.learn(options.spoken?, kind, merges))
}

/// `parts` has the root of each form, and then its endings.
fn analyzer(forms: &[(&str, u32)], parts: &Ragged<&str>, habits: Habits) -> Analyzer {
    let (mut spellings, mut roots, mut endings) =
        (Symbols::<FormId>::default(), Symbols::default(), Symbols::default());
    for (&(form, _), parts) in forms.iter().zip(parts.rows()) {
        spellings.intern(form);
        roots.intern(parts[0]);
        parts[1..].iter().for_each(|ending| _ = endings.intern(ending));
    }
    let mut analyzer = Analyzer {
        habits,
        spellings,
        roots,
        endings,
        forms: Vec::new().into(),
        inner_marks: Vec::new().into(),
        runs: None,
        ear: Default::default(),
    };
    let form = |(&(_, count), parts): (_, &[&str])| Form {
        root: analyzer.root(parts[0]).unwrap_or(UnitId::UNKNOWN),
        ending: parts.get(1).and_then(|ending| analyzer.ending(ending)).unwrap_or(UnitId::EDGE),
        count,
    };
    analyzer.forms = forms.iter().zip(parts.rows()).map(form).collect::<Vec<_>>().into();
    analyzer
}

/// Splits the forms into the units that are asked for.
fn split(forms: &[(&str, u32)], names: &Names, habits: Habits, options: &Options) -> Analyzer {
    if let Some(merges) = merges(forms, options) {
        let runs: Vec<String> = forms.par_iter().map(|(form, _)| source::runs(&merges, form)).collect();
        let parts = runs.iter().map(|runs| runs.split(' ')).collect();
        return Analyzer { runs: Some(merges.into()), ..analyzer(forms, &parts, habits) };
    }
    let starts = if habits.morphs {
        ending_starts(forms, &names.stems, options.seed)
    } else {
        vec![None; forms.len()]
    };
    let parts = forms.iter().zip(starts).map(|(&(form, _), start)| {
        [&form[..start.unwrap_or(form.len())]].into_iter().chain(start.map(|start| &form[start..]))
    });
    analyzer(forms, &parts.collect(), habits)
}

/// A corpus in ids, with what it takes to read and write more text like it.
pub(super) struct Prepared {
    pub analyzer: Analyzer,
    pub vocabulary: Vocabulary,
    pub cutter: TargetCutter,
    pub source: Ragged<UnitId>,
    pub target: Ragged<TargetId>,
    /// The links between literals, which are certain.
    pub literals: Ragged<Link>,
}

pub(super) fn prepare(pairs: &[(&str, &str)], options: &Options) -> Prepared {
    let tokenizer = options.tokenizer;
    let (source, target) = rayon::join(
        || Side::new(pairs.iter().map(|pair| pair.0), tokenizer),
        || Side::new(pairs.iter().map(|pair| pair.1), options.target_tokenizer),
    );
    let in_source = |pair: usize, name: &str| {
        name.len() >= 3 && source.sentences[pair].iter().any(|token| source.text(token).starts_with(name))
    };
    let links = |pair| if options.plain { Vec::new() } else { literal_links(&source, &target, pair) };
    let (keeps_capital, literals): (_, Ragged<Link>) =
        rayon::join(|| target.keeps_capital(in_source), || (0..pairs.len()).map(links).collect());
    let is_literal = |pair: usize, side: fn(&Link) -> u16, at: usize| {
        literals[pair].iter().any(|link| usize::from(side(link)) == at)
    };

    let learn_source = || {
        let names = Names::find(&source, &target, &keeps_capital);
        let forms = source.forms(|pair, at| !is_literal(pair, |link| link.source, at));
        let (name_endings, capitals_are_names) = (names.endings(), names.capitals_are_names);
        let habits = Habits {
            tokenizer,
            literals: !options.plain,
            morphs: options.units == Units::Morphs,
            capitals_are_names,
            name_endings,
            closers: closers(&source),
        };
        let usual = |&&(form, count): &&(&str, u32)| {
            [",", "-"].contains(&form) && count as usize * 100 >= pairs.len()
        };
        let analyzer = split(&forms, &names, habits, options);
        let marks: Vec<UnitId> =
            forms.iter().filter(usual).filter_map(|(mark, _)| analyzer.root(mark)).collect();
        Analyzer { inner_marks: marks.into(), ..analyzer }
    };
    let learn_target = || {
        let tokenizer = options.target_tokenizer;
        let initials = || target.sentences.items().iter().filter(|token| token.initial);
        let capitalised = tokenizer == Tokenizer::Raw
            && 2 * initials().filter(|token| target.is_capital(token)).count() > initials().count();
        let mut names = Symbols::default();
        target
            .written
            .iter()
            .filter(|(id, _)| keeps_capital[id.index()])
            .for_each(|(_, name)| _ = names.intern(name));
        let mut endings = HashMap::new();
        if options.target_morphs {
            let forms = target.forms(|_, _| true);
            let starts = ending_starts(&forms, &HashMap::new(), options.seed);
            endings.extend(
                forms.iter().zip(starts).filter_map(|(&(form, _), start)| Some((form.to_owned(), start?))),
            );
        }
        TargetCutter { tokenizer, names, endings, capitalised }
    };

    let source_ids = |analyzer: &Analyzer| {
        let units = |form: &String| match (&analyzer.runs, analyzer.spellings.find(form)) {
            (_, None) => SmallVec::<[UnitId; 4]>::new(),
            (Some(merges), _) => analyzer.spoken(merges, form).unwrap_or_default().into(),
            (None, Some(form)) => analyzer.forms[form.index()].units().collect(),
        };
        let forms: Ragged<UnitId> = source.folded.iter().map(units).collect();
        encode(
            &source,
            &literals,
            |link| link.source,
            UnitId::LITERAL,
            |token, units| units.extend(&forms[token.written.index()]),
        )
    };
    let target_ids = |cutter: &TargetCutter| {
        let (mut vocabulary, mut buffer) = (Vocabulary::default(), String::new());
        vocabulary.capitalised = cutter.capitalised;
        vocabulary.spaced =
            2 * target.sentences.items().iter().filter(|token| token.kind == Kind::Ideograph).count()
                < target.sentences.items().len();
        let ids = encode(
            &target,
            &literals,
            |link| link.target,
            TargetId::LITERAL,
            |token, ids| {
                cutter.cut(
                    target.text(token),
                    target.folded(token),
                    token.initial,
                    token.joins,
                    |text, joins| ids.push(vocabulary.intern(text, joins, &mut buffer)),
                );
            },
        );
        (vocabulary, ids)
    };
    let (((source, from), analyzer), ((vocabulary, (target, to)), cutter)) = rayon::join(
        || {
            let analyzer = learn_source();
            (source_ids(&analyzer), analyzer)
        },
        || {
            let cutter = learn_target();
            (target_ids(&cutter), cutter)
        },
    );
    let literals = from
        .rows()
        .zip(to.rows())
        .map(|(from, to)| from.iter().zip(to).map(|(&source, &target)| Link { source, target }))
        .collect();
    Prepared { analyzer, vocabulary, cutter, source, target, literals }
}

/// Returns the ids of each sentence, and the place among them of each linked literal.
fn encode<I: Id>(
    side: &Side,
    literals: &Ragged<Link>,
    end: fn(&Link) -> u16,
    literal: I,
    mut push: impl FnMut(&Occurrence, &mut Vec<I>),
) -> (Ragged<I>, Ragged<u16>) {
    let (mut sentences, mut places) = (Ragged::default(), Ragged::default());
    let (mut ids, mut starts) = (Vec::new(), Vec::new());
    for (tokens, links) in side.sentences.rows().zip(literals.rows()) {
        starts.clear();
        for (token, at) in tokens.iter().zip(0..) {
            starts.push(ids.len() as u16);
            if links.iter().any(|link| end(link) == at) { ids.push(literal) } else { push(token, &mut ids) }
        }
        places.push(links.iter().map(|link| starts[usize::from(end(link))]));
        sentences.push(ids.drain(..));
    }
    (sentences, places)
}
