import sys

import pytest
import redis
from neo4j import GraphDatabase
from neo4j.exceptions import AuthError

from deploy.process import LOOPBACK, LaunchError, Process

SLEEP = [sys.executable, "-c", "import time; time.sleep(600)"]


def test_a_later_run_stops_what_an_earlier_one_started(tmp_path):
    first = Process("sleeper", tmp_path)
    first.launch(SLEEP, lambda: True)
    later = Process("sleeper", tmp_path)
    assert later.running
    later.stop()
    assert not first.running
    first.kill()


def test_another_program_with_the_noted_number_is_left_alone(tmp_path):
    other = Process("other", tmp_path / "other")
    other.launch(SLEEP, lambda: True)
    gone = Process("gone", tmp_path / "gone")
    number = (other.folder / "pid").read_text().split()[0]
    (gone.folder / "pid").write_text(f"{number} 1.0")
    gone.kill()
    assert other.running
    other.kill()


def test_a_program_that_ends_at_once_is_reported_with_its_own_words(tmp_path):
    with pytest.raises(LaunchError, match=r"(?s)quitter did not start.*port taken"):
        Process("quitter", tmp_path).launch([sys.executable, "-c", "exit('port taken')"], bool)


def test_redis_wants_its_password_and_is_back_and_empty_after_a_kill(redis_server):
    with pytest.raises(redis.AuthenticationError):
        redis.Redis(LOOPBACK, redis_server.port).ping()
    redis.Redis.from_url(redis_server.url).set("chunk", "1.0")
    redis_server.kill()
    assert not redis_server.running
    redis_server.start()
    assert redis.Redis.from_url(redis_server.url).get("chunk") is None


def test_neo4j_does_not_keep_its_factory_password(local_neo4j):
    with (
        GraphDatabase.driver(local_neo4j.uri, auth=("neo4j", "neo4j")) as driver,
        pytest.raises(AuthError),
    ):
        driver.verify_connectivity()
