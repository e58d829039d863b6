"""A program that runs in the background, with its log and process id in a folder of its own."""

import secrets
import shutil
import socket
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import psutil

LOOPBACK = "127.0.0.1"

_START_SECONDS = 240
_STOP_SECONDS = 60


class LaunchError(Exception):
    """A server cannot be started here. The message says why."""


class Process:
    """All state is on disk, so one run can stop what another started."""

    def __init__(self, name: str, folder: Path) -> None:
        self.name = name
        self.folder = folder.resolve()
        self.log = self.folder / "output.log"
        self._pid_file = self.folder / "pid"
        self._child: subprocess.Popen[bytes] | None = None
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)

    @property
    def running(self) -> bool:
        return self._find() is not None

    def launch(
        self,
        command: Sequence[str],
        ready: Callable[[], bool],
        *,
        env: Mapping[str, str] | None = None,
        detach: bool = False,
    ) -> None:
        """Start it, unless it is running, and wait. If detached, it outlives this terminal."""
        if not self.running:
            with self.log.open("wb") as log:
                self._child = subprocess.Popen(
                    command,
                    env=env,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    start_new_session=detach,
                )
            self._pid_file.write_text(_identity(psutil.Process(self._child.pid)))
        try:
            self._wait_until(ready)
        except BaseException:
            self.kill()
            raise

    def stop(self) -> None:
        """Ask it to finish, and kill it if it does not."""
        self._end(psutil.Process.terminate)

    def kill(self) -> None:
        """As `kill -9`."""
        self._end(psutil.Process.kill)

    def _wait_until(self, ready: Callable[[], bool]) -> None:
        deadline = time.monotonic() + _START_SECONDS
        while not ready():
            if not self.running or time.monotonic() > deadline:
                ending = self.log.read_text(errors="replace")[-1500:]
                raise LaunchError(f"{self.name} did not start. {self.log} ends:\n{ending}")
            time.sleep(0.1)

    def _end(self, signal: Callable[[psutil.Process], None]) -> None:
        if process := self._find():
            family = [process]
            with suppress(psutil.NoSuchProcess):
                family += process.children(recursive=True)
                signal(process)
            self._wait_for_exit()
            for member in family:
                with suppress(psutil.NoSuchProcess):
                    member.kill()
            self._wait_for_exit()
        if self._child:
            self._child.wait()
        self._pid_file.unlink(missing_ok=True)

    def _wait_for_exit(self) -> None:
        deadline = time.monotonic() + _STOP_SECONDS
        while self.running and time.monotonic() < deadline:
            time.sleep(0.05)

    def _find(self) -> psutil.Process | None:
        with suppress(FileNotFoundError, psutil.NoSuchProcess):
            noted = self._pid_file.read_text()
            process = psutil.Process(int(noted.partition(" ")[0]))
            if _identity(process) == noted and process.status() != psutil.STATUS_ZOMBIE:
                return process
        return None


def _identity(process: psutil.Process) -> str:
    # After a reboot, the number alone may be some other program's.
    return f"{process.pid} {process.create_time()}"


def find_program(name: str, advice: str) -> str:
    if path := shutil.which(name):
        return path
    raise LaunchError(f"{name} is not installed. {advice}.")


def password_in(folder: Path) -> str:
    """Generated on first use, and then the same."""
    path = folder / "password"
    if not path.exists():
        path.touch(mode=0o600)
        path.write_text(secrets.token_hex(16))
    return path.read_text()


def free_port(preferred: int = 0) -> int:
    try:
        with socket.create_server((LOOPBACK, preferred)) as listener:
            return int(listener.getsockname()[1])
    except OSError:
        if not preferred:
            raise
        return free_port()
