"""Every game fits a phone, at its largest table and at every kind of prompt."""

import pytest
from playwright.async_api import expect

from bluffhouse.games import GAMES
from bluffhouse.games.chameleon.model import Remark
from tests.games.chameleon.positions import after_clues, dealt
from tests.support.matches import with_state
from tests.web.pages import IN_A_BROWSER, PHONE, button
from tests.web.staged import Staged, moments, played

pytestmark = IN_A_BROWSER

TARGET = 44
LONGEST_HINT = ("Challenge it, since two of the three are accounted for. " * 4)[:200]
ABOVE_A_KEYBOARD = {**PHONE, "height": 340}
NEEDED = ".bottom .seat, .say, .clock, .hand .card, .step, .dock input, :not(.strip) > [data-choice]"
TAPPED = "[data-choice], .bar > :is(a, button), .dock :is(button, input)"
# What is wrong with the elements that must be wholly in sight, and with those that are tapped.
FAULTS = """([needed, tapped, target]) => {
    const shown = selector => [...document.querySelectorAll(selector)].filter(node => node.checkVisibility());
    const name = node => `${node.className} ${node.textContent}`;
    const isCut = node => {
        const box = node.getBoundingClientRect();
        const frames = [{top: 0, left: 0, right: innerWidth, bottom: innerHeight}];
        for (let each = node.parentElement; each; each = each.parentElement)
            if (getComputedStyle(each).overflowY !== "visible") frames.push(each.getBoundingClientRect());
        return frames.some(({top, left, right, bottom}) =>
            Math.max(top - box.top, left - box.left, box.right - right, box.bottom - bottom) > 3);
    };
    const isSmall = node => Math.min(node.offsetWidth, node.offsetHeight) < target;
    return [
        ...shown(needed).filter(isCut).map(node => `cut off: ${name(node)}`),
        ...shown(tapped).filter(isSmall).map(node => `too small: ${name(node)}`),
        ...shown(".name").filter(node => node.offsetHeight > 24).map(node => `broken: ${name(node)}`),
    ];
}"""


async def faults(page, needed=NEEDED):
    return await page.evaluate(FAULTS, [needed, TAPPED, TARGET])


async def turn_the_page(page):
    further = "[...document.querySelectorAll('[data-leads-on]')].at(0)"
    return await page.evaluate(
        f"() => {{ const choice = {further}; choice?.click(); return Boolean(choice) }}"
    )


@pytest.mark.parametrize("key", GAMES)
async def test_own_figures_the_hand_the_question_and_the_moves_need_no_scrolling(key, site, phone):
    staged, found = await Staged.at(site, await phone()), {}
    page, staged.answer = staged.page, {"ok": True, "text": LONGEST_HINT}
    hint = {"hinted": True, "controls": [{"label": "Hint", "action": "hint", "tone": None}]}
    for table, seat in [*moments(played(key)), *moments(played(key, variant=-2))]:
        moment = f"{table.prompt.kind} at step {table.match.step}"
        await staged.show(table, seat, **hint)
        found[moment] = await faults(page)
        await page.evaluate("document.querySelector('.to-hint').click()")
        await staged.settle()
        found[f"{moment}, with a hint"] = await faults(page)
        while await turn_the_page(page):
            found[f"{moment}, a page on"] = await faults(page)
        staged.send(played(key)[-1], seat)
    await staged.settle()
    found["the result"] = await faults(page, ".winner, .controls > *")
    assert [f"{moment}: {wrong}" for moment, wrong in found.items() if wrong] == []


@pytest.mark.parametrize("key", GAMES)
async def test_at_a_usual_table_the_rivals_and_the_felt_are_in_sight_too(key, site, phone):
    staged = await Staged.at(site, await phone())
    for table, seat in moments(played(key, GAMES[key].usual_seats)):
        await staged.show(table, seat)
        assert await faults(staged.page, f"{NEEDED}, .seat, .scene > *, .latest") == [], table.prompt.kind


async def test_chameleons_table_talk_is_in_sight_beside_the_vote(site, phone):
    full_card = dealt(4, pack=GAMES["chameleon"].shipped_pack())
    match = after_clues(full_card, "crumbs", "golden", "bitter", "burnt")
    talk = [(1, 2, "stray"), (2, 2, "agrees"), (2, 1, "echo"), (1, 1, "agrees"), (3, 2, "stray")]
    for seat, about, point in talk:
        match, _ = match.play(seat, Remark(about, point, 0))
    staged = await Staged.at(site, await phone())
    await staged.show(with_state(played("chameleon", 4)[0], match.state), 0)
    await expect(staged.page.locator(".scene")).to_contain_text("Benjamin: I suspect Catarina.")
    assert await faults(staged.page, f"{NEEDED}, .seat, .scene > *") == []


async def test_the_chat_box_and_the_clues_stay_in_sight_under_many_lines_and_above_a_keyboard(site, phone):
    staged = await Staged.at(site, await phone())
    page, table = staged.page, next(each for each in played("chameleon") if each.prompt.kind == "vote")
    await staged.show(table, 0)
    await button(page, "Chat").click()
    said = [
        {"number": n, "name": "Dev", "text": "That clue was very thin. " * 4, "own": False} for n in range(9)
    ]
    await staged.show(table, 0, remarks=said)
    needed = ".chat .writing, .chat li:last-child, .chip"
    assert await faults(page, needed) == []
    await page.get_by_label("Say something").focus()
    await page.set_viewport_size(ABOVE_A_KEYBOARD)
    await expect(page.locator(".wide")).to_have_css("height", "340px")
    assert await faults(page, ".chat .writing, .chip") == []
    await button(page, "Close").click()
    await expect(page.locator(".chat")).to_be_hidden()
