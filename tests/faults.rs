//! A killed process, a full disk, a closed pipe, an output that is an input, a model replaced while in use,
//! and many threads on one model. Nothing may be lost, and no failure may be silent.
#![cfg(all(feature = "cli", feature = "audio", target_os = "linux"))]

mod common;

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Output, Stdio};

use common::voice::Voice;
use common::{
    BINARY, Folder, assert_has, bare, pair, paradigm, paradigm_model, text, weather, weather_model,
};
use morphst::{Architecture, Request};

/// Each command that writes a file, up to the file's name, with the inputs that it must not replace.
const WRITERS: [(&str, &str); 19] = [
    ("train --source source --target target -o", "source target"),
    ("tune -m m --dev-source source --dev-target target -o", "source target"),
    ("translate -m m --glossary terms source -o", "m terms source"),
    ("transcribe -m m --acoustic am data -o", "am data/wav.scp data/a.wav"),
    ("bench -m m source -r target --no-sweep -o", "m source target"),
    ("bench -m m source -r target --no-sweep --noise 0.5 --noise-output", "source"),
    ("inspect m -o", "m"),
    ("acoustic train --data data --until monophones -o", "data/text data/wav.scp data/a.wav"),
    ("acoustic adapt --acoustic am --data data -o", "am data/text data/a.wav"),
    ("align --source source --target target -o", "source target"),
    ("morph train source -o", "source"),
    ("lm train source -o", "source"),
    ("lm train -o", "source"),
    ("lm mix -m lm lm --dev source -o", "lm source"),
    ("pronounce train terms -o", "terms"),
    ("chunk train tagged -o", "tagged"),
    ("lattice convert a.plf --to slf -o", "a.plf"),
    ("lattice convert a.plf --to kaldi --write-words", "a.plf"),
    ("lattice draw a.plf -m m --to svg -o", "a.plf m"),
];

/// Each command that prints its results. All but the last read `source` or `a.plf`.
const PRINTERS: [&str; 16] = [
    "translate -m m source",
    "translate -m m",
    "translate -m m source --stream",
    "translate -m m source --format jsonl",
    "transcribe -m m a.plf",
    "score -r target source",
    "bench -m m source -r target --no-sweep",
    "export -m m --units source",
    "pronounce -l eu source",
    "morph segment -m morphs source",
    "align --source source --target target",
    "lm score -m lm source",
    "lattice best a.plf",
    "lattice info a.plf",
    "lattice convert a.plf --to slf",
    "completions bash",
];

fn folder() -> Folder {
    let folder = Folder::with(paradigm_model());
    folder.write_pairs(&paradigm()[..20]);
    folder.write("terms", "gomet\tb a z a r\n");
    folder.write("tagged", "1\tdoa\t_\tVERB\t_\t_\t_\t_\t_\t_\n\n");
    folder.write("a.plf", "((('doa',0,1),),)\n");
    folder.write("am", include_bytes!("../assets/weather.am"));
    fs::create_dir(folder.path("data")).unwrap();
    folder.write("data/a.wav", include_bytes!("../assets/forecast.wav"));
    folder.write("data/wav.scp", "a a.wav\n");
    folder.write("data/text", "a bihar arratsaldean euria egingo du bilbon eta gasteizen\n");
    folder.run("lm train source -o lm", "");
    folder.run("morph train source -o morphs", "");
    folder.write("old", "the earlier result\n");
    folder
}

/// Runs `morphst` after the shell commands in `setting`, with `source` as its standard input.
fn shell(folder: &Folder, setting: &str, arguments: &str) -> Command {
    let mut shell = Command::new("sh");
    let script = format!("ulimit -c 0; {setting} exec \"$0\" {arguments} < source");
    shell.current_dir(folder.path("")).args(["-c", &script, BINARY]);
    shell
}

#[track_caller]
fn assert_ends(command: &mut Command, status: i32, words: &[&str]) -> Output {
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{command:?}: {errors}");
    assert_has(&errors, words);
    output
}

