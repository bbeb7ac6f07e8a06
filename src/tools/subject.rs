//! The cart that `test`, `fuzz` or `profile` works on. None of them touches the player's saved data.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::frontend::setup::Setup;
use crate::frontend::source::Source;
use crate::session::replay::Replay;
use crate::session::run::Run;
use crate::storage::{self, Saves};
use crate::{Cart, CartError, Options};

pub struct Subject {
    pub source: Source,
    pub cart: Cart,
    /// The cart's file and those that it includes.
    pub files: Vec<PathBuf>,
    pub setup: Setup,
}

impl Subject {
    /// Of the BBS's carts, only those that were downloaded before can be named or loaded.
    pub fn open(name: &Path, include_root: Option<PathBuf>) -> Result<Self> {
        let setup = Setup::new(storage::default_home().unwrap_or_default(), include_root);
        let (source, mut files) = (Source::named(name, &setup.bbs)?, Vec::new());
        let cart = source.open_listing_files(setup.include_root.as_deref(), &mut files)?;
        Ok(Self { source, cart, files, setup })
    }

    pub fn include_root(&self) -> Option<&Path> {
        self.setup.include_root.as_deref()
    }

    /// A silent console whose `printh` goes to `output`. The replay's checksums are not compared.
    pub fn start(
        &self,
        options: Options,
        replay: Replay,
        output: impl Write + 'static,
    ) -> Result<Run, CartError> {
        let setup = Setup { options: Options { sound: false, ..options }, ..self.setup.clone() };
        let saves =
            Saves::in_memory(replay.start.iter().flat_map(|start| start.saved.clone()).collect());
        let mut run = setup.start_printing_to(
            Box::new(output),
            &self.source,
            self.cart.clone(),
            saves,
            replay,
        )?;
        run.checks = false;
        Ok(run)
    }
}
