//! Each kind of text file, with a command that reads it.

use std::process::Command;

use self::Outcome::{Other, Same, Says};
use crate::common::voice::Voice;
use crate::common::{BINARY, Folder, paradigm_model};

#[derive(Clone, Copy)]
pub enum Outcome {
    /// The clean file's result.
    Same,
    /// A refusal with these words.
    Says(&'static str),
    /// The change is one of content, as a blank line or a capital is in a text.
    Other,
}

pub struct Reader {
    pub name: &'static str,
    pub clean: &'static str,
    /// `{}` stands for the file.
    command: &'static str,
    /// The row that a person might put first.
    pub header: &'static str,
    /// With blank rows, that header, a title above it, semicolons between fields, and capitals.
    pub layouts: [Outcome; 5],
}

const fn reader(
    (name, clean): (&'static str, &'static str),
    command: &'static str,
    header: &'static str,
    layouts: [Outcome; 5],
) -> Reader {
    Reader { name, clean, command, header, layouts }
}

pub const TMX: &str = r#"<?xml version="1.0"?>
<tmx version="1.4"><header srclang="eu"/><body>
<tu><tuv xml:lang="eu"><seg>gomet</seg></tuv><tuv xml:lang="es"><seg>bazár &amp; <bpt i="1">x</bpt>más</seg></tuv></tu>
</body></tmx>
"#;
pub const ARPA: &str = "\\data\\\nngram 1=5\nngram 2=2\n\n\\1-grams:\n-1\t<unk>\n-99\t<s>\t-0.5\n-0.7\t</s>\n\
    -0.6\tañó\t-0.3\n-0.8\tb\n\n\\2-grams:\n-0.2\t<s> añó\n-0.4\tañó b\n\n\\end\\\n";
pub const CONLLU: &str = "# text = the dóg\n1\tthe\t_\tDET\n2\tdóg\t_\tNOUN\n\n1\tcats\t_\tNOUN\n";
pub const BIO: &str = "# intent = wake\nwake\tO\nfíve\tB-time\n\n# intent = wake\nwake\tO\nsix\tB-time\n";
pub const ENTRIES: &str = "wake [time]\t*\tálza [time]\nsix\ttime\tséis\n";
pub const SCORES: &str = "u [\n-9 0 -9 -9\n0 -9 -9 -9\n-9 -9 0 -9\n-9 -9 -9 0 ]\nv [ -9 -9 0 -9 ]\n";
const SLOTS: &str = "despierta [time : cínco]\ndespierta [time : seis]\n";
const PATTERNS: &str = "n = NOUN\"dóg cats\"\nNP = DET? n+\n";
const RULES: &str = "[classes]\nV = aó\n\n[letters]\na = a; ó = o; b = b\nñ = ɲ / V _ V\nñ = n\n";
const SLF: &str = "VERSION=1.0\nUTTERANCE=u\nN=3 L=3\nI=0 t=0\nI=1 t=0.2\nI=2 t=0.5\nJ=0 S=0 E=1 W=doa a=-1 l=-1\n\
    J=1 S=1 E=2 W=añó a=-1 l=-1\nJ=2 S=1 E=2 W=gomet a=-9 l=-2\n";
/// The files of a Kaldi data folder.
const DATA: [(&str, &str); 4] = [
    ("wav.scp", "r a clip.wav\n"),
    ("segments", "u r 0 0.5\nv r 0.5 1\n"),
    ("text", "u añó\nv ab\n"),
    ("utt2spk", "u ane\nv jon\n"),
];

const TRAIN: &str = "train --corpus {} --plain -o -";
const GLOSSARY: &str = "translate -m m --glossary {} line";
const LABELS: &str = "transcribe --lm lm.arpa --labels {} --from kaldi scores.ark";
const TRANSLATE: &str = "translate -m m {}";
const KALDI: &str = "acoustic train --data {folder} --until monophones -o -";
const CLIPS: &str = "acoustic train --data {} --until monophones -o -";
const TEXT: [Outcome; 5] = [Other; 5];
/// A row too many in a file that goes line for line with another.
const UNEQUAL: [Outcome; 5] = [Says("correspond"), Says("correspond"), Says("correspond"), Other, Other];
const NO_TABS: Outcome = Says("no tabs");

#[rustfmt::skip]
pub const READERS: &[Reader] = &[
    reader(("text.eu", "doa gomettik\nañó balit\n"), TRANSLATE, "", TEXT),
    reader(("lm.txt", "añó b\nb\n"), "lm train {} -o -", "", [Same, Other, Other, Other, Same]),
    reader(("corpus.es", "añó b\nb\n"), "train --source words --target {} --plain -o -", "es\n", UNEQUAL),
    reader(("reference", "añó b\nb b\n"), "score --metric wer,chrf --reference {} words", "es\n", UNEQUAL),
    reader(("pairs.tsv", "añó b\tuno dos\nb\tdos\n"), TRAIN, "Basque\tSpanish\n", [Same, Same, Same, NO_TABS, Other]),
    reader(("pairs.csv", "\"añó b\",uno dos\nb,dos\n"), TRAIN, "SOURCE,TARGET\n", [Same, Same, Same, Same, Other]),
    reader(("terms.tsv", "gomet\tbazár\nbalit\tpuerto\n"), GLOSSARY, "Term\tTranslation\n", [Same, Same, Same, NO_TABS, Same]),
    reader(("terms.tmx", TMX), GLOSSARY, "", [Same, Other, Same, Says("no language"), Says("no translation units")]),
    reader(("model.arpa", ARPA), "lm score -m {} words", "", [Same, Other, Same, Says("needs a probability"), Other]),
    reader(("lexicon.txt", "añó\tA N O\nb\tB E\nb(2)\tB I\n"), "pronounce --lexicon {} --nbest 2 list", "Word\tPhones\n",
        [Same, Same, Says("above this header"), Says("semicolon"), Same]),
    reader(("lexiconp.txt", "b 1.0 g o m e t\nañó 0.5 d o a\n"), "transcribe --lm lm.arpa --labels tokens --lexicon {} a.npy",
        "word probability phones\n", [Same, Same, Says("above this header"), Says("with spaces between"), Same]),
    reader(("my.rules", RULES), "pronounce --rules {} words", "", [Same, Other, Says("key = value"), Other, Says("not a class")]),
    reader(("wubi.txt", "añó\tabcd\nb\tef\n"), "pronounce --code wubi --table {} words", "character\tcode\n",
        [Same, Same, Same, Says("after a tab"), Same]),
    reader(("vectors.txt", "añó 0.1 0.9\nb -1 0.2\nc 0 1\n"), "pronounce --code kmeans --clusters 2 --vectors {} words", "3 2\n",
        [Same, Same, Says("not a number"), Says("with spaces"), Same]),
    reader(("tokens.txt", "<blk> 0\nañó 1\nb 2\n| 3\n"), LABELS, "token id\n",
        [Same, Says("not a column number"), Says("not a column number"), Says("semicolon"), Same]),
    reader(("labels.txt", "<blk>\nañó\nb\n<space>\n"), LABELS, "label\n", [Same, Says("5 labels"), Says("6 labels"), Other, Same]),
    reader(("vocab.json", "{\"<pad>\": 0, \"añó\": 1,\n\"b\": 2, \"|\": 3}\n"), LABELS, "",
        [Same, Other, Says("not JSON"), Says("not JSON"), Same]),
    reader(("more.ark", SCORES), "transcribe --lm lm.arpa --labels four --from kaldi {}", "",
        [Same, Other, Says("not a Kaldi archive"), Says("not a Kaldi archive"), Same]),
    reader(("a.plf", "((('doa',0,1),),(('añó',-0.1,1),('gomet',-9,1),),)\n()\n"), TRANSLATE, "",
        [Other, Other, Says("PLF looks like"), Says("expected `,`"), Same]),
    reader(("a.slf", SLF), "translate -m m --format ctm {}", "", [Same, Other, Says("name=value"), Says("expected a count"), Other]),
    reader(("a.nbest", "u ||| doa añó ||| -1\nu ||| doa gomet ||| -9\n"), TRANSLATE, "id ||| words ||| score\n",
        [Same, Says("expected a score"), Says("no `|||`"), Says("expected a score"), Same]),
    reader(("a.cn", "doa 1\nañó 0.9 *EPS* 0.1\n"), TRANSLATE, "word probability\n",
        [Same, Says("a probability"), Says("a probability"), Says("a probability"), Same]),
    reader(("a.ark.txt", "u\n0\t1 doa 1,2,3_3\n1 2 añó 0,1,4\n2\n\nv\n0\n"), TRANSLATE, "",
        [Same, Other, Says("an utterance's key"), Says("expected a state"), Same]),
    reader(("a.fst.txt", "0 1 doa doa 1\n1 2 añó añó 0.5\n2\n"), TRANSLATE, "from to input output weight\n",
        [Same, Says("expected a"), Says("the line has 3 fields"), Says("expected a state"), Same]),
    reader(("words.txt", "<eps> 0\ndoa 1\nañó 2\n"), "translate -m m --words {} ids.fst.txt", "word id\n",
        [Same, Says("expected an id"), Says("a word and its id"), Says("a space between"), Same]),
    reader(("a.conllu", CONLLU), "chunk --source {} --source-patterns patterns", "ID\tFORM\tLEMMA\tUPOS\n",
        [Same, Says("number is `ID`"), Says("not a row"), Says("with tabs"), Same]),
    reader(("a.patterns", PATTERNS), "chunk --source tagged.conllu --source-patterns {}", "",
        [Same, Other, Says("not a rule"), Other, Other]),
    reader(("a.bio", BIO), "train --backend concept --source {} --target slots -o -", "token\ttag\n",
        [Same, Says("end in a tag"), Says("end in a tag"), Says("end in a tag"), Other]),
    reader(("slots.txt", SLOTS), "train --backend concept --source slots.bio --target {} -o -", "es\n", UNEQUAL),
    reader(("intents.txt", "wáke\nalarm\n"), "train --backend concept --source slots.bio --target slots --intents {} -o -", "intent\n",
        [Says("3 intents"), Says("3 intents"), Says("5 intents"), Other, Other]),
    reader(("entries.tsv", ENTRIES), "train --backend concept --source slots.bio --target slots --entries {} -o -",
        "Phrase\tSense\tForms\n", [Same, Same, Same, Says("semicolons"), Other]),
    reader(("clips.tsv", "path\tsentence\na clip.wav\tañó ab\n"), CLIPS, "", [Same, Other, Same, Same, Other]),
    reader(("clips.csv", "Sentence,Path\n\"añó ab\",a clip.wav\n"), CLIPS, "", [Same, Other, Same, Same, Other]),
    reader(DATA[0], KALDI, "id path\n", [Same, Same, Same, Says("is not listed"), Other]),
    reader(DATA[1], KALDI, "id recording start end\n", [Same, Same, Same, Says("cannot be used"), Other]),
    reader(DATA[2], KALDI, "id text\n", [Same, Same, Same, Says("cannot be used"), Other]),
    reader(DATA[3], KALDI, "id speaker\n", [Same, Same, Same, Says("names no speaker"), Other]),
];

/// Where the file under test is put.
const PLACE: &str = "my files";

/// Mono 16-bit noise at 8 kHz.
pub fn wav(samples: u32) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(1);
    let format = b"WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data";
    let header =
        [&b"RIFF"[..], &(36 + 2 * samples).to_le_bytes(), format, &(2 * samples).to_le_bytes()].concat();
    header.into_iter().chain((0..2 * samples).map(|_| random.u8(..))).collect()
}

