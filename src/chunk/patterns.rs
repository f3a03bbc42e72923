//! The finite-state chunker. Patterns become a position automaton (Glushkov, 1961), which has one state
//! for each test and no empty arcs.

use super::Chunk;
use super::syntax::{Expression, Form, Rules, Test};
use crate::corpus::Language;
use crate::ragged::Ragged;
use crate::tagger::Tagged;
use crate::{Error, Result, text};

/// The most words of one chunk.
const LONGEST_CHUNK: usize = 40;
/// The kind of a word that no pattern covers.
const OTHER: &str = "O";

#[derive(Clone, Debug)]
struct State {
    /// What the word that enters it must pass.
    test: usize,
    next: Vec<usize>,
    /// The rule that may end here.
    accepts: Option<usize>,
}

/// The states with which an expression may start and end.
#[derive(Default)]
struct Ends {
    first: Vec<usize>,
    last: Vec<usize>,
    may_be_empty: bool,
}

/// The kinds of chunk of one language.
///
/// ```
/// use morphst::{chunk::Patterns, tagger::read_conllu};
///
/// let sentences = read_conllu("1\tthe\t_\tDET\n2\tdog\t_\tNOUN\n3\tbarks\t_\tVERB\n".as_bytes())?;
/// let chunks = Patterns::parse("NP = DET? ADJ* NOUN+\nVP = AUX* VERB")?.chunk(&sentences[0]);
/// assert_eq!((chunks[0].kind.as_str(), chunks[0].words.clone()), ("NP", 0..2));
/// # Ok::<(), morphst::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Patterns {
    kinds: Vec<String>,
    tests: Vec<Test>,
    states: Vec<State>,
    first: Vec<usize>,
}

/// Every stretch of a sentence that is a chunk.
pub(super) struct Matches<'a> {
    kinds: &'a [String],
    /// For each word, the chunks that start there, shortest first: where each ends, and its rule.
    ends: Ragged<(usize, usize)>,
}

impl Patterns {
    /// Compiles the text of a file of patterns.
    pub fn parse(file: &str) -> Result<Patterns> {
        let Rules { tests, chunks, .. } = Rules::parse(file)?;
        let mut patterns = Patterns { kinds: Vec::new(), tests, states: Vec::new(), first: Vec::new() };
        for (rule, (kind, expression)) in chunks.into_iter().enumerate() {
            let Ends { first, last, .. } = patterns.add(&expression);
            last.into_iter().for_each(|state| patterns.states[state].accepts = Some(rule));
            patterns.first.extend(first);
            patterns.kinds.push(kind);
        }
        Ok(patterns)
    }

