from scrabble.boards.models import OwnList, SavedBoard

__all__ = ["OwnList", "SavedBoard"]
