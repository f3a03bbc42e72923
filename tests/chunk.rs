//! The tagger, the chunker and the pairing of chunks, on a small Chinese and English grammar.
#![cfg(feature = "cli")]

mod common;

use common::{Folder, assert_has, text};
use morphst::Progress;
use morphst::chunk::{Patterns, pair};
use morphst::tagger::{Dictionary, Tagged, Tagger, read_conllu};
use serde_json::json;

/// From words written as `the/DET`.
fn tagged(line: &str) -> Vec<Tagged> {
    let word = |(text, tag): (&str, &str)| Tagged { text: text.into(), tag: tag.into(), attached: false };
    line.split_whitespace().filter_map(|word| word.rsplit_once('/')).map(word).collect()
}

fn chunked(patterns: &Patterns, line: &str) -> String {
    let words = tagged(line);
    let text = |range| {
        Vec::from_iter(words[range as std::ops::Range<usize>].iter().map(|word| &*word.text)).join(" ")
    };
    patterns
        .chunk(&words)
        .into_iter()
        .map(|chunk| format!("[{} {}]", chunk.kind, text(chunk.words)))
        .collect()
}

/// Tagged Chinese and English, such as "the old teacher has read books in the park". `吧` has no counterpart.
fn sentences() -> Vec<[String; 2]> {
    let subjects = [
        ("我/PRON", "I/PRON"),
        ("他们/PRON", "they/PRON"),
        ("年轻/ADJ 老师/NOUN", "young/ADJ teachers/NOUN"),
    ];
    let places = [("公园", "park"), ("学校", "school"), ("厨房", "kitchen"), ("车站", "station")];
    let verbs = [("购买", "buy"), ("寻找", "seek"), ("出售", "sell")];
    let things = [("苹果", "apples"), ("报纸", "newspapers"), ("自行车", "bicycles"), ("鲜花", "flowers")];
    let mut rng = fastrand::Rng::with_seed(1);
    let sentence = |_| {
        let (subject, verb) = (subjects[rng.usize(..3)], verbs[rng.usize(..3)]);
        let (place, thing) = (places[rng.usize(..4)], things[rng.usize(..4)]);
        let (here, there) = (format!("在/ADP {}/NOUN", place.0), format!("in/ADP the/DET {}/NOUN", place.1));
        let (placed, ending) = (rng.bool(), if rng.u8(..4) == 0 { "吧/PART" } else { "" });
        let [here, there] = [&here, &there].map(|phrase| if placed { phrase } else { "" });
        [
            format!("{} {here} {}/VERB {}/NOUN {ending}", subject.0, verb.0, thing.0),
            format!("{} {}/VERB {}/NOUN {there}", subject.1, verb.1, thing.1),
        ]
    };
    let first = [
        "年轻/ADJ 老师/NOUN 在/ADP 公园/NOUN 出售/VERB 鲜花/NOUN 吧/PART",
        "young/ADJ teachers/NOUN sell/VERB flowers/NOUN in/ADP the/DET park/NOUN",
    ];
    [first.map(String::from)].into_iter().chain((0..150).map(sentence)).collect()
}

fn conllu(side: usize) -> String {
    let misc = ["SpaceAfter=No", "_"][side];
    let row = |(word, id): (&Tagged, usize)| {
        format!("{id}\t{}\t_\t{}\t_\t_\t0\tdep\t_\t{misc}", word.text, word.tag)
    };
    text(sentences().iter().map(|sides| text(tagged(&sides[side]).iter().zip(1..).map(row))))
}

/// With both sides as `zh.conllu` and `en.conllu`, and as raw text in `zh` and `en`.
fn folder() -> Folder {
    let folder = Folder::new();
    for (side, (name, space)) in [("zh", ""), ("en", " ")].into_iter().enumerate() {
        folder.write(&format!("{name}.conllu"), conllu(side));
        let raw = |sides: &[String; 2]| {
            Vec::from_iter(tagged(&sides[side]).into_iter().map(|word| word.text)).join(space)
        };
        folder.write(name, text(sentences().iter().map(raw)));
    }
    folder
}

