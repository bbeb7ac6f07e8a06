//! From the name that a running cart gives to another cart: in its folder tree, or on the BBS.
//!
//! Each answer, a failure too, stands for the rest of the run.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::copies::Owner;
use super::library::{Library, copy_name};
use super::memo::Memo;
use super::{Bbs, lock, open_cart};
use crate::cart::{Cart, LABEL_SIDE, ROM_SIZE};

pub type Result<T> = std::result::Result<T, String>;

const MAX_BBS_CARTS: usize = 64;

pub struct Catalogue {
    library: Option<Library>,
    /// As its file has it, without what `cstore` wrote.
    pub first_cart: Cart,
    answers: Arc<Mutex<Answers>>,
    fetched: HashMap<String, Result<PathBuf>>,
}

/// Kept with the saved data, so that a new console that plays the same frames gets them too.
#[derive(Default)]
pub struct Answers {
    targets: Memo<String, Result<Target>>,
    /// By whether they have their code.
    carts: Memo<(Source, bool), Result<Option<Cart>>>,
    listings: Memo<String, Option<Vec<String>>>,
}

/// A cart that the running one has named.
#[derive(Clone)]
pub struct Target {
    source: Source,
    pub copy_name: String,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Source {
    First,
    Library(PathBuf),
    Downloaded(PathBuf),
}

impl Catalogue {
    /// `cart` is the first cart's file. One that has no file can read no others.
    pub fn new(
        cart: Option<&Path>,
        include_root: Option<&Path>,
        answers: Arc<Mutex<Answers>>,
    ) -> Self {
        Self {
            library: cart.and_then(|cart| Library::new(cart, include_root).ok()),
            first_cart: Cart::blank(""),
            answers,
            fetched: HashMap::new(),
        }
    }

    /// The first cart's canonical path.
    pub fn first_path(&self) -> Option<&Path> {
        Some(&self.library.as_ref()?.first)
    }

    fn library(&self) -> Result<&Library> {
        Ok(self.library.as_ref().ok_or("this cart has no folder")?)
    }

    /// `None` names the first cart.
    pub fn target(&mut self, file: Option<&str>, bbs: Option<&Bbs>) -> Result<Target> {
        let Some(file) = file.map(str::to_owned) else {
            let copy_name = match &self.library {
                Some(library) => library.copy_name(&library.first),
                None => copy_name(&self.first_cart.name),
            };
            return Ok(Target { source: Source::First, copy_name: copy_name.map_err(text)? });
        };
        let known = lock(&self.answers).targets.get(&file);
        known.unwrap_or_else(|| {
            let (target, size) = (self.find(&file, bbs), file.len());
            lock(&self.answers).targets.keep(file, target, size)
        })
    }

    fn find(&mut self, file: &str, bbs: Option<&Bbs>) -> Result<Target> {
        let path = match file.strip_prefix('#') {
            None => self.library()?.find(file).map_err(text)?,
            Some(id) => {
                // What lies beside a first cart from the BBS is the cache, which may be out of date.
                if bbs.zip(self.first_path()).is_some_and(|(bbs, first)| bbs.id_of(first).is_some())
                {
                    let _ = self.fetch(id, bbs);
                }
                match self.library.as_ref().and_then(|library| library.find_bbs_cart(id)) {
                    Some(path) => path,
                    None => {
                        let source = Source::Downloaded(self.fetch(id, bbs)?);
                        return Ok(Target { source, copy_name: copy_name(file).map_err(text)? });
                    }
                }
            }
        };
        let copy_name = self.library()?.copy_name(&path).map_err(text)?;
        Ok(Target { source: Source::Library(path), copy_name })
    }

    fn fetch(&mut self, id: &str, bbs: Option<&Bbs>) -> Result<PathBuf> {
        let bbs = bbs.ok_or_else(|| format!("there is no {id}.p8.png beside the cart"))?;
        if self.fetched.len() == MAX_BBS_CARTS && !self.fetched.contains_key(id) {
            return Err(format!("a run may ask for at most {MAX_BBS_CARTS} BBS carts"));
        }
        let first = self.library.as_ref().map(|library| &*library.first);
        let fetch = || bbs.fetch_part(id, first).map_err(text);
        self.fetched.entry(id.to_owned()).or_insert_with(fetch).clone()
    }

    /// The cart as its own file has it, if there is such a file.
    pub fn original(&self, target: &Target, with_code: bool) -> Result<Option<Cart>> {
        let key = (target.source.clone(), with_code);
        if let Some(known) = lock(&self.answers).carts.get(&key) {
            return known;
        }
        let read = match &target.source {
            Source::First => return Ok(Some(self.first_cart.clone())),
            Source::Library(path) => self.library()?.open(path, with_code),
            Source::Downloaded(path) => open_cart(path, None).map(Some),
        };
        let size = read.iter().flatten().map(|cart| {
            ROM_SIZE + LABEL_SIDE * LABEL_SIDE + cart.code.len() + cart.extra_sections.len()
        });
        let size = size.sum();
        lock(&self.answers).carts.keep(key, read.map_err(text), size)
    }

    /// The same, with its code unless an include cannot be read.
    pub fn fullest(&self, target: &Target) -> Result<Option<Cart>> {
        self.original(target, true).or_else(|_| self.original(target, false))
    }

    /// The cart that the target's `cstore` copy follows when files are moved.
    pub fn owner(&self, target: &Target) -> Option<Owner> {
        if let Source::Library(path) = &target.source
            && let Ok(Some(cart)) = self.original(target, true)
            && !cart.code.trim_ascii().is_empty()
        {
            return Some(Owner::new(path, &cart, true));
        }
        Some(Owner::new(self.first_path()?, &self.first_cart, target.source == Source::First))
    }

    pub fn list(&self, folder: &str) -> Option<Vec<String>> {
        let folder = folder.to_owned();
        let known = lock(&self.answers).listings.get(&folder);
        known.unwrap_or_else(|| {
            let names = self.library.as_ref()?.list(&folder).ok();
            let size = folder.len() + names.iter().flatten().map(String::len).sum::<usize>();
            lock(&self.answers).listings.keep(folder, names, size)
        })
    }
}

pub fn text(error: impl ToString) -> String {
    error.to_string()
}
