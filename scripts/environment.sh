# Shared by ./play and ./check: makes a virtual environment and installs the project in it.

say() { printf '%s\n' "$*" >&2; }
stop() { say "$*"; exit 1; }

find_python() {
    for python in python3 python python3.14 python3.13 python3.12 python3.11; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return
        fi
    done
    stop "Kami no Jitsu needs Python 3.11 or later, and none was found. See python.org/downloads."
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
    if ! "$venv/bin/python" -m pip install --disable-pip-version-check \
        --constraint constraints.txt --editable ".[$2]" >"$venv/install.log" 2>&1; then
        tail -n 12 "$venv/install.log" >&2
        stop "The libraries could not be installed. Is the internet reachable? More in $venv/install.log"
    fi
    printf '%s\n' "$wanted" >"$venv/installed"
}
