//! Quick-save slots, which last for as long as the cart runs.

use super::canvas::*;
use crate::machine::display::SIDE;
use crate::session::timeline::Bookmark;

const COUNT: usize = 4;
const THUMBNAIL: usize = 52;

#[derive(Default)]
pub struct Slots {
    list: [Option<Bookmark>; COUNT],
    chosen: usize,
}

impl Slots {
    pub fn chosen(&mut self) -> &mut Option<Bookmark> {
        &mut self.list[self.chosen]
    }

    /// As the player counts.
    pub fn number(&self) -> usize {
        self.chosen + 1
    }

    pub fn choose_next(&mut self) {
        self.chosen = (self.chosen + 1) % COUNT;
    }

    /// Moves in the grid of two by two, by one of the four direction buttons.
    pub fn choose_towards(&mut self, direction: u8) {
        self.chosen ^= if direction < 2 { 1 } else { 2 };
    }

    /// For when the console is replaced. Each slot is then reached by its input.
    pub fn drop_checkpoints(&mut self) {
        self.list.iter_mut().flatten().for_each(|bookmark| bookmark.checkpoint = None);
    }

    pub fn draw_all(&self, canvas: &mut Canvas, saving: bool) {
        canvas.fill(0..SIDE, 0..SIDE, NAVY);
        for slot in 0..COUNT {
            self.draw(canvas, slot, 8 + slot % 2 * 58, 4 + slot / 2 * 57);
        }
        canvas.centred(
            if saving { "🅾 save here   ❎ back" } else { "🅾 load   ❎ back" },
            120,
            WHITE,
        );
    }

    pub fn draw_chosen(&self, canvas: &mut Canvas) {
        self.draw(canvas, self.chosen, 2, 63);
    }

    fn draw(&self, canvas: &mut Canvas, slot: usize, x: usize, y: usize) {
        let edge = if slot == self.chosen { YELLOW } else { DARK };
        canvas.panel(x..x + THUMBNAIL + 2, y..y + THUMBNAIL + 2, edge);
        match &self.list[slot] {
            Some(bookmark) => canvas.thumbnail(&bookmark.shot.0.picture(), x + 1, y + 1, THUMBNAIL),
            None => canvas.text("empty", x + 18, y + 24, DARK),
        }
        canvas.fill(x..x + 7, y..y + 8, edge);
        canvas.text(&(slot + 1).to_string(), x + 2, y + 1, if edge == DARK { GREY } else { NAVY });
    }
}
