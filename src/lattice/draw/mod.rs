//! Pictures of lattices with one path marked, as Graphviz DOT or as self-contained SVG.

mod layout;

use std::fmt::{self, Write};

use unicode_normalization::char::is_combining_mark;

use self::layout::{Layout, Place};
use super::{Arc, Lattice, NodeId};
use crate::{Error, Result};

const MAX_SVG_ARCS: usize = 2000;
const MARKED: &str = "#c2410c";
const LINE: &str = "#94a3b8";
const INK: &str = "#1e293b";
const FAINT: &str = "#64748b";
const WORD_SIZE: f32 = 14.0;
const NOTE_SIZE: f32 = 9.0;
const RADIUS: f32 = 14.0;
const ARROW: f32 = 7.0;
const MARGIN: f32 = 16.0;

/// XML cannot hold control characters, even escaped.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), "\u{fffd}")
}

/// Any text as the contents of an SVG element.
pub(crate) fn markup(text: &str) -> String {
    quick_xml::escape::escape(printable(text)).into_owned()
}

fn shown(arc: Arc<'_>) -> String {
    printable(arc.word.unwrap_or("ε"))
}

fn cost(arc: Arc<'_>) -> String {
    format!("{:.2}", arc.total().0)
}

/// A generous guess, since the viewer chooses the font.
pub(crate) fn text_width(text: &str, size: f32) -> f32 {
    let ems = text.chars().filter(|&letter| !is_combining_mark(letter)).map(|letter| match letter {
        '\u{1100}'..='\u{11ff}' | '\u{2e80}'.. | 'm' | 'w' | 'M' | 'W' => 1.05,
        ' ' | 'i' | 'í' | 'j' | 'l' | '.' | ',' | ':' | '\'' => 0.36,
        'f' | 'r' | 't' | '-' => 0.5,
        _ if letter.is_lowercase() || letter.is_numeric() => 0.66,
        _ => 0.8,
    });
    ems.sum::<f32>() * size
}

