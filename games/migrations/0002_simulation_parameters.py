"""A simulation keeps its kind's parameters in one column, and the registries give the choices."""

from typing import Any

from django.db import migrations, models

from games.models.game import game_titles
from games.simulation.kinds import kind_titles


def gather(apps: Any, schema_editor: Any) -> None:
    """Copy each run's columns into its parameters."""
    runs = apps.get_model("games", "Simulation").objects
    for pk, players, cards, rules in list(runs.values_list("pk", "players", "cards", "rules")):
        options = {"cards": cards} if players is None else {"players": players}
        runs.filter(pk=pk).update(parameters=options | {"rules": rules})


def scatter(apps: Any, schema_editor: Any) -> None:
    """Copy them back."""
    runs = apps.get_model("games", "Simulation").objects
    for pk, parameters in list(runs.values_list("pk", "parameters")):
        runs.filter(pk=pk).update(cards=parameters.get("cards"), rules=parameters["rules"])


class Migration(migrations.Migration):
    """Move `cards` and `rules` into `parameters`."""

    dependencies = [("games", "0001_initial")]

    operations = [
        migrations.AlterField("game", "game", models.CharField(choices=game_titles, max_length=20)),
        migrations.AlterField(
            "simulation", "kind", models.CharField(choices=kind_titles, max_length=20)
        ),
        migrations.AddField(
            "simulation",
            "parameters",
            models.JSONField(default=dict, help_text="The kind's own options and rules."),
        ),
        # The default lets the column be put back when this is reversed.
        migrations.AlterField("simulation", "rules", models.JSONField(default=dict)),
        migrations.RunPython(gather, scatter),
        migrations.RemoveField("simulation", "cards"),
        migrations.RemoveField("simulation", "rules"),
    ]
