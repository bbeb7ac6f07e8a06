//! Running a cart as fast as it goes, with no window or sound device.

use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use anyhow::Result;

use crate::frontend::interrupt;
use crate::frontend::outputs::Outputs;
use crate::frontend::prompt::Prompt;
use crate::frontend::setup::Verdict;
use crate::session::captures::{Captures, shot};
use crate::session::run::Run;
use crate::{Input, Status};

/// Runs until the cart ends or `frames` have passed. The files are written after an error too.
/// With `inspect`, the prompt then has the cart until standard input ends.
pub fn play(
    mut run: Run,
    frames: u64,
    mut outputs: Outputs,
    mut captures: Captures,
    inspect: bool,
) -> Result<Verdict> {
    interrupt::catch(|| ());
    run.checks |= outputs.files.record.is_some();
    let mut verdict = play_frames(&mut run, frames, &mut outputs, &mut captures)?;
    captures.take_reports(true).iter().for_each(|report| eprintln!("{report}"));
    if let Some(mismatch) = &run.first_difference {
        eprintln!("{mismatch}");
        verdict = Verdict::Failed;
    }
    if inspect {
        let (prompt, patience) = (Prompt::open(), Duration::from_millis(100));
        while !interrupt::requested()
            && prompt.serve(&mut run, patience) != Err(RecvTimeoutError::Disconnected)
        {}
    }
    outputs.finish(&run)?;
    Ok(verdict)
}

fn play_frames(
    run: &mut Run,
    frames: u64,
    outputs: &mut Outputs,
    captures: &mut Captures,
) -> Result<Verdict> {
    let (idle, mut status) = (Input::default(), Ok(Status::Running));
    while run.position.frame < frames && !interrupt::requested() {
        status = run.step(&idle);
        outputs.add_frame(&run.console)?;
        captures.add_frame(&run.console);
        for command in run.take_commands() {
            captures.obey(command, || vec![shot(&run.console)]);
            run.console.set_sound(outputs.files.wav.is_some() || captures.records_sound());
        }
        run.console.take_warnings().iter().for_each(|warning| eprintln!("{warning}"));
        // A recorded reset brings a cart that has ended back to life.
        let has_events = run.position.events < run.replay.events.len();
        if status.is_err() || (status == Ok(Status::Ended) && !has_events) {
            break;
        }
    }
    let outcome = status.and_then(|_| run.play_due_events());
    Ok(outcome
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(Verdict::Failed, |()| Verdict::Fine))
}
