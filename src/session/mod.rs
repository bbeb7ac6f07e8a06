//! A play over time, on any [`Host`](crate::Host): recording it, going back in it, and capturing it.

pub mod captures;
mod keyframes;
pub mod picture;
pub mod replay;
pub mod run;
pub mod timeline;
