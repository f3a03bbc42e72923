//! The recogniser's inputs: score matrices, labels and lexicons.

use morphst::speech::{Label, Labels, Lexicon, ScoreArchive, Scores};
use morphst::{Cost, Result};

const PROBABILITIES: [f32; 6] = [0.5, 0.25, 0.25, 0.125, 0.0, 0.875];

#[track_caller]
fn assert_probabilities(scores: &Scores, expected: &[f32], tolerance: f32) {
    let actual: Vec<f32> = scores.values().iter().map(|value| value.exp()).collect();
    let is_near = actual.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(actual.len() == expected.len() && is_near, "{actual:?} is not {expected:?}");
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T>, expected: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(expected), "{message}");
}

#[test]
fn logits_probabilities_and_their_logarithms_give_the_same_scores() {
    for values in [PROBABILITIES, PROBABILITIES.map(f32::ln), PROBABILITIES.map(|p| p.ln() + 7.0)] {
        let scores = Scores::new(values.to_vec(), 3).unwrap();
        assert_probabilities(&scores, &PROBABILITIES, 1e-6);
        assert_eq!((scores.frames(), scores.labels(), scores.frame(1)[1]), (2, 3, f32::NEG_INFINITY));
    }
}

#[test]
fn normalising_equals_the_softmax_in_double_precision() {
    let mut random = fastrand::Rng::with_seed(1);
    for (labels, scale) in [(1, 9.0), (7, 1.0), (32, 30.0), (61, 500.0), (5000, 20.0)] {
        let logits: Vec<f32> = (0..labels).map(|_| (random.f32() - 0.5) * scale).collect();
        let sum: f64 = logits.iter().map(|&logit| f64::from(logit).exp()).sum();
        let expected: Vec<f32> = logits.iter().map(|&logit| (f64::from(logit).exp() / sum) as f32).collect();
        assert_probabilities(&Scores::new(logits, labels).unwrap(), &expected, 1e-6);
    }
}

#[test]
fn bad_scores_are_refused_with_their_frame() {
    assert_refused(Scores::new(vec![-1.0, -1.0, -1.0, f32::NAN], 2), "frame 1 has a NaN");
    assert_refused(Scores::new(vec![f32::INFINITY, 0.0], 2), "frame 0 has an infinite");
    assert_refused(Scores::new(vec![0.5, 0.5, 0.0, 0.0], 2), "frame 1 has no label");
    assert_refused(Scores::new(vec![0.0; 3], 2), "whole frames");
    assert_refused(Scores::new(vec![0.0], 0), "whole frames");
    assert_eq!(Scores::new(vec![], 32).unwrap().frames(), 0);
}

fn npy(descr: &str, fortran: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let header = format!("{{'descr': '{descr}', 'fortran_order': {fortran}, 'shape': {shape}, }}   \n");
    [b"\x93NUMPY\x01\x00", &(header.len() as u16).to_le_bytes()[..], header.as_bytes(), data].concat()
}

#[test]
fn npy_is_read_in_every_precision_order_and_layout() {
    let (single, double) = (PROBABILITIES, PROBABILITIES.map(f64::from));
    let (half, by_label) = (single.map(half::f16::from_f32), [0, 3, 1, 4, 2, 5].map(|index| single[index]));
    for file in [
        npy("<f2", "False", "(2, 3)", half.map(|p| p.to_le_bytes()).as_flattened()),
        npy(">f2", "False", "(1, 2, 3)", half.map(|p| p.to_be_bytes()).as_flattened()),
        npy("<f4", "True", "(1, 2, 3)", by_label.map(f32::to_le_bytes).as_flattened()),
        npy(">f4", "False", "(2, 1, 3)", single.map(f32::to_be_bytes).as_flattened()),
        npy("<f8", "False", "(2L, 3L)", double.map(f64::to_le_bytes).as_flattened()),
        npy(">f8", "False", "(2, 3)", double.map(f64::to_be_bytes).as_flattened()),
    ] {
        assert_probabilities(&Scores::read_npy(&file[..]).unwrap(), &PROBABILITIES, 1e-6);
        assert!((0..file.len()).all(|end| Scores::read_npy(&file[..end]).is_err()));
    }
    assert_eq!(Scores::read_npy(&npy("<f4", "True", "(0, 32)", &[])[..]).unwrap().frames(), 0);
}

