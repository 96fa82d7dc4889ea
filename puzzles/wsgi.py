import gc
import os
from importlib import import_module
from threading import Thread

import django
from django.conf import settings
from django.template.loader import get_template

from puzzles import paths
from puzzles.internals import Handler
from puzzles.signals import warming_up

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "puzzles.settings")
django.setup(set_prefix=False)
application = Handler()
import_module(settings.ROOT_URLCONF)  # And so every view.


def _warm_up() -> None:
    for path in paths.TEMPLATES.rglob("*.html"):
        get_template(path.relative_to(paths.TEMPLATES).as_posix())
    warming_up.send(None)
    # What is loaded by now stays for good. Searching it for garbage would pause every player.
    gc.freeze()


Thread(target=_warm_up, daemon=True).start()
