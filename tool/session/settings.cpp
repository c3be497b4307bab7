#include "tool/session/settings.hpp"

#include <utility>

namespace tric {

Settings::Settings(DatabaseWorker& database) : database_(database) {
  database_.read(
      [](Database& db) {
        Values stored;
        for (std::size_t i = 0; i < keys.size(); ++i) stored[i] = db.setting(keys[i]).value_or("");
        return stored;
      },
      [this](const Values& stored) {
        for (std::size_t i = 0; i < keys.size(); ++i) {
          if (values_[i].empty()) values_[i] = stored[i];
        }
      },
      [](const Text&) {});
}

void Settings::set(Setting setting, const std::string& value) {
  const auto index = static_cast<std::size_t>(setting);
  if (std::exchange(values_.at(index), value) == value) return;
  database_.write([index, value](Database& db) { db.set_setting(keys[index], value); }, [] {},
                  [](const Text&) {});
}

}  // namespace tric
