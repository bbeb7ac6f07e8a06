//! `cairn8 check`.

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use super::values::Reach;
use crate::frontend::source::Source;
use crate::tools::check::Report;

#[derive(clap::Args)]
pub struct Args {
    /// A .p8, .p8.png or .p8.rom file, or a bundled game
    cart: PathBuf,
    /// Print one JSON object: tokens, characters, compressed, errors and warnings
    #[arg(long)]
    json: bool,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    reach: Reach,
}

pub fn main(args: Args) -> Result<ExitCode> {
    let report = Report::of(&Source::local(&args.cart).open(args.reach.include_root.as_deref())?);
    let text = if args.json { serde_json::to_string(&report)? + "\n" } else { report.to_string() };
    stdout().write_all(text.as_bytes())?;
    let failed = !report.errors.is_empty() || (args.strict && !report.warnings.is_empty());
    Ok(ExitCode::from(u8::from(failed)))
}
