//! Lines in pronunciation space, written in the notations in which synthesisers take phones.

use crate::corpus::Language;
use crate::speech::hmm::from_arpabet;

/// The phones of the built-in languages in the IPA, with espeak-ng's names for them.
const SHARED: &str = "a a,e e,i i,o o,u u,b b,d d,f f,ɡ g,j j,k k,l l,m m,n n,p p,s s,t t,w w,x x,θ T,ɾ *,r R2,\
    ʝ J^,ʎ l^,ɲ n^,t͡ʃ tS,ʃ S,s̺ s,s̻ z,t͡s̺ ts,t͡s̻ tz,ɟ J,c c,i̯ j,u̯ w";
const ENGLISH: &str = "i i:,u u:,ɑ A:,æ a,ə @,ʌ V,ɔ O:,aʊ aU,aɪ aI,ɛ E,ɚ 3,eɪ eI,ɪ I,oʊ oU,ɔɪ OI,ʊ U,ð D,h h,\
    d͡ʒ dZ,ŋ N,ɹ r,v v,z z,ʒ Z";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Alphabet {
    Espeak,
    Ipa,
}

/// A language whose phones are known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Accent {
    Basque,
    Spanish,
    English,
    Mandarin,
}

fn is_vowel(phone: &str) -> bool {
    phone.starts_with(|letter| "aeiouɑæəʌɔɛɚɪʊ".contains(letter)) && !phone.ends_with('\u{32F}')
}

impl Accent {
    pub fn of(language: &str) -> Option<Accent> {
        Some(match Language::new(language).code() {
            "eu" => Accent::Basque,
            "es" => Accent::Spanish,
            "en" => Accent::English,
            "zh" => Accent::Mandarin,
            _ => return None,
        })
    }

    pub fn espeak_voice(self) -> &'static str {
        match self {
            Accent::Basque => "eu",
            Accent::Spanish => "es",
            Accent::English => "en-us",
            Accent::Mandarin => "cmn-latn-pinyin",
        }
    }

    fn espeak_name(self, phone: &str) -> Option<&'static str> {
        let own = if self == Accent::English { ENGLISH } else { "" };
        own.split(',').chain(SHARED.split(',')).find_map(|row| row.strip_prefix(phone)?.strip_prefix(' '))
    }

    /// Where the stress falls: as ARPAbet marks it, or else where it mostly does in the language.
    fn stress(self, listed: &[&str], phones: &[&str]) -> Option<usize> {
        let vowels = Vec::from_iter((0..phones.len()).filter(|&at| is_vowel(phones[at])));
        let is_open = phones.last().is_some_and(|last| is_vowel(last) || ["n", "s"].contains(last));
        match self {
            Accent::English if listed.iter().any(|phone| phone.ends_with(['0', '1', '2'])) => {
                listed.iter().position(|phone| phone.ends_with('1'))
            }
            Accent::English => vowels.iter().copied().find(|&at| phones[at] != "ə"),
            _ if vowels.len() < 2 => None,
            Accent::Basque => Some(vowels[usize::from(vowels.len() > 2)]),
            _ => Some(vowels[vowels.len() - 1 - usize::from(is_open)]),
        }
    }

    /// None for a mark, and for a word that had no pronunciation and was left as written.
    fn word(self, word: &str, alphabet: Alphabet) -> Option<String> {
        let listed = Vec::from_iter(word.split(['-', '+']));
        if self == Accent::Mandarin {
            let syllable =
                |it: &&str| if it.ends_with(char::is_alphabetic) { format!("{it}5") } else { it.to_string() };
            return word.is_ascii().then(|| Vec::from_iter(listed.iter().map(syllable)).join(" "));
        }
        let in_ipa = |phone| if self == Accent::English { from_arpabet(phone) } else { Some(phone) };
        let phones: Vec<&str> = listed.iter().copied().map(in_ipa).collect::<Option<_>>()?;
        let stress = self.stress(&listed, &phones);
        let (mark, separator) = if alphabet == Alphabet::Espeak { ("'", "|") } else { ("ˈ", "") };
        let written = |(at, &phone): (usize, &&str)| {
            let (mark, phone) = if stress == Some(at) {
                (mark, if phone == "ə" { "ʌ" } else { phone })
            } else {
                ("", phone)
            };
            let name = self.espeak_name(phone)?;
            Some(format!(
                "{mark}{}",
                if alphabet == Alphabet::Espeak { name.into() } else { phone.replace('\u{361}', "") }
            ))
        };
        let names: Vec<String> = phones.iter().enumerate().map(written).collect::<Option<_>>()?;
        Some(format!("[[{}]]", names.join(separator)))
    }

    pub fn write(self, line: &str, alphabet: Alphabet) -> String {
        let word = |word: &str| self.word(&word.to_lowercase(), alphabet).unwrap_or_else(|| word.into());
        Vec::from_iter(line.split_whitespace().map(word)).join(" ")
    }
}
