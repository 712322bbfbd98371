//! A Unix socket and its file.

use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::{Path, PathBuf};
use std::{fs, io};

use futures_util::stream::{self, Stream};

use super::Accepted;

/// A listening socket that removes its file when it is dropped.
pub(super) struct SocketFile {
    listener: UnixListener,
    path: PathBuf,
    id: FileId,
}

/// Distinguishes a file from a later one at the same path.
#[derive(PartialEq, Eq)]
struct FileId {
    device: u64,
    inode: u64,
}

impl FileId {
    fn at(path: &Path) -> io::Result<Self> {
        let metadata = fs::symlink_metadata(path)?;
        Ok(Self { device: metadata.dev(), inode: metadata.ino() })
    }
}

impl SocketFile {
    /// The file is created with the mode that the umask leaves, so it is never more open than that.
    pub(super) fn bind(path: &Path) -> io::Result<Self> {
        remove_if_stale(path)?;
        let listener = UnixListener::bind(path)?;
        let file = Self { listener, path: path.to_owned(), id: FileId::at(path)? };
        file.listener.set_nonblocking(true)?;
        Ok(file)
    }

    /// Registers the socket with the current runtime. The file is removed when the stream is
    /// dropped.
    pub(super) fn accept(self) -> io::Result<impl Stream<Item = io::Result<Accepted>>> {
        let listener = tokio::net::UnixListener::from_std(self.listener.try_clone()?)?;
        Ok(stream::poll_fn(move |context| {
            let _file = &self;
            listener.poll_accept(context).map(|accepted| {
                Some(accepted.and_then(|(stream, _)| stream.into_std()).map(Accepted::Unix))
            })
        }))
    }
}

impl Drop for SocketFile {
    fn drop(&mut self) {
        // The path may by now lead to someone else's file, such as the next service's socket.
        if FileId::at(&self.path).is_ok_and(|id| id == self.id) {
            // If the removal fails, the next start removes the stale file.
            fs::remove_file(&self.path).ok();
        }
    }
}

/// Removes the socket file that a killed service left behind. Any other file at the path is an
/// error.
fn remove_if_stale(path: &Path) -> io::Result<()> {
    let Ok(metadata) = fs::symlink_metadata(path) else { return Ok(()) };
    if !metadata.file_type().is_socket() {
        return Err(io::Error::new(io::ErrorKind::AlreadyExists, "the file there is not a socket"));
    }
    match UnixStream::connect(path) {
        Ok(_) => Err(io::Error::new(io::ErrorKind::AddrInUse, "another program listens there")),
        Err(error) if error.kind() == io::ErrorKind::ConnectionRefused => fs::remove_file(path),
        Err(error) => Err(error),
    }
}
