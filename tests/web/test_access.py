"""axe finds nothing wrong with any screen, in light or in dark."""

from pathlib import Path

import pytest
from playwright.async_api import expect

from bluffhouse.games import GAMES
from tests.web.pages import IN_A_BROWSER, button, lacking, open_room, play_out, play_the_computer
from tests.web.staged import Staged, played

pytestmark = IN_A_BROWSER

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
DESKTOP = {"width": 1280, "height": 800}
AUDIT = """async () => (await axe.run({resultTypes: ["violations"]})).violations.flatMap(
    ({id, nodes}) => nodes.slice(0, 3).map(node => `${id}: ${node.target} ${node.any[0]?.message ?? ""}`))"""


@pytest.fixture(scope="module")
def audit():
    if not AXE.exists():
        lacking("no axe: run `npm ci`")

    async def violations(page):
        if not await page.evaluate("'axe' in window"):
            await page.evaluate(AXE.read_text("utf-8"))
        found = []
        for scheme in ("light", "dark"):
            await page.emulate_media(color_scheme=scheme)
            found += [f"{scheme}, {violation}" for violation in await page.evaluate(AUDIT)]
        assert found == []

    return violations


async def test_the_pages_before_a_game(site, phone, audit):
    page = await phone()
    for address, ready in (
        ("/", ".games"),
        ("/g/coup", ".rules"),
        ("/ladder/coup", ".cast"),
        ("/you", ".rules"),
        ("/t/none", "main.alone"),
    ):
        await page.goto(site + address)
        await expect(page.locator(ready).first).to_be_visible()
        await audit(page)
    [host] = await open_room(phone, site, "coup")
    await audit(host)


@pytest.mark.parametrize("key", GAMES)
async def test_a_game_in_play(key, site, phone, audit):
    tables = played(key, GAMES[key].usual_seats)
    table = next(each for each in tables[len(tables) // 2 :] if each.prompt.awaited)
    staged = await Staged.at(site, await phone(), painted=True)
    await staged.show(table, table.prompt.awaited[0])
    await audit(staged.page)


async def test_the_drawers_the_dialogs_and_the_result(site, phone, audit):
    tables, staged = played("coup", 4), await Staged.at(site, page := await phone(), painted=True)
    await staged.show(tables[9], 0)
    for drawer in ("Chat", "History"):
        await button(page, drawer).click()
        await audit(page)
    for dialog in ("Rules", "More"):
        await button(page, dialog).click()
        await expect(page.get_by_role("dialog")).to_be_visible()
        await audit(page)
        await page.keyboard.press("Escape")
    await page.set_viewport_size(DESKTOP)
    await staged.show(tables[-1], 0)
    await audit(page)


async def test_a_night_and_its_shared_screen(site, phone, audit):
    host = await phone(site)
    await host.get_by_label("Your name").fill("Ann")
    await button(host, "Start a game night").click()
    link = await host.get_by_label("Invite friends").input_value()
    await audit(host)
    screen = await phone(f"{site}/tv/{link.rpartition('/')[2]}", viewport=DESKTOP)
    await expect(screen.locator(".night")).to_contain_text("Ann")
    await audit(screen)


async def test_the_replay_with_its_review(site, phone, audit):
    page = await phone(site)
    await play_the_computer(page, "colourbet")
    await play_out(page)
    await button(page, "Review").press("Enter")
    await expect(page.locator(".review")).to_contain_text("Accuracy")
    await audit(page)
