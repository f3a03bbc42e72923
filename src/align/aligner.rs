//! The aligner for text: it learns from lines of space-separated words, and can be saved and reused.

use unicode_normalization::UnicodeNormalization;

use super::jumps::JumpCounts;
use super::lexicon::Classes;
use super::model::{Model, Pieces};
use super::train::{Trained, train};
use super::vocabulary::Vocabulary;
use super::{Link, Pair, SOURCE, Side, TARGET, TokenId};
use crate::ragged::Ragged;
use crate::store::{Store, Writer};
use crate::symbols::{Id, Symbols};
use crate::{Error, Progress, Result};

const SIDE_NAMES: [&str; 2] = ["align.source", "align.target"];

/// A word aligner for one pair of languages. Words are split at white space, and case is ignored.
///
/// ```
/// use morphst::{Progress, align::Aligner};
///
/// let pairs = [("la casa", "the house"), ("la flor", "the flower"), ("una casa", "a house")];
/// let (aligner, links) = Aligner::train(pairs, Progress::default())?;
/// assert_eq!(links[1][1].to_string(), "1-1");
/// let links = aligner.align([("una flor", "a flower")], Progress::default())?;
/// assert_eq!(links[0].len(), 2);
/// # Ok::<(), morphst::Error>(())
/// ```
pub struct Aligner {
    spellings: [Symbols<TokenId>; 2],
    vocabularies: [Vocabulary; 2],
    model: Model,
}

impl Aligner {
    /// Learns from pairs of a source and a target line, and gives the sorted links of each.
    pub fn train<'a>(
        pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
        progress: Progress,
    ) -> Result<(Aligner, Vec<Vec<Link>>)> {
        let texts = Text::of_pairs(pairs);
        let spellings =
            texts.each_ref().map(|text| text.spellings.iter().map(|(_, word)| word).collect::<Vec<_>>());
        let sides = [SOURCE, TARGET]
            .map(|side| Side { spellings: &spellings[side], sentences: &texts[side].sentences });
        let Trained { model, vocabularies, alignment } = train(sides, progress)?;
        let aligner = Aligner { spellings: texts.map(|text| text.spellings), vocabularies, model };
        Ok((aligner, alignment.rows().map(<[_]>::to_vec).collect()))
    }

    /// The sorted links of new pairs. An unseen word is aligned by its stem, spelling and place.
    pub fn align<'a>(
        &self,
        pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
        progress: Progress,
    ) -> Result<Vec<Vec<Link>>> {
        let texts = Text::of_pairs(pairs);
        let words = [SOURCE, TARGET].map(|side| {
            let vocabulary = &self.vocabularies[side];
            let describe = |(_, spelling)| match self.spellings[side].find(spelling) {
                Some(id) => vocabulary.words[id.index()],
                None => vocabulary.unseen(spelling),
            };
            texts[side].spellings.iter().map(describe).collect::<Vec<_>>()
        });
        let pieces =
            Pieces::new(texts[SOURCE].sentences.rows().zip(texts[TARGET].sentences.rows()).map(Pair::from))?;
        let words = words.each_ref().map(Vec::as_slice);
        let report = |done| progress.report("aligning", done, 1);
        let links = pieces.align(&self.model, &self.vocabularies, words, |_| None, || report(0))?;
        report(1)?;
        Ok(links.rows().map(<[_]>::to_vec).collect())
    }

    /// The contents of a model file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut writer = Writer::default();
        for (side, name) in SIDE_NAMES.into_iter().enumerate() {
            self.spellings[side].save(&mut writer, name);
            let frequencies = &self.vocabularies[side].occurrences[0][..self.spellings[side].len()];
            writer.table(&format!("{name}.frequencies"), frequencies);
        }
        let entry = |(&Classes([source, target]), &weight)| [source, target, weight];
        let mut links: Vec<[u32; 3]> = self.model.lexicon.word_pairs().iter().map(entry).collect();
        links.sort_unstable();
        writer.table("align.links", &links);
        writer.table("align.jumps", &self.model.jump_counts);
        writer.finish()
    }

    /// Reads what [`Aligner::to_bytes`] gave.
    pub fn from_bytes(bytes: &[u8]) -> Result<Aligner> {
        Aligner::load(&Store::from_bytes(bytes)?)
    }

    /// Opens a model file.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(path: impl AsRef<std::path::Path>) -> Result<Aligner> {
        Store::open(path.as_ref())
            .and_then(|store| Aligner::load(&store))
            .map_err(|error| error.in_file(path))
    }

    fn load(store: &Store) -> Result<Aligner> {
        let side = |name: &str| {
            let spellings = Symbols::<TokenId>::load(store, name)?;
            let frequencies = store.table::<u32>(&format!("{name}.frequencies"))?;
            if frequencies.len() != spellings.len() {
                return Err(Error::damaged(name));
            }
            Ok((
                Vocabulary::new(&spellings.iter().map(|(_, word)| word).collect::<Vec<_>>(), &frequencies),
                spellings,
            ))
        };
        let (source, target) = (side(SIDE_NAMES[SOURCE])?, side(SIDE_NAMES[TARGET])?);
        let (vocabularies, spellings) = ([source.0, target.0], [source.1, target.1]);
        let links = store.table::<[u32; 3]>("align.links")?;
        if links.iter().any(|link| spellings.iter().zip(link).any(|(words, &id)| id as usize >= words.len()))
        {
            return Err(Error::damaged("align.links"));
        }
        let word_pairs =
            links.iter().map(|&[source, target, weight]| (Classes([source, target]), weight)).collect();
        let jumps = store.table::<JumpCounts>("align.jumps")?;
        let jumps = jumps[..].try_into().map_err(|_| Error::damaged("align.jumps"))?;
        Ok(Aligner { model: Model::new(word_pairs, jumps, &vocabularies), spellings, vocabularies })
    }
}

/// The lines of one language, as numbered lower-case words.
struct Text {
    spellings: Symbols<TokenId>,
    sentences: Ragged<TokenId>,
}

impl Text {
    fn of_pairs<'a>(pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> [Text; 2] {
        let (sources, targets): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
        rayon::join(|| Text::new(&sources), || Text::new(&targets)).into()
    }

    fn new(lines: &[&str]) -> Text {
        // Each written form is normalised once.
        let mut forms = hashbrown::HashMap::new();
        let mut text = Text { spellings: Symbols::default(), sentences: Ragged::default() };
        for line in lines {
            text.sentences.push(line.split_whitespace().map(|form| {
                let normalise = || text.spellings.intern(&form.to_lowercase().nfc().collect::<String>());
                *forms.entry(form).or_insert_with(normalise)
            }));
        }
        text
    }
}
