"""Playing Mat-Rix-Toe through the driver."""

from tests.app.driver import Page

# On a 2×2 board with the 1-placer first: the identity, and a matrix with a row of zeros.
IDENTITY = "11 12 22 21"
ZERO_ROW = "11 21 12 22"


def game(query="", **options):
    return Page(f"game=matrixtoe&{query}", **options)


def index(page, cell):
    return (int(cell[0]) - 1) * page.view["board"]["size"] + int(cell[1]) - 1


def play(page, cells):
    for cell in cells.split():
        page.send("place", cell=index(page, cell))
        assert not page.problem
    return page.view


def finish(page):
    """Take the first empty cell each turn, and wait for the computer where there is one."""
    while not page.wait(1000)["winner"]:
        page.send("place", cell=entries(page).index(""), number="2")
    return page.view


def choose(page, **settings):
    page.send("form", open=True)
    for name, value in settings.items():
        page.send("set", name=name, value=value)


def new_game(page, **settings):
    choose(page, **settings)
    return page.send("new_game")


def entries(page):
    return page.view["board"]["entries"]


def rows(page):
    size, texts = page.view["board"]["size"], [entry or "." for entry in entries(page)]
    return " / ".join(" ".join(texts[start : start + size]) for start in range(0, size * size, size))


def wins(page):
    return [player["wins"] for player in page.view["players"]]


def marks(page):
    size = page.view["board"]["size"]
    found = page.view["board"]["marks"].items()
    return {f"{int(cell) // size + 1}{int(cell) % size + 1}": mark["sign"] for cell, mark in found}


def state_of(page):
    return page.application.screen.session.position.state


def ending(page, part):
    return page.send("explain", part=part)["ending"]


def under_way(page):
    """The front page's list under Continue, the latest first."""
    home = page.second_tab("")
    home.send("more", status="under-way")
    home.close()
    return home.view["underWay"]["games"]


def hand_in(page, attempt=""):
    page.send("hand_in", name="Student A", student="", attempt=attempt)
    return page.emitted("code")[-1]
