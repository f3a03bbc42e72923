//! A made-up acoustic model: CTC scores for any sequence of labels.

use morphst::speech::{Labels, Scores};
use morphst::{Acoustics, Architecture, Listener, Translator};

pub const BLANK: &str = "<pad>";
pub const FRAME_SECONDS: f64 = 0.02;

/// The probabilities of each frame.
pub type Frames = Vec<Vec<f32>>;

pub struct Voice {
    pub names: Vec<String>,
    /// The probability of each label that is not meant.
    pub noise: f32,
}

impl Voice {
    /// The blank is put last.
    pub fn new(names: &str) -> Voice {
        Voice { names: names.split(' ').chain([BLANK]).map(String::from).collect(), noise: 1e-4 }
    }

    pub fn letters() -> Voice {
        Voice::new("| a b c d e f g h i j k l m n ñ o p q r s t u v w x y z")
    }

    /// `a/b` is a frame in which `a` is a little likelier than `b`.
    pub fn frame(&self, label: &str) -> Vec<f32> {
        let shares = label.split_once('/').map_or(vec![(label, 1.0)], |(a, b)| vec![(a, 0.55), (b, 0.45)]);
        let mut frame = vec![self.noise; self.names.len()];
        for (name, share) in shares {
            let column = self.names.iter().position(|known| known == name).expect(name);
            frame[column] += share * (1.0 - self.noise * self.names.len() as f32);
        }
        frame
    }

    pub fn silence(&self, frames: usize) -> Frames {
        vec![self.frame(BLANK); frames]
    }

    /// Each label takes two frames: its own and a blank.
    pub fn labels<'a>(&self, labels: impl IntoIterator<Item = &'a str>) -> Frames {
        labels.into_iter().flat_map(|label| [self.frame(label), self.frame(BLANK)]).collect()
    }

    /// Spells lower-case words, each followed by the gap. `e/o` is one doubtful letter.
    pub fn say(&self, words: &str) -> Frames {
        let mut labels: Vec<String> = Vec::new();
        for sign in format!("{words} ").replace(' ', "|").chars() {
            match labels.last_mut() {
                Some(last) if sign == '/' || last.ends_with('/') => last.push(sign),
                _ => labels.push(sign.into()),
            }
        }
        self.labels(labels.iter().map(String::as_str))
    }

    pub fn scores(&self, frames: &Frames) -> Scores {
        Scores::new(frames.concat(), self.names.len()).unwrap()
    }

    pub fn with_acoustics<T>(&self, work: impl FnOnce(Acoustics) -> T) -> T {
        let labels = Labels::new(self.names.clone()).unwrap();
        work(Acoustics { labels: &labels, lexicon: None, frame_seconds: FRAME_SECONDS })
    }

    pub fn listener(&self, model: &Translator, architecture: Architecture) -> Listener {
        self.with_acoustics(|acoustics| model.speech(acoustics, architecture)).unwrap().listener()
    }

    /// The contents of `tokens.txt`.
    pub fn tokens(&self) -> String {
        super::text(&self.names)
    }

    pub fn npy(&self, frames: &Frames) -> Vec<u8> {
        let shape = (frames.len(), self.names.len());
        let header = format!("{{'descr': '<f4', 'fortran_order': False, 'shape': {shape:?}}}");
        let values = frames.iter().flatten().flat_map(|value| value.to_le_bytes());
        let start = [&b"\x93NUMPY\x01\x00\x76\x00"[..], format!("{header:<117}\n").as_bytes()].concat();
        start.into_iter().chain(values).collect()
    }
}
