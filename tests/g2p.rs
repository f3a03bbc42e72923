//! Trained letter-to-sound, against a language whose rules are known.

use morphst::Progress;
use morphst::g2p::Model;
use morphst::phonetics::{LetterToSound, Lexicon, Pronouncer, Rules};

/// Made-up Spanish words, which have letters that say two phones, none, or one that depends on the next.
fn words(count: usize, seed: u64) -> Vec<(String, String)> {
    let (spanish, mut rng) =
        (Pronouncer::new(Rules::built_in("es").unwrap()), fastrand::Rng::with_seed(seed));
    let mut syllable = || {
        let onset = rng.choice(["c", "g", "ch", "ll", "l", "r", "t", "x", "m", "h"]).unwrap();
        [onset, rng.choice(["a", "e", "o"]).unwrap()].concat()
    };
    let entry = |_| {
        let word = [syllable(), syllable(), syllable()].concat();
        let phones = spanish.variants(&word, 1).remove(0).phones;
        (word, phones)
    };
    (0..count).map(entry).collect()
}

fn train(entries: &[(String, String)]) -> Model {
    let text: String = entries.iter().map(|(word, phones)| format!("{word} {phones}\n")).collect();
    Model::train(&Lexicon::read(text.as_bytes()).unwrap(), Model::ORDER, Progress::default()).unwrap()
}

#[test]
fn learns_the_rules_behind_a_lexicon() {
    let seen = words(1500, 1);
    let model = Model::from_bytes(&train(&seen).to_bytes()).unwrap();
    for (word, phones) in words(100, 2).into_iter().filter(|entry| !seen.contains(entry)) {
        assert_eq!(model.guess(&word, 1)[0].phones, phones, "{word}");
    }
}

#[test]
fn lists_distinct_guesses_best_first_and_none_for_unknown_letters() {
    let model = train(&words(300, 1));
    let guesses = model.guess("Cécaro", 3);
    assert_eq!(guesses[0].phones, "θ e k a ɾ o");
    assert!(guesses.len() > 1 && guesses.is_sorted_by(|a, b| a.cost <= b.cost && a.phones != b.phones));
    for word in ["", "cazo", "重", &"ca".repeat(51)] {
        assert_eq!(model.guess(word, 3), [], "{word}");
    }
}

#[test]
fn the_model_is_the_same_at_any_thread_count() {
    let entries = words(300, 1);
    let bytes = |threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| train(&entries).to_bytes())
    };
    assert!(bytes(1) == bytes(3));
}
