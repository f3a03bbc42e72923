//! Imports run down the table in `docs/architecture.md`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The place of each module in the table. Those of the assembly share one.
fn ranks() -> BTreeMap<String, usize> {
    let page = std::fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let rows = page.lines().skip_while(|line| !line.starts_with("| edges")).skip(1);
    let mut ranks = BTreeMap::new();
    for row in rows.take_while(|line| line.starts_with('|')) {
        let first = ranks.len();
        for module in row.split('|').nth(2).unwrap().split('`').skip(1).step_by(2) {
            ranks.insert(module.to_owned(), if row.starts_with("| assembly") { first } else { ranks.len() });
        }
    }
    ranks
}

fn files(path: PathBuf) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// The first name of each path that starts `text`: `a` for `a::b`, and `a` and `c` for `{a::b, c}`.
fn names(text: &str) -> Vec<&str> {
    let list = text
        .strip_prefix('{')
        .map_or(vec![text], |list| list.split(';').next().unwrap().split(',').collect());
    let is_end = |sign: char| !sign.is_alphanumeric() && sign != '_';
    list.into_iter().filter_map(|path| path.trim_start().split(is_end).next()).collect()
}

#[test]
fn a_module_imports_only_those_after_it() {
    let (ranks, library) = (ranks(), std::fs::read_to_string(root().join("src/lib.rs")).unwrap());
    let exports = library.split("pub use ").skip(1).filter_map(|export| export.split_once("::"));
    let homes = BTreeMap::from_iter(
        exports.flat_map(|(home, rest)| names(rest).into_iter().map(move |name| (name, home))),
    );
    let (mut imports, mut upward) = (0, Vec::new());
    for file in files(root().join("src")) {
        let path = file.strip_prefix(root().join("src")).unwrap().with_extension("");
        let module = path.iter().next().unwrap().to_str().unwrap();
        let is_test = path.iter().any(|part| part == "tests" || part == "oracles");
        if is_test || ["lib", "main", "cli"].contains(&module) {
            continue;
        }
        let rank = ranks.get(module).unwrap_or_else(|| panic!("the table lacks `{module}`"));
        let source = std::fs::read_to_string(&file).unwrap();
        let lines = source.lines().take_while(|line| *line != "mod tests {");
        let code = String::from_iter(lines.filter(|line| !line.trim_start().starts_with("//")));
        for name in code.split("crate::").skip(1).flat_map(names) {
            let used = ranks.get(homes.get(name).copied().unwrap_or(name));
            imports += usize::from(used.is_some());
            upward.extend(used.filter(|&used| used < rank).map(|_| format!("{}: {name}", path.display())));
        }
    }
    assert!(upward.is_empty(), "{upward:#?}");
    assert!(imports > 500, "only {imports} imports were found");
}
