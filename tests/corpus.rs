//! Corpora as people save them give the clean file's pairs, or a message that names the cause.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use morphst::corpus::{self, Format, Pair};
use tempfile::TempDir;

const WEATHER: [[&str; 2]; 2] = [["Euria ari du", "Llueve"], ["Bihar, elurra", "Mañana, nieve"]];

fn pairs<const N: usize>(pairs: [[&str; 2]; N]) -> Vec<Pair> {
    pairs.map(|[source, target]| Pair { source: source.into(), target: target.into() }).into()
}

#[track_caller]
fn table(format: Format, text: &str, languages: [Option<&str>; 2]) -> Vec<Pair> {
    corpus::parse_table(text.as_bytes(), format, languages)
        .unwrap_or_else(|error| panic!("{error} in {text:?}"))
}

#[track_caller]
fn assert_refused(format: Format, text: &str, languages: [Option<&str>; 2], expected: &str) {
    let message = corpus::parse_table(text.as_bytes(), format, languages).unwrap_err().to_string();
    assert!(message.contains(expected), "{message}");
}

fn file(folder: &TempDir, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.path().join(name);
    fs::write(&path, contents).unwrap();
    path
}

#[test]
fn a_stray_return_ends_no_line_and_empty_sides_are_kept() {
    let read = corpus::parse_parallel("a\rb\u{2028}c\r\n\n||| <s>".as_bytes(), "x\ny\nz\n\n \n".as_bytes());
    assert_eq!(read.unwrap(), pairs([["a\rb\u{2028}c", "x"], ["", "y"], ["||| <s>", "z"]]));
}

#[test]
fn returns_end_the_lines_of_a_text_that_has_no_line_feed() {
    let read = corpus::parse_parallel("a\r\rb".as_bytes(), "x\r\r\ny\nz\n".as_bytes());
    assert_eq!(read.unwrap(), pairs([["a", "x"], ["", "y"], ["b", "z"]]));
}

#[test]
fn unequal_files_are_refused_with_both_counts() {
    let folder = TempDir::new().unwrap();
    let (source, target) = (file(&folder, "s", "a\nb\n\nc\n"), file(&folder, "t", "x\ny\n"));
    let message = corpus::read_parallel(&source, &target).unwrap_err().to_string();
    assert!(message.contains("s has 4 lines but") && message.contains("t has 2"), "{message}");
    let message = corpus::read_references(&[target], 4, &source).unwrap_err().to_string();
    assert!(message.contains("s has 4 lines but") && message.contains("t has 2"), "{message}");
}

#[test]
fn references_are_grouped_by_utterance_whichever_file_has_surplus_blank_lines() {
    let folder = TempDir::new().unwrap();
    let source = file(&folder, "s", "a\nb\n\n");
    let references = [file(&folder, "0", "x\ny"), file(&folder, "1", "X\nY\n\n\n\n")];
    assert_eq!(corpus::read_references(&references, 3, &source).unwrap(), [["x", "X"], ["y", "Y"], ["", ""]]);
    assert!(corpus::read_references(&references, 1, &source).is_err());
}

