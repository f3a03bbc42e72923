//! Pairs of tags stay around the translations of their words.

mod common;

use std::path::Path;

use common::{pair, paradigm_model, train, weather, weather_model};
use morphst::lattice::Lattice;
use morphst::{Request, Translator};

const DETAILS: Request = Request { nbest: 1, details: true };

#[track_caller]
fn assert_translates(model: &Translator, cases: &[(&str, &str)]) {
    for (line, expected) in cases {
        assert_eq!(model.decoder().translate(line).unwrap(), *expected, "from {line}");
    }
}

#[test]
fn tags_move_with_their_words() {
    assert_translates(
        weather_model(),
        &[
            ("Bihar Bilbon elurra egingo du.", "Mañana nevará en Bilbao."),
            ("Bihar <b>Bilbon</b> elurra egingo du.", "Mañana nevará <b>en Bilbao</b>."),
            ("Bihar <b> Bilbon </B> elurra egingo du.", "Mañana nevará <b>en Bilbao</B>."),
            ("Bihar <b>Bilbo</b>n <i>elurra egingo du</i>.", "Mañana <i>nevará</i> <b>en Bilbao</b>."),
            ("<i><b>Bihar</b> Bilbon elurra egingo du.</i>", "<i><b>Mañana</b> nevará en Bilbao.</i>"),
            (
                "<p>Bihar euria egingo du.</p><p>Gaur elurra egingo du.</p>",
                "<p>Mañana lloverá.</p> <p>Hoy nevará.</p>",
            ),
            ("<b></b>Gaur elurra egingo du.", "<b></b>Hoy nevará."),
            ("<b></b>", "<b></b>"),
        ],
    );
}

#[test]
fn tags_change_nothing_else() {
    let mut decoder = weather_model().decoder();
    for (at, line) in weather("test", 60).into_iter().map(|pair| pair.source).enumerate() {
        let mut words = Vec::from_iter(line.split(' ').map(String::from));
        let first = at % words.len();
        let last = (first + at % 3).min(words.len() - 1);
        words[first].insert_str(0, "<b>");
        words[last].push_str("</b>");
        let tagged = decoder.translate(&words.join(" ")).unwrap();
        let (before, rest) = tagged.split_once("<b>").unwrap();
        let (inside, after) = rest.split_once("</b>").unwrap();
        assert_eq!([before, inside, after].concat(), decoder.translate(&line).unwrap());
    }
}

#[test]
fn attributes_are_kept_and_counted_as_words() {
    let line = Lattice::from_text(r#"<a href="doa gomet">doa</a> gomettik"#);
    let best = paradigm_model().decoder().decode(&line, DETAILS).unwrap().remove(0);
    let verb = paradigm_model().decoder().translate("doa gomettik").unwrap().replace(" from market", "");
    assert_eq!(best.text, format!(r#"<a href="doa gomet">{verb}</a> from market"#));
    assert_eq!(best.transcript, "doa gomettik");
    assert_eq!(best.alignment, [(0, 0), (0, 1), (0, 2), (1, 3), (1, 4)]);
    assert_eq!(best.evidence.len(), 5);
}

#[test]
fn tags_part_chinese_on_either_side() {
    let words = [("猫", "cat"), ("狗", "dog"), ("鱼", "fish"), ("鸟", "bird"), ("马", "horse")];
    let sentences = words.iter().flat_map(|first| {
        words.iter().map(move |second| {
            [format!("{}吃{}", first.0, second.0), format!("{} eats {}", first.1, second.1)]
        })
    });
    let (into, from): (Vec<_>, Vec<_>) = sentences.map(|[zh, en]| (pair(&en, &zh), pair(&zh, &en))).unzip();
    assert_translates(&train(&from), &[("猫<b>吃</b>鱼", "cat <b>eats</b> fish")]);
    assert_translates(&train(&into), &[("cat <b>eats</b> fish", "猫<b>吃</b>鱼")]);
}

#[test]
fn a_tag_with_no_partner_is_copied() {
    let translation = paradigm_model().decoder().translate("<i>doa <br> gomettik</i> </b>").unwrap();
    assert!(
        ["<i>", "<br>", "</i>", "</b>"].iter().all(|tag| translation.matches(tag).count() == 1),
        "{translation}"
    );
}

#[test]
fn deep_nesting_is_refused_for_its_own_line_alone() {
    let nested =
        |depth| Lattice::from_text(&["<b>".repeat(depth), "gomet".into(), "</b>".repeat(depth)].concat());
    let lines = [nested(101), nested(0), nested(100)];
    let results = paradigm_model().decoder().decode_all(&Vec::from_iter(&lines), Request::default());
    assert!(results[0].as_ref().unwrap_err().to_string().contains("over 100 deep"));
    let [plain, deep] = [1, 2].map(|at| &results[at].as_ref().unwrap()[0].text);
    assert_eq!(*deep, ["<b>".repeat(100), plain.clone(), "</b>".repeat(100)].concat());
}

fn fixture(name: &str) -> Translator {
    Translator::open(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/models/1").join(name))
        .unwrap()
}

#[test]
fn slots_still_lie_on_their_values() {
    let line = Lattice::from_text("<i>esnatu</i> <b>gaur</b> bostetan");
    let best = fixture("concept.mst").decoder().decode(&line, DETAILS).unwrap().remove(0);
    assert!(best.text.ends_with("five <b>today</b>"), "{}", best.text);
    let slots = best.meaning.unwrap().target_slots;
    assert_eq!(Vec::from_iter(slots.into_iter().map(|slot| &best.text[slot.span])), ["five", "today"]);
}

#[cfg(feature = "neural")]
#[test]
fn every_translation_of_a_network_has_the_tags() {
    let line = Lattice::from_text("<i>Egunsentian elurra egingo du.</i>");
    let list =
        fixture("transformer.mst").decoder().decode(&line, Request { nbest: 2, details: false }).unwrap();
    assert_eq!(list[0].text, "<i>Al amanecer nevará.</i>");
    assert!(list[1].text.starts_with("<i>") && list[1].text.ends_with("</i>"), "{}", list[1].text);
}
