//! The network as a [`Decoder`]. A lattice reaches it as its few best transcripts.

use std::sync::Arc;

use super::Model;
use super::batch::{Source, length};
use super::judge::evidence;
use super::network::POSITIONS;
use super::search::Found;
use super::split;
use crate::decoder::{Decoder, Request, Times, Translation, concatenate};
use crate::lattice::Lattice;
use crate::{Cost, Result, text};

/// The names of [`Translation::features`]: the cost that the network's is added to, which is the
/// transducer's or a transcript's over the lattice's best; the network's cost; and the words written.
pub(crate) const FEATURES: [&str; 3] = ["first pass", "network", "words"];
const TRANSCRIPTS: usize = 4;
/// A transcript that costs this much more than the best is not translated.
const TRANSCRIPT_BEAM: f32 = 2.0;
/// What the network's cost counts for against the recogniser's, since it is conditional on the transcript.
const NETWORK_WEIGHT: f32 = 0.3;
/// A hypothesis that falls this far behind hardly ever wins, so it is kept only for an n-best list.
const MARGIN: f32 = 2.0;
/// Every hypothesis keeps its keys and values, so memory sets this limit.
const WIDEST_BEAM: usize = 200;
/// A batch has about this many source pieces for all its hypotheses together.
const BATCH_PIECES: usize = 4096;

pub(crate) struct Engine {
    pub model: Arc<Model>,
    pub beam: usize,
    /// Whether a space comes between the sentences of the target language.
    pub spaced: bool,
}

/// What the network translates at once.
struct Part<'a> {
    text: &'a str,
    source: Source,
    /// Whether it starts a sentence, and whether it ends one.
    edges: [bool; 2],
}

/// A transcript of one of the lattices.
struct Reading {
    lattice: usize,
    line: String,
    times: Vec<Times>,
    excess: f32,
}

/// The numbers of the items in order of size, in batches whose sizes add up to about `room`.
fn batches(sizes: &[usize], room: usize) -> Vec<Vec<usize>> {
    let mut order = Vec::from_iter(0..sizes.len());
    order.sort_by_key(|&at| sizes[at]);
    let (mut batches, mut used) = (Vec::<Vec<usize>>::new(), room);
    for at in order {
        if used + sizes[at] > room || batches.is_empty() {
            batches.push(Vec::new());
            used = 0;
        }
        batches.last_mut().into_iter().for_each(|batch| batch.push(at));
        used += sizes[at];
    }
    batches
}

fn readings(lattices: &[&Lattice]) -> Vec<Reading> {
    let mut readings = Vec::new();
    for (at, lattice) in lattices.iter().enumerate() {
        let mut best = None;
        for transcript in lattice.transcripts().take(TRANSCRIPTS) {
            let cost = (transcript.acoustic + transcript.language).0;
            let excess = (cost - *best.get_or_insert(cost)).max(0.0);
            let times = transcript.times.iter().map(|&[start, end]| Times { start, end }).collect();
            readings.extend((excess <= TRANSCRIPT_BEAM).then(|| Reading {
                lattice: at,
                line: transcript.words.join(" "),
                times,
                excess,
            }));
        }
    }
    readings
}

impl Model {
    fn parts<'a>(&self, line: &'a str) -> Vec<Part<'a>> {
        let (mut parts, longest) = (Vec::new(), self.record.longest);
        for sentence in split::sentences(line) {
            let first = parts.len();
            split::parts(sentence, longest, &|text| self.reader.read(text), &mut |text, source| {
                parts.push(Part { text, source, edges: [parts.len() == first, false] });
            });
            parts.last_mut().into_iter().for_each(|last| last.edges[1] = true);
        }
        parts
    }
}

impl Engine {
    /// The distinct translations of each part, best first.
    fn translate_parts(&self, parts: &[&Part], request: Request) -> Vec<Vec<Translation>> {
        let (model, beam) = (&*self.model, self.beam.max(request.nbest).min(WIDEST_BEAM));
        let margin = if request.nbest > 1 { f32::INFINITY } else { MARGIN };
        let mut translations = vec![Vec::new(); parts.len()];
        for batch in
            batches(&Vec::from_iter(parts.iter().map(|part| length(&part.source))), BATCH_PIECES / beam)
        {
            let sources = Vec::from_iter(batch.iter().map(|&at| &parts[at].source));
            let limit = |source: &&Source| {
                (2.0 * model.record.ratio * length(source) as f32 + 10.0).min(POSITIONS as f32 - 1.0) as usize
            };
            let limits = Vec::from_iter(sources.iter().map(limit));
            let found = model.with_network(|network| network.search(&sources, &limits, beam, margin));
            for (&at, found) in batch.iter().zip(&found) {
                for each in found.iter().map(|found| self.translation(parts[at], found)) {
                    let is_new = translations[at].iter().all(|other: &Translation| other.text != each.text);
                    translations[at].extend(is_new.then_some(each));
                }
                translations[at].truncate(request.nbest.max(1));
            }
            if request.details {
                let best = Vec::from_iter(
                    found.iter().enumerate().filter_map(|(at, found)| Some((at, &found.first()?.pieces[..]))),
                );
                let verdicts = model.with_network(|network| network.judge(&sources, &best, true));
                for (&(at, pieces), verdicts) in best.iter().zip(verdicts) {
                    let (part, translation) = (parts[batch[at]], &mut translations[batch[at]][0]);
                    let mut words = model.target.render(pieces, false).1;
                    words.truncate(translation.words[1] as usize);
                    translation.alignment = model.alignment(part.text, &part.source, &words, &verdicts);
                    translation.evidence = evidence(&words, &verdicts);
                }
            }
        }
        translations
    }

