//! Feeds acoustic scores to a listener as if they were live, and shows how late each word comes.
//!
//! Usage: `stream_delay MODEL LABELS SCORES.npy [prompt]`. Each line has a translated word, the start and end of
//! its source word, and the time at which it was given out, all in seconds of audio.

use std::path::{Path, PathBuf};

use morphst::speech::{Labels, Scores};
use morphst::{Acoustics, Architecture, Error, Result, Speed, Times, Translation, Translator, Update, files};

const FRAME_SECONDS: f64 = 0.02;
const CHUNK_FRAMES: usize = 5;

/// For each translated word, the times of the last source word that it is aligned to. An unaligned
/// word goes with the next aligned one, or else with the end of the sentence.
fn source_times(sentence: &Translation) -> impl Iterator<Item = (&str, Times)> {
    sentence.text.split_whitespace().zip(0..).map(|(word, at)| {
        let links = sentence.alignment.iter().filter(|link| link.1 >= at);
        let link = links.min_by_key(|&&(source, target)| (target, std::cmp::Reverse(source)));
        (word, sentence.times[link.map_or(sentence.times.len() - 1, |link| link.0 as usize)])
    })
}

fn main() -> Result<()> {
    let mut arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let speed = arguments.pop_if(|last| last == "prompt").map_or(Speed::Default, |_| Speed::Prompt);
    let [model, labels, scores] = &arguments[..] else {
        return Err(Error::usage("three files are needed", "give a model, labels and scores"));
    };
    let (labels, scores) = (Labels::open_for(labels, None)?, Scores::read_npy(files::open(scores)?)?);
    let acoustics = Acoustics { labels: &labels, lexicon: None, frame_seconds: FRAME_SECONDS };
    let translator = Translator::open(model)?.with_speed(speed)?;
    let mut listener = translator.speech(acoustics, Architecture::Integrated)?.listener();

    let (mut told, mut sentences, mut frames) = (Vec::new(), Vec::new(), 0);
    let mut note = |update: Update, frames: usize| {
        // A word may come in pieces, and is told when its last piece is.
        if !update.text.is_empty() && !update.text.starts_with(' ') {
            told.pop();
        }
        told.extend(update.text.split_whitespace().map(|_| frames as f64 * FRAME_SECONDS));
        sentences.extend(update.sentences);
    };
    for chunk in scores.chunks(CHUNK_FRAMES) {
        frames += chunk.frames();
        note(listener.push(&chunk)?, frames);
    }
    note(listener.finish()?, frames);

    let words: Vec<_> = sentences.iter().flat_map(source_times).collect();
    assert_eq!(words.len(), told.len(), "the stream told the words of its sentences");
    files::write(Path::new("-"), |out| {
        for ((word, Times { start, end }), told) in words.into_iter().zip(told) {
            writeln!(out, "{word}\t{start:.2}\t{end:.2}\t{told:.2}")?;
        }
        Ok(())
    })
}
