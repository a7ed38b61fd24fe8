"""Measurements of speed, strength and cost. See docs/benchmarks.md."""
