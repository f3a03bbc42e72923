//! Reading a file of patterns: lines of `name = expression`. `docs/chunks.md` gives the notation.

use std::rc::Rc;

use hashbrown::HashMap;

use crate::tagger::Tagged;
use crate::{Error, Result, text};

/// The most tests in the patterns once their abbreviations are written out, and their deepest nesting.
const MOST_TESTS: usize = 4000;
const DEEPEST: usize = 100;

/// What one word must be.
#[derive(Clone, Debug, Default)]
pub(super) struct Test {
    tag: Option<String>,
    /// Folded and sorted. With none, any word will do.
    words: Vec<String>,
    negated: bool,
    /// The number of a test that the next word must fail.
    pub unless_before: Option<usize>,
}

impl Test {
    pub fn admits(&self, word: &Tagged, folded: &str) -> bool {
        self.tag.as_ref().is_none_or(|tag| *tag == word.tag)
            && (self.words.is_empty()
                || self.words.binary_search_by(|other| other.as_str().cmp(folded)).is_ok() != self.negated)
    }
}

pub(super) enum Form {
    /// The number of a test.
    Word(usize),
    Sequence(Vec<Rc<Expression>>),
    Choice(Vec<Rc<Expression>>),
    Repeat {
        inner: Rc<Expression>,
        optional: bool,
        many: bool,
    },
}

pub(super) struct Expression {
    pub form: Form,
    size: usize,
    depth: usize,
}

/// The rules of a file, in order.
#[derive(Default)]
pub(super) struct Rules {
    pub tests: Vec<Test>,
    pub chunks: Vec<(String, Rc<Expression>)>,
    abbreviations: HashMap<String, Rc<Expression>>,
}

fn expression(form: Form) -> Result<Rc<Expression>> {
    let parts = match &form {
        Form::Word(_) => &[][..],
        Form::Sequence(parts) | Form::Choice(parts) => parts,
        Form::Repeat { inner, .. } => std::slice::from_ref(inner),
    };
    let size = parts.iter().map(|part| part.size).sum::<usize>().max(1);
    let depth = parts.iter().map(|part| part.depth + 1).max().unwrap_or(0);
    if size > MOST_TESTS || depth > DEEPEST {
        Err(too_large())
    } else {
        Ok(Expression { form, size, depth }.into())
    }
}

fn too_large() -> Error {
    let remedy =
        format!("keep to {MOST_TESTS} tests with the abbreviations written out, nested {DEEPEST} deep");
    Error::input("the patterns are too large", remedy)
}

fn is_name(letter: char) -> bool {
    letter.is_alphanumeric() || "_-$".contains(letter)
}

/// The rest of one line.
struct Reader<'a> {
    rest: &'a str,
    rules: &'a mut Rules,
}

