"""Every change to stored data, with its quotas and permissions: for pages, API and commands."""

from django.db import transaction

from games.domain.names import read_label
from games.domain.table.result import GameResult
from games.guards import quotas
from games.guards.clients import Client
from games.guards.refusals import NotYoursError
from games.jobs import chunks, queue
from games.models import CheckedFile, Game, Simulation
from games.simulation.plans import Plan
from games.simulation.report import Report, RunStatus


def save_game(client: Client, result: GameResult, label: object = "") -> Game:
    """Store a played game."""
    game = Game.from_result(result, label=read_label(label), owner=client.owner)
    game.public_id = client.new_id or game.public_id
    quotas.count_write(client)
    with transaction.atomic():
        game.save()
    return game


def start_simulation(client: Client, plan: Plan, label: object = "") -> Simulation:
    """Queue a simulation for the workers."""
    run = Simulation.from_plan(
        plan, label=read_label(label), owner=client.owner, client=client.address_hash
    )
    run.public_id = client.new_id or run.public_id
    quotas.count_write(client)
    with transaction.atomic():
        quotas.check_room_for_a_run(client)
        run.save()
        transaction.on_commit(queue.wake_worker)
    return run


def save_report(report: Report, label: object = "") -> Simulation:
    """Store a simulation that a command ran by itself."""
    run = Simulation.from_plan(report.plan, label=read_label(label))
    run.status, run.tally = report.status.value, report.tally.as_dict()
    run.done = run.allotted = report.done
    run.save()
    return run


def cancel(client: Client, run: Simulation) -> None:
    """Stop a run and keep what it has counted. One that has ended is left as it is."""
    require_permission(client, run)
    quotas.count_write(client)
    chunks.end_run(run, RunStatus.CANCELLED)
    run.refresh_from_db()


def delete(client: Client, saved: Game | Simulation | CheckedFile) -> None:
    """Delete a game, a simulation or a file's results for good."""
    require_permission(client, saved)
    quotas.count_write(client)
    with transaction.atomic():
        if isinstance(saved, Simulation):
            chunks.end_run(saved, RunStatus.CANCELLED)  # So that no worker adds a chunk meanwhile.
        saved.delete()


def require_permission(client: Client, saved: Game | Simulation | CheckedFile) -> None:
    """Refuse anyone but the creator and staff."""
    if not client.may_change(saved):
        raise NotYoursError(
            "Only its creator or staff may cancel or delete this: use the browser that made it, "
            "or the key that the API returned."
        )
