//! The user's entries, checked against the model and keyed as its lexicon is.

use hashbrown::HashMap;

use super::Entry;
use super::lexicon::concept_key;
use super::marked::unescape;
use super::order::WIDEST;
use super::tree::ConceptId;
use crate::symbols::Symbols;
use crate::text::{self, Tokenizer};
use crate::{Error, Result};

/// A stretch of an entry's text, or one of its concepts.
pub(super) enum Part<C> {
    Text(String),
    Concept(C),
}

/// Cuts an entry's text at its concepts, which are given as they are written between the brackets.
fn parts(text: &str) -> Result<Vec<Part<&str>>, String> {
    let (mut parts, mut letters) = (Vec::new(), text.chars());
    while let Some(letter) = unescape(&mut letters) {
        match (letter, parts.last_mut()) {
            (('[', false), _) => {
                let (label, rest) = letters.as_str().split_once(']').ok_or("has a `[` that is not closed")?;
                parts.extend(Some(label.trim()).filter(|label| !label.is_empty()).map(Part::Concept));
                letters = rest.chars();
            }
            ((']', false), _) => return Err("has a `]` that closes nothing".into()),
            ((letter, _), Some(Part::Text(text))) => text.push(letter),
            ((letter, _), _) => parts.push(Part::Text(letter.into())),
        }
    }
    Ok(parts)
}

/// The user's forms of a phrase in one sense. A concept is given by its place in the phrase.
pub(super) struct Edit {
    sense: Option<ConceptId>,
    pub forms: Vec<Vec<Part<usize>>>,
}

/// The user's entries, by the keys of their phrases.
#[derive(Default)]
pub(super) struct Edits {
    by_key: HashMap<String, Vec<Edit>>,
    /// The most symbols of a phrase.
    pub longest: usize,
}

impl Edits {
    pub fn new<'a>(
        entries: impl Iterator<Item = &'a Entry>,
        names: &Symbols<ConceptId>,
        tokenizer: Tokenizer,
    ) -> Result<Edits> {
        let mut edits = Edits::default();
        for entry in entries {
            edits.add(entry, names, tokenizer).map_err(|cause| {
                let remedy = "correct it; `morphst inspect --entries` lists the model's own";
                Error::input(format!("the entry `{}` {cause}", entry.phrase), remedy)
            })?;
        }
        Ok(edits)
    }

    fn add(&mut self, entry: &Entry, names: &Symbols<ConceptId>, tokenizer: Tokenizer) -> Result<(), String> {
        let concept = |name: &str| {
            names.find(name).ok_or_else(|| format!("names `{name}`, which is no slot or intent"))
        };
        let (mut keys, mut labels) = (Vec::new(), Vec::new());
        for part in parts(&entry.phrase)? {
            match part {
                Part::Text(text) => keys.extend(tokenizer.line(&text).map(|token| text::folded(token.text))),
                Part::Concept(label) => {
                    let name = label.rsplit_once('#').filter(|_| names.find(label).is_none());
                    labels.push((label, keys.len()));
                    concept_key(concept(name.map_or(label, |(name, _)| name))?, keys.push_mut(String::new()));
                }
            }
        }
        if !(1..=WIDEST).contains(&keys.len()) || entry.forms.is_empty() {
            return Err(format!("must have a form, and 1 to {WIDEST} tokens"));
        }
        let form = |form: &String| {
            let (mut left, mut placed) = (labels.clone(), Vec::new());
            for part in parts(form)? {
                placed.push(match part {
                    Part::Text(text) => Part::Text(text),
                    Part::Concept(label) => {
                        let at = left.iter().position(|&(other, _)| other == label);
                        Part::Concept(
                            left.remove(at.ok_or(format!("has a spare `[{label}]` in `{form}`"))?).1,
                        )
                    }
                });
            }
            left.first().map_or(Ok(placed), |(label, _)| Err(format!("lacks `[{label}]` in `{form}`")))
        };
        let forms = entry.forms.iter().map(form).collect::<Result<_, _>>()?;
        let sense = entry.sense.as_deref().map(concept).transpose()?;
        self.longest = self.longest.max(keys.len());
        self.by_key.entry(keys.join(" ")).or_default().push(Edit { sense, forms });
        Ok(())
    }

    /// The last entry for this sense, or else the last for any.
    pub fn find(&self, key: &str, sense: ConceptId) -> Option<&Edit> {
        let edits = self.by_key.get(key)?;
        let last = |sense| edits.iter().rfind(|edit| edit.sense == sense);
        last(Some(sense)).or_else(|| last(None))
    }
}
