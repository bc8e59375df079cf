"""Saves and results of format 1, which held a game's moves and counts in place of its actions."""

from nonsingular.matrixtoe.notation import split_moves
from pygame_web.app.core import PERSON, Record, Save
from pygame_web.app.matrixtoe.finished import KeptGame, read_game
from pygame_web.app.shell import N_, Json, Kind, read_link, text_of


def upgraded_result(record: Json) -> Json:
    moves = ";".join(split_moves(text_of(record["moves"])))
    return {**record, "actions": moves, "seconds": 0, "earlier_hints": record["hints"]}


def _read(data: Json) -> tuple[KeptGame, list[str]]:
    game, undone = read_game(data), split_moves(text_of(data["undone"]))
    game.state.play_all(undone)
    return game, undone


def _as_attempt(link_key: str, saved: tuple[KeptGame, list[str]]) -> tuple[str, Json]:
    """Moves that were undone are played and taken back, so that Redo still brings them."""
    (game, undone), link = saved, read_link(link_key)[0]
    if link.route != "matrixtoe":
        raise ValueError("not stored under a game's link")
    whole = game.state.play_all(undone)
    later = range(len(game.state.moves), len(whole.moves))
    undos = sum(not game.players.is_computer(whole.mover(index)) for index in later)
    hints = max(0, game.hints - undos * (game.players.opponent != PERSON))
    choices = {"origin": "retry"} if game.origin == "retry" else {}
    record = Record(game.seed, game.attempt, ";".join((*whole.moves, *["undo"] * undos)), 0, choices, hints)
    return Save(link, game.id, record, {}).stored()


SAVE = Kind("matrixtoe-game", N_("Games"), _read, successor=_as_attempt)
