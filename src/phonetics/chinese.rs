//! Mandarin: pinyin with tone numbers, and cutting text into the words of a lexicon.

use pinyin::ToPinyin;
use unicode_normalization::UnicodeNormalization;

/// Longer entries of a lexicon are sayings, which read as their words do.
const LONGEST_WORD: usize = 8;

pub(super) fn is_han(letter: char) -> bool {
    matches!(letter, '〇' | '\u{3400}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{3FFFF}')
}

/// `lǜ`, `lü4` and `Lu:4` are all `lv4`. The neutral tone has no number.
pub(super) fn numbered(syllable: &str) -> String {
    let (mut letters, mut tone) = (String::new(), None);
    for letter in syllable.nfd() {
        match letter {
            '\u{304}' => tone = Some('1'),
            '\u{301}' => tone = Some('2'),
            '\u{30C}' => tone = Some('3'),
            '\u{300}' => tone = Some('4'),
            '\u{308}' | ':' if letters.ends_with('u') => letters.replace_range(letters.len() - 1.., "v"),
            '5' => {}
            _ => letters.extend(letter.to_lowercase()),
        }
    }
    letters.extend(tone);
    letters.nfc().collect()
}

/// Appends a character's commonest reading, if it has one.
pub(super) fn read_character(character: char, out: &mut String) -> Option<()> {
    let syllable = character.to_pinyin()?.with_tone_num_end();
    out.extend(syllable.chars().map(|letter| if letter == 'ü' { 'v' } else { letter }));
    Some(())
}

/// Cuts `text` into the fewest words and single characters. Among equals the last word is longest,
/// which in Chinese is right more often than the first.
pub(super) fn segment(text: &str, is_word: impl Fn(&str) -> bool) -> Vec<&str> {
    let bounds: Vec<usize> = text.char_indices().map(|(at, _)| at).chain([text.len()]).collect();
    // For each prefix, its number of words and the start of the last.
    let mut best = vec![(0, 0); bounds.len()];
    for end in 1..bounds.len() {
        best[end] = (best[end - 1].0 + 1, end - 1);
        for start in (end.saturating_sub(LONGEST_WORD)..end - 1).rev() {
            if best[start].0 < best[end].0 && is_word(&text[bounds[start]..bounds[end]]) {
                best[end] = (best[start].0 + 1, start);
            }
        }
    }
    let (mut words, mut end) = (Vec::new(), bounds.len() - 1);
    while end > 0 {
        words.push(&text[bounds[best[end].1]..bounds[end]]);
        end = best[end].1;
    }
    words.reverse();
    words
}