    fn translation(&self, part: &Part, found: &Found) -> Translation {
        // The network closes each part as if it were a sentence.
        let is_closer = |piece: u32| text::ends_sentence(self.model.target.spelling(piece).trim());
        let written = match &found.pieces[..] {
            [written @ .., last, _] if !part.edges[1] && !written.is_empty() && is_closer(*last) => written,
            all => all,
        };
        let (text, words) = self.model.target.render(written, part.edges[0]);
        // The same factor for all of a part's translations keeps their order, and makes parts add up.
        let usual_pieces = self.model.record.ratio * length(&part.source) as f32;
        Translation {
            text,
            transcript: part.text.into(),
            cost: Cost(found.mean_cost() * usual_pieces),
            features: vec![0.0, found.cost, words.len() as f32],
            words: [part.text.split_whitespace().count() as u32, words.len() as u32],
            ..Translation::default()
        }
    }

    /// The translations of a whole transcript, from those of its parts.
    fn join(
        &self,
        reading: &Reading,
        parts: &[Part],
        lists: impl Iterator<Item = Vec<Translation>>,
        nbest: usize,
    ) -> Vec<Translation> {
        let mut whole = vec![Translation { features: vec![0.0; FEATURES.len()], ..Translation::default() }];
        for (part, list) in parts.iter().zip(lists) {
            // A part may start inside a word, which must then not be counted twice.
            let before = &reading.line[..part.text.as_ptr() as usize - reading.line.as_ptr() as usize];
            let is_inside = before.ends_with(|letter: char| !letter.is_whitespace());
            whole.iter_mut().for_each(|so_far| so_far.words[0] -= u32::from(is_inside));
            // Only weights that no training gives leave a search with nothing.
            let list = if list.is_empty() {
                vec![Translation::verbatim(part.text.split_whitespace(), Cost(0.0))]
            } else {
                list
            };
            whole = concatenate(whole, list, self.spaced, nbest);
        }
        for translation in &mut whole {
            translation.transcript.clone_from(&reading.line);
            translation.times.clone_from(&reading.times);
            translation.features[0] = reading.excess;
            translation.cost += Cost(reading.excess / NETWORK_WEIGHT);
        }
        whole
    }
}

impl Decoder for Engine {
    fn decode(&mut self, lattice: &Lattice, request: Request) -> Result<Vec<Translation>> {
        self.decode_all(&[lattice], request).swap_remove(0)
    }

    fn decode_all(&mut self, lattices: &[&Lattice], request: Request) -> Vec<Result<Vec<Translation>>> {
        let (readings, nbest) = (readings(lattices), request.nbest.max(1));
        let parts = Vec::from_iter(readings.iter().map(|reading| self.model.parts(&reading.line)));
        let mut lists = self.translate_parts(&Vec::from_iter(parts.iter().flatten()), request).into_iter();
        let (mut results, mut pieces) =
            (vec![Vec::<Translation>::new(); lattices.len()], vec![None; lattices.len()]);
        for (reading, parts) in readings.iter().zip(&parts) {
            let mut translations = self.join(reading, parts, lists.by_ref(), nbest);
            // A shorter transcript must not win for having less to pay for.
            let own = parts.iter().map(|part| length(&part.source)).sum::<usize>() as f32;
            let missing = *pieces[reading.lattice].get_or_insert(own) - own;
            let price =
                results[reading.lattice].first().map_or(0.0, |best| best.cost.0 / (own + missing).max(1.0));
            translations.iter_mut().for_each(|translation| translation.cost += Cost(missing * price));
            results[reading.lattice].extend(translations);
        }
        let best = |mut list: Vec<Translation>| {
            list.sort_by(|a, b| a.cost.0.total_cmp(&b.cost.0));
            let mut seen = hashbrown::HashSet::new();
            list.retain(|translation| seen.insert(translation.text.clone()));
            list.resize_with(list.len().clamp(1, nbest), Translation::default);
            Ok(list)
        };
        results.into_iter().map(best).collect()
    }
}
