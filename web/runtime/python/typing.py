"""What the game needs of `typing` while it runs. Nothing here checks a type."""

from collections import namedtuple
from types import GenericAlias

TYPE_CHECKING = False


class Any:
    pass


class BinaryIO:
    pass


class Generic:
    __class_getitem__ = classmethod(GenericAlias)


class Literal(Generic):
    pass


class Protocol:
    pass


class _NamedTupleMaker(type):
    def __new__(cls, name, bases, body):
        if not bases:
            return super().__new__(cls, name, bases, body)
        fields = body["__annotations__"]
        made = namedtuple(name, fields, defaults=[body[it] for it in fields if it in body])
        for member, value in body.items():
            if member not in fields:
                setattr(made, member, value)
        return made


class NamedTuple(metaclass=_NamedTupleMaker):
    pass


def TypeVar(_name, *_constraints, **_options):
    return Any


def cast(_type, value):
    return value


def get_args(alias):
    return alias.__args__
