//! Runs every `NAME.p8` that has an expectation beside it, plainly and in each of [`WAYS`].
//!
//! Under `tests/recorded/` the expected values are known from PICO-8, and each cart says how.
//! Under `tests/carts/` they are snapshots of what cairn8 does.
//!
//! | File | Holds |
//! |---|---|
//! | `NAME.txt` | what the cart prints with `printh` |
//! | `NAME.png` | its last frame |
//! | `NAME.err` | the error that it ends with |
//! | `NAME.input` | its input: button masks or a replay |
//!
//! A line `-- frames: 90` in the cart sets the length of the run, and `-- options: --throttle`
//! adds to its command line. `CARTS=text` runs only the carts with that text in their path.
//! `UPDATE=1` rewrites the snapshots that exist, so start a new one as an empty file. It never
//! touches `tests/recorded/`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use walkdir::WalkDir;

const DEFAULT_FRAMES: &str = "60";
const EXPECTATIONS: [&str; 3] = ["txt", "png", "err"];

/// The options that must not change what a cart does.
const WAYS: [&str; 4] = ["--no-jit", "--no-native", "--inspect", "--warn-overflow"];
const OVERFLOW_WARNING: &str = ": a number wraps around in ";

#[test]
fn carts_give_what_was_recorded_on_pico8() {
    check_all("recorded", false);
}

#[test]
fn carts_match_their_snapshots() {
    check_all("carts", env::var_os("UPDATE").is_some());
}

/// The test carts in a folder of `tests/` that `CARTS` picks.
fn carts_in(folder: &str) -> Vec<PathBuf> {
    let filter = env::var("CARTS").unwrap_or_default();
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let entries = WalkDir::new(tests.join(folder)).sort_by_file_name().into_iter();
    entries
        .map(|entry| entry.unwrap().into_path())
        .filter(|cart| cart.extension().is_some_and(|extension| extension == "p8"))
        .filter(|cart| EXPECTATIONS.iter().any(|kind| cart.with_extension(kind).exists()))
        .filter(|cart| cart.strip_prefix(&tests).unwrap().to_string_lossy().contains(&filter))
        .collect()
}

fn check_all(folder: &str, update: bool) {
    assert!(!carts_in("").is_empty(), "no test cart matches CARTS");
    let carts = carts_in(folder);
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let failures: Vec<String> = thread::scope(|scope| {
        let workers: Vec<_> = carts
            .chunks(carts.len().div_ceil(threads).max(1))
            .map(|share| {
                scope.spawn(|| share.iter().filter_map(|c| failure(c, update)).collect::<Vec<_>>())
            })
            .collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    let (failed, all) = (failures.len(), carts.len());
    assert!(failures.is_empty(), "{}\n\n{failed} of {all} carts failed", failures.join("\n\n"));
}

fn failure(cart: &Path, update: bool) -> Option<String> {
    let in_way = |way| check(cart, Some(way), false).map_err(|why| format!("{way}: {why}"));
    let outcome = check(cart, None, update).and_then(|()| WAYS.into_iter().try_for_each(in_way));
    outcome.err().map(|why| format!("{}: {why}", cart.display()))
}

fn check(cart: &Path, way: Option<&str>, update: bool) -> Result<(), String> {
    let scratch = tempfile::tempdir().unwrap();
    let screenshot = scratch.path().join("screen.png");
    let source = String::from_utf8_lossy(&fs::read(cart).unwrap()).into_owned();
    let setting = |name| source.lines().find_map(|line| line.strip_prefix(name)).map(str::trim);
    let beside = |extension| Some(cart.with_extension(extension)).filter(|file| file.exists());

    let mut command = Command::new(env!("CARGO_BIN_EXE_cairn8"));
    command.current_dir(cart.parent().unwrap()).arg("run").arg(cart.file_name().unwrap());
    command.args(["--headless", "--frames", setting("-- frames:").unwrap_or(DEFAULT_FRAMES)]);
    command.arg("--home").arg(scratch.path()).arg("--screenshot").arg(&screenshot);
    let options = setting("-- options:").unwrap_or_default();
    let way = way.filter(|way| !options.contains(way));
    command.args(way).args(options.split_whitespace());
    if let Some(input) = beside("input") {
        command.arg("--input").arg(input);
    }
    let output = command.output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    let errors = String::from_utf8_lossy(&output.stderr);
    let is_asked_for =
        |line: &&str| way == Some("--warn-overflow") && line.contains(OVERFLOW_WARNING);
    let errors: String = errors.split_inclusive('\n').filter(|line| !is_asked_for(line)).collect();

    if output.status.code() != Some(i32::from(beside("err").is_some())) {
        return Err(format!("{}\n{errors}", output.status));
    }
    for (kind, actual) in [("txt", &*printed), ("err", &*errors)] {
        match beside(kind) {
            Some(file) if update => fs::write(file, actual).unwrap(),
            Some(file) => compare_text(&fs::read_to_string(file).unwrap(), actual)?,
            None => {}
        }
    }
    match beside("png") {
        Some(file) if update => drop(fs::copy(screenshot, file).unwrap()),
        Some(file) if pixels(&file) != pixels(&screenshot) => {
            let area = cart.parent().and_then(Path::file_name).unwrap();
            let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(area);
            let actual = folder.join(file.file_name().unwrap());
            fs::create_dir_all(folder).and_then(|()| fs::copy(screenshot, &actual)).unwrap();
            return Err(format!("the picture differs: see {}", actual.display()));
        }
        _ => {}
    }
    Ok(())
}

fn compare_text(expected: &str, actual: &str) -> Result<(), String> {
    let (expected, actual): (Vec<_>, Vec<_>) =
        (expected.lines().collect(), actual.lines().collect());
    let differences: Vec<String> = (0..expected.len().max(actual.len()))
        .map(|index| (index + 1, expected.get(index), actual.get(index)))
        .filter(|(_, wanted, got)| wanted != got)
        .map(|(line, wanted, got)| format!("\n  line {line}: expected {wanted:?}, got {got:?}"))
        .take(10)
        .collect();
    if differences.is_empty() { Ok(()) } else { Err(differences.concat()) }
}

/// The picture's RGB values, however the file stores them.
fn pixels(file: &Path) -> Option<Vec<u8>> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(fs::read(file).unwrap()));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().ok()?;
    let mut buffer = vec![0; reader.output_buffer_size()?];
    let channels = reader.next_frame(&mut buffer).ok()?.color_type.samples();
    Some(buffer.chunks(channels).flat_map(|pixel| pixel.iter().take(3).copied()).collect())
}
