"""Django's settings. All that a host may change comes from the environment: see docs/hosting.md."""

import os
from urllib.parse import urlsplit

import dj_database_url
import tzlocal

from puzzles import datadir, paths
from puzzles.words import languages

DATA_DIR = datadir.locate()
SECRET_KEY = datadir.secret_key(DATA_DIR)
DEBUG = os.environ.get("PUZZLES_DEBUG") == "1"

# A laptop is reached by whatever name or address its network gives it, and sends no links by mail.
PUBLIC_URL = os.environ.get("PUZZLES_URL", "").rstrip("/")
ALLOWED_HOSTS = (
    [urlsplit(PUBLIC_URL).hostname or "", "localhost", "127.0.0.1"] if PUBLIC_URL else ["*"]
)
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []

if PUBLIC_URL.startswith("https://"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    # Browsers ignore it over plain HTTP, and complain.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

INSTALLED_APPS = [
    "puzzles",
    "stats",
    "wordgame",
    "wordgame.spelling",
    "scrabble",
    "sudoku",
    "sheets",
    "classroom",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "puzzles.apps.StaticFilesConfig",
    "django.forms",
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "puzzles.web.middleware.CompressBigAnswers",
    "puzzles.web.middleware.page_headers",
    "stats.identity.language.SpeakLanguage",
    "puzzles.web.middleware.limit_request_size",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "stats.identity.visitors.remember_player",
    "classroom.middleware.MindDevices",
    "puzzles.web.middleware.ExplainErrors",
]

ROOT_URLCONF = "puzzles.urls"
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000  # Each cell of a previewed list or roster is a field.
WSGI_APPLICATION = "puzzles.wsgi.application"
CSRF_FAILURE_VIEW = "puzzles.views.csrf_failure"
MESSAGE_STORAGE = "puzzles.internals.Messages"

AUTH_USER_MODEL = "classroom.Teacher"
LOGIN_URL = "classroom:sign-in"
# The second reads what release 1.0 stored. Django replaces that at the teacher's next sign-in.
PASSWORD_HASHERS = [
    "puzzles.web.passwords.Argon2",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

FORM_RENDERER = "puzzles.web.forms.Renderer"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [paths.TEMPLATES],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "stats.identity.visitors.preferences",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "puzzles.templatetags.pages",
            ],
        },
    }
]

DATABASES = {
    "default": dj_database_url.parse(
        os.environ["DATABASE_URL"], conn_max_age=None, conn_health_checks=True
    )
    if os.environ.get("DATABASE_URL")
    else {
        "ENGINE": "puzzles.serving.sqlite_engine",
        "NAME": DATA_DIR / "puzzles.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A transaction that reads first and writes later would fail as locked, not wait.
            "transaction_mode": "IMMEDIATE",
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

STATIC_URL = "/static/"
STATICFILES_DIRS = [paths.STATIC]
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "puzzles.serving.storage.StaticFiles"},
}

LANGUAGE_CODE = "en-gb"
LANGUAGE_COOKIE_NAME = "language"
LOCALE_PATHS = [paths.LOCALE]
# English, and each language that has a catalogue.
LANGUAGES = [
    (LANGUAGE_CODE if code == languages.ENGLISH else code, name)
    for code, name in languages.LANGUAGES.items()
    if code == languages.ENGLISH or (paths.LOCALE / code).is_dir()
]
TIME_ZONE = os.environ.get("PUZZLES_TIME_ZONE") or tzlocal.get_localzone_name() or "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {"()": "logging.Formatter" if DEBUG else "puzzles.serving.logs.Discreet"}
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "loggers": {
        "django": {"handlers": ["console"], "level": "INFO" if DEBUG else "ERROR"},
        "puzzles": {"handlers": ["console"], "level": "WARNING"},
    },
}
