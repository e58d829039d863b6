"""The `kg-builder` command."""
