//! Writing results as text, JSON lines, CTM or subtitles.

use std::io::Write;
use std::path::PathBuf;

use morphst::concept::Slot;
use morphst::{Error, Result, Times, Translation, Translator, Update};
use serde_json::{Value, json};

use super::subtitles::{self, Subtitles};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// One line for each utterance; with --nbest, lines of id, text and cost
    Text,
    /// One object for each utterance, with times, alignment and confidence
    Jsonl,
    /// One line for each word, with its time
    Ctm,
    /// SubRip subtitles
    Srt,
    /// WebVTT subtitles
    Vtt,
}

impl Format {
    pub fn is_timed(self) -> bool {
        !matches!(self, Format::Text | Format::Jsonl)
    }
}

pub struct Printer<'a> {
    pub out: &'a mut dyn Write,
    format: Format,
    translator: Option<&'a Translator>,
    /// If there is a model for each language: those, and the name of the one in use.
    pub models: Vec<(&'a PathBuf, &'a Translator)>,
    model: Option<&'a PathBuf>,
    /// Whether the result is the transcript, and whether there is a list of results.
    transcribing: bool,
    listing: bool,
    pub subtitles: Subtitles,
    /// Whether anything has been streamed of the current utterance.
    begun: bool,
}

/// A word of the result.
pub struct Word<'a> {
    pub text: &'a str,
    pub times: Option<Times>,
    confidence: Option<f32>,
}

fn rounded(number: f32) -> f64 {
    (f64::from(number) * 1000.0).round() / 1000.0
}

fn word_json(Word { text, times, confidence }: Word) -> Value {
    let fields = [
        ("start", times.map(|times| times.start)),
        ("end", times.map(|times| times.end)),
        ("confidence", confidence),
    ];
    let numbers = fields.into_iter().filter_map(|(name, number)| Some((name, rounded(number?).into())));
    [("word", Value::from(text))].into_iter().chain(numbers).collect()
}

/// Places are counted in characters.
fn slots_json(slots: &[Slot], text: &str) -> Value {
    // Slots come in order, so the characters before each are counted once.
    fn list(slots: &[Slot], text: &str, counted: &mut (usize, usize)) -> Value {
        let characters = |counted: &mut (usize, usize), end: usize| {
            *counted = (end, counted.1 + text.get(counted.0..end).map_or(0, |part| part.chars().count()));
            counted.1
        };
        let slot = |Slot { id, name, span, slots }: &Slot| {
            let (start, inner) = (characters(counted, span.start), list(slots, text, counted));
            let (end, value) = (characters(counted, span.end), text.get(span.clone()));
            let mut slot = json!({ "id": id, "name": name, "value": value, "start": start, "end": end });
            if !slots.is_empty() {
                slot["slots"] = inner;
            }
            slot
        };
        slots.iter().map(slot).collect()
    }
    list(slots, text, &mut (0, 0))
}

fn add_meaning(translation: &Translation, object: &mut Value) {
    let Some(meaning) = &translation.meaning else { return };
    object["intent"] = json!(meaning.intent);
    object["source_slots"] = slots_json(&meaning.source_slots, &translation.transcript);
    object["target_slots"] = slots_json(&meaning.target_slots, &translation.text);
    object["by_transducer"] = meaning.by_transducer.into();
}

fn source_words(translation: &Translation) -> Vec<Word<'_>> {
    let word = |(at, text)| Word { text, times: translation.times.get(at).copied(), confidence: None };
    translation.transcript.split_whitespace().enumerate().map(word).collect()
}

impl<'a> Printer<'a> {
    pub fn new(
        out: &'a mut dyn Write,
        format: Format,
        translator: Option<&'a Translator>,
        transcribing: bool,
        listing: bool,
    ) -> Result<Self> {
        if format == Format::Vtt {
            out.write_all(b"WEBVTT\n\n")?;
        }
        Ok(Printer {
            out,
            format,
            translator,
            models: Vec::new(),
            model: None,
            transcribing,
            listing,
            subtitles: Subtitles::new(format == Format::Vtt),
            begun: false,
        })
    }

    /// Says which of several models gave the results that follow.
    pub fn choose(&mut self, language: usize) {
        if let Some(&(path, translator)) = self.models.get(language) {
            (self.model, self.translator) = (Some(path), Some(translator));
        }
    }

