"""The language that a class's pupils, tablets and projector are spoken to in."""

from contextlib import AbstractContextManager, nullcontext

from django.conf import settings
from django.http import HttpRequest
from django.utils import translation

from classroom import devices, tablets


def class_language(request: HttpRequest) -> str:
    member = devices.current_pupil(request) or tablets.current(request)
    return member.school_class.language if member else ""


def in_language(language: str) -> AbstractContextManager[None]:
    """With none, or one that the site no longer has, the visitor's own stays."""
    return translation.override(language) if language in dict(settings.LANGUAGES) else nullcontext()
