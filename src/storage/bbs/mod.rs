//! Downloading carts from the Lexaloffle BBS by their IDs.

#[cfg(feature = "download")]
mod download;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, io, thread};

#[cfg(feature = "download")]
use download::download;

use super::files::{folder_of, read_file, write_in_new_folder};
use super::lock;
use super::notices::Notices;
use crate::cart::{self, LoadError};

const ENDING: &str = ".p8.png";

/// How long a part of a game comes from the cache before the BBS is asked for a newer one.
const PART_LIFETIME: Duration = Duration::from_hours(24);

/// The longest that one download waits for the BBS to take requests again, in all.
const MAX_WAIT: Duration = Duration::from_secs(90);
const MAX_REQUESTS: usize = 4;
/// How long the BBS is known to refuse requests for, if it does not say.
const USUAL_WAIT: Duration = Duration::from_mins(1);

/// The cache of downloaded carts, and where more come from.
#[derive(Clone)]
pub struct Bbs {
    cache: PathBuf,
    /// The site, such as [`Bbs::ADDRESS`]. With `None`, the default, only the cache is used.
    pub address: Option<String>,
    /// For a whole download; 15 seconds by default.
    pub time_limit: Duration,
    /// Clones share it.
    last_refusal: Arc<Mutex<Option<Refusal>>>,
    notices: Arc<Mutex<Notices>>,
}

/// A reply of 429.
#[derive(Clone, Copy)]
struct Refusal {
    at: Instant,
    retry_after: Option<Duration>,
}

#[derive(Debug, thiserror::Error)]
pub enum BbsError {
    #[error("{0:?} is not a BBS ID: one is up to 64 of a-z, 0-9, _ and -")]
    BadId(String),
    #[error("cannot download #{id}: {cause}. To play it offline, save its .p8.png as {}", path.display())]
    Unavailable { id: String, cause: Cause, path: PathBuf },
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("a headless run needs --download")]
    Off,
    #[error("this build has no downloads, which --features download adds")]
    NotBuilt,
    #[cfg(feature = "download")]
    #[error(transparent)]
    Transfer(#[from] ureq::Error),
    #[error(
        "the BBS has had too many requests (429), and takes more in {}",
        .0.map_or("about a minute".to_owned(), |wait| format!("{} s", wait.as_secs_f64().ceil()))
    )]
    TooManyRequests(Option<Duration>),
    #[error("the reply is not a cart, so the ID may be wrong")]
    NotACart,
    #[error(transparent)]
    Damaged(#[from] LoadError),
    #[error("cannot keep it: {0}")]
    Cache(#[from] io::Error),
}

impl Bbs {
    pub const ADDRESS: &str = "https://www.lexaloffle.com";

    pub fn new(home: &Path) -> Self {
        Self {
            cache: home.join("bbs"),
            address: None,
            time_limit: Duration::from_secs(15),
            last_refusal: Arc::default(),
            notices: Arc::default(),
        }
    }

    /// The cart's file in the cache. An ID with no revision, such as `-3`, stands for the latest
    /// one, so it is downloaded again whenever that is possible.
    pub fn fetch(&self, id: &str) -> Result<PathBuf, BbsError> {
        self.fetch_if_older(id, None)
    }

    /// The same for a cart that the game in `first` loads. A game may have more parts than the BBS
    /// gives in a row, so the cache serves for a day, or until the first cart has a new revision.
    pub fn fetch_part(&self, id: &str, first: Option<&Path>) -> Result<PathBuf, BbsError> {
        let revised = first.filter(|first| self.id_of(first).is_some()).and_then(modified);
        self.fetch_if_older(id, revised.max(Some(SystemTime::now() - PART_LIFETIME)))
    }

    /// The ID of a cart in the cache, from its canonical path.
    pub fn id_of(&self, cart: &Path) -> Option<String> {
        let id = cart.file_name()?.to_str()?.strip_suffix(ENDING)?;
        (self.cache.canonicalize().ok()? == folder_of(cart)).then(|| id.to_owned())
    }

    /// A file that the cache has got since `fresh_since` is taken without asking the BBS.
    fn fetch_if_older(
        &self,
        id: &str,
        fresh_since: Option<SystemTime>,
    ) -> Result<PathBuf, BbsError> {
        if !cart::is_valid_id(id) {
            return Err(BbsError::BadId(id.to_owned()));
        }
        let id = id.to_ascii_lowercase();
        let path = self.cache.join(format!("{id}{ENDING}"));
        let is_revision =
            id.rsplit_once('-').is_some_and(|(_, revision)| revision.parse::<u32>().is_ok());
        let cached = modified(&path);
        if cached
            .is_some_and(|cached| is_revision || fresh_since.is_some_and(|since| cached >= since))
        {
            return Ok(path);
        }
        let patience = if cached.is_some() { Duration::ZERO } else { MAX_WAIT };
        let kept = self.download_patiently(&id, patience).and_then(|bytes| {
            // A first cart is written only when it has changed, which makes its parts out of date.
            if fresh_since.is_some() || read_file(&path).ok().as_ref() != Some(&bytes) {
                write_in_new_folder(&path, &bytes)?;
            }
            Ok(())
        });
        match kept {
            Err(cause) if cached.is_none() => {
                return Err(BbsError::Unavailable { id, cause, path });
            }
            Ok(()) | Err(Cause::Off | Cause::NotBuilt) => {}
            Err(cause) => self.say(format!("#{id} comes from the cache: {cause}")),
        }
        Ok(path)
    }

    /// Sends no request before the time that the BBS has named, and waits for it within `patience`.
    fn download_patiently(&self, id: &str, mut patience: Duration) -> Result<Vec<u8>, Cause> {
        let address = self.address.as_deref().ok_or(Cause::Off)?;
        let mut requests = 0;
        loop {
            let refusal = *lock(&self.last_refusal);
            if let Some(Refusal { at, retry_after }) = refusal {
                let wait = retry_after.unwrap_or(USUAL_WAIT).saturating_sub(at.elapsed());
                let cause = Cause::TooManyRequests(retry_after.map(|_| wait));
                let is_unknown = retry_after.is_none() && !wait.is_zero();
                if is_unknown || wait > patience || requests == MAX_REQUESTS {
                    return Err(cause);
                }
                if !wait.is_zero() {
                    self.say(format!("waiting to download #{id}: {cause}"));
                    thread::sleep(wait);
                    patience -= wait;
                }
            }
            requests += 1;
            match download(address, id, self.time_limit) {
                Err(Cause::TooManyRequests(retry_after)) => {
                    *lock(&self.last_refusal) = Some(Refusal { at: Instant::now(), retry_after });
                }
                outcome => return outcome,
            }
        }
    }

    fn say(&self, message: String) {
        lock(&self.notices).show(message);
    }
}

#[cfg(not(feature = "download"))]
fn download(_address: &str, _id: &str, _time_limit: Duration) -> Result<Vec<u8>, Cause> {
    Err(Cause::NotBuilt)
}

fn modified(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).ok().filter(fs::Metadata::is_file)?.modified().ok()
}
