//! From raw sentence pairs to ids: tokenising, casing, and splitting words into root and ending.

use hashbrown::HashMap;
use rayon::prelude::*;

use crate::align::Link;
use crate::morph::Segmenter;
use crate::ragged::Ragged;
use crate::sfst::source::{Analyzer, Form, FormId, Habits, UnitId};
use crate::sfst::target::{TargetId, Vocabulary};
use crate::sfst::{Options, Units};
use crate::symbols::{Id, Symbols, id};
use crate::text::{self, Joins, Kind, Token, Tokenizer};

/// A form seen this often is not split.
const WHOLE_FROM: u32 = 30;

id!(
    /// A token as it is written.
    Written
);

#[derive(Clone, Copy)]
struct Occurrence {
    written: Written,
    kind: Kind,
    joins: Joins,
    /// The first word of a sentence, whose capital says nothing of the word.
    initial: bool,
}

/// One language's text in tokens.
struct Side {
    written: Symbols<Written>,
    folded: Vec<String>,
    sentences: Ragged<Occurrence>,
}

impl Side {
    fn new<'a>(lines: impl Iterator<Item = &'a str>, tokenizer: Tokenizer) -> Side {
        let (mut written, mut sentences) = (Symbols::default(), Ragged::default());
        for line in lines {
            let line = text::nfc(line);
            let tokens: Vec<Token> = tokenizer.line(&line).collect();
            let mut starting = true;
            sentences.push(tokens.iter().zip(text::joins(&tokens)).map(|(token, joins)| {
                let initial = starting && token.kind == Kind::Word;
                starting = token.kind == Kind::Mark && (starting || text::ends_sentence(token.text));
                Occurrence { written: written.intern(token.text), kind: token.kind, joins, initial }
            }));
        }
        Side { folded: written.iter().map(|(_, word)| text::folded(word)).collect(), written, sentences }
    }

    fn text(&self, token: &Occurrence) -> &str {
        self.written.text(token.written)
    }

    fn folded(&self, token: &Occurrence) -> &str {
        &self.folded[token.written.index()]
    }

    fn is_capital(&self, token: &Occurrence) -> bool {
        self.text(token).starts_with(char::is_uppercase)
    }

    /// For each written token, whether the word has a capital in the middle of a sentence too.
    /// A word seen only at the start has one if `is_name` says so.
    fn keeps_capital(&self, is_name: impl Fn(usize, &str) -> bool) -> Vec<bool> {
        let mut lead: HashMap<&str, i64> = HashMap::new();
        for (pair, sentence) in self.sentences.rows().enumerate() {
            for token in sentence.iter().filter(|token| token.kind == Kind::Word) {
                *lead.entry(self.folded(token)).or_default() += match (token.initial, self.is_capital(token))
                {
                    (true, capital) => i64::from(capital && is_name(pair, self.text(token))),
                    (false, true) => 2,
                    (false, false) => -2,
                };
            }
        }
        let inner_capital = |word: &str| word.chars().skip(1).any(char::is_uppercase);
        self.written
            .iter()
            .zip(&self.folded)
            .map(|((_, word), folded)| lead.get(folded.as_str()) > Some(&0) || inner_capital(word))
            .collect()
    }

    /// Each folded form with its count, in sorted order.
    fn forms(&self, counted: impl Fn(usize, usize) -> bool) -> Vec<(&str, u32)> {
        let mut counts = vec![0; self.written.len()];
        for (pair, sentence) in self.sentences.rows().enumerate() {
            sentence
                .iter()
                .enumerate()
                .for_each(|(at, token)| counts[token.written.index()] += u32::from(counted(pair, at)));
        }
        let mut forms: Vec<(&str, u32)> =
            self.folded.iter().map(String::as_str).zip(counts).filter(|form| form.1 > 0).collect();
        forms.sort_unstable();
        forms
            .chunk_by(|a, b| a.0 == b.0)
            .map(|same| (same[0].0, same.iter().map(|form| form.1).sum()))
            .collect()
    }
}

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

/// What the translations show of names: `Juanek` beside `Juan` is split after `Juan`.
struct Names<'a> {
    /// For a form, the length of its name and how often it stood beside that name.
    stems: HashMap<&'a str, (usize, u32)>,
    capitals_are_names: bool,
}

