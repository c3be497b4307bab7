#include "tool/features/debugging/audit_shelf.hpp"

#include <algorithm>
#include <utility>

namespace tric {

AuditShelf::AuditShelf(Workspace& workspace) : workspace_(workspace), all_(workspace.database) {
  all_.ask(list_audits);
}

void AuditShelf::update() {
  all_.refresh();
  const bool weighed = tests_.poll();
  if (const std::optional<Text> failure = tests_.failure()) {
    tests_.cancel();
    throw Error(*failure);
  }
  if (!weighed) return;
  const std::vector<Record> tests = *tests_.latest();
  close();
  if (tests.empty()) throw Error(msg("none of this group's decisions is a clear error"));
  workspace_.files.ask_to_add(
      msg("Add the tests to a suite"), "suite.358",
      [this, tests](const std::filesystem::path& suite) {
        workspace_.notices.news(suite_news(add_to_suite(suite, tests), tests.size(), suite));
      });
}

void AuditShelf::open(std::optional<AuditId> id) {
  const auto head = id ? std::ranges::find(all(), *id, &AuditHead::id) : all().begin();
  if (head == all().end()) return;
  workspace_.session.play.pause_for_dialog();
  const auto earlier = std::ranges::find(head + 1, all().end(), head->player, &AuditHead::player);
  compare(head->id, earlier != all().end() ? std::optional(earlier->id) : std::nullopt);
}

void AuditShelf::compare(AuditId id, std::optional<AuditId> earlier) {
  workspace_.database.read(
      [=](Database& db) {
        Shown shown{KeptAudit(db, id)};
        if (earlier) shown.earlier.emplace(db, *earlier);
        shown.groups = priced_groups(shown.audit, earlier ? &*shown.earlier : nullptr);
        return shown;
      },
      [this, request = ++requests_](Shown shown) {
        if (request == requests_) shown_ = std::move(shown);
      });
}

void AuditShelf::close() {
  ++requests_;
  shown_.reset();
  reading_suite_ = false;
  tests_.cancel();
}

void AuditShelf::make_suite(const AuditGroup& group) {
  reading_suite_ = true;
  workspace_.database.read(
      [group, voice = Voice{.catalog = catalog_of(workspace_.language)}](Database& db) {
        return suspects_of(db, group, voice);
      },
      [this](std::vector<Suspect> found) {
        if (!std::exchange(reading_suite_, false)) return;
        tests_.start([suspects = std::move(found)](const std::stop_token& stop, const auto& post) {
          post(tests_against(suspects, stop));
        });
      },
      [this](const Text& cause) {
        reading_suite_ = false;
        workspace_.notices.fault(cause);
      });
}

}  // namespace tric
