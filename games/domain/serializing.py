"""Writing a result as its JSON document, from the one `TypedDict` that declares the document.

Each field is read from the result's attribute of that name, or from the dotted path that
`Annotated` gives, and converted to the declared type. The API describes itself from the same class.
"""

from collections.abc import Callable
from decimal import Decimal
from functools import cache
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from typing_extensions import is_typeddict

Function = Callable[[Any], Any]
Field = tuple[str, bool, Function, Function | None]  # Name, whether required, reader, converter.


def dump(source: object, document: Any, /, **given: object) -> dict[str, Any]:
    """Write a document. Values that are `given` come first, and optional ones only from there."""
    return _write(_fields(document), source, given)


def _write(fields: list[Field], source: object, given: dict[str, object]) -> dict[str, Any]:
    written = {}
    for name, is_required, read, convert in fields:
        if name in given:
            value = given[name]
        elif is_required:
            value = read(source)
        else:
            continue
        written[name] = value if convert is None else convert(value)
    return written


@cache
def _fields(document: Any) -> list[Field]:
    fields: list[Field] = []
    for name, hint in document.__annotations__.items():
        is_required = name in document.__required_keys__
        hint = hint if is_required else get_args(hint)[0]
        hint, path = get_args(hint) if hasattr(hint, "__metadata__") else (hint, name)
        fields.append((name, is_required, attrgetter(path), _converter(hint)))
    return fields


def _converter(hint: Any) -> Function | None:
    """Give `None` where a value is written as it is, since a game has thousands of those."""
    origin, parts = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        fields = _fields(hint)
        return lambda it: _write(fields, it, it if isinstance(it, dict) else {})
    if origin is list:
        each = _converter(parts[0])
        return list if each is None else lambda values: [*map(each, values)]
    if origin in (Union, UnionType) and parts[1:] == (NoneType,):
        convert = _converter(parts[0])
        return convert and (lambda value: None if value is None else convert(value))
    if isinstance(hint, type) and issubclass(hint, str):
        return str  # Cards, categories and enums write themselves as their codes.
    if hint is float:
        return _number
    return dict if origin is dict else None


def _number(value: Any) -> Any:
    if isinstance(value, Decimal):
        return float(value) if value % 1 else int(value)
    return value
