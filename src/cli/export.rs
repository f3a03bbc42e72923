//! `morphst export`.

use std::io::Write;
use std::path::{Path, PathBuf};

use morphst::export::{Backoff, Machines};
use morphst::lattice::{SymbolTable, Transducer};
use morphst::speech::{Labels, Lexicon};
use morphst::{Error, Result, Translator, files};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum BackoffArg {
    /// Any tool composes it, but a path may back off where the model would not
    Epsilon,
    /// The failure label #0, which is exact
    Phi,
}

#[derive(clap::Args)]
pub struct Args {
    /// The model
    #[arg(short, long, value_name = "MODEL")]
    model: PathBuf,
    /// Folder to write to, which is created if need be
    #[arg(short = 'o', long = "output", value_name = "FOLDER", required_unless_present = "units")]
    folder: Option<PathBuf>,
    /// What back-off arcs read [default: epsilon]
    #[arg(long)]
    backoff: Option<BackoffArg>,
    /// Write one machine from source to target, in place of three
    #[arg(long)]
    composed: bool,
    /// Write machines as AT&T text
    #[arg(long)]
    text: bool,
    /// Also write the lexicon, in these labels of an acoustic model
    #[arg(long, value_name = "FILE")]
    labels: Option<PathBuf>,
    /// Pronunciations in those labels [default: words are spelt]
    #[arg(long, value_name = "FILE", requires = "labels")]
    lexicon: Option<PathBuf>,
    /// The language of a multilingual vocab.json, such as eus
    #[arg(long, value_name = "L", requires = "labels")]
    language: Option<String>,
    /// Write nothing, but print each line of this text as the machines' source symbols
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    #[arg(conflicts_with_all = ["folder", "backoff", "composed", "text", "labels"])]
    units: Option<PathBuf>,
}

/// A machine with its name, and those of its input and output symbols.
type Named = ([&'static str; 3], Transducer);

impl Args {
    fn machines(&self, translator: &Translator) -> Result<Vec<Named>> {
        let backoff = if self.backoff == Some(BackoffArg::Phi) { Backoff::Phi } else { Backoff::Epsilon };
        if self.composed && backoff == Backoff::Phi {
            let cause = "one machine cannot have phi arcs, since the model backs off on tuples, not on units";
            return Err(Error::usage(cause, "leave out --composed or --backoff"));
        }
        let mut named = Vec::new();
        if self.composed {
            named.push((["model", "source", "target"], translator.composed()?));
        } else if translator.info().plain || self.backoff.is_some() {
            let Machines { source, tuples, target } = translator.machines(backoff)?;
            named.push((["source", "source", "tuples"], source));
            named.push((["tuples", "tuples", "tuples"], tuples));
            named.push((["target", "tuples", "target"], target));
        } else {
            note!("note: the translator itself is written as machines only if it was trained with --plain");
        }
        if let Some(path) = &self.labels {
            let labels = Labels::open_for(path, self.language.as_deref())?;
            let lexicon = self.lexicon.as_deref().map(Lexicon::open).transpose()?;
            named.push((
                ["lexicon", "sounds", "source"],
                translator.lexicon_machine(&labels, lexicon.as_ref())?,
            ));
        }
        Ok(named)
    }

    fn export(&self, translator: &Translator, folder: &Path) -> Result<()> {
        if folder.is_file() || folder == Path::new("-") {
            return Err(Error::usage("the output is several files", "name a folder").in_file(folder));
        }
        let machines = self.machines(translator)?;
        std::fs::create_dir_all(folder).map_err(|error| Error::from(error).in_file(folder))?;
        let write = |name: String, contents: &dyn Fn(&mut dyn Write) -> Result<()>| {
            let (path, inputs) = (folder.join(name), [&self.model].into_iter().chain(&self.labels));
            super::check_output(&path, inputs.chain(&self.lexicon).map(PathBuf::as_path))?;
            files::write(&path, contents).inspect(|()| note!("wrote {}", path.display()))
        };
        let mut tables = std::collections::BTreeMap::<&str, &SymbolTable>::new();
        for ([name, inputs, outputs], machine) in &machines {
            match self.text {
                true => write(format!("{name}.fst.txt"), &|out| machine.write_text(out))?,
                false => write(format!("{name}.fst"), &|out| machine.write_binary(out))?,
            }
            tables.extend(machine.input_symbols().map(|table| (*inputs, table)));
            tables.extend(machine.output_symbols().map(|table| (*outputs, table)));
        }
        for (name, table) in tables {
            write(format!("{name}.syms"), &|out| table.write(out))?;
        }
        for ngram in translator.info().ngrams {
            write(format!("{}.arpa", ngram.name), &|out| translator.write_arpa(ngram.name, out))?;
        }
        let classes = translator.target_classes();
        if classes.is_empty() {
            return Ok(());
        }
        write("classes.txt".into(), &|out| {
            classes.iter().try_for_each(|(token, class)| Ok(writeln!(out, "{token} {class}")?))
        })
    }
}

fn print_units(translator: &Translator, path: &Path) -> Result<()> {
    let lines = super::lines(path)?;
    files::write(Path::new("-"), |out| {
        for line in lines {
            writeln!(out, "{}", translator.source_symbols(&line?).join(" "))?;
        }
        Ok(())
    })
}

pub fn run(args: Args) -> Result<()> {
    let translator = Translator::open(&args.model)?;
    match (&args.folder, &args.units) {
        (Some(folder), _) => args.export(&translator, folder),
        (None, text) => print_units(&translator, text.as_deref().unwrap_or(Path::new("-"))),
    }
}
