//! Trained acoustic models on real speech, and their features against HTK's.
#![cfg(all(feature = "audio", feature = "cli"))]

use std::path::Path;

use morphst::audio::{Adaptation, Audio, HmmModel, HmmTrainer, Mfcc, Recordings, Stage, Utterances};
use morphst::eval::edit_distance;
use morphst::phonetics::{Lexicon, Pronouncer, Rules};
use morphst::{LanguageModel, Progress, Request, Speed, files};

use crate::common::data;

#[test]
#[ignore = "needs MORPHST_DATA"]
fn the_features_are_those_of_htk() {
    let folder = data("formats/htk-features");
    let samples = Audio::open(folder.join("test.wav"), 16_000).unwrap().samples().unwrap();
    let mfcc = Mfcc::new(16_000, 0.0, 0.0).unwrap();
    for (name, ours) in [
        ("test.wav.fbank_htk.1", mfcc.filterbank(&samples).into_flattened()),
        ("test.wav.fea_htk.1", mfcc.features(&samples).into_flattened()),
    ] {
        let bytes = std::fs::read(folder.join(name)).unwrap();
        let theirs = Vec::from_iter(bytes[12..].as_chunks().0.iter().map(|&bytes| f32::from_be_bytes(bytes)));
        assert_eq!(ours.len(), theirs.len());
        let worst = ours.iter().zip(theirs).map(|(ours, theirs)| (ours - theirs).abs()).fold(0.0, f32::max);
        assert!(worst < 1e-3, "{name}: {worst}");
    }
}

struct Take {
    id: String,
    text: String,
    samples: Vec<f32>,
}

impl Take {
    fn speaker(&self) -> &str {
        self.id.split('-').next().unwrap()
    }
}

fn takes(folder: &Path, rate: u32) -> Vec<Take> {
    let take = |((id, audio), line): ((String, morphst::Result<Audio>), String)| Take {
        text: line[id.len() + 1..].into(),
        id,
        samples: audio.unwrap().samples().unwrap(),
    };
    let texts = files::read_lines(&folder.join("text")).unwrap();
    Utterances::open(folder.join("wav.scp"), rate).unwrap().zip(texts).map(take).collect()
}

fn recordings<'a>(takes: impl IntoIterator<Item = &'a Take>, rate: u32) -> Recordings {
    let mut recordings = Recordings::new(rate).unwrap();
    takes.into_iter().for_each(|take| recordings.push(&take.id, take.speaker(), &take.text, &take.samples));
    recordings
}

fn english(lexicon: &Path) -> Option<Pronouncer> {
    Some(Pronouncer::new(Rules::default()).with_lexicon(Lexicon::open(lexicon).unwrap()))
}

fn errors<'a>(model: &HmmModel, words: &LanguageModel, takes: impl IntoIterator<Item = &'a Take>) -> usize {
    let mut listener = words.clone().recognition(model.acoustics(), Speed::Default).unwrap().listener();
    let errors = |take: &Take| {
        let heard = listener.decode(&model.scores(&take.samples), Request::default()).unwrap().swap_remove(0);
        edit_distance(
            &Vec::from_iter(heard.transcript.split_whitespace()),
            &Vec::from_iter(take.text.split_whitespace()),
        )
    };
    takes.into_iter().map(errors).sum()
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn an4_is_recognised_about_as_well_as_by_kaldi() {
    let (an4, progress) = (data("speech-an4"), Progress::default());
    let (words, test) = (LanguageModel::open(an4.join("an4.lm")).unwrap(), takes(&an4.join("test"), 16_000));
    let training = Recordings::open(an4.join("train"), 16_000, None, progress).unwrap();
    let [monophones, triphones] = [Stage::Monophones, Stage::Adaptive].map(|until| {
        let trainer = HmmTrainer { until, ..HmmTrainer::default() };
        trainer.train(&[(&training, english(&an4.join("an4.dic")))], progress).unwrap().0
    });
    let first_pass = |model: &HmmModel| words.clone().recognition(model.acoustics(), Speed::Default);
    let adapted = |own: &[Take]| {
        let how = Adaptation { first_pass: Some(&first_pass), tree: true };
        errors(&triphones.adapt(&recordings(own, 16_000), how, progress).unwrap().0, &words, own)
    };
    let adapted = test.chunk_by(|a, b| a.speaker() == b.speaker()).map(adapted).sum();
    let ours = [errors(&monophones, &words, &test), errors(&triphones, &words, &test), adapted];
    // Kaldi's errors in the 773 words in the benchmark, and three more for another processor's rounding.
    assert!(ours.iter().zip([93, 91, 51]).all(|(&ours, kaldi)| ours <= kaldi + 3), "{ours:?}");
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn fifty_utterances_remove_a_third_of_a_new_speakers_errors() {
    let (digits, progress) = (data("speech-fsdd"), Progress::default());
    let rate = Recordings::best_rate(&[&digits]).unwrap();
    assert_eq!(rate, 8_000);
    let (all, pronouncer) = (takes(&digits, rate), english(&data("lexicons/cmudict.dict")));
    let words = LanguageModel::train(&Vec::from_iter(all.iter().map(|take| take.text.clone())), 2).unwrap();
    let (mut before, mut after) = (0, 0);
    for own in all.chunk_by(|a, b| a.speaker() == b.speaker()) {
        let others = recordings(all.iter().filter(|take| take.speaker() != own[0].speaker()), rate);
        let model = HmmTrainer::default().train(&[(&others, pronouncer.clone())], progress).unwrap().0;
        let (first, rest): (Vec<_>, Vec<_>) =
            own.iter().partition(|take| &take.id[take.id.len() - 2..] < "05");
        let adapted = model.adapt(&recordings(first, rate), Adaptation::default(), progress).unwrap().0;
        before += errors(&model, &words, rest.iter().copied());
        after += errors(&adapted, &words, rest);
    }
    assert!(3 * after <= 2 * before, "{before} errors, and then {after}");
}
