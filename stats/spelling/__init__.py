"""What each player can spell, worked out from their tries."""
