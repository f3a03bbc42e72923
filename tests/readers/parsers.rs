//! The fuzz targets: each parser with clean samples, and what is done next with whatever it accepts.

use std::io::Cursor;
use std::path::Path;

use morphst::audio::{Audio, Recordings, Utterances};
use morphst::chunk::Patterns;
use morphst::concept::{self, Marked};
use morphst::eval::{Evaluator, Metric};
use morphst::grammar::Grammar;
use morphst::lattice::{self, Format, Lattice, Options, Output, SymbolTable, Writer};
use morphst::phonetics::{Code, Lexicon, Pronouncer, Rules, Vectors};
use morphst::speech::{Labels, ScoreArchive, Scores};
use morphst::{Cost, LanguageModel, Lines, Progress, Request, Result, Translator, corpus, tagger};
use rustfst::prelude::{ConstFst, SerializableFst, TropicalWeight, VectorFst};

use crate::commands::{ARPA, BIO, CONLLU, ENTRIES, SCORES, TMX, wav};
use crate::common::voice::Voice;
use crate::common::{Folder, paradigm_model};
use crate::lattices::{self, with_words};

pub struct Parser {
    pub name: &'static str,
    pub samples: Vec<Vec<u8>>,
    #[expect(clippy::type_complexity, reason = "it is written once")]
    pub parse: Box<dyn Fn(&[u8]) -> Result<()> + Send>,
}

pub fn parser(
    name: &'static str,
    samples: impl IntoIterator<Item = impl Into<Vec<u8>>>,
    parse: impl Fn(&[u8]) -> Result<()> + Send + 'static,
) -> Parser {
    Parser { name, samples: samples.into_iter().map(Into::into).collect(), parse: Box::new(parse) }
}

const TEXT: &str = "¿Doa -3,5 % (www.a.eus/x)? Tom's 重庆 2027年 a@b.eus\r\nciento doce mil coma 007...\n";
const RULES: &str = "[settings]\ndecimal = ,; comma = coma; minus = menos\n[classes]\nV = ao\n[letters]\n\
    a = a; o = o; d = d; h =\nd = ð / V _ [V$]\n[names]\nd = do\n[words]\ndoa = d w a\n[signs]\n% = _ da | _ a\n\
    [numbers]\n0 = o; 1 = a; 2 = do\n10 = <short da [>]\n40/20 = < dada [o > | o]\n[numbers short]\n1 = =\n";
const GRAMMAR: &str = "[line]\n3* {place.at} {sky} = {sky} {place.at}\n{sky} eta {line} = {sky} y {line}\n\
    [sky]\neuria = lluvia\n[place: eu, es]\nBilbo = Bilbao\n[forms: at | to]\neu = ~n | ~ra\nes = en ~ | a ~\n";
const TREEBANK: &str =
    "1-2\tdel\t_\t_\t_\t_\t_\t_\t_\tSpaceAfter=No\n1\tde\t_\tADP\n2\tel\t_\tDET\n2.1\tx\t_\t_\n";

pub fn all() -> Vec<Parser> {
    [corpora(), lattices(), pronunciations(), annotations(), scores(), recordings()]
        .into_iter()
        .flatten()
        .collect()
}

fn lossy(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}

fn translate(model: &Translator, lattice: &Lattice) -> Result<()> {
    model.decoder().decode(lattice, Request::default()).map(drop)
}

fn pronouncer(language: &str) -> Pronouncer {
    Pronouncer::new(Rules::built_in(language).unwrap())
}

