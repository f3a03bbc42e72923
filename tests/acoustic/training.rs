//! Training and adapting, and the data that they skip or refuse.

use morphst::Progress;
use morphst::audio::{Adaptation, Covariance, HmmModel, HmmTrainer, Recordings, Stage};

use super::hum::{
    Hummer, RATE, basque, basque_lines, pronouncer, recordings, trained, transcribe, wav, write_data,
};
use crate::common::{Folder, assert_has, paradigm_model, text};

/// How many of 20 lines are misheard.
fn errors(model: &HmmModel, mut hummer: Hummer) -> usize {
    let is_wrong =
        |line: &&String| transcribe(paradigm_model(), model, &hummer.say(line)).transcript != **line;
    basque_lines().iter().skip(2).step_by(5).filter(is_wrong).count()
}

#[test]
fn every_stage_and_covariance_recognises_new_speech() {
    for (until, covariance) in [
        (Stage::Monophones, Covariance::SemiTied),
        (Stage::Triphones, Covariance::Diagonal),
        (Stage::Triphones, Covariance::Rotated),
    ] {
        let model = trained(HmmTrainer { until, covariance }, &["eu"]);
        assert_eq!(errors(&model, Hummer::new("eu", 2)), 0, "{until:?}, {covariance:?}");
        let sizes = model.sizes();
        assert_eq!(sizes.states > 3 * (sizes.phones + 2), until == Stage::Triphones);
        assert_eq!(sizes.rotations, if covariance == Covariance::Rotated { sizes.states } else { 1 });
    }
    assert_eq!(errors(&HmmModel::from_bytes(&basque().to_bytes()).unwrap(), Hummer::new("eu", 2)), 0);
}

#[test]
fn the_bytes_do_not_depend_on_the_threads() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(5).build().unwrap();
    assert!(basque().sizes().adaptive);
    assert!(pool.install(|| trained(HmmTrainer::default(), &["eu"])).to_bytes() == basque().to_bytes());
}

#[test]
fn adaptation_learns_a_strange_voice_with_transcripts_or_without() {
    let pitched = |pitch: f32, seed| {
        let mut hummer = Hummer::new("eu", seed);
        (hummer.pitch, hummer.noise) = (pitch, 0.02);
        hummer
    };
    // The voice is raised until the model first has trouble with it.
    let pitches = (0..30).map(|step| 1.06 + 0.005 * step as f32);
    let mut trials = pitches.map(|pitch| (pitch, errors(basque(), pitched(pitch, 4))));
    let (pitch, before) = trials.find(|&(_, errors)| errors >= 4).unwrap();
    let voice = |seed| pitched(pitch, seed);
    let (mut labelled, mut unlabelled, mut hummer) =
        (Recordings::new(RATE).unwrap(), Recordings::new(RATE).unwrap(), voice(3));
    for line in basque_lines().iter().step_by(3) {
        let samples = hummer.say(line);
        labelled.push(line, "", line, &samples);
        unlabelled.push(line, "", "", &samples);
    }
    let first_pass = |model: &HmmModel| paradigm_model().recognition(model.acoustics());
    for (recordings, how) in [
        (&labelled, Adaptation::default()),
        (&labelled, Adaptation { tree: false, ..Adaptation::default() }),
        (&unlabelled, Adaptation { first_pass: Some(&first_pass), tree: true }),
    ] {
        let adapted = basque().adapt(recordings, how, Progress::default()).unwrap().0;
        let after = errors(&HmmModel::from_bytes(&adapted.to_bytes()).unwrap(), voice(4));
        assert!(2 * after <= before, "{before} errors, and then {after}");
    }
}

#[test]
fn digital_silence_and_a_phone_without_examples_give_no_nan() {
    let (mut recordings, mut hummer) = (recordings("eu"), Hummer::new("eu", 5));
    recordings.push("zeros", "", "doa", &[0.0; 8000]);
    recordings.push("padded", "", "doa", &[vec![0.0; 8000], hummer.say("doa")].concat());
    // Nobody says the second pronunciation, so its last phones get no frames.
    let lexicon =
        morphst::phonetics::Lexicon::read(&b"doa d o a\ndoa d o a q1 q2 q3 q4 q5 q6 q7 q8 q9\n"[..]).unwrap();
    let sets = [(&recordings, Some(pronouncer("eu").with_lexicon(lexicon)))];
    let model = HmmTrainer::default().train(&sets, Progress::default()).unwrap().0;
    // Loading refuses any number that is not finite.
    let model = HmmModel::from_bytes(&model.to_bytes()).unwrap();
    let padded = [vec![0.0; 30_000], hummer.say("doa gomet"), vec![0.0; 30_000]].concat();
    for model in [&model, basque()] {
        for (samples, words) in
            [(&padded[..], "doa gomet"), (&[0.0; 48_000], ""), (&[f32::NAN; 900], ""), (&[], "")]
        {
            let heard = transcribe(paradigm_model(), model, samples);
            assert!(heard.transcript == words && heard.cost.0.is_finite(), "{heard:?}");
        }
    }
}