#[test]
fn other_arrays_are_refused() {
    let read = |descr, shape| Scores::read_npy(&npy(descr, "True", shape, &[0; 64])[..]);
    assert_refused(read("<i8", "(2, 3)"), "not floats");
    assert_refused(read("<f4", "(2, 2, 3)"), "shape [2, 2, 3]");
    assert_refused(read("<f4", "(6,)"), "shape [6]");
    assert_refused(read("<f4", "(100000000, 32)"), "cut short");
    assert_refused(read("<f4", "(4000000000, 4000000000)"), "cannot be read");
    assert_refused(read("<f4", "(4000000000, 0)"), "cannot be read");
    assert_refused(Scores::read_npy(&b"0.5 0.5\n"[..]), "not a .npy file");
}

/// What Kaldi's `copy-feats` makes of `TEXT_ARCHIVE`: plain, and with compression methods 2, 3 and 5.
const BINARY_ARCHIVES: [&[u8]; 4] = [
    b"a \0BFM \x04\x09\0\0\0\x04\x02\0\0\0\0\0\0\0\0\0\0\0\x9a\x99\x19\xbf\0\0\xc0\xbf\xcd\xcc\x0c\xc0\
      \0\0\x40\xc0\x66\x66\xa6\xbf\0\0\0\x0033\xb3\xbf\0\0\xc0\xbf\0\0 \xc0\0\0\x40\xc0\xcd\xcc\x8c\xbf\
      \0\0\0\x00333\xbf\0\0\xc0\xbf\x66\x66\xa6\xbf\0\0\x40\xc0e \0BFM \x04\0\0\0\0\x04\0\0\0\0b \0BF\
      M \x04\x01\0\0\0\x04\x02\0\0\0\0\0\0\0\0\0\x80\xbf",
    b"a \0BCM \0\0\x40\xc0\0\0\x40\x40\x09\0\0\0\x02\0\0\0\xaa\x2a\x88\x88C\xc4\xff\xff\0\0\x01\0\xfe\
      \xff\xff\xff\xff\xc9\x11\x52\x40\0\x77\xc0\x52\xff\x80\0\xff\x80\0\xff\x80\0e \0BCM \0\0\0\0\0\
      \0\0\0\0\0\0\0\0\0\0\0\0\0\0\0b \0BCM \0\0\x80\xbf\0\0\x80\x3f\x01\0\0\0\x02\0\0\0\xfc\xff\xfd\
      \xff\xfe\xff\xff\xff\0\0\x01\0\x02\0\x03\0\xff\0",
    b"a \0BCM2 \0\0\x40\xc0\0\0\x40\x40\x09\0\0\0\x02\0\0\0\xff\xff\xff\xff\xcc\xcc\xff\x7f\x44\x44\
      \0\0\x10\x91\xff\xff\x88\x88\xff\x7f\xaa\x2a\0\0\x21\xa2\xff\xffC\xc4\xff\x7f\x10\x91\0\0e \0\
      BCM \x01\x02\x03\x04\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0b \0BCM2 \0\0\x80\xbf\0\0\x80\x3f\x01\0\0\
      \0\x02\0\0\0\xff\xff\0\0",
    b"a \0BCM3 \0\0\x40\xc0\0\0\x40\x40\x09\0\0\0\x02\0\0\0\xff\xff\xcc\x7f\x44\0\x90\xff\x88\x7f\x2a\
      \0\xa1\xff\xc3\x7f\x90\0e \0BCM \x01\x02\x03\x04\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0b \0BCM3 \0\0\
      \x80\xbf\0\0\x80\x3f\x01\0\0\0\x02\0\0\0\xff\0",
];
const TEXT_ARCHIVE: &str = "a  [\r\n 0 0 \r\n -0.6 -1.5\n -2.2 -3\n -1.3 0\n -1.4 -1.5\n -2.5 -3\n -1.1 0\n \
    -0.7 -1.5\n -1.3 -3 ]\ne [ ]\n\nb [ 0 -1\n]";

