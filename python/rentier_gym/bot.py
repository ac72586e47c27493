"""A policy as a program that Rentier can seat, with `-p 'exec:python3 my_bot.py'`."""

import json
import sys
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from .process import BadInput

BOT_PROTOCOL = 1


def play_as_bot(
    policy: Callable[[NDArray[np.float32], NDArray[np.bool_]], int], skip_unchanged: bool = False
) -> None:
    """Answers until the input closes. `policy` gets an observation and a mask, as in training."""
    greeting = {"protocol": BOT_PROTOCOL, "environment": True, "skipUnchanged": skip_unchanged}
    print(json.dumps(greeting), flush=True)
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] != "question":
            continue
        seen = message["environment"]
        mask = np.zeros(seen["size"], np.bool_)
        mask[[int(index) for index in seen["actions"]]] = True
        chosen = int(policy(np.array(seen["observation"], np.float32), mask))
        if str(chosen) not in seen["actions"]:
            raise BadInput(f"the policy chose action {chosen}, which is masked.")
        print(json.dumps({**seen["actions"][str(chosen)], "id": message["id"]}), flush=True)
