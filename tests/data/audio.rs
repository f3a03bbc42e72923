//! Audio input and wav2vec2 on real speech.
#![cfg(feature = "audio")]

use morphst::audio::{Audio, Piece, Splitter, Utterances};

use crate::common::data;

const RATE: u32 = 16_000;

fn recordings(folder: &str) -> impl Iterator<Item = (String, Vec<f32>)> {
    let utterances = Utterances::open(data(folder).join("wav.scp"), RATE).unwrap();
    utterances.map(|(id, audio)| (id, audio.and_then(Audio::samples).unwrap()))
}

fn split(samples: &[f32]) -> Vec<Piece> {
    let mut splitter = Splitter::new(RATE);
    let mut pieces = splitter.push(samples);
    pieces.extend(splitter.finish());
    pieces
}

/// Without the low sounds, since some of the recordings have an offset or a hum.
fn energy(samples: &[f32]) -> f64 {
    samples.windows(2).map(|pair| f64::from(pair[1] - pair[0]).powi(2)).sum()
}

/// The share of the energy of `clean` that lies within the pieces.
fn share_kept(clean: &[f32], pieces: &[Piece]) -> f64 {
    let within = |piece: &Piece| {
        energy(&clean[(piece.start_seconds * f64::from(RATE)).round() as usize..][..piece.samples.len()])
    };
    pieces.iter().map(within).sum::<f64>() / energy(clean)
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn no_real_speech_is_dropped_however_quiet() {
    let folders = [
        ("speech-aishell", 120),
        ("speech-an4/test", 130),
        ("speech-basque/words", 77),
        ("speech-fleurs-es", 10),
        ("speech-fsdd", 1500),
        ("speech-librispeech/seen", 28),
    ];
    let mut losses = Vec::new();
    for (folder, count) in folders {
        let checked = recordings(folder).map(|(id, samples)| {
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            for gain in [1.0, 0.003 / peak] {
                let scaled: Vec<_> = samples.iter().map(|sample| sample * gain).collect();
                let kept = share_kept(&samples, &split(&scaled));
                // The rest may be the hiss of a long silence.
                losses.extend((kept < 0.95).then(|| format!("{id} at gain {gain}: {kept:.3}")));
            }
        });
        assert_eq!(checked.count(), count);
    }
    assert!(losses.is_empty(), "{losses:#?}");
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn joined_sentences_are_parted_again_even_in_noise() {
    let (mut clean, mut joints) = (Vec::new(), Vec::new());
    for (_, samples) in recordings("speech-librispeech/seen") {
        clean.extend(samples);
        joints.push(clean.len() as f64 / f64::from(RATE) + 0.25);
        clean.extend([0.0; RATE as usize / 2]);
    }
    let power = clean.iter().map(|sample| sample * sample).sum::<f32>() / clean.len() as f32;
    for decibels in [40.0, 15.0, 5.0] {
        let amplitude = (3.0 * power / 10_f32.powf(decibels / 10.0)).sqrt();
        let mut random = fastrand::Rng::with_seed(1);
        let noisy: Vec<_> =
            clean.iter().map(|sample| sample + amplitude * (2.0 * random.f32() - 1.0)).collect();
        let pieces = split(&noisy);
        let spans_a_joint = |piece: &&Piece| {
            let end = piece.start_seconds + piece.samples.len() as f64 / f64::from(RATE);
            joints.iter().any(|joint| (piece.start_seconds + 1.0..end - 1.0).contains(joint))
        };
        let (merged, kept) = (pieces.iter().filter(spans_a_joint).count(), share_kept(&clean, &pieces));
        assert!(
            merged <= 1 && pieces.len() <= 2 * joints.len() && kept > 0.98,
            "{decibels} dB: {merged} merged, {kept} kept"
        );
    }
}
