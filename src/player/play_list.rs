//! The screen on which an earlier play is chosen.

use chrono::{DateTime, Local};

use super::canvas::*;
use crate::frontend::plays::Play;
use crate::machine::display::SIDE;

const ROW: usize = 8;
const ROWS: usize = 12;

#[derive(Default)]
pub struct PlayList {
    plays: Vec<Play>,
    cursor: usize,
}

impl PlayList {
    pub fn new(plays: Vec<Play>) -> Self {
        Self { plays, cursor: 0 }
    }

    /// Wraps around at both ends.
    pub fn move_by(&mut self, rows: isize) {
        let count = self.plays.len().max(1) as isize;
        self.cursor = (self.cursor as isize + rows).rem_euclid(count) as usize;
    }

    pub fn chosen(&self) -> Option<&Play> {
        self.plays.get(self.cursor)
    }

    pub fn draw(&self, canvas: &mut Canvas, frame_rate: u32) {
        canvas.fill(0..SIDE, 0..SIDE, NAVY);
        if self.plays.is_empty() {
            canvas.centred("no earlier plays", 58, GREY);
            return canvas.centred("❎ back", 120, WHITE);
        }
        draw_row(canvas, "ended", "length", 5, BLUE);
        let page = self.plays.iter().enumerate().skip(self.cursor / ROWS * ROWS).take(ROWS);
        for ((index, play), y) in page.zip((17..).step_by(ROW)) {
            let ended = DateTime::<Local>::from(play.ended).format("%Y-%m-%d %H:%M").to_string();
            let seconds = play.replay.frames() / u64::from(frame_rate);
            let length = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
            draw_row(canvas, &ended, &length, y, if index == self.cursor { WHITE } else { GREY });
            if index == self.cursor {
                canvas.text("▶", 4, y, YELLOW);
            }
        }
        canvas.centred("🅾 go on   ❎ back", 120, WHITE);
    }
}

fn draw_row(canvas: &mut Canvas, ended: &str, length: &str, y: usize, colour: u8) {
    canvas.text(&format!("{ended:17}{length:>11}"), 11, y, colour);
}
