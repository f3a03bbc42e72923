//! The concept backend on a small made-up language whose verb comes last.
#![cfg(feature = "cli")]

mod common;

use std::sync::OnceLock;

use common::voice::Voice;
use common::{Folder, assert_has, pair, text};
use morphst::concept::{Entry, Generation, Marked, Options, read_columns, read_entries, write_entries};
use morphst::corpus::Pair;
use morphst::lattice::Lattice;
use morphst::{Backend, Progress, Request, Trainer, Translation, Translator};
use serde_json::json;

const CITIES: [(&str, &str); 5] = [
    ("bilbo", "bilbao"),
    ("erroma", "rome"),
    ("londres", "london"),
    ("viena", "vienna"),
    ("atenas", "athens"),
];
const DATES: [(&str, &str); 3] = [("gaur", "today"), ("bihar", "tomorrow"), ("datorren astean", "next week")];
const COUNTS: [(&str, &str); 4] = [("bat", "one"), ("bi", "two"), ("hiru", "three"), ("lau", "four")];
const FRUITS: [(&str, &str); 3] = [("sagar", "apple"), ("udare", "pear"), ("limoi", "lemon")];
const PEOPLE: [(&str, &str); 4] = [("jon", "john"), ("miren", "mary"), ("kepa", "peter"), ("ane", "anne")];

/// Marked pairs with their intents. The sentences that the tests translate are left out.
fn corpus() -> (Vec<Pair>, Vec<String>) {
    let mut rows = vec![("kaixo lagun".to_owned(), "hello friend".to_owned(), "greet"); 3];
    for (city, name) in CITIES {
        for (date, day) in DATES {
            let target = format!("what is the weather [date : {day}] in [city : {name}]");
            rows.push((format!("[city : {city}] aldean [date : {date}] eguraldia"), target, "weather"));
        }
        for (other, goal) in CITIES.into_iter().filter(|other| other.0 != city) {
            let target = format!("go to [city : {goal}] from [city : {name}]");
            rows.push((format!("[city : {city}] tik [city : {other}] ra joan"), target, "travel"));
        }
    }
    for ((count, number), (fruit, noun)) in
        COUNTS.into_iter().flat_map(|count| FRUITS.map(|fruit| (count, fruit)))
    {
        let noun = format!("{noun}{}", if count == "bat" { "" } else { "s" });
        for (verb, english) in [("erosi", "buy"), ("saldu", "sell"), ("jan", "eat"), ("ekarri", "bring")] {
            let target = format!("{english} [count : {number}] [fruit : {noun}]");
            rows.push((format!("[fruit : {fruit}] [count : {count}] {verb}"), target, english));
        }
    }
    for (person, name) in PEOPLE {
        for (event, noun) in [("bilera", "meeting"), ("afaria", "dinner"), ("deia", "call")] {
            let target = format!("delete the [event : {noun} with [person : {name}]]");
            rows.push((format!("[event : [person : {person}] rekin {event}] ezabatu"), target, "delete"));
        }
        rows.push(("[tool : taula] konpondu".into(), "mend the [tool : watch]".into(), "mend"));
        rows.push(("[paper : taula] bete".into(), "fill in the [paper : form]".into(), "fill"));
    }
    let unseen = [WEATHER, TRAVEL, DELETE, "udare bat erosi"];
    rows.retain(|row| !unseen.contains(&Marked::parse(&row.0).unwrap().text.as_str()));
    rows.into_iter().map(|(source, target, intent)| (Pair { source, target }, intent.into())).unzip()
}

const WEATHER: &str = "viena aldean datorren astean eguraldia";
const TRAVEL: &str = "erroma tik atenas ra joan";
const DELETE: &str = "miren rekin afaria ezabatu";

fn train(pairs: &[Pair], intents: Vec<String>, generation: Generation) -> Translator {
    let (mut trainer, mut options) = (Trainer::default(), Options::default());
    (options.intents, options.generation) = (intents, generation);
    trainer.backend = Backend::Concept(options.into());
    trainer.train(pairs, &[], Progress::default()).unwrap().0
}

fn model() -> &'static Translator {
    static MODEL: OnceLock<Translator> = OnceLock::new();
    MODEL.get_or_init(|| {
        let (pairs, intents) = corpus();
        train(&pairs, intents, Generation::Siblings)
    })
}