#[test]
fn kaldi_archives_are_read_in_every_form() {
    let margins = [0.0, 0.9, 0.8, -1.3, 0.1, 0.5, -1.1, 0.8, 1.7f32];
    let expected = margins.map(|margin| [1.0 / (1.0 + (-margin).exp()), 1.0 / (1.0 + margin.exp())]);
    let archives = [TEXT_ARCHIVE.as_bytes()].into_iter().chain(BINARY_ARCHIVES);
    for (archive, tolerance) in archives.zip([1e-6, 1e-6, 2e-3, 2e-5, 2e-3]) {
        let entries: Vec<_> = ScoreArchive::new(archive).collect::<Result<_>>().unwrap();
        let sizes: Vec<_> = entries.iter().map(|(id, scores)| (id.as_str(), scores.frames())).collect();
        assert_eq!(sizes, [("a", 9), ("e", 0), ("b", 1)]);
        assert_probabilities(&entries[0].1, expected.as_flattened(), tolerance);
        for end in 1..40 {
            assert!(matches!(ScoreArchive::new(&archive[..end]).collect::<Vec<_>>()[..], [Err(_)]));
        }
    }
    let data = PROBABILITIES.map(|p| f64::from(p).to_le_bytes());
    let double = [b"d \0BDM \x04\x02\0\0\0\x04\x03\0\0\0", data.as_flattened()].concat();
    assert_probabilities(&ScoreArchive::new(&double[..]).next().unwrap().unwrap().1, &PROBABILITIES, 1e-6);
}

#[test]
fn an_archive_goes_on_after_bad_scores_but_not_after_a_broken_matrix() {
    let mut archive = ScoreArchive::new("a [ 0 nan ]\nb [ 0 -inf ]\nc [ 0 1\n 2 ]\nd [ 0 1 ]\n".as_bytes());
    assert_refused(archive.next().unwrap(), "utterance a: frame 0 has a NaN");
    assert_eq!(archive.next().unwrap().unwrap().1.values(), [0.0, f32::NEG_INFINITY]);
    assert_refused(archive.next().unwrap(), "utterance c: frame 1 has 1 scores");
    assert!(archive.next().is_none());
}

fn piece(text: &str, starts_word: bool) -> Label<'_> {
    Label::Piece { text, starts_word }
}

fn all(labels: &Labels) -> Vec<Label<'_>> {
    (0..labels.len()).map(|column| labels.get(column)).collect()
}

fn named(names: &str) -> Labels {
    Labels::new(names.split(' ').map(String::from).collect()).unwrap()
}

