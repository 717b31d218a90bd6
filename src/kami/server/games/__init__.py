"""The rooms in memory, and the threads and compiled code that their bots run on."""