fn best(model: &Translator, line: &str) -> Translation {
    model
        .decoder()
        .decode(&Lattice::from_text(line), Request { nbest: 1, details: true })
        .unwrap()
        .swap_remove(0)
}

/// The transcript and the translation, with their slots marked.
fn marked(model: &Translator, line: &str) -> [String; 2] {
    let Translation { transcript, text, meaning, .. } = best(model, line);
    let meaning = meaning.unwrap();
    [(transcript, meaning.source_slots), (text, meaning.target_slots)]
        .map(|(text, slots)| Marked { text, slots }.to_string())
}

fn entry(phrase: &str, sense: Option<&str>, forms: &[&str]) -> Entry {
    Entry {
        phrase: phrase.into(),
        sense: sense.map(Into::into),
        forms: forms.iter().map(|&form| form.into()).collect(),
    }
}

#[test]
fn slots_are_parsed_and_put_in_the_targets_order() {
    let wanted = [
        "[city : viena] aldean [date : datorren astean] eguraldia",
        "what is the weather [date : next week] in [city : vienna]",
    ];
    assert_eq!(marked(model(), WEATHER), wanted);
    assert_eq!(best(model(), WEATHER).meaning.unwrap().intent.as_deref(), Some("weather"));
    assert_eq!(marked(model(), TRAVEL)[1], "go to [city : athens] from [city : rome]");
}

#[test]
fn slots_nest() {
    let wanted = [
        "[event : [person : miren] rekin afaria] ezabatu",
        "delete the [event : dinner with [person : mary]]",
    ];
    assert_eq!(marked(model(), DELETE), wanted);
}

#[test]
fn the_sense_chooses_the_word() {
    assert_eq!(best(model(), "taula konpondu").text, "mend the watch");
    assert_eq!(best(model(), "taula bete").text, "fill in the form");
}

#[test]
fn the_ngram_chooses_the_inflection_that_the_first_form_gets_wrong() {
    let (pairs, intents) = corpus();
    assert_has(&best(&train(&pairs, intents, Generation::FirstForm), "udare bat erosi").text, &["one pears"]);
    assert_eq!(best(model(), "udare bat erosi").text, "buy one pear");
    assert_eq!(best(model(), "udare hiru erosi").text, "buy three pears");
}

#[test]
fn the_transducer_takes_what_has_no_concept_or_no_entry() {
    let greeting = best(model(), "kaixo lagun");
    assert_eq!(greeting.text, "hello friend");
    assert!(greeting.meaning.unwrap().by_transducer);
    assert_eq!(best(model(), "").text, "");
    assert_eq!(
        marked(model(), "oslo aldean bihar eguraldia")[1],
        "what is the weather [date : tomorrow] in [city : oslo]"
    );
}

#[test]
fn each_parsed_slot_is_written_once_whatever_the_input() {
    let (pairs, mut rng) = (corpus().0, fastrand::Rng::with_seed(1));
    let texts: Vec<String> = pairs.iter().map(|pair| Marked::parse(&pair.source).unwrap().text).collect();
    let words: Vec<&str> =
        texts.iter().flat_map(|text| text.split(' ')).chain(["[", "7", "中", ".", "É"].repeat(20)).collect();
    let (mut decoder, mut slots) = (model().decoder(), 0);
    for length in (0..150).chain([2000]) {
        let line = Vec::from_iter((0..length).map(|_| words[rng.usize(..words.len())])).join(" ");
        for found in decoder.decode(&Lattice::from_text(&line), Request { nbest: 3, details: true }).unwrap()
        {
            let (meaning, mut end) = (found.meaning.unwrap(), 0);
            for slot in &meaning.target_slots {
                assert!(end <= slot.span.start && !found.text[slot.span.clone()].trim().is_empty(), "{line}");
                end = slot.span.end;
            }
            let mut written: Vec<_> = meaning.target_slots.iter().map(|slot| (slot.id, &slot.name)).collect();
            written.sort();
            assert_eq!(
                written,
                Vec::from_iter(meaning.source_slots.iter().map(|slot| (slot.id, &slot.name)))
            );
            slots += written.len();
        }
    }
    assert!(slots > 1000, "only {slots} slots were parsed");
}

