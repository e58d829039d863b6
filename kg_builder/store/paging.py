"""Going through a store's orders a batch at a time."""

from collections.abc import Iterator

from kg_builder.store.protocol import Store


def key_batches(store: Store, size: int, job: int | None = None) -> Iterator[list[str]]:
    keys = [""]
    while keys := store.order_keys(keys[-1], size, job):
        yield keys
