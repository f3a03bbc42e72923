//! Speech translation: the recogniser and the translator put together, in either architecture.

mod languages;
mod setup;
mod sounds;

use std::sync::Arc;

pub use languages::{Interpreter, Languages};
pub use setup::{Acoustics, Architecture, Speech};

use crate::decoder::{Decoder, Prefix, Request, Scorer, Times, Translation, concatenate};
use crate::lattice::{self, Lattice, Transcript};
use crate::numerate::NumerateScorer;
use crate::sfst::WordScorer;
use crate::speech::{Clock, Ending, Labels, LinkId, Recognizer, Scores, Tree};
use crate::stream::{Teller, Update};
use crate::{Cost, Result};

/// A sentence ends at a pause that outlasts this by the language model's cost of an end...
const SHORTEST_PAUSE: f64 = 0.45;
/// ...at this many seconds for each unit of that cost...
const PAUSE_PER_COST: f64 = 0.04;
/// ...and at any pause this long.
const LONGEST_PAUSE: f64 = 1.2;
/// After this many seconds a sentence ends between any two words, and after twice as many anywhere.
const LONGEST_SENTENCE: f64 = 30.0;
/// How many of the best paths the translator finishes, in the integrated architecture.
const FINALISTS: usize = 4;
const STREAMING: Request = Request { nbest: 1, details: true };

/// An ending's cost, the ending, and in the integrated architecture its translation.
type Finalist<'a> = (f32, &'a Ending, Option<Vec<Translation>>);

struct Translating {
    integrated: bool,
    scorer: NumerateScorer<WordScorer>,
    engine: Box<dyn Decoder>,
    /// Another backend, which translates the best transcripts of each sentence once it has closed.
    front: Option<Box<dyn Decoder>>,
    /// In the decoupled architecture: how many certain words the scorer has read, and where it is.
    fed: (usize, Prefix),
}

/// Recognises and translates acoustic scores, whole or as a stream, on one thread.
///
/// Long speech is cut into sentences at its pauses, so memory stays flat. The result is the same
/// however the frames are divided among calls.
pub struct Listener {
    tree: Arc<Tree>,
    labels: Arc<Labels>,
    recognizer: Recognizer,
    /// The source language model, whose prefixes need no memory.
    language: Box<dyn Scorer>,
    translating: Option<Translating>,
    clock: Clock,
    spaced: bool,
    teller: Teller,
    /// The best path's last word when its end was last priced, and that price.
    priced: Option<(LinkId, f64)>,
    /// The recogniser's whole cost for the last recording, by which languages are compared.
    spent: f64,
}

impl Listener {
    fn parts(&mut self) -> (&mut Recognizer, &Tree, &mut dyn Scorer) {
        let scorer: &mut dyn Scorer = match &mut self.translating {
            Some(Translating { integrated: true, scorer, .. }) => scorer,
            _ => &mut *self.language,
        };
        (&mut self.recognizer, &self.tree, scorer)
    }

    /// Drops any open sentence, and sets the time of the next frame.
    fn seek(&mut self, seconds: f64) {
        (self.clock.start, self.priced) = (seconds, None);
        if let Some(translating) = &mut self.translating {
            translating.fed = (0, translating.scorer.start());
        }
        let (recognizer, tree, scorer) = self.parts();
        recognizer.start(tree, scorer);
    }

    /// The time of the next frame.
    fn now(&self) -> f64 {
        self.clock.start + f64::from(self.recognizer.frames()) * self.clock.frame
    }

    /// As [`take`](Self::take), for a piece of a recording. CTC's pieces end at pauses, and so end their
    /// sentences. Features come without gaps, and the sentence goes on into the next piece.
    fn take_piece(
        &mut self,
        (start, scores): (f64, &Scores),
        request: Request,
        mut closed: impl FnMut(Vec<Translation>),
    ) -> Result<()> {
        let is_ctc = self.labels.hmm.is_none();
        if is_ctc || (start - self.now()).abs() > self.clock.frame / 2.0 {
            if !is_ctc && self.recognizer.frames() > 0 {
                closed(self.close(request)?);
            }
            self.seek(start);
        }
        self.take(scores, request, &mut closed)?;
        if is_ctc {
            closed(self.close(request)?);
        }
        Ok(())
    }

    /// Takes frames, and passes the n-best list of each sentence that closes to `closed`.
    fn take(
        &mut self,
        scores: &Scores,
        request: Request,
        mut closed: impl FnMut(Vec<Translation>),
    ) -> Result<()> {
        self.labels.check(scores)?;
        for frame in 0..scores.frames() {
            let (recognizer, tree, scorer) = self.parts();
            recognizer.advance(tree, scores, frame, scorer);
            if self.at_break() {
                closed(self.close(request)?);
            }
        }
        Ok(())
    }

