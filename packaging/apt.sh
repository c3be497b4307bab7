# shellcheck shell=bash
# Sourced by run and .ci/run.

# Installs those of the named Debian packages that are missing, and says which first.
install_missing() {
  local installed package missing=() as_root=()
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This system has no apt. Make the conda environment in environment.yml, activate it" \
      "and try again: see docs/install.md." >&2
    return 1
  fi
  installed=$(dpkg-query --show --showformat='${db:Status-Status}:${Package} ' "$@" 2>/dev/null) || true
  for package in "$@"; do
    [[ " $installed" == *" installed:$package "* ]] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing the missing packages: ${missing[*]}" >&2
  if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
      echo "That needs root, and there is no sudo. Have them installed, or use environment.yml," \
        "which needs no root: see docs/install.md." >&2
      return 1
    fi
    as_root=(sudo)
  fi
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  # One source that can't be reached should not stop an install from the others.
  "${apt[@]}" update >&2 || true
  if ! "${apt[@]}" install --yes --no-install-recommends --no-remove "${missing[@]}" >&2; then
    echo "The packages could not be installed. environment.yml needs neither root nor apt:" \
      "see docs/install.md." >&2
    return 1
  fi
}
