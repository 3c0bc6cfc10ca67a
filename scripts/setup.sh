# shellcheck shell=bash
# Sourced by ./play, ./test and the other scripts: installs what is missing and builds. Speaks only on stderr.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
toolchain=$(realpath -m "$root/.conda")
# The compiler cannot link when its own path has a space in it.
[[ $toolchain != *[[:space:]]* ]] || toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/neonhold/toolchain

stop() {
  echo "neonhold: $1" >&2
  exit 2
}

check_machine() {
  [[ $(uname -sm) == "Linux x86_64" ]] || stop "this needs Linux on an x86-64 processor"
  grep -qw avx2 /proc/cpuinfo || stop "this needs a processor with AVX2"
}

# Each argument is PACKAGE=PROOF, where the proof is a file or command that the Debian package provides.
need_packages() {
  local entry missing=() as_root=()
  for entry in "$@"; do
    [[ -e ${entry#*=} ]] || command -v "${entry#*=}" >/dev/null || missing+=("${entry%%=*}")
  done
  ((${#missing[@]})) || return 0
  local advice="install these packages, then run this again: sudo apt-get install ${missing[*]}"
  command -v apt-get >/dev/null || stop "install your distribution's equivalents of the Debian packages ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || stop "$advice"
    as_root=(sudo)
  fi
  echo "neonhold: installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 || stop "$advice"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 ||
    stop "$advice"
}

need_toolchain() {
  cmp -s "$root/environment.yml" "$toolchain/environment.yml" && return 0
  local installer
  installer=$(command -v micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}" | head -n 1) || true
  [[ -n $installer ]] || stop "install micromamba, mamba or conda, then run this again"
  echo "neonhold: installing the compiler and libraries into $toolchain" >&2
  rm -rf "${toolchain:?}" "$root/build/CMakeCache.txt"
  "$installer" env create --yes --prefix "$toolchain" --file "$root/environment.yml" >&2 ||
    stop "could not install the packages in environment.yml; check the network, then run this again"
  cp "$root/environment.yml" "$toolchain/environment.yml"
}

# Runs a command with the toolchain in front. The game itself needs none of this.
with_toolchain() {
  env -u CXXFLAGS -u CPPFLAGS -u LDFLAGS PATH="$toolchain/bin:$PATH" NEONHOLD_TOOLCHAIN="$toolchain" \
    CCACHE_BASEDIR="$root" CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 \
    CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "$@"
}

# Builds the named targets, or everything.
build() {
  check_machine
  need_packages librecast-dev=/usr/include/recastnavigation/Recast.h fonts-play=/usr/share/fonts/truetype/play/Play-Bold.ttf \
    fonts-droid-fallback=/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf \
    libopenxr-dev=/usr/include/openxr/openxr.h libpng-dev=/usr/include/libpng16/png.h
  need_toolchain
  if [[ ! -e $root/build/build.ninja || ! -e $root/build/CMakeCache.txt ]]; then
    with_toolchain cmake -S "$root" --preset default --log-level=WARNING >&2
  fi
  # One job at a time, so that games started together do not build over each other.
  with_toolchain flock "$root/build" ninja -C "$root/build" -j "${NEONHOLD_JOBS:-$(nproc)}" "$@" |
    sed -u '/^ninja: \(Entering directory\|no work to do\)/d; /Re-checking globbed directories/d' >&2
}
