"""What the shell's tests share: sizes, prepared storage, and what lies under a notice."""

import json

SIZES = [{"width": 1280, "height": 800}, {"width": 800, "height": 600}, {"width": 375, "height": 553}]

_COVERED = """(notice) => {
    const {left, right, top, bottom} = notice.getBoundingClientRect();
    const meets = (box) =>
        box.left < right - 1 && box.right > left + 1 && box.top < bottom - 1 && box.bottom > top + 1;
    const within = notice.closest("dialog") ?? document.body;
    return [...within.querySelectorAll("a, button, input, select, textarea, canvas, p, [role=status]")]
        .filter((each) => !notice.contains(each) && !each.closest(".visually-hidden"))
        .filter((each) => meets(each.getBoundingClientRect()))
        .map((each) => each.outerHTML.slice(0, 100));
}"""


def size_id(value):
    return "{width}x{height}".format(**value) if isinstance(value, dict) else None


def holding(storage):
    """An init script that fills an empty localStorage."""
    return f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(storage)})"


def covered_by(notice):
    """The controls and words that share a place on the screen with it."""
    return notice.evaluate(_COVERED)
