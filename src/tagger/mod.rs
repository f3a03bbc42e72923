//! Parts of speech, and the sequence labeller that finds them and the concept parser's slots.
//!
//! In raw text, words and their tags are found together (Ng and Low, 2004): each token, which in Chinese is a
//! character, is labelled with its word's tag and its place in that word.

mod conllu;
mod dictionary;
mod labeller;
mod learn;
mod words;

pub use conllu::read_conllu;
pub use dictionary::Dictionary;
pub(crate) use labeller::{Label, Labeller, MOST_LABELS};
pub(crate) use learn::Examples;
pub(crate) use words::{Classes, Word, bag, feature, window};

use bytemuck::{Pod, Zeroable};

use crate::store::{Store, Writer};
use crate::symbols::{Id, Symbols, id};
use crate::text::{self, Kind, Token, Tokenizer};
use crate::{Error, Progress, Result};

id!(TagId);

/// Each has four roles.
const MOST_TAGS: usize = MOST_LABELS / 4;

/// What a token of raw text is.
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
struct Role {
    /// That of its word.
    tag: Label,
    /// Whether more of the word comes before it, and after it.
    follows: u8,
    precedes: u8,
}

impl Role {
    fn may_follow(self, before: Option<Role>) -> bool {
        match before.filter(|before| before.precedes != 0) {
            Some(before) => self.follows != 0 && self.tag == before.tag,
            None => self.follows == 0,
        }
    }
}

/// A word with its part of speech.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tagged {
    /// The word as it is written.
    pub text: String,
    /// Its part of speech.
    pub tag: String,
    /// No space comes between it and the word before.
    pub attached: bool,
}

/// Finds the words of raw text, in Chinese too, and their parts of speech.
///
/// ```
/// use morphst::{Progress, tagger::{Dictionary, Tagger, read_conllu}};
///
/// let treebank = "1\tthe\t_\tDET\n2\tdog\t_\tNOUN\n3\tbarks\t_\tVERB\n\n1\tdogs\t_\tNOUN\n2\tbark\t_\tVERB\n";
/// let sentences = read_conllu(treebank.as_bytes())?;
/// let tagger = Tagger::train(&sentences, Dictionary::default(), 0, Progress::default())?;
/// assert_eq!(tagger.tag("the cat barks")[1].tag, "NOUN");
/// # Ok::<(), morphst::Error>(())
/// ```
#[derive(Clone)]
pub struct Tagger {
    classes: Classes,
    dictionary: Dictionary,
    tags: Symbols<TagId>,
    roles: Vec<Role>,
    /// Gives roles to the tokens of raw text.
    of_tokens: Labeller,
    /// Gives tags to words that are already split.
    of_words: Labeller,
}

impl std::fmt::Debug for Tagger {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.tags.iter().map(|(_, tag)| tag)).finish()
    }
}

fn features(classes: &Classes, dictionary: &Dictionary, tokens: &[Token]) -> labeller::Features {
    // Treebanks of Chinese do not all record that it has no spaces.
    let is_attached = |token: &Token| token.attached && token.kind != Kind::Ideograph;
    let words = tokens.iter().map(|token| classes.describe(token.text).attached(is_attached(token)));
    dictionary.extend(window(&Vec::from_iter(words), None), tokens)
}

/// A word as one token.
fn whole(text: &str) -> Token<'_> {
    Token { text, kind: Kind::Word, attached: false }
}

/// The tokens that a word has in raw text, with their roles.
fn in_raw_text(word: &Tagged, tag: Label) -> impl Iterator<Item = (Token<'_>, Role)> {
    let count = Tokenizer::Raw.line(&word.text).count();
    Tokenizer::Raw.line(&word.text).enumerate().map(move |(at, token)| {
        let attached = token.attached || at == 0 && (word.attached || token.kind == Kind::Ideograph);
        (
            Token { attached, ..token },
            Role { tag, follows: (at > 0).into(), precedes: (at + 1 < count).into() },
        )
    })
}

