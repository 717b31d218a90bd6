"""The rules, each written once, on a flat position. No text and no I/O.

There is a module for each part of docs/rules.md. A function named `…_refusal` says which rule
forbids an event; the functions that change a position trust their caller to have asked it, and
report what they did to the journal.
"""
