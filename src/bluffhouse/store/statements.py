"""Running the few statements that every move needs.

On SQLite, SQLAlchemy takes several times as long over one of these as the database does. So there each is
compiled once, and handed straight to the driver.
"""

import json
import sqlite3
from collections import namedtuple
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from functools import cache
from typing import Any, TypeAlias

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite as sqlite_dialect
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

from bluffhouse.store import sqlite

Values: TypeAlias = Mapping[str, Any]
_SQLITE = sqlite_dialect.dialect(paramstyle="named")


class _Among(FunctionElement[bool]):
    inherit_cache = True


def among(column: sa.Column[Any], name: str) -> sa.ColumnElement[bool]:
    """`column IN` the list of that name, as one statement however long the list is."""
    return _Among(column, sa.bindparam(name, type_=sa.ARRAY(column.type)))


@compiles(_Among, "postgresql")
def _among_an_array(element: _Among, compiler: SQLCompiler, **how: Any) -> str:
    return "{} = ANY({})".format(*(compiler.process(part, **how) for part in element.clauses))


@compiles(_Among, "sqlite")
def _among_json(element: _Among, compiler: SQLCompiler, **how: Any) -> str:
    parts = (compiler.process(part, **how) for part in element.clauses)
    return "{} IN (SELECT value FROM json_each({}))".format(*parts)


class Statements:
    """Only for statements that are built once, as constants."""

    def __init__(self, connection: AsyncConnection) -> None:
        self.connection = connection

    async def read(self, query: sa.Select[Any], values: Values) -> Sequence[Any]:
        return (await self.connection.execute(query, values)).all()

    async def write(self, statement: sa.Insert | sa.Update, rows: Sequence[Values]) -> None:
        await self.connection.execute(statement, rows)


class _Direct(Statements):
    def __init__(self, connection: AsyncConnection, driver: Any) -> None:
        super().__init__(connection)
        self.driver: sqlite.Connection = driver

    async def read(self, query: sa.Select[Any], values: Values) -> Sequence[Any]:
        text, constants = _compiled(query)
        given = {name: json.dumps(each) if type(each) is list else each for name, each in values.items()}
        with _as_sqlalchemy_errors():
            return list(map(_row_type(query)._make, self.driver.plain.execute(text, constants | given)))

    async def write(self, statement: sa.Insert | sa.Update, rows: Sequence[Values]) -> None:
        with _as_sqlalchemy_errors():
            self.driver.plain.executemany(_compiled(statement, *rows[0])[0], rows)


@cache
def _compiled(statement: sa.ClauseElement, *columns: str) -> tuple[str, dict[str, Any]]:
    compiled = statement.compile(dialect=_SQLITE, column_keys=list(columns))
    return str(compiled), dict(compiled.params or {})


@cache
def _row_type(query: sa.Select[Any]) -> Any:
    return namedtuple("Row", query.selected_columns.keys())


@contextmanager
def _as_sqlalchemy_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise sa.exc.DBAPIError.instance(None, None, error, sqlite3.Error) from error


class Transactions:
    """They come one at a time."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    @asynccontextmanager
    async def begin(self) -> AsyncIterator[Statements]:
        async with self._engine.begin() as connection:
            yield Statements(connection)

    async def close(self) -> None:
        """Give back whatever is kept between them."""


class _OnOneConnection(Transactions):
    """To SQLAlchemy it is all one long transaction, while the driver begins and commits each."""

    _kept: _Direct | None = None

    @asynccontextmanager
    async def begin(self) -> AsyncIterator[Statements]:
        try:
            statements = await self._locked()
            yield statements
            with _as_sqlalchemy_errors():
                await statements.driver.commit()
        except BaseException:
            await self.close()  # which rolls back
            raise

    async def _locked(self) -> _Direct:
        if self._kept:
            with _as_sqlalchemy_errors():
                await self._kept.driver.lock()
        else:
            connection = await self._engine.connect()
            self._kept = _Direct(connection, (await connection.get_raw_connection()).driver_connection)
            await connection.begin()
        return self._kept

    async def close(self) -> None:
        kept, self._kept = self._kept, None
        if kept:
            await kept.connection.close()


def transactions_on(engine: AsyncEngine) -> Transactions:
    return _OnOneConnection(engine) if engine.dialect.name == "sqlite" else Transactions(engine)
