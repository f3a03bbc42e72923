//! A trained model, ready to make decoders, scorers, streams and listeners.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use crate::backend::{Embedded, Front};
use crate::corpus::Pair;
use crate::decoder::{Decoder, Scorer, Translation};
use crate::dev::Calibration;
use crate::g2p::load_pronouncer;
use crate::markup::Markup;
use crate::numerate::{Numerate, NumerateScorer};
use crate::phonetics::Pronouncer;
use crate::sfst::{self, Engine, Glossary, Model, Settings, WordScorer};
use crate::spaces::{Ear, Numerals, Space, Spaces};
use crate::store::{Store, Writer};
use crate::text::Tokenizer;
use crate::tune::{InputWeights, Speeds};
use crate::{Error, Result, TextStream, Units};

/// How widely to search.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Speed {
    /// The setting that lost next to nothing against a wide search on the development set.
    #[default]
    Default,
    /// About twice as fast, for a small loss.
    Fast,
    /// The default search, but it settles on its words sooner, for a small loss. It is for live streams.
    Prompt,
    /// This beam, in units of cost. The default's is shown by [`Translator::info`].
    Beam(f32),
    /// No pruning at all. The time grows exponentially with the window, so this is for checks.
    Exact,
}

/// What training and tuning settled, besides the model itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Fit {
    pub units: Units,
    pub target_morphs: bool,
    pub pairs: usize,
    pub dev_bleu: Option<f64>,
    pub speeds: Speeds,
    /// The weights of the input's features for acoustic scores. The model's own are for lattices.
    pub integrated: InputWeights,
    pub decoupled: InputWeights,
    pub calibration: Calibration,
}

/// A translation model. It is cheap to clone, and any number of threads may share it.
///
/// ```
/// use morphst::{Progress, Trainer, Translator, corpus::Pair};
///
/// let pairs = [("etxe zuria", "la casa blanca"), ("etxe gorria", "la casa roja"), ("auto gorria", "el coche rojo")];
/// let pairs = pairs.map(|(source, target)| Pair { source: source.into(), target: target.into() });
/// let (trained, _summary) = Trainer::default().train(&pairs, &[], Progress::default())?;
/// let translator = Translator::from_bytes(&trained.to_bytes())?;
/// assert_eq!(translator.decoder().translate("etxe gorria")?, "la casa roja");
/// # Ok::<(), morphst::Error>(())
/// ```
#[derive(Clone)]
pub struct Translator {
    pub(crate) model: Arc<Model>,
    pub(crate) fit: Fit,
    pub(crate) front: Front,
    pub(crate) glossary: Option<Arc<Glossary>>,
    pub(crate) speed: Speed,
    pub(crate) spaces: Spaces,
    pub(crate) numerals: OnceLock<Arc<Numerals>>,
}

impl Translator {
    pub(crate) fn new(model: Arc<Model>, fit: Fit) -> Translator {
        Translator {
            model,
            fit,
            front: Front::None,
            glossary: None,
            speed: Speed::Default,
            spaces: Spaces::default(),
            numerals: OnceLock::new(),
        }
    }

