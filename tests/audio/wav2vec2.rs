use std::fs;

use morphst::Progress;
use morphst::audio::{Audio, Precision, Wav2Vec2};

use super::*;

const MODELS: [(&str, Option<&str>); 4] =
    [("base", None), ("xlsr", None), ("mms", Some("eng")), ("mms", Some("eus"))];

fn open(name: &str, language: Option<&str>, precision: Precision) -> Wav2Vec2 {
    Wav2Vec2::open_with(fixture(name), language, precision, Progress::default()).unwrap()
}

fn input() -> Vec<f32> {
    Audio::open(fixture("input.wav"), RATE).unwrap().samples().unwrap()
}

/// What `transformers` computed, for the labels of the vocabulary.
fn expected(name: &str, language: Option<&str>, labels: usize) -> Vec<f32> {
    let bytes = fs::read(fixture(name).join(format!("{}.npy", language.unwrap_or("logits")))).unwrap();
    let array = npyz::NpyFile::new(&bytes[..]).unwrap();
    let outputs = array.shape()[1] as usize;
    array.into_vec::<f32>().unwrap().chunks(outputs).flat_map(|frame| frame[..labels].to_vec()).collect()
}

#[test]
fn logits_match_transformers_in_every_layout() {
    for (precision, tolerance) in [(Precision::Float32, 5e-5), (Precision::Int8, 0.15)] {
        for (name, language) in MODELS {
            let model = open(name, language, precision);
            let expected = expected(name, language, model.labels().len());
            let error = largest_difference(&model.logits(&input()).unwrap(), &expected);
            assert!(error < tolerance, "{name} {language:?} {precision:?}: {error}");
        }
    }
}

#[test]
fn a_model_is_shared_by_threads_and_their_number_changes_nothing() {
    fn owned_by_threads(model: impl Send + Sync + std::borrow::Borrow<Wav2Vec2>, threads: usize) -> Vec<f32> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| model.borrow().logits(&input()).unwrap())
    }
    for precision in [Precision::Float32, Precision::Int8] {
        let model = open("base", None, precision);
        assert_eq!(owned_by_threads(&model, 1), owned_by_threads(model, 3));
    }
}

#[test]
fn every_length_gives_its_number_of_frames() {
    // Kernels of 10, 3 and 2 at strides of 5, 2 and 2 see 30 samples, and move by 20.
    let model = Wav2Vec2::open(fixture("base"), None, Progress::default()).unwrap();
    assert_eq!((model.sample_rate(), model.frame_seconds()), (RATE, 20.0 / 16_000.0));
    for (samples, frames) in [(0, 0), (29, 0), (30, 1), (49, 1), (50, 2), (509, 24), (510, 25), (1950, 97)] {
        assert_eq!(model.scores(&vec![0.0; samples]).unwrap().frames(), frames);
    }
    assert_fails(model.scores(&[f32::NAN; 100]), &["sample 0 is NaN"]);
    assert_fails(model.scores(&vec![0.0; 400_000]), &["lasts 25 s", "pauses"]);
}

#[test]
fn a_wrong_language_or_folder_is_explained() {
    let open = |name, language| Wav2Vec2::open(fixture(name), language, Progress::default());
    assert_fails(open("mms", None), &["vocab.json", "language"]);
    assert_fails(open("mms", Some("xyz")), &["xyz"]);
    assert_fails(open("mms", Some("../eus")), &["not a language code"]);
    assert_fails(open("base", Some("eus")), &["no adapters"]);
    assert_fails(open("tones", None), &["tones", "no config.json"]);
    assert_fails(open("input.wav", None), &["input.wav", "not a model's folder"]);
}

#[test]
fn a_damaged_model_is_explained() {
    let open_changed = |file: &str, change: &dyn Fn(Vec<u8>) -> Vec<u8>| {
        let folder = tempfile::tempdir().unwrap();
        for name in ["config.json", "vocab.json", "model.safetensors"] {
            let bytes = fs::read(fixture("base").join(name)).unwrap();
            fs::write(folder.path().join(name), if name == file { change(bytes) } else { bytes }).unwrap();
        }
        Wav2Vec2::open(folder.path(), None, Progress::default())
    };
    let settings = [
        ("model_type", r#""whisper""#, "whisper is not supported"),
        ("hidden_size", "48", "has shape [6, 24]"),
        ("num_hidden_layers", "3", "no tensor wav2vec2.encoder.layers.2."),
        ("num_hidden_layers", "1000000000", "do not fit"),
        ("num_attention_heads", "0", "do not fit"),
        ("conv_stride", "[5, 2]", "do not fit"),
    ];
    for (key, value, cause) in settings {
        let change = |bytes: Vec<u8>| {
            let mut config: serde_json::Value = serde_json::from_slice(&bytes).unwrap();
            config[key] = serde_json::from_str(value).unwrap();
            config.to_string().into_bytes()
        };
        assert_fails(open_changed("config.json", &change), &[cause]);
    }
    let weights = "model.safetensors";
    assert_fails(
        open_changed(weights, &|bytes| bytes[..20_000].to_vec()),
        &[weights, "cut short at byte 20000"],
    );
    assert_fails(open_changed(weights, &|_| b"version 1\noid sha256:0".to_vec()), &[weights, "git lfs"]);
}