#[test]
fn an_nbest_list_is_distinct_and_its_costs_are_the_weighted_features() {
    let found = model()
        .decoder()
        .decode(&Lattice::from_text("udare bat erosi"), Request { nbest: 8, details: true })
        .unwrap();
    assert!(found.len() > 1 && common::distinct(found.iter().map(|one| &one.text)) == found.len());
    assert!(found.is_sorted_by(|a, b| a.cost.0 <= b.cost.0 + 1e-3));
    let weights = model().info().concept.unwrap().weights;
    for Translation { features, cost, .. } in &found {
        let sum: f32 = features.iter().zip(&weights).map(|(value, (_, weight))| value * weight).sum();
        assert!((sum - cost.0).abs() < 1e-3 && features.len() == model().feature_names().len());
    }
}

#[test]
fn a_lattice_is_parsed_along_the_path_that_makes_sense() {
    let plf = "((('erroma',0,1),),(('tik',-0.8,1),('zzz',-0.6,1),),(('atenas',0,1),),(('ra',0,1),),(('joan',0,1),),)";
    let found = model().decoder().decode(&Lattice::from_plf(plf).unwrap(), Request::default()).unwrap();
    assert_eq!((&*found[0].transcript, &*found[0].text), (TRAVEL, "go to athens from rome"));
}

#[test]
fn a_lattices_list_keeps_to_the_path_that_was_parsed() {
    let lattice = Lattice::from_plf("((('kaixo',0,1),),(('lagun',-0.1,1),('erroma',-2.4,1),),)").unwrap();
    let found = model().decoder().decode(&lattice, Request { nbest: 20, details: false }).unwrap();
    assert_eq!(found[0].text, "hello friend");
    assert!(found.iter().all(|one| one.transcript == "kaixo lagun"));
}

#[test]
fn speech_and_streams_keep_their_slots() {
    let (folder, voice) = (Folder::with(model()), Voice::letters());
    folder.write("tokens.txt", voice.tokens());
    folder.write("a.npy", voice.npy(&voice.say("erroma tik ati/enas ra joan")));
    folder.write("a.txt", TRAVEL);
    let scores = "a.npy --labels tokens.txt";
    for input in ["a.txt", scores, &format!("{scores} --architecture decoupled")] {
        for stream in ["", "--stream"] {
            let found = &folder.jsonl(format!("translate -m m {input} {stream}").trim(), "")[0];
            let values = [&found["source_slots"][1]["value"], &found["target_slots"][0]["value"]];
            assert_eq!([&found["translation"], &found["intent"]], ["go to athens from rome", "travel"]);
            assert_eq!(values, ["atenas", "athens"]);
            assert_eq!(found["source_words"][2]["start"].is_number(), input != "a.txt");
        }
    }
}

#[test]
fn a_mark_that_the_corpus_never_had_is_no_slot_and_stays_last() {
    assert_eq!(marked(model(), &format!("{TRAVEL}!"))[1], "go to [city : athens] from [city : rome]!");
    assert_eq!(
        marked(model(), "bilbo aldean gaur eguraldia?")[1],
        "what is the weather [date : today] in [city : bilbao]?"
    );
}

#[test]
fn the_users_entries_win_in_their_sense_and_are_saved() {
    let entries = [
        entry("taula", Some("tool"), &["clock"]),
        entry("[city] tik [city#2] ra joan", None, &["leave [city] for [city#2]"]),
        entry("lagun", None, &["mate"]),
    ];
    let edited = Translator::from_bytes(&model().clone().with_entries(&entries).unwrap().to_bytes()).unwrap();
    assert_eq!(best(&edited, "taula konpondu").text, "mend the clock");
    assert_eq!(best(&edited, "taula bete").text, "fill in the form");
    assert_eq!(marked(&edited, TRAVEL)[1], "leave [city : rome] for [city : athens]");
    assert_has(&best(&edited, "kaixo lagun").text, &["mate"]);
    for (wrong, cause) in [
        (entry("[city] ra", None, &["to"]), "lacks `[city]`"),
        (entry("ra", None, &["to [city]"]), "spare"),
        (entry("ra", Some("town"), &["to"]), "`town`"),
    ] {
        assert_has(&model().clone().with_entries(&[wrong]).err().unwrap().to_string(), &[cause]);
    }
}

