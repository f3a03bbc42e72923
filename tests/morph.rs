//! The segmenter on a made-up language whose true morphs are known.

#[expect(dead_code, reason = "only the checksum is needed")]
#[path = "common/sections.rs"]
mod sections;

use morphst::morph::{Category, Segmenter};

const ENDINGS: [&str; 6] = ["", "tik", "ra", "ko", "ekin", "etan"];

fn stems() -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(3);
    let mut letter = |letters: &str| random.choice(letters.chars().collect::<Vec<_>>()).unwrap();
    let mut stems: Vec<String> =
        (0..150).map(|_| ["bdglmñsz", "aeiou"].repeat(3).into_iter().map(&mut letter).collect()).collect();
    stems.sort();
    stems.dedup();
    stems
}

/// Every stem with all its endings but one, which is a different one from stem to stem.
fn vocabulary() -> Vec<String> {
    let forms = |(index, stem): (usize, String)| {
        (1..ENDINGS.len()).map(move |step| format!("{stem}{}", ENDINGS[(index + step) % ENDINGS.len()]))
    };
    stems().into_iter().enumerate().flat_map(forms).collect()
}

fn train(words: &[impl AsRef<str>]) -> Segmenter {
    Segmenter::train(&words.iter().map(|word| (word.as_ref(), 1)).collect::<Vec<_>>(), 1)
}

#[test]
fn seen_and_unseen_forms_split_after_their_stem() {
    let segmenter = Segmenter::from_bytes(&train(&vocabulary()).to_bytes()).unwrap();
    for stem in stems().iter().map(String::as_str).chain(["mendoza", "2025", "москв"]) {
        for ending in ENDINGS {
            let expected = (!ending.is_empty()).then_some(stem.len());
            assert_eq!(segmenter.ending_start(&format!("{stem}{ending}")), expected, "{stem} {ending}");
        }
    }
}

#[test]
fn a_frequent_run_of_suffixes_is_taken_apart_but_stays_one_ending() {
    let (stems, cases) = (stems(), ["im", "da", "ya", "nin", "ki"]);
    let endings = || ["", "ler", "den", "lerden"].iter().chain(&cases);
    let usual = stems.iter().flat_map(|stem| endings().map(move |ending| format!("{stem}{ending}")));
    // These few show `ler` inside a word.
    let rare =
        stems.iter().step_by(8).zip(cases.iter().cycle()).map(|(stem, case)| format!("{stem}ler{case}"));
    let (segmenter, stem) = (train(&Vec::from_iter(usual.chain(rare))), &stems[0]);
    let word = format!("{stem}lerden");
    assert_eq!(Vec::from_iter(segmenter.morphs(&word).iter().map(|morph| morph.text)), [stem, "ler", "den"]);
    assert_eq!(segmenter.ending_start(&word), Some(stem.len()));
}

#[test]
fn any_word_joins_up_again_and_keeps_a_root() {
    let long = "ñ".repeat(10_000) + "tik";
    let rare = "ѣ".repeat(48);
    let words =
        ["", "a", "ko", "tiktiktik", "🙂ra", "e\u{301}\u{301}ko", "12345", "天气预报", "\0", &rare, &long];
    for segmenter in [train(&vocabulary()), train(&words), train(&["aaaa"]), train(&[""; 0])] {
        for word in words {
            let morphs = segmenter.morphs(word);
            assert_eq!(morphs.iter().map(|morph| morph.text).collect::<String>(), word);
            assert!(word.is_empty() || morphs.iter().any(|morph| morph.category == Category::Stem));
            assert!(
                morphs.iter().skip(1).all(|morph| !morph.text.starts_with(['\u{301}', '2', '3', '4', '5']))
            );
            assert!(
                segmenter
                    .ending_start(word)
                    .is_none_or(|at| 0 < at && word.get(at..).is_some_and(|e| !e.is_empty()))
            );
        }
        assert_eq!(segmenter.morphs(&long).len(), 1);
    }
}

