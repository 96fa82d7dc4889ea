import logging
import time
import traceback


class Discreet(logging.Formatter):
    """Says where a fault happened, and never with what.

    A URL may hold a join code, and an exception's message may quote a pupil's name. So the log
    has the route's pattern, and the exception's type and stack.
    """

    def format(self, record: logging.LogRecord) -> str:
        if request := getattr(record, "request", None):
            route = getattr(request.resolver_match, "route", "?")
            text = f"{getattr(record, 'status_code', '')} for {request.method} /{route}"
        else:
            text = record.getMessage()
        lines = [f"{time.strftime('%Y-%m-%d %H:%M:%S')} {record.levelname} {text}\n"]
        if record.exc_info and record.exc_info[0]:
            error_type, _error, stack = record.exc_info
            lines += [*traceback.format_tb(stack), error_type.__qualname__]
        return "".join(lines).rstrip()
