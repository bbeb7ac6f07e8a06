//! Compiles the Lua prelude to bytecode. Parsing it would be a quarter of a console's start-up.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use mlua::{BString, Lua, LuaOptions, StdLib};

const PRELUDE: &str = "src/runtime/prelude";
/// `runtime/error.rs` knows the prelude's errors by this name.
const CHUNK_NAME: &str = "=__8prelude";

/// The mode asks for the bytecode of a 64-bit or of a 32-bit LuaJIT, whichever the host has.
const COMPILE: &str = "local source, name, mode = ...
    return string.dump(assert(load(source, name, mode)), mode .. 'd')";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={PRELUDE}");
    let lua = Lua::new_with(StdLib::STRING, LuaOptions::default())?;
    let mode = if env::var("CARGO_CFG_TARGET_POINTER_WIDTH")? == "64" { "tX" } else { "tW" };
    for entry in fs::read_dir(PRELUDE)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "lua") {
            let arguments = (fs::read_to_string(&path)?, CHUNK_NAME, mode);
            let bytecode: BString = lua.load(COMPILE).call(arguments)?;
            let name = path.with_extension("luac");
            let name = name.strip_prefix(PRELUDE)?;
            fs::write(Path::new(&env::var("OUT_DIR")?).join(name), bytecode)?;
        }
    }
    Ok(())
}
