"""Around a room, in Chromium: its shared screen, its languages, names, and moving to another browser."""

import re

from playwright.async_api import expect

from bluffhouse.night.actions import Choose, Join
from bluffhouse.night.room_actions import OnNight
from tests.web.pages import IN_A_BROWSER, button, hand_of, in_sight, open_room, play_out, play_the_computer
from tests.web.wire import Visitor

pytestmark = IN_A_BROWSER


async def test_a_shared_screen_shows_a_game_and_no_hand_even_in_a_players_browser(site, phone):
    ann, bob = await open_room(phone, site, "loveletter", "Bob")
    async with ann.context.expect_page() as opened:
        await ann.get_by_role("link", name="Shared screen").click()
    screen = await opened.value
    await screen.set_viewport_size({"width": 1280, "height": 720})
    await expect(screen.get_by_alt_text("Scan to join")).not_to_have_js_property("naturalWidth", 0)
    await expect(screen.locator(".address")).to_have_text(ann.url)
    await button(ann, "Begin").click()
    await hand_of(ann)
    await expect(screen.locator("[data-phase=playing] .rivals .seat")).to_have_count(2)
    await expect(screen.locator(".hand, .bottom .seat, button, input")).to_have_count(0)
    await play_out(ann, bob)
    await expect(screen.locator(".winner")).to_contain_text(re.compile("(Ann|Bob) win"))
    assert all(await in_sight(screen.locator(".winner, .seat, .qr")))


async def test_a_room_switches_one_readers_language_and_everyones_cards(site, phone):
    ann, bob = await open_room(phone, site, "chameleon", "Bob")
    await expect(bob.get_by_label("Language of the cards")).to_be_disabled()
    await ann.get_by_label("Language of the cards").select_option("fr")
    await expect(bob.get_by_label("Language of the cards")).to_have_value("fr")
    await button(bob, "More").click()
    await bob.locator("dialog").get_by_label("Language").select_option("ru")
    await expect(bob.locator(".dock")).to_contain_text(re.compile("[а-я]"))
    await expect(bob.locator(".bottom .name")).to_have_text("Bob")
    await expect(ann.locator("html")).to_have_attribute("lang", "en")


async def test_a_name_is_asked_for_once(site, phone):
    [ann], bob = await open_room(phone, site, "coup"), await phone(f"{site}/g/zombie")
    await bob.get_by_label("Your name").fill("Bob")
    await button(bob, "Play the computer").click()
    await expect(bob.locator(".bottom .name")).to_have_text("Bob")
    await bob.goto(ann.url)
    await expect(button(bob, "Join")).to_be_visible()
    await expect(bob.get_by_label("Your name")).to_have_count(0)
    await button(bob, "Join").click()
    await expect(ann.locator(".rivals .name")).to_have_text("Bob")


async def test_ending_a_game_says_whether_it_is_a_vote(site, phone):
    ann, bob = await open_room(phone, site, "coup", "Bob")
    for page, promise in ((bob, "takes a majority"), (ann, "with no vote")):
        await button(page, "More").click()
        await page.locator("dialog").get_by_role("button", name="🚪 Leave").click()
        await expect(page.locator("dialog[open]")).to_contain_text(promise)
    await button(ann, "End the game").click()
    await expect(bob.locator("main[data-phase=lobby]")).to_have_count(0)


async def test_erased_chat_vanishes_from_open_pages(site, phone):
    ann, bob = await open_room(phone, site, "coup", "Bob")
    for count, (page, line) in enumerate(((bob, "first"), (ann, "second")), 1):
        await page.get_by_label("Say something").fill(line)
        await page.get_by_label("Say something").press("Enter")
        await expect(ann.locator(".chat li")).to_have_count(count)
    await bob.goto(f"{site}/you")
    await button(bob, "Forget me").click()
    await button(bob, "Erase it all").click()
    await expect(ann.locator(".chat li")).to_have_text(["Ann second"])


async def test_a_code_takes_a_game_to_another_browser(site, phone):
    old, new = await phone(site), await phone(f"{site}/you")
    await play_the_computer(old, "sixtakes")
    hand, asking = await hand_of(old), await old.context.new_page()
    await asking.goto(f"{site}/you")
    await button(asking, "Get a code").click()
    await new.get_by_label("Code from another browser").fill(await asking.locator(".code").inner_text())
    await button(new, "Move here").click()
    await new.locator(".resume a").click()
    assert await hand_of(new) == hand
    await expect(old.get_by_role("heading")).to_contain_text("private game")


async def test_a_shared_screen_follows_a_night_from_its_hall_to_its_first_table(site, phone):
    ann, bob = Visitor(site, "Ann", None), Visitor(site, "Bob", None)
    try:
        for visitor in (ann, bob):
            await visitor.connect()
            await visitor.granted("hello")
        link = (await ann.granted("night", name="Ann"))["table"]
        screen = await phone(f"{site}/tv/{link}", viewport={"width": 1280, "height": 720})
        await bob.granted("room", table=link, text=OnNight(Join()).encode(), name="Bob")
        await expect(screen.locator(".night")).to_contain_text("Bob")
        await ann.granted("room", table=link, text=OnNight(Choose("coup")).encode(), name="Ann")
        await expect(screen.locator("[data-game=coup] .seat").first).to_be_visible()
        await expect(screen.locator(".night")).to_be_hidden()
    finally:
        await ann.close()
        await bob.close()
