"""Trains a masked policy for the classic game of two, by self-play and actor-critic in numpy.

python3 python/examples/train.py policy.npz
"""

import argparse
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray
from policy import Floats, Weights, best, forward, fresh

Masks = NDArray[np.bool_]
Choose = Callable[[Floats, Masks], NDArray[np.int64]]

GAMES = 64
STEPS = 16
DISCOUNT = 0.97
TRACE = 0.8
RATE = 0.003
EXPLORATION = 0.01


def make(
    players: list[Any], games: int, **options: Any
) -> gymnasium.vector.VectorEnv[Any, Any, Any]:
    game = {"preset": "classic", "rules": {"maxRounds": 100}, "players": players}
    return gymnasium.make_vec(
        "rentier_gym:Rentier-v0", games, game=game, strict=True, skip_unchanged=True, **options
    )


def sample(chances: NDArray[Any], random: np.random.Generator) -> NDArray[np.int64]:
    totals = chances.cumsum(axis=1)
    return np.asarray((totals > random.random((len(totals), 1)) * totals[:, -1:]).argmax(axis=1))


def gradients(
    weights: Weights, seen: Floats, masks: Masks, actions: NDArray[np.int64], gains: Floats
) -> Weights:
    """`gains` is how much better each action turned out than the value expected."""
    hidden, chances, _ = forward(weights, seen, masks)
    logs = np.log(chances + 1e-12)
    scores = -chances
    scores[np.arange(len(actions)), actions] += 1
    scores *= (gains / (gains.std() + 1e-8))[:, None]
    scores -= EXPLORATION * chances * (logs - (chances * logs).sum(axis=1, keepdims=True))
    outputs = np.column_stack([scores, 10 * gains]).astype(np.float32) / len(actions)
    inner = (outputs @ weights["output"].T) * (1 - hidden**2)
    return {"hidden": seen.T @ inner, "output": hidden.T @ outputs, "bias": outputs.sum(axis=0)}


def train(updates: int, random: np.random.Generator) -> Weights:
    envs = make([{}, {}], GAMES, seats="all", reward="value")
    seen, info = envs.reset(seed=int(random.integers(2**40)))
    weights = fresh(seen.shape[1], info["action_mask"].shape[1], random)
    squares = {name: np.zeros_like(array) for name, array in weights.items()}
    ended = np.zeros(GAMES, np.bool_)
    for update in range(1, updates + 1):
        rows = []
        _, chances, values = forward(weights, seen, info["action_mask"] == 1)
        for _ in range(STEPS):
            actions = sample(chances, random)
            # A game that has just ended is only dealt again by this step.
            row = (seen, info["action_mask"] == 1, actions, ~ended)
            acted, before = info["seat"], values
            seen, rewards, ended, _, info = envs.step(actions)
            _, chances, values = forward(weights, seen, info["action_mask"] == 1)
            # What comes next is seen from the next seat's side, and one's gain is the other's loss.
            carry = DISCOUNT * np.where(info["seat"] == acted, 1, -1) * ~ended
            rows.append((*row, rewards + carry * values - before, carry))
        seens, masks, taken, counts, gains, carries = map(np.array, zip(*rows, strict=True))
        for step in reversed(range(STEPS - 1)):
            gains[step] += TRACE * carries[step] * gains[step + 1]
        slopes = gradients(weights, seens[counts], masks[counts], taken[counts], gains[counts])
        for name, slope in slopes.items():
            # RMSProp, at a rate that falls to nothing.
            squares[name] = 0.99 * squares[name] + 0.01 * slope**2
            size = np.sqrt(squares[name] / (1 - 0.99**update)) + 1e-5
            weights[name] += RATE * (1 - update / (updates + 1)) * slope / size
        if update % 100 == 0:
            print(f"{update} of {updates} updates", flush=True)
    envs.close()
    return weights


def share_of_wins(choose: Choose, rival: str, games: int) -> tuple[float, float]:
    """Over one game of each seed, with the margin of its 95% interval. A draw counts as half."""
    envs = make([{"name": "Me"}, rival], games)
    seen, info = envs.reset(seed=1)
    shares, playing = np.zeros(games), np.ones(games, np.bool_)
    while playing.any():
        seen, rewards, ended, _, info = envs.step(choose(seen, info["action_mask"] == 1))
        shares += rewards * playing
        playing &= ~ended
    envs.close()
    return float(shares.mean()), float(1.96 * shares.std() / np.sqrt(games))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", help="where to save the weights, as .npz")
    parser.add_argument("--updates", type=int, default=1000)
    parser.add_argument("--games", type=int, default=400, help="to measure it by, for each rival")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random = np.random.default_rng(options.seed)
    weights = train(options.updates, random)
    np.savez(options.file, **weights)  # type: ignore[arg-type]
    players: dict[str, Choose] = {
        "Trained": lambda seen, masks: best(weights, seen, masks),
        "Random legal play": lambda _, masks: sample(masks, random),
    }
    for name, choose in players.items():
        for rival in ["buyer", "trader", "expert", "master"]:
            share, margin = share_of_wins(choose, rival, options.games)
            print(f"{name} against {rival}: {share:.1%} of wins, give or take {margin:.1%}")


if __name__ == "__main__":
    main()
