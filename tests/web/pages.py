"""Pages in Chromium: the fixtures that open them, and what a player does on them."""

import asyncio
import os
import re
import shutil
from random import Random

import pytest
import pytest_asyncio
from playwright.async_api import Error, async_playwright, expect

from tests.support import people
from tests.support.service import running
from tests.web.wire import SHORT

IN_A_BROWSER = [pytest.mark.browser, pytest.mark.asyncio(loop_scope="module")]

PATIENCE = 60_000  # milliseconds; the machine may be busy
GAME_SECONDS = 900
PHONE = {"width": 360, "height": 640}
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
SERVER_IS_DOWN = re.compile("WebSocket connection|ERR_CONNECTION_REFUSED")
OPEN_CHOICE = "[data-choice]:not([data-barred])"
SUBMIT = "(input, text) => { input.value = text; input.form.requestSubmit() }"
# Whether nothing lies over an element's middle, and it is on the screen.
IN_SIGHT = """nodes => nodes.map(node => {
    const {x, y, width, height} = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""
expect.set_options(timeout=PATIENCE)


def lacking(reason):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        lacking("no Chromium: install it, or set CHROMIUM to its path")
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=path, args=OFFLINE)
        yield chromium
        await chromium.close()


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def site(tmp_path_factory, pool):
    async with running(None, f"sqlite:///{tmp_path_factory.mktemp('site')}/bluffhouse.db", pool) as inside:
        yield inside.address


@pytest_asyncio.fixture(loop_scope="module")
async def phone(browser):
    """Open a page with cookies of its own. No script may throw, and none may break the content policy."""
    contexts, faults = [], []

    def note(message):
        if message.type == "error" and not SERVER_IS_DOWN.search(message.text):
            faults.append(f"{message.text} ({message.location['url']})")

    async def new(url=None, motion="reduce", **device):  # with no graphics card, animations are slow
        contexts.append(await browser.new_context(**{"viewport": PHONE, **device}, reduced_motion=motion))
        page = await contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", note)
        if url:
            await page.goto(url)
        return page

    yield new
    for context in contexts:
        await context.close()
    assert faults == [], faults


def button(page, name):
    return page.get_by_role("button", name=name)


async def in_sight(nodes):
    """For each, whether it is on screen and uncovered, once the guards against double taps have lifted."""
    await expect(nodes.page.locator(".settling, .shield")).to_have_count(0)
    return await nodes.evaluate_all(IN_SIGHT)


async def choose_game(page, key, name="Ann"):
    await page.locator(f"a[href='/g/{key}']").click()
    await page.get_by_label("Your name").fill(name)
    await page.locator("summary").click()
    # No clock may run out while the test waits for a busy machine.
    for option, value in {"pace": "slow", **SHORT.get(key, {})}.items():
        await page.locator(f"select[name={option}]").select_option(value)


async def play_the_computer(page, key):
    await choose_game(page, key)
    await page.get_by_label("AI level").select_option("easy")
    await button(page, "Play the computer").click()


async def open_room(phone, site, key, *guests):
    host = await phone(site)
    await choose_game(host, key)
    await button(host, "Open a room").click()
    link, pages = await host.get_by_label("Invite friends").input_value(), [host]
    for name in guests:
        pages.append(guest := await phone(link))
        await guest.locator(".dock").get_by_label("Your name").fill(name)
        await button(guest, "Join").click()
    await expect(host.locator(".seat")).to_have_count(len(pages))
    return pages


async def act(page, rng):
    """Do one thing that the page invites. The table may move on meanwhile, as it does for people."""
    invited = "main:not([aria-busy]):has(.yours)"
    # Handles rather than locators: one whose button has been redrawn fails at once, however slow the machine.
    choices = await page.query_selector_all(f"{invited} {OPEN_CHOICE}, [data-action=skip]")
    box = await page.query_selector(f"{invited} .dock .writing input:visible")
    try:
        if choices:
            # As by keyboard, which need not wait out the guard against double taps.
            await rng.choice(choices[:6]).evaluate("button => button.isConnected && button.click()")
        elif box:
            await box.evaluate(SUBMIT, rng.choice(people.CLUES))
    except Error as error:
        if "not attached" not in error.message:
            raise
    await asyncio.sleep(0.05)


async def play_out(*pages):
    rng = Random(1)
    async with asyncio.timeout(GAME_SECONDS):
        while not await pages[0].locator(".winner").count():
            for page in pages:
                await act(page, rng)


async def hand_of(page):
    await expect(page.locator(".hand .card").first).to_be_visible()
    return await page.locator(".hand .card").evaluate_all("cards => cards.map(card => card.title)")
