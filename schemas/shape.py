from pydantic import BaseModel, ConfigDict


class Shape(BaseModel):
    """An immutable value that can be stored or sent as JSON."""

    model_config = ConfigDict(frozen=True)
