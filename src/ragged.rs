//! Many short rows in one flat array: the sentences of a corpus, or their links.

use std::ops::Index;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ragged<T> {
    items: Vec<T>,
    /// Row `i` is `items[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<usize>,
}

impl<T> Default for Ragged<T> {
    fn default() -> Self {
        Ragged { items: Vec::new(), bounds: vec![0] }
    }
}

impl<T> Ragged<T> {
    pub fn push(&mut self, row: impl IntoIterator<Item = T>) {
        self.items.extend(row);
        self.bounds.push(self.items.len());
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[T]> + Clone {
        self.bounds.windows(2).map(|bounds| &self.items[bounds[0]..bounds[1]])
    }

    /// All the rows, end to end.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Ragged<U> {
        Ragged { items: self.items.iter().map(convert).collect(), bounds: self.bounds.clone() }
    }
}

impl<T> Index<usize> for Ragged<T> {
    type Output = [T];
    fn index(&self, row: usize) -> &[T] {
        &self.items[self.bounds[row]..self.bounds[row + 1]]
    }
}

impl<T, R: IntoIterator<Item = T>> FromIterator<R> for Ragged<T> {
    fn from_iter<I: IntoIterator<Item = R>>(rows: I) -> Self {
        let mut ragged = Ragged::default();
        rows.into_iter().for_each(|row| ragged.push(row));
        ragged
    }
}
