//! Sentence pairs, from Python objects and from files.

use std::path::PathBuf;

use morphst::corpus::{self, Pair};
use morphst::{Example, Summary, Units, grammar};
use pyo3::exceptions::{PyTypeError, PyUserWarning};
use pyo3::prelude::*;
use pyo3::types::{PyMapping, PyString};

use crate::errors::{OrRaise, usage};

pub type Pairs = Vec<(String, String)>;

/// The items of any iterable but a string, whose letters are never what was meant.
pub fn items<'py, T>(
    iterable: &Bound<'py, PyAny>,
    convert: impl Fn(Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    if iterable.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err("expected a list or another iterable, not one str"));
    }
    iterable.try_iter()?.map(|item| iterable.py().check_signals().and(item).and_then(&convert)).collect()
}

/// The two sides of each item of a mapping, or of an iterable of pairs.
fn sides<'py, T>(
    pairs: &Bound<'py, PyAny>,
    convert: impl Fn(String, Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    if pairs.extract::<PathBuf>().is_ok() {
        let message = "expected pairs, not one str or path; read a file with read_table or read_parallel";
        return Err(PyTypeError::new_err(message));
    }
    let pairs = if pairs.cast::<PyMapping>().is_ok() { &pairs.call_method0("items")? } else { pairs };
    items(pairs, |pair| match items(&pair, Ok).as_deref() {
        Ok([source, target]) => convert(source.extract()?, target.clone()),
        _ => Err(PyTypeError::new_err(format!("expected a (source, target) pair, not {}", pair.repr()?))),
    })
}

pub fn pairs(pairs: &Bound<PyAny>) -> PyResult<Vec<Pair>> {
    sides(pairs, |source, target| Ok(Pair { source, target: target.extract()? }))
}

/// Pairs whose target is one reference or several. Those with nothing to translate are left out.
pub fn examples(pairs: &Bound<PyAny>) -> PyResult<Vec<Example<String>>> {
    let mut examples = sides(pairs, |input, target| {
        let references =
            target.extract().map(|one| vec![one]).or_else(|_| target.extract::<Vec<String>>())?;
        if references.is_empty() {
            return Err(usage(format!("{input:?} has no reference"), "give one or more"));
        }
        Ok(Example { input, references })
    })?;
    examples.retain(|example| !example.input.trim().is_empty());
    Ok(examples)
}

pub fn tuples(pairs: Vec<Pair>) -> Pairs {
    pairs.into_iter().map(|pair| (pair.source, pair.target)).collect()
}

pub fn units(name: &str) -> PyResult<Units> {
    serde_json::from_value(name.into()).map_err(|_| {
        usage(format!("units is {name:?}"), "choose from words, phrases, morphs, phones, syllables, subwords")
    })
}

pub fn warn_of_skipped(py: Python, Summary { empty, too_long, .. }: Summary) -> PyResult<()> {
    if empty + too_long == 0 {
        return Ok(());
    }
    let message = format!("skipped {empty} pairs with an empty side and {too_long} of over 120 tokens");
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &std::ffi::CString::new(message)?, 1)
}

/// Reads two line-aligned files as (source, target) pairs.
#[pyfunction]
pub fn read_parallel(py: Python, source: PathBuf, target: PathBuf) -> PyResult<Pairs> {
    py.detach(|| corpus::read_parallel(&source, &target)).map(tuples).or_raise()
}

/// Reads (source, target) pairs from TSV, CSV or TMX. The languages choose among columns or languages.
#[pyfunction]
#[pyo3(signature = (path, source_language = None, target_language = None))]
pub fn read_table(
    py: Python,
    path: PathBuf,
    source_language: Option<&str>,
    target_language: Option<&str>,
) -> PyResult<Pairs> {
    py.detach(|| corpus::read_table(&path, [source_language, target_language])).map(tuples).or_raise()
}

/// The training, development and test pairs of a synthetic Basque-Spanish weather corpus.
#[pyfunction]
pub fn weather(py: Python) -> (Pairs, Pairs, Pairs) {
    let grammar::Splits { train, dev, test } = py.detach(grammar::weather);
    (train, dev, test)
}
