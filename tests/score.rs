//! The metrics and `morphst score`. Long decimals come from sacreBLEU 2.6.0 and jiwer 4.0.0.

use morphst::eval::{Evaluator, Metric, Tokenize, edit_distance};

const HYPOTHESES: [&str; 4] = [
    "The cat sat on the mat, at 3.5 km-posts.",
    "Rain &amp; wind (1,000-2,000 m)!",
    "",
    "今天北部有雨，“很大”。",
];
const REFERENCES: [[&str; 2]; 4] = [
    ["The cat is on the mat, at 3.5 km posts.", "A cat sat on the mat."],
    ["rain & wind (1,000 - 2,000 m)!", "Rain and wind."],
    ["Fog.", ""],
    ["今天北方有雨，“很大”。", "北部今天下大雨。"],
];

fn references(count: usize) -> Vec<Vec<String>> {
    REFERENCES.iter().map(|lines| lines[..count].iter().map(|line| line.to_string()).collect()).collect()
}

#[test]
fn scores_equal_those_of_sacrebleu_and_jiwer() {
    for (metric, tokenize, lowercase, count, expected) in [
        (Metric::Bleu, Tokenize::V13a, false, 1, 60.68870123378041),
        (Metric::Bleu, Tokenize::None, false, 1, 28.342519634851257),
        (Metric::Bleu, Tokenize::Zh, false, 1, 62.122293654223874),
        (Metric::Bleu, Tokenize::V13a, true, 2, 81.7574384102696),
        (Metric::Bleu, Tokenize::None, false, 2, 53.21754953015409),
        (Metric::Bleu, Tokenize::Zh, true, 2, 72.79385251678106),
        (Metric::Chrf, Tokenize::None, false, 1, 73.15661579986251),
        (Metric::Chrf, Tokenize::V13a, true, 2, 74.49358665867311),
        (Metric::Wer, Tokenize::None, false, 1, 52.63157894736842),
        (Metric::Cer, Tokenize::None, false, 1, 18.823529411764706),
    ] {
        let evaluator = Evaluator { tokenize, lowercase, ..Evaluator::new(metric) };
        let score = evaluator.score(&HYPOTHESES, &references(count)).unwrap();
        assert!((score - expected).abs() < 1e-9, "{evaluator:?} gives {score}, not {expected}");
    }
}

#[test]
fn punctuation_is_split_off_except_within_numbers_and_words() {
    assert_eq!(
        Tokenize::V13a.apply("It's 3.5-4, well-known &quot;x&quot;."),
        "It's 3.5 - 4 , well-known \" x \" ."
    );
    assert_eq!(Tokenize::Zh.apply("下雨—rain, 5."), "下 雨 — rain , 5.");
}

#[test]
fn each_utterance_takes_its_nearest_reference() {
    let references = [vec!["x y".to_string(), "a b c d".to_string()]];
    assert_eq!(Evaluator::new(Metric::Wer).score(&["a b c"], &references).unwrap(), 25.0);
    assert_eq!(Evaluator::new(Metric::Chrf).score(&["abcd"], &references).unwrap(), 100.0);
}

#[test]
fn a_line_may_have_ten_thousand_words() {
    let reference: Vec<u32> = (0..10_000).collect();
    let hypothesis: Vec<u32> = reference.iter().copied().filter(|word| word % 10 != 0).chain([0]).collect();
    assert_eq!(edit_distance(&hypothesis, &reference), 1001);
}

/// One-word utterances, wrong where `is_wrong` says, whose error rate is therefore binomial.
fn system(is_wrong: impl Fn(usize) -> bool) -> Vec<&'static str> {
    (0..400).map(|index| if is_wrong(index) { "no" } else { "yes" }).collect()
}

