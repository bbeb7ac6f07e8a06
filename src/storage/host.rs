//! The host that front ends use: real files, kept within the sandbox and the quota.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};
use std::fmt::Display;
use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

use super::catalogue::{Catalogue, Result, Target, text};
use super::logs::Logs;
use super::notices::Notices;
use super::stored_rom::StoredRom;
use super::{Bbs, Saves, cartdata};
use crate::cart::{Cart, Rom};
use crate::host::{CartData, Command, Date, FIXED_DATE, Host};
use crate::p8scii;

/// Of so many names, none longer than this, [`FileHost::on_read`] is told.
const MAX_NAMES: usize = 256;
const MAX_NAME_LENGTH: usize = 256;

type Reader = dyn FnMut(&str, Option<&Cart>);

/// Trouble is shown on standard error, and the cart plays on. Saved data is flushed on drop.
pub struct FileHost {
    /// Gets `printh`, made safe for terminals. Standard output by default.
    pub output: Box<dyn Write>,
    /// While this is set `printh` does nothing: for frames that are played a second time.
    pub muted: Rc<Cell<bool>>,
    /// [`FIXED_DATE`] by default, which keeps runs repeatable.
    pub start_date: Date,
    /// Gets what the cart asks of the front end. By default that is ignored.
    pub on_command: Box<dyn FnMut(Command)>,
    /// Where `load("#id")` turns if the cart is not beside the first one. Nowhere by default.
    pub bbs: Option<Bbs>,
    /// Gets each name that the cart loads or reads from, once, and the cart as that file has it.
    pub on_read: Box<Reader>,
    saves: Saves,
    /// Where `printh` puts files; by default nowhere if the saves stay in memory.
    logs: Option<Logs>,
    catalogue: Catalogue,
    /// Those that `on_read` has had.
    names: HashSet<String>,
    /// The names of the `cstore` copies that have been looked for.
    located: HashSet<String>,
    /// Each range of a copy that the user has been told is passed over, with the copy's name.
    dropped: HashSet<(String, Range<usize>)>,
    /// For each kind of call, so that a flood of one kind does not hide another.
    notices: HashMap<&'static str, Notices>,
}

impl FileHost {
    /// `cart` is the first cart's file. One that has no file can read no others.
    pub fn new(saves: Saves, cart: Option<&Path>, include_root: Option<&Path>) -> Self {
        Self {
            output: Box::new(io::stdout()),
            muted: Rc::default(),
            start_date: FIXED_DATE,
            on_command: Box::new(drop),
            logs: saves.home().map(|home| Logs::new(&home)),
            bbs: None,
            on_read: Box::new(|_, _| {}),
            catalogue: Catalogue::new(cart, include_root, saves.answers.clone()),
            saves,
            names: HashSet::new(),
            located: HashSet::new(),
            dropped: HashSet::new(),
            notices: HashMap::new(),
        }
    }

    /// Lets `printh` write its files under `home`, even if the saves stay in memory.
    pub fn keep_logs_in(&mut self, home: &Path) {
        self.logs = Some(Logs::new(home));
    }

    /// Shows what went wrong in an API call.
    fn report<T>(&mut self, call: &'static str, file: &str, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.notice(call, format!("{file:.80}: {error}"))).ok()
    }

    fn notice(&mut self, kind: &'static str, detail: impl Display) {
        if !self.muted.get() {
            self.notices.entry(kind).or_default().show(format!("{kind} {detail}"));
        }
    }

    fn print(&mut self, text: String) {
        if !self.muted.get() {
            // A closed pipe is no reason to end the game.
            let _ = self.output.write_all(text.as_bytes());
        }
    }

    fn target(&mut self, file: Option<&str>) -> Result<Target> {
        let target = self.catalogue.target(file, self.bbs.as_ref());
        if let Some(file) = file.filter(|file| file.len() <= MAX_NAME_LENGTH)
            && self.names.len() < MAX_NAMES
            && self.names.insert(file.to_owned())
        {
            let cart =
                target.as_ref().ok().and_then(|target| self.catalogue.fullest(target).ok()?);
            (self.on_read)(file, cart.as_ref());
        }
        target
    }

