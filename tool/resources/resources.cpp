#include "tool/resources/resources.hpp"

namespace tric {

std::string_view resource(std::string_view name) {
  for (const Resource& file : all_resources()) {
    if (file.name == name) return file.bytes;
  }
  return {};
}

std::vector<Resource> resources_in(std::string_view folder) {
  std::vector<Resource> found;
  for (const Resource& file : all_resources()) {
    if (file.name.starts_with(folder)) found.push_back(file);
  }
  return found;
}

}  // namespace tric
