use std::fs;

use morphst::audio::{Audio, Utterances};
use tempfile::TempDir;

use super::*;

/// Sample `i` of the recording `ramp.wav` is `i / 32768`, and it lasts two seconds.
fn ramp(indices: std::ops::Range<u16>) -> Vec<f32> {
    indices.map(|index| f32::from(index) / 32_768.0).collect()
}

fn read(wav_scp: &str, segments: Option<&str>) -> morphst::Result<Vec<(String, morphst::Result<Vec<f32>>)>> {
    let folder = TempDir::new().unwrap();
    let data = folder.path().join("test");
    fs::create_dir(&data).unwrap();
    fs::write(folder.path().join("ramp.wav"), wav(RATE, &ramp(0..32_000))).unwrap();
    fs::write(data.join("two words.wav"), wav(RATE, &[0.5])).unwrap();
    fs::write(data.join("cut.wav"), &wav(RATE, &[0.5; 100])[..60]).unwrap();
    fs::write(data.join("wav.scp"), wav_scp.replace("FOLDER", folder.path().to_str().unwrap())).unwrap();
    if let Some(segments) = segments {
        fs::write(data.join("segments"), segments).unwrap();
    }
    let utterances = Utterances::open(data.join("wav.scp"), RATE)?;
    let utterances = utterances.map(|(id, audio)| (id, audio.and_then(Audio::samples))).collect();
    assert!(!folder.path().join("ran").exists());
    Ok(utterances)
}

#[test]
fn a_bad_utterance_does_not_stop_the_rest() {
    let list = "\u{feff}a\ttwo words.wav \r\n\r\nb touch FOLDER/ran |\nc gone.wav\nd cut.wav\ne\nf ramp.wav\ng FOLDER/ramp.wav";
    let (ids, audio): (Vec<_>, Vec<_>) = read(list, None).unwrap().into_iter().unzip();
    assert_eq!(ids, ["a", "b", "c", "d", "e", "f", "g"]);
    assert_eq!(audio[0].clone().unwrap(), [0.5]);
    assert_fails(audio[1].clone(), &["wav.scp:3: utterance b", "never run"]);
    assert_fails(audio[2].clone(), &["wav.scp:4: utterance c", "gone.wav"]);
    assert_fails(audio[3].clone(), &["cut.wav: utterance d", "cut short"]);
    assert_fails(audio[4].clone(), &["wav.scp:6: utterance e", "no file"]);
    assert!(audio[5..].iter().all(|audio| audio.clone().unwrap() == ramp(0..32_000)));
}

#[test]
fn segments_may_overlap_go_back_and_run_to_the_end() {
    let segments = "a r 0.5 1\nb r 0.75 0.8\nc r 0 0.25\nd r 1.5 -1\ne r 1.75 2.25\nf r 1 1";
    let expected = [8000..16_000, 12_000..12_800, 0..4000, 24_000..32_000, 28_000..32_000, 0..0];
    let utterances = read("r ramp.wav", Some(segments)).unwrap();
    assert_eq!(
        utterances.into_iter().map(|(_, audio)| audio.unwrap()).collect::<Vec<_>>(),
        expected.map(ramp)
    );
}

#[test]
fn a_bad_segment_is_named_by_its_line() {
    let faults = [
        ("r 1 3", "past the end"),
        ("r 1 1000", "past the end"),
        ("r 5 -1", "past the end"),
        ("r 1 0.5", "from 1 to 0.5"),
        ("r 0,5 1", "`0,5` is not a time"),
        ("r 1", "four fields"),
        ("other 0 1", "other is not listed"),
    ];
    for (fault, cause) in faults {
        let utterances = read("r ramp.wav", Some(&format!("bad {fault}\ngood r 0 1"))).unwrap();
        assert_fails(utterances[0].1.clone(), &["segments:1: utterance bad", cause]);
        assert_eq!(utterances[1].1.clone().unwrap(), ramp(0..16_000));
    }
    assert_fails(read("r ramp.wav\nr cut.wav", Some("a r 0 1")), &["wav.scp:2", "line 1 too"]);
}
