"""Timed and practice games: ever harder levels from a seed, or one chosen level."""

from nonsingular.labyrinth.edition1.score import Score
from nonsingular.labyrinth.edition1.series import Deal, Position
from nonsingular.labyrinth.levelcode import decode_level
from nonsingular.slices import Sliced
from pygame_web.app.core import Attempt, Grade
from pygame_web.app.labyrinth.game import LabyrinthGame, Mode, game_of
from pygame_web.app.labyrinth.modes.cards import against_par, card, too_long
from pygame_web.app.shell import Context, Link
from pygame_web.app.shell.wording import _, ngettext, sentences
from pygame_web.app.views import CardView


def _seed(link: Link, drawn: str) -> str:
    if link["minutes"]:
        # A class must get the same levels even from a link with no seed.
        return link["seed"] or "class period"
    return link["seed"] or ("" if link["level"] else drawn)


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
    series = game.series
    summary = _level_summary(position) if series.levels == 1 else _series_summary(position)
    # Practice has no end, so it is finished once it could have earned full marks.
    finished = not series.timed and series.has_enough_levels(position)
    return Grade(summary, series.points(position), series.percent(position), finished)


def _level_summary(position: Position) -> str:
    state, par = position.state, position.deal.par
    taken, made = len(state.collectors), state.multiplications
    labels = (
        ngettext("{taken} of {count} item", "{taken} of {count} items", len(state.items), taken=taken),
        ngettext("{count} multiplication (par {par})", "{count} multiplications (par {par})", made, par=par),
        _("try {number}", number=position.tries) if position.tries > 1 else "",
    )
    return ", ".join(filter(None, labels))


def _series_summary(position: Position) -> str:
    state, number = position.state, position.number
    solved = ngettext("{count} level solved", "{count} levels solved", len(position.solved))
    facts = {"taken": len(state.collectors), "number": number}
    under_way = ngettext(
        "{taken} of {count} item on level {number}",
        "{taken} of {count} items on level {number}",
        len(state.items),
        **facts,
    )
    return solved if position.level_solved else f"{solved}, {under_way}"


def _label(game: LabyrinthGame, position: Position) -> str:
    if game.link["level"]:
        return _("Chosen level")
    if game.series.against_clock:
        return _("Level {number}", number=position.number)
    return _("Practice {number}", number=position.number)


def _card(attempt: Attempt[Position], context: Context) -> CardView:
    series, position = game_of(attempt).series, attempt.position
    # In a class period, another game would begin the same levels with a full clock.
    again = "" if series.minutes else _("Play again")
    if position.stage == "late" and not attempt.over:
        text = _("The class period goes on, so try this level again.")
        return card("late", _("Time is up for this level"), text, _("Try again"))
    if not attempt.ending and (position.stage == "solved" or position.number == series.levels):
        number = position.number
        heading = _("Level solved") if series.levels == 1 else _("Level {number} solved", number=number)
        solved = card("won", heading, against_par(position), again if attempt.over else _("Next level"))
        return {**solved, "points": _points(position.solved[-1], series.against_clock)}
    text = sentences(
        ngettext("You have {count} point.", "You have {count} points.", series.points(position)),
        ngettext("You solved {count} level.", "You solved {count} levels.", len(position.solved)),
        {"": _("Without a clock the game ends here."), "long": too_long()}.get(attempt.ending, ""),
        _("Use Hand in, at the top, to give your teacher the result.") if series.minutes else "",
    )
    if attempt.ending == "time":
        return card("late", _("The class period is over") if series.minutes else _("Time is up"), text, again)
    if attempt.ending:
        return card("ended", _("Game over"), text, again)
    return card("won", _("Every level solved"), text, again)


def _points(score: Score, against_clock: bool) -> list[tuple[str, int]]:
    rows = [
        (_("Items"), score.items),
        (_("Few multiplications"), score.thrift),
        (_("Few turns"), score.turns),
    ]
    if against_clock:
        rows.append((_("Speed"), score.time))
    if score.hints:
        rows.append((_("Hints"), -score.hints))
    return [*rows, (_("This level"), score.total)]


PRACTICE = Mode("practice", _deal, _grade, _label, _card, _seed)
TIMED = PRACTICE._replace(name="timed", against_clock=True)
