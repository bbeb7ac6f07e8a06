//! `cairn8 info`.

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use super::values::Reach;
use crate::frontend::source::Source;
use crate::tools::info;

#[derive(clap::Args)]
pub struct Args {
    /// A .p8, .p8.png or .p8.rom file, or a bundled game: climber or crates
    cart: PathBuf,
    #[command(flatten)]
    reach: Reach,
}

pub fn main(args: Args) -> Result<ExitCode> {
    let source = Source::local(&args.cart);
    let cart = source.open(args.reach.include_root.as_deref())?;
    stdout().write_all(info::describe(&cart)?.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