impl Tagger {
    /// Learns from tagged sentences, such as [`read_conllu`] gives. It keeps the dictionary, which may be empty.
    pub fn train(
        sentences: &[Vec<Tagged>],
        dictionary: Dictionary,
        seed: u64,
        progress: Progress,
    ) -> Result<Tagger> {
        let mut tags = Symbols::<TagId>::default();
        sentences.iter().flatten().for_each(|word| _ = tags.intern(&word.tag));
        if !(1..=MOST_TAGS).contains(&tags.len()) {
            let cause = format!("the sentences have {} parts of speech", tags.len());
            return Err(Error::input(cause, format!("give words with 1 to {MOST_TAGS} distinct tags")));
        }
        let classes = Classes::learn(sentences.iter().map(|words| words.iter().map(|word| &*word.text)));
        // There is a role even if no word has a token.
        let mut roles = vec![Role::zeroed()];
        let mut label = |role| {
            let at = roles.iter().position(|&known| known == role).unwrap_or(roles.len());
            if at == roles.len() {
                roles.push(role);
            }
            at as Label
        };
        let [mut of_tokens, mut of_words] = <[Examples; 2]>::default();
        for sentence in sentences {
            let labels = Vec::from_iter(sentence.iter().map(|word| tags.intern(&word.tag).0 as Label));
            let (tokens, roles): (Vec<Token>, Vec<Role>) =
                sentence.iter().zip(&labels).flat_map(|(word, &tag)| in_raw_text(word, tag)).unzip();
            of_tokens.push(&features(&classes, &dictionary, &tokens), roles.into_iter().map(&mut label));
            let words = Vec::from_iter(sentence.iter().map(|word| whole(&word.text)));
            of_words.push(&features(&classes, &dictionary, &words), labels);
        }
        let role = |label: Label| roles[usize::from(label)];
        let may_follow = |before: Option<Label>, label| role(label).may_follow(before.map(role));
        let (of_tokens, of_words) = rayon::join(
            || of_tokens.train(roles.len(), may_follow, seed, progress),
            || of_words.train(tags.len(), |_, _| true, seed, progress),
        );
        Ok(Tagger { classes, dictionary, tags, roles, of_tokens: of_tokens?, of_words: of_words? })
    }

    /// Tags a line of raw text.
    pub fn tag(&self, line: &str) -> Vec<Tagged> {
        let (line, mut words) = (text::nfc(line), Vec::<Tagged>::new());
        let tokens = Vec::from_iter(Tokenizer::Raw.line(&line));
        let labels = self.of_tokens.label(&features(&self.classes, &self.dictionary, &tokens));
        for (token, role) in tokens.iter().zip(labels.into_iter().map(|label| self.roles[usize::from(label)]))
        {
            match words.last_mut().filter(|_| token.attached && role.follows != 0) {
                Some(word) => word.text.push_str(token.text),
                None => words.push(self.tagged(token, role.tag)),
            }
        }
        // Where spaces show nearly all the words, their own labeller is the better.
        if tokens.iter().all(|token| token.kind != Kind::Ideograph) {
            self.retag(&mut words);
        }
        words
    }

    /// Tags a line whose words are already split at spaces.
    pub fn tag_tokenized(&self, line: &str) -> Vec<Tagged> {
        let mut words =
            Vec::from_iter(text::nfc(line).split_whitespace().map(|word| self.tagged(&whole(word), 0)));
        self.retag(&mut words);
        words
    }

    fn retag(&self, words: &mut [Tagged]) {
        let tokens = Vec::from_iter(words.iter().map(|word| whole(&word.text)));
        let tags = self.of_words.label(&features(&self.classes, &self.dictionary, &tokens));
        for (word, tag) in words.iter_mut().zip(tags) {
            self.tags.text(TagId::new(tag.into())).clone_into(&mut word.tag);
        }
    }

    fn tagged(&self, &Token { text, attached, .. }: &Token, tag: Label) -> Tagged {
        Tagged { text: text.into(), tag: self.tags.text(TagId::new(tag.into())).into(), attached }
    }

    /// The contents of a model file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut writer = Writer::default();
        self.tags.save(&mut writer, "tagger.tags");
        self.classes.save(&mut writer, "tagger");
        self.dictionary.save(&mut writer);
        writer.table("tagger.roles", &self.roles);
        self.of_tokens.save(&mut writer, "tagger.of-tokens");
        self.of_words.save(&mut writer, "tagger.of-words");
        writer.finish()
    }

    /// Reads what [`Tagger::to_bytes`] gave.
    pub fn from_bytes(bytes: &[u8]) -> Result<Tagger> {
        Tagger::load(&Store::from_bytes(bytes)?)
    }

    /// Opens a model file.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(path: impl AsRef<std::path::Path>) -> Result<Tagger> {
        Store::open(path.as_ref()).and_then(|store| Tagger::load(&store)).map_err(|error| error.in_file(path))
    }

    fn load(store: &Store) -> Result<Tagger> {
        let tags = Symbols::load(store, "tagger.tags")?;
        let roles = store.table::<Role>("tagger.roles")?.to_vec();
        if roles.iter().any(|role| usize::from(role.tag) >= tags.len()) {
            return Err(Error::damaged("tagger.roles"));
        }
        Ok(Tagger {
            classes: Classes::load(store, "tagger")?,
            dictionary: Dictionary::load(store)?,
            of_tokens: Labeller::load(store, "tagger.of-tokens", roles.len())?,
            of_words: Labeller::load(store, "tagger.of-words", tags.len())?,
            tags,
            roles,
        })
    }
}
