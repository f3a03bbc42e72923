//! Real scores, labels and lexicons, from the folder that `MORPHST_DATA` names.

use std::fs;
use std::path::Path;

use morphst::eval::{Evaluator, Metric};
use morphst::files;
use morphst::speech::{Label, Labels, Lexicon, Scores};

use crate::common::data;

fn read_scores(path: &Path) -> Scores {
    Scores::read_npy(files::open(path).unwrap()).unwrap()
}

/// The transcript that the best label of each frame spells.
fn best_labels(path: &Path, labels: &Labels) -> String {
    let scores = read_scores(path);
    labels.check(&scores).unwrap();
    let best = |frame: &[f32]| (0..frame.len()).min_by(|&a, &b| frame[b].total_cmp(&frame[a])).unwrap();
    let mut columns: Vec<usize> = (0..scores.frames()).map(|index| best(scores.frame(index))).collect();
    columns.dedup();
    let spelling = columns.into_iter().map(|column| match labels.get(column) {
        Label::Piece { text, .. } => text,
        Label::Boundary => " ",
        Label::Blank | Label::Special => "",
    });
    spelling.collect()
}

fn word_error_rate(transcripts: &[String], references: Vec<String>) -> f64 {
    let references = morphst::corpus::by_utterance(vec![references]);
    Evaluator { lowercase: true, ..Evaluator::new(Metric::Wer) }.score(transcripts, &references).unwrap()
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn half_precision_scores_give_the_error_rate_that_comes_with_them() {
    let labels = Labels::open(&data("ctc-en-de/vocab.json")).unwrap();
    for set in ["dev", "test"] {
        let entries = fs::read_dir(data("ctc-en-de").join(set)).unwrap();
        let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        let transcripts: Vec<_> = paths.iter().map(|path| best_labels(path, &labels)).collect();
        let rate =
            word_error_rate(&transcripts, files::read_lines(&data(&format!("ctc-en-de/{set}.en"))).unwrap());
        assert!((rate - 22.0).abs() < 0.05, "{set}: {rate}");
    }
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn scores_of_clean_speech_spell_their_text() {
    let folder = data("formats/ctc/wav2vec2");
    let labels = Labels::open(&folder.join("vocab.json")).unwrap();
    let lines = files::read_lines(&folder.join("text")).unwrap();
    let utterances = lines.iter().map(|line| line.split_once(' ').unwrap());
    let (transcripts, references): (Vec<_>, _) = utterances
        .map(|(id, text)| (best_labels(&folder.join(format!("{id}.npy")), &labels), text.to_string()))
        .unzip();
    // From NumPy's argmax and jiwer.
    assert!((word_error_rate(&transcripts, references) - 7.0588).abs() < 1e-3);
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn arrays_written_by_numpy_are_read() {
    for name in ["float_matrix", "double_matrix_big_endian"] {
        let expected = Scores::new((0..8).map(|value| value as f32).collect(), 4).unwrap();
        assert_eq!(read_scores(&data(&format!("formats/npy/{name}.npy"))), expected);
    }
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn published_lexicons_are_read() {
    for (path, word, expected) in [
        ("lexicons/cmudict.dict", "aalborg", &["AO1 L B AO0 R G", "AA1 L B AO0 R G"][..]),
        ("lexicons/wikipron-eu.tsv", "abadiano", &["a b a d i a n o"]),
        ("speech-an4/an4.dic", "and", &["AE N D", "AH N D"]),
        ("speech-aishell/lexicon.txt", "baby", &["B EY1 B IY0", "B IY1 EY1 B IY1 W AY1"]),
    ] {
        let lexicon = Lexicon::open(&data(path)).unwrap();
        let ways = lexicon.pronunciations(word).map(|way| way.phones().collect::<Vec<_>>().join(" "));
        assert_eq!(ways.collect::<Vec<_>>(), expected, "{path}");
    }
}
