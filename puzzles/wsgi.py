import os
from threading import Thread

from django.core.wsgi import get_wsgi_application

from puzzles.signals import warming_up

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "puzzles.settings")
application = get_wsgi_application()
Thread(target=warming_up.send, args=[None], daemon=True).start()
