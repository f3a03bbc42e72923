//! `morphst.Translator`, and its stream of words.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Mutex;

use morphst::{Decoder, Request, Speed, TextStream, Trainer};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::{PyBytes, PyString, PyTuple};
use rayon::prelude::*;

use crate::backend::Keywords;
use crate::errors::{OrRaise, usage};
use crate::jobs::{self, Idle, lock};
use crate::lattice::Lattice;
use crate::pairs::{self, Pairs};
use crate::results::{Translation, Update, request};
use crate::scorer::Scorer;
use crate::speech::Speech;

/// Starting a thread takes about as long as translating a sentence.
const FEWEST_PER_THREAD: usize = 8;

/// Text or a lattice, in a form that can be read without the GIL.
enum Input {
    Text(PyBackedStr),
    Lattice(Py<Lattice>),
}

impl Input {
    fn of(object: Bound<PyAny>) -> PyResult<Input> {
        if object.is_instance_of::<PyString>() {
            return object.extract().map(Input::Text);
        }
        match object.cast::<Lattice>() {
            Ok(lattice) => Ok(Input::Lattice(lattice.clone().unbind())),
            Err(_) => Err(PyTypeError::new_err(format!(
                "expected a str or a Lattice, not {}",
                object.get_type().name()?
            ))),
        }
    }
}

/// A beam, or the name of a search setting.
#[derive(Clone, FromPyObject, IntoPyObject)]
enum SpeedArgument {
    Name(String),
    Beam(f32),
}

/// A translation model, opened from its file. It never changes, and any number of threads may share it.
#[pyclass(module = "morphst", frozen)]
pub struct Translator {
    inner: morphst::Translator,
    decoders: Idle<Box<dyn Decoder>>,
    /// What a pickle needs besides the model's bytes.
    speed: SpeedArgument,
    glossary: Pairs,
    rescorer: Option<Py<Translator>>,
}

impl Translator {
    fn of(inner: morphst::Translator) -> Translator {
        Translator {
            inner,
            decoders: Idle::new(),
            speed: SpeedArgument::Name("default".into()),
            glossary: Vec::new(),
            rescorer: None,
        }
    }

    fn search(&self, inputs: &[Input], request: Request) -> PyResult<Vec<Vec<morphst::Translation>>> {
        let lattices = Vec::from_iter(inputs.iter().map(|input| match input {
            Input::Text(line) => Cow::Owned(morphst::lattice::Lattice::from_text(line)),
            Input::Lattice(lattice) => Cow::Borrowed(&lattice.get().0),
        }));
        let lattices = Vec::from_iter(lattices.iter().map(Cow::as_ref));
        let lists =
            self.decoders.lend(|| self.inner.decoder(), |decoder| decoder.decode_all(&lattices, request));
        lists.into_iter().map(OrRaise::or_raise).collect()
    }

    fn best_texts(&self, inputs: &[Input]) -> PyResult<Vec<String>> {
        Ok(self
            .search(inputs, Request::default())?
            .into_iter()
            .map(|mut list| list.swap_remove(0).text)
            .collect())
    }

    fn lists(&self, inputs: &[Input], request: Request) -> PyResult<Vec<Vec<Translation>>> {
        Ok(self
            .search(inputs, request)?
            .into_iter()
            .map(|list| Translation::list(list, &self.inner))
            .collect())
    }

    fn batch<T: Send>(
        &self,
        inputs: &Bound<PyAny>,
        threads: Option<usize>,
        work: impl Fn(&[Input]) -> PyResult<Vec<T>> + Sync,
    ) -> PyResult<Vec<T>> {
        let (py, inputs) = (inputs.py(), pairs::items(inputs, Input::of)?);
        let threads = jobs::threads(threads)?.min(inputs.len() / FEWEST_PER_THREAD).max(1);
        let share = self.inner.batch_size().min(inputs.len().div_ceil(threads)).max(1);
        let parts: Vec<Vec<T>> = jobs::run(py, threads, |job| {
            inputs.par_chunks(share).map(|some| job.check().and_then(|()| work(some))).collect()
        })?;
        Ok(parts.into_iter().flatten().collect())
    }

    /// The same settings around another model.
    fn around(&self, py: Python, inner: morphst::Translator) -> Translator {
        let rescorer = self.rescorer.as_ref().map(|rescorer| rescorer.clone_ref(py));
        Translator {
            speed: self.speed.clone(),
            glossary: self.glossary.clone(),
            rescorer,
            ..Translator::of(inner)
        }
    }
}

#[pymethods]
impl Translator {
    #[new]
    fn new(py: Python, path: PathBuf) -> PyResult<Translator> {
        py.detach(|| morphst::Translator::open(path)).map(Translator::of).or_raise()
    }

