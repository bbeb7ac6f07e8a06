//! Finding test files, and the cart that each belongs to.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use walkdir::WalkDir;

use crate::cart::Format;
use crate::storage::folder_of;

const TEST_ENDING: &str = ".test.lua";

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct TestFile {
    pub path: PathBuf,
    pub cart: PathBuf,
}

/// A path names a folder tree, a cart or a test file.
pub fn find(path: &Path) -> Result<Vec<TestFile>> {
    let metadata = fs::metadata(path).with_context(|| path.display().to_string())?;
    if metadata.is_file() && Format::named(&name_of(path)).is_some() {
        let name = name_of(path);
        let stem = cart_stem(&name).or_else(|| Some(name.rsplit_once('.')?.0));
        let is_its = |test: &PathBuf| match cart_for(test) {
            Ok(cart) => cart_stem(&name_of(&cart)) == stem,
            Err(_) => stems(&name_of(test)).any(|start| Some(start) == stem),
        };
        let tests = test_files(folder_of(path), 1)?.into_iter().filter(is_its);
        return Ok(tests.map(|test| TestFile { path: test, cart: path.to_owned() }).collect());
    }
    let tests =
        if metadata.is_file() { vec![path.to_owned()] } else { test_files(path, usize::MAX)? };
    tests.into_iter().map(|path| Ok(TestFile { cart: cart_for(&path)?, path })).collect()
}

fn test_files(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).min_depth(1).max_depth(depth).sort_by_file_name();
    let mut tests = Vec::new();
    for entry in entries.into_iter().filter_entry(|entry| !name_of(entry.path()).starts_with('.')) {
        let path = entry?.into_path();
        if name_of(&path).ends_with(TEST_ENDING) {
            tests.push(path.trim_prefix(".").to_owned());
        }
    }
    Ok(tests)
}

/// `game.jump.test.lua` belongs to `game.jump.p8`, or `game.p8`, or the only cart in its folder.
fn cart_for(test: &Path) -> Result<PathBuf> {
    let entries = fs::read_dir(folder_of(test))?.flatten();
    let mut carts: Vec<(String, PathBuf)> = entries
        .map(|entry| test.with_file_name(entry.file_name()))
        .filter_map(|cart| Some((cart_stem(&name_of(&cart))?.to_owned(), cart)))
        .collect();
    // The source comes first: a picture beside it is likely an older export.
    carts.sort_by_key(|(stem, cart)| (stem.clone(), name_of(cart)));
    carts.dedup_by(|later, earlier| later.0 == earlier.0);
    let name = name_of(test);
    match (stems(&name).find_map(|start| carts.iter().find(|(stem, _)| stem == start)), &*carts) {
        (Some((_, cart)), _) | (None, [(_, cart)]) => Ok(cart.clone()),
        _ => bail!(
            "{}: which cart is it for? Beside game.p8, name it game{TEST_ENDING}",
            test.display()
        ),
    }
}

/// The starts of a name that end before a dot, the longest first.
fn stems(name: &str) -> impl Iterator<Item = &str> {
    name.rmatch_indices('.').map(|(dot, _)| &name[..dot])
}

fn cart_stem(name: &str) -> Option<&str> {
    Format::ENDINGS.iter().find_map(|ending| name.strip_suffix(ending))
}

/// In lower case.
fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}
