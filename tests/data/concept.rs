//! Floors for the concept backend, the tagger and the pairing of chunks on real corpora.
//! `benches/run.py` has the peers and the full measures.
#![cfg(feature = "cli")]

use std::collections::BTreeSet;

use morphst::chunk::{Patterns, pair};
use morphst::concept::{Marked, Options, Slot};
use morphst::corpus::read_parallel;
use morphst::eval::{Evaluator, Metric};
use morphst::lattice::Lattice;
use morphst::tagger::{Dictionary, Tagged, Tagger, read_conllu};
use morphst::{Backend, Example, Progress, Request, Trainer, Translation, files};

use crate::common::{Folder, data};

fn massive(name: &str) -> Vec<String> {
    files::read_lines(&data("massive").join(name)).unwrap()
}

/// The test set through a model of the concept backend, or of the default one.
fn translated(source: &str, target: &str, concepts: bool) -> Vec<Translation> {
    let file =
        |language| data("massive").join(format!("train.{language}{}", if concepts { ".slots" } else { "" }));
    let example = |(input, reference)| Example { input, references: vec![reference] };
    let dev: Vec<_> = massive(&format!("dev.{source}"))
        .into_iter()
        .zip(massive(&format!("dev.{target}")))
        .map(example)
        .collect();
    let (mut trainer, mut options) = (Trainer::default(), Options::default());
    options.intents = massive("train.intent");
    trainer.backend = if concepts { Backend::Concept(options.into()) } else { Backend::Sfst };
    let pairs = read_parallel(&file(source), &file(target)).unwrap();
    let mut decoder = trainer.train(&pairs, &dev, Progress::default()).unwrap().0.decoder();
    let translate =
        |line: &String| decoder.decode(&Lattice::from_text(line), Request::default()).unwrap().swap_remove(0);
    massive(&format!("test.{source}")).iter().map(translate).collect()
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn the_english_parser_finds_intents_and_slots() {
    let key = |text: &str, slot: &Slot| {
        (slot.name.clone(), [slot.span.start, slot.span.end].map(|end| text[..end].replace(' ', "").len()))
    };
    let (mut intents, mut right, mut total) = (0, 0, 0);
    let found = translated("en", "fi", true);
    for ((found, line), intent) in found.iter().zip(massive("test.en.slots")).zip(massive("test.intent")) {
        let (meaning, wanted) = (found.meaning.as_ref().unwrap(), Marked::parse(&line).unwrap());
        let ours: BTreeSet<_> =
            meaning.source_slots.iter().map(|slot| key(&found.transcript, slot)).collect();
        right += wanted.slots.iter().filter(|slot| ours.contains(&key(&wanted.text, slot))).count();
        total += ours.len() + wanted.slots.len();
        intents += usize::from(meaning.intent == Some(intent));
    }
    assert!(100 * intents >= 83 * found.len(), "{intents} intents are right");
    assert!(200 * right >= 79 * total, "slot F1 is {}", 200 * right / total);
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn finnish_is_translated_within_two_bleu_of_the_transducer() {
    let (ours, default, references) =
        (translated("fi", "en", true), translated("fi", "en", false), massive("test.en"));
    let marked = massive("test.fi.slots");
    let slotted: Vec<usize> = (0..marked.len()).filter(|&line| marked[line].contains('[')).collect();
    for lines in [&Vec::from_iter(0..marked.len()), &slotted] {
        let references = Vec::from_iter(lines.iter().map(|&line| vec![references[line].clone()]));
        let [ours, default] = [&ours, &default].map(|found| {
            let texts = Vec::from_iter(lines.iter().map(|&line| &found[line].text));
            Evaluator::new(Metric::Bleu).score(&texts, &references).unwrap()
        });
        assert!(ours >= default - 2.0, "{ours} against {default}");
    }
    let handed = slotted.iter().filter(|&&line| ours[line].meaning.as_ref().unwrap().by_transducer).count();
    assert!(100 * handed <= 15 * slotted.len(), "{handed} of {} were handed over", slotted.len());
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn xsid_trains_from_its_columns() {
    let folder = Folder::new();
    let mut command = folder.command("train --backend concept -o m --source");
    command
        .arg(data("xsid/test.zh.conll"))
        .arg("--target")
        .arg(data("xsid/test.en.conll"))
        .assert()
        .success();
    let found = folder.jsonl("translate -m m", &std::fs::read_to_string(data("xsid/dev.zh")).unwrap());
    let gold = std::fs::read_to_string(data("xsid/dev.zh.conll")).unwrap();
    let intents = gold.lines().filter_map(|line| line.strip_prefix("# intent = "));
    let right = found.iter().zip(intents).filter(|(found, intent)| found["intent"] == *intent).count();
    assert!(100 * right >= 80 * found.len(), "{right} intents are right");
}

fn treebank(language: &str) -> Vec<Vec<Tagged>> {
    read_conllu(files::open_text(&data(&format!("pud-zh-en/test.{language}.conllu"))).unwrap()).unwrap()
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn the_tagger_learns_from_800_sentences() {
    for (language, floor) in [("en", 91), ("zh", 86)] {
        let sentences = treebank(language);
        let tagger = Tagger::train(&sentences[..800], Dictionary::default(), 0, Progress::default()).unwrap();
        let mut right = Vec::new();
        for words in &sentences[800..] {
            let line = Vec::from_iter(words.iter().map(|word| word.text.replace(' ', ""))).join(" ");
            right.extend(
                tagger.tag_tokenized(&line).iter().zip(words).map(|(ours, theirs)| ours.tag == theirs.tag),
            );
        }
        let percent = 100 * right.iter().filter(|&&right| right).count() / right.len();
        assert!(percent >= floor, "{language}: {percent}%");
    }
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn gold_links_join_the_chunks_that_are_paired() {
    let lines =
        |name: &str| files::read_lines(&data(&format!("gold-align/tsinghua-zh-en/test.{name}"))).unwrap();
    let [chinese, english] = ["zh", "en"].map(|language| {
        let tagger =
            Tagger::train(&treebank(language), Dictionary::default(), 0, Progress::default()).unwrap();
        Vec::from_iter(lines(language).iter().map(|line| tagger.tag_tokenized(line)))
    });
    let sentences: Vec<[Vec<Tagged>; 2]> = chinese.into_iter().zip(english).map(Into::into).collect();
    let patterns = ["zh", "en"].map(|language| Patterns::of_language(language).unwrap());
    let (mut joined, mut made) = (0, 0);
    for (found, links) in
        pair(&sentences, patterns.each_ref(), 1, Progress::default()).unwrap().iter().zip(lines("align"))
    {
        let links = links.split(' ').filter_map(|link| link.split_once(['-', 'p']));
        let links: Vec<[usize; 2]> = links.map(|(i, j)| [i, j].map(|place| place.parse().unwrap())).collect();
        for &(source, target) in &found[0].pairs {
            let (source, target) = (&found[0].source[source].words, &found[0].target[target].words);
            joined += usize::from(links.iter().any(|[i, j]| source.contains(i) && target.contains(j)));
            made += 1;
        }
    }
    assert!(made > 5 * sentences.len() && 100 * joined >= 85 * made, "{joined} of {made}");
}
