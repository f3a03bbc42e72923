//! A picture of a translation: source morphs above, target tokens below, and a line from each token to
//! the morph that wrote it. Every text lies on a fill of its own, so any background will do.

use std::fmt;

use super::names;
use crate::lattice::draw::{markup, text_width};
use crate::{Translation, Translator};

/// For each hue, a strong shade and a pale one.
const HUES: [[&str; 2]; 6] = [
    ["#2563eb", "#dbeafe"],
    ["#c2410c", "#ffedd5"],
    ["#15803d", "#dcfce7"],
    ["#9333ea", "#f3e8ff"],
    ["#0e7490", "#cffafe"],
    ["#db2777", "#fce7f3"],
];
const INK: &str = "#0f172a";
const FONT_SIZE: f32 = 15.0;
const HEIGHT: f32 = 28.0;
const ROW_GAP: f32 = 58.0;
const WORD_GAP: f32 = 10.0;
const MORPH_GAP: f32 = 2.0;
const MARGIN: f32 = 4.0;

/// A morph or a token.
#[derive(Clone, Default)]
struct Tile {
    text: String,
    starts_word: bool,
    hue: usize,
    /// An ending, or what an ending wrote.
    is_strong: bool,
    /// Its centre.
    x: f32,
}

impl Tile {
    fn width(&self) -> f32 {
        0.92 * text_width(&self.text, FONT_SIZE) + 12.0
    }

    fn draw(&self, top: f32, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([strong, pale], x, width) = (HUES[self.hue % HUES.len()], self.x, self.width());
        let (fill, ink) = if self.is_strong { (strong, "white") } else { (pale, INK) };
        write!(f, r#"<rect x="{:.1}" y="{top}" width="{width:.1}" height="{HEIGHT}" "#, x - width / 2.0)?;
        write!(f, r#"rx="6" fill="{fill}" stroke="{strong}"/>"#)?;
        writeln!(f, r#"<text x="{x:.1}" y="{}" fill="{ink}">{}</text>"#, top + 19.0, markup(&self.text))
    }
}

/// Sets a row about zero, and returns its width.
fn set(row: &mut [Tile]) -> f32 {
    let mut width = 0.0;
    for (at, tile) in row.iter_mut().enumerate() {
        if at > 0 {
            width += if tile.starts_word { WORD_GAP } else { MORPH_GAP };
        }
        tile.x = width + tile.width() / 2.0;
        width += tile.width();
    }
    row.iter_mut().for_each(|tile| tile.x -= width / 2.0);
    width
}

struct Picture {
    source: Vec<Tile>,
    target: Vec<Tile>,
    /// For each target tile, its source tile.
    links: Vec<usize>,
    width: f32,
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = ((self.width + 2.0 * MARGIN).ceil(), 2.0 * (HEIGHT + MARGIN) + ROW_GAP);
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
        write!(f, r#"viewBox="{} -{MARGIN} {width} {height}" "#, -width / 2.0)?;
        writeln!(
            f,
            r#"font-family="Helvetica, Arial, sans-serif" font-size="{FONT_SIZE}" text-anchor="middle">"#
        )?;
        let (middle, bottom) = (HEIGHT + ROW_GAP / 2.0, HEIGHT + ROW_GAP);
        for (token, &link) in self.target.iter().zip(&self.links) {
            let (from, to, [stroke, _]) = (self.source[link].x, token.x, HUES[token.hue % HUES.len()]);
            write!(
                f,
                r#"<path d="M{from:.1} {HEIGHT}C{from:.1} {middle} {to:.1} {middle} {to:.1} {bottom}" "#
            )?;
            writeln!(f, r#"fill="none" stroke="{stroke}" stroke-width="1.8"/>"#)?;
        }
        self.source.iter().try_for_each(|tile| tile.draw(0.0, f))?;
        self.target.iter().try_for_each(|tile| tile.draw(bottom, f))?;
        writeln!(f, "</svg>")
    }
}

impl Translator {
    /// An SVG picture of a best translation that was asked for with [details](crate::Request::details):
    /// its source morphs, each joined to the tokens that it wrote. Endings have the darker shade.
    pub fn draw(&self, translation: &Translation) -> String {
        let (mut source, mut words, mut hue) = (Vec::new(), Vec::new(), HUES.len() - 1);
        for pieces in names::read(&self.model, &translation.transcript) {
            words.push(source.len()..source.len() + pieces.len());
            for (at, piece) in pieces.into_iter().enumerate() {
                let is_strong = self.model.analyzer.is_ending(piece.unit);
                hue += usize::from(!is_strong);
                source.push(Tile { text: piece.text, starts_word: at == 0, hue, is_strong, x: 0.0 });
            }
        }
        let (mut target, mut links, mut start) = (Vec::new(), Vec::new(), 0);
        for token in &translation.tokens {
            let text = translation.text.get(std::mem::replace(&mut start, token.end)..token.end);
            let word = words.get(token.word as usize).cloned().unwrap_or_default();
            let (Some(text), Some(link)) = (text, word.take(token.unit + 1).next_back()) else { continue };
            let starts_word = text.starts_with(' ');
            target.push(Tile { text: text.trim_start().into(), starts_word, ..source[link].clone() });
            links.push(link);
        }
        let width = set(&mut source).max(set(&mut target));
        Picture { source, target, links, width }.to_string()
    }
}
