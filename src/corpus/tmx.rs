//! Translation memories in TMX 1.1 to 1.4: units (`tu`) of variants (`tuv`), each with one segment (`seg`).

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Error as XmlError, Reader};

use super::language::Language;
use super::{LANGUAGE_OPTIONS, Pair, one_line};
use crate::{Error, Result};

/// Elements that hold the formatting codes of the original document, which are not text.
const CODES: [&[u8]; 5] = [b"bpt", b"ept", b"it", b"ph", b"ut"];
const MAX_LANGUAGES: usize = 1000;

#[derive(Default)]
struct Memory {
    /// The language tags as they are written.
    tags: Vec<String>,
    /// The header's `srclang`, or else the first that a unit has.
    source: Option<Language>,
    /// For each unit, its segments, each with an index into `tags`.
    units: Vec<Vec<(usize, String)>>,
}

pub(super) fn pairs(text: &str, wanted: [Option<&str>; 2]) -> Result<Vec<Pair>> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let memory = Memory::read(&mut reader).map_err(|error| {
        let read = text.bytes().take(reader.buffer_position().saturating_sub(1) as usize);
        error.at_line(1 + read.filter(|&byte| byte == b'\n').count())
    })?;
    let languages: Vec<Language> = memory.tags.iter().map(|tag| Language::new(tag)).collect();
    let [source, target] = memory.choose(&languages, wanted)?;
    let sides = [ranks(&languages, &source, &target), ranks(&languages, &target, &source)];
    let mut pairs = Vec::new();
    for unit in &memory.units {
        let [source, target] = [0, 1].map(|side| memory.segment(unit, &sides[side], side));
        let pair = Pair { source: source?, target: target? };
        pairs.extend((pair != Pair::default()).then_some(pair));
    }
    Ok(pairs)
}

/// How well each language serves as `wanted`: itself, then without subtags, then any variant. A variant is
/// passed over if it is the other side, or if the memory has the very variant that is wanted.
fn ranks(languages: &[Language], wanted: &Language, other: &Language) -> Vec<Option<u8>> {
    let is_specific = *wanted != wanted.general() && languages.contains(wanted);
    let rank = |language: &Language| match language {
        _ if language == wanted => Some(0),
        _ if language == other => None,
        _ if *language == wanted.general() => Some(1),
        _ => (language.is_variant_of(wanted) && !is_specific).then_some(2),
    };
    languages.iter().map(rank).collect()
}

impl Memory {
    fn read(reader: &mut Reader<&[u8]>) -> Result<Memory> {
        let (mut memory, mut depth, mut language) = (Memory::default(), 0usize, None);
        loop {
            match reader.read_event().map_err(malformed)? {
                Event::Start(element) if element.local_name().as_ref() == b"seg" => {
                    let (Some(unit), Some(language)) = (memory.units.last_mut(), language) else {
                        let remedy = "put it in a <tuv> with an xml:lang, inside a <tu>";
                        return Err(Error::input("this segment has no language", remedy));
                    };
                    unit.push((language, read_segment(reader)?));
                }
                Event::Start(element) => {
                    depth += 1;
                    match element.local_name().as_ref() {
                        b"header" => memory.note_source(&element)?,
                        b"tu" => {
                            memory.note_source(&element)?;
                            memory.units.push(Vec::new());
                            language = None;
                        }
                        b"tuv" => {
                            language =
                                attribute(&element, b"lang")?.map(|tag| memory.index(tag)).transpose()?
                        }
                        _ => {}
                    }
                }
                Event::End(_) => depth = depth.saturating_sub(1),
                Event::Eof if depth > 0 => return Err(cut_short()),
                Event::Eof => return Ok(memory),
                _ => {}
            }
        }
    }

    fn note_source(&mut self, element: &BytesStart) -> Result<()> {
        if self.source.is_none() {
            let tag = attribute(element, b"srclang")?.filter(|tag| !tag.eq_ignore_ascii_case("*all*"));
            self.source = tag.as_deref().map(Language::new);
        }
        Ok(())
    }

    fn index(&mut self, tag: String) -> Result<usize> {
        if let Some(index) = self.tags.iter().position(|known| known.eq_ignore_ascii_case(&tag)) {
            return Ok(index);
        }
        if self.tags.len() == MAX_LANGUAGES {
            return Err(Error::input(format!("there are over {MAX_LANGUAGES} languages"), "export only two"));
        }
        self.tags.push(tag);
        Ok(self.tags.len() - 1)
    }

