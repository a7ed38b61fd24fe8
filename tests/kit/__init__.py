"""Players and simulators. The benchmarks borrow the typed ones."""
