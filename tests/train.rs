//! `morphst train` and `morphst tune`, as a user runs them.
#![cfg(feature = "cli")]

mod common;

use common::{Folder, assert_has, pair, paradigm, text, weather};
use serde_json::Value;

const TRAIN: &str = "train --source source --target target -o m";

fn trained(pairs: &[morphst::corpus::Pair], options: &str) -> Folder {
    let folder = Folder::new();
    folder.write_pairs(pairs);
    folder.run(&format!("{TRAIN} {options}"), "");
    folder
}

fn inspect(folder: &Folder) -> Value {
    serde_json::from_str(&folder.run("inspect m --format json", "")).unwrap()
}

#[test]
fn any_number_of_threads_gives_the_same_bytes() {
    // Enough pairs for some to be held out and tuned on.
    let pairs = weather("train", 400);
    for options in ["", "--plain"] {
        let [one, three] = [1, 3].map(|threads| trained(&pairs, &format!("{options} --threads {threads}")));
        assert!(inspect(&one)["dev_bleu"].is_number());
        assert!(one.read("m") == three.read("m"), "with {options:?}");
    }
}

#[test]
fn two_sentences_are_enough_for_every_kind_of_model() {
    let pairs = [pair("euria ari du", "llueve"), pair("bihar elurra", "mañana nieve")];
    let plain = ["words", "phrases", "morphs"].map(|units| format!("--plain --units {units}"));
    let others = ["", "--units words", "--order 1", "--order 12", "--window 0", "--target-morphs true"];
    for options in plain.iter().map(String::as_str).chain(others) {
        let output = trained(&pairs, options).run("translate -m m", "euria ari du\nbihar elurra\n");
        assert_eq!(output, "llueve\nmañana nieve\n", "with {options:?}");
    }
}

