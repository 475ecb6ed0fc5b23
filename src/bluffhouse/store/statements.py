"""Running the few statements that every move needs, and those that begin and end its transaction.

SQLAlchemy takes several times as long over one of these as the database does. So each is compiled once, and
handed straight to the driver.
"""

import json
import sqlite3
from abc import ABC, abstractmethod
from collections import namedtuple
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import cache
from typing import Any, TypeAlias

import asyncpg
import sqlalchemy as sa
from sqlalchemy.dialects import sqlite
from sqlalchemy.dialects.postgresql.asyncpg import PGDialect_asyncpg
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

Values: TypeAlias = Mapping[str, Any]
_SQLITE = sqlite.dialect(paramstyle="named")
_POSTGRESQL = PGDialect_asyncpg(paramstyle="numeric_dollar")  # type: ignore[no-untyped-call]
_ERRORS_BY_CLASS = {"22": sa.exc.DataError, "23": sa.exc.IntegrityError, "42": sa.exc.ProgrammingError}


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


class Statements(ABC):
    """Only for statements that are built once, as constants."""

    def __init__(self, connection: AsyncConnection, driver: Any) -> None:
        self.connection, self._driver = connection, driver

    @abstractmethod
    async def begin(self) -> None: ...

    @abstractmethod
    async def commit(self) -> None: ...

    @abstractmethod
    async def read(self, query: sa.Select[Any], values: Values) -> Sequence[Any]: ...

    @abstractmethod
    async def write(self, statement: sa.Insert | sa.Update, rows: Sequence[Values]) -> None: ...


class _OnSqlite(Statements):
    async def begin(self) -> None:
        with _as_sqlalchemy_errors():
            await self._driver.lock()

    async def commit(self) -> None:
        with _as_sqlalchemy_errors():
            await self._driver.commit()

    async def read(self, query: sa.Select[Any], values: Values) -> Sequence[Any]:
        text, constants = _compiled(_SQLITE, query)
        given = {name: json.dumps(each) if type(each) is list else each for name, each in values.items()}
        with _as_sqlalchemy_errors():
            return list(map(_row_type(query)._make, self._driver.plain.execute(text, constants | given)))

    async def write(self, statement: sa.Insert | sa.Update, rows: Sequence[Values]) -> None:
        with _as_sqlalchemy_errors():
            self._driver.plain.executemany(_compiled(_SQLITE, statement, *rows[0])[0], rows)


class _OnPostgresql(Statements):
    async def begin(self) -> None:
        with _as_sqlalchemy_errors():
            await self._driver.execute("BEGIN ISOLATION LEVEL READ COMMITTED")

    async def commit(self) -> None:
        with _as_sqlalchemy_errors():
            await self._driver.execute("COMMIT")

    async def read(self, query: sa.Select[Any], values: Values) -> Sequence[Any]:
        text, constants = _compiled(_POSTGRESQL, query)
        given = (values.get(name, constant) for name, constant in constants.items())
        with _as_sqlalchemy_errors():
            return list(map(_row_type(query)._make, await self._driver.fetch(text, *given)))

    async def write(self, statement: sa.Insert | sa.Update, rows: Sequence[Values]) -> None:
        text, names = _compiled(_POSTGRESQL, statement, *rows[0])
        with _as_sqlalchemy_errors():
            await self._driver.executemany(text, [[row[name] for name in names] for row in rows])


@cache
def _compiled(dialect: sa.Dialect, statement: sa.ClauseElement, *columns: str) -> tuple[str, dict[str, Any]]:
    """Its text, and its parameters in order, with the values of those that are constants."""
    compiled = statement.compile(dialect=dialect, column_keys=list(columns))
    assert isinstance(compiled, SQLCompiler)
    values = compiled.params or {}
    return str(compiled), {name: values[name] for name in compiled.positiontup or values}


@cache
def _row_type(query: sa.Select[Any]) -> Any:
    return namedtuple("Row", query.selected_columns.keys())


@contextmanager
def _as_sqlalchemy_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise sa.exc.DBAPIError.instance(None, None, error, sqlite3.Error) from error
    except asyncpg.PostgresError as error:
        raise _ERRORS_BY_CLASS.get(str(error.sqlstate)[:2], sa.exc.DBAPIError)(None, None, error) from error


class Transactions:
    """One after another on one connection, which SQLAlchemy takes for a single long transaction."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._kept: Statements | None = None

    @asynccontextmanager
    async def begin(self) -> AsyncIterator[Statements]:
        try:
            statements = await self._begun()
            yield statements
            await statements.commit()
        except BaseException:
            await self.close()
            raise

    async def _begun(self) -> Statements:
        if self._kept:
            await self._kept.begin()
        else:
            connection = await self._engine.connect()
            kind = _OnSqlite if connection.dialect.name == "sqlite" else _OnPostgresql
            self._kept = kind(connection, (await connection.get_raw_connection()).driver_connection)
            await connection.exec_driver_sql("SELECT 1")  # SQLAlchemy begins with its first statement
        return self._kept

    async def close(self) -> None:
        """Undo whatever is under way, and give the connection back."""
        kept, self._kept = self._kept, None
        if kept:
            with suppress(sa.exc.DBAPIError, OSError):  # it is dead, as SQLAlchemy has now learnt
                await kept.connection.rollback()
            await kept.connection.close()