#[test]
fn a_glossary_holds_inside_a_slot() {
    let glossed = model().clone().with_glossary(&[pair("viena", "Wien")]).unwrap();
    assert_eq!(best(&glossed, WEATHER).text, "what is the weather next week in Wien");
    assert!(glossed.to_bytes() == model().to_bytes());
}

#[test]
fn the_lexicon_lists_forms_by_sense_and_reads_back_as_no_edit() {
    let (mut entries, mut file) = (model().entries().unwrap(), Vec::new());
    assert!(entries.contains(&entry("udare", Some("fruit"), &["pears", "pear"])));
    assert!(entries.contains(&entry("taula", Some("paper"), &["form"])));
    assert!(model().clone().with_entries(&entries).unwrap().to_bytes() == model().to_bytes());
    entries.push(entry("=1+1", None, &["\"two\"", "-"]));
    write_entries(&entries, &mut file).unwrap();
    assert_has(str::from_utf8(&file).unwrap(), &["\n\\=1+1\t"]);
    assert_eq!(read_entries(&file[..]).unwrap(), entries);
    assert_eq!(read_entries(&[b"My words\t\t\n\n", &file[..]].concat()[..]).unwrap(), entries);
    assert_has(&read_entries(&b"a\t*\tb\n\nc;*;d\n"[..]).unwrap_err().to_string(), &["line 3", "semicolons"]);
}

#[test]
fn capitals_marks_and_chinese_spacing_come_back() {
    let people = [("Tom", "汤姆"), ("Mary", "玛丽"), ("John", "约翰"), ("Anne", "安妮")];
    let rows = |(name, chinese)| {
        [("Call", "打给"), ("Ask", "问"), ("Tell", "告诉")].map(|(verb, order)| {
            pair(&format!("{order} [person : {chinese}] 。"), &format!("{verb} [person : {name}]."))
        })
    };
    let pairs: Vec<Pair> = people.into_iter().flat_map(rows).skip(1).collect();
    assert_eq!(
        marked(&train(&pairs, Vec::new(), Generation::Siblings), "打给汤姆。")[1],
        "Call [person : Tom]."
    );
    let reversed =
        Vec::from_iter(pairs.iter().map(|old| pair(&old.target, &old.source.replace(" 。", "。"))));
    let found = best(&train(&reversed, Vec::new(), Generation::Siblings), "Call Tom.");
    assert_eq!((&*found.text, found.meaning.unwrap().intent), ("打给汤姆。", None));
}

#[test]
fn marks_are_read_however_they_are_spaced() {
    for line in ["at [time : five am] now", "at [time:five  am] now", " at [ time : five am ] now "] {
        assert_eq!(Marked::parse(line).unwrap().to_string(), "at [time : five am] now");
    }
    let marked = Marked::parse(r"a \[b\] [SL:TIME : 10:30]").unwrap();
    assert_eq!(
        (&*marked.text, &*marked.slots[0].name, marked.slots[0].span.clone()),
        ("a [b] 10:30", "SL:TIME", 6..11)
    );
    assert_eq!(Marked::parse("现在 [place : 上海] [sky : 晴] 吗").unwrap().text, "现在上海晴吗");
    let deep = "[a : ".repeat(33) + "b" + &"]".repeat(33);
    for (line, cause) in [
        ("a [t : b", "not closed"),
        ("a b]", "closes no"),
        ("[b]", "colon"),
        ("[t : ]", "empty"),
        (&deep, "32"),
    ] {
        assert_has(&Marked::parse(line).unwrap_err().to_string(), &[cause]);
    }
}

#[test]
fn columns_give_the_same_slots_as_brackets() {
    let file = "# text = Call Ann, now\n# Intent: call\n1\tCall\tcall\tO\n2\tAnn\tcall\tB-who\n3\t,\tcall\tO\n4\tnow\tcall\tI-when\n\n\n\
        tea B-event O\nwith I-event O\nAnn I-event B-who\nBob I-event B-who\n# O O\n";
    let read = read_columns(file.as_bytes()).unwrap();
    let shown = Vec::from_iter(read.iter().map(|one| (one.marked.to_string(), one.intent.as_deref())));
    let wanted = [
        ("Call [who : Ann], [when : now]", Some("call")),
        ("[event : tea with [who : Ann] [who : Bob]] #", None),
    ];
    assert_eq!(shown, wanted.map(|(line, intent)| (line.to_owned(), intent)));
    assert_has(&read_columns("a O\nb NOUN\n".as_bytes()).unwrap_err().to_string(), &["line 2", "tag"]);
}

