#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/game/idea.hpp"
#include "tool/i18n/language.hpp"
#include "tool/panels/file_dialog.hpp"
#include "tool/session/session.hpp"

namespace tric {

enum class Tab : std::uint8_t { table, learn, matches, lab, rankings };

// What a screen can ask of the window around it.
enum class Request : std::uint8_t { none, new_match, open_file, paste, export_match, rules };

// A wish to practise, which the Learn screen takes up. With no idea, the schedule chooses.
struct Practise {
  std::string learner;
  std::optional<Idea> idea;
};

// What the features share. They reach each other only through this.
struct Workspace {
  Workspace(const std::filesystem::path& file, const PlayerMaker& maker)
      : database(file, notices), session(database, settings, notices, maker) {}

  // Each puts a match on the table, and goes there.
  void start(const NewMatch& choices);
  // With south's name and the rules of `choices`, closed hands, and pupils for opponents.
  void start_learners_table(NewMatch choices);
  void show(Record record, std::optional<int> step = {});
  void show(MatchId id, std::optional<int> step = {}, LineId line = main_line);
  void resume(MatchId id);
  void go_to(Tab wanted) { tab = wanted; }
  void ask(Request wanted) { request = wanted; }

  Notices notices;
  DatabaseWorker database;
  Settings settings{database};
  Session session;
  FileDialog files;
  Language language = Language::en;
  Tab tab = Tab::table;
  Request request = Request::none;
  std::vector<std::filesystem::path> to_import;  // for the Matches screen
  std::optional<Practise> practise;              // for the Learn screen

 private:
  void go_to_study();
};

}  // namespace tric
