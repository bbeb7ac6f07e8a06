//! Circles, ovals and rounded rectangles: each is a rectangle with quarter ellipses for corners.

use std::sync::{LazyLock, OnceLock};

use fearless_simd::{dispatch, prelude::*};

use super::canvas::{Block, Canvas, span};
use super::ink::Ink;
use super::layout::BLOCK_SIDE;
use super::{Point, Rect, Style, cost};
use crate::fixed::Fixed;
use crate::machine::Machine;
use crate::machine::registers::feature;

/// Circles with a radius below this are looked up.
const SMALL: usize = 1024;
/// Circles with a radius below this, which most particles are, are stamped whole.
const TINY: usize = 8;

/// [`reach`] for circles, by radius and row. Each is worked out when it is first drawn.
static SMALL_CIRCLES: [OnceLock<Box<[u16]>>; SMALL] = [const { OnceLock::new() }; SMALL];

/// Outlines and then filled circles, by radius: rows with a bit for each pixel.
static TINY_CIRCLES: LazyLock<[[[u64; 16]; TINY]; 2]> = LazyLock::new(|| {
    [Style::Outline, Style::Filled].map(|style| {
        std::array::from_fn(|radius| {
            let (radius, size) = (radius as i32, radius as i32 * 2 + 1);
            let shape = Shape::new(Rect::sized((0, 0), size, size), radius, radius, style);
            let bits = |(left, right): Span| (1 << right) - (1 << left);
            std::array::from_fn(|y| {
                shape.spans(shape.depth(y as i32)).map(bits).iter().fold(0, |a, b| a ^ b)
            })
        })
    })
});

/// How far an ellipse with these half-axes reaches from its centre, `row` rows away from it.
///
/// PICO-8's pixels are those of the true curve, rounded once for each row and once for each column.
#[inline(always)]
fn reach(half_width: i32, half_height: i32, row: i32) -> i32 {
    if row == 0 {
        return half_width;
    }
    let (a, b) = (f64::from(half_width), f64::from(half_height));
    let curve = |y: f64| a * (b * b - y * y).sqrt() / b;
    (curve(row.into()) + 0.5).max(curve(f64::from(row) - 0.5)) as i32
}

impl Machine {
    /// A negative radius gives an empty circle.
    #[inline]
    pub fn circ(&mut self, (x, y): Point, radius: Fixed, style: Style) {
        let even = self.memory.has(feature::EVEN_CIRCLES) && radius.0 & 0x8000 != 0;
        let radius = radius.int();
        let (corner, size) = ((x - radius, y - radius), 2 * radius + 1 + i32::from(even));
        match TINY_CIRCLES.get(style as usize).and_then(|circles| circles.get(radius as usize)) {
            Some(rows) if !even => self.stamp_circle(rows, corner, size, style),
            _ => self.rounded(Rect::sized(corner, size, size), radius, radius, style),
        }
    }

    pub fn oval(&mut self, bounds: Rect, style: Style) {
        self.rounded(bounds, (bounds.width() - 1) / 2, (bounds.height() - 1) / 2, style);
    }

    pub fn rrect(&mut self, bounds: Rect, radius: i32, style: Style) {
        // Recorded by pico8pocket: the limit is one less than the manual's, and the corners are
        // those of a circle one larger.
        let radius = radius.min(bounds.width().min(bounds.height()) / 2 - 1);
        let radius = if radius > 0 { radius + 1 } else { 0 };
        self.rounded(bounds, radius, radius, style);
    }

    fn stamp_circle(&mut self, rows: &[u64; 16], corner: Point, size: i32, style: Style) {
        let visible = dispatch!(self.simd, simd => {
            let ink = Ink::pen(&self.memory);
            let mut canvas = Canvas::new(&mut self.memory);
            let (x, y) = canvas.locate(corner);
            for (rows, top) in rows.as_chunks().0.iter().zip([0, BLOCK_SIDE]) {
                if top < size {
                    canvas.stamp(Block::load_array_ref(simd, rows), (x, y + top), size, &ink);
                }
            }
            Rect::sized((x, y), size, size).intersect(canvas.clip)
        });
        self.spend(cost::rounded(visible, style));
    }

