//! Where a cart comes from.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::session::replay::Replay;
use crate::storage::Bbs;
use crate::{Cart, bundled, storage};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    Bundled(bundled::Game),
}

/// What the command line names.
pub enum Opening {
    /// With `resume`, play starts at the replay's end.
    Cart {
        source: Source,
        replay: Replay,
        resume: bool,
    },
    Folder(PathBuf),
}

impl Source {
    /// The file with this name, or else the bundled game, or the BBS cart that `#ID` names.
    pub fn named(name: &Path, bbs: &Bbs) -> Result<Self> {
        Ok(match name.to_string_lossy().strip_prefix('#') {
            Some(id) if !name.exists() => Self::File(bbs.fetch(id)?),
            _ => Self::local(name),
        })
    }

    /// The file with this name, or else the bundled game.
    pub fn local(name: &Path) -> Self {
        match bundled::Game::named(&name.to_string_lossy()) {
            Some(game) if !name.exists() => Self::Bundled(game),
            _ => Self::File(name.to_owned()),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Bundled(_) => None,
        }
    }

    /// What to type to get this cart.
    pub fn argument(&self) -> &Path {
        match self {
            Self::File(path) => path,
            Self::Bundled(game) => Path::new(game.name),
        }
    }

    /// The file's name without its folder and extensions.
    pub fn stem(&self) -> String {
        self.argument().file_prefix().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn open(&self, include_root: Option<&Path>) -> Result<Cart> {
        self.open_listing_files(include_root, &mut Vec::new())
    }

    /// Also adds the files that it read, or tried to, to `files`.
    pub fn open_listing_files(
        &self,
        include_root: Option<&Path>,
        files: &mut Vec<PathBuf>,
    ) -> Result<Cart> {
        Ok(match self {
            Self::File(path) => storage::open_cart_listing_files(path, include_root, files)?,
            Self::Bundled(game) => game.cart()?,
        })
    }
}
