//! The aligner on an invented pair of languages whose links are known.

use std::ops::ControlFlow;

use morphst::align::{Aligner, Link};
use morphst::{ErrorKind, Progress};

#[derive(Default)]
struct Corpus {
    sources: Vec<String>,
    targets: Vec<String>,
    links: Vec<Vec<Link>>,
}

/// The two languages share no letters, so spelling gives nothing away.
fn word(number: u64, letters: std::ops::RangeInclusive<char>) -> String {
    let mut random = fastrand::Rng::with_seed(number);
    (0..6).map(|_| random.char(letters.clone())).collect()
}

impl Corpus {
    /// Words translate one to one, but the last source word comes first. Source words take `endings`.
    fn new(pairs: usize, seed: u64, endings: &[&str]) -> Corpus {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut corpus = Corpus::default();
        for _ in 0..pairs {
            let length = random.u16(3..9);
            let mut numbers: Vec<u64> = (0..120).collect();
            random.shuffle(&mut numbers);
            numbers.truncate(length.into());
            let source =
                numbers.iter().map(|&number| word(number, 'a'..='z') + *random.choice(endings).unwrap());
            corpus.sources.push(source.collect::<Vec<_>>().join(" "));
            numbers.rotate_right(1);
            corpus
                .targets
                .push(numbers.iter().map(|&number| word(number, 'а'..='и')).collect::<Vec<_>>().join(" "));
            corpus
                .links
                .push((0..length).map(|source| Link { source, target: (source + 1) % length }).collect());
        }
        corpus
    }

    fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.sources.iter().map(String::as_str).zip(self.targets.iter().map(String::as_str))
    }

    fn train(&self) -> (Aligner, Vec<Vec<Link>>) {
        Aligner::train(self.pairs(), Progress::default()).unwrap()
    }
}

fn diagonal(length: u16) -> Vec<Link> {
    (0..length).map(|position| Link { source: position, target: position }).collect()
}

#[test]
fn finds_the_links_of_a_reordered_language() {
    let corpus = Corpus::new(400, 1, &["", "ak", "ren"]);
    assert_eq!(corpus.train().1, corpus.links);
}

#[test]
fn a_saved_aligner_links_unseen_forms_by_their_stems() {
    let bytes = Corpus::new(400, 1, &["", "ak"]).train().0.to_bytes();
    let (aligner, unseen) = (Aligner::from_bytes(&bytes).unwrap(), Corpus::new(30, 2, &["etan"]));
    assert_eq!(aligner.align(unseen.pairs(), Progress::default()).unwrap(), unseen.links);
    assert_eq!(aligner.to_bytes(), bytes);
}

#[test]
fn unseen_names_are_linked_by_their_spelling() {
    let aligner = Aligner::train([("la casa", "the house")], Progress::default()).unwrap().0;
    let links =
        aligner.align([("Bilbon Mariak Juanekin", "JUAN María Bilbao")], Progress::default()).unwrap();
    assert_eq!(links[0].iter().map(Link::to_string).collect::<Vec<_>>(), ["0-2", "1-1", "2-0"]);
}

#[test]
fn a_rare_word_does_not_collect_its_neighbours() {
    let mut corpus = Corpus::new(400, 1, &[""]);
    let (known, translation) = (word(5, 'a'..='z'), word(5, 'а'..='и'));
    corpus.sources.push(format!("hapax {known}"));
    corpus.targets.push(format!("{translation} {} {} щщщ", word(6, 'а'..='и'), word(7, 'а'..='и')));
    let links = &corpus.train().1[400];
    assert!(links.contains(&Link { source: 1, target: 0 }), "{links:?}");
    assert!(links.iter().filter(|link| link.source == 0).count() <= 1, "{links:?}");
}

#[test]
fn the_result_is_the_same_at_any_thread_count() {
    let mut corpus = Corpus::new(900, 3, &["", "a"]);
    // Mismatched pairs make the posteriors uncertain, so that the order of a sum would show.
    corpus.targets[300..600].reverse();
    let train = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let (aligner, links) = pool.install(|| corpus.train());
        (aligner.to_bytes(), links)
    };
    assert!(train(1) == train(5));
}

#[test]
fn long_lines_are_aligned_in_pieces() {
    for length in [256, 257, 3000] {
        let line = (0..length).map(|number| word(number.into(), 'a'..='z')).collect::<Vec<_>>().join(" ");
        let pairs = [(&line[..], &line[..]), (&line, "one"), ("a b", "a b")];
        let links = Aligner::train(pairs, Progress::default()).unwrap().1;
        assert_eq!((&links[0], &links[2]), (&diagonal(length), &diagonal(2)));
    }
}

#[test]
fn a_line_past_the_limit_is_refused() {
    let line = "a ".repeat(65_537);
    let error = Aligner::train([("a", "b"), (&line, "b")], Progress::default()).err().unwrap();
    assert!(error.to_string().contains("line 2 has 65537 words"), "{error}");
}

#[test]
fn an_empty_corpus_has_no_links() {
    assert!(Aligner::train([], Progress::default()).unwrap().1.is_empty());
}

#[test]
fn the_caller_can_interrupt() {
    let stop = |_, _, _| ControlFlow::Break(());
    let error = Aligner::train([("a", "b")], Progress::new(&stop)).err().unwrap();
    assert_eq!(error.kind(), ErrorKind::Interrupted);
}

#[cfg(feature = "cli")]
mod command {
    use std::fs;
    use std::path::Path;

    use assert_cmd::assert::Assert;

    fn align(folder: &Path, source: &str, target: &str, options: &[&str]) -> Assert {
        fs::write(folder.join("source"), source).unwrap();
        fs::write(folder.join("target"), target).unwrap();
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_morphst"));
        command
            .current_dir(folder)
            .args(["align", "--source", "source", "--target", "target"])
            .args(options)
            .assert()
    }

    #[test]
    fn prints_a_line_for_each_pair_and_reuses_a_model() {
        let folder = tempfile::tempdir().unwrap();
        let (source, target) =
            ("la casa\n\nla flor\nuna casa\n", "the house\nnothing\nthe flower\na house\n");
        align(folder.path(), source, target, &["-o", "model"])
            .success()
            .stdout("0-0 1-1\n\n0-0 1-1\n0-0 1-1\n");
        align(folder.path(), "\u{feff}Una  flor \r\n", "A flower\r\n", &["-m", "model"])
            .success()
            .stdout("0-0 1-1\n");
    }

    #[test]
    fn refuses_unequal_files_with_both_counts() {
        let folder = tempfile::tempdir().unwrap();
        let result = align(folder.path(), &"a\n".repeat(17), &"b\n".repeat(12), &[]).code(1).stdout("");
        let message = String::from_utf8_lossy(&result.get_output().stderr);
        assert!(message.contains("17") && message.contains("12"), "{message}");
    }

    #[test]
    fn refuses_a_file_that_is_not_a_model() {
        let folder = tempfile::tempdir().unwrap();
        let result = align(folder.path(), "a\n", "b\n", &["-m", "target"]).code(1).stdout("");
        assert!(
            String::from_utf8_lossy(&result.get_output().stderr)
                .contains("target: this is not a morphst model")
        );
    }
}
