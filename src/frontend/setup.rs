//! Starting a run on real files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::source::Source;
use super::warnings::Warnings;
use crate::session::replay::{Replay, Start};
use crate::session::run::{Link, Run};
use crate::storage::{Bbs, FileHost, SavedData, Saves};
use crate::{Cart, CartError, Options, p8scii};

/// What every run of one command has in common.
#[derive(Clone)]
pub struct Setup {
    pub options: Options,
    pub home: PathBuf,
    pub include_root: Option<PathBuf>,
    pub bbs: Bbs,
    /// Whether a run starts with the saved data in the home folder, and saves there.
    pub uses_saves: bool,
    /// The tools give none.
    pub warnings: Option<Warnings>,
}

impl Setup {
    /// With the default options, no downloads and no warnings.
    pub fn new(home: PathBuf, include_root: Option<PathBuf>) -> Self {
        let (options, bbs) = (Options::default(), Bbs::new(&home));
        Self { options, home, include_root, bbs, uses_saves: true, warnings: None }
    }

    /// A replay brings its own saved data, and leaves the player's alone.
    pub fn saves(&self, source: &Source, replay: &Replay) -> Saves {
        match &replay.start {
            Some(start) => Saves::in_memory(start.saved.clone()),
            None if self.uses_saves => Saves::on_disk(self.home.clone(), source.path()),
            None => Saves::in_memory(SavedData::new()),
        }
    }

    /// The command that plays a replay of this cart.
    pub fn command(&self, source: &Source, replay: &Path) -> String {
        self.command_with(source, &["--input".as_ref(), replay])
    }

    /// The command that goes on from the end of a replay.
    pub fn command_to_resume(&self, source: &Source, replay: &Path) -> String {
        let mut options = vec!["--resume".as_ref(), replay];
        if crate::storage::default_home().as_ref() != Some(&self.home) {
            options.extend(["--home".as_ref(), &*self.home]);
        }
        self.command_with(source, &options)
    }

    fn command_with(&self, source: &Source, options: &[&Path]) -> String {
        let mut words = vec!["cairn8".as_ref(), "run".as_ref(), source.argument()];
        words
            .extend(self.include_root.iter().flat_map(|root| ["--include-root".as_ref(), &**root]));
        words.extend(options);
        command_line(&words.iter().map(|word| word.display().to_string()).collect::<Vec<_>>())
    }

    pub fn start(
        &self,
        source: &Source,
        cart: Cart,
        saves: Saves,
        replay: Replay,
    ) -> Result<Run, CartError> {
        self.start_printing_to(Box::new(io::stdout()), source, cart, saves, replay)
    }

    /// `output` gets what the cart prints.
    pub fn start_printing_to(
        &self,
        output: Box<dyn Write>,
        source: &Source,
        cart: Cart,
        saves: Saves,
        mut replay: Replay,
    ) -> Result<Run, CartError> {
        let link = Link { saves: saves.clone(), ..Link::default() };
        let mut host = FileHost::new(saves, source.path(), self.include_root.as_deref());
        if !self.uses_saves && replay.start.is_none() {
            host.keep_logs_in(&self.home);
        }
        let start = replay.start.get_or_insert(Start::new(&self.options));
        self.warnings.iter().for_each(|warnings| warnings.check_version(&cart));
        let (digests, warnings) = (Rc::clone(&link.carts), self.warnings.clone());
        host.on_read = Box::new(move |name, cart| {
            digests.borrow_mut().insert(name.to_owned(), cart.map_or(0, Cart::digest));
            warnings.iter().zip(cart).for_each(|(warnings, cart)| warnings.check(cart));
        });
        let commands = Rc::clone(&link.commands);
        host.on_command = Box::new(move |command| commands.borrow_mut().push(command));
        host.muted = Rc::clone(&link.muted);
        host.bbs = Some(self.bbs.clone());
        host.output = output;
        host.start_date = start.date;
        let run = Run::new(cart, host, link, replay, self.options.clone())?;
        if let Some(warnings) = &self.warnings {
            warnings.check_tokens(run.console.cart(), run.console.token_count());
        }
        Ok(run)
    }
}

/// Words as a shell reads them, safe for terminals.
pub fn command_line(words: &[String]) -> String {
    let words = words.iter().map(String::as_str);
    p8scii::printable(&shlex::try_join(words).expect("no argument or path holds a NUL"))
}

/// What to tell the user if [`crate::Console::lua_memory_kib`] would not fit in PICO-8.
pub fn memory_warning(kib: u32) -> Option<String> {
    (kib > 2048).then(|| format!("warning: the cart uses about {kib} KiB, past PICO-8's 2 MiB"))
}

/// How a run ended. A failure has been shown already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Fine,
    /// An error in the cart's code, or a replay that no longer matches.
    Failed,
}
