"""The table in a browser."""

from bluffhouse.web.site import attach

__all__ = ["attach"]
