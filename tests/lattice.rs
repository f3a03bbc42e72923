//! The lattice type and its algorithms, against brute-force enumeration of paths.

use std::collections::BTreeMap;

use morphst::Cost;
use morphst::lattice::{Arc, Builder, Lattice, NodeId};

const WORDS: [Option<&str>; 4] = [Some("a"), Some("b"), Some("c"), None];

/// A path's words and its cost. Costs are small whole numbers, so sums are exact.
type Path = (Vec<&'static str>, i32);
type Edge = (usize, usize, Option<&'static str>, i32);

fn enumerate(edges: &[Edge], from: usize, end: usize) -> Vec<Path> {
    let mut paths = if from == end { vec![(Vec::new(), 0)] } else { Vec::new() };
    for &(_, to, word, cost) in edges.iter().filter(|edge| edge.0 == from) {
        let rests = enumerate(edges, to, end).into_iter();
        paths.extend(rests.map(|(words, rest)| (word.into_iter().chain(words).collect(), cost + rest)));
    }
    paths.sort();
    paths
}

fn paths(lattice: &Lattice) -> Vec<Path> {
    let edge = |arc: Arc<'_>| {
        let word = WORDS.into_iter().find(|&word| word == arc.word).unwrap();
        (arc.from.index(), arc.to.index(), word, arc.total().0 as i32)
    };
    enumerate(&lattice.arcs().map(edge).collect::<Vec<_>>(), 0, lattice.nodes() - 1)
}

/// Lattices built from shuffled nodes and arcs, some of them useless, with the paths that they should hold.
fn random_lattices() -> impl Iterator<Item = (Lattice, Vec<Path>)> {
    (0..400).filter_map(|seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let edge = |_| {
            let from = random.usize(0..7);
            (from, random.usize(from + 1..8), WORDS[random.usize(0..4)], random.i32(-2..6))
        };
        let mut edges: Vec<Edge> = (0..18).map(edge).collect();
        let mut builder = Builder::default();
        let mut nodes: Vec<NodeId> = (0..8).map(|_| builder.node(None)).collect();
        if seed % 2 == 0 {
            random.shuffle(&mut nodes)
        } else {
            edges.sort()
        }
        for &(from, to, word, cost) in &edges {
            builder.arc(nodes[from], nodes[to], word, Cost(cost as f32 - 1.0), Cost(1.0));
        }
        let expected = enumerate(&edges, 0, 6);
        (!expected.is_empty()).then(|| (builder.finish(nodes[0], nodes[6]).unwrap(), expected))
    })
}

fn least(paths: &[Path]) -> i32 {
    paths.iter().map(|path| path.1).min().unwrap()
}

fn spelt<'a>(path: &[Arc<'a>]) -> (Vec<&'a str>, i32) {
    (path.iter().filter_map(|arc| arc.word).collect(), path.iter().map(|arc| arc.total().0 as i32).sum())
}

#[test]
fn building_keeps_every_path_and_nothing_else() {
    assert!(random_lattices().count() > 200);
    for (lattice, expected) in random_lattices() {
        assert_eq!(paths(&lattice), expected);
        assert!(lattice.arcs().all(|arc| arc.from < arc.to));
        assert!(lattice.arcs().eq(lattice.node_ids().flat_map(|node| lattice.arcs_from(node))));
        let (forward, backward) = lattice.forward_backward(|arc| arc.total());
        assert!(forward.iter().chain(&backward).all(|cost| cost.0.is_finite()));
        assert_eq!([forward[lattice.nodes() - 1], backward[0]], [Cost(least(&expected) as f32); 2]);
        let best = spelt(&lattice.best_path(|arc| arc.total()));
        assert!(best.1 == least(&expected) && expected.contains(&best));
    }
}

#[test]
fn pruning_keeps_exactly_the_arcs_of_paths_within_the_beam() {
    for ((lattice, all), beam) in random_lattices().zip((0..4).cycle()) {
        let pruned = lattice.prune(Cost(beam as f32), |arc| arc.total());
        let near = |paths: Vec<Path>| paths.into_iter().filter(|path| path.1 <= least(&all) + beam);
        assert!(near(paths(&pruned)).eq(near(all.clone())));
        let (forward, backward) = pruned.forward_backward(|arc| arc.total());
        let through = |arc: Arc<'_>| forward[arc.from.index()] + arc.total() + backward[arc.to.index()];
        assert!(pruned.arcs().all(|arc| through(arc).0 as i32 <= least(&all) + beam));
    }
}

#[test]
fn transcripts_are_the_distinct_strings_in_order_of_cost() {
    for (lattice, all) in random_lattices() {
        let mut expected = BTreeMap::new();
        // The paths are sorted, so each string's cheapest is entered last.
        expected.extend(all.into_iter().rev());
        let mut found: Vec<_> =
            lattice.transcripts().map(|one| (one.words, (one.acoustic + one.language).0 as i32)).collect();
        assert!(found.is_sorted_by_key(|path| path.1));
        found.sort();
        assert_eq!(found, Vec::from_iter(expected));
    }
}

fn edit_distance(a: &[&str], b: &[&str]) -> usize {
    let ([x, a_rest @ ..], [y, b_rest @ ..]) = (a, b) else { return a.len() + b.len() };
    let paired = usize::from(x != y) + edit_distance(a_rest, b_rest);
    paired.min(1 + edit_distance(a_rest, b)).min(1 + edit_distance(a, b_rest))
}

