//! Single pixels, rectangles, and clearing the screen.

use fearless_simd::{dispatch, prelude::*, u8x64};

use super::canvas::{Canvas, span};
use super::ink::{Ink, Paint};
use super::layout::ROW_BYTES;
use super::{Point, Rect, Style, cost};
use crate::machine::Machine;
use crate::machine::memory::BLOCK;
use crate::machine::registers::OUTSIDE_SCREEN;

impl Machine {
    /// Also resets the clipping rectangle and the cursor. The draw palette does not apply.
    pub fn cls(&mut self, color: u8) {
        let start = self.memory.screen_start();
        self.memory.bytes[start..start + BLOCK].fill((color & 15) * 0x11);
        self.clip(Rect::FULL);
        self.cursor((0, 0));
        self.spend(cost::fill(128 * 128));
    }

    /// Clears the clipping rectangle alone. The draw palette does not apply.
    pub(in crate::machine) fn clear_clipped(&mut self, color: u8) {
        self.replace_clipped(|_, _| [(color & 15) * 0x11; ROW_BYTES]);
    }

    /// Moves the picture up within the clipping rectangle. What is below that comes into it.
    pub(in crate::machine) fn scroll(&mut self, rows: i32) {
        self.replace_clipped(|canvas, y| match y + rows {
            source @ ..128 => *canvas.row(source),
            _ => [0; ROW_BYTES],
        });
    }

    /// Gives each row of the clipping rectangle new pixels, from the top down.
    #[inline(always)]
    fn replace_clipped(&mut self, pixels: impl Fn(&mut Canvas, i32) -> [u8; ROW_BYTES]) {
        let mut canvas = Canvas::new(&mut self.memory);
        let clip = canvas.clip;
        if clip.is_empty() {
            return;
        }
        dispatch!(self.simd, simd => {
            let mask = span(simd, clip.left, clip.right);
            for y in clip.top..clip.bottom {
                let colors = u8x64::load_array(simd, pixels(&mut canvas, y));
                canvas.paint_row(y, Paint { colors, mask });
            }
        });
        self.spend(cost::fill((clip.width() * clip.height()) as u32));
    }

    /// Like drawing, this observes the camera and the clipping rectangle.
    #[inline]
    pub fn pget(&mut self, point: Point) -> u8 {
        let canvas = Canvas::new(&mut self.memory);
        let point = canvas.locate(point);
        match canvas.clip.contains(point) {
            true => canvas.pixel(point),
            false => self.memory.outside(OUTSIDE_SCREEN),
        }
    }

    #[inline(always)]
    pub fn pset(&mut self, point: Point) {
        let ink = Ink::pen(&self.memory);
        let mut canvas = Canvas::new(&mut self.memory);
        let point = canvas.locate(point);
        if canvas.clip.contains(point) {
            canvas.plot(point, &ink);
        }
    }

    #[inline(always)]
    pub(super) fn rectfill(&mut self, rect: Rect) {
        let ink = Ink::pen(&self.memory);
        let mut canvas = Canvas::new(&mut self.memory);
        let pixels = canvas.fill(self.simd, rect.moved(canvas.origin), &ink);
        self.spend(cost::fill(pixels));
    }

    #[inline(always)]
    pub fn rect(&mut self, rect: Rect, style: Style) {
        /// Beyond the screen, wherever the camera is.
        const FAR: i32 = 1 << 17;
        match style {
            Style::Filled => self.rectfill(rect),
            Style::Outline => {
                let Rect { left, top, right, bottom } = rect;
                self.frame(
                    rect,
                    Rect::sized((left + 1, top + 1), right - left - 2, bottom - top - 2),
                );
            }
            Style::Inverted => self.frame(Rect::sized((-FAR, -FAR), 2 * FAR, 2 * FAR), rect),
        }
    }

    /// Fills `outer`, except for `inner`.
    fn frame(&mut self, outer: Rect, inner: Rect) {
        let (ink, mut cycles) = (Ink::pen(&self.memory), 0);
        let mut canvas = Canvas::new(&mut self.memory);
        for side in [
            Rect { bottom: inner.top, ..outer },
            Rect { top: inner.bottom, ..outer },
            Rect { left: outer.left, right: inner.left, ..inner },
            Rect { left: inner.right, right: outer.right, ..inner },
        ] {
            cycles += cost::fill(canvas.fill(self.simd, side.moved(canvas.origin), &ink));
        }
        self.spend(cycles);
    }
}
