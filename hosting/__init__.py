"""What a host does at a terminal: setting the bot up, checking it, and keeping copies of its data."""

MISCONFIGURED = 78  # EX_CONFIG: a service manager should not restart on this.
