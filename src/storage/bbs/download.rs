//! One request to the BBS.

use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, Utc};
use ureq::http::StatusCode;
use ureq::http::header::RETRY_AFTER;
use ureq::tls::TlsConfig;

use super::Cause;
use crate::cart::{Cart, Format};

/// A .p8.png has 131,200 bytes of pixels.
const MAX_DOWNLOAD: u64 = 1 << 20;

/// The bytes of a whole .p8.png.
pub fn download(address: &str, id: &str, time_limit: Duration) -> Result<Vec<u8>, Cause> {
    // ring builds in a fraction of the time of ureq's default, and needs only a C compiler.
    #[allow(deprecated, reason = "it lacks post-quantum ciphers, which public carts do not need")]
    let crypto = Arc::new(rustls::crypto::ring::default_provider());
    let config = ureq::Agent::config_builder()
        .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(crypto).build())
        .timeout_global(Some(time_limit))
        .http_status_as_error(false)
        .https_only(address.starts_with("https:"));
    let url = format!("{}/bbs/get_cart.php?cat=7&lid={id}", address.trim_end_matches('/'));
    let mut reply = config.build().new_agent().get(url).call()?;
    match reply.status() {
        StatusCode::TOO_MANY_REQUESTS => {
            let header = reply.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok());
            return Err(Cause::TooManyRequests(header.and_then(delay)));
        }
        status if !status.is_success() => return Err(ureq::Error::StatusCode(status.into()).into()),
        _ => {}
    }
    let bytes = reply.body_mut().with_config().limit(MAX_DOWNLOAD).read_to_vec()?;
    if Format::of(&bytes) != Some(Format::Picture) {
        return Err(Cause::NotACart);
    }
    Cart::data_from_bytes("the reply", &bytes)?;
    Ok(bytes)
}

/// `Retry-After` holds seconds, or a date.
fn delay(header: &str) -> Option<Duration> {
    match header.trim().parse::<u32>() {
        Ok(seconds) => Some(Duration::from_secs(seconds.into())),
        Err(_) => {
            let date = DateTime::parse_from_rfc2822(header.trim()).ok()?;
            Some(date.signed_duration_since(Utc::now()).to_std().unwrap_or_default())
        }
    }
}
