#pragma once

#include "storage/sql/opening.hpp"

namespace tric::tables {

// A released script never changes: a change to the schema is a new script at the end.
sql::Schema schema();

}  // namespace tric::tables
