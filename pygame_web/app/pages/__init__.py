"""The pages that belong to no activity: the front page, the prose and a player’s data."""
