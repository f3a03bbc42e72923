//! The fuzz targets under libFuzzer, which steers by coverage. `tests/guided/run` builds and starts this.
//!
//! In an ordinary build it replays one case: `cargo test --test guided -- TARGET FILE`.
#![cfg_attr(fuzzing, no_main)]

mod common;

#[expect(dead_code, reason = "only its samples are used")]
#[path = "readers/commands.rs"]
mod commands;
#[path = "common/lattices.rs"]
mod lattices;
#[path = "guided/models.rs"]
mod models;
#[path = "readers/parsers.rs"]
mod parsers;

use parsers::Parser;

fn target(name: &str) -> Parser {
    let targets = Vec::from_iter(parsers::all().into_iter().chain(models::all()));
    let names = Vec::from_iter(targets.iter().map(|target| target.name));
    targets.into_iter().find(|target| target.name == name).unwrap_or_else(|| panic!("name one of {names:?}"))
}

/// The target that the folder `MORPHST_FUZZ_CASES` is named for, with its samples put in that folder.
#[cfg(fuzzing)]
fn seeded() -> Parser {
    // With other threads, what a case covers would vary from run to run.
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    let folder = std::path::PathBuf::from(std::env::var_os("MORPHST_FUZZ_CASES").unwrap());
    let target = target(&folder.file_name().unwrap().to_string_lossy());
    for (at, sample) in target.samples.iter().enumerate() {
        std::fs::write(folder.join(format!("sample-{at}")), sample).unwrap();
    }
    target
}

#[cfg(fuzzing)]
thread_local!(static TARGET: Parser = seeded());

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(init: TARGET.with(|_| ()), |bytes: &[u8]| {
    TARGET.with(|target| drop((target.parse)(bytes)));
});

#[cfg(not(fuzzing))]
fn main() -> morphst::Result<()> {
    let [_, name, file] = &Vec::from_iter(std::env::args())[..] else { panic!("name a target and a file") };
    let Parser { samples, parse, .. } = target(name);
    samples.iter().try_for_each(|sample| parse(sample))?;
    parse(&std::fs::read(file)?)
}
