"""`bluffhouse doctor`: checking a set-up, and saying what to change for each fault."""

import argparse
import asyncio
import os
import platform
from collections.abc import AsyncIterator, Iterator
from typing import Any

from telegram.error import TelegramError

from bluffhouse import logs
from bluffhouse.cli import installed_version
from bluffhouse.commands import live
from bluffhouse.commands.finding import Finding
from bluffhouse.embeddings import ENGLISH, MULTILINGUAL
from bluffhouse.settings import Settings, SetupError, load_settings
from bluffhouse.store.engine import create_engine, explaining, latest_revision, parse_url, stored_revision
from bluffhouse.store.sole_use import require_folder, sqlite_file
from bluffhouse.telegram.api import Api, Untrusted
from bluffhouse.telegram.incoming.webhook import webhook_url
from bluffhouse.telegram.service import identity
from bluffhouse.telegram.trouble import persistently


async def _database(settings: Settings) -> Finding:
    try:
        url = parse_url(settings.database_url.get_secret_value())
        if path := sqlite_file(url):
            for needed in (require_folder(path).parent, path):
                if needed.exists() and not os.access(needed, os.W_OK):
                    raise SetupError(f"{needed} cannot be written. Mend its permissions, or its owner.")
            if not path.exists():
                return Finding("ok", "database", f"{path} will be made on the first run.")
        engine = create_engine(url, read_only=True)
        try:
            with explaining():
                async with engine.connect() as connection:
                    revision = await connection.run_sync(stored_revision)
        finally:
            await engine.dispose()
    except SetupError as error:
        return Finding("FAIL", "database", str(error))
    if revision == latest_revision():
        return Finding("ok", "database", f"{url.get_backend_name()}, up to date.")
    if revision is None:
        return Finding("ok", "database", f"{url.get_backend_name()}, empty; it is set up on the first run.")
    return Finding("note", "database", "The next run upgrades it. First: bluffhouse db backup FILE")


def _models(settings: Settings) -> Iterator[Finding]:
    folder = str(settings.model_dir or "")
    for source in (ENGLISH, MULTILINGUAL) if settings.embeddings else ():
        name = source.repository
        if not source.is_installed():
            yield Finding("note", "model", f"AI seats play without {name}. Install the embeddings extra.")
        elif source.is_on_disk(folder):
            yield Finding("ok", "model", f"{name} is on disk.")
        elif folder:
            files = " and ".join(source.files)
            yield Finding("note", "model", f"AI seats play without {name}. Put its {files} in {folder}.")
        else:
            yield Finding("ok", "model", f"{name} will be downloaded when a game first needs it.")


def _webhook(settings: Settings, info: dict[str, Any]) -> Finding:
    if not settings.webhook:
        if info.get("url"):
            return Finding(
                "note", "webhook", "One is set, and a run removes it. To use one, set BLUFFHOUSE_WEBHOOK=on."
            )
        return Finding("ok", "webhook", "None; updates come by polling.")
    if info.get("url") != webhook_url(settings):
        return Finding("note", "webhook", f"Not yet {webhook_url(settings)}. Start Bluffhouse to set it.")
    if info.get("last_error_message") and info.get("pending_update_count"):
        mend = "Check that BLUFFHOUSE_PUBLIC_URL reaches this process over HTTPS."
        return Finding("FAIL", "webhook", f"Telegram says: {info['last_error_message']}. {mend}")
    return Finding("ok", "webhook", f"{info['url']}")


async def _telegram(settings: Settings, token: str, *, try_live: bool) -> AsyncIterator[Finding]:
    async with Api(token, settings.api_url) as api:
        try:
            me = await identity(api)
            info = await persistently(lambda: api.call("getWebhookInfo"))
        except SetupError as error:
            yield Finding("FAIL", "token", str(error))
            return
        except TelegramError as error:
            mend = (
                error.ADVICE if isinstance(error, Untrusted) else "Check the network and BLUFFHOUSE_API_URL."
            )
            yield Finding("FAIL", "token", f"Telegram cannot be reached ({error.message}). {mend}")
            return
    yield Finding("ok", "token", f"The bot is @{me['username']}.")
    yield _webhook(settings, info)
    if me.get("can_join_groups") is False:
        yield Finding(
            "FAIL", "groups", "The bot cannot be added to groups. Send /setjoingroups to @BotFather."
        )
    if me.get("can_read_all_group_messages"):
        mend = "Send /setprivacy to @BotFather, choose Enable, and add the bot to its groups again."
        yield Finding("note", "privacy mode", f"Off, so the bot is sent talk that it does not need. {mend}")
    else:
        yield Finding("ok", "privacy mode", "On.")
    if try_live:
        async with Api(token, settings.api_url) as api:
            for finding in await live.examine(settings, api, me["username"], info.get("url", "")):
                yield finding


async def _examine(*, try_live: bool) -> list[Finding]:
    try:
        settings = load_settings()
    except SetupError as error:
        return [Finding("FAIL", "settings", str(error))]
    findings = [Finding("ok", "settings", "All are valid."), await _database(settings), *_models(settings)]
    if not settings.flood_limits:
        findings.append(
            Finding("note", "settings", "Flood limits are off. For Telegram, unset BLUFFHOUSE_FLOOD_LIMITS.")
        )
    if settings.token is None:
        mend = "To add Telegram, set BLUFFHOUSE_TOKEN to a token from @BotFather."
        return [
            *findings,
            Finding("FAIL" if try_live else "note", "token", f"None, so only the web page is served. {mend}"),
        ]
    token = settings.token.get_secret_value()
    return findings + [finding async for finding in _telegram(settings, token, try_live=try_live)]


def main(argv: list[str]) -> int:
    description = "Check the settings, the database and the bot. Exits with 1 if something must be mended."
    parser = argparse.ArgumentParser(prog="bluffhouse doctor", description=description)
    parser.add_argument(
        "--live",
        action="store_true",
        help="also try Telegram's features in a scratch group; stop the bot first",
    )
    args = parser.parse_args(argv)
    logs.configure()
    findings = asyncio.run(_examine(try_live=args.live))
    if args.live:
        system = f"Python {platform.python_version()}, {platform.system()}"
        findings.insert(0, Finding("ok", "version", f"Bluffhouse {installed_version()}, {system}."))
    for finding in findings:
        print(logs.redact(f"{finding.verdict:<5}{finding.subject:<14}{finding.detail}"))
    return int(any(finding.verdict == "FAIL" for finding in findings))
