"""Master as a teacher: its whole turn, the reason for it, and the review of a game."""
