"""A party: two to four players on one device race for one sequence of items."""

from nonsingular.labyrinth import Level, State
from nonsingular.labyrinth.edition1.party import draw_starter, party_level
from nonsingular.labyrinth.edition1.score import party_percent
from nonsingular.labyrinth.edition1.series import Deal, Position
from nonsingular.slices import Sliced
from pygame_web.app.core import PERSON, Attempt, Grade
from pygame_web.app.labyrinth.game import LabyrinthGame, Mode, seat_name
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
    labels = ", ".join(translate(_POINTS[kind], points=points) for kind, points in seats)
    return Grade(_("Party: {points}", points=labels), best, party_percent(best, len(position.state.items)))


def _why_it_ended(attempt: Attempt[Position]) -> str:
    if attempt.ending:
        early = {"time": _("The time is up."), "stopped": _("The game was ended early."), "long": too_long()}
        return early[attempt.ending]
    if attempt.position.state.next_item:
        return _("Nothing was collected for five rounds.")
    return _("The last item is collected.")


def _card(attempt: Attempt[Position], context: Context) -> CardView:
    state = attempt.position.state
    points, winners = state.scores(), [seat_name(attempt, seat) for seat in state.leaders()]
    if not any(points):
        heading = _("Nobody wins")
    elif len(winners) == 1:
        heading = _("{name} wins", name=winners[0])
    else:
        heading = _("{names} share the win", names=listed(winners))
    ended = card("won" if any(points) else "ended", heading, _why_it_ended(attempt), _("Play again"))
    ended["standings"] = [
        {
            "rank": 1 + sum(other > points[seat] for other in points),
            "seat": seat,
            "name": seat_name(attempt, seat),
            "items": state.collectors.count(seat),
            "points": points[seat],
        }
        for seat in sorted(range(len(points)), key=lambda seat: -points[seat])
    ]
    return ended


def _label(game: LabyrinthGame, position: Position) -> str:
    return _("Party")


PARTY = Mode("party", _deal, _grade, _label, _card, seats=_seats, start=_start, levels=1, has_par=False)
