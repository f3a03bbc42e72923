//! Exported machines against rustfst's composition and shortest path, and the pictures.

use std::collections::HashMap;

use morphst::corpus::Pair;
use morphst::export::Backoff;
use morphst::lattice::{Lattice, Transducer};
use morphst::speech::{Labels, Lexicon};
use morphst::{
    ErrorKind, LanguageModel, Progress, Request, Speed, Trainer, Translation, Translator, Units, grammar,
};
use rustfst::algorithms::compose::compose;
use rustfst::prelude::*;

type Machine = VectorFst<TropicalWeight>;

fn train(pairs: &[(impl AsRef<str>, impl AsRef<str>)], configure: impl FnOnce(&mut Trainer)) -> Translator {
    let mut trainer = Trainer::default();
    trainer.plain = true;
    configure(&mut trainer);
    let pair = |(source, target): &(_, _)| Pair {
        source: AsRef::<str>::as_ref(source).into(),
        target: AsRef::<str>::as_ref(target).into(),
    };
    let trained = trainer.train(&pairs.iter().map(pair).collect::<Vec<_>>(), &[], Progress::default());
    trained.unwrap().0.with_speed(Speed::Exact).unwrap()
}

fn best(translator: &Translator, line: &str) -> Translation {
    let request = Request { nbest: 1, details: true };
    translator.decoder().decode(&Lattice::from_text(line), request).unwrap().swap_remove(0)
}

fn joint_cost(translator: &Translator, translation: &Translation) -> f32 {
    translation.features[translator.feature_names().iter().position(|&name| name == "tuples").unwrap()]
}

fn load(transducer: &Transducer) -> Machine {
    let mut bytes = Vec::new();
    transducer.write_binary(&mut bytes).unwrap();
    let mut machine = Machine::load(&bytes).unwrap();
    tr_sort(&mut machine, ILabelCompare {});
    machine
}

/// The output symbols and cost of the best path that reads `symbols`, if there is one.
fn apply(machines: &[Machine], symbols: &[impl AsRef<str>]) -> Option<(Vec<String>, f32)> {
    let table = machines[0].input_symbols().unwrap();
    let labels: Vec<Label> = symbols.iter().map(|symbol| table.get_label(symbol).unwrap()).collect();
    let mut graph: Machine = rustfst::utils::acceptor(&labels, TropicalWeight::one());
    for machine in machines {
        tr_sort(&mut graph, OLabelCompare {});
        graph = compose::<_, Machine, Machine, _, _, _>(graph, machine).unwrap();
    }
    let path = shortest_path::<_, _, Machine>(&graph).unwrap().paths_iter().next()?;
    let table = machines.last().unwrap().output_symbols().unwrap();
    let outputs = path.olabels.iter().map(|&label| table.get_symbol(label).unwrap().to_owned());
    Some((outputs.collect(), *path.weight.value()))
}

fn three(translator: &Translator, backoff: Backoff) -> [Machine; 3] {
    let machines = translator.machines(backoff).unwrap();
    [&machines.source, &machines.tuples, &machines.target].map(load)
}

/// Gives each state the arcs that it would reach by failing, and drops the failure arcs.
fn expand_failures(ngram: &Machine) -> Machine {
    let (phi, mut expanded) = (ngram.input_symbols().unwrap().get_label("#0").unwrap(), ngram.clone());
    for state in ngram.states_iter() {
        let (mut arcs, mut next) = (std::collections::BTreeMap::new(), Some((state, 0.0)));
        while let Some((shorter, so_far)) = next.take() {
            for arc in ngram.get_trs(shorter).unwrap().trs() {
                let cost = so_far + arc.weight.value();
                if arc.ilabel == phi {
                    next = Some((arc.nextstate, cost));
                } else {
                    arcs.entry(arc.ilabel).or_insert(Tr::new(arc.ilabel, arc.olabel, cost, arc.nextstate));
                }
            }
        }
        expanded.delete_trs(state).unwrap();
        arcs.into_values().for_each(|arc| expanded.add_tr(state, arc).unwrap());
    }
    tr_sort(&mut expanded, ILabelCompare {});
    expanded
}

