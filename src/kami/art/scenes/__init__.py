"""The places that tiles show. `looks` says which tile shows which."""
