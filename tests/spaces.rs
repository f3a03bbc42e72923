//! Pronunciation space, matching by sound, the recogniser's own lexicon, spoken numbers and noise.

mod common;

use common::voice::{FRAME_SECONDS, Voice};
use common::{Folder, assert_has, pair};
use morphst::corpus::Pair;
use morphst::lattice::Lattice;
use morphst::phonetics::{Pronouncer, Rules};
use morphst::speech::Labels;
use morphst::{Acoustics, Architecture, Progress, Request, Space, Trainer, Translator, Units};

fn pronouncer(language: &str) -> Pronouncer {
    Pronouncer::new(Rules::built_in(language).unwrap())
}

fn farm() -> Vec<Pair> {
    let animals = [("vacas", "cows"), ("ovejas", "sheep"), ("gallinas", "hens"), ("cerdos", "pigs")];
    let verbs = [("veo", "see"), ("hay", "count"), ("quiero", "want")];
    let mut pairs = Vec::new();
    for (at, (animal, english)) in animals.into_iter().enumerate() {
        for (verb, meaning) in verbs {
            pairs.push(pair(&format!("{verb} {animal}"), &format!("{meaning} {english}")));
            pairs.push(pair(&format!("{verb} 1{at} {animal}"), &format!("{meaning} 1{at} {english}")));
        }
    }
    pairs
}

/// The model goes through its file, which must hold all that it knows.
fn trained(pairs: &[Pair], source: Space, target: Space) -> Translator {
    let mut trainer = Trainer::default();
    (trainer.source_space, trainer.target_space) = (source, target);
    Translator::from_bytes(&trainer.train(pairs, &[], Progress::default()).unwrap().0.to_bytes()).unwrap()
}

fn translate(model: &Translator, line: &str) -> String {
    model.decoder().translate(line).unwrap()
}

#[test]
fn a_model_of_pronunciation_takes_text_or_phones_by_every_route() {
    let model = trained(&farm(), Space::Pronunciation(pronouncer("es")), Space::Text);
    for line in ["veo vacas", "beo bakas", "b-e-o b-a-k-a-s"] {
        assert_eq!(translate(&model, line), "see cows");
    }
    assert_eq!(translate(&model, "veo Xuxa"), "see Xuxa");

    let mut stream = model.stream();
    assert_eq!(stream.push("kiero obejas").text + &stream.finish().text, "want sheep");
    let voice = Voice::letters();
    let scores = voice.scores(&voice.say("quiero ovejas"));
    let heard = voice.listener(&model, Architecture::Integrated).decode(&scores, Request::default()).unwrap();
    assert_eq!((&*heard[0].transcript, &*heard[0].text), ("quiero ovejas", "want sheep"));
}

#[test]
fn a_model_of_pronunciation_reads_phones_syllables_or_subwords() {
    let mut trainer = Trainer::default();
    trainer.units = Units::Syllables;
    let refusal = trainer.train(&farm(), &[], Progress::default()).err().unwrap();
    assert_has(&refusal.to_string(), &["pronunciation space"]);
    trainer.source_space = Space::Pronunciation(pronouncer("es"));
    for (units, cut) in [
        (Units::Phones, &["b", "-e", "-o"][..]),
        (Units::Syllables, &["b+e", "-o"]),
        (Units::Subwords, &["b+e+o"]),
    ] {
        trainer.units = units;
        let bytes = trainer.train(&farm(), &[], Progress::default()).unwrap().0.to_bytes();
        let model = Translator::from_bytes(&bytes).unwrap();
        assert_eq!(model.units("veo"), cut);
        assert_eq!(model.units("b-e-o"), cut);
        assert_eq!(translate(&model, "beo bakas"), "see cows");
        // Training had no f.
        assert_eq!(model.units("Fofo"), ["Fofo"]);
    }
}

#[test]
fn a_glossary_is_matched_by_sound_in_pronunciation_space() {
    let model = trained(&farm(), Space::Pronunciation(pronouncer("es")), Space::Text);
    let model = model.with_glossary(&[pair("vacas", "cattle"), pair("jirafas altas", "giraffes")]).unwrap();
    assert_eq!(translate(&model, "veo bakas"), "see cattle");
    assert_eq!(translate(&model, "quiero girafas haltas"), "want giraffes");

    let pairs = [pair("他是猫", "he is a cat"), pair("我是狗", "i am a dog"), pair("他是狗", "he is a dog")];
    let model = trained(&pairs, Space::Pronunciation(pronouncer("zh")), Space::Text);
    assert_has(
        &translate(&model.with_glossary(&[pair("熊猫", "panda")]).unwrap(), "他是雄猫"),
        &["he", "panda"],
    );
}

#[test]
fn a_model_writes_phones_as_pronounce_does() {
    let pairs = Vec::from_iter(farm().iter().map(|both| pair(&both.target, &both.source)));
    let model = trained(&pairs, Space::Text, Space::Pronunciation(pronouncer("es")));
    assert_eq!(translate(&model, "see pigs"), "b-e-o θ-e-ɾ-d-o-s");
}

