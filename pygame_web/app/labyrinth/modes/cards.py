"""What a player is told when a level or a game has ended."""

from nonsingular.labyrinth.edition1.series import Position
from pygame_web.app.core.record import MOST_ACTIONS
from pygame_web.app.shell.wording import _, ngettext, sentences
from pygame_web.app.views import CardView, Mood


def card(mood: Mood, heading: str, text: str, onward: str) -> CardView:
    return {
        "mood": mood,
        "heading": heading,
        "text": text,
        "onward": onward,
        "points": [],
        "standings": [],
        "share": None,
        "link": None,
    }


def too_long() -> str:
    limit = f"{MOST_ACTIONS:,}"
    return _("A game ends after {limit} actions, which is all that a result can hold.", limit=limit)


def against_par(position: Position) -> str:
    made, par = position.state.multiplications, position.deal.par
    by = abs(made - par)
    if made > par:
        words = ngettext(
            "{count} multiplication, {by} over par.", "{count} multiplications, {by} over par.", made, by=by
        )
    elif made < par:
        words = ngettext(
            "{count} multiplication, {by} under par.", "{count} multiplications, {by} under par.", made, by=by
        )
    else:
        words = ngettext(
            "{count} multiplication, exactly par.", "{count} multiplications, exactly par.", made
        )
    return sentences(words, ngettext("It took {count} turn.", "It took {count} turns.", position.state.turn))
