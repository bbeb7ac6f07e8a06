//! `cairn8 fuzz`.

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use super::values::{Reach, duration};
use crate::frontend::interrupt;
use crate::p8scii::printable;
use crate::session::captures::write_new;
use crate::tools::fuzz::{self, Crash, Progress, Settings};
use crate::tools::subject::Subject;
use crate::tools::threads::Jobs;

/// A cart whose messages all differ could crash in ever new ways.
const MAX_CRASHES: usize = 50;

#[derive(clap::Args)]
pub struct Args {
    /// .p8, .p8.png or .p8.rom files, or bundled games
    #[arg(required = true, value_name = "CART")]
    carts: Vec<PathBuf>,
    /// Stop after this long, such as 30 or 10m. Several carts share it evenly
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = duration)]
    time: Duration,
    /// Stop each cart after this many frames in all, if that comes first
    #[arg(long, value_name = "N")]
    frames: Option<u64>,
    /// Stop each cart at its first crash
    #[arg(long)]
    fail_fast: bool,
    /// Where the replays of crashes go
    #[arg(long, value_name = "DIR", default_value = "crashes")]
    out: PathBuf,
    /// Picks the generated input [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play plain random input from the start each time, for comparison
    #[arg(long)]
    unguided: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    reach: Reach,
}

pub fn main(args: Args) -> Result<ExitCode> {
    let subjects =
        args.carts.iter().map(|cart| Subject::open(cart, args.reach.include_root.clone()));
    let subjects = subjects.collect::<Result<Vec<_>>>()?;
    let is_blocked = args.out.ancestors().any(|path| path.exists() && !path.is_dir());
    ensure!(!is_blocked, "cannot write to {}: it is not a folder", args.out.display());
    interrupt::catch(|| ());
    let began = Instant::now();
    let bar = ProgressBar::new(args.time.as_millis() as u64)
        .with_style(ProgressStyle::with_template("{bar:20} {msg:56!}")?);
    // A reader that stops early is no reason to lose a replay.
    let say = |text: String| drop(bar.suspend(|| writeln!(stdout(), "{}", printable(&text))));
    let mut has_failed = false;
    for (done, subject) in subjects.iter().enumerate().take_while(|_| !interrupt::requested()) {
        let share = args.time.saturating_sub(began.elapsed()) / (subjects.len() - done) as u32;
        let settings = Settings {
            deadline: Instant::now() + share,
            max_frames: args.frames.unwrap_or(u64::MAX),
            seed: args.seed.unwrap_or_else(|| fastrand::u64(..)),
            max_crashes: if args.fail_fast { 1 } else { MAX_CRASHES },
            is_guided: !args.unguided,
            jobs: args.jobs,
        };
        let outcome = fuzz::search(subject, &settings, |progress, crash| {
            bar.set_position(began.elapsed().as_millis() as u64);
            let (crashes, frames) = (progress.crashes, HumanCount(progress.frames));
            bar.set_message(format!(
                "{crashes} found in {frames} frames of {}",
                printable(&subject.source.stem())
            ));
            crash.map(|crash| describe(&args, subject, &crash)).into_iter().for_each(say);
        });
        has_failed |=
            outcome.as_ref().is_ok_and(|progress| progress.crashes > 0) || outcome.is_err();
        say(outcome.map_or_else(|error| error.to_string(), |progress| summary(subject, progress)));
    }
    bar.finish_and_clear();
    Ok(ExitCode::from(u8::from(has_failed)))
}

fn summary(subject: &Subject, progress: Progress) -> String {
    let Progress { frames, longest_play, reached, crashes } = progress;
    format!(
        "{}: {crashes} {} in {} frames; {reached}% of the code ran; the longest play was {} frames",
        subject.cart.name,
        if crashes == 1 { "crash" } else { "crashes" },
        HumanCount(frames),
        HumanCount(longest_play),
    )
}

/// Saves the crash's replay.
fn describe(args: &Args, subject: &Subject, crash: &Crash) -> String {
    let Crash { error, play } = crash;
    let cause = match play.start.key_order {
        0 => "",
        _ => ", when pairs() takes string keys in a certain order",
    };
    let replay = play.replay().to_string();
    let advice = match write_new(&args.out, &subject.source.stem(), "replay", replay.as_bytes()) {
        Ok(file) => format!("To see it:\n  {}", subject.setup.command(&subject.source, &file)),
        Err(error) => format!("Its replay is lost: {error:#}"),
    };
    format!("{error}\nIt happens in frame {}{cause}. {advice}\n", play.frames())
}
