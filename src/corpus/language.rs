//! Languages as files and users name them: `eu`, `eu-ES`, `eu_ES`, `eus`, `Basque` or `euskara`.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

/// Other names of common languages. The code of any other language works too, but only as itself.
const NAMES: &[&str] = &[
    "ar ara arabic",
    "bg bul bulgarian",
    "ca cat catalan català catalán",
    "cs ces cze czech čeština",
    "cy cym welsh cymraeg",
    "da dan danish dansk",
    "de deu ger german deutsch alemán allemand",
    "el ell gre greek",
    "en eng english inglés ingelesa anglais englisch englanti",
    "es spa spanish español castellano gaztelania gaztelera espagnol spanisch",
    "et est estonian eesti",
    "eu eus baq basque euskara euskera vasco",
    "fa fas persian farsi",
    "fi fin finnish suomi",
    "fr fra fre french français francés frantsesa französisch",
    "ga gle irish gaeilge",
    "gl glg galician galego gallego",
    "he heb hebrew",
    "hi hin hindi",
    "hr hrv croatian hrvatski",
    "hu hun hungarian magyar",
    "id ind indonesian",
    "it ita italian italiano",
    "ja jpn japanese 日本語",
    "ko kor korean 한국어",
    "lt lit lithuanian",
    "lv lav latvian",
    "nl nld dut dutch nederlands",
    "no nor norwegian norsk",
    "pl pol polish polski",
    "pt por portuguese português",
    "ro ron romanian română",
    "ru rus russian русский",
    "sk slk slovak",
    "sl slv slovenian slovene",
    "sv swe swedish svenska",
    "sw swa swahili kiswahili",
    "ta tam tamil",
    "th tha thai",
    "tr tur turkish türkçe",
    "uk ukr ukrainian українська",
    "vi vie vietnamese",
    "zh zho chi cmn chinese mandarin 中文",
];

/// A language with its subtags of region or script, in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Language {
    code: String,
    subtags: Vec<String>,
}

/// The runs of letters and digits in a name, in lower case.
pub(super) fn words(name: &str) -> Vec<String> {
    let name: String = name.to_lowercase().nfc().collect();
    name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(String::from).collect()
}

fn known_code(name: &str) -> Option<&'static str> {
    NAMES.iter().find(|names| names.split(' ').any(|known| known == name)).map(|names| &names[..2])
}

impl Language {
    pub fn new(name: &str) -> Language {
        Language::from_words(words(name))
    }

    pub fn from_words(words: Vec<String>) -> Language {
        let mut words = words.into_iter();
        let name = words.next().unwrap_or_default();
        Language { code: known_code(&name).map_or(name, String::from), subtags: words.collect() }
    }

    /// Two letters for a known language, and otherwise its name as it was given.
    pub fn code(&self) -> &str {
        &self.code
    }

    pub fn is_known(&self) -> bool {
        known_code(&self.code).is_some()
    }

    /// The language without its subtags.
    pub fn general(&self) -> Language {
        Language { code: self.code.clone(), subtags: Vec::new() }
    }

    /// Whether the two differ at most in their subtags.
    pub fn is_variant_of(&self, other: &Language) -> bool {
        self.code == other.code
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.code)?;
        self.subtags.iter().try_for_each(|subtag| write!(f, "-{subtag}"))
    }
}
