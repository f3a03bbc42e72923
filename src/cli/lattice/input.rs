//! What the lattice commands read: the utterances of several files, and their reference transcripts.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use morphst::lattice::{self, Format, Lattice, Options, Transducer, Utterance};
use morphst::{Cost, Error, ErrorKind, Result, files};

use super::ReadArgs;

#[derive(clap::Args)]
pub struct Input {
    /// Lattice files
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// plf, slf, kaldi, fst, confnet or nbest [default: from each file's name]
    #[arg(long, value_name = "FORMAT")]
    from: Option<Format>,
    #[command(flatten)]
    read: ReadArgs,
    /// Prune the arcs whose best path costs this much more than the lattice's best
    #[arg(long, value_name = "COST")]
    beam: Option<f32>,
    /// Take only the utterance with this id
    #[arg(long, value_name = "ID")]
    utterance: Option<String>,
}

pub enum Graph {
    Lattice(Lattice),
    Transducer(Box<Transducer>),
    /// The error has been reported.
    Unreadable,
}

pub struct Item {
    pub id: String,
    /// Counted from 0 over all the files.
    pub index: usize,
    pub graph: Graph,
    file: PathBuf,
}

type Entries = Box<dyn Iterator<Item = (String, Result<Graph>)>>;

/// The utterances of all the files. A bad one is reported and counted, and the rest still come.
pub struct Batch<'a> {
    input: &'a Input,
    options: Options,
    waiting: std::vec::IntoIter<(&'a Path, Format)>,
    current: (&'a Path, Entries),
    seen: usize,
    taken: usize,
    failed: usize,
}

impl Input {
    fn format(&self, path: &Path) -> Result<Format> {
        self.from.or_else(|| Format::of_path(path)).ok_or_else(|| {
            let remedy = "give --from plf, slf, kaldi, fst, confnet or nbest";
            Error::usage("the name does not tell the format", remedy).in_file(path)
        })
    }

    pub fn open(&self, ids_as_words: bool) -> Result<Batch<'_>> {
        if let Some(beam) = self.beam.filter(|beam| beam.is_nan() || *beam < 0.0) {
            return Err(Error::usage(format!("the beam is {beam}"), "give 0 or more"));
        }
        let files = self.files.iter().map(|path| Ok((path.as_path(), self.format(path)?)));
        let waiting = files.collect::<Result<Vec<_>>>()?.into_iter();
        let options = Options { ids_as_words, ..self.read.options()? };
        let current: (_, Entries) = (Path::new("-"), Box::new(std::iter::empty()));
        Ok(Batch { input: self, options, waiting, current, seen: 0, taken: 0, failed: 0 })
    }

    /// Whether the input is one FST, with nothing asked that only a lattice can do.
    pub fn is_one_whole_fst(&self) -> bool {
        matches!(&self.files[..], [path] if self.format(path).is_ok_and(|format| format == Format::Fst))
            && (self.beam, self.read.acoustic_scale) == (None, None)
            && self.read.filler.is_empty()
    }
}

