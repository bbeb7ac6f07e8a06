//! What drawing costs on PICO-8's CPU, in cycles, of which there are 2^23 in a second.
//!
//! The figures are the PICO-8 wiki's, doubled from its 2^22 ticks, unless they name another source.
//! "The meter" is the readings of PICO-8's own in akd-io/pico8.

use super::{Rect, Style};

/// Rectangles, `cls`, and lines along an axis.
pub fn fill(pixels: u32) -> u32 {
    (pixels / 16).max(1) * 2
}

/// Sloping lines.
pub fn stroke(pixels: u32) -> u32 {
    pixels.div_ceil(2) * 2
}

/// An estimate for a round shape, from the part of its bounds that is inside the clipping rectangle:
/// a fill of that area, or a line around it. By the changelog, one that is not seen costs least.
#[inline]
pub fn rounded(visible: Rect, style: Style) -> u32 {
    let (width, height) = (visible.width() as u32, visible.height() as u32);
    match style {
        _ if visible.is_empty() => fill(0),
        Style::Outline => stroke(2 * (width + height)),
        _ => fill(width * height),
    }
}

/// `spr`, `sspr` and `map`, transparent pixels included. An estimate for `tline`.
pub fn texture(pixels: u32) -> u32 {
    pixels * 2
}

/// The changelog's figure for `memset` and the wiki's for `memcpy`.
pub fn memory(bytes: usize) -> u32 {
    (bytes as u32).saturating_mul(2)
}

/// A call to `print`. This and the two below are solved from the meter's three readings of text.
pub const PRINT: u32 = 74;

/// Reading text, with its control codes and their parameters.
pub fn text(bytes: usize) -> u32 {
    (bytes as u32).saturating_mul(2)
}

/// The cells of characters, whether or not they are on the screen.
pub fn glyphs(width: i32, height: i32) -> u32 {
    (width * height) as u32
}
