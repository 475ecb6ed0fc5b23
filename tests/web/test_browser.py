"""The page in Chromium."""

import asyncio
import json
import re
from random import Random

import pytest
from playwright.async_api import expect
from yarl import URL

from bluffhouse.games import GAMES
from bluffhouse.web import writer
from tests.standin import StandIn
from tests.support import people
from tests.support.service import Process, running
from tests.web.pages import (
    GAME_SECONDS,
    IN_A_BROWSER,
    OPEN_CHOICE,
    PHONE,
    act,
    button,
    choose_game,
    hand_of,
    in_sight,
    open_room,
    play_out,
    play_the_computer,
)
from tests.web.wire import SHORT, init_data

pytestmark = IN_A_BROWSER


@pytest.mark.parametrize("key", GAMES)
async def test_a_game_is_played_to_its_end_on_a_phone(key, site, phone):
    page = await phone(site)
    await play_the_computer(page, key)
    await play_out(page)
    await expect(page.locator(".result li")).to_have_count(GAMES[key].usual_seats)
    assert await page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert all(await in_sight(page.locator(".winner, [data-action=rematch]")))


async def test_a_game_with_no_art_or_styles_of_its_own_is_playable(site, phone, monkeypatch):
    class Tenth(type(GAMES["loveletter"])):
        key, title = "tenth", "Tenth"

    monkeypatch.setitem(GAMES, "tenth", Tenth())
    monkeypatch.setitem(SHORT, "tenth", SHORT["loveletter"])
    monkeypatch.setattr(writer, "drawings", frozenset)
    ann, bob = await open_room(phone, site, "tenth", "Bob")
    await button(ann, "Begin").click()
    await expect(ann.locator(".hand .caption").first).to_be_visible()
    await expect(ann.locator(".hand .art")).to_have_count(0)
    for page in (ann, bob):
        await expect(page.locator(".hand .card").first).to_be_visible()
        widths = await page.locator(".hand .card").evaluate_all("all => all.map(card => card.offsetWidth)")
        assert min(widths) > 40  # not squeezed by the small print beside it
    await play_out(ann, bob)


async def test_colour_bet_shows_bids_as_chips_and_counts_a_doubt(site, phone):
    pages = await open_room(phone, site, "colourbet", "Bob", "Cat")
    ann = pages[0]
    await button(ann, "Begin").click()
    await expect(ann.locator(".rivals [data-state=hidden]")).to_have_count(6)
    first = ["Ann", "Bob", "Cat"].index(await ann.locator(".seat.awaited .name").inner_text())
    opener, raiser, doubter = pages[first:] + pages[:first]
    await opener.locator(OPEN_CHOICE).first.click()
    await expect(ann.locator(f"[data-seat='{first}'] .chip")).to_have_text("1 ❤️")
    await raiser.locator(OPEN_CHOICE).first.click()
    await expect(ann.locator("[data-mood=strong] .chip")).to_have_text("2 ❤️")
    await button(doubter, "Doubt").click()

    await expect(ann.locator(".held .card")).to_have_count(9)
    matches = await ann.locator(".held [data-state=marked]").count()
    await expect(ann.locator(".latest")).to_contain_text(f"{matches} card")
    await button(ann, "History").click()
    await expect(ann.locator(".log li", has_text=re.compile(r"bid \d"))).to_have_count(2)


async def test_a_chosen_language_is_kept_and_its_long_words_fit_their_cards(site, phone):
    page = await phone(site)
    await page.get_by_label("Language").select_option("ru")
    await expect(page.locator("html")).to_have_attribute("lang", "ru")
    await page.goto(f"{site}/g/loveletter")
    await expect(page.locator(".rules .caption").first).to_have_text(re.compile("[а-я]"))
    lines = await page.locator(".rules .caption").evaluate_all(
        "captions => captions.map(each => each.offsetHeight / parseFloat(getComputedStyle(each).fontSize))"
    )
    assert {round(count) for count in lines} == {1}


async def test_a_finished_game_has_a_recap_and_counts_in_the_record(site, phone):
    page = await phone(site)
    await play_the_computer(page, "colourbet")
    await play_out(page)
    await expect(page.locator(".result")).to_contain_text("Best moments")
    await page.goto(f"{site}/you")
    await expect(page.locator("main")).to_contain_text(re.compile(r"Against AI: easy.*Colour Bet · 1 game"))


async def test_two_people_share_a_room_with_a_spectator_and_meet_again_in_the_rematch(site, phone):
    ann, sly = await phone(site), "<img src=x>"
    await choose_game(ann, "loveletter")
    await button(ann, "Open a room").click()
    link = await ann.get_by_label("Invite friends").input_value()
    bob = await phone(link)
    await button(bob, "Join").click()
    await expect(bob.get_by_role("alert")).to_contain_text("Type your name first")
    await bob.locator(".dock").get_by_label("Your name").fill(sly)
    await button(bob, "Join").click()
    await bob.get_by_label("Say something").fill("<b>hi</b> & good luck")
    await bob.get_by_label("Say something").press("Enter")

    await expect(ann.locator(".chat li")).to_have_text(f"{sly} <b>hi</b> & good luck")
    await expect(ann.locator(".rivals .name")).to_have_text(sly)
    await button(ann, "Begin").click()
    cat = await phone(link)
    await expect(cat.locator(".dock")).to_contain_text("You are watching")
    await expect(cat.locator(OPEN_CHOICE)).to_have_count(0)
    await play_out(ann, bob)
    await expect(cat.locator(".winner")).to_contain_text(re.compile(f"(Ann|{sly}) win"))
    await expect(ann.locator("main img")).to_have_count(0)

    await button(ann, "Rematch").click()
    await button(bob, "Join the rematch").click()
    await expect(ann.locator("[data-phase=lobby] .seat")).to_have_count(2)
    await expect(bob).to_have_url(ann.url)
    assert ann.url == link
    await ann.go_back()
    await expect(ann.locator("select[name=tokens]")).to_have_value("1")


