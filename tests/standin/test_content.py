import pytest
from telegram import BotCommand, BotCommandScopeAllGroupChats
from telegram.error import BadRequest


def keyboard(*rows):
    return {"reply_markup": {"inline_keyboard": list(rows)}}


def button(**fields):
    return {"text": "Go"} | fields


async def test_html_becomes_entities_counted_in_utf16(api, bot, group, ann):
    html = (
        f' 🎲 <b>A &lt;&amp;&#x27; <i>b</i></b> <a href="tg://user?id={ann.id}">Ann</a> '
        '<tg-time unix="1800000000" format="r">soon</tg-time>\n<blockquote expandable>log\n</blockquote>'
    )
    sent = await bot.send_message(group.id, html, parse_mode="HTML")
    assert sent.text == "🎲 A <&' b Ann soon\nlog"
    assert [(entity.type, text) for entity, text in sent.parse_entities().items()] == [
        ("bold", "A <&' b"),
        ("italic", "b"),
        ("text_mention", "Ann"),
        ("date_time", "soon"),
        ("expandable_blockquote", "log"),
    ]
    assert (group.messages[0].html, group.messages[0].mentions, api.violations) == (html, [ann], [])


@pytest.mark.parametrize(
    ("html", "complaint"),
    [
        ("é<br>", 'unsupported start tag "br" at byte offset 2'),
        ("1 < 2", 'unsupported start tag ""'),
        ("<b>open", "can't find end tag"),
        ("shut</b>", "unexpected end tag"),
        ("<b><i>x</b></i>", "unmatched end tag"),
        ('<a href="x>y</a>', "unclosed start tag"),
        ("<span>x</span>", "must have class"),
        ('<tg-time unix="1" format="rt">x</tg-time>', "date format"),
        ("<b> </b>", "text is empty"),
        pytest.param("🎲" * 2049, "message is too long", id="text"),
        pytest.param("x" + "<b></b>" * 5000, "text is too long", id="markup"),
    ],
)
async def test_bad_text_is_refused(api, bot, group, html, complaint):
    with pytest.raises(BadRequest, match=f"(?i){complaint}"):
        await bot.send_message(group.id, html, parse_mode="HTML")
    assert (len(api.violations), group.messages) == (1, [])


async def test_markup_does_not_count_towards_the_length(bot, group):
    sent = await bot.send_message(group.id, f"<b>{'&lt;' * 4096}</b>", parse_mode="HTML")
    assert sent.text == "<" * 4096


@pytest.mark.parametrize(
    ("html", "entities"),
    [
        pytest.param("<b>x</b> " * 101, 100, id="surplus"),
        ("<blockquote>a<blockquote>b</blockquote></blockquote>", 1),
        ("<code><b>x</b></code>", 1),
        ('<a href="tg://user?id=-1">AI</a>', 0),
        ("a&nbsp;b", 0),
    ],
)
async def test_formatting_that_is_lost_silently_is_a_violation(api, bot, group, html, entities):
    sent = await bot.send_message(group.id, html, parse_mode="HTML")
    assert (len(sent.entities), len(api.violations)) == (entities, 1)


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"callback_data": ""},
        {"callback_data": "é" * 33},
        {"callback_data": "x", "style": "pink"},
        {"callback_data": "x", "text": " "},
        {"url": "nowhere"},
        {"disabled": True},
        {"web_app": {"url": "https://127.0.0.1/table"}},
    ],
)
async def test_bad_buttons_are_refused(api, bot, group, fields):
    with pytest.raises(BadRequest):
        await bot.send_message(group.id, "Hi", api_kwargs=keyboard([button(**fields)]))
    assert len(api.violations) == 1


async def test_good_buttons_are_kept(api, bot, ann):
    ann.say(ann.private, "/start")
    row = [button(callback_data="x" * 64, style="danger"), button(disabled={})]
    row.append(button(web_app={"url": "https://127.0.0.1/table"}))
    await bot.send_message(ann.id, "Hi", api_kwargs=keyboard(row))
    danger, disabled, app = ann.private.find("Hi").buttons
    assert (danger.style, disabled.disabled, app.url) == ("danger", True, "https://127.0.0.1/table")
    assert api.violations == []


@pytest.mark.parametrize(("width", "height", "kept"), [(9, 1, 8), (8, 13, 100)])
async def test_surplus_buttons_vanish(api, bot, group, width, height, kept):
    rows = [[button(callback_data="x")] * width] * height
    await bot.send_message(group.id, "Hi", api_kwargs=keyboard(*rows))
    assert (len(group.messages[0].buttons), len(api.violations)) == (kept, 1)


async def test_menus_go_by_scope_and_then_language(api, bot, group, ann):
    await bot.set_my_commands([("start", "Begin")])
    await bot.set_my_commands([("play", "Play")], BotCommandScopeAllGroupChats())
    await bot.set_my_commands([("play", "Spielen")], BotCommandScopeAllGroupChats(), "de")
    assert await bot.get_my_commands() == (BotCommand("start", "Begin"),)
    seen = [ann.menu(ann.private), ann.menu(group), api.user("Jan", "de").menu(group)]
    assert [menu[0]["description"] for menu in seen] == ["Begin", "Play", "Spielen"]


@pytest.mark.parametrize(
    ("commands", "language"),
    [
        ([("Play", "x")], None),
        ([("a", "x" * 257)], None),
        ([("a", "x")] * 101, None),
        ([("a", "x")], "pt-BR"),
    ],
)
async def test_bad_menus_are_refused(bot, commands, language):
    with pytest.raises(BadRequest):
        await bot.set_my_commands(commands, language_code=language)
