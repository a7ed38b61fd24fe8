"""How a table is run: the steps that the referee and the clock take for its people."""
