//! Translating speech: acoustic scores in NumPy arrays, or recordings.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use morphst::audio::{self, Audio};
use morphst::speech::{Labels, Lexicon, Scores};
use morphst::{Acoustics, Architecture, Error, Listener, Request};
use pyo3::buffer::PyBuffer;
use pyo3::prelude::*;
use pyo3::types::PyMapping;

use crate::errors::{OrRaise, exception, usage};
use crate::jobs::{self, Idle, lock};
use crate::results::{Translation, Update, request};

/// That of wav2vec2.
const FRAME_SECONDS: f64 = 0.02;

/// A C-contiguous array of floats, which cannot be freed or resized while this exists.
struct Array(PyBuffer<f32>);

impl AsRef<[f32]> for Array {
    #[expect(unsafe_code, reason = "the array is read where it lies")]
    fn as_ref(&self) -> &[f32] {
        // SAFETY: `PyBuffer` checked the type and the alignment, and keeps the memory alive. As with
        // NumPy's own functions, the caller must not write to the array from another thread meanwhile.
        self.0
            .as_slice_ptr()
            .filter(|values| !values.is_empty())
            .map_or(&[], |values| unsafe { values.as_ref() })
    }
}

impl Array {
    /// NumPy copies only what is not an aligned, C-contiguous float32 array already.
    fn of(object: &Bound<PyAny>) -> PyResult<Array> {
        let array = object.py().import("numpy")?.call_method1("require", (object, "float32", "CA"))?;
        match array.getattr("shape")?.extract::<Vec<usize>>()?[..] {
            [_, _] | [1, _, _] => PyBuffer::get(&array).map(Array),
            ref shape => {
                let cause = format!("the scores have the shape {shape:?}");
                Err(exception(Error::input(cause, "give one utterance's matrix of frames by labels")))
            }
        }
    }

    fn scores(self) -> morphst::Result<Scores> {
        let labels = self.0.shape().last().copied().unwrap_or(0);
        Scores::shared(self, labels)
    }
}

/// A file from `morphst acoustic train`, or a wav2vec2 CTC model by folder or hub name, which lets
/// `Translator.speech` take recordings.
///
/// `language` chooses the adapter of a multilingual model. `threads` is how many score a recording.
#[pyclass(module = "morphst", frozen)]
#[derive(Clone)]
pub struct AcousticModel {
    model: Arc<audio::AcousticModel>,
    threads: usize,
}

#[pymethods]
impl AcousticModel {
    #[new]
    #[pyo3(signature = (name, *, language = None, threads = None))]
    fn new(
        py: Python,
        name: PathBuf,
        language: Option<&str>,
        threads: Option<usize>,
    ) -> PyResult<AcousticModel> {
        let threads = jobs::threads(threads)?;
        let open = |job: &jobs::Job| {
            job.reporting(None, |progress| audio::AcousticModel::open(name, language, progress))
        };
        Ok(AcousticModel { model: jobs::run(py, threads, open)?.into(), threads })
    }
}

fn labels(object: &Bound<PyAny>) -> PyResult<Labels> {
    let py = object.py();
    if let Ok(path) = object.extract::<PathBuf>() {
        if path.is_dir() || morphst::files::extension(&path) == "am" {
            return Err(usage("this is not a list of labels", "give a model as AcousticModel(path)"));
        }
        Labels::open(&path).or_raise()
    } else if object.cast::<PyMapping>().is_ok() {
        let columns = py.get_type::<pyo3::types::PyDict>().call1((object,))?;
        Labels::from_json(py.import("json")?.call_method1("dumps", (columns,))?.extract()?, None).or_raise()
    } else {
        Labels::new(crate::pairs::items(object, |name| name.extract())?).or_raise()
    }
}

/// A translator's vocabulary compiled for one acoustic model. Any number of threads may share it.
///
/// Its input is a matrix of frames by labels, of logits, probabilities or log-probabilities.
/// With an AcousticModel it may also be the path of a recording.
#[pyclass(module = "morphst", frozen)]
pub struct Speech {
    inner: morphst::Speech,
    translator: morphst::Translator,
    acoustic: Option<AcousticModel>,
    listeners: Idle<Listener>,
}

