//! The manual's commands, run page by page, and its links.
#![cfg(all(feature = "cli", feature = "audio", feature = "neural", unix))]

mod common;

use std::path::{Path, PathBuf};
use std::process::Command;

use common::voice::Voice;
use common::{BINARY, Folder, bare, text, weather, weather_model};
use morphst::LanguageModel;

/// A command that starts so builds or installs, or needs the benchmarks' data. `.ci/run` and the benchmarks run those.
const ELSEWHERE: [&str; 9] =
    ["cargo ", "pip ", "python", "make ", "cc ", "./example", "export ", "bash ", "MORPHST_"];
/// Every text, list of lattices and folder of scores that stands in for the reader's has this many utterances.
const LINES: usize = 12;
/// What `assets/forecast.wav` says.
const FORECAST: &str = "bihar arratsaldean euria egingo du bilbon eta gasteizen";

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages() -> Vec<PathBuf> {
    let docs = root().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.is_file()).chain([root().join("README.md")]).collect()
}

/// Each command of a page, with the output that the page shows for it.
fn commands(page: &str) -> Vec<(String, String)> {
    let mut commands = Vec::<(String, String)>::new();
    for (kind, block) in page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
        for line in block.replace("\\\n", "").replace("|\n", "|").lines() {
            match (kind, line.strip_prefix("$ ")) {
                ("sh", _) if line.is_empty() || line.starts_with('#') => {}
                ("sh", _) => commands.push((line.into(), String::new())),
                ("console", Some(command)) => commands.push((command.into(), String::new())),
                ("console", None) => commands.last_mut().unwrap().1 += &text([line]),
                _ => {}
            }
        }
    }
    commands.retain(|(command, _)| {
        !command.split("| ").any(|stage| ELSEWHERE.iter().any(|it| stage.starts_with(it)))
    });
    commands
}

fn copy(folder: &Folder, from: &str, to: &str) {
    std::fs::create_dir_all(folder.path(to)).unwrap();
    for file in root().join(from).read_dir().unwrap().map(Result::unwrap) {
        std::fs::copy(file.path(), folder.path(to).join(file.file_name())).unwrap();
    }
}

/// With the first lines of the built-in corpus in place of the whole, to be quick.
fn clone() -> Folder {
    let folder = Folder::new();
    ["corpora/weather", "docs/images"]
        .iter()
        .for_each(|name| std::fs::create_dir_all(folder.path(name)).unwrap());
    for (split, count) in [("train", 400), ("dev", 30), ("test", 30)] {
        folder.write_pairs(&weather(split, count));
        folder.write(&format!("corpora/weather/{split}.eu"), folder.read("source"));
        folder.write(&format!("corpora/weather/{split}.es"), folder.read("target"));
    }
    copy(&folder, "assets", "assets");
    // A folder takes precedence over the hub's model of that name.
    copy(&folder, "tests/fixtures/audio/base", "facebook/wav2vec2-base-960h");
    folder
}

/// What stands in for a file of the reader's own, by its name.
fn stand_in(name: &str) -> Option<Vec<u8>> {
    let (pairs, voice) = (weather("test", LINES), Voice::letters());
    let (sources, targets) = (pairs.iter().map(|pair| &pair.source), pairs.iter().map(|pair| &pair.target));
    let spoken = Vec::from_iter(sources.clone().map(|line| bare(line)));
    let each_line = |write: fn(&str) -> String| text(spoken.iter().map(|line| write(line)));
    let contents = match (name, name.rsplit_once('.')?.1) {
        // The tiny wav2vec2 model knows only these letters.
        ("en-es.mst", _) => {
            return Some(common::train(&[common::pair("a bad cab", "un mal taxi")]).to_bytes());
        }
        (_, "mst" | "model") => return Some(weather_model().to_bytes()),
        (_, "am") => return std::fs::read(root().join("assets/weather.am")).ok(),
        (_, "wav" | "mp3") => return std::fs::read(root().join("assets/forecast.wav")).ok(),
        (_, "npy") => return Some(voice.npy(&voice.say(&spoken[0]))),
        (_, "arpa") => {
            let mut arpa = Vec::new();
            LanguageModel::train(&spoken, 2).unwrap().write_arpa(&mut arpa).unwrap();
            return Some(arpa);
        }
        ("tokens.txt", _) => voice.tokens(),
        ("vocab.json", _) => serde_json::json!(voice.names).to_string(),
        ("lexicon.txt", _) | (_, "dict") => {
            let all = bare(&text(weather("train", 2000).into_iter().map(|pair| pair.source)));
            let words = std::collections::BTreeSet::from_iter(all.split(' ')).into_iter();
            text(
                words.map(|word| {
                    word.chars().fold(word.to_owned(), |entry, letter| format!("{entry} {letter}"))
                }),
            )
        }
        (_, "plf") => each_line(|line| {
            format!("({})", String::from_iter(line.split(' ').map(|word| format!("(('{word}',0,1),),"))))
        }),
        (_, "conllu") => each_line(|line| {
            text(
                line.split(' ').zip(1..).map(|(word, at)| format!("{at}\t{word}\t_\tNOUN\t_\t_\t_\t_\t_\t_")),
            )
        }),
        (_, "csv") => text(pairs.iter().map(|pair| format!("{};{}", pair.source, pair.target))),
        (_, "tmx") => {
            let side = |language, text| format!("<tuv xml:lang='{language}'><seg>{text}</seg></tuv>");
            let units = pairs
                .iter()
                .map(|it| format!("<tu>{}{}</tu>", side("eu", &it.source), side("es", &it.target)));
            format!("<tmx><header srclang='eu'/><body>{}</body></tmx>", text(units))
        }
        (_, "eu" | "zh" | "fi") => text(sources),
        (_, "es" | "en" | "de" | "0" | "1") => text(targets),
        (_, "onnx") => String::new(),
        _ => return None,
    };
    Some(contents.into())
}

