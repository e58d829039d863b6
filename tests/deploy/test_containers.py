"""What can be checked of the containers with no Docker engine."""

import re
import socket
from pathlib import Path

import pytest
import yaml

from deploy.local_neo4j import JVM_TUNING
from kg_builder_schemas.settings import Settings
from kg_builder_workers import health
from kg_builder_workers.broker import Broker
from kg_builder_workers.connection import StoreConnection

COMPOSE = (Path(__file__).parents[2] / "deploy/compose.yaml").read_text()
SERVICES = yaml.safe_load(COMPOSE)["services"]


def test_every_password_and_the_write_key_must_be_given():
    uses = re.findall(r"\$\{(\w*PASSWORD|\w*WRITE_KEYS)(..)", COMPOSE)
    assert {name for name, _ in uses} == {
        "NEO4J_PASSWORD",
        "REDIS_PASSWORD",
        "KG_BUILDER_WRITE_KEYS",
    }
    assert {operator for _, operator in uses} == {":?"}


def test_neo4j_is_tuned_as_in_the_local_stack():
    assert SERVICES["neo4j"]["environment"]["NEO4J_server_jvm_additional"].split() == JVM_TUNING


def test_each_of_our_images_is_built_once_and_never_pulled():
    built = sorted(service["image"] for service in SERVICES.values() if "build" in service)
    assert built == ["kg-builder:cpu", "kg-builder:cuda"]
    for service in (own for own in SERVICES.values() if own["image"] in built):
        assert service["pull_policy"] == ("build" if "build" in service else "never")


@pytest.mark.parametrize("name", SERVICES)
def test_a_service_is_checked_listens_on_loopback_and_sets_only_real_settings(name):
    service = SERVICES[name]
    assert service["healthcheck"]["test"]
    assert all(re.match(r"\$\{\w+:-127\.0\.0\.1\}:", port) for port in service.get("ports", ()))
    ours = [key for key in service["environment"] if key.startswith("KG_BUILDER_")]
    assert {key.removeprefix("KG_BUILDER_").lower() for key in ours} <= set(Settings.model_fields)


def test_a_host_is_healthy_only_while_a_worker_of_its_own_is_in_touch(
    redis_server, neo4j_server, monkeypatch
):
    monkeypatch.setenv("KG_BUILDER_NEO4J_URI", neo4j_server.uri)
    monkeypatch.setenv("KG_BUILDER_BROKER_URL", redis_server.url)
    redis_server.flush()
    broker = Broker(Settings(), StoreConnection(Settings()))
    broker.announce("another-host:7")
    assert "no worker on this host" in health.complaint()
    broker.announce(f"{socket.gethostname()}:7")
    assert health.complaint() is None
    redis_server.flush()
    broker.close()
