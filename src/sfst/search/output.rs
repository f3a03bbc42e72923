//! From derivations to translations as the user reads them.

use std::iter::successors;

use super::input::Piece;
use super::{Beam, Derivation, Search};
use crate::Cost;
use crate::decoder::{Evidence, Request, Times, Translation, Written};
use crate::sfst::Model;
use crate::sfst::features::Feature;
use crate::sfst::source::UnitId;
use crate::symbols::Id;
use crate::text::{Joins, Renderer};

/// Many derivations write the same words. At most this many are looked at for each one wanted.
const DERIVATIONS_PER_RESULT: usize = 8;

/// A unit of a derivation's source, with the number of its word and its place in that word.
#[derive(Clone, Copy)]
struct Placed {
    piece: Piece,
    word: u32,
    unit: usize,
    /// A mark that the input lacks. It goes with the word before it.
    implied: bool,
}

/// Fills `path` with the ids that lead from 0 to `last`, without the 0.
fn trace<I: Id>(path: &mut Vec<I>, last: I, previous: impl Fn(I) -> I) {
    path.clear();
    path.extend(successors(Some(last), |&id| Some(previous(id))).take_while(|id| id.index() != 0));
    path.reverse();
}

/// The length of the start that two texts share, in whole words if they have spaces.
fn shared_words(a: &str, b: &str, spaced: bool) -> usize {
    let shared: usize = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum();
    let goes_on = |text: &str| text[shared..].starts_with(char::is_alphanumeric);
    let whole =
        if spaced && (goes_on(a) || goes_on(b)) { a[..shared].rfind(' ').unwrap_or(0) } else { shared };
    a[..whole].trim_end().len()
}

impl Search {
    /// Translates what is pending, closes the sentence, and returns its best distinct translations.
    pub fn finish(&mut self, model: &Model, beam: Beam, request: Request) -> Vec<Translation> {
        let mut ending = self.close(model, beam);
        let wanted = request.nbest.max(1);
        let patience =
            if self.settings.is_exact() { usize::MAX } else { wanted.saturating_mul(DERIVATIONS_PER_RESULT) };
        let mut translations: Vec<Translation> = Vec::new();
        let mut seen = hashbrown::HashSet::new();
        for _ in 0..patience {
            let Some(derivation) = ending.next(self) else { break };
            let mut translation = self.write(model, &derivation);
            if wanted > 1 && !seen.insert(xxhash_rust::xxh3::xxh3_64(translation.text.as_bytes())) {
                continue;
            }
            if request.details {
                translation.features = ending.features(self, model, &derivation).0.to_vec();
            }
            if request.details && translations.is_empty() {
                (translation.evidence, translation.tokens) = self.evidence(model, &derivation);
            }
            translations.push(translation);
            if translations.len() == wanted {
                break;
            }
        }
        translations
    }

    /// The whole words with which the text of every hypothesis of `beams` starts.
    pub fn agreed(&self, model: &Model, beams: impl Iterator<Item = Beam>) -> String {
        let mut seen = hashbrown::HashSet::new();
        let mut agreed: Option<String> = None;
        for thread in beams.flat_map(|beam| &self.threads[beam.0.range()]) {
            let mut derivation = Derivation { hypotheses: Vec::new(), steps: Vec::new(), cost: 0.0 };
            trace(&mut derivation.steps, thread.step, |step| self.steps[step.index()].previous);
            for token in
                self.tokens[thread.tokens.range()].iter().filter(|token| seen.insert(token.hypothesis))
            {
                trace(&mut derivation.hypotheses, token.hypothesis, |id| {
                    self.hypotheses[id.index()].previous
                });
                let text = self.write(model, &derivation).text;
                let shared = agreed
                    .as_ref()
                    .map_or(text.len(), |agreed| shared_words(agreed, &text, model.vocabulary.spaced));
                agreed.get_or_insert(text).truncate(shared);
            }
        }
        agreed.unwrap_or_default()
    }

