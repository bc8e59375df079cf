"""A party: two to four players on one device race for one sequence of items."""

from nonsingular.labyrinth import Level, State
from nonsingular.labyrinth.edition1.party import party_level, party_start, ranking
from nonsingular.labyrinth.edition1.score import party_percent
from nonsingular.labyrinth.edition1.series import Deal, Position
from nonsingular.slices import Sliced
from pygame_web.app.core import PERSON, Attempt, Grade
from pygame_web.app.labyrinth.game import LabyrinthGame, Mode, seat_name
from pygame_web.app.labyrinth.manifest import SEATS
from pygame_web.app.labyrinth.modes.cards import card, too_long
from pygame_web.app.shell import N_, Context, Link, _, listed, translate
from pygame_web.app.views import CardView, SeatView

_POINTS = {PERSON: N_("human {points}"), "easy": N_("easy {points}"), "strong": N_("strong {points}")}


def _seats(link: Link) -> tuple[str, ...]:
    return tuple(link[seat] for seat in SEATS[: int(link["players"])])


def _deal(game: LabyrinthGame, number: int) -> Sliced[Deal]:
    return Deal((yield from party_level(game.seed, len(game.conditions.seats), int(game.link["items"]))))


def _start(game: LabyrinthGame, level: Level) -> State:
    players, limit = len(game.conditions.seats), int(game.link["multiplications"])
    return party_start(level, game.seed, players, game.pushes, limit)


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
    is_idle = attempt.position.state.next_item is not None
    return _("Nothing was collected for five rounds.") if is_idle else _("The last item is collected.")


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
    for seat, rank in ranking(state).items():
        player: SeatView = {"name": seat_name(attempt, seat), "points": points[seat]}
        items = state.collectors.count(seat)
        ended["standings"].append({**player, "rank": rank, "seat": seat, "items": items})
    return ended


PARTY = Mode("party", N_("Party"), _deal, _grade, _card, seats=_seats, start=_start, levels=1, has_par=False)
