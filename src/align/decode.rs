//! Chooses links from the posteriors of the two directions.

use super::hmm::Hmm;
use super::{Link, SOURCE, TARGET};

/// A link is made if the geometric mean of its two posteriors reaches this.
const CONFIDENT: f32 = 0.4;
/// A word that is still unlinked joins a neighbour's link if its own direction gives that this much.
const GROW: f32 = 0.5;
/// Two words that are both still unlinked are linked if the mean of their posteriors reaches this.
const FINAL: f32 = 0.3;

/// Appends the sorted links of a pair with sentences of these `lengths`.
pub fn decode(hmms: &[Hmm; 2], lengths: [usize; 2], links: &mut Vec<[usize; 2]>) {
    let posteriors = |[i, j]: [usize; 2]| [hmms[SOURCE].posterior(i, j), hmms[TARGET].posterior(j, i)];
    let mut candidates = Vec::new();
    for cell in (0..lengths[SOURCE]).flat_map(|i| (0..lengths[TARGET]).map(move |j| [i, j])) {
        let [source, target] = posteriors(cell);
        if source * target >= CONFIDENT * CONFIDENT {
            links.push(cell);
        } else if source.max(target) >= GROW.min(FINAL) {
            candidates.push((cell, [source, target]));
        }
    }
    candidates.sort_by(|(_, a), (_, b)| (b[0] + b[1]).total_cmp(&(a[0] + a[1])));
    let mut linked = [[false; super::jumps::MAX_WORDS]; 2];
    for &[i, j] in links.iter() {
        (linked[SOURCE][i], linked[TARGET][j]) = (true, true);
    }
    loop {
        let waiting = candidates.len();
        candidates.retain(|&([i, j], [source, target])| {
            let free = [!linked[SOURCE][i], !linked[TARGET][j]];
            let wanted = (free[SOURCE] && source >= GROW) || (free[TARGET] && target >= GROW);
            let grows = wanted && links.iter().any(|&[k, l]| i.abs_diff(k) <= 1 && j.abs_diff(l) <= 1);
            let taken = grows || (free == [true, true] && source + target >= 2.0 * FINAL);
            if taken {
                links.push([i, j]);
                (linked[SOURCE][i], linked[TARGET][j]) = (true, true);
            }
            !taken
        });
        if candidates.len() == waiting {
            break;
        }
    }
    links.sort_unstable();
}

pub fn link([source, target]: [usize; 2], offsets: [usize; 2]) -> Link {
    Link { source: (source + offsets[SOURCE]) as u16, target: (target + offsets[TARGET]) as u16 }
}
