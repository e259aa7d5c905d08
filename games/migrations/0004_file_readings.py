"""Keep an uploaded file with its reading, so that the reading can be corrected."""

import json
import zlib
from typing import Any

from django.db import migrations, models

EARLIER_FIELDS = 9


def drop_later_fields(apps: Any, schema_editor: Any) -> None:
    """Cut each result down to the fields that the earlier format has."""
    pages = apps.get_model("games", "ResultPage").objects
    pages.filter(listing="disagreements").delete()
    for page in pages.iterator(10):
        results = [result[:EARLIER_FIELDS] for result in json.loads(zlib.decompress(page.packed))]
        page.packed = zlib.compress(json.dumps(results).encode())
        page.save(update_fields=["packed"])


class Migration(migrations.Migration):
    """Add the file, its reading, and the check of its answers."""

    dependencies = [("games", "0003_result_pages")]

    operations = [
        migrations.RunPython(migrations.RunPython.noop, drop_later_fields),
        *(
            migrations.AddField("checkedfile", name, models.JSONField(default=dict, help_text=text))
            for name, text in {
                "agreement": "How the file's own answers fared.",
                "choices": "The parts of the reading that were given.",
                "reading": "",
                "question": "What must be answered before judging.",
            }.items()
        ),
        migrations.AddField(
            "checkedfile",
            "packed",
            models.BinaryField(default=b"", help_text="The file, compressed, for reading again."),
        ),
    ]
