"""Levels for two to four players."""

from nonsingular.chance import Chance
from nonsingular.errors import GameError
from nonsingular.labyrinth.edition1.deal import darkest_board, random_matrices, random_square
from nonsingular.labyrinth.edition1.pathfinding import estimated_costs, find_route
from nonsingular.labyrinth.level import START, Level
from nonsingular.labyrinth.state import CORNERS, State
from nonsingular.slices import Sliced

# For each number of items, how many boards are dealt to take the darkest. A dark board makes the length of
# a game less certain, so that no seat is sure of the last items, which are worth most.
_DEALS = {12: 2, 15: 4, 18: 6}
ITEM_COUNTS = tuple(_DEALS)


def draw_starter(seed: str, players: int) -> int:
    return Chance(f"starter/{seed}").below(players)


def party_start(level: Level, seed: str, players: int, pushes: int, multiplications: int) -> State:
    starter = draw_starter(seed, players)
    return State.start(
        level, players=players, starter=starter, pushes=pushes, multiplications=multiplications
    )


def ranking(state: State) -> dict[int, int]:
    """Each seat's rank, the best first. Seats with equal points share one."""
    points = state.scores()
    seats = sorted(range(len(points)), key=lambda seat: -points[seat])
    return {seat: 1 + sum(other > points[seat] for other in points) for seat in seats}


def party_level(seed: str, players: int, items: int = 12) -> Sliced[Level]:
    """Each item lies on the white field that costs most to reach from the one before.

    With items at random, the first player sweeps up half of them in one turn.
    """
    if players not in CORNERS:
        raise GameError("bad_setting", name="players", value=players, least=min(CORNERS), most=max(CORNERS))
    if items not in ITEM_COUNTS:
        raise GameError("bad_party_items", value=items)
    matrices = random_matrices(Chance(f"matrices/{seed}"))
    chance = Chance(f"party/{players}/{items}/{seed}")
    dealt = board = darkest_board(chance, _DEALS[items], CORNERS[players])
    free = chance.shuffled(field for field in dealt.white_fields() if field not in CORNERS[players])
    stops = [CORNERS[players][draw_starter(seed, players)]]
    for _ in range(items):
        costs = estimated_costs(board, matrices, stops[-1], free)
        stops.append(free.pop(costs.index(max(costs))))
        route = yield from find_route(board, matrices, stops[-2], stops[-1], exact=False, chance=chance)
        board = route.board if route else board
    return Level(dealt, matrices, random_square(chance), START, tuple(stops[1:]))