impl<'a> Reader<'a> {
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next().filter(|&sign| sign != '#')
    }

    /// Reads `sign` if it comes next, with no space before it.
    fn touches(&mut self, sign: char) -> bool {
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn takes(&mut self, sign: char) -> bool {
        self.peek() == Some(sign) && self.touches(sign)
    }

    fn name(&mut self) -> &'a str {
        let name;
        (name, self.rest) =
            self.rest.split_at(self.rest.find(|letter| !is_name(letter)).unwrap_or(self.rest.len()));
        name
    }

    fn choice(&mut self, depth: usize) -> Result<Rc<Expression>> {
        let mut choices = vec![self.sequence(depth)?];
        while self.takes('|') {
            choices.push(self.sequence(depth)?);
        }
        if choices.len() == 1 { Ok(choices.swap_remove(0)) } else { expression(Form::Choice(choices)) }
    }

    fn sequence(&mut self, depth: usize) -> Result<Rc<Expression>> {
        let mut parts = Vec::new();
        while self.peek().is_some_and(|sign| !"|)".contains(sign)) {
            let mut part = self.atom(depth)?;
            while let Some(sign) = ['?', '*', '+'].into_iter().find(|&sign| self.takes(sign)) {
                part = expression(Form::Repeat { inner: part, optional: sign != '+', many: sign != '?' })?;
            }
            parts.push(part);
        }
        match parts.len() {
            0 => Err(Error::input("a pattern, or one of its choices, is empty", "give a tag or a word")),
            1 => Ok(parts.swap_remove(0)),
            _ => expression(Form::Sequence(parts)),
        }
    }

    fn atom(&mut self, depth: usize) -> Result<Rc<Expression>> {
        if self.takes('(') {
            let inner = if depth < DEEPEST { self.choice(depth + 1)? } else { return Err(too_large()) };
            return if self.takes(')') {
                Ok(inner)
            } else {
                Err(Error::input("a `(` is not closed", "add a `)`"))
            };
        }
        let name = self.name();
        if name.starts_with(char::is_lowercase) {
            let unknown = || {
                Error::input(
                    format!("`{name}` is not defined"),
                    "define it above, or write a tag in capitals",
                )
            };
            return self.rules.abbreviations.get(name).cloned().ok_or_else(unknown);
        }
        let mut test = self.test(name)?;
        if self.touches('~') {
            let name = self.name();
            if name.starts_with(char::is_lowercase) {
                return Err(Error::input(format!("`{name}` follows a `~`"), "give a tag or a list of words"));
            }
            let next = self.test(name)?;
            test.unless_before = Some(self.rules.tests.len());
            self.rules.tests.push(next);
        }
        self.rules.tests.push(test);
        expression(Form::Word(self.rules.tests.len() - 1))
    }

    /// The rest of a test, whose tag is `name` or empty.
    fn test(&mut self, name: &str) -> Result<Test> {
        let mut test =
            Test { tag: Some(name.to_uppercase()).filter(|tag| !tag.is_empty()), ..Test::default() };
        test.negated = self.touches('!');
        if self.touches('"') {
            let unclosed = || Error::input("a list of words is not closed", "add a `\"`");
            let words;
            (words, self.rest) = self.rest.split_once('"').ok_or_else(unclosed)?;
            test.words = words.split_whitespace().map(text::folded).collect();
            test.words.sort_unstable();
        }
        if test.words.is_empty() && (test.negated || test.tag.is_none()) {
            let cause = format!("a tag or a list of words is missing before `{}`", self.rest.trim());
            return Err(Error::input(cause, "write NOUN, \"a an\", DET\"a an\" or DET!\"a an\""));
        }
        Ok(test)
    }

    fn rule(&mut self) -> Result<()> {
        if self.peek().is_none() {
            return Ok(());
        }
        let name = self.name();
        if name.is_empty() || !self.takes('=') {
            return Err(Error::input("the line is not a rule", "write `NP = DET? NOUN+`"));
        }
        let pattern = self.choice(0)?;
        if self.peek().is_some() {
            return Err(Error::input("a `)` closes nothing", "remove it"));
        }
        if !name.starts_with(char::is_lowercase) {
            self.rules.chunks.push((name.into(), pattern));
        } else if self.rules.abbreviations.insert(name.into(), pattern).is_some() {
            return Err(Error::input(format!("`{name}` is defined twice"), "join the two with `|`"));
        }
        let size: usize = self.rules.chunks.iter().map(|(_, pattern)| pattern.size).sum();
        if size.max(self.rules.tests.len()) > MOST_TESTS { Err(too_large()) } else { Ok(()) }
    }
}

impl Rules {
    pub fn parse(file: &str) -> Result<Rules> {
        let mut rules = Rules::default();
        for (rest, line) in text::nfc(file).lines().zip(1..) {
            Reader { rest, rules: &mut rules }.rule().map_err(|error| error.at_line(line))?;
        }
        if rules.chunks.is_empty() {
            return Err(Error::input("no chunk is defined", "give a rule whose name is in capitals"));
        }
        Ok(rules)
    }
}
