"""Taking off what MATLAB, numpy, LaTeX or Markdown put around the rows of a board."""

import re

from nonsingular.errors import BadSyntax

_PROMPT = r"\A\s*(?:>>+|(?:In |Out)\[\d+\]:)?\s*(?:[A-Za-z]\w*\s*=)?"
_LATEX = r"\\(?:begin|end)\{[pbvB]?matrix\*?\}|\$"
_TALL_BRACKETS = dict.fromkeys(map(ord, "⎡⎢⎣⎤⎥⎦⎛⎜⎝⎞⎟⎠"), " ")


def bare_rows(text: str) -> str:
    """Rows that had brackets of their own come out on lines of their own."""
    text = re.sub(r"(?m)^```[a-z]*$|`", "", "\n".join(text.splitlines())).translate(_TALL_BRACKETS)
    prompt = re.match(_PROMPT, text)
    if prompt and prompt[0].strip():
        text = text[prompt.end() :]
    if scale := re.match(r"\s*(1\.0e[-+]\d+) \*", text):
        raise BadSyntax("scaled_board", text=scale[1][:24])
    if "&" in text:
        text = re.sub(r"(?m)\\\\ *$|\\\\", "\n", re.sub(_LATEX, "", text)).replace("&", "\t")
    return _without_brackets(_without_bars(text))


def _without_bars(text: str) -> str:
    """A table's bars become tabs, so that its blank cells keep their places."""
    lines = [line for line in text.split("\n") if not re.fullmatch(r"[ |:+]*---[-|:+ ]*", line)]
    if all(re.fullmatch(r"(\|.*\|)?", line.strip()) for line in lines) and "|" in text:
        lines = [line.strip()[1:-1] for line in lines]
    return "\n".join(lines).replace("|", "\t")


def _without_brackets(text: str) -> str:
    call = re.fullmatch(r"(?:[A-Za-z][\w.]*)?\((.*)\);?", text.strip(), re.DOTALL)
    if call and "[" in text:
        text = re.sub(r"dtype\s*=\s*[\w.<'\"]+", "", call[1])
    text = re.sub(r"Fraction\((-?\d+), ?(\d+)\)", r"\1/\2", text).translate(str.maketrans("{}()", "[][]"))
    if text.count("[") != text.count("]"):
        raise BadSyntax("unmatched_bracket")
    if "[" not in text:
        return text
    inner = r"\[([^\[\]]*)\]"
    stray = re.sub(r"[\s,;/\[\]]", "", re.sub(inner, "", text))
    if stray:
        raise BadSyntax("outside_brackets", text=stray[:24])
    rows: list[str] = re.findall(inner, text)
    if len(rows) == 1:
        return rows[0]
    return "\n".join(" ".join(row.split()) for row in rows)
