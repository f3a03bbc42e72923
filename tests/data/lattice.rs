//! Files that Kaldi, HTK, PocketSphinx, OpenFst and Moses wrote, against what those tools say of them.

use morphst::files::read_lines;
use morphst::lattice::{self, Format, Lattice, Options, Transducer};
use rustfst::prelude::{SerializableFst, TropicalWeight, VectorFst};

use crate::common::data;

fn read(name: &str, format: Option<Format>) -> Vec<(String, Lattice)> {
    let (path, options) = (data(name), Options { ids_as_words: true, ..Options::default() });
    let utterances = lattice::open(&path, format.or(Format::of_path(&path)).unwrap(), &options).unwrap();
    utterances.map(|utterance| (utterance.id, utterance.lattice.unwrap())).collect()
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn best_paths_equal_kaldis() {
    let expected = read_lines(&data("formats/kaldi/aishell/best-path.txt")).unwrap();
    let compact = read("formats/kaldi/aishell/compact.ark", None);
    for (name, count) in [("compact.ark", 100), ("compact.txt", 100), ("plain.ark", 3), ("plain.txt", 3)] {
        let lattices = read(&format!("formats/kaldi/aishell/{name}"), Some(Format::Kaldi));
        assert_eq!(lattices.len(), count);
        for (((id, lattice), line), (_, same)) in lattices.iter().zip(&expected).zip(&compact) {
            assert_eq!(format!("{id} {}", lattice.best_words().join(" ")), line.trim_end());
            assert_eq!(lattice.time(lattice.end()).unwrap(), same.time(same.end()).unwrap());
        }
    }
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn the_best_path_of_a_sausage_takes_the_word_that_kaldi_lists_first() {
    let name = "formats/kaldi/aishell/sausages.txt";
    let (lines, networks) = (read_lines(&data(name)).unwrap(), read(name, Some(Format::Confnet)));
    assert_eq!(networks.len(), 100);
    for (line, (_, network)) in lines.iter().zip(&networks) {
        let firsts = line.split("[ ").skip(1).filter_map(|slot| slot.split(' ').next());
        assert_eq!(network.best_words(), firsts.filter(|&id| id != "0").collect::<Vec<_>>());
    }
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn slf_files_and_confusion_networks_read() {
    for (name, links) in [("134168_134318", 1560), ("134465_134730", 1410), ("138590_138960", 6006)] {
        assert_eq!(read(&format!("formats/slf/ami-{name}.lat.gz"), None)[0].1.arcs().len(), links);
    }
    // How the LibriSpeech transcripts begin. The last words are misrecognised.
    for (name, said) in
        [("3752-4944-0041", "how delightful the grass"), ("4507-16021-0019", "it is the language of")]
    {
        let lattices = read(&format!("formats/slf/pocketsphinx-{name}.slf"), None);
        assert!(lattices[0].1.best_words().join(" ").starts_with(said));
    }
    assert_eq!(read("formats/slf/theanolm.slf", None)[0].1.best_words(), ["it", "didn't", "elaborate"]);
    assert_eq!(read("formats/kaldi/theanolm/lattice.lat", None)[0].1.best_words(), ["11", "7", "9"]);
    let networks = read("formats/confnet/moses-surface.txt", Some(Format::Confnet));
    assert_eq!(networks[2].1.best_words(), ["dies", "sei", "der", "arbeitsplan"]);
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn every_layout_of_an_fst_holds_what_rustfst_reads() {
    let open =
        |name| Transducer::open(&data(&format!("formats/openfst/{name}")), &Options::default()).unwrap();
    let text = |name| {
        let mut text = Vec::new();
        open(name).write_text(&mut text).unwrap();
        String::from_utf8(text).unwrap()
    };
    for (ours, theirs) in [
        ("aishell-G.fst", "aishell-G.fst"),
        ("compose-const.fst", "compose.fst"),
        ("compose-log.fst", "compose.fst"),
    ] {
        let expected = VectorFst::<TropicalWeight>::read(data(&format!("formats/openfst/{theirs}"))).unwrap();
        assert!(
            open(ours).is_cyclic() && VectorFst::from_text_string(&text(ours)).unwrap() == expected,
            "{ours}"
        );
    }
    assert_eq!(text("compose-const-aligned.fst"), text("compose-symbols.fst"));
    assert!(text("compose-symbols.fst").starts_with("0\t1\ta\tb\t0.1\n"));
    assert_eq!((open("compose.fst.txt").states(), open("compose.fst.txt").arcs()), (4, 6));
}

#[test]
#[ignore = "needs MORPHST_DATA"]
fn fisher_lattices_mostly_give_the_published_best_paths() {
    let (lattices, lines) =
        (read("fisher-callhome/test.plf", None), read_lines(&data("fisher-callhome/test.es")).unwrap());
    assert_eq!(lattices.len(), lines.len());
    // Not all do: some of the published paths are not in their lattices.
    let same =
        lattices.iter().zip(&lines).filter(|((_, lattice), line)| lattice.best_words().join(" ") == **line);
    assert!(same.count() * 100 > lines.len() * 98);
}