const LANGUAGES: &str = "--source-language zh --target-language en";
const TAGGERS: &str = "--source-tagger zh.conllu --target-tagger en.conllu";
const FIRST: &str = "[NP#1 年轻 老师] [PP#2 在 公园] [VP#3 出售] [NP#4 鲜花] [MOD 吧]\t\
    [NP#1 young teachers] [VP#3 sell] [NP#4 flowers] [PP#2 in the park]";

#[test]
fn the_built_in_patterns_find_the_papers_kinds_of_chunk() {
    let english = "How/ADV many/ADJ of/ADP my/PRON old/ADJ friends/NOUN will/AUX not/PART come/VERB if/SCONJ \
        the/DET room/NOUN is/AUX too/ADV small/ADJ ?/PUNCT";
    assert_eq!(
        chunked(&Patterns::of_language("en-GB").unwrap(), english),
        "[WH How many][PP of my old friends][VP will not come][SBAR if][NP the room][VP is][ADJP too small][PUN ?]"
    );
    let chinese =
        "这/DET 个/NOUN 人/NOUN 已经/ADV 在/ADP 房间/NOUN 里/ADP 住/VERB 了/AUX 三/NUM 天/NOUN 吗/PART";
    assert_eq!(
        chunked(&Patterns::of_language("zh").unwrap(), chinese),
        "[NP 这 个 人][ADVP 已经][PP 在 房间 里][VP 住 了][NP 三 天][MOD 吗]"
    );
}

#[test]
fn the_longest_match_wins_and_then_the_first_rule() {
    let patterns =
        Patterns::parse("x = A | B!\"no\"  # comment\r\nP = x+ C?\nQ = A C\nR = A C \"# d\"\n").unwrap();
    assert_eq!(chunked(&patterns, "a/A b/B c/C a/A c/C No/B a/A c/C D/Z"), "[P a b c][P a c][O No][R a c D]");
    assert_eq!(
        chunked(&Patterns::parse("P = (A? B*)* C").unwrap(), "b/B a/A a/A c/C c/C a/A"),
        "[P b a a c][P c][O a]"
    );
}

#[test]
fn a_test_may_look_at_the_next_word() {
    let patterns = Patterns::parse("P = A B~C!\"x\"?").unwrap();
    assert_eq!(chunked(&patterns, "a/A b/B c/C a/A b/B x/C a/A b/B"), "[P a][O b][O c][P a b][O x][P a b]");
}

#[test]
fn a_broken_pattern_names_its_line() {
    let folder = folder();
    let doubling: String = (0..20).map(|level| format!("a{} = a{level} a{level}\n", level + 1)).collect();
    for (rule, words) in [
        ("VP = (AUX VERB", &["p:2:", "not closed"][..]),
        ("VP = AUX) VERB", &["p:2:", "closes nothing"]),
        ("VP = verb", &["p:2:", "`verb` is not defined"]),
        ("VP AUX", &["p:2:", "not a rule"]),
        ("VP = AUX |", &["p:2:", "empty"]),
        ("VP = * AUX", &["p:2:", "missing"]),
        ("VP = AUX~", &["p:2:", "missing"]),
        ("VP = AUX~verb", &["p:2:", "follows a `~`"]),
        ("VP = \"is", &["p:2:", "not closed"]),
        (&format!("VP = {}", "(".repeat(100_000)), &["p:2:", "too large"]),
        (&format!("a0 = NOUN\n{doubling}"), &["p:14:", "too large"]),
    ] {
        folder.write("p", format!("NP = NOUN+\n{rule}\n"));
        folder.refuses("chunk --source en.conllu --source-patterns p", 1, words);
    }
}

