//! Which file under `cstore/` is the copy of which cart.
//!
//! A copy stays where it was first written. An index says whose it is, in ways that outlast a move:
//! by the file system's identity of the cart's folder, and by the cart's contents.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{fingerprint, folder_of, read_file, write_in_new_folder};
use super::{backup, open_cart, stored_rom};
use crate::cart::Cart;

const INDEX_VERSION: u32 = 1;

/// The cart that a copy follows: the one that was stored to, or the first cart of the run if that
/// one has no code to tell it from others.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Owner {
    /// Canonical.
    path: String,
    /// Whether the copy is of this cart itself.
    is_original: bool,
    /// A hash of its code and data.
    contents: String,
    /// A hash of its first two lines, which by custom are its title and author.
    heading: String,
}

impl Owner {
    pub fn new(path: &Path, cart: &Cart, is_original: bool) -> Self {
        Self {
            path: path.to_string_lossy().into_owned(),
            is_original,
            contents: format!("{:016x}", cart.digest()),
            heading: fingerprint(&cart.lines().take(2).collect::<Vec<_>>().concat()),
        }
    }
}

/// The folder of a run's first cart, which the names of copies are relative to.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Folder {
    /// Canonical.
    path: String,
    /// See [`folder_id`].
    id: Option<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Entry {
    /// Relative to `cstore/`.
    file: String,
    /// See [`super::library::copy_name`].
    name: String,
    folder: Folder,
    /// Unknown until a cart asks for the copy, if it was found without an entry.
    owner: Option<Owner>,
}

#[derive(Serialize, Deserialize)]
struct Index {
    version: u32,
    /// The one that was changed last is last.
    copies: Vec<Entry>,
}

/// Why an entry is taken to be a cart's, from the weakest reason to the strongest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    SamePath,
    SameFolder,
    MovedHere,
    Unchanged,
}

/// The copies of the carts in one folder.
pub struct Copies {
    home: PathBuf,
    folder: Folder,
    /// Where new copies go, under `cstore/`.
    subfolder: String,
    /// By name, for each copy that the run has asked for.
    located: HashMap<String, Entry>,
    /// The names whose entries the index is known to have.
    recorded: HashSet<String>,
}

impl Copies {
    /// `None` if the cart's folder is not there.
    pub fn new(home: &Path, cart: &Path) -> Option<Self> {
        let folder = folder_of(cart).canonicalize().ok()?;
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        Some(Self {
            home: home.to_owned(),
            subfolder: format!("{name:.40}-{}", fingerprint(folder.as_os_str().as_encoded_bytes())),
            folder: Folder { path: folder.to_string_lossy().into_owned(), id: folder_id(&folder) },
            located: HashMap::new(),
            recorded: HashSet::new(),
        })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        match self.located.get(name) {
            Some(entry) => self.root().join(&entry.file),
            None => self.root().join(&self.subfolder).join(name),
        }
    }

    /// Finds the copy, or a place for a new one. Tells whether [`Copies::record`] is now due.
    pub fn locate(&mut self, name: &str, owner: Owner) -> bool {
        let entries = self.read_index().unwrap_or_default();
        let matches =
            entries.iter().filter_map(|entry| Some((self.evidence(entry, name, &owner)?, entry)));
        let file = match matches.max_by(|a, b| a.0.cmp(&b.0)) {
            Some((_, entry)) => entry.file.clone(),
            None => self.unlisted_file(name, &owner, &entries),
        };
        let entry = self.entry(file, name, Some(owner));
        let is_listed = entries.contains(&entry);
        self.located.insert(name.to_owned(), entry);
        if is_listed {
            self.recorded.insert(name.to_owned());
        }
        !is_listed && self.path(name).exists() || !self.strays(&entries).is_empty()
    }

    /// Brings the index up to date, unless it is known to have this copy. Call it under the lock.
    pub fn record(&mut self, name: &str) -> io::Result<()> {
        let Some(entry) = self.located.get(name).filter(|_| !self.recorded.contains(name)) else {
            return Ok(());
        };
        let index = self.index_path();
        let mut copies = self.read_index().or_else(|_| {
            let bytes = fs::read(&index)?;
            backup::write(&backup::path(&self.home, &index, &bytes), &bytes).map(|()| Vec::new())
        })?;
        copies.retain(|listed| listed.file != entry.file);
        copies.push(entry.clone());
        copies.retain(|listed| self.root().join(&listed.file).exists());
        let is_listed = copies.last() == Some(entry);
        copies.extend(self.strays(&copies));
        let text = serde_json::to_string_pretty(&Index { version: INDEX_VERSION, copies })?;
        write_in_new_folder(&index, text.as_bytes())?;
        self.recorded.extend(is_listed.then(|| name.to_owned()));
        Ok(())
    }

    fn root(&self) -> PathBuf {
        self.home.join("cstore")
    }

    fn index_path(&self) -> PathBuf {
        self.home.join("cstore.json")
    }

