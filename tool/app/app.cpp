#include "tool/app/app.hpp"

#include <iostream>

#include "engine/notation/record_reader.hpp"
#include "engine/notation/record_writer.hpp"
#include "engine/text/unicode.hpp"
#include "storage/backup.hpp"
#include "tool/app/scale.hpp"
#include "tool/app/top_bar.hpp"
#include "tool/features/learn/lesson_offer.hpp"
#include "tool/panels/keys_dialog.hpp"
#include "tool/panels/notice_bar.hpp"
#include "tool/platform/files.hpp"
#include "tool/platform/host.hpp"
#include "tool/ui/arrange.hpp"

namespace tric {

using namespace ui;

namespace {

bool on_a_phone() { return window_rect().w < 640 || window_rect().h < 480; }

}  // namespace

App::App(const std::filesystem::path& database, std::optional<Language> language,
         const PlayerMaker& maker)
    : workspace_(database, maker) {
  workspace_.database.settle();
  if (!language) language = parse_language(workspace_.settings[Setting::language]);
  workspace_.language = language.value_or(user_language());
  for (const TabKind& kind : all_tabs()) screens_.push_back(kind.make(workspace_));
}

// One save can lead to another, and the changes that are queued point into this.
App::~App() {
  take_changes();
  workspace_.database.stop_waiting();
  workspace_.database.settle();
}

void App::welcome() {
  NewMatch choices = remembered_match(workspace_.settings);
  // Nothing moves, and nothing is stored, until the user does something.
  choices.players[Seat::south] = PlayerSpec{PlayerSpec::Kind::human};
  workspace_.session.start(choices.learners_table ? learners_match(choices, {}) : choices, false);
  welcome_stamp_ = workspace_.session.gate.stamp();
  welcoming_ = true;
  workspace_.database.read(match_to_resume, [this](std::optional<MatchId> id) {
    if (id) {
      workspace_.notices.post({msg("Match {0} was left unfinished.", *id),
                               Notice::Tone::offer,
                               {{msg("Resume the match"), [this, id] { workspace_.resume(*id); }}},
                               "welcome"});
    } else if (workspace_.settings[Setting::welcomed].empty()) {
      workspace_.settings.set(Setting::welcomed, "yes");
      workspace_.notices.post({msg("New to 3-5-8? The lessons teach it in a quarter of an hour."),
                               Notice::Tone::offer,
                               {{msg("Start learning"), [this] { workspace_.go_to(Tab::learn); }}},
                               "welcome"});
    }
  });
}

// The full window is too much for a first look at a phone. Only a frame can tell that it is one.
void App::welcome_to_phone() {
  workspace_.session.start(learners_match(remembered_match(workspace_.settings), {}), false);
  workspace_.settings.turn(Setting::learners_table, true);
  welcome_stamp_ = workspace_.session.gate.stamp();
}

void App::update(const Input& input) {
  Notices& notices = workspace_.notices;
  notices.attempt_all(take_changes());
  set_catalog(catalog_of(workspace_.language));
  notices.attempt([&] {
    while (const std::optional<Request> request = workspace_.take<Request>()) carry_out(*request);
    if (std::optional<CopyLink> wish = workspace_.take<CopyLink>())
      link_dialog_.open(std::move(wish->link));
    open_dropped(input.dropped_files);
  });
  if (std::exchange(welcoming_, false) && on_a_phone()) welcome_to_phone();
  workspace_.database.update();
  workspace_.session.catch_up();
  // The course may deal the first table anew, which is not the user's doing.
  const bool as_welcomed = workspace_.session.gate.stamp() == welcome_stamp_;
  for (const std::unique_ptr<Screen>& screen : screens_) notices.attempt([&] { screen->update(); });
  if (as_welcomed) welcome_stamp_ = workspace_.session.gate.stamp();
  notices.attempt([this] { printer_.update(); });
  backups_.update();
  games_.update(games_dialog_.is_open());

  if (workspace_.tab != Tab::table || !as_welcomed) notices.withdraw("welcome");
  watch_saving();
  if (asked_to_quit_ && !workspace_.database.busy() && !backups_.busy()) finish_quitting();
  const auto tab = static_cast<std::size_t>(workspace_.tab);
  const std::string subject = std::to_string(tab) + '/' +
                              std::to_string(as_welcomed ? 0 : workspace_.session.place.opening()) +
                              '/' + screens_[tab]->subject();
  if (const double wait = notices.expire(now(), subject); wait >= 0) redraw_in(wait);
}

void App::draw(Rect window) {
  const ReadOnly workspace(workspace_);
  const Tab tab = workspace->tab;
  if (std::exchange(tab_drawn_, tab) != tab) focus("");
  const bool presenting = workspace->presenting;
  const float margin = presenting || on_a_phone() ? 6 : 12;
  Rect area = window.inset(margin, 0);
  const Rect bar = area.cut_top(presenting ? margin : 48);
  area.cut_bottom(margin);
  set_audience(presenting ? Audience::hall : Audience::desk);
  if (presenting) presenter_.draw_controls(area);
  const auto notices = [this, workspace](Flow& flow) {
    const Naming names(workspace->session.place.names());
    draw_notices(flow, workspace.part(&Workspace::notices));
    next_step_.draw(flow, workspace);
  };
  const Flow::Needs needs = Flow::measure(notices, area.w, Type::tight);
  const float told = std::min(needs.height.wanted, area.h * 0.4F);
  const Rect foot = area.cut_bottom(told, told > 0 ? 6 : 0);

  try {
    screens_[static_cast<std::size_t>(tab)]->draw(area);
  } catch (const Error& error) {
    // It must not end the program, with a match in it that may be unsaved.
    workspace.part(&Workspace::notices).later(&Notices::fault, error.text());
  }
  if (!presenting) draw_top_bar(bar, workspace, file_menu());
  Flow::draw("notices", notices, foot, needs);
  read_keys();

  if (const std::optional<RuleSet> rules = games_dialog_.draw()) rules_dialog_.open(*rules);
  rules_dialog_.draw();
  link_dialog_.draw();
  sheet_dialog_.draw();
  workspace_.files.draw();
  keys_open_ = keys_open_ && draw_keys_dialog();
  presenter_.draw_blank();
}

float App::scale(float width, float height, float natural) const {
  return workspace_.presenting
             ? presenting_scale({width, height}, natural)
             : window_scale({width, height}, natural, zoom_of(workspace_.settings[Setting::zoom]));
}

Menu App::file_menu() {
  const auto request = [workspace = ReadOnly(workspace_)](Request what) {
    return [workspace, what] { workspace.later(&Workspace::ask, what); };
  };
  Menu file;
  file.add("open", msg("Open a record…"), request(Request::open_file), "Ctrl+O");
  file.add("paste", msg("Paste a record or a link"), request(Request::paste), "Ctrl+V");
  file.add("follow", msg("Follow a real game…"), request(Request::follow));
  if (workspace_.network) {
    file.add("host", msg("Host a table…"),
             [workspace = ReadOnly(workspace_)] { workspace.later(&Workspace::go_to, Tab::host); });
  }
  file.add("homework", msg("Homework and roster"), [workspace = ReadOnly(workspace_)] {
    workspace.later(&Workspace::go_to, Tab::homework);
  });
  file.add("export", msg("Export this match…"), request(Request::export_match), "Ctrl+S");
  Screen& screen = *screens_[static_cast<std::size_t>(workspace_.tab)];
  screen.offer(file);
  file.add("link", msg("Copy a link…"),
           [this, &screen] { put_off([this, &screen] { link_dialog_.open(screen.link()); }); });
  file.add("print", msg("Print a sheet…"), [this, &screen] {
    put_off([this, &screen] {
      sheet_dialog_.open(screen.link(),
                         screen.rules().value_or(workspace_.session.place.setup().rules));
    });
  });
  const ReadOnly backups(backups_);
  file.add("save-database", msg("Save the database…"),
           [backups] { backups.later(&Backups::ask_to_save); });
  file.add("load-database", msg("Load a database…"),
           [backups] { backups.later(&Backups::ask_to_load); });
  return file;
}

void App::read_keys() {
  for (const auto& [letter, request] : {std::pair('n', Request::new_match),
                                        {'o', Request::open_file},
                                        {'s', Request::export_match},
                                        {'v', Request::paste}}) {
    if (pressed_with_control(letter)) ReadOnly(workspace_).later(&Workspace::ask, request);
  }
  const ReadOnly workspace(workspace_);
  if (pressed(Key::f1)) workspace.later(&Workspace::ask, Request::keys);
  if (pressed(Key::f3)) workspace.later(&Workspace::ask, Request::rules);
  // A clicker's one button sends either.
  if (pressed(Key::f5) || pressed(Key::f5, true)) {
    workspace.later(&Workspace::present, !workspace->presenting);
  }
  if (pressed_with_control('q')) put_off([this] { ask_to_quit(); });
}

void App::carry_out(Request request) {
  switch (request) {
    case Request::new_match: return games_dialog_.open(remembered_match(workspace_.settings));
    case Request::follow: {
      NewMatch choices = remembered_match(workspace_.settings);
      choices.real_table = true;
      return games_dialog_.open(choices);
    }
    case Request::rules: {
      const Screen& screen = *screens_[static_cast<std::size_t>(workspace_.tab)];
      return rules_dialog_.open(screen.rules().value_or(workspace_.session.place.setup().rules));
    }
    case Request::keys: keys_open_ = true; return;
    case Request::paste:
      if (host().fetch_clipboard()) open_text(clipboard(), say(msg("clipboard")));
      return;
    case Request::open_file:
      return workspace_.files.ask_to_read(
          msg("Open a record"), [this](const std::filesystem::path& file) { open_file(file); });
    case Request::export_match: {
      const std::optional<MatchId> id = workspace_.session.place.match_id();
      return workspace_.files.ask_to_write(
          msg("Export this match"), "match" + (id ? '-' + std::to_string(*id) : "") + ".358",
          [this](const std::filesystem::path& file) { export_match(file); });
    }
  }
}

void App::export_match(const std::filesystem::path& file) {
  Session& session = workspace_.session;
  write_file(file, write_record(session.gate.hand_out_record()));
  if (workspace_.database.owed() == 1 && session.place.unsaved()) given_up_ = unsaved_state();
  workspace_.notices.news(msg("Exported to {0}", file.string()));
}

void App::open_file(const std::filesystem::path& file) {
  if (file.extension() == ".db") return backups_.load(file);
  const auto open = [this, file, bytes = read_file(file)](const std::string& encoding) {
    open_text(bytes, file.filename().string(), encoding);
  };
  workspace_.files.with_encoding(file, open);
}

void App::open_text(std::string_view bytes, const std::string& name, const std::string& encoding) {
  if (open_link(workspace_, bytes)) return;
  Notices& notices = workspace_.notices;
  std::optional<Record> first;
  int count = 0;
  const auto take = [&](Record record, int /*line*/) {
    if (count++ == 0) first = std::move(record);
  };
  const auto remark = [&notices](const Text& text) {
    notices.post({text, Notice::Tone::offer, {}, "remark"});
  };
  for_each_record(bytes, name, take, {encoding, remark});
  offer_lesson(workspace_, *first, bytes, name, {encoding});
  workspace_.show(std::move(*first));
  if (count > 1) {
    notices.news(
        msg("This is the first of {0} records. Import, under Matches, takes them all.", count));
  }
}

// The table holds one match, so several files go into the database.
void App::open_dropped(const std::vector<std::string>& files) {
  if (files.size() == 1) open_file(files.front());
  if (files.size() < 2) return;
  for (const std::string& file : files) workspace_.ask(Import{file});
  workspace_.go_to(Tab::matches);
}

std::vector<Notice::Action> App::rescues() {
  std::vector<Notice::Action> actions;
  if (workspace_.session.place.unsaved()) {
    actions.push_back(
        {msg("Export this match…"), [this] { workspace_.ask(Request::export_match); }});
  }
  actions.push_back({msg("Save the database…"), [this] { backups_.ask_to_save(); }});
  return actions;
}

std::array<int, 3> App::unsaved_state() const {
  const Place& place = workspace_.session.place;
  return {place.opening(), place.length(), workspace_.database.owed()};
}

void App::watch_saving() {
  const std::optional<Text>& cause = workspace_.database.unsaved();
  if (std::exchange(was_unsaved_, cause.has_value()) == cause.has_value()) return;
  if (!cause) return workspace_.notices.withdraw("unsaved");
  workspace_.notices.post({msg("Your latest work is not saved, and goes on in memory: {0}", *cause),
                           Notice::Tone::fault, rescues(), "unsaved"});
}

void App::ask_to_quit() {
  asked_to_quit_ = true;
  workspace_.session.play.pause_for_dialog();
  workspace_.database.retry();
  if (workspace_.database.waiting()) workspace_.database.stop_waiting();
}

void App::finish_quitting() {
  asked_to_quit_ = false;
  quitting_ = workspace_.database.owed() == 0 ||
              std::exchange(given_up_, unsaved_state()) == unsaved_state();
  if (quitting_) return;
  std::vector<Notice::Action> actions = rescues();
  actions.push_back({msg("Quit"), [this] { quitting_ = true; }});
  workspace_.notices.post({msg("Your latest work is not saved. If you quit now, it is lost."),
                           Notice::Tone::fault, std::move(actions), "unsaved"});
}

void App::quit_at_once() {
  DatabaseWorker& database = workspace_.database;
  quitting_ = true;
  database.stop_waiting();
  database.retry();
  database.settle();
  if (!database.unsaved()) return;
  std::cerr << say(msg("Your latest work is not saved: {0}", *database.unsaved())) << '\n';
  const std::string name = std::filesystem::absolute("unsaved-" + std::to_string(fresh_seed()));
  const bool has_match = workspace_.session.place.unsaved().has_value();
  if (has_match) {
    write_file(name + ".358", write_record(workspace_.session.rescue()));
    std::cerr << say(msg("Exported to {0}", name + ".358")) << '\n';
  }
  if (database.owed() == (has_match ? 1 : 0)) return;
  save_backup({}, name + ".db", database.rescuer());
  std::cerr << say(msg("Exported to {0}", name + ".db")) << '\n';
}

std::string App::title() const {
  const Place& place = workspace_.session.place;
  std::string title = "tric — ";
  if (!place.title().empty()) title += printable(shortened(place.title(), 60)) + " — ";
  // Programs read this ending, so it is in English for everyone.
  return title + "step " + std::to_string(place.step()) + '/' + std::to_string(place.length());
}

}  // namespace tric