#[test]
fn chinese_homophones_read_alike() {
    let pairs = [pair("他是猫", "he is a cat"), pair("我是狗", "i am a dog"), pair("他是狗", "he is a dog")];
    let model = trained(&pairs, Space::Pronunciation(pronouncer("zh")), Space::Text);
    for line in ["他是猫", "它市猫", "ta1 shi4-mao1"] {
        assert_eq!(model.units(line).concat().replace('-', ""), "ta1shi4mao1");
        assert_eq!(translate(&model, line), "he is a cat");
    }
}

#[test]
fn knowing_the_language_leaves_tuning_as_it_was() {
    let mut pairs = common::weather("train", 300);
    // The pairs that are held out have words that only their sound explains.
    for (at, pair) in pairs.iter_mut().enumerate().step_by(2) {
        let vowel = pair.source.match_indices(['a', 'e', 'i']).nth(at % 7).map_or(0, |(place, _)| place);
        pair.source.insert(vowel, 'h');
    }
    let weights = |space| trained(&pairs, space, Space::Text).info().weights;
    assert_eq!(weights(Space::Language(pronouncer("eu"))), weights(Space::Text));
}

#[test]
fn an_unknown_word_is_read_as_the_known_one_that_sounds_the_same() {
    let deaf = trained(&farm(), Space::Text, Space::Text);
    assert_eq!(translate(&deaf, "veo hobejas"), "see hobejas");
    let model = trained(&farm(), Space::Language(pronouncer("es")), Space::Text);
    assert_eq!(translate(&model, "veo hobejas"), "see sheep");
}

#[test]
fn phone_labels_need_no_lexicon_once_the_language_is_known() {
    let voice = Voice::new("| a b d e i j k n o s x ɡ ɾ ʝ θ");
    let labels = Labels::new(voice.names.clone()).unwrap();
    let acoustics = Acoustics { labels: &labels, lexicon: None, frame_seconds: FRAME_SECONDS };
    let scores = voice.scores(&voice.labels("k j e ɾ o | θ e ɾ d o s |".split(' ')));
    for model in [
        trained(&farm(), Space::Text, Space::Text).or_language(pronouncer("es")),
        trained(&farm(), Space::Language(pronouncer("es")), Space::Text),
        trained(&farm(), Space::Pronunciation(pronouncer("es")), Space::Text),
    ] {
        let mut listener = model.speech(acoustics, Architecture::Integrated).unwrap().listener();
        let heard = listener.decode(&scores, Request::default()).unwrap();
        assert_eq!((&*heard[0].transcript, &*heard[0].text), ("quiero cerdos", "want pigs"));
    }
}

#[test]
fn a_spoken_number_reaches_a_model_of_digits() {
    let (model, said) =
        (trained(&farm(), Space::Language(pronouncer("es")), Space::Text), "veo treinta y dos vacas");
    let best = model.decoder().decode(&Lattice::from_text(said), Request::default()).unwrap().swap_remove(0);
    assert_eq!((&*best.transcript, &*best.text), (said, "see 32 cows"));
    assert_eq!(best.alignment, [(0, 0), (1, 1), (2, 1), (3, 1), (4, 2)]);

    let (voice, said) = (Voice::letters(), "veo doscientos cuatro vacas");
    for architecture in [Architecture::Integrated, Architecture::Decoupled] {
        let heard =
            voice.listener(&model, architecture).decode(&voice.scores(&voice.say(said)), Request::default());
        assert_eq!(heard.unwrap()[0].text, "see 204 cows");
    }
}

/// A model that has seen digits and signs between `before` and `after`, and no number in words.
fn counting(language: &str, [before, after]: [&str; 2]) -> Translator {
    let line = |number| pair(&format!("{before}{number}{after}"), &format!("see {number} cows"));
    let pairs = ["1", "25", "300", "7%", "18%", "-4", "-60"].map(line);
    trained(&pairs, Space::Language(pronouncer(language)), Space::Text)
}

/// The translation, once the decoder, the scorer and the stream are seen to agree on it.
#[track_caller]
fn by_every_route(model: &Translator, said: &str) -> String {
    let best = model.decoder().decode(&Lattice::from_text(said), Request::default()).unwrap().swap_remove(0);
    let (mut scorer, mut stream) = (model.scorer(), model.stream());
    let start = scorer.start();
    let end = said.split(' ').fold(start, |prefix, word| scorer.score(prefix, word).0);
    let scored = scorer.finish(end).1;
    assert_eq!((&scored.text, &*scored.transcript, &scored.alignment), (&best.text, said, &best.alignment));
    let told: String = said.split(' ').map(|word| stream.push(word).text).collect();
    assert_eq!(told + &stream.finish().text, best.text);
    best.text
}

