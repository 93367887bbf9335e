# shellcheck shell=bash
# Sourced by the other scripts: reads flags, installs missing tools and builds wavefuzz.
# It keeps to bash 3.2, which macOS has.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
tools=$root/.tools
export PATH=$PATH:$tools/bin

say() { echo "${0##*/}: $*" >&2; }

fail() {
  say "$@"
  exit 2
}

have() { command -v "$1" >/dev/null; }

# usage prints the comment at the top of the script.
usage() { sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"; }

# read_flags NAMES WORD... sets the variable of each leading '--name VALUE' or '--name=VALUE' whose
# name is among NAMES, as in 'seed|time'. flag_words says how many words that took.
read_flags() {
  local pattern="^--($1)(=(.*))?$"
  shift
  flag_words=$#
  while [[ ${1:-} == -?* && $1 != -- ]]; do
    [[ $1 != -h && $1 != --help ]] || { usage && exit 0; }
    [[ $1 =~ $pattern ]] || fail "there is no flag $1; see --help"
    if [[ -z ${BASH_REMATCH[2]} ]]; then
      (($# > 1)) || fail "$1 needs a value"
      shift
      printf -v "${BASH_REMATCH[1]}" %s "$1"
    else
      printf -v "${BASH_REMATCH[1]}" %s "${BASH_REMATCH[3]}"
    fi
    shift
  done
  flag_words=$((flag_words - $#))
}

# expect VARIABLE PATTERN MEANING refuses a setting that does not match.
expect() {
  local pattern="^($2)$"
  [[ ${!1} =~ $pattern ]] || fail "$1 is '${!1}', and must be $3"
}

# make_scratch sets scratch to a folder that goes when the script ends.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
}

# packages_of sets where a tool comes from, best first: debian, conda, gomod. Some may be empty.
packages_of() {
  debian='' conda='' gomod=''
  case $1 in
  ll*-16 | opt-16) debian=llvm-16 ;;
  ll*-[0-9]* | opt-[0-9]*) debian=llvm-${1##*-} conda=llvm-tools=${1##*-} ;;
  spirv-*) debian=spirv-tools conda=spirv-tools ;;
  chromium) debian=chromium ;;
  shellcheck) debian=shellcheck conda=shellcheck ;;
  golangci-lint) conda=golangci-lint=2.12.2 gomod=github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2 ;;
  actionlint) conda=actionlint=1.7.12 gomod=github.com/rhysd/actionlint/cmd/actionlint@v1.7.12 ;;
  esac
}

apt_get() {
  local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 "$@")
  ((EUID == 0)) || command=(sudo -n "${command[@]}")
  "${command[@]}" </dev/null >/dev/null
}

# apt_offers says whether apt has a package, and may install it without asking for a password.
apt_offers() {
  have apt-get && { ((EUID == 0)) || sudo -n true 2>/dev/null; } || return 1
  if [[ -z ${apt_updated:-} ]]; then
    apt_updated=1
    apt_get update || say "apt-get update failed; going on with the lists that apt has"
  fi
  [[ $(LC_ALL=C apt-cache policy "$1") == *"Candidate: "[0-9]* ]]
}

# from_conda gives each package a prefix of its own, since two LLVMs cannot share one.
from_conda() {
  local tool=$1 package=$2 prefix=${2//=/-}
  if [[ ! -x $tools/$prefix/bin/${tool%-[0-9]*} ]]; then
    say "installing $package from conda-forge into $tools/$prefix"
    micromamba create -q -y -p "$tools/$prefix" --override-channels -c conda-forge "$package" </dev/null >&2 || return
  fi
  mkdir -p "$tools/bin" && ln -sf "../$prefix/bin/${tool%-[0-9]*}" "$tools/bin/$tool"
}

# provide installs a tool unless it is there. It returns 1 if this machine has no source for it.
provide() {
  local debian conda gomod
  have "$1" && return
  packages_of "$1"
  if [[ -n $debian ]] && apt_offers "$debian"; then
    say "installing $debian with apt-get, for $1"
    apt_get install -y --no-install-recommends "$debian"
  elif [[ -n $conda ]] && have micromamba; then
    from_conda "$1" "$conda"
  elif [[ -n $gomod ]]; then
    say "installing $gomod into $tools/bin"
    GOBIN=$tools/bin go install "$gomod"
  else
    return 1
  fi || fail "could not install $1; the messages above say why"
  have "$1" || fail "$1 is still not on PATH after its package was installed"
}

# need provides each tool, or ends the script with advice.
need() {
  local tool debian conda gomod
  for tool; do
    provide "$tool" && continue
    packages_of "$tool"
    say "$tool is missing, and apt cannot install it here: that takes root or passwordless sudo, and the package $debian."
    [[ -z $conda ]] || fail "Put $tool on PATH, or install micromamba and run this again: it needs no root." \
      "Homebrew has it (brew install micromamba), and the Mamba project's manual lists other ways."
    fail "Put $tool on PATH."
  done
}

need_go() { have go || fail "Go is not on PATH. Install the version that go.mod names, or a later one."; }

# build_wavefuzz builds the command at an absolute path.
build_wavefuzz() {
  need_go
  go -C "$root" build -o "$1" ./cmd/wavefuzz || fail "wavefuzz does not build"
}
