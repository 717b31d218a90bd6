"""A game with people at it: seats, secrecy, undo, the computer's turn, hints and reviews.

It needs only the standard library. Whatever hosts a room hands it the two things of `host.py`.
"""
