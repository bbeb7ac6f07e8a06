//! Telling an author that a cart runs here, but may not on the PICO-8 that cairn8 follows.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use crate::cart::{CURRENT_VERSION, MAX_TOKENS};
use crate::storage::lock;
use crate::{Cart, syntax};

/// Says each thing once of a cart, however often it is loaded or reloaded. Clones share that.
#[derive(Clone, Default)]
pub struct Warnings(Arc<Mutex<HashSet<(String, &'static str)>>>);

impl Warnings {
    /// For a cart that has been read. It may never be compiled.
    pub fn check(&self, cart: &Cart) {
        self.check_version(cart);
        self.check_tokens(cart, syntax::token_count(&cart.code).unwrap_or(0));
    }

    pub fn check_version(&self, cart: &Cart) {
        if cart.version > CURRENT_VERSION {
            let message = format!(
                "is from a newer PICO-8 (cart version {}) than 0.2.7 (version {CURRENT_VERSION}), \
                 which cairn8 follows; it may not run as it should",
                cart.version
            );
            self.warn(cart, "version", &message);
        }
    }

    pub fn check_tokens(&self, cart: &Cart, tokens: usize) {
        if tokens > MAX_TOKENS {
            let message = format!("has {tokens} tokens, over PICO-8's token limit of {MAX_TOKENS}");
            self.warn(cart, "tokens", &message);
        }
    }

    fn warn(&self, cart: &Cart, kind: &'static str, message: &str) {
        if lock(&self.0).insert((cart.name.clone(), kind)) {
            eprintln!("warning: {} {message}", cart.name);
        }
    }
}
