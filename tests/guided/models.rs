//! Each fixture model as a fuzz target. A case's first byte picks a section, and the rest replaces it.

use std::io::sink;
use std::path::{Path, PathBuf};

use morphst::align::Aligner;
use morphst::audio::{Audio, HmmModel, Wav2Vec2};
use morphst::export::Backoff;
use morphst::morph::Segmenter;
use morphst::phonetics::LetterToSound;
use morphst::tagger::Tagger;
use morphst::{
    Architecture, LanguageModel, Progress, Request, Result, Speech, Speed, Translator, g2p, lattice::Lattice,
};

use crate::common::Folder;
use crate::common::sections::{sealed, sections, set};
use crate::common::voice::Voice;
use crate::parsers::{Parser, parser};

const LINE: &str = "Bihar Lezaman 12 elurra egingo du. esnatu gaur bostetan";
const DETAILS: Request = Request { nbest: 2, details: true };

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn stored(name: &str) -> Vec<u8> {
    std::fs::read(fixture("models/1").join(name)).unwrap()
}

fn forged(name: &'static str, exercise: impl Fn(&[u8]) -> Result<()> + Send + 'static) -> Parser {
    let model = stored(name);
    let sections = sections(&model);
    let samples = (0..).zip(&sections).map(|(at, section)| [&[at], &model[section.bytes.clone()]].concat());
    parser(name, Vec::from_iter(samples), move |case| {
        let Some((&at, contents)) = case.split_first() else { return Ok(()) };
        let (section, mut model) = (&sections[usize::from(at) % sections.len()], model.clone());
        let offset = model.len().next_multiple_of(64);
        model.resize(offset, 0);
        model.extend(contents);
        set(&mut model, section.offset.clone(), offset);
        set(&mut model, section.length.clone(), contents.len());
        exercise(&sealed(model))
    })
}

fn translator(bytes: &[u8]) -> Result<()> {
    let (model, voice) = (Translator::from_bytes(bytes)?, Voice::letters());
    for translation in model.decoder().decode(&Lattice::from_text(LINE), DETAILS)? {
        drop((model.confidence(&translation), model.draw(&translation)));
    }
    let mut stream = model.stream();
    drop((stream.push("elurra egingo"), stream.finish(), model.neighbourhood("elurra", 5), model.entries()));
    if model.info().plain {
        drop((model.machines(Backoff::Phi), model.write_arpa("tuples", &mut sink())));
    }
    let acoustics = voice.with_acoustics(|acoustics| model.speech(acoustics, Architecture::Integrated))?;
    hear(&acoustics, &voice)
}

fn hear(speech: &Speech, voice: &Voice) -> Result<()> {
    speech.listener().decode(&voice.scores(&voice.say("elurra du")), DETAILS).map(drop)
}

fn language_model(bytes: &[u8]) -> Result<()> {
    let (model, voice) = (LanguageModel::from_bytes(bytes)?, Voice::letters());
    drop(model.write_arpa(&mut sink()));
    drop(LanguageModel::mix(&[model.clone(), model.clone()], &["Al amanecer x".into()]));
    hear(&voice.with_acoustics(|acoustics| model.recognition(acoustics, Speed::Default))?, &voice)
}

fn acoustic_model() -> Parser {
    let words = Translator::from_bytes(&stored("plain.mst")).unwrap();
    let rate = HmmModel::from_bytes(&stored("sounds.am")).unwrap().sample_rate();
    let samples = Audio::open(fixture("models/1/speech.flac"), rate).and_then(Audio::samples).unwrap();
    forged("sounds.am", move |bytes| {
        let model = HmmModel::from_bytes(bytes)?;
        let scores = model.scores(&samples[..rate as usize / 3]);
        words.recognition(model.acoustics())?.listener().decode(&scores, DETAILS).map(drop)
    })
}

/// A target that is one file of a wav2vec2 model's folder.
fn network(name: &'static str) -> Parser {
    let folder = Folder::new();
    for file in fixture("audio/xlsr").read_dir().unwrap().map(Result::unwrap) {
        folder.write(&file.file_name().to_string_lossy(), std::fs::read(file.path()).unwrap());
    }
    parser(name, [folder.read(name)], move |bytes| {
        folder.write(name, bytes);
        Wav2Vec2::open(folder.path(""), None, Progress::default())?.scores(&[0.1; 1000]).map(drop)
    })
}

pub fn all() -> Vec<Parser> {
    let translators =
        ["default.mst", "plain.mst", "spoken.mst", "concept.mst", "transformer.mst", "convolution.mst"];
    let others = [
        forged("words.lm", language_model),
        acoustic_model(),
        forged("letters.g2p", |bytes| g2p::Model::from_bytes(bytes).map(|it| drop(it.guess("haria", 2)))),
        forged("tags.tagger", |bytes| Tagger::from_bytes(bytes).map(|it| drop(it.tag("the cat 唱 sings")))),
        forged("morphs.seg", |bytes| {
            Segmenter::from_bytes(bytes).map(|it| drop((it.morphs("lezamako"), it.ending_start("hodeiak"))))
        }),
        forged("links.align", |bytes| {
            Aligner::from_bytes(bytes)?.align([(LINE, "Al amanecer nevará.")], Progress::default()).map(drop)
        }),
        network("config.json"),
        network("model.safetensors"),
    ];
    translators.into_iter().map(|name| forged(name, translator)).chain(others).collect()
}
