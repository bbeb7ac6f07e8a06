//! The prompt that evaluates lines of standard input in the running cart.

use std::io::{IsTerminal, Write, stdin, stdout};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::session::run::Run;

pub struct Prompt(Receiver<String>);

impl Prompt {
    pub fn open() -> Self {
        if stdin().is_terminal() {
            eprint!("Type PICO-8 Lua to evaluate it in the cart.\n> ");
        }
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            stdin().lines().map_while(Result::ok).try_for_each(|l| sender.send(l))
        });
        Self(lines)
    }

    /// Answers the next line, if one comes in time.
    pub fn serve(&self, run: &mut Run, patience: Duration) -> Result<(), RecvTimeoutError> {
        let line = self.0.recv_timeout(patience)?;
        if !line.trim().is_empty() {
            match run.evaluate(line.trim()) {
                Ok(values) if values.is_empty() => {}
                // A closed pipe is no reason to end the game.
                Ok(values) => _ = writeln!(stdout(), "{}", values.join("\t")),
                Err(error) => eprintln!("{error}"),
            }
        }
        if stdin().is_terminal() {
            eprint!("> ");
        }
        Ok(())
    }
}
