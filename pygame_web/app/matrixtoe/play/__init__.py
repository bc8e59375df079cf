"""The screen of a game, with its explanations."""
