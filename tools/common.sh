# shellcheck shell=bash disable=SC2034
# Sourced by the other scripts: the Debian packages that each needs, and how to get and use them.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

GAME_PACKAGES=(gcc libc6-dev make cmake pkg-config libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev
    libsdl2-ttf-dev libcglm-dev libjansson-dev libpng-dev libqrcodegen-dev libwebsockets-dev zlib1g-dev
    fonts-vollkorn gettext)
TEST_PACKAGES=("${GAME_PACKAGES[@]}" libcmocka-dev python3-pytest python3-pil xvfb xauth xdotool
    x11-apps x11-utils x11-xkb-utils openbox python3-jsonschema python3-polib python3-fonttools
    locales desktop-file-utils appstream mandoc iproute2)
PACKAGING_PACKAGES=("${TEST_PACKAGES[@]}" dpkg-dev file git nginx-light openssl)
MEASURING_PACKAGES=("${TEST_PACKAGES[@]}" git planetblupi python3-xlib time)
CLANG_PACKAGES=("${TEST_PACKAGES[@]}" clang libclang-rt-dev)
LINT_PACKAGES=("${CLANG_PACKAGES[@]}" clang-format clang-tidy flake8 mypy python3-numpy shellcheck
    mingw-w64-x86-64-dev)

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Each line is a Debian package and the oldest version of it that CMakeLists.txt takes.
minimum_versions() {
    sed -nE -e 's/^cmake_minimum_required\(VERSION (.*)\)/cmake \1/p' \
        -e 's/.*IMPORTED_TARGET (lib)?(\w+)>=(.*)\)/lib\L\2-dev \3/p' "$ROOT/CMakeLists.txt" | tr _ -
}

# Fails, naming them, if apt offers only too old a version of any of these packages.
check_versions() {
    local package least offered failed=0
    while read -r package least; do
        [[ " $* " == *" $package "* ]] || continue
        offered=$(LC_ALL=C apt-cache policy "$package" | sed -n 's/^ *Candidate: //p')
        if [[ $offered == [0-9]* ]] && dpkg --compare-versions "$offered" lt "$least"; then
            echo "The game needs $package $least or later, and this system offers $offered." >&2
            failed=1
        fi
    done < <(minimum_versions)
    ((!failed)) || echo "Nothing was installed." >&2
    return "$failed"
}

# Installs those of these packages that are missing, saying so first.
require() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. If the build fails, install the equivalents of: $*" >&2
        echo "The oldest versions that serve are: $(minimum_versions | paste -sd , | sed 's/,/, /g')" >&2
        return
    fi
    local package missing=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    check_versions "$@" || return

    if ((EUID != 0)) && ! command -v sudo >/dev/null; then
        echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
        return 1
    fi
    echo "Installing with apt-get, as root: ${missing[*]}" >&2
    # One unreachable source should not stop an install that the others can serve.
    as_root apt-get update >&2 || true
    check_versions "$@" || return
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends "${missing[@]}" </dev/null >&2
}

cores() {
    getconf _NPROCESSORS_ONLN
}

# configure FOLDER [CMAKE_OPTION]...
configure() {
    cmake -S "$ROOT" -B "$ROOT/$1" --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF "${@:2}" >&2
}

# build FOLDER [TARGET]...
build() {
    local targets=("${@:2}")
    cmake --build "$ROOT/$1" --parallel "$(cores)" --target "${targets[@]:-all}" >&2
}

# run_tests FOLDER [CTEST_OPTION]...
run_tests() {
    (cd "$ROOT/$1" && ctest --output-on-failure --no-tests=error --parallel "$(cores)" "${@:2}")
}