fn corpora() -> Vec<Parser> {
    let table = |format| move |bytes: &[u8]| corpus::parse_table(bytes, format, [None; 2]).map(drop);
    let (model, voices) = (paradigm_model(), ["es", "zh"].map(pronouncer));
    let numerate = model.clone().or_language(pronouncer("es"));
    vec![
        parser("text", [TEXT], move |bytes| {
            Lines::new(bytes).take(100).try_for_each(|line| {
                let line = line?;
                voices.iter().for_each(|voice| drop(voice.read(&line)));
                [Code::Soundex, Code::Nysiis, Code::Metaphone].iter().for_each(|code| drop(code.line(&line)));
                for metric in Metric::ALL {
                    Evaluator::new(metric).score(&[&line], &[vec![TEXT.into()]])?;
                }
                translate(&numerate, &Lattice::from_text(&line))
            })
        }),
        parser(
            "markup",
            ["<i>doa <a href=\"x y\">gomet</a>tik.</i><b></b> <b>重庆</b>年 <br>\n"],
            |bytes| {
                let (line, details) = (lossy(bytes), Request { nbest: 2, details: true });
                let tags = |text: &str| text.matches('<').count();
                for each in paradigm_model().decoder().decode(&Lattice::from_text(&line), details)? {
                    let last = each.alignment.last().map(|link| link.1 as usize);
                    assert!(last.is_none_or(|last| last < each.text.split_whitespace().count()));
                    assert!(tags(&each.text) >= tags(&line) - tags(&each.transcript));
                }
                Ok(())
            },
        ),
        parser(
            "tsv",
            ["Title\nid\teu\tes-MX\n1\t\"a \"\"b\"\"\"\tc\n2\td\t\"e\nf\"\n"],
            table(corpus::Format::Tsv),
        ),
        parser(
            "csv",
            ["sep=;\nsource;target;n\n\"a;b\"; \"ñ\";1\nc;d;2\n", "a,b\nc,d\n"],
            table(corpus::Format::Csv),
        ),
        parser("tmx", [TMX], table(corpus::Format::Tmx)),
        parser("glossary", ["gomet\tbazár\ndoa balittik\tdel puerto\n"], move |bytes| {
            let terms = corpus::parse_table(bytes, corpus::Format::Tsv, [None; 2])?;
            translate(&model.clone().with_glossary(&terms)?, &Lattice::from_text("doa balittik gometkin"))
        }),
        parser("arpa", [ARPA], |bytes| {
            let model = LanguageModel::read_arpa(bytes)?;
            assert!(model.score("añó b c añó").cost.0.is_finite());
            LanguageModel::mix(&[model.clone(), model], &["añó b".into()])?.0.write_arpa(&mut Vec::new())
        }),
    ]
}

/// A word that a format cannot hold is an error, but whatever is written must be readable.
fn read_back(lattice: &Lattice) {
    // Sums and scales may take a cost that is near the limit past it.
    let is_moderate = lattice.arcs().all(|arc| arc.acoustic.0.abs() + arc.language.0.abs() < 1e12);
    for (output, format) in [
        (Output::Plf, Format::Plf),
        (Output::Slf, Format::Slf),
        (Output::KaldiBinary, Format::Kaldi),
        (Output::FstText, Format::Fst),
        (Output::Nbest(3), Format::Nbest),
    ] {
        let (mut writer, mut bytes) = (Writer::new(output, &with_words(), true), Vec::new());
        if writer.write("id", lattice, &mut bytes).is_ok() && is_moderate {
            let words = (format == Format::Kaldi).then(|| writer.words().clone().into());
            let options = Options { words, ids_as_words: true, ..Options::default() };
            let again = lattice::read(Cursor::new(bytes), Path::new("written"), format, &options);
            again.unwrap().for_each(|one| drop(one.lattice.unwrap()));
        }
    }
}

/// Checks what a lattice promises, and runs all that can follow a read.
fn exercise(lattice: &Lattice) -> Result<()> {
    assert!(
        lattice.arcs().all(|arc| arc.from < arc.to && arc.to <= lattice.end() && arc.total().0.is_finite())
    );
    let path = lattice.best_path(|arc| arc.total());
    assert_eq!(path.last().map_or(lattice.start(), |arc| arc.to), lattice.end());
    // An oracle and a picture grow faster than the lattice, up to their limits.
    if lattice.arcs().len() < 100 {
        assert_eq!(lattice.prune(Cost::ZERO, |arc| arc.total()).oracle(&lattice.best_words())?.errors, 0);
        assert!(!lattice.to_svg(&path)?.contains("\"NaN"));
    }
    read_back(lattice);
    // The search holds a kilobyte for each token of a lattice's word, which is past the cap on a parser.
    let has_giant = lattice.arcs().any(|arc| arc.word.is_some_and(|word| word.len() > 10_000));
    if has_giant { Ok(()) } else { translate(paradigm_model(), lattice) }
}

