"""The base of the models that nearly every command changes or copies."""

from typing import TYPE_CHECKING, Any, Self

from pydantic import BaseModel

_set = object.__setattr__


class Mutable(BaseModel):
    """It has fields alone, nothing private or extra, and its `model_fields_set` means nothing.

    Keeping those up takes pydantic several times as long as the change itself.
    """

    if not TYPE_CHECKING:  # or a misspelt field would pass the type check
        __setattr__ = _set

    def but(self, **changes: Any) -> Self:
        """A shallow copy with these fields changed, and unchecked."""
        made = object.__new__(type(self))
        _set(made, "__dict__", self.__dict__ | changes)
        _set(made, "__pydantic_fields_set__", set())
        _set(made, "__pydantic_extra__", None)
        _set(made, "__pydantic_private__", None)
        return made
