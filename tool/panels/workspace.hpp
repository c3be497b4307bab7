#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "engine/game/idea.hpp"
#include "storage/agendas.hpp"
#include "tool/hosting/network.hpp"
#include "tool/i18n/language.hpp"
#include "tool/panels/file_dialog.hpp"
#include "tool/platform/uplink.hpp"
#include "tool/session/link.hpp"
#include "tool/session/session.hpp"

namespace tric {

enum class Tab : std::uint8_t {
  table,
  learn,
  matches,
  lab,
  rankings,
  guest,
  host,
  league,
  homework
};

// What a screen can ask of the window around it.
enum class Request : std::uint8_t {
  new_match,
  open_file,
  paste,
  export_match,
  rules,
  keys,
  follow,
};

// A wish to practise, which the Learn screen takes up. With no idea, the schedule chooses.
struct Practise {
  std::string learner;
  std::optional<Idea> idea;
};

// A wish to make a lesson: of a record, or else of the match on the table, or of its mistake at one
// step.
struct LessonWish {
  std::optional<Record> record;
  std::optional<int> mistake_at;
};

// A file for the Matches screen to take into the database.
struct Import {
  std::filesystem::path file;
};

// A wish to play one of the set deals: with no id, the learner's next.
struct PlayDeal {
  std::string id;
};

// The one thing that the learner should do next. As a request, it is a wish to do it.
struct NextStep {
  Text what;
  Text action;  // on its button
};

// A wish to be a guest in the room at the other end of `line`. What is left empty is recalled from
// the last visit, or asked for.
struct JoinRoom {
  std::shared_ptr<Uplink> line;
  std::string code;
  std::string name;
};

// Links to pupils' results: for the roster while that is shown, and otherwise for the room's host.
struct HandIn {
  std::string links;
};

// A wish to put a link on the clipboard, once the user has been told what it holds.
struct CopyLink {
  Link link;
};

// A Link is to a lesson or a puzzle. It is for the Learn screen, as an Agenda is.
using AnyRequest = std::variant<Request, Import, Practise, LessonWish, Link, Agenda, PlayDeal,
                                NextStep, JoinRoom, HandIn, CopyLink>;

// What the features share. They reach each other only through this.
struct Workspace {
  Workspace(const std::filesystem::path& file, const PlayerMaker& maker)
      : database(file, notices), session(database, settings, notices, maker) {}

  // Each puts a match on the table, and goes there.
  void start(const NewMatch& choices);
  void show(Record record, std::optional<int> step = {});
  void show(MatchId id, std::optional<int> step = {}, LineId line = main_line);
  void resume(MatchId id);
  void go_to(Tab wanted);
  void ask(AnyRequest request);
  // The oldest request of this type, for the one model that serves them.
  template <typename Wanted>
  std::optional<Wanted> take() {
    const auto found = std::ranges::find_if(requests_, [](const AnyRequest& request) {
      return std::holds_alternative<Wanted>(request);
    });
    if (found == requests_.end()) return std::nullopt;
    std::optional<Wanted> wanted = std::get<Wanted>(std::move(*found));
    requests_.erase(found);
    return wanted;
  }
  void make_lesson(LessonWish wish);
  // The Learn tab stays if it is shown. From any other, this goes to the table.
  void present(bool on);

  Notices notices;
  DatabaseWorker database;
  Settings settings{database};
  Session session;
  FileDialog files;
  Language language = Language::en;
  Tab tab = Tab::table;
  bool presenting = false;
  bool visiting = false;           // there is a room to be a guest in
  std::optional<Network> network;  // where a room can be hosted
  bool hosting = false;
  bool has_leagues = false;
  std::optional<NextStep> next_step;  // while there is one to point out

 private:
  void go_to_study();

  std::vector<AnyRequest> requests_;
};

// Goes to what the link points to. Throws Error, and changes nothing, if it is faulty.
void open_link(Workspace& workspace, const Link& link);
// The same for the link in `text`. False if there is none.
bool open_link(Workspace& workspace, std::string_view text);

}  // namespace tric
