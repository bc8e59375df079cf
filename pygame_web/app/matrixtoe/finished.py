"""A copy of each finished game, under a key of its own. Tallies and evidence are derived from these."""

from collections.abc import Iterable
from typing import NamedTuple

from nonsingular.matrixtoe import Rules, State
from pygame_web.app.matrixtoe import wording
from pygame_web.app.matrixtoe.game import summary
from pygame_web.app.matrixtoe.manifest import LONGEST_BOARD, OPPONENTS, PLACERS
from pygame_web.app.matrixtoe.positions import Players, board_text, split_moves, text_board
from pygame_web.app.shell import Json, Kind, Store, text_of, whole
from pygame_web.app.shell.wording import N_, _, translate
from pygame_web.app.views import TallyRow, Wins

# A link's moves, and those played after them.
_LONGEST_MOVES = 2900


class KeptGame(NamedTuple):
    id: str
    state: State
    seed: str
    players: Players
    origin: str
    attempt: int
    hints: int
    copy: str | None
    """The `id` of the link that it was played under. Without one, every investigation shows it."""

    def data(self) -> Json:
        board, moves = board_text(self.state.rewound(0).board), ".".join(self.state.moves)
        state = {"rules": self.state.rules._asdict(), "board": board, "moves": moves}
        fields = {name: value for name, value in self._asdict().items() if name != "players"}
        return fields | self.players._asdict() | {"state": state, "undone": ""}

    def words(self) -> str:
        return summary(self.players, self.state)


def read_game(data: Json) -> KeptGame:
    stored = data["state"]
    board = text_board(stored["board"]) if text_of(stored["board"], LONGEST_BOARD) else None
    moves = split_moves(text_of(stored["moves"], _LONGEST_MOVES))
    if (
        data["opponent"] not in OPPONENTS
        or data["side"] not in PLACERS
        or data["origin"] not in wording.ORIGINS
    ):
        raise ValueError("unknown players or origin")
    return KeptGame(
        text_of(data["id"], 40),
        State.start(Rules(**stored["rules"]), board).play_all(moves),
        text_of(data["seed"], 100),
        Players(data["opponent"], data["side"]),
        data["origin"],
        whole(data["attempt"], least=1),
        whole(data["hints"]),
        None if data.get("copy") is None else text_of(data["copy"]),
    )


def read_finished(data: Json) -> KeptGame:
    if (game := read_game(data)).state.turn:
        raise ValueError("not finished")
    return game


FINISHED = Kind(
    "matrixtoe-finished", N_("Mat-Rix-Toe games in the tallies"), read_finished, describe=KeptGame.words
)


def _shelf(rules: Rules) -> str:
    """The start of a finished game's key, so that a tally replays only the games that it counts."""
    return f"{rules.size}-{rules.entries}-{rules.goal}-{rules.opening}:"


def name_of(game: KeptGame) -> str:
    """It holds the attempt's id, so another ending, after an undo, takes the place of the first."""
    return _shelf(game.state.rules) + game.id


def finished_games(store: Store, *rules: Rules) -> list[KeptGame]:
    """Those under any of these rules, whoever started, the latest first."""
    games = [game for shelf in set(map(_shelf, rules)) for game in store.all(FINISHED, shelf).values()]
    return sorted(games, key=lambda game: (-store.saved(FINISHED, name_of(game)), game.id))


def tally(games: Iterable[KeptGame]) -> Wins:
    """Set-up positions, linked games and second tries are left out."""
    winners = [outcome.winner for game in games if game.origin == "new" and (outcome := game.state.outcome())]
    return {"one": winners.count("one"), "zero": winners.count("zero")}


def _same_players(players: Players) -> Players:
    return wording.TWO_PEOPLE if players.opponent == "human" else players


def own_tally(store: Store, rules: Rules, players: Players, either_starter: bool) -> Wins:
    games = (game for game in finished_games(store, rules) if either_starter or game.state.rules == rules)
    return tally(game for game in games if _same_players(game.players) == _same_players(players))


def players_label(players: Players) -> str:
    if players.opponent == "human":
        return _("Two people")
    return _(
        "You as the {placer}, opponent: {opponent}",
        placer=wording.placer(players.side),
        opponent=translate(OPPONENTS[players.opponent]),
    )


def tally_table(store: Store) -> list[TallyRow]:
    groups: dict[tuple[Rules, Players], list[KeptGame]] = {}
    for game in store.all(FINISHED).values():
        if game.origin == "new":
            groups.setdefault((game.state.rules, _same_players(game.players)), []).append(game)
    return [
        {
            "rules": _(
                "{rules}, {placer} first",
                rules=wording.rules_label(rules),
                placer=wording.placer(rules.first),
            ),
            "players": players_label(players),
            "wins": tally(groups[rules, players]),
        }
        for rules, players in sorted(
            groups, key=lambda key: (key[0], list(OPPONENTS).index(key[1].opponent), key[1])
        )
    ]
