"""Telegram: taking updates in, and keeping each chat's messages true to its tables."""