#[test]
fn conllu_is_read_as_its_words() {
    let file = "# text = I don't.\n1\tI\t_\tPRON\n2-3\tdon't\t_\t_\t_\t_\t_\t_\t_\tSpaceAfter=No\n2\tdo\t_\tAUX\n\
        3\tn't\t_\tPART\n3.1\tgo\t_\tVERB\n4\t.\t_\tPUNCT\n";
    let words = read_conllu(file.as_bytes()).unwrap().swap_remove(0);
    let shown = Vec::from_iter(words.iter().map(|word| (&*word.text, &*word.tag, word.attached)));
    assert_eq!(
        shown,
        [("I", "PRON", false), ("do", "AUX", false), ("n't", "PART", true), (".", "PUNCT", true)]
    );
    for (file, cause) in [
        ("1\ta\t_\tX\n1\tb\t_\tX\n", "line 2: the word's number"),
        ("1 a _ X\n", "tabs"),
        ("1\ta\t_\t_\n", "UPOS"),
    ] {
        assert_has(&read_conllu(file.as_bytes()).unwrap_err().to_string(), &[cause]);
    }
}

#[test]
fn the_tagger_finds_chinese_words_and_tags_a_stranger_by_its_place() {
    let train = |side| {
        Tagger::train(
            &read_conllu(conllu(side).as_bytes()).unwrap(),
            Dictionary::default(),
            0,
            Progress::default(),
        )
        .unwrap()
    };
    let shown = |words: Vec<Tagged>| {
        Vec::from_iter(words.iter().map(|word| format!("{}/{}", word.text, word.tag))).join(" ")
    };
    let chinese = Tagger::from_bytes(&train(0).to_bytes()).unwrap();
    assert_eq!(
        shown(chinese.tag("他们在厨房寻找自行车")),
        "他们/PRON 在/ADP 厨房/NOUN 寻找/VERB 自行车/NOUN"
    );
    assert_eq!(
        shown(train(1).tag("they buy pens in the shop")),
        "they/PRON buy/VERB pens/NOUN in/ADP the/DET shop/NOUN"
    );
    assert!(chinese.tag("").is_empty());
}

/// Words of one to three characters that never recur, in any order: only the dictionary tells of them.
#[test]
fn a_dictionary_gives_the_words_and_tags_that_the_treebank_lacks() {
    let (folder, mut rng, mut characters) = (Folder::new(), fastrand::Rng::with_seed(1), '\u{4E00}'..);
    let mut word = |_| (String::from_iter(characters.by_ref().take(rng.usize(1..=3))), rng.usize(..2));
    let (words, tags) = (Vec::from_iter((0..1220).map(&mut word)), ["NOUN", "VERB"]);
    let row = |((word, tag), id): (&(String, usize), usize)| format!("{id}\t{word}\t_\t{}", tags[*tag]);
    folder.write("zh.conllu", text(words[20..].chunks(6).map(|words| text(words.iter().zip(1..).map(row)))));
    folder.write("words", text(words.iter().map(|(word, tag)| format!("{word} 3 {}\r", ["n", "v"][*tag]))));
    let line: String = words[..20].iter().map(|(word, _)| &**word).collect();
    let wanted = json!(Vec::from_iter(words[..20].iter().map(|(word, tag)| [&**word, tags[*tag]])));
    for (option, is_right) in [("--dictionary words", true), ("", false)] {
        folder.run(&format!("chunk train zh.conllu -o t {option}"), "");
        let found = &folder.jsonl("chunk --source - --source-language zh --source-tagger t", &line)[0];
        assert_eq!(found["source_words"] == wanted, is_right, "{found}");
    }
    folder.write("words", "好 3 a\nNew York 3 ns\n");
    folder.refuses("chunk train zh.conllu -o t --dictionary words", 1, &["words:2:", "too many columns"]);
}

