"""Playtests by the thousand: figures, findings, comparisons and tuning. See docs/lab.md."""
