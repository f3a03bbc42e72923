//! A trained model in the recogniser: both architectures, streams, and every command that takes `--acoustic`.

use morphst::{Architecture, LanguageModel, Request, Speed};

use super::hum::{Hummer, RATE, basque, farm_model, spanish, transcribe, wav, write_data};
use crate::common::voice::Voice;
use crate::common::{Folder, assert_has, paradigm, paradigm_model, text};

const ARCHITECTURES: [Architecture; 2] = [Architecture::Integrated, Architecture::Decoupled];

#[test]
fn a_form_that_no_training_saw_is_heard_from_the_sounds_of_its_morphs() {
    // `sudolrantz` is new. In `gomettik` the `t` of the root and that of the ending are one other phone.
    for (said, meaning) in
        [("doa sudolrantz", "walk towards bridge"), ("dabil gomettik", "drive from market")]
    {
        let scores = basque().scores(&Hummer::new("eu", 7).say(said));
        for architecture in ARCHITECTURES {
            let mut listener =
                paradigm_model().speech(basque().acoustics(), architecture).unwrap().listener();
            let heard = listener.decode(&scores, Request { nbest: 3, details: true }).unwrap();
            assert_eq!((&*heard[0].transcript, &*heard[0].text), (said, meaning));
        }
    }
}

#[test]
fn a_spoken_number_reaches_a_model_of_digits_through_phones() {
    let said = "veo noventa y seis vacas";
    let scores = spanish().scores(&Hummer::new("es", 7).say(said));
    for architecture in ARCHITECTURES {
        let mut listener = farm_model().speech(spanish().acoustics(), architecture).unwrap().listener();
        let heard = listener.decode(&scores, Request::default()).unwrap();
        assert_eq!((&*heard[0].transcript, &*heard[0].text), (said, "see 96 cows"));
        let streamed = [listener.push(&scores).unwrap().text, listener.finish().unwrap().text].concat();
        assert_eq!(streamed, "see 96 cows");
    }
}

#[test]
fn the_beam_loses_nothing_against_the_whole_search() {
    let words = LanguageModel::train(&["doa gomet".into(), "igeri lefan doa".into()], 2).unwrap();
    let scores = basque().scores(&Hummer::new("eu", 8).say("lefan doa igeri"));
    let [pruned, whole] = [Speed::Default, Speed::Exact].map(|speed| {
        let mut listener = words.clone().recognition(basque().acoustics(), speed).unwrap().listener();
        listener.decode(&scores, Request::default()).unwrap().swap_remove(0)
    });
    assert_eq!((&*pruned.transcript, &pruned.times), ("lefan doa igeri", &whole.times));
}

#[test]
fn words_are_timed_and_loudness_does_not_matter() {
    let samples = [vec![0.0; RATE as usize], Hummer::new("eu", 9).say("doa pemuskin")].concat();
    let is_loud = |sample: &f32| sample.abs() > 0.05;
    let edges = [samples.iter().position(is_loud), samples.iter().rposition(is_loud)];
    let [start, end] = edges.map(|at| at.unwrap() as f32 / RATE as f32);
    for gain in [1.0, 0.05] {
        let heard =
            transcribe(paradigm_model(), basque(), &Vec::from_iter(samples.iter().map(|it| it * gain)));
        assert_eq!(heard.transcript, "doa pemuskin");
        assert!(
            (heard.times[0].start - start).abs() < 0.07 && (heard.times[1].end - end).abs() < 0.07,
            "{heard:?}"
        );
    }
}

#[test]
fn a_stream_gives_the_whole_recordings_result_and_gives_it_early() {
    let (mut hummer, pairs) = (Hummer::new("eu", 10), &paradigm()[20..26]);
    let pause = Vec::from_iter((0..20_000).map(|_| 0.004 * (fastrand::f32() - 0.5)));
    let samples =
        Vec::from_iter(pairs.iter().flat_map(|pair| [hummer.say(&pair.source), pause.clone()].concat()));
    let meaning = Vec::from_iter(pairs.iter().map(|pair| &*pair.target)).join(" ");
    for (architecture, size) in ARCHITECTURES.into_iter().zip([77, 5000]) {
        let mut listener = paradigm_model().speech(basque().acoustics(), architecture).unwrap().listener();
        let (mut stream, mut values, mut told) = (basque().stream(), Vec::new(), String::new());
        for scores in samples.chunks(size).map(|chunk| stream.push(chunk)) {
            values.extend_from_slice(scores.values());
            told += &listener.push(&scores).unwrap().text;
        }
        assert!(told.len() > meaning.len() / 2, "{told}");
        let rest = stream.finish();
        told.extend([listener.push(&rest).unwrap().text, listener.finish().unwrap().text]);
        assert_eq!(told, meaning);
        assert!([&values, rest.values()].concat() == basque().scores(&samples).values());
    }
}