#[test]
fn every_pairing_covers_both_sentences_and_the_list_is_in_order() {
    let mut sides: Vec<[Vec<Tagged>; 2]> =
        sentences().iter().map(|sides| [tagged(&sides[0]), tagged(&sides[1])]).collect();
    sides.extend([[Vec::new(), tagged("a/DET")], [tagged("我/PRON"), Vec::new()]]);
    let patterns = ["zh", "en"].map(|language| Patterns::of_language(language).unwrap());
    let found = pair(&sides, patterns.each_ref(), 10, Progress::default()).unwrap();
    assert_eq!(found[0].len(), 10);
    for (pairings, words) in found.iter().zip(&sides) {
        assert!(!pairings.is_empty() && pairings.is_sorted_by(|a, b| a.cost.0 <= b.cost.0 + 1e-3));
        assert_eq!(
            common::distinct(
                pairings.iter().map(|one| format!("{:?}", (&one.source, &one.target, &one.pairs)))
            ),
            pairings.len()
        );
        for (chunks, words) in
            pairings.iter().flat_map(|one| [&one.source, &one.target].into_iter().zip(words))
        {
            assert!(chunks.iter().flat_map(|chunk| chunk.words.clone()).eq(0..words.len()));
        }
    }
}

#[test]
fn chunks_are_paired_across_a_change_of_order_and_a_particle_is_null() {
    let folder = folder();
    let from_tags = folder.run(&format!("chunk --source zh.conllu --target en.conllu {LANGUAGES}"), "");
    assert_eq!(from_tags.lines().next(), Some(FIRST));
    folder.run("chunk train zh.conllu -o zh.tagger", "");
    let raw = format!(
        "chunk --source zh --target en {LANGUAGES} --source-tagger zh.tagger --target-tagger en.conllu"
    );
    assert_eq!(folder.run(&format!("{raw} --threads 3"), ""), from_tags);
    let first = &folder.jsonl(&format!("{raw} --nbest 3"), "")[0];
    assert_eq!(first["pairs"], json!([[0, 0], [1, 3], [2, 1], [3, 2]]));
    assert_eq!(first["target"][3], json!({ "kind": "PP", "start": 4, "end": 7 }));
    assert_eq!(
        (&first["source_words"][2], first["nbest"].as_array().unwrap().len()),
        (&json!(["在", "ADP"]), 3)
    );
}

#[test]
fn a_transducer_over_chunks_translates_a_new_sentence() {
    let folder = folder();
    let train = format!("train --source zh --target en --units chunks {LANGUAGES} {TAGGERS} -o m");
    folder.run(&train, "");
    assert_has(&folder.run("inspect m", ""), &["over chunks"]);
    assert_eq!(folder.run("translate -m m", "他们在车站购买报纸\n"), "they buy newspapers in the station\n");
    // In the paper's model a tuple is a whole chunk: three subjects, three verbs and four things.
    let kept = |name| {
        text(
            String::from_utf8(folder.read(name))
                .unwrap()
                .lines()
                .filter(|line| !line.contains('在') && !line.contains(" in ")),
        )
    };
    ["zh", "en"].into_iter().for_each(|name| folder.write(name, kept(name).replace('吧', "")));
    folder.run(&format!("{train} --plain"), "");
    let info: serde_json::Value = serde_json::from_str(&folder.run("inspect m --format json", "")).unwrap();
    assert_eq!(info["tuples"], 10);
}

#[test]
fn what_is_missing_is_named() {
    let folder = folder();
    folder.refuses("chunk --source zh --source-language zh", 2, &["--source-tagger"]);
    folder.refuses("chunk --source zh.conllu", 2, &["--source-patterns"]);
    folder.refuses("chunk --source zh.conllu --source-language fi", 2, &["`fi`"]);
    folder.refuses(&format!("train --source zh --target en {TAGGERS} -o m"), 2, &["--units chunks"]);
    folder.write("one", "a\n");
    folder.refuses(
        &format!("chunk --source zh.conllu --target one {LANGUAGES} {TAGGERS}"),
        1,
        &["151", "has 1"],
    );
    folder.refuses("chunk train en -o t", 1, &["en:1:", "CoNLL-U"]);
}
