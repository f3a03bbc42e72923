//! Filling a chart with the ways to write each phrase: the user's entries, else the learnt forms, and
//! the transducer's translations of what the lexicon lacks.

use std::ops::Range;

use super::chart::{Chart, Choice, Frame, Rendition, Span};
use super::edits::{Edit, Part};
use super::features::{Feature, Vector};
use super::generator::placeholder;
use super::lexicon::{Form, LONGEST_PHRASE, MOST_FORMS, PhraseId};
use super::tree::{Child, ConceptId};
use super::utterance::{Arena, Keys, Piece, Utterance};
use super::{Concepts, Generation};
use crate::Result;
use crate::decoder::{Decoder, Request};
use crate::lattice::Lattice;
use crate::ngram::State;
use crate::sfst::target::TargetId;
use crate::text::{self, Joins, Kind};

/// How many uses of a phrase in one sense weigh as much as what is known of it in general.
const SENSE_SMOOTHING: f32 = 3.0;

/// What the transducer is asked for: its best few are forms to choose from.
const HANDED: Request = Request { nbest: 3, details: false };

/// A target symbol of a choice that is being made.
#[derive(Clone, Copy)]
enum Item {
    Piece(Piece),
    /// The place of a concept in the frame.
    Concept(usize),
}

pub(super) struct Charter<'a> {
    pub concepts: &'a Concepts,
    pub weights: &'a Vector,
    pub utterance: &'a Utterance<'a>,
    pub frame: &'a Frame<'a>,
    pub transducer: &'a mut dyn Decoder,
    pub arena: &'a mut Arena,
    pub chart: &'a mut Chart,
    /// A choice whose estimate is this much worse than the best of its span is dropped.
    pub beam: f32,
}

fn one_phrase() -> Vector {
    let mut features = Vector::default();
    features[Feature::Phrases] = 1.0;
    features
}

/// The phrases that the user has entries for. The leftmost and longest wins.
pub(super) fn edited<'a>(
    concepts: &'a Concepts,
    keys: &Keys,
    symbols: usize,
    sense: ConceptId,
) -> Vec<(Range<usize>, &'a Edit)> {
    let mut found: Vec<(Range<usize>, &Edit)> = Vec::new();
    for start in 0..symbols {
        if found.last().is_none_or(|(span, _)| span.end <= start) {
            let mut spans =
                (start + 1..=symbols.min(start + concepts.edits.longest)).rev().map(|end| start..end);
            found.extend(
                spans.find_map(|span| Some((span.clone(), concepts.edits.find(keys.of(span), sense)?))),
            );
        }
    }
    found
}