#[test]
fn spoken_decimals_signs_and_long_numbers_reach_decoder_scorer_and_stream() {
    let model = counting("es", ["veo ", " vacas"]);
    for (said, digits) in [
        ("ciento veintiún mil cuatrocientos cinco", "121405"),
        ("tres coma catorce", "3,14"),
        ("cero coma cero cinco", "0,05"),
        ("Doce por ciento", "12%"),
        ("menos treinta y dos", "-32"),
    ] {
        assert_eq!(by_every_route(&model, &format!("veo {said} vacas")), format!("see {digits} cows"));
    }
    assert_has(&by_every_route(&model, "veo treinta, dos"), &["30", " 2"]);

    let model = counting("zh", ["看", "牛"]);
    for (said, digits) in
        [("三百零五", "305"), ("一 万 二 千", "12000"), ("三点一四", "3.14"), ("百分之十二", "12%")]
    {
        assert_eq!(by_every_route(&model, &format!("看{said}牛")), format!("see {digits} cows"));
    }
    assert_has(&by_every_route(&model, "二零二七年"), &["2027"]);
    assert!(!by_every_route(&model, "十二点三十").contains("12.3"));
}

#[test]
fn every_whole_number_is_heard_as_it_is_said() {
    let mut random = fastrand::Rng::with_seed(1);
    for (language, around) in
        [("es", ["veo ", " vacas"]), ("eu", ["hor ", " behi"]), ("en", ["a ", " b"]), ("zh", ["看", "牛"])]
    {
        let (model, pronouncer) = (counting(language, around), pronouncer(language));
        for length in (1..=15).cycle().take(150) {
            let first = random.char('1'..='9');
            let rest = (1..length).map(|_| if random.bool() { '0' } else { random.digit(10) });
            let digits: String = [first].into_iter().chain(rest).collect();
            let said = around.join(&pronouncer.number_words(&digits).unwrap().join(" "));
            assert_eq!(by_every_route(&model, &said), format!("see {digits} cows"), "{said}");
        }
    }
}

#[test]
fn a_scorers_costs_sum_to_that_of_the_digits() {
    let mut scorer = counting("es", ["veo ", " vacas"]).scorer();
    let mut total = |line: &str| {
        let (mut prefix, mut sum) = (scorer.start(), 0.0);
        for word in line.split(' ') {
            let (next, cost) = scorer.score(prefix, word);
            assert_eq!(scorer.score(prefix, word), (next, cost));
            (prefix, sum) = (next, sum + cost.0);
        }
        sum + scorer.finish(prefix).0.0
    };
    assert!((total("veo dos mil treinta y dos vacas") - total("veo 2032 vacas")).abs() < 1e-3);
}

#[test]
fn the_commands_report_what_cannot_be_pronounced() {
    let folder = Folder::new();
    folder.write("source", "veo vacas\nveo ovejas\nveo Москва\n");
    folder.write("target", "see cows\nsee sheep\nsee Moscow\n");
    let train = "train --source source --target target -o spoken.mst --source-space pronunciation";
    folder.refuses(train, 2, &["--source-language"]);
    folder.refuses(&format!("{train} --source-language en"), 2, &["--source-lexicon"]);
    let (_, notes) = folder.outcome(&format!("{train} --source-language es"), "", 0);
    assert_has(&notes, &["1 word could not be pronounced"]);
    let (output, notes) = folder.outcome("translate -m spoken.mst", "veo Киев Минск\n", 0);
    assert_has(&output, &["Киев", "Минск"]);
    assert_has(&notes, &["2 words could not be pronounced"]);
}

#[test]
fn scores_in_pronunciation_space_count_phones() {
    let folder = Folder::new();
    folder.write("reference", "¡Hola, vaca!\n");
    let score = "score -r reference --metric wer --space pronunciation --language es";
    assert_has(&folder.run(score, "ola baca\n"), &[" 0.00 ("]);
    // One of the seven phones is wrong.
    assert_has(&folder.run(score, "o-l-a b-o-k-a\n"), &[" 14.29 ("]);
}

#[test]
fn bench_measures_noisy_text_beside_the_clean() {
    let folder = Folder::new();
    trained(&farm(), Space::Text, Space::Text).save(folder.path("farm.mst")).unwrap();
    folder.write("source", "veo vacas\nveo ovejas\n");
    folder.write("target", "see cows\nsee sheep\n");
    let bench = "bench -m farm.mst source -r target --no-sweep --noise 0.5 --noise-kind misspellings";
    folder.refuses(bench, 2, &["--language"]);
    assert_has(
        &folder.run(&format!("{bench} --language es --noise-output noisy"), ""),
        &["decoupled", "verbatim"],
    );
    let noisy = String::from_utf8(folder.read("noisy")).unwrap();
    let changed =
        noisy.split_whitespace().zip(["veo", "vacas", "veo", "ovejas"]).filter(|(new, old)| new != old);
    assert_eq!(changed.count(), 2);
}
