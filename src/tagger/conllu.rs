//! Reading words and their parts of speech from CoNLL-U (universaldependencies.org/format.html).

use std::io::BufRead;

use super::Tagged;
use crate::{Error, Lines, Result, text};

/// Reads the FORM and UPOS of each word, and `SpaceAfter=No`. Empty nodes are left out, and a
/// multiword token is read as its words.
pub fn read_conllu(reader: impl BufRead) -> Result<Vec<Vec<Tagged>>> {
    let (mut sentences, mut words) = (Vec::new(), Vec::new());
    // The last word of the latest multiword token, and whether a space follows that token.
    let mut token = (0, true);
    let mut spaced = true;
    Lines::strict(reader).parse(|line| {
        if line.trim().is_empty() {
            sentences.extend((!words.is_empty()).then(|| std::mem::take(&mut words)));
            (token, spaced) = ((0, true), true);
            return Ok(());
        }
        if line.trim_start().starts_with('#') {
            return Ok(());
        }
        let refuse = |cause: String, remedy| Err(Error::input(cause, remedy));
        let fields: Vec<&str> = line.split('\t').map(str::trim).collect();
        let [id, form, _, tag, ..] = fields[..] else {
            return refuse("this is not a row of CoNLL-U".into(), "separate its ten columns with tabs");
        };
        let space_after =
            !fields.get(9).is_some_and(|misc| misc.split('|').any(|item| item == "SpaceAfter=No"));
        if let Some(last) = id.split_once('-').and_then(|(_, last)| last.parse().ok()) {
            token = (last, space_after);
            return Ok(());
        }
        if id.split_once('.').is_some_and(|(word, _)| word.parse::<usize>().is_ok()) {
            return Ok(());
        }
        if id.parse() != Ok(words.len() + 1) {
            let cause = format!("the word's number is `{id}` and should be {}", words.len() + 1);
            return refuse(cause, "count from 1, and put a blank line between sentences");
        }
        if form.is_empty() || matches!(tag, "" | "_") {
            return refuse(format!("word {id} has no form or no part of speech"), "fill in FORM and UPOS");
        }
        words.push(Tagged { text: text::nfc(form).into(), tag: tag.to_uppercase(), attached: !spaced });
        spaced = if words.len() <= token.0 { words.len() == token.0 && token.1 } else { space_after };
        Ok(())
    })?;
    sentences.extend((!words.is_empty()).then_some(words));
    Ok(sentences)
}