impl Charter<'_> {
    pub fn fill(&mut self) -> Result<()> {
        let (Frame { symbols, sense, .. }, lexicon) = (self.frame, &self.concepts.generator.lexicon);
        self.chart.spans.clear();
        self.chart.choices.clear();
        self.chart.symbols.clear();
        let (keys, mut taken) = (self.utterance.keys(symbols), vec![false; symbols.len()]);
        for (span, edit) in edited(self.concepts, &keys, symbols.len(), *sense) {
            taken[span.clone()].fill(true);
            self.edit(&span, edit);
            self.close(span);
        }
        for start in 0..symbols.len() {
            let ends = (start + 1..=symbols.len()).take_while(|&end| !taken[end - 1]);
            for span in ends.map(|end| start..end) {
                let first = self.chart.choices.len();
                if span.len() <= LONGEST_PHRASE || span.len() == symbols.len() {
                    lexicon
                        .phrases
                        .find(keys.of(span.clone()))
                        .into_iter()
                        .for_each(|id| self.learnt(&span, id));
                }
                let lacking = self.chart.choices.len() == first;
                match symbols[span.clone()] {
                    [Child::Concept(_)] if lacking => self.offer(&[Item::Concept(start)], one_phrase(), 0.0),
                    [Child::Token(at)] if lacking => self.hand_over(&span, at..at + 1)?,
                    [Child::Token(first), .., Child::Token(last)]
                        if lacking && self.is_value(&span) && self.has_only_words_and_a_stranger(&keys) =>
                    {
                        self.hand_over(&span, first..last + 1)?
                    }
                    _ => {}
                }
                self.close(span);
            }
        }
        Ok(())
    }

    /// Whether a phrase is all of a slot.
    fn is_value(&self, span: &Range<usize>) -> bool {
        let Frame { slot, symbols, opens, closes, .. } = self.frame;
        *slot > 0 && *opens && *closes && span.len() == symbols.len()
    }

    /// Whether the frame has no concept, and a word that the lexicon lacks.
    fn has_only_words_and_a_stranger(&self, keys: &Keys) -> bool {
        let is_stranger = |at| self.concepts.generator.lexicon.phrases.find(keys.of(at..at + 1)).is_none();
        self.frame.values.iter().all(Vec::is_empty) && (0..self.frame.symbols.len()).any(is_stranger)
    }

    fn piece(&self, token: TargetId, place: usize, evidence: [f32; 4]) -> Piece {
        let source = match self.frame.symbols[place] {
            Child::Token(at) => at,
            Child::Concept(node) => node.span.start,
        };
        let (spelling, joins, slot) = ([0; 2], Joins::default(), self.frame.slot);
        Piece { token, spelling, joins, source: source as u32, slot, evidence }
    }

    /// The weight of a cost under the n-gram of words, as a guess at all the n-grams.
    fn ngram_weight(&self) -> f32 {
        let weights = self.weights;
        weights[Feature::Target] + weights[Feature::Frame] + 0.6 * weights[Feature::Classes]
    }

    fn count_words(&self, words: usize, features: &mut Vector) {
        features[Feature::Words] = words as f32;
        features[Feature::ValueWords] = if self.frame.slot > 0 { words as f32 } else { 0.0 };
    }

    fn learnt(&mut self, span: &Range<usize>, phrase: PhraseId) {
        let Concepts { generator, fit, .. } = self.concepts;
        let (forms, uses) =
            (generator.lexicon.forms(phrase), generator.lexicon.uses_in(phrase, self.frame.sense));
        let mut in_sense = [0.0; MOST_FORMS];
        uses.iter().for_each(|used| in_sense[usize::from(used.form) % MOST_FORMS] = used.count);
        let (total, sense_total) =
            (forms.iter().map(|form| form.count).sum::<f32>(), in_sense.iter().sum::<f32>());
        let first = uses.first().map_or(0, |used| usize::from(used.form));
        let concepts = self.frame.values[span.clone()].iter().filter(|values| !values.is_empty()).count();
        let (mut best, mut items) = (f32::INFINITY, Vec::new());
        for (number, form) in forms.iter().enumerate() {
            let is_empty_value = form.outputs == 0 && self.is_value(span);
            if is_empty_value || fit.generation == Generation::FirstForm && number != first {
                continue;
            }
            let (mut features, words) = (one_phrase(), usize::from(form.outputs).saturating_sub(concepts));
            [
                features[Feature::Forward],
                features[Feature::Backward],
                features[Feature::LexicalForward],
                features[Feature::LexicalBackward],
            ] = form.costs;
            let general = form.count / total;
            let particular = (in_sense[number] + SENSE_SMOOTHING * general) / (sense_total + SENSE_SMOOTHING);
            (features[Feature::Sense], features[Feature::Rarity]) =
                ((general / particular).ln(), form.count.recip());
            (features[Feature::Inserted], features[Feature::Deleted]) =
                (form.inserted.into(), form.deleted.into());
            features[Feature::WholeValues] = self.is_value(span).into();
            self.count_words(words, &mut features);
            let guess = self.ngram_weight() * form.isolated;
            let estimate = self.weights.dot(&features) + guess;
            best = best.min(estimate);
            if estimate <= best + self.beam && self.items(span, form, concepts, &mut items).is_some() {
                self.offer(&items, features, guess);
            }
        }
    }

    /// The target symbols of a form, if it has each of the phrase's `concepts` once.
    fn items(&self, span: &Range<usize>, form: &Form, concepts: usize, items: &mut Vec<Item>) -> Option<()> {
        let (generator, share) = (&self.concepts.generator, f32::from(form.outputs).recip());
        let [forward, _, lexical_forward, lexical_backward] = form.costs;
        let evidence = [lexical_forward, forward, lexical_backward, 1.0].map(|cost| cost * share);
        let mut placed = 0u32;
        items.clear();
        for output in generator.lexicon.outputs(form) {
            let place = (span.start + output.place()).min(span.end - 1);
            if generator.is_concept(output.token()) {
                self.frame.values[place].first().filter(|_| placed & 1 << place == 0)?;
                placed |= 1 << place;
                items.push(Item::Concept(place));
            } else {
                items.push(Item::Piece(self.piece(output.token(), place, evidence)));
            }
        }
        (placed.count_ones() as usize == concepts).then_some(())
    }

    /// The items of some text.
    fn write(&mut self, text: &str, like: Piece, items: &mut Vec<Item>) {
        let (Concepts { generator, fit, .. }, first) = (self.concepts, self.arena.pieces.len());
        self.arena.push_text(text, fit.tokenizer, &generator.vocabulary, like);
        items.extend(self.arena.pieces.drain(first..).map(Item::Piece));
    }

    /// Offers items that are no form of the lexicon.
    fn offer_written(&mut self, items: &[Item], mut features: Vector) {
        let token = |item: &Item| if let Item::Piece(piece) = item { Some(piece.token) } else { None };
        self.count_words(items.iter().filter_map(token).count(), &mut features);
        let (cost, _) = self.concepts.generator.target.path(State::default(), items.iter().filter_map(token));
        self.offer(items, features, self.ngram_weight() * cost.0);
    }

    fn edit(&mut self, span: &Range<usize>, edit: &Edit) {
        let wanted = if self.concepts.fit.generation == Generation::FirstForm { 1 } else { MOST_FORMS };
        for (form, rank) in edit.forms.iter().take(wanted).zip(1u8..) {
            let (mut items, like) =
                (Vec::new(), self.piece(TargetId::COPY, span.start, [0.0, 0.0, 0.0, 1.0]));
            for part in form {
                match part {
                    Part::Text(text) => self.write(text, like, &mut items),
                    Part::Concept(place) => items.push(Item::Concept(span.start + place)),
                }
            }
            let mut features = one_phrase();
            features[Feature::Forward] = f32::from(rank).ln();
            self.offer_written(&items, features);
        }
    }

    /// Offers the transducer's translation of some tokens.
    fn hand_over(&mut self, span: &Range<usize>, tokens: Range<usize>) -> Result<()> {
        // Translated alone, a mark loses its place against the word before it.
        let (first, next) =
            (&self.utterance.tokens[tokens.start], self.utterance.tokens.get(tokens.start + 1));
        let clings = first.kind == Kind::Mark && first.attached && next.is_none_or(|next| !next.attached);
        let (source, vocabulary) =
            (&self.utterance.text[self.utterance.bytes(tokens)], &self.concepts.generator.vocabulary);
        let found = self.transducer.decode(&Lattice::from_text(source), HANDED)?;
        for translation in &found {
            let mut written = translation.text.clone();
            if written.is_empty() && self.frame.slot > 0 {
                written = source.into();
            }
            // The transducer took it for a sentence, and gave it that capital.
            let first = self.concepts.fit.tokenizer.line(&written).next().map_or("", |token| token.text);
            let knows = |word: &str| vocabulary.find(word, Joins::default(), &mut String::new()).is_some();
            let is_name =
                !knows(&text::folded(first)) && (knows(first) || source.starts_with(char::is_uppercase));
            if vocabulary.capitalised && !is_name {
                written = first.to_lowercase() + &written[first.len()..];
            }
            let (mut items, mut features) = (Vec::new(), one_phrase());
            self.write(&written, self.piece(TargetId::COPY, span.start, [3.0, 3.0, 3.0, 1.0]), &mut items);
            if let Some(Item::Piece(piece)) = items.first_mut() {
                piece.joins.left |= clings;
            }
            (features[Feature::Handed], features[Feature::HandedSymbols]) = (1.0, span.len() as f32);
            features[Feature::HandedCost] = (translation.cost - found[0].cost).0;
            self.offer_written(&items, features);
        }
        Ok(())
    }

    /// Adds a choice with the best way to write each concept, and one for each other way to write one.
    fn offer(&mut self, items: &[Item], features: Vector, guess: f32) {
        let (Frame { symbols, values, .. }, first) = (self.frame, self.chart.symbols.len());
        self.chart.symbols.extend(items.iter().map(|item| match *item {
            Item::Piece(piece) => piece.token,
            Item::Concept(place) => match symbols[place] {
                Child::Concept(node) => placeholder(node.concept),
                Child::Token(_) => TargetId::COPY,
            },
        }));
        let concepts =
            items.iter().filter_map(|item| if let Item::Concept(place) = item { Some(*place) } else { None });
        let variants =
            concepts.flat_map(|place| (1..values[place].len()).map(move |variant| (place, variant)));
        let cost = self.weights.dot(&features);
        for (varied, variant) in [(0, 0)].into_iter().chain(variants) {
            let start = self.arena.pieces.len();
            let mut rendition = Rendition { pieces: start..start, features, cost, estimate: cost + guess };
            for item in items {
                match *item {
                    Item::Piece(piece) => self.arena.pieces.push(piece),
                    Item::Concept(place) => {
                        let value = &values[place][if place == varied { variant } else { 0 }];
                        self.arena.pieces.extend_from_within(value.pieces.clone());
                        rendition.features.add(&value.features);
                        rendition.cost += value.cost;
                        rendition.estimate += value.estimate;
                    }
                }
            }
            rendition.pieces.end = self.arena.pieces.len();
            self.chart.choices.push(Choice { rendition, symbols: first..self.chart.symbols.len() });
        }
    }

    /// Makes a span of the choices that have been offered since the last.
    fn close(&mut self, symbols: Range<usize>) {
        let Chart { spans, choices, .. } = self.chart;
        let first = spans.last().map_or(0, |span| span.choices.end);
        choices[first..].sort_by(|a, b| a.rendition.estimate.total_cmp(&b.rendition.estimate));
        let Some(limit) = choices.get(first).map(|best| best.rendition.estimate + self.beam) else { return };
        let kept = choices[first + 1..].partition_point(|choice| choice.rendition.estimate <= limit);
        choices.truncate(first + 1 + kept);
        spans.push(Span { symbols, choices: first..choices.len() });
    }
}
