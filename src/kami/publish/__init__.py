"""Turns a set into a static site, on which a stranger plays with no install and no server."""
