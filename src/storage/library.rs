//! The carts that a running cart can name: those in the first cart's folder tree.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::carts::read_cart;
use super::files::{fingerprint, folder_of, read_file};
use super::sandbox::{Sandbox, flat_name};
use crate::cart::{Cart, Format, LoadError, Problem};

/// What PICO-8 adds to a name that it cannot find.
const EXTENSIONS: [&str; 5] = ["", ".p8", ".p8.png", ".png", ".p8.rom"];

/// What the name of every `cstore` copy starts with.
pub const COPY_PREFIX: &str = "cstore/";

pub struct Library {
    /// Canonical. Names are relative to it, also those that a cart in a subfolder gives.
    folder: PathBuf,
    /// The same folder as the user spelled it, for messages.
    shown_folder: PathBuf,
    sandbox: Sandbox,
    /// The first cart's canonical path.
    pub first: PathBuf,
}

impl Library {
    pub fn new(cart: &Path, include_root: Option<&Path>) -> io::Result<Self> {
        let folder = folder_of(cart).canonicalize()?;
        Ok(Self {
            sandbox: Sandbox::new(&folder, include_root)?,
            shown_folder: cart.parent().unwrap_or(cart).to_owned(),
            first: cart.canonicalize()?,
            folder,
        })
    }

    /// The file that a name stands for. If there is none, where a new one would be.
    pub fn find(&self, name: &str) -> io::Result<PathBuf> {
        let resolve = |extension| self.sandbox.resolve(&self.folder, &format!("{name}{extension}"));
        for extension in EXTENSIONS {
            let path = resolve(extension)?;
            if path.is_file() {
                return Ok(path);
            }
        }
        resolve(if Format::named(name).is_some() { "" } else { ".p8" })
    }

    /// A cart from the BBS that lies beside the first one: `ID`, or its latest `ID-N`.
    pub fn find_bbs_cart(&self, id: &str) -> Option<PathBuf> {
        let revision = |name: &String| -> Option<u32> {
            name.strip_prefix(id)?.strip_prefix('-')?.strip_suffix(".p8.png")?.parse().ok()
        };
        let latest = || {
            self.list("")
                .ok()?
                .into_iter()
                .filter(|name| revision(name).is_some())
                .max_by_key(revision)
        };
        let existing = |name: &str| self.find(name).ok().filter(|path| path.is_file());
        existing(id).or_else(|| existing(&latest()?))
    }

    /// Without `with_code`, no include is read. A file that does not exist gives `None`.
    pub fn open(&self, path: &Path, with_code: bool) -> Result<Option<Cart>, LoadError> {
        let shown = path
            .strip_prefix(&self.folder)
            .map_or(path.to_owned(), |rest| self.shown_folder.join(rest));
        let name = shown.to_string_lossy();
        match read_file(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(LoadError::new(&name, None, Problem::Unreadable(error))),
            Ok(bytes) if with_code => {
                read_cart(&name, &bytes, folder_of(path), &self.sandbox, &mut Vec::new()).map(Some)
            }
            Ok(bytes) => Cart::data_from_bytes(&name, &bytes).map(Some),
        }
    }

    /// The name under which the `cstore` copy of a cart is saved.
    pub fn copy_name(&self, path: &Path) -> io::Result<String> {
        let name = match path.strip_prefix(&self.folder) {
            Ok(relative) => relative.to_string_lossy().replace('\\', "/"),
            Err(_) => fingerprint(path.as_os_str().as_encoded_bytes()),
        };
        copy_name(&name)
    }

    /// In order of name; folders end in `/`.
    pub fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in fs::read_dir(self.sandbox.resolve(&self.folder, folder)?)?.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let lower = name.to_ascii_lowercase();
            if entry.file_type()?.is_dir() {
                names.push(name + "/");
            } else if Format::ENDINGS.iter().any(|ending| lower.ends_with(ending)) {
                names.push(name);
            }
        }
        names.retain(|name| !name.starts_with('.'));
        names.sort();
        Ok(names)
    }
}

/// The name under which the `cstore` copy of the cart with this relative path is saved.
pub fn copy_name(cart: &str) -> io::Result<String> {
    let cart = cart.to_lowercase();
    Ok(format!("{COPY_PREFIX}{}.p8", flat_name(cart.trim_suffix(".p8"))?))
}
