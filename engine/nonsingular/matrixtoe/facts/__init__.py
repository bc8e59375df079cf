"""Questions that have one right answer, and always get it: there is no limit of effort and no tie to break.

Any correct code gives the same answers. So the edition may ask this package, and it is still free to improve.
"""
