//! Pronunciation space and matching by sound, on real corpora. `benches/run.py` prints the same figures.

use std::sync::LazyLock;

use morphst::corpus::{Pair, read_aligned};
use morphst::eval::{Evaluator, Metric, Tokenize};
use morphst::phonetics::{Pronouncer, Rules, noise};
use morphst::{Example, Progress, Space, Trainer, Translator};

use crate::common::data;

fn pronouncer(language: &str) -> Pronouncer {
    Pronouncer::new(Rules::built_in(language).unwrap())
}

/// A folder of the data, and the source's and the target's language.
#[derive(Clone, Copy)]
struct Corpus(&'static str, [&'static str; 2]);

const CHINESE: Corpus = Corpus("tatoeba-zh-en", ["zh-hans", "en"]);

impl Corpus {
    fn sides(self, split: &str) -> [Vec<String>; 2] {
        let paths = self.1.map(|language| data(self.0).join(format!("{split}.{language}")));
        read_aligned(&paths).unwrap().try_into().unwrap()
    }

    fn train(self, source_space: Space) -> Translator {
        let ([sources, targets], [inputs, references]) = (self.sides("train"), self.sides("dev"));
        let pairs = sources.into_iter().zip(targets).map(|(source, target)| Pair { source, target });
        let dev =
            inputs.into_iter().zip(references).map(|(input, line)| Example { input, references: vec![line] });
        let mut trainer = Trainer::default();
        trainer.source_space = source_space;
        trainer.train(&Vec::from_iter(pairs), &Vec::from_iter(dev), Progress::default()).unwrap().0
    }

    /// The BLEU of the translations of `lines`, which stand for the test set's source.
    fn bleu(self, model: &Translator, lines: &[String]) -> f64 {
        let (mut decoder, [_, references]) = (model.decoder(), self.sides("test"));
        let output = Vec::from_iter(lines.iter().map(|line| decoder.translate(line).unwrap()));
        let mut evaluator = Evaluator::new(Metric::Bleu);
        evaluator.lowercase = true;
        evaluator.tokenize = if self.1[1].starts_with("zh") { Tokenize::Zh } else { Tokenize::V13a };
        evaluator.score(&output, &Vec::from_iter(references.into_iter().map(|line| vec![line]))).unwrap()
    }
}

/// The BLEU of Chinese test lines through text and through pinyin.
fn by_text_and_pinyin(lines: &[String]) -> [f64; 2] {
    static MODELS: LazyLock<[Translator; 2]> = LazyLock::new(|| {
        [Space::Text, Space::Pronunciation(pronouncer("zh"))].map(|space| CHINESE.train(space))
    });
    MODELS.each_ref().map(|model| CHINESE.bleu(model, lines))
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn pinyin_translates_within_a_point_and_a_half_of_characters() {
    let [text, pinyin] = by_text_and_pinyin(&CHINESE.sides("test")[0]);
    assert!(pinyin >= text - 1.5, "BLEU {pinyin:.2} against {text:.2}");
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn homophones_cost_pinyin_under_a_third_of_what_they_cost_characters() {
    let [clean, _] = CHINESE.sides("test");
    let noisy = noise::homophones(&pronouncer("zh"), &clean, &clean, 0.1, 0);
    let (clean, noisy) = (by_text_and_pinyin(&clean), by_text_and_pinyin(&noisy));
    let [text, pinyin] = [0, 1].map(|model| clean[model] - noisy[model]);
    assert!(text > 1.0 && pinyin < text / 3.0, "losses of {pinyin:.2} against {text:.2}");
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn pinyin_turns_back_into_characters() {
    let (corpus, chinese) = (Corpus(CHINESE.0, ["zh-hans"; 2]), pronouncer("zh"));
    let pinyin =
        Vec::from_iter(corpus.sides("test")[0].iter().map(|line| chinese.read(line).join("-", true)));
    let score = corpus.bleu(&corpus.train(Space::Pronunciation(chinese)), &pinyin);
    assert!(score > 85.0, "BLEU {score:.2}");
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn matching_by_sound_wins_back_half_of_what_misspellings_cost() {
    for corpus in [["eu", "es"], ["es", "eu"]].map(|languages| Corpus("xstory-eu-es", languages)) {
        let (language, [clean, _]) = (pronouncer(corpus.1[0]), corpus.sides("test"));
        let noisy = noise::misspell(&language, &clean, 0.1, 0);
        // Each model is held to its own clean score, since two tunings differ by a few tenths.
        let [deaf, matching] = [Space::Text, Space::Language(language)].map(|space| {
            let model = corpus.train(space);
            corpus.bleu(&model, &clean) - corpus.bleu(&model, &noisy)
        });
        assert!(
            deaf > 0.5 && matching <= deaf / 2.0,
            "{:?}: losses of {matching:.2} against {deaf:.2}",
            corpus.1
        );
    }
}
