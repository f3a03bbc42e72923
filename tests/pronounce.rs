//! Pronunciation through the library: rules, numbers, lexicons, units, morphs, codes and noise.

use morphst::phonetics::{Code, Lexicon, Origin, Pronouncer, Rules, Subwords, Vectors, noise};

fn language(name: &str) -> Pronouncer {
    Pronouncer::new(Rules::built_in(name).unwrap())
}

fn listing(name: &str, lexicon: &str) -> Pronouncer {
    language(name).with_lexicon(Lexicon::read(lexicon.as_bytes()).unwrap())
}

fn said(pronouncer: &Pronouncer, line: &str) -> String {
    pronouncer.read(line).join("-", false)
}

fn assert_spelt_out(name: &str, cases: &[(&str, &str)]) {
    let pronouncer = language(name);
    for (number, words) in cases {
        assert_eq!(pronouncer.number_words(number).unwrap().join(" "), *words, "{number}");
    }
}

#[test]
fn spanish_and_basque_letters_sound_by_their_neighbours() {
    let (spanish, basque) = (language("es-ES"), language("Basque"));
    assert_eq!(said(&spanish, "¿Guerra, cigüeña y hielo?"), "ɡ-e-r-a θ-i-ɡ-w-e-ɲ-a i ʝ-e-l-o");
    assert_eq!(said(&spanish, "Honra pero di\u{301}a DVD"), "o-n-r-a p-e-ɾ-o d-i-a d-e-u-b-e-d-e");
    assert_eq!(said(&basque, "Etxe hura, zenbait hitz"), "e-t͡ʃ-e u-ɾ-a s̻-e-m-b-a-i̯-t i-t͡s̻");
}

#[test]
fn english_numbers() {
    assert_spelt_out(
        "en",
        &[
            ("22", "twenty two"),
            ("2005", "two thousand and five"),
            ("1,234,500.06", "one million two hundred and thirty four thousand five hundred point zero six"),
            ("-3.5%", "minus three point five percent"),
            ("$1", "one dollar"),
            ("007", "zero zero seven"),
            ("10:30", "ten thirty"),
        ],
    );
}

#[test]
fn spanish_numbers() {
    assert_spelt_out(
        "es",
        &[
            ("100", "cien"),
            ("101", "ciento uno"),
            ("21.000", "veintiún mil"),
            ("531000001", "quinientos treinta y un millones uno"),
            ("1.000.000.000", "mil millones"),
            ("-3,14 %", "menos tres coma catorce por ciento"),
            ("2.5", "dos punto cinco"),
            ("1.200,05€", "mil doscientos coma cero cinco euros"),
        ],
    );
}

#[test]
fn basque_numbers_count_in_twenties() {
    assert_spelt_out(
        "eu",
        &[
            ("37", "hogeita hamazazpi"),
            ("80", "laurogei"),
            ("1200", "mila eta berrehun"),
            ("1984", "mila bederatziehun eta laurogeita lau"),
            ("2005", "bi mila eta bost"),
            ("% 5,5", "ehuneko bost koma bost"),
        ],
    );
}

#[test]
fn chinese_numbers_mark_skipped_places() {
    assert_spelt_out(
        "zh",
        &[
            ("12", "十二"),
            ("110", "一百一十"),
            ("1005", "一千零五"),
            ("100010", "十万零一十"),
            ("100100000", "一亿零一十万"),
            ("-2.5％", "负百分之二点五"),
        ],
    );
    // The first example of "Machine Translation in Pronunciation Space".
    assert_eq!(
        said(&language("zh"), "2005年1月31日"),
        "er4-ling2-ling2-wu3 nian2 yi1 yue4 san1-shi2-yi1 ri4"
    );
}

#[test]
fn a_hyphen_is_a_minus_only_before_a_number_that_stands_alone() {
    let words =
        |line| Vec::from_iter(language("eu").read(line).words().map(|word| word.text.to_owned())).join(" ");
    assert_eq!(words("a-2 -2 mp3 20 %5"), "a - bi minus bi mp hiru hogei ehuneko bost");
}

#[test]
fn chinese_goes_by_word_in_each_lexicon_format() {
    assert_eq!(said(&language("zh"), "重庆的重量，绿"), "chong2-qing4 de zhong4-liang4 lv4");
    for lexicon in [
        "# version\n重阳: chóng yáng # a feast\n",
        "重陽 重阳 [Chong2 yang2] /a feast/\n",
        "重阳 chóng yáng\n",
    ] {
        assert_eq!(said(&listing("zh", lexicon), "重阳很重"), "chong2-yang2 hen3 zhong4", "{lexicon}");
    }
    let variants = listing("zh", "U+7387: shuài,lǜ  # 率\n").variants("率", 5);
    assert_eq!(Vec::from_iter(variants.iter().map(|variant| &*variant.phones)), ["shuai4", "lv4"]);
}