    /// Opens a model file. A read-only file is mapped, so that processes share it; any other is copied.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(path: impl AsRef<std::path::Path>) -> Result<Translator> {
        let path = path.as_ref();
        Store::open(path).and_then(|store| Translator::load(&store)).map_err(|error| error.in_file(path))
    }

    /// Copies a model from the bytes of its file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Translator> {
        Translator::load(&Store::from_bytes(bytes)?)
    }

    fn load(store: &Store) -> Result<Translator> {
        let fit: Fit = store.record("fit")?;
        let sound = |settings: Settings| {
            usize::from(settings.window) <= sfst::MAX_WINDOW
                && (1..=10_000).contains(&settings.size)
                && (0.0..1e3).contains(&settings.beam)
        };
        if !(sound(fit.speeds.default)
            && sound(fit.speeds.fast)
            && fit.integrated.is_sound()
            && fit.decoupled.is_sound())
        {
            return Err(Error::damaged("fit"));
        }
        let (mut model, spaces) = (Model::load(store)?, Spaces::load(store, load_pronouncer)?);
        let analyzer = Arc::make_mut(&mut model.analyzer);
        analyzer.ear = Ear::load(store, &spaces.source, analyzer.forms.len())?;
        Ok(Translator { front: Front::load(store, &spaces)?, spaces, ..Translator::new(model.into(), fit) })
    }

    /// The bytes of the model's file. The glossary and the speed are not part of it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut writer = Writer::default();
        writer.record("fit", &self.fit);
        self.spaces.save(&mut writer);
        self.model.analyzer.ear.save(&mut writer);
        self.model.save(&mut writer);
        self.front.save(&mut writer);
        writer.finish()
    }

    /// Writes the model's file, whole or not at all.
    #[cfg(not(target_family = "wasm"))]
    pub fn save(&self, path: impl AsRef<std::path::Path>) -> Result<()> {
        crate::files::write(path.as_ref(), |out| Ok(out.write_all(&self.to_bytes())?))
    }

    /// The same model with another search setting.
    pub fn with_speed(self, speed: Speed) -> Result<Translator> {
        if matches!(speed, Speed::Beam(beam) if !(0.0..=100.0).contains(&beam)) {
            return Err(Error::usage("the beam is out of range", "give a number from 0 to 100"));
        }
        Ok(Translator { speed, ..self })
    }

    /// The same model, with source terms that are always translated as given, inflected or not.
    /// They are hot words for the recogniser too.
    pub fn with_glossary(self, terms: &[Pair]) -> Result<Translator> {
        let convert =
            |term: &Pair| Pair { target: self.spaces.target.convert(&term.target).into(), ..term.clone() };
        let glossary = Glossary::new(&self.model.analyzer, &Vec::from_iter(terms.iter().map(convert)))?;
        let concepts = self.front.concepts().map(|concepts| concepts.with_terms(terms)).transpose()?;
        let front = concepts.map_or(self.front, Front::Concept);
        Ok(Translator { glossary: Some(glossary.into()), front, ..self })
    }

    /// The same model with pronunciations for its recogniser, unless it knows its source language already.
    #[must_use]
    pub fn or_language(mut self, pronouncer: Pronouncer) -> Translator {
        if matches!(self.spaces.source, Space::Text) {
            self.spaces.source = Space::Language(pronouncer);
        }
        self
    }

    /// The space that the model reads. Input is converted to it.
    pub fn source_space(&self) -> &Space {
        &self.spaces.source
    }

    /// The space that the model writes.
    pub fn target_space(&self) -> &Space {
        &self.spaces.target
    }

    /// What cut the training text, on a side in text space.
    pub(crate) fn written(&self) -> Tokenizer {
        self.spaces.written.unwrap_or(self.model.analyzer.habits.tokenizer)
    }

    pub(crate) fn settings(&self) -> Settings {
        let Speeds { default, fast } = self.fit.speeds;
        match self.speed {
            Speed::Default => default,
            Speed::Fast => fast,
            Speed::Prompt => Settings { prompt: true, ..default },
            Speed::Beam(beam) => Settings {
                beam,
                size: (1.0 + 2.0 * beam * beam) as u32,
                paths: (1.0 + beam) as u32,
                ..default
            },
            Speed::Exact => Settings::exact(default.window),
        }
    }

    pub(crate) fn engine(&self, model: &Arc<Model>) -> Engine {
        Engine::new(model.clone(), self.settings(), self.glossary.clone()).generous()
    }

    pub(crate) fn word_scorer(&self, model: &Arc<Model>) -> WordScorer {
        WordScorer::new(model.clone(), self.settings(), self.glossary.clone())
    }

    /// What reads spoken numbers, if the model copies digits and knows the words of its language.
    pub(crate) fn numerals(&self) -> Option<Arc<Numerals>> {
        let (Space::Language(pronouncer), analyzer) = (&self.spaces.source, &self.model.analyzer) else {
            return None;
        };
        let is_known = |word: &str| analyzer.spellings.find(word).is_some();
        let make = || Numerals::new(pronouncer, is_known, |sign| self.model.leads_digits(sign)).into();
        analyzer.habits.literals.then(|| self.numerals.get_or_init(make).clone())
    }

    /// A decoder of text and lattices, for one thread.
    pub fn decoder(&self) -> Box<dyn Decoder> {
        let (front, habits) = (self.front_decoder(), &self.model.analyzer.habits);
        // To a plain model, and in text that is tokenised already, tags are words.
        let has_tags = habits.tokenizer == Tokenizer::Raw && (habits.literals || front.is_some());
        let decoder = front.unwrap_or_else(|| self.transducer());
        if has_tags { Box::new(Markup(decoder)) } else { decoder }
    }

    pub(crate) fn transducer(&self) -> Box<dyn Decoder> {
        match self.numerals() {
            Some(numerals) => Box::new(Numerate(self.engine(&self.model), numerals)),
            None => Box::new(self.engine(&self.model)),
        }
    }

    /// A word-by-word scorer to put in a recogniser in place of its language model, for one thread.
    /// Its costs are on the scale of the acoustic model's natural logarithms. They are always the
    /// transducer's: another backend only writes the translation at the end. Fillers such as `<sil>` cost nothing.
    pub fn scorer(&self) -> Box<dyn Scorer> {
        let mut scorer = self.word_scorer(&self.fit.integrated.apply(&self.model));
        scorer.scale = 1.0 / self.fit.integrated.acoustic();
        let scorer = NumerateScorer::new(scorer, self.numerals());
        Box::new(Embedded { scorer, front: self.front_decoder() })
    }

    /// A translator of words as they arrive, for one thread.
    pub fn stream(&self) -> TextStream {
        let scorer = NumerateScorer::new(self.word_scorer(&self.model), self.numerals());
        TextStream::new(scorer, self.front_decoder(), self.model.vocabulary.spaced)
    }

    /// For each word of a best translation that was asked for with details, the probability that it
    /// would be in a reference translation.
    pub fn confidence(&self, translation: &Translation) -> Vec<f32> {
        let calibration = &self.fit.calibration;
        #[cfg(feature = "neural")]
        let calibration = self.front.neural().map_or(calibration, |neural| &neural.fit.calibration);
        translation.evidence.iter().map(|evidence| calibration.probability(evidence)).collect()
    }

    /// The units that the model reads for a line. A transducer's ending starts with a hyphen, and a
    /// network's word with `▁`.
    pub fn units(&self, line: &str) -> Vec<String> {
        #[cfg(feature = "neural")]
        if let Front::Neural(neural) = &self.front {
            return neural.model.units(line);
        }
        self.model.analyzer.show(line)
    }

    /// The names of [`Translation::features`].
    pub fn feature_names(&self) -> &'static [&'static str] {
        match self.front {
            Front::None => sfst::features::NAMES,
            Front::Concept(_) => crate::concept::FEATURE_NAMES,
            #[cfg(feature = "neural")]
            Front::Neural(_) | Front::Rescored(_) => &crate::neural::FEATURES,
        }
    }
}
