"""Databases as each release wrote them. They are never made again: `make.py` adds the next one."""
