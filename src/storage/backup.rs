//! The folder for saved data that would otherwise have been lost.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::files::{FINGERPRINT_DIGITS, fingerprint, folder_of, write_in_new_folder};

const MAX_FILES: usize = 256;
const MAX_BYTES: u64 = 64 << 20;

/// Where a backup of `file` with these contents goes.
pub fn path(home: &Path, file: &Path, bytes: &[u8]) -> PathBuf {
    let name = file.file_name().unwrap_or_default().display();
    home.join("backup").join(format!("{}-{name}", fingerprint(bytes)))
}

/// Writes a backup, and removes older ones if the folder is then over its bound.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_in_new_folder(path, bytes)?;
    let mut others = list(folder_of(path));
    others.retain(|other| other.path != path);
    loop {
        let size = bytes.len() as u64 + others.iter().map(|other| other.size).sum::<u64>();
        let weigh: fn(&Backup) -> u64 = match () {
            () if size > MAX_BYTES => |backup| backup.size,
            () if others.len() >= MAX_FILES => |_| 1,
            () => return Ok(()),
        };
        let Some(index) = oldest_of_largest_group(&others, weigh) else { return Ok(()) };
        // The new backup is safe, whatever becomes of this one.
        let _ = fs::remove_file(others.swap_remove(index).path);
    }
}

struct Backup {
    path: PathBuf,
    /// The name of the file that it is a backup of.
    of: String,
    size: u64,
    written: SystemTime,
}

/// Files that the user has put there, or renamed, are not listed.
fn list(folder: &Path) -> Vec<Backup> {
    let backup = |entry: fs::DirEntry| {
        let (name, metadata) = (entry.file_name().into_string().ok()?, entry.metadata().ok()?);
        let (digits, of) = name.split_once('-')?;
        let is_ours = digits.len() == FINGERPRINT_DIGITS && hex::decode(digits).is_ok();
        let (path, size, written) = (entry.path(), metadata.len(), metadata.modified().ok()?);
        is_ours.then(|| Backup { path, of: of.to_owned(), size, written })
    };
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(backup).collect()
}

/// So a game that makes many backups pushes out its own, and not the only one of another.
fn oldest_of_largest_group(backups: &[Backup], weigh: fn(&Backup) -> u64) -> Option<usize> {
    let mut weights = HashMap::<&str, u64>::new();
    for backup in backups {
        *weights.entry(&backup.of).or_default() += weigh(backup);
    }
    (0..backups.len()).min_by_key(|&index| {
        let Backup { of, written, .. } = &backups[index];
        (std::cmp::Reverse(weights[&**of]), *written)
    })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_oldest_backups_of_the_busiest_file_make_room() {
        for (count, size, kept) in [(MAX_FILES + 9, 1, MAX_FILES), (9, MAX_BYTES / 4, 5)] {
            let home = tempfile::tempdir().unwrap();
            let place =
                |file: &str, age: usize| path(home.path(), file.as_ref(), &age.to_le_bytes());
            let plant = |path: &Path, age: usize, size| {
                let file = fs::File::create(path).unwrap();
                file.set_len(size).unwrap();
                file.set_modified(SystemTime::now() - Duration::from_mins(age as u64)).unwrap();
            };
            let (rare, users) = (place("rare.p8", 0), home.path().join("backup/my-level.p8"));
            fs::create_dir(folder_of(&rare)).unwrap();
            plant(&rare, 9999, 1);
            plant(&users, 9999, 1);
            (1..count).for_each(|age| plant(&place("busy.p8", age), age, size));
            write(&place("busy.p8", 0), b"new").unwrap();
            assert!(rare.exists() && users.exists());
            let ages: Vec<_> = (0..count).filter(|&age| place("busy.p8", age).exists()).collect();
            assert_eq!(ages, Vec::from_iter(0..kept - 1));
        }
    }
}
