//! The models in `fixtures/models`, one of each kind for each version of the format. They must go on
//! giving what they gave, and forgeries of them must do no harm.
//!
//! `MORPHST_FUZZ=100 cargo test --test released` forges each section that many times.
#![cfg(all(feature = "cli", feature = "audio", feature = "neural", target_os = "linux"))]

mod common;

use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::Command;
use common::sections::{Section, number, sealed, sections, set};
use common::{BINARY, Folder};
use rayon::prelude::*;

/// The caps on one command: its address space in kB, and its time.
const CAPS: (usize, Duration) = (2_000_000, Duration::from_secs(60));

fn versions() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/models");
    Vec::from_iter((1..).map(|version| root.join(version.to_string())).take_while(|path| path.exists()))
}

fn files(version: &Path) -> impl Iterator<Item = (String, Vec<u8>)> {
    let read = |file: std::fs::DirEntry| {
        (file.file_name().into_string().unwrap(), std::fs::read(file.path()).unwrap())
    };
    version.read_dir().unwrap().map(Result::unwrap).map(read)
}

fn copy(version: &Path) -> Folder {
    let folder = Folder::new();
    files(version).for_each(|(name, bytes)| folder.write(&name, bytes));
    folder
}

/// Each command with its output.
fn printed(version: &Path) -> Vec<(String, String)> {
    let text = std::fs::read_to_string(version.join("printed.txt")).unwrap();
    let runs = text.split("$ ").filter_map(|run| run.split_once('\n'));
    runs.map(|(command, output)| (command.into(), output.into())).collect()
}

/// Processors round differently, so a cost may move a little.
fn is_same(now: &str, then: &str) -> bool {
    let is_same_field = |(now, then): (&str, &str)| match (now.parse::<f32>(), then.parse::<f32>()) {
        (Ok(now), Ok(then)) => (now - then).abs() < 0.01,
        _ => now == then,
    };
    let [now, then] = [now, then].map(|output| Vec::from_iter(output.split(['\t', '\n'])));
    now.len() == then.len() && now.into_iter().zip(then).all(is_same_field)
}

#[test]
fn the_models_of_every_version_give_what_they_gave() {
    for version in versions() {
        let (folder, printed) = (copy(&version), printed(&version));
        for (name, _) in files(&version).filter(|(_, bytes)| bytes.starts_with(b"morphst\0")) {
            assert!(printed.iter().any(|(command, _)| command.contains(&name)), "nothing uses {name}");
        }
        for (command, then) in printed {
            let now = folder.run(&command, "");
            assert!(is_same(&now, &then), "{}: {command}\ngave\n{then}and gives\n{now}", version.display());
        }
    }
}

#[test]
fn the_version_that_is_written_has_its_fixtures() {
    let written = morphst::LanguageModel::train(&["a b".into()], 1).unwrap().to_bytes();
    assert_eq!(number(&written[8..12]), versions().len());
}

/// Changes a section in a few places, in many or in its length, and makes the checksum right again.
fn forge(model: &[u8], section: &Section, dice: &mut fastrand::Rng) -> Vec<u8> {
    let (mut forged, size) = (model.to_vec(), section.bytes.len());
    let changes = if dice.u8(..4) == 0 { size.div_ceil(20) } else { dice.usize(1..4) };
    for _ in 0..changes {
        let at = dice.usize(section.bytes.clone());
        let word = at / 4 * 4..(at / 4 * 4 + 4).min(section.bytes.end);
        match dice.u8(..if changes == 1 { 9 } else { 6 }) {
            0 => forged[at] ^= 1 << dice.u8(..8),
            1 => forged[at] = dice.u8(b'0'..=b'9'),
            2 => forged[word.start] = dice.u8(..),
            3 | 4 => forged[word].fill(dice.choice([0, 0x7F, 0xFF]).unwrap()),
            5 => {
                let extreme = dice.choice([f32::INFINITY, f32::NEG_INFINITY, f32::MIN]).unwrap();
                forged[word.clone()].copy_from_slice(&extreme.to_le_bytes()[..word.len()]);
            }
            6 => forged[section.bytes.clone()].fill(dice.choice([0, 0xFF]).unwrap()),
            _ => {
                let length = dice.choice([0, size / 2, size.saturating_sub(12), size + 12]).unwrap();
                set(&mut forged, section.length.clone(), length);
            }
        }
    }
    sealed(forged)
}

/// Those that were recorded, and others that reach more of the model.
fn commands(version: &Path, model: &str) -> Vec<String> {
    let more: &[&str] = match model.rsplit('.').next() {
        Some("mst") => &[
            "translate -m {} --format jsonl text.eu request.eu",
            "translate -m {} --stream text.eu",
            "translate -m {} --acoustic sounds.am speech.flac",
            "inspect {}",
            "export -m {} -o exported",
        ],
        Some("lm") => {
            &["lm mix -m {} {} --dev text.es -o -", "transcribe --lm {} --acoustic sounds.am speech.flac"]
        }
        Some("am") => &["acoustic adapt --acoustic {} --data clips.tsv -o adapted"],
        _ => &[],
    };
    let recorded = printed(version).into_iter().map(|(command, _)| command);
    let more = more.iter().map(|command| command.replace("{}", model));
    recorded.filter(|command| command.contains(model)).chain(more).collect()
}

#[test]
fn a_forged_model_is_refused_or_harmless() {
    let rounds = std::env::var("MORPHST_FUZZ").map_or(12, |rounds| rounds.parse().unwrap());
    let version = versions().pop().unwrap();
    let models = Vec::from_iter(files(&version).filter(|(_, bytes)| bytes.starts_with(b"morphst\0")));
    let faults = |(name, model): &(String, Vec<u8>)| {
        let (folder, commands) = (copy(&version), commands(&version, name));
        folder.write("clips.tsv", "path\tsentence\nspeech.flac\tEgunsentian elurra egingo du.\n");
        let (mut faults, mut opened) = (Vec::new(), 0);
        for (at, section) in sections(model).iter().enumerate() {
            for round in 0..rounds {
                let mut dice = fastrand::Rng::with_seed(1000 * round + at as u64);
                folder.write(name, forge(model, section, &mut dice));
                let command = dice.choice(&commands).unwrap();
                let script = format!("ulimit -v {} && exec \"$0\" --threads 1 {command}", CAPS.0);
                let mut shell = Command::new("sh");
                let output = shell.current_dir(folder.path("")).args(["-c", &script, BINARY]);
                let output = output.timeout(CAPS.1).output().unwrap();
                opened += usize::from(output.status.success());
                if !matches!(output.status.code(), Some(0..=2)) {
                    let errors = String::from_utf8_lossy(&output.stderr);
                    faults.push(format!(
                        "{}, round {round}: {command}: {}: {errors}",
                        section.name, output.status
                    ));
                }
            }
        }
        assert!(opened > 0, "no forgery of {name} got past the checksum");
        faults
    };
    let faults: Vec<String> = models.par_iter().flat_map_iter(faults).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
