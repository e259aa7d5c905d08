"""Django's settings. What can be changed comes from the environment: see docs/settings.md."""

from pathlib import Path

from csp.constants import NONE, SELF
from django.conf import global_settings
from django.utils.functional import lazy

from cardsite import environment
from games.paths import data_dir

_PACKAGE = Path(__file__).resolve().parent
# A wheel holds the templates and static files inside the package; a checkout, beside it.
BASE_DIR = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DEBUG = environment.switch("CARDSITE_DEBUG", default=False)
# Lazy, so that commands which only calculate write nothing.
SECRET_KEY = lazy(environment.secret_key, str)(data_dir())
DATABASES = {"default": environment.database(data_dir())}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "games",  # Before staticfiles, whose runserver it replaces.
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
]
MIDDLEWARE = [
    "games.middleware.https.ProxyMiddleware",
    "games.middleware.https.HttpsMiddleware",
    "django.middleware.security.SecurityMiddleware",
    # Safe from BREACH: the only secret in a page is the CSRF token, which is masked anew each time.
    "django.middleware.gzip.GZipMiddleware",
    "games.middleware.static.StaticMiddleware",
    "django.middleware.http.ConditionalGetMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "games.middleware.refusals.RefusalMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "cardsite.urls"
WSGI_APPLICATION = "cardsite.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]
# For parts of pages that never change, such as a saved game's entry in the list.
CACHES = {
    "default": {
        "BACKEND": f"django.core.cache.backends.{'dummy.Dummy' if DEBUG else 'locmem.LocMem'}Cache",
        "OPTIONS": {"MAX_ENTRIES": 1_000},
    }
}
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
USE_I18N = False
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
# Ninja's files are listed here, not found as an app's: importing it would slow every command.
STATICFILES_DIRS = [
    BASE_DIR / "static",
    ("ninja", environment.package_folder("ninja") / "static/ninja"),
]
STORAGES = global_settings.STORAGES | {
    "staticfiles": {"BACKEND": "games.middleware.static.VersionedStorage"}
}
WHITENOISE_USE_FINDERS = True  # No collectstatic, so nothing is written at install time.

# Hosts and TLS
CARDSITE_HOSTS = environment.words("CARDSITE_HOSTS")
CARDSITE_TLS = environment.switch("CARDSITE_TLS", default=bool(CARDSITE_HOSTS))
CARDSITE_PROXIES = environment.words("CARDSITE_PROXIES") or (
    ["127.0.0.1", "::1"] if CARDSITE_HOSTS else []
)
ALLOWED_HOSTS = [*CARDSITE_HOSTS, "localhost", "127.0.0.1", "[::1]"]
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")  # Stripped unless from a proxy.
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = CARDSITE_TLS
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if CARDSITE_TLS else 0
# HSTS for subdomains, and preloading, would bind sites that are not ours. The redirect is our own.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021", "security.W008"]
CSRF_FAILURE_VIEW = "games.views.errors.csrf_failure"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

# Limits and the worker
CARDSITE_RATE_LIMIT = environment.number("CARDSITE_RATE_LIMIT", 600)
CARDSITE_RUNS_PER_CLIENT = environment.number("CARDSITE_RUNS_PER_CLIENT", 120, least=1)
CARDSITE_RUNS_IN_ALL = environment.number("CARDSITE_RUNS_IN_ALL", 500, least=1)
CARDSITE_WORKER_THREADS = environment.number("CARDSITE_WORKER_THREADS", 0)
CARDSITE_LEASE_SECONDS = environment.number("CARDSITE_LEASE_SECONDS", 10, least=1)
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
DATA_UPLOAD_MAX_NUMBER_FILES = 1
FILE_UPLOAD_MAX_MEMORY_SIZE = 11 * 1024 * 1024

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},  # A mistyped card is not news.
        "waitress.queue": {"level": "ERROR"},
    },
}
