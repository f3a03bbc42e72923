//! `morphst bench`, `export`, `inspect` and `lattice draw -m`, as a user runs them.
#![cfg(feature = "cli")]

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

/// `good` knows all the words. `poor` lacks `hotz`, and copies it.
fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    let pairs = [("gaur", "hoy"), ("bero", "calor"), ("<b>", "\"<i>"), ("gaur bero", "hoy calor")];
    let (source, target): (String, String) =
        pairs.iter().map(|(a, b)| (format!("{a}\n"), format!("{b}\n"))).unzip();
    let files = [
        ("good.eu", source.repeat(3) + "hotz\n"),
        ("good.es", target.repeat(3) + "frío\n"),
        ("poor.eu", source.repeat(3)),
        ("poor.es", target.repeat(3)),
        // The recogniser slightly prefers `gero`, which no model knows.
        (
            "test.plf",
            "((('gaur',0,1),),(('gero',-0.68,1),('bero',-0.7,1),),)\n((('hotz',0,1),),(('<b>',0,1),),)\n"
                .into(),
        ),
        ("test.eu", "gaur bero\nhotz <b>\n".into()),
        ("test.es", "hoy calor\nfrío \"<i>\n".into()),
        ("cased.eu", "Gaur, bero.\nHotz <b>\n".into()),
        ("short.es", "hoy calor\n".into()),
    ];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    for name in ["good", "poor"] {
        succeed(
            &folder,
            &format!(
                "train --plain --tokenized --units words --source {name}.eu --target {name}.es -o {name}.mst"
            ),
        );
    }
    folder
}

/// The exit status, standard output and standard error.
fn run(folder: &TempDir, args: &str) -> (i32, String, String) {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_morphst"));
    let output = command.current_dir(folder).args(args.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn succeed(folder: &TempDir, args: &str) -> String {
    let (status, out, errors) = run(folder, args);
    assert_eq!(status, 0, "{args}: {errors}");
    out
}

fn json(folder: &TempDir, args: &str) -> Value {
    serde_json::from_str(&succeed(folder, &format!("bench {args} --format json"))).unwrap()
}

fn column(list: &Value, pointer: &str) -> Vec<Value> {
    list.as_array().unwrap().iter().map(|item| item.pointer(pointer).cloned().unwrap_or_default()).collect()
}

#[test]
fn each_model_is_measured_in_each_architecture() {
    let report =
        json(&folder(), "-m good.mst -m poor.mst test.plf -r test.es --transcript test.eu --beams 1,9");
    let systems = &report["systems"];
    let architectures = ["integrated", "integrated", "decoupled", "decoupled", "verbatim", "verbatim"];
    assert_eq!(column(systems, "/architecture"), architectures);
    // Of four words, decoupling loses `bero`, and the poor model `hotz`.
    assert_eq!(column(systems, "/recognition_wer/score"), [0.0, 0.0, 25.0, 25.0, 0.0, 0.0]);
    assert_eq!(column(systems, "/wer/score"), [0.0, 25.0, 25.0, 50.0, 0.0, 25.0]);
    let comparisons = &report["comparisons"];
    assert_eq!(column(comparisons, "/system"), [1, 3, 5, 0, 1]);
    assert_eq!(column(comparisons, "/against"), [0, 2, 4, 2, 3]);
    assert_eq!(column(comparisons, "/wer/score"), [25.0, 25.0, 25.0, -25.0, -25.0]);
    let mut searches = column(&systems[0]["sweep"], "/search");
    searches.sort_by_key(Value::to_string);
    assert_eq!(searches, ["beam 1", "beam 9", "default", "fast"]);
}

#[test]
fn text_is_verbatim_unless_it_has_transcripts() {
    let folder = folder();
    let table = succeed(&folder, "bench -m good.mst test.eu -r test.es --no-sweep");
    assert!(
        table.contains("verbatim") && !table.contains("recognition") && !table.contains("against speed"),
        "{table}"
    );
    let report = json(&folder, "-m good.mst test.eu -r test.es --transcript cased.eu --no-sweep");
    assert_eq!(column(&report["systems"], "/architecture"), ["decoupled", "verbatim"]);
    assert_eq!(column(&report["systems"], "/recognition_wer/score"), [0.0, 0.0]);
}

#[test]
fn the_page_stands_alone_and_keeps_words_as_text() {
    let folder = folder();
    succeed(&folder, "bench -m good.mst test.plf -r test.es --transcript test.eu -o page.html");
    let page = fs::read_to_string(folder.path().join("page.html")).unwrap();
    assert!(page.contains("&lt;b&gt;</text>") && page.contains("frío &quot;&lt;i&gt;</dd>"));
    for unwanted in ["<b>", "<i>", "<script", "src=", "href=", "NaN"] {
        assert!(!page.contains(unwanted), "{unwanted}");
    }
}

#[test]
fn what_cannot_be_done_is_refused() {
    let folder = folder();
    for (args, status, cause) in [
        ("bench -m good.mst test.eu -r short.es", 1, "short.es"),
        ("bench -m good.mst test.eu -r test.es --architecture integrated", 2, "give lattices"),
        ("bench -m good.mst test.eu -r test.es --beams 500", 2, "out of range"),
        ("bench -m good.mst test.eu -r test.es -o test.es", 2, "replace an input"),
        ("export -m good.mst -o out --composed --backoff phi", 2, "phi"),
        ("export -m good.mst -o test.es", 2, "name a folder"),
        ("inspect good.mst --format svg", 2, "--around"),
    ] {
        let (own, _, errors) = run(&folder, args);
        assert!(own == status && errors.contains(cause), "{args}: {own} {errors}");
    }
}

#[test]
fn export_writes_machines_tables_and_ngrams() {
    let folder = folder();
    succeed(&folder, "export -m good.mst -o new/fst");
    let entries = fs::read_dir(folder.path().join("new/fst")).unwrap();
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    let expected =
        "source.arpa source.fst source.syms target.fst target.syms tuples.arpa tuples.fst tuples.syms";
    assert_eq!(names.join(" "), expected);
    assert_eq!(succeed(&folder, "export -m poor.mst --units test.eu"), "gaur bero\n<unknown> %3Cb>\n");
}

#[test]
fn a_drawn_lattice_marks_the_path_of_the_model() {
    let folder = folder();
    let marked = |args: &str| {
        let dot = succeed(&folder, args);
        let lines = dot.lines().filter(|line| line.contains("penwidth"));
        lines.map(|line| line.split(['"', '\\']).nth(1).unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(marked("lattice draw test.plf --to dot"), ["gaur", "gero"]);
    assert_eq!(marked("lattice draw test.plf --to dot -m good.mst"), ["gaur", "bero"]);
    assert_eq!(marked("inspect good.mst --around hotz --format dot"), ["hotz : frío"]);
}
