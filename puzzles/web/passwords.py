from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2(Argon2PasswordHasher):
    """The leanest of OWASP's Argon2id settings. Django's own take 100 MB and every core."""

    memory_cost = 7 * 1024
    time_cost = 5
    parallelism = 1
