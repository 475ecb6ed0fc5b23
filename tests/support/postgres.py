"""A real PostgreSQL of the tests' own, in a temporary folder on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import asyncpg
import pytest


def unavailable(what):
    """Skip, except in CI, where a skipped test would hide a missing install step."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{what} is not installed")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def programs():
    """The folder with the server's programs. Debian keeps them off the PATH."""
    found = shutil.which("pg_ctl") or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)
    return found and Path(found).parent


class Postgres:
    def __init__(self, folder, *, durable):
        self.folder, self.port, self.durable = folder, free_port(), durable
        self.user = (
            "postgres" if os.name == "posix" and os.geteuid() == 0 else None
        )  # it will not run as root
        if self.user:
            shutil.chown(folder, self.user)
        self._run(
            "initdb", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--locale=C", "--no-sync"
        )

    def _run(self, program, *arguments):
        command = [programs() / program, f"--pgdata={self.folder}/data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, capture_output=True)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -c fsync={'on' if self.durable else 'off'}"
        self._run("pg_ctl", "start", "--wait", f"--log={self.folder}/log", f"--options={options}")

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    def url(self, name):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{name}"

    async def create(self):
        """The address of a new, empty database."""
        name, connection = f"test_{secrets.token_hex(6)}", await asyncpg.connect(self.url("postgres"))
        await connection.execute(f"CREATE DATABASE {name}")
        await connection.close()
        return self.url(name)


@contextmanager
def postgres_server(*, durable=False):
    if not programs():
        unavailable("PostgreSQL")
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(folder, durable=durable)
        server.start()
        try:
            yield server
        finally:
            server.stop()
