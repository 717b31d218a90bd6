"""Reads each kind of file into sheets of cells."""
