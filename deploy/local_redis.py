"""A real Redis on loopback, without Docker."""

from contextlib import suppress
from pathlib import Path
from typing import Self

import redis

from deploy.process import LOOPBACK, Process, find_program, free_port, password_in


class LocalRedis(Process):
    """It keeps nothing on disk: all that the queue holds can be rebuilt from the store."""

    def __init__(self, folder: Path, *, port: int = 0) -> None:
        super().__init__("Redis", folder)
        self.port = port or free_port()
        self.password = password_in(self.folder)
        self.url = f"redis://:{self.password}@{LOOPBACK}:{self.port}/0"

    def start(self, *, detach: bool = False) -> Self:
        server = find_program("redis-server", "Install Redis with your system's package manager")
        # In a file, since a command line can be read by every user of the machine.
        configuration = self.folder / "redis.conf"
        configuration.touch(mode=0o600)
        configuration.write_text(
            f'bind {LOOPBACK}\nport {self.port}\nrequirepass {self.password}\nsave ""\n'
        )
        self.launch([server, str(configuration)], self._answers, detach=detach)
        return self

    def restart(self) -> Self:
        self.stop()
        return self.start()

    def flush(self) -> None:
        with redis.Redis.from_url(self.url) as client:
            client.flushall()

    def _answers(self) -> bool:
        with suppress(redis.ConnectionError), redis.Redis.from_url(self.url) as client:
            return bool(client.ping())
        return False
