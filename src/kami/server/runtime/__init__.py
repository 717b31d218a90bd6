"""The process, its sockets and its addresses."""
