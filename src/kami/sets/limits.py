"""How large a set may be. Inside these limits nothing in the engine can overflow."""

MAX_TILES = 2000
MAX_CARDS = 1000
MAX_HAND = 12
MAX_PAWNS = 10
MAX_TEMPLES = 500
MAX_ROUNDS = 1000
MAX_NUMBER = 999  # any stat, points, rounds, change or bonus
MAX_ID = 32
MAX_NAME = 80
MAX_TEXT = 200