#[test]
fn the_oracle_is_the_cheapest_path_with_fewest_errors() {
    let mut random = fastrand::Rng::with_seed(1);
    for (lattice, all) in random_lattices() {
        let reference: Vec<_> =
            (0..random.usize(0..5)).map(|_| ["a", "b", "d"][random.usize(0..3)]).collect();
        let expected =
            all.iter().map(|(words, cost)| (edit_distance(words, &reference), *cost)).min().unwrap();
        let oracle = lattice.oracle(&reference).unwrap();
        let (words, cost) = spelt(&oracle.path);
        assert_eq!((oracle.errors, cost), expected);
        assert_eq!(edit_distance(&words, &reference), oracle.errors);
    }
}

#[test]
fn the_oracle_ignores_how_accents_are_encoded() {
    assert_eq!(Lattice::from_text("an\u{303}o sí").oracle(&["año", "si\u{301}"]).unwrap().errors, 0);
}

#[test]
fn a_dense_lattice_of_ties_and_epsilons_stays_small() {
    let mut builder = Builder::default();
    let nodes: Vec<_> = (0..150).map(|_| builder.node(None)).collect();
    for (at, &from) in nodes.iter().enumerate() {
        for (&to, word) in nodes[at + 1..].iter().take(10).flat_map(|to| WORDS.map(|word| (to, word))) {
            builder.arc(from, to, word, Cost::ZERO, Cost::ZERO);
        }
    }
    let lattice = builder.finish(nodes[0], nodes[149]).unwrap();
    assert_eq!(lattice.prune(Cost(1.0), |arc| arc.total()).arcs().len(), (140 * 10 + 45) * 4);
    assert_eq!(lattice.transcripts().take(50).count(), 50);
    assert_eq!(lattice.oracle(&["a"; 160]).unwrap().errors, 11);
}

#[test]
fn text_is_a_chain_in_which_no_word_is_reserved() {
    assert_eq!(Lattice::from_text(" <s>\u{3000}*EPS*\t好 ").best_words(), ["<s>", "*EPS*", "好"]);
    for empty in [Lattice::default(), Lattice::from_text(" "), Lattice::from_plf("()").unwrap()] {
        assert_eq!((empty.nodes(), empty.arcs().len(), empty.arcs_from(empty.start()).count()), (1, 0, 0));
    }
}

#[test]
fn without_a_whole_path_the_furthest_partial_ones_are_kept() {
    for (times, expected) in [(None, vec!["b", "c"]), (Some([0.0, 0.9, 0.2, 0.4, 1.0]), vec!["a"])] {
        let mut builder = Builder::default();
        let nodes: Vec<_> =
            (0..5).map(|node| builder.node(times.map(|times: [f32; 5]| times[node]))).collect();
        for (from, to, word) in [(0, 1, "a"), (0, 2, "b"), (2, 3, "c")] {
            builder.arc(nodes[from], nodes[to], Some(word), Cost(1.0), Cost::ZERO);
        }
        assert_eq!(builder.finish(nodes[0], nodes[4]).unwrap().best_words(), expected);
    }
}

#[test]
fn cycles_and_nan_are_refused() {
    for (to, cost, message) in [(0, 0.0, "cycle"), (1, 0.0, "cycle"), (2, f32::NAN, "not a number")] {
        let mut builder = Builder::default();
        let nodes: Vec<_> = (0..3).map(|_| builder.node(None)).collect();
        for (from, to, cost) in [(0, 1, 0.0), (1, 2, 0.0), (1, to, cost)] {
            builder.arc(nodes[from], nodes[to], None, Cost(cost), Cost::ZERO);
        }
        assert!(builder.finish(nodes[0], nodes[2]).unwrap_err().to_string().contains(message));
    }
}

#[test]
fn a_word_that_would_break_a_line_of_results_is_refused() {
    for word in ["a\nb", "a\r", "\0"] {
        let built = Lattice::from_arcs(&[([0, 1], Some(word), [Cost::ZERO; 2])], [0, 1], |_| None);
        assert!(built.unwrap_err().to_string().contains("line break"), "{word:?}");
    }
}

#[test]
fn pictures_keep_words_as_text_and_mark_the_given_path() {
    use quick_xml::events::Event;

    let plf = "((('<b>', -1, 1), ('\"', -2, 1), ('a&\\\\n\u{1}', -3, 2),), (('你好', 0, 1),),)";
    let lattice = Lattice::from_plf(plf).unwrap();
    let path = lattice.oracle(&["\"", "你好"]).unwrap().path;
    let svg = lattice.to_svg(&path).unwrap();
    let (mut reader, mut words) = (quick_xml::Reader::from_str(&svg), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Eof => break,
            Event::Start(tag) => {
                if let Some(weight) = tag.try_get_attribute("font-weight").unwrap() {
                    let text = reader.read_text(tag.name()).unwrap();
                    words.push((
                        quick_xml::escape::unescape(&text).unwrap().into_owned(),
                        *weight.value == *b"bold",
                    ));
                }
            }
            _ => {}
        }
    }
    let expected = [("<b>", false), ("a&\\n\u{fffd}", false), ("\"", true), ("你好", true)];
    assert_eq!(words, expected.map(|(word, is_marked)| (word.to_owned(), is_marked)));
    assert!(!svg.contains("<b>"));

    let dot = lattice.to_dot(&path);
    assert!(
        dot.contains(r#"0 -> 1 [label="\"\n2.00", color="#) && dot.contains(r#"[label="a&amp;\\n"#),
        "{dot}"
    );
}
