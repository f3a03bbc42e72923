//! Symbol tables, which give the integer labels of Kaldi and OpenFst their words.

use std::io::{BufRead, Write};

use hashbrown::HashMap;

use crate::lattice::Options;
use crate::lattice::records::{excerpt, number};
use crate::symbols::{Id, Symbols, id};
use crate::{Error, Lines, Result};

id!(
    /// The number that stands for a symbol in a file.
    pub(crate) Label
);

impl Label {
    pub(crate) const EPSILON: Label = Label(0);
}

id!(Slot);

/// Words and their ids, as in Kaldi's `words.txt`. Id 0 is epsilon, and ids may have gaps.
#[derive(Clone, Debug)]
pub struct SymbolTable {
    symbols: Symbols<Slot>,
    /// The first label of each symbol.
    labels: Vec<Label>,
    slots: HashMap<Label, Slot>,
    next_label: u32,
}

/// A table that holds only `<eps>`.
impl Default for SymbolTable {
    fn default() -> SymbolTable {
        let mut table = SymbolTable::empty();
        table.intern("<eps>");
        table
    }
}

impl SymbolTable {
    pub(super) fn empty() -> SymbolTable {
        SymbolTable { symbols: Symbols::default(), labels: Vec::new(), slots: HashMap::new(), next_label: 0 }
    }

    /// Reads a text file with a word and its id on each line.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(path: &std::path::Path) -> Result<SymbolTable> {
        SymbolTable::read(crate::files::open_text(path)?).map_err(|error| error.in_file(path))
    }

    /// Reads lines that each hold a word and its id.
    pub fn read(reader: impl BufRead) -> Result<SymbolTable> {
        let mut table = SymbolTable::empty();
        Lines::strict(reader).parse(|line| match line.split_ascii_whitespace().collect::<Vec<_>>()[..] {
            [] => Ok(()),
            [word, id] => table.insert(word, number(id, "an id after the word")?),
            _ => Err(Error::input("expected a word and its id", "put a space between them")),
        })?;
        if table.word(Label::EPSILON).is_none() {
            table.insert("<eps>", 0)?;
        }
        Ok(table)
    }

    /// Writes the table as text, in the order of its ids.
    pub fn write(&self, out: &mut dyn Write) -> Result<()> {
        self.entries()
            .iter()
            .try_for_each(|(label, word)| Ok(writeln!(out, "{}\t{}", one_field(word)?, label.0)?))
    }

    pub(super) fn insert(&mut self, word: &str, id: i64) -> Result<()> {
        let label = i32::try_from(id).ok().and_then(|id| u32::try_from(id).ok()).map(Label);
        let label = label.ok_or_else(|| Error::input(format!("{id} is not an id"), "use 0 to 2147483647"))?;
        if let Some(other) = self.word(label).filter(|&other| other != word) {
            let cause = format!("id {id} stands for both {} and {}", excerpt(other), excerpt(word));
            return Err(Error::input(cause, "give each word its own id"));
        }
        self.enter(word, label);
        Ok(())
    }

    fn enter(&mut self, word: &str, label: Label) -> Label {
        let slot = self.symbols.intern(word);
        self.labels.resize(self.symbols.len(), label);
        self.slots.insert(label, slot);
        self.next_label = self.next_label.max(label.0 + 1);
        label
    }

    /// The label of `word`, which gets the next free one if it is new.
    pub(crate) fn intern(&mut self, word: &str) -> Label {
        self.label(word).unwrap_or_else(|| self.enter(word, Label(self.next_label)))
    }

    pub(crate) fn label(&self, word: &str) -> Option<Label> {
        self.symbols.find(word).map(|slot| self.labels[slot.index()])
    }

    pub(crate) fn word(&self, label: Label) -> Option<&str> {
        self.slots.get(&label).map(|&slot| self.symbols.text(slot))
    }

    pub(super) fn require(&self, label: Label) -> Result<&str> {
        self.word(label).ok_or_else(|| {
            let cause = format!("word id {} is not in the symbol table", label.0);
            Error::input(cause, "give --words the words.txt that this was made with")
        })
    }

    pub(super) fn entries(&self) -> Vec<(Label, &str)> {
        let mut entries: Vec<_> =
            self.slots.iter().map(|(&label, &slot)| (label, self.symbols.text(slot))).collect();
        entries.sort_unstable();
        entries
    }
}

/// Refuses text that would not read back as one whitespace-separated field.
pub(in crate::lattice) fn one_field(text: &str) -> Result<&str> {
    if text.is_empty() || text.bytes().any(|byte| byte.is_ascii_whitespace()) {
        let cause = format!("this format cannot hold {}, which is empty or has a space", excerpt(text));
        return Err(Error::input(cause, "choose another format"));
    }
    Ok(text)
}

/// Finds the words of labels: in the file's own table, else in the user's, else, if allowed, as numerals.
pub(in crate::lattice) struct Spelling<'a> {
    table: Option<&'a SymbolTable>,
    ids_as_words: bool,
    numeral: String,
}

impl<'a> Spelling<'a> {
    pub fn new(own: Option<&'a SymbolTable>, options: &'a Options) -> Spelling<'a> {
        let table = own.or(options.words.as_deref());
        Spelling { table, ids_as_words: options.ids_as_words, numeral: String::new() }
    }

    pub fn word(&mut self, label: Label) -> Result<Option<&str>> {
        match self.table {
            _ if label == Label::EPSILON => Ok(None),
            Some(table) => table.require(label).map(Some),
            None if self.ids_as_words => {
                self.numeral = label.0.to_string();
                Ok(Some(&self.numeral))
            }
            None => Err(Error::usage("the file has ids in place of words", "name their table with --words")),
        }
    }
}
