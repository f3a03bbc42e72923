//! Damaged files, given to each parser in this process and to each command in its own.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use cpu_time::ThreadTime;

use crate::caps;
use crate::commands::{self, READERS};
use crate::mutate::damaged;
use crate::parsers::{self, Parser};

/// What one case may take: CPU time, and memory of this much and so much more for each byte of the file.
const CPU_TIME: Duration = Duration::from_secs(10);
const BYTES: (usize, usize) = (16 << 20, 500);
/// A case that has not ended after this long is left running.
const HANG: Duration = Duration::from_secs(120);
const FAULTS_SHOWN: usize = 3;

fn rounds() -> u64 {
    std::env::var("MORPHST_FUZZ").map_or(2000, |rounds| rounds.parse().expect("MORPHST_FUZZ is a number"))
}

fn is_chosen(name: &str) -> bool {
    std::env::var("MORPHST_FUZZ_ONLY").map_or(true, |names| names.split(',').any(|chosen| chosen == name))
}

/// Describes a fault, and keeps the file that shows it.
fn fault(name: &str, seed: u64, bytes: &[u8], what: &str) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{seed}-{name}"));
    std::fs::write(&path, bytes).unwrap();
    format!("{}: {what}", path.display())
}

fn case(samples: &[Vec<u8>], seed: u64) -> Vec<u8> {
    damaged(&samples[fastrand::Rng::with_seed(!seed).usize(..samples.len())], seed)
}

/// Runs every case of a parser on this thread, with its seed in `current`.
fn faults_of(Parser { name, samples, parse }: &Parser, current: &Mutex<u64>) -> Vec<String> {
    samples.iter().for_each(|sample| parse(sample).unwrap_or_else(|error| panic!("{name}: {error}")));
    let (mut faults, mut accepted, mut slowest, mut largest) = (Vec::new(), 0, (Duration::ZERO, 0), (0, 0));
    for seed in 0..rounds() {
        *current.lock().unwrap() = seed;
        let (bytes, start) = (case(samples, seed), ThreadTime::now());
        let (outcome, peak) =
            caps::peak_bytes((name, seed), || catch_unwind(AssertUnwindSafe(|| parse(&bytes))));
        let time = start.elapsed();
        accepted += u64::from(matches!(outcome, Ok(Ok(()))));
        (slowest, largest) = (slowest.max((time, seed)), largest.max((peak, seed)));
        if outcome.is_err() || time > CPU_TIME || peak > BYTES.0 + BYTES.1 * bytes.len() {
            let what = if outcome.is_err() { "panic".into() } else { format!("{time:.1?} and {peak} bytes") };
            faults.push(fault(name, seed, &bytes, &what));
        }
        if faults.len() == FAULTS_SHOWN {
            return faults;
        }
    }
    println!(
        "{name}: {accepted} of {} read; most time {slowest:.0?} and bytes {largest:?}, with seeds",
        rounds()
    );
    assert!(accepted > rounds() / 100, "{name}: too few cases get past the first checks");
    faults
}

#[test]
fn no_damage_makes_a_parser_panic_hang_or_take_much_memory() {
    let mut faults = Vec::new();
    for parser in parsers::all().into_iter().filter(|parser| is_chosen(parser.name)) {
        let (name, samples) = (parser.name, parser.samples.clone());
        let (current, (sender, results)) = (Arc::new(Mutex::new(0)), mpsc::channel());
        // In a pool of one, parallel work stays on the thread that is measured. A stack overflow prints its name.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(1).thread_name(move |_| name.into());
        let (pool, seed) = (pool.build().unwrap(), current.clone());
        std::thread::spawn(move || sender.send(pool.install(move || faults_of(&parser, &seed))));
        let mut earlier = None;
        faults.extend(loop {
            let outcome = results.recv_timeout(HANG);
            let seed = *current.lock().unwrap();
            match outcome {
                Err(mpsc::RecvTimeoutError::Timeout) if earlier.replace(seed) != Some(seed) => {}
                outcome => {
                    break outcome.unwrap_or_else(|why| {
                        vec![fault(name, seed, &case(&samples, seed), &why.to_string())]
                    });
                }
            }
        });
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Here what was read goes on to be used, in training or in the search.
#[test]
fn no_damage_makes_a_command_crash() {
    let (folder, mut faults) = (commands::folder(), Vec::new());
    for reader in READERS.iter().filter(|reader| is_chosen(reader.name)) {
        for seed in 0..rounds() / 100 {
            let bytes = damaged(reader.clean.as_bytes(), seed);
            let (status, _, errors) = reader.run(&folder, reader.name, &bytes);
            if !(status == Some(0) || matches!(status, Some(1 | 2)) && errors.contains("error: ")) {
                faults.push(fault(reader.name, seed, &bytes, &format!("{status:?}, {errors:.300}")));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
