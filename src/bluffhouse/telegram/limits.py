"""Telegram's limits. Lengths count UTF-16 units, after markup is parsed."""

TEXT = 4096
PANEL_TEXT = 1024  # ephemeral edits fail above this, whatever the documentation says
TOAST = 200
CALLBACK_BYTES = 64
BUTTONS_PER_ROW = 8
BUTTONS = 100
ENTITIES = 100
MENTIONS_THAT_NOTIFY = 5
