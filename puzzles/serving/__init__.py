"""Running the site: the server, and the order in which it answers."""
