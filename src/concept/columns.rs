//! Slots in BIO columns: a token on each row, and a blank line after each sentence.

use std::io::BufRead;

use super::marked::{Builder, Marked};
use crate::{Error, Lines, Result, text};

/// A sentence of a file in columns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotated {
    /// Its text and slots.
    pub marked: Marked,
    /// What a comment `# intent = ...` gave.
    pub intent: Option<String>,
}

/// Whether a tag starts a slot, and the slot's name. `None` inside is `O`.
fn tag(field: &str) -> Option<Option<(bool, &str)>> {
    match field.split_once('-') {
        None if field.eq_ignore_ascii_case("o") => Some(None),
        Some((_, name)) if name.is_empty() || name.contains(['[', ']']) => None,
        Some(("B" | "b", name)) => Some(Some((true, name))),
        Some(("I" | "i", name)) => Some(Some((false, name))),
        _ => None,
    }
}

#[derive(Default)]
struct Sentence {
    builder: Builder,
    open: Vec<String>,
    rows: usize,
    intent: Option<String>,
    /// What is left of the comment `# text = ...`, which shows where the spaces are.
    text: Option<String>,
}

impl Sentence {
    fn comment(&mut self, comment: &str) {
        match comment.split_once(['=', ':']).map(|(key, value)| (key.trim().to_lowercase(), value.trim())) {
            Some((key, intent)) if key == "intent" => self.intent = Some(intent.into()),
            Some((key, text)) if key == "text" => self.text = Some(text.chars().rev().collect()),
            _ => {}
        }
    }

    /// Passes over `token` in the sentence's text, and says whether a space came before it.
    fn is_spaced(&mut self, token: &str) -> Option<bool> {
        let mut reversed = self.text.take()?;
        let spaced = reversed.ends_with(char::is_whitespace);
        reversed.truncate(reversed.trim_end().len());
        token.chars().all(|letter| reversed.pop() == Some(letter)).then_some(())?;
        self.text = Some(reversed);
        Some(spaced)
    }

    fn row(&mut self, fields: &[&str]) -> Result<()> {
        self.rows += 1;
        let numbered = fields.len() > 2 && fields[0].parse() == Ok(self.rows);
        let (token, rest) = (fields[usize::from(numbered)], &fields[1 + usize::from(numbered)..]);
        let mut tags: Vec<_> = rest.iter().rev().map_while(|field| tag(field)).collect();
        if tags.is_empty() {
            let cause = format!("the row of `{token}` does not end in a tag");
            return Err(Error::input(cause, "end it with O, B-name or I-name"));
        }
        tags.reverse();
        let tags: Vec<(bool, &str)> = tags.into_iter().flatten().collect();
        let continued = |&(open, &(starts, name)): &(&String, &(bool, &str))| !starts && open == name;
        self.close_to(self.open.iter().zip(&tags).take_while(continued).count())?;
        match self.is_spaced(token) {
            Some(false) => {}
            known => self.builder.space(known.is_none()),
        }
        for &(_, name) in &tags[self.open.len()..] {
            self.builder.open(name)?;
            self.open.push(name.into());
        }
        token.chars().for_each(|letter| self.builder.push(letter));
        Ok(())
    }

    fn close_to(&mut self, depth: usize) -> Result<()> {
        self.open.truncate(depth);
        (depth..self.builder.depth()).try_for_each(|_| self.builder.close())
    }

    fn finish(mut self) -> Result<Annotated> {
        self.close_to(0)?;
        Ok(Annotated { marked: self.builder.finish()?, intent: self.intent })
    }
}

/// Reads rows of an optional number, a token, any other columns, and one BIO tag for each level of
/// nesting, outermost first. Columns are separated by tabs, or by spaces in a row that has none.
pub fn read_columns(reader: impl BufRead) -> Result<Vec<Annotated>> {
    let (mut sentences, mut sentence) = (Vec::new(), Sentence::default());
    for (line, number) in Lines::strict(reader).chain([Ok(String::new())]).zip(1..) {
        let line = text::nfc(line?.trim()).into_owned();
        let separator = if line.contains('\t') { '\t' } else { ' ' };
        let fields: Vec<&str> =
            line.split(separator).map(str::trim).filter(|field| !field.is_empty()).collect();
        let is_row = fields.len() > 1 && tag(fields[fields.len() - 1]).is_some() && !line.contains(" = ");
        match line.strip_prefix('#') {
            Some(comment) if !is_row => sentence.comment(comment),
            _ if !fields.is_empty() => sentence.row(&fields).map_err(|error| error.at_line(number))?,
            _ if sentence.rows > 0 => sentences
                .push(std::mem::take(&mut sentence).finish().map_err(|error| error.at_line(number - 1))?),
            _ => {}
        }
    }
    Ok(sentences)
}
