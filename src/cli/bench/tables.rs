//! A report as tables of text, for the terminal and the page alike.

use std::fmt;

use morphst::eval::Estimate;

use super::report::{Difference, Report, System};

pub struct Table {
    pub title: &'static str,
    pub note: String,
    /// How many columns, at the left, hold names and not figures.
    pub names: usize,
    /// The first is the heading.
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// A column with nothing in it is left out.
    fn new(
        title: &'static str,
        note: String,
        heading: [&[&str]; 2],
        body: impl Iterator<Item = Vec<String>>,
    ) -> Table {
        let mut rows = vec![heading.concat().into_iter().map(String::from).collect::<Vec<_>>()];
        rows.extend(body);
        for column in (heading[0].len()..rows[0].len()).rev() {
            if rows[1..].iter().all(|row| row[column].is_empty()) {
                rows.iter_mut().for_each(|row| drop(row.remove(column)));
            }
        }
        Table { title, note, names: heading[0].len(), rows }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width =
            |column: usize| self.rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        let widths: Vec<usize> = (0..self.rows[0].len()).map(width).collect();
        writeln!(f, "{}\n{}\n", self.title, self.note)?;
        for row in &self.rows {
            let pad = |(column, (cell, &width)): (usize, (&String, &usize))| match column < self.names {
                true => format!("  {cell:<width$}"),
                false => format!("  {cell:>width$}"),
            };
            writeln!(f, "{}", row.iter().zip(&widths).enumerate().map(pad).collect::<String>().trim_end())?;
        }
        Ok(())
    }
}

/// Three significant digits, or all those before the point.
pub fn figure(value: f64) -> String {
    let decimals = if value > 0.0 { (2.0 - value.log10().floor()).clamp(0.0, 6.0) } else { 0.0 };
    format!("{value:.0$}", decimals as usize)
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1}", bytes as f64 / 1e6)
}

fn estimate(Estimate { score, low, high }: Estimate) -> String {
    format!("{score:.1} ({low:.1}–{high:.1})")
}

fn difference(&Difference { estimate, p_value }: &Difference) -> String {
    format!("{}{:+.2} (p = {p_value:.3})", if p_value < 0.05 { "* " } else { "" }, estimate.score)
}

const SYSTEM: &[&str] = &["architecture", "model"];

fn row<const N: usize>(report: &Report, system: &System, cells: [String; N]) -> Vec<String> {
    [system.architecture.to_string(), report.name(system).into()].into_iter().chain(cells).collect()
}

fn quality(report: &Report) -> Table {
    let rows = report.systems.iter().map(|own| {
        let recognition = own.recognition_wer.map(estimate).unwrap_or_default();
        row(report, own, [recognition, estimate(own.wer), estimate(own.bleu), estimate(own.chrf)])
    });
    let note = format!("In percent, with 95% bootstrap intervals; {}.", report.conditions());
    Table::new("Quality", note, [SYSTEM, &["recognition WER", "translation WER", "BLEU", "chrF"]], rows)
}

fn differences(report: &Report) -> Table {
    let name =
        |at: usize| format!("{}, {}", report.name(&report.systems[at]), report.systems[at].architecture);
    let rows = report.comparisons.iter().map(|own| {
        vec![
            name(own.system),
            name(own.against),
            difference(&own.wer),
            difference(&own.bleu),
            difference(&own.chrf),
        ]
    });
    let note =
        "By the paired bootstrap; * marks p < 0.05, with no correction for the number of tests.".into();
    Table::new("Differences", note, [&["system", "minus"], &["translation WER", "BLEU", "chrF"]], rows)
}

fn size(report: &Report) -> Table {
    let rows = report.models.iter().map(|own| {
        let branching = format!("{:.2}", own.branching_factor);
        vec![
            own.name.clone(),
            own.states.to_string(),
            own.transitions.to_string(),
            branching,
            megabytes(own.bytes),
        ]
    });
    let note = "Transitions are the arcs of the tuple n-gram, back-off included.".into();
    Table::new("Size", note, [&["model"], &["states", "transitions", "branching factor", "file MB"]], rows)
}

fn speed(report: &Report) -> Table {
    let rows = report.systems.iter().map(|own| {
        let (effort, latency) = (&own.effort, own.effort.latency_ms);
        let cells = [
            figure(effort.utterances_per_second),
            figure(effort.words_per_second),
            format!("{:.2}", own.relative_time),
            effort.real_time_factor.map(figure).unwrap_or_default(),
            figure(latency.p50),
            figure(latency.p95),
            figure(latency.p99),
            effort.memory_bytes.map(megabytes).unwrap_or_default(),
        ];
        row(report, own, cells)
    });
    let mut note =
        "On one thread, without reading the input; time is relative to the first model's.".to_owned();
    if let Some(seconds) = report.acoustic_seconds {
        note += &format!(" The acoustic model took {} s more.", figure(seconds));
    }
    let heading =
        ["utterances/s", "words/s", "time", "× real time", "p50 ms", "p95 ms", "p99 ms", "memory MB"];
    Table::new("Speed", note, [SYSTEM, &heading], rows)
}

fn sweep(report: &Report) -> Table {
    let rows = report.systems.iter().filter(|own| own.sweep.len() > 1).flat_map(|own| {
        own.sweep.iter().map(|point| {
            let (bleu, chrf) = (format!("{:.1}", point.bleu), format!("{:.1}", point.chrf));
            row(report, own, [point.search.clone(), figure(point.utterances_per_second), bleu, chrf])
        })
    });
    let note = "Each search setting, from the fastest.".into();
    Table::new(SWEEP, note, [&["architecture", "model", "search"], &["utterances/s", "BLEU", "chrF"]], rows)
}

pub const SWEEP: &str = "Quality against speed";

/// Those that have rows. Quality is always the first.
pub fn of(report: &Report) -> Vec<Table> {
    let tables = [quality, differences, size, speed, sweep].map(|table| table(report));
    tables.into_iter().filter(|table| table.rows.len() > 1).collect()
}
