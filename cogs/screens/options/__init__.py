"""House rules, personal settings and a server's defaults."""
