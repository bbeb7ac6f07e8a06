//! Ctrl-C and the signals that ask a program to end.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

/// What shells report for a program that Ctrl-C ended.
pub const EXIT_STATUS: u8 = 130;

static REQUESTED: AtomicBool = AtomicBool::new(false);

/// From now on the first such signal only sets [`requested`], so that files can be finished.
/// A second one ends the program at once, after `before_exit`.
pub fn catch(before_exit: fn()) {
    // If this fails, signals end the program as they did before.
    let _ = ctrlc::set_handler(move || {
        if REQUESTED.swap(true, Ordering::Relaxed) {
            before_exit();
            std::process::exit(EXIT_STATUS.into());
        }
    });
}

/// Standard output, for a run that nothing else would end: a closed pipe counts as a signal.
pub struct PipedOutput;

impl Write for PipedOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stdout().write(bytes).inspect_err(|error| {
            REQUESTED.fetch_or(error.kind() == io::ErrorKind::BrokenPipe, Ordering::Relaxed);
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

pub fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}
