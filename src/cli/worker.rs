//! One thread's means of translating any kind of utterance.

use morphst::lattice::Lattice;
use morphst::speech::Scores;
use morphst::{
    Architecture, Decoder, Error, Interpreter, Languages, Listener, Request, Result, Speech, Translation,
    Translator, Update,
};

use super::ears::Ears;
use super::input::Content;

/// Scores are streamed in chunks of this many frames.
const CHUNK_FRAMES: usize = 5;

/// Takes the number of a model, and more of its translation.
pub trait Tell: FnMut(usize, Update) -> Result<()> {}
impl<F: FnMut(usize, Update) -> Result<()>> Tell for F {}

/// What the threads share.
#[derive(Clone, Copy, Default)]
pub struct System<'a> {
    pub translator: Option<&'a Translator>,
    pub speech: Option<&'a Speech>,
    /// In place of those two, if there is a model for each language.
    pub languages: Option<&'a Languages>,
    pub ears: &'a [Ears],
    pub architecture: Architecture,
    pub request: Request,
}

pub struct Worker<'a> {
    system: System<'a>,
    decoder: Option<Box<dyn Decoder>>,
    listener: Option<Listener>,
    interpreter: Option<Interpreter<'a>>,
    /// The number of the model that gave the last result.
    pub language: usize,
}

/// Speech is translated as it is taken in, and the rest waits for the decoder.
enum Taken {
    Done(Vec<Translation>),
    Lattice(Lattice),
}

fn no_model() -> Error {
    Error::usage(
        "--lm transcribes only scores and audio",
        "for lattices use `morphst lattice best`, or give a model with -m",
    )
}

impl<'a> Worker<'a> {
    pub fn new(system: System<'a>) -> Worker<'a> {
        Worker {
            system,
            decoder: system.translator.map(Translator::decoder),
            listener: system.speech.map(Speech::listener),
            interpreter: system.languages.map(Languages::interpreter),
            language: 0,
        }
    }

    fn listener(&mut self) -> Result<&mut Listener> {
        self.listener.as_mut().ok_or_else(no_model)
    }

    /// The best translations, best first.
    pub fn translate(&mut self, content: Content) -> Result<Vec<Translation>> {
        match self.take(content)? {
            Taken::Done(translations) => Ok(translations),
            Taken::Lattice(lattice) => {
                self.decoder.as_mut().ok_or_else(no_model)?.decode(&lattice, self.system.request)
            }
        }
    }

    /// The same for many utterances, whose text and lattices the decoder gets together.
    pub fn translate_all(
        &mut self,
        contents: impl Iterator<Item = Result<Content>>,
    ) -> Vec<Result<Vec<Translation>>> {
        let taken = Vec::from_iter(contents.map(|content| self.take(content?)));
        let lattices = Vec::from_iter(taken.iter().filter_map(|taken| match taken {
            Ok(Taken::Lattice(lattice)) => Some(lattice),
            _ => None,
        }));
        let decoded = self.decoder.as_mut().map(|decoder| decoder.decode_all(&lattices, self.system.request));
        let mut decoded = decoded.into_iter().flatten();
        let finish = |taken: Result<Taken>| match taken? {
            Taken::Done(translations) => Ok(translations),
            Taken::Lattice(_) => decoded.next().ok_or_else(no_model)?,
        };
        taken.into_iter().map(finish).collect()
    }

    fn take(&mut self, content: Content) -> Result<Taken> {
        let System { request, architecture, .. } = self.system;
        let lattice = match content {
            Content::Text(line) => Lattice::from_text(&line),
            Content::Lattice(lattice) if architecture == Architecture::Decoupled => lattice.best_chain(),
            Content::Lattice(lattice) => lattice,
            Content::Scores(scores) if self.interpreter.is_some() => {
                return self.interpret(&[scores]).map(Taken::Done);
            }
            Content::Scores(scores) => return self.listener()?.decode(&scores, request).map(Taken::Done),
            #[cfg(feature = "audio")]
            Content::Audio(audio) if self.interpreter.is_some() => {
                return self.interpret_samples(&audio.samples()?).map(Taken::Done);
            }
            #[cfg(feature = "audio")]
            Content::Audio(audio) => {
                let pieces = Ears::model(self.system.ears.first())?.pieces(audio);
                return self.listener()?.decode_pieces(pieces, request).map(Taken::Done);
            }
        };
        let Some(interpreter) = &mut self.interpreter else { return Ok(Taken::Lattice(lattice)) };
        let translations;
        (self.language, translations) = interpreter.read(&lattice, request)?;
        Ok(Taken::Done(translations))
    }

    fn interpret(&mut self, scores: &[Scores]) -> Result<Vec<Translation>> {
        let translations;
        (self.language, translations) =
            self.interpreter.as_mut().ok_or_else(no_model)?.hear(scores, self.system.request)?;
        Ok(translations)
    }

    #[cfg(feature = "audio")]
    fn interpret_samples(&mut self, samples: &[f32]) -> Result<Vec<Translation>> {
        let scores = self.system.ears.iter().map(|ears| Ears::model(Some(ears))?.scores(samples));
        self.interpret(&scores.collect::<Result<Vec<_>>>()?)
    }

    /// In a conversation the language may change at any pause, so each stretch of speech is taken alone.
    #[cfg(feature = "audio")]
    fn stream_turns(&mut self, audio: morphst::audio::Audio, mut tell: impl Tell) -> Result<()> {
        let mut gap = "";
        for piece in audio.pieces() {
            let piece = piece?;
            let mut turn = self.interpret_samples(&piece.samples)?.swap_remove(0);
            for times in &mut turn.times {
                [&mut times.start, &mut times.end]
                    .into_iter()
                    .for_each(|time| *time += piece.start_seconds as f32);
            }
            if !turn.transcript.is_empty() {
                let mut update = Update::from(turn);
                update.text.insert_str(0, std::mem::replace(&mut gap, " "));
                tell(self.language, update)?;
            }
        }
        Ok(())
    }

    /// Passes on each part of the translation as soon as it is certain.
    pub fn stream(&mut self, content: Content, mut tell: impl Tell) -> Result<()> {
        match content {
            Content::Scores(scores) if self.interpreter.is_none() => {
                let listener = self.listener()?;
                scores.chunks(CHUNK_FRAMES).try_for_each(|chunk| tell(0, listener.push(&chunk)?))?;
                tell(0, listener.finish()?)
            }
            #[cfg(feature = "audio")]
            Content::Audio(audio) if self.interpreter.is_some() => self.stream_turns(audio, tell),
            #[cfg(feature = "audio")]
            Content::Audio(audio) => {
                let mut pieces = Ears::model(self.system.ears.first())?.pieces(audio);
                let listener = self.listener()?;
                let heard = pieces.try_for_each(|piece| {
                    let (start, scores) = piece?;
                    tell(0, listener.push_piece(start, &scores)?)
                });
                heard.and(tell(0, listener.finish()?))
            }
            whole => {
                let translation = self.translate(whole)?.swap_remove(0);
                tell(self.language, translation.into())
            }
        }
    }
}