    fn rounded(&mut self, bounds: Rect, half_width: i32, half_height: i32, style: Style) {
        let visible = dispatch!(self.simd, simd => {
            let ink = Ink::pen(&self.memory);
            let mut canvas = Canvas::new(&mut self.memory);
            let (bounds, clip) = (bounds.moved(canvas.origin), canvas.clip);
            let visible = if style == Style::Inverted { clip } else { bounds.intersect(clip) };
            if visible.is_empty() {
                return None;
            }
            let shape = Shape::new(bounds, half_width, half_height, style);
            if shape.misses(visible) {
                return None;
            }
            // Each style gets a loop of its own.
            match style {
                Style::Filled => Shape { style: Style::Filled, ..shape }.draw(simd, &mut canvas, visible, &ink),
                Style::Outline => Shape { style: Style::Outline, ..shape }.draw(simd, &mut canvas, visible, &ink),
                Style::Inverted => shape.draw(simd, &mut canvas, visible, &ink),
            }
            Some(visible)
        });
        self.spend(visible.map_or(cost::fill(0), |visible| cost::rounded(visible, style)));
    }
}

/// From one x up to another.
type Span = (i32, i32);

const NOTHING: Span = (0, 0);

struct Shape {
    bounds: Rect,
    half_width: i32,
    half_height: i32,
    /// Empty unless the corners are those of a small circle.
    reaches: &'static [u16],
    style: Style,
}

impl Shape {
    #[inline(always)]
    fn new(bounds: Rect, half_width: i32, half_height: i32, style: Style) -> Self {
        let rows =
            || (0..=half_width).map(|row| reach(half_width, half_width, row) as u16).collect();
        let reaches = match SMALL_CIRCLES.get(half_width as usize) {
            Some(circle) if half_width == half_height => &circle.get_or_init(rows)[..],
            _ => &[],
        };
        Self { bounds, half_width, half_height, reaches, style }
    }

    /// The least and the greatest depth of the rows that can be seen.
    #[inline(always)]
    fn depths(&self, visible: Rect) -> (i32, i32) {
        let middle = (self.bounds.top + self.bounds.bottom - 1) >> 1;
        let shallowest = self.depth(visible.top).min(self.depth(visible.bottom - 1));
        (shallowest, self.depth(middle.clamp(visible.top, visible.bottom - 1)))
    }

    /// Spans widen with depth, so two rows tell whether the shape is beside or around what is seen.
    #[inline(always)]
    fn misses(&self, visible: Rect) -> bool {
        let (shallowest, deepest) = self.depths(visible);
        let ([widest, _], [_, hole]) = (self.spans(deepest), self.spans(shallowest));
        widest.1 <= visible.left
            || widest.0 >= visible.right
            || hole.0 <= visible.left && hole.1 >= visible.right
    }

    /// Works inwards, two rows of the same depth at a time.
    #[inline(always)]
    fn draw<S: Simd>(&self, simd: S, canvas: &mut Canvas, visible: Rect, ink: &Ink) {
        let (top, last) = (self.bounds.top, self.bounds.bottom - 1);
        let columns = span(simd, visible.left, visible.right);
        let (shallowest, deepest) = self.depths(visible);
        let mut outer = self.filled(shallowest - 1);
        for depth in shallowest..deepest + 1 {
            let filled = self.filled(depth);
            let [drawn, hole] = self.styled(filled, std::mem::replace(&mut outer, filled));
            let mask = (span(simd, drawn.0, drawn.1) ^ span(simd, hole.0, hole.1)) & columns;
            for y in [top + depth, last - depth] {
                if ((y - visible.top) as u32) < visible.height() as u32 {
                    canvas.paint_row(y, ink.row(simd, y).within(mask));
                }
            }
        }
    }

    /// How many rows in from the top or the bottom a row is. Outside the bounds, it is negative.
    #[inline(always)]
    fn depth(&self, y: i32) -> i32 {
        (y - self.bounds.top).min(self.bounds.bottom - 1 - y)
    }

    /// What to draw of a row, and a hole to leave in that.
    #[inline(always)]
    fn spans(&self, depth: i32) -> [Span; 2] {
        self.styled(self.filled(depth), self.filled(depth - 1))
    }

    /// The same, from the filled spans of the row and of its neighbour on the outer side.
    #[inline(always)]
    fn styled(&self, filled: Span, (left, right): Span) -> [Span; 2] {
        match self.style {
            Style::Filled => [filled, NOTHING],
            Style::Inverted => [(0, 128), filled],
            Style::Outline => {
                // The outline is what the neighbour leaves uncovered.
                let hole = (left.max(filled.0 + 1), right.min(filled.1 - 1));
                [filled, if hole.0 < hole.1 { hole } else { NOTHING }]
            }
        }
    }

    #[inline(always)]
    fn filled(&self, depth: i32) -> Span {
        if depth < 0 || self.bounds.width() <= 0 {
            return NOTHING;
        }
        let row = (self.half_height - depth).max(0);
        let reach = match self.reaches.get(row as usize) {
            Some(&reach) => reach.into(),
            None => reach(self.half_width, self.half_height, row),
        };
        let inset = self.half_width - reach;
        (self.bounds.left + inset, self.bounds.right - inset)
    }
}
