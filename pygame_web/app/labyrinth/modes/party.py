"""A party: two to four players on one device race for one sequence of items."""

from nonsingular.labyrinth import Level, State
from nonsingular.labyrinth.edition1.party import draw_starter, party_level
from nonsingular.labyrinth.edition1.score import party_percent
from nonsingular.slices import Sliced
from pygame_web.app.core import PERSON, Attempt, Grade
from pygame_web.app.labyrinth.game import Deal, LabyrinthGame, Mode, Position, seat_names
from pygame_web.app.labyrinth.manifest import SEATS
from pygame_web.app.labyrinth.modes.cards import card, too_long
from pygame_web.app.shell import Context, Link
from pygame_web.app.shell.wording import N_, _, listed, translate
from pygame_web.app.views import CardView

_POINTS = {PERSON: N_("human {points}"), "easy": N_("easy {points}"), "strong": N_("strong {points}")}


def _seats(link: Link) -> tuple[str, ...]:
    return tuple(link[seat] for seat in SEATS[: int(link["players"])])


def _deal(game: LabyrinthGame, number: int) -> Sliced[Deal]:
    return Deal((yield from party_level(game.seed, len(game.conditions.seats), int(game.link["items"]))))


def _start(game: LabyrinthGame, level: Level) -> State:
    players, limit = len(game.conditions.seats), int(game.link["multiplications"])
    starter = draw_starter(game.seed, players)
    return State.start(level, players=players, starter=starter, pushes=game.pushes, multiplications=limit)


def _grade(game: LabyrinthGame, position: Position) -> Grade:
    """The score is that of the best person at the table."""
    seats = list(zip(game.conditions.seats, position.state.scores(), strict=True))
    best = max((points for kind, points in seats if kind == PERSON), default=0)
    summary = _(
        "Party: {points}", points=", ".join(translate(_POINTS[kind], points=points) for kind, points in seats)
    )
    return Grade(summary, best, party_percent(best, len(position.state.items)))


def _card(game: LabyrinthGame, attempt: Attempt[Position], context: Context) -> CardView:
    state, names = attempt.position.state, seat_names(attempt)
    points, winners = state.scores(), [names[seat] for seat in state.leaders()]
    heading = (
        _("{names} share the win", names=listed(winners))
        if winners[1:]
        else _("{name} wins", name=winners[0])
    )
    text = {
        "": _("Nothing was collected for five rounds.")
        if state.next_item
        else _("The last item is collected."),
        "time": _("The time is up."),
        "stopped": _("The game was ended early."),
        "long": too_long(),
    }[attempt.ending]
    ended = card(
        "won" if any(points) else "ended", heading if any(points) else _("Nobody wins"), text, _("Play again")
    )
    ended["standings"] = [
        {
            "rank": 1 + sum(other > points[seat] for other in points),
            "seat": seat,
            "name": names[seat],
            "items": state.collectors.count(seat),
            "points": points[seat],
        }
        for seat in sorted(range(len(points)), key=lambda seat: -points[seat])
    ]
    return ended


PARTY = Mode(
    _deal,
    _grade,
    lambda game, position: _("Party"),
    _card,
    seats=_seats,
    start=_start,
    levels=1,
    has_par=False,
)
