//! The user's settings, from a TOML file.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use serde::Deserialize;
use serde::de::{Deserializer, Error};

#[cfg(feature = "player")]
use crate::player::bindings::{Choices, Chord, PadButton};
use crate::storage::Bbs;

pub const MAX_VOLUME: u8 = 8;

/// What `--watch` does when a file is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Reload {
    /// Start the cart afresh
    Restart,
    /// Play the input so far against the new code, up to the same frame
    Replay,
}

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Config {
    /// The window's size, in multiples of 128 pixels. By default it goes by the monitor.
    #[serde(deserialize_with = "within::<_, _, 1, 16>")]
    pub scale: Option<u8>,
    pub full_screen: bool,
    #[serde(deserialize_with = "within::<_, _, 0, MAX_VOLUME>")]
    pub volume: u8,
    /// The site that carts are downloaded from.
    pub bbs: String,
    pub keys: Keys,
    pub pad: Pad,
}

#[cfg(feature = "player")]
type Keys = Choices<Chord>;
#[cfg(feature = "player")]
type Pad = Choices<PadButton>;
#[cfg(not(feature = "player"))]
type Keys = Option<serde::de::IgnoredAny>;
#[cfg(not(feature = "player"))]
type Pad = Keys;

impl Default for Config {
    fn default() -> Self {
        Self {
            scale: None,
            full_screen: false,
            volume: MAX_VOLUME,
            bbs: Bbs::ADDRESS.to_owned(),
            keys: Keys::default(),
            pad: Pad::default(),
        }
    }
}

fn within<'de, D: Deserializer<'de>, T: From<u8>, const LEAST: u8, const MOST: u8>(
    value: D,
) -> Result<T, D::Error> {
    let number = u8::try_from(i64::deserialize(value)?).ok();
    let number = number.filter(|number| (LEAST..=MOST).contains(number)).map(T::from);
    number.ok_or_else(|| D::Error::custom(format!("the number must be from {LEAST} to {MOST}")))
}

impl Config {
    pub fn load(path: &Path) -> Result<Self> {
        let name = path.display();
        let text = fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
        Self::parse(&text).map_err(|error| anyhow!("{name}:{error}"))
    }

    /// The defaults, if the home folder has no configuration.
    pub fn load_from_home(home: &Path) -> Result<Self> {
        let path = home.join("config.toml");
        if path.exists() { Self::load(&path) } else { Ok(Self::default()) }
    }

    /// An error starts with its line's number.
    fn parse(text: &str) -> Result<Self, String> {
        toml::from_str(text).map_err(|error| {
            let before = text.bytes().take(error.span().map_or(0, |span| span.start));
            format!("{}: {}", 1 + before.filter(|&byte| byte == b'\n').count(), error.message())
        })
    }
}

#[cfg(all(test, feature = "player"))]
mod tests {
    use super::*;
    use crate::player::bindings::{Action, Bindings};

    #[test]
    fn a_choice_replaces_the_defaults_of_its_action_and_of_its_key() {
        let text =
            "\u{feff}volume = 3 \r\n\r\n[keys]\r\no = [\"Space\", \"x\"]\r\n[pad]\r\nx = [\"l2\"]";
        let config = Config::parse(text).unwrap();
        let bindings = Bindings::new(&config.keys, &config.pad);
        let action = |key: &str| bindings.key(Chord::try_from(key.to_owned()).unwrap());
        let (o, x) = (Some(Action::Button(4)), Some(Action::Button(5)));
        assert_eq!(["space", "x", "z", "v", "ctrl+v"].map(action), [o, o, None, x, x]);
        assert_eq!(bindings.pad(gilrs::Button::LeftTrigger2, 2), Some(Action::Button(21)));
        assert_eq!(bindings.pad(gilrs::Button::East, 0), None);
        assert_eq!(config.volume, 3);
    }

    #[test]
    fn a_mistake_is_reported_with_its_line() {
        for (text, start) in [
            ("\nscale = 0", "2: the number must be from 1 to 16"),
            ("volume = 1\nvolme = 2", "2: unknown field `volme`"),
            ("[keys]\n\njump = []", "3: \"jump\" is not one of left,"),
            ("[keys]\no = [\"spcae\"]", "2: \"spcae\" is not a key"),
            ("[pad]\no = [\"a\"]", "2: \"a\" is not one of left,"),
            ("\n\n[keys", "3: "),
        ] {
            let message = Config::parse(text).unwrap_err();
            assert!(message.starts_with(start), "{message}");
        }
    }
}
