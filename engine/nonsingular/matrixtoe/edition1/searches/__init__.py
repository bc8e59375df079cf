"""The searches and strategies behind the edition's opponents. Each caller brings its own `Limits`.

On a large board a search gives up after a counted amount of work. The order in which it tries moves, and the
way that it counts, therefore decide computer moves, and are frozen with the edition.
"""
