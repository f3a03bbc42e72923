//! The model file: what it keeps, and what happens when it is cut, damaged or replaced.
#![cfg(feature = "cli")]

mod common;

use common::{Folder, assert_has, paradigm_model, weather, weather_model};
use morphst::lattice::Lattice;
use morphst::{Request, Translator};

const HEADER: usize = 32;
const ENTRY: usize = 64;

#[test]
fn a_saved_model_is_the_model_that_was_trained() {
    let folder = Folder::new();
    weather_model().save(folder.path("m")).unwrap();
    let opened = Translator::open(folder.path("m")).unwrap();
    assert!(opened.to_bytes() == folder.read("m"));
    let (mut trained, mut opened) = (weather_model().decoder(), opened.decoder());
    for pair in weather("test", 30) {
        let (lattice, request) = (Lattice::from_text(&pair.source), Request { nbest: 3, details: true });
        assert_eq!(opened.decode(&lattice, request).unwrap(), trained.decode(&lattice, request).unwrap());
    }
}

#[test]
fn inspect_shows_the_papers_measures() {
    let folder = Folder::with(paradigm_model());
    assert_has(&folder.run("inspect m", ""), &["98 pairs", "transitions", "branching factor"]);
    let info: serde_json::Value = serde_json::from_str(&folder.run("inspect m --format json", "")).unwrap();
    let number = |name: &str| info[name].as_f64().unwrap();
    assert!((number("branching_factor") - number("transitions") / number("states")).abs() < 1e-6);
}

#[test]
fn any_cut_and_any_changed_bit_is_refused() {
    let bytes = paradigm_model().to_bytes();
    for at in (0..HEADER + ENTRY).chain((0..bytes.len()).rev().step_by(bytes.len() / 200)) {
        assert!(Translator::from_bytes(&bytes[..at]).is_err(), "cut at {at}");
        let mut changed = bytes.clone();
        changed[at] ^= 1 << (at % 8);
        assert!(Translator::from_bytes(&changed).is_err(), "changed at {at}");
    }
}

#[test]
fn the_message_names_the_file_and_what_is_wrong_with_it() {
    let (folder, bytes) = (Folder::new(), paradigm_model().to_bytes());
    let changed = |at: usize| [&bytes[..at], &[bytes[at] ^ 0x40], &bytes[at + 1..]].concat();
    for (contents, cause) in [
        (bytes[..bytes.len() / 2].to_vec(), "should have"),
        (changed(bytes.len() / 2), "damaged"),
        (changed(8), "upgrade"),
        (b"Bihar euria egingo du, eta gero elurra.\n".to_vec(), "not a"),
        (Vec::new(), "not a"),
    ] {
        folder.write("my.mst", contents);
        folder.refuses("translate -m my.mst", 1, &["my.mst", cause]);
        folder.refuses("inspect my.mst", 1, &["my.mst", cause]);
    }
    folder.run("lm train -o my.lm", "a b\n");
    folder.refuses("translate -m my.lm", 1, &["my.lm", "another kind", "a language model"]);
}

#[test]
fn an_open_model_outlives_any_change_to_its_file() {
    let folder = Folder::with(paradigm_model());
    let open = Translator::open(folder.path("m")).unwrap();
    folder.write("m", "written over in place");
    assert_eq!(open.decoder().translate("doa gomettik").unwrap(), "walk from market");
}

#[test]
fn a_read_only_model_opens_and_can_be_replaced_by_a_rename() {
    let folder = Folder::with(paradigm_model());
    let mut permissions = folder.path("m").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(folder.path("m"), permissions).unwrap();
    let open = Translator::open(folder.path("m")).unwrap();
    folder.write("other", "renamed over it");
    std::fs::rename(folder.path("other"), folder.path("m")).unwrap();
    assert_eq!(open.decoder().translate("doa gomettik").unwrap(), "walk from market");
}
