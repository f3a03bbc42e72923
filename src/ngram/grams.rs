//! N-grams as a list: the form in which they are estimated, read, mixed and written.

use hashbrown::HashMap;

use super::{Cell, Event, LISTED, Ngram, Shape, State, VACANT, home};

/// An n-gram, as its last key after the n-gram `context`.
#[derive(Clone, Copy, Default)]
pub(super) struct Gram {
    pub context: u32,
    pub key: u32,
    /// The longest proper suffix that is listed.
    pub suffix: u32,
    pub order: u32,
    pub cost: f32,
    pub backoff: f32,
}

/// The empty n-gram, the unigrams by key, and then the rest, each after its context.
pub(super) struct Grams {
    pub list: Vec<Gram>,
    pub symbols: u32,
    index: HashMap<(u32, u32), u32>,
}

impl Grams {
    /// Starts with every unigram, at no probability.
    pub fn new(symbols: u32) -> Grams {
        let unigram = |key| Gram { key, order: 1, cost: f32::INFINITY, ..Gram::default() };
        let list =
            [Gram::default()].into_iter().chain((0..=Event::Start.key(symbols)).map(unigram)).collect();
        Grams { list, symbols, index: HashMap::new() }
    }

    pub fn unigram(&self, event: Event) -> u32 {
        1 + event.key(self.symbols)
    }

    fn child(&self, context: u32, key: u32) -> Option<u32> {
        if context == 0 { Some(1 + key) } else { self.index.get(&(context, key)).copied() }
    }

    /// Finds an n-gram, adding it with a NaN cost if it is missing.
    pub fn extend(&mut self, context: u32, event: Event) -> u32 {
        let key = event.key(self.symbols);
        self.child(context, key).unwrap_or_else(|| {
            let (id, order) = (self.list.len() as u32, self.list[context as usize].order + 1);
            self.list.push(Gram { context, key, order, cost: f32::NAN, ..Gram::default() });
            self.index.insert((context, key), id);
            id
        })
    }

    pub fn events(&self, mut gram: u32) -> Vec<Event> {
        let mut events = Vec::new();
        while gram != 0 {
            events.push(Event::new(self.list[gram as usize].key, self.symbols));
            gram = self.list[gram as usize].context;
        }
        events.reverse();
        events
    }

    /// The ids of the n-grams, shortest first.
    pub fn by_order(&self) -> Vec<u32> {
        let mut ids: Vec<u32> = (1..self.list.len() as u32).collect();
        ids.sort_by_key(|&id| self.list[id as usize].order);
        ids
    }

    /// The n-gram that predicts `key` after `context` is shortened by at least one, and the cost of
    /// that prediction without the back-off weight of `context` itself.
    pub fn back_off(&self, context: u32, key: u32) -> (u32, f32) {
        let mut context = self.list[context as usize].suffix;
        let mut cost = 0.0;
        loop {
            if let Some(gram) = self.child(context, key) {
                return (gram, cost + self.list[gram as usize].cost);
            }
            cost += self.list[context as usize].backoff;
            context = self.list[context as usize].suffix;
        }
    }

    /// Finds the suffixes of n-grams made by `extend`. Those with no cost get what backing off gives.
    pub fn link(&mut self) {
        for id in self.by_order() {
            let Gram { context, key, cost, .. } = self.list[id as usize];
            if context != 0 {
                let (suffix, lower) = self.back_off(context, key);
                let cost = if cost.is_nan() { lower + self.list[context as usize].backoff } else { cost };
                self.list[id as usize] = Gram { suffix, cost, ..self.list[id as usize] };
            }
        }
    }

    /// Lays the automaton out. An n-gram is a state if it has arcs or a back-off weight.
    pub fn compile(&self) -> Ngram {
        let list = &self.list;
        let start = self.unigram(Event::Start) as usize;
        let mut arcs = vec![0u32; list.len()];
        list[start + 1..].iter().for_each(|gram| arcs[gram.context as usize] += 1);
        let vacant = Cell { key: VACANT, cost: 0.0, next: State(0) };
        let mut cells = vec![vacant; start];
        cells[0].key = start as u32 - 1;
        let mut state = vec![State(0); list.len()];
        let mut states = 1;
        for id in self.by_order().into_iter().map(|id| id as usize) {
            let failure = state[list[id].suffix as usize];
            state[id] = failure;
            if arcs[id] > 0 || list[id].backoff != 0.0 {
                let room = if arcs[id] as usize <= LISTED { arcs[id] } else { arcs[id] * 3 / 2 };
                state[id] = State(cells.len() as u32);
                states += 1;
                cells.push(Cell { key: room, cost: list[id].backoff, next: failure });
                cells.resize(cells.len() + room as usize, vacant);
            }
        }
        for (id, gram) in list.iter().enumerate().skip(1).filter(|&(id, _)| id != start) {
            let arc = Cell { key: gram.key, cost: gram.cost, next: state[id] };
            if gram.context == 0 {
                cells[id] = arc;
            } else {
                let header = state[gram.context as usize].0 as usize;
                let room = cells[header].key as usize;
                insert(&mut cells[header + 1..][..room], arc);
            }
        }
        let order = list.iter().map(|gram| gram.order as usize).max().unwrap_or(1);
        let shape =
            Shape { order, symbols: self.symbols, states, arcs: list.len() - 2, start: state[start].0 };
        Ngram { cells: cells.into(), shape }
    }
}

/// Ordered hashing (Amble and Knuth, 1974): a smaller key takes the cell and the larger moves on.
fn insert(cells: &mut [Cell], mut arc: Cell) {
    let mut at = if cells.len() <= LISTED { 0 } else { home(arc.key, cells.len()) };
    while arc.key != VACANT {
        if cells[at].key > arc.key {
            std::mem::swap(&mut cells[at], &mut arc);
        }
        at = if at + 1 == cells.len() { 0 } else { at + 1 };
    }
}

impl Ngram {
    /// The inverse of [`Grams::compile`], without the suffix links.
    pub(super) fn grams(&self) -> Grams {
        let mut grams = Grams::new(self.shape.symbols);
        // States are stored shortest first, so the first arc into one comes from its own context.
        let mut gram_of: HashMap<State, u32> = HashMap::from([(State(0), 0)]);
        gram_of.entry(self.start()).or_insert(grams.unigram(Event::Start));
        for (state, failure, arcs) in self.states() {
            let Some(&context) = gram_of.get(&state) else { continue };
            grams.list[context as usize].backoff = failure.map_or(0.0, |(cost, _)| cost.0);
            let order = grams.list[context as usize].order + 1;
            for arc in arcs {
                let key = arc.event.key(grams.symbols);
                let gram = Gram { context, key, order, cost: arc.cost.0, ..Gram::default() };
                let id = if context == 0 { 1 + key } else { grams.list.len() as u32 };
                match grams.list.get_mut(id as usize) {
                    Some(unigram) => *unigram = gram,
                    None => grams.list.push(gram),
                }
                gram_of.entry(arc.next).or_insert(id);
            }
        }
        grams
    }
}
