//! Why a cart cannot be read or written.

use std::io;

use super::include::{MAX_INCLUDED_BYTES, MAX_INCLUDES};
use super::{MAX_CODE_SIZE, MAX_COMPRESSED_SIZE, MAX_FILE_SIZE};
use crate::p8scii::printable;

/// Displays as one line that names the file and the cause, and is safe for terminals.
#[derive(Debug, thiserror::Error)]
#[error("{}", printable(&format!("{place}: {problem}")))]
pub struct LoadError {
    place: String,
    pub problem: Problem,
}

impl LoadError {
    pub fn new(file: &str, line: Option<u32>, problem: Problem) -> Self {
        let place = line.map_or_else(|| file.to_owned(), |line| format!("{file}:{line}"));
        Self { place, problem }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("{0}")]
    Unreadable(io::Error),
    #[error("not a PICO-8 cart (expected the contents of a .p8, .p8.png or .p8.rom file)")]
    NotACart,
    #[error("the text is UTF-16; save it as UTF-8")]
    Utf16,
    #[error("its lines end in CR alone; save it with LF or CRLF line ends")]
    BareCarriageReturns,
    #[error("the file is larger than {} MiB", MAX_FILE_SIZE >> 20)]
    FileTooLarge,
    #[error("the code is larger than {} MiB", MAX_CODE_SIZE >> 20)]
    CodeTooLarge,
    #[error("damaged PNG: {0}")]
    DamagedPicture(png::DecodingError),
    #[error("not a cart: the picture is {0}x{1}, and a cart is 160x205")]
    PictureSize(u32, u32),
    #[error("the picture has lost the alpha channel that holds part of the cart; get the original")]
    PictureWithoutAlpha,
    #[error(
        "the cart does not match its checksum; the picture may have been edited or recompressed, \
         so get the original"
    )]
    WrongChecksum,
    #[error("the compressed code is damaged")]
    DamagedCode,
    #[error("'{found}' is not a digit of the __{section}__ section")]
    BadDigit { section: &'static str, found: char },
    #[error("cannot include {0}: {1}")]
    Include(String, io::Error),
    #[error("cannot include {0}: it has no tab {1}")]
    NoSuchTab(String, i32),
    #[error("an included file cannot include another; move this line to the cart")]
    NestedInclude,
    #[error("more than {MAX_INCLUDES} includes, or {} MiB of them", MAX_INCLUDED_BYTES >> 20)]
    TooMuchIncluded,
}

#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error("the code has {0} characters, and this format holds {max}", max = u16::MAX)]
    TooManyCharacters(usize),
    #[error("the code compresses to {0} bytes, and this format holds {MAX_COMPRESSED_SIZE}")]
    CompressedTooLarge(usize),
    #[error("line {0} of the code would read as a section's header or an #include in a .p8 file")]
    UnwritableLine(usize),
    #[error(transparent)]
    Picture(#[from] png::EncodingError),
}
