//! Speech out: against a mock synthesiser, and round trips through espeak-ng itself.
#![cfg(all(unix, feature = "audio", feature = "cli"))]

mod common;

use std::os::unix::fs::PermissionsExt;

use common::{Folder, assert_has, bare, pair, paradigm_model, text, weather, weather_model};
use morphst::audio::{Audio, HmmTrainer, Recordings};
use morphst::phonetics::{Pronouncer, Rules};
use morphst::voice::{Sound, Voice};
use morphst::{Progress, Space, Trainer};

const FORECAST: &[u8] = include_bytes!("../assets/forecast.wav");

/// Keeps its arguments and its input, and writes `sound.wav` to the path that comes last.
const MOCK: &str = r#"#!/bin/sh
PATH=/usr/bin:/bin
printf '%s\n' "$@" > arguments
cat > input
case "$*" in *"-v xx"*) echo "Error: no such voice" >&2; exit 1 ;; esac
for last do :; done
cp sound.wav "$last"
"#;

fn mocked() -> Folder {
    let folder = Folder::with(paradigm_model());
    std::fs::create_dir(folder.path("bin")).unwrap();
    for program in ["bin/espeak-ng", "bin/piper"] {
        folder.write(program, MOCK);
        std::fs::set_permissions(folder.path(program), PermissionsExt::from_mode(0o755)).unwrap();
    }
    folder.write("sound.wav", FORECAST);
    folder
}

/// Runs with only the folder's `bin` on the path, and gives the standard output and error.
#[track_caller]
fn run(folder: &Folder, arguments: &str, input: &str, status: i32) -> [String; 2] {
    let output =
        folder.command(arguments).env("PATH", folder.path("bin")).write_stdin(input).output().unwrap();
    let texts = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(output.status.code(), Some(status), "{}", texts[1]);
    texts
}

fn read(folder: &Folder, name: &str) -> String {
    String::from_utf8(folder.read(name)).unwrap()
}

fn seconds(folder: &Folder, name: &str) -> f32 {
    let wav = hound::WavReader::open(folder.path(name)).unwrap();
    wav.duration() as f32 / wav.spec().sample_rate as f32
}

fn spanish() -> Pronouncer {
    Pronouncer::new(Rules::built_in("es").unwrap())
}

#[test]
fn text_reaches_the_synthesiser_as_data() {
    let folder = mocked();
    run(&folder, "speak -l es -o out.wav", "--version $(touch made) `x`; y\r\n\n[[h@]]\u{1}50S\n", 0);
    assert_eq!(read(&folder, "input"), "--version $(touch made) `x`; y\n\n  h@   50S\n\n");
    assert!(read(&folder, "arguments").starts_with("--stdin\n-b\n1\n-v\nes\n-w\n"));
    assert!(!folder.path("made").exists());
    assert!((seconds(&folder, "out.wav") - seconds(&folder, "sound.wav")).abs() < 0.01);
    run(&folder, "speak -l es -o empty.wav", "", 0);
    assert_eq!(seconds(&folder, "empty.wav"), 0.0);
}

#[test]
fn piper_speaks_when_a_voice_is_named() {
    let folder = mocked();
    folder.write("es.onnx", "");
    run(&folder, "speak --voice es.onnx -o out.wav", "hola\nadiós\n", 0);
    assert_eq!(read(&folder, "input"), "hola\nadiós\n");
    assert_has(&read(&folder, "arguments"), &["--model\n/", "es.onnx\n--output_file\n"]);
    run(&folder, "speak --voice es.onnx -o out.wav", "...\n", 0);
    assert_eq!(seconds(&folder, "out.wav"), 0.0);
    run(&folder, "speak --voice es.onnx -l es --space pronunciation -o out.wav", "n-o-t͡ʃ-e\n", 0);
    assert_eq!(read(&folder, "input"), "[[nˈotʃe]]\n");
    assert_has(
        &run(&folder, "speak --voice lost.onnx -o out.wav", "", 2)[1],
        &["lost.onnx", "no such voice"],
    );
}

