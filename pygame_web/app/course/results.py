"""The page on which a teacher checks a class's results. They are kept for the visit, and never stored."""

from nonsingular.slices import Sliced, finish
from pygame_web.app.course.checking import LARGEST_TEXT, Checked, Checker
from pygame_web.app.course.manifest import KEEP
from pygame_web.app.course.marksheet import make_table, read_activity, to_csv
from pygame_web.app.shell import Context, Link, Refusal, Screen, _, field_view, load, shortened
from pygame_web.app.shell.storage.files import decode_text, uploaded_bytes
from pygame_web.app.views import ResultRow, ResultsView, Upload

PAGE_LENGTH = 50
_SLICES_A_REDRAW = 20


class Desk:
    """What the teacher has on the page, kept while a game is stepped through."""

    def __init__(self) -> None:
        self.checker, self.cleared = Checker(), Checker()
        self.activity_text, self.keep, self.page = "", KEEP.default, 0
        self.opened_number = 0


class ResultsScreen(Screen):
    name = "results"

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context, link)
        self.desk: Desk = context.memory.setdefault("desk", Desk())
        self._rows: list[ResultRow] = []
        self._activity_problem = ""
        context.start("check", self._check())

    def view(self) -> ResultsView:
        desk, rows = self.desk, self._rows
        pages = max(1, -(-len(rows) // PAGE_LENGTH))
        page = min(desk.page, pages - 1)
        return {
            "status": self._status(),
            "rows": rows[page * PAGE_LENGTH :][:PAGE_LENGTH],
            "page": page,
            "pages": pages,
            "keep": field_view(KEEP, desk.keep),
            "activity": desk.activity_text,
            "activityProblem": self._activity_problem,
            "checking": bool(desk.checker.waiting),
            "canUndoClear": bool(desk.cleared.total and not desk.checker.total),
        }

    def _status(self) -> str:
        checker, done = self.desk.checker, len(self.desk.checker.results)
        if checker.waiting:
            return _("Replaying: {done} of {total}.", done=done, total=checker.total)
        counted = sum(isinstance(result, Checked) for result in checker.results)
        flagged = sum(bool(row["flags"]) for row in self._rows if row["score"] is not None)
        counts = {"counted": counted, "flagged": flagged, "rest": done - counted}
        words = _("{counted} replayed, {flagged} flagged, {rest} not counted.", **counts)
        return words if done else _("No results yet.")

    def _check(self) -> Sliced[None]:
        for count, _slice in enumerate(self.desk.checker.check()):
            self.context.changed |= count % _SLICES_A_REDRAW == 0
            yield
        self._tabulate()

    def _tabulate(self) -> None:
        activity, self._activity_problem = None, ""
        try:
            activity = read_activity(self.desk.activity_text)
        except Refusal as refusal:
            self._activity_problem = str(refusal)
        self._rows = make_table(self.desk.checker.results, activity, self.desk.keep)

    def on_paste(self, text: str) -> None:
        self.desk.checker.add(text.replace("\r\n", "\n"), _("Pasted text"))
        self.context.start("check", self._check())

    def on_files(self, files: list[Upload]) -> None:
        for file in files:
            source = f"“{shortened(file['name'], 60)}”"
            try:
                self.desk.checker.add(decode_text(uploaded_bytes(file, LARGEST_TEXT), LARGEST_TEXT), source)
            except Refusal as refusal:
                self.desk.checker.reject(source, refusal)
        self.context.start("check", self._check())

    def on_activity(self, text: str) -> None:
        self.desk.activity_text = text
        self._tabulate()

    def on_keep(self, keep: str) -> None:
        self.desk.keep, self.desk.page = keep, 0
        self._tabulate()

    def on_page(self, page: int) -> None:
        self.desk.page = max(0, page)

    def on_csv(self) -> None:
        self.context.download(f"results-{self.context.date}.csv", to_csv(self._rows))

    def on_clear(self) -> None:
        if self.desk.checker.total:
            self.desk.cleared, self.desk.checker, self.desk.page = self.desk.checker, Checker(), 0
            self.context.start("check", self._check())

    def on_undo_clear(self) -> None:
        if not self.desk.checker.total:
            self.desk.checker = self.desk.cleared
            self.context.start("check", self._check())

    def on_step_through(self, number: int) -> None:
        self.desk.opened_number = number
        self.context.navigate("page=replay")


def open_replay(context: Context, link: Link) -> Screen:
    desk: Desk = context.memory.get("desk", Desk())
    result = next((each for each in desk.checker.results if each.number == desk.opened_number), None)
    if not isinstance(result, Checked):
        return ResultsScreen(context, Link("results"))
    attempt = finish(desk.checker.grader.at_start(result.link, result.record))
    screen: Screen = load(result.link.manifest.replay)(context, result.link, attempt, result.grade.summary)
    screen.title = _("No. {number}: {name}", number=result.number, name=result.name)
    screen.back = "page=results"
    return screen
