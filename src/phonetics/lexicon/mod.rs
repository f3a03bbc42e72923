//! Pronunciation lexicons, in flat arrays.

mod read;

use std::borrow::Cow;
use std::fmt;

use bytemuck::{Pod, Zeroable};
use hashbrown::HashSet;

pub(super) use self::read::refuse_csv;
use crate::store::{Store, Writer};
use crate::symbols::{Id, Symbols, id};
use crate::{Cost, Error, Result, text};

id!(WordId);
id!(PhoneId);

/// Words in lower case, each with one or more weighted sequences of phones.
#[derive(Clone, Debug, Default)]
pub struct Lexicon {
    words: Symbols<WordId>,
    phones: Symbols<PhoneId>,
    sequences: Vec<PhoneId>,
    /// Sorted by word, then by cost, then as in the file.
    entries: Vec<Entry>,
    /// Each word's first entry.
    firsts: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
struct Entry {
    word: WordId,
    cost: f32,
    start: u32,
    end: u32,
}

impl Entry {
    fn of<'a>(&self, sequences: &'a [PhoneId]) -> &'a [PhoneId] {
        &sequences[self.start as usize..self.end as usize]
    }
}

/// One way to say a word.
#[derive(Clone, Copy)]
pub struct Pronunciation<'a> {
    /// From the probability in the file, or zero if it has none.
    pub cost: Cost,
    sequence: &'a [PhoneId],
    names: &'a Symbols<PhoneId>,
}

impl<'a> Pronunciation<'a> {
    /// The phones as they are written, stress marks included, in NFC.
    pub fn phones(&self) -> impl ExactSizeIterator<Item = &'a str> + Clone + use<'a> {
        let names = self.names;
        self.sequence.iter().map(move |&phone| names.text(phone))
    }
}

impl fmt::Debug for Pronunciation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entry(&self.cost).entries(self.phones()).finish()
    }
}

impl Lexicon {
    /// The pronunciations of a word in lower case and NFC, the likeliest first. An unknown word has none.
    #[inline]
    pub fn pronunciations<'a>(&'a self, word: &str) -> impl Iterator<Item = Pronunciation<'a>> + use<'a> {
        let word = self.words.find(word);
        let entries = word.map_or(&[][..], |word| &self.entries[self.firsts[word.index()] as usize..]);
        entries.iter().take_while(move |entry| Some(entry.word) == word).map(|entry| self.entry(entry).1)
    }

    pub(super) fn has_phone(&self, phone: &str) -> bool {
        self.phones.find(phone).is_some()
    }

    /// The words in lower case, in the order of the file.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.words.iter().map(|(_, word)| word)
    }

    /// Every pronunciation with its word.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = (&str, Pronunciation<'_>)> {
        self.entries.iter().map(|entry| self.entry(entry))
    }

    /// Adds the words of `other` that this lexicon lacks.
    #[must_use]
    pub fn or(mut self, other: &Lexicon) -> Lexicon {
        let (own, entries) = (self.words.len(), self.entries.len());
        for (word, pronunciation) in other.entries() {
            if self.words.find(word).is_none_or(|word| word.index() >= own) {
                self.push(word, pronunciation.cost, pronunciation.phones());
            }
        }
        if self.entries.len() == entries { self } else { self.sorted() }
    }

    /// The same lexicon without ARPAbet's stress digits and the IPA's stress marks. Tones stay.
    #[must_use]
    pub fn without_stress(self) -> Lexicon {
        self.renamed(|phone| match phone.as_bytes() {
            [b'A'..=b'Z', b'A'..=b'Z', b'0'..=b'2'] => phone[..2].into(),
            _ => phone.replace(['ˈ', 'ˌ'], "").into(),
        })
    }

    /// Renames every phone. One whose new name is empty is dropped.
    pub(super) fn renamed(self, rename: impl Fn(&str) -> Cow<str>) -> Lexicon {
        let names: Vec<Cow<str>> = self.phones.iter().map(|(_, phone)| rename(phone)).collect();
        if self.phones.iter().all(|(id, phone)| names[id.index()] == phone) {
            return self;
        }
        let mut renamed = Lexicon::default();
        for (word, Pronunciation { cost, sequence, .. }) in self.entries() {
            let phones = sequence.iter().map(|phone| &names[phone.index()]);
            renamed.push(word, cost, phones.filter(|phone| !phone.is_empty()));
        }
        renamed.sorted()
    }

    #[inline]
    fn entry(&self, entry: &Entry) -> (&str, Pronunciation<'_>) {
        let (cost, sequence) = (Cost(entry.cost), entry.of(&self.sequences));
        (self.words.text(entry.word), Pronunciation { cost, sequence, names: &self.phones })
    }

    /// Adds an entry, unless it has no phones. Nothing can be looked up until the lexicon is `sorted`.
    pub(super) fn push(&mut self, word: &str, cost: Cost, phones: impl Iterator<Item = impl AsRef<str>>) {
        let start = self.sequences.len() as u32;
        self.sequences.extend(phones.map(|phone| self.phones.intern(phone.as_ref())));
        let end = self.sequences.len() as u32;
        if end > start {
            let word = self.words.intern(text::fold(word, &mut String::new()));
            self.entries.push(Entry { word, cost: cost.0, start, end });
        }
    }

    /// Also drops repeats, such as those of a word that is listed in two letter cases.
    pub(super) fn sorted(mut self) -> Lexicon {
        self.entries.sort_by(|a, b| a.word.cmp(&b.word).then(a.cost.total_cmp(&b.cost)));
        let mut distinct = Vec::with_capacity(self.entries.len());
        self.firsts.clear();
        for entries in self.entries.chunk_by(|a, b| a.word == b.word) {
            self.firsts.push(distinct.len() as u32);
            let mut seen = HashSet::new();
            let is_new = |entry: &&Entry| entries.len() == 1 || seen.insert(entry.of(&self.sequences));
            distinct.extend(entries.iter().filter(is_new));
        }
        Lexicon { entries: distinct, ..self }
    }

    pub(super) fn save(&self, writer: &mut Writer, name: &str) {
        self.words.save(writer, &format!("{name}.words"));
        self.phones.save(writer, &format!("{name}.phones"));
        writer.table(&format!("{name}.sequences"), &self.sequences);
        writer.table(&format!("{name}.entries"), &self.entries);
    }

    pub(super) fn load(store: &Store, name: &str) -> Result<Lexicon> {
        let words = Symbols::load(store, &format!("{name}.words"))?;
        let phones = Symbols::load(store, &format!("{name}.phones"))?;
        let sequences = store.table::<PhoneId>(&format!("{name}.sequences"))?.to_vec();
        let entries = store.table::<Entry>(&format!("{name}.entries"))?.to_vec();
        let runs = || entries.chunk_by(|a, b| a.word == b.word);
        let sound = sequences.iter().all(|phone| phone.index() < phones.len())
            && entries.iter().all(|entry| entry.start < entry.end && entry.end as usize <= sequences.len())
            && runs().map(|run| run[0].word.index()).eq(0..words.len());
        if !sound {
            return Err(Error::damaged(name));
        }
        let firsts = runs().scan(0, |next, run| Some(std::mem::replace(next, *next + run.len() as u32)));
        Ok(Lexicon { firsts: firsts.collect(), words, phones, sequences, entries })
    }
}
