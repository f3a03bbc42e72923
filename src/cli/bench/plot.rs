//! The page's plots, as inline SVG that takes its colours from the page's style sheet.

use quick_xml::escape::escape;

use super::report::{Report, System};
use super::tables::figure;

/// The style sheet has this many colours for models.
pub const COLOURS: usize = 6;

/// A linear map from values to coordinates, over a range that ends on round numbers.
struct Axis {
    ticks: Vec<f64>,
    ends: [f64; 2],
}

fn bounds(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), value| (low.min(value), high.max(value)))
}

impl Axis {
    /// For scores in percent.
    fn new(values: impl Iterator<Item = f64>, ends: [f64; 2]) -> Axis {
        let (low, high) = bounds(values);
        let step =
            [0.5, 1.0, 2.0, 5.0, 10.0].into_iter().find(|step| high - low <= 5.0 * step).unwrap_or(20.0);
        let (first, last) = ((low / step).floor() as i32, (high / step).ceil() as i32);
        let ticks =
            (first - i32::from(first == last && first > 0)..=last.max(1)).map(|tick| f64::from(tick) * step);
        Axis { ticks: ticks.collect(), ends }
    }

    /// For the logarithms of positive values.
    fn logarithmic(values: impl Iterator<Item = f64>, ends: [f64; 2]) -> Axis {
        let (low, high) = bounds(values);
        let digits: &[f64] = if high > 100.0 * low { &[1.0] } else { &[1.0, 2.0, 5.0] };
        let all: Vec<f64> =
            (-9..13).flat_map(|power| digits.iter().map(move |digit| digit * 10f64.powi(power))).collect();
        let first = all.partition_point(|&tick| tick < low).saturating_sub(1);
        let last = all.partition_point(|&tick| tick <= high).min(all.len() - 1);
        Axis { ticks: all[first..=last].iter().map(|tick| tick.log10()).collect(), ends }
    }

    fn at(&self, value: f64) -> f64 {
        let (low, high) = (self.ticks[0], self.ticks[self.ticks.len() - 1]);
        self.ends[0] + (value - low) / (high - low) * (self.ends[1] - self.ends[0])
    }
}

fn svg(title: &str, [width, height]: [f64; 2], body: &str) -> String {
    format!(
        r#"<svg class="plot" role="img" aria-label="{title}" width="{width}" viewBox="0 0 {width} {height}">{body}</svg>"#
    )
}

fn text(class: &str, x: f64, y: f64, text: &str) -> String {
    format!(r#"<text class="{class}" x="{x:.1}" y="{y:.1}">{}</text>"#, escape(text))
}

fn line(class: &str, points: impl IntoIterator<Item = (f64, f64)>) -> String {
    let points: Vec<String> = points.into_iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
    format!(r#"<polyline class="{class}" points="{}"/>"#, points.join(" "))
}

fn dot(class: &str, (x, y): (f64, f64), tip: &str) -> String {
    format!(
        r#"<circle class="{class}" cx="{x:.1}" cy="{y:.1}" r="4.5"><title>{}</title></circle>"#,
        escape(tip)
    )
}

fn coloured(system: &System, marks: &str) -> String {
    format!(r#"<g class="m{}">{marks}</g>"#, system.model % COLOURS)
}

fn architectures(report: &Report) -> impl Iterator<Item = &[System]> {
    report.systems.chunks(report.models.len())
}

/// Each system's BLEU with its interval, grouped by architecture.
pub fn intervals(report: &Report) -> String {
    let axis = Axis::new(report.systems.iter().flat_map(|own| [own.bleu.low, own.bleu.high]), [110.0, 820.0]);
    let (mut marks, mut y) = (String::new(), 2.0);
    for systems in architectures(report) {
        marks +=
            &text("name", 0.0, y + 13.0 + 9.0 * systems.len() as f64, &systems[0].architecture.to_string());
        for system in systems {
            y += 18.0;
            let (bleu, name) = (system.bleu, report.name(system));
            let bar = line("series", [(axis.at(bleu.low), y), (axis.at(bleu.high), y)]);
            let value = text("value", axis.at(bleu.high) + 7.0, y + 4.0, &format!("{:.1}", bleu.score));
            marks += &coloured(system, &(bar + &dot("solid", (axis.at(bleu.score), y), name) + &value));
        }
        y += 16.0;
    }
    let tick = |&tick: &f64| {
        line("grid", [(axis.at(tick), 4.0), (axis.at(tick), y)])
            + &text("middle", axis.at(tick), y + 16.0, &tick.to_string())
    };
    let grid: String = axis.ticks.iter().map(tick).collect();
    svg(
        "BLEU with 95% intervals",
        [870.0, y + 40.0],
        &(grid + &marks + &text("middle", 465.0, y + 35.0, "BLEU")),
    )
}

/// One architecture's BLEU against speed.
fn frontier(report: &Report, systems: &[System], width: f64) -> String {
    let (left, right, top, bottom) = (44.0, width - 22.0, 30.0, 250.0);
    let points = || systems.iter().flat_map(|system| &system.sweep);
    let across = Axis::logarithmic(points().map(|point| point.utterances_per_second), [left, right]);
    let up = Axis::new(points().map(|point| point.bleu), [bottom, top]);
    let mut body = text("name", left, 16.0, &format!("BLEU, {}", systems[0].architecture));
    body += &text("middle", left.midpoint(right), bottom + 36.0, "utterances a second");
    for &tick in &across.ticks {
        let (x, value) = (across.at(tick), (10f64.powf(tick) * 1e6).round() / 1e6);
        let label = if value < 1e3 { value.to_string() } else { format!("{}k", (value / 1e3).round()) };
        body += &(line("grid", [(x, top), (x, bottom)]) + &text("middle", x, bottom + 17.0, &label));
    }
    for &tick in &up.ticks {
        let y = up.at(tick);
        body +=
            &(line("grid", [(left, y), (right, y)]) + &text("end", left - 7.0, y + 4.0, &tick.to_string()));
    }
    for system in systems {
        let places =
            system.sweep.iter().map(|own| (across.at(own.utterances_per_second.log10()), up.at(own.bleu)));
        let mut marks = line("series", places.clone());
        for (point, place) in system.sweep.iter().zip(places) {
            let (name, speed) = (report.name(system), figure(point.utterances_per_second));
            let tip = format!("{name}, {}: BLEU {:.1} at {speed} a second", point.search, point.bleu);
            marks += &dot(if point.search == "default" { "solid" } else { "hollow" }, place, &tip);
        }
        body += &coloured(system, &marks);
    }
    svg("BLEU against speed", [width, bottom + 44.0], &body)
}

/// A panel for each architecture, side by side.
pub fn frontiers(report: &Report) -> String {
    let width = (900.0 / architectures(report).count() as f64).min(640.0);
    architectures(report).map(|systems| frontier(report, systems, width)).collect()
}
