from django.dispatch import Signal

# Sent by `serve` with the `url` of the site. It prints whatever text a receiver returns.
serving = Signal()
