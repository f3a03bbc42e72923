//! Quality floors on real corpora, set by tuned Moses and Kaldi. `benches/run.py` has the higher aims.
#![cfg(feature = "cli")]

use std::path::PathBuf;
use std::sync::OnceLock;

use morphst::corpus::read_aligned;
use morphst::eval::{Evaluator, Metric, Tokenize};

use crate::common::{Folder, data};

/// A corpus, with its default model in the file `m`.
struct Task {
    corpus: &'static str,
    languages: [&'static str; 2],
    tokenized: bool,
    folder: Folder,
}

impl Task {
    fn train(corpus: &'static str, languages: [&'static str; 2], tokenized: bool) -> Task {
        let task = Task { corpus, languages, tokenized, folder: Folder::new() };
        let mut command =
            task.folder.command(if tokenized { "train -o m --tokenized" } else { "train -o m" });
        command.arg("--source").arg(task.source("train")).arg("--target").args(task.references("train"));
        command.arg("--dev-source").arg(task.source("dev")).arg("--dev-target").args(task.references("dev"));
        command.assert().success();
        task
    }

    fn file(&self, name: &str) -> PathBuf {
        data(self.corpus).join(name)
    }

    fn source(&self, split: &str) -> PathBuf {
        self.file(&format!("{split}.{}", self.languages[0]))
    }

    fn references(&self, split: &str) -> Vec<PathBuf> {
        let names =
            ["", ".0", ".1", ".2", ".3"].map(|number| format!("{split}.{}{number}", self.languages[1]));
        names.iter().map(|name| self.file(name)).filter(|path| path.exists()).collect()
    }

    /// Writes the model `tuned`.
    fn tune(&self, dev: &str) {
        let mut command = self.folder.command("tune -m m -o tuned --dev-source");
        command.arg(self.file(dev)).arg("--dev-target").args(self.references("dev")).assert().success();
    }

    fn score(&self, metric: Metric, arguments: &str, input: PathBuf, references: &[PathBuf]) -> f64 {
        let run = self.folder.command(arguments).arg(input).assert().success();
        let output: Vec<&str> = str::from_utf8(&run.get_output().stdout).unwrap().lines().collect();
        let mut evaluator = Evaluator::new(metric);
        evaluator.lowercase = true;
        evaluator.tokenize = if self.tokenized { Tokenize::None } else { Tokenize::V13a };
        let references = morphst::corpus::by_utterance(read_aligned(references).unwrap());
        evaluator.score(&output, &references).unwrap()
    }

    fn bleu(&self, options: &str, input: PathBuf) -> f64 {
        self.score(Metric::Bleu, &format!("translate {options}"), input, &self.references("test"))
    }
}

fn fisher() -> &'static Task {
    static TASK: OnceLock<Task> = OnceLock::new();
    TASK.get_or_init(|| Task::train("fisher-callhome", ["es", "en"], true))
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn text_beats_moses_by_a_point_on_each_corpus_and_two_on_average_and_matches_it_on_eutrans() {
    let gains = [
        (fisher(), 28.5),
        (&Task::train("multi30k", ["cs", "en"], true), 38.8),
        (&Task::train("eutrans-es-en", ["es", "en"], true), 92.2),
        (&Task::train("xstory-eu-es", ["eu", "es"], false), 13.8),
        (&Task::train("tatoeba-fi-en", ["fi", "en"], false), 42.1),
    ]
    .map(|(task, moses)| (task.corpus, task.bleu("-m m", task.source("test")) - moses));
    let (eutrans, others): (Vec<(&str, f64)>, Vec<_>) =
        gains.into_iter().partition(|(corpus, _)| *corpus == "eutrans-es-en");
    let mean = others.iter().map(|(_, gain)| gain).sum::<f64>() / 4.0;
    assert!(eutrans[0].1 >= 0.0 && mean >= 2.0, "BLEU over Moses: {gains:.2?}");
    assert!(others.iter().all(|(_, gain)| *gain >= 1.0), "BLEU over Moses: {gains:.2?}");
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn lattices_beat_their_best_paths() {
    let task = fisher();
    task.tune("dev.plf");
    let [lattices, best_paths] = ["test.plf", "test.es"].map(|name| task.bleu("-m tuned", task.file(name)));
    assert!(lattices >= 29.5 && lattices > best_paths, "BLEU {lattices:.2} against {best_paths:.2}");
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn integrated_speech_translation_beats_kaldi_then_moses_and_the_decoupled_search() {
    let task = Task::train("ctc-en-de", ["en", "de"], true);
    task.tune("dev");
    let wer = task.score(Metric::Wer, "transcribe -m tuned", task.file("test"), &[task.source("test")]);
    let [integrated, decoupled] = ["integrated", "decoupled"]
        .map(|architecture| task.bleu(&format!("-m tuned --architecture {architecture}"), task.file("test")));
    assert!(
        wer <= 11.6 && integrated >= 38.0 && integrated >= decoupled,
        "WER {wer:.2}, BLEU {integrated:.2} integrated and {decoupled:.2} decoupled"
    );
}
