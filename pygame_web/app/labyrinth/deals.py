"""Where each mode's levels come from. The solvers load only when a level has to be made."""

from nonsingular.labyrinth.levelcode import decode_level
from nonsingular.slices import Sliced
from pygame_web.app.labyrinth.game import Deal
from pygame_web.app.labyrinth.rules import Rules


def deal_name(rules: Rules, seed: str, number: int) -> tuple[object, ...]:
    """All that `make_deal` depends on."""
    return "labyrinth", rules.mode, rules.level or seed, number, len(rules.seats), rules.items


def make_deal(rules: Rules, seed: str, number: int) -> Sliced[Deal]:
    if rules.mode == "tutorial":
        from pygame_web.app.labyrinth.lessons import LESSONS

        return Deal(LESSONS[number - 1].level(), par=1, par_turns=1)
    if rules.mode == "party":
        from nonsingular.labyrinth.edition1.party import party_level

        return Deal((yield from party_level(seed, len(rules.seats), rules.items)))

    from nonsingular.labyrinth.edition1.ladder import daily_level, ladder_level
    from nonsingular.labyrinth.edition1.planner import find_par

    if rules.level:
        level = decode_level(rules.level)
        solution = yield from find_par(level)
    else:
        level, solution = yield from (
            daily_level(seed) if rules.mode == "daily" else ladder_level(seed, number)
        )
    return Deal(level, solution.multiplications, solution.turns)
