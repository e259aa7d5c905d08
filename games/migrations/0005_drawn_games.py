"""Let a game's outcome be "drawn". Only the choices change, so no table does."""

from django.db import migrations, models


class Migration(migrations.Migration):
    """Add the choice."""

    dependencies = [
        ("games", "0004_file_readings"),
    ]

    operations = [
        migrations.AlterField(
            model_name="game",
            name="outcome",
            field=models.CharField(
                choices=[
                    ("won", "Won outright"),
                    ("draw", "Draw"),
                    ("drawn", "Drawn in a war"),
                    ("endless", "Endless"),
                    ("round-limit", "Round limit"),
                ],
                max_length=20,
            ),
        ),
    ]
