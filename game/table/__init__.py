"""A table, and the small frozen values that it joins."""
