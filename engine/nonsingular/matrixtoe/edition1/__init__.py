"""Edition 1: the coin, the computer opponents and the marks.

A released result must replay with the same computer moves and earn the same marks. So no result of this
package may change, down to the point at which a search gives up. Its code may be made faster or clearer while
the tests on `tests/released` pass. A stronger opponent needs a new edition.

It imports nothing from `advice`, which may therefore change freely. It does ask `facts`, whose answers are
fixed by mathematics.
"""
