//! The ARPA files of other toolkits.
#![cfg(feature = "cli")]

use morphst::LanguageModel;

use crate::common::data;

/// Log10 probabilities from kenlm 0.3.0. It was given the two `.lm` files without their titles and with
/// tabs. It refuses Kaldi's file, whose values are worked out by hand.
const EXPECTED: [(&str, [(&str, f32); 2]); 7] = [
    ("cmu-an4-trigram.lm", [("enter two five zero", -10.2279), ("zero enter a zzz", -14.1812)]),
    ("irstlm-an4.arpa", [("E T SECOND NINETEEN SIXTY", -10.0829), ("SIXTY NINETEEN SECOND T zzz", -15.5132)]),
    ("kaldi-missing_backoffs.arpa", [("a b", -1.8939), ("a", -13.1382)]),
    (
        "kenlm-test.arpa",
        [
            ("looking on a little on a little more loin also would consider higher looking", -22.4514),
            ("looking higher consider would zzz", -28.1375),
        ],
    ),
    ("lmplz-toy0.arpa", [("a a a b a a a b", -3.3191), ("b a a a zzz", -3.6326)]),
    ("sphinx-turtle.lm", [("GO FORWARD TEN METERS", -3.4963), ("TEN GO zzz", -105.6532)]),
    (
        "srilm-aishell.arpa",
        [("P A Y 女子 因 抢救无效 一辆 黑色 小轿车", -15.0824), ("小轿车 黑色 一辆 抢救无效 zzz", -115.7647)],
    ),
];

#[test]
#[ignore = "needs MORPHST_DATA"]
fn every_file_scores_as_in_kenlm_and_survives_being_written() {
    let folder = data("formats/arpa");
    assert_eq!(folder.read_dir().unwrap().count(), EXPECTED.len());
    for (name, cases) in EXPECTED {
        let (read, mut arpa) = (LanguageModel::open(folder.join(name)).unwrap(), Vec::new());
        read.write_arpa(&mut arpa).unwrap();
        let packed = LanguageModel::from_bytes(&read.to_bytes()).unwrap();
        for model in [read, packed, LanguageModel::read_arpa(&arpa[..]).unwrap()] {
            for (line, expected) in cases {
                let found = -model.score(line).cost.0 / std::f32::consts::LN_10;
                assert!((found - expected).abs() < 1e-3, "{name}: {line} scores {found}, not {expected}");
            }
        }
    }
}