fn folder() -> Folder {
    let (folder, (pairs, intents)) = (Folder::new(), corpus());
    folder.write_pairs(&pairs);
    folder.write("intents", text(intents));
    folder
}

const TRAIN: &str = "train --backend concept --source source --target target -o m";

#[test]
fn the_command_line_trains_the_same_model_and_writes_the_slots_of_both_sides() {
    let folder = folder();
    folder.run(&format!("{TRAIN} --intents intents --threads 3"), "");
    assert!(folder.read("m") == model().to_bytes());
    assert_has(&folder.run("inspect m", ""), &["concept", "10 intents, 8 types of slot"]);
    let found = &folder.jsonl("translate -m m", "é erroma tik atenas ra joan\n")[0];
    let city = |id, value: &str, start: usize| json!({ "id": id, "name": "city", "value": value, "start": start, "end": start + value.len() });
    assert_eq!(found["intent"], "travel");
    assert!(
        found["source_slots"]
            .as_array()
            .unwrap()
            .iter()
            .any(|slot| *slot == city(slot["id"].clone(), "atenas", 13))
    );
    let found = &folder.jsonl("translate -m m", TRAVEL)[0];
    assert_eq!(found["target_slots"], json!([city(1.into(), "athens", 6), city(0.into(), "rome", 18)]));
    assert_eq!(folder.jsonl("translate -m m", DELETE)[0]["target_slots"][0]["slots"][0]["value"], "mary");

    assert_has(
        &String::from_utf8(folder.command("inspect m --sentence").arg(TRAVEL).output().unwrap().stdout)
            .unwrap(),
        &["athens</text>"],
    );

    let lexicon = folder.run("inspect m --entries", "");
    folder.write(
        "edited.tsv",
        lexicon.replace("taula\ttool\twatch", "taula\ttool\tclock").replace('\n', "\r\n"),
    );
    folder.run(&format!("{TRAIN} --intents intents --entries edited.tsv"), "");
    assert_eq!(folder.run("translate -m m", "taula konpondu\n"), "mend the clock\n");
    assert_has(&folder.run("inspect m", ""), &["1 entries of your own"]);
}

#[test]
fn the_command_line_trains_on_columns() {
    let folder = Folder::new();
    folder
        .write("a.conll", text(CITIES.map(|(city, _)| format!("# intent = go\n{city}\tB-city\njoan\tO\n"))));
    folder.write("b.bio", text(CITIES.map(|(_, city)| format!("visit O\n{city} B-city\n"))));
    folder.run("train --backend concept --source a.conll --target b.bio -o m", "");
    let found = &folder.jsonl("translate -m m", "erroma joan\n")[0];
    assert_eq!(
        [&found["translation"], &found["intent"], &found["target_slots"][0]["value"]],
        ["visit rome", "go", "rome"]
    );
}

#[test]
fn bad_input_is_named() {
    let folder = folder();
    folder.write("few", "a\nb\n");
    folder.refuses(&format!("{TRAIN} --intents few"), 1, &["few", "2 intents"]);
    folder.refuses(&format!("{TRAIN} --entries few"), 1, &["few:1:", "incomplete"]);
    folder.write("quote", "a\t*\t\"b\nc\t*\td\n");
    folder.refuses(&format!("{TRAIN} --entries quote"), 1, &["quote:1:", "quotation"]);
    folder.refuses("train --source source --target target --intents intents -o m", 2, &["--backend concept"]);
    folder.write_pairs(&[pair("a", "b"), pair("[x : a]", "[x : b")]);
    folder.refuses(TRAIN, 1, &["target:2:", "`x` is not closed"]);
    folder.write_pairs(&[pair("[x : a]", "b")]);
    folder.refuses(TRAIN, 1, &["both sides"]);
    Folder::with(common::paradigm_model()).refuses("inspect m --entries", 2, &["concept backend"]);
}
