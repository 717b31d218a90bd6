"""The places that tiles show. `kami.art.looks` says which tile shows which."""
