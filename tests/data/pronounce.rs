//! The rules against WikiPron, and Chinese words against CC-CEDICT.

use morphst::eval::edit_distance;
use morphst::phonetics::{Lexicon, Pronouncer, Rules};

use crate::common::data;

fn lexicon(name: &str) -> Lexicon {
    Lexicon::open(&data("lexicons").join(name)).unwrap()
}

/// Phone errors against each word's closest variant, after `mapping` has been applied to both sides.
/// A word that cannot be said has all its phones wrong.
fn phone_errors(language: &str, mapping: &[(&str, &str)]) -> f64 {
    let (gold, pronouncer) =
        (lexicon(&format!("wikipron-{language}.tsv")), Pronouncer::new(Rules::built_in(language).unwrap()));
    let mapped =
        |phone: &str| mapping.iter().find(|(from, _)| *from == phone).map_or(phone, |(_, to)| to).to_owned();
    let (mut errors, mut phones) = (0, 0);
    for word in gold.words() {
        let guess = pronouncer.variants(word, 1).pop().map(|variant| variant.phones).unwrap_or_default();
        let guess = Vec::from_iter(guess.split_whitespace().map(mapped));
        let variants = gold.pronunciations(word).map(|variant| Vec::from_iter(variant.phones().map(mapped)));
        let (distance, length) =
            variants.map(|variant| (edit_distance(&guess, &variant), variant.len())).min().unwrap();
        (errors, phones) = (errors + distance, phones + length);
    }
    let rate = errors as f64 / phones as f64;
    eprintln!("{language}: {:.2}% of {phones} phones in {} words", 100.0 * rate, gold.words().len());
    rate
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn spanish_rules_agree_with_wikipron() {
    assert!(phone_errors("es", &[("w̝", "w")]) < 0.02);
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn basque_rules_agree_with_wikipron() {
    assert!(phone_errors("eu", &[]) < 0.02);
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn a_chinese_lexicon_settles_words_that_are_not_built_in() {
    let built_in = Pronouncer::new(Rules::built_in("zh").unwrap());
    assert_eq!(built_in.read("重阳").join(" ", false), "zhong4 yang2");
    for name in ["cedict-pinyin.txt", "phrase-pinyin.txt"] {
        let pronouncer = built_in.clone().with_lexicon(lexicon(name));
        assert_eq!(
            pronouncer.read("重阳在重庆量重量").join(" ", false),
            "chong2 yang2 zai4 chong2 qing4 liang4 zhong4 liang4"
        );
    }
}
