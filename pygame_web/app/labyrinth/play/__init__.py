"""The screen of a game, and the parts that it is made of."""
