//! Cartridges: bytes to a [`Cart`] and back. Nothing here touches a file.

mod artwork;
mod compression;
mod error;
mod include;
mod picture;
mod rom;
mod sections;
#[cfg(test)]
mod tests;
mod text;

use std::io;

pub use compression::compressed_size;
pub use error::{LoadError, Problem, WriteError};
use include::Origin;
pub use picture::has_cartridge_size;

use crate::p8scii;

/// The size of a cart's data: sprites, map, flags, music and sound effects.
pub const ROM_SIZE: usize = 0x4300;

/// The room for code in a .p8.png or .p8.rom file.
pub const MAX_COMPRESSED_SIZE: usize = rom::SIZE - ROM_SIZE;

/// The label's width and height.
pub const LABEL_SIDE: usize = 128;

/// The largest cart or included file that is read. Real ones stay under 400 KiB.
pub const MAX_FILE_SIZE: usize = 4 << 20;

/// The most code that a cart may have with its includes: sixteen times PICO-8's own limit.
pub const MAX_CODE_SIZE: usize = 1 << 20;

/// The most tokens that PICO-8 runs. cairn8 runs more.
pub const MAX_TOKENS: usize = 8192;

/// The file version of PICO-8 0.2.7, for carts that state none.
pub const CURRENT_VERSION: u8 = 43;

pub type Rom = [u8; ROM_SIZE];

/// A picture, row by row, as indices into [`crate::palette::COLOURS`].
pub type Label = [u8; LABEL_SIDE * LABEL_SIDE];

/// Gives the bytes of the file that an `#include` names.
pub type Includer<'a> = &'a mut dyn FnMut(&str) -> io::Result<Vec<u8>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cart {
    /// The file's name as the user gave it, for messages.
    pub name: String,
    pub version: u8,
    pub rom: Box<Rom>,
    /// The code in P8SCII, with includes expanded.
    pub code: Vec<u8>,
    pub label: Option<Box<Label>>,
    /// The sections of a .p8 file that other tools own, such as `__meta:title__`, with their headers.
    pub extra_sections: Vec<u8>,
    /// In the order of the code.
    origins: Vec<Origin>,
}

/// A line as an editor shows it: in the cart's file, or in the file that was included.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Location {
    pub file: String,
    pub line: u32,
}

/// The ways that PICO-8 stores a cart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// .p8
    Text,
    /// .p8.png
    Picture,
    /// .p8.rom
    Rom,
}

impl Format {
    /// How PICO-8 ends the name of a file in each format.
    pub const ENDINGS: [&str; 3] = [".p8", ".p8.png", ".p8.rom"];

    /// The format that a file's name asks for.
    pub fn named(name: &str) -> Option<Self> {
        match &*name.rsplit_once('.')?.1.to_ascii_lowercase() {
            "p8" => Some(Self::Text),
            "png" => Some(Self::Picture),
            "rom" => Some(Self::Rom),
            _ => None,
        }
    }

    /// Goes by content, since real carts are also named `GAME.PNG`.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        if bytes.starts_with(b"\x89PNG") {
            Some(Self::Picture)
        } else if text::is_cart(bytes) {
            Some(Self::Text)
        } else {
            rom::is_cart(bytes).then_some(Self::Rom)
        }
    }
}

/// Whether this may name a cart on the BBS, or its saved data.
pub fn is_valid_id(id: &str) -> bool {
    (1..=64).contains(&id.len())
        && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
}

impl Cart {
    /// Reads a cart in any [`Format`]. `include` gets each `#include`'s file name as the cart spells it.
    pub fn from_bytes(name: &str, bytes: &[u8], include: Includer) -> Result<Self, LoadError> {
        let mut cart = Self::unexpanded(name, bytes)?;
        if Format::of(bytes) == Some(Format::Text) {
            include::expand(&mut cart, include)?;
        }
        Ok(cart)
    }

    /// Reads a cart for its data and label alone. It has no code, so no include can be missing.
    pub fn data_from_bytes(name: &str, bytes: &[u8]) -> Result<Self, LoadError> {
        Ok(Self { code: Vec::new(), origins: Vec::new(), ..Self::unexpanded(name, bytes)? })
    }

