"""The routes: one page, its files and its socket."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from html import escape
from string import Template

from aiohttp import WSCloseCode, web

from bluffhouse.host.host import Host
from bluffhouse.kit import Refusal
from bluffhouse.settings import Settings
from bluffhouse.web import download, guard, identity, limits, qr
from bluffhouse.web.house import House, PlayerCheck
from bluffhouse.web.hub import Hub
from bluffhouse.web.moving import Moves
from bluffhouse.web.room_hub import RoomHub
from bluffhouse.web.session import Session
from bluffhouse.web.strings import STRINGS
from bluffhouse.web.writer import STATIC, JsonWriter

MINI_APP = "/app"
VIEWS = ("", "/g/{game}", "/ladder/{game}", "/t/{table}", "/r/{table}", "/tv/{table}", "/you")
HEARTBEAT_SECONDS = 60
CLOSING_SECONDS = 2
# Spelt out, because the system's own table is often wrong about scripts on Windows.
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def attach(
    app: web.Application, host: Host, settings: Settings, check_player: PlayerCheck | None = None
) -> None:
    site = _Site(House(host, settings, Hub(host.store), RoomHub(host), Moves(host.store), check_player))
    for view in VIEWS:
        app.router.add_get(view or "/", site.page)
        app.router.add_get(MINI_APP + view, site.page)
    app.router.add_get("/static/{name}", site.file)
    app.router.add_get(download.PATH, site.export, allow_head=False)
    app.router.add_get(qr.PATH, site.qr_code)
    app.router.add_get("/ws", site.socket)
    app.cleanup_ctx.append(site.live)
    app.on_shutdown.append(site.close_sockets)


@contextmanager
def _refusing(request: web.Request, status: type[web.HTTPClientError]) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        reason = JsonWriter(identity.browser_language(request)).text(refusal.reason)
        raise status(text=reason, headers=guard.headers()) from None


class _Site:
    def __init__(self, house: House) -> None:
        self._house, self._settings = house, house.settings
        self._shell = Template((STATIC / "index.html").read_text("utf-8"))
        self._files = {path.name: path for path in STATIC.iterdir() if path.suffix in TYPES}
        self._sockets: set[web.WebSocketResponse] = set()

    def _admit(self, request: web.Request, ration: limits.Ration) -> None:
        guard.check_host(request, self._settings)
        with _refusing(request, web.HTTPTooManyRequests):
            self._house.limits.count(ration, guard.client_address(request, self._settings))

    async def page(self, request: web.Request) -> web.Response:
        self._admit(request, limits.FILES)
        in_telegram = request.path.startswith(MINI_APP) and self._settings.token is not None
        language = identity.browser_language(request)
        writer = JsonWriter(language)
        html = self._shell.substitute(
            {key: escape(writer.text(STRINGS[key])) for key in ("tagline", "connecting", "needs_script")},
            language=language.replace("_", "-"),
            telegram=f'<script async src="{guard.TELEGRAM_SCRIPT}"></script>' if in_telegram else "",
        )
        headers = guard.headers(in_telegram=in_telegram) | {"Cache-Control": "no-store"}
        response = web.Response(text=html, content_type="text/html", headers=headers)
        is_https = (self._settings.public_url or "").startswith("https:")
        response.set_cookie(
            identity.COOKIE,
            identity.cookie_of(request) or identity.new_cookie(),
            max_age=identity.COOKIE_SECONDS,
            httponly=True,
            samesite="Lax",
            secure=is_https and guard.is_public(request, self._settings),
        )
        return response

    async def file(self, request: web.Request) -> web.FileResponse:
        self._admit(request, limits.FILES)
        path = self._files.get(request.match_info["name"])
        if path is None:
            raise web.HTTPNotFound
        headers = {"Content-Type": f"{TYPES[path.suffix]}; charset=utf-8", "Cache-Control": "no-cache"}
        return web.FileResponse(path, headers=guard.headers() | headers)

    async def qr_code(self, request: web.Request) -> web.Response:
        self._admit(request, limits.QR_CODES)
        origin = self._settings.public_url or f"{request.scheme}://{request.host}"
        drawing = qr.drawn(origin, request.match_info["link"])
        return web.Response(body=drawing, content_type=TYPES[".svg"], headers=guard.headers())

    async def export(self, request: web.Request) -> web.StreamResponse:
        if request.headers.get("Sec-Fetch-Site") in {"cross-site", "same-site"}:
            raise web.HTTPForbidden(text="Only this server's own pages may ask for an export.")
        self._admit(request, limits.DOWNLOADS)
        with _refusing(request, web.HTTPForbidden):
            visitor = await identity.guest(self._house.host.store, identity.cookie_of(request))
        with _refusing(request, web.HTTPTooManyRequests):
            return await download.download(request, self._house.host, visitor.person)

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        self._admit(request, limits.FILES)
        guard.check_origin(request, self._settings)
        # Compressing secrets together with other people's chat would leak them through frame sizes.
        socket = web.WebSocketResponse(
            timeout=CLOSING_SECONDS,
            heartbeat=HEARTBEAT_SECONDS,
            max_msg_size=limits.FRAME_BYTES,
            compress=False,
        )
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            await Session(self._house, request, socket).run()
        finally:
            self._sockets.discard(socket)
        return socket

    async def live(self, _: web.Application) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(hub.run()) for hub in (self._house.hub, self._house.rooms)]
        yield
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)

    async def close_sockets(self, _: web.Application) -> None:
        with suppress(TimeoutError):  # a page that has stopped reading must not hold up a restart
            async with asyncio.timeout(CLOSING_SECONDS):
                await asyncio.gather(*(each.close(code=WSCloseCode.GOING_AWAY) for each in self._sockets))
