//! Pictures as half blocks: each cell of the terminal shows two pixels, one above the other.

use std::io::{self, Write};

use crossterm::style::{Color, ResetColor, SetBackgroundColor, SetForegroundColor};
use crossterm::terminal::{self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::{cursor, queue};

use crate::machine::display::SIDE;
use crate::palette::COLOURS;
use crate::session::picture::Picture;

type Rgb = [u8; 3];

/// Where the picture is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// In cells.
    left: usize,
    top: usize,
    /// In columns, and in half rows.
    side: usize,
}

impl Layout {
    pub fn now() -> io::Result<Self> {
        let (columns, rows) = terminal::size()?;
        let (columns, rows) = (usize::from(columns), usize::from(rows));
        let room = columns.min(2 * rows);
        let side = room - room % if room < SIDE { 2 } else { SIDE };
        Ok(Self { left: (columns - side) / 2, top: (rows - side / 2) / 2, side })
    }

    pub fn is_reduced(self) -> bool {
        self.side < SIDE
    }

    /// The pixel of the picture in a cell.
    pub fn pixel_at(self, column: u16, row: u16) -> [i16; 2] {
        let offsets =
            [i32::from(column) - self.left as i32, 2 * (i32::from(row) - self.top as i32)];
        offsets.map(|offset| (offset * SIDE as i32).div_euclid(self.side.max(1) as i32) as i16)
    }

    /// The mean of the pixels that fall on half a cell.
    fn colour(self, picture: &Picture, x: usize, y: usize) -> Rgb {
        let span = |at: usize| {
            let first = at * SIDE / self.side;
            first..((at + 1) * SIDE / self.side).max(first + 1)
        };
        let (mut sums, count) = ([0; 3], span(x).len() * span(y).len());
        for &index in span(y).flat_map(|row| &picture[row * SIDE..][span(x)]) {
            for (sum, part) in sums.iter_mut().zip(COLOURS[usize::from(index)]) {
                *sum += usize::from(part);
            }
        }
        sums.map(|sum| (sum / count) as u8)
    }
}

#[derive(Default)]
pub struct Screen {
    layout: Layout,
    /// What the terminal shows, so that only changes are sent. Empty if that is not known.
    cells: Vec<[Rgb; 2]>,
}

impl Screen {
    /// Tells whether it has changed.
    pub fn set_layout(&mut self, layout: Layout) -> bool {
        let has_changed = layout != self.layout;
        if has_changed {
            *self = Self { layout, cells: Vec::new() };
        }
        has_changed
    }

    pub fn draw(&mut self, picture: &Picture, terminal: &mut impl Write) -> io::Result<()> {
        let Layout { left, top, side } = self.layout;
        let half = |at: usize, lower| self.layout.colour(picture, at % side, at / side * 2 + lower);
        let cells: Vec<_> = (0..side * side / 2).map(|at| [half(at, 0), half(at, 1)]).collect();
        if cells == self.cells {
            return Ok(());
        }
        // The picture is the content here, so NO_COLOR does not apply.
        crossterm::style::force_color_output(true);
        queue!(terminal, BeginSynchronizedUpdate)?;
        if self.cells.is_empty() {
            queue!(terminal, ResetColor, Clear(ClearType::All))?;
        }
        let colour = |[r, g, b]: Rgb| Color::Rgb { r, g, b };
        let (mut next, mut ink, mut paper) = (None, None, None);
        for (at, &[upper, lower]) in cells.iter().enumerate() {
            if self.cells.get(at) == Some(&[upper, lower]) {
                continue;
            }
            if next.replace(at + 1) != Some(at) || at % side == 0 {
                queue!(
                    terminal,
                    cursor::MoveTo((left + at % side) as u16, (top + at / side) as u16)
                )?;
            }
            if paper.replace(lower) != Some(lower) {
                queue!(terminal, SetBackgroundColor(colour(lower)))?;
            }
            if upper != lower && ink.replace(upper) != Some(upper) {
                queue!(terminal, SetForegroundColor(colour(upper)))?;
            }
            terminal.write_all(if upper == lower { " " } else { "▀" }.as_bytes())?;
        }
        self.cells = cells;
        queue!(terminal, EndSynchronizedUpdate)?;
        terminal.flush()
    }
}
