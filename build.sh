#!/bin/sh
# Sets up what a command needs, then runs it.
set -eu
cd "$(dirname "$0")"
venv=build/venv

usage() {
    cat <<END
./build.sh [--game FOLDER] [--title TEXT]   write build/web/, carom-itch.zip and carom.html
./build.sh new FOLDER                       write a small game to start from
./build.sh serve [--lan] [--port N]         build, then serve the page
./build.sh play                             play in a desktop window
./build.sh test [--all-browsers]            lint, build and test; other arguments go to pytest
./build.sh bench [page|loading|languages|frames|files|publishing|browsers|memory|physics|pacing|commands]
END
}

fail() {
    echo "build.sh: $1" >&2
    exit 1
}

# Installs the project's dependencies and the named extras, unless that is already done.
set_up() {
    stamp="$venv/installed-$(echo "$*" | tr ' ' -)"
    cmp -s pyproject.toml "$stamp" && return
    python3 -c 'import tomllib' 2>/dev/null || fail "Python 3.11 or newer is needed, as python3"
    python3 -c 'import ensurepip' 2>/dev/null ||
        fail "Python's venv module is needed; on Debian, Ubuntu or WSL: sudo apt install python3-venv"
    echo "Installing Python packages into $venv ..." >&2
    mkdir -p build
    python3 - "$venv" "$@" <<'END' || fail "cannot install; is the network up? See build/install.log"
import fcntl, subprocess, sys, tomllib
venv, *extras = sys.argv[1:]
project = tomllib.load(open("pyproject.toml", "rb"))["project"]
packages = sum((project["optional-dependencies"][name] for name in extras), project["dependencies"])
with open("build/install.log", "a") as log:
    fcntl.flock(log, fcntl.LOCK_EX)  # two builds at once take turns
    for command in [sys.executable, "-m", "venv", venv], [f"{venv}/bin/pip", "install", *packages]:
        if subprocess.call(command, stdout=log, stderr=log):
            sys.exit(1)
END
    cp pyproject.toml "$stamp"
}

# need PROGRAM DEBIAN_PACKAGE...
need() {
    program=$1
    shift
    command -v "$program" >/dev/null && return
    command -v apt-get >/dev/null || fail "$program is needed but is not installed"
    install_packages "$@"
}

# On other systems, the tests use the fonts that are there.
need_fonts() {
    command -v apt-get >/dev/null || return 0
    for package in fontconfig fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji; do
        dpkg-query -W -f '${Status}' $package 2>/dev/null | grep -q 'ok installed' ||
            install_packages $package
    done
}

install_packages() {
    echo "Installing $* ..." >&2
    [ "$(id -u)" = 0 ] && as_root=env || as_root=sudo
    $as_root sh -c "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq $*" \
        >>build/install.log 2>&1 || fail "cannot install $*; see build/install.log"
}

set_up_checks() {
    set_up web dev
    need "${CAROM_CHROMIUM:-chromium}" chromium
    need npm npm
    need_fonts
    npm install --no-audit --no-fund --no-package-lock --loglevel=error
}

set_up_other_browsers() {
    need firefox-esr firefox-esr
    need WebKitWebDriver webkit2gtk-driver
    need Xvfb xvfb
}

lint() {
    $venv/bin/ruff check
    $venv/bin/ruff format --check
    $venv/bin/mypy
    $venv/bin/lint-imports
    npm run --silent lint
}

command=build
case "${1:-}" in
-h | --help) usage; exit ;;
"" | -*) ;;
*) command=$1; shift ;;
esac

case $command in
build | serve | new)
    set_up web
    exec $venv/bin/python -m web "$command" "$@"
    ;;
play)
    set_up
    exec $venv/bin/python -m game "$@"
    ;;
test)
    set_up_checks
    if [ "${1:-}" = --all-browsers ]; then
        shift
        set_up_other_browsers
        set -- -m "" "$@"
    fi
    lint
    $venv/bin/python -m web build
    exec $venv/bin/python -m pytest "$@"
    ;;
bench)
    set_up_checks
    case "${1:-browsers}" in browsers) set_up_other_browsers ;; esac
    exec $venv/bin/python -m tests.bench "$@"
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
