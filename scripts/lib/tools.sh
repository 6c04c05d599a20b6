# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Source it from the top of the checkout.
# Written for bash 3.2, which is what macOS ships.

TRUNK_VERSION=0.22.1
BINARYEN_VERSION=121
WASM_SPLIT_VERSION=0.2.4
ACTIONLINT_VERSION=1.7.12
SHELLCHECK_VERSION=0.11.0
# The command must match the crate exactly.
WASM_BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)

# Outside the checkout, so that a second clone installs nothing again.
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/wayfare
CHECKSUMS=scripts/lib/checksums.txt
PATH=$PWD/node_modules/.bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

say() { printf '\n==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
die() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# usable TOOL VERSION: whether the TOOL on PATH will do.
usable() {
  local found
  hash -r
  found=$("$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | sed -n 1p) || return 1
  case $1 in
    wasm-opt) [ "${found%%.*}" -ge "$2" ] ;;
    *) [ "$found" = "$2" ] ;;
  esac
}

# verify FILE: stops everything unless the download has its recorded checksum.
verify() {
  local found
  found=$(node -p 'crypto.createHash("sha256").update(fs.readFileSync(process.argv[1])).digest("hex")' "$1")
  grep -qFx "$found  ${1##*/}" "$CHECKSUMS" || die "${1##*/} does not have the checksum in $CHECKSUMS"
}

# release_url TOOL VERSION: the makers' own build for this machine.
release_url() {
  local cpu go_cpu os
  case $(uname -m) in
    x86_64 | amd64) cpu=x86_64 go_cpu=amd64 ;;
    aarch64 | arm64) cpu=aarch64 go_cpu=arm64 ;;
    *) return 1 ;;
  esac
  os=$(uname -s | tr '[:upper:]' '[:lower:]')
  case $1 in
    actionlint) echo "https://github.com/rhysd/actionlint/releases/download/v$2/actionlint_$2_${os}_$go_cpu.tar.gz" ;;
    shellcheck) echo "https://github.com/koalaman/shellcheck/releases/download/v$2/shellcheck-v$2.$os.$cpu.tar.xz" ;;
    *) return 1 ;;
  esac
}

# install_crate CRATE VERSION HOME [ARGUMENT...]
install_crate() {
  cargo info --quiet "$1@$2" >/dev/null || return 1
  verify "$(find "${CARGO_HOME:-$HOME/.cargo}/registry/cache" -name "$1-$2.crate" | sed -n 1p)"
  cargo install --locked --force --root "$3" --version "$2" "${@:4}" "$1"
}

# Each from_* takes TOOL VERSION HOME, and fails if that source cannot supply the tool.

from_conda() {
  local name=${1/wasm-opt/binaryen} sum file
  has micromamba && [ "$(uname -sm)" = "Linux x86_64" ] || return 1
  read -r sum file < <(grep -E "  $name-$2-.*conda$" "$CHECKSUMS") || return 1
  file=${file%.conda}
  micromamba create --yes --quiet --prefix "$3" --override-channels --channel conda-forge "$name=$2=${file##*-}" || return 1
  # micromamba has checked the download against the sum that it then wrote down.
  if grep -qF "$sum" "$3/conda-meta/$file.json"; then return; fi
  rm -rf "$3"
  die "$file.conda does not have the checksum in $CHECKSUMS"
}

from_release() {
  local url
  has curl && url=$(release_url "$1" "$2") || return 1
  mkdir -p "$3/bin" "$3/release" &&
    curl --fail --silent --show-error --location --connect-timeout 10 --output "$3/${url##*/}" "$url" || return 1
  verify "$3/${url##*/}"
  tar -xf "$3/${url##*/}" -C "$3/release" && find "$3/release" -type f -name "$1" -exec mv {} "$3/bin" \;
}

from_registry() {
  case $1 in
    geckodriver) install_crate "$@" ;;
    # It only calls other tools, and optimising it takes many minutes. By default it would look for updates.
    trunk) install_crate "$@" --debug --config profile.dev.debug=false --no-default-features --features rustls ;;
    wasm-bindgen) install_crate wasm-bindgen-cli "$2" "$3" --bin "$1" ;;
    # The crate of that name is too old for what rustc emits.
    wasm-opt)
      mkdir -p "$3" && npm pack --silent --pack-destination "$3" "binaryen@$2.0.0" || return 1
      verify "$3/binaryen-$2.0.0.tgz"
      npm install --global --prefix "$3" "$3/binaryen-$2.0.0.tgz"
      ;;
    *) return 1 ;;
  esac
}

# need TOOL VERSION: puts the tool on PATH, from the quickest source that has it.
need() {
  local home=$TOOLS/$1-$2 source
  if usable "$1" "$2"; then return; fi
  PATH=$home/bin:$PATH
  if usable "$1" "$2"; then return; fi
  say "Installing $1 $2"
  for source in from_conda from_release from_registry; do
    if "$source" "$1" "$2" "$home" && usable "$1" "$2"; then return; fi
  done
  die "could not install $1 $2; put it on PATH and try again"
}

# It cannot tell its version, so only the copy in its own folder will do.
need_wasm_split() {
  local home=$TOOLS/wasm-split-cli-$WASM_SPLIT_VERSION
  PATH=$home/bin:$PATH
  if [ -x "$home/bin/wasm-split-cli" ]; then return; fi
  say "Installing wasm-split-cli $WASM_SPLIT_VERSION"
  install_crate wasm_split_cli_support "$WASM_SPLIT_VERSION" "$home" --features build-binary
}

need_node_packages() {
  has npm || die "Node.js is needed: see https://nodejs.org"
  # A copy of the lock file records what was installed; file dates do not survive a checkout.
  if cmp -s package-lock.json node_modules/.installed; then return; fi
  say "Installing Node packages"
  npm ci --no-audit --no-fund
  cp package-lock.json node_modules/.installed
}

need_build_tools() {
  has rustup || die "rustup is needed: see https://rustup.rs"
  if [ ! -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]; then
    rustup target add wasm32-unknown-unknown
  fi
  need_node_packages
  need trunk "$TRUNK_VERSION"
  need wasm-opt "$BINARYEN_VERSION"
  need wasm-bindgen "$WASM_BINDGEN_VERSION"
  need_wasm_split
}

need_linters() {
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  need shellcheck "$SHELLCHECK_VERSION"
  need actionlint "$ACTIONLINT_VERSION"
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

need_chromium() {
  if node scripts/lib/chromium.mjs >/dev/null; then return; fi
  say "Installing Chromium"
  # Elsewhere Playwright's own build is the dependable one: Ubuntu's package is a confined snap.
  if grep -qs '^ID=debian' /etc/os-release; then
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium-headless-shell fonts-liberation
  elif has apt-get; then
    playwright install --with-deps --no-shell chromium
  else
    playwright install --no-shell chromium
  fi
  node scripts/lib/chromium.mjs >/dev/null || die "no Chromium found; set CHROMIUM to its path"
}

# A real relay for the seats, and the linter and type checker for the script that starts it.
need_relay() {
  local home=$TOOLS/relay packages=scripts/lib/requirements.txt
  export RELAY_PYTHON=$home/bin/python
  if cmp -s "$packages" "$home/installed"; then return; fi
  has python3 || die "Python 3 is needed for the relay: see https://www.python.org"
  say "Installing a Nostr relay"
  python3 -m venv --clear "$home"
  "$RELAY_PYTHON" -m pip install --quiet --disable-pip-version-check --require-hashes --requirement "$packages"
  cp "$packages" "$home/installed"
}
