"""Pages go by cursor, not by number, so a list costs the same however much is stored."""

from dataclasses import dataclass
from typing import Generic, Self

from games.models.saved import Row, SavedQuerySet

PAGE_SIZE = 25


@dataclass(frozen=True)
class Page(Generic[Row]):
    """Some rows, newest first, and the cursors of the pages on either side."""

    rows: list[Row]
    older: int | None = None
    newer: int | None = None

    @classmethod
    def of(cls, rows: SavedQuerySet[Row], *, before: int | None, after: int | None) -> Self:
        """Fetch the page next to a cursor, or the newest, in one query."""
        if after:
            found = list(rows.filter(pk__gt=after).order_by("pk")[: PAGE_SIZE + 1])
            shown, has_older, has_newer = found[:PAGE_SIZE][::-1], True, len(found) > PAGE_SIZE
        else:
            rows = rows.filter(pk__lt=before) if before else rows
            found = list(rows.order_by("-pk")[: PAGE_SIZE + 1])
            shown, has_older, has_newer = found[:PAGE_SIZE], len(found) > PAGE_SIZE, bool(before)
        if not shown:
            return cls([])
        return cls(shown, shown[-1].pk if has_older else None, shown[0].pk if has_newer else None)
