//! Reading a cart and its includes from disk.

use std::io;
use std::path::{Path, PathBuf};

use super::files::{folder_of, read_file};
use super::sandbox::Sandbox;
use crate::cart::{Cart, LoadError, Problem};

/// Reads a cart, which may include files from its own folder tree and from `include_root`.
pub fn open_cart(path: &Path, include_root: Option<&Path>) -> Result<Cart, LoadError> {
    open_cart_listing_files(path, include_root, &mut Vec::new())
}

/// Also adds to `files` each file that it read or tried to read, even if it fails: the ones to watch.
pub fn open_cart_listing_files(
    path: &Path,
    include_root: Option<&Path>,
    files: &mut Vec<PathBuf>,
) -> Result<Cart, LoadError> {
    let name = path.to_string_lossy();
    let unreadable = |error| LoadError::new(&name, None, Problem::Unreadable(error));
    files.push(path.canonicalize().unwrap_or_else(|_| path.to_owned()));
    let bytes = read_file(path).map_err(unreadable)?;
    let folder = folder_of(path).canonicalize().map_err(unreadable)?;
    let sandbox = Sandbox::new(&folder, include_root).map_err(unreadable)?;
    read_cart(&name, &bytes, &folder, &sandbox, files)
}

/// Reads a file of Lua that is no cart, with the same rules for includes. Adds what it reads to `files`.
pub fn open_lua(
    path: &Path,
    include_root: Option<&Path>,
    files: &mut Vec<PathBuf>,
) -> Result<Cart, LoadError> {
    files.push(path.to_owned());
    let name = path.to_string_lossy();
    let bytes =
        read_file(path).map_err(|error| LoadError::new(&name, None, Problem::Unreadable(error)))?;
    Cart::from_lua(&name, &bytes, &mut |include| {
        read_file(files.push_mut(path_beside(path, include, include_root)?))
    })
}

/// Where a name in `file` leads, as long as that is in the file's folder tree or in `include_root`.
/// It starts with that folder as `file` spells it.
pub fn path_beside(file: &Path, name: &str, include_root: Option<&Path>) -> io::Result<PathBuf> {
    let folder = folder_of(file).canonicalize()?;
    let path = Sandbox::new(&folder, include_root)?.resolve(&folder, name)?;
    Ok(path.strip_prefix(&folder).map_or_else(|_| path.clone(), |rest| file.with_file_name(rest)))
}

/// Takes the includes from the canonical `folder`, and adds them to `files`.
pub fn read_cart(
    name: &str,
    bytes: &[u8],
    folder: &Path,
    sandbox: &Sandbox,
    files: &mut Vec<PathBuf>,
) -> Result<Cart, LoadError> {
    Cart::from_bytes(name, bytes, &mut |include| {
        read_file(files.push_mut(sandbox.resolve(folder, include)?))
    })
}
