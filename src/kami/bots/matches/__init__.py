"""Games between bots, and what their scores show."""
