//! The grammar format, and the weather corpus that is sampled from one.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use morphst::grammar::{self, Grammar, Pair};

fn sample(grammar: &str, count: usize) -> Vec<Pair> {
    Grammar::parse(grammar).unwrap().pairs(7).take(count).collect::<Result<_, _>>().unwrap()
}

#[test]
fn the_committed_corpus_is_what_the_grammar_gives() {
    let corpus = grammar::weather();
    for (part, pairs) in [("train", corpus.train), ("dev", corpus.dev), ("test", corpus.test)] {
        let (basque, spanish): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
        for (language, lines) in [("eu", basque), ("es", spanish)] {
            let path =
                Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("corpora/weather/{part}.{language}"));
            let is_current = morphst::files::read_lines(&path).unwrap() == lines;
            assert!(is_current, "{} is stale: run `cargo run --example weather_corpus`", path.display());
        }
    }
}

#[test]
fn the_corpus_is_large_varied_and_held_out() {
    let grammar::Splits { train, dev, test } = grammar::weather();
    assert_eq!((train.len(), dev.len(), test.len()), (14_000, 500, 500));
    assert!(train.iter().collect::<HashSet<_>>().len() >= 8_000);

    let words: usize = train.iter().map(|(eu, es)| eu.split(' ').count() + es.split(' ').count()).sum();
    assert!((9.0..11.0).contains(&(words as f64 / 28_000.0)));
    let mut forms = HashMap::<String, usize>::new();
    for word in train.iter().flat_map(|(basque, _)| basque.split(' ')) {
        *forms.entry(word.trim_end_matches([',', '.']).to_lowercase()).or_default() += 1;
    }
    assert!(forms.len() >= 1_000);
    assert!(forms.values().filter(|&&count| count <= 3).count() > forms.len() / 10);

    let mut sources: HashSet<_> = train.iter().map(|(basque, _)| basque).collect();
    assert!(dev.iter().chain(&test).all(|(basque, _)| sources.insert(basque)));
    for (_, spanish) in &train {
        assert!(!spanish.contains(" de el ") && !spanish.contains(" a el "), "{spanish}");
    }
}

const TRIPS: &str = "
[trip]
{place.from} {place 2.to}. = {place.from} {place 2.to}.
[place]
Arabako {area} = {area} de Álava
[area: noun, el]
iparralde = norte
[area: noun, la]
kostalde = costa
[forms: from | to]
noun = ~tik | ~ra
el = del ~ | al ~
la = de la ~ | a la ~
";

#[test]
fn forms_pass_down_to_words_and_numbered_choices_differ() {
    let found: HashSet<_> = sample(TRIPS, 50).into_iter().collect();
    let expected = [
        ("Arabako iparraldetik Arabako kostaldera.", "Del norte de Álava a la costa de Álava."),
        ("Arabako kostaldetik Arabako iparraldera.", "De la costa de Álava al norte de Álava."),
    ];
    assert_eq!(found, HashSet::from(expected.map(|(eu, es)| (eu.to_owned(), es.to_owned()))));
    assert_eq!(sample(&format!("\u{feff}{}", TRIPS.replace('\n', " \r\n")), 50), sample(TRIPS, 50));
}

#[test]
fn weights_set_the_shares() {
    let pairs = sample("[s]\n3* bai = sí\nez = no", 4_000);
    assert!((2_900..3_100).contains(&pairs.iter().filter(|(basque, _)| basque == "Bai").count()));
}

#[test]
fn mistakes_name_their_line() {
    for (grammar, message) in [
        ("a = b", "line 1: this line belongs to no rule"),
        ("[s\na = b", "line 1: the header is malformed"),
        ("[s]\n\na b", "line 3: the line has no ="),
        ("[s]\n0* a = b", "line 2: 0 is not a weight"),
        ("[s]\n{x = b", "line 2: a { is not closed"),
        ("[s]\n{x} = {x}", "line 2: there is no rule [x]"),
        ("[s]\n{x} = b\n[x]\na = b", "line 2: {x} is not on each side once"),
        ("[s]\n{x.in} = {x}\n[x: p, q]\na = b", "line 4: `a` needs the form `in` of the paradigm `p`"),
        ("[forms: a | b]\np = ~", "line 2: the row has 1 forms and its header has 2"),
        ("# nothing", "the grammar has no rules"),
    ] {
        let error = Grammar::parse(grammar).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn recursion_works_and_is_bounded() {
    assert!(sample("[s]\n3* a = b\na {s} = {s} b", 200).contains(&("A a a".into(), "B b b".into())));
    let error = Grammar::parse("[s]\n{s} {s 2} = {s} {s 2}").unwrap().pairs(1).next().unwrap().unwrap_err();
    assert!(error.to_string().starts_with("line 2: a sentence grew past"), "{error}");
}
