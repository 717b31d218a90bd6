# Shared by ./play and ./check: makes a virtual environment and installs the project in it.

say() { printf '%s\n' "$*" >&2; }
stop() { say "$*"; exit 1; }

find_python() {
    objection="Kami no Jitsu needs Python 3.11 or later, and none was found. See python.org/downloads."
    first=
    for python in python3 python python3.15 python3.14 python3.13 python3.12 python3.11; do
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 7))' 2>/dev/null || continue
        said=$("$python" scripts/suitable_python.py 2>&1) && return
        first=${first:-$said}
    done
    stop "${first:-$objection}"
}

# Of the log of a failed install.
cause_in() {
    if grep -q "No space left" "$1"; then
        echo "The disk is full: they need about 1 GB."
    elif grep -Eq "Retrying|ConnectionError|ProxyError|SSLError|timed out" "$1"; then
        echo "The package index does not answer. Is the internet reachable?"
    elif grep -Eq "No matching distribution|ResolutionImpossible" "$1"; then
        echo "One of them, named above, has no build for this Python on this computer. Try Python 3.13."
    else
        echo "The lines above say why."
    fi
}

# prepare NAME EXTRAS: leaves the environment's folder in $venv. Run in the project's root.
prepare() {
    venv="$PWD/.venvs/$1"
    wanted="$PWD $2 $(cat pyproject.toml constraints.txt | cksum)"
    if [ -x "$venv/bin/python" ] && [ "$(cat "$venv/installed" 2>/dev/null)" = "$wanted" ]; then
        return
    fi
    find_python
    say "Making a Python environment in .venvs/$1 ..."
    "$python" -m venv --clear "$venv" >/dev/null ||
        stop "Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv."
    say "Installing the libraries. This takes a minute, once ..."
    # These take an hour and a compiler to build, where it can be done at all.
    if ! "$venv/bin/python" -m pip install --disable-pip-version-check \
        --only-binary numba,llvmlite,numpy,scipy,typst,resvg-py,pydantic-core \
        --constraint constraints.txt --editable ".[$2]" >"$venv/install.log" 2>&1; then
        tail -n 12 "$venv/install.log" >&2
        stop "The libraries could not be installed. $(cause_in "$venv/install.log") More in $venv/install.log"
    fi
    printf '%s\n' "$wanted" >"$venv/installed"
}
