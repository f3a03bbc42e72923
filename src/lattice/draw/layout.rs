//! A layered layout from left to right, after Sugiyama, Tagawa and Toda (1981).
//!
//! Nodes stand in even columns and labels in odd ones. An arc has a place in every column that it crosses,
//! so that no line runs through a node or a label.

use crate::lattice::Lattice;

const SWEEPS: usize = 12;
const COLUMN_GAP: f32 = 26.0;
const LINE_HEIGHT: f32 = 10.0;
/// How much harder the marked path pulls itself straight.
const MARKED_PULL: f32 = 20.0;

/// A node, a label, or a bare stretch of an arc. `x` and `y` are its centre.
#[derive(Clone, Debug, Default)]
pub(super) struct Place {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    height: f32,
    /// The places joined to it on the left and on the right, each with its pull.
    neighbours: [Vec<(usize, f32)>; 2],
}

/// The places that an arc passes through between its nodes, and which of them holds its label.
pub(super) struct Route {
    pub places: std::ops::Range<usize>,
    pub label: usize,
}

pub(super) struct Layout {
    /// The lattice's nodes come first.
    pub places: Vec<Place>,
    pub routes: Vec<Route>,
    pub width: f32,
    pub height: f32,
    columns: Vec<Vec<usize>>,
}

impl Layout {
    /// `node` is the width and height of a node; `labels` has those of each arc's label and its marking.
    pub fn new(lattice: &Lattice, node: (f32, f32), labels: &[((f32, f32), bool)]) -> Layout {
        let mut column_of = vec![0; lattice.nodes()];
        for arc in lattice.arcs() {
            column_of[arc.to.index()] = column_of[arc.to.index()].max(column_of[arc.from.index()] + 2);
        }
        let columns = vec![Vec::new(); column_of[lattice.end().index()] + 1];
        let mut layout = Layout { places: Vec::new(), routes: Vec::new(), width: 0.0, height: 0.0, columns };
        column_of.iter().for_each(|&column| _ = layout.place(column, node));
        for (arc, &(size, is_marked)) in lattice.arcs().zip(labels) {
            let (from, to) = (arc.from.index(), arc.to.index());
            layout.route(from, to, column_of[from] + 1..column_of[to], size, is_marked);
        }
        layout.order();
        layout.straighten();
        layout.measure();
        layout
    }

    fn place(&mut self, column: usize, (width, height): (f32, f32)) -> usize {
        self.columns[column].push(self.places.len());
        self.places.push(Place { width, height, ..Place::default() });
        self.places.len() - 1
    }

    fn route(
        &mut self,
        from: usize,
        to: usize,
        columns: std::ops::Range<usize>,
        label: (f32, f32),
        is_marked: bool,
    ) {
        let (first, label_column) = (self.places.len(), (columns.start + columns.len() / 2 - 1) | 1);
        let pull = if is_marked { MARKED_PULL } else { 1.0 };
        let mut previous = from;
        for column in columns.clone().map(Some).chain([None]) {
            let size = if column == Some(label_column) { label } else { (0.0, LINE_HEIGHT) };
            let next = column.map_or(to, |column| self.place(column, size));
            self.places[previous].neighbours[1].push((next, pull));
            self.places[next].neighbours[0].push((previous, pull));
            previous = next;
        }
        self.routes
            .push(Route { places: first..self.places.len(), label: first + label_column - columns.start });
    }

    /// Where its neighbours on `sides` would have a place, and how hard they pull.
    fn wish(&self, place: usize, sides: std::ops::Range<usize>) -> (f32, f32) {
        let neighbours = self.places[place].neighbours[sides].iter().flatten();
        let (sum, pull) = neighbours
            .fold((0.0, 0.0), |(sum, all), &(other, pull)| (sum + self.places[other].y * pull, all + pull));
        if pull > 0.0 { (sum / pull, pull) } else { (self.places[place].y, 1.0) }
    }

    /// The columns from left to right in even sweeps, and back in odd ones.
    fn sweep(&self, sweep: usize) -> impl Iterator<Item = usize> + use<> {
        let count = self.columns.len();
        (0..count).map(move |at| if sweep.is_multiple_of(2) { at } else { count - 1 - at })
    }

    /// Untangles the arcs by sorting each column by the mean height of its neighbours in the one before.
    fn order(&mut self) {
        for sweep in 0..=SWEEPS {
            for column in self.sweep(sweep) {
                let side = sweep % 2..sweep % 2 + 1;
                let mut places = std::mem::take(&mut self.columns[column]);
                places
                    .sort_by(|&a, &b| self.wish(a, side.clone()).0.total_cmp(&self.wish(b, side.clone()).0));
                self.columns[column] = places;
                self.settle(column, side);
            }
        }
    }

    fn straighten(&mut self) {
        for sweep in 0..SWEEPS {
            self.sweep(sweep).for_each(|column| self.settle(column, 0..2));
        }
    }

    /// Moves a column's places as near to their wishes as their order and heights allow, by pooling
    /// adjacent violators.
    fn settle(&mut self, column: usize, sides: std::ops::Range<usize>) {
        struct Pool {
            shift: f32,
            pull: f32,
            first: usize,
        }
        let (mut pools, mut stacked, mut top) = (Vec::<Pool>::new(), Vec::new(), 0.0);
        for (first, &place) in self.columns[column].iter().enumerate() {
            let ((y, pull), height) = (self.wish(place, sides.clone()), self.places[place].height);
            stacked.push(top + height / 2.0);
            top += height;
            let mut pool = Pool { shift: y - stacked[first], pull, first };
            while let Some(above) = pools.pop_if(|above| above.shift > pool.shift) {
                let pull = above.pull + pool.pull;
                pool =
                    Pool { shift: (above.shift * above.pull + pool.shift * pool.pull) / pull, pull, ..above };
            }
            pools.push(pool);
        }
        for pool in pools.iter().rev() {
            for (&place, y) in self.columns[column][pool.first..].iter().zip(stacked.drain(pool.first..)) {
                self.places[place].y = y + pool.shift;
            }
        }
    }

    /// Spaces the columns, widens each place to its column, and moves the picture to the origin.
    fn measure(&mut self) {
        let top = self.places.iter().map(|place| place.y - place.height / 2.0).fold(f32::INFINITY, f32::min);
        for column in &self.columns {
            let width = column.iter().map(|&place| self.places[place].width).fold(0.0, f32::max);
            // Curves that climb far need room to stay apart.
            let climbs = column.iter().flat_map(|&place| {
                let place = &self.places[place];
                place.neighbours[0].iter().map(|&(other, _)| (self.places[other].y - place.y).abs())
            });
            self.width += climbs.reduce(f32::max).map_or(0.0, |climb| COLUMN_GAP.max(climb / 3.0));
            for &place in column {
                (self.places[place].x, self.places[place].width) = (self.width + width / 2.0, width);
            }
            self.width += width;
        }
        for place in &mut self.places {
            place.y -= top;
            self.height = self.height.max(place.y + place.height / 2.0);
        }
    }
}
