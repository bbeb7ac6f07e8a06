//! Rectangles against rectangles, and rectangles against tiles.

use super::registers::{Numbers, median};
use crate::fixed::Fixed;
use crate::machine::memory::Memory;
use crate::objects::routine::{Probe, TileEdge, TileRange, TileScan, Wanted};

/// A larger scan is left to the cart's own code, which can be cut off.
const MOST_TILES_ACROSS: i64 = 128;

/// The near and the far one, along an axis.
pub type Edges = (i64, i64);

/// Edges as raw 16.16 numbers, wide enough that nothing here wraps. They are open: two rectangles
/// that only touch do not overlap.
#[derive(Clone, Copy)]
pub struct Rectangle {
    pub near: [i64; 2],
    pub far: [i64; 2],
}

impl Rectangle {
    const EVERYWHERE: Self = Self { near: [i64::MIN; 2], far: [i64::MAX; 2] };
    pub const NOWHERE: Self = Self { near: [i64::MAX; 2], far: [i64::MIN; 2] };

    /// From its near and far edges along each axis.
    #[inline(always)]
    pub fn between(first: Edges, second: Edges) -> Self {
        Self { near: [first.0, second.0], far: [first.1, second.1] }
    }

    /// A closed rectangle overlaps what it touches.
    #[inline(always)]
    pub fn closed_if(self, is_closed: bool) -> Self {
        let slack = i64::from(is_closed);
        Self { near: self.near.map(|edge| edge - slack), far: self.far.map(|edge| edge + slack) }
    }

    #[inline(always)]
    pub fn overlaps_along(&self, axis: usize, (near, far): Edges) -> bool {
        (far > self.near[axis]) & (near < self.far[axis])
    }

    #[inline(always)]
    pub fn overlaps(&self, other: &Self) -> bool {
        self.overlaps_along(0, (other.near[0], other.far[0]))
            & self.overlaps_along(1, (other.near[1], other.far[1]))
    }

    #[inline(always)]
    pub fn include(&mut self, other: Self) {
        for axis in 0..2 {
            self.near[axis] = self.near[axis].min(other.near[axis]);
            self.far[axis] = self.far[axis].max(other.far[axis]);
        }
    }

    /// All that it can reach in this distance. If an edge may wrap on the way, that is anywhere.
    #[inline(always)]
    pub fn swept(mut self, distance: i64) -> Self {
        if distance == 0 {
            return self;
        }
        for axis in 0..2 {
            if self.near[axis].abs().max(self.far[axis].abs()) + distance >= i32::MAX.into() {
                return Self::EVERYWHERE;
            }
            self.near[axis] -= distance;
            self.far[axis] += distance;
        }
        self
    }
}

/// How many rounds `for i=first,last` has.
#[inline(always)]
pub fn rounds(first: Fixed, last: Fixed) -> i64 {
    (((i64::from(last.0) - i64::from(first.0)) >> 16) + 1).max(0)
}

impl Numbers {
    #[inline(always)]
    pub fn rectangle(&self, probe: &Probe) -> Rectangle {
        let mut rectangle = Rectangle::NOWHERE;
        for axis in 0..2 {
            rectangle.near[axis] = self.sum(&probe.near[axis]).0.into();
            rectangle.far[axis] = self.sum(&probe.far[axis]).0.into();
        }
        rectangle.closed_if(probe.is_closed)
    }

    pub fn scan_tiles(&self, scan: &TileScan, memory: &Memory) -> Option<bool> {
        let ((left, columns), (top, rows)) =
            (self.cells(&scan.ranges[0])?, self.cells(&scan.ranges[1])?);
        let tile_at = memory.map_reader();
        let marks = match &scan.wanted {
            Wanted::Flag(_) => memory.all_sprite_flags(),
            Wanted::Listed(tiles) => tiles,
        };
        let mut union = 0;
        for column in 0..columns {
            let x = (left + Fixed::from_int(column)).int();
            for row in 0..rows {
                union |= marks[usize::from(tile_at(x, (top + Fixed::from_int(row)).int()))];
            }
        }
        match &scan.wanted {
            Wanted::Flag(flag) => {
                let mask = 1_u8.unbounded_shl(self.short_sum(flag).int() as u32);
                Some(union & mask != 0)
            }
            Wanted::Listed(_) => (union == 0).then_some(false),
        }
    }

    /// The first cell on the map, and how many there are.
    #[inline(always)]
    fn cells(&self, range: &TileRange) -> Option<(Fixed, i32)> {
        let first = self.tile(&range.first);
        let count = rounds(first, self.tile(&range.last));
        (count <= MOST_TILES_ACROSS).then(|| (self.short_sum(&range.origin) + first, count as i32))
    }

    #[inline(always)]
    fn tile(&self, edge: &TileEdge) -> Fixed {
        // As PICO-8's does, this division rounds toward zero.
        let tile = Fixed(self.sum(&edge.pixel).0 / 8);
        let tile = if edge.is_floored { tile.floor() } else { tile };
        median(self.short_sum(&edge.limits[0]), self.short_sum(&edge.limits[1]), tile)
    }
}
