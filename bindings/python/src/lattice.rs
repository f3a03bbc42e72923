//! Lattices: built from arcs, or read from a recogniser's files.

use std::path::PathBuf;
use std::sync::Mutex;

use morphst::lattice::{self, Format, Options, SymbolTable, Utterances};
use morphst::{Cost, Error, ErrorKind};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::errors::{OrRaise, exception, usage};
use crate::jobs::lock;

/// From, to, word, acoustic cost and language cost.
type Arc = (usize, usize, Option<String>, f32, f32);
type Times = Vec<Option<f32>>;

/// An acyclic graph of alternative transcripts, from its lowest node to its highest.
///
/// An arc is (from, to, word or None, acoustic cost, language cost), and costs are negative natural
/// logarithms. `times[node]` is in seconds.
#[pyclass(module = "morphst", frozen)]
pub struct Lattice(pub lattice::Lattice);

#[pymethods]
impl Lattice {
    #[new]
    #[pyo3(signature = (arcs, times = None))]
    fn new(arcs: Vec<Arc>, times: Option<Times>) -> PyResult<Lattice> {
        let numbers = || arcs.iter().flat_map(|arc| [arc.0, arc.1]);
        let (Some(start), Some(end)) = (numbers().min(), numbers().max()) else {
            return Ok(Lattice(lattice::Lattice::from_text("")));
        };
        if times.as_ref().is_some_and(|times| times.len() <= end) {
            return Err(usage(
                format!("node {end} has no place in times"),
                "give a time or None for each node",
            ));
        }
        let arcs = Vec::from_iter(
            arcs.iter().map(|arc| ([arc.0, arc.1], arc.2.as_deref(), [arc.3, arc.4].map(Cost))),
        );
        lattice::Lattice::from_arcs(&arcs, [start, end], |node| times.as_ref()?[node]).map(Lattice).or_raise()
    }

    /// Parses one line of PLF.
    #[staticmethod]
    fn from_plf(line: &str) -> PyResult<Lattice> {
        lattice::Lattice::from_plf(line).map(Lattice).or_raise()
    }

    /// Reads what `to_json` wrote.
    #[staticmethod]
    fn from_json(text: &str) -> PyResult<Lattice> {
        let refuse = |error| Error::input(format!("this is no lattice ({error})"), "give [arcs, times]");
        let (arcs, times) = serde_json::from_str(text).map_err(refuse).or_raise()?;
        Lattice::new(arcs, times)
    }

    /// `[arcs, times]` as JSON, with nothing lost.
    fn to_json(&self) -> PyResult<String> {
        serde_json::to_string(&(self.arcs(), self.times()))
            .map_err(|error| std::io::Error::from(error).into())
    }

    /// The arcs, with the nodes numbered from 0 in topological order.
    #[getter]
    fn arcs(&self) -> Vec<Arc> {
        let fields = |arc: lattice::Arc| {
            (arc.from.index(), arc.to.index(), arc.word.map(String::from), arc.acoustic.0, arc.language.0)
        };
        self.0.arcs().map(fields).collect()
    }

    /// The time of each node, where it is known.
    #[getter]
    fn times(&self) -> Times {
        self.0.node_ids().map(|node| self.0.time(node)).collect()
    }

    /// The recogniser's own transcript: the path with the least total cost.
    fn best_words(&self) -> Vec<&str> {
        self.0.best_words()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (Vec<Arc>, Times)) {
        (py.get_type::<Self>(), (self.arcs(), self.times()))
    }

    fn __repr__(&self) -> String {
        format!("<Lattice of {} nodes and {} arcs>", self.0.nodes(), self.0.arcs().len())
    }
}

/// Yields (id, lattice). A bad entry raises InputError with its `id`, and reading may go on after it.
#[pyclass(module = "morphst", frozen)]
pub struct LatticeReader(Mutex<Utterances>);

#[pymethods]
impl LatticeReader {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python) -> PyResult<Option<(String, Lattice)>> {
        let Some(utterance) = py.detach(|| lock(&self.0).next()) else { return Ok(None) };
        match utterance.lattice {
            Ok(lattice) => Ok(Some((utterance.id, Lattice(lattice)))),
            // That would recur for every entry.
            Err(error) if error.kind() == ErrorKind::Usage => Err(exception(error)),
            Err(error) => {
                let error = crate::errors::InputError::new_err(error.to_string());
                error.value(py).setattr("id", utterance.id)?;
                Err(error)
            }
        }
    }
}

/// Reads a file of lattices as they are asked for. Without `format`, the file's name tells it.
///
/// `words` is the symbol table of a Kaldi or OpenFst file.
#[pyfunction]
#[pyo3(signature = (path, format = None, *, words = None, acoustic_scale = None, frame_shift = None))]
pub fn read_lattices(
    py: Python,
    path: PathBuf,
    format: Option<&str>,
    words: Option<PathBuf>,
    acoustic_scale: Option<f32>,
    frame_shift: Option<f32>,
) -> PyResult<LatticeReader> {
    let open = || {
        let unknown =
            || Error::usage("the name tells no format", "give one, such as format=\"slf\"").in_file(&path);
        let format = format.map_or_else(|| Format::of_path(&path).ok_or_else(unknown), str::parse)?;
        let words = words.as_deref().map(SymbolTable::open).transpose()?.map(Into::into);
        lattice::open(&path, format, &Options { words, acoustic_scale, frame_shift, ..Options::default() })
    };
    Ok(LatticeReader(py.detach(open).or_raise()?.into()))
}