async def test_a_reload_and_a_restart_put_the_player_back_in_their_seat(phone, sqlite, tmp_path):
    async with Process(None, sqlite, tmp_path) as first:
        page = await phone(first.address, motion="no-preference")
        await play_the_computer(page, "sixtakes")
        hand = await hand_of(page)
        await page.reload()
        assert await hand_of(page) == hand
        await first.kill()
    await expect(page.locator("#offline")).to_contain_text("Reconnecting")

    async with Process(None, sqlite, tmp_path, http_port=URL(first.address).port):
        await expect(page.locator("#offline")).to_be_empty()
        assert await hand_of(page) == hand
        await page.locator(OPEN_CHOICE).first.click()
        await expect(page.locator(".hand .card")).to_have_count(len(hand) - 1)


async def test_one_table_is_played_from_a_chat_and_from_the_page(phone, sqlite, pool):
    mini_app = {"public_url": "https://games.example", "mini_app": "table"}
    async with StandIn(flood_limits=False) as api, running(api, sqlite, pool, **mini_app) as bot:
        group, (ann, bob) = people.friends(api, 2)
        board = await people.begin(api, group, [ann, bob], "zombie", "/set zombie target 8")
        start = URL(board.button("Open table").url).query["startapp"]
        launch = json.dumps(init_data(api.token, bob.id, bob.name, start_param=start))
        script = f"""window.Telegram = {{WebApp: {{
            initData: {launch}, colorScheme: "dark", ready() {{}}, expand() {{}}, onEvent() {{}},
        }}}}"""
        page, rng = await phone(motion="no-preference"), Random(1)
        await page.route(
            "https://telegram.org/**",
            lambda route: route.fulfill(body=script, content_type="text/javascript"),
        )
        await page.goto(f"{bot.address}/app")
        await expect(page.locator(".bottom .name")).to_have_text(bob.name)
        await expect(page.locator("html")).to_have_css("color-scheme", "dark")

        async with asyncio.timeout(GAME_SECONDS):
            while not (standings := people.standings_of(group)):
                await people.act(group, ann, rng)
                await act(page, rng)

        winner = re.search(r"(\w+) wins", standings.text)[1]
        await expect(page.locator(".winner")).to_contain_text(
            "you win" if winner == bob.name else f"{winner} wins"
        )
        assert "Time ran out" not in group.transcript(ann)
        assert api.violations == []


async def test_a_keyboard_plays_a_card_and_nothing_moves_when_motion_is_reduced(site, phone):
    page = await phone(site)
    await page.evaluate("() => { Element.prototype.animate = () => { throw new Error('it moved') } }")
    await play_the_computer(page, "sixtakes")
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"\d:\d\d"))
    card = button(page, re.compile("bullhead")).first
    for _ in range(12):
        await page.keyboard.press("Tab")
        if await card.evaluate("card => card === document.activeElement"):
            break
    await page.keyboard.press("Enter")
    await expect(page.locator(".hand .card")).to_have_count(9)
    await expect(page.locator("#spoken")).not_to_be_empty()


async def test_a_newcomer_gets_guidance_a_hint_and_the_reference(site, phone):
    page = await phone(site)
    await play_the_computer(page, "coup")
    await expect(page.locator(".notes .advice")).to_be_visible()
    await button(page, "Hint").click()
    await button(page, "Show the hint").click()
    await expect(page.locator(".asides > .advice")).to_be_visible()
    await button(page, "Rules").click()
    await expect(page.locator("dialog .reference")).to_contain_text("Duke")
    await button(page, "Close").click()


async def test_tapping_a_barred_move_says_why_it_is_barred(site, phone):
    ann, bob = await open_room(phone, site, "coup", "Bob")
    await button(ann, "Begin").click()
    await expect(ann.locator(".seat.awaited")).to_have_count(1)
    mover = ann if await ann.locator(".yours").count() else bob
    await mover.locator("[data-choice=coup][data-barred]").click()
    await expect(mover.get_by_role("alert")).to_contain_text("7 coins")


async def test_a_guest_downloads_their_data_and_is_forgotten_only_after_confirming(site, phone):
    page = await phone(site)
    await play_the_computer(page, "zombie")
    await page.locator(".home").click()
    await expect(page.locator(".resume li")).to_have_count(1)
    await page.locator("a[href='/you']").click()
    async with page.expect_download() as download:
        await button(page, "Download my data").click()
    assert "games" in json.loads((await (await download.value).path()).read_text())
    await button(page, "Forget me").click()
    await button(page, "Cancel").click()
    await page.go_back()
    table = await page.locator(".resume a").get_attribute("href")

    await page.go_forward()
    await button(page, "Forget me").click()
    await button(page, "Erase it all").click()
    await expect(page.get_by_role("alert")).to_have_text("Your data is erased.")
    await page.goto(site + table)
    await expect(page.get_by_role("heading")).to_contain_text("no such table")
