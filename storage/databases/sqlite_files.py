"""The files that make up a SQLite database, as the file system sees them."""

import os
import sys
from contextlib import suppress
from pathlib import Path, PurePath
from urllib.parse import quote

LOGS = ("-wal", "-journal")
WORKING_FILES = (*LOGS, "-shm", ".lock")
STALE_LOG = "-wal.stale"
DELETIONS = ".forgotten"
RESTORING = ".restoring"
_WITHOUT_LOG = b"\x01\x01"  # Bytes 18 and 19 of the header.


def beside(path: Path, suffix: str) -> Path:
    return Path(f"{os.path.realpath(path)}{suffix}")


def is_reserved(name: Path, database: Path) -> bool:
    suffixes = (*WORKING_FILES, STALE_LOG, DELETIONS, RESTORING)
    return beside(name, "") in (beside(database, suffix) for suffix in suffixes)


def size(path: Path) -> int:
    """In bytes, with its log."""
    total = 0
    for suffix in ("", *LOGS):
        with suppress(FileNotFoundError):
            total += beside(path, suffix).stat().st_size
    return total


def uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, which is where `as_uri` puts the server of a Windows network path."""
    name = path.as_posix()
    if path.drive:
        name = name.replace("//?/UNC/", "//", 1).removeprefix("//?/")
    return f"file://{'' if name.startswith('/') else '/'}{quote(os.fsencode(name), safe='/:')}"


def has_stale_log(path: Path) -> bool:
    """Whether a backup has been copied over the database, and the old log left.

    A backup's header says that it has no log. A plain copy of a database cannot be told from the original.
    """
    try:
        if not beside(path, "-wal").stat().st_size:
            return False
        with path.open("rb") as file:
            return file.read(20)[18:] == _WITHOUT_LOG
    except OSError:
        return False


def is_writable(path: Path) -> bool:
    return all(os.access(each, os.W_OK) for each in (path, path.resolve().parent))


def is_locked(path: Path) -> bool:
    """Whether a bot owns the database. Taking the lock in the usual way would write its file."""
    try:
        file = beside(path, ".lock").open("rb")
    except OSError:
        return False
    with file:
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
                msvcrt.locking(file.fileno(), msvcrt.LK_UNLCK, 1)
            else:
                import fcntl

                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            return True
    return False


def put_in_place(finished: Path, name: Path) -> None:
    """Rename a file, so that even after a power cut the name has all of it, or what it had before."""
    with finished.open("rb+") as file:
        flush(file.fileno())
    flush_folder(name.parent)
    finished.replace(name)
    flush_folder(name.parent)


def flush_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows and some file systems cannot.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            flush(descriptor)
        finally:
            os.close(descriptor)


def flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
