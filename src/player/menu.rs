//! The pause menu's entries, and its look.

use super::canvas::*;
use super::game::Game;
use crate::frontend::config::MAX_VOLUME;
use crate::machine::display::SIDE;

const ROW: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Continue,
    /// One that the cart has added with `menuitem`.
    Item(u8),
    GoBack,
    Volume,
    SaveSlot,
    LoadSlot,
    Plays,
    Keys,
    Reset,
    Folder,
    Bundled,
    Quit,
}

/// Each with its label, in P8SCII.
pub fn entries(game: Option<&mut Game>, has_folder: bool) -> Vec<(Entry, Vec<u8>)> {
    let has_game = game.is_some();
    let alive = game.filter(|game| game.timeline.outcome.is_ok());
    let is_alive = alive.is_some();
    let mut entries = vec![(Entry::Continue, to_p8scii("continue"))];
    if let Some(console) = alive.map(|game| &mut game.timeline.run.console) {
        let items = console.menu_items().into_iter();
        entries.extend(items.map(|item| (Entry::Item(item.index), item.label)));
        entries.extend(console.breadcrumb().map(|label| (Entry::GoBack, label.to_vec())));
    }
    let ours = [
        (Entry::Volume, "volume", true),
        (Entry::SaveSlot, "save state", is_alive),
        (Entry::LoadSlot, "load state", has_game),
        (Entry::Plays, "earlier plays", has_game),
        (Entry::Keys, "keys", true),
        (Entry::Reset, "reset cart", has_game),
        (Entry::Folder, "browse carts", has_folder),
        (Entry::Bundled, "bundled games", true),
        (Entry::Quit, "quit", true),
    ];
    entries.extend(
        ours.iter().filter(|row| row.2).map(|(entry, label, _)| (*entry, to_p8scii(label))),
    );
    entries
}

pub fn draw(canvas: &mut Canvas, entries: &[(Entry, Vec<u8>)], cursor: usize, volume: u8) {
    // The longest menu is a little too tall for the usual spacing.
    let row = ROW.min((SIDE - 7) / entries.len());
    let height = row * entries.len() + 7;
    let top = (SIDE - height) / 2;
    canvas.dim();
    canvas.panel(20..108, top..top + height, WHITE);
    for (index, (entry, label)) in entries.iter().enumerate() {
        let y = top + 5 + row * index;
        if index == cursor {
            canvas.text("▶", 25, y, YELLOW);
        }
        let colour = match entry {
            _ if index == cursor => WHITE,
            Entry::Item(_) | Entry::GoBack => BLUE,
            _ => GREY,
        };
        canvas.label(label, 32, y, colour);
        if *entry == Entry::Volume {
            for (step, x) in (0..MAX_VOLUME).zip((62..).step_by(5)) {
                canvas.fill(x..x + 4, y..y + 5, if step < volume { GREEN } else { DARK });
            }
        }
    }
}
