//! The cart that `test`, `fuzz` or `profile` works on. None of them touches the player's saved data.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::frontend::setup::Setup;
use crate::frontend::source::Source;
use crate::session::replay::Replay;
use crate::session::run::Run;
use crate::storage::{self, Bbs, Saves};
use crate::{Cart, CartError, Options};

pub struct Subject {
    pub source: Source,
    pub cart: Cart,
    pub setup: Setup,
}

impl Subject {
    /// Of the BBS's carts, only those that were downloaded before can be named or loaded.
    pub fn open(name: &Path, include_root: Option<PathBuf>) -> Result<Self> {
        let home = storage::default_home().unwrap_or_default();
        let setup = Setup { options: Options::default(), bbs: Bbs::new(&home), home, include_root };
        let source = Source::named(name, &setup.bbs)?;
        let cart = source.open(setup.include_root.as_deref())?;
        Ok(Self { source, cart, setup })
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
