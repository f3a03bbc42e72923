//! Putting tokens back together, with their spacing and capitals.

use super::{Kind, Token};

/// The sides on which a token takes no space. A space stands where neither neighbour objects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Joins {
    pub left: bool,
    pub right: bool,
}

/// Gives each missing space to one of its two tokens, a mark where there is one, so that a word is
/// the same token whatever stands beside it.
pub(crate) fn joins(tokens: &[Token]) -> Vec<Joins> {
    let mut joins = vec![Joins::default(); tokens.len()];
    let mut opening = false;
    for (at, token) in tokens.iter().enumerate() {
        let next = tokens.get(at + 1);
        let touches_next = next.is_some_and(|next| next.attached);
        opening = token.kind == Kind::Mark && (opening || !token.attached);
        if token.kind == Kind::Ideograph {
            joins[at] = Joins { left: at == 0 || token.attached, right: next.is_none() || touches_next };
            continue;
        }
        joins[at].left = token.attached && !joins[at - 1].right;
        joins[at].right = touches_next
            && token.kind == Kind::Mark
            && next.is_some_and(|next| next.kind != Kind::Ideograph && (opening || next.kind != Kind::Mark));
    }
    joins
}

pub(crate) fn ends_sentence(mark: &str) -> bool {
    matches!(mark, "." | "?" | "!" | "。" | "？" | "！" | "؟" | "।")
}

pub(crate) fn capitalise(word: &str, text: &mut String) {
    let mut letters = word.chars();
    text.extend(letters.next().into_iter().flat_map(char::to_uppercase));
    text.push_str(letters.as_str());
}

/// Writes the tokens of one sentence.
pub(crate) struct Renderer {
    pub text: String,
    /// The numbers of the first and last word that the latest token is part of.
    words: [usize; 2],
    joined: bool,
    capital: bool,
}

impl Renderer {
    pub fn new(capital: bool, capacity: usize) -> Renderer {
        Renderer { text: String::with_capacity(capacity), words: [0; 2], joined: true, capital }
    }

    pub fn last_words(&self) -> std::ops::RangeInclusive<usize> {
        self.words[0]..=self.words[1]
    }

    /// A `verbatim` token keeps its letter case even at the start.
    #[inline]
    pub fn push(&mut self, token: &str, joins: Joins, verbatim: bool) {
        if !self.joined && !joins.left {
            self.text.push(' ');
            self.words[1] += 1;
        }
        self.words = [self.words[1], self.words[1] + token.bytes().filter(|&byte| byte == b' ').count()];
        self.joined = joins.right;
        let first_word = self.capital && token.starts_with(char::is_alphanumeric);
        self.capital &= !first_word;
        if first_word && !verbatim { capitalise(token, &mut self.text) } else { self.text.push_str(token) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Tokenizer;

    fn texts(line: &str) -> Vec<&str> {
        Tokenizer::Raw.line(line).map(|token| token.text).collect()
    }

    #[test]
    fn words_marks_and_literals_are_told_apart() {
        assert_eq!(
            texts("¿Qué?, (a-b)... 3.5% 1990ean"),
            ["¿", "Qué", "?", ",", "(", "a", "-", "b", ")", "...", "3.5", "%", "1990", "ean"]
        );
        assert_eq!(
            texts("(https://a.eus/x?y=1). ane.b@ehu.eus, www.a.org."),
            ["(", "https://a.eus/x?y=1", ")", ".", "ane.b@ehu.eus", ",", "www.a.org", "."]
        );
        assert_eq!(texts("我是Tom。👩‍👧🇪🇸🇫🇮"), ["我", "是", "Tom", "。", "👩‍👧", "🇪🇸", "🇫🇮"]);
        assert_eq!(
            texts("<b>a</b><br/> <unk>. 1<2>"),
            ["<b>", "a", "</b>", "<br/>", "<unk>", ".", "1", "<", "2", ">"]
        );
        assert_eq!(
            texts("-5 (+3,5) −2 -$4 10%-20% a-1 - 6 COVID-19ak"),
            [
                "-5", "(", "+3,5", ")", "−2", "-$4", "10", "%", "-", "20", "%", "a", "-", "1", "-", "6",
                "COVID-19", "ak"
            ]
        );
        assert_eq!(
            texts("&amp;&#233; R&D {0}{{a_b}} {} %s %1$d. %20 %da"),
            [
                "&amp;", "&#233;", "R", "&", "D", "{0}", "{{a_b}}", "{", "}", "%s", "%1$d", ".", "%", "20",
                "%", "da"
            ]
        );
        assert_eq!(texts("Tom's 'b'"), ["Tom", "'s", "'", "b", "'"]);
    }

    #[test]
    fn any_text_comes_back_as_it_was() {
        let pieces = [
            "a", "Éb", " ", " ", "7", ".", "'", "\"", "(", "中", "@", "://", "<s>", "|||", "\u{301}", "🙂",
            "www.", "-", "A", "%", "s", "{", "}", "&", ";",
        ];
        let mut rng = fastrand::Rng::with_seed(3);
        for tokenizer in [Tokenizer::Raw, Tokenizer::Spaces].repeat(5000) {
            let line: String = (0..rng.usize(..12)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
            let tokens: Vec<Token> = tokenizer.line(&line).collect();
            let mut renderer = Renderer::new(false, 0);
            tokens
                .iter()
                .zip(joins(&tokens))
                .for_each(|(token, joins)| renderer.push(token.text, joins, false));
            assert_eq!(renderer.text, line.split_whitespace().collect::<Vec<_>>().join(" "));
        }
    }
}
