//! Dense numeric ids, and tables that give them to strings.

use std::hash::BuildHasher;
use std::marker::PhantomData;

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::store::{Store, Writer};
use crate::{Error, Result};

/// An index into one kind of table.
pub(crate) trait Id: Copy + Ord + std::hash::Hash + Send + Sync {
    fn new(index: usize) -> Self;
    fn index(self) -> usize;
}

/// Declares a newtype over `u32` that is an [`Id`] and can be stored in a model.
macro_rules! id {
    ($(#[$doc:meta])* $visibility:vis $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(bytemuck::Pod, bytemuck::Zeroable)]
        #[repr(transparent)]
        $visibility struct $name(pub(crate) u32);

        impl $crate::symbols::Id for $name {
            #[inline]
            fn new(index: usize) -> Self {
                $name(index as u32)
            }
            #[inline]
            fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}
pub(crate) use id;

/// Strings numbered in the order of their first appearance.
#[derive(Clone, Debug)]
pub(crate) struct Symbols<I> {
    text: String,
    /// Symbol `i` is `text[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<u32>,
    index: HashTable<u32>,
    hasher: DefaultHashBuilder,
    id: PhantomData<I>,
}

impl<I> Default for Symbols<I> {
    fn default() -> Self {
        let (text, index, hasher) = Default::default();
        Symbols { text, bounds: vec![0], index, hasher, id: PhantomData }
    }
}

#[inline]
fn slice<'a>(text: &'a str, bounds: &[u32], index: usize) -> &'a str {
    &text[bounds[index] as usize..bounds[index + 1] as usize]
}

impl<I: Id> Symbols<I> {
    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    pub fn text(&self, id: I) -> &str {
        slice(&self.text, &self.bounds, id.index())
    }

    #[inline]
    pub fn find(&self, symbol: &str) -> Option<I> {
        let is_symbol = |&index: &u32| slice(&self.text, &self.bounds, index as usize) == symbol;
        self.index.find(self.hasher.hash_one(symbol), is_symbol).map(|&index| I::new(index as usize))
    }

    pub fn intern(&mut self, symbol: &str) -> I {
        self.find(symbol).unwrap_or_else(|| {
            self.text.push_str(symbol);
            self.bounds.push(self.text.len() as u32);
            self.enter(self.len() - 1);
            I::new(self.len() - 1)
        })
    }

    fn enter(&mut self, index: usize) {
        let hash = |&index: &u32| self.hasher.hash_one(slice(&self.text, &self.bounds, index as usize));
        self.index.insert_unique(hash(&(index as u32)), index as u32, hash);
    }

    /// In a table that was filled in sorted order, the number of symbols that are `before`.
    pub fn partition_point(&self, before: impl Fn(&str) -> bool) -> usize {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low.midpoint(high);
            if before(self.text(I::new(middle))) { low = middle + 1 } else { high = middle }
        }
        low
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (I, &str)> {
        (0..self.len()).map(|index| (I::new(index), self.text(I::new(index))))
    }

    pub fn save(&self, writer: &mut Writer, name: &str) {
        writer.table(&format!("{name}.text"), self.text.as_bytes());
        writer.table(&format!("{name}.bounds"), &self.bounds);
    }

    pub fn load(store: &Store, name: &str) -> Result<Self> {
        let text = String::from_utf8(store.table(&format!("{name}.text"))?.to_vec());
        let text = text.map_err(|_| Error::damaged(name))?;
        let bounds = store.table::<u32>(&format!("{name}.bounds"))?.to_vec();
        if bounds.is_empty()
            || !bounds.is_sorted()
            || !bounds.iter().all(|&at| text.is_char_boundary(at as usize))
        {
            return Err(Error::damaged(name));
        }
        let index = HashTable::with_capacity(bounds.len());
        let mut symbols = Symbols { text, bounds, index, ..Symbols::default() };
        (0..symbols.len()).for_each(|index| symbols.enter(index));
        Ok(symbols)
    }
}
