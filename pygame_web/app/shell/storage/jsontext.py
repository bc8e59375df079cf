"""JSON in and out."""

import json
import re
from typing import Any

DEEPEST = 40

Json = dict[str, Any]


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def from_json(text: str) -> Any:
    """For text from outside. In a browser, deep nesting overflows the stack and kills Python outright."""
    if text.count("[") + text.count("{") > DEEPEST:
        depth = 0
        for bracket in re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++', "", text):
            depth += 1 if bracket in "[{" else -1
            if depth > DEEPEST:
                raise ValueError("nested too deep")
    return json.loads(text)
