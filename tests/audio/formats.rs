use std::fs;
use std::io::{self, Cursor, Read};

use morphst::audio::Audio;

use super::*;

fn decode(bytes: impl Into<Vec<u8>>) -> morphst::Result<Vec<f32>> {
    Audio::from_reader(Cursor::new(bytes.into()), RATE)?.samples()
}

fn tone_file(name: &str) -> Vec<u8> {
    fs::read(fixture("tones").join(name)).unwrap()
}

/// Away from the clicks at its ends.
fn middle(samples: &[f32]) -> &[f32] {
    &samples[samples.len() / 4..samples.len() * 3 / 4]
}

#[test]
fn every_format_gives_the_same_tone() {
    let mut formats = 0;
    for entry in fs::read_dir(fixture("tones")).unwrap() {
        let path = entry.unwrap().path();
        let seconds = match path.file_name().unwrap().to_str().unwrap() {
            "tone.flac" | "tone.mp3" | "tone.ogg" | "tone.opus" => 0.5,
            "ima_adpcm.wav" => 1010.0 / 8000.0,
            "surround.wav" => 0.08,
            _ => 0.1,
        };
        let (samples, expected) =
            (Audio::open(&path, RATE).unwrap().samples().unwrap(), tone(440.0, RATE, seconds));
        assert_eq!(samples.len(), expected.len(), "{path:?}");
        // Resampling may shift by less than a sample, and the tone moves by up to 0.086 in one.
        let error = largest_difference(middle(&samples), middle(&expected));
        assert!(error < 0.086, "{path:?}: {error}");
        formats += 1;
    }
    assert_eq!(formats, 18);
}

#[test]
fn resampling_keeps_speech_and_folds_nothing_back() {
    let amplitude = |hertz, rate| {
        let samples = decode(wav(rate, &tone(hertz, rate, 0.2))).unwrap();
        assert_eq!(samples.len(), 3200);
        (middle(&samples).iter().map(|sample| sample * sample).sum::<f32>() / 800.0).sqrt()
    };
    for rate in [16_005, 22_050, 44_100, 48_000, 192_000] {
        assert!((amplitude(7000.0, rate) - 0.5).abs() < 0.005, "{rate}");
        assert!(amplitude(8002.0, rate) < 0.0005, "{rate}");
    }
    assert!((amplitude(3400.0, 8000) - 0.5).abs() < 0.005);
}

#[test]
fn joined_files_are_read_to_the_end() {
    for name in ["tone.mp3", "tone.ogg", "tone.opus"] {
        let length = decode(tone_file(name).repeat(3)).unwrap().len();
        assert!((24_000..28_000).contains(&length), "{name}: {length}");
    }
}

#[test]
fn opus_loses_its_delay_and_takes_its_gain() {
    use opus_pure::{Application, OggOpusWriter, OpusEncoder, OpusHead};
    let (sound, mut bytes, mut packet) = (tone(440.0, 48_000, 5.0), Vec::new(), [0; 1275]);
    let mut encoder = OpusEncoder::new(48_000, 1, Application::Audio).unwrap();
    let mut head = OpusHead::for_encoder(&encoder, 48_000);
    // Half the amplitude, and a delay of 25 ms more, which is longer than a packet and 11 whole periods.
    (head.output_gain_q8, head.pre_skip) = (-1541, head.pre_skip + 1200);
    let mut writer = OggOpusWriter::new(&mut bytes, head).unwrap();
    for frame in sound.chunks(960) {
        let length = encoder.encode(frame, 960, &mut packet).unwrap();
        writer.write_packet(&packet[..length]).unwrap();
    }
    writer.finish().unwrap();
    let doubled = Vec::from_iter(decode(bytes.clone()).unwrap().iter().map(|sample| 2.0 * sample));
    let expected = &tone(440.0, RATE, 5.0)[..(240_000 - 312 - 1200) / 3];
    assert_eq!(doubled.len(), expected.len());
    assert!(largest_difference(middle(&doubled), middle(expected)) < 0.086);
    let half = bytes.len() / 2;
    assert_fails(decode(&bytes[..half]), &["cut short"]);
    bytes[half] ^= 0xff;
    assert_fails(decode(bytes), &["damaged"]);
}