#[test]
fn training_on_digital_silence_alone_ends_with_a_sound_model() {
    let mut recordings = Recordings::new(RATE).unwrap();
    recordings.push("zeros", "", "doa", &[0.0; 8000]);
    let model = HmmTrainer::default().train(&[(&recordings, None)], Progress::default()).unwrap().0;
    HmmModel::from_bytes(&model.to_bytes()).unwrap();
}

#[test]
fn bad_utterances_are_listed_and_training_goes_on() {
    let (folder, mut lines) = (Folder::with(paradigm_model()), basque_lines());
    lines[3] = "doa pemus".into();
    write_data(&folder, &lines, Hummer::new("eu", 1));
    lines[3] = "doa 北京".into();
    lines[4] = lines[10..19].join(" ");
    lines[5].clear();
    folder.write("data/text", text(lines.iter().enumerate().map(|(at, line)| format!("u{at} {line}"))));
    std::fs::remove_file(folder.path("data/u6.wav")).unwrap();
    folder.write("data/u7.wav", "not a sound");
    let (_, notes) = folder.outcome("acoustic train --data data --language eu -o am", "", 0);
    let skipped = Vec::from_iter(notes.lines().filter(|line| line.starts_with("skipped")));
    let causes =
        [["u6", "no file"], ["u7", "not WAV"], ["u3", "北京"], ["u4", "too short"], ["u5", "no transcript"]];
    assert_eq!(skipped.len(), causes.len(), "{notes}");
    skipped.iter().zip(causes).for_each(|(line, cause)| assert_has(line, &cause));
    assert_has(&notes, &["93 utterances", "5 skipped"]);
    assert_eq!(folder.run("transcribe -m m --acoustic am data/u8.wav", ""), format!("{}\n", lines[8]));

    folder.write("few.dict", "doa d o a\nbalit b a l i t\n");
    folder.refuses(
        "acoustic train --data data --lexicon few.dict -o none",
        1,
        &["97 of 98", "cannot be pronounced", "u1"],
    );
    assert!(!folder.path("none").exists());
    folder.refuses("acoustic train --data data -o data/text", 2, &["replace an input"]);
    folder.refuses("acoustic train --data . -o none", 1, &["no wav.scp"]);
    folder.refuses("acoustic train --data data --language en -o none", 2, &["needs a lexicon"]);
    folder.refuses("acoustic adapt --acoustic m --data data -o none", 1, &["another kind"]);
    folder.refuses("acoustic adapt --acoustic am --data data --speaker ana -o none", 1, &["ana", "utt2spk"]);
    std::fs::remove_file(folder.path("data/text")).unwrap();
    folder.refuses("acoustic adapt --acoustic am --data data -o own", 2, &["no transcripts", "--lm"]);
    folder.run("acoustic adapt --acoustic am --data data -m m -o own", "");
    assert_eq!(folder.run("transcribe -m m --acoustic own data/u8.wav", ""), format!("{}\n", lines[8]));
}

#[test]
fn a_table_gives_the_model_that_a_kaldi_folder_does_and_letters_serve_as_phones() {
    let (folder, lines) = (Folder::with(paradigm_model()), basque_lines());
    write_data(&folder, &lines, Hummer::new("eu", 1));
    let rows =
        |row: fn(usize, &String) -> String| text(lines.iter().enumerate().map(|(at, line)| row(at, line)));
    folder.write(
        "a.tsv",
        format!("up_votes\tpath\tsentence\n{}", rows(|at, line| format!("2\tdata/u{at}.wav\t\"{line}."))),
    );
    let saved = rows(|at, line| format!("\"{}, \";data/u{at}.wav \r", line.to_uppercase()));
    folder.write("b.csv", format!("\u{feff}My recordings;\r\n\r\nSentence;Path\r\n{saved};\r\n"));
    for (data, output) in [("data", "kaldi"), ("a.tsv", "a"), ("b.csv", "b")] {
        folder.run(&format!("acoustic train --data {data} --until monophones -o {output}"), "");
        assert!(folder.read(output) == folder.read("kaldi"), "{data}");
    }
    folder.write("new.wav", wav(&Hummer::new("eu", 9).say("igeri lefankin")));
    assert_eq!(folder.run("transcribe -m m --acoustic a new.wav", ""), "igeri lefankin\n");
    folder.write("c.tsv", "one\ttwo\n");
    folder.refuses("acoustic train --data c.tsv -o none", 1, &["c.tsv", "path and sentence"]);
}
