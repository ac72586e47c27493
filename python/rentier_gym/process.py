"""Rentier as a child process: a line of JSON each way, and after a reply its bytes."""

import json
import os
import shlex
import shutil
import subprocess
import weakref
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, cast

import numpy as np

PROTOCOL = 1
REVISION = 2
SECONDS_TO_EXIT = 2
CHECKOUT = Path(__file__).resolve().parents[2]
HOW_TO_FIND = "Install Rentier, or name its command in the variable RENTIER."


class RentierError(RuntimeError):
    """Rentier cannot be started, is of another version, or has stopped."""


class BadInput(ValueError):
    """Rentier refused a game, an option or an action. Nothing has changed."""


def _words(command: str, windows: bool = os.name == "nt") -> list[str]:
    """On Windows a backslash is part of a path, and escapes nothing."""
    return shlex.split(command.replace("\\", "\\\\") if windows else command)


def _command() -> list[str]:
    named = os.environ.get("RENTIER", "").strip()
    if named:
        # A path may hold spaces.
        words = [named] if Path(named).is_file() else _words(named)
        return ["node", *words] if words[0].endswith(".js") else words
    if installed := shutil.which("rentier"):
        return [installed]
    build = CHECKOUT / "dist" / "cli" / "main.js"
    if build.is_file():
        return ["node", str(build)]
    if (CHECKOUT / "scripts" / "prepare.js").is_file():
        raise RentierError(f"Rentier is not built yet. Run `npm start` once in {CHECKOUT}.")
    raise RentierError(f"Rentier was not found on the path. {HOW_TO_FIND}")


def plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    raise BadInput(f"a game file holds only what JSON can, and not {value!r}.")


def _stop(child: subprocess.Popen[bytes], parent: int) -> None:
    for pipe in (child.stdin, child.stdout):
        with suppress(OSError):
            cast(IO[bytes], pipe).close()
    # A forked copy of this process must leave the child to its owner.
    if os.getpid() != parent:
        child.returncode = 0
        return
    try:
        child.wait(SECONDS_TO_EXIT)
    except subprocess.TimeoutExpired:
        child.kill()
        child.wait()


class Process:
    """It ends when it is closed or collected, and by itself if this process is killed."""

    def __init__(self, folder: str) -> None:
        command = [*_command(), "gym"]
        self._name = shlex.join(command)
        try:
            # In a session of its own, so that a Ctrl-C that is caught here does not end it.
            self._child = subprocess.Popen(
                command,
                cwd=folder,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,
            )
        except OSError as error:
            problem = f"Cannot start `{self._name}`: {error.strerror}. {HOW_TO_FIND}"
            raise RentierError(problem) from None
        self._input = cast(IO[bytes], self._child.stdin)
        self._output = cast(IO[bytes], self._child.stdout)
        self.owner = os.getpid()
        self.close = weakref.finalize(self, _stop, self._child, self.owner)
        self._check_greeting(self._output.readline())

    @property
    def pid(self) -> int:
        return self._child.pid

    def abandon(self) -> None:
        """Ends it at once, whatever it is doing."""
        self._child.kill()
        self.close()

    def _check_greeting(self, line: bytes) -> None:
        try:
            greeting = json.loads(line)
            protocol, revision = greeting["protocol"], greeting.get("revision", 1)
        except (ValueError, KeyError, TypeError):
            protocol, revision = None, 1
        if protocol == PROTOCOL and revision >= REVISION:
            return
        self.close()
        if protocol in (None, PROTOCOL):
            raise RentierError(
                f"`{self._name}` did not answer as this Rentier does. It may be an older one. "
                f"{HOW_TO_FIND}"
            )
        raise RentierError(
            f"`{self._name}` speaks protocol {protocol}, and this package protocol {PROTOCOL}. "
            "Take both from one version of Rentier."
        )

    def ask(self, **request: object) -> tuple[dict[str, Any], bytearray]:
        line = json.dumps(request, default=plain).encode() + b"\n"
        try:
            self._input.write(line)
            self._input.flush()
            reply: dict[str, Any] = json.loads(self._output.readline())
            data = bytearray(self._output.read(reply["bytes"]))
            if len(data) < reply["bytes"]:
                raise EOFError
        except (OSError, ValueError, EOFError):
            self.close()
            problem = f"Rentier has stopped, with exit code {self._child.returncode}."
            raise RentierError(f"{problem} The next call starts it again.") from None
        if "error" in reply:
            raise (BadInput if reply["isBadInput"] else RentierError)(reply["error"])
        return reply, data
