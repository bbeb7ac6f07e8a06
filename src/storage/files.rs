//! Reading and writing whole files safely.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use same_file::Handle;

use crate::cart::{MAX_FILE_SIZE, Problem};

pub const FINGERPRINT_DIGITS: usize = 12;

/// Puts the path in the error's message.
pub fn about(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

/// Reads a whole file of up to [`MAX_FILE_SIZE`]. Opening a pipe or a device could wait for ever.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::new(ErrorKind::InvalidInput, "not an ordinary file"));
    }
    let limit = MAX_FILE_SIZE as u64;
    if metadata.len() > limit {
        return Err(io::Error::new(ErrorKind::FileTooLarge, Problem::FileTooLarge));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The folder that holds a file, also when the path is a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Short, and the same in every version: for telling paths and contents apart in file names.
pub fn fingerprint(bytes: &[u8]) -> String {
    sha1_smol::Sha1::from(bytes).digest().to_string()[..FINGERPRINT_DIGITS].to_owned()
}

/// Writes a file that the user named, so that after a crash or a power cut it holds either its old
/// contents or the new ones. A link is followed; a pipe or a device is written to.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() => fs::write(path, bytes),
        // /dev/stdout may lead to a log, and replacing that would lose what is in it.
        Ok(_) if leads_to(path, Handle::stdout()) => {
            io::stdout().write_all(bytes).and(io::stdout().flush())
        }
        Ok(_) if leads_to(path, Handle::stderr()) => io::stderr().write_all(bytes),
        Ok(_) => replace(&path.canonicalize()?, bytes),
        Err(_) => replace(path, bytes),
    }
}

/// Whether [`write_atomically`] adds to what is there, and replaces nothing.
pub fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| match metadata.is_file() {
        true => leads_to(path, Handle::stdout()) || leads_to(path, Handle::stderr()),
        false => !metadata.is_dir(),
    })
}

fn leads_to(file: &Path, stream: io::Result<Handle>) -> bool {
    stream.is_ok_and(|stream| Handle::from_path(file).ok() == Some(stream))
}

/// A link at `path` is itself replaced.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut builder = tempfile::Builder::new();
    // The default would hide the file from other users, whatever the umask says.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    // The full error would name the temporary file, which the user never asked for.
    let mut file = builder.tempfile_in(folder_of(path)).map_err(|error| error.kind())?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_data()?;
    file.persist(path)?;
    Ok(())
}

/// Writes a file under the home folder atomically, after making its folder. No link is followed.
pub fn write_in_new_folder(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    replace(path, bytes)
}
