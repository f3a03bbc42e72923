//! Numbers that are spoken as words, rewritten for a model that was trained on their digits.

use std::ops::Range;

use hashbrown::HashMap;

use crate::phonetics::{Pronouncer, end_of};
use crate::text;

/// No number that is understood has more words, or more Chinese characters.
pub(crate) const MOST_WORDS: usize = 48;
/// A Chinese model knows every digit's character, but seldom a number that takes this many.
const STRANGE_CHARACTERS: usize = 4;

/// What is known of a word that numbers are said with.
#[derive(Clone, Copy)]
struct Part {
    /// A number may start with it.
    opens: bool,
    /// The model does not know it. Only a number with such a word is rewritten.
    is_strange: bool,
}

/// A sign such as `%`, and the words that say it before and after its number.
struct Sign {
    symbol: String,
    /// Whether the model's text has it before the digits.
    leads: bool,
    words: [String; 2],
}

pub(crate) struct Numerals {
    pronouncer: Pronouncer,
    parts: HashMap<String, Part>,
    signs: Vec<Sign>,
    minus: Option<String>,
}

/// Words with their numbers in digits, each with the spoken words that it stands for.
pub(crate) type Rewritten = Vec<(String, Range<u32>)>;

fn bare(word: &str) -> &str {
    word.trim_matches(|letter: char| !letter.is_alphanumeric())
}

/// The words of a line without their marks, or its single characters.
fn atoms(line: &str, by_character: bool) -> impl DoubleEndedIterator<Item = &str> {
    let pieces = line.split_whitespace().flat_map(move |word| word.split_inclusive(move |_| by_character));
    pieces.map(bare).filter(|atom| !atom.is_empty())
}

impl Numerals {
    /// `leads` says whether a sign goes before its digits, if the model knows the sign.
    pub fn new(
        pronouncer: &Pronouncer,
        is_known: impl Fn(&str) -> bool,
        leads: impl Fn(&str) -> Option<bool>,
    ) -> Numerals {
        let (numbers, by_character) = (pronouncer.numbers(), pronouncer.is_pinyin());
        // The words of a sign may mean something else, as in "al menos": known ones are left to the model.
        let has_stranger = |words: &str| !atoms(words, by_character).all(&is_known);
        let sign = |(symbol, words): (&str, [&str; 2])| {
            let leads = leads(symbol).filter(|_| by_character || words.into_iter().any(has_stranger))?;
            Some(Sign { symbol: symbol.into(), leads, words: words.map(String::from) })
        };
        let signs = Vec::from_iter(pronouncer.unit_signs().into_iter().filter_map(sign));
        let minus = Some(numbers.minus.clone()).filter(|minus| has_stranger(minus));
        let around = signs.iter().flat_map(|sign| [(&*sign.words[0], true), (&*sign.words[1], false)]);
        let mut parts = HashMap::<String, Part>::new();
        for (words, opens) in numbers.words().chain(around).chain(minus.as_deref().map(|minus| (minus, true)))
        {
            for atom in atoms(words, by_character) {
                parts.entry_ref(atom).or_insert(Part { opens, is_strange: !is_known(atom) }).opens |= opens;
            }
        }
        Numerals { pronouncer: pronouncer.clone(), parts, signs, minus }
    }

    /// The words that a recogniser must listen for besides the model's, in order.
    pub fn strange_words(&self) -> Vec<&str> {
        let strange = self.parts.iter().filter(|(_, part)| part.is_strange);
        let mut words = Vec::from_iter(strange.map(|(word, _)| word.as_str()));
        words.sort_unstable();
        words
    }

    fn part(&self, atom: &str, buffer: &mut String) -> Option<(&str, Part)> {
        let (word, part) = self.parts.get_key_value(text::fold(&text::nfc(atom), buffer))?;
        Some((word, *part))
    }

    /// Whether a number may go on past `word`, given whether one was under way before it.
    pub(crate) fn is_open_after(&self, word: &str, was_open: bool) -> bool {
        let by_character = self.pronouncer.is_pinyin();
        let last = atoms(word, by_character).next_back().filter(|last| word.ends_with(last));
        let part = last.and_then(|last| self.part(last, &mut String::new()));
        part.is_some_and(|(_, part)| was_open || part.opens || by_character)
    }

