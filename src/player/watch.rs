//! Noticing that a cart or one of its includes has been saved.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::Console;
use crate::frontend::config::Reload;
use crate::frontend::setup::memory_warning;
use crate::storage::folder_of;

/// Editors save in several steps; a file is read when they have been quiet for this long.
const QUIET: Duration = Duration::from_millis(20);
/// Measuring a large heap is slow, so the pause after it is this many times as long.
const PAUSE_FOR_WORK: u32 = 200;

pub struct Watch {
    pub reload: Reload,
    watcher: RecommendedWatcher,
    changes: Receiver<(Instant, Vec<PathBuf>)>,
    files: Vec<PathBuf>,
    last_change: Option<Instant>,
    /// `None` once the cart has been found too large.
    next_memory_check: Option<Instant>,
}

impl Watch {
    pub fn new(reload: Reload) -> notify::Result<Self> {
        let (sender, changes) = mpsc::channel();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if let Some(event) = event.ok().filter(|event| !event.kind.is_access()) {
                let _ = sender.send((Instant::now(), event.paths));
            }
        })?;
        Ok(Self {
            reload,
            watcher,
            changes,
            files: Vec::new(),
            last_change: None,
            next_memory_check: None,
        })
    }

    /// Watches their folders, since many editors save by replacing the file.
    pub fn follow(&mut self, files: Vec<PathBuf>) {
        for file in &files {
            // A missing include has been reported, and its folder may be missing too.
            let _ = self.watcher.watch(folder_of(file), RecursiveMode::NonRecursive);
        }
        (self.files, self.next_memory_check) = (files, Some(Instant::now()));
    }

    /// Looks now and then whether the cart has outgrown PICO-8, and says so once for each load.
    pub fn check_memory(&mut self, console: &mut Console) -> Option<String> {
        let started = Instant::now();
        self.next_memory_check.take_if(|due| *due <= started)?;
        let warning = memory_warning(console.lua_memory_kib());
        let pause = (PAUSE_FOR_WORK * started.elapsed()).max(Duration::from_secs(1));
        self.next_memory_check = warning.is_none().then(|| started + pause);
        warning
    }

    pub fn take_change(&mut self) -> bool {
        for (time, paths) in self.changes.try_iter() {
            if paths.iter().any(|path| self.files.contains(path)) {
                self.last_change = Some(time);
            }
        }
        self.last_change.take_if(|time| time.elapsed() >= QUIET).is_some()
    }
}