    /// The source and target languages: those wanted, then `srclang`, then the only one that is left.
    fn choose(&self, languages: &[Language], wanted: [Option<&str>; 2]) -> Result<[Language; 2]> {
        let Some(first) = languages.first() else {
            return Err(Error::input("there are no translation units", "check that this is a TMX file"));
        };
        let listed = self.tags.join(", ");
        let mut chosen = wanted.map(|name| name.map(Language::new));
        for (wanted, option) in chosen.iter().zip(LANGUAGE_OPTIONS) {
            if let Some(absent) = wanted.as_ref().filter(|it| !languages.iter().any(|l| l.is_variant_of(it)))
            {
                let cause = format!("there are segments in {listed} but none in {absent}");
                return Err(Error::input(cause, format!("give one of those as {option}")));
            }
        }
        // Variants count as one language, unless the memory translates between them.
        let is_monolingual = languages.iter().all(|language| language.is_variant_of(first));
        let identity =
            |language: &Language| if is_monolingual { language.clone() } else { language.general() };
        let mut free: Vec<Language> = Vec::new();
        for language in languages.iter().map(identity) {
            if !free.contains(&language) && chosen.iter().flatten().all(|taken| identity(taken) != language) {
                free.push(language);
            }
        }
        if chosen[0].is_none()
            && let Some(source) = &self.source
            && let Some(index) = free.iter().position(|language| *language == identity(source))
        {
            chosen[0] = Some(free.remove(index));
        }
        match (chosen, &free[..]) {
            ([Some(source), Some(target)], _) if source != target => Ok([source, target]),
            ([Some(source), None], [target]) => Ok([source, target.clone()]),
            ([None, Some(target)], [source]) => Ok([source.clone(), target]),
            _ => Err(Error::input(
                format!("there are segments in {listed}, and it is unclear which is translated into which"),
                format!("choose two languages with {}", LANGUAGE_OPTIONS.join(" and ")),
            )),
        }
    }

    /// The unit's segment in the language of the best rank, or nothing.
    fn segment(&self, unit: &[(usize, String)], ranks: &[Option<u8>], side: usize) -> Result<String> {
        let ranked = || unit.iter().filter(|(tag, _)| ranks[*tag].is_some());
        let Some((best, text)) = ranked().min_by_key(|(tag, _)| ranks[*tag]) else {
            return Ok(String::new());
        };
        match ranked().find(|(tag, _)| tag != best && ranks[*tag] == ranks[*best]) {
            None => Ok(text.clone()),
            Some((rival, _)) => Err(Error::input(
                format!("a unit has segments in both {} and {}", self.tags[*best], self.tags[*rival]),
                format!("choose one with {}", LANGUAGE_OPTIONS[side]),
            )),
        }
    }
}

/// Reads up to the end of a segment, keeping the text of `<hi>` and dropping formatting codes.
fn read_segment(reader: &mut Reader<&[u8]>) -> Result<String> {
    let (mut text, mut depth) = (String::new(), 0usize);
    loop {
        match reader.read_event().map_err(malformed)? {
            Event::Text(part) => text.push_str(&part.decode().map_err(malformed)?),
            Event::CData(part) => text.push_str(&part.decode().map_err(malformed)?),
            Event::GeneralRef(entity) => push_entity(&mut text, &entity)?,
            Event::Start(element) if CODES.contains(&element.local_name().as_ref()) => {
                reader.read_to_end(element.name()).map_err(malformed)?;
            }
            Event::Start(_) => depth += 1,
            Event::End(_) if depth > 0 => depth -= 1,
            Event::End(_) => break,
            Event::Eof => return Err(cut_short()),
            _ => {}
        }
    }
    // A code that stood between two words leaves two spaces.
    Ok(one_line(&text).split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
}

fn push_entity(text: &mut String, entity: &BytesRef) -> Result<()> {
    let name = entity.decode().map_err(malformed)?;
    match (entity.resolve_char_ref().map_err(malformed)?, resolve_predefined_entity(&name)) {
        (Some(character), _) => text.push(character),
        (None, Some(predefined)) => text.push_str(predefined),
        (None, None) => {
            return Err(Error::input(format!("TMX has no entity &{name};"), "write the character itself"));
        }
    }
    Ok(())
}

fn attribute(element: &BytesStart, name: &[u8]) -> Result<Option<String>> {
    for attribute in element.attributes().with_checks(false) {
        let attribute = attribute.map_err(malformed)?;
        if attribute.key.local_name().as_ref() == name {
            return Ok(Some(String::from_utf8_lossy(&attribute.value).trim().to_string()));
        }
    }
    Ok(None)
}

fn malformed(error: impl Into<XmlError>) -> Error {
    Error::input(
        format!("this is not well-formed XML ({})", error.into()),
        "mend it, or export the memory again",
    )
}

fn cut_short() -> Error {
    Error::input("the file ends inside an element", "copy or export it again")
}
