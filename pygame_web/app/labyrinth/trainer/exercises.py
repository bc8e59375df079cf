"""The words for an exercise's working."""

from nonsingular.labyrinth.matrix import Working


def sum_in_words(step: Working) -> str:
    terms = " + ".join(f"{first}·{second}" for first, second in step.factors)
    remainder = f", which is {step.entry} modulo 3" if step.total != step.entry else ""
    return f"{terms} = {step.total}{remainder}"
