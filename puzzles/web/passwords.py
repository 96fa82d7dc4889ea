from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2(Argon2PasswordHasher):
    """Argon2id as OWASP advises. Django's own settings take 100 MB and every core, in a lesson."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
