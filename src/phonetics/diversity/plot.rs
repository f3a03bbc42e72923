//! The paper's three figures, as SVG.

use quick_xml::escape::escape;

use super::Diversity;
use super::geometry::Point;

/// Of the code, random groups and k-means. People with any common colour blindness can tell them apart.
const COLOURS: [&str; 3] = ["#0072b2", "#d55e00", "#009e73"];
const PANEL: f32 = 220.0;
const TITLE: f32 = 24.0;
/// The backdrop shows at most this many words, taken evenly.
const MOST_DOTS: usize = 3000;
/// Coverage is shown after this many groups.
const STEPS: [usize; 4] = [1, 2, 4, 8];

fn svg(width: f32, height: f32, body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"sans-serif\" font-size=\"13\">\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{body}</svg>\n"
    )
}

fn label([x, y]: Point, anchor: &str, text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\">{}</text>\n", escape(text))
}

fn line(points: impl IntoIterator<Item = Point>, colour: &str, width: f32) -> String {
    let points: String = points.into_iter().map(|[x, y]| format!("{x:.1},{y:.1} ")).collect();
    format!("<polyline points=\"{points}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\"/>\n")
}

fn dots(points: impl Iterator<Item = Point>, colour: &str, width: f32) -> String {
    let path: String = points.map(|[x, y]| format!("M{x:.1} {y:.1}h.01")).collect();
    format!("<path d=\"{path}\" stroke=\"{colour}\" stroke-width=\"{width}\" stroke-linecap=\"round\"/>\n")
}

/// A title, the words to show, and their colour.
type Panel<'a> = (String, Vec<usize>, &'a str);

impl Diversity {
    /// The plots, each with a name for its file.
    pub fn plots(&self) -> [(&'static str, String); 3] {
        [
            ("groups.svg", self.groups_plot()),
            ("coverage.svg", self.coverage_plot()),
            ("areas.svg", self.areas_plot()),
        ]
    }

    /// The code's largest groups, each over all the words.
    fn groups_plot(&self) -> String {
        let mut groups: Vec<_> =
            self.groupings.iter().take(1).flat_map(|grouping| &grouping.groups).collect();
        groups.sort_by_key(|(_, words)| std::cmp::Reverse(words.len()));
        let panel = |(code, words): &(String, Vec<usize>)| {
            (format!("{code}: {} words", words.len()), words.clone(), COLOURS[0])
        };
        self.panels(groups.into_iter().take(STEPS.len()).map(panel).collect())
    }

    /// How fast the hull grows as random groups are added. A word alone has no hull, so those are passed over.
    fn coverage_plot(&self) -> String {
        let mut panels = Vec::new();
        for (grouping, colour) in self.groupings.iter().zip(COLOURS) {
            for step in STEPS {
                let groups: Vec<_> =
                    grouping.groups.iter().filter(|(_, words)| words.len() > 1).take(step).collect();
                let words: Vec<usize> = groups.iter().flat_map(|(_, words)| words).copied().collect();
                let share = 100.0 * self.share(&self.hull_of(words.iter().copied()));
                let plural = if groups.len() == 1 { "" } else { "s" };
                panels.push((
                    format!("{}, {} group{plural}: {share:.0}%", grouping.name, groups.len()),
                    words,
                    colour,
                ));
            }
        }
        self.panels(panels)
    }

    fn panels(&self, panels: Vec<Panel>) -> String {
        let bounds = [0, 1].map(|axis| {
            let values = || self.points.iter().map(move |point| point[axis]);
            (values().fold(f32::MAX, f32::min), values().fold(f32::MIN, f32::max))
        });
        let scale = (PANEL - 24.0) / bounds.iter().map(|(low, high)| high - low).fold(0.0, f32::max);
        let place = |point: Point| {
            [0, 1].map(|axis| PANEL / 2.0 + scale * (point[axis] - bounds[axis].0.midpoint(bounds[axis].1)))
        };
        let outline = |hull: &[Point], colour, width| {
            line(hull.iter().chain(hull.first()).copied().map(place), colour, width)
        };
        let backdrop = dots(
            self.points.iter().step_by(self.points.len().div_ceil(MOST_DOTS)).copied().map(place),
            "#ccc",
            2.0,
        );
        let mut body =
            format!("<defs><g id=\"all\">{backdrop}{}</g></defs>\n", outline(&self.hull, "#999", 1.0));
        for (at, (title, words, colour)) in panels.iter().enumerate() {
            let (x, y) =
                ((at % STEPS.len()) as f32 * PANEL, (at / STEPS.len()) as f32 * (PANEL + TITLE) + TITLE);
            body += &format!("<g transform=\"translate({x} {y})\"><use href=\"#all\"/>\n");
            body += &label([PANEL / 2.0, -2.0], "middle", title);
            body += &outline(&self.hull_of(words.iter().copied()), colour, 1.5);
            body += &dots(words.iter().map(|&word| place(self.points[word])), colour, 4.5);
            body += "</g>\n";
        }
        svg(STEPS.len() as f32 * PANEL, panels.len().div_ceil(STEPS.len()) as f32 * (PANEL + TITLE), &body)
    }

    /// The cumulative distribution of the groups' areas.
    fn areas_plot(&self) -> String {
        let place = |[x, y]: Point| [60.0 + 440.0 * x, 320.0 - 280.0 * y];
        let mut body =
            label([20.0, 24.0], "start", "Share of groups of three or more words whose hull is no larger");
        body += &label([280.0, 362.0], "middle", "Area of a group's hull, as a share of all the words' hull");
        for tick in [0.0, 0.25, 0.5, 0.75, 1.0] {
            let ([x, y], text) = (place([tick, tick]), format!("{}%", 100.0 * tick));
            body += &line([[tick, 0.0], [tick, 1.0]].map(place), "#ddd", 1.0);
            body += &line([[0.0, tick], [1.0, tick]].map(place), "#ddd", 1.0);
            body += &label([x, 338.0], "middle", &text);
            body += &label([52.0, y + 4.0], "end", &text);
        }
        for (at, (grouping, colour)) in self.groupings.iter().zip(COLOURS).enumerate() {
            let share = |groups: usize| groups as f32 / grouping.areas.len() as f32;
            let steps = grouping
                .areas
                .iter()
                .enumerate()
                .flat_map(|(at, &area)| [[area, share(at)], [area, share(at + 1)]]);
            body += &line(steps.chain([[1.0, 1.0]]).map(place), colour, 2.0);
            let y = 266.0 + 18.0 * at as f32;
            body += &line([[396.0, y], [416.0, y]], colour, 3.0);
            body += &label([422.0, y + 4.0], "start", &grouping.name);
        }
        svg(530.0, 376.0, &body)
    }
}
