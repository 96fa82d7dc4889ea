"""The real settings, with a throwaway data folder and nothing slow."""

import atexit
import os
import shutil
import tempfile

os.environ["PUZZLES_DATA_DIR"] = tempfile.mkdtemp(prefix="puzzles-tests-")
os.environ["PUZZLES_TIME_ZONE"] = "UTC"
os.environ.pop("PUZZLES_URL", None)
atexit.register(shutil.rmtree, os.environ["PUZZLES_DATA_DIR"], ignore_errors=True)

from puzzles.settings import *  # noqa: E402, F403
from puzzles.settings import DATA_DIR, DATABASES, INSTALLED_APPS, STATIC_ROOT, STORAGES  # noqa: E402

DATABASES["default"]["CONN_MAX_AGE"] = 0
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that threads have connections of their own and really race.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}

# pytest-django's live server finds static files only when it sees the app by this name.
INSTALLED_APPS[INSTALLED_APPS.index("puzzles.apps.StaticFilesConfig")] = (
    "django.contrib.staticfiles"
)
STATIC_ROOT.mkdir()
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
