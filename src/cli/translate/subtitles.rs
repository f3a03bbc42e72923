//! Cutting timed words into cues that can be read: two short lines, for a few seconds.

use std::io::Write;

use morphst::{Result, Times};

use super::output::Word;

const LINE_WIDTH: usize = 42;
const LONGEST_CUE: f32 = 7.0;
/// A cue stays up at least this long, and long enough to read, if the next one leaves room.
const SHORTEST_CUE: f32 = 1.0;
const LETTERS_PER_SECOND: f32 = 17.0;
/// A silence of this many seconds ends a cue.
const PAUSE: f32 = 0.6;

/// The times of `words`, handed out again in order: a translation is read as it is written, not as
/// its source was spoken. Words that shared a time divide it.
pub fn in_order(words: &[Word]) -> Vec<Times> {
    let mut times: Vec<Times> =
        words.iter().map(|word| word.times.unwrap_or(Times { start: 0.0, end: 0.0 })).collect();
    times.sort_by(|a, b| a.start.total_cmp(&b.start));
    times.chunk_by(|a, b| a == b).flat_map(|same| divide(same[0], same.len())).collect()
}

fn divide(Times { start, end }: Times, parts: usize) -> impl Iterator<Item = Times> {
    let at = move |part: usize| start + (end - start) * part as f32 / parts as f32;
    (0..parts).map(move |part| Times { start: at(part), end: at(part + 1) })
}

/// What a line may break after, with the space before it if there is one.
struct Piece {
    text: String,
    times: Times,
}

/// Ideographs are twice as wide as letters.
fn width(text: &str) -> usize {
    text.chars().map(|letter| if letter >= '\u{2E80}' { 2 } else { 1 }).sum()
}

fn total_width(pieces: &[Piece]) -> usize {
    pieces.iter().map(|piece| width(&piece.text)).sum()
}

/// A word wider than a line, as a Chinese sentence is, may break anywhere.
fn pieces(words: &[Word]) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (word, times) in words.iter().zip(in_order(words)) {
        let parts: Vec<String> = if width(word.text) > LINE_WIDTH {
            word.text.chars().map(String::from).collect()
        } else {
            vec![word.text.into()]
        };
        let first = pieces.len();
        pieces.extend(divide(times, parts.len()).zip(parts).map(|(times, text)| Piece { text, times }));
        pieces[first].text.insert(0, ' ');
    }
    pieces
}

/// Splits near the middle, by preference after a comma.
fn halves(pieces: &[Piece]) -> (&[Piece], &[Piece]) {
    let (total, mut before) = (total_width(pieces), 0);
    let badness = |(at, piece): (usize, &Piece)| {
        before += width(&piece.text);
        (
            (2 * before).abs_diff(total) + if piece.text.ends_with([',', ';', ':', '，']) { 0 } else { 8 },
            at + 1,
        )
    };
    pieces.split_at(pieces[..pieces.len() - 1].iter().enumerate().map(badness).min().map_or(1, |(_, at)| at))
}

fn lines(pieces: &[Piece]) -> Vec<&[Piece]> {
    if total_width(pieces) <= LINE_WIDTH + 1 || pieces.len() == 1 {
        vec![pieces]
    } else {
        <[_; 2]>::from(halves(pieces)).into()
    }
}

fn cut<'a>(pieces: &'a [Piece], cues: &mut Vec<&'a [Piece]>) {
    let brief = pieces[pieces.len() - 1].times.end - pieces[0].times.start <= LONGEST_CUE;
    if pieces.len() == 1 || brief && lines(pieces).into_iter().all(|line| total_width(line) <= LINE_WIDTH + 1)
    {
        return cues.push(pieces);
    }
    let (first, second) = halves(pieces);
    cut(first, cues);
    cut(second, cues);
}

pub struct Subtitles {
    vtt: bool,
    cues: usize,
    /// When the last cue ended. No later one starts before that.
    shown_until: f32,
    /// When the last utterance's speech ended, by its own clock, and what is added to that clock.
    spoken_until: f32,
    shift: f32,
    /// Where in its recording the last utterance began.
    offset: f32,
}

impl Subtitles {
    pub fn new(vtt: bool) -> Subtitles {
        Subtitles { vtt, cues: 0, shown_until: 0.0, spoken_until: 0.0, shift: 0.0, offset: 0.0 }
    }

    /// Goes on to an utterance that begins this far into its recording, as a Kaldi segment may.
    pub fn begin(&mut self, offset: f32) {
        if offset > 0.0 || self.offset > 0.0 {
            let recording = if offset > self.offset { self.shift - self.offset } else { self.shown_until };
            (self.shift, self.spoken_until, self.offset) = (recording + offset, 0.0, offset);
        }
    }

    fn stamp(&self, seconds: f32) -> String {
        let (milliseconds, point) =
            ((f64::from(seconds) * 1000.0).round() as u64, if self.vtt { '.' } else { ',' });
        let seconds = milliseconds / 1000;
        format!(
            "{:02}:{:02}:{:02}{point}{:03}",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60,
            milliseconds % 1000
        )
    }

    /// SubRip has no escapes, so an invisible joiner keeps its players from seeing a tag or a time.
    fn escape(&self, text: &str) -> String {
        match self.vtt {
            true => text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"),
            false => text.replace('<', "<\u{2060}").replace('{', "{\u{2060}").replace("-->", "--\u{2060}>"),
        }
    }

    /// An utterance whose clock starts again is shown after the one before it.
    pub fn write(&mut self, words: &[Word], out: &mut dyn Write) -> Result<()> {
        let pieces = pieces(words);
        let (Some(first), Some(last)) = (pieces.first(), pieces.last()) else { return Ok(()) };
        if first.times.end < self.spoken_until {
            self.shift = self.shown_until;
        }
        self.spoken_until = last.times.start.max(first.times.end + 1e-3);
        let runs_on = |a: &Piece, b: &Piece| {
            b.times.start - a.times.end < PAUSE && !a.text.ends_with(['.', '?', '!', '。', '？', '！'])
        };
        let mut cues = Vec::new();
        pieces.chunk_by(runs_on).for_each(|phrase| cut(phrase, &mut cues));
        for (at, cue) in cues.iter().enumerate() {
            let start = (self.shift + cue[0].times.start).max(self.shown_until);
            let read = start + (total_width(cue) as f32 / LETTERS_PER_SECOND).max(SHORTEST_CUE);
            let next = cues.get(at + 1).map_or(f32::INFINITY, |next| self.shift + next[0].times.start);
            self.shown_until =
                (self.shift + cue[cue.len() - 1].times.end).max(read).min(next).max(start + 0.1);
            self.cues += 1;
            writeln!(out, "{}\n{} --> {}", self.cues, self.stamp(start), self.stamp(self.shown_until))?;
            for line in lines(cue) {
                writeln!(
                    out,
                    "{}",
                    self.escape(
                        line.iter().map(|piece| piece.text.as_str()).collect::<String>().trim_start()
                    )
                )?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
