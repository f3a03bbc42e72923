//! One thread's means of translating any kind of utterance.

use morphst::lattice::Lattice;
use morphst::{
    Architecture, Decoder, Error, Listener, Request, Result, Speech, Translation, Translator, Update,
};

use super::input::{Content, Ears};

/// Scores are streamed in chunks of this many frames.
const CHUNK_FRAMES: usize = 5;

/// What the threads share.
#[derive(Clone, Copy)]
pub struct System<'a> {
    pub translator: Option<&'a Translator>,
    pub speech: Option<(&'a Speech, &'a Ears)>,
    pub architecture: Architecture,
    pub request: Request,
}

pub struct Worker<'a> {
    system: System<'a>,
    decoder: Option<Box<dyn Decoder>>,
    listener: Option<Listener>,
}

fn no_model() -> Error {
    Error::usage(
        "--lm transcribes only scores and audio",
        "for lattices use `morphst lattice best`, or give a model with -m",
    )
}

/// The stretches of speech in a recording, scored, with their times.
#[cfg(feature = "audio")]
pub fn pieces(
    audio: morphst::audio::Audio,
    ears: Option<&Ears>,
) -> impl Iterator<Item = Result<(f64, morphst::speech::Scores)>> {
    let model = ears.and_then(|ears| ears.model.as_ref());
    audio.pieces().map(move |piece| {
        piece.and_then(|piece| Ok((piece.start_seconds, model.ok_or_else(no_model)?.scores(&piece.samples)?)))
    })
}

impl<'a> Worker<'a> {
    pub fn new(system: System<'a>) -> Worker<'a> {
        Worker {
            system,
            decoder: system.translator.map(Translator::decoder),
            listener: system.speech.map(|(speech, _)| speech.listener()),
        }
    }

    fn listener(&mut self) -> Result<&mut Listener> {
        self.listener.as_mut().ok_or_else(no_model)
    }

    /// The best translations, best first.
    pub fn translate(&mut self, content: Content) -> Result<Vec<Translation>> {
        let System { request, architecture, .. } = self.system;
        let lattice = match content {
            Content::Text(line) => Lattice::from_text(&line),
            Content::Lattice(lattice) if architecture == Architecture::Decoupled => lattice.best_chain(),
            Content::Lattice(lattice) => lattice,
            Content::Scores(scores) => return self.listener()?.decode(&scores, request),
            #[cfg(feature = "audio")]
            Content::Audio(audio) => {
                let pieces = pieces(audio, self.system.speech.map(|(_, ears)| ears));
                return self.listener()?.decode_pieces(pieces, request);
            }
        };
        self.decoder.as_mut().ok_or_else(no_model)?.decode(&lattice, request)
    }

    /// Passes on each part of the translation as soon as it is certain.
    pub fn stream(&mut self, content: Content, mut tell: impl FnMut(Update) -> Result<()>) -> Result<()> {
        match content {
            Content::Scores(scores) => {
                let listener = self.listener()?;
                listener.seek(0.0);
                scores.chunks(CHUNK_FRAMES).try_for_each(|chunk| tell(listener.push(&chunk)?))?;
                tell(listener.finish()?)
            }
            #[cfg(feature = "audio")]
            Content::Audio(audio) => {
                let mut pieces = pieces(audio, self.system.speech.map(|(_, ears)| ears));
                let listener = self.listener()?;
                let heard = pieces.try_for_each(|piece| {
                    let (start, scores) = piece?;
                    listener.seek(start);
                    tell(listener.push(&scores)?)?;
                    tell(listener.pause()?)
                });
                heard.and(tell(listener.finish()?))
            }
            whole => tell(self.translate(whole)?.swap_remove(0).into()),
        }
    }
}
