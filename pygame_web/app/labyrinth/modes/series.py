"""Timed and practice games: ever harder levels from a seed, or one chosen level."""

from nonsingular.labyrinth.edition1.score import run_percent
from nonsingular.labyrinth.levelcode import decode_level
from nonsingular.slices import Sliced
from pygame_web.app.core import Attempt, Grade
from pygame_web.app.labyrinth.game import Deal, LabyrinthGame, Mode, Position
from pygame_web.app.labyrinth.modes.cards import against_par, card, too_long
from pygame_web.app.shell import Context, Link
from pygame_web.app.shell.wording import _, ngettext, sentences
from pygame_web.app.views import CardView

# A class must get the same levels even from a link with no seed.
CLASS_SEED = "class period"


def _seed(link: Link, drawn: str) -> str:
    return link["seed"] or (CLASS_SEED if link["minutes"] else "" if link["level"] else drawn)


def _deal(game: LabyrinthGame, number: int) -> Sliced[Deal]:
    from nonsingular.labyrinth.edition1.ladder import ladder_level
    from nonsingular.labyrinth.edition1.planner import find_par

    if game.link["level"]:
        level = decode_level(game.link["level"])
        solution = yield from find_par(level)
    else:
        level, solution = yield from ladder_level(game.seed, number)
    return Deal(level, solution.multiplications, solution.turns)


def _grade(game: LabyrinthGame, position: Position) -> Grade:
    state, solved = position.state, len(position.solved)
    scores = position.solved if position.level_solved else (*position.solved, game.level_score(position))
    total, percents = sum(score.total for score in scores), [score.percent for score in scores]
    facts = {"collected": len(state.collectors), "number": position.number, "par": position.deal.par}
    if game.levels == 1:
        items = ngettext(
            "{collected} of {count} item", "{collected} of {count} items", len(state.items), **facts
        )
        made = ngettext(
            "{count} multiplication (par {par})",
            "{count} multiplications (par {par})",
            state.multiplications,
            **facts,
        )
        tries = _("try {number}", number=position.tries) * (position.tries > 1)
        return Grade(", ".join(filter(None, (items, made, tries))), total, percents[0])
    summary = ngettext("{count} level solved", "{count} levels solved", solved)
    if not position.level_solved:
        summary = ngettext(
            "{count} level solved, {collected} of {items} items on level {number}",
            "{count} levels solved, {collected} of {items} items on level {number}",
            solved,
            items=len(state.items),
            **facts,
        )
    # Practice has no end, so it is finished once it could have earned full marks.
    finished = not game.conditions.timed and game.has_enough_levels(position)
    return Grade(summary, total, run_percent(percents, game.conditions.minutes), finished)


def _label(game: LabyrinthGame, position: Position) -> str:
    if game.link["level"]:
        return _("Chosen level")
    return (
        _("Level {number}", number=position.number)
        if game.mode.against_clock
        else _("Practice {number}", number=position.number)
    )


def _card(game: LabyrinthGame, attempt: Attempt[Position], context: Context) -> CardView:
    position, in_class = attempt.position, game.conditions.minutes is not None
    again = "" if in_class else _("Play again")
    if position.stage == "late" and not attempt.over:
        text = _("The class period goes on, so try this level again.")
        return card("late", _("Time is up for this level"), text, _("Try again"))
    if not attempt.ending and (position.stage == "solved" or position.number == game.levels):
        heading = (
            _("Level solved") if game.levels == 1 else _("Level {number} solved", number=position.number)
        )
        solved = card("won", heading, against_par(position), again if attempt.over else _("Next level"))
        return {**solved, "points": _points(game, position)}
    text = sentences(
        ngettext("You have {count} point.", "You have {count} points.", _grade(game, position).score),
        ngettext("You solved {count} level.", "You solved {count} levels.", len(position.solved)),
        {"": _("Without a clock the game ends here."), "long": too_long()}.get(attempt.ending, ""),
        _("Use Hand in, at the top, to give your teacher the result.") * in_class,
    )
    if attempt.ending == "time":
        return card("late", _("The class period is over") if in_class else _("Time is up"), text, again)
    return (
        card("ended", _("Game over"), text, again)
        if attempt.ending
        else card("won", _("Every level solved"), text, again)
    )


def _points(game: LabyrinthGame, position: Position) -> list[tuple[str, int]]:
    score = position.solved[-1]
    rows = [
        (_("Items"), score.items),
        (_("Few multiplications"), score.thrift),
        (_("Few turns"), score.turns),
    ]
    rows += [(_("Speed"), score.time)] * game.mode.against_clock + [(_("Hints"), -score.hints)] * bool(
        score.hints
    )
    return [*rows, (_("This level"), score.total)]


PRACTICE = Mode(_deal, _grade, _label, _card, _seed)
TIMED = PRACTICE._replace(against_clock=True)
