//! Choosing a cart by its label and title. Only the carts on show are read.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::canvas::*;
use crate::bundled;
use crate::cart::{Format, Label};
use crate::frontend::source::Source;
use crate::machine::display::SIDE;

const ROWS: usize = 5;
const ROW: usize = 7;
/// How much of each frame may go into reading carts.
const READING_TIME: Duration = Duration::from_millis(4);

pub struct Browser {
    /// The folder that the user named, which is as far up as browsing goes.
    root: PathBuf,
    folder: PathBuf,
    entries: Vec<Entry>,
    cursor: usize,
}

struct Entry {
    name: String,
    kind: Kind,
}

enum Kind {
    Folder(PathBuf),
    Cart(Source, Option<Cover>),
}

#[derive(Default)]
struct Cover {
    title: Option<String>,
    byline: Option<String>,
    label: Option<Box<Label>>,
}

impl Browser {
    pub fn of_bundled_games() -> Self {
        let entry = |game: bundled::Game| Entry {
            name: game.name.to_owned(),
            kind: Kind::Cart(Source::Bundled(game), None),
        };
        let entries = bundled::GAMES.map(entry).into();
        Self { root: PathBuf::new(), folder: PathBuf::new(), entries, cursor: 0 }
    }

    pub fn of_folder(root: PathBuf) -> Result<Self> {
        Ok(Self { entries: list(&root, false)?, folder: root.clone(), root, cursor: 0 })
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Up and down move by one; left and right by a twentieth of the list, or a page at least.
    pub fn press(&mut self, button: u8) -> Result<Option<Source>> {
        let Some(entry) = self.entries.get(self.cursor) else { return Ok(None) };
        let count = self.entries.len();
        let page = ROWS.max(count / 20);
        self.cursor = match (button, &entry.kind) {
            (0, _) => self.cursor.saturating_sub(page),
            (1, _) => (self.cursor + page).min(count - 1),
            (2, _) => (self.cursor + count - 1) % count,
            (3, _) => (self.cursor + 1) % count,
            (_, Kind::Cart(source, _)) => return Ok(Some(source.clone())),
            (_, Kind::Folder(folder)) => {
                let folder = folder.clone();
                self.entries = list(&folder, folder != self.root)?;
                let left = std::mem::replace(&mut self.folder, folder);
                let is_left =
                    |entry: &Entry| matches!(&entry.kind, Kind::Folder(to) if *to == left);
                self.entries.iter().skip(1).position(is_left).map_or(0, |index| index + 1)
            }
        };
        Ok(None)
    }

    fn visible(&self) -> Range<usize> {
        let end = (self.cursor + ROWS / 2 + 1).max(ROWS).min(self.entries.len());
        end.saturating_sub(ROWS)..end
    }

    /// Reads some of the carts on show, the chosen one first.
    pub fn read_covers(&mut self, include_root: Option<&Path>) {
        let started = Instant::now();
        for index in [self.cursor].into_iter().chain(self.visible()) {
            if let Some(Entry { kind: Kind::Cart(source, cover @ None), .. }) =
                self.entries.get_mut(index)
                && started.elapsed() < READING_TIME
            {
                // Choosing a cart that cannot be read tells why.
                let cart = source.open(include_root);
                *cover = Some(cart.map_or(Cover::default(), |cart| Cover {
                    title: cart.title(),
                    byline: cart.byline(),
                    label: cart.label,
                }));
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(0..SIDE, 0..SIDE, NAVY);
        let Some(chosen) = self.entries.get(self.cursor) else { return };
        match chosen.cover().and_then(|cover| cover.label.as_deref()) {
            Some(label) => canvas.0 = *label,
            None => canvas.centred(&chosen.name, 40, GREY),
        }
        let top = SIDE - ROW * (self.visible().len() + 1) - 3;
        canvas.fill(0..SIDE, top..SIDE, BLACK);
        for (index, y) in self.visible().zip((top + 2..).step_by(ROW)) {
            let entry = &self.entries[index];
            let title = entry.cover().and_then(|cover| cover.title.as_ref());
            if index == self.cursor {
                canvas.fill(0..SIDE, y - 1..y + LINE, NAVY);
            }
            let colour = match entry.kind {
                _ if index == self.cursor => YELLOW,
                Kind::Folder(_) => BLUE,
                Kind::Cart(..) => GREY,
            };
            canvas.text(title.unwrap_or(&entry.name), 2, y, colour);
        }
        let byline = chosen.cover().and_then(|cover| cover.byline.as_ref());
        canvas.text(byline.unwrap_or(&chosen.name), 2, SIDE - ROW, DARK);
        let place = format!("{}/{}", self.cursor + 1, self.entries.len());
        let left = SIDE - 1 - CHARACTER * place.len();
        canvas.fill(left - 3..SIDE, SIDE - ROW..SIDE, BLACK);
        canvas.text(&place, left, SIDE - ROW, GREY);
    }
}

impl Entry {
    fn cover(&self) -> Option<&Cover> {
        match &self.kind {
            Kind::Cart(_, cover) => cover.as_ref(),
            Kind::Folder(_) => None,
        }
    }
}

/// The way up, then folders, then carts, each by name.
fn list(folder: &Path, with_way_up: bool) -> Result<Vec<Entry>> {
    let found =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let entry = |found: fs::DirEntry| {
        let (name, path) = (found.file_name().to_string_lossy().into_owned(), found.path());
        match Format::named(&name) {
            _ if name.starts_with('.') => None,
            _ if path.is_dir() => Some(Entry { name: name + "/", kind: Kind::Folder(path) }),
            format => format.map(|_| Entry { name, kind: Kind::Cart(Source::File(path), None) }),
        }
    };
    let mut entries: Vec<_> = found.flatten().filter_map(entry).collect();
    entries.sort_by_cached_key(|entry| (!entry.name.ends_with('/'), entry.name.to_lowercase()));
    if let Some(parent) = folder.parent().filter(|_| with_way_up) {
        entries.insert(0, Entry { name: "../".into(), kind: Kind::Folder(parent.to_owned()) });
    }
    Ok(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_lists_carts_in_any_letter_case_and_goes_in_and_out_of_folders() {
        let root = tempfile::tempdir().unwrap();
        for file in ["b.p8", "A.PNG", "notes.txt", ".hidden.p8", "y/", "z/", "z/c.p8.rom"] {
            let path = root.path().join(file);
            if file.ends_with('/') { fs::create_dir(path) } else { fs::write(path, "") }.unwrap();
        }
        let mut browser = Browser::of_folder(root.path().to_owned()).unwrap();
        let mut choose = |buttons: &[u8]| {
            let last = buttons.iter().map(|&button| browser.press(button).unwrap()).last();
            last.flatten().map(|source| source.stem())
        };
        assert_eq!(choose(&[3, 4, 3, 4]).unwrap(), "c");
        assert_eq!(choose(&[2, 4, 3, 4]).unwrap(), "A");
        assert_eq!(choose(&[1, 4]).unwrap(), "b");
    }
}
