//! Two tiny networks that the search can afford. Each has one hidden layer, which is a sum of
//! stored rows (Devlin et al., 2014), so a score takes a few vector additions and one dot product.

mod embedding;
pub(crate) mod joint;
pub(crate) mod order;

pub(crate) use embedding::Words;

/// The sentences to learn from, in order: shuffled passes over the corpus, cut off at `budget` tokens.
fn schedule(
    sentences: usize,
    tokens: usize,
    passes: usize,
    budget: usize,
    rng: &mut fastrand::Rng,
) -> Vec<u32> {
    let wanted =
        (sentences * passes).min((budget as f64 * sentences as f64 / tokens.max(1) as f64) as usize + 1);
    let mut pass: Vec<u32> = (0..sentences as u32).collect();
    let mut order = Vec::with_capacity(wanted);
    while order.len() < wanted {
        rng.shuffle(&mut pass);
        order.extend(pass.iter().take(wanted - order.len()));
    }
    order
}
