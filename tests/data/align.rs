//! The aligner's error rate on gold alignments, against eflomal's on the same text.

use std::collections::HashSet;
use std::path::Path;

use morphst::align::{Aligner, Link};
use morphst::{Progress, files};

use crate::common::data;

/// The rates of eflomal with grow-diag-final-and, from `benches/peers/align.py`, rounded down.
const EFLOMAL: [(&str, [&str; 2], f64); 6] = [
    ("hansards", ["en", "fr"], 17.0),
    ("tsinghua", ["zh", "en"], 32.0),
    ("wpt", ["ro", "en"], 37.0),
    ("xlwa", ["en", "es"], 25.0),
    ("xlwa", ["en", "et"], 38.0),
    ("xlwa", ["en", "hu"], 44.0),
];

/// All the text of one language, with the test set first.
fn text(folder: &Path, language: &str) -> Vec<String> {
    let paths = ["test", "dev", "train"].map(|split| folder.join(format!("{split}.{language}")));
    paths.iter().filter(|path| path.exists()).flat_map(|path| files::read_lines(path).unwrap()).collect()
}

/// Och and Ney's AER, in per cent. In `gold`, `i-j` is a sure link and `ipj` a possible one.
fn error_rate(found: &[Vec<Link>], gold: &[String]) -> f64 {
    let (mut hits, mut total) = (0, 0);
    for (links, gold) in found[..gold.len()].iter().zip(gold) {
        let gold: HashSet<&str> = gold.split_whitespace().collect();
        for link in links.iter().map(Link::to_string) {
            hits +=
                if gold.contains(&*link) { 2 } else { usize::from(gold.contains(&*link.replace('-', "p"))) };
        }
        total += links.len() + gold.iter().filter(|link| link.contains('-')).count();
    }
    100.0 * (1.0 - hits as f64 / total as f64)
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn errs_less_than_eflomal() {
    for (name, languages, ceiling) in EFLOMAL {
        let folder = data("gold-align").join(format!("{name}-{}", languages.join("-")));
        let gold = files::read_lines(&folder.join("test.align")).unwrap();
        let [sources, targets] = languages.map(|language| text(&folder, language));
        let pairs = sources.iter().map(String::as_str).zip(targets.iter().map(String::as_str));
        let rate = error_rate(&Aligner::train(pairs, Progress::default()).unwrap().1, &gold);
        assert!(rate <= ceiling, "{}: {rate:.1} is above {ceiling}", folder.display());
    }
}