    fn at_break(&mut self) -> bool {
        let seconds = |frames: u32| f64::from(frames) * self.clock.frame;
        let (pause, length) = (seconds(self.recognizer.pause()), seconds(self.recognizer.frames()));
        let (last, in_word) = self.recognizer.best();
        if self.recognizer.settings.beam == f32::INFINITY
            || pause < SHORTEST_PAUSE && length < LONGEST_SENTENCE
        {
            return false;
        }
        if pause >= LONGEST_PAUSE || length >= LONGEST_SENTENCE * if in_word { 2.0 } else { 1.0 } {
            return true;
        }
        if self.priced.is_none_or(|(priced, _)| priced != last) {
            let start = self.language.start();
            let prefix = self
                .recognizer
                .path(last, self.clock)
                .iter()
                .fold(start, |prefix, (word, _)| self.language.score(prefix, word).0);
            self.priced = Some((last, self.language.finish(prefix).0.0.into()));
        }
        last != LinkId(0)
            && self.priced.is_some_and(|(_, cost)| pause >= SHORTEST_PAUSE + PAUSE_PER_COST * cost)
    }

    fn endings(&mut self) -> Vec<Ending> {
        let (recognizer, tree, scorer) = self.parts();
        recognizer.endings(tree, scorer)
    }

