#pragma once

#include <string>
#include <string_view>
#include <vector>

// What must hold of each reader for any bytes at all, shared by the fuzzers and the seeded tests.
// The bytes are refused with an Error that is fit for a terminal, or what is read survives being
// written and read again. Each gives whether they were read, and throws std::logic_error otherwise.
namespace tric::test {

bool check_record_reader(std::string_view bytes);
bool check_view_reader(std::string_view bytes);
bool check_reply_reader(std::string_view bytes);  // as the reply to a view of each phase

// Good input of every kind, from which mutations start.
std::vector<std::string> good_records();
std::vector<std::string> good_views();
std::vector<std::string> good_replies();

}  // namespace tric::test
