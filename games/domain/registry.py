"""A registry lists things of one sort, such as the poker variants, by the keys that users type."""

from typing import Any, TypeVar

from games.domain.options import read_choice

Entry = TypeVar("Entry", bound=Any)


class Registry(dict[str, Entry]):
    """Entries that each have a `key` and a `title`. `field` names the input that picks one."""

    def __init__(self, field: str, *entries: Entry) -> None:
        super().__init__({entry.key: entry for entry in entries})
        self.field = field

    def read(self, value: object) -> Entry:
        """Look up what a user asked for, or refuse it and list the keys."""
        return self[read_choice(value, self.field, self)]

    def titles(self) -> dict[str, str]:
        """Give each key's name for people."""
        return {key: entry.title for key, entry in self.items()}
