"""The first schema."""

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.models.saved


class Migration(migrations.Migration):
    """Create the tables."""

    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="CheckedFile",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public_id",
                    models.CharField(
                        default=games.models.saved.new_public_id, max_length=12, unique=True
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("name", models.CharField(max_length=100)),
                ("variant", models.CharField(max_length=20)),
                ("tally", models.JSONField()),
                ("notes", models.JSONField()),
                ("deals", models.PositiveIntegerField()),
                ("errors", models.PositiveIntegerField()),
                (
                    "packed_results",
                    models.BinaryField(help_text="Compressed JSON, one result a line."),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("worker", models.CharField(max_length=32, unique=True)),
                ("seen_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public_id",
                    models.CharField(
                        default=games.models.saved.new_public_id, max_length=12, unique=True
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("label", models.CharField(blank=True, max_length=60)),
                ("label_key", models.CharField(blank=True, editable=False, max_length=180)),
                (
                    "owner",
                    models.CharField(
                        blank=True, help_text="The hash of the creator's key.", max_length=64
                    ),
                ),
                ("seed", models.BigIntegerField()),
                ("generator", models.PositiveSmallIntegerField(default=1)),
                (
                    "rules",
                    models.JSONField(help_text="Every rule that applies, defaults included."),
                ),
                (
                    "game",
                    models.CharField(
                        choices=[("high-card", "High Card"), ("war", "War")], max_length=20
                    ),
                ),
                ("names", models.JSONField()),
                ("players", models.PositiveSmallIntegerField()),
                (
                    "deck",
                    models.TextField(
                        blank=True, help_text="Top card first; empty when piles were given."
                    ),
                ),
                (
                    "piles",
                    models.TextField(
                        blank=True, help_text='The given piles, with "|" between them.'
                    ),
                ),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("won", "Won outright"),
                            ("draw", "Draw"),
                            ("endless", "Endless"),
                            ("round-limit", "Round limit"),
                        ],
                        max_length=20,
                    ),
                ),
                ("winners", models.JSONField()),
                ("scores", models.JSONField()),
                ("round_count", models.PositiveIntegerField()),
                ("wars", models.PositiveIntegerField()),
                ("cycle", models.PositiveIntegerField(blank=True, null=True)),
            ],
            options={
                "indexes": [
                    models.Index(fields=["game", "id"], name="game_by_game"),
                    models.Index(fields=["players", "id"], name="game_by_players"),
                    models.Index(fields=["outcome", "id"], name="game_by_outcome"),
                    models.Index(fields=["game", "outcome", "id"], name="game_by_game_outcome"),
                    models.Index(
                        fields=["players", "outcome", "id"], name="game_by_players_outcome"
                    ),
                    models.Index(fields=["label_key", "id"], name="game_by_label_key"),
                    models.Index(fields=["owner", "id"], name="game_by_owner"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Simulation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public_id",
                    models.CharField(
                        default=games.models.saved.new_public_id, max_length=12, unique=True
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("label", models.CharField(blank=True, max_length=60)),
                ("label_key", models.CharField(blank=True, editable=False, max_length=180)),
                (
                    "owner",
                    models.CharField(
                        blank=True, help_text="The hash of the creator's key.", max_length=64
                    ),
                ),
                ("seed", models.BigIntegerField()),
                ("generator", models.PositiveSmallIntegerField(default=1)),
                (
                    "rules",
                    models.JSONField(help_text="Every rule that applies, defaults included."),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("hands", "Poker hands"),
                            ("high-card", "High Card"),
                            ("war", "War"),
                        ],
                        max_length=20,
                    ),
                ),
                ("trials", models.BigIntegerField()),
                ("players", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("cards", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("queued", "Queued"),
                            ("running", "Running"),
                            ("done", "Done"),
                            ("cancelled", "Cancelled"),
                            ("failed", "Failed"),
                        ],
                        default="queued",
                        max_length=20,
                    ),
                ),
                ("done", models.BigIntegerField(default=0)),
                ("tally", models.JSONField(default=dict)),
                ("error", models.TextField(blank=True)),
                (
                    "client",
                    models.CharField(blank=True, help_text="For the quota on runs.", max_length=64),
                ),
                (
                    "allotted",
                    models.BigIntegerField(default=0, help_text="Trials cut into chunks so far."),
                ),
                ("last_turn", models.DateTimeField(blank=True, null=True)),
                ("counted_at", models.DateTimeField(blank=True, null=True)),
                (
                    "seconds",
                    models.FloatField(default=0, help_text="Time spent running, pauses left out."),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["kind", "id"], name="simulation_by_kind"),
                    models.Index(fields=["players", "id"], name="simulation_by_players"),
                    models.Index(fields=["status", "id"], name="simulation_by_status"),
                    models.Index(fields=["label_key", "id"], name="simulation_by_label_key"),
                    models.Index(fields=["owner", "id"], name="simulation_by_owner"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Chunk",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("start", models.BigIntegerField()),
                ("stop", models.BigIntegerField()),
                ("attempts", models.PositiveSmallIntegerField(default=1)),
                ("leased_until", models.DateTimeField()),
                ("tally", models.JSONField(null=True)),
                ("error", models.TextField(blank=True)),
                (
                    "run",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="chunks",
                        to="games.simulation",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("run", "start"), name="one_chunk_a_start")
                ],
            },
        ),
    ]
