"""All SQL. The same queries and migrations serve SQLite and PostgreSQL."""
