//! `cairn8 run`.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::values::{Reach, number};
use crate::cart::Format;
use crate::fixed::Fixed;
use crate::frontend::config::{Config, Reload};
use crate::frontend::interrupt;
use crate::frontend::outputs::{Files, Outputs};
use crate::frontend::overwrite::check_outputs;
use crate::frontend::plays::Plays;
use crate::frontend::setup::{Setup, Verdict};
use crate::frontend::source::{Opening, Source};
use crate::frontend::warnings::Warnings;
#[cfg(feature = "player")]
use crate::player::{self, Launch};
use crate::session::captures::Captures;
use crate::session::replay::Replay;
use crate::storage;
use crate::tools::headless;
use crate::{Options, bundled};

/// Of the pictures that are taken in play, which are made to be shared.
const CAPTURE_SCALE: u8 = 4;

#[cfg(not(feature = "player"))]
const NO_PLAYER: &str = "this build has no window or terminal player. Add --headless, or install \
    cairn8 again without --no-default-features";

#[derive(clap::Args)]
pub struct Args {
    /// A .p8, .p8.png or .p8.rom file, a folder to browse, '#ID' of a cart on the BBS, or a
    /// bundled game: climber (the default) or crates
    cart: Option<PathBuf>,
    /// Play in the terminal. This is the default when there is no display
    #[arg(long, conflicts_with_all = ["headless", "inspect"])]
    terminal: bool,
    /// Run as fast as possible, with no window, sound device or network
    #[arg(long)]
    headless: bool,
    /// Stop after this many frames [default with --headless: those of the input]
    #[arg(long, value_name = "N")]
    frames: Option<u64>,
    /// Start as if the cart had called srand(N) [default: 0 with --headless or --input, else random]
    #[arg(long, value_name = "N", value_parser = number, allow_negative_numbers = true)]
    seed: Option<Fixed>,
    /// Play this input: a replay, or one decimal btn() mask per frame
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Go on from the end of the last play of this cart, or of a replay
    #[arg(long, value_name = "FILE", conflicts_with_all = ["input", "seed"])]
    resume: Option<Option<PathBuf>>,
    /// Size of the window and of pictures, in multiples of 128 pixels
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=16))]
    scale: Option<u8>,
    /// Where saved data, captures and downloads go [default: cairn8 in the user's data folder].
    /// Without it, a headless run starts with no saved data, and keeps none
    #[arg(long, value_name = "DIR")]
    home: Option<PathBuf>,
    /// Keys, pad buttons, scale and volume [default: config.toml in the home folder]
    #[arg(long, value_name = "F.toml")]
    config: Option<PathBuf>,
    /// Let a headless run download carts from the BBS
    #[arg(long)]
    download: bool,
    #[command(flatten)]
    reach: Reach,
    #[command(flatten)]
    developer: Developer,
    #[command(flatten)]
    files: Files,
}

#[derive(clap::Args)]
#[command(next_help_heading = "For cart authors")]
struct Developer {
    /// Reload the cart when it or an included file is saved
    #[arg(long, value_name = "HOW", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "restart", conflicts_with = "headless")]
    watch: Option<Reload>,
    /// Evaluate each line of standard input in the cart; with --headless, after the last frame
    #[arg(long)]
    inspect: bool,
    /// Name each line where a number wraps around, once
    #[arg(long)]
    warn_overflow: bool,
    /// Drop frames when the cart goes over its CPU budget, as PICO-8 would
    #[arg(long)]
    throttle: bool,
    /// Run the cart's own object code instead of the native core
    #[arg(long)]
    no_native: bool,
    /// Use LuaJIT's interpreter only
    #[arg(long)]
    no_jit: bool,
}