fn lattices() -> Vec<Parser> {
    let written = |output| {
        let (lattice, mut bytes) =
            (Lattice::from_plf("((('kaixo',-1,1),('*EPS*',-2,2)),(('mundua',0,1)))"), Vec::new());
        Writer::new(output, &with_words(), false).write("u", &lattice.unwrap(), &mut bytes).unwrap();
        bytes
    };
    let (vector, mut constant) = (written(Output::FstBinary), Vec::new());
    ConstFst::from(VectorFst::<TropicalWeight>::load(&vector).unwrap()).store(&mut constant).unwrap();
    let archive = written(Output::KaldiBinary).repeat(2);
    let texts =
        |wanted| lattices::text_samples().into_iter().filter(move |sample| sample.1 == wanted).map(|it| it.0);
    let read = |format| {
        let options = with_words();
        move |bytes: &[u8]| {
            let utterances = lattice::read(Cursor::new(bytes.to_vec()), Path::new("file"), format, &options)?;
            let outcomes = Vec::from_iter(utterances.take(100).map(|one| match one.lattice {
                Ok(lattice) => exercise(&lattice),
                Err(error) if error.to_string().starts_with("file") => Err(error),
                Err(error) => panic!("no file is named in: {error}"),
            }));
            outcomes.into_iter().collect()
        }
    };
    vec![
        parser("plf", texts(Format::Plf), read(Format::Plf)),
        parser("slf", texts(Format::Slf), read(Format::Slf)),
        parser("kaldi", texts(Format::Kaldi), read(Format::Kaldi)),
        parser("kaldi-binary", [archive], read(Format::Kaldi)),
        parser("confnet", texts(Format::Confnet), read(Format::Confnet)),
        parser("nbest", texts(Format::Nbest), read(Format::Nbest)),
        parser("fst", texts(Format::Fst), read(Format::Fst)),
        parser("fst-binary", [vector, constant], read(Format::Fst)),
        parser("symbols", ["<eps> 0\na 1\nñ\t7\n"], |bytes| {
            SymbolTable::read(bytes)?.write(&mut Vec::new())
        }),
    ]
}

fn pronunciations() -> Vec<Parser> {
    let lexicons = [
        ";;; note\nword\tphones\nDoa\tD OW1 AH0\ndoa(2) D ˈo a # rare\n",
        "doa 0.5 0.1 1.2 0.9 d o a\ntom 1 t o m\n",
        "重庆: chóng qìng\nU+5E74: nián,lü4\n重慶 重庆 [Chong2 qing4] /a city/\n",
    ];
    let chinese = pronouncer("zh");
    vec![
        parser("lexicon", lexicons, move |bytes| {
            drop(chinese.clone().with_lexicon(Lexicon::read(bytes)?.without_stress()).read(TEXT));
            Ok(())
        }),
        parser("rules", [RULES], |bytes| {
            let voice = Pronouncer::new(Rules::read(bytes)?);
            drop((voice.read(TEXT), voice.split("do", "ada")));
            translate(&paradigm_model().clone().or_language(voice), &Lattice::from_text("do da a coma o da"))
        }),
        parser("codes", ["---\nname: x\n...\n重\ttgjf\t9\n庆 ydi\n"], |bytes| {
            Code::table(bytes).map(|code| drop(code.line(TEXT)))
        }),
        parser("vectors", ["3 2\ndoa 0.1 0.9\nb -1 0.2\nc 0 1\nd 0 1\n"], |bytes| {
            Vectors::read(bytes, 100)
                .map(|vectors| drop((vectors.neighbours("doa", 2), Code::k_means(&vectors, 2, 0))))
        }),
    ]
}

fn annotations() -> Vec<Parser> {
    let tagged = tagger::read_conllu(CONLLU.as_bytes()).unwrap().concat();
    let patterns = "n = NOUN | DET!\"a an\"\nNP = (DET? n+)* \"cats\" # a note\nX = n\n";
    vec![
        parser("conllu", [CONLLU, TREEBANK], |bytes| tagger::read_conllu(bytes).map(drop)),
        parser("patterns", [patterns], move |bytes| {
            Patterns::parse(&lossy(bytes)).map(|it| drop(it.chunk(&tagged)))
        }),
        parser("bio", [BIO, "# text = at 5am\n1 at O O\n2 5 B-time O\n3 am I-time B-half\n"], |bytes| {
            concept::read_columns(bytes)?
                .iter()
                .try_for_each(|it| Marked::parse(&it.marked.to_string()).map(drop))
        }),
        parser("slots", ["at [time : 5 [half：点]] \\[x\\]"], |bytes| {
            Marked::parse(&lossy(bytes)).map(|it| drop(it.to_string()))
        }),
        parser("entries", [ENTRIES], |bytes| {
            concept::write_entries(&concept::read_entries(bytes)?, &mut Vec::new())
        }),
        parser("grammar", [GRAMMAR], |bytes| {
            Grammar::parse(&lossy(bytes))?.pairs(0).take(3).try_for_each(|it| it.map(drop))
        }),
    ]
}

