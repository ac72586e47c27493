"""Many games in one process, stepped in one message."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .games import RENDER_MODES, Frame, Game, Games, Reward, Seats, Steps, first_seed
from .process import BadInput

Observations = NDArray[np.float32]


class RentierVectorEnv(VectorEnv[Observations, NDArray[np.int64], NDArray[Any]]):
    """As `RentierEnv`. A game that has ended ignores its next action, and is dealt again."""

    metadata = {
        "render_modes": RENDER_MODES,
        "render_fps": 1,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        game: Game | None = None,
        reward: Reward = "win",
        strict: bool = False,
        render_mode: str | None = None,
        seats: Seats | None = None,
        skip_unchanged: bool = False,
        strategies: Mapping[str, str] | None = None,
        bot_timeout: float | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        self._games = games = Games(
            game,
            render_mode,
            num_envs=num_envs,
            reward=reward,
            strict=strict,
            seats=seats,
            skip_unchanged=skip_unchanged,
            strategies=strategies,
            bot_timeout=bot_timeout,
            max_episode_steps=max_episode_steps,
        )
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.observation_names = games.observation_names
        self.action_names = games.action_names
        self.single_observation_space = games.observation_space
        self.single_action_space = games.action_space
        self.observation_space = batch_space(games.observation_space, num_envs)
        self.action_space = batch_space(games.action_space, num_envs)

    def reset(
        self, *, seed: int | list[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        """One seed stands for itself and those after it, one for each game."""
        if options and "reset_mask" in options:
            raise BadInput("reset_mask: these games are reset all together, or as each one ends.")
        if isinstance(seed, list):
            seeds = seed
        else:
            super().reset(seed=seed)
            seeds = [None if seed is None else seed + index for index in range(self.num_envs)]
        steps = self._games.reset(seeds, first_seed(self), options)
        return steps.observations.copy(), self._info(steps)

    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[Observations, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        steps = self._games.step(actions)
        info = self._info(steps)
        ended = steps.terminated.copy(), steps.truncated.copy()
        return steps.observations.copy(), steps.rewards, *ended, info

    def action_masks(self) -> NDArray[np.bool_]:
        return self._games.latest.masks.astype(np.bool_)

    def render(self) -> tuple[Frame, ...] | None:
        if self.render_mode is None:
            return None
        return tuple(self._games.render(index) for index in range(self.num_envs))

    def record(self, index: int) -> dict[str, Any]:
        """One game so far, as `RentierEnv.record` gives it."""
        return self._games.record(index)

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium also closes an environment whose game was refused.
        if hasattr(self, "_games"):
            self._games.close()

    def _info(self, steps: Steps) -> dict[str, Any]:
        info = {
            "action_mask": steps.masks.copy(),
            "was_masked": steps.masked,
            "seat": steps.seats,
            "rewards": steps.all_rewards,
        }
        # Under a key with an underscore, Gymnasium says which games have that key.
        return info | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}
