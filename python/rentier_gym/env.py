"""One game at a time."""

from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .games import RENDER_MODES, Frame, Game, Games, Reward, Seats, Steps, first_seed
from .process import BadInput

Observation = NDArray[np.float32]


class RentierEnv(gymnasium.Env[Observation, np.int64]):
    """The agent is the first player of `game`, which is a game file or the path of one.

    With `seats`, it plays those, and each observation is from the side of `info["seat"]`.

    A masked action stands for the one that does least, and sets `info["was_masked"]`.
    With `strict`, it raises `BadInput` instead.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}

    def __init__(
        self,
        game: Game | None = None,
        reward: Reward = "win",
        strict: bool = False,
        render_mode: str | None = None,
        seats: Seats | None = None,
        skip_unchanged: bool = False,
        strategies: Mapping[str, str] | None = None,
        bot_timeout: float | None = None,
    ) -> None:
        self._games = games = Games(
            game,
            render_mode,
            num_envs=1,
            reward=reward,
            strict=strict,
            seats=seats,
            skip_unchanged=skip_unchanged,
            strategies=strategies,
            bot_timeout=bot_timeout,
        )
        self.render_mode = render_mode
        self.observation_names = games.observation_names
        self.action_names = games.action_names
        self.observation_space = games.observation_space
        self.action_space = games.action_space

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        steps = self._games.reset([seed], first_seed(self), options)
        return steps.observations[0].copy(), self._info(steps)

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._games.latest.terminated[0] or self._games.latest.truncated[0]:
            raise BadInput("the game is over: call reset() to start another.")
        steps = self._games.step([action])
        return (
            steps.observations[0].copy(),
            float(steps.rewards[0]),
            bool(steps.terminated[0]),
            bool(steps.truncated[0]),
            {**self._info(steps), "was_masked": bool(steps.masked[0])},
        )

    def action_masks(self) -> NDArray[np.bool_]:
        return np.array(self._games.latest.masks[0], np.bool_)

    def render(self) -> Frame | None:
        return None if self.render_mode is None else self._games.render(0)

    def record(self) -> dict[str, Any]:
        """The game so far. As JSON in a file, it can be given to `rentier review`."""
        return self._games.record(0)

    def close(self) -> None:
        self._games.close()

    def _info(self, steps: Steps) -> dict[str, Any]:
        return {
            "action_mask": steps.masks[0].copy(),
            "seat": int(steps.seats[0]),
            "rewards": steps.all_rewards[0].copy(),
        }
