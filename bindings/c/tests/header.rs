//! The committed header is the one that the source generates.

use std::path::Path;

#[test]
fn the_header_is_fresh() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    let bindings = cbindgen::Builder::new().with_config(config).with_src(root.join("src/lib.rs")).generate();
    let mut generated = Vec::new();
    bindings.unwrap().write(&mut generated);
    let header = root.join("include/morphst.h");
    if std::env::var_os("MORPHST_BLESS").is_some() {
        std::fs::write(&header, &generated).unwrap();
    }
    let fresh = std::fs::read(&header).unwrap() == generated;
    assert!(fresh, "morphst.h is out of date: run `MORPHST_BLESS=1 cargo test -p morphst-c`");
}
