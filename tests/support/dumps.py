"""What the dumps of stored data record, for the script that writes them and the test."""

import hashlib
import json
from pathlib import Path
from typing import Any

DUMPS = Path(__file__).resolve().parents[1] / "stored"


def lasting_part(document: dict[str, Any]) -> dict[str, Any]:
    """Shorten a document: a game's rounds to their hash, and a run's outcomes to their counts."""
    if "outcomes" in document:
        return document | {"outcomes": {row["name"]: row["count"] for row in document["outcomes"]}}
    events = [
        [
            [[play["seat"], play["card"], play["face"]] for play in played["plays"]],
            played["winner"],
            played["taken"],
        ]
        for played in document["rounds"]
    ]
    return document | {"rounds": hashlib.sha256(json.dumps(events).encode()).hexdigest()}
