//! `morphst train`.

pub mod concept;

use std::path::{Path, PathBuf};
use std::time::Instant;

use morphst::corpus::{self, Pair};
use morphst::{Backend, Error, Example, Result, Summary, Trainer, Translator, Units, files};

use super::progress::with_bars;
use super::space::{Side, SpaceArg, note_unpronounced};

#[derive(Clone, Copy, clap::ValueEnum)]
enum UnitsArg {
    Words,
    Phrases,
    Morphs,
    Chunks,
    #[value(alias = "pinyin")]
    Phones,
    Syllables,
    #[value(alias = "bpe")]
    Subwords,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum BackendArg {
    /// A stochastic finite-state transducer
    Sfst,
    /// A sequence-to-sequence network
    #[cfg(feature = "neural")]
    Neural,
    /// A semantic parser and a generator, from pairs with marked slots
    Concept,
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("pairs").args(["source", "corpus"]).multiple(true).required(true))]
pub struct Args {
    /// Source sentences, one on each line
    #[arg(long, value_name = "FILE")]
    source: Option<PathBuf>,
    /// Their translations, line for line
    #[arg(long, value_name = "FILE", requires = "source")]
    target: Option<PathBuf>,
    /// Sentence pairs as TSV, CSV or TMX; may be repeated
    #[arg(long, value_name = "FILE")]
    corpus: Vec<PathBuf>,
    /// The source's language, or its column in a table; with eu, es or zh the model knows how words sound
    #[arg(long, value_name = "L")]
    source_language: Option<String>,
    /// The target's language, or its column in a table
    #[arg(long, value_name = "L")]
    target_language: Option<String>,
    /// Sentences to tune on [default: held out from the corpus]
    #[arg(long, value_name = "FILE", requires = "dev_target")]
    dev_source: Option<PathBuf>,
    /// Their translations; repeat for several references
    #[arg(long, value_name = "FILE", requires = "dev_source", num_args = 1..)]
    dev_target: Vec<PathBuf>,
    /// More text in the target language; may be repeated
    #[arg(long, value_name = "FILE")]
    monolingual: Vec<PathBuf>,
    /// Where to write the model
    #[arg(short, long, value_name = "MODEL")]
    output: PathBuf,
    /// What kind of model to train
    #[arg(long, default_value = "sfst")]
    backend: BackendArg,
    /// The text is already split at spaces: leave its words as they are
    #[arg(long)]
    tokenized: bool,
    /// The paper's model: monotone tuples, and the joint probability alone
    #[arg(long)]
    plain: bool,
    /// What a transition reads; phones, syllables and subwords need a source in pronunciation space.
    /// For a network, what its pieces are [default: morphs, or subwords for a network]
    #[arg(long)]
    units: Option<UnitsArg>,
    /// Write roots and endings [default: if the development set gains]
    #[arg(long, value_name = "true|false", hide_possible_values = true)]
    target_morphs: Option<bool>,
    /// Order of the tuple n-gram [default: 4, or 3 with --plain]
    #[arg(long, value_name = "N")]
    order: Option<usize>,
    /// Reordering window, from 0 to 16 [default: chosen on the development set]
    #[arg(long, value_name = "N")]
    window: Option<usize>,
    /// Seed of all that is random
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// What the model reads
    #[arg(long, value_name = "SPACE", default_value = "text", help_heading = "Pronunciation")]
    source_space: SpaceArg,
    /// What the model writes
    #[arg(long, value_name = "SPACE", default_value = "text", help_heading = "Pronunciation")]
    target_space: SpaceArg,
    /// Pronunciations of source words; the first lexicon that has a word wins
    #[arg(long, value_name = "FILE", help_heading = "Pronunciation")]
    source_lexicon: Vec<PathBuf>,
    /// Pronunciations of target words
    #[arg(long, value_name = "FILE", requires = "target_space", help_heading = "Pronunciation")]
    target_lexicon: Vec<PathBuf>,
    /// A model from `morphst pronounce train`, for source words in no lexicon
    #[arg(long, value_name = "MODEL", help_heading = "Pronunciation")]
    source_g2p: Option<PathBuf>,
    /// The same for target words
    #[arg(long, value_name = "MODEL", requires = "target_space", help_heading = "Pronunciation")]
    target_g2p: Option<PathBuf>,
    /// Drop stress marks from the lexicons' phones
    #[arg(long, help_heading = "Pronunciation")]
    no_stress: bool,
    #[command(flatten, next_help_heading = "Chunks")]
    grammars: super::chunk::Grammars,
    #[command(flatten, next_help_heading = "Concept backend")]
    concept: concept::Args,
    #[cfg(feature = "neural")]
    #[command(flatten, next_help_heading = "Neural backend")]
    neural: super::neural::Args,
}