/// Whether the tokens make up `text`, spaces and capitals aside. A copy stands for any letters.
fn spells(tokens: &[String], text: &str) -> bool {
    fn fits(parts: &[&str], text: &str) -> bool {
        let (first, others) = (parts[0], &parts[1..]);
        let Some(rest) = text.strip_prefix(first) else { return false };
        if others.is_empty() {
            return rest.is_empty();
        }
        (1..=rest.len()).filter_map(|copied| rest.get(copied..)).any(|rest| fits(others, rest))
    }
    let pattern = tokens.concat().replace('+', "").to_lowercase();
    fits(&pattern.split("<copy>").collect::<Vec<_>>(), &text.replace(' ', "").to_lowercase())
}

#[test]
fn the_machines_translate_as_the_model_does() {
    let weather = grammar::weather();
    for units in [Units::Words, Units::Phrases, Units::Morphs] {
        let translator = train(&weather.train[..60], |trainer| trainer.units = units);
        let (epsilon, composed) =
            (three(&translator, Backoff::Epsilon), [load(&translator.composed().unwrap())]);
        let mut exact = three(&translator, Backoff::Phi);
        exact[1] = expand_failures(&exact[1]);
        let mut cheaper = 0;
        for (line, _) in &weather.test[..20] {
            let symbols = translator.source_symbols(line);
            let [exact, epsilon, composed] =
                [&exact[..], &epsilon, &composed].map(|machines| apply(machines, &symbols).unwrap());
            // In so small a corpus many tuples are seen once, so several translations may share the least cost.
            let cost = joint_cost(&translator, &best(&translator, line));
            let request = Request { nbest: 200, details: true };
            let mut tied = translator.decoder().decode(&Lattice::from_text(line), request).unwrap();
            tied.retain(|own| joint_cost(&translator, own) < cost + 0.01);
            let is_best = |(tokens, own_cost): &(Vec<String>, f32)| {
                (own_cost - cost).abs() < 0.01 && tied.iter().any(|own| spells(tokens, &own.text))
            };
            assert!(is_best(&exact), "{units:?}, {line}: {exact:?}, and {cost} for {}", tied[0].text);
            assert!((epsilon.1 - composed.1).abs() < 0.01, "{units:?}, {line}");
            if epsilon.1 < cost - 0.01 {
                cheaper += 1;
            } else {
                assert!(is_best(&epsilon) && is_best(&composed), "{units:?}, {line}: {epsilon:?}");
            }
        }
        assert!(cheaper < 10, "{units:?}: backing off early won in {cheaper} of 20");
    }
}

const AWKWARD: [(&str, &str); 6] = [
    ("<eps>", "<eps>"),
    ("#0", "+a"),
    ("-ko", "<copy>"),
    ("<unknown>", "</s>"),
    ("%3ceps>", "中"),
    ("<s>", "<b>\"&"),
];

#[test]
fn words_that_look_like_markers_keep_symbols_of_their_own() {
    let translator = train(&AWKWARD, |trainer| (trainer.tokenized, trainer.units) = (true, Units::Words));
    let symbols = translator.source_symbols("<eps> #0 -ko <unknown> %3ceps> <s> stranger");
    assert_eq!(symbols, ["%3Ceps>", "%230", "%2Dko", "%3Cunknown>", "%253ceps>", "%3Cs>", "<unknown>"]);
    let (tokens, _) = apply(&three(&translator, Backoff::Epsilon), &symbols).unwrap();
    assert_eq!(tokens, ["%3Ceps>", "%2Ba", "%3Ccopy>", "%3C/s>", "中", "%3Cb>\"&", "<copy>"]);
}