pub fn folder() -> Folder {
    let (folder, voice) = (Folder::with(paradigm_model()), Voice::letters());
    folder.write("tokens", voice.tokens());
    folder.write("a.npy", voice.npy(&voice.say("doa gomet")));
    for (name, contents) in [
        ("words", "añó b\nb\n"),
        ("list", "añó\nb\n"),
        ("lm.arpa", ARPA),
        ("line", "doa gomettik, term\n"),
        ("four", "<blk>\nañó\nb\n|\n"),
        ("scores.ark", SCORES),
        ("ids.fst.txt", "0 1 1 1\n1 2 2 2\n2\n"),
        ("tagged.conllu", CONLLU),
        ("patterns", PATTERNS),
        ("slots.bio", BIO),
        ("slots", SLOTS),
    ] {
        folder.write(name, contents);
    }
    std::fs::create_dir(folder.path(PLACE)).unwrap();
    folder.write(&format!("{PLACE}/a clip.wav"), wav(8000));
    folder
}

impl Reader {
    /// The status, output and messages of the command, given `contents` in a file called `name`.
    ///
    /// It runs under caps of 20 CPU seconds and 2 GB. Past either, or on a panic, the status is not 0, 1 or 2.
    pub fn run(&self, folder: &Folder, name: &str, contents: &[u8]) -> (Option<i32>, Vec<u8>, String) {
        for (name, contents) in DATA.iter().filter(|_| self.command == KALDI) {
            folder.write(&format!("{PLACE}/{name}"), contents);
        }
        let path = format!("{PLACE}/{name}");
        folder.write(&path, contents);
        let output = Command::new("sh")
            .current_dir(folder.path(""))
            .args(["-c", "ulimit -t 20; ulimit -v 2000000; exec \"$@\" --threads 1", "sh", BINARY])
            .args(self.command.split(' ').map(|word| word.replace("{}", &path).replace("{folder}", PLACE)))
            .output()
            .unwrap();
        (output.status.code(), output.stdout, String::from_utf8_lossy(&output.stderr).into())
    }

    pub fn clean_output(&self, folder: &Folder) -> Vec<u8> {
        let (status, output, errors) = self.run(folder, self.name, self.clean.as_bytes());
        assert!(status == Some(0) && !output.trim_ascii().is_empty(), "{}: {errors}", self.name);
        output
    }
}
