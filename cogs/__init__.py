"""Everything that speaks to Discord."""

VERSION = "1.0.0"
