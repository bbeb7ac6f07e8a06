//! Interactive play, in a window or a terminal.
//!
//! The [`Player`] has a thread of its own, so nothing that a cart does can hold up the window. A
//! front end sends it [`Event`]s and shows its [`Output`]s, and knows nothing else about it.

mod app;
pub mod bindings;
mod browser;
mod canvas;
mod controls;
mod game;
mod gamepads;
mod keys;
mod menu;
mod overlays;
mod play_list;
mod recorder;
mod slots;
mod speaker;
mod terminal;
mod watch;
mod window;

use std::io::{IsTerminal, stdin, stdout};
use std::mem::DropGuard;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::{env, panic, thread};

use anyhow::{Result, anyhow, ensure};

use app::Player;
use keys::Key;

use crate::frontend::config::{Config, Reload};
use crate::frontend::console_thread;
use crate::frontend::interrupt;
use crate::frontend::outputs::Outputs;
use crate::frontend::setup::{Setup, Verdict, command_line};
use crate::frontend::source::Opening;
use crate::session::picture::Picture;

/// What the command line asks for.
pub struct Launch {
    pub opening: Opening,
    pub setup: Setup,
    pub config: Config,
    /// Of the first cart that is played.
    pub outputs: Outputs,
    pub capture_scale: u8,
    /// Whether carts get the seed in `setup` and a fixed date, or a random seed and today's.
    pub repeatable: bool,
    pub frames: Option<u64>,
    pub watch: Option<Reload>,
    pub inspect: bool,
    pub terminal: bool,
}

/// From a front end to the player.
enum Event {
    /// The front end is open, and takes its outputs here. The player drops this when it is done.
    Opened(Box<dyn Fn(Output) + Send>),
    KeyDown {
        key: Key,
        ctrl: bool,
    },
    KeyUp(Key),
    Typed(char),
    Pasted(String),
    /// In pixels of the picture.
    MouseAt([i16; 2]),
    /// In pixels of the desktop.
    MouseMoved([f64; 2]),
    MouseButton {
        bit: u8,
        down: bool,
    },
    Wheel(f64),
    FocusLost,
    Dropped(PathBuf),
    Notice(String),
    Quit,
}

/// From the player to a front end.
enum Output {
    Picture(Arc<Picture>),
    Title(String),
    Pointer(Pointer),
    Copy(String),
    ToggleFullScreen,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pointer {
    Visible,
    /// The cart draws its own.
    Hidden,
    Locked,
}

pub fn play(launch: Launch) -> Result<Verdict> {
    let has_terminal = stdin().is_terminal() && stdout().is_terminal();
    ensure!(has_terminal || !launch.terminal, "--terminal needs a terminal for input and output");
    let (in_terminal, may_fall_back) = (launch.terminal, has_terminal && !launch.inspect);
    let (scale, full_screen) = (launch.config.scale, launch.config.full_screen);
    interrupt::catch(terminal::restore);

    let (started, start) = mpsc::channel();
    let player = move |inbox: Receiver<Event>| {
        let player = Player::new(launch)?;
        let _ = started.send(());
        player.run(&inbox)
    };
    let show = |events: &Sender<Event>| {
        if in_terminal {
            return terminal::show(events);
        }
        match window::show(events, scale, full_screen) {
            Err(cause) if may_fall_back => {
                eprintln!("playing in the terminal: {cause}");
                terminal::show(events)
            }
            shown => shown.map_err(no_window),
        }
    };
    // A cart that does not start gets its error, and no window.
    run_both(player, |events| start.recv().map_or(Ok(()), |()| show(events)))
}

/// However the front end ends, in a panic too, the player gets to write its files.
fn run_both(
    player: impl FnOnce(Receiver<Event>) -> Result<Verdict> + Send,
    front_end: impl FnOnce(&Sender<Event>) -> Result<()>,
) -> Result<Verdict> {
    let (events, inbox) = mpsc::channel();
    thread::scope(|scope| {
        let player = console_thread().spawn_scoped(scope, || player(inbox))?;
        let shown = front_end(&quit_on_drop(events));
        shown.and(player.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
    })
}

fn quit_on_drop(events: Sender<Event>) -> DropGuard<Sender<Event>, impl FnOnce(Sender<Event>)> {
    DropGuard::new(events, |events| drop(events.send(Event::Quit)))
}

fn no_window(cause: anyhow::Error) -> anyhow::Error {
    let mut words: Vec<_> =
        env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    words.retain(|word| !word.starts_with("--watch"));
    words.push("--headless".into());
    for [option, value] in [["--frames", "300"], ["--screenshot", "screen.png"]] {
        if !words.iter().any(|word| word.starts_with(option)) {
            words.extend([option.into(), value.into()]);
        }
    }
    anyhow!("cannot open a window: {cause}. To run without one:\n  {}", command_line(&words))
}

#[cfg(test)]
mod tests {
    use std::panic::AssertUnwindSafe;

    use super::*;

    #[test]
    fn a_panic_in_the_front_end_waits_for_the_player_to_finish() {
        let (mut has_finished, mut keyboard) = (false, None);
        let player = |inbox: Receiver<Event>| {
            has_finished = matches!(inbox.recv(), Ok(Event::Quit));
            Ok(Verdict::Fine)
        };
        let front_end = |events: &Sender<Event>| {
            keyboard = Some(events.clone());
            panic!("in the driver")
        };
        assert!(panic::catch_unwind(AssertUnwindSafe(|| run_both(player, front_end))).is_err());
        assert!(has_finished);
    }
}
