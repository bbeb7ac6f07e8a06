//! What a replay was recorded with, which explains why it no longer matches.

use std::collections::BTreeMap;
use std::fmt;

use crate::p8scii::printable;

/// Among [`Origin::carts`], the name of the first cart.
pub const FIRST_CART: &str = "";

/// The [`Cart::digest`](crate::Cart::digest) of each cart, by the name that the run asked for it by.
/// It is 0 for one that was not there.
pub type Digests = BTreeMap<String, u64>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// The version of cairn8.
    pub release: String,
    pub carts: Digests,
}

/// This release, and no cart.
impl Default for Origin {
    fn default() -> Self {
        Self { release: env!("CARGO_PKG_VERSION").to_owned(), carts: Digests::new() }
    }
}

/// A frame that did not leave the RAM that the replay expects.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    /// The first such frame, from 1.
    pub frame: u64,
    pub recorded: Origin,
    pub current: Origin,
}

impl std::error::Error for Mismatch {}

impl fmt::Display for Mismatch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { frame, recorded, current } = self;
        write!(out, "the replay no longer matches: frame {frame} is the first that differs. ")?;
        let differs = |(name, digest): &(&String, &u64)| {
            recorded.carts.get(*name).is_some_and(|recorded| recorded != *digest)
        };
        let changed = current.carts.iter().find(differs).map(|(name, _)| match &**name {
            FIRST_CART => "The cart has changed".to_owned(),
            name => format!("The cart {}, which it reads, has changed", printable(name)),
        });
        let knows_cart = recorded.carts.contains_key(FIRST_CART);
        let (then, now) = (&recorded.release, &current.release);
        let releases = format!("the replay is from release {then}, and this is {now}");
        match (changed, then != now) {
            (Some(cart), false) => write!(out, "{cart} since it was recorded"),
            (Some(cart), true) => write!(out, "{cart}, and so has cairn8: {releases}"),
            (None, true) if knows_cart => {
                write!(out, "The cart is the same, but cairn8 has changed: {releases}")
            }
            (None, true) => write!(
                out,
                "cairn8 has changed: {releases}. The replay does not tell whether the cart is the same"
            ),
            (None, false) if knows_cart => {
                write!(
                    out,
                    "The cart and the release are the same, so the replay may have been edited"
                )
            }
            (None, false) => write!(out, "The release is the same, so the cart may be another"),
        }
    }
}
