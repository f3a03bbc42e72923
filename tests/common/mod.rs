//! What the end-to-end tests share: a folder to run `morphst` in, and small corpora and models.
#![allow(dead_code, reason = "each test program uses a part")]

pub mod sections;
pub mod voice;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use assert_cmd::Command;
use morphst::corpus::Pair;
use morphst::{Example, Progress, Trainer, Translator};
use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_morphst");

/// A temporary folder in which commands run. Their arguments are split at spaces.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    /// With the model in the file `m`.
    pub fn with(model: &Translator) -> Folder {
        let folder = Folder::new();
        folder.write("m", model.to_bytes());
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// Writes the aligned files `source` and `target`.
    pub fn write_pairs(&self, pairs: &[Pair]) {
        self.write("source", text(pairs.iter().map(|pair| &pair.source)));
        self.write("target", text(pairs.iter().map(|pair| &pair.target)));
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.current_dir(self.0.path()).args(arguments.split_whitespace());
        command
    }

    /// The standard output and error of a command that must end with `status`.
    #[track_caller]
    pub fn outcome(&self, arguments: &str, input: impl AsRef<[u8]>, status: i32) -> (String, String) {
        let output = self.command(arguments).write_stdin(input.as_ref()).output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(status), "morphst {arguments}: {errors}");
        (out, errors)
    }

    #[track_caller]
    pub fn run(&self, arguments: &str, input: &str) -> String {
        self.outcome(arguments, input, 0).0
    }

    #[track_caller]
    pub fn jsonl(&self, arguments: &str, input: &str) -> Vec<Value> {
        let out = self.run(&format!("{arguments} --format jsonl"), input);
        out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Checks that a command ends with `status` and a message that has all the `words`.
    #[track_caller]
    pub fn refuses(&self, arguments: &str, status: i32, words: &[&str]) {
        assert_has(&self.outcome(arguments, "", status).1, words);
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in {text:?}");
    }
}

pub fn text(lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    lines.into_iter().map(|line| format!("{}\n", line.as_ref())).collect()
}

/// In lower case and without punctuation, as a recogniser writes.
pub fn bare(line: &str) -> String {
    let words = line.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").to_lowercase()
}

pub fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> usize {
    BTreeSet::from_iter(items).len()
}

pub fn pair(source: &str, target: &str) -> Pair {
    Pair { source: source.into(), target: target.into() }
}

pub fn train(pairs: &[Pair]) -> Translator {
    Trainer::default().train(pairs, &[], Progress::default()).unwrap().0
}

/// The first pairs of a split of the weather corpus.
pub fn weather(split: &str, count: usize) -> Vec<Pair> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpora/weather").join(split);
    let pairs = morphst::corpus::read_parallel(&path.with_extension("eu"), &path.with_extension("es"));
    pairs.unwrap().into_iter().take(count).collect()
}

pub fn weather_model() -> &'static Translator {
    static MODEL: OnceLock<Translator> = OnceLock::new();
    MODEL.get_or_init(|| {
        let example = |pair: Pair| Example { input: pair.source, references: vec![pair.target] };
        let dev: Vec<_> = weather("dev", 60).into_iter().map(example).collect();
        Trainer::default().train(&weather("train", 2000), &dev, Progress::default()).unwrap().0
    })
}

/// A regular made-up language: each of these roots takes each of these endings.
const ROOTS: &str = "balit:harbour gomet:market sudol:bridge pemus:castle lefan:forest wizop:station \
    hujem:river cobel:school dafis:tower mogul:garden nupef:island xelom:valley jasub:square fodeg:church \
    vilup:beach bezam:mill lusog:farm hopid:lake semiv:hill gaduf:mine";
const ENDINGS: [(&str, &str); 5] =
    [("", "past"), ("tik", "from"), ("rantz", "towards"), ("kin", "with"), ("zear", "through")];

/// Sentences such as `doa gomettik`, "walk from market". `balittik` and `sudolrantz` are left out.
pub fn paradigm() -> Vec<Pair> {
    let mut pairs = Vec::new();
    for (at, (root, noun)) in ROOTS.split(' ').filter_map(|entry| entry.split_once(':')).enumerate() {
        for (case, (ending, preposition)) in ENDINGS.into_iter().enumerate() {
            let (verb, english) = [("doa", "walk"), ("dabil", "drive"), ("igeri", "swim")][(at + case) % 3];
            pairs.push(pair(&format!("{verb} {root}{ending}"), &format!("{english} {preposition} {noun}")));
        }
    }
    pairs.retain(|pair| !pair.source.ends_with("balittik") && !pair.source.ends_with("sudolrantz"));
    pairs
}

pub fn paradigm_model() -> &'static Translator {
    static MODEL: OnceLock<Translator> = OnceLock::new();
    MODEL.get_or_init(|| train(&paradigm()))
}

/// A file or folder of the evaluation data.
pub fn data(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("MORPHST_DATA").expect("MORPHST_DATA names the data folder")).join(name)
}
