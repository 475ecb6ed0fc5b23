"""Playing alone, in Chromium."""

from playwright.async_api import expect

from bluffhouse.games import GAMES
from bluffhouse.kit import Match
from tests.support.matches import leaves
from tests.web.pages import IN_A_BROWSER, button, in_sight

pytestmark = IN_A_BROWSER

HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


async def test_the_clock_stops_for_the_rules_and_a_hidden_page_and_its_switch_is_in_sight(site, phone):
    page = await phone(f"{site}/g/colourbet")
    await button(page, "Play the computer").click()
    room, switch = page.locator("main.room"), button(page, "Clock: 30 s")
    await expect(page.locator(".dock.yours")).to_be_visible()
    assert await in_sight(switch) == [True]

    await button(page, "Rules").click()
    await expect(room).to_have_attribute("data-phase", "paused")
    await page.keyboard.press("Escape")
    await expect(room).to_have_attribute("data-phase", "playing")
    for hidden, phase in ((True, "paused"), (False, "playing")):
        await page.evaluate(HIDE, hidden)
        await expect(room).to_have_attribute("data-phase", phase)

    await switch.press("Enter")
    await page.get_by_role("link", name="All games").click()
    await button(page, "Play Colour Bet again").click()
    await expect(button(page, "Clock: off")).to_be_visible()


async def test_a_newcomer_is_led_through_a_game_and_into_a_real_one(site, phone):
    page = await phone(site)
    await page.get_by_text("New here?").click()
    await button(page, "Chameleon").click()
    game = GAMES["chameleon"]
    lesson = game.lesson("en")
    match, _ = Match.start(game, game.options_type.parse(lesson.options), lesson.seats, lesson.secret)
    for step in lesson.script:
        if step.seat == lesson.learner:
            await expect(page.locator(f"main[data-prompt='{match.prompt_number}'] .yours")).to_be_visible()
            await expect(page.locator("main:not([aria-busy]) .advice:visible")).to_contain_text("🎓")
            if step.typed:
                await button(page, f"✍️ {step.typed}").press("Enter")
            else:
                menu = game.menu(match.view(step.seat), match.ask(step.seat).moves)
                [key] = next(keys for keys, move in leaves(menu) if move == step.move)
                await page.locator(f"[data-choice='{key}']").first.press("Enter")
        match, _ = match.play(step.seat, step.move)
    await expect(page.locator(".dock")).to_contain_text("You won with 3 points")
    await expect(page.locator(".seat").first).to_be_visible()
    await button(page, "Play a real game").press("Enter")
    await expect(page.locator(".seat")).to_have_count(game.usual_seats)
    await page.get_by_role("link", name="All games").click()
    await expect(page.locator(".daily")).to_be_visible()
    await button(page, "Play today’s challenge").click()
    await expect(page.locator(".dock")).to_contain_text("Daily challenge")
