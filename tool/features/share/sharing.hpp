#pragma once

#include <optional>
#include <string>

#include "tool/panels/workspace.hpp"
#include "tool/session/link.hpp"

namespace tric {

// These two put a link on the clipboard. `site` is as site_address() gives it.
void copy_link(Workspace& workspace, const Link& link, const std::string& site);
// To the place shown on the table: in its match, or alone as a position.
void copy_table_link(Workspace& workspace, bool as_position, const std::string& site);

// That the match on the table will be marked if it is handed out. Empty if it will not.
Text marking_warning(const Session& session);

}  // namespace tric
