"""Timed and practice games: ever harder levels from a seed, or one chosen level."""

from nonsingular.labyrinth.edition1.score import Score
from nonsingular.labyrinth.edition1.series import Deal, Position, series_seed
from nonsingular.slices import Sliced
from pygame_web.app.core import Attempt, Grade
from pygame_web.app.labyrinth.game import LabyrinthGame, Mode, game_of
from pygame_web.app.labyrinth.modes.cards import against_par, card, too_long
from pygame_web.app.shell import N_, Context, Link, _, ngettext, sentences
from pygame_web.app.views import CardView


def _seed(link: Link, drawn: str) -> str:
    return series_seed(link["seed"], drawn, has_period=bool(link["minutes"]), has_level=bool(link["level"]))


def _deal(game: LabyrinthGame, number: int) -> Sliced[Deal]:
    from nonsingular.labyrinth.edition1.deals import chosen_deal, ladder_deal

    return chosen_deal(game.link["level"]) if game.link["level"] else ladder_deal(game.seed, number)


def _grade(game: LabyrinthGame, position: Position) -> Grade:
    series = game.series
    summary = _level_summary(position) if series.levels == 1 else _series_summary(position)
    finished = series.counts_as_finished(position)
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
    rows = {_("Items"): score.items, _("Few multiplications"): score.thrift, _("Few turns"): score.turns}
    if against_clock:
        rows[_("Speed")] = score.time
    if score.hints:
        rows[_("Hints")] = -score.hints
    return [*rows.items(), (_("This level"), score.total)]


PRACTICE = Mode("practice", N_("Practice {number}"), _deal, _grade, _card, _seed)
TIMED = PRACTICE._replace(name="timed", label=N_("Level {number}"), against_clock=True)
