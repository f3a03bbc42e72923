//! The loop of training: batches, the learning rate, averaging, early stopping and checkpoints.
//!
//! The rate rises over the first updates and then falls in a straight line, to reach 0 at the last epoch
//! or at the time limit. What a step does follows from the seed and its number, so a run that is resumed
//! ends with the same weights as one that was never stopped.

use std::borrow::Cow;
use std::time::{Duration, Instant};

use xxhash_rust::xxh3::{Xxh3, xxh3_64_with_seed};

use super::clock::{Clock, roughly};
use super::device::Device;
use super::gradient::Lesson;
use super::layout::Shape;
use super::network::{Network, POSITIONS, Pass, download};
use super::reader::Reader;
use super::state::{Marks, State};
use super::{Options, Run};
use crate::eval::{BleuCounts, BleuReferences};
use crate::{Error, Progress, Result};

pub(super) const SMOOTHING: f32 = 0.1;
/// The width that the defaults of dropout and of the learning rate were chosen for.
const USUAL_WIDTH: f32 = 256.0;
const EPOCHS: usize = 40;
const FEWEST_STEPS: usize = 2000;
/// The warm-up takes this many updates, or this share of the way if that comes first.
const WARM_UP: (f64, f64) = (800.0, 0.1);
/// The weights join the average after every so many updates...
const SNAPSHOT_STEPS: usize = 10;
/// ...which then reaches back over about this share of all the updates so far.
const AVERAGED_SHARE: f32 = 0.04;
/// The development set is scored after each epoch, but with a number of updates between in this range.
const CHECK_STEPS: (usize, usize) = (100, 2000);
/// Training stops after this many checks in a row with no new best.
const PATIENCE: usize = 8;
/// A lower loss makes up for this much BLEU.
const BLEU_NOISE: f64 = 0.5;
const SAVE_EVERY: Duration = Duration::from_secs(60);
/// The share of a time limit that is left for what follows the last update.
const RESERVE: f64 = 0.05;
/// The share of the sentences that are shown without their punctuation.
const BARE: f32 = 0.1;

pub(super) struct Course<'a> {
    pub options: &'a Options,
    pub shape: Shape,
    pub reader: &'a Reader,
    pub lessons: &'a [Lesson],
    pub dev: &'a [Lesson],
    pub seed: u64,
    pub clock: Clock,
    pub progress: Progress<'a>,
}

pub(super) fn pieces<'a>(lessons: impl IntoIterator<Item = &'a Lesson>) -> usize {
    lessons.into_iter().map(|lesson| lesson.target.len()).sum()
}

