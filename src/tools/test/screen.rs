//! Comparing the screen with a PNG.

use std::fs;
use std::io::{Cursor, ErrorKind};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::frontend::outputs::cannot_write;
use crate::machine::display::{PIXELS, SIDE};
use crate::palette::COLOURS;
use crate::session::picture::{self, Picture};
use crate::storage::{read_file, write_in_new_folder};

const MAX_SCALE: usize = 16;

/// PICO-8's own screenshots spell black in two ways. No two colours of the palette are this close.
const TOLERANCE: u8 = 8;

/// In the picture of the difference: where the two differ, and where they agree but are not black.
const DIFFERENT: u8 = 8;
const SAME: u8 = 1;

/// With `update`, the file is made to match. Tells whether that changed it.
pub fn compare(actual: &Picture, file: &Path, update: bool) -> Result<bool> {
    let name = file.display();
    let expected = match read_file(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        read => Some(decode(&read?).with_context(|| format!("cannot compare with {name}"))?),
    };
    let difference: Picture = std::array::from_fn(|at| {
        let is_same = expected.as_ref().is_some_and(|expected| {
            let mut channels = expected[at].iter().zip(COLOURS[usize::from(actual[at])]);
            channels.all(|(wanted, found)| wanted.abs_diff(found) <= TOLERANCE)
        });
        if is_same { actual[at].min(SAME) } else { DIFFERENT }
    });
    let wrong = difference.iter().filter(|&&pixel| pixel == DIFFERENT).count();
    let [actual_file, difference_file] =
        ["actual.png", "diff.png"].map(|end| file.with_extension(end));
    if wrong == 0 || update {
        if wrong > 0 {
            write(file, actual)?;
        }
        // Those of an earlier failure would mislead.
        let _ = [actual_file, difference_file].map(fs::remove_file);
        return Ok(wrong > 0);
    }
    write(&actual_file, actual)?;
    let seen = actual_file.display();
    ensure!(
        expected.is_some(),
        "there is no {name} yet: look at {seen}, and accept it with --update"
    );
    write(&difference_file, &difference)?;
    bail!(
        "{wrong} pixels differ from {name}: look at {seen} and {}, or accept with --update",
        difference_file.display()
    )
}

fn write(file: &Path, picture: &Picture) -> Result<()> {
    write_in_new_folder(file, &picture::png(picture, 1)?).with_context(|| cannot_write(file))
}

/// Reads a screenshot of any whole scale.
fn decode(file: &[u8]) -> Result<Vec<[u8; 3]>> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info()?.size();
    let (side, scale) = (width as usize, width as usize / SIDE);
    ensure!(
        width == height && side == scale * SIDE && scale <= MAX_SCALE,
        "it is {width}x{height}, which is not the shape of a screenshot"
    );
    let mut reader = decoder.read_info()?;
    let mut samples = vec![0; side * side * 4];
    let channels = reader.next_frame(&mut samples)?.color_type.samples();
    let pixel = |at: usize| {
        let start = (at / SIDE * side + at % SIDE) * scale * channels;
        // Grey has one sample for all three.
        std::array::from_fn(|channel| samples[start + if channels < 3 { 0 } else { channel }])
    };
    Ok((0..PIXELS).map(pixel).collect())
}
