"""One process to a SQLite file: two would both poll, and neither would hear of the other's moves."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock, Timeout

from bluffhouse.settings import SetupError


def sqlite_file(url: sa.URL) -> Path | None:
    return Path(str(url.database)).resolve() if url.get_backend_name() == "sqlite" else None


def require_folder(path: Path) -> Path:
    if not path.parent.is_dir():
        raise SetupError(
            f"The folder {path.parent} does not exist. Create it, or change BLUFFHOUSE_DATABASE_URL."
        )
    return path


@contextmanager
def sole_use(url: sa.URL) -> Iterator[bool]:
    """Yields whether this process has the database to itself."""
    path = sqlite_file(url)
    if path is None:
        yield False
        return
    lock = FileLock(f"{require_folder(path)}.lock", blocking=False)
    try:
        if not path.exists():
            path.touch(0o600)  # it will hold every hand; SQLite gives its other files the same mode
        lock.acquire()
    except Timeout:
        raise SetupError(
            f"Another Bluffhouse is using {path}. Stop it first; several workers need PostgreSQL."
        ) from None
    except OSError as error:
        raise SetupError(
            f"{path} cannot be written ({error.strerror}). Change BLUFFHOUSE_DATABASE_URL."
        ) from None
    try:
        yield True
    finally:
        lock.release()
