"""What a host does at a terminal: setting the bot up, checking it, and keeping copies of its data."""
