"""The rivals, in Chromium."""

from playwright.async_api import expect

from tests.web.pages import IN_A_BROWSER, button, open_room

pytestmark = IN_A_BROWSER


async def test_a_rival_is_met_from_the_ladder_and_seated_in_a_lobby(site, phone):
    page = await phone(f"{site}/g/fox")
    await page.get_by_role("link", name="Climb the ladder").click()
    await expect(page.locator("[aria-current]")).to_contain_text("Mimo")
    await page.reload()
    await button(page, "Play 🐣 Mimo").click()
    await expect(page.locator(".seat use[href$='faces.svg#mimo']")).to_be_visible()
    await expect(page.locator(".said")).to_have_text("Mimo: Is this seat taken? I can stand.")

    [host] = await open_room(phone, site, "coup")
    await button(host, "Seat a rival").click()
    await button(host, "Runa").click()
    await expect(host.locator(".seat .name")).to_have_text(["Runa", "Ann"])
    await button(host, "Seat a rival").click()
    await expect(host.locator("dialog .rival")).to_have_count(11)