    /// Reads a file of plain Lua, which may have includes as a cart may.
    pub fn from_lua(name: &str, bytes: &[u8], include: Includer) -> Result<Self, LoadError> {
        let mut cart = include::read_source(name, bytes)?;
        include::expand(&mut cart, include)?;
        Ok(cart)
    }

    /// Puts a line of code before the first and one after the last. The others keep their locations.
    pub fn surround(&mut self, before: &str, after: &str) {
        self.code = [before.as_bytes(), &self.code, after.as_bytes()].join(&b'\n');
        self.origins.iter_mut().for_each(|origin| origin.code_line += 1);
    }

    /// A cart named `cart` with this code and no data.
    pub fn from_code(code: &str) -> Self {
        Self { code: p8scii::from_unicode(code), ..Self::blank("cart") }
    }

    /// A new cart, with no code and the data that PICO-8 gives one.
    pub fn blank(name: &str) -> Self {
        Self {
            name: p8scii::printable(name),
            version: CURRENT_VERSION,
            rom: sections::blank_rom(),
            code: Vec::new(),
            label: None,
            extra_sections: Vec::new(),
            origins: Vec::new(),
        }
    }

    /// Leaves the code of a .p8 file as the file spells it, since includes name files in Unicode.
    fn unexpanded(name: &str, bytes: &[u8]) -> Result<Self, LoadError> {
        let mut cart = Self::blank(name);
        let whole_file = |problem| LoadError::new(name, None, problem);
        match Format::of(bytes) {
            _ if bytes.len() > MAX_FILE_SIZE => Err(whole_file(Problem::FileTooLarge)),
            Some(Format::Text) => text::read(&mut cart, bytes),
            Some(Format::Picture) => picture::read(&mut cart, bytes).map_err(whole_file),
            Some(Format::Rom) => rom::read(&mut cart, bytes).map_err(whole_file),
            None => Err(whole_file(text::encoding_problem(bytes).unwrap_or(Problem::NotACart))),
        }?;
        Ok(cart)
    }

    /// The contents of a file that holds this cart, with its includes flattened.
    pub fn to_bytes(&self, format: Format) -> Result<Vec<u8>, WriteError> {
        match format {
            Format::Text => text::write(self),
            Format::Picture => picture::write(self),
            Format::Rom => rom::write(self),
        }
    }

    /// A hash of the code and the data, which is the same in every file format and every release.
    pub fn digest(&self) -> u64 {
        twox_hash::XxHash3_64::oneshot(&[&self.rom[..], self.code.trim_ascii()].concat())
    }

    pub fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.code.split(|&code| code == b'\n')
    }

    /// Where line `line` (from 1) of [`Cart::code`] came from.
    pub fn locate(&self, line: u32) -> Location {
        let before = self.origins.partition_point(|origin| origin.code_line <= line);
        match self.origins[..before].last() {
            Some(Origin { code_line, location }) => Location {
                file: location.file.clone(),
                line: location.line.saturating_add(line - code_line),
            },
            None => Location { file: self.name.clone(), line },
        }
    }

    /// The comment on the first line of code, which PICO-8 prints on the cartridge. Safe for terminals.
    pub fn title(&self) -> Option<String> {
        self.heading(0).map(p8scii::to_terminal)
    }

    /// The comment on the second line of code, which by custom names the author. Safe for terminals.
    pub fn byline(&self) -> Option<String> {
        self.heading(1).map(p8scii::to_terminal)
    }

    /// The code that came from a line of a file, trimmed. Safe for terminals.
    pub fn line_at(&self, place: &Location) -> Option<String> {
        let origins = self.origins.iter().rev();
        let mut before = origins.filter(|origin| {
            origin.location.file == place.file && origin.location.line <= place.line
        });
        let number = before
            .next()
            .map_or(place.line, |origin| origin.code_line + (place.line - origin.location.line));
        let line = self.lines().nth(number.checked_sub(1)? as usize)?;
        (self.locate(number) == *place).then(|| p8scii::to_terminal(line.trim_ascii()))
    }

    fn heading(&self, index: usize) -> Option<&[u8]> {
        let line = self.lines().nth(index)?;
        let comment = line.strip_prefix(b"--")?.trim_ascii();
        (!comment.is_empty() && !comment.starts_with(b"[[")).then_some(comment)
    }
}
