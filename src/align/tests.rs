//! The parts of the aligner against slow and obvious versions of them.

use bytemuck::Zeroable;

use super::hmm::Hmm;
use super::jumps::{CENTRE, JumpCounts, Jumps, Kernels};
use super::lexicon::{self, Classes, PairCounts, SoftLink};
use super::model::{Model, Workspace};
use super::vocabulary::{Vocabulary, categories_at};
use super::{SOURCE, TARGET, TokenId};

#[test]
fn posteriors_equal_the_sum_over_all_paths() {
    let mut random = fastrand::Rng::with_seed(1);
    let produced = Vocabulary::new(&["a", "b", "c"], &[1; 3]).words;
    let categories = |step| categories_at(step, |at| Some(produced.get(at)?.category));
    let mut counts = JumpCounts::zeroed();
    (0..2000).for_each(|_| counts.add(random.isize(-10..12), categories(random.usize(0..4))));
    let jumps = Jumps::new(&counts);
    let mut kernels = Kernels::default();
    kernels.reset(&jumps, 32);
    let mut jump = |step, from, to| kernels.forward(&jumps, categories(step))[CENTRE + to - from];

    let mut hmm = Hmm::default();
    for words in [17usize, 1, 7, 8] {
        // A choice of 0 is to produce the word from nothing.
        let scores: Vec<Vec<f32>> = (0..3).map(|_| (0..=words).map(|_| random.f32()).collect()).collect();
        hmm.reset(3, words);
        for (step, scores) in scores.iter().enumerate() {
            hmm.null[step] = scores[0];
            (0..words).for_each(|word| hmm.set_emission(step, word, scores[word + 1]));
        }
        hmm.infer(&produced, &jumps);

        let mut sums = vec![vec![0.0; words + 1]; 3];
        for path in 0..(words + 1).pow(3) {
            let choices = [0, 1, 2].map(|step| path / (words + 1).pow(step) % (words + 1));
            let (mut position, mut weight) = (0, 1.0);
            for (step, choice) in choices.into_iter().enumerate() {
                weight *= scores[step][choice];
                if choice > 0 {
                    weight *= jump(step, position, choice) / jumps.total(position, words);
                    position = choice;
                }
            }
            weight *= jump(3, position, words + 1);
            sums.iter_mut().zip(choices).for_each(|(sums, choice)| sums[choice] += f64::from(weight));
        }
        for (step, sums) in sums.iter().enumerate() {
            for word in 0..words {
                let expected = sums[word + 1] / sums.iter().sum::<f64>();
                assert!(
                    (f64::from(hmm.posterior(step, word)) - expected).abs() < 1e-5,
                    "{words} {step} {word}"
                );
            }
        }
    }
}

#[test]
fn leaving_a_pair_out_equals_never_counting_it() {
    let spellings = ["etxean", "etxeari", "etxola", "mendi"];
    let pair = [[0, 1, 3, 0].map(TokenId), [2, 3, 3, 1].map(TokenId)];
    let own = [([0, 0], 200), ([1, 0], 30), ([2, 1], 255), ([2, 2], 90), ([3, 0], 120)];
    let own = own.map(|(positions, weight)| SoftLink { positions, weight });
    let posteriors = |counted: bool| {
        let mut counts: PairCounts = [(Classes([0, 2]), 400), (Classes([1, 3]), 300)].into();
        let mut frequencies = [[5; 4]; 2];
        if counted {
            for link in own {
                let words = [SOURCE, TARGET].map(|side| pair[side][usize::from(link.positions[side])].0);
                lexicon::add(&mut counts, Classes(words), link.weight.into());
            }
            for side in [SOURCE, TARGET] {
                pair[side].iter().for_each(|id| frequencies[side][id.0 as usize] += 1);
            }
        }
        // The size of the corpus is the one figure that a pair is not taken out of.
        let mut vocabularies = frequencies.map(|frequencies| Vocabulary::new(&spellings, &frequencies));
        vocabularies.iter_mut().for_each(|vocabulary| vocabulary.tokens = 20.0);
        let model = Model::new(counts, [JumpCounts::zeroed(); 2], &vocabularies);
        let mut workspace = Workspace::default();
        workspace.load([&pair[SOURCE], &pair[TARGET]], vocabularies.each_ref().map(|side| &side.words[..]));
        workspace.infer(&model, &vocabularies, counted.then_some(&own));
        workspace.hmms.map(|hmm| (0..16).map(|cell| hmm.posterior(cell / 4, cell % 4)).collect::<Vec<_>>())
    };
    assert_eq!(posteriors(true), posteriors(false));
}