#[test]
fn a_table_may_be_gzipped_utf16() {
    let text = "\u{feff}Euria ari du\tLlueve\r\nBihar, elurra\tMañana, nieve\r\n";
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(&text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    let folder = TempDir::new().unwrap();
    let path = file(&folder, "weather.TSV.gz", packed.finish().unwrap());
    assert_eq!(corpus::read_table(&path, [None; 2]).unwrap(), pairs(WEATHER));
    let message = corpus::read_table(&file(&folder, "a.xlsx", "PK"), [None; 2]).unwrap_err().to_string();
    assert!(message.contains("a.xlsx") && message.contains("save it as .tsv"), "{message}");
}

#[test]
fn spreadsheets_give_the_same_pairs_however_they_are_laid_out() {
    for text in [
        "Euria ari du,Llueve\n\"Bihar, elurra\",\"Mañana, nieve\"",
        "Euria ari du;Llueve\nBihar, elurra;Mañana, nieve\n",
        "Euria ari du\tLlueve\nBihar, elurra\tMañana, nieve\n",
        "sep=;\nEguraldia, 2024;\n\neu;es\nEuria ari du;Llueve\n;\nBihar, elurra;Mañana, nieve\n\n",
        "Exported;today\nTarget;Source\nLlueve;Euria ari du\nMañana, nieve;Bihar, elurra\n",
        "a;b\nid;Euskara;Español\n1;Euria ari du;Llueve\n2;Bihar, elurra;Mañana, nieve\n",
        ",source_text,target_text\n0, Euria ari du , Llueve\n1, \"Bihar, elurra\", \"Mañana, nieve\" \n",
        "utt_1;Euria ari du;Llueve;0,9;\nutt_2;Bihar, elurra;Mañana, nieve;0,8;\n",
        "\u{feff}Euria ari du;Llueve\rBihar, elurra;Mañana, nieve\r",
        "Target term;Source term;Note\nLlueve;Euria ari du;a verb\nMañana, nieve;Bihar, elurra;no verb\n",
        "Source language;Source;Target\neu;Euria ari du;Llueve\neu;Bihar, elurra;Mañana, nieve\n",
        "eu;es;source\nEuria ari du;Llueve;the web\neu;es;source\nBihar, elurra;Mañana, nieve;a book\n",
        "ID;Galdera;Respuesta\nab;Euria ari du;Llueve\ncd;\"Bihar,\r\nelurra\";Mañana, nieve\n",
    ] {
        assert_eq!(table(Format::Csv, text, [None; 2]), pairs(WEATHER), "{text}");
    }
}

#[test]
fn a_first_row_of_short_words_is_not_a_header() {
    for [source, target] in [["no", "no"], ["it is", "es"], ["Finnish", "suomi"], ["source", "fuente"]] {
        let read = table(Format::Tsv, &format!("{source}\t{target}\nyes\tsí\nlonely\n"), [None; 2]);
        assert_eq!(read, pairs([[source, target], ["yes", "sí"], ["lonely", ""]]));
    }
}

#[test]
fn languages_choose_columns() {
    let text = "en-GB\tSpanish (Spain)\ttext_eu\tqu\nrain\tlluvia\teuria\tpara\n";
    assert_eq!(table(Format::Tsv, text, [Some("Basque"), Some("es")]), pairs([["euria", "lluvia"]]));
    assert_eq!(table(Format::Tsv, text, [Some("qu"), Some("EN_us")]), pairs([["para", "rain"]]));
    assert_eq!(table(Format::Tsv, "gn\tqu\nama\tpara\n", [Some("qu"), None]), pairs([["para", "ama"]]));
    assert_eq!(table(Format::Tsv, "euria\tlluvia\n", [Some("eu"), Some("es")]), pairs([["euria", "lluvia"]]));
    assert_refused(Format::Tsv, text, [None; 2], "--source-language and --target-language");
    assert_refused(
        Format::Tsv,
        text,
        [Some("eu"), Some("fi")],
        "is \"fi\"; give one of them as --target-language",
    );
}

#[test]
fn quotes_in_tsv_are_text_unless_a_spreadsheet_wrote_them() {
    let read = |text| table(Format::Tsv, text, [None; 2]);
    assert_eq!(
        read("\"Go,\" he said\tVe\n\"No\"\tEz\n"),
        pairs([["\"Go,\" he said", "Ve"], ["\"No\"", "Ez"]])
    );
    assert_eq!(read("\"Go\tVe\nnow\"\tya\n"), pairs([["\"Go", "Ve"], ["now\"", "ya"]]));
    assert_eq!(read("\"No\"\tEz\na\tb\n"), pairs([["\"No\"", "Ez"], ["a", "b"]]));
    assert_eq!(read("\"\"\"Go\"\" now\"\tVe\n\"a\nb\"\tc\n"), pairs([["\"Go\" now", "Ve"], ["a b", "c"]]));
    assert_eq!(read("\"a\"\t\"b\"\n\"c\"\t\"d\"\n"), pairs([["a", "b"], ["c", "d"]]));
    assert_eq!(read("Euria ari du\tLlueve\n\"Bihar, elurra\"\t\"Mañana, nieve\"\n"), pairs(WEATHER));
}

#[test]
fn doubtful_tables_are_refused_at_their_line() {
    assert_refused(Format::Csv, "a,b\n\n\nc, d,e\nf,g\n", [None; 2], "line 4: this row has 3 cells");
    assert_refused(Format::Csv, "a,b\n\n\"c,d\ne,f\n", [None; 2], "line 3: a cell starts with a quote");
    assert_refused(Format::Tsv, "a b\tc d\te f\n", [None; 2], "3 of its columns hold text");
    assert_refused(Format::Tsv, "a,b\n", [None; 2], "no tabs");
    assert_refused(Format::Csv, "one\ntwo\n", [None; 2], "no row has two columns");
    assert_refused(Format::Csv, "id,text\n1,one\n", [None; 2], "unclear which of the columns");
    assert_refused(Format::Csv, "\n \n", [None; 2], "empty");
}

fn memory(source: &str, units: &[&[(&str, &str)]]) -> String {
    let variant = |(tag, text): &(&str, &str)| {
        format!("<tuv xml:lang='{tag}'><note>not text</note><seg>{text}</seg></tuv>\n")
    };
    let unit = |unit: &&[_]| format!("<tu>{}</tu>", unit.iter().map(variant).collect::<String>());
    let body: String = units.iter().map(unit).collect();
    format!("<?xml version='1.0'?><tmx version='1.4'><header srclang='{source}'/><body>{body}</body></tmx>")
}

#[test]
fn a_memory_loses_its_formatting_codes_and_keeps_its_text() {
    let source =
        "<bpt i='1'>&lt;b title='<sub>x</sub>'></bpt>Euria<ept i='1'>&lt;/b></ept> <ph/> <hi>ari</hi>\n du";
    let target = "Ma&#241;ana &amp; <![CDATA[<hoy>]]>";
    let text = memory("EU-es", &[&[("es-ES", target), ("eu", source)], &[("es-MX", "Sol")]]);
    assert_eq!(
        table(Format::Tmx, &text, [None; 2]),
        pairs([["Euria ari du", "Mañana & <hoy>"], ["", "Sol"]])
    );
    assert_eq!(table(Format::Tmx, &text, [None, Some("eu")])[1], pairs([["Sol", ""]])[0]);
}

#[test]
fn languages_choose_segments() {
    let text = memory("en-US", &[&[("en-US", "bus"), ("pt-PT", "autocarro"), ("pt-BR", "ônibus")]]);
    assert_eq!(table(Format::Tmx, &text, [None, Some("pt_br")]), pairs([["bus", "ônibus"]]));
    let portuguese = [Some("pt-PT"), Some("pt-BR")];
    assert_eq!(table(Format::Tmx, &text, portuguese), pairs([["autocarro", "ônibus"]]));
    assert_refused(Format::Tmx, &text, [None; 2], "both pt-PT and pt-BR; choose one with --target-language");
    assert_refused(Format::Tmx, &text, [Some("eu"), None], "none in eu");

    let text = memory("en-GB", &[&[("en-US", "color"), ("en-GB", "colour")]]);
    assert_eq!(table(Format::Tmx, &text, [None; 2]), pairs([["colour", "color"]]));
    let text = memory("*all*", &[&[("eu", "euria"), ("es", "lluvia")]]);
    assert_refused(Format::Tmx, &text, [None; 2], "--source-language");
}

#[test]
fn a_cut_or_broken_memory_is_refused() {
    let text = memory("eu", &[&[("eu", "euria"), ("es", "lluvia")]]);
    for end in 0..text.len() {
        assert!(corpus::parse_table(&text.as_bytes()[..end], Format::Tmx, [None; 2]).is_err(), "{end}");
    }
    assert_refused(
        Format::Tmx,
        &text.replace("lluvia", "a<b>"),
        [None; 2],
        "line 2: this is not well-formed",
    );
    assert_refused(Format::Tmx, &text.replace("lluvia", "&x;"), [None; 2], "no entity &x;");
}