#[test]
fn pronunciations_are_spoken_from_their_phones() {
    let folder = mocked();
    for (language, line, script) in [
        ("es", "a-θ-e k-a-l-o-ɾ , 北京", "[['a|T|e]] [[k|a|l|'o|*]] , 北京"),
        ("eu", "a-t͡s̻-o e-u̯-ɾ-i-a", "[['a|tz|o]] [[e|w|*|'i|a]]"),
        ("en", "ah0-b-ah1-v sh-iy1-p", "[[@|b|'V|v]] [[S|'i:|p]]"),
        ("zh", "ni3 hao3 ma ？", "ni3 hao3 ma5 ？"),
    ] {
        run(&folder, &format!("speak -l {language} --space pronunciation -o out.wav"), line, 0);
        assert_eq!(read(&folder, "input").trim(), script);
    }
    let mut trainer = Trainer::default();
    trainer.target_space = Space::Pronunciation(spanish());
    let model =
        trainer.train(&[pair("bero", "calor"), pair("gau", "noche")], &[], Progress::default()).unwrap().0;
    folder.write("phones", model.to_bytes());
    run(&folder, "translate -m phones --speak out.wav", "gau\n", 0);
    assert_eq!(read(&folder, "input").trim(), "[[n|'o|tS|e]]");
}

#[test]
fn translate_prints_and_speaks() {
    let folder = mocked();
    for options in ["", "--stream"] {
        let command = format!("translate -m m --speak out.wav --target-language en {options}");
        let [out, _] = run(&folder, &command, "doa gomettik\nigeri lefankin\n", 0);
        assert_eq!(out, "walk from market\nswim with forest\n");
        assert_eq!(read(&folder, "input"), "walk from market\n\nswim with forest\n\n");
        assert!(seconds(&folder, "out.wav") > 1.0);
    }
}

#[test]
fn what_cannot_be_spoken_is_refused_before_any_work() {
    let folder = mocked();
    let refused = |arguments: &str, status, words: &[&str]| {
        let [out, errors] = run(&folder, arguments, "", status);
        assert_has(&errors, words);
        assert!(out.is_empty() && !folder.path("out.wav").exists());
    };
    refused("speak -l xx -o out.wav", 1, &["no such voice", "--voices"]);
    refused("speak --language=-w -o out.wav", 2, &["not a language"]);
    refused("speak -l fi --space pronunciation -o out.wav", 2, &["phones"]);
    refused("translate -m m --speak out.wav", 2, &["--target-language"]);
    refused("translate -m m --speak sound.wav --target-language en sound.wav", 2, &["replace an input"]);
    std::fs::remove_dir_all(folder.path("bin")).unwrap();
    refused("translate -m m --speak out.wav --target-language en", 1, &["apt install espeak-ng"]);
    refused("speak --voice m -o out.wav", 1, &["pip install piper-tts"]);
}

#[test]
#[ignore = "needs espeak-ng"]
fn basque_audio_becomes_spanish_audio_that_is_recognised_again() {
    let (folder, pairs) = (Folder::with(weather_model()), weather("train", 2000));
    let mut recordings = Recordings::new(16_000).unwrap();
    let voices = ["es", "es+m2", "es+f1"].map(|name| Voice::espeak(name).unwrap());
    for (pair, voice) in pairs.iter().take(150).zip(voices.iter().cycle()) {
        let (mut sound, mut wav) = (Sound::new().unwrap(), Vec::new());
        voice.say([&*pair.target], &mut sound).unwrap();
        sound.write_wav(&mut wav).unwrap();
        let audio = Audio::from_reader(std::io::Cursor::new(wav), 16_000).unwrap();
        recordings.push("", "", &pair.target, &audio.samples().unwrap());
    }
    let model =
        HmmTrainer::default().train(&[(&recordings, Some(spanish()))], Progress::default()).unwrap().0;
    folder.write("es.am", model.to_bytes());
    folder.write("eu.am", include_bytes!("../assets/weather.am"));
    folder.write("eu.wav", FORECAST);
    folder.run("lm train -o es.lm", &text(pairs.iter().map(|pair| bare(&pair.target))));

    let written =
        folder.run("translate -m m --acoustic eu.am eu.wav --speak text.wav --target-language es", "");
    assert_has(&bare(&written), &["mañana por la tarde", "lloverá", "bilbao", "vitoria"]);
    let phones = Space::Pronunciation(spanish()).convert(&written).into_owned();
    folder.run("speak -l es --space pronunciation -o phones.wav", &phones);
    for name in ["text.wav", "phones.wav"] {
        let heard = folder.run(&format!("transcribe --lm es.lm --acoustic es.am {name}"), "");
        let [heard, said] =
            [heard, bare(&written)].map(|line| Vec::from_iter(line.split_whitespace().map(String::from)));
        assert!(morphst::eval::edit_distance(&heard, &said) <= 1, "{name}: {heard:?}");
    }
}
