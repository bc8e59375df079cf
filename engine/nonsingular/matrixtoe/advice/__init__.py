"""What a player is told about a position: its analysis, an early verdict, and the mistakes of a game.

No computer move or mark depends on this package, so it is free to improve. It borrows the edition's searches,
but decides for itself which to try and, in `effort`, how long. A new proof or a better search goes here.
"""
