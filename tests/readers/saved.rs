//! A file as people save it gives the clean file's result, or a message that names the cause.

use unicode_normalization::UnicodeNormalization;

use crate::commands::{self, Outcome, READERS, Reader};

/// The forms that change nothing in any kind of file.
fn encodings(clean: &str) -> [(&'static str, Vec<u8>); 8] {
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| format!("\u{FEFF}{clean}").encode_utf16().flat_map(bytes).collect();
    [
        ("a byte order mark", format!("\u{FEFF}{clean}").into()),
        ("UTF-16, little end first", utf16(u16::to_le_bytes)),
        ("UTF-16, big end first", utf16(u16::to_be_bytes)),
        ("CRLF", clean.replace('\n', "\r\n").into()),
        ("CR", clean.replace('\n', "\r").into()),
        ("accents apart", clean.nfd().collect::<String>().into()),
        ("no final line feed", clean.trim_end().into()),
        ("trailing spaces", clean.replace('\n', "  \n").into()),
    ]
}

/// The forms of [`Reader::layouts`], in its order.
fn layouts(Reader { clean, header, .. }: &Reader) -> [(&'static str, String); 5] {
    let separator = ['\t', ',', ' '].into_iter().find(|&separator| clean.contains(separator)).unwrap_or(' ');
    [
        ("blank rows", format!("\n{}\n", clean.replace("\n\n", "\n\n \n"))),
        ("a header", format!("{header}{clean}")),
        ("a title", format!("My own list\n\n{header}{clean}")),
        ("semicolons", clean.replace(separator, ";")),
        ("capitals", clean.to_uppercase()),
    ]
}

#[test]
fn a_file_gives_the_same_result_however_it_was_encoded_or_named() {
    let (folder, mut faults) = (commands::folder(), Vec::new());
    for reader @ &Reader { name, clean, .. } in READERS {
        let expected = reader.clean_output(&folder);
        let renamed = format!("My Copy.{}", name.to_uppercase());
        let forms = encodings(clean).map(|(form, contents)| (form, name, contents));
        // Kaldi fixes the names in a data folder.
        let rename = name.contains('.').then(|| ("capitals in its name", &*renamed, clean.into()));
        for (form, name, contents) in forms.into_iter().chain(rename.filter(|_| name != "wav.scp")) {
            let (status, output, errors) = reader.run(&folder, name, &contents);
            // Scores equal sacreBLEU's, which tells the two kinds of accent apart, so there the cause is named.
            let is_right = output == expected || name == "reference" && errors.contains("NFC");
            faults.extend((status != Some(0) || !is_right).then(|| format!("{name} with {form}: {errors}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn another_layout_gives_the_same_result_or_names_the_cause() {
    let (folder, mut faults) = (commands::folder(), Vec::new());
    let lower = |output: &[u8]| String::from_utf8_lossy(output).to_lowercase();
    for reader in READERS {
        let expected = reader.clean_output(&folder);
        for ((form, contents), outcome) in layouts(reader).into_iter().zip(reader.layouts) {
            let (status, output, errors) = reader.run(&folder, reader.name, contents.as_bytes());
            let is_right = match outcome {
                Outcome::Same if form == "capitals" => {
                    status == Some(0) && lower(&output) == lower(&expected)
                }
                Outcome::Same => status == Some(0) && output == expected,
                Outcome::Says(cause) => status == Some(1) && errors.contains(cause),
                Outcome::Other => matches!(status, Some(0..=2)),
            };
            faults.extend(
                (!is_right).then(|| format!("{} with {form}: {status:?} {errors:.200}", reader.name)),
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
