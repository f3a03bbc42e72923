//! `morphst lattice info`: a tab-separated table with a row for each utterance and one for the total.

use std::io::Write;
use std::path::{Path, PathBuf};

use morphst::lattice::{Lattice, Transducer};
use morphst::{Result, files};

use super::input::{Graph, Input, References};

#[derive(clap::Args)]
pub struct Info {
    #[command(flatten)]
    input: Input,
    /// Transcripts, line for line or each after its id, against which to count word errors
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
}

#[derive(Default)]
struct Row {
    nodes: usize,
    arcs: usize,
    epsilons: usize,
    seconds: Option<f64>,
    /// Of the best path. A cyclic FST has none.
    cost: Option<f64>,
    reference_words: usize,
    best_errors: usize,
    oracle_errors: usize,
}

impl Row {
    fn of_lattice(lattice: &Lattice, reference: Option<&[&str]>) -> Result<Row> {
        let best = lattice.best_path(|arc| arc.total());
        let mut row = Row {
            nodes: lattice.nodes(),
            arcs: lattice.arcs().len(),
            epsilons: lattice.arcs().filter(|arc| arc.word.is_none()).count(),
            seconds: lattice.time(lattice.end()).map(f64::from),
            cost: Some(best.iter().fold(0.0, |sum, arc| sum + f64::from(arc.total().0))),
            ..Row::default()
        };
        if let Some(reference) = reference {
            row.reference_words = reference.len();
            row.best_errors = Lattice::from_text(&super::words(&best).join(" ")).oracle(reference)?.errors;
            row.oracle_errors = lattice.oracle(reference)?.errors;
        }
        Ok(row)
    }

    fn of_cyclic(fst: &Transducer) -> Row {
        Row { nodes: fst.states(), arcs: fst.arcs(), epsilons: fst.output_epsilons(), ..Row::default() }
    }

    fn add(&mut self, other: &Row) {
        let sum = |a: Option<f64>, b: Option<f64>| a.into_iter().chain(b).reduce(|a, b| a + b);
        self.nodes += other.nodes;
        self.arcs += other.arcs;
        self.epsilons += other.epsilons;
        self.seconds = sum(self.seconds, other.seconds);
        self.cost = sum(self.cost, other.cost);
        self.reference_words += other.reference_words;
        self.best_errors += other.best_errors;
        self.oracle_errors += other.oracle_errors;
    }

    fn write(&self, id: &str, with_errors: bool, out: &mut dyn Write) -> Result<()> {
        let decimal = |value: Option<f64>, otherwise: &str| {
            value.map_or(otherwise.into(), |value| format!("{value:.2}"))
        };
        let Row { nodes, arcs, epsilons, reference_words: words, .. } = *self;
        let (seconds, cost) = (decimal(self.seconds, "-"), decimal(self.cost, "cyclic"));
        write!(out, "{}\t{nodes}\t{arcs}\t{epsilons}\t{seconds}\t{cost}", id.replace('\t', " "))?;
        if with_errors {
            let rate =
                |errors: usize| decimal((words > 0).then(|| 100.0 * errors as f64 / words as f64), "-");
            write!(out, "\t{words}\t{}\t{}", rate(self.best_errors), rate(self.oracle_errors))?;
        }
        Ok(writeln!(out)?)
    }
}

impl Info {
    pub fn run(self) -> Result<()> {
        let mut batch = self.input.open(true)?;
        let mut references = self.reference.as_deref().map(References::open).transpose()?;
        let with_errors = references.is_some();
        files::write(Path::new("-"), |out| {
            let error_columns = if with_errors { "\twords\tbest_wer\toracle_wer" } else { "" };
            writeln!(out, "id\tnodes\tarcs\tepsilons\tseconds\tcost{error_columns}")?;
            let (mut total, mut rows) = (Row::default(), 0);
            while let Some(mut item) = batch.next()? {
                if !matches!(&item.graph, Graph::Transducer(fst) if fst.is_cyclic()) {
                    item = batch.lattice_of(item)?;
                }
                let reference = references.as_mut().map(|all| all.find(&item)).transpose()?;
                let row = match &item.graph {
                    Graph::Lattice(lattice) => Row::of_lattice(lattice, reference.as_deref())?,
                    Graph::Transducer(fst) => Row::of_cyclic(fst),
                    Graph::Unreadable => continue,
                };
                row.write(&item.id, with_errors, out)?;
                total.add(&row);
                rows += 1;
            }
            references.map_or(Ok(()), |references| references.finish(&batch))?;
            if rows > 1 { total.write("total", with_errors, out) } else { Ok(()) }
        })?;
        batch.finish()
    }
}
