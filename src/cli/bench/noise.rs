//! Corrupting the test set's text, to measure how well a model survives it.

use std::path::PathBuf;

use morphst::phonetics::{Pronouncer, Rules, noise};
use morphst::{Error, Result, files};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// Words are deleted, replaced or inserted at random, as many in every line
    Edits,
    /// Chinese characters are replaced by others that sound the same
    Homophones,
    /// Words are misspelt as they sound, in the language that --language names
    Misspellings,
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|share| *share > 0.0 && *share <= 1.0).ok_or("give a share above 0 and up to 1")
}

#[derive(clap::Args)]
pub struct NoiseArgs {
    /// Corrupt this share of the words of a text, and measure it beside the clean text
    #[arg(long, value_name = "P", value_parser = share, conflicts_with = "transcript")]
    noise: Option<f64>,
    /// How to corrupt them
    #[arg(long, value_name = "KIND", default_value = "edits", requires = "noise")]
    noise_kind: Kind,
    /// Write the corrupted text here too
    #[arg(long, value_name = "FILE", requires = "noise")]
    pub noise_output: Option<PathBuf>,
}

impl NoiseArgs {
    pub fn is_asked(&self) -> bool {
        self.noise.is_some()
    }

    /// The corrupted lines, if noise was asked for. There are no `lines` unless all the input is text.
    pub fn apply(
        &self,
        lines: Option<&[String]>,
        language: Option<&str>,
        seed: u64,
    ) -> Result<Option<Vec<String>>> {
        let Some(share) = self.noise else { return Ok(None) };
        let lines = lines.ok_or_else(|| Error::usage("only text can be corrupted", "leave --noise out"))?;
        let noisy = match self.noise_kind {
            Kind::Edits => noise::edit_words(lines, noise::edits_for(lines, share), seed),
            Kind::Homophones => {
                noise::homophones(&Pronouncer::new(Rules::built_in("zh")?), lines, lines, share, seed)
            }
            Kind::Misspellings => {
                let missing = || Error::usage("misspellings need a language", "add --language es or eu");
                noise::misspell(
                    &Pronouncer::new(Rules::built_in(language.ok_or_else(missing)?)?),
                    lines,
                    share,
                    seed,
                )
            }
        };
        let changed = noisy.iter().zip(lines).filter(|(noisy, clean)| noisy != clean).count();
        if changed == 0 {
            return Err(Error::usage(
                "this noise changes no line",
                "check its kind, its share and the language",
            ));
        }
        note!(
            "note: noise changed {changed} of {} lines: `decoupled` reads those, and `verbatim` the clean text",
            lines.len()
        );
        if let Some(path) = &self.noise_output {
            files::write(path, |out| Ok(noisy.iter().try_for_each(|line| writeln!(out, "{line}"))?))?;
        }
        Ok(Some(noisy))
    }
}
