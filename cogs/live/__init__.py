"""Tables while they run: locks, saves, timers, and the messages that follow them."""