impl Batch<'_> {
    pub fn options(&self) -> &Options {
        &self.options
    }

    fn entries(&self, path: &Path, format: Format) -> Entries {
        let only = |graph| Box::new(std::iter::once((format.default_id(path, 1), graph)));
        if format == Format::Fst {
            return only(Transducer::open(path, &self.options).map(|fst| Graph::Transducer(Box::new(fst))));
        }
        match lattice::open(path, format, &self.options) {
            Ok(all) => Box::new(all.map(|Utterance { id, lattice }| (id, lattice.map(Graph::Lattice)))),
            Err(error) => only(Err(error)),
        }
    }

    /// The next utterance, with an FST left as it is.
    pub fn next(&mut self) -> Result<Option<Item>> {
        let wanted = self.input.utterance.as_ref();
        while wanted.is_none() || self.taken == 0 {
            if let Some((id, graph)) = self.current.1.next() {
                self.seen += 1;
                let is_fatal = graph.as_ref().is_err_and(|error| error.kind() != ErrorKind::Input);
                if wanted.is_none_or(|wanted| *wanted == id) || is_fatal {
                    self.taken += 1;
                    let graph = self.admit(graph)?;
                    return Ok(Some(Item {
                        id,
                        index: self.seen - 1,
                        graph,
                        file: self.current.0.to_owned(),
                    }));
                }
            } else if let Some((path, format)) = self.waiting.next() {
                self.current = (path, self.entries(path, format));
            } else if let Some(id) = wanted {
                return Err(Error::input(
                    format!("there is no utterance {id}"),
                    "`morphst lattice info` lists the ids",
                ));
            } else {
                break;
            }
        }
        Ok(None)
    }

    /// The next utterance, which is never a transducer.
    pub fn next_lattice(&mut self) -> Result<Option<Item>> {
        self.next()?.map(|item| self.lattice_of(item)).transpose()
    }

    pub fn lattice_of(&mut self, item: Item) -> Result<Item> {
        let Graph::Transducer(fst) = &item.graph else { return Ok(item) };
        let lattice = fst.to_lattice(&self.options).map_err(|error| error.in_file(&item.file));
        Ok(Item { graph: self.admit(lattice.map(Graph::Lattice))?, ..item })
    }

    /// Prunes a lattice, or reports its error.
    fn admit(&mut self, graph: Result<Graph>) -> Result<Graph> {
        match (graph, self.input.beam) {
            (Ok(Graph::Lattice(lattice)), Some(beam)) => {
                Ok(Graph::Lattice(lattice.prune(Cost(beam), |arc| arc.total())))
            }
            (Err(error), _) if error.kind() != ErrorKind::Usage => {
                note!("error: {error}");
                self.failed += 1;
                Ok(Graph::Unreadable)
            }
            (graph, _) => graph,
        }
    }

    pub fn all_failed(&self) -> bool {
        self.failed == self.taken
    }

    pub fn finish(&self) -> Result<()> {
        if self.failed == 0 {
            return Ok(());
        }
        Err(Error::input(format!("{} of {} utterances could not be read", self.failed, self.taken), ""))
    }
}

/// Transcripts, line for line or, as in Kaldi's `text`, each after its utterance's id.
pub struct References {
    path: PathBuf,
    lines: Vec<String>,
    by_first_word: HashMap<String, usize>,
    /// Decided at the first utterance.
    has_ids: Option<bool>,
}

impl References {
    pub fn open(path: &Path) -> Result<References> {
        let lines = files::read_lines(path)?;
        let first_words = lines
            .iter()
            .zip(0..)
            .filter_map(|(line, at)| Some((line.split_whitespace().next()?.to_owned(), at)));
        Ok(References { path: path.to_owned(), by_first_word: first_words.collect(), lines, has_ids: None })
    }

    pub fn find(&mut self, item: &Item) -> Result<Vec<&str>> {
        let keyed = self.by_first_word.get(&item.id).copied();
        let is_numeral = |word: &String| word.parse::<usize>().is_ok();
        // One line may begin with a numeral by chance, but not all of them.
        let is_key = || !is_numeral(&item.id) || self.by_first_word.keys().all(is_numeral);
        let has_ids = *self.has_ids.get_or_insert_with(|| keyed.is_some() && is_key());
        let Some(line) = (if has_ids { keyed } else { Some(item.index) }).and_then(|at| self.lines.get(at))
        else {
            let remedy = "give a line for each lattice, in order or beginning with its id";
            return Err(Error::input("there is no reference", remedy)
                .in_file(&self.path)
                .in_utterance(&item.id));
        };
        Ok(line.split_whitespace().skip(usize::from(has_ids)).collect())
    }

    /// Refuses references that were taken line for line but outnumber the lattices.
    pub fn finish(&self, batch: &Batch<'_>) -> Result<()> {
        let lines = self.lines.iter().rposition(|line| !line.trim().is_empty()).map_or(0, |last| last + 1);
        if self.has_ids == Some(true) || batch.input.utterance.is_some() || lines <= batch.seen {
            return Ok(());
        }
        let cause = format!("there are {lines} references for {} lattices", batch.seen);
        Err(Error::input(cause, "give a line for each, or begin each line with its id").in_file(&self.path))
    }
}
