"""The ways to play. Each is a `Mode`: a value that the game and its screen are given."""
