from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict

_set_fields, _set_given, _set_extra, _set_private = (
    vars(BaseModel)[slot].__set__
    for slot in (
        "__dict__",
        "__pydantic_fields_set__",
        "__pydantic_extra__",
        "__pydantic_private__",
    )
)


class Shape(BaseModel):
    """An immutable value that can be stored or sent as JSON."""

    model_config = ConfigDict(frozen=True)


AnyShape = TypeVar("AnyShape", bound=Shape)


def as_json(shape: Shape) -> bytes:
    """What `model_dump_json` gives, without the cost of its options."""
    return shape.__pydantic_serializer__.to_json(shape)


def unchecked(kind: type[AnyShape], /, **fields: Any) -> AnyShape:
    """For shapes made by the million, from every field, in order and already of its own type.

    `model_construct` means the same, but takes longer than validating does.
    """
    shape = object.__new__(kind)
    _set_fields(shape, fields)
    _set_given(shape, _field_names(kind))
    _set_extra(shape, None)
    _set_private(shape, None)
    return shape


@cache
def _field_names(kind: type[Shape]) -> set[str]:
    """One set serves every instance, since they are frozen and a copy gets its own."""
    return set(kind.model_fields)
