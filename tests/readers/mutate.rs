//! Seeded damage to a file.

use std::ops::Range;

use fastrand::Rng;

const SIGNS: &str = "0 1 - \\ ' \" < > [ ] ( ) { } = | # ; , : _ * / & . ñ 中 \u{301} \u{feff} \t \n \r \0";
const NUMBERS: &str = "0 1 -1 2 255 65536 2147483647 4294967295 18446744073709551615 49999999 \
    1e19 -1e19 3e38 -3e38 1e-45 nan inf -inf 0,5";
const BINARY_NUMBERS: [u64; 8] = [0, 1, 49_999_999, 0x7f7f_ffff, 0x7fff_ffff, 0xffff_ffff, 1 << 62, u64::MAX];
/// One case in this many is stretched, which shows deep recursion and time that grows faster than the file.
const STRETCHED_EVERY: u64 = 400;
const STRETCHED_BYTES: usize = 1 << 18;

/// The same sample and seed give the same damage.
pub fn damaged(sample: &[u8], seed: u64) -> Vec<u8> {
    let (mut bytes, mut random) = (sample.to_vec(), Rng::with_seed(seed));
    let is_stretched = seed % STRETCHED_EVERY == STRETCHED_EVERY - 1;
    let changes = if is_stretched { random.usize(..2) } else { random.choice([1, 1, 2, 3, 6]).unwrap() };
    (0..changes).for_each(|_| mutate(&mut bytes, &mut random));
    if is_stretched {
        let part = if random.bool() { line(&bytes, &mut random) } else { span(&bytes, &mut random) };
        let copies = bytes[part.clone()].repeat(STRETCHED_BYTES / part.len().max(1));
        bytes.splice(part, copies);
    }
    bytes
}

fn span(bytes: &[u8], random: &mut Rng) -> Range<usize> {
    let start = random.usize(..=bytes.len());
    start..(start + random.usize(..6)).min(bytes.len())
}

/// The longest run of bytes around `at` that `belong`.
fn run(bytes: &[u8], at: usize, belongs: fn(&u8) -> bool) -> Range<usize> {
    let before = bytes[..at].iter().rev().take_while(|byte| belongs(byte)).count();
    at - before..at + bytes[at..].iter().take_while(|byte| belongs(byte)).count()
}

fn line(bytes: &[u8], random: &mut Rng) -> Range<usize> {
    let line = run(bytes, random.usize(..=bytes.len()), |&byte| byte != b'\n');
    line.start..(line.end + 1).min(bytes.len())
}

fn number(bytes: &[u8], random: &mut Rng) -> Range<usize> {
    let digits = Vec::from_iter((0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit()));
    run(bytes, random.choice(digits).unwrap_or(0), |byte| byte.is_ascii_digit() || b"-.".contains(byte))
}

fn one_of(words: &str, random: &mut Rng) -> Vec<u8> {
    random.choice(Vec::from_iter(words.split(' '))).unwrap().into()
}

fn mutate(bytes: &mut Vec<u8>, random: &mut Rng) {
    let place = span(bytes, random);
    let (start, length) = (place.start, place.len());
    let (old, new) = match random.u8(..12) {
        0 => (place, Vec::new()),
        1 => (place, vec![random.u8(..); length]),
        2 => (
            start..start + length.min(1),
            Vec::from_iter(bytes.get(start).map(|byte| byte ^ 1 << random.u8(..8))),
        ),
        3 => (start..bytes.len(), Vec::new()),
        4 => (start..start, b" ".to_vec()),
        5 => (place, bytes[span(bytes, random)].to_vec()),
        6 => (line(bytes, random), bytes[line(bytes, random)].repeat(random.usize(..3))),
        7 => {
            let number = random.choice(BINARY_NUMBERS).unwrap().to_le_bytes();
            let width = random.choice([2, 4, 8]).unwrap().min(bytes.len() - start);
            (start..start + width, number[..width].to_vec())
        }
        8 | 9 => (number(bytes, random), one_of(NUMBERS, random)),
        _ => (start..start + length.min(1), one_of(SIGNS, random)),
    };
    bytes.splice(old, new);
}