impl Lattice {
    /// For each arc, whether it is on `path`. Of identical arcs only the first is.
    fn marks(&self, path: &[Arc<'_>]) -> Vec<bool> {
        let mut path = path.iter().peekable();
        self.arcs().map(|arc| path.next_if(|&&next| next == arc).is_some()).collect()
    }

    /// A node's time if it has one, and otherwise its number.
    fn caption(&self, node: NodeId) -> String {
        self.time(node).map_or_else(|| node.0.to_string(), |time| format!("{time:.2}"))
    }

    /// The lattice in Graphviz's DOT language, with the arcs of `path` marked.
    pub fn to_dot(&self, path: &[Arc<'_>]) -> String {
        let mut dot = format!(
            "digraph lattice {{\n  rankdir=LR;\n  node [shape=circle, fontname=\"sans-serif\", fontsize=9, \
             margin=0, width=0.4];\n  edge [fontname=\"sans-serif\", color=\"{LINE}\"];\n"
        );
        for node in self.node_ids() {
            let shape = if node == self.end() { ", shape=doublecircle" } else { "" };
            dot += &format!("  {} [label=\"{}\"{shape}];\n", node.0, self.caption(node));
        }
        let marking = format!(", color=\"{MARKED}\", fontcolor=\"{MARKED}\", penwidth=2.5, weight=10");
        for (arc, is_marked) in self.arcs().zip(self.marks(path)) {
            // Graphviz expands backslashes and HTML entities inside quoted labels.
            let word = shown(arc).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
            let style = if is_marked { &marking } else { "" };
            dot += &format!("  {} -> {} [label=\"{word}\\n{}\"{style}];\n", arc.from.0, arc.to.0, cost(arc));
        }
        dot + "}\n"
    }

    /// An SVG picture with the arcs of `path` marked, for a lattice of up to 2,000 arcs.
    ///
    /// The path may come from [`Lattice::best_path`], or from [`Lattice::oracle`] to mark given words.
    pub fn to_svg(&self, path: &[Arc<'_>]) -> Result<String> {
        if self.arcs().len() > MAX_SVG_ARCS {
            let cause =
                format!("the lattice has {} arcs, and a picture holds {MAX_SVG_ARCS}", self.arcs().len());
            return Err(Error::input(cause, "prune it with --beam, or draw it as DOT"));
        }
        let marks = self.marks(path);
        let size = |arc| (text_width(&shown(arc), WORD_SIZE).max(text_width(&cost(arc), NOTE_SIZE)), 38.0);
        let labels: Vec<_> = self.arcs().map(size).zip(marks.iter().copied()).collect();
        let layout = Layout::new(self, (2.0 * RADIUS, 2.0 * RADIUS + 10.0), &labels);
        Ok(Svg { lattice: self, layout, marks }.to_string())
    }
}

struct Svg<'a> {
    lattice: &'a Lattice,
    layout: Layout,
    marks: Vec<bool>,
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) =
            ((self.layout.width + 2.0 * MARGIN).ceil(), (self.layout.height + 2.0 * MARGIN).ceil());
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
        writeln!(f, r#"viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">"#)?;
        writeln!(f, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
        writeln!(
            f,
            r#"<g transform="translate({MARGIN} {MARGIN})" font-size="{NOTE_SIZE}" fill="{FAINT}">"#
        )?;
        // The marked path goes last, so that it lies on top.
        for marked in [false, true] {
            for (at, arc) in self.lattice.arcs().enumerate().filter(|&(at, _)| self.marks[at] == marked) {
                self.arc(at, arc, f)?;
            }
        }
        self.lattice.node_ids().try_for_each(|node| self.node(node, f))?;
        writeln!(f, "</g>\n</svg>")
    }
}

impl Svg<'_> {
    /// Level through each column, with an S-curve in each gap.
    fn line(&self, at: usize, arc: Arc<'_>) -> Result<String, fmt::Error> {
        let places = &self.layout.places;
        let (from, to) = (&places[arc.from.index()], &places[arc.to.index()]);
        let between = places[self.layout.routes[at].places.clone()].iter();
        let spans = between.map(|place| (place.x - place.width / 2.0, place.x + place.width / 2.0, place.y));
        let tail = to.x - RADIUS - ARROW;
        let (mut x, mut y) = (from.x + RADIUS, from.y);
        let mut line = format!("M{x:.1} {y:.1}");
        for (left, right, level) in spans.chain([(tail, tail + 1.0, to.y)]) {
            if (level - y).abs() > 0.05 {
                let middle = x.midpoint(left);
                write!(line, "C{middle:.1} {y:.1} {middle:.1} {level:.1} {left:.1} {level:.1}")?;
            }
            write!(line, "H{right:.1}")?;
            (x, y) = (right, level);
        }
        Ok(line)
    }

    fn arc(&self, at: usize, arc: Arc<'_>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (stroke, thickness, ink, weight) =
            if self.marks[at] { (MARKED, 2.4, MARKED, "bold") } else { (LINE, 1.1, INK, "normal") };
        let dashes = if arc.word.is_none() { r#" stroke-dasharray="4 3""# } else { "" };
        let line = self.line(at, arc)?;
        writeln!(
            f,
            r#"<path d="{line}" fill="none" stroke="{stroke}" stroke-width="{thickness}"{dashes}/>"#
        )?;
        let Place { x, y, .. } = self.layout.places[arc.to.index()];
        writeln!(f, r#"<path d="M{:.1} {y:.1}l-{ARROW} -4v8z" fill="{stroke}"/>"#, x - RADIUS)?;

        let Place { x, y, .. } = self.layout.places[self.layout.routes[at].label];
        let word = markup(&shown(arc));
        write!(f, r#"<text x="{x:.1}" y="{:.1}" font-size="{WORD_SIZE}" "#, y - 5.0)?;
        writeln!(f, r#"font-weight="{weight}" fill="{ink}">{word}</text>"#)?;
        writeln!(f, r#"<text x="{x:.1}" y="{:.1}">{}</text>"#, y + 11.0, cost(arc))
    }

    fn node(&self, node: NodeId, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Place { x, y, .. } = self.layout.places[node.index()];
        let thickness = if node == self.lattice.end() { 3 } else { 1 };
        write!(f, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{RADIUS}" fill="white" "#)?;
        writeln!(f, r#"stroke="{FAINT}" stroke-width="{thickness}"/>"#)?;
        writeln!(f, r#"<text x="{x:.1}" y="{:.1}">{}</text>"#, y + 3.0, self.lattice.caption(node))
    }
}