#[test]
fn ctc_scores_and_features_are_not_mixed_up() {
    let (voice, request) = (Voice::letters(), Request::default());
    let mut listener = paradigm_model().recognition(basque().acoustics()).unwrap().listener();
    assert!(listener.decode(&voice.scores(&voice.say("doa")), request).is_err());
    let mut listener = voice.listener(paradigm_model(), Architecture::Decoupled);
    assert!(listener.decode(&basque().scores(&[0.0; 4000]), request).is_err());
}

#[test]
fn every_command_takes_a_trained_model() {
    let (folder, pairs) = (Folder::with(paradigm_model()), &paradigm()[30..38]);
    let (said, meant) = (text(pairs.iter().map(|it| &it.source)), text(pairs.iter().map(|it| &it.target)));
    write_data(&folder, &Vec::from_iter(said.lines().map(String::from)), Hummer::new("eu", 11));
    folder.write("am", basque().to_bytes());
    folder.write_pairs(pairs);
    for options in ["", "--stream", "--fast --architecture decoupled", "--threads 3"] {
        assert_eq!(
            folder.run(&format!("translate -m m --acoustic am data {options}"), ""),
            meant,
            "{options}"
        );
    }
    folder.run("lm train source -o lm", "");
    assert_eq!(folder.run("transcribe --lm lm --acoustic am data", ""), said);
    assert_has(
        &folder.run("translate -m m --acoustic am data/u0.wav --format srt", ""),
        &["00:00:00,", &pairs[0].target],
    );
    folder.run("tune -m m --acoustic am --dev-source data --dev-target target -o tuned", "");
    assert_eq!(folder.run("translate -m tuned --acoustic am data", ""), meant);
    let report = folder.run("bench -m m --acoustic am data -r target --transcript source --no-sweep", "");
    assert_has(&report, &["integrated", "decoupled"]);

    // A lexicon overrides the model's own pronunciations, word by word.
    folder.write("odd.wav", wav(&Hummer::new("eu", 12).say("doa akimero")));
    folder.write("odd.dict", "lefan a k i m e ɾ o\n");
    assert_eq!(folder.run("transcribe -m m --acoustic am --lexicon odd.dict odd.wav", ""), "doa lefan\n");
    folder.refuses("translate -m m --acoustic lost.am data", 1, &["lost.am", "check the path"]);
    folder.refuses("translate -m m --acoustic m data", 1, &["another kind"]);
    folder.run("lm train -o han", "北 京\n");
    folder.refuses("transcribe --lm han --acoustic am data", 1, &["almost none"]);
}

#[test]
fn the_subtitles_of_segments_keep_their_places_in_the_recording() {
    let folder = Folder::with(paradigm_model());
    folder.write("eu.am", basque().to_bytes());
    let mut samples = Vec::new();
    for (line, second) in [("doa gomettik", 10), ("igeri lefankin", 20)] {
        samples.resize(second * RATE as usize, 0.0);
        samples.extend(Hummer::new("eu", 2).say(line));
    }
    let length = |line| Hummer::new("eu", 2).say(line).len() as f32 / RATE as f32;
    folder.write("talk.wav", wav(&samples));
    folder.write("wav.scp", "talk talk.wav\n");
    folder.write("segments", format!("a talk 10 {}\nb talk 20 -1\n", 10.0 + length("doa gomettik")));
    for option in ["", "--stream"] {
        let cues = folder.run(&format!("translate -m m --acoustic eu.am wav.scp --format srt {option}"), "");
        let starts = Vec::from_iter(cues.lines().filter(|line| line.contains("-->")).map(|line| &line[..8]));
        assert_eq!(starts, ["00:00:10", "00:00:20"], "{cues}");
    }
    assert!(folder.run("inspect eu.am", "").contains("at 16000 Hz"));
}
