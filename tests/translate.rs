//! `morphst translate` on text and lattices.
#![cfg(feature = "cli")]

mod common;

use common::{Folder, assert_has, bare, distinct, pair, paradigm_model, text, weather, weather_model};
use morphst::eval::{Evaluator, Metric};
use serde_json::json;

const RAIN: [&str; 2] = ["Bihar euria egingo du.", "Mañana lloverá."];
const SNOW: [&str; 2] = ["Gaur elurra egingo du.", "Hoy nevará."];

fn translate(line: &str) -> String {
    weather_model().decoder().translate(line).unwrap()
}

fn test_sources() -> String {
    text(weather("test", 100).into_iter().map(|pair| pair.source))
}

#[test]
fn unseen_forecasts_are_translated_with_case_and_punctuation() {
    let folder = Folder::with(weather_model());
    let references: Vec<_> = weather("test", 100).into_iter().map(|pair| vec![pair.target]).collect();
    for options in ["", "--fast", "--beam 8"] {
        let output = folder.run(&format!("translate -m m {options}"), &test_sources());
        let bleu = Evaluator::new(Metric::Bleu).score(&Vec::from_iter(output.lines()), &references).unwrap();
        assert!(bleu > 70.0, "BLEU {bleu} with {options:?}");
    }
    assert_eq!(translate(RAIN[0]), RAIN[1]);
}

#[test]
fn lines_come_out_in_order_whatever_the_threads_and_the_lines_before() {
    let (folder, sources) = (Folder::with(weather_model()), test_sources());
    let alone = text(sources.lines().map(translate));
    folder.write("source", &sources);
    for arguments in ["--threads 1", "--threads 4", "--threads 4 source"] {
        assert_eq!(folder.run(&format!("translate -m m {arguments}"), &sources), alone, "{arguments}");
    }
}

#[test]
fn empty_lines_unknown_words_and_emoji_keep_their_places() {
    let folder = Folder::with(weather_model());
    assert_eq!(folder.run("translate -m m", ""), "");
    let output = folder.run("translate -m m", &format!("\n \t\n👩‍👩‍👧🌧️\nQwxq\n{}", RAIN[0]));
    assert_eq!(Vec::from_iter(output.lines()), ["", "", "👩‍👩‍👧🌧️", "Qwxq", RAIN[1]]);
}

#[test]
fn a_file_from_windows_gives_the_same_translations() {
    let (folder, sources) = (Folder::with(weather_model()), test_sources());
    let saved = format!("\u{feff}{}", sources.replace('\n', " \r\n").replace('ñ', "n\u{303}"));
    assert_eq!(folder.run("translate -m m", &saved), folder.run("translate -m m", &sources));
}

#[test]
fn a_line_of_ten_thousand_words_loses_none() {
    let output = Folder::with(paradigm_model()).run("translate -m m", &"doa gomettik ".repeat(5000));
    assert_eq!(output.lines().count(), 1);
    assert_eq!(["walk", "from", "market"].map(|word| output.matches(word).count()), [5000; 3]);
}

#[test]
fn sentences_on_one_line_are_translated_one_by_one() {
    assert_eq!(translate(&[RAIN[0], SNOW[0], RAIN[0]].join(" ")), [RAIN[1], SNOW[1], RAIN[1]].join(" "));
}

#[test]
fn upper_case_and_bare_input_give_the_same_words() {
    let sources = test_sources();
    let agreeing = |change: fn(&str) -> String| {
        sources.lines().filter(|line| bare(&translate(&change(line))) == bare(&translate(line))).count()
    };
    assert_eq!(agreeing(str::to_uppercase), 100);
    // Without its commas a sentence may be put in another order.
    assert!(agreeing(bare) >= 85, "{} of 100", agreeing(bare));
}

#[test]
fn numbers_links_and_addresses_pass_through() {
    for kept in [
        "1987",
        "-5",
        "−3,5",
        "A-8",
        "&amp;",
        "{city}",
        "%1$s",
        "3,5",
        "1.250.000",
        "12:30",
        "2027-01-02",
        "https://Example.org/Euria_eta?du=1&b=2",
        "www.example.org/bihar",
        "Euria.Bihar@example.org",
    ] {
        for line in [format!("Bihar {kept} euria egingo du."), format!("Bihar euria egingo du: {kept}.")] {
            assert_has(&translate(&line), &[kept, "lloverá"]);
        }
    }
}

