//! Downloading carts from the Lexaloffle BBS by their IDs.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::cart::{self, LoadError};

/// A .p8.png has 131,200 bytes of pixels.
const MAX_DOWNLOAD: u64 = 1 << 20;

/// The cache of downloaded carts, and where more come from.
#[derive(Clone, Debug)]
pub struct Bbs {
    cache: PathBuf,
    /// The site, such as [`Bbs::ADDRESS`]. With `None`, the default, only the cache is used.
    pub address: Option<String>,
    /// For a whole download; 15 seconds by default.
    pub time_limit: Duration,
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
        Self { cache: home.join("bbs"), address: None, time_limit: Duration::from_secs(15) }
    }

    /// The cart's file in the cache. An ID with no revision, such as `-3`, stands for the latest
    /// one, so it is downloaded again whenever that is possible.
    pub fn fetch(&self, id: &str) -> Result<PathBuf, BbsError> {
        if !cart::is_valid_id(id) {
            return Err(BbsError::BadId(id.to_owned()));
        }
        let id = id.to_ascii_lowercase();
        let path = self.cache.join(format!("{id}.p8.png"));
        let is_revision =
            id.rsplit_once('-').is_some_and(|(_, revision)| revision.parse::<u32>().is_ok());
        if is_revision && path.is_file() {
            return Ok(path);
        }
        match self.download(&id, &path) {
            Err(cause) if !path.is_file() => Err(BbsError::Unavailable { id, cause, path }),
            _ => Ok(path),
        }
    }

    #[cfg(not(feature = "download"))]
    fn download(&self, _id: &str, _path: &Path) -> Result<(), Cause> {
        Err(Cause::NotBuilt)
    }

    #[cfg(feature = "download")]
    fn download(&self, id: &str, path: &Path) -> Result<(), Cause> {
        use std::sync::Arc;

        use ureq::tls::TlsConfig;

        use super::files::write_in_new_folder;
        use crate::cart::{Cart, Format};

        let address = self.address.as_deref().ok_or(Cause::Off)?.trim_end_matches('/');
        // ring builds in a fraction of the time of ureq's default, and needs only a C compiler.
        #[allow(
            deprecated,
            reason = "it lacks post-quantum ciphers, which public carts do not need"
        )]
        let crypto = Arc::new(rustls::crypto::ring::default_provider());
        let config = ureq::Agent::config_builder()
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(crypto).build())
            .timeout_global(Some(self.time_limit))
            .https_only(address.starts_with("https:"));
        let url = format!("{address}/bbs/get_cart.php?cat=7&lid={id}");
        let mut reply = config.build().new_agent().get(url).call()?;
        let bytes = reply.body_mut().with_config().limit(MAX_DOWNLOAD).read_to_vec()?;
        if Format::of(&bytes) != Some(Format::Picture) {
            return Err(Cause::NotACart);
        }
        Cart::data_from_bytes("the reply", &bytes)?;
        Ok(write_in_new_folder(path, &bytes)?)
    }
}
