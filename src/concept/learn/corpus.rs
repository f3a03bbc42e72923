//! Marked sentence pairs as tokens and trees.

use hashbrown::HashMap;

use crate::concept::Marked;
use crate::concept::lexicon::concept_key;
use crate::concept::tree::{ConceptId, Node, place};
use crate::decoder::Slot;
use crate::sfst::source::UnitId;
use crate::sfst::target::{TargetId, Vocabulary};
use crate::symbols::{Id, Symbols};
use crate::tagger::{Classes, MOST_LABELS, Word};
use crate::text::{self, Joins, Kind, Token, Tokenizer};
use crate::{Error, Result};

/// A source, its translation, and the intent or nothing.
pub(crate) type Labelled<'a> = ([Marked; 2], &'a str);

pub(super) struct Sentence {
    pub source: Vec<UnitId>,
    pub words: Vec<Word>,
    pub target: Vec<TargetId>,
    pub trees: [Node; 2],
}

/// Both vocabularies, whose first symbols stand for the concepts.
#[derive(Clone)]
pub(super) struct Vocabularies {
    pub concepts: usize,
    /// The edge, the concepts, and then folded tokens.
    pub keys: Symbols<UnitId>,
    pub target: Vocabulary,
    /// For each folded word, how much more often it has a capital than not inside a sentence.
    capitals: HashMap<String, i32>,
    tokenizer: Tokenizer,
}

pub(super) fn concept_unit(concept: ConceptId) -> UnitId {
    UnitId(concept.0 + 1)
}

fn intern_slots(slots: &[Slot], names: &mut Symbols<ConceptId>) {
    for slot in slots {
        names.intern(&slot.name);
        intern_slots(&slot.slots, names);
    }
}

/// The names of the slot types, whose number is returned too, and then of the intents.
pub(super) fn names(pairs: &[Labelled]) -> Result<(Symbols<ConceptId>, usize)> {
    let mut names = Symbols::default();
    pairs.iter().flat_map(|(sides, _)| sides).for_each(|side| intern_slots(&side.slots, &mut names));
    let slot_types = names.len();
    pairs.iter().for_each(|(_, intent)| _ = names.intern(intent));
    let (intents, most) = (names.len() - slot_types, MOST_LABELS / 2);
    if slot_types.max(intents) > most {
        let cause = format!("there are {slot_types} types of slot and {intents} intents");
        return Err(Error::input(cause, format!("use up to {most} of each")));
    }
    Ok((names, slot_types))
}

/// The place of the word whose capital may be only the sentence's.
fn initial(tokens: &[Token]) -> Option<usize> {
    tokens.iter().position(|token| token.kind != Kind::Mark).filter(|&at| tokens[at].kind == Kind::Word)
}

impl Vocabularies {
    pub fn new(pairs: &[Labelled], concepts: usize, tokenizer: Tokenizer) -> Vocabularies {
        let (mut keys, mut target, mut buffer) = (Symbols::default(), Vocabulary::default(), String::new());
        keys.intern("");
        for concept in (0..concepts).map(ConceptId::new) {
            let mut key = String::new();
            concept_key(concept, &mut key);
            keys.intern(&key);
            for right in [false, true] {
                target.intern(&key, Joins { left: false, right }, &mut buffer);
            }
        }
        let (mut capitals, mut initials, mut ideographs) = (HashMap::new(), 0, 0);
        for ([_, marked], _) in pairs {
            let tokens: Vec<Token> = tokenizer.line(&marked.text).collect();
            let first = initial(&tokens);
            for (at, token) in tokens.iter().enumerate() {
                let lead = if token.text.starts_with(char::is_uppercase) { 1 } else { -1 };
                ideographs += if token.kind == Kind::Ideograph { 1 } else { -1 };
                match first == Some(at) {
                    true => initials += lead,
                    false => *capitals.entry_ref(text::fold(token.text, &mut buffer)).or_default() += lead,
                }
            }
        }
        (target.capitalised, target.spaced) = (tokenizer == Tokenizer::Raw && initials > 0, ideographs < 0);
        Vocabularies { concepts, keys, target, capitals, tokenizer }
    }

    /// Each token in its usual case, with its spacing.
    fn usual(&self, tokens: &[Token]) -> Vec<(String, Joins)> {
        let first = initial(tokens).filter(|_| self.target.capitalised);
        let is_name = |word: &str| {
            self.capitals.get(&text::folded(word)) > Some(&0) || word.chars().skip(1).any(char::is_uppercase)
        };
        let word = |(at, token): (usize, &Token)| match first == Some(at) && !is_name(token.text) {
            true => token.text.to_lowercase(),
            false => token.text.to_owned(),
        };
        tokens.iter().enumerate().map(word).zip(text::joins(tokens)).collect()
    }

    /// Other text in the target language.
    pub fn target_ids(&self, line: &str) -> Vec<TargetId> {
        let (line, mut buffer) = (text::nfc(line), String::new());
        let tokens = self.usual(&Vec::from_iter(self.tokenizer.line(&line)));
        let find = |(word, joins): &(String, Joins)| self.target.find(word, *joins, &mut buffer);
        tokens.iter().map(find).map(|token| token.unwrap_or(TargetId::COPY)).collect()
    }

    pub fn sentence(&mut self, pair: &Labelled, names: &Symbols<ConceptId>, classes: &Classes) -> Sentence {
        let ((sides, intent), mut buffer) = (pair, String::new());
        let tokens = sides.each_ref().map(|side| Vec::from_iter(self.tokenizer.line(&side.text)));
        let id = |name: &str| names.find(name).unwrap_or_default();
        let tree = |side: usize| {
            let places: Vec<_> = tokens[side].iter().map(|token| place(&sides[side].text, token)).collect();
            Node::of_slots(id(intent), 0..places.len(), &sides[side].slots, &places, &id)
        };
        let [source, target] = &tokens;
        let target = self.usual(target);
        Sentence {
            source: source
                .iter()
                .map(|token| self.keys.intern(text::fold(token.text, &mut buffer)))
                .collect(),
            words: source.iter().map(|token| classes.describe(token.text)).collect(),
            target: target
                .iter()
                .map(|(word, joins)| self.target.intern(word, *joins, &mut buffer))
                .collect(),
            trees: [0, 1].map(tree),
        }
    }
}