#[test]
fn chinese_needs_no_spaces_in_either_direction() {
    let days = [("今天", "today"), ("明天", "tomorrow"), ("周末", "weekend"), ("晚上", "tonight")];
    let skies = [("下雨", "rain"), ("刮风", "wind"), ("有雾", "fog"), ("很热", "heat")];
    let all = days.iter().flat_map(|day| {
        skies.map(|sky| pair(&format!("{}{}。", day.0, sky.0), &format!("{} {}.", day.1, sky.1)))
    });
    let pairs: Vec<_> = all.filter(|pair| pair.target != "weekend fog.").collect();
    let reversed: Vec<_> = pairs.iter().map(|forward| pair(&forward.target, &forward.source)).collect();
    assert_eq!(common::train(&pairs).decoder().translate("周末有雾。").unwrap(), "weekend fog.");
    assert_eq!(common::train(&reversed).decoder().translate("weekend fog.").unwrap(), "周末有雾。");
}

#[test]
fn n_best_lists_are_distinct_sorted_and_led_by_a_translation_at_least_as_good() {
    let folder = Folder::with(weather_model());
    let sources = test_sources() + &[RAIN[0], SNOW[0]].join(" ");
    let results = folder.jsonl("translate -m m --nbest 8", &sources);
    let mut rows = Vec::new();
    for (result, single) in results.iter().zip(folder.jsonl("translate -m m", &sources)) {
        let list = result["nbest"].as_array().unwrap();
        let texts: Vec<&str> = list.iter().map(|entry| entry["translation"].as_str().unwrap()).collect();
        assert!(list.len() <= 8 && distinct(&texts) == list.len(), "{texts:?}");
        assert!(list.iter().map(|entry| entry["cost"].as_f64().unwrap()).is_sorted(), "{list:?}");
        // A list widens the search, which may find a cheaper translation.
        let (lead, usual) = (list[0]["cost"].as_f64().unwrap(), single["cost"].as_f64().unwrap());
        assert!(lead < usual || lead == usual && texts[0] == single["translation"], "{list:?} {single}");
        rows.extend(texts.iter().map(|text| format!("{}\t{text}", result["id"].as_str().unwrap())));
    }
    assert!(rows.len() > 2 * results.len(), "only {} translations", rows.len());
    let table = folder.run("translate -m m --nbest 8", &sources);
    assert_eq!(Vec::from_iter(table.lines().map(|row| row.rsplit_once('\t').unwrap().0)), rows);
}

#[test]
fn the_alignment_links_each_word_to_its_source() {
    let results = Folder::with(paradigm_model()).jsonl("translate -m m", "doa gomettik dabil pemuskin\n");
    assert_eq!(results[0]["translation"], "walk from market drive with castle");
    assert_eq!(results[0]["alignment"], json!([[0, 0], [1, 1], [1, 2], [2, 3], [3, 4], [3, 5]]));
}

#[test]
fn confidence_is_a_probability_and_lower_for_nonsense() {
    let input = text([RAIN[0], "Du qwxq gradu eta zzyzx dira tenperatura."]);
    let results = Folder::with(weather_model()).jsonl("translate -m m", &input);
    let words = results.iter().flat_map(|result| result["words"].as_array().unwrap());
    assert!(words.map(|word| word["confidence"].as_f64().unwrap()).all(|value| (0.0..=1.0).contains(&value)));
    assert!(results[0]["confidence"].as_f64().unwrap() > results[1]["confidence"].as_f64().unwrap());
}

/// "Tomorrow it will rain", where the recogniser prefers "seven" to "rain" by `margin`.
fn lattice(margin: f32) -> String {
    format!("((('bihar',0,1),),(('zazpi',0,1),('euria',-{margin},1),),(('egingo',0,1),),(('du',0,1),),)")
}

#[test]
fn the_model_overrules_a_doubtful_recogniser_and_not_a_sure_one() {
    let input = text([lattice(0.3), lattice(500.0)]);
    let results = Folder::with(weather_model()).jsonl("translate -m m --from plf", &input);
    assert_eq!(results[0]["transcript"], "bihar euria egingo du");
    assert_eq!(bare(results[0]["translation"].as_str().unwrap()), bare(RAIN[1]));
    assert_eq!(results[1]["transcript"], "bihar zazpi egingo du");
}

#[test]
fn a_bad_utterance_is_reported_and_the_others_keep_their_lines() {
    let folder = Folder::with(paradigm_model());
    folder.write("in.plf", "((('doa',0,1),),)\n((('doa',0,9),\n()\n\n((('igeri',0,1),),)\n");
    folder.write("in.txt", b"doa\n\xff\x00\n\n\nigeri\n");
    for arguments in ["in.plf", "in.txt", "in.plf --stream", "in.txt --stream"] {
        let (output, errors) = folder.outcome(&format!("translate -m m {arguments}"), "", 1);
        assert_eq!(output, "walk\n\n\n\nswim\n", "{arguments}");
        assert_has(&errors, &[&arguments[..6], "2", "1 of 5"]);
    }
}

