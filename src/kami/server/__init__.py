"""The table's server. docs/http.md has its routes, and docs/hosting.md its design and limits."""
