"""Reading a request's JSON body."""

import json
from typing import Any

from django.http import HttpRequest
from ninja.parser import Parser

from games.domain.errors import InputError

MAX_NESTING = 5


class StrictParser(Parser):
    """Takes only a shallow JSON object that is labelled as JSON."""

    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        """Parse the body."""
        # This is the API's CSRF defence: another site's page cannot send this type unasked.
        if request.content_type != "application/json":
            raise InputError("Send the header Content-Type: application/json.")
        too_deep = InputError(f"The JSON is nested more than {MAX_NESTING} deep.")
        try:
            body = json.loads(request.body)
        except RecursionError:
            raise too_deep from None
        except ValueError as error:
            raise InputError(f"This is not valid JSON: {error}.") from None
        if not isinstance(body, dict):
            raise InputError("Send a JSON object.")
        if _is_deeper_than(body, MAX_NESTING):
            raise too_deep
        return body


def _is_deeper_than(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_is_deeper_than(child, levels - 1) for child in children)
