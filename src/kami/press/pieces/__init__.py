"""What a set needs on a real table: which pieces, how many, and where each lies on a sheet."""
