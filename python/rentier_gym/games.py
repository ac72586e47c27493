"""Some games of one set-up, which the single and the vector environment both wrap.

All that it takes to play them again is kept here. So a copy, a forked process, or a call that was
cut short, can start a new child and bring it to where the last one was.
"""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

import numpy as np
from gymnasium import Env, spaces
from gymnasium.vector import VectorEnv
from numpy.typing import NDArray

from .process import BadInput, Process, RentierError, plain

Game = Mapping[str, Any] | str | os.PathLike[str]
Seats = Sequence[int] | Literal["all"]
Reward = Literal["win", "value"]
Frame = str | NDArray[np.uint8]

RENDER_MODES = ["ansi", "rgb_array"]
SEEDS = 2**53


class Steps(NamedTuple):
    """Each has a row for every game."""

    observations: NDArray[np.float32]
    masks: NDArray[np.int8]
    seats: NDArray[np.int64]
    rewards: NDArray[np.float64]
    all_rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    masked: NDArray[np.bool_]


class Played(NamedTuple):
    """Each game has taken so many of the last `actions` as its count says."""

    position: object
    seeds: list[int]
    game_numbers: NDArray[np.int64]
    counts: NDArray[np.int64]
    actions: tuple[NDArray[np.int64], ...]
    latest: Steps


def _kept(value: object) -> Any:
    """A copy that later changes to the caller's own cannot reach."""
    return json.loads(json.dumps(value, default=plain))


def first_seed(env: Env[Any, Any] | VectorEnv[Any, Any, Any]) -> int:
    """Gymnasium's own seed, so that it repeats the games. A generator that was set has none."""
    seed = env.np_random_seed
    return int(env.np_random.integers(SEEDS)) if seed is None or seed < 0 else seed


def _game(game: Game | None) -> object:
    if isinstance(game, str | os.PathLike):
        return os.path.abspath(game)
    return _kept(dict(game) if isinstance(game, Mapping) else game)


class Games:
    def __init__(self, game: Game | None, render_mode: str | None, **options: object) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise BadInput(f"render_mode: expected one of {RENDER_MODES}, not {render_mode!r}.")
        self._opening = {"type": "open", "game": _game(game), **_kept(options)}
        self._folder = os.getcwd()
        self._render_mode = render_mode
        self._played: Played | None = None
        self._is_closed = False
        self.process: Process | None = Process(self._folder)
        try:
            names, _ = self.process.ask(**self._opening)
        except BaseException:
            self.close()
            raise
        self.observation_names: list[str] = names["observationNames"]
        self.action_names: list[str] = names["actionNames"]
        self.observation_space = spaces.Box(-1, 1, (len(self.observation_names),), np.float32)
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(len(self.action_names))

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "process": None}

    @property
    def latest(self) -> Steps:
        return self._under_way().latest

    def reset(
        self, seeds: Sequence[int | None], first: int, options: Mapping[str, Any] | None
    ) -> Steps:
        """Without a seed, a game goes on to the next of its last seed, or counts from `first`."""
        if unknown := [key for key in options or {} if key != "game"]:
            raise BadInput(f'options: unknown option {unknown[0]!r}. The only one is "game".')
        if len(seeds) != self._opening["num_envs"]:
            raise BadInput(f"seed: expected {self._opening['num_envs']} seeds, one for each game.")
        last, position = self._played, _game((options or {}).get("game"))
        deals = [
            (last.seeds[at], last.game_numbers[at] + 1)
            if seed is None and last
            # Gymnasium's own seeds are larger than Rentier's.
            else (int(first + at if seed is None else seed) % SEEDS, 1)
            for at, seed in enumerate(seeds)
        ]
        own, numbers = [seed for seed, _ in deals], np.array([number for _, number in deals])
        with self._child(as_it_was=False) as child:
            steps = self._read(
                *child.ask(type="reset", seeds=own, game_numbers=numbers, game=position)
            )
            self._played = Played(position, own, numbers, np.zeros_like(numbers), (), steps)
        return steps

    def step(self, actions: object) -> Steps:
        last = self._under_way()
        ended = last.latest.terminated | last.latest.truncated
        counts = np.where(ended, 0, last.counts + 1)
        with self._child() as child:
            steps = self._read(*child.ask(type="step", actions=actions))
            taken = (*last.actions, np.array(actions, np.int64))
            self._played = last._replace(
                game_numbers=last.game_numbers + ended,
                counts=counts,
                actions=taken[len(taken) - counts.max() :],
                latest=steps,
            )
        return steps

    def render(self, index: int) -> Frame:
        with self._child() as child:
            if self._render_mode == "ansi":
                return str(child.ask(type="text", index=index)[0]["text"])
            size, pixels = child.ask(type="picture", index=index)
        rows = np.frombuffer(pixels, np.uint8).reshape(size["height"], size["width"], 4)
        return rows[:, :, :3].copy()

    def record(self, index: int) -> dict[str, Any]:
        with self._child() as child:
            return dict(child.ask(type="record", index=index)[0]["record"])

    def close(self) -> None:
        self._is_closed = True
        if self.process:
            self.process.close()

    def _under_way(self) -> Played:
        if self._played is None:
            raise BadInput("no game is under way: call reset() first.")
        return self._played

    @contextmanager
    def _child(self, as_it_was: bool = True) -> Iterator[Process]:
        """A child of this process. If its use is cut short, the next call starts another."""
        if self._is_closed:
            raise RentierError("This environment is closed. Make another.")
        # It is put back only once all that is known here agrees with it.
        child, self.process = self.process, None
        is_ready = child is not None and child.owner == os.getpid()
        child = child if child and is_ready else Process(self._folder)
        try:
            if not is_ready:
                child.ask(**self._opening)
                if as_it_was and self._played:
                    self._replay(child, self._played)
                    is_ready = True
            yield child
            self.process = child
        except BadInput:
            self.process = child if is_ready else None
            raise
        finally:
            if self.process is None:
                child.abandon()

    def _replay(self, child: Process, played: Played) -> None:
        position, seeds, numbers, counts, actions, latest = played
        child.ask(type="reset", seeds=seeds, game_numbers=numbers, game=position)
        for index, count in enumerate(counts):
            own = [row[index] for row in actions[len(actions) - count :]]
            again = self._read(*child.ask(type="replay", index=index, actions=own))
            if (again.observations[0] != latest.observations[index]).any():
                raise RentierError(
                    "This game cannot be taken up again, since a rival does not play it the same "
                    "way twice. Call reset() to start another."
                )

    def _read(self, reply: dict[str, Any], data: bytearray) -> Steps:
        count = len(reply["seats"])
        floats = count * len(self.observation_names)
        return Steps(
            np.frombuffer(data, np.float32, floats).reshape(count, -1),
            np.frombuffer(data, np.int8, offset=4 * floats).reshape(count, -1),
            np.array(reply["seats"], np.int64),
            np.array(reply["rewards"], np.float64),
            np.array(reply["allRewards"], np.float64),
            np.array(reply["terminated"], np.bool_),
            np.array(reply["truncated"], np.bool_),
            np.array(reply["masked"], np.bool_),
        )
