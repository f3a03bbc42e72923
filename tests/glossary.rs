//! Terms that must be honoured, in text, lattices and speech.
#![cfg(feature = "cli")]

mod common;

use common::voice::Voice;
use common::{Folder, assert_has, text, weather, weather_model};

const TERMS: &str =
    "Urdabide\tMonte Alto\nhaize gorri\tponiente rojo\nhaize gorri handi\tgalerna\nelurra\tNieveX\n";

fn folder() -> Folder {
    let folder = Folder::with(weather_model());
    folder.write("terms.tsv", TERMS);
    folder
}

fn translate(line: &str) -> String {
    folder().run("translate -m m --glossary terms.tsv", line)
}

#[test]
fn a_term_overrules_what_was_learnt_in_every_translation_listed() {
    let line = "Gaur elurra egingo du.";
    assert_has(&folder().run("translate -m m", line), &["nevará"]);
    for options in ["", "--fast", "--stream", "--nbest 5"] {
        let output = folder().run(&format!("translate -m m --glossary terms.tsv {options}"), line);
        assert!(
            !output.is_empty() && output.lines().all(|row| row.contains("NieveX")),
            "{options}: {output}"
        );
    }
}

#[test]
fn an_inflected_term_keeps_the_meaning_of_its_ending() {
    assert_has(&translate("Bihar Urdabiden euria egingo du."), &["en Monte Alto", "lloverá"]);
    assert_has(&translate("Igandean hodeiak Urdabiderantz mugituko dira."), &["hacia Monte Alto"]);
    assert_has(&translate("bihar URDABIDEN euria egingo du"), &["Monte Alto"]);
}

#[test]
fn the_longest_term_of_several_words_wins() {
    assert_has(&translate("Bihar haize gorria espero da."), &["poniente rojo"]);
    let longer = translate("Bihar haize gorri handia espero da.");
    assert!(longer.contains("galerna") && !longer.contains("poniente"), "{longer}");
}

#[test]
fn sentences_without_a_term_do_not_change() {
    let sources = weather("test", 60).into_iter().map(|pair| pair.source);
    let input = text(sources.filter(|line| !line.to_lowercase().contains("elur")));
    assert_eq!(translate(&input), folder().run("translate -m m", &input));
    assert!(!translate("Urdabidexqwx").contains("Monte"));
}

#[test]
fn terms_hold_in_lattices() {
    let lattice = "((('bihar',0,1),),(('haize',0,1),),(('gorria',0,1),('qwxq',-9,1),),)";
    assert_has(&folder().run("translate -m m --glossary terms.tsv --from plf", lattice), &["poniente rojo"]);
}

#[test]
fn terms_are_hot_words_for_the_recogniser() {
    let (folder, voice) = (folder(), Voice::letters());
    folder.write("tokens.txt", voice.tokens());
    folder.write("talk.npy", voice.npy(&voice.say("bihar urt/dap/biden euria egingo du")));
    assert!(!folder.run("transcribe -m m talk.npy", "").contains("urdabiden"));
    for architecture in ["integrated", "decoupled"] {
        let arguments = format!("translate -m m --glossary terms.tsv talk.npy --architecture {architecture}");
        let result = &folder.jsonl(&arguments, "")[0];
        assert_eq!(result["transcript"], "bihar urdabiden euria egingo du", "{architecture}");
        assert_has(result["translation"].as_str().unwrap(), &["Monte Alto"]);
    }
}

#[test]
fn a_glossary_from_a_spreadsheet_is_the_same_and_a_missing_one_is_named() {
    let (folder, line) = (folder(), "Urdabiden elurra egingo du.");
    let rows = TERMS.replace('\t', ";").replace('\n', " \r\n");
    folder.write("terms.csv", format!("\u{feff}Source;Target\r\n{rows};\r\n"));
    assert_eq!(folder.run("translate -m m --glossary terms.csv", line), translate(line));
    folder.refuses("translate -m m --glossary missing.tsv", 1, &["missing.tsv"]);
}
