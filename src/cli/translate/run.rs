//! Taking the utterances through the workers to the printer, in parallel groups or as a stream.

use std::sync::{Mutex, PoisonError, mpsc};

use morphst::{Error, ErrorKind, Result, Translation, Translator, Update};
use rayon::prelude::*;

use super::output::Printer;
use crate::cli::ears::Ears;
use crate::cli::input::{Format, Input, Item};
use crate::cli::worker::{System, Worker};

/// Counts utterances, and reports those that fail while the rest go on.
#[derive(Default)]
pub struct Tally {
    seen: usize,
    failed: usize,
    pub unpronounced: usize,
    /// If they are to be spoken, the translations with the numbers of their models.
    pub said: Option<Vec<(usize, String)>>,
}

impl Tally {
    pub fn new(is_spoken: bool) -> Tally {
        Tally { said: is_spoken.then(Vec::new), ..Tally::default() }
    }

    fn next_id(&mut self, id: Option<String>) -> String {
        self.seen += 1;
        id.unwrap_or_else(|| self.seen.to_string())
    }

    fn count(&mut self, system: System, language: usize, sentences: &[Translation]) {
        if let Some(said) = &mut self.said {
            said.extend(sentences.iter().map(|sentence| (language, sentence.text.clone())));
        }
        let Some(space) = system.translator.map(Translator::source_space) else { return };
        self.unpronounced +=
            sentences.iter().map(|sentence| space.unpronounced(&sentence.transcript)).sum::<usize>();
    }

    /// Bad usage would recur for every utterance, so it ends the run.
    fn fail(&mut self, error: Error) -> Result<Error> {
        if error.kind() == ErrorKind::Usage {
            return Err(error);
        }
        self.failed += 1;
        note!("error: {error}");
        Ok(error)
    }

    pub fn all_failed(&self) -> bool {
        self.failed > 0 && self.failed == self.seen
    }

    pub fn result(&self) -> Result<()> {
        match *self {
            Tally { failed: 0, .. } => Ok(()),
            Tally { seen, failed, .. } => {
                let rest = if failed < seen { "the others were written" } else { "" };
                Err(Error::input(format!("{failed} of {seen} utterances failed"), rest))
            }
        }
    }
}

fn runs<T>(mut items: impl Iterator<Item = T>, size: usize) -> impl Iterator<Item = Vec<T>> {
    std::iter::from_fn(move || Some(Vec::from_iter(items.by_ref().take(size))).filter(|run| !run.is_empty()))
}

/// Groups of utterances. From a live source, a group is whatever has arrived.
fn groups(input: &Input, size: usize) -> Box<dyn Iterator<Item = Vec<Item>>> {
    let mut items = input.items();
    if !input.is_live() {
        return Box::new(runs(items, size));
    }
    let (sender, receiver) = mpsc::sync_channel(size);
    std::thread::spawn(move || items.try_for_each(|item| sender.send(item).ok()));
    Box::new(std::iter::from_fn(move || {
        receiver.recv().ok().map(|first| [first].into_iter().chain(receiver.try_iter().take(size)).collect())
    }))
}

/// How many utterances are in memory at once. At one, the threads are left to the acoustic model.
fn group_size(input: &Input, system: System, threads: usize) -> usize {
    let size = |format| match format {
        Format::Text | Format::Lattice(morphst::lattice::Format::Plf) => 1024 * threads,
        // Each recording of a group is an open file.
        Format::Audio | Format::Scp if system.ears.iter().all(Ears::is_light) => (16 * threads).min(256),
        Format::Audio | Format::Scp => 1,
        _ => 32 * threads,
    };
    (input.formats().map(size).min().unwrap_or(1) / system.request.nbest.min(32)).max(1)
}

pub fn batch(input: &Input, system: System, printer: &mut Printer, tally: &mut Tally) -> Result<()> {
    let threads = rayon::current_num_threads();
    let size = group_size(input, system, threads);
    let idle: Mutex<Vec<Worker>> = Mutex::default();
    let work = |items: Vec<Item>| {
        let worker = idle.lock().unwrap_or_else(PoisonError::into_inner).pop();
        let mut worker = worker.unwrap_or_else(|| Worker::new(system));
        let (names, contents): (Vec<_>, Vec<_>) =
            items.into_iter().map(|item| ((item.start_seconds(), item.id), item.content)).unzip();
        let (results, language) = (worker.translate_all(contents.into_iter()), worker.language);
        idle.lock().unwrap_or_else(PoisonError::into_inner).push(worker);
        names.into_iter().zip(results).map(move |(name, result)| (name, language, result))
    };
    // With several languages a batch is one utterance, so that it has one language.
    let batch = system.translator.map_or(1, Translator::batch_size);
    for group in groups(input, size) {
        let share = batch.min(group.len().div_ceil(threads));
        let results: Vec<_> = match threads > 1 && size > 1 {
            true => group.into_par_iter().chunks(share).flat_map_iter(work).collect(),
            false => runs(group.into_iter(), batch).flat_map(work).collect(),
        };
        for ((start, id), language, result) in results {
            printer.choose(language);
            printer.subtitles.begin(start);
            let id = tally.next_id(id);
            match result {
                Ok(translations) => {
                    tally.count(system, language, &translations[..1]);
                    printer.utterance(&id, &translations)?
                }
                Err(error) => printer.failure(&id, &tally.fail(error)?)?,
            }
        }
        printer.out.flush()?;
    }
    Ok(())
}

pub fn stream(input: &Input, system: System, printer: &mut Printer, tally: &mut Tally) -> Result<()> {
    let mut worker = Worker::new(system);
    for item in input.items() {
        printer.subtitles.begin(item.start_seconds());
        let (id, mut written) = (tally.next_id(item.id), Ok(()));
        let tell = |language, update: Update| {
            printer.choose(language);
            tally.count(system, language, &update.sentences);
            printer.update(&id, &update).inspect_err(|error| written = Err(error.clone()))
        };
        let result = item.content.and_then(|content| worker.stream(content, tell));
        // A failure to write is not the utterance's.
        written?;
        match result {
            Ok(()) => printer.end_stream(&id)?,
            Err(error) => printer.failure(&id, &tally.fail(error)?)?,
        }
        printer.out.flush()?;
    }
    Ok(())
}
