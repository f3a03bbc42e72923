//! The order network: for two nearby source units, the odds that the later is translated first.
//!
//! It sees both units with their neighbours, the units between them, and their distance. The odds
//! are known as soon as the later unit is read, so they prune the reordering window early.

use multiversion::multiversion;

use super::Schedule;
use super::embedding::{Embedding, Input, Learner, Words, add_row, output};
use crate::sfst::learn::Bitext;
use crate::sfst::source::UnitId;
use crate::simd::{add_scaled, dot, sigmoid};
use crate::store::{Store, Writer};
use crate::symbols::{Id, id};
use crate::{Progress, Result};

const WIDTH: usize = 32;
/// The first slots of the earlier and the later unit. Each has three: ahead, itself and behind.
const EARLIER: usize = 0;
const LATER: usize = 3;
const BETWEEN: usize = 6;
const SLOTS: usize = 7;
const FARTHEST: usize = crate::sfst::MAX_WINDOW - 1;
const SCHEDULE: Schedule = Schedule { stage: "order network", passes: 3, most_tokens: 20_000_000, rate: 0.3 };
/// How often a unit is seen as its class alone.
const WORD_DROPOUT: f32 = 0.25;

id!(
    /// The rows for distances. No pair is at distance 0, so that row is the output layer.
    Distance
);

#[derive(Clone)]
pub(crate) struct OrderNet {
    units: Embedding<WIDTH>,
    distances: Embedding<WIDTH>,
    /// How far back it compares a unit. That is part of the model, whatever window is searched.
    pub reach: usize,
}

#[inline(always)]
fn add_neighbours(sum: &mut [i16; WIDTH], [ahead, unit, behind]: [&[[i8; WIDTH]]; 3], first_slot: usize) {
    add_row(sum, &ahead[first_slot]);
    add_row(sum, &unit[first_slot + 1]);
    add_row(sum, &behind[first_slot + 2]);
}

impl OrderNet {
    /// `recent` holds the unit ahead, the current unit and those before it. `out[d - 1]` receives
    /// the log odds that the current unit is translated before the one `d` places back.
    #[inline(always)]
    pub fn odds(&self, recent: &[UnitId], out: &mut [f32]) {
        let weights = &self.distances.get(Distance(0))[0];
        let mut rows = [self.units.get(recent[0]), self.units.get(recent[1]), self.units.get(recent[2])];
        let mut later = [0; WIDTH];
        add_neighbours(&mut later, rows, LATER);
        for (odds, distance) in out.iter_mut().zip(1..) {
            rows = [rows[1], rows[2], self.units.get(recent[distance + 2])];
            let mut sum = later;
            add_row(&mut sum, &self.distances.get(Distance::new(distance))[0]);
            add_neighbours(&mut sum, rows, EARLIER);
            *odds = output(&sum, weights);
            add_row(&mut later, &rows[1][BETWEEN]);
        }
    }

    #[inline]
    pub fn prefetch_unit(&self, unit: UnitId) {
        self.units.prefetch(unit);
    }

    pub fn learn(
        bitext: &Bitext,
        words: Words,
        window: usize,
        seed: u64,
        progress: Progress,
    ) -> Result<OrderNet> {
        let mut rng = fastrand::Rng::with_seed(seed);
        let units = Learner::new(words, SLOTS, [5, 20_000], 0.1, &mut rng);
        let classes: Vec<u8> = (0..=FARTHEST as u8).collect();
        let distances =
            Learner::new(Words { counts: &[0; FARTHEST + 1], classes: &classes }, 1, [1, 0], 0.5, &mut rng);
        let reach = window.saturating_sub(1);
        let mut trainer = Trainer {
            units,
            distances,
            rng,
            reach,
            inputs: Vec::new(),
            sums: Vec::new(),
            gradients: Vec::new(),
        };
        SCHEDULE.run(&bitext.source, seed, progress, |pair, rate| {
            learn_sentence(&mut trainer, &bitext.source[pair], &bitext.ranks[pair], rate);
        })?;
        Ok(OrderNet { units: trainer.units.finish(), distances: trainer.distances.finish(), reach })
    }