impl Args {
    /// The sentences of files that correspond.
    fn read(&self, paths: &[&PathBuf]) -> Result<Vec<Vec<String>>> {
        if let Some(memory) = paths.iter().find(|path| files::extension(path) == "tmx") {
            let cause = "a translation memory has no lines to align";
            return Err(Error::usage(cause, "give it as --corpus").in_file(memory));
        }
        if self.backend == BackendArg::Concept {
            concept::read_marked(paths)
        } else {
            corpus::read_aligned(paths)
        }
    }

    fn pairs(&self) -> Result<Vec<Pair>> {
        let mut pairs = Vec::new();
        if let Some(source) = &self.source {
            let remedy = "add --target, or give a table or a translation memory as --corpus";
            let lone = || Error::usage("these sentences have no translations", remedy).in_file(source);
            let target = self.target.as_ref().ok_or_else(lone)?;
            let mut texts = self.read(&[source, target])?;
            let (targets, sources) = (texts.swap_remove(1), texts.swap_remove(0));
            pairs.extend(sources.into_iter().zip(targets).map(|(source, target)| Pair { source, target }));
        }
        for table in &self.corpus {
            pairs.extend(corpus::read_table(
                table,
                [self.source_language.as_deref(), self.target_language.as_deref()],
            )?);
        }
        Ok(pairs)
    }

    fn dev(&self) -> Result<Vec<Example<String>>> {
        let Some(source) = &self.dev_source else { return Ok(Vec::new()) };
        let paths: Vec<&PathBuf> = [source].into_iter().chain(&self.dev_target).collect();
        let mut texts = self.read(&paths)?;
        let inputs = texts.remove(0).into_iter().enumerate().filter(|(_, input)| !input.trim().is_empty());
        Ok(inputs
            .map(|(line, input)| Example {
                input,
                references: texts.iter().map(|text| text[line].clone()).collect(),
            })
            .collect())
    }

    fn backend(&self, pairs: &[Pair]) -> Result<Backend> {
        if self.backend != BackendArg::Concept {
            self.concept.refuse()?;
        }
        #[cfg(feature = "neural")]
        if self.backend == BackendArg::Neural {
            let language = super::pronounce::LanguageArgs {
                language: self.source_language.clone(),
                lexicon: self.source_lexicon.clone(),
                ..Default::default()
            };
            let sources = || pairs.iter().map(|pair| pair.source.clone()).collect();
            return Ok(Backend::Neural(
                self.neural.options(&self.output, &language, self.seed, sources)?.into(),
            ));
        }
        #[cfg(feature = "neural")]
        self.neural.refuse()?;
        if self.backend == BackendArg::Concept {
            return Ok(Backend::Concept(self.concept.options(self.source.as_deref(), pairs.len())?.into()));
        }
        Ok(Backend::Sfst)
    }

