//! Where sprites are drawn, which tells the crash finder a new place in a game from a known one.

use super::draw::Point;

/// What has been drawn since the last look. Positions are rounded to cells of 8 pixels or tiles.
#[derive(Clone, Default)]
pub struct DrawLog {
    /// Sums up which parts of the map were drawn.
    pub scene: u32,
    /// Each is a group of eight sprites, which are often one animation, and the cell that it was drawn in.
    pub sprites: Vec<[i32; 3]>,
}

impl DrawLog {
    pub fn map(&mut self, (x, y): Point) {
        self.scene = self.scene.wrapping_add(((x >> 3) + (y >> 3 << 16)) as u32);
    }

    pub fn sprite(&mut self, sprite: i32, (x, y): Point) {
        // More than this are particles or a texture.
        if self.sprites.len() < 1024 {
            self.sprites.push([sprite >> 3, x >> 3, y >> 3]);
        }
    }
}
