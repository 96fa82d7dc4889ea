from django.db import models


class Allowance(models.Model):
    """How much of a limit has been used. In the database, so that all workers count together."""

    key = models.CharField(max_length=120, primary_key=True)
    used = models.PositiveIntegerField(default=0)
    renews_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.used} used until {self.renews_at}"