    /// Reads a file of patterns.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(path: impl AsRef<std::path::Path>) -> Result<Patterns> {
        Patterns::parse(&crate::files::read_lines(path.as_ref())?.join("\n"))
            .map_err(|error| error.in_file(path))
    }

    /// The built-in patterns of English or Chinese, over the tags of Universal Dependencies.
    pub fn of_language(language: &str) -> Result<Patterns> {
        Patterns::parse(match Language::new(language).code() {
            "en" => include_str!("../../grammars/en.chunks"),
            "zh" => include_str!("../../grammars/zh.chunks"),
            _ => {
                let cause = format!("there are no chunk patterns for `{language}`");
                return Err(Error::usage(cause, "name en or zh, or give a file of patterns"));
            }
        })
    }

    fn connect(&mut self, from: &[usize], to: &[usize]) {
        for &state in from {
            let next = &mut self.states[state].next;
            next.extend(to);
            next.sort();
            next.dedup();
        }
    }

    fn add(&mut self, expression: &Expression) -> Ends {
        match &expression.form {
            &Form::Word(test) => {
                let state = self.states.len();
                self.states.push(State { test, next: Vec::new(), accepts: None });
                Ends { first: vec![state], last: vec![state], may_be_empty: false }
            }
            Form::Repeat { inner, optional, many } => {
                let ends = self.add(inner);
                self.connect(if *many { &ends.last } else { &[] }, &ends.first);
                Ends { may_be_empty: ends.may_be_empty || *optional, ..ends }
            }
            Form::Choice(parts) => parts.iter().fold(Ends::default(), |mut ends, part| {
                let part = self.add(part);
                ends.first.extend(part.first);
                ends.last.extend(part.last);
                Ends { may_be_empty: ends.may_be_empty || part.may_be_empty, ..ends }
            }),
            Form::Sequence(parts) => {
                parts.iter().fold(Ends { may_be_empty: true, ..Ends::default() }, |mut ends, part| {
                    let mut part = self.add(part);
                    self.connect(&ends.last, &part.first);
                    ends.first.extend(part.first.iter().filter(|_| ends.may_be_empty));
                    part.last.extend(ends.last.iter().filter(|_| part.may_be_empty));
                    Ends {
                        first: ends.first,
                        last: part.last,
                        may_be_empty: ends.may_be_empty && part.may_be_empty,
                    }
                })
            }
        }
    }

    pub(super) fn matches(&self, words: &[Tagged]) -> Matches<'_> {
        let (mut buffer, mut passes) = (String::new(), Vec::with_capacity(words.len() * self.tests.len()));
        for word in words {
            let folded = text::fold(&word.text, &mut buffer);
            passes.extend(self.tests.iter().map(|test| test.admits(word, folded)));
        }
        for (number, test) in self.tests.iter().enumerate() {
            let Some(other) = test.unless_before else { continue };
            for next in (1..words.len()).map(|word| word * self.tests.len()) {
                passes[next - self.tests.len() + number] &= !passes[next + other];
            }
        }
        let (mut ends, mut row, mut live, mut next) = (Ragged::default(), Vec::new(), Vec::new(), Vec::new());
        // The step at which each state was last entered.
        let (mut entered, mut step) = (vec![0usize; self.states.len()], 0);
        for start in 0..words.len() {
            for (passes, end) in passes[start * self.tests.len()..]
                .chunks(self.tests.len())
                .zip(start + 1..)
                .take(LONGEST_CHUNK)
            {
                step += 1;
                let mut enter = |states: &[usize]| {
                    let admitted = states.iter().copied().filter(|&state| passes[self.states[state].test]);
                    next.extend(
                        admitted.filter(|&state| std::mem::replace(&mut entered[state], step) != step),
                    );
                };
                match end == start + 1 {
                    true => enter(&self.first),
                    false => live.iter().for_each(|&state: &usize| enter(&self.states[state].next)),
                }
                std::mem::swap(&mut live, &mut next);
                next.clear();
                if live.is_empty() {
                    break;
                }
                row.extend(
                    live.iter().filter_map(|&state| self.states[state].accepts).min().map(|rule| (end, rule)),
                );
            }
            ends.push(row.drain(..));
        }
        Matches { kinds: &self.kinds, ends }
    }

    /// Cuts a sentence into chunks from the left. The longest match wins, and then the first rule.
    /// A word that no pattern covers is a chunk of the kind `O`.
    pub fn chunk(&self, words: &[Tagged]) -> Vec<Chunk> {
        self.matches(words).chunks(0..words.len())
    }
}

impl Matches<'_> {
    /// The length of the sentence.
    pub fn words(&self) -> usize {
        self.ends.len()
    }

    /// Where each chunk of some words ends, with its kind.
    pub fn cuts(&self, words: std::ops::Range<usize>) -> impl Iterator<Item = (usize, &str)> {
        let mut start = words.start;
        std::iter::from_fn(move || {
            let longest = self.ends[Some(start).filter(|&start| start < words.end)?]
                .iter()
                .rfind(|found| found.0 <= words.end);
            let cut = longest.map_or((start + 1, OTHER), |&(end, rule)| (end, self.kinds[rule].as_str()));
            start = cut.0;
            Some(cut)
        })
    }

    pub fn chunks(&self, words: std::ops::Range<usize>) -> Vec<Chunk> {
        let mut start = words.start;
        let chunk = |(end, kind): (usize, &str)| Chunk {
            kind: kind.into(),
            words: std::mem::replace(&mut start, end)..end,
        };
        self.cuts(words).map(chunk).collect()
    }
}
