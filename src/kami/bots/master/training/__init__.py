"""Learns master's value function from its games against itself."""