    pub fn save(&self, writer: &mut Writer) {
        self.units.save(writer, "order.units");
        self.distances.save(writer, "order.distances");
        writer.record("order.reach", &self.reach);
    }

    pub fn load(store: &Store) -> Result<OrderNet> {
        let units = Embedding::load(store, "order.units", SLOTS)?;
        let reach = store.record::<usize>("order.reach")?.min(FARTHEST);
        Ok(OrderNet { units, distances: Embedding::load(store, "order.distances", 1)?, reach })
    }
}

/// A unit's share of the hidden layer as the earlier of a pair, as the later, and between them.
type Roles = [[f32; WIDTH]; 3];

struct Trainer {
    units: Learner<WIDTH>,
    distances: Learner<WIDTH>,
    rng: fastrand::Rng,
    reach: usize,
    inputs: Vec<[Input; SLOTS]>,
    sums: Vec<Roles>,
    gradients: Vec<Roles>,
}

/// One step on all the pairs of a sentence, whose units are translated in order of `ranks`.
#[multiversion(targets("x86_64+avx2"))]
fn learn_sentence(trainer: &mut Trainer, source: &[UnitId], ranks: &[u16], rate: f32) {
    let Trainer { units, distances, rng, reach, inputs, sums, gradients } = trainer;
    inputs.clear();
    sums.clear();
    for place in 0..source.len() {
        let own: [Input; SLOTS] = std::array::from_fn(|slot| {
            let at = if slot == BETWEEN { place } else { (place + 1).wrapping_sub(slot % 3) };
            units.input(source.get(at).copied().unwrap_or(UnitId::EDGE), slot, rng.f32() >= WORD_DROPOUT)
        });
        let mut roles = [[0.0; WIDTH]; 3];
        own.iter().enumerate().for_each(|(slot, &input)| units.add_to(&mut roles[slot / 3], input));
        inputs.push(own);
        sums.push(roles);
    }
    gradients.clear();
    gradients.resize(source.len(), [[0.0; WIDTH]; 3]);
    let mut fixed = [[0.0; WIDTH]; FARTHEST + 1];
    let mut fixed_gradients = fixed;
    let row = |distances: &Learner<WIDTH>, distance| distances.input(Distance::new(distance), 0, false);
    fixed.iter_mut().enumerate().for_each(|(distance, sum)| distances.add_to(sum, row(distances, distance)));
    for later in 1..source.len() {
        let pairs = later.min(*reach);
        let mut shared = sums[later][1];
        let mut pair_gradients = [[0.0; WIDTH]; FARTHEST + 1];
        for distance in 1..=pairs {
            let earlier = &sums[later - distance];
            let hidden: [f32; WIDTH] =
                std::array::from_fn(|at| (shared[at] + earlier[0][at] + fixed[distance][at]).max(0.0));
            let error = sigmoid(dot(&hidden, &fixed[0])) - f32::from(ranks[later] < ranks[later - distance]);
            add_scaled(&mut fixed_gradients[0], &hidden, error);
            pair_gradients[distance] =
                std::array::from_fn(|at| if hidden[at] > 0.0 { error * fixed[0][at] } else { 0.0 });
            add_scaled(&mut shared, &earlier[2], 1.0);
        }
        let mut farther = [0.0; WIDTH];
        for distance in (1..=pairs).rev() {
            add_scaled(&mut fixed_gradients[distance], &pair_gradients[distance], 1.0);
            add_scaled(&mut gradients[later - distance][0], &pair_gradients[distance], 1.0);
            add_scaled(&mut gradients[later - distance][2], &farther, 1.0);
            add_scaled(&mut farther, &pair_gradients[distance], 1.0);
        }
        gradients[later][1] = farther;
    }
    for (own, roles) in inputs.iter().zip(gradients.iter()) {
        let squares = [0, 1, 2].map(|role| dot(&roles[role], &roles[role]));
        own.iter()
            .enumerate()
            .for_each(|(slot, &input)| units.descend(input, &roles[slot / 3], squares[slot / 3], 1.0, rate));
    }
    for (distance, gradient) in fixed_gradients.iter().enumerate() {
        distances.descend(row(distances, distance), gradient, dot(gradient, gradient), 1.0, rate);
    }
}
