"""The subcommands of `bluffhouse`."""