impl<'a> Names<'a> {
    fn find(source: &'a Side, target: &Side, keeps_capital: &[bool]) -> Names<'a> {
        let mut stems: HashMap<&str, (usize, u32)> = HashMap::new();
        let (mut capitals, mut names) = (0, 0);
        for (from, to) in source.sentences.rows().zip(target.sentences.rows()) {
            for token in from.iter().filter(|token| token.kind == Kind::Word && source.is_capital(token)) {
                let word = source.folded(token);
                let capitalised =
                    to.iter().filter(|name| target.is_capital(name) && keeps_capital[name.written.index()]);
                let stem = capitalised
                    .map(|name| target.folded(name))
                    .filter(|name| name.len() >= 3 && word.starts_with(name))
                    .map(str::len)
                    .max();
                capitals += usize::from(!token.initial);
                names += usize::from(!token.initial && stem.is_some());
                if let Some(stem) = stem {
                    let (known, count) = stems.entry(word).or_insert((stem, 0));
                    *count += u32::from(*known == stem);
                }
            }
        }
        Names { stems, capitals_are_names: names * 4 > capitals }
    }

    /// The endings that more names shed than keep.
    fn endings(&self) -> Vec<String> {
        let mut shed: HashMap<&str, usize> = HashMap::new();
        self.stems.iter().for_each(|(word, &(stem, _))| *shed.entry(&word[stem..]).or_default() += 1);
        shed.retain(|ending, &mut count| !ending.is_empty() && count >= 3);
        let with = |ending: &str| {
            self.stems
                .iter()
                .filter(|(word, (stem, _))| word.ends_with(ending) && word.len() - stem <= ending.len())
                .count()
        };
        let mut endings: Vec<&str> = shed
            .iter()
            .filter(|&(ending, &count)| 2 * count > with(ending))
            .map(|(&ending, _)| ending)
            .collect();
        endings.sort_unstable_by_key(|&ending| (std::cmp::Reverse(ending.len()), ending));
        endings.into_iter().map(String::from).collect()
    }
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

fn analyzer(forms: &[(&str, u32)], starts: &[Option<usize>], habits: Habits) -> Analyzer {
    let (mut spellings, mut roots, mut endings) =
        (Symbols::<FormId>::default(), Symbols::default(), Symbols::default());
    let parts =
        || forms.iter().zip(starts).map(|(&(form, _), start)| form.split_at(start.unwrap_or(form.len())));
    for (&(form, _), (root, ending)) in forms.iter().zip(parts()) {
        spellings.intern(form);
        roots.intern(root);
        if !ending.is_empty() {
            endings.intern(ending);
        }
    }
    let mut analyzer = Analyzer {
        habits,
        spellings,
        roots,
        endings,
        forms: Vec::new().into(),
        inner_marks: Vec::new().into(),
    };
    let form = |(&(_, count), (root, ending))| Form {
        root: analyzer.root(root).unwrap_or(UnitId::UNKNOWN),
        ending: analyzer.ending(ending).unwrap_or(UnitId::EDGE),
        count,
    };
    analyzer.forms = forms.iter().zip(parts()).map(form).collect::<Vec<_>>().into();
    analyzer
}

/// Turns target text into tokens as the transducer writes them.
pub(crate) struct TargetCutter {
    tokenizer: Tokenizer,
    /// The words that have a capital wherever they stand.
    names: Symbols<Written>,
    /// Where the ending of each folded form starts, if target words are split.
    endings: HashMap<String, usize>,
    capitalised: bool,
}

impl TargetCutter {
    /// Passes the one or two tokens of a written token to `emit`.
    fn cut(
        &self,
        written: &str,
        folded: &str,
        initial: bool,
        joins: Joins,
        mut emit: impl FnMut(&str, Joins),
    ) {
        let lowered;
        let mut word = written;
        if initial && self.capitalised && self.names.find(written).is_none() {
            lowered = written.to_lowercase();
            word = &lowered;
        }
        match self
            .endings
            .get(folded)
            .and_then(|&start| word.split_at_checked(start))
            .filter(|_| word.len() == folded.len())
        {
            Some((root, ending)) => {
                emit(root, Joins { right: false, ..joins });
                emit(ending, Joins { left: true, ..joins });
            }
            None => emit(word, joins),
        }
    }

    /// Other text in the target language, in the vocabulary of the corpus.
    pub fn ids<'a>(&self, lines: impl Iterator<Item = &'a str>, vocabulary: &Vocabulary) -> Ragged<TargetId> {
        let side = Side::new(lines.filter(|line| !line.trim().is_empty()), self.tokenizer);
        let mut buffer = String::new();
        let mut sentence = |tokens: &[Occurrence]| {
            let mut ids = Vec::new();
            for token in tokens {
                let other = if token.kind == Kind::Literal { TargetId::LITERAL } else { TargetId::COPY };
                self.cut(side.text(token), side.folded(token), token.initial, token.joins, |text, joins| {
                    ids.push(vocabulary.find(text, joins, &mut buffer).unwrap_or(other));
                });
            }
            ids
        };
        side.sentences.rows().map(&mut sentence).collect()
    }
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
        || Side::new(pairs.iter().map(|pair| pair.1), tokenizer),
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
        let morphs = options.units == Units::Morphs;
        let starts =
            if morphs { ending_starts(&forms, &names.stems, options.seed) } else { vec![None; forms.len()] };
        let (name_endings, capitals_are_names) = (names.endings(), names.capitals_are_names);
        let habits = Habits {
            tokenizer,
            literals: !options.plain,
            morphs,
            capitals_are_names,
            name_endings,
            closers: closers(&source),
        };
        let usual = |&&(form, count): &&(&str, u32)| {
            [",", "-"].contains(&form) && count as usize * 100 >= pairs.len()
        };
        let analyzer = analyzer(&forms, &starts, habits);
        let marks: Vec<UnitId> =
            forms.iter().filter(usual).filter_map(|(mark, _)| analyzer.root(mark)).collect();
        Analyzer { inner_marks: marks.into(), ..analyzer }
    };
    let learn_target = || {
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
    let (analyzer, cutter) = rayon::join(learn_source, learn_target);

    let source_ids = || {
        let forms: Vec<_> = source
            .folded
            .iter()
            .map(|form| analyzer.spellings.find(form).map(|form| analyzer.forms[form.index()]))
            .collect();
        encode(
            &source,
            &literals,
            |link| link.source,
            UnitId::LITERAL,
            |token, units| units.extend(forms[token.written.index()].into_iter().flat_map(Form::units)),
        )
    };
    let target_ids = || {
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
    let ((source, from), (vocabulary, (target, to))) = rayon::join(source_ids, target_ids);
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
