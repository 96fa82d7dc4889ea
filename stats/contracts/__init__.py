"""What the site asks of each game, and of each way to play it together."""