impl Course<'_> {
    fn job(&self) -> u64 {
        let mut hash = Xxh3::with_seed(self.seed);
        hash.update(format!("{:?}", self.shape).as_bytes());
        for lesson in self.lessons.iter().chain(self.dev) {
            lesson
                .source
                .iter()
                .chain([&lesson.target])
                .for_each(|pieces| hash.update(bytemuck::cast_slice(pieces)));
        }
        hash.digest()
    }

    fn rng(&self, purpose: &str, number: usize) -> fastrand::Rng {
        fastrand::Rng::with_seed(xxh3_64_with_seed(format!("{purpose} {number}").as_bytes(), self.seed))
    }

    /// The first lessons of `order` that fill a batch.
    fn batch<'a>(&self, order: &[&'a Lesson]) -> Vec<&'a Lesson> {
        let mut count = 0;
        let has_room = |lesson: &&Lesson| {
            count += lesson.target.len();
            count - lesson.target.len() < self.options.batch
        };
        order.iter().copied().take_while(has_room).collect()
    }

    fn assess<D: Device>(&self, network: &Network<D>) -> Marks {
        let (all, mut loss, mut counts, mut done) = (Vec::from_iter(self.dev), 0.0, BleuCounts::default(), 0);
        while done < all.len() {
            let batch = self.batch(&all[done..]);
            loss += network.loss(&batch, SMOOTHING, &mut Pass::default(), None);
            let (sources, limits): (Vec<_>, Vec<_>) = batch
                .iter()
                .map(|lesson| (&lesson.source, (2 * lesson.target.len()).min(POSITIONS - 1)))
                .unzip();
            for (lesson, found) in batch.iter().zip(network.search(&sources, &limits, 1, 0.0)) {
                counts += BleuReferences::new([&lesson.target[..]])
                    .count(found.first().map_or(&[], |found| &found.pieces));
            }
            done += batch.len();
        }
        Marks { loss: loss / pieces(self.dev) as f64, bleu: counts.score() }
    }

    /// Returns the best averaged weights.
    pub fn run<D: Device>(&self, device: D) -> Result<(Vec<f32>, Run)> {
        let checkpoint = self.options.checkpoint.as_deref();
        let mut state = match checkpoint.filter(|path| path.exists()) {
            Some(path) => {
                State::resume(device, self.shape, self.job(), path).map_err(|error| error.in_file(path))?
            }
            None => State::new(device, self.shape, self.job(), self.seed),
        };
        if state.position.step > 0 {
            self.progress.note(&format!("resuming after update {}", state.position.step));
        }
        let epoch_pieces = pieces(self.lessons);
        let epoch_steps = epoch_pieces.div_ceil(self.options.batch);
        let epochs = self.options.epochs.unwrap_or(EPOCHS.max(FEWEST_STEPS.div_ceil(epoch_steps)));
        let (check_steps, earlier) = (epoch_steps.clamp(CHECK_STEPS.0, CHECK_STEPS.1), state.position);
        let (first_second, began, mut saved) =
            (earlier.seconds + self.clock.spent(), Instant::now(), Instant::now());
        let seconds_left = (1.0 - RESERVE) * self.clock.limit() - first_second;
        let mut order: (Option<usize>, Vec<&Lesson>) = (None, Vec::new());
        while state.position.progress < 1.0 && state.position.stale < PATIENCE {
            let epoch = state.position.epoch;
            if order.0 != Some(epoch) {
                order = (Some(epoch), self.lessons.iter().collect());
                self.rng("order", epoch).shuffle(&mut order.1);
            }
            let batch = self.batch(order.1.get(state.position.done..).unwrap_or(&order.1));
            self.step(&mut state, &batch)?;
            let position = &mut state.position;
            position.done += batch.len();
            if position.done >= self.lessons.len() {
                (position.epoch, position.done) = (epoch + 1, 0);
            }
            position.seconds = earlier.seconds + self.clock.spent();
            let by_time = (position.seconds - first_second) / seconds_left.max(f64::MIN_POSITIVE);
            let by_time = if seconds_left.is_finite() {
                earlier.progress + (1.0 - earlier.progress) * by_time
            } else {
                0.0
            };
            position.progress =
                by_time.max(position.pieces as f64 / (epochs as f64 * epoch_pieces as f64)).min(1.0);
            let (progress, step) = (position.progress, position.step);
            if step.is_multiple_of(SNAPSHOT_STEPS) || progress == 1.0 {
                state.add_to_average((SNAPSHOT_STEPS as f32 / (AVERAGED_SHARE * step as f32)).min(1.0));
            }
            let left = began.elapsed().as_secs_f64() * (1.0 - progress) / (progress - earlier.progress);
            if step.is_multiple_of(check_steps) || progress == 1.0 {
                self.check(&mut state, epoch_pieces, left)?;
            } else if step == earlier.step + SNAPSHOT_STEPS {
                let weights = state.network.layout.weights() as f64 / 1e6;
                self.progress.note(&format!(
                    "{weights:.1} million weights, {epoch_steps} updates in an epoch, at most {} left",
                    roughly(left)
                ));
            }
            let heard = self.progress.report("network", (1000.0 * progress) as usize, 1000);
            if let Some(path) = checkpoint.filter(|_| heard.is_err() || saved.elapsed() >= SAVE_EVERY) {
                state.save(path)?;
                saved = Instant::now();
            }
            heard?;
        }
        self.progress.report("network", 1000, 1000)?;
        let position = state.position;
        let run = Run {
            updates: position.step,
            epochs: position.pieces as f64 / epoch_pieces as f64,
            dev_loss: position.best.map(|best| best.loss),
        };
        Ok((state.best, run))
    }

    fn step<D: Device>(&self, state: &mut State<D>, batch: &[&Lesson]) -> Result<()> {
        let (position, mut rng) = (state.position, self.rng("step", state.position.step));
        let shown = Vec::from_iter(batch.iter().map(|&lesson| match rng.f32() < BARE {
            true => {
                Cow::Owned(Lesson { source: self.reader.bare(&lesson.source), target: lesson.target.clone() })
            }
            false => Cow::Borrowed(lesson),
        }));
        let count = pieces(batch.iter().copied()) as u64;
        // There is little to learn by heart in the first passes, and more with each.
        let dropout = (0.05 + 0.04 * position.epoch as f32).min(0.3);
        // A narrow network has less room for it, and bears larger steps.
        let width = self.shape.size.width as f32;
        let narrowness = (USUAL_WIDTH / width).clamp(1.0, 2.0);
        let dropout = self.options.dropout.unwrap_or(dropout / narrowness);
        let mut pass = Pass { keeps_traces: true, dropout: Some((dropout, rng)) };
        let shown = Vec::from_iter(shown.iter().map(Cow::as_ref));
        let loss = state.network.loss(&shown, SMOOTHING, &mut pass, Some(&mut state.gradients));
        let highest = self.options.learning_rate.unwrap_or(0.02 * narrowness / width.sqrt());
        let warmth = ((position.step + 1) as f64 / WARM_UP.0).max(position.progress / WARM_UP.1).min(1.0);
        let is_finite =
            loss.is_finite() && state.update(highest * (warmth * (1.0 - position.progress)) as f32);
        state.network.device.check()?;
        if !is_finite {
            return Err(self.diverged(position.step + 1));
        }
        state.position.pieces += count;
        state.position.recent = (position.recent.0 + loss, position.recent.1 + count);
        Ok(())
    }

    fn diverged(&self, step: usize) -> Error {
        let remedy = match self.options.checkpoint.as_deref().filter(|path| path.exists()) {
            Some(path) => {
                format!("{} keeps the last good state: resume with a lower learning rate", path.display())
            }
            None => "give a lower learning rate".into(),
        };
        Error::input(format!("the loss is no longer a number at update {step}"), remedy)
    }

    fn check<D: Device>(&self, state: &mut State<D>, epoch_pieces: usize, seconds_left: f64) -> Result<()> {
        let marks = (!self.dev.is_empty()).then(|| state.averaged(|network| self.assess(network)));
        if marks.is_some_and(|marks| !marks.loss.is_finite()) {
            return Err(self.diverged(state.position.step));
        }
        // The loss turns upward well before translations stop improving, but BLEU says little at first.
        let is_better = |(new, best): (Marks, Marks)| {
            new.bleu > best.bleu || new.loss < best.loss && new.bleu > best.bleu - BLEU_NOISE
        };
        if marks.zip(state.position.best).is_none_or(is_better) {
            state.best = state.averaged(|network| download(&network.device, &network.weights));
            (state.position.best, state.position.stale) = (marks, 0);
        } else {
            state.position.stale += 1;
        }
        let (sum, count) = std::mem::take(&mut state.position.recent);
        self.progress.note(&format!(
            "epoch {:.1}: loss {:.3}{}, at most {} left",
            state.position.pieces as f64 / epoch_pieces as f64,
            sum / count as f64,
            marks
                .map(|Marks { loss, bleu }| format!(
                    ", on dev {loss:.3} with a BLEU of {bleu:.1} over pieces"
                ))
                .unwrap_or_default(),
            roughly(seconds_left),
        ));
        state.network.device.check()
    }
}
