//! What a cart asks of the world outside the console.

use std::ops::Range;

use chrono::{DateTime, FixedOffset};

use crate::cart::{Cart, Rom};

/// The 64 numbers of `cartdata`, as they lie in RAM.
pub type CartData = [u8; 256];

/// A moment, with the local time's offset from UTC.
pub type Date = DateTime<FixedOffset>;

/// Noon UTC on 1 January 2026: when every run starts that has to be repeatable.
pub const FIXED_DATE: Date = DateTime::from_naive_utc_and_offset(
    DateTime::from_timestamp(1_767_268_800, 0).unwrap().naive_utc(),
    FixedOffset::east_opt(0).unwrap(),
);

/// Every method has a default that does nothing. [`crate::storage::FileHost`] does it all.
///
/// File names come straight from the cart: a host must not trust them.
pub trait Host {
    /// One line from `printh`, in P8SCII.
    fn printh(&mut self, _line: &[u8]) {}

    /// What `serial(0x805)` sends to standard output.
    fn write_output(&mut self, _bytes: &[u8]) {}

    /// One line from `printh` for a file, in P8SCII.
    fn write_log(&mut self, _file: &str, _line: &[u8], _overwrite: bool) {}

    /// When the console was switched on. Its clock goes on from there in step with the frames.
    fn start_date(&self) -> Date {
        FIXED_DATE
    }

    /// The ID is up to 64 of `a-z`, `0-9`, `_` and `-`.
    fn read_cartdata(&mut self, _id: &str) -> Option<CartData> {
        None
    }

    /// Called after each frame that changes the data.
    fn write_cartdata(&mut self, _id: &str, _data: &CartData) {}

    /// Called once with the first cart, to give it what `cstore` wrote in earlier runs.
    fn restore_rom(&mut self, _cart: &mut Cart) {}

    /// The cart that `load` names: a file, or `#` and a BBS ID.
    fn load_cart(&mut self, _file: &str) -> Option<Cart> {
        None
    }

    /// The data of the cart that `reload` or `cstore` names.
    fn read_rom(&mut self, _file: &str) -> Option<Box<Rom>> {
        None
    }

    /// Keeps what `cstore` wrote for later loads of that file; `None` is the first cart.
    /// `rom` is all of that cart's data, and `stored` the part of it that this call wrote.
    fn write_rom(&mut self, _file: Option<&str>, _rom: &Rom, _stored: Range<usize>) {}

    /// The first cart's ID, if it came from the BBS.
    fn bbs_id(&self) -> Option<String> {
        None
    }

    /// The carts in a folder, and the folders in it with a `/` at their end.
    fn list_carts(&mut self, _folder: &str) -> Option<Vec<String>> {
        None
    }

    fn command(&mut self, _command: Command) {}
}

impl Host for () {}

/// What a cart asks of the front end. Text is Unicode, and safe for terminals unless it says not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Close the window. The cart has stopped.
    Shutdown,
    /// The message that the cart gave to `stop`.
    Stopped(String),
    /// Copy this text, which may hold control characters, to the clipboard.
    Copy(String),
    SetTitle(String),
    /// Name the captures that follow. `%d` stands for a number that is not yet taken.
    SetCaptureName(String),
    /// Save this picture of the screen, as indices into [`crate::palette::COLOURS`].
    Screenshot {
        picture: Vec<u8>,
        scale: Option<u32>,
    },
    /// Start the next video here.
    StartVideo,
    SaveVideo {
        scale: Option<u32>,
    },
    StartAudio,
    SaveAudio,
}