impl Speech {
    pub fn of(
        translator: &morphst::Translator,
        labels: &Bound<PyAny>,
        lexicon: Option<PathBuf>,
        frame_seconds: Option<f64>,
        architecture: &str,
    ) -> PyResult<Speech> {
        let py = labels.py();
        let architecture = match architecture {
            "integrated" => Architecture::Integrated,
            "decoupled" => Architecture::Decoupled,
            _ => {
                return Err(usage(
                    format!("architecture is {architecture:?}"),
                    "give integrated or decoupled",
                ));
            }
        };
        let acoustic = labels.cast::<AcousticModel>().ok().map(|acoustic| acoustic.get().clone());
        let (labels, usual) = match &acoustic {
            Some(AcousticModel { model, .. }) => {
                (model.acoustics().labels.clone(), model.acoustics().frame_seconds)
            }
            None => (self::labels(labels)?, FRAME_SECONDS),
        };
        let compile = || {
            let lexicon = lexicon.as_deref().map(Lexicon::open).transpose()?;
            let frame_seconds = frame_seconds.unwrap_or(usual);
            translator
                .speech(Acoustics { labels: &labels, lexicon: lexicon.as_ref(), frame_seconds }, architecture)
        };
        let inner = py.detach(compile).or_raise()?;
        Ok(Speech { inner, translator: translator.clone(), acoustic, listeners: Idle::new() })
    }

    fn search(&self, input: &Bound<PyAny>, request: Request) -> PyResult<Vec<morphst::Translation>> {
        let py = input.py();
        if let Ok(path) = input.extract::<PathBuf>() {
            return self.search_recording(py, &path, request);
        }
        let array = Array::of(input)?;
        let decode = |listener: &mut Listener| listener.decode(&array.scores()?, request);
        py.detach(|| self.listeners.lend(|| self.inner.listener(), decode)).or_raise()
    }

    fn search_recording(
        &self,
        py: Python,
        path: &Path,
        request: Request,
    ) -> PyResult<Vec<morphst::Translation>> {
        let Some(AcousticModel { model, threads }) = &self.acoustic else {
            return Err(usage(
                "a recording needs an acoustic model",
                "give an AcousticModel in place of the labels",
            ));
        };
        jobs::run(py, *threads, |job| {
            let pieces = model.pieces(Audio::open(path, model.sample_rate()).or_raise()?);
            let scored = pieces.take_while(|_| job.check().is_ok());
            let found = self
                .listeners
                .lend(|| self.inner.listener(), |listener| listener.decode_pieces(scored, request));
            found.map_err(|error| error.in_file(path)).or_raise()
        })
    }
}

#[pymethods]
impl Speech {
    /// The best translation of one utterance.
    fn translate(&self, input: &Bound<PyAny>) -> PyResult<String> {
        Ok(self.search(input, Request::default())?.swap_remove(0).text)
    }

    /// Up to `nbest` distinct translations with their transcripts and times, best first.
    #[pyo3(signature = (input, nbest = 1))]
    fn decode(&self, input: &Bound<PyAny>, nbest: usize) -> PyResult<Vec<Translation>> {
        Ok(Translation::list(self.search(input, request(nbest)?)?, &self.translator))
    }

    /// A translator of frames as they arrive.
    fn stream(&self) -> SpeechStream {
        SpeechStream { listener: self.inner.listener().into(), translator: self.translator.clone() }
    }

    /// How many words of the vocabulary cannot be recognised, for want of a pronunciation or a letter.
    #[getter]
    fn unpronounceable(&self) -> usize {
        self.inner.unpronounceable()
    }
}

/// Translates an endless stream of acoustic scores in bounded memory.
#[pyclass(module = "morphst", frozen)]
pub struct SpeechStream {
    listener: Mutex<Listener>,
    translator: morphst::Translator,
}

#[pymethods]
impl SpeechStream {
    /// Takes more frames, and returns what has become certain.
    fn push(&self, py: Python, scores: &Bound<PyAny>) -> PyResult<Update> {
        let array = Array::of(scores)?;
        let push = || array.scores().and_then(|scores| lock(&self.listener).push(&scores));
        Ok(Update::of(py.detach(push).or_raise()?, &self.translator))
    }

    /// Ends the utterance and returns the rest. The stream is then ready for another, from time 0.
    fn finish(&self, py: Python) -> PyResult<Update> {
        Ok(Update::of(py.detach(|| lock(&self.listener).finish()).or_raise()?, &self.translator))
    }
}