    fn read_index(&self) -> io::Result<Vec<Entry>> {
        let index: Index = match fs::read(self.index_path()) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            bytes => serde_json::from_slice(&bytes?)?,
        };
        (index.version == INDEX_VERSION)
            .then_some(index.copies)
            .ok_or(ErrorKind::InvalidData.into())
    }

    fn entry(&self, file: String, name: &str, owner: Option<Owner>) -> Entry {
        Entry { file, name: name.to_owned(), folder: self.folder.clone(), owner }
    }

    fn evidence(&self, entry: &Entry, name: &str, owner: &Owner) -> Option<Evidence> {
        let has_name = entry.name == name;
        let is_here = has_name && self.folder.id.is_some() && entry.folder.id == self.folder.id;
        let has_path = has_name && entry.folder.path == self.folder.path;
        let Some(former) = &entry.owner else {
            return (is_here || has_path).then_some(Evidence::SamePath);
        };
        let is_same = former.contents == owner.contents;
        // The cart that has the former owner's name in this folder.
        let relative = || Path::new(&former.path).strip_prefix(&entry.folder.path).ok();
        let namesake_path = || Some(Path::new(&self.folder.path).join(relative()?));
        let namesake = || match namesake_path()? {
            path if path == Path::new(&owner.path) => Some(owner.clone()),
            path => Some(Owner::new(&path, &open_cart(&path, None).ok()?, false)),
        };
        let has_left = || {
            !Path::new(&former.path).exists()
                || folder_id(entry.folder.path.as_ref()) != entry.folder.id
        };
        let has_moved_here = || match has_name {
            true => {
                has_left()
                    && (is_same || namesake().is_some_and(|it| it.contents == former.contents))
            }
            false => {
                let is_renamed = || namesake_path().is_none_or(|path| !path.exists());
                is_same && former.is_original && owner.is_original && has_left() && is_renamed()
            }
        };
        if is_same && (is_here || has_path) {
            Some(Evidence::Unchanged)
        } else if has_moved_here() {
            Some(Evidence::MovedHere)
        } else if is_here || has_path && entry.folder.id.is_none() {
            Some(Evidence::SameFolder)
        } else {
            // A new folder in the old one's place may hold a new release, or another game.
            (has_path && namesake()?.heading == former.heading).then_some(Evidence::SamePath)
        }
    }

    /// A file that is no other cart's. It may hold a copy from before there was an index.
    fn unlisted_file(&self, name: &str, owner: &Owner, entries: &[Entry]) -> String {
        let (mut subfolder, mut number) = (self.subfolder.clone(), 1);
        while is_listed(entries, &subfolder, name) {
            number += 1;
            subfolder = format!("{}-{number}", self.subfolder);
        }
        if owner.is_original && !self.root().join(&subfolder).join(name).exists() {
            self.inherit(name, owner, entries, &subfolder);
        }
        format!("{subfolder}/{name}")
    }

    /// Looks among the copies that have no owner for one that was made of this very cart, and takes
    /// the files of its subfolder. They are copied, since the cart that made them may still be there.
    fn inherit(&self, name: &str, owner: &Owner, entries: &[Entry], subfolder: &str) {
        let root = self.root();
        let owned: Vec<_> = entries.iter().filter(|entry| entry.owner.is_some()).cloned().collect();
        let age_if_ours = |former: String| {
            let path = root.join(&former).join(name);
            let written = fs::metadata(&path).ok()?.modified().ok()?;
            let bytes = (!is_listed(&owned, &former, name)).then(|| read_file(&path).ok())??;
            let made_of = Owner::new(&path, &stored_rom::original_cart(&bytes)?, true);
            (made_of.contents == owner.contents).then_some((written, former))
        };
        let Some((_, former)) = names_in(&root).filter_map(age_if_ours).max() else { return };
        for file in names_in(&root.join(&former)) {
            let path = root.join(subfolder).join(&file);
            if !path.exists() && !is_listed(&owned, &former, &file) {
                // After a failure the file is still where it was, for the next run to take.
                let _ = read_file(&root.join(&former).join(&file))
                    .and_then(|bytes| write_in_new_folder(&path, &bytes));
            }
        }
    }

    /// Entries for the files in this folder's own subfolder that the index lacks.
    fn strays(&self, entries: &[Entry]) -> Vec<Entry> {
        names_in(&self.root().join(&self.subfolder))
            .filter(|name| name.ends_with(".p8") && !is_listed(entries, &self.subfolder, name))
            .map(|name| self.entry(format!("{}/{name}", self.subfolder), &name, None))
            .collect()
    }
}

fn is_listed(entries: &[Entry], subfolder: &str, name: &str) -> bool {
    entries.iter().any(|entry| entry.file.split_once('/') == Some((subfolder, name)))
}

fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok())
}

/// What a folder keeps when it is renamed or moved within a file system. The number of its inode is
/// not enough, since the next new folder may get that of a deleted one.
#[cfg(unix)]
fn folder_id(folder: &Path) -> Option<String> {
    let metadata = fs::metadata(folder).ok()?;
    let made = metadata.created().ok()?.duration_since(std::time::UNIX_EPOCH).ok()?.as_nanos();
    (made > 0).then(|| format!("{}-{made}", std::os::unix::fs::MetadataExt::ino(&metadata)))
}

#[cfg(not(unix))]
fn folder_id(_: &Path) -> Option<String> {
    None
}