pub fn main(mut args: Args) -> Result<ExitCode> {
    // In `--resume game.p8`, the name is the cart's.
    if let (None, Some(replay)) = (&args.cart, &mut args.resume) {
        args.cart = replay.take_if(|name| names_a_cart(name));
    }
    let home = args.home.clone().or_else(storage::default_home);
    let home = home.context("this user has no data folder: name one with --home")?;
    let config = match &args.config {
        Some(path) => Config::load(path)?,
        None if args.headless && !args.download => Config::default(),
        None => Config::load_from_home(&home)?,
    };
    let mut setup = Setup {
        options: options(&args),
        uses_saves: !args.headless || args.home.is_some(),
        warnings: Some(Warnings::default()),
        ..Setup::new(home, args.reach.include_root.take())
    };
    setup.bbs.address = (args.download || !args.headless).then(|| config.bbs.clone());
    let opening = opening(&args, &setup)?;
    let mut inputs = Vec::new();
    let cart = match &opening {
        Opening::Cart { source, .. } if args.headless || args.files.paths().next().is_some() => {
            Some(source.open_listing_files(setup.include_root.as_deref(), &mut inputs))
        }
        _ => None,
    };
    let named = [&args.input, &args.resume.clone().flatten(), &args.config];
    inputs.extend(named.into_iter().flatten().cloned().chain([setup.home.join("config.toml")]));
    check_outputs(args.files.paths(), &inputs)?;
    let outputs = Outputs::new(args.files, args.scale.unwrap_or(1))?;

    let verdict = match opening {
        Opening::Cart { source, replay, .. }
            if args.headless
                && let Some(cart) = cart =>
        {
            let has_input = args.input.is_some() || args.resume.is_some();
            let length = if has_input { replay.frames() } else { u64::MAX };
            let (frames, saves) = (args.frames.unwrap_or(length), setup.saves(&source, &replay));
            let output: Box<dyn Write> = match frames {
                u64::MAX => Box::new(interrupt::PipedOutput),
                _ => Box::new(stdout()),
            };
            let run = setup.start_printing_to(output, &source, cart?, saves, replay)?;
            let captures = Captures::new(&setup.home, source.stem(), args.scale.unwrap_or(1));
            headless::play(run, frames, outputs, captures, args.developer.inspect)?
        }
        #[cfg(not(feature = "player"))]
        _ => anyhow::bail!(NO_PLAYER),
        #[cfg(feature = "player")]
        opening => player::play(Launch {
            opening,
            setup,
            outputs,
            capture_scale: args.scale.unwrap_or(CAPTURE_SCALE),
            config: Config { scale: args.scale.or(config.scale), ..config },
            repeatable: args.seed.is_some() || args.input.is_some(),
            frames: args.frames,
            watch: args.developer.watch,
            inspect: args.developer.inspect,
            terminal: args.terminal,
        })?,
    };
    Ok(ExitCode::from(match verdict {
        Verdict::Failed => 1,
        Verdict::Fine if interrupt::requested() => interrupt::EXIT_STATUS,
        Verdict::Fine => 0,
    }))
}

fn names_a_cart(name: &Path) -> bool {
    let name = name.to_string_lossy();
    Format::named(&name).is_some() || name.starts_with('#') || bundled::Game::named(&name).is_some()
}

fn options(args: &Args) -> Options {
    Options {
        seed: args.seed.unwrap_or(Fixed::ZERO),
        jit: !args.developer.no_jit,
        native: !args.developer.no_native,
        sound: !args.headless || args.files.wav.is_some(),
        throttle: args.developer.throttle,
        inspect: args.developer.inspect,
        warn_overflow: args.developer.warn_overflow,
        ..Options::default()
    }
}

fn opening(args: &Args, setup: &Setup) -> Result<Opening> {
    let source = match &args.cart {
        None => Source::Bundled(bundled::GAMES[0]),
        Some(folder) if folder.is_dir() => {
            let needs_cart = args.headless || args.input.is_some() || args.resume.is_some();
            ensure!(!needs_cart, "{} is a folder: name a cart in it", folder.display());
            return Ok(Opening::Folder(folder.clone()));
        }
        Some(name) => Source::named(name, &setup.bbs)?,
    };
    let replay = match (&args.input, &args.resume) {
        (Some(file), _) | (_, Some(Some(file))) => Replay::load(file)?,
        (_, Some(None)) => {
            let files = Plays::of(&source, &setup.home).files();
            let none = || format!("there is no earlier play of {} to resume", source.stem());
            Replay::load(&files.first().with_context(none)?.1)?
        }
        (None, None) => Replay::default(),
    };
    if let Some(start) = &replay.start {
        let same_seed = args.seed.is_none_or(|seed| seed == start.seed);
        ensure!(same_seed, "the replay was recorded with --seed {}", start.seed.to_hex());
        let same_pace = start.throttle || !args.developer.throttle;
        ensure!(same_pace, "the replay was recorded without --throttle");
    }
    Ok(Opening::Cart { source, replay, resume: args.resume.is_some() })
}
