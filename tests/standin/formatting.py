"""Message text: Telegram's dialect of HTML, turned into plain text and entities."""

import re
from dataclasses import dataclass

from .errors import Malformed
from .links import is_link

MAX_RAW_BYTES = 32768
MAX_ENTITIES = 100
MAX_TIME_FALLBACK = 31

ENTITY_TYPES = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "del": "strikethrough",
    "em": "italic",
    "i": "italic",
    "ins": "underline",
    "pre": "pre",
    "s": "strikethrough",
    "span": "spoiler",
    "strike": "strikethrough",
    "strong": "bold",
    "tg-emoji": "custom_emoji",
    "tg-spoiler": "spoiler",
    "tg-time": "date_time",
    "u": "underline",
}
NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([A-Za-z0-9.-]+)))?""")
START_TAG = re.compile(rf"<[^\s>]*((?:\s+{ATTRIBUTE.pattern})*)\s*>")
END_TAG = re.compile(r"</([^\s>]*)\s*>")
TAG_NAME = re.compile(r"<([^\s>]*)")
CHARACTER_REFERENCE = re.compile(r"&(?:#(\d{1,7})|#x([0-9a-fA-F]{1,6})|([a-zA-Z]+))(;?)")
TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
USER_LINK = re.compile(r"tg://user\?id=(\d+)")
COMMAND = re.compile(r"(?<![\w/<>])/(\w{1,64})(?:@(\w{3,32}))?(?![\w/<>])", re.ASCII)


def utf16_length(text):
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def command_entities(text):
    return [
        {"type": "bot_command", "offset": utf16_length(text[: m.start()]), "length": len(m[0])}
        for m in COMMAND.finditer(text)
    ]


def parse_text(source, parse_mode, users, violate):
    """The text and entities that readers get. `violate` hears of whatever Telegram would drop silently."""
    try:
        size = len(source.encode())
    except UnicodeEncodeError:
        raise Malformed("strings must be encoded in UTF-8") from None
    if size > MAX_RAW_BYTES:
        raise Malformed("text is too long")
    if not parse_mode:
        return source.strip(), []
    if parse_mode.lower() != "html":
        raise Malformed("unsupported parse_mode")
    text, entities = _trim(*_HtmlParser(source, users, violate).parse())
    if len(entities) > MAX_ENTITIES:
        violate(f"{len(entities)} entities, of which only {MAX_ENTITIES} are kept")
    return text, entities[:MAX_ENTITIES]


def _trim(text, entities):
    trimmed = text.strip()
    lead, size = len(text) - len(text.lstrip()), utf16_length(trimmed)
    kept = []
    for entity in entities:
        start = max(entity["offset"] - lead, 0)
        end = min(entity["offset"] + entity["length"] - lead, size)
        if start < end:
            kept.append(entity | {"offset": start, "length": end - start})
    return trimmed, sorted(kept, key=lambda entity: (entity["offset"], -entity["length"]))


@dataclass
class _OpenTag:
    name: str
    offset: int
    attributes: dict


class _HtmlParser:
    def __init__(self, source, users, violate):
        self.source, self.users, self.violate = source, users, violate
        self.pieces, self.entities, self.open_tags = [], [], []
        self.length = 0

    def parse(self):
        position = 0
        while (bracket := self.source.find("<", position)) >= 0:
            self._add_text(self.source[position:bracket])
            position = self._close(bracket) if self.source.startswith("</", bracket) else self._open(bracket)
        self._add_text(self.source[position:])
        if self.open_tags:
            name = self.open_tags[-1].name
            raise Malformed(f"can't parse entities: Can't find end tag corresponding to start tag \"{name}\"")
        return "".join(self.pieces), self.entities

    def _error(self, problem, position, detail=""):
        offset = len(self.source[:position].encode())
        return Malformed(f"can't parse entities: {problem} at byte offset {offset}{detail}")

    def _add_text(self, escaped):
        text = self._unescape(escaped)
        self.pieces.append(text)
        self.length += utf16_length(text)

    def _unescape(self, text):
        return CHARACTER_REFERENCE.sub(self._character, text) if "&" in text else text

    def _character(self, reference):
        decimal, hexadecimal, name, semicolon = reference.groups()
        if name is None:
            code = int(decimal) if decimal else int(hexadecimal, 16)
            return chr(code) if 0 < code < 0x10FFFF else reference[0]
        if semicolon and name not in NAMED_CHARACTERS:
            self.violate(f"{reference[0]} is not decoded, so readers see it as typed")
        return NAMED_CHARACTERS.get(name, reference[0])

    def _open(self, position):
        name = TAG_NAME.match(self.source, position)[1].lower()
        if name not in ENTITY_TYPES:
            raise self._error(f'Unsupported start tag "{name}"', position)
        tag = START_TAG.match(self.source, position)
        if not tag:
            raise self._error("Unclosed start tag", position)
        attributes = {key: self._unescape("".join(values)) for key, *values in ATTRIBUTE.findall(tag[1])}
        if name == "span" and attributes.get("class") != "tg-spoiler":
            raise self._error('Tag "span" must have class "tg-spoiler"', position)
        self.open_tags.append(_OpenTag(name, self.length, attributes))
        return tag.end()

    def _close(self, position):
        end_tag = END_TAG.match(self.source, position)
        if not self.open_tags:
            raise self._error("Unexpected end tag", position)
        if not end_tag:
            raise self._error("Unclosed end tag", position)
        tag, found = self.open_tags.pop(), end_tag[1].lower()
        if found not in ("", tag.name):
            raise self._error(
                "Unmatched end tag", position, f', expected "</{tag.name}>", found "</{found}>"'
            )
        length = self.length - tag.offset
        if length and self._may_nest(tag) and (details := self._describe(tag, length)):
            self.entities.append({"offset": tag.offset, "length": length} | details)
        return end_tag.end()

    def _may_nest(self, tag):
        for outer in self.open_tags:
            if (outer.name, tag.name) == ("pre", "code"):
                return False  # the pair is the way to write one block with a language
            if outer.name in ("pre", "code") or outer.name == tag.name == "blockquote":
                self.violate(f"<{tag.name}> has no effect inside <{outer.name}>")
                return False
        return True

    def _describe(self, tag, length):
        match tag.name:
            case "a":
                return self._describe_link(tag.attributes.get("href", ""))
            case "tg-time":
                return self._describe_time(tag.attributes, length)
            case "tg-emoji":
                return {"type": "custom_emoji", "custom_emoji_id": tag.attributes.get("emoji-id", "")}
            case "blockquote" if "expandable" in tag.attributes:
                return {"type": "expandable_blockquote"}
        return {"type": ENTITY_TYPES[tag.name]}

    def _describe_link(self, url):
        mention = USER_LINK.fullmatch(url)
        if mention and (user := self.users.get(int(mention[1]))):
            return {"type": "text_mention", "user": user.to_json()}
        if is_link(url) and not url.startswith("tg://user"):
            return {"type": "text_link", "url": url}
        self.violate(f"the link to {url!r} leads nowhere and is dropped")
        return None

    def _describe_time(self, attributes, length):
        unix, time_format = attributes.get("unix", ""), attributes.get("format", "")
        if not TIME_FORMAT.fullmatch(time_format):
            raise Malformed("can't parse entities: Invalid date format used")
        if not unix.isdecimal():
            raise Malformed("can't parse entities: Invalid date specified")
        if length > MAX_TIME_FALLBACK:
            self.violate(f"a <tg-time> fallback of {length} units is over {MAX_TIME_FALLBACK}")
        return {"type": "date_time", "unix_time": int(unix), "date_time_format": time_format}
