"""Prints the games and the steps a second of a vector, for an agent that buys and builds."""

import json
import sys
import time

import gymnasium
import numpy as np

options, count, seconds = json.loads(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3])
envs = gymnasium.make_vec("rentier_gym:Rentier-v0", count, **options)
LIKED = ("build", "lift", "done", "yes", "card", "pay", "bid 100%", "mortgage", "sell from")
names = envs.unwrapped.action_names
ranks = [next((at for at, word in enumerate(LIKED) if name.startswith(word)), 50) for name in names]
liking = (100 - np.array(ranks)).astype(np.int8)
trade = envs.unwrapped.observation_names.index("decision trade")
seen, info = envs.reset(seed=1)
# The first spell warms up.
for _ in range(2):
    games, steps, started = 0, 0, time.perf_counter()
    while time.perf_counter() - started < seconds:
        actions = (info["action_mask"] * liking).argmax(axis=1)
        # It refuses one offer in two, so that groups form and games end.
        actions[(seen[:, trade] == 1) & (steps % (2 * count) == 0)] = names.index("no")
        seen, _, terminated, truncated, info = envs.step(actions)
        games, steps = games + int((terminated | truncated).sum()), steps + count
taken = time.perf_counter() - started
print(json.dumps({"games": games / taken, "steps": steps / taken}))
envs.close()
