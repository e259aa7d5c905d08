"""The results for an uploaded file, kept for a day so that they can be paged and downloaded."""

import json
import zlib
from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.domain.files.checking import LineResult
from games.models.saved import ID_LENGTH, new_public_id

KEPT_FOR = timedelta(days=1)
MAX_KEPT = 200


class CheckedFileQuerySet(models.QuerySet["CheckedFile"]):
    """Checked files."""

    def current(self) -> Self:
        """Keep those that have not expired."""
        return self.filter(created_at__gt=timezone.now() - KEPT_FOR)

    def prune(self) -> None:
        """Delete the expired, and the oldest beyond the number kept."""
        kept = self.current().order_by("-id").values("id")[:MAX_KEPT]
        self.exclude(id__in=kept).delete()


class CheckedFile(models.Model):
    """A file's tally, notes and line results. The file itself is not kept."""

    public_id = models.CharField(max_length=ID_LENGTH, unique=True, default=new_public_id)
    created_at = models.DateTimeField(default=timezone.now)
    name = models.CharField(max_length=100)
    variant = models.CharField(max_length=20)
    tally = models.JSONField()
    notes = models.JSONField()
    deals = models.PositiveIntegerField()
    errors = models.PositiveIntegerField()
    packed_results = models.BinaryField(help_text="Compressed JSON, one result a line.")

    objects = CheckedFileQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        """Give the path of the results page."""
        return reverse("checked-file", args=[self.public_id])

    @staticmethod
    def pack(results: Iterable[LineResult]) -> bytes:
        """Compress results as they come, for `packed_results`."""
        packer = zlib.compressobj()
        parts = [packer.compress(json.dumps(result).encode() + b"\n") for result in results]
        return b"".join([*parts, packer.flush()])

    def results(self) -> Iterator[LineResult]:
        """Give each line's result, in order."""
        lines = zlib.decompress(self.packed_results).splitlines()
        return (LineResult(*json.loads(line)) for line in lines)
