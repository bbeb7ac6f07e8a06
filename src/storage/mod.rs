//! Files: opening carts, saved data, and the sandbox that a cart's paths stay in.
//!
//! A front end opens a cart with [`open_cart`], makes its [`Saves`], and gives the console a
//! [`FileHost`].

mod backup;
mod bbs;
mod cartdata;
mod carts;
mod catalogue;
mod copies;
mod disk;
mod files;
mod host;
mod library;
mod logs;
mod memo;
mod notices;
mod quota;
mod sandbox;
mod saves;
mod stored_rom;

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use bbs::{Bbs, BbsError};
pub use carts::{open_cart, open_cart_listing_files, open_lua, path_beside};
pub use files::{
    fingerprint, folder_of, is_stream, read_file, write_atomically, write_in_new_folder,
};
pub use host::FileHost;
pub use saves::{SavedData, Saves};

/// Where files go when the user names no home folder: `cairn8` in the platform's data folder.
pub fn default_home() -> Option<PathBuf> {
    directories::BaseDirs::new().map(|folders| folders.data_dir().join("cairn8"))
}

/// Goes on after another thread's panic, so that what can still be saved is.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
