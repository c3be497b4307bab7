#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace tric {

// A file built into the program, such as "fonts/bold", "i18n/cy.mo" or "lessons/01-table.358".
struct Resource {
  std::string_view name;
  std::string_view bytes;
};

std::span<const Resource> all_resources();
// Empty if there is none of that name.
std::string_view resource(std::string_view name);
// Those whose names start with `folder`, in order of name.
std::vector<Resource> resources_in(std::string_view folder);

}  // namespace tric
