import copy
import json
import os
import pickle
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import rentier_gym
from rentier_gym import BadInput, RentierError, process

ID = "rentier_gym:Rentier-v0"
PROJECT = Path(__file__).resolve().parents[2]
MAIN = PROJECT / "dist" / "cli" / "main.js"
GAME = {"preset": "speed", "rules": {"maxRounds": 25}, "players": ["buyer", "trader", "buyer"]}


@pytest.fixture(autouse=True)
def this_checkout(monkeypatch):
    monkeypatch.setenv("RENTIER", str(MAIN))
    monkeypatch.setenv("PYTHONPATH", str(PROJECT / "python"))


def episode(env, seed):
    random = np.random.default_rng(seed)
    seen, info = env.reset(seed=seed)
    steps, ended = [(None, seen.tobytes(), 0.0)], False
    while not ended:
        assert info["action_mask"].sum() > 1
        action = random.choice(np.flatnonzero(env.unwrapped.action_masks()))
        seen, reward, terminated, truncated, info = env.step(action)
        steps.append((action, seen.tobytes(), reward))
        ended = terminated or truncated
    return steps


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"game": GAME},
        {"game": {"preset": "business-house"}},
        {"game": GAME, "seats": "all", "skip_unchanged": True},
    ],
)
def test_gymnasiums_checker_passes(options):
    with gymnasium.make(ID, **options) as env:
        check_env(env.unwrapped)


def test_one_seed_repeats_and_another_differs():
    with gymnasium.make(ID, game=GAME) as one, gymnasium.make(ID, game=GAME) as other:
        assert episode(one, 5) == episode(other, 5) != episode(one, 6)


def test_an_episode_ends_as_its_actions_do_in_a_stepped_game():
    with gymnasium.make(ID, game={**GAME, "rules": {"maxRounds": 25, "onLimit": "worth"}}) as env:
        rewards = [reward for _, _, reward in episode(env, 3)]
        record = env.unwrapped.record()
    script = """
      import { readFileSync } from 'node:fs';
      import { SteppedGame } from 'rentier';
      const { game, answers } = JSON.parse(readFileSync(0, 'utf8'));
      const stepped = new SteppedGame(game);
      let seen = stepped.reset({ seed: 3 });
      while (!seen.done) seen = stepped.step(answers[stepped.save().answers.length].action);
      console.log(JSON.stringify([seen.scores.buyer, stepped.save().reached]));"""
    command = ["node", "--input-type=module", "-e", script]
    ending = subprocess.check_output(command, input=json.dumps(record), text=True, cwd=PROJECT)
    assert json.loads(ending) == [sum(rewards), record["reached"]]


def test_a_vector_plays_the_games_of_single_environments_and_deals_again():
    with gymnasium.make(ID, game=GAME) as env:
        steps = episode(env, 8)
        following, _ = env.reset()
    envs = gymnasium.make_vec(ID, 2, game=GAME)
    seen, info = envs.reset(seed=7)
    for action, expected, reward in steps[1:]:
        seen, rewards, _, _, info = envs.step(np.array([info["action_mask"][0].argmax(), action]))
        assert (seen[1].tobytes(), rewards[1]) == (expected, reward)
    seen, rewards, terminated, truncated, _ = envs.step(np.zeros(2, np.int64))
    assert seen in envs.observation_space
    assert (seen[1] == following).all()
    assert (rewards[1], terminated[1], truncated[1]) == (0, False, False)
    envs.close()


def test_a_masked_action_does_least_or_is_refused():
    with gymnasium.make(ID, game=GAME) as env, gymnasium.make(ID, game=GAME, strict=True) as strict:
        _, info = env.reset(seed=1)
        strict.reset(seed=1)
        masked, least = info["action_mask"].argmin(), info["action_mask"].argmax()
        with pytest.raises(BadInput, match="is masked. The open ones are"):
            strict.step(masked)
        with pytest.raises(BadInput, match="past the limit"):
            env.unwrapped.step(10**6)
        seen, _, _, _, info = env.step(masked)
        assert info["was_masked"]
        assert (seen == strict.step(least)[0]).all()


def test_the_board_is_shown_as_text_and_as_a_picture():
    game = {"board": str(PROJECT / "examples" / "boards" / "harbour.csv")}
    with gymnasium.make(ID, game=game, render_mode="ansi") as env:
        _, info = env.reset(seed=1)
        text = env.render()
    assert "Net Loft" in text
    assert all(f"\n[{index}] " in text for index in np.flatnonzero(info["action_mask"]))
    with gymnasium.make(
        ID, game=PROJECT / "examples" / "under-way.yaml", render_mode="rgb_array"
    ) as env:
        env.reset(seed=1)
        picture = env.render()
    assert picture.shape[2] == 3
    assert len(np.unique(picture.reshape(-1, 3), axis=0)) > 20