fn scores() -> Vec<Parser> {
    let voice = Voice::new("a");
    let binary: [&[u8]; 4] = [
        b"a \0BFM \x04\x01\0\0\0\x04\x02\0\0\0\0\0\0\0\0\0\x80\xbfb \0BDM \x04\x01\0\0\0\x04\x01\0\0\0\0\0\0\0\0\0\xf0\xbf",
        b"a \0BCM \0\0\x80\xbf\0\0\x80\x3f\x02\0\0\0\x01\0\0\0\0\0\x01\0\x02\0\x03\0\xff\0",
        b"a \0BCM2 \0\0\x80\xbf\0\0\x80\x3f\x01\0\0\0\x02\0\0\0\xff\xff\0\0",
        b"a \0BCM3 \0\0\x80\xbf\0\0\x80\x3f\x01\0\0\0\x02\0\0\0\xff\0",
    ];
    let npy = voice.npy(&voice.labels(["a"]));
    let mut by_label = npy.clone();
    let order = npy.windows(5).position(|word| word == b"False").unwrap();
    by_label[order..][..5].copy_from_slice(b"True ");
    let used =
        |scores: Scores| assert_eq!(scores.chunks(7).map(|it| it.frames()).sum::<usize>(), scores.frames());
    let archive =
        move |bytes: &[u8]| ScoreArchive::new(bytes).try_for_each(|entry| entry.map(|it| used(it.1)));
    let named = |labels: Labels| (0..=labels.len()).for_each(|column| _ = labels.get(column));
    vec![
        parser("npy", [npy, by_label], move |bytes| Scores::read_npy(bytes).map(used)),
        parser("matrices", [SCORES], archive),
        parser("matrices-binary", binary, archive),
        parser("tokens", ["<eps> 0\n<blk> 1\n▁ñ 2\n 3\n#0 4\n", "_\n \na\n"], move |bytes| {
            Labels::read_tokens(bytes).map(named)
        }),
        parser("vocab", [r#"{"eus": {"[PAD]": 0, "ñ": 1, "|": 2}}"#, r#"["", "a"]"#], move |bytes| {
            Labels::from_json(&lossy(bytes), None).map(named)
        }),
    ]
}

/// A target that reads `name` in a Kaldi data folder.
fn in_folder(name: &'static str, sample: &str, read: fn(&Folder) -> Result<()>) -> Parser {
    let folder = Folder::new();
    folder.write("a.wav", wav(400));
    folder.write("wav.scp", "r a.wav\n");
    parser(name, [sample], move |bytes| {
        folder.write(name, bytes);
        read(&folder)
    })
}

fn recordings() -> Vec<Parser> {
    let decode =
        |bytes: &[u8]| Audio::from_reader(Cursor::new(bytes.to_vec()), 8000)?.try_for_each(|it| it.map(drop));
    let utterances = |folder: &Folder| {
        Utterances::open(folder.path("wav.scp"), 8000)?
            .take(100)
            .try_for_each(|(_, audio)| audio?.samples().map(drop))
    };
    let long = [
        &b"RF64\xff\xff\xff\xffWAVEds64\x10\0\0\0\x60\0\0\0\0\0\0\0\x10\0\0\0\0\0\0\0fmt \x1a\0\0\0\xfe\xff\x02\0"[..],
        b"\x40\x1f\0\0\0\0\0\0\x08\0\x20\0\x16\0\x20\0\0\0\0\0\x03\0data\xff\xff\xff\xff",
        &[0; 16],
    ];
    let sphere = "NIST_1A\n    160\nsample_rate -i 8000\nchannel_count -i 2\nsample_count -i 4\nsample_n_bytes -i 2\n\
        sample_byte_format -s2 10\nsample_coding -s3 pcm\nend_head\n";
    let tones = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/audio/tones");
    let tone = |name| [std::fs::read(tones.join(name)).unwrap()];
    vec![
        parser("flac", tone("tone.flac"), decode),
        parser("mp3", tone("tone.mp3"), decode),
        parser("ogg", tone("tone.ogg"), decode),
        parser("opus", tone("tone.opus"), decode),
        parser("adpcm", tone("ima_adpcm.wav"), decode),
        parser("wav", [wav(8), long.concat()], decode),
        parser("sphere", [format!("{sphere:176}")], decode),
        in_folder("wav.scp", "r a.wav\ns a.wav\n", utterances),
        in_folder("segments", "u r 0 0.02\nv r 0.01 -1\n", utterances),
        in_folder("clips.csv", "Title\npath,sentence,speaker\na.wav,\"a, b\",x\nb.wav,c,y\n", |folder| {
            Recordings::open(folder.path("clips.csv"), 8000, None, Progress::default()).map(drop)
        }),
    ]
}
