import json
import sys
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout
from typing import Any

from tric.forms import View


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):  # NumPy's numbers and arrays
        return value.tolist()
    raise TypeError(f"a reply can't hold a {type(value).__name__}")


def serve(function: Callable[[View], str | Mapping[str, Any]]) -> None:
    """Speak the bot protocol until the input ends.

    The function gets each view, and gives a move or a whole reply. What it prints
    goes to standard error, which tric keeps as the decision's log.
    """
    for line in sys.stdin:
        if not line.strip():
            continue
        with redirect_stdout(sys.stderr):
            answer = function(json.loads(line))
        if not isinstance(answer, (str, Mapping)):
            raise TypeError(f"a bot must return a move or a dict with one, not {answer!r}")
        reply = {"move": answer} if isinstance(answer, str) else dict(answer)
        # JSON has no NaN or infinity. Here they go as text, so that the move stands.
        for key in reply.keys() & {"beliefs", "columns"}:
            reply[key] = json.loads(json.dumps(reply[key], default=_plain), parse_constant=str)
        sys.stderr.flush()
        print(json.dumps(reply, default=_plain, allow_nan=False), flush=True)
