//! Keeps the files that a command writes from replacing someone's work.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::outputs::cannot_write;
use crate::cart::{self, Format};
use crate::storage::{folder_of, is_stream, read_file};

/// A .p8.png is told by its contents, since `--screenshot $cart.png` gives a screenshot that name.
const PROTECTED_ENDINGS: [&str; 5] = [".p8", ".p8.rom", ".lua", ".p8l", ".p8d.txt"];

/// To be called before anything runs. Refuses an output that cannot be written for want of a
/// folder, or that is an input, another output, or any cart, source file or saved game.
pub fn check_outputs<'a>(
    outputs: impl IntoIterator<Item = &'a PathBuf>,
    inputs: &[PathBuf],
) -> Result<()> {
    let mut earlier: Vec<&Path> = Vec::new();
    for output in outputs.into_iter().filter(|output| !is_stream(output)) {
        check_output(output, inputs)?;
        let refusal = cannot_write(output);
        ensure!(
            !holds_work(output),
            "{refusal}: it is a cart, a source file or a saved game. Choose another name"
        );
        ensure!(
            !earlier.iter().any(|other| is_same(output, other)),
            "{refusal}: two options name this file"
        );
        earlier.push(output);
    }
    Ok(())
}

/// The part of [`check_outputs`] that also holds for an output that is meant to be a cart.
pub fn check_output(output: &Path, inputs: &[PathBuf]) -> Result<()> {
    let refusal = || cannot_write(output);
    let folder = fs::metadata(folder_of(output)).with_context(refusal)?;
    ensure!(folder.is_dir(), "{}: {} is not a folder", refusal(), folder_of(output).display());
    ensure!(!output.is_dir(), "{}: it is a folder", refusal());
    if let Some(input) = inputs.iter().find(|input| is_same(output, input)) {
        let input = input.display();
        bail!("{}: this command reads it, as {input}. Choose another name", refusal());
    }
    Ok(())
}

/// Letter case is ignored, as it is in a cart's includes and on most desktops.
fn is_same(a: &Path, b: &Path) -> bool {
    let place = |path: &Path| Some((folder_of(path).canonicalize().ok()?, lower_case_name(path)));
    // Opening a pipe to compare it could wait for ever.
    let are_linked = a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false);
    are_linked || place(a).is_some_and(|a| Some(a) == place(b))
}

fn holds_work(path: &Path) -> bool {
    let Ok(target) = path.canonicalize() else { return false };
    let names = [path, &target].map(lower_case_name);
    let ends_in = |ending: &&str| names.iter().any(|name| name.ends_with(ending));
    let bytes = read_file(path).unwrap_or_default();
    PROTECTED_ENDINGS.iter().any(ends_in)
        || match Format::of(&bytes) {
            Some(Format::Picture) => cart::has_cartridge_size(&bytes),
            Some(Format::Text | Format::Rom) => true,
            None => ends_in(&".p8.png"),
        }
}

fn lower_case_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}
