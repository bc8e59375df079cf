"""Saves and results of format 1. Their records are today's, less the parts that have a default."""

from nonsingular.labyrinth.edition1.series import Position
from pygame_web.app.core import Save
from pygame_web.app.core.record import read_record
from pygame_web.app.labyrinth.game import NAMES
from pygame_web.app.labyrinth.modes.choice import game_for
from pygame_web.app.shell import LONGEST_NAME, N_, Json, Kind, read_link, text_of


def upgraded_result(record: Json) -> Json:
    return record


def _read(data: Json) -> Save[Position]:
    link, record = read_link(text_of(data["link"]))[0], read_record(data)
    game = game_for(link, record.seed, {})
    memo = {game.memo_key(number): level for number, level in enumerate(data["levels"], 1)}
    names = {NAMES[seat]: text_of(name, LONGEST_NAME) for seat, name in enumerate(data["names"])}
    return Save(link, text_of(data["id"], 100), record._replace(choices=names), memo)


SAVE = Kind("labyrinth-game", N_("Games"), _read, successor=lambda name, save: save.stored())
