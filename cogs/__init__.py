"""Everything that speaks to Discord: one extension for each feature, on top of `delivery` and `screens`."""

VERSION = "1.0.0"
