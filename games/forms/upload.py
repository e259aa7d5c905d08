"""The form for uploading a file of showdowns."""

import io
from itertools import islice

from django import forms

from games.domain.errors import InputError
from games.domain.files.decoding import read_lines
from games.domain.poker.variants import DEFAULT_VARIANT, VARIANTS, Variant
from games.forms.base import DomainForm, variant_field
from games.program import command_line

MAX_BYTES = 10 * 1024 * 1024
MAX_LINES = 100_000

_USE_THE_COMMAND = f"Split it, or use `{command_line('compare --file')}`, which has no limit."
TOO_LARGE = f"The file is over {MAX_BYTES // 2**20} MB. {_USE_THE_COMMAND}"


class UploadForm(DomainForm):
    """When valid, `lines` is the file's text and `chosen_variant` its game."""

    lines: list[str]
    chosen_variant: Variant

    variant = variant_field()
    file = forms.FileField(
        help_text=f"Text or CSV, up to {MAX_LINES:,} lines and {MAX_BYTES // 2**20} MB.",
        widget=forms.FileInput({"data-max-bytes": MAX_BYTES, "data-too-large": TOO_LARGE}),
        error_messages={"required": "Choose a file.", "empty": "The file is empty."},
    )

    def clean(self) -> None:
        """Decode the file and count its lines, before any of them is judged."""
        with self.reporting():
            self.chosen_variant = VARIANTS.read(self.given("variant") or DEFAULT_VARIANT)
        if upload := self.cleaned_data.get("file"):
            with self.reporting("file"):
                if upload.size > MAX_BYTES:
                    raise InputError(TOO_LARGE)
                lines = read_lines(io.BufferedReader(io.BytesIO(upload.read())))
                self.lines = list(islice(lines, MAX_LINES + 1))
                if len(self.lines) > MAX_LINES:
                    raise InputError(f"The file has over {MAX_LINES:,} lines. {_USE_THE_COMMAND}")
