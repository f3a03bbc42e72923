//! What turns scores or audio into words: labels, or an acoustic model.

use std::path::Path;

#[cfg(feature = "audio")]
use morphst::audio::AcousticModel;
use morphst::speech::{Labels, Lexicon};
use morphst::{Acoustics, Error, Result};

pub struct Ears {
    pub labels: Labels,
    lexicon: Option<Lexicon>,
    frame_seconds: f64,
    #[cfg(feature = "audio")]
    model: Option<AcousticModel>,
}

impl Ears {
    pub fn for_scores(labels: Labels, lexicon: Option<Lexicon>, frame_seconds: f64) -> Ears {
        Ears {
            labels,
            lexicon,
            frame_seconds,
            #[cfg(feature = "audio")]
            model: None,
        }
    }

    #[cfg(feature = "audio")]
    pub fn for_audio(name: &Path, language: Option<&str>, lexicon: Option<Lexicon>) -> Result<Ears> {
        let open =
            |language| super::progress::with_bars(|progress| AcousticModel::open(name, language, progress));
        // The language may have been named for its sounds or for a glossary, and not for an adapter.
        let model = open(language).or_else(|error| {
            if error.kind() != morphst::ErrorKind::Usage || language.is_none() {
                return Err(error);
            }
            let model = open(None).map_err(|_| error)?;
            note!("note: {} has one language, which --language does not change", name.display());
            Ok(model)
        })?;
        let Acoustics { labels, frame_seconds, .. } = model.acoustics();
        Ok(Ears { labels: labels.clone(), lexicon, frame_seconds, model: Some(model) })
    }

    #[cfg(not(feature = "audio"))]
    pub fn for_audio(_: &Path, _: Option<&str>, _: Option<Lexicon>) -> Result<Ears> {
        Err(Error::usage("this build cannot read audio", "build it with the `audio` feature"))
    }

    pub fn acoustics(&self) -> Acoustics<'_> {
        Acoustics { labels: &self.labels, lexicon: self.lexicon.as_ref(), frame_seconds: self.frame_seconds }
    }

    /// The acoustic model of `ears`, which audio needs.
    #[cfg(feature = "audio")]
    pub fn model(ears: Option<&Ears>) -> Result<&AcousticModel> {
        let model = ears.and_then(|ears| ears.model.as_ref());
        model.ok_or_else(|| Error::usage("audio needs an acoustic model", "add --acoustic"))
    }

    /// Whether utterances are best shared among threads. wav2vec2 has threads of its own.
    pub fn is_light(&self) -> bool {
        #[cfg(feature = "audio")]
        return matches!(self.model, Some(AcousticModel::Hmm(_)));
        #[cfg(not(feature = "audio"))]
        false
    }
}