#[test]
fn tables_and_memories_give_the_model_of_the_aligned_files() {
    let pairs = weather("train", 60);
    let folder = trained(&pairs, "");
    let rows = |row: fn(&str, &str) -> String| text(pairs.iter().map(|pair| row(&pair.source, &pair.target)));
    let units = rows(|eu, es| {
        format!(
            r#"<tu><tuv xml:lang="es"><seg>{es}</seg></tuv><tuv xml:lang="eu"><seg>{eu}</seg></tuv></tu>"#
        )
    });
    let saved = rows(|eu, es| format!("{eu};{es}\r")).replace('ñ', "n\u{303}");
    for (name, contents) in [
        ("pairs.tsv", rows(|eu, es| format!("{eu}\t{es}"))),
        ("pairs.csv", format!("source,target\n{}", rows(|eu, es| format!("\"{eu}\",\"{es}\"")))),
        ("excel.csv", format!("\u{feff}Basque;Spanish\r\n{saved}")),
        ("pairs.tmx", format!(r#"<tmx version="1.4"><header srclang="eu"/><body>{units}</body></tmx>"#)),
    ] {
        folder.write(name, contents);
        folder.run(&format!("train --corpus {name} -o other"), "");
        assert!(folder.read("other") == folder.read("m"), "{name}");
    }
}

#[test]
fn reserved_strings_are_ordinary_text() {
    let words = ["|", "|||", "<s>", "</s>", "<unk>", "<eps>", "_", "@@", "#0", "NULL", "-ko", "\\", "&amp;"];
    // Each becomes the next, so that copying an unknown word cannot pass.
    let targets = words.iter().cycle().skip(1);
    let pairs: Vec<_> = words.iter().zip(targets).map(|(source, target)| pair(source, target)).collect();
    // Raw text is cut at its signs, so there they are the translations of plain words.
    let named: Vec<_> = ('a'..).zip(words).map(|(name, word)| pair(&format!("hitz{name}"), word)).collect();
    for (pairs, options) in
        [(&pairs, "--tokenized"), (&pairs, "--tokenized --plain"), (&named, "--units words")]
    {
        let folder = trained(pairs, options);
        let expected = String::from_utf8(folder.read("target")).unwrap();
        assert_eq!(folder.run("translate -m m source", ""), expected, "with {options:?}");
    }
}

#[test]
fn empty_and_overlong_pairs_are_skipped_and_counted() {
    let (clean, folder) = (trained(&paradigm(), ""), Folder::new());
    let unusable = vec![pair("", "walk"), pair("doa", " "), pair(&"doa ".repeat(500), "walk")];
    folder.write_pairs(&[unusable, paradigm()].concat());
    let summary = folder.outcome(TRAIN, "", 0).1;
    assert_has(&summary, &["98 used", "3 skipped", "2 with an empty side", "1 too long"]);
    assert_has(&summary, &["after splitting", "states", "transitions", "dev BLEU", "time"]);
    assert!(folder.read("m") == clean.read("m"));
}

#[test]
fn a_lone_carriage_return_or_line_separator_shifts_nothing() {
    let pairs = [pair("bat\rbi", "uno dos"), pair("hiru", "tres\u{2028}veces"), pair("lau", "cuatro")];
    assert_eq!(trained(&pairs, "").run("translate -m m", "lau\n"), "cuatro\n");
}

#[test]
fn a_refused_run_says_why_and_leaves_the_earlier_model() {
    let folder = trained(&paradigm(), "");
    let (model, source) = (folder.read("m"), folder.read("source"));
    folder.write("short", "walk\n".repeat(7));
    folder.write("binary", b"doa\n\xff\xfe\x00\x01\n");
    folder.write("empty", "");
    for (arguments, status, words) in [
        ("--source source --target short -o m", 1, &["98", "7", "short"][..]),
        ("--source binary --target target -o m", 1, &["binary", "2", "UTF-8"]),
        ("--source missing --target target -o m", 1, &["missing"]),
        ("--source empty --target empty -o m", 1, &["pair"]),
        ("--source source --target target --dev-source source --dev-target short -o m", 1, &["98", "7"]),
        ("--source source --target target --order 0 -o m", 2, &["order"]),
        ("--source memory.tmx -o m", 2, &["--corpus"]),
        ("--source memory.tmx --target memory.tmx -o m", 2, &["--corpus"]),
        ("--source source --target target -o source", 2, &["replace an input"]),
        ("--source source --target target -o nowhere/m", 1, &["folder"]),
    ] {
        folder.refuses(&format!("train {arguments}"), status, words);
        assert!(folder.read("m") == model && folder.read("source") == source, "{arguments}");
    }
}

#[test]
fn morphs_translate_a_form_that_words_cannot() {
    let [morphs, words] = ["", "--units words"].map(|options| trained(&paradigm(), options));
    assert_eq!(morphs.run("translate -m m", "doa sudolrantz\n"), "walk towards bridge\n");
    assert_has(&words.run("translate -m m", "doa sudolrantz\n"), &["sudolrantz"]);
    // 98 forms and 3 verbs, against 20 roots, 4 endings and the verbs.
    assert_eq!(inspect(&morphs)["source_words"], 101);
    assert!(inspect(&morphs)["source_units"].as_u64().unwrap() < 40);
}

#[test]
fn target_morphs_write_a_form_that_training_never_saw() {
    // The preposition follows its noun, as the ending does its root.
    let reversed = |forward: &morphst::corpus::Pair| {
        let words: Vec<&str> = forward.target.split(' ').collect();
        pair(&[words[0], words[2], words[1]].join(" "), &forward.source)
    };
    let folder = trained(&paradigm().iter().map(reversed).collect::<Vec<_>>(), "--target-morphs true");
    assert_eq!(folder.run("translate -m m", "walk bridge towards\n"), "doa sudolrantz\n");
}

#[test]
fn monolingual_text_decides_between_equal_translations() {
    let folder = Folder::new();
    let known = [pair("gaur", "today"), pair("laino", "fog"), pair("laino", "mist")];
    folder.write_pairs(&[paradigm(), known.to_vec()].concat());
    for word in ["fog", "mist"] {
        folder.write("more", format!("today {word}\n").repeat(30));
        folder.run(&format!("{TRAIN} --monolingual more"), "");
        assert_eq!(folder.run("translate -m m", "gaur laino\n"), format!("today {word}\n"));
    }
}

#[test]
fn tuning_on_lattices_learns_whether_to_trust_the_recogniser() {
    let (pairs, folder) = (weather("dev", 40), Folder::with(common::weather_model()));
    // The recogniser is right, by a hair, about a word that the model finds less likely.
    let lattice = |source: &str| {
        let words = common::bare(source);
        let columns = words.split(' ').map(|word| format!("(('{word}',-0.68,1),('eta',-0.70,1),),"));
        format!("({})", columns.collect::<String>())
    };
    folder.write("dev.plf", text(pairs.iter().map(|pair| lattice(&pair.source))));
    folder.write_pairs(&pairs);
    folder.run("tune -m m --dev-source dev.plf --dev-target target -o tuned", "");
    let [before, after] = ["m", "tuned"].map(|model| {
        let output = folder.run(&format!("translate -m {model} dev.plf"), "");
        folder.jsonl("score -r target --lowercase", &output)[0]["score"].as_f64().unwrap()
    });
    assert!(after > before, "BLEU went from {before} to {after}");
}
