use super::words::WordId;
use super::*;
use crate::ragged::Ragged;

fn random_text(rng: &mut fastrand::Rng, sentences: usize, symbols: u32) -> Ragged<WordId> {
    let mut sentence = || {
        (0..rng.usize(1..9)).map(|_| WordId(rng.u32(..symbols).min(rng.u32(..symbols)))).collect::<Vec<_>>()
    };
    (0..sentences).map(|_| sentence()).collect()
}

fn assert_normalised(ngram: &Ngram) {
    for (state, ..) in ngram.states() {
        let symbols = (0..=ngram.shape.symbols).map(|symbol| ngram.advance(&mut { state }, WordId(symbol)));
        let total: f32 = symbols.chain([ngram.end(state)]).map(|cost| (-cost.0).exp()).sum();
        assert!((total - 1.0).abs() < 1e-4, "{state:?} sums to {total}");
    }
}

#[test]
fn every_state_sums_to_one() {
    let mut rng = fastrand::Rng::with_seed(1);
    for sentences in [1, 2, 20, 400] {
        for order in [1, 2, 3, 5, 12] {
            for pruning in [Pruning::None, Pruning::From(3)] {
                assert_normalised(&Ngram::estimate(
                    &random_text(&mut rng, sentences, 30),
                    32,
                    order,
                    pruning,
                ));
            }
        }
    }
}

fn lines(text: &str) -> Vec<String> {
    text.lines().map(String::from).collect()
}

/// The expected values are those of `lmplz -o 3 --discount_fallback` on the same two lines.
#[test]
fn two_sentences_give_the_probabilities_of_lmplz() {
    let model = LanguageModel::train(&lines("a a b a\nb a a b"), 3).unwrap();
    let log10 = |line| -model.score(line).cost.0 / std::f32::consts::LN_10;
    assert!((log10("a a b") - (-0.377_120 - 0.148_851 - 0.201_029 - 0.397_617)).abs() < 1e-5);
    assert!(
        (log10("b b") - (-0.415_750 - 2.0 * std::f32::consts::LOG10_2 - 0.572_097 - 0.522_018)).abs() < 1e-5
    );
    assert!((log10("c") - (-std::f32::consts::LOG10_2 - 0.903_09 - 0.572_097)).abs() < 1e-5);
}

#[test]
fn arpa_round_trip_keeps_scores_and_words_spelt_like_markers() {
    let text = lines("a <s> b </s> \\<unk> c\n<UNK> a b\na b c a b");
    let model = LanguageModel::train(&text, 4).unwrap();
    let mut arpa = Vec::new();
    model.write_arpa(&mut arpa).unwrap();
    let read = LanguageModel::read_arpa(arpa.as_slice()).unwrap();
    for line in text.iter().map(String::as_str).chain(["c b x a <s>"]) {
        assert!((read.score(line).cost - model.score(line).cost).0.abs() < 1e-4);
        assert_eq!(read.score(line).unknown, usize::from(line.contains('x')));
    }
}

#[test]
fn an_arpa_context_that_is_not_listed_backs_off() {
    let arpa = "\\data\\\nngram 1=4\nngram 2=1\nngram 3=1\n\\1-grams:\n-1 x -0.5\n-2 y\n-99 <s> -0.25\n-3 </s>\n\
                \\2-grams:\n-0.1 <s> y\n\\3-grams:\n-0.125 x y </s>\n\\end\\\n";
    let model = LanguageModel::read_arpa(arpa.as_bytes()).unwrap();
    let expected = (0.25 + 1.0) + (0.5 + 2.0) + 0.125;
    assert!((model.score("x y").cost.0 / std::f32::consts::LN_10 - expected).abs() < 1e-5);
    let cut = LanguageModel::read_arpa(arpa.replace("-2 y\n", "").as_bytes()).err().unwrap();
    assert!(cut.to_string().starts_with("line 9: 1 of the announced 1-grams"), "{cut}");
}

#[test]
fn a_mixture_is_normalised_and_favours_the_domain_of_the_dev_text() {
    let weather = LanguageModel::train(&lines("rain in the north\nsun in the south\nrain today"), 3).unwrap();
    let travel = LanguageModel::train(&lines("a room in the hotel\nthe key to the room"), 2).unwrap();
    let (mixed, weights) =
        LanguageModel::mix(&[weather, travel], &lines("sun in the north\nrain in the room")).unwrap();
    assert_normalised(&mixed.ngram);
    assert!(weights[0] > 0.6 && weights[1] > 0.05, "{weights:?}");
    assert_eq!(mixed.score("rain in the hotel").unknown, 0);
}
