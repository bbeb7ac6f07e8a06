//! `cairn8 convert`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::values::Reach;
use crate::cart::Format;
use crate::frontend::outputs::{cannot_write, write_file};
use crate::frontend::overwrite::check_output;
use crate::frontend::source::Source;

#[derive(clap::Args)]
pub struct Args {
    /// The cart or bundled game to read. Its includes are flattened
    cart: PathBuf,
    /// The file to write; its ending picks the format: .p8, .p8.png or .p8.rom
    output: PathBuf,
    /// Replace the output if it exists, unless it is the cart or a file that the cart includes
    #[arg(long, short)]
    force: bool,
    #[command(flatten)]
    reach: Reach,
}

pub fn main(args: Args) -> Result<ExitCode> {
    let output = args.output.to_string_lossy();
    let format = Format::named(&output)
        .with_context(|| format!("{output}: the name must end in .p8, .p8.png or .p8.rom"))?;
    let (source, mut inputs) = (Source::local(&args.cart), Vec::new());
    let cart = source.open_listing_files(args.reach.include_root.as_deref(), &mut inputs)?;
    check_output(&args.output, &inputs)?;
    ensure!(args.force || !args.output.exists(), "{output} exists; --force replaces it");
    let bytes = cart.to_bytes(format).with_context(|| cannot_write(&args.output))?;
    write_file(&args.output, &bytes)?;
    if format == Format::Rom && (cart.label.is_some() || !cart.extra_sections.is_empty()) {
        eprintln!(
            "{output} holds only code and data: a .p8.rom has no room for a label or other sections"
        );
    }
    Ok(ExitCode::SUCCESS)
}
