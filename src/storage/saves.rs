//! A cart's saved data: held in memory, and written to the home folder in the background.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{io, mem, thread};

use super::catalogue::Answers;
use super::copies::Owner;
use super::disk::Disk;
use super::lock;
use super::quota::Quota;

/// How long a change waits, so that a cart that saves in every frame does not write in every frame.
const WRITE_DELAY: Duration = Duration::from_millis(400);

/// Files by names such as `cdata/ID.p8d.txt`, which are the same on every machine. Cheap to clone.
pub type SavedData = BTreeMap<String, Arc<[u8]>>;

/// A handle: clones share the data, so a front end can keep one while the console has another.
#[derive(Clone)]
pub struct Saves {
    memory: Arc<Mutex<Memory>>,
    /// Locked while files are written, which must not hold up the game. Taken before `memory`.
    disk: Option<Arc<Mutex<Disk>>>,
    /// The other carts that the run has read.
    pub(super) answers: Arc<Mutex<Answers>>,
}

#[derive(Default)]
struct Memory {
    /// Each file that the cart has asked for, as it was before the run.
    starting: BTreeMap<String, Option<Arc<[u8]>>>,
    changed: SavedData,
    unwritten: BTreeSet<String>,
    /// The unwritten files whose contents on disk are newer than those in memory.
    taken_back: BTreeSet<String>,
    /// Whether the disk is left alone for now.
    resuming: bool,
    quota: Quota,
}

impl Memory {
    fn current(&self, name: &str) -> Option<Arc<[u8]>> {
        self.changed.get(name).or_else(|| self.starting.get(name)?.as_ref()).cloned()
    }
}

impl Saves {
    /// The files under `home`, for the cart at `cart` (`None` for one that is no file).
    pub fn on_disk(home: PathBuf, cart: Option<&Path>) -> Self {
        let disk = Some(Arc::new(Mutex::new(Disk::new(home, cart))));
        Self { disk, ..Self::in_memory(SavedData::new()) }
    }

    /// Starts from `data` and never touches the disk: for replays, tests and fuzzing.
    pub fn in_memory(data: SavedData) -> Self {
        let starting = data.into_iter().map(|(name, bytes)| (name, Some(bytes))).collect();
        let memory = Arc::new(Mutex::new(Memory { starting, ..Memory::default() }));
        Self { memory, disk: None, answers: Arc::default() }
    }

    /// Like [`Saves::in_memory`] until [`Saves::hand_over`], and like [`Saves::on_disk`] after it.
    pub fn resuming(data: SavedData, home: PathBuf, cart: Option<&Path>) -> Self {
        let saves = Self { disk: Self::on_disk(home, cart).disk, ..Self::in_memory(data) };
        lock(&saves.memory).resuming = true;
        saves
    }

    /// Ends [`Saves::resuming`]. A file that holds other data goes to `backup` when it is replaced.
    pub fn hand_over(&self) {
        if mem::take(&mut lock(&self.memory).resuming) {
            self.flush();
        }
    }

    /// The files that the cart has read so far, as they were before the run: what a replay needs.
    pub fn starting_data(&self) -> SavedData {
        let memory = lock(&self.memory);
        memory
            .starting
            .iter()
            .filter_map(|(name, bytes)| Some((name.clone(), bytes.clone()?)))
            .collect()
    }

    /// The files that the cart has written so far: what a keyframe needs.
    pub fn changes(&self) -> SavedData {
        lock(&self.memory).changed.clone()
    }

    /// Returns to the moment of [`Saves::changes`]. Newer files go to `backup` in the home folder.
    pub fn go_back_to(&self, changes: SavedData) {
        let mut memory = lock(&self.memory);
        let newer = mem::replace(&mut memory.changed, changes);
        let names = newer.keys().chain(memory.changed.keys());
        let differing: Vec<_> =
            names.filter(|&name| newer.get(name) != memory.changed.get(name)).cloned().collect();
        for name in differing {
            memory.taken_back.insert(name.clone());
            self.write_soon(&mut memory, name);
        }
    }

    /// Hosts with these saves read each other cart only once. After this they read them afresh.
    pub fn forget_carts(&self) {
        *lock(&self.answers) = Answers::default();
    }

    /// Writes every change now. Dropping a [`super::FileHost`] does it; `process::exit` does not.
    pub fn flush(&self) {
        let Some(mut disk) = self.disk.as_deref().map(lock) else { return };
        let mut memory = lock(&self.memory);
        if memory.resuming {
            return;
        }
        let (names, taken_back) =
            (mem::take(&mut memory.unwritten), mem::take(&mut memory.taken_back));
        let files: Vec<_> = names.into_iter().map(|name| (memory.current(&name), name)).collect();
        drop(memory);
        for (bytes, name) in files {
            let is_older = taken_back.contains(&name);
            if !disk.write(&name, bytes, is_older) {
                let mut memory = lock(&self.memory);
                memory.taken_back.extend(is_older.then(|| name.clone()));
                self.write_soon(&mut memory, name);
            }
        }
    }

    /// The file as `decode` reads it. A file that it cannot read is reported, kept, and taken as absent.
    pub(super) fn read<T>(&self, name: &str, decode: fn(&[u8]) -> Option<T>) -> Option<T> {
        if lock(&self.memory).resuming {
            lock(&self.memory).starting.entry(name.to_owned()).or_default();
        }
        if !lock(&self.memory).starting.contains_key(name) {
            let bytes = lock(self.disk.as_ref()?).read(name, &|bytes| decode(bytes).is_some())?;
            lock(&self.memory).starting.insert(name.to_owned(), Some(bytes));
        }
        let bytes = lock(&self.memory).current(name)?;
        decode(&bytes)
    }

    /// A file is to be read before it is written.
    pub(super) fn write(&self, name: &str, bytes: Vec<u8>) -> io::Result<()> {
        let mut memory = lock(&self.memory);
        memory.quota.claim(name, bytes.len() as u64)?;
        memory.starting.entry(name.to_owned()).or_default();
        memory.changed.insert(name.to_owned(), bytes.into());
        self.write_soon(&mut memory, name.to_owned());
        Ok(())
    }

    /// To be called once for a `cstore` copy, before it is read or written.
    pub(super) fn locate_copy(&self, name: &str, owner: impl FnOnce() -> Option<Owner>) {
        if let Some(disk) = &self.disk
            && let Some(owner) = owner()
        {
            lock(disk).locate_copy(name, owner);
        }
    }

    /// Keeps a file as it is now in `backup`, and tells where. `None` if the data stays in memory.
    pub(super) fn back_up(&self, name: &str) -> Option<io::Result<PathBuf>> {
        let bytes = lock(&self.memory).current(name)?;
        Some(lock(self.disk.as_ref()?).back_up(name, &bytes))
    }

    /// The home folder, unless the data stays in memory.
    pub(super) fn home(&self) -> Option<PathBuf> {
        self.disk.as_deref().map(|disk| lock(disk).home.clone())
    }

    fn write_soon(&self, memory: &mut Memory, name: String) {
        if self.disk.is_some() && memory.unwritten.is_empty() {
            let saves = self.clone();
            // Without a thread, the data is still written on exit.
            let _ = thread::Builder::new().spawn(move || {
                thread::sleep(WRITE_DELAY);
                saves.flush();
            });
        }
        memory.unwritten.insert(name);
    }
}