#[test]
fn a_full_model_gives_its_ngrams_and_no_machines() {
    let weather = grammar::weather();
    let translator =
        train(&weather.train[..30], |trainer| (trainer.plain, trainer.window) = (false, Some(0)));
    assert_eq!(translator.composed().unwrap_err().kind(), ErrorKind::Usage);
    assert_eq!(translator.write_arpa("verbs", &mut Vec::new()).unwrap_err().kind(), ErrorKind::Usage);
    let arpa = |name| {
        let mut bytes = Vec::new();
        translator.write_arpa(name, &mut bytes).unwrap();
        LanguageModel::read_arpa(&bytes[..]).unwrap()
    };
    let line = &weather.train[0].0;
    let translation = best(&translator, line);
    let features: HashMap<_, _> =
        translator.feature_names().iter().copied().zip(translation.features).collect();
    let cost = arpa("source").score(&translator.source_symbols(line).join(" ")).cost.0;
    assert!((cost - features["source"]).abs() < 0.01, "{cost} and {}", features["source"]);
    let classes: HashMap<String, u32> = translator.target_classes().into_iter().collect();
    assert_eq!(arpa("target").score("en el +.").unknown, 0);
    assert_eq!(arpa("classes").score(&classes["+."].to_string()).unknown, 0);
}

#[test]
fn the_lexicon_reads_letters_or_phones_and_writes_units() {
    let translator = train(&grammar::weather().train[..190], |_| ());
    let labels = |names: &str| Labels::new(names.split(' ').map(String::from).collect()).unwrap();
    let letters = labels("<pad> | A B C D E F G H I J K L M N O P Q R S T U V W X Y Z");
    let spelt = [load(&translator.lexicon_machine(&letters, None).unwrap())];
    let say = |line: &str| {
        let sounds: Vec<String> =
            line.chars().map(|letter| letter.to_string().replace(' ', "<space>")).collect();
        apply(&spelt, &sounds).map(|(units, _)| units.concat().replace('-', ""))
    };
    assert_eq!(say("bihar kostaldean").as_deref(), Some("biharkostaldean"));
    assert_eq!((say("biharkostaldean"), say("bihar kstldn")), (None, None));

    let translator = train(&[("ur", "agua"), ("su", "fuego")], |_| ());
    let lexicon = Lexicon::read(&b"ur 1.0 U R\nsu 1.0 S U\nsu 0.5 R U\n"[..]).unwrap();
    let phonetic = [load(&translator.lexicon_machine(&labels("<blk> U R S"), Some(&lexicon)).unwrap())];
    let (units, cost) = apply(&phonetic, &["R", "U", "U", "R"]).unwrap();
    assert_eq!(units, ["su", "ur"]);
    assert!((cost - 2f32.ln()).abs() < 1e-3);
}

#[test]
fn the_neighbourhood_has_each_translation_and_what_follows() {
    let pairs = [("ur hotza", "agua fría"), ("ur hotza", "agua fría"), ("ur", "líquido"), ("hotza", "fría")];
    let translator = train(&pairs, |trainer| trainer.units = Units::Words);
    let graph = translator.neighbourhood("Ur", 20).unwrap();
    let first: Vec<_> = graph.arcs_from(graph.start()).filter_map(|arc| arc.word).collect();
    assert!(first.contains(&"ur : agua") && first.contains(&"ur : líquido"), "{first:?}");
    assert!(graph.arcs().any(|arc| arc.word == Some("hotza : fría")));
    assert!(translator.neighbourhood(" ", 20).is_err());
}

#[test]
fn a_drawn_translation_holds_its_words_as_text() {
    let translator = train(&AWKWARD, |trainer| (trainer.tokenized, trainer.units) = (true, Units::Words));
    let svg = translator.draw(&best(&translator, "<s> %3ceps>"));
    let texts: Vec<&str> =
        svg.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next()).collect();
    assert_eq!(texts, ["&lt;s&gt;", "%3ceps&gt;", "&lt;b&gt;&quot;&amp;", "中"]);
    assert_eq!(svg.matches("<path").count(), 2);
}