    /// Copies a model from the bytes of its file.
    #[staticmethod]
    fn from_bytes(py: Python, data: PyBackedBytes) -> PyResult<Translator> {
        py.detach(|| morphst::Translator::from_bytes(&data)).map(Translator::of).or_raise()
    }

    /// Learns from (source, target) pairs, and tunes on `dev` or else on pairs held out.
    ///
    /// The options are those of `morphst train`. `progress(stage, done, total)` is called from other
    /// threads, and an exception that it raises ends the training.
    #[staticmethod]
    #[pyo3(signature = (
        pairs, dev = None, *, backend = "sfst", preset = None, epochs = None, time_limit = None, intents = None,
        tokenized = false, plain = false, units = None, target_morphs = None,
        order = None, window = None, monolingual = None, seed = 0, threads = None, progress = None,
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keyword arguments")]
    fn train(
        pairs: &Bound<PyAny>,
        dev: Option<&Bound<PyAny>>,
        backend: &str,
        preset: Option<&str>,
        epochs: Option<usize>,
        time_limit: Option<f64>,
        intents: Option<&Bound<PyAny>>,
        tokenized: bool,
        plain: bool,
        units: Option<&str>,
        target_morphs: Option<bool>,
        order: Option<usize>,
        window: Option<usize>,
        monolingual: Option<&Bound<PyAny>>,
        seed: u64,
        threads: Option<usize>,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Translator> {
        let (py, pairs) = (pairs.py(), pairs::pairs(pairs)?);
        let dev = dev.map(pairs::examples).transpose()?.unwrap_or_default();
        let mut trainer = Trainer::default();
        let intents = intents.map(|intents| pairs::items(intents, |intent| intent.extract())).transpose()?;
        trainer.backend = Keywords { backend, preset, epochs, time_limit, intents }.backend()?;
        (trainer.tokenized, trainer.plain) = (tokenized, plain);
        match (units.map(pairs::units).transpose()?, &mut trainer.backend) {
            (Some(units), morphst::Backend::Neural(options)) => options.units = units,
            (units, _) => trainer.units = units.unwrap_or_default(),
        }
        (trainer.target_morphs, trainer.order, trainer.window, trainer.seed) =
            (target_morphs, order, window, seed);
        if let Some(lines) = monolingual {
            trainer.monolingual = pairs::items(lines, |line| line.extract())?;
        }
        let (translator, summary) = jobs::run(py, jobs::threads(threads)?, |job| {
            job.reporting(progress.as_ref(), |progress| trainer.train(&pairs, &dev, progress))
        })?;
        pairs::warn_of_skipped(py, summary)?;
        Ok(Translator::of(translator))
    }

    /// Writes the model's file, whole or not at all. The glossary and the speed are not part of it.
    fn save(&self, py: Python, path: PathBuf) -> PyResult<()> {
        py.detach(|| self.inner.save(path)).or_raise()
    }

    /// The bytes of the model's file.
    fn to_bytes<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, &py.detach(|| self.inner.to_bytes()))
    }

    /// The same model with another search: "default", "fast", "prompt", "exact", or a beam from 0 to 100.
    fn with_speed(&self, py: Python, speed: SpeedArgument) -> PyResult<Translator> {
        let setting = match &speed {
            SpeedArgument::Beam(beam) => Speed::Beam(*beam),
            SpeedArgument::Name(name) => match name.as_str() {
                "default" => Speed::Default,
                "fast" => Speed::Fast,
                "prompt" => Speed::Prompt,
                "exact" => Speed::Exact,
                _ => {
                    return Err(usage(
                        format!("speed is {name:?}"),
                        "give default, fast, prompt, exact or a beam",
                    ));
                }
            },
        };
        let inner = self.inner.clone().with_speed(setting).or_raise()?;
        Ok(Translator { speed, ..self.around(py, inner) })
    }

    /// The same model, with source terms that are always translated as given, inflected or not.
    fn with_glossary(&self, terms: &Bound<PyAny>) -> PyResult<Translator> {
        let (py, terms) = (terms.py(), pairs::pairs(terms)?);
        let inner = py.detach(|| self.inner.clone().with_glossary(&terms)).or_raise()?;
        Ok(Translator { glossary: pairs::tuples(terms), ..self.around(py, inner) })
    }

    /// This transducer, with its best translations reordered by the network of a neural model.
    fn with_rescoring(&self, neural: Bound<Translator>) -> PyResult<Translator> {
        let inner = self.inner.clone().with_rescoring(&neural.get().inner).or_raise()?;
        Ok(Translator { rescorer: Some(neural.clone().unbind()), ..self.around(neural.py(), inner) })
    }

    /// The best translation of a line of text or a lattice.
    fn translate(&self, py: Python, input: Bound<PyAny>) -> PyResult<String> {
        let input = Input::of(input)?;
        Ok(py.detach(|| self.best_texts(&[input]))?.swap_remove(0))
    }

    /// Translates lines or lattices in parallel, and keeps their order.
    #[pyo3(signature = (inputs, *, threads = None))]
    fn translate_batch(&self, inputs: &Bound<PyAny>, threads: Option<usize>) -> PyResult<Vec<String>> {
        self.batch(inputs, threads, |inputs| self.best_texts(inputs))
    }

    /// Up to `nbest` distinct translations of a line or a lattice with their details, best first.
    #[pyo3(signature = (input, nbest = 1))]
    fn decode(&self, py: Python, input: Bound<PyAny>, nbest: usize) -> PyResult<Vec<Translation>> {
        let (input, request) = (Input::of(input)?, request(nbest)?);
        Ok(py.detach(|| self.lists(&[input], request))?.swap_remove(0))
    }

    /// `decode` for many inputs, in parallel and in order.
    #[pyo3(signature = (inputs, nbest = 1, *, threads = None))]
    fn decode_batch(
        &self,
        inputs: &Bound<PyAny>,
        nbest: usize,
        threads: Option<usize>,
    ) -> PyResult<Vec<Vec<Translation>>> {
        let request = request(nbest)?;
        self.batch(inputs, threads, |inputs| self.lists(inputs, request))
    }

    /// A translator of words as they arrive.
    fn stream(&self) -> Stream {
        Stream { words: self.inner.stream().into(), translator: self.inner.clone() }
    }

    /// A word-by-word scorer to put in a recogniser in place of its language model.
    fn scorer(&self) -> Scorer {
        Scorer::of(&self.inner)
    }

    /// Prepares to recognise and translate speech.
    ///
    /// `labels` is an AcousticModel, or names the columns of one's scores: a path to vocab.json or
    /// tokens.txt, a list, or a dict from names to columns. Without a `lexicon`, words are spelt.
    #[pyo3(signature = (labels, *, lexicon = None, frame_seconds = None, architecture = "integrated"))]
    fn speech(
        &self,
        labels: &Bound<PyAny>,
        lexicon: Option<PathBuf>,
        frame_seconds: Option<f64>,
        architecture: &str,
    ) -> PyResult<Speech> {
        Speech::of(&self.inner, labels, lexicon, frame_seconds, architecture)
    }

    /// The units that the model reads for a line. An ending starts with a hyphen, and a network's word with ▁.
    fn units(&self, line: &str) -> Vec<String> {
        self.inner.units(line)
    }

    /// The model's sizes, search settings and weights.
    fn info<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let json = serde_json::to_string(&self.inner.info()).map_err(std::io::Error::from)?;
        py.import("json")?.call_method1("loads", (json,))
    }

    #[staticmethod]
    fn _unpickle(
        data: PyBackedBytes,
        speed: SpeedArgument,
        glossary: &Bound<PyAny>,
        rescorer: Option<Bound<Translator>>,
    ) -> PyResult<Translator> {
        let mut translator = Translator::from_bytes(glossary.py(), data)?.with_speed(glossary.py(), speed)?;
        if let Some(neural) = rescorer {
            translator = translator.with_rescoring(neural)?;
        }
        if glossary.is_empty()? { Ok(translator) } else { translator.with_glossary(glossary) }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyTuple>)> {
        let arguments =
            (self.to_bytes(py), self.speed.clone(), &self.glossary, &self.rescorer).into_pyobject(py)?;
        Ok((py.get_type::<Self>().getattr("_unpickle")?, arguments))
    }

    fn __repr__(&self) -> String {
        let info = self.inner.info();
        format!("<Translator of {} states, trained on {} pairs>", info.states, info.pairs)
    }
}

/// Translates an endless stream of words in bounded memory.
#[pyclass(module = "morphst", frozen)]
pub struct Stream {
    words: Mutex<TextStream>,
    translator: morphst::Translator,
}

#[pymethods]
impl Stream {
    /// Takes one or more whole words, and returns what has become certain.
    fn push(&self, py: Python, words: &str) -> Update {
        py.detach(|| Update::of(lock(&self.words).push(words), &self.translator))
    }

    /// Ends the utterance and returns the rest. The stream is then ready for another.
    fn finish(&self, py: Python) -> Update {
        py.detach(|| Update::of(lock(&self.words).finish(), &self.translator))
    }
}