#[test]
fn what_cannot_be_done_is_refused() {
    let folder = Folder::with(paradigm_model());
    folder.write("in.txt", "doa\n");
    folder.refuses("translate -m m missing.txt", 1, &["missing.txt"]);
    folder.refuses("translate -m m in.txt --format srt", 2, &["no times"]);
    folder.refuses("translate -m m in.txt --beam NaN", 2, &["beam"]);
    folder.refuses("translate -m m --glossary -", 2, &["only once"]);
    folder.write("in.tmx", "<tmx/>");
    folder.refuses("translate -m m in.tmx", 2, &["in.tmx", "--from text"]);
    folder.write("loop.fst.txt", "0 1 doa doa\n1 0 igeri igeri\n1\n");
    folder.refuses("translate -m m --from fst loop.fst.txt", 1, &["loop.fst.txt", "cycl"]);
}

#[test]
fn an_output_file_takes_its_format_from_its_name_and_survives_a_failed_run() {
    let folder = Folder::with(paradigm_model());
    assert_eq!(folder.run("translate -m m -o out.txt", "doa gomettik\n"), "");
    folder.outcome("translate -m m -o out.txt", b"\xff\n", 1);
    assert_eq!(folder.read("out.txt"), b"walk from market\n");
    folder.outcome("translate -m m -o out.txt", b"doa\n\xff\n", 1);
    assert_eq!(folder.read("out.txt"), b"walk\n\n");
    folder.run("translate -m m -o out.jsonl", "doa\n");
    assert_eq!(
        serde_json::from_slice::<serde_json::Value>(&folder.read("out.jsonl")).unwrap()["translation"],
        "walk"
    );
}

#[test]
fn a_glossary_the_wrong_way_round_is_noticed_and_a_language_turns_it() {
    let folder = Folder::with(paradigm_model());
    folder.write("terms.csv", "English,Basque\nbazaar,gomet\n");
    let (output, errors) = folder.outcome("translate -m m --glossary terms.csv", "doa gomet\n", 0);
    assert_eq!(output, "walk past market\n");
    assert_has(&errors, &["terms.csv", "wrong way round"]);
    let turned = "translate -m m --glossary terms.csv --source-language eu";
    let (output, errors) = folder.outcome(turned, "doa gomet\n", 0);
    assert!(output.contains("bazaar") && errors.is_empty(), "{output}{errors}");
}

#[test]
fn two_languages_choose_among_those_of_a_glossary() {
    let folder = Folder::with(paradigm_model());
    folder.write("terms.csv", "French,English,Basque\nsouk,bazaar,gomet\n");
    folder.refuses("translate -m m --glossary terms.csv", 1, &["--source-language", "--target-language"]);
    let chosen = "translate -m m --glossary terms.csv --source-language eu --target-language en";
    assert_has(&folder.run(chosen, "doa gomet\n"), &["bazaar"]);
    // Terms of another language than the one asked for must not be used in its place.
    folder.write("french.csv", "Basque,French\ngomet,souk\n");
    folder.refuses("translate -m m --glossary french.csv --target-language en", 1, &["French", "\"en\""]);
    folder.refuses("translate -m m --target-language fr", 2, &["trained on"]);
}

#[test]
fn a_hidden_file_in_a_folder_is_no_utterance() {
    let folder = Folder::with(paradigm_model());
    folder.write("a.plf", "((('doa',0,1),),)\n");
    folder.write("._a.plf", b"\0\x05\x16\x07");
    assert_eq!(folder.run("translate -m m .", ""), "walk\n");
}

#[test]
fn an_acronym_keeps_its_capitals_among_ideographs_and_in_a_stream() {
    let chinese = common::train(
        &[("我 用 电脑", "I use a computer"), ("他 用 电话", "he uses a phone")].map(|(a, b)| pair(a, b)),
    );
    assert!(chinese.decoder().translate("我 用 GPS").unwrap().contains("GPS"));
    let mut stream = weather_model().stream();
    let text = stream.push("Bihar UNESCO elurra egingo du.").text + &stream.finish().text;
    assert!(text.contains("UNESCO"), "{text}");
}

#[test]
fn a_file_that_is_not_text_is_refused_once() {
    let lines: Vec<_> = morphst::Lines::new(weather_model().to_bytes().as_slice()).collect();
    assert!(matches!(&lines[..], [Err(error)] if error.to_string().starts_with("line 1: this is not UTF-8")));
}

#[test]
fn too_many_tokens_with_no_space_are_refused() {
    let mut decoder = common::paradigm_model().decoder();
    assert_has(
        &decoder.translate(&"中".repeat(100_001)).unwrap_err().to_string(),
        &["no space", "shorter lines"],
    );
    assert_eq!(decoder.translate(&"q".repeat(200_000)).unwrap().len(), 200_000);
}
