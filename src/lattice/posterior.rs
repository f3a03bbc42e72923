//! How sure a recogniser is of each word, whichever path it lies on.

use xxhash_rust::xxh3::xxh3_64;

use super::{Arc, Lattice};

/// Arcs with the same word are the same guess if they start within this many letters of each other.
const NEAR_LETTERS: f32 = 7.0;
/// The same for lattices with times, in seconds.
const NEAR_SECONDS: f32 = 0.2;

/// `-ln(exp(-a) + exp(-b))`
fn either(a: f32, b: f32) -> f32 {
    let (least, most) = (a.min(b), a.max(b));
    if most - least < 15.0 { least - (least - most).exp().ln_1p() } else { least }
}

impl Lattice {
    /// Whether there is only one path.
    pub(crate) fn is_chain(&self) -> bool {
        self.arcs().len() + 1 == self.nodes()
    }

    /// For each arc, by how much the probability that its word was said at about that place falls
    /// short of even odds. The likeliest path is not the one with the fewest errors to expect (Mangu
    /// et al., 2000); the one with the least doubt is. An epsilon has none, and nor has a chain.
    pub(crate) fn doubts(&self) -> Vec<f32> {
        let mut doubts = vec![0.0; self.arcs().len()];
        if self.is_chain() {
            return doubts;
        }
        let mut backward = vec![f32::INFINITY; self.nodes()];
        backward[self.end().index()] = 0.0;
        for arc in self.arcs().rev() {
            backward[arc.from.index()] =
                either(backward[arc.from.index()], arc.total().0 + backward[arc.to.index()]);
        }
        // The probability of passing each node, and that times the letters before it.
        let mut forward = vec![(0.0, 0.0); self.nodes()];
        forward[0].0 = 1.0;
        let timed = self.node_ids().all(|node| self.time(node).is_some());
        let mut guesses = Vec::with_capacity(self.arcs().len());
        for arc @ Arc { index, from, to, word, .. } in self.arcs() {
            let (mass, letters): (f32, f32) = forward[from.index()];
            let share = (backward[from.index()] - arc.total().0 - backward[to.index()]).exp().min(1.0);
            forward[to.index()].0 += share * mass;
            forward[to.index()].1 += share * (letters + mass * word.map_or(0, |word| word.len() + 1) as f32);
            let place = self
                .time(from)
                .filter(|_| timed)
                .map_or(letters / mass.max(1e-30) / NEAR_LETTERS, |time| time / NEAR_SECONDS);
            guesses.extend(word.map(|word| (xxh3_64(word.as_bytes()), place, share * mass, index)));
        }
        guesses.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)).then(a.3.cmp(&b.3)));
        for same in guesses.chunk_by(|a, b| a.0 == b.0) {
            let (mut first, mut end, mut sum) = (0, 0, 0.0);
            for &(_, place, _, index) in same {
                while let Some(near) = same.get(end).filter(|other| other.1 <= place + 1.0) {
                    (sum, end) = (sum + near.2, end + 1);
                }
                while let Some(far) = same[..end].get(first).filter(|other| other.1 < place - 1.0) {
                    (sum, first) = (sum - far.2, first + 1);
                }
                doubts[index] = (0.5f32 - sum).max(-0.5);
            }
        }
        doubts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_on_several_paths_gathers_their_probability() {
        // The paths are `la casa` (0.4), `una casa` (0.25) and `una cosa` (0.35).
        let arcs = |words: &[(&str, f32, u8)]| {
            words
                .iter()
                .map(|(word, share, hop)| format!("('{word}',{},{hop}),", share.ln()))
                .collect::<String>()
        };
        let nodes = [
            arcs(&[("la", 0.4, 1), ("una", 0.6, 2)]),
            arcs(&[("casa", 1.0, 2)]),
            arcs(&[("casa", 0.25 / 0.6, 1), ("cosa", 0.35 / 0.6, 1)]),
        ];
        let lattice = Lattice::from_plf(&format!("(({}),({}),({}),)", nodes[0], nodes[1], nodes[2])).unwrap();
        for (doubt, expected) in lattice.doubts().into_iter().zip([0.1, -0.1, -0.15, -0.15, 0.15]) {
            assert!((doubt - expected).abs() < 1e-4, "{doubt} against {expected}");
        }
    }
}
