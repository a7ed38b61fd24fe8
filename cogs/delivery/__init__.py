"""Answering and sending: the router, replies, tokens, the request budget, and each table's messages."""
