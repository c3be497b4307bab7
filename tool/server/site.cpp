#include "tool/server/site.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "engine/text/error.hpp"
#include "engine/text/unicode.hpp"
#include "tool/hosting/secrets.hpp"
#include "tool/session/link.hpp"

namespace tric {
namespace {

namespace fs = std::filesystem;

std::string media_type(const fs::path& file) {
  static const std::map<std::string, std::string> types{
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".json", "application/json"},
      {".webmanifest", "application/manifest+json"},
      {".wasm", "application/wasm"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"}};
  const auto found = types.find(file.extension().string());
  return found == types.end() ? "application/octet-stream" : found->second;
}

// The site's build names such a folder after its contents.
bool is_in_a_version(std::string_view path) {
  constexpr std::size_t digits = 12;
  return path.find_first_not_of("0123456789abcdef", 1) == digits + 1 && path[digits + 1] == '/';
}

}  // namespace

Site::Site(const fs::path& folder, const fs::path& database) {
  std::error_code unknown;
  database_ = fs::weakly_canonical(fs::absolute(database, unknown), unknown);
  if (folder.empty()) return;
  folder_ = fs::canonical(folder, unknown);
  if (!fs::is_directory(folder_, unknown)) throw Error(msg("{0} is not a folder", folder.string()));
}

std::optional<fs::path> Site::file_at(std::string path) const {
  if (path.ends_with('/')) path += "index.html";
  if (folder_.empty() || path.find("/.") != std::string::npos || printable(path) != path) return {};
  std::error_code unknown;
  const fs::path file = fs::canonical(folder_.string() + path, unknown);
  const bool inside = std::ranges::mismatch(folder_, file).in1 == folder_.end();
  const bool of_database =
      !database_.empty() && (file.string().starts_with(database_.string() + '-') ||
                             fs::equivalent(file, database_, unknown));
  if (!inside || of_database || !fs::is_regular_file(file, unknown)) return {};
  return file;
}

SiteAnswer Site::answer(std::string_view target) const {
  const std::string path = percent_decoded(target.substr(0, target.find('?')));
  if (!path.starts_with('/')) return {.status = 400};
  if (path == "/table") return {200, "application/json", R"({"hosting":true})"};
  if (const std::optional<fs::path> file = file_at(path)) {
    std::error_code unknown;
    const auto changed = fs::last_write_time(*file, unknown).time_since_epoch().count();
    return {.status = 200,
            .type = media_type(*file),
            .file = *file,
            .tag = '"' + std::to_string(static_cast<std::uint64_t>(changed)) + '-' +
                   std::to_string(fs::file_size(*file, unknown)) + '"',
            .caching = is_in_a_version(path) ? "max-age=31536000, immutable" : "no-cache"};
  }
  // Any code is sent on, so that none can be tried here.
  if (const std::string code = plain_code(path.substr(1)); is_like_a_code(code)) {
    return {.status = 302, .location = "./#join=" + code};
  }
  return {.text = folder_.empty() ? "This host has no page to serve.\n" : "Not found.\n"};
}

fs::path find_site() {
  if (const char* named = std::getenv("TRIC_SITE"); named != nullptr && *named != '\0')
    return named;
  std::error_code unknown;
  const fs::path beside = fs::read_symlink("/proc/self/exe", unknown).parent_path();
  for (const fs::path& folder : {beside / "site", beside.parent_path() / "share/tric/site"}) {
    if (fs::exists(folder / "index.html", unknown)) return folder;
  }
  return {};
}

bool is_own_origin(std::optional<std::string_view> origin, std::string_view host) {
  if (!origin) return true;
  const std::string page = caseless(*origin);
  return page == "http://" + caseless(host) || page == "https://" + caseless(host);
}

}  // namespace tric
