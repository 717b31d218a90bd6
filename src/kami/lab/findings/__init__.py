"""What the figures show to be wrong with a set."""