#[test]
fn the_model_depends_neither_on_threads_nor_on_word_order() {
    let bytes = |threads, words: &[String]| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| train(words).to_bytes())
    };
    let reversed: Vec<_> = vocabulary().into_iter().rev().collect();
    assert!(bytes(1, &vocabulary()) == bytes(3, &reversed));
}

#[test]
fn altered_tables_are_refused_or_harmless() {
    let (model, words) = (train(&vocabulary()).to_bytes(), vocabulary());
    let mut random = fastrand::Rng::with_seed(5);
    let mut refused = 0;
    for _ in 0..2_000 {
        let mut bytes = model.clone();
        let value =
            random.choice([0, 1, u32::MAX, f32::NEG_INFINITY.to_bits(), f32::INFINITY.to_bits()]).unwrap();
        bytes[4 * random.usize(8..model.len() / 4)..][..4].copy_from_slice(&value.to_le_bytes());
        let Ok(segmenter) = Segmenter::from_bytes(&sections::sealed(bytes)) else {
            refused += 1;
            continue;
        };
        for word in words.iter().step_by(40) {
            assert!(segmenter.ending_start(word).is_none_or(|at| 0 < at && at < word.len()));
        }
    }
    assert!((1..2_000).contains(&refused));
}

#[cfg(feature = "cli")]
mod command {
    use super::vocabulary;

    /// Standard output, or the exit status with standard error.
    fn morph(arguments: &[&str], input: impl Into<Vec<u8>>) -> Result<Vec<u8>, (i32, String)> {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_morphst"));
        let output = command.arg("morph").args(arguments).write_stdin(input).output().unwrap();
        match output.status.code().unwrap() {
            0 => Ok(output.stdout),
            status => Err((status, String::from_utf8(output.stderr).unwrap())),
        }
    }

    #[test]
    fn text_and_lists_give_the_same_model() {
        let model = |line: fn(&str) -> String| {
            morph(&["train", "-o", "-"], vocabulary().iter().map(|word| line(word)).collect::<String>())
                .unwrap()
        };
        let plain = model(|word| format!("{word}\n"));
        assert!(plain == model(|word| format!("     12 {word}\n")));
        assert!(plain == model(|word| format!("\"{word}\";3\r\n\r\n")));
        assert!(
            plain == model(|word| format!("{}, {}. ", word.to_uppercase(), word.replace('ñ', "n\u{303}")))
        );
    }

    #[test]
    fn segmenting_keeps_lines_case_and_punctuation() {
        let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        let model = file.to_str().unwrap();
        morph(&["train", "-o", model], vocabulary().join("\n")).unwrap();
        let segment = |options: &[&str], text: &str| {
            String::from_utf8(morph(&[&["segment", "-m", model], options].concat(), text).unwrap()).unwrap()
        };
        assert_eq!(
            segment(&[], "Mendozatik,  İZMİRETAN!\r\n\n3,5 🙂"),
            "Mendoza|tik,  İZMİR|ETAN!\n\n3,5 🙂\n"
        );
        assert_eq!(segment(&["--categories", "--separator", " "], "Mendozako"), "Mendoza/STM ko/SUF\n");
    }

    #[test]
    fn bad_input_is_explained_and_loses_nothing() {
        let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        let path = file.to_str().unwrap();
        std::fs::write(path, "etxea").unwrap();
        for (arguments, input, status, message) in [
            (&["train", "-o", path][..], &b"1 2 3\n"[..], 1, "no words"),
            (&["train", "-o", path], b"etxe\ncaf\xe9\n", 1, "standard input:2: this is not UTF-8"),
            (&["train", path, "-o", path], b"", 2, "would replace an input"),
            (&["segment", "-m", path], b"", 1, "not a morphst model"),
        ] {
            let error = morph(arguments, input).unwrap_err();
            assert!(error.0 == status && error.1.contains(message), "{error:?}");
        }
        assert_eq!(std::fs::read_to_string(path).unwrap(), "etxea");
    }
}
