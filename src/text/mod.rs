//! Raw text to tokens and back. No character or word is reserved.

mod literals;
mod render;
pub(crate) mod side;
mod tokenize;

use std::borrow::Cow;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

pub(crate) use render::{Joins, Renderer, capitalise, ends_sentence, joins};
pub(crate) use tokenize::{Kind, Token, Tokenizer, is_ideograph, spoken_words};

/// Composed accents, so that text reads the same however it was saved.
pub(crate) fn nfc(text: &str) -> Cow<'_, str> {
    // No character under U+0300, whose first byte is 0xCC, changes.
    let plain = text.bytes().all(|byte| byte < 0xCC) || is_nfc_quick(text.chars()) == IsNormalized::Yes;
    if plain { text.into() } else { text.nfc().collect::<String>().into() }
}

/// The form under which a word is looked up: lower case, with one kind of apostrophe.
/// `buffer` holds it if it differs from `word`.
#[inline]
pub(crate) fn fold<'a>(word: &'a str, buffer: &'a mut String) -> &'a str {
    if word.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        return word;
    }
    buffer.clear();
    for letter in word.chars() {
        match letter {
            _ if letter.is_ascii() => buffer.push(letter.to_ascii_lowercase()),
            '’' => buffer.push('\''),
            'İ' => buffer.push('i'),
            'ς' => buffer.push('σ'),
            _ => buffer.extend(letter.to_lowercase()),
        }
    }
    buffer
}

pub(crate) fn folded(word: &str) -> String {
    fold(word, &mut String::new()).to_owned()
}

/// The word without the number of its pronunciation, as in `read(2)`.
pub(crate) fn without_variant(word: &str) -> &str {
    match word.strip_suffix(')').and_then(|word| word.rsplit_once('(')) {
        Some((stem, number)) if !stem.is_empty() && number.parse::<u32>().is_ok() => stem,
        _ => word,
    }
}

/// Whether `word` ends in a full stop or the like.
pub(crate) fn closes_sentence(word: &str) -> bool {
    let bare = word.trim_end_matches(['"', '\'', ')', '»', '”', '’']);
    ends_sentence(bare.char_indices().next_back().map_or("", |(at, _)| &bare[at..]))
}

/// Whether `word` closes a sentence, and `next` could start one.
pub(crate) fn may_end_sentence(word: &str, next: &str) -> bool {
    closes_sentence(word)
        && next.starts_with(|first: char| {
            first.is_alphabetic() && !first.is_lowercase() || "¿¡\"«“".contains(first)
        })
}

/// Whether every letter of `word` is a capital. Several such words in a row are a recogniser's
/// upper-case output, where one alone is an acronym.
pub(crate) fn is_shouted(word: &str) -> bool {
    word.chars().all(|letter| letter.is_uppercase() || !letter.is_alphabetic())
}