def test_every_seat_is_played_in_a_vector_and_the_rewards_add_up_to_one():
    envs = gymnasium.make_vec(ID, 3, game=GAME, seats="all")
    random = np.random.default_rng(1)
    _, info = envs.reset(seed=1)
    seats, totals, playing = set(), np.zeros(3), np.ones(3, np.bool_)
    while playing.any():
        acted = info["seat"]
        actions = [random.choice(np.flatnonzero(mask)) for mask in info["action_mask"]]
        _, rewards, terminated, truncated, info = envs.step(np.array(actions))
        assert (rewards == info["rewards"][np.arange(3), acted]).all()
        assert not truncated.any()
        seats |= set(acted)
        totals += info["rewards"].sum(axis=1) * playing
        playing &= ~terminated
    envs.close()
    assert seats == {0, 1, 2}
    assert totals == pytest.approx(1)


def test_a_reset_starts_from_a_position_and_refuses_other_options():
    game = {"preset": "classic", "players": [{}, "trader"]}
    position = {"next": 0, "players": [{"deeds": [39], "position": 39}, {}]}
    with gymnasium.make(ID, game=game) as env:
        owned = env.unwrapped.observation_names.index("Boardwalk: owner me")
        assert env.reset(seed=1, options={"game": position})[0][owned] == 1
        assert copy.deepcopy(env).step(0)[0][owned] == 1
        assert env.reset(seed=1)[0][owned] == 0
        with pytest.raises(BadInput, match="unknown option 'gaem'"):
            env.reset(options={"gaem": position})
        with pytest.raises(BadInput, match="other observations or actions"):
            env.reset(options={"game": {"players": [{}, {}, {}]}})


def test_rivals_may_be_modules_and_programs(tmp_path):
    module = tmp_path / "loud.mjs"
    module.write_text("export default () => (console.log('not a reply'), true);")
    program, log = tmp_path / "bot.py", tmp_path / "log.jsonl"
    program.write_text(f"""import json, sys
print('{{"protocol": 1}}', flush=True)
for line in sys.stdin:
    print(line, end="", file=open({str(log)!r}, "a"))
    asked = json.loads(line)
    if asked["type"] == "question":
        print(int(asked["kind"] == "buy"), flush=True)
""")
    strategies = {"loud": module, "outside": f"exec:{sys.executable} {program}"}
    game = {"preset": "classic", "rules": {"maxRounds": 8}, "players": [{}, "loud", "outside"]}
    with gymnasium.make(ID, game=game, strategies=strategies) as env:
        episode(env, 2)
        assert all(env.unwrapped.record()["reached"]["deeds"][1:])
    heard = [json.loads(line) for line in log.read_text().splitlines()]
    told = [message["type"] for message in heard if message["type"] != "question"]
    events = [event for message in heard for event in message.get("events", [])]
    assert told == ["hello", "start", "end"]
    assert [event["turn"] for event in events if event["type"] == "turn"] == list(range(1, 25))


def under_way():
    """A vector in which some games have been dealt again, and the steps that would follow."""
    envs, twin = (gymnasium.make_vec(ID, 2, game=GAME, max_episode_steps=7) for _ in range(2))
    for each in (envs, twin):
        each.reset(seed=3)
        following(each, 10)
    return envs, following(twin)


def following(envs, steps=9):
    seen = []
    for _ in range(steps):
        actions = [np.flatnonzero(mask)[-1] for mask in envs.action_masks()]
        seen.append(envs.step(np.array(actions))[0].tobytes())
    return seen


@pytest.mark.parametrize("copier", [copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))])
def test_a_copy_goes_on_by_itself(copier):
    envs, expected = under_way()
    assert following(copier(envs)) == expected == following(envs)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_starts_a_child_of_its_own():
    envs, expected = under_way()
    if (pid := os.fork()) == 0:
        signal.alarm(20)
        os._exit(int(following(envs) != expected))
    assert os.waitpid(pid, 0)[1] == 0
    assert following(envs) == expected


def test_a_caught_ctrl_c_leaves_it_as_before_the_call():
    envs, expected = under_way()
    os.kill(envs._games.process.pid, signal.SIGSTOP)
    usual = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.1)
    with pytest.raises(KeyboardInterrupt):
        following(envs)
    signal.signal(signal.SIGALRM, usual)
    assert following(envs) == expected


