"""Where a model comes from. It is fetched and loaded in the background, so that no game waits for it."""

import logging
import os
import time
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from pkgutil import resolve_name
from threading import Thread
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bluffhouse.embeddings.model import Model

RETRY_AFTER = 3600.0

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Source:
    repository: str
    revision: str
    files: tuple[str, ...]
    reader: str  # the class that runs those files, by name, since importing it takes time and memory
    libraries: tuple[str, ...]

    def is_installed(self) -> bool:
        return all(map(_is_importable, ("huggingface_hub", *self.libraries)))

    def is_allowed(self) -> bool:
        return os.environ.get("BLUFFHOUSE_EMBEDDINGS", "").strip().lower() != "off" and self.is_installed()

    def get(self) -> "Model | None":
        """The model, if it is allowed and ready. Otherwise the caller makes do without."""
        return _loader(self, _folder()).get() if self.is_allowed() else None

    def load(self) -> "Model":
        """The model, however long it takes, or an exception: for scripts and tests."""
        return _read(self, self.fetch(_folder()))

    def is_on_disk(self, folder: str) -> bool:
        if folder:
            return all(Path(folder, name).is_file() for name in self.files)
        from huggingface_hub import try_to_load_from_cache

        found = (try_to_load_from_cache(self.repository, name, revision=self.revision) for name in self.files)
        return all(isinstance(path, str) for path in found)

    def fetch(self, folder: str) -> tuple[Path, ...]:
        """The files, from a folder laid out like their repository or else from the hub or its cache."""
        if folder:
            return tuple(Path(folder, name) for name in self.files)
        from huggingface_hub import hf_hub_download

        return tuple(
            Path(hf_hub_download(self.repository, name, revision=self.revision)) for name in self.files
        )


class Loader:
    """One attempt at a time, and after a failure none for an hour."""

    # A model that is on disk takes a second to load. The arena and reviews wait, so that a seed repeats.
    is_patient = True

    def __init__(self, source: Source, folder: str) -> None:
        self._source, self._folder = source, folder
        self._model: Model | None = None
        self.attempt: Thread | None = None
        self._retry_at = 0.0

    def get(self) -> "Model | None":
        is_trying = self.attempt is not None and self.attempt.is_alive()
        if self._model is None and not is_trying and time.monotonic() >= self._retry_at:
            self.attempt = Thread(target=self._load, name="embeddings", daemon=True)
            self.attempt.start()
            if self.is_patient and (self._folder or self._source.is_on_disk("")):
                self.attempt.join()
        return self._model

    def _load(self) -> None:
        try:
            self._model = _read(self._source, self._source.fetch(self._folder))
        except Exception as error:  # the hub and the runtimes each raise types of their own
            self._retry_at = time.monotonic() + RETRY_AFTER
            log.warning(
                "No embedding model %s, so AI seats play without it: %s", self._source.repository, error
            )


_loader = cache(Loader)


def never_wait() -> None:
    """For a process that thinks for live tables: until a model is loaded, its moves do without."""
    Loader.is_patient = False


def _folder() -> str:
    return os.environ.get("BLUFFHOUSE_MODEL_DIR", "")


@cache
def _is_importable(library: str) -> bool:
    return find_spec(library) is not None


@cache
def _read(source: Source, files: tuple[Path, ...]) -> "Model":
    model: Model = resolve_name(source.reader)(*files)
    return model
