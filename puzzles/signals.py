from django.dispatch import Signal

# Sent by `serve` with the `url` of the site. It prints whatever text a receiver returns.
serving = Signal()

# Sent on a thread of its own as a server process starts, to load what a player would wait for.
warming_up = Signal()
