//! Saved data in the home folder. No file is replaced unless its contents are known, or copied.

use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::backup;
use super::copies::{Copies, Owner};
use super::files::{folder_of, read_file, write_in_new_folder};
use super::library::COPY_PREFIX;
use super::notices::Notices;

pub struct Disk {
    pub home: PathBuf,
    /// `None` for a bundled game.
    copies: Option<Copies>,
    /// What this run last read from each file or wrote to it.
    known: HashMap<String, Arc<[u8]>>,
    /// Where this run keeps what another instance has written to each file.
    rivals: HashMap<String, PathBuf>,
    notices: Notices,
}

impl Disk {
    pub fn new(home: PathBuf, cart: Option<&Path>) -> Self {
        Self {
            copies: cart.and_then(|cart| Copies::new(&home, cart)),
            home,
            known: HashMap::new(),
            rivals: HashMap::new(),
            notices: Notices::default(),
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        match (name.strip_prefix(COPY_PREFIX), &self.copies) {
            (Some(copy), Some(copies)) => copies.path(copy),
            (Some(copy), None) => self.home.join("cstore/bundled").join(copy),
            (None, _) => self.home.join(name),
        }
    }

    /// Finds the `cstore` copy that has this name, wherever its cart was when it was written.
    pub fn locate_copy(&mut self, name: &str, owner: Owner) {
        let Some(copies) = &mut self.copies else { return };
        let copy = name.trim_prefix(COPY_PREFIX);
        if copies.locate(copy, owner) {
            // The copy can be read all the same, and a write says what is wrong.
            let _ = take_turn(&self.home).and_then(|_turn| copies.record(copy));
        }
    }

    /// Keeps what a file holds in `backup`, and tells where.
    pub fn back_up(&mut self, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let copy = backup::path(&self.home, &self.path(name), bytes);
        // A file with unknown contents is not replaced until it has been copied.
        backup::write(&copy, bytes).inspect_err(|_| drop(self.known.remove(name)))?;
        Ok(copy)
    }

    pub fn read(&mut self, name: &str, is_intact: &dyn Fn(&[u8]) -> bool) -> Option<Arc<[u8]>> {
        let path = self.path(name);
        let cause = match read_if_present(&path) {
            Ok(None) => return None,
            Ok(Some(bytes)) if is_intact(&bytes) => {
                let bytes = Arc::from(bytes);
                self.known.insert(name.to_owned(), Arc::clone(&bytes));
                return Some(bytes);
            }
            Ok(Some(_)) => "the file is damaged".to_owned(),
            Err(error) => error.to_string(),
        };
        self.notices
            .show(format!("cannot read {}: {cause}; the cart starts without it", path.display()));
        None
    }

    /// Makes the file hold `bytes`, or removes it. Tells whether that worked.
    pub fn write(&mut self, name: &str, bytes: Option<Arc<[u8]>>, is_older: bool) -> bool {
        let path = self.path(name);
        let written = self.replace(name, &path, bytes, is_older);
        // An error may name a temporary file, which differs with every attempt.
        let complaint =
            |error: io::Error| format!("cannot save {}: {}", path.display(), error.kind());
        written.map_err(|error| self.notices.show(complaint(error))).is_ok()
    }

    fn replace(
        &mut self,
        name: &str,
        path: &Path,
        bytes: Option<Arc<[u8]>>,
        is_older: bool,
    ) -> io::Result<()> {
        fs::create_dir_all(folder_of(path))?;
        let _turn = take_turn(&self.home)?;
        let present = read_if_present(path)?;
        if present.as_deref() != bytes.as_deref() {
            if let Some(present) = present {
                self.keep_if_needed(name, path, &present, is_older)?;
            }
            match &bytes {
                Some(bytes) => write_in_new_folder(path, bytes)?,
                None => fs::remove_file(path)?,
            }
        }
        self.known.insert(name.to_owned(), bytes.unwrap_or_default());
        match (name.strip_prefix(COPY_PREFIX), &mut self.copies) {
            (Some(copy), Some(copies)) => copies.record(copy),
            _ => Ok(()),
        }
    }

    fn keep_if_needed(
        &mut self,
        name: &str,
        path: &Path,
        present: &[u8],
        is_newer: bool,
    ) -> io::Result<()> {
        let backup = || backup::path(&self.home, path, present);
        match self.known.get(name) {
            Some(known) if **known == *present && !is_newer => Ok(()),
            Some(known) if **known == *present => backup::write(&backup(), present),
            known => {
                // Two instances may take turns for hours: each keeps only the other's latest.
                let copy = match known {
                    Some(_) => self.rivals.entry(name.to_owned()).or_insert(backup()).clone(),
                    None => backup(),
                };
                backup::write(&copy, present)?;
                let (path, copy) = (path.display(), copy.display());
                self.notices.show(format!(
                    "{path} held data that this run did not use; it is kept as {copy}"
                ));
                Ok(())
            }
        }
    }
}

/// Until the result is dropped, other instances wait here: none writes between a look and a write.
fn take_turn(home: &Path) -> io::Result<fs::File> {
    let turn = fs::File::create(home.join("lock"))?;
    let _ = turn.lock();
    Ok(turn)
}

fn read_if_present(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match read_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}
