//! Quality floors of the segmenter on real languages.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::Hash;

use morphst::morph::Segmenter;

use crate::common::data;

fn lines(name: &str) -> Vec<String> {
    morphst::files::read_lines(&data(name)).unwrap()
}

fn vocabulary(name: &str) -> BTreeSet<String> {
    let text = lines(name).join("\n").replace('İ', "i").to_lowercase();
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(String::from).collect()
}

fn train<'a>(words: impl IntoIterator<Item = &'a String>) -> Segmenter {
    let words: BTreeSet<_> = words.into_iter().map(|word| (word.as_str(), 1)).collect();
    Segmenter::train(&Vec::from_iter(words), 1)
}

/// Words in the file's order, each with its analyses.
fn gold(name: &str) -> Vec<(String, String)> {
    let lines = lines(&format!("gold-morph/{name}.tsv"));
    let rows = lines.iter().map(|line| line.split_once('\t').unwrap());
    let rows = rows.filter(|(word, _)| word.chars().all(char::is_lowercase));
    rows.map(|(word, analyses)| (word.into(), analyses.replace("@@", ""))).collect()
}

fn boundaries<'a>(morphs: impl Iterator<Item = &'a str>) -> BTreeSet<usize> {
    let mut end = 0;
    let ends = morphs.map(|morph| {
        end += morph.len();
        end
    });
    let mut ends: BTreeSet<_> = ends.collect();
    ends.pop_last();
    ends
}

fn boundary_f<'a>(segmenter: &Segmenter, gold: impl Iterator<Item = &'a (String, String)>) -> f64 {
    let (mut right, mut all) = (0, 0);
    for (word, analyses) in gold {
        let found = boundaries(segmenter.morphs(word).iter().map(|morph| morph.text));
        let options = analyses.split(", ").map(|analysis| boundaries(analysis.split(' ')));
        let closest =
            options.min_by_key(|gold| (gold.symmetric_difference(&found).count(), gold.clone())).unwrap();
        right += closest.intersection(&found).count();
        all += closest.len() + found.len();
    }
    200.0 * right as f64 / all as f64
}

/// The floors are Morfessor's scores in `benches/peers/morph.py`.
#[test]
#[ignore = "needs MORPHST_DATA"]
fn boundaries_keep_up_with_morfessor() {
    for (language, corpus, floor) in [("fi", "tatoeba-fi-en", 54.8), ("tr", "atis-tr-en", 57.9)] {
        let gold = gold(&format!("morphochallenge.{language}"));
        let text = vocabulary(&format!("{corpus}/train.{language}"));
        let segmenter = train(gold.iter().map(|(word, _)| word).chain(&text));
        let score = boundary_f(&segmenter, gold.iter().skip(1).step_by(2));
        assert!(score >= floor, "{language}: {score:.1}");
    }
    let czech = ["train", "dev", "test"].map(|part| gold(&format!("sigmorphon.cs.{part}")));
    let score = boundary_f(&train(czech.iter().flatten().map(|(word, _)| word)), czech[2].iter());
    assert!(score >= 46.9, "cs: {score:.1}");
}

fn equal_pairs<T: Hash + Eq>(items: impl Iterator<Item = T>) -> f64 {
    let mut counts = HashMap::<T, usize>::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts.values().map(|count| count * (count - 1) / 2).sum::<usize>() as f64
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn basque_forms_of_one_lemma_share_a_root() {
    let words = vocabulary("xstory-eu-es/train.eu");
    let segmenter = train(&words);
    let root = |word: &str| word[..segmenter.ending_start(word).unwrap_or(word.len())].to_owned();
    for form in ["etxe", "etxea", "etxean", "etxetik", "etxeetan"] {
        assert_eq!(root(form), "etxe");
    }
    let endings: BTreeSet<_> = words.iter().map(|word| &word[root(word).len()..]).collect();
    assert!(endings.len() < words.len() / 25, "{} endings", endings.len());

    // Each form's most frequent lemma. The forms of an auxiliary have no letters in common.
    let (treebank, mut lemmas) = (lines("gold-morph/bdt-lemmas.eu.tsv"), BTreeMap::new());
    for row in treebank.iter().map(|line| line.split('\t').collect::<Vec<_>>()) {
        if words.contains(row[0]) && row[2] != "AUX" {
            let best = lemmas.entry(row[0]).or_insert((0, ""));
            *best = (*best).max((row[4].parse::<u32>().unwrap(), row[1]));
        }
    }
    let both = equal_pairs(lemmas.iter().map(|(form, (_, lemma))| (root(form), lemma)));
    let precision = both / equal_pairs(lemmas.keys().map(|form| root(form)));
    let recall = both / equal_pairs(lemmas.values().map(|(_, lemma)| lemma));
    assert!(precision > 0.7 && recall > 0.4, "precision {precision:.2}, recall {recall:.2}");
}
