use std::io::Cursor;

use morphst::audio::{Audio, Piece, Splitter};

use super::*;

const SECOND: usize = RATE as usize;

/// A stand-in for speech: a tone that swells and fades four times a second, in each of the spans.
fn syllables(seconds: f64, spans: &[(f64, f64)]) -> Vec<f32> {
    let shaped = tone(700.0, RATE, seconds).into_iter().enumerate().map(|(index, sample)| {
        let time = index as f64 / f64::from(RATE);
        let span = spans.iter().find(|(start, end)| (*start..*end).contains(&time));
        span.map_or(0.0, |(start, _)| {
            sample * (std::f64::consts::TAU * 2.0 * (time - start)).sin().powi(4) as f32
        })
    });
    shaped.collect()
}

/// White for a `memory` of zero, and brown as it nears one.
fn noise(seconds: usize, amplitude: f32, memory: f32) -> Vec<f32> {
    let (mut random, mut last) = (fastrand::Rng::with_seed(7), 0.0);
    let next = |_| {
        last = memory * last + amplitude * (2.0 * random.f32() - 1.0);
        last
    };
    (0..seconds * SECOND).map(next).collect()
}

fn split_in_chunks(samples: &[f32], size: usize) -> Vec<Piece> {
    let mut splitter = Splitter::new(RATE);
    let mut pieces: Vec<_> = samples.chunks(size).flat_map(|chunk| splitter.push(chunk)).collect();
    pieces.extend(splitter.finish());
    pieces
}

fn spans(samples: &[f32]) -> Vec<(f64, f64)> {
    let span = |piece: &Piece| {
        let first = (piece.start_seconds * f64::from(RATE)).round() as usize;
        assert_eq!(piece.samples, samples[first..][..piece.samples.len()]);
        (piece.start_seconds, (first + piece.samples.len()) as f64 / f64::from(RATE))
    };
    split_in_chunks(samples, SECOND).iter().map(span).collect()
}

#[track_caller]
fn assert_covers(found: &[(f64, f64)], spoken: &[(f64, f64)]) {
    let covers = |(found, spoken): (&(f64, f64), &(f64, f64))| {
        (0.0..0.6).contains(&(spoken.0 - found.0)) && (0.0..0.6).contains(&(found.1 - spoken.1))
    };
    assert!(found.len() == spoken.len() && found.iter().zip(spoken).all(covers), "{found:?}");
}

#[test]
fn sentences_are_found_at_any_level_and_in_noise() {
    let spoken = [(0.0, 2.0), (3.0, 3.5), (11.0, 15.0), (16.0, 18.0)];
    let speech = syllables(18.0, &spoken);
    for (gain, hiss, offset) in [(1.0, 0.0, 0.0), (0.001, 0.0, 0.0), (1.0, 0.1, 0.0), (0.01, 0.001, 0.2)] {
        let mixed =
            speech.iter().zip(noise(18, hiss, 0.0)).map(|(speech, noise)| gain * speech + noise + offset);
        assert_covers(&spans(&mixed.collect::<Vec<_>>()), &spoken);
    }
}

#[test]
fn a_quiet_speaker_after_a_loud_one_is_kept() {
    let spoken = [(1.0, 3.0), (4.0, 7.0)];
    let mut samples = syllables(7.0, &spoken);
    samples[4 * SECOND..].iter_mut().for_each(|sample| *sample *= 0.003);
    assert_covers(&spans(&samples), &spoken);
}

#[test]
fn silence_and_steady_sounds_give_no_pieces() {
    let switched_on_and_off = [vec![0.0; SECOND], noise(8, 0.1, 0.0), vec![0.0; SECOND]].concat();
    let sounds = [
        vec![],
        vec![0.0; 100],
        vec![0.0; 8000],
        vec![0.3; 5 * SECOND],
        tone(50.0, RATE, 5.0),
        tone(1000.0, RATE, 5.0),
    ];
    let noises = [
        noise(1, 0.5, 0.0),
        noise(60, 0.5, 0.0),
        noise(60, 1e-4, 0.0),
        noise(60, 0.01, 0.999),
        switched_on_and_off,
    ];
    for (index, sound) in sounds.iter().chain(&noises).enumerate() {
        assert_eq!(spans(sound), [], "sound {index}");
    }
}

#[test]
fn speech_without_a_pause_is_cut_at_its_quietest_and_none_is_lost() {
    let mut samples = syllables(50.0, &[(0.0, 50.0)]);
    samples[14 * SECOND - 800..14 * SECOND + 800].fill(0.0);
    let found = spans(&samples);
    assert!((found[0].1 - 14.0).abs() < 0.03, "{found:?}");
    assert_eq!((found[0].0, found[found.len() - 1].1), (0.0, 50.0));
    assert!(found.windows(2).all(|pair| pair[0].1 == pair[1].0), "{found:?}");
    assert!(found.iter().all(|(start, end)| end - start <= 20.0), "{found:?}");
}

#[test]
fn the_cuts_are_the_same_at_any_chunk_size() {
    let samples = syllables(30.0, &[(0.5, 2.0), (3.0, 29.0)]);
    let whole = split_in_chunks(&samples, samples.len());
    assert!(whole.len() >= 3);
    for size in [1, 159, 160, 4097] {
        assert!(split_in_chunks(&samples, size) == whole, "{size}");
    }
}

#[test]
fn a_piece_is_given_soon_after_its_last_sound() {
    assert_eq!(Splitter::new(RATE).push(&syllables(2.6, &[(0.5, 2.0)])).len(), 1);
}

#[test]
fn speech_before_a_cut_in_the_file_is_kept() {
    let mut bytes = wav(RATE, &syllables(4.0, &[(0.0, 4.0)]));
    bytes.truncate(44 + 2 * 3 * SECOND);
    let pieces: Vec<_> = Audio::from_reader(Cursor::new(bytes), RATE).unwrap().pieces().collect();
    let [Ok(piece), Err(_)] = &pieces[..] else { panic!("expected a piece and an error") };
    assert_eq!(piece.samples.len(), 3 * SECOND);
}