#[test]
fn the_interval_is_that_of_the_binomial_and_follows_the_seed() {
    let (references, half) = (vec![vec!["yes".to_string()]; 400], system(|index| index < 200));
    let evaluate =
        |seed| Evaluator { seed, ..Evaluator::new(Metric::Wer) }.evaluate(&half, &references).unwrap();
    // 50 ± 1.96 * sqrt(50 * 50 / 400)
    let estimate = evaluate(0);
    assert!((estimate.low - 45.1).abs() < 0.7 && (estimate.high - 54.9).abs() < 0.7, "{estimate:?}");
    assert_eq!((estimate.score, estimate), (50.0, evaluate(0)));
    assert!((1..6).any(|seed| evaluate(seed) != estimate));
}

#[test]
fn the_paired_test_tells_a_steady_gain_from_a_chance_one() {
    let (references, base) = (vec![vec!["yes".to_string()]; 400], system(|index| index < 200));
    let compare = |other: &[&str]| Evaluator::new(Metric::Wer).compare(other, &base, &references).unwrap();
    // Both gain 16 utterances; the first loses none, and the second changes the result of nearly all.
    let (steady, chance) = (compare(&system(|index| index < 184)), compare(&system(|index| index >= 216)));
    assert_eq!((steady.difference.score, chance.difference.score), (-4.0, -4.0));
    assert!(steady.p_value < 0.01 && steady.difference.high < 0.0, "{steady:?}");
    assert!(chance.p_value > 0.05 && chance.difference.high > 0.0, "{chance:?}");
    assert_eq!(compare(&base).p_value, 1.0);
}

#[test]
fn missing_hypotheses_and_references_are_refused() {
    let bleu = Evaluator::new(Metric::Bleu);
    assert!(bleu.score(&["a"], &references(1)).unwrap_err().to_string().contains("1 hypotheses for 4"));
    assert!(bleu.score(&HYPOTHESES, &references(0)).unwrap_err().to_string().contains("no reference"));
    assert!(bleu.score(&HYPOTHESES[..0], &[]).unwrap_err().to_string().contains("nothing to score"));
}

#[cfg(feature = "cli")]
mod command {
    use super::*;

    /// The exit status, standard output and standard error, given the reference files `0` and `1`.
    fn score(arguments: &str, input: &str) -> (i32, String, String) {
        let folder = tempfile::tempdir().unwrap();
        for index in 0..2 {
            let text: String = REFERENCES.iter().map(|lines| format!("{}\r\n", lines[index])).collect();
            std::fs::write(folder.path().join(index.to_string()), format!("\u{feff}{text}")).unwrap();
        }
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_morphst"));
        command.current_dir(&folder).arg("score").args(arguments.split(' ')).write_stdin(input);
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }

    #[test]
    fn prints_a_line_for_each_metric_whatever_the_threads() {
        let run = |threads| {
            score(&format!("--reference 0 --metric bleu,WER --threads {threads}"), &HYPOTHESES.join("\n"))
        };
        let (status, output, notes) = run(1);
        let scores: Vec<_> = output.lines().map(|line| line.split(" (").next().unwrap()).collect();
        assert_eq!((status, scores, &*notes), (0, vec!["BLEU 60.69", "WER 52.63"], ""));
        assert_eq!(run(3).1, output);
    }

    #[test]
    fn prints_a_comparison_as_json() {
        let arguments = "--reference 0 --reference 1 --lowercase --tokenize zh --against 0 --format jsonl -";
        let (_, output, _) = score(arguments, &(HYPOTHESES.join("\n") + "\n\n\n"));
        let report: serde_json::Value = serde_json::from_str(&output).unwrap();
        assert!((report["score"].as_f64().unwrap() - 72.79385251678106).abs() < 1e-9);
        assert_eq!(report["against"]["score"], 100.0);
        assert!(report["p_value"].is_f64());
    }

    #[test]
    fn names_what_is_wrong() {
        let (status, output, message) = score("--reference 0", "a\nb\n");
        assert_eq!((status, &*output), (1, ""));
        assert!(message.contains("standard input has 2 lines but 0 has 4"), "{message}");
        assert_eq!(score("--reference -", "a\n").0, 2);
        assert!(score("--reference 0", "a\nb\nc\ne\u{301}\n").2.contains("NFC"));
    }
}
