//! The real window under Xvfb and sway, and the terminal under tmux. These tests need the packages
//! that `.ci/run` installs, so they run only when asked for: `cargo test --test desktop`.

mod authoring;
mod desk;
mod keeping;
mod playing;
#[path = "../support/folder.rs"]
mod support;
mod terminal;
mod wayland;
mod window;
