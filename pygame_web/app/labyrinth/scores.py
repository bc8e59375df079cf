"""High scores: one stored key for each, and the lists derived from them."""

from typing import NamedTuple

from nonsingular.labyrinth.edition1.series import Position
from nonsingular.slices import Sliced
from pygame_web.app.core import Save
from pygame_web.app.labyrinth.game import game_of
from pygame_web.app.labyrinth.manifest import USUAL_PUSHES
from pygame_web.app.shell import (
    N_,
    Context,
    Json,
    Kind,
    Screen,
    Store,
    _,
    in_batches,
    ngettext,
    text_of,
    whole,
)
from pygame_web.app.shell.settings import LONGEST_NAME, tidy_name
from pygame_web.app.views import ScoreRow, ScoresView, Standing

_SHORT_LIST, _LONG_LIST = 10, 100
_SCORES_A_SLICE = 40


class HighScore(NamedTuple):
    name: str
    score: int
    level: int
    date: str
    expert: bool
    pushes: int
    minutes: int
    seed: str
    one_level: bool
    asks: bool = False

    @property
    def list_name(self) -> str:
        return "ask" if self.asks else "expert" if self.expert else "standard"

    def tags(self) -> list[str]:
        """How the game's rules were unusual. Extra time is the player's private matter."""
        tags = (
            (self.minutes, ngettext("{count} minute", "{count} minutes", self.minutes)),
            (self.pushes != USUAL_PUSHES, ngettext("{count} push", "{count} pushes", self.pushes)),
            (self.seed, _("seed {seed}", seed=self.seed)),
            (self.one_level, _("one chosen level")),
        )
        return [words for applies, words in tags if applies]

    def words(self) -> str:
        return " · ".join(filter(None, (self.name, ngettext("{count} point", "{count} points", self.score))))


def _read(data: Json) -> HighScore:
    if {type(data["expert"]), type(data["one_level"]), type(asks := data.get("asks", False))} != {bool}:
        raise ValueError("not the rules of a game")
    name, date = text_of(data["name"], LONGEST_NAME), text_of(data["date"], 10)
    pushes, minutes = whole(data["pushes"], 0, 9), whole(data["minutes"])
    rules = data["expert"], pushes, minutes, text_of(data["seed"], 100), data["one_level"]
    return HighScore(name, whole(data["score"]), whole(data["level"], 1), date, *rules, asks)


SCORE = Kind("labyrinth-score", N_("High scores"), _read, describe=HighScore.words)


def enter_score(context: Context, save: Save[Position]) -> None:
    """A game that was left may be taken up again, and its entry then follows it."""
    game, position = game_of(save.attempt), save.attempt.position
    series, earlier = game.series, context.store.get(SCORE, save.id)
    if game.mode.against_clock and (score := series.points(position)):
        name = earlier.name if earlier else context.settings["player"]
        rules = series.expert, game.pushes, series.minutes or 0, game.link["seed"], series.levels == 1
        entry = HighScore(name, score, position.number, context.date, *rules, game.asks)
        context.store.put(SCORE, save.id, entry._asdict())


def name_score(store: Store, id: str, name: str) -> None:
    if entry := store.get(SCORE, id):
        store.put(SCORE, id, entry._replace(name=tidy_name(name))._asdict())


def read_ahead(store: Store) -> Sliced[None]:
    """A rank needs every score to have been read, which is too slow for a first view if there are many."""
    keys = store.keys(SCORE.prefix)
    return in_batches(lambda key: store.get(SCORE, key.removeprefix(SCORE.prefix)), keys, _SCORES_A_SLICE)


def _rows(store: Store, list_name: str, most: int, own: str = "") -> list[ScoreRow]:
    """The top of a list, and the row with the id `own` wherever it stands."""
    entries = [(id, entry) for id, entry in store.all(SCORE).items() if entry.list_name == list_name]
    entries.sort(key=lambda pair: (-pair[1].score, pair[1].date, pair[0]))
    return [
        {
            "id": id,
            "rank": rank,
            "name": entry.name,
            "score": entry.score,
            "level": entry.level,
            "date": entry.date,
            "tags": entry.tags(),
        }
        for rank, (id, entry) in enumerate(entries, 1)
        if rank <= most or id == own
    ]


def standing(store: Store, id: str) -> Standing | None:
    """One game's row, and the top of its list."""
    if (entry := store.get(SCORE, id)) is None:
        return None
    rows = _rows(store, entry.list_name, _SHORT_LIST, own=id)
    headings = {"ask": _("Work it out high scores"), "expert": _("Expert high scores")}
    heading = headings.get(entry.list_name, _("High scores"))
    return {"own": next(row for row in rows if row["id"] == id), "heading": heading, "rows": rows}


class ScoresScreen(Screen):
    name = "labyrinth-scores"

    def on_name(self, id: str, name: str) -> None:
        name_score(self.context.store, id, name)
        self.context.confirm_saved(_("The name is changed."))

    def view(self) -> ScoresView:
        ask, standard, expert = (
            _rows(self.context.store, name, _LONG_LIST) for name in ("ask", "standard", "expert")
        )
        return {"ask": ask, "standard": standard, "expert": expert}
