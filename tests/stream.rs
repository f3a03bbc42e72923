//! Streams give the batch result, early, and never take a word back.
#![cfg(feature = "cli")]

mod common;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use common::voice::{Frames, Voice};
use common::{Folder, bare, paradigm_model, text, weather, weather_model};
use morphst::{Architecture, Request, Speed, Translator};

/// Six forecasts with pauses of several lengths, and a wrong letter as likely as the right one in
/// every fifth frame.
fn talk(voice: &Voice) -> Frames {
    let spoken = weather("test", 6).into_iter().zip([70, 0, 30, 100, 10, 0]);
    let sentences =
        spoken.map(|(pair, pause)| [voice.say(&bare(&pair.source)), voice.silence(pause)].concat());
    let (mut frames, mut dice) = (sentences.flatten().collect::<Frames>(), fastrand::Rng::with_seed(7));
    for frame in frames.iter_mut().step_by(5) {
        frame[dice.usize(..voice.names.len())] += 1.0;
        frame.iter_mut().for_each(|value| *value /= 2.0);
    }
    frames
}

#[test]
fn chunks_of_any_size_add_up_to_the_batch_result() {
    let voice = Voice::letters();
    let scores = voice.scores(&talk(&voice));
    for architecture in [Architecture::Integrated, Architecture::Decoupled] {
        let mut listener = voice.listener(weather_model(), architecture);
        let batch = listener.decode(&scores, Request::default()).unwrap().swap_remove(0);
        assert!(batch.text.split(' ').count() > 40, "{}", batch.text);
        for size in [1, 2, 7, 50, 333, scores.frames()] {
            let mut updates: Vec<_> =
                scores.chunks(size).map(|chunk| listener.push(&chunk).unwrap()).collect();
            updates.push(listener.finish().unwrap());
            // Updates only add, so nothing was taken back if they add up to the result.
            let told: String = updates.iter().map(|update| update.text.as_str()).collect();
            assert_eq!(told, batch.text, "{architecture:?}, in chunks of {size}");
            let sentences = updates.iter().flat_map(|update| &update.sentences);
            assert_eq!(Vec::from_iter(sentences.flat_map(|sentence| sentence.times.clone())), batch.times);
        }
    }
}

#[test]
fn words_are_told_before_their_sentence_ends() {
    let voice = Voice::letters();
    let scores = voice.scores(&voice.say(&["doa gomettik dabil pemuskin"; 6].join(" ")));
    for architecture in [Architecture::Integrated, Architecture::Decoupled] {
        let update = voice.listener(paradigm_model(), architecture).push(&scores).unwrap();
        assert!(update.sentences.is_empty());
        assert!(
            update.text.starts_with("walk from market drive with castle"),
            "{architecture:?}: {update:?}"
        );
    }
}

#[test]
fn text_pushed_word_by_word_gives_the_translation_of_the_line() {
    let (mut stream, mut decoder) = (weather_model().stream(), weather_model().decoder());
    for pairs in weather("test", 60).chunks(2) {
        let line = format!("{} {}", pairs[0].source, pairs[1].source);
        let early: String = line.split(' ').map(|word| stream.push(word).text).collect();
        assert!(!early.is_empty(), "{line}");
        assert_eq!(early + &stream.finish().text, decoder.translate(&line).unwrap());
    }
}

#[test]
fn a_prompt_stream_tells_words_sooner_and_still_ends_in_its_batch_result() {
    // The sum over all words of how much has been told by then.
    let earliness = |translator: &Translator| {
        let (mut stream, mut decoder, mut sum) = (translator.stream(), translator.decoder(), 0);
        for pair in weather("test", 60) {
            let mut told = String::new();
            for word in pair.source.split(' ') {
                told += &stream.push(word).text;
                sum += told.len();
            }
            assert_eq!(told + &stream.finish().text, decoder.translate(&pair.source).unwrap());
        }
        sum
    };
    let prompt = weather_model().clone().with_speed(Speed::Prompt).unwrap();
    assert!(earliness(&prompt) > earliness(weather_model()));
}

#[test]
fn the_stream_option_prints_what_a_batch_does() {
    let (folder, voice) = (Folder::with(weather_model()), Voice::letters());
    folder.write("tokens.txt", voice.tokens());
    folder.write("talk.npy", voice.npy(&talk(&voice)));
    folder.write("lines.txt", text(weather("test", 20).into_iter().map(|pair| pair.source)) + "\n");
    for arguments in [
        "translate lines.txt",
        "translate talk.npy talk.npy",
        "translate talk.npy --architecture decoupled",
        "translate talk.npy --format ctm",
        "translate talk.npy --prompt",
        "transcribe talk.npy",
    ] {
        let [batch, streamed] =
            ["", "--stream"].map(|option| folder.run(&format!("{arguments} -m m {option}"), ""));
        assert_eq!(streamed, batch, "{arguments}");
    }
}

#[test]
fn a_line_is_answered_while_the_input_is_still_open() {
    let folder = Folder::with(paradigm_model());
    for options in [&[][..], &["--stream"]] {
        let mut command = Command::new(common::BINARY);
        command.args(["translate", "-m"]).arg(folder.path("m")).args(options);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, answers) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(BufReader::new(output).lines().next()));
        input.write_all(b"doa gomettik\n").unwrap();
        let answer = answers.recv_timeout(Duration::from_secs(60));
        drop(input);
        assert!(child.wait().unwrap().success());
        assert_eq!(answer.expect("an answer").unwrap().unwrap(), "walk from market");
    }
}

#[test]
fn a_scorer_reads_fillers_as_silence() {
    let mut scorer = common::paradigm_model().scorer();
    let mut read = |line: &str| {
        let start = scorer.start();
        let end = line.split(' ').fold(start, |prefix, word| scorer.score(prefix, word).0);
        scorer.finish(end).1
    };
    let heard = read("<s> doa <sil> [noise] gomettik </s>");
    assert_eq!(heard.text, "walk from market");
    assert_eq!(heard, read("doa gomettik"));
}
