"""The report: its files, charts and wording."""