    /// Writes the transcript, and returns its units.
    fn transcribe(&self, derivation: &Derivation, translation: &mut Translation) -> Vec<Placed> {
        let mut pieces = Vec::with_capacity(2 * derivation.steps.len());
        translation.transcript.reserve(8 * derivation.steps.len());
        let mut number = 0;
        for word in derivation.steps.iter().map(|step| &self.words[self.steps[step.index()].word.index()]) {
            let text = &self.text[word.text.range()];
            let (implied, own) = (text.is_empty(), self.pieces[word.pieces.range()].iter().enumerate());
            let word_number = u32::saturating_sub(number, implied.into());
            pieces.extend(own.map(|(unit, &piece)| Placed { piece, word: word_number, unit, implied }));
            for part in text.split_whitespace() {
                if number > 0 {
                    translation.transcript.push(' ');
                }
                translation.transcript.push_str(part);
                translation.times.extend::<Option<Times>>(word.spoken.times);
                number += 1;
            }
        }
        translation.words[0] = number;
        if translation.times.len() != number as usize {
            translation.times.clear();
        }
        pieces
    }

    fn write(&self, model: &Model, derivation: &Derivation) -> Translation {
        self.write_with(model, derivation, |_, _, _, _| ())
    }

    /// Calls `visit(transition, word, copied, written)` for each token written.
    fn write_with(
        &self,
        model: &Model,
        derivation: &Derivation,
        mut visit: impl FnMut(usize, usize, bool, Written),
    ) -> Translation {
        let mut translation = Translation { cost: Cost(derivation.cost), ..Translation::default() };
        let pieces = self.transcribe(derivation, &mut translation);
        let mut renderer = Renderer::new(model.vocabulary.capitalised, 2 * translation.transcript.len());
        translation.alignment.reserve(pieces.len() * 3 / 2);
        let (mut frontier, mut last_copied) = (0, None);
        for (index, hypothesis) in
            derivation.hypotheses.iter().map(|id| &self.hypotheses[id.index()]).enumerate()
        {
            frontier += self.stride(hypothesis) as usize;
            let (length, end) = (usize::from(hypothesis.length), frontier - usize::from(hypothesis.last));
            for output in model.table.items(&model.table.transitions[hypothesis.transition as usize]).0 {
                let at = end - length + output.affiliation().min(length - 1);
                let Placed { piece, word: source, unit, implied } = pieces[at];
                let known = model.vocabulary.get(output.token());
                match known {
                    Some((text, _)) if implied && !text.starts_with(char::is_alphanumeric) => continue,
                    Some((text, joins)) => renderer.push(text, joins, false),
                    None => {
                        let left = piece.attached && at > 0 && last_copied == Some(at - 1);
                        renderer.push(
                            &self.text[piece.surface.range()],
                            Joins { left, right: false },
                            piece.unit == UnitId::LITERAL,
                        );
                    }
                }
                last_copied = known.is_none().then_some(at);
                let written = Written { end: renderer.text.len(), word: source, unit };
                for target in renderer.last_words() {
                    if translation.alignment.last() != Some(&(source, target as u32)) {
                        translation.alignment.push((source, target as u32));
                    }
                    visit(index, target, piece.unit == UnitId::UNKNOWN, written);
                }
            }
        }
        translation.words[1] = translation.alignment.last().map_or(0, |&(_, last)| last + 1);
        Translation { text: renderer.text, ..translation }
    }

    /// For each word, the features per token of the transition that wrote it.
    fn evidence(&self, model: &Model, derivation: &Derivation) -> (Vec<Evidence>, Vec<Written>) {
        let (mut evidence, mut tokens) = (Vec::new(), Vec::new());
        self.write_with(model, derivation, |transition, word, copied, written| {
            tokens.push(written);
            if word == evidence.len() {
                let features = self.features(model, derivation.hypotheses[transition]);
                let each = |feature| features[feature] / features[Feature::Words];
                let language = if model.context.is_some() { Feature::Target } else { Feature::Tuples };
                let lexical = each(Feature::Affiliation) + each(Feature::Joint);
                evidence.push(Evidence([
                    lexical,
                    each(Feature::Forward),
                    each(Feature::LexicalBackward),
                    each(language),
                    each(Feature::Phrases),
                    copied.into(),
                ]));
            }
        });
        tokens.dedup();
        (evidence, tokens)
    }
}
