"""The host of a published site's rooms. It runs under Pyodide, in a worker of the browser."""
