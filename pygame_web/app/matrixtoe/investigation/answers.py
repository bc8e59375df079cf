"""A question's answer: the solver's winners, the strategies in words, and the tree as far as it is opened."""

from nonsingular.matrixtoe import Rules, Side, State
from nonsingular.matrixtoe.advice.analysis import winner
from nonsingular.matrixtoe.rules import other
from nonsingular.slices import Sliced
from pygame_web.app.context import Context
from pygame_web.app.matrixtoe.errors import PLACERS
from pygame_web.app.matrixtoe.investigation.answers_tree import Branch, branches
from pygame_web.app.matrixtoe.investigation.answers_words import COMPARISON, STRATEGIES, TERMS, Strategy
from pygame_web.app.matrixtoe.investigation.evidence import matrix_rows, start_words
from pygame_web.app.matrixtoe.investigation.questions import QUESTIONS
from pygame_web.app.matrixtoe.views import index_of
from pygame_web.app.screen import View
from pygame_web.app.words import place


class Answer:
    def __init__(self, context: Context, question: str) -> None:
        self._context = context
        self._comparison = COMPARISON if question == "b" else ()
        self._rules = QUESTIONS[question].rules
        self._winners: dict[Rules, Side] = {}
        self._tree = 0
        self._levels: list[list[Branch]] = []
        self._path: list[int] = []
        self.plant(0)

    def plant(self, index: int) -> None:
        if index in range(len(self._rules)):
            self._context.start("tree", self._grow(index, [], State.start(self._rules[index])))

    def follow(self, level: int, index: int) -> None:
        """Open a branch, or close it if it is open."""
        if level not in range(len(self._levels)) or index not in range(len(self._levels[level])):
            return
        path, branch = [*self._path[:level], index], self._levels[level][index]
        if self._path[: level + 1] == path:
            self._context.cancel("tree")
            self._path, self._levels = path[:-1], self._levels[: level + 1]
        elif not branch.settled:
            self._context.start("tree", self._grow(self._tree, path, branch.state))

    def _grow(self, tree: int, path: list[int], state: State) -> Sliced[None]:
        for rules in self._rules:
            if rules not in self._winners and (side := (yield from winner(State.start(rules)))):
                self._winners[rules] = side
        level = yield from branches(state)
        self._tree, self._path, self._levels = tree, path, [*self._levels[: len(path)], level]

    def view(self) -> View:
        if not self._levels:
            return {"ready": False}
        strategies = [] if self._comparison else STRATEGIES.values()
        return {
            "ready": True,
            "paragraphs": [TERMS] * any(rules.size == 3 for rules in self._rules) + [*self._comparison],
            "strategies": [self._strategy(each) for each in strategies if each.games[0] in self._rules],
            "starts": [start_words(rules) for rules in self._rules],
            "tree": self._tree,
            "levels": [self._level(depth) for depth in range(len(self._levels))],
        }

    def _strategy(self, strategy: Strategy) -> View:
        rules = strategy.games[0]
        sides = {self._winners[each] for each in strategy.games}
        board = f"{rules.size}×{rules.size}"
        if len(sides) > 1:
            starter_wins = self._winners[rules] == rules.first
            heading = f"{board}: whoever {'starts' if starter_wins else 'goes second'} wins"
        elif len(strategy.games) > 1:
            heading = f"{board}: the {PLACERS[sides.pop()]} wins, whoever starts"
        else:
            heading = f"{start_words(rules)}: the {PLACERS[sides.pop()]} wins"
        return {"heading": heading, "steps": strategy.steps, "why": strategy.why}

    def _level(self, depth: int) -> View:
        level, rules = self._levels[depth], self._rules[self._tree]
        side = rules.placer(depth)
        winning = sum(len(branch.cells) for branch in level if branch.winner == side)
        cells = rules.size**2 - depth
        if winning:
            standing = f"{winning} of {cells} cells {'wins' if winning == 1 else 'win'}"
        else:
            standing = f"every cell loses to the {PLACERS[other(side)]}’s best play"
        return {
            "heading": f"Move {depth + 1}, the {PLACERS[side]}: {standing}",
            "branches": [
                {
                    "rows": matrix_rows(branch.state),
                    "lit": index_of(branch.cells[0], rules.size),
                    "place": place(branch.cells[0]),
                    "count": len(branch.cells),
                    "wins": branch.winner == side,
                    "settled": branch.settled,
                    "open": self._path[depth : depth + 1] == [index],
                }
                for index, branch in enumerate(level)
            ],
        }
