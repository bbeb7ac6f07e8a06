//! `line`, and the walk along it that `tline` shares.

use fearless_simd::{dispatch, prelude::*};

use super::canvas::{Canvas, LANES, Points};
use super::ink::Ink;
use super::ramp::Ramp;
use super::{Point, Rect, cost};
use crate::machine::Machine;
use crate::machine::registers::{LINE_BROKEN, LINE_END};

impl Machine {
    #[inline(always)]
    pub fn line(&mut self, from: Point, to: Point) {
        self.set_line_end(to);
        if from.0 == to.0 || from.1 == to.1 {
            self.rectfill(Rect::spanning(from, to));
        } else {
            self.sloping_line(from, to);
        }
    }

    fn sloping_line(&mut self, from: Point, to: Point) {
        let steps = dispatch!(self.simd, simd => {
            let ink = Ink::pen(&self.memory);
            let mut canvas = Canvas::new(&mut self.memory);
            let mut walk = Walk::new(&canvas, from, to);
            let steps = walk.steps_left();
            while let Some((points, _)) = walk.next(simd) {
                canvas.scatter(points, ink.points(points));
            }
            steps
        });
        self.spend(cost::stroke(steps));
    }

    /// Continues from the end of the last line, or only moves there after [`Machine::break_line`].
    pub fn line_to(&mut self, to: Point) {
        match self.memory.bytes[LINE_BROKEN] {
            0 => self.line(self.memory.point(LINE_END), to),
            _ => self.set_line_end(to),
        }
    }

    pub fn break_line(&mut self) {
        self.memory.bytes[LINE_BROKEN] = 1;
    }

    fn set_line_end(&mut self, end: Point) {
        self.memory.set_point(LINE_END, end);
        self.memory.bytes[LINE_BROKEN] = 0;
    }
}

/// The pixels of a line. PICO-8 starts from the upper end, whichever was given first, and follows
/// the longer axis with a slope cut to 16.16.
pub(super) struct Walk {
    steep: bool,
    /// The part of the longer axis that is inside the clipping rectangle and not yet walked.
    along: i32,
    end: i32,
    /// The other coordinate, in 16.16.
    across: i64,
    slope: i64,
    /// Where the end that was given first is on the longer axis.
    first: i32,
    /// 1 if the walk leads away from that end, and -1 if it leads towards it.
    pub direction: i32,
}

impl Walk {
    #[inline(always)]
    pub fn new(canvas: &Canvas, from: Point, to: Point) -> Self {
        let steep = (to.0 - from.0).abs() < (to.1 - from.1).abs();
        let turn = |(x, y)| if steep { (y, x) } else { (x, y) };
        let (from, to, clip) = (canvas.locate(from), canvas.locate(to), canvas.clip);
        let upper = turn(if from.1 <= to.1 { from } else { to });
        let (from, to) = (turn(from), turn(to));
        let (length, direction) = (to.0 - from.0, if from.0 <= to.0 { 1 } else { -1 });
        let slope =
            if from.1 == to.1 { 0 } else { (i64::from(to.1 - from.1) << 16) / i64::from(length) };
        let along = from.0.min(to.0).max(turn((clip.left, clip.top)).0);
        let end = (from.0.max(to.0) + 1).min(turn((clip.right, clip.bottom)).0);
        let across = (i64::from(upper.1) << 16) + 0x8000 + i64::from(along - upper.0) * slope;
        Self { steep, along, end, across, slope, first: from.0, direction }
    }

    #[inline(always)]
    pub fn steps_left(&self) -> u32 {
        (self.end - self.along).max(0) as u32
    }

    /// The next points that may be on the screen, and how many steps from the first end they begin.
    #[inline(always)]
    pub fn next<S: Simd>(&mut self, simd: S) -> Option<(Points<S>, i32)> {
        while self.along < self.end {
            let (along, across, count) = (self.along, self.across, self.steps_left() as usize);
            self.along += LANES;
            self.across += self.slope * i64::from(LANES);
            if (-LANES..128 + LANES).contains(&((across >> 16) as i32)) {
                let minor = Ramp { start: across as i32, step: self.slope as i32 }.wholes(simd);
                let major = Ramp::counting(simd, along);
                let (x, y) = if self.steep { (minor, major) } else { (major, minor) };
                return Some((
                    Points { x, y, count, in_row: !self.steep && self.slope == 0 },
                    (along - self.first) * self.direction,
                ));
            }
        }
        None
    }
}
