"""Finished games: results, ratings, leaderboards, statistics and the export."""
