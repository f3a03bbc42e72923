//! Refusing, before any work is done, a command that would destroy its input or could not keep its result.
//!
//! Every argument that is a path is checked here, so no command has to list its own.

use std::path::{Path, PathBuf};

use clap::ArgMatches;
use morphst::{Error, Result, files};

/// The arguments that name a file to write. Any other path is read.
const OUTPUTS: [&str; 4] = ["output", "noise_output", "speak", "write_words"];

/// A regular file, by whatever name or link it is reached.
#[derive(PartialEq)]
struct Identity(#[cfg(unix)] [u64; 2], #[cfg(not(unix))] PathBuf);

#[cfg(unix)]
impl Identity {
    fn new(file: std::fs::Metadata) -> Option<Identity> {
        use std::os::unix::fs::MetadataExt;
        file.is_file().then(|| Identity([file.dev(), file.ino()]))
    }

    fn of_path(path: &Path) -> Option<Identity> {
        Identity::new(path.metadata().ok()?)
    }

    fn of_stream(stream: impl std::os::fd::AsFd) -> Option<Identity> {
        Identity::new(std::fs::File::from(stream.as_fd().try_clone_to_owned().ok()?).metadata().ok()?)
    }
}

#[cfg(not(unix))]
impl Identity {
    fn of_path(path: &Path) -> Option<Identity> {
        path.canonicalize().ok().filter(|path| path.is_file()).map(Identity)
    }

    fn of_stream<S>(_: S) -> Option<Identity> {
        None
    }
}

impl Identity {
    fn of_input(path: &Path) -> Option<Identity> {
        if files::is_standard(path) { Identity::of_stream(std::io::stdin()) } else { Identity::of_path(path) }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn check_writable(output: &Path) -> Result<()> {
    if output.is_dir() || output.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(Error::usage("the output is a folder", "name a file"));
    }
    match output.metadata() {
        // A device or a pipe is written in place.
        Ok(file) if !file.is_file() => Ok(()),
        Ok(file) if file.permissions().readonly() => {
            Err(Error::usage("the output is read-only", "name another file, or remove this one"))
        }
        _ if !folder_of(output).is_dir() => {
            Err(Error::input("the output's folder does not exist", "create it first"))
        }
        _ => {
            let linked = output.canonicalize();
            let trial = tempfile::tempfile_in(folder_of(linked.as_deref().unwrap_or(output)));
            trial.map(drop).map_err(|error| std::io::Error::from(error.kind()).into())
        }
    }
}

/// Refuses an output that is one of `inputs` or cannot be written. A command calls this itself only for
/// files that no argument names, such as those in a folder or a list.
pub fn check_output(output: &Path, inputs: impl IntoIterator<Item: AsRef<Path>>) -> Result<()> {
    let is_standard = files::is_standard(output);
    let written =
        if is_standard { Identity::of_stream(std::io::stdout()) } else { Identity::of_path(output) };
    let is_written = |input: &_| Identity::of_input(AsRef::as_ref(input)) == written;
    match written.as_ref().and_then(|_| inputs.into_iter().find(is_written)) {
        Some(input) if is_standard => {
            Err(Error::usage("standard output goes to this input", "send it to another file").in_file(input))
        }
        Some(_) => {
            Err(Error::usage("the output would replace an input", "name another file").in_file(output))
        }
        None if is_standard => Ok(()),
        None => check_writable(output).map_err(|error| error.in_file(output)),
    }
}

/// The paths of a command line.
#[derive(Default)]
pub struct Paths {
    inputs: Vec<PathBuf>,
    /// Each with the file that it named at the start.
    outputs: Vec<(PathBuf, Option<Identity>)>,
    /// The one input that an output may replace.
    renewed: Option<PathBuf>,
}

impl Paths {
    pub fn of(matches: &ArgMatches) -> Paths {
        let (command, mut paths) = (matches.subcommand_name(), Paths::default());
        let levels = std::iter::successors(Some(matches), |level| Some(level.subcommand()?.1));
        let arguments = levels.last().unwrap_or(matches);
        for id in arguments.ids().map(clap::Id::as_str) {
            for path in arguments.try_get_many::<PathBuf>(id).into_iter().flatten().flatten() {
                match (command, id) {
                    _ if OUTPUTS.contains(&id) => paths.outputs.push((path.clone(), Identity::of_path(path))),
                    (Some("tune"), "model") => paths.renewed = Some(path.clone()),
                    // There `-` stands for no file.
                    (Some("acoustic"), "lexicon" | "g2p") if files::is_standard(path) => {}
                    _ => paths.inputs.push(path.clone()),
                }
            }
        }
        paths.inputs.retain(|input| Some(input) != paths.renewed.as_ref());
        paths
    }

    pub fn check(&self) -> Result<()> {
        let inputs = || self.inputs.iter().map(PathBuf::as_path);
        if inputs().filter(|input| files::is_standard(input)).count() > 1 {
            return Err(Error::usage("standard input can be read only once", "name the other files"));
        }
        check_output(Path::new("-"), inputs().chain(self.renewed.as_deref()))?;
        let mut places = Vec::new();
        for (output, _) in &self.outputs {
            check_output(output, inputs())?;
            let in_folder = || Some(folder_of(output).canonicalize().ok()?.join(output.file_name()?));
            let place = output.canonicalize().ok().or_else(in_folder);
            if places.contains(&place) && !is_device(output) {
                return Err(Error::usage("two outputs go to one file", "name another").in_file(output));
            }
            places.push(place);
        }
        Ok(())
    }

    /// A closed pipe is no fault, as with `| head`, unless it has cost a file.
    pub fn after_closed_pipe(&self) -> Result<()> {
        let is_unwritten = |(path, before): &&(PathBuf, Option<Identity>)| {
            !is_device(path) && Identity::of_path(path) == *before
        };
        let Some((path, _)) = self.outputs.iter().find(is_unwritten) else { return Ok(()) };
        let cause = "this was not written, since standard output was closed early";
        Err(Error::input(cause, "let the command finish").in_file(path))
    }
}

fn is_device(path: &Path) -> bool {
    files::is_standard(path) || path.metadata().is_ok_and(|file| !file.is_file())
}