#[test]
fn every_list_of_labels_gives_the_same_meanings() {
    let json = |text, language| Labels::from_json(text, language).unwrap();
    let tokens = |text: &str| Labels::read_tokens(text.as_bytes()).unwrap();
    let nested = r#"{"eng": {"x": 0}, "eus": {"A": 0, "|": 1, "<unk>": 2, "<pad>": 3, "▁ñ": 4}}"#;
    for labels in [
        json(r#"{"[PAD]": 3, "|": 1, "A": 0, "[UNK]": 2, "▁n\u0303": 4}"#, None),
        json(r#"["A", " ", "<s>", "", "▁ñ"]"#, None),
        json(nested, Some("eu")),
        tokens("<blk> 3\r\nA\t0\r\n  1\r\n\r\n<eps> 2 \r\n▁ñ 4\r\n#0 5\r\n#1 6\r\n"),
        tokens("A \n▁\n</s>\n<blank>\n▁ñ\n \n"),
    ] {
        let expected = [piece("A", false), Label::Boundary, Label::Special, Label::Blank, piece("ñ", true)];
        assert_eq!((all(&labels), labels.blank()), (expected.to_vec(), 3));
    }
    assert_eq!(all(&tokens("_\n \n1\n")), [Label::Blank, Label::Boundary, piece("1", false)]);
    assert_eq!(all(&tokens("<eps> 0\n<blk> 1\n# 2\n")), [Label::Blank, piece("#", false)]);
    assert_refused(Labels::from_json(nested, None), "such as eng, eus");
    assert_refused(Labels::from_json(r#"{"<pad>": 0, "a": 4000000000}"#, None), "no label has column 1");
    assert_refused(Labels::read_tokens("<blk>\ra\n".as_bytes()), "CR alone");
    assert_refused(Labels::read_tokens("a,0\nb,1\n".as_bytes()), "follows a comma");
    assert_eq!(all(&tokens("<EPS> 0\r<BLK> 1\r, 2\r")), [Label::Blank, piece(",", false)]);
    assert_refused(Labels::read_tokens("<blk> 0\na 1\nb\n".as_bytes()), "line 3");
    assert_refused(Labels::read_tokens("<blk> 0\na 0\n".as_bytes()), "shares column 0");
}

#[test]
fn the_surest_name_is_the_blank() {
    for (names, blank) in [("<pad> a <blk>", 2), ("<eps> <pad> a", 1), ("- a b", 0), ("a - b", 3), ("a _", 1)]
    {
        assert_eq!(named(names).blank(), blank, "{names}");
    }
}

#[test]
fn scores_must_have_a_column_for_each_label() {
    let check = |names, frames: usize, columns| {
        named(names).check(&Scores::new(vec![-1.0; frames * columns], columns)?)
    };
    for (names, columns) in [("<blk> a #0 #1", 2), ("<blk> a #0 #1", 4), ("a b", 3), ("a [UNK] [PAD]", 5)] {
        check(names, 1, columns).unwrap();
    }
    check("<pad> a", 0, 0).unwrap();
    assert_refused(check("<pad> a", 1, 3), "3 columns but there are 2 labels");
    assert_refused(check("<pad> a", 2, 9), "transpose");
    assert_refused(check("a b", 1, 2), "none of the 2 labels is the CTC blank");
}

fn pronunciations(lexicon: &Lexicon, word: &str) -> Vec<(String, Cost)> {
    lexicon.pronunciations(word).map(|way| (way.phones().collect::<Vec<_>>().join(" "), way.cost)).collect()
}

#[test]
fn a_message_quotes_no_control_code_and_little_text() {
    let message = Lexicon::read(format!("{}\n", "a".repeat(9000)).as_bytes()).unwrap_err().to_string();
    assert!(message.len() < 1200 && message.contains("a ... a") && message.contains("has no phones"));
    assert_refused(ScoreArchive::new("a [ \x1bc ]".as_bytes()).next().unwrap(), "has \u{fffd}c for a score");
}

#[test]
fn kaldi_and_cmudict_lexicons_give_the_same_pronunciations() {
    for text in [
        "read R IY D\naño A NY O\nread R EH D",
        ";;; a comment\r\nREAD  R IY D # present\r\nREAD(2)  R EH D\r\n\r\nAN\u{303}O  A NY O \r\n",
        "# word, phones\nRead\tR IY D\nread\tR\tIY\tD\nread\tR EH D #1\naño\tA NY O\n",
        "Word\tProbability\tPhones\rread\t1\tR IY D\t# now\rread\t1\tR EH D\rword ipa\raño\t1\tA NY O",
        "read 1 R IY D\nread 1.0 R EH D\naño 1.0 0.1 1.2 0.9 A NY O\n",
    ] {
        let lexicon = Lexicon::read(text.as_bytes()).unwrap();
        assert_eq!(lexicon.words().collect::<Vec<_>>(), ["read", "año"]);
        let expected = ["R IY D", "R EH D"].map(|phones| (phones.to_string(), Cost::ZERO));
        assert_eq!(pronunciations(&lexicon, "read"), expected);
        assert_eq!(pronunciations(&lexicon, "año"), [("A NY O".to_string(), Cost::ZERO)]);
        assert_eq!(pronunciations(&lexicon, "rea"), []);
    }
}

#[test]
fn probabilities_become_costs_with_the_likeliest_first() {
    let lexicon = Lexicon::read("a 0.25 EY\nb 1 B IY\na 0.5 AH\n".as_bytes()).unwrap();
    let expected = [("AH".to_string(), Cost(2f32.ln())), ("EY".to_string(), Cost(4f32.ln()))];
    assert_eq!(pronunciations(&lexicon, "a"), expected);
}

#[test]
fn a_malformed_lexicon_line_is_named() {
    let read = |text: &str| Lexicon::read(text.as_bytes());
    assert_refused(read("a AH\n\nb # nothing\n"), "line 3: \"b\" has no phones");
    assert_refused(read("a 1.0 AH\nb B IY\n"), "line 2: \"B\" is not a probability");
    assert_refused(read("a -0.7 AH\n"), "line 1: \"-0.7\" is not a probability");
    assert_refused(read("a AH\nb 0.5 B IY\n"), "line 2: \"b\" has a probability");
    assert_refused(read("a AH\rb B IY\n"), "CR alone");
    assert_refused(read("a\tAH\nb\tB IY\tletter\n"), "line 2: \"b\" has another column");
    assert_refused(read("My words\nword phones\na AH\n"), "line 2: there are lines above this header");
    assert_refused(read(";;; only this\n"), "no words");
}
