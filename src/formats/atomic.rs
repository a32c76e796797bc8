//! Replacing a file completely or not at all.

use std::{
    fs::{self, File},
    io::{self, BufWriter, ErrorKind, Write},
    path::{Path, PathBuf},
};

/// The most symbolic links that are followed, which is as many as Linux follows.
const MOST_LINKS: usize = 40;
const BUFFER_BYTES: usize = 1 << 16;

/// Writes a file so that a failure or a crash keeps the old one, and leaves no part of the new.
///
/// A link stays a link, and a file keeps its permissions. Pipes and devices are written directly.
pub(crate) fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    try_write_atomically(path, write)
}

/// [`write_atomically`], for a writer with its own result and errors.
pub(super) fn try_write_atomically<T, E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<T, E>,
) -> Result<T, E> {
    let Some(target) = file_to_replace(path) else {
        return buffered(&File::options().append(true).open(path)?, write);
    };
    let permissions = fs::metadata(&target).ok().map(|old| old.permissions());
    // A rename needs permission only on the folder, so it would replace a read-only file.
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::from(ErrorKind::PermissionDenied).into());
    }
    let folder = target.parent().unwrap_or(Path::new(""));
    // `make_in` gives the draft a new file's usual permissions. A temporary file's are private.
    let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        if_supported(draft.as_file().set_permissions(permissions))?;
    }
    let written = buffered(draft.as_file(), write)?;
    if_supported(draft.as_file().sync_all())?;
    draft.persist(&target).map_err(|failure| failure.error)?;
    Ok(written)
}

/// Turns a "not supported" error into success. Some network folders cannot sync, lock or set
/// permissions, and it is better to write without those than not to write.
pub(crate) fn if_supported(result: io::Result<()>) -> io::Result<()> {
    // On macOS, ENOTSUP is not the EOPNOTSUPP that the standard library knows.
    #[cfg(unix)]
    let codes = [libc::ENOTSUP, libc::ENOTTY, libc::EINVAL, libc::ENOLCK];
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let codes = [1, 50];
    match result {
        Err(error) if error.kind() == ErrorKind::Unsupported => Ok(()),
        Err(error) if error.raw_os_error().is_some_and(|code| codes.contains(&code)) => Ok(()),
        other => other,
    }
}

/// Follows symbolic links to the file that a write to `path` would replace or create. `None` for a
/// pipe, a device or anything else that is not a regular file.
pub(crate) fn file_to_replace(path: &Path) -> Option<PathBuf> {
    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        // These name open descriptors, as /dev/stdout does. A rename would leave the descriptor
        // pointing at the old file.
        if target.starts_with("/proc") || target.starts_with("/dev/fd") {
            return None;
        }
        let Ok(link) = fs::read_link(&target) else {
            let is_special = fs::metadata(&target).is_ok_and(|old| !old.is_file());
            return (!is_special).then_some(target);
        };
        target = target.parent()?.join(link);
    }
    None
}

fn buffered<T, E: From<io::Error>>(
    file: &File,
    write: impl FnOnce(&mut dyn Write) -> Result<T, E>,
) -> Result<T, E> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, file);
    let written = write(&mut out)?;
    out.flush()?;
    Ok(written)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_keeps_the_old_file_and_leaves_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze.txt");
        write_atomically(&path, |out| out.write_all(b"old")).unwrap();

        let outcome = write_atomically(&path, |out| {
            out.write_all(&[0; 2 * BUFFER_BYTES])?;
            Err(ErrorKind::StorageFull.into())
        });

        assert_eq!(outcome.unwrap_err().kind(), ErrorKind::StorageFull);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_folder_that_cannot_sync_is_no_failure_and_a_failing_disk_is() {
        let is_ok = |code| if_supported(Err(io::Error::from_raw_os_error(code))).is_ok();
        assert_eq!([libc::ENOTSUP, libc::ENOTTY, libc::EINVAL, libc::ENOLCK].map(is_ok), [true; 4]);
        assert_eq!([libc::EIO, libc::ENOSPC, libc::EDQUOT].map(is_ok), [false; 3]);
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_are_respected() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let (link, file) = (folder.path().join("link"), folder.path().join("file"));
        let set_mode = |mode| fs::set_permissions(&file, fs::Permissions::from_mode(mode)).unwrap();
        symlink("file", &link).unwrap();
        write_atomically(&link, |out| out.write_all(b"first")).unwrap();

        set_mode(0o640);
        write_atomically(&link, |out| out.write_all(b"second")).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);

        set_mode(0o440);
        assert!(write_atomically(&link, |out| out.write_all(b"third")).is_err());
        assert_eq!(fs::read(&file).unwrap(), b"second");
    }
}
