"""Inline keyboards and their limits."""

from dataclasses import dataclass

from .errors import BadRequest, Malformed
from .links import START_PAYLOAD, deep_link, is_link

MAX_PER_ROW = 8
MAX_BUTTONS = 100
MAX_DATA_BYTES = 64
STYLES = (None, "primary", "success", "danger")
ACTIONS = {
    "callback_data",
    "copy_text",
    "disabled",
    "login_url",
    "switch_inline_query",
    "switch_inline_query_chosen_chat",
    "switch_inline_query_current_chat",
    "url",
    "web_app",
}
LOOKS = {"text", "style", "icon_custom_emoji_id"}
NO_ACTION = "can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard"


@dataclass(frozen=True)
class Button:
    fields: dict

    @property
    def text(self):
        return self.fields["text"]

    @property
    def data(self):
        return self.fields.get("callback_data")

    @property
    def url(self):
        return self.fields.get("url") or self.fields.get("web_app", {}).get("url")

    @property
    def style(self):
        return self.fields.get("style")

    @property
    def disabled(self):
        return "disabled" in self.fields

    def __repr__(self):
        return f"({self.text})" if self.disabled else f"[{self.text}]"


def parse_keyboard(api, chat, markup, *, ephemeral=False):
    """The rows of buttons that readers get."""
    rows = (markup or {}).get("inline_keyboard", [])
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise Malformed('field "inline_keyboard" must be an Array of Arrays')
    kept, room = [], MAX_BUTTONS
    for row in rows:
        buttons = [_parse_button(api, chat, fields, ephemeral) for fields in row]
        shown = buttons[: min(MAX_PER_ROW, room)]
        if len(shown) < len(buttons):
            limits = f"{MAX_PER_ROW} a row and {MAX_BUTTONS} in all"
            api.violate(f"buttons beyond {limits} are dropped: {buttons[len(shown) :]}")
        if shown:
            kept.append(shown)
            room -= len(shown)
    return kept


def _parse_button(api, chat, fields, ephemeral):
    if not isinstance(fields, dict) or not isinstance(fields.get("text"), str) or not fields["text"].strip():
        raise Malformed('can\'t parse inline keyboard button: Field "text" must be a non-empty String')
    if fields.get("style") not in STYLES:
        raise Malformed("can't parse inline keyboard button: Invalid button style specified")
    if unknown := fields.keys() - ACTIONS - LOOKS:
        api.violate(f"unknown button fields are ignored: {sorted(unknown)}")
    actions = sorted(fields.keys() & ACTIONS)
    if not actions:
        raise Malformed(NO_ACTION)
    if len(actions) > 1:
        api.violate(f"button {fields['text']!r} can be only one of {actions}")
    for action in actions:
        _check_action(api, chat, action, fields[action], ephemeral)
    return Button(fields)


def _check_action(api, chat, action, value, ephemeral):
    match action:
        case "callback_data" if not (isinstance(value, str) and 1 <= len(value.encode()) <= MAX_DATA_BYTES):
            raise Malformed("BUTTON_DATA_INVALID")
        case "url":
            if not (isinstance(value, str) and is_link(value)):
                raise Malformed(f"inline keyboard button URL '{value}' is invalid: Wrong HTTP URL")
            if (link := deep_link(value, api.bot_username)) and not START_PAYLOAD.fullmatch(link[1]):
                api.violate(f"the payload of {value} would not reach the bot")
        case "web_app":
            if not chat.is_private:
                raise Malformed("BUTTON_TYPE_INVALID")
            if not (isinstance(value, dict) and is_link(str(value.get("url")), schemes=("https",))):
                raise Malformed("inline keyboard button Web App URL is invalid: Only HTTPS links are allowed")
        case "login_url" if ephemeral:
            raise Malformed("BUTTON_TYPE_INVALID")
        case "disabled" if not isinstance(value, dict):
            raise Malformed('can\'t parse inline keyboard button: Field "disabled" must be an Object')
        case "disabled" if api.ephemeral == "ignored":
            # Disabled buttons are newer than ephemeral messages, so an old server sees only their text.
            raise BadRequest(NO_ACTION)
