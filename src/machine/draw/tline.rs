//! `tline`: lines textured from the map.

use fearless_simd::{dispatch, prelude::*, u8x32, u16x32};

use super::canvas::{Canvas, Points};
use super::ink::ones;
use super::layout::{FEWEST, ROW_BYTES, gather};
use super::line::Walk;
use super::map::Tiles;
use super::ramp::{Ramp, low_bytes};
use super::shader::Shader;
use super::{Point, cost};
use crate::fixed::Fixed;
use crate::machine::Machine;
use crate::machine::memory::{Memory, SIZE};
use crate::machine::registers::TLINE_WINDOW;

/// With 13 fractional bits to a pixel, texture coordinates are in tiles.
pub const DEFAULT_TLINE_PRECISION: u32 = 13;

/// Where in the map a textured line starts, and how far it moves for each pixel.
#[derive(Clone, Copy, Debug)]
pub struct Texture {
    pub start: [Fixed; 2],
    pub step: [Fixed; 2],
    /// As for [`Machine::map`].
    pub layers: u8,
}

impl Texture {
    /// Its coordinates from some steps along the line on, forwards or backwards.
    #[inline(always)]
    fn ramps(self, skipped: i32, direction: i32) -> [Ramp; 2] {
        let ramp = |Fixed(start), Fixed(step)| Ramp {
            step: step.wrapping_mul(direction),
            ..Ramp { start, step }.skip(skipped)
        };
        [ramp(self.start[0], self.step[0]), ramp(self.start[1], self.step[1])]
    }
}

struct Sampler<S: Simd> {
    tiles: Tiles<S>,
    shader: Shader<S>,
    sheet: usize,
    precision: u32,
    /// For x and y: the size in tiles at which the texture wraps, less one, and its offset.
    windows: [(u16, u16); 2],
}

impl<S: Simd> Sampler<S> {
    #[inline(always)]
    fn new(simd: S, memory: &Memory, layers: u8, precision: u32) -> Self {
        let [width, height, left, top] = memory.register(TLINE_WINDOW);
        let window = |size: u8, offset: u8| (size.wrapping_sub(1).into(), offset.into());
        Self {
            tiles: Tiles::new(simd, memory, layers),
            shader: Shader::new(simd, memory),
            sheet: memory.sheet_start(),
            precision,
            windows: [window(width, left), window(height, top)],
        }
    }

    /// The points' texture coordinates are the ramps' first values.
    #[inline(always)]
    fn draw(&self, canvas: &mut Canvas, [x, y]: [Ramp; 2], points: Points<S>) {
        let ram = &*canvas.bytes;
        let simd = points.x.simd;
        let (x, y) = (x.shifted(simd, self.precision), y.shifted(simd, self.precision));
        let tiles = self.tiles_at(ram, self.cells(x, 0), self.cells(y, 1), points.count);
        let (x, y) = (x & 7, y & 7);
        let (low, high) = tiles.widen();
        let sprites = low.combine(high);
        // The tiles are known last, so the rest of the sum does not wait for them.
        let within = y * ROW_BYTES as u16 + (x >> 1) + self.sheet as u16;
        let addresses = (((sprites & 15) << 2) + ((sprites >> 4) << 9) + within).to_array();
        let paint =
            self.shader.points(gather(simd, ram, addresses, points.count), low_bytes(x), points);
        canvas.scatter(points, paint.within(ones(self.tiles.drawn(tiles))));
    }

    #[inline(always)]
    fn cells(&self, pixels: u16x32<S>, axis: usize) -> u16x32<S> {
        let (mask, offset) = self.windows[axis];
        ((pixels >> 3) & mask) + offset
    }

    #[inline(always)]
    fn tiles_at(&self, ram: &[u8; SIZE], x: u16x32<S>, y: u16x32<S>, count: usize) -> u8x32<S> {
        let (map, mut addresses, mut inside) = (self.tiles.map, [0; 32], [0; 32]);
        for lane in 0..32 {
            addresses[lane] = map.locate(x[lane], y[lane]);
            inside[lane] = u8::from(map.contains(x[lane], y[lane]));
        }
        let outside = u8x32::load_array(x.simd, inside).simd_eq(0);
        outside
            .select(u8x32::splat(x.simd, self.tiles.outside), gather(x.simd, ram, addresses, count))
    }
}

impl Machine {
    /// How many bits of a texture coordinate are a fraction of a pixel.
    pub fn set_tline_precision(&mut self, bits: i32) {
        self.tline_precision = bits.clamp(0, 31) as u32;
    }

    pub fn tline(&mut self, from: Point, to: Point, texture: Texture) {
        let steps = dispatch!(self.simd, simd => {
            let sampler = Sampler::new(simd, &self.memory, texture.layers, self.tline_precision);
            let mut canvas = Canvas::new(&mut self.memory);
            let mut walk = Walk::new(&canvas, from, to);
            let (steps, direction) = (walk.steps_left(), walk.direction);
            // Compiled apart, a short line is spared the setting up of a loop.
            if steps > FEWEST as u32 {
                while let Some((points, skipped)) = walk.next(simd) {
                    sampler.draw(&mut canvas, texture.ramps(skipped, direction), points);
                }
            } else if let Some((points, skipped)) = walk.next(simd) {
                let points = Points { count: points.count.min(FEWEST), ..points };
                sampler.draw(&mut canvas, texture.ramps(skipped, direction), points);
            }
            steps
        });
        self.spend(cost::texture(steps));
    }
}
