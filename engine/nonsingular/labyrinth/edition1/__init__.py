"""Edition 1: the levels that a seed deals, par, the computer players, the exercises and the score.

A released link must deal the same levels, and a released result must earn the same marks. So no result of
this package may change, down to which of two equally cheap paths a search finds first. Its code may be made
faster or clearer while the tests on `tests/released` pass. Different results need a new edition.

It imports nothing from `hints`, which may therefore change freely.
"""