    /// Whether a line may hold a number to rewrite.
    pub(crate) fn is_strange(&self, line: &str) -> bool {
        let (by_character, mut buffer, mut run) = (self.pronouncer.is_pinyin(), String::new(), 0);
        atoms(line, by_character).any(|atom| {
            let part = self.part(atom, &mut buffer);
            run = if part.is_some() && by_character { run + 1 } else { 0 };
            run >= STRANGE_CHARACTERS || part.is_some_and(|(_, part)| part.is_strange)
        })
    }

    /// The longest number that `heard` starts with, in digits and signs, and its length.
    fn amount(&self, heard: &[&str]) -> Option<(String, usize)> {
        let negative = self.minus.as_ref().and_then(|minus| end_of(minus, heard, 0));
        let (minus, start) = negative.map_or(("", 0), |start| ("-", start));
        let (numbers, none) =
            (self.pronouncer.numbers(), Sign { symbol: "".into(), leads: false, words: Default::default() });
        let unsigned = numbers.hear(heard, start);
        let signed = |Sign { symbol, leads, words }: &Sign| {
            let first = end_of(&words[0], heard, start)?;
            let (digits, end) = if first == start { unsigned.clone() } else { numbers.hear(heard, first) }?;
            let (before, after) = if *leads { (symbol.as_str(), "") } else { ("", symbol.as_str()) };
            Some((format!("{minus}{before}{digits}{after}"), end_of(&words[1], heard, end)?))
        };
        self.signs.iter().chain([&none]).filter_map(signed).max_by_key(|&(_, end)| end)
    }

    /// The bytes of each number of a line that is to be rewritten, and its digits.
    fn numbers(&self, line: &str) -> Vec<(Range<usize>, String)> {
        let (by_character, mut buffer) = (self.pronouncer.is_pinyin(), String::new());
        let atoms = Vec::from_iter(atoms(line, by_character));
        let parts = Vec::from_iter(atoms.iter().map(|atom| self.part(atom, &mut buffer)));
        let heard =
            Vec::from_iter(parts.iter().zip(&atoms).map(|(part, atom)| part.map_or(*atom, |part| part.0)));
        let start = |at: usize| atoms[at].as_ptr().addr() - line.as_ptr().addr();
        let end = |at: usize| start(at) + atoms[at].len();
        let follows = |at: usize| at < atoms.len() && line[end(at - 1)..start(at)].trim().is_empty();
        let (mut numbers, mut at) = (Vec::new(), 0);
        while at < atoms.len() {
            let unbroken =
                || (at + 1..at + MOST_WORDS).find(|&next| !follows(next)).unwrap_or(at + MOST_WORDS);
            let opens = parts[at].is_some_and(|(_, part)| part.opens);
            let Some((digits, length)) = opens.then(|| self.amount(&heard[at..unbroken()])).flatten() else {
                at += 1;
                continue;
            };
            let next = at + length;
            // Among characters, half a number is a wrong one: 十二点三十 is a time, and not 12.3.
            let is_half = by_character
                && (at > 0 && follows(at) && parts[at - 1].is_some_and(|(_, part)| part.opens)
                    || follows(next) && parts[next].is_some_and(|(_, part)| part.opens));
            if !is_half && self.is_strange(&line[start(at)..end(next - 1)]) {
                numbers.push((start(at)..end(next - 1), digits));
            }
            at = next;
        }
        numbers
    }

    /// The words of a line with its numbers in digits, if it has any to rewrite.
    pub(crate) fn rewrite(&self, line: &str) -> Option<Rewritten> {
        if !self.is_strange(line) {
            return None;
        }
        let line = Vec::from_iter(line.split_whitespace()).join(" ");
        let mut numbers = self.numbers(&line).into_iter().peekable();
        numbers.peek()?;
        let (mut words, mut word, mut span, mut at) = (Rewritten::new(), String::new(), 0..1, 0);
        while let Some(letter) = line[at..].chars().next() {
            if let Some((bytes, digits)) = numbers.next_if(|(bytes, _)| bytes.start == at) {
                word += &digits;
                at = bytes.end;
                span.end += line[bytes].matches(' ').count() as u32;
                continue;
            }
            at += letter.len_utf8();
            if letter == ' ' {
                let next = span.end..span.end + 1;
                words.push((std::mem::take(&mut word), std::mem::replace(&mut span, next)));
            } else {
                word.push(letter);
            }
        }
        words.push((word, span));
        Some(words)
    }
}
