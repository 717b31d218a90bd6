"""What a player tells a set's designers: the questions, the file, and the text for a forum."""