    fn trainer(&self, pairs: &[Pair]) -> Result<Trainer> {
        let mut trainer = Trainer::default();
        trainer.backend = self.backend(pairs)?;
        (trainer.tokenized, trainer.plain, trainer.target_morphs) =
            (self.tokenized, self.plain, self.target_morphs);
        (trainer.order, trainer.window, trainer.seed) = (self.order, self.window, self.seed);
        let units = match &mut trainer.backend {
            #[cfg(feature = "neural")]
            Backend::Neural(options) => &mut options.units,
            _ => &mut trainer.units,
        };
        *units = self.units.map_or(*units, |units| match units {
            UnitsArg::Words => Units::Words,
            UnitsArg::Phrases => Units::Phrases,
            UnitsArg::Morphs => Units::Morphs,
            UnitsArg::Chunks => Units::Chunks,
            UnitsArg::Phones => Units::Phones,
            UnitsArg::Syllables => Units::Syllables,
            UnitsArg::Subwords => Units::Subwords,
        });
        if trainer.units == Units::Chunks {
            let languages = [self.source_language.as_deref(), self.target_language.as_deref()];
            trainer.chunkers = Some(self.grammars.chunkers(languages)?);
        } else if self.grammars.files().next().is_some() {
            return Err(Error::usage("taggers and patterns are for chunks", "add --units chunks"));
        }
        let source = Side {
            prefix: "source-",
            space: self.source_space,
            language: self.source_language.as_deref(),
            lexicons: &self.source_lexicon,
            g2p: self.source_g2p.as_deref(),
            no_stress: self.no_stress,
        };
        let target = Side {
            prefix: "target-",
            space: self.target_space,
            language: self.target_language.as_deref(),
            lexicons: &self.target_lexicon,
            g2p: self.target_g2p.as_deref(),
            ..source
        };
        (trainer.source_space, trainer.target_space) = (source.space()?, target.space()?);
        for path in &self.monolingual {
            trainer.monolingual.extend(files::read_lines(path)?);
        }
        Ok(trainer)
    }
}

pub fn run(args: Args) -> Result<()> {
    let started = Instant::now();
    let (pairs, dev) = (args.pairs()?, args.dev()?);
    let trainer = args.trainer(&pairs)?;
    let (translator, summary) = with_bars(|progress| trainer.train(&pairs, &dev, progress))?;
    translator.save(&args.output)?;
    #[cfg(feature = "neural")]
    if let Backend::Neural(options) = &trainer.backend
        && let Some(checkpoint) = options.checkpoint.as_ref().filter(|checkpoint| checkpoint.exists())
    {
        std::fs::remove_file(checkpoint).map_err(|error| Error::from(error).in_file(checkpoint))?;
    }
    report(&translator, summary, started, Some(&args.output));
    note_unpronounced(summary.unpronounced);
    Ok(())
}

pub fn report(translator: &Translator, summary: Summary, started: Instant, path: Option<&Path>) {
    let (info, Summary { used, empty, too_long, held_out, kept_out, .. }) = (translator.info(), summary);
    let tuned_on = if held_out > 0 {
        format!(", on {held_out} pairs held out and then learnt from")
    } else if kept_out > 0 {
        format!(", on pairs held out; {kept_out} were not learnt from")
    } else {
        String::new()
    };
    let bleu =
        info.dev_bleu.map_or("none: too few pairs to tune on".into(), |bleu| format!("{bleu:.1}{tuned_on}"));
    note!(
        "pairs        {used} used, {} skipped ({empty} with an empty side, {too_long} too long)",
        empty + too_long
    );
    note!(
        "vocabulary   {} source words, {} after splitting; {} target tokens",
        info.source_words,
        info.source_units,
        info.target_tokens
    );
    note!(
        "transducer   {} states, {} transitions, reordering window {}",
        info.states,
        info.transitions,
        info.search.window
    );
    note!("dev BLEU     {bleu}");
    #[cfg(feature = "neural")]
    info.neural.iter().flat_map(super::neural::describe).for_each(|(name, value)| note!("{name:<13}{value}"));
    info.concept.iter().flat_map(concept::describe).for_each(|(name, value)| note!("{name:<13}{value}"));
    note!("time         {:.1} s", started.elapsed().as_secs_f32());
    if let Some(path) = path {
        note!("model        {}", path.display());
    }
}
