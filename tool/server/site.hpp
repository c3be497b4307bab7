#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace tric {

// What a server answers to a GET.
struct SiteAnswer {
  int status = 404;
  std::string type = "text/plain; charset=utf-8";
  std::string text;            // the body, unless there is a file
  std::filesystem::path file;  // and its tag, which changes with it
  std::string tag;
  std::string caching = "no-store";
  std::string location;
};

// The files of one folder, and nothing else: no link that leads out of it, no hidden file, and
// never the database, even if it lies there.
class Site {
 public:
  // Throws Error if a folder is named that is none.
  Site(const std::filesystem::path& folder, const std::filesystem::path& database);

  SiteAnswer answer(std::string_view target) const;

 private:
  std::optional<std::filesystem::path> file_at(std::string path) const;

  std::filesystem::path folder_;
  std::filesystem::path database_;
};

// $TRIC_SITE, or the one that was built or installed with the program. Empty if there is none.
std::filesystem::path find_site();

// Whether a request comes from no page at all, or from a page of the host that it asks for.
bool is_own_origin(std::optional<std::string_view> origin, std::string_view host);

}  // namespace tric