def test_gymnasiums_own_seed_repeats_the_game():
    with gymnasium.make(ID, game=GAME) as env:
        env.reset()
        first = env.unwrapped.record()
        env.reset(seed=env.np_random_seed)
        assert env.unwrapped.record() == first


def test_a_vector_is_truncated_after_its_most_steps_and_deals_again():
    envs = gymnasium.make_vec(ID, 1, game=GAME, max_episode_steps=2)
    envs.reset(seed=1)
    assert [envs.step([0])[3][0] for _ in range(5)] == [False, True, False, False, True]
    assert envs.record(0)["gameNumber"] == 2
    envs.close()


def test_limits_are_named_and_a_refused_vector_leaves_no_other_error():
    script = "import rentier_gym; rentier_gym.RentierVectorEnv(5000)"
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    assert "num_envs" in said and "4,096" in said and "AttributeError" not in said
    with gymnasium.make(ID) as env:
        with pytest.raises(BadInput, match="limit of 32 MB"):
            env.reset(options={"game": {"preset": "x" * 33_000_000}})
        env.reset()


def test_with_no_rentier_the_advice_fits_the_installation(monkeypatch, tmp_path):
    monkeypatch.delenv("RENTIER")
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(process, "CHECKOUT", tmp_path)
    with pytest.raises(RentierError, match="^Rentier was not found on the path. Install"):
        rentier_gym.RentierEnv()
    (tmp_path / "scripts").mkdir()
    (tmp_path / "scripts" / "prepare.js").touch()
    with pytest.raises(RentierError, match="npm start"):
        rentier_gym.RentierEnv()


def test_a_windows_command_keeps_its_backslashes():
    words = process._words(r'"C:\Program Files\node.exe" C:\rentier\main.js', windows=True)
    assert words == [r"C:\Program Files\node.exe", r"C:\rentier\main.js"]


def test_the_package_builds_with_no_deprecation(tmp_path):
    shutil.copytree(PROJECT / "python", tmp_path, dirs_exist_ok=True)
    script = "from setuptools.build_meta import build_wheel; build_wheel('wheels')"
    said = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True
    )
    assert said.returncode == 0 and "eprecat" not in said.stderr, said.stderr


def test_a_bad_game_is_refused_with_its_place():
    with pytest.raises(BadInput, match="rules.salary"):
        rentier_gym.RentierEnv({"rules": {"salary": "much"}})


@pytest.mark.parametrize(
    ("command", "problem"),
    [
        ("no-such-rentier", "Cannot start"),
        ("sh -c 'exit 2'", "older"),
        ("""sh -c 'echo {\\"protocol\\": 99}'""", "protocol 99"),
        ("""sh -c 'echo {\\"protocol\\": 1}'""", "older"),
    ],
)
def test_a_missing_or_mismatched_rentier_is_named(monkeypatch, command, problem):
    monkeypatch.setenv("RENTIER", command)
    with pytest.raises(RentierError, match=problem):
        rentier_gym.RentierEnv()


def test_a_dead_child_is_named():
    env = rentier_gym.RentierEnv()
    env.reset(seed=1)
    os.kill(env._games.process.pid, signal.SIGKILL)
    with pytest.raises(RentierError, match="has stopped"):
        env.step(0)
    env.step(0)
    env.close()


@pytest.mark.parametrize("ending", ["env.close(); input()", "", "os.kill(os.getpid(), 9)"])
def test_no_process_is_left(ending):
    script = "import os, rentier_gym; env = rentier_gym.RentierEnv(); "
    script += f"print(env._games.process.pid, flush=True); {ending}"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as parent:
        pid = int(parent.stdout.readline())
        deadline = time.monotonic() + 20
        while is_running(pid) and time.monotonic() < deadline:
            time.sleep(0.05)
        assert not is_running(pid)
        parent.kill()


def test_the_examples_run_and_a_trained_policy_can_be_seated(tmp_path):
    def run(*command):
        return subprocess.check_output([str(word) for word in command], text=True, cwd=PROJECT)

    assert run(sys.executable, "python/examples/text_player.py").count("(0 given up)") == 3
    weights = tmp_path / "policy.npz"
    run(sys.executable, "python/examples/train.py", weights, "--updates", 2, "--games", 2)
    bot = f"exec:{sys.executable} python/examples/policy.py {weights}"
    flags = ["--seats", 2, "-n", 2, "--set", "maxRounds=20", "--json"]
    result = json.loads(run("node", MAIN, "tournament", "-p", bot, "-p", "buyer", *flags))
    assert result["games"] == 2