    fn text<'t>(&self, translation: &'t Translation) -> &'t str {
        if self.transcribing { &translation.transcript } else { &translation.text }
    }

    /// A translated word has the times of the source word that it belongs to.
    fn words<'t>(&self, translation: &'t Translation) -> Vec<Word<'t>> {
        if self.transcribing {
            return source_words(translation);
        }
        let confidence =
            self.translator.map(|translator| translator.confidence(translation)).unwrap_or_default();
        let word = |(at, text)| Word { text, times: None, confidence: confidence.get(at).copied() };
        let mut words: Vec<Word> = translation.text.split_whitespace().enumerate().map(word).collect();
        for &(source, target) in &translation.alignment {
            if let (Some(word), Some(&times)) =
                (words.get_mut(target as usize), translation.times.get(source as usize))
            {
                word.times.get_or_insert(times);
            }
        }
        words
    }

    fn json(&self, id: &str, translations: &[Translation]) -> Value {
        let best = &translations[0];
        let mut object = json!({ "id": id, "transcript": best.transcript, "cost": rounded(best.cost.0) });
        object["source_words"] = source_words(best).into_iter().map(word_json).collect();
        if let Some(path) = self.model {
            object["model"] = path.to_string_lossy().into();
        }
        if !self.transcribing {
            let words = self.words(best);
            let known: Vec<f32> = words.iter().filter_map(|word| word.confidence).collect();
            object["translation"] = best.text.as_str().into();
            object["confidence"] =
                (!known.is_empty()).then(|| rounded(known.iter().sum::<f32>() / known.len() as f32)).into();
            object["alignment"] = json!(best.alignment);
            object["words"] = words.into_iter().map(word_json).collect();
            add_meaning(best, &mut object);
        }
        if self.listing {
            let names = self.translator.map_or(&[][..], Translator::feature_names);
            let entry = |translation: &Translation| {
                let features: Value =
                    names.iter().copied().zip(translation.features.iter().copied().map(rounded)).collect();
                let mut entry =
                    json!({ "translation": translation.text, "transcript": translation.transcript });
                (entry["cost"], entry["features"]) = (rounded(translation.cost.0).into(), features);
                add_meaning(translation, &mut entry);
                entry
            };
            object["nbest"] = translations.iter().map(entry).collect();
        }
        object
    }

    pub fn utterance(&mut self, id: &str, translations: &[Translation]) -> Result<()> {
        let best = &translations[0];
        if self.format.is_timed() && best.times.is_empty() && !self.text(best).is_empty() {
            return Err(
                Error::usage("this input has no times", "use --format text or jsonl").in_utterance(id)
            );
        }
        match self.format {
            Format::Text if self.listing => {
                for translation in translations {
                    let (text, cost) = (self.text(translation), translation.cost.0);
                    writeln!(self.out, "{id}\t{text}\t{cost:.3}")?;
                }
            }
            Format::Text => {
                self.out.write_all(self.text(best).as_bytes())?;
                self.out.write_all(b"\n")?;
            }
            Format::Jsonl => writeln!(self.out, "{}", self.json(id, translations))?,
            Format::Ctm => {
                let (id, words) = (id.replace(char::is_whitespace, "_"), self.words(best));
                for (word, Times { start, end }) in words.iter().zip(subtitles::in_order(&words)) {
                    let confidence =
                        word.confidence.map(|confidence| format!(" {confidence:.2}")).unwrap_or_default();
                    writeln!(self.out, "{id} 1 {start:.2} {:.2} {}{confidence}", end - start, word.text)?;
                }
            }
            Format::Srt | Format::Vtt => {
                let words = self.words(best);
                self.subtitles.write(&words, self.out)?;
            }
        }
        Ok(())
    }

    /// Keeps the place of an utterance that failed.
    pub fn failure(&mut self, id: &str, error: &Error) -> Result<()> {
        self.begun = false;
        match self.format {
            Format::Text if !self.listing => writeln!(self.out)?,
            Format::Jsonl => writeln!(
                self.out,
                "{}",
                json!({ "id": id, "transcript": "", "translation": "", "error": error.to_string() })
            )?,
            _ => {}
        }
        Ok(())
    }

    /// Text is printed as it becomes certain, and the other formats sentence by sentence.
    pub fn update(&mut self, id: &str, update: &Update) -> Result<()> {
        if self.format == Format::Text && !self.transcribing {
            self.out.write_all(update.text.as_bytes())?;
        } else {
            for sentence in update.sentences.chunks(1) {
                match self.format {
                    Format::Text => {
                        write!(self.out, "{}{}", if self.begun { " " } else { "" }, sentence[0].transcript)?
                    }
                    _ => self.utterance(id, sentence)?,
                }
                self.begun = true;
            }
        }
        Ok(self.out.flush()?)
    }

    pub fn end_stream(&mut self, id: &str) -> Result<()> {
        let printed = std::mem::take(&mut self.begun) && self.format != Format::Text;
        if printed { Ok(()) } else { self.utterance(id, &[Translation::default()]) }
    }
}
