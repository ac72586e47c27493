"""A small masked policy with a value head. Run as a program, it plays with saved weights:

rentier tournament -p 'exec:python3 python/examples/policy.py policy.npz' -p buyer --seats 2
"""

import sys

import numpy as np
from numpy.typing import NDArray

from rentier_gym import play_as_bot

Floats = NDArray[np.float32]
Weights = dict[str, Floats]

HIDDEN = 64


def fresh(inputs: int, actions: int, random: np.random.Generator) -> Weights:
    """The last output is the value; the others are the actions' scores."""
    return {
        "hidden": random.normal(0, 0.15, (inputs, HIDDEN)).astype(np.float32),
        "output": np.zeros((HIDDEN, actions + 1), np.float32),
        "bias": np.zeros(actions + 1, np.float32),
    }


def forward(
    weights: Weights, seen: Floats, masks: NDArray[np.bool_]
) -> tuple[Floats, Floats, Floats]:
    """For each row: the hidden layer, the chance of each action, and the value."""
    hidden = np.tanh(seen @ weights["hidden"])
    outputs = hidden @ weights["output"] + weights["bias"]
    scores = np.where(masks, outputs[:, :-1], -np.inf)
    shares = np.exp(scores - scores.max(axis=1, keepdims=True))
    return hidden, shares / shares.sum(axis=1, keepdims=True), outputs[:, -1]


def best(weights: Weights, seen: Floats, masks: NDArray[np.bool_]) -> NDArray[np.int64]:
    return np.asarray(forward(weights, seen, masks)[1].argmax(axis=1), np.int64)


if __name__ == "__main__":
    saved = dict(np.load(sys.argv[1]))

    def choose(seen: Floats, mask: NDArray[np.bool_]) -> int:
        if len(seen) != len(saved["hidden"]):
            sys.exit("These weights are for another board, other rules or another number of seats.")
        return int(best(saved, seen[None], mask[None])[0])

    play_as_bot(choose, skip_unchanged=True)