    /// The endings that are worth finishing, with their whole costs.
    fn finalists<'e>(&mut self, endings: &'e [Ending], request: Request) -> Vec<Finalist<'e>> {
        let settings = self.recognizer.settings;
        let total = |ending: &Ending, cost: Cost| ending.cost + settings.scorer_weight * cost.0;
        match &mut self.translating {
            Some(Translating { integrated: true, scorer, .. }) => {
                let close = |(rank, ending): &(usize, &Ending)| {
                    settings.beam == f32::INFINITY
                        || *rank < FINALISTS && ending.cost < endings[0].cost + settings.beam * 0.5
                };
                let finish = |(rank, _): (usize, _)| {
                    let ending = &endings[rank];
                    let (cost, translations) =
                        scorer.finish_with(ending.prefix, Request { nbest: 1, ..request });
                    (total(ending, cost), ending, Some(translations))
                };
                endings.iter().enumerate().filter(close).map(finish).collect()
            }
            _ => endings
                .iter()
                .map(|ending| (total(ending, self.language.finish(ending.prefix).0), ending, None))
                .collect(),
        }
    }

    /// Ends the sentence and starts the next.
    fn close(&mut self, request: Request) -> Result<Vec<Translation>> {
        let (endings, settings) = (self.endings(), self.recognizer.settings);
        let finished = self.finalists(&endings, request);
        let least = finished.iter().map(|(cost, ..)| *cost).min_by(f32::total_cmp);
        self.spent += f64::from(least.unwrap_or(0.0)) + self.recognizer.offsets;
        if let Some(Translating { front: Some(front), integrated, .. }) = &mut self.translating {
            let mut finalists = Vec::from_iter(finished.iter().map(|(cost, ending, _)| (*cost, ending.link)));
            finalists.sort_by(|a, b| a.0.total_cmp(&b.0));
            finalists.resize(if *integrated { finalists.len().max(1) } else { 1 }, (0.0, LinkId(0)));
            let path = |(cost, link)| (Cost(cost), self.recognizer.path(link, self.clock));
            let translations =
                translate_finalists(&mut **front, &Vec::from_iter(finalists.into_iter().map(path)), request);
            self.seek(self.now());
            return translations;
        }
        let best = finished.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
        let (cost, last, translations) = best
            .map_or((0.0, LinkId(0), None), |(cost, ending, translations)| (cost, ending.link, translations));
        let words = self.recognizer.path(last, self.clock);
        let mut translations = match (&mut self.translating, translations) {
            (_, Some(mut translations)) if request.nbest <= 1 => {
                translations[0].cost = Cost(cost / settings.scorer_weight);
                translations
            }
            (Some(Translating { engine, .. }), Some(_)) => {
                engine.decode(&self.recognizer.lattice(&endings, self.clock)?, request)?
            }
            (Some(Translating { engine, .. }), None) => engine.decode(
                &Lattice::from_text(&words.iter().map(|(word, _)| *word).collect::<Vec<_>>().join(" ")),
                request,
            )?,
            (None, _) => vec![Translation::verbatim(words.iter().map(|(word, _)| *word), Cost(cost))],
        };
        for translation in &mut translations {
            if translation.transcript.split_whitespace().eq(words.iter().map(|(word, _)| *word)) {
                translation.times = words.iter().map(|&(_, times)| times).collect();
            }
        }
        self.seek(self.now());
        Ok(translations)
    }

    /// The text with which the open sentence's translation will start, whatever follows.
    fn certain(&mut self) -> String {
        if let Some(Translating { front: Some(_), .. }) = &self.translating {
            return String::new();
        }
        if let Some(Translating { integrated: true, scorer, .. }) = &self.translating {
            let settled =
                self.recognizer.prefixes().into_iter().map(|prefix| scorer.inner_prefixes(prefix)[1]);
            return scorer.inner.agreed(&Vec::from_iter(settled));
        }
        let words: Vec<&str> = self
            .recognizer
            .path(self.recognizer.agreed(), self.clock)
            .into_iter()
            .map(|(word, _)| word)
            .collect();
        let Some(Translating { scorer, fed, .. }) = &mut self.translating else { return words.join(" ") };
        *fed = (words.len(), words[fed.0..].iter().fold(fed.1, |prefix, word| scorer.score(prefix, word).0));
        scorer.inner.agreed(&[scorer.inner_prefixes(fed.1)[1]])
    }

    /// Translates one utterance, whose first frame is at time 0. An open sentence of a stream is dropped.
    pub fn decode(&mut self, scores: &Scores, request: Request) -> Result<Vec<Translation>> {
        self.decode_pieces([Ok((0.0, scores))], request)
    }

    /// Translates one recording, given as its stretches of speech with their times in seconds.
    pub fn decode_pieces<S: std::borrow::Borrow<Scores>>(
        &mut self,
        pieces: impl IntoIterator<Item = Result<(f64, S)>>,
        request: Request,
    ) -> Result<Vec<Translation>> {
        let (mut translations, spaced) = (vec![Translation::default()], self.spaced);
        let mut append =
            |next| translations = concatenate(std::mem::take(&mut translations), next, spaced, request.nbest);
        self.seek(0.0);
        self.teller.restart();
        self.spent = 0.0;
        let mut heard = pieces.into_iter().try_for_each(|piece| {
            let (start, scores) = piece?;
            self.take_piece((start, scores.borrow()), request, &mut append)
        });
        if heard.is_ok() && self.recognizer.frames() > 0 {
            heard = self.close(request).map(append);
        }
        // A stream that follows must get neither this recording's clock nor, after an error, its words.
        self.seek(0.0);
        heard.map(|()| translations)
    }

    /// Takes more frames of a stream.
    pub fn push(&mut self, scores: &Scores) -> Result<Update> {
        let mut closed = Vec::new();
        self.take(scores, STREAMING, |translations| closed.extend(translations))?;
        self.tell(closed)
    }

    /// Takes the next piece of a recording that is streamed, with its time in seconds.
    pub fn push_piece(&mut self, start: f64, scores: &Scores) -> Result<Update> {
        let mut closed = Vec::new();
        self.take_piece((start, scores), STREAMING, |translations| closed.extend(translations))?;
        self.tell(closed)
    }

    fn tell(&mut self, closed: Vec<Translation>) -> Result<Update> {
        let mut update = Update::default();
        closed.into_iter().for_each(|sentence| self.teller.close(sentence, &mut update));
        let certain = self.certain();
        self.teller.tell(&certain, &mut update);
        Ok(update)
    }

    /// Ends a stream. The listener is then ready for another, from time 0.
    pub fn finish(&mut self) -> Result<Update> {
        let (mut update, closed) = (Update::default(), self.close(STREAMING));
        self.seek(0.0);
        let told =
            closed.map(|all| all.into_iter().for_each(|sentence| self.teller.close(sentence, &mut update)));
        self.teller.restart();
        told.map(|()| update)
    }

    /// The recogniser's word lattice for one sentence. Language costs are only the lexicon's.
    pub fn lattice(&mut self, scores: &Scores) -> Result<Lattice> {
        self.labels.check(scores)?;
        self.seek(0.0);
        let (recognizer, tree, scorer) = self.parts();
        (0..scores.frames()).for_each(|frame| recognizer.advance(tree, scores, frame, scorer));
        let endings = self.endings();
        let lattice = self.recognizer.lattice(&endings, self.clock);
        self.seek(0.0);
        lattice
    }
}

/// Each finalist is a transcript's cost and its words.
fn translate_finalists(
    decoder: &mut dyn Decoder,
    finalists: &[(Cost, Vec<(&str, Times)>)],
    request: Request,
) -> Result<Vec<Translation>> {
    let transcripts = finalists.iter().map(|(cost, words)| Transcript {
        words: words.iter().map(|word| word.0).collect(),
        acoustic: *cost,
        language: Cost::ZERO,
        times: Vec::new(),
    });
    let mut translations = decoder.decode(&lattice::of_transcripts(transcripts.collect())?, request)?;
    for translation in &mut translations {
        let is_own = |words: &&Vec<(&str, Times)>| {
            translation.transcript.split_whitespace().eq(words.iter().map(|word| word.0))
        };
        let own = finalists.iter().map(|finalist| &finalist.1).find(is_own);
        translation.times = own.into_iter().flatten().map(|word| word.1).collect();
    }
    Ok(translations)
}