#[test]
fn what_cannot_be_said_is_kept_and_reported() {
    let reading = listing("en", "don't D OW1 N T\ndon't(2) D OW1 N\n").read("Don’t zork, 🙂 www.a.org");
    assert_eq!(reading.join("-", true), "D-OW1-N-T zork , 🙂 www.a.org");
    assert_eq!(Vec::from_iter(reading.unknown()), ["zork", "🙂", "www.a.org"]);
    assert_eq!(language("es").read("Москва").words().next().unwrap().origin, Origin::Unknown);
}

#[test]
fn a_rule_file_adds_a_language_and_its_faults_name_their_line() {
    let rules = "[classes]\nE = ei\n[letters]\nc = tʃ / _ E\nc = k; a = a; e = e\n[numbers]\n1 = ace\n";
    assert_eq!(said(&Pronouncer::new(Rules::read(rules.as_bytes()).unwrap()), "ceca 1"), "tʃ-e-k-a a-tʃ-e");
    for bad in [
        "[letters]\nc k",
        "[letters]\nc = k / E",
        "[letters]\nc = k / _ E",
        "[leters]\nc = k",
        "[numbers]\nx = y",
    ] {
        assert!(Rules::read(bad.as_bytes()).unwrap_err().to_string().starts_with("line 2: "), "{bad}");
    }
    let circular = Pronouncer::new(Rules::read("[numbers]\n0 = = =".as_bytes()).unwrap());
    assert_eq!(circular.number_words("5"), None);
}

#[test]
fn syllables_have_one_vowel_where_bpe_takes_whole_words() {
    // The merges are p+a (5 times), t+a (3), pa+ta (3, with two vowels) and pa+n (2).
    let text = ["pata pata pata", "pan pan"];
    let cut = |kind| said(&language("es").with_subwords(kind, 100, &text), "pata pan tapa");
    assert_eq!(cut(Subwords::Bpe), "p+a+t+a p+a+n t+a-p+a");
    assert_eq!(cut(Subwords::Syllables), "p+a-t+a p+a+n t+a-p+a");
}

#[test]
fn morphs_sound_as_they_do_in_their_words() {
    let spanish = language("es");
    assert_eq!(spanish.split("dic", "e").unwrap(), ["d i θ", "e"]);
    assert_eq!(spanish.split("mi", "ra").unwrap(), ["m i", "ɾ a"]);
    let english = listing("en", "cat K AE T\ncats K AE T S\ndog D AO G\ndogs D AO G Z\ns EH S\n");
    let (lexicon, unknown) = english.morph_lexicon([("cat", "s", 1), ("dog", "s", 4), ("cow", "s", 1)]);
    let endings =
        Vec::from_iter(lexicon.pronunciations("-s").map(|one| (String::from_iter(one.phones()), one.cost.0)));
    assert_eq!(endings, [("Z".into(), 0.0), ("S".into(), 4f32.ln())]);
    assert_eq!(unknown, ["cows"]);
    let (lexicon, _) = spanish.lexicon(["12"]);
    assert_eq!(String::from_iter(lexicon.pronunciations("12").next().unwrap().phones()), "doθe");
}

#[test]
fn codes_equal_the_published_examples() {
    let all = |code: Code, words: &str| code.line(words).0;
    assert_eq!(
        all(Code::Soundex, "body but speech Ashcraft Tymczak Müller"),
        "B300 B300 S120 A261 T522 M460"
    );
    assert_eq!(all(Code::Nysiis, "Knight Macintosh"), "NAGT MCANT");
    assert_eq!(all(Code::Metaphone, "Knight telephone"), "NT TLFN");
    assert_eq!(all(Code::Pinyin(language("zh")), "笑，重庆"), "xiao4 ， chong2-qing4");
    assert_eq!(all(Code::PinyinLetters(language("zh")), "笑"), "x i a o 4");
    let wubi =
        Code::table("# Rime\n---\nname: wubi\n...\n中\tk\t9\n中\tkhk\t5\n一\tggll\n".as_bytes()).unwrap();
    assert_eq!(wubi.line("中一二"), ("khk ggll 二".into(), vec!["二".into()]));
}

