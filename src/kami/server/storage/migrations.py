"""Every migration of the database, in order.

A released migration never changes. A later release appends another one.
"""

from kami.server.storage import schema
from kami.server.storage.database import Migration
from kami.server.storage.old_pictures import clean_stored_pictures
from kami.workshop import old_forms
from kami.workshop.inbox import stored_feedback, stored_sites
from kami.workshop.jobs import stored_jobs
from kami.workshop.sets import stored_sets

# This changes no table. It makes the releases that would drop a set's map and patrons refuse
# the database.
_SETS_OF_FORMAT_2: Migration = ()

MIGRATIONS: tuple[Migration, ...] = (
    (*schema.GAMES, *stored_sets.SCHEMA, *stored_jobs.SCHEMA),
    schema.DECLINED_REMATCHES_AND_MESSAGE_KEYS,
    stored_feedback.SCHEMA,
    stored_sets.LINEAGE,
    _SETS_OF_FORMAT_2,
    old_forms.MIGRATION,
    stored_sets.REASONS_AND_LINKS,
    (clean_stored_pictures,),
    stored_feedback.SEVERAL_FORMS_FROM_A_PLAYER,
    stored_sites.SCHEMA,
    stored_sites.ADDRESSES,
    schema.DEALS,
    schema.REVIEWS,
)
