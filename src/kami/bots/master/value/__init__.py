"""The value function: what it sees of a position, and the network that weighs that."""
