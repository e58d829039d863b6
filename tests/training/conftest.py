from tests.tagging.conftest import one_thread

__all__ = ["one_thread"]