    /// What `cstore` wrote to the target, over `cart`, which is as its own file has it.
    fn stored(&mut self, target: &Target, cart: &Cart) -> Option<StoredRom> {
        let name = &target.copy_name;
        if self.located.insert(name.clone()) {
            self.saves.locate_copy(name, || self.catalogue.owner(target));
        }
        let (stored, mut dropped) = self.saves.read(name, StoredRom::decode)?.rebase(&cart.rom);
        dropped.retain(|range| self.dropped.insert((name.clone(), range.clone())));
        if let (Some(first), Some(last)) = (dropped.first(), dropped.last()) {
            let kept = match self.saves.back_up(name) {
                Some(Ok(path)) => format!("; it is kept as {}", path.display()),
                Some(Err(error)) => format!("; it cannot be backed up yet: {}", error.kind()),
                None => String::new(),
            };
            let (cart, from, to) = (&cart.name, first.start, last.end - 1);
            self.notices.entry("dropped").or_default().show(format!(
                "the data of {cart} has been edited, so what cstore saved in {from:#06x}-{to:#06x} \
                 is not used{kept}"
            ));
        }
        Some(stored)
    }

    /// The cart with what `cstore` wrote to it, which may be all that there is of it.
    fn open(&mut self, file: &str, with_code: bool) -> Result<Option<Cart>> {
        let target = self.target(Some(file))?;
        let original = self.catalogue.original(&target, with_code)?;
        let has_file = original.is_some();
        let mut cart = original.unwrap_or_else(|| Cart::blank(file));
        let Some(stored) = self.stored(&target, &cart) else { return Ok(has_file.then_some(cart)) };
        cart.rom = stored.rom;
        Ok(Some(cart))
    }

    fn store(&mut self, file: Option<&str>, rom: &Rom, range: Range<usize>) -> Result<()> {
        let target = self.target(file)?;
        let original = self.catalogue.fullest(&target)?;
        let cart = original.unwrap_or_else(|| Cart::blank(file.unwrap_or_default()));
        let mut stored = self.stored(&target, &cart).unwrap_or_else(|| StoredRom::new(&cart.rom));
        stored.store(rom, range);
        self.dropped.retain(|(name, _)| *name != target.copy_name);
        self.saves.write(&target.copy_name, stored.encode(&cart)).map_err(text)
    }
}

impl Host for FileHost {
    fn printh(&mut self, line: &[u8]) {
        self.print(p8scii::to_terminal(line) + "\n");
    }

    fn write_output(&mut self, bytes: &[u8]) {
        self.print(p8scii::printable(&String::from_utf8_lossy(bytes)));
    }

    fn write_log(&mut self, file: &str, line: &[u8], overwrite: bool) {
        let Some(logs) = self.logs.as_mut().filter(|_| !self.muted.get()) else { return };
        let written = logs.write(file, &p8scii::to_unicode(line), overwrite).map_err(text);
        if let Some(Some(path)) = self.report("cannot printh to", file, written) {
            self.notice("printh writes to", path.display());
        }
    }

    fn start_date(&self) -> Date {
        self.start_date
    }

    fn read_cartdata(&mut self, id: &str) -> Option<CartData> {
        self.saves.read(&cartdata::file_name(id).ok()?, cartdata::decode)
    }

    fn write_cartdata(&mut self, id: &str, data: &CartData) {
        let written = cartdata::file_name(id)
            .and_then(|name| self.saves.write(&name, cartdata::encode(data)));
        self.report("cannot save cartdata", id, written.map_err(text));
    }

    fn restore_rom(&mut self, cart: &mut Cart) {
        self.catalogue.first_cart = cart.clone();
        if let Some(stored) = self.target(None).ok().and_then(|first| self.stored(&first, cart)) {
            cart.rom = stored.rom;
        }
    }

    fn load_cart(&mut self, file: &str) -> Option<Cart> {
        let cart = self.open(file, true).and_then(|cart| Ok(cart.ok_or("no such cart")?));
        self.report("cannot load", file, cart)
    }

    fn read_rom(&mut self, file: &str) -> Option<Box<Rom>> {
        // A missing file is no trouble: carts look for the one that they will save to.
        let cart = self.open(file, false);
        Some(self.report("cannot read", file, cart)??.rom)
    }

    fn write_rom(&mut self, file: Option<&str>, rom: &Rom, range: Range<usize>) {
        let stored = self.store(file, rom, range);
        self.report("cannot cstore to", file.unwrap_or("this cart"), stored);
    }

    fn list_carts(&mut self, folder: &str) -> Option<Vec<String>> {
        self.catalogue.list(folder)
    }

    fn bbs_id(&self) -> Option<String> {
        self.bbs.as_ref()?.id_of(self.catalogue.first_path()?)
    }

    fn command(&mut self, command: Command) {
        if let Command::Stopped(message) = &command {
            self.notice("the cart stopped:", message);
        }
        (self.on_command)(command);
    }
}

impl Drop for FileHost {
    fn drop(&mut self) {
        self.saves.flush();
    }
}
