"""A new site's database, which is made from the models, is what its migrations would have made."""

from django.db import connection

# Django's migrations give this key 64 bits, and its models 32. The table is never used.
DJANGOS_OWN = "auth_group_permissions: FieldInfo(name='id'"
CREATE_AND_DESCRIBE = """
from puzzles.backups.upgrading import upgrade
from tests.puzzles.test_tables import description

upgrade()
print(*description(), sep="\\n")
"""


def description():
    look = connection.introspection
    with connection.cursor() as cursor:
        for table in look.table_names():
            columns = look.get_table_description(cursor, table)
            constraints = look.get_constraints(cursor, table).values()
            yield from sorted(f"{table}: {part}" for part in (*columns, *constraints))
            cursor.execute(f"SELECT count(*) FROM {table}")
            yield f"{table}: {cursor.fetchone()[0]} rows"


def test_it_has_the_same_columns_constraints_and_rows(site, db):
    site.data.mkdir()
    created = site.python(CREATE_AND_DESCRIBE).splitlines()
    assert "stats_player: 0 rows" in created
    differences = set(created) ^ set(description())
    assert [line for line in sorted(differences) if not line.startswith(DJANGOS_OWN)] == []
