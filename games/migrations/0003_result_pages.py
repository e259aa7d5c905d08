"""Store a checked file's results a page at a time, and remember who uploaded it."""

import json
import zlib
from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.db import migrations, models

LINES_A_PAGE = 200
ERROR = 8  # The error's place among a result's fields.


def _results(packed: bytes) -> Iterator[list[Any]]:
    """Unpack a little at a time: one file's results can fill hundreds of megabytes."""
    unpacker, rest = zlib.decompressobj(), b""
    for start in range(0, len(packed), 4096):
        *lines, rest = (rest + unpacker.decompress(packed[start : start + 4096])).split(b"\n")
        yield from map(json.loads, lines)


def split_into_pages(apps: Any, schema_editor: Any) -> None:
    """Give each file its pages."""
    for file in apps.get_model("games", "CheckedFile").objects.iterator(1):
        whole = bytes(file.packed_results)
        errors = (result for result in _results(whole) if result[ERROR])
        for listing, results in (("all", _results(whole)), ("errors", errors)):
            number = 0
            while page := list(islice(results, LINES_A_PAGE)):
                number += 1
                packed = zlib.compress(json.dumps(page).encode())
                file.pages.create(listing=listing, number=number, packed=packed)


def join_pages(apps: Any, schema_editor: Any) -> None:
    """Put each file's pages together again."""
    for file in apps.get_model("games", "CheckedFile").objects.iterator(1):
        packer = zlib.compressobj()
        parts = [
            packer.compress(json.dumps(result).encode() + b"\n")
            for page in file.pages.filter(listing="all").order_by("number")
            for result in json.loads(zlib.decompress(page.packed))
        ]
        file.packed_results = b"".join([*parts, packer.flush()])
        file.save()


class Migration(migrations.Migration):
    """Replace `packed_results` with `ResultPage`."""

    dependencies = [("games", "0002_simulation_parameters")]

    operations = [
        migrations.AddField(
            "checkedfile",
            "owner",
            models.CharField(
                blank=True, help_text="The hash of the uploader's key.", max_length=64
            ),
        ),
        migrations.CreateModel(
            "ResultPage",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("listing", models.CharField(max_length=20)),
                ("number", models.PositiveIntegerField()),
                ("packed", models.BinaryField(help_text="Compressed JSON: a list of results.")),
                (
                    "file",
                    models.ForeignKey(
                        "games.checkedfile", models.CASCADE, related_name="pages", db_index=False
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("file", "listing", "number"), name="one_result_page"
                    )
                ]
            },
        ),
        # Going back, the column must exist before it can be filled.
        migrations.AlterField("checkedfile", "packed_results", models.BinaryField(default=b"")),
        migrations.RunPython(split_into_pages, join_pages),
        migrations.RemoveField("checkedfile", "packed_results"),
    ]
