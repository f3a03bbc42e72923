//! `morphst pronounce diversity`: a table of measures, and plots.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use morphst::phonetics::{Diversity, Smoothing};
use morphst::{Error, Result, files};

use super::LanguageArgs;
use super::codes::{Name, Sources};

#[derive(clap::Args)]
pub struct Args {
    /// Text to make word vectors from
    #[arg(value_name = "FILE", default_value = "-", conflicts_with = "vectors")]
    #[arg(default_value_if("vectors", clap::builder::ArgPredicate::IsPresent, None))]
    files: Vec<PathBuf>,
    /// soundex, nysiis, metaphone, pinyin or wubi
    #[arg(long, value_enum, ignore_case = true, hide_possible_values = true)]
    code: Name,
    /// A folder for the plots: groups.svg, coverage.svg and areas.svg
    #[arg(short = 'o', long = "output", value_name = "FOLDER")]
    folder: Option<PathBuf>,
    /// A word with fewer others than this within the radius is left out of hulls
    #[arg(long, value_name = "N", default_value_t = 3)]
    neighbours: usize,
    /// That radius, as a share of the words' mean distance from their centre
    #[arg(long, value_name = "SHARE", default_value_t = 0.25)]
    radius: f32,
    #[command(flatten)]
    sources: Sources,
    /// Seed of the random choices
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    language: LanguageArgs,
}

fn table(diversity: &Diversity) -> String {
    let mut table = format!(
        "{:<14} {:>6} {:>9} {:>13}  {:<20} {}\n",
        "grouping", "groups", "mean hull", "concentration", "mean distance 1 2 3", "max distance 1 2 3"
    );
    for grouping in &diversity.groupings {
        let area = 100.0 * grouping.areas.iter().fold(0.0, |sum, area| sum + area)
            / grouping.areas.len().max(1) as f32;
        let [mean, max] = [grouping.mean_distances, grouping.max_distances]
            .map(|[a, b, c]| format!("{a:.3} {b:.3} {c:.3}"));
        let (name, groups, concentration) = (&grouping.name, grouping.groups(), grouping.concentration);
        table += &format!("{name:<14} {groups:>6} {area:>8.1}% {concentration:>13.3}  {mean:<20} {max}\n");
    }
    table
}

pub fn run(args: &Args) -> Result<()> {
    let code = args.sources.fixed(args.code, &args.language)?;
    let name = args.code.to_possible_value().unwrap_or_default();
    let vectors = args.sources.vectors(|| super::open(&args.files)?.collect())?;
    let smoothing = Smoothing { neighbours: args.neighbours, radius: args.radius };
    let diversity = Diversity::new(&vectors, &code, name.get_name(), smoothing, args.seed)?;
    note!("{} of {} words have a code", diversity.words(), vectors.words().len());
    if let Some(folder) = &args.folder {
        std::fs::create_dir_all(folder).map_err(|error| Error::from(error).in_file(folder))?;
        for (name, plot) in diversity.plots() {
            files::write(&folder.join(name), |out| Ok(out.write_all(plot.as_bytes())?))?;
        }
    }
    files::write(Path::new("-"), |out| Ok(out.write_all(table(&diversity).as_bytes())?))
}
