//! Single pixels, rectangles, and clearing the screen.

use super::canvas::Canvas;
use super::ink::Ink;
use super::layout::ROW_BYTES;
use super::{Point, Rect, Style, cost};
use crate::machine::Machine;
use crate::machine::memory::BLOCK;
use crate::machine::registers::OUTSIDE_SCREEN;

impl Machine {
    /// Also resets the clipping rectangle and the cursor. The draw palette does not apply.
    pub fn cls(&mut self, color: u8) {
        self.screen_mut().fill((color & 15) * 0x11);
        self.clip(Rect::FULL);
        self.cursor((0, 0));
        self.spend(cost::fill(128 * 128));
    }

    /// Moves the picture up, and clears the rows below it.
    pub(in crate::machine) fn scroll(&mut self, rows: i32) {
        let gone = rows.clamp(0, 128) as usize * ROW_BYTES;
        let screen = self.screen_mut();
        screen.copy_within(gone.., 0);
        screen[BLOCK - gone..].fill(0);
        self.spend(cost::fill(128 * 128));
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

    fn screen_mut(&mut self) -> &mut [u8] {
        let start = self.memory.screen_start();
        &mut self.memory.bytes[start..start + BLOCK]
    }
}
