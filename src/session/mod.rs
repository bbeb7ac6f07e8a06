//! A play over time, on any [`Host`](crate::Host): recording it, going back in it, and capturing it.
//!
//! ```
//! use std::time::Duration;
//!
//! use cairn8::session::run::{Link, Run};
//! use cairn8::session::timeline::Timeline;
//! use cairn8::{Cart, Input, Options, Replay};
//!
//! let cart = Cart::from_code("function _update() poke(0,@0+1) end");
//! let run = Run::new(cart, (), Link::default(), Replay::default(), Options::default())?;
//! let mut timeline = Timeline::new(run);
//! (0..100).for_each(|_| timeline.advance(&Input::default()));
//!
//! timeline.seek(40);
//! timeline.catch_up(Duration::MAX);
//! assert_eq!(timeline.run.console.ram()[0], 40);
//! assert_eq!(timeline.run.recording().frames(), 100);
//! # Ok::<(), cairn8::CartError>(())
//! ```

pub mod captures;
mod keyframes;
pub mod picture;
pub mod replay;
pub mod run;
pub mod timeline;
