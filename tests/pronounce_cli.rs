//! `morphst pronounce` as a user runs it.
#![cfg(feature = "cli")]

use std::fs;
use std::path::Path;

/// The exit status, the output and the notes.
fn pronounce(folder: &Path, arguments: &str, input: &str) -> (i32, String, String) {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_morphst"));
    let output = command
        .current_dir(folder)
        .arg("pronounce")
        .args(arguments.split(' '))
        .write_stdin(input)
        .output()
        .unwrap();
    let [out, notes] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, notes)
}

#[test]
fn each_line_gives_a_line_and_unknown_words_are_counted() {
    let (status, out, notes) =
        pronounce(Path::new("."), "--language es", "\u{FEFF}Sí, 2\r\n\r\nМир y Мир\r\n");
    assert_eq!((status, &*out), (0, "s-i d-o-s\n\nМир i Мир\n"));
    assert!(notes.contains("2 words could not be pronounced, such as: Мир"), "{notes}");
}

#[test]
fn a_missing_or_malformed_lexicon_says_what_to_do() {
    let folder = tempfile::tempdir().unwrap();
    let (status, _, notes) = pronounce(folder.path(), "--language en", "cat\n");
    assert!(status == 2 && notes.contains("cmudict.dict"), "{notes}");
    fs::write(folder.path().join("bad.dict"), "cat K AE1 T\ndog\n").unwrap();
    let (status, _, notes) = pronounce(folder.path(), "--language en --lexicon bad.dict", "cat\n");
    assert!(status == 1 && notes.contains("bad.dict:2: \"dog\" has no phones"), "{notes}");
}

#[test]
fn a_trained_model_says_what_the_lexicon_lacks() {
    let folder = tempfile::tempdir().unwrap();
    let lexicon = "cat K AE1 T\ntab T AE1 B\nbat B AE1 T\nat AE1 T\nat(2) AH0 T\n";
    fs::write(folder.path().join("en.dict"), lexicon).unwrap();
    assert_eq!(pronounce(folder.path(), "train en.dict --no-stress -o en.g2p", "").0, 0);
    let options = "--language en --lexicon en.dict --no-stress --model en.g2p";
    assert_eq!(pronounce(folder.path(), options, "Cab at\n").1, "K-AE-B AE-T\n");
    let (_, listed, _) = pronounce(folder.path(), &format!("{options} --nbest 3"), "at\n");
    assert_eq!(listed, "at\t0.500000\tAE T\nat\t0.500000\tAH T\n");
    assert_eq!(pronounce(folder.path(), "train en.dict -o en.dict", "").0, 2);
}

#[test]
fn diversity_finds_k_means_clusters_tighter_than_a_code() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(1));
    let mut row = |at: usize| {
        let vowels: String = (0..6).map(|_| rng.choice(['a', 'e', 'i', 'o', 'u']).unwrap()).collect();
        format!("{}{vowels} {} {}\n", char::from(b'a' + (at % 20) as u8), rng.f32(), rng.f32())
    };
    fs::write(folder.path().join("words.vec"), String::from_iter((0..400).map(&mut row))).unwrap();
    let (status, table, notes) =
        pronounce(folder.path(), "diversity --code soundex --vectors words.vec -o plots", "");
    assert_eq!(status, 0, "{notes}");
    let concentration = |row: usize| {
        table.lines().nth(row).unwrap().split_whitespace().nth(3).unwrap().parse::<f32>().unwrap()
    };
    assert!(concentration(3) > 5.0 * concentration(1).max(concentration(2)), "{table}");
    for plot in ["groups.svg", "coverage.svg", "areas.svg"] {
        let svg = fs::read_to_string(folder.path().join("plots").join(plot)).unwrap();
        assert!(svg.contains("<polyline") && !svg.contains("NaN"), "{plot}");
    }
}
