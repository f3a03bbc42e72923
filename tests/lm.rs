//! `morphst lm`: ARPA files in and out, and mixtures.
#![cfg(feature = "cli")]

mod common;

use common::sections::{sealed, sections};
use common::{Folder, text, weather};
use morphst::LanguageModel;

const ARPA: &str = "\\data\\\nngram 1=7\nngram 2=6\nngram 3=3

\\1-grams:
-2.1\t<unk>
-99\t<s>\t-0.5
-0.9\t</s>
-0.7\tthe\t-0.3
-1.1\train\t-0.25
-1.3\twind\t-0.1
-1.2\tstops

\\2-grams:
-0.2\t<s> the\t-0.4
-0.45\tthe rain\t-0.15
-0.6\tthe wind\t0.05
-0.35\train stops\t-0.2
-0.8\twind </s>
-0.1\tstops </s>

\\3-grams:
-0.25\t<s> the rain
-0.12\tthe rain stops
-0.03\train stops </s>

\\end\\
";

/// What the Python package kenlm 0.3.0 gives with that model.
const KENLM: [(&str, f64); 7] = [
    ("the rain stops", -0.6),
    ("the wind", -1.95),
    ("the wind stops", -2.55),
    ("rain the the", -4.75),
    ("the snow stops", -4.3),
    ("", -1.4),
    ("snow", -3.5),
];

fn scores(folder: &Folder, model: &str, lines: &str) -> Vec<f64> {
    folder.run(&format!("lm score -m {model}"), lines).lines().map(|line| line.parse().unwrap()).collect()
}

#[track_caller]
fn assert_close(found: &[f64], expected: &[f64]) {
    let close = found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-3);
    assert!(close && found.len() == expected.len(), "{found:?} is not {expected:?}");
}

#[test]
fn scores_equal_kenlms_however_the_file_was_saved() {
    let folder = Folder::new();
    let saved = format!("\u{feff}A title\n\n{}", ARPA.replace('\t', " ")).replace('\n', " \r\n");
    for arpa in [ARPA, &saved] {
        folder.write("lm.arpa", arpa);
        assert_close(&scores(&folder, "lm.arpa", &text(KENLM.map(|case| case.0))), &KENLM.map(|case| case.1));
    }
    // Three words and the end share a log10 probability of -0.6, and 10^0.15 is 1.41.
    common::assert_has(&folder.outcome("lm score -m lm.arpa", "the rain stops\n", 0).1, &["perplexity 1.41"]);
}

#[test]
fn a_model_of_any_order_scores_the_same_from_arpa_as_from_its_own_file() {
    let folder = Folder::new();
    let forecasts = |split, count| text(weather(split, count).into_iter().map(|pair| pair.target));
    let (reserved, test) = ("<s> ||| </s> <unk> \\<s>\n", forecasts("test", 20));
    let texts = [forecasts("train", 200) + reserved, "a b\nb a\n".into(), "la la la\n".repeat(50)];
    for (train, order) in texts.iter().flat_map(|train| [1, 3, 9].map(|order| (train, order))) {
        let [own, arpa] = ["lm.bin", "lm.arpa"].map(|name| {
            folder.run(&format!("lm train --order {order} -o {name}"), train);
            scores(&folder, name, &format!("{test}{reserved}a b a\n"))
        });
        assert!(own.iter().all(|score| score.is_finite() && *score < 0.0), "{own:?}");
        assert_close(&arpa, &own);
    }
}

#[test]
fn mixing_finds_the_weights_of_greatest_likelihood() {
    let folder = Folder::new();
    for (name, [a, b]) in [("first", [0.4_f64, 0.1]), ("second", [0.1, 0.4])] {
        let [a, b, end] = [a, b, 0.5].map(f64::log10);
        let grams = format!("-99\t<s>\n{a}\ta\n{b}\tb\n{end}\t</s>\n");
        folder.write(name, format!("\\data\\\nngram 1=4\n\n\\1-grams:\n{grams}\n\\end\\\n"));
    }
    // Twice as many a as b are likeliest with a at 1/3 and b at 1/6: weights of 7/9 and 2/9.
    folder.write("dev", "a a b\n");
    let notes = folder.outcome("lm mix -m first second --dev dev -o mix.arpa", "", 0).1;
    common::assert_has(&notes, &["0.77", "0.22"]);
    assert_close(&scores(&folder, "mix.arpa", "a\nb\n"), &[1.0 / 6.0, 1.0 / 12.0].map(f64::log10));
}

#[test]
fn a_forged_model_that_lists_a_word_thrice_still_mixes() {
    let mut bytes = LanguageModel::train(&["a b c".into()], 1).unwrap().to_bytes();
    let words = sections(&bytes).into_iter().find(|section| section.name == "lm.words.text").unwrap();
    bytes[words.bytes].fill(b'a');
    let model = LanguageModel::from_bytes(&sealed(bytes)).unwrap();
    let (mixture, _) = LanguageModel::mix(&[model], &["a".into()]).unwrap();
    assert!(mixture.score("a z").cost.0.is_finite());
}

#[test]
fn a_broken_arpa_file_is_refused_with_its_cause() {
    let folder = Folder::new();
    for (contents, words) in [
        (ARPA.replace("\\end\\", ""), &["ends before"][..]),
        (ARPA.replace("-0.45", "NaN"), &["17", "NaN"]),
        (ARPA.replace("the wind", "the gale"), &["18", "gale"]),
        (ARPA.replace("2=6", "2=9000000000"), &["2-grams are missing"]),
        ("the rain stops\n".into(), &["not an ARPA file"]),
    ] {
        folder.write("lm.arpa", contents);
        folder.refuses("lm score -m lm.arpa", 1, &[&["lm.arpa"], words].concat());
    }
}
