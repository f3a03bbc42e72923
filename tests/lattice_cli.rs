//! `morphst lattice`, as a user runs it.
#![cfg(feature = "cli")]

use std::fs;

use tempfile::TempDir;

const GREETING: &str = "((('buenas', 0, 1),), (('tarde', -1.2, 1), ('tardes', -0.4, 1),),)\n";

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

/// The exit status, standard output and standard error.
fn run(folder: &TempDir, args: &str) -> (i32, String, String) {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_morphst"));
    let output = command.current_dir(folder).arg("lattice").args(args.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn succeed(folder: &TempDir, args: &str) -> String {
    let (status, out, errors) = run(folder, args);
    assert_eq!((status, errors.as_str()), (0, ""), "{args}");
    out
}

#[test]
fn a_bad_lattice_leaves_an_empty_line_and_status_1() {
    let folder = folder(&[("a.PLF", &format!("\u{feff}{GREETING}(oops\n{GREETING}"))]);
    let (status, out, errors) = run(&folder, "best a.PLF");
    assert_eq!((status, out.as_str()), (1, "buenas tardes\n\nbuenas tardes\n"));
    assert!(errors.starts_with("error: a.PLF:2: utterance 2: "), "{errors}");
    assert_eq!(run(&folder, "convert a.PLF --to plf").1.lines().nth(1), Some("()"));
    assert_eq!(succeed(&folder, "best a.PLF --utterance 3 --ids"), "3 buenas tardes\n");
}

#[test]
fn info_counts_errors_before_and_after_pruning() {
    let folder = folder(&[
        ("a.plf", &GREETING.repeat(2)),
        ("plain", "buenas tarde\n2 buenas tardes\n"),
        ("keyed", "2 2 buenas tardes\n1 buenas tarde\n"),
        ("chance", "buenas tarde\n1 buenas tardes\n"),
        ("long", "a\nb\nc\n"),
    ]);
    let total = |args: &str| succeed(&folder, args).lines().last().unwrap().to_owned();
    for name in ["plain", "keyed", "chance"] {
        assert_eq!(
            total(&format!("info a.plf --reference {name}")),
            "total\t6\t6\t0\t-\t0.80\t5\t40.00\t20.00"
        );
    }
    assert_eq!(total("info a.plf --reference plain --beam 0.5"), "total\t6\t4\t0\t-\t0.80\t5\t40.00\t40.00");
    assert_eq!(succeed(&folder, "best a.plf --reference plain"), "buenas tarde\nbuenas tardes\n");
    assert!(run(&folder, "info a.plf --reference long").2.contains("3 references for 2 lattices"));
}

#[test]
fn conversions_chain_through_every_format() {
    let folder = folder(&[("a.plf", GREETING)]);
    assert_eq!(run(&folder, "convert a.plf -o a.ark").0, 2);
    assert!(!folder.path().join("a.ark").exists());
    succeed(&folder, "convert a.plf -o a.ark --write-words words.txt");
    assert_eq!(succeed(&folder, "best a.ark"), "1 3\n");
    succeed(&folder, "convert a.ark --words words.txt --to kaldi -o kaldi.lat");
    succeed(&folder, "convert kaldi.lat --words words.txt -o htk.lat.gz");
    succeed(&folder, "convert htk.lat.gz -o a.fst");
    let list = succeed(&folder, "convert a.fst --to nbest --nbest 1");
    assert_eq!(list, "a ||| buenas tardes ||| acoustic= -0.4 language= 0 ||| -0.4\n");
    succeed(&folder, "draw a.fst -o a.dot");
    assert!(fs::read_to_string(folder.path().join("a.dot")).unwrap().starts_with("digraph"));
    assert!(succeed(&folder, "draw a.fst --mark tarde").contains("bold\" fill=\"#c2410c\">tarde<"));
}

#[test]
fn cyclic_fsts_are_described_and_converted_but_not_searched() {
    let text = "0\t0\ta\tb\t0.5\n0\t0\n";
    let folder = folder(&[("loop.fst.txt", text), ("old.plf", GREETING)]);
    succeed(&folder, "convert loop.fst.txt -o loop.fst");
    assert_eq!(succeed(&folder, "convert loop.fst --to fst"), text);
    assert!(succeed(&folder, "info loop.fst").ends_with("loop\t1\t1\t0\t-\tcyclic\n"));
    for args in ["best loop.fst", "draw loop.fst", "convert loop.fst -o old.plf"] {
        let (status, _, errors) = run(&folder, args);
        assert!(status == 1 && errors.contains("loop.fst: the graph has a cycle"), "{errors}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("old.plf")).unwrap(), GREETING);
}

#[test]
fn bad_usage_has_status_2_and_changes_no_file() {
    let folder = folder(&[("a.plf", &GREETING.repeat(2)), ("a.txt", GREETING)]);
    for args in [
        "best a.txt",
        "best a.plf --beam=-1",
        "best a.plf --acoustic-scale nan",
        "convert a.plf -o a.plf",
        "convert a.plf -o a.fst",
        "draw a.plf -o a.png",
    ] {
        assert_eq!(run(&folder, args).0, 2, "{args}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    assert_eq!(fs::read_to_string(folder.path().join("a.plf")).unwrap(), GREETING.repeat(2));
}
