//! Playing in a true-colour terminal.

mod held_output;
mod keyboard;
mod screen;

use std::io::{self, BufWriter};
use std::mem::DropGuard;
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use crossterm::event::{
    DisableFocusChange, DisableMouseCapture, EnableFocusChange, EnableMouseCapture,
    KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use filedescriptor::FileDescriptor;

use super::{Event, Output, Pointer, quit_on_drop};
use crate::storage::lock;
use held_output::HeldOutput;
use screen::{Layout, Screen};

/// How soon a still picture follows a change of the terminal's size.
const RESIZE_CHECK: Duration = Duration::from_millis(100);

/// What has been done to the terminal. It is global so that a signal can undo it.
static TAKEN: Mutex<Option<Taken>> = Mutex::new(None);

struct Taken {
    terminal: FileDescriptor,
    reports_releases: bool,
    /// Shows what it holds when it is dropped.
    _output: HeldOutput,
}

/// Puts the terminal back as it was, if it has been changed.
pub fn restore() {
    if let Some(mut taken) = lock(&TAKEN).take() {
        // After a hang-up there is no terminal left to restore.
        if taken.reports_releases {
            let _ = execute!(taken.terminal, PopKeyboardEnhancementFlags);
        }
        let _ = execute!(taken.terminal, DisableMouseCapture, DisableFocusChange, ResetColor);
        let _ = execute!(taken.terminal, cursor::Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

/// Returns when the player is done.
pub fn show(events: &Sender<Event>) -> Result<()> {
    let reports_releases = terminal::supports_keyboard_enhancement().unwrap_or(false);
    let mut terminal = FileDescriptor::dup(&io::stdout())?;
    let taken =
        Taken { terminal: terminal.try_clone()?, reports_releases, _output: HeldOutput::new()? };
    *lock(&TAKEN) = Some(taken);
    let _restore = DropGuard::new((), |()| restore());
    terminal::enable_raw_mode()?;
    execute!(terminal, EnterAlternateScreen, cursor::Hide, EnableFocusChange)?;
    if reports_releases {
        let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
            | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
            | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
        execute!(terminal, PushKeyboardEnhancementFlags(flags))?;
    }

    let (sender, outputs) = mpsc::channel();
    let _ = events.send(Event::Opened(Box::new(move |output| drop(sender.send(output)))));
    // With no one to read the keys, not even Ctrl-C would end the game.
    let keys = quit_on_drop(events.clone());
    thread::spawn(move || keyboard::forward_events(&keys, reports_releases));
    show_outputs(&outputs, BufWriter::with_capacity(1 << 16, terminal), events)
        .context("cannot write to the terminal")
}

fn show_outputs(
    outputs: &mpsc::Receiver<Output>,
    mut terminal: impl io::Write,
    events: &Sender<Event>,
) -> io::Result<()> {
    let (mut screen, mut picture) = (Screen::default(), None);
    loop {
        let first = match outputs.recv_timeout(RESIZE_CHECK) {
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
            first => first.ok(),
        };
        // Over a slow line, pictures are skipped and the game keeps its pace.
        for output in first.into_iter().chain(outputs.try_iter()) {
            match output {
                Output::Picture(latest) => picture = Some(latest),
                Output::Pointer(Pointer::Visible) => execute!(terminal, DisableMouseCapture)?,
                Output::Pointer(_) => execute!(terminal, EnableMouseCapture)?,
                // A cart's text is never sent to the terminal as part of a command.
                Output::Title(_) | Output::Copy(_) | Output::ToggleFullScreen => {}
            }
        }
        let layout = Layout::now()?;
        if screen.set_layout(layout) && layout.is_reduced() {
            let _ = events.send(Event::Notice("every pixel needs 128x64 cells".into()));
        }
        picture.iter().try_for_each(|picture| screen.draw(picture, &mut terminal))?;
    }
}