/// Makes the files and folders that a command names, unless an earlier one has made them.
fn provide(folder: &Folder, command: &str) {
    let words = Vec::from_iter(command.split_whitespace());
    for &[option, name] in words.array_windows() {
        if folder.path(name).exists() || ["corpora/", "assets/", "$"].iter().any(|it| name.starts_with(it)) {
            continue;
        }
        if option == "--data" {
            std::fs::create_dir(folder.path(name)).unwrap();
            let transcript = if name == "zh" { "明天下午下雨" } else { FORECAST };
            for (list, value) in
                [("wav.scp", "../assets/forecast.wav"), ("text", transcript), ("utt2spk", "maite")]
            {
                folder.write(&format!("{name}/{list}"), text((0..4).map(|at| format!("u{at} {value}"))));
            }
        } else if name.ends_with("scores/") {
            std::fs::create_dir(folder.path(name)).unwrap();
            (1..=LINES).for_each(|at| folder.write(&format!("{name}{at:04}.npy"), stand_in(".npy").unwrap()));
        } else if let Some(contents) = stand_in(name).filter(|_| !["-o", ">"].contains(&option)) {
            folder.write(name, contents);
        }
    }
}

/// Every command must succeed, unless it needs another program that is not installed.
#[test]
fn the_commands_run() {
    let path =
        format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), std::env::var("PATH").unwrap());
    let (mut faults, mut successes) = (Vec::new(), 0);
    for page in pages() {
        let folder = clone();
        let mut prelude = String::from("set -o pipefail; arecord() { cat assets/forecast.wav; }\n");
        for (command, shown) in commands(&std::fs::read_to_string(&page).unwrap()) {
            if !command.contains(' ') {
                prelude += &format!("{command}\n");
            }
            if let Some(name) = command.strip_prefix("cat ").filter(|name| !folder.path(name).exists()) {
                folder.write(name, &shown);
            }
            provide(&folder, &command);
            let brief = if command.contains("--preset") { "--epochs 1" } else { "--epochs 1 --preset tiny" };
            let script =
                prelude.clone() + &command.replace("--backend neural", &format!("--backend neural {brief}"));
            let mut shell = Command::new("bash");
            shell.current_dir(folder.path("")).env("PATH", &path).env("HF_HUB_OFFLINE", "1");
            let output = shell.args(["-c", &script]).output().unwrap();
            let [printed, errors] =
                [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
            let lacks_a_program =
                errors.contains("install") || errors.contains("fstcompile: command not found");
            // The chunks shown come from taggers of real treebanks.
            let is_as_shown = shown.is_empty() || printed == shown || page.ends_with("chunks.md");
            successes += usize::from(output.status.success());
            if !(output.status.success() && is_as_shown || lacks_a_program) {
                faults.push(format!("{}: {command}: {printed:.200}{errors}", page.display()));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(successes >= 80, "only {successes} commands ran");
}

#[test]
fn links_lead_to_files_and_headings() {
    let anchor = |heading: &str| {
        let kept = heading
            .trim_start_matches('#')
            .trim()
            .chars()
            .filter(|&sign| sign.is_alphanumeric() || " -_".contains(sign));
        kept.collect::<String>().to_lowercase().replace(' ', "-")
    };
    let mut broken = Vec::new();
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let prose = text.split("```").step_by(2).collect::<String>();
        for link in prose
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next())
            .filter(|link| !link.contains("://"))
        {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || {
                std::fs::read_to_string(&target)
                    .unwrap()
                    .lines()
                    .any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            if !(target.exists() && (heading.is_empty() || has_heading())) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
