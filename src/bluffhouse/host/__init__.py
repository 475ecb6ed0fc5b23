"""The only writer of tables, with the clock and the AI process pool that act on them."""
