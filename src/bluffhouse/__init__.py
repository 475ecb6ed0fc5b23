"""Nine bluffing and party games for Telegram and the browser."""
