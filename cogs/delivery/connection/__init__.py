"""Whether Discord can be reached, and what is told to the tables when it cannot."""
