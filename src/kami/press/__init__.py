"""Print-and-play sheets, files for a print shop, and the rulebook."""
