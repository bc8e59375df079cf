"""The daily level: the same for everyone on a date, with a result to share."""

import re

from nonsingular.labyrinth.edition1.ladder import daily_level
from nonsingular.slices import Sliced
from pygame_web.app.core import Attempt, Grade, saves
from pygame_web.app.labyrinth.game import Deal, LabyrinthGame, Mode, Position
from pygame_web.app.labyrinth.modes.cards import against_par
from pygame_web.app.labyrinth.modes.series import PRACTICE
from pygame_web.app.shell import Context, Link, Refusal, shortened
from pygame_web.app.shell.wording import _, ngettext
from pygame_web.app.views import CardView

_ONE_SITTING_MS = 3_600_000


def _seed(link: Link, drawn: str) -> str:
    date = link["date"] or drawn
    if not re.fullmatch(r"[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])", date):
        words = _(
            "The date “{date}” must be written as year, month and day: 2030-01-31.", date=shortened(date)
        )
        raise Refusal("bad_date", words)
    return date


def _exists(date: str) -> bool:
    year, month, day = map(int, date.split("-"))
    is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return day <= {2: 28 + is_leap, 4: 30, 6: 30, 9: 30, 11: 30}.get(month, 31)


def _today(context: Context, link: Link) -> Link:
    """The link with today's date, or with that of a game which midnight has just interrupted."""
    store = context.store
    if link["date"]:
        # A game that is stored under a date which does not exist still has to open.
        if not _exists(_seed(link, "")) and not saves.names_under(store, link):
            raise Refusal("no_such_date", _("There is no such date as {date}.", date=link["date"]))
        return link
    dates = {key.partition("game=labyrinth&date=")[2][:10] for key in store.texts}
    latest = link.but(date=max((date for date in dates if date <= context.date), default="") or context.date)
    if (save := saves.latest_save(store, latest)) and save.attempt.begun:
        is_recent = context.wall - store.saved(saves.ATTEMPT, save.name) < _ONE_SITTING_MS
        if is_recent and not (save.attempt.over and context.clicked):
            return latest
    return link.but(date=context.date)


def _deal(game: LabyrinthGame, number: int) -> Sliced[Deal]:
    level, solution = yield from daily_level(game.seed)
    return Deal(level, solution.multiplications, solution.turns)


def _grade(game: LabyrinthGame, position: Position) -> Grade:
    grade = PRACTICE.grade(game, position)
    return grade._replace(summary=f"{game.seed}: {grade.summary}")


def _card(game: LabyrinthGame, attempt: Attempt[Position], context: Context) -> CardView:
    position, card = attempt.position, PRACTICE.card(game, attempt, context)
    if game.seed != context.date:
        card["link"] = _("Today’s level"), game.link.but(date=context.date).query
    if position.level_solved:
        remarks = (
            ngettext("{count} hint", "{count} hints", attempt.hints) if attempt.hints else _("no hints"),
            _("expert") * game.expert,
            _("try {number}", number=position.tries) * (position.tries > 1),
            _("played before") * (attempt.number > 1),
        )
        noted, score = ", ".join(filter(None, remarks)), position.solved[0].total
        points = ngettext("{count} point ({remarks})", "{count} points ({remarks})", score, remarks=noted)
        text = "\n".join((_("Matrix Labyrinth, {date}", date=game.seed), against_par(position), points))
        link = Link("labyrinth", {name: game.link[name] for name in ("mode", "date", "pushes", "preview")})
        card["points"], card["share"] = [], {"text": text, "query": link.query}
    return card


DAILY = Mode(
    _deal,
    _grade,
    lambda game, position: _("Daily {date}", date=game.seed),
    _card,
    _seed,
    _today,
    levels=1,
    restarts=False,
)