#[test]
fn a_wav_stream_of_unknown_length_is_read_to_its_end() {
    // What arecord, sox, ffmpeg and an interrupted recorder write.
    for placeholder in [0x8000_0000, 0x7fff_f000, u32::MAX, 0] {
        let stream = [wav_header(RATE, 8, placeholder), vec![128, 192, 0]].concat();
        assert_eq!(decode(stream.clone()).unwrap(), [0.0, 0.5, -1.0]);
        assert_eq!(
            Audio::raw(Cursor::new(stream), 44_100, RATE).unwrap().samples().unwrap(),
            [0.0, 0.5, -1.0]
        );
    }
}

#[test]
fn chunks_around_the_samples_are_not_sound() {
    let plain = wav(RATE, &[0.25, -0.5]);
    let note = b"note\x03\0\0\0abc\0";
    assert_eq!(decode([&plain[..36], note, &plain[36..], note].concat()).unwrap(), [0.25, -0.5]);
}

/// A microphone that has given `bytes`, three at a time, and would now block.
struct Live(Cursor<Vec<u8>>);

impl Read for Live {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(3);
        Some(self.0.read(&mut buffer[..length])?)
            .filter(|&read| read > 0)
            .ok_or(io::ErrorKind::WouldBlock.into())
    }
}

#[test]
fn live_samples_are_not_held_back() {
    let heard = |bytes, rate| -> Vec<f32> {
        Audio::raw(Live(Cursor::new(bytes)), rate, RATE).unwrap().map_while(Result::ok).flatten().collect()
    };
    let sound = tone(440.0, RATE, 0.1);
    assert!(largest_difference(&heard(pcm(&sound), RATE), &sound) < 1e-4);
    let stream = [wav_header(8000, 8, 0x8000_0000), vec![128; 800]].concat();
    assert!(heard(stream, 8000).len() >= 1600 - 320, "more than 20 ms are held");
}

#[test]
fn empty_files_have_no_samples() {
    assert!(decode([]).unwrap().is_empty());
    assert!(decode(wav(44_100, &[])).unwrap().is_empty());
    assert_eq!(Audio::raw(io::empty(), 8000, RATE).unwrap().pieces().count(), 0);
}

#[test]
fn a_cut_file_is_named_with_the_place() {
    let folder = tempfile::tempdir().unwrap();
    let compressed = ["ima_adpcm.wav", "tone.flac", "tone.mp3", "tone.ogg", "tone.opus"];
    for name in ["pcm_16.wav", "rf64.wav", "big.sph"].into_iter().chain(compressed) {
        let (bytes, path) = (tone_file(name), folder.path().join(name));
        for length in [20, bytes.len() * 9 / 10] {
            fs::write(&path, &bytes[..length]).unwrap();
            let place = if length == 20 { "header" } else { " s" };
            assert_fails(Audio::open(&path, RATE).and_then(Audio::samples), &[name, place]);
        }
    }
    assert_fails(decode(&wav(RATE, &[0.0; 16_000])[..44 + 8000]), &["cut short at 0.25 s of 1.00 s"]);
}

#[test]
fn a_damaged_packet_is_not_passed_over() {
    let mut bytes = tone_file("tone.flac");
    let middle = bytes.len() / 2;
    bytes[middle] ^= 0xff;
    assert_fails(decode(bytes), &["at 0.19 s", "damaged"]);
}

#[test]
fn what_cannot_be_read_is_explained() {
    assert_fails(decode("These are words, not sounds."), &["byte 0", "not WAV"]);
    assert_fails(decode(wav(0, &[0.0])), &["0 Hz"]);
    assert_fails(Audio::open(fixture("absent.wav"), RATE), &["absent.wav"]);
    let header =
        "NIST_1A\n   1024\nsample_rate -i 8000\nsample_coding -s26 pcm,embedded-shorten-v2.00\nend_head\n";
    assert_fails(decode(format!("{header:1024}")), &["shorten", "sph2pipe"]);
    let mut floats = tone_file("float.wav");
    floats.last_chunk_mut::<4>().unwrap().copy_from_slice(&f32::NAN.to_le_bytes());
    assert_fails(decode(floats), &["at 0.10 s", "NaN"]);
}

#[test]
fn damaged_bytes_never_panic() {
    let mut random = fastrand::Rng::with_seed(1);
    for name in ["surround.wav", "rf64.wav", "ima_adpcm.wav", "big.sph", "tone.flac", "tone.mp3", "tone.ogg"]
    {
        let intact = tone_file(name);
        let refused = (0..60).filter(|_| {
            let mut bytes = intact.clone();
            for end in [60, 200, bytes.len()] {
                bytes[random.usize(..end)] = random.u8(..);
            }
            decode(bytes).is_err()
        });
        assert!(refused.count() > 0, "{name}");
    }
}