#[test]
fn no_text_panics() {
    let letters = Vec::from_iter("aceghiknpstwxyCGHW ßǆİſéñ\u{301}Жあ重〇١²½'’-−.,:%$15０🙂\u{200D}".chars());
    let pronouncers = ["es", "eu", "en", "zh"].map(language);
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..6000 {
        let letters = if round % 2 == 0 { &letters[..] } else { &letters[..14] };
        let text: String = (0..rng.usize(..9)).map(|_| letters[rng.usize(..letters.len())]).collect();
        for code in [Code::Soundex, Code::Nysiis, Code::Metaphone] {
            assert!(code.apply(&text).is_none_or(|code| code.is_ascii()), "{text}");
        }
        for pronouncer in &pronouncers {
            let is_silent = |origin| matches!(origin, Origin::Unknown | Origin::Punctuation);
            assert!(
                pronouncer
                    .read(&text)
                    .words()
                    .all(|word| word.units().next().is_none() == is_silent(word.origin)),
                "{text}"
            );
            pronouncer.split(&text, "a");
            noise::homophones(pronouncer, &[&text], &["众重"], 1.0, 1);
        }
    }
}

#[test]
fn random_clusters_copy_the_sizes_of_a_code() {
    let words = ["bad", "but", "body", "bat", "car", "care", "speak"];
    let clusterings =
        [1, 2, 3, 4].map(|seed| words.map(|word| Code::Soundex.shuffled(&words, seed).apply(word).unwrap()));
    assert!(clusterings.iter().any(|codes| codes[0] != codes[1]));
    for mut codes in clusterings {
        codes.sort();
        let mut sizes = Vec::from_iter(codes.chunk_by(|a, b| a == b).map(<[_]>::len));
        sizes.sort();
        assert_eq!(sizes, [1, 2, 4]);
    }
}

#[test]
fn a_lexicon_saved_as_csv_is_refused() {
    for csv in ["cat,K AE T\ndog,D AO G\n", "cat;K AE T\n", "\"cat\"\t\"K AE T\"\n"] {
        assert!(Lexicon::read(csv.as_bytes()).unwrap_err().to_string().contains("tabs"), "{csv}");
    }
}

#[test]
fn words_that_keep_the_same_company_are_neighbours() {
    let pets = ["cat", "dog"].map(|pet| format!("my {pet} eats meat"));
    let days = ["monday", "friday"].map(|day| format!("see you {day} night"));
    let vectors = Vectors::learn(&[pets, days].concat(), 100).unwrap();
    assert_eq!(vectors.neighbours("Cat", 1)[0].0, "dog");
    assert_eq!(vectors.neighbours("monday", 1)[0].0, "friday");

    let vectors = Vectors::read("4 2\na 1 0\nb 1 0.1\nc -1 0\nd -1 0.1\n".as_bytes(), 100).unwrap();
    let [a, b, c, d] = ["a", "b", "c", "d"].map(|word| Code::k_means(&vectors, 2, 1).apply(word));
    assert!(a == b && c == d && a != c);
    assert_eq!(noise::similar_words(&vectors, &["A, c e"], 1.0, 1), ["B, d e"]);
}

#[test]
fn homophones_replace_their_share_and_sound_the_same() {
    let (chinese, clean) = (language("zh"), ["他是他，他是他。是他是他"]);
    let noisy = noise::homophones(&chinese, &clean, &["她它事市十"], 0.3, 1);
    assert_eq!(clean[0].chars().zip(noisy[0].chars()).filter(|(a, b)| a != b).count(), 3);
    assert_eq!(said(&chinese, &noisy[0]), said(&chinese, clean[0]));
    assert_eq!(noise::homophones(&chinese, &["重庆"], &["众虫"], 1.0, 1), ["虫庆"]);
}

#[test]
fn misspellings_change_their_share_and_sound_the_same() {
    for (name, clean) in [("es", "Vaya hola gente que llave cielo"), ("eu", "Hau zure etxe berria da hemen")]
    {
        let pronouncer = language(name);
        for seed in 0..20 {
            let noisy = noise::misspell(&pronouncer, &[clean], 0.5, seed).remove(0);
            let pairs = || clean.split(' ').zip(noisy.split(' '));
            assert_eq!(pairs().filter(|(a, b)| a != b).count(), 3, "{noisy}");
            assert!(pairs().all(|(a, b)| pronouncer.sound(a) == pronouncer.sound(b)), "{noisy}");
        }
    }
    assert_eq!(language("es").sound("valla"), language("es").sound("Baya"));
    assert_ne!(language("es").sound("pero"), language("es").sound("perro"));
}

#[test]
fn each_edit_is_one_word_away() {
    let clean = ["one two three four five", "", "six seven eight"];
    for seed in 0..30 {
        let noisy = noise::edit_words(&clean, 1, seed);
        let distance = |at: usize| {
            morphst::eval::edit_distance(
                &Vec::from_iter(clean[at].split(' ')),
                &Vec::from_iter(noisy[at].split(' ')),
            )
        };
        assert_eq!([0, 1, 2].map(distance), [1, 0, 1], "{noisy:?}");
    }
}
