# shellcheck shell=bash
# Sourced by packaging/web/build.

# Unpacks Debian's sources of the libraries into the folder $1, one folder each. apt gets a list and
# a state of its own, so this needs no root and leaves the system's as they are.
fetch_sources() (
  local folder=$1 package release
  local packages=(imgui sqlitecpp utf8proc zlib)
  [ "$(cat "$folder/fetched" 2>/dev/null)" != "${packages[*]}" ] || return 0
  echo "Fetching the sources of ${packages[*]}"
  rm -rf "$folder"
  mkdir -p "$folder"/apt/{lists/partial,parts}
  cd "$folder" || return
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  # shellcheck disable=SC2016  # apt fills these in
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    "Release: $release" | grep -E ' (main|universe)$' | sort -u >apt/sources.list
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o "Dir::Cache=$PWD/apt"
    -o "Dir::Etc::SourceParts=$PWD/apt/parts" -o "Dir::State::Lists=$PWD/apt/lists"
    -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update
  (cd apt && "${apt[@]}" source --download-only --only-source "${packages[@]}")
  for package in "${packages[@]}"; do
    dpkg-source -q --no-check --no-copy --extract apt/"$package"_*.dsc "$package"
  done
  rm -rf apt
  echo "${packages[*]}" >fetched
)
