"""What a game night has on Discord: its message, its pings, its threads and its event."""
