#include "tool/app/app.hpp"

#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/text/unicode.hpp"
#include "tool/app/top_bar.hpp"
#include "tool/panels/keys_dialog.hpp"
#include "tool/panels/notice_bar.hpp"
#include "tool/platform/files.hpp"
#include "tool/ui/widgets.hpp"

namespace tric {

using namespace ui;

App::App(const std::filesystem::path& database, std::optional<Language> language)
    : workspace_(database) {
  if (!language) language = parse_language(workspace_.library.setting("language"));
  workspace_.language = language.value_or(user_language());
  if (const std::optional<Text>& fault = workspace_.library.fault()) {
    workspace_.notices.post(
        {msg("Matches can't be saved: {0}", *fault), Notice::Tone::fault, {}, "unsaved"});
  }
}

void App::welcome() {
  Library& library = workspace_.library;
  NewMatch choices = remembered_match(library);
  // Nothing moves, and nothing is stored, until the user does something.
  choices.players[Seat::south] = PlayerSpec{PlayerSpec::Kind::human};
  workspace_.session.start(choices, false);
  workspace_.notices.attempt([&] {
    if (const std::optional<MatchId> id = match_to_resume(library.db())) {
      workspace_.notices.post({msg("Match {0} was left unfinished.", *id),
                               Notice::Tone::offer,
                               {{msg("Resume the match"),
                                 [this, id] {
                                   workspace_.session.resume(*id);
                                   workspace_.tab = Tab::table;
                                 }}},
                               "welcome"});
    } else if (library.setting("welcomed").empty()) {
      library.set_setting("welcomed", "yes");
      workspace_.notices.post({msg("New to 3-5-8? The lessons teach it in a quarter of an hour."),
                               Notice::Tone::offer,
                               {{msg("Start learning"), [this] { workspace_.tab = Tab::learn; }}},
                               "welcome"});
    }
  });
}

void App::draw(Rect window, const Input& input) {
  set_catalog(catalog_of(workspace_.language));
  Notices& notices = workspace_.notices;
  const Tab tab = workspace_.tab;
  const int opening = workspace_.session.opening();
  Rect area = window.inset(12, 0);
  const Rect bar = area.cut_top(48);
  area.cut_bottom(12);

  std::unique_ptr<Screen>& screen = screens_[static_cast<std::size_t>(tab)];
  notices.attempt([&] {
    if (!screen) screen = make_screen(tab, workspace_);
    screen->draw(area);
  });
  keys_open_ = draw_top_bar(bar, workspace_) || keys_open_;
  if (workspace_.tab != Tab::table || opening != workspace_.session.opening()) {
    notices.withdraw("welcome");
  }
  {
    const Naming names(workspace_.session.record().names());
    // Over the score graph, where they hide least.
    draw_notices({area.x, area.y, area.w * (tab == Tab::table ? 0.63F : 1), area.h - 50}, notices);
  }
  read_keys();
  notices.attempt([&] {
    carry_out(std::exchange(workspace_.request, Request::none));
    for (const std::string& file : input.dropped_files) open_text(read_file(file), file);
  });

  if (const std::optional<NewMatch> choices = games_.draw()) {
    remember_match(workspace_.library, *choices);
    workspace_.session.start(*choices);
    workspace_.tab = Tab::table;
  }
  files_.draw();
  keys_open_ = keys_open_ && draw_keys_dialog();
  if (opening != workspace_.session.opening()) notices.withdraw("welcome");
  if (tab != workspace_.tab) focus("");
  watch_saving();
}

void App::read_keys() {
  if (pressed_with_control('n')) workspace_.request = Request::new_match;
  if (pressed_with_control('o')) workspace_.request = Request::open_file;
  if (pressed_with_control('s')) workspace_.request = Request::export_match;
  if (pressed_with_control('v')) workspace_.request = Request::paste;
  if (pressed_with_control('q')) quitting_ = may_close();
}

void App::carry_out(Request request) {
  const Session& session = workspace_.session;
  switch (request) {
    case Request::none: return;
    case Request::new_match: return games_.open(remembered_match(workspace_.library));
    case Request::paste: return open_text(clipboard(), say(msg("clipboard")));
    case Request::open_file:
      return files_.ask_to_read(msg("Open a record"), [this](const std::filesystem::path& file) {
        open_text(read_file(file), file.filename().string());
      });
    case Request::export_match: {
      const std::optional<MatchId> id = session.match().id();
      return files_.ask_to_write(msg("Export this match"),
                                 "match" + (id ? '-' + std::to_string(*id) : "") + ".358",
                                 [this, &session](const std::filesystem::path& file) {
                                   write_file(file, write_record(session.record()));
                                   exported_ = session.history();
                                   workspace_.notices.news(msg("Exported to {0}", file.string()));
                                 });
    }
  }
}

void App::open_text(std::string_view bytes, const std::string& name) {
  std::optional<Record> first;
  int count = 0;
  for_each_record(bytes, name, [&](Record record, int /*line*/) {
    if (count++ == 0) first = std::move(record);
  });
  workspace_.session.open(std::move(*first));
  workspace_.tab = Tab::table;
  workspace_.notices.withdraw("fault");
  if (count > 1) {
    workspace_.notices.news(
        msg("This is the first of {0} records. Import, under Matches, takes them all.", count));
  }
}

void App::watch_saving() {
  const std::optional<Text>& cause = workspace_.session.match().unsaved();
  if (std::exchange(was_unsaved_, cause.has_value()) == cause.has_value()) return;
  redraw_in(0);
  if (!cause) return workspace_.notices.withdraw("unsaved");
  workspace_.notices.post(
      {msg("This match is not saved, and goes on in memory: {0}", *cause),
       Notice::Tone::fault,
       {{msg("Export this match…"), [this] { workspace_.request = Request::export_match; }}},
       "unsaved"});
}

bool App::may_close() {
  Session& session = workspace_.session;
  if (session.match().unsaved()) session.match().store();
  if (!session.match().unsaved() || exported_ == session.history()) return true;
  exported_ = session.history();
  session.set_running(false);
  workspace_.notices.post(
      {msg("This match is not saved. If you quit now, it is lost."),
       Notice::Tone::fault,
       {{msg("Export this match…"), [this] { workspace_.request = Request::export_match; }},
        {msg("Quit"), [this] { quitting_ = true; }}},
       "unsaved"});
  return false;
}

std::string App::title() const {
  const Session& session = workspace_.session;
  std::string title = "tric — ";
  if (!session.record().title.empty()) {
    title += printable(shortened(session.record().title, 60)) + " — ";
  }
  // Programs read this ending, so it is in English for everyone.
  return title + "step " + std::to_string(session.place()) + '/' + std::to_string(session.length());
}

}  // namespace tric