fn files(folder: &Folder) -> BTreeMap<std::path::PathBuf, Vec<u8>> {
    let entries = ["", "data"].into_iter().flat_map(|name| folder.path(name).read_dir().unwrap());
    let paths = entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

fn closed_pipe() -> std::io::PipeWriter {
    std::io::pipe().unwrap().1
}

#[test]
fn a_killed_write_leaves_the_earlier_file_and_the_next_replaces_it() {
    let folder = folder();
    for (command, _) in WRITERS {
        folder.write("old", "earlier");
        let before = files(&folder);
        // The system kills the process at the first byte that it writes to a file.
        let killed = shell(&folder, "ulimit -f 0;", &format!("{command} old")).output().unwrap();
        assert!(killed.status.signal().is_some(), "{command}: {killed:?}");
        assert!(files(&folder) == before, "{command}");
        assert_ends(&mut shell(&folder, "", &format!("{command} old")), 0, &[]);
        assert_ne!(folder.read("old"), b"earlier", "{command}");
    }
}

#[test]
fn a_full_disk_is_reported_and_changes_no_file() {
    let folder = folder();
    let (before, full) = (files(&folder), "trap '' XFSZ; ulimit -f 0;");
    for (command, _) in WRITERS {
        assert_ends(&mut shell(&folder, full, &format!("{command} old")), 1, &["old: File too large"]);
        assert!(files(&folder) == before, "{command}");
    }
    assert_ends(&mut shell(&folder, full, "export -m m -o data"), 1, &["File too large"]);
    assert_ends(
        &mut shell(&folder, full, "tune -m m --dev-source source --dev-target target -o m"),
        1,
        &["m: "],
    );
    assert!(files(&folder) == before);
    for command in PRINTERS {
        let output = assert_ends(&mut shell(&folder, "", &format!("{command} > /dev/full")), 1, &["space"]);
        assert_eq!(String::from_utf8_lossy(&output.stderr).matches("error: ").count(), 1, "{command}");
    }
}

#[test]
fn an_output_that_is_an_input_is_refused_by_any_name() {
    let folder = folder();
    let before = files(&folder);
    for (command, inputs) in WRITERS {
        for input in inputs.split(' ') {
            std::os::unix::fs::symlink(input, folder.path("soft")).unwrap();
            fs::hard_link(folder.path(input), folder.path("hard")).unwrap();
            for name in [&format!("data/../{input}"), "soft", "hard"] {
                assert_ends(&mut shell(&folder, "", &format!("{command} {name}")), 2, &["replace an input"]);
            }
            ["soft", "hard"].into_iter().for_each(|link| fs::remove_file(folder.path(link)).unwrap());
        }
    }
    for command in &PRINTERS[..PRINTERS.len() - 1] {
        let input = if command.contains("a.plf") { "a.plf" } else { "source" };
        assert_ends(&mut shell(&folder, "", &format!("{command} >> {input}")), 2, &["standard output"]);
    }
    let twice = "lattice convert a.plf --to kaldi -o new --write-words ./new";
    assert_ends(&mut shell(&folder, "", twice), 2, &["two outputs"]);
    assert!(files(&folder) == before);
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_the_input_is_read() {
    let folder = Folder::new();
    folder.write("kept", "earlier");
    fs::set_permissions(folder.path("kept"), std::os::unix::fs::PermissionsExt::from_mode(0o444)).unwrap();
    for (output, status, words) in
        [("kept", 2, "read-only"), ("new/", 2, "folder"), ("/proc/m", 1, "/proc/m")]
    {
        folder.refuses(&format!("train --source missing --target missing -o {output}"), status, &[words]);
    }
}

#[test]
fn a_closed_pipe_ends_a_run_quietly_unless_it_costs_a_file() {
    let folder = folder();
    for command in PRINTERS {
        let output = assert_ends(shell(&folder, "", command).stdout(closed_pipe()), 0, &[]);
        assert!(!String::from_utf8_lossy(&output.stderr).contains("error"), "{command}");
    }
    let unwritten = "lattice convert a.plf --to kaldi --write-words old";
    assert_ends(shell(&folder, "", unwritten).stdout(closed_pipe()), 1, &["old", "not written"]);
    assert_ends(
        shell(&folder, "", "align --source source --target target -o old").stdout(closed_pipe()),
        0,
        &[],
    );
}

#[test]
fn notes_to_a_closed_pipe_do_no_harm() {
    let folder = folder();
    for (command, _) in WRITERS {
        assert_ends(shell(&folder, "", &format!("{command} old")).stderr(closed_pipe()), 0, &[]);
    }
    assert_ends(shell(&folder, "", "lattice best --from plf source").stderr(closed_pipe()), 1, &[]);
}

#[test]
fn a_running_translator_keeps_its_model_when_another_is_copied_or_saved_over_it() {
    let folder = Folder::with(paradigm_model());
    let mut command = Command::new(BINARY);
    command.args(["translate", "-m"]).arg(folder.path("m"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut ask = |line: &str| {
        writeln!(input, "{line}").unwrap();
        output.next().unwrap().unwrap()
    };
    assert_eq!(ask("doa gomettik"), "walk from market");
    let other = common::train(&[pair("doa", "va")]);
    folder.write("m", other.to_bytes());
    assert_eq!(ask("igeri lefankin"), "swim with forest");
    other.save(folder.path("m")).unwrap();
    assert_eq!(folder.run("translate -m m", "doa\n"), "va\n");
    assert_eq!(ask("dabil pemuskin"), "drive with castle");
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn writers_that_race_leave_one_whole_file() {
    let folder = Folder::new();
    std::thread::scope(|scope| {
        for byte in 0..8u8 {
            let path = folder.path("one");
            let write =
                move |out: &mut dyn Write| (0..50).try_for_each(|_| Ok(out.write_all(&[byte; 10_000])?));
            scope.spawn(move || morphst::files::write(&path, write).unwrap());
        }
    });
    let bytes = folder.read("one");
    assert!(bytes == vec![bytes[0]; 500_000]);
    assert_eq!(folder.path("").read_dir().unwrap().count(), 1);
}

#[test]
fn many_threads_on_one_model_get_what_one_does() {
    let (model, voice, pairs) = (weather_model(), Voice::letters(), weather("test", 12));
    let all_ways = || {
        let (mut decoder, mut scorer, mut stream) = (model.decoder(), model.scorer(), model.stream());
        let mut listener = voice.listener(model, Architecture::Integrated);
        text(pairs.iter().flat_map(|pair| {
            let start = scorer.start();
            let prefix = pair.source.split(' ').fold(start, |prefix, word| scorer.score(prefix, word).0);
            let scores = voice.scores(&voice.say(&bare(&pair.source)));
            [
                decoder.translate(&pair.source).unwrap(),
                scorer.finish(prefix).1.text,
                stream.push(&pair.source).text + &stream.finish().text,
                listener.decode(&scores, Request::default()).unwrap().swap_remove(0).text,
            ]
        }))
    };
    let together =
        std::thread::scope(|scope| [(); 16].map(|()| scope.spawn(all_ways)).map(|it| it.join().unwrap()));
    let alone = all_ways();
    assert!(together.iter().all(|result| *result == alone) && alone.split(' ').count() > 300);
}

#[test]
fn a_recording_that_fails_leaves_nothing_in_the_listener() {
    let voice = Voice::letters();
    let mut listener = voice.listener(paradigm_model(), Architecture::Integrated);
    let (scores, cut) = (voice.scores(&voice.say("doa gomettik")), morphst::Error::input("cut short", ""));
    assert!(listener.decode_pieces([Ok((60.0, &scores)), Err(cut)], Request::default()).is_err());
    listener.push(&scores).unwrap();
    let heard = listener.finish().unwrap().sentences.swap_remove(0);
    assert_eq!((heard.text.as_str(), heard.times[0].start), ("walk from market", 0.0));
}
