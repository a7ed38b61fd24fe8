"""The process, with no Discord in it: running tables, settings and metrics."""
