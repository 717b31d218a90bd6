"""The workshop's routes: sets with their versions, and the jobs that test and print them."""

from fastapi import APIRouter, FastAPI

from kami.server.storage.database import Database
from kami.server.workshop import job_routes, jobs, set_routes, stored_sets
from kami.sets import GameSet

SCHEMA = (*stored_sets.SCHEMA, *jobs.SCHEMA)

router = APIRouter(prefix="/api/workshop")
for _part in (set_routes.owners, set_routes.anyone, job_routes.owners, job_routes.anyone):
    router.include_router(_part)


def stored_set(database: Database, version_id: str) -> GameSet:
    with database.reading() as sql:
        return stored_sets.version_set(sql, version_id)


def shutdown(app: FastAPI) -> None:
    """Stops the jobs. Each keeps what it has."""
    jobs.runner_of(app).close()
