//! The recogniser's vocabulary as a machine from letters or phones to source units.

use super::machines::{Alphabet, Draft};
use super::names::escape;
use crate::lattice::fst::Label;
use crate::lattice::{SymbolTable, Transducer};
use crate::speech::{Labels, Lexicon, Role};
use crate::{Cost, Result, Translator};

impl Translator {
    /// The recogniser's lexicon, from letters or phones to source units. A word is a known form, or a
    /// root and an ending. If the labels mark where words end, `<space>` comes between words.
    pub fn lexicon_machine(&self, labels: &Labels, lexicon: Option<&Lexicon>) -> Result<Transducer> {
        let (analyzer, units) = (&self.model.analyzer, Alphabet::of_units(&self.model));
        let (tree, mut sounds, mut draft) =
            (self.tree(labels, lexicon)?, SymbolTable::default(), Draft::default());
        let start = draft.state(Some(Cost::ZERO));
        let (after_root, after_word) = (draft.state(None), draft.state(Some(Cost::ZERO)));
        let boundary = if tree.is_delimited() { sounds.intern("<space>") } else { Label::EPSILON };
        draft.arc(after_word, start, (boundary, Label::EPSILON), Cost::ZERO);
        for (entry, symbols, cost) in tree.pronunciations() {
            let inputs: Vec<Label> = symbols.iter().map(|symbol| sounds.intern(&escape(symbol))).collect();
            let mut add = |from, to, read: Vec<_>| {
                let outputs: Vec<Label> =
                    read.into_iter().map(|unit: super::UnitId| units.label(unit.0)).collect();
                if !outputs.is_empty() {
                    draft.branch(from, to, &inputs, &outputs, Cost(cost));
                }
            };
            let form = analyzer.spellings.find(&entry.text).map(|form| analyzer.forms[form.0 as usize]);
            let form = form.into_iter().flat_map(|form| form.units()).collect();
            if entry.role == Role::Ending {
                add(after_root, after_word, analyzer.ending(&entry.text).into_iter().collect());
                // A clitic such as `'s` is a form that follows another with no boundary.
                add(after_word, after_word, if entry.text.starts_with('\'') { form } else { Vec::new() });
            } else {
                add(start, after_word, form);
                let root = analyzer.root(&entry.text).filter(|_| analyzer.endings.len() > 0);
                add(start, after_root, root.into_iter().collect());
            }
        }
        Ok(draft.finish(&sounds, &units.table))
    }
}
