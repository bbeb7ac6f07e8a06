//! `cairn8 profile`.

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use super::values::{Reach, number};
use crate::Options;
use crate::fixed::Fixed;
use crate::frontend::interrupt;
use crate::frontend::outputs::write_file;
use crate::frontend::overwrite::check_outputs;
use crate::frontend::setup::memory_warning;
use crate::session::replay::Replay;
use crate::tools::profile::Profile;
use crate::tools::subject::Subject;

const FRAMES_WITHOUT_INPUT: u64 = 600;

#[derive(clap::Args)]
pub struct Args {
    /// A .p8, .p8.png or .p8.rom file, or a bundled game
    cart: PathBuf,
    /// Play this input: a replay, or one decimal btn() mask per frame
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Stop after this many frames [default: those of the input, or 600]
    #[arg(long, value_name = "N")]
    frames: Option<u64>,
    /// Start as if the cart had called srand(N). A replay has a seed of its own
    #[arg(long, value_name = "N", default_value = "0", value_parser = number)]
    #[arg(allow_negative_numbers = true)]
    seed: Fixed,
    /// Write a flame graph
    #[arg(long, value_name = "F.svg")]
    svg: Option<PathBuf>,
    /// How many functions and lines to list
    #[arg(long, value_name = "N", default_value_t = 15)]
    top: usize,
    #[command(flatten)]
    reach: Reach,
}

pub fn main(args: Args) -> Result<ExitCode> {
    let subject = Subject::open(&args.cart, args.reach.include_root)?;
    check_outputs(&args.svg, &[&subject.files, args.input.as_slice()].concat())?;
    let replay = args.input.as_deref().map(Replay::load).transpose()?;
    let frames =
        args.frames.or(replay.as_ref().map(Replay::frames)).unwrap_or(FRAMES_WITHOUT_INPUT);
    let options = Options { seed: args.seed, ..Options::default() };
    interrupt::catch(|| ());
    let profile = Profile::take(&subject, options, &replay.unwrap_or_default(), frames)?;
    if let Some(file) = &args.svg {
        write_file(file, profile.flame_graph().as_bytes())?;
    }
    // A reader may stop early.
    let _ = stdout().write_all(profile.report(args.top)?.as_bytes());
    if let Some(warning) = memory_warning(profile.peak_kib) {
        eprintln!("{warning}");
    }
    if args.input.is_none() {
        eprintln!(
            "\nNothing was pressed. To profile real play, run with --record FILE, then give --input FILE."
        );
    }
    profile.error.map_or(Ok(ExitCode::SUCCESS), |error| Err(error.into()))
}
