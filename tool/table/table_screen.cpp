#include "tool/table/table_screen.hpp"

#include "tool/features/coach/coach_panel.hpp"

namespace tric {

using namespace ui;

namespace {

// What each card is worth beside the best.
std::vector<CardTag> value_tags(const Decision& decision) {
  std::vector<CardTag> tags;
  if (decision.candidates.size() < 2 || !decision.candidates.front().value) return tags;
  const double best = *decision.candidates.front().value;
  for (const Candidate& candidate : decision.candidates) {
    if (candidate.move.kind != Move::Kind::play || !candidate.value) continue;
    const double gap = *candidate.value - best;
    tags.push_back({candidate.move.card(), verbatim(Points{gap}),
                    gap < -0.3 ? colour::warning : colour::text});
  }
  if (!tags.empty()) tags.front() = {tags.front().card, verbatim("★"), colour::good};
  return tags;
}

// Its cards would have to be entered, which is no part of a presentation.
bool awaits_real_deal(const Session& session) {
  const Record* record = session.gate.open_record();
  return session.place.at_present() && record != nullptr && record->is_from_real_table();
}

}  // namespace

void TableScreen::draw(Rect area) {
  const Naming names(session_->place.names());
  if (study_->deals.is_open()) return deals_.draw(area);
  if (learners_.draw_moment(area)) return;
  if (following()) follow_.read_keys();
  announce("story", gate_->narration());
  SeenTable table = table_shown();
  const TableScene scene = scene_of(table);
  const auto cards = [&](Flow& flow) {
    const Figures figures = plain() ? Figures::left_out : Figures::shown;
    take(draw_explained(table_, flow, scene, coach_.part(&Coach::why), figures), table);
  };
  std::vector<Panel> panels{table_panel(cards), debugging_.strips()};
  const auto add = [&panels](Audience audience, std::vector<Panel> more) {
    for (Panel& panel : more) panels.emplace_back(std::move(panel)).audience = audience;
  };
  add(Audience::desk,
      calm() ? learners_.panels(notes_.panel(), remark_panel(Figures::left_out)) : study_panels());
  add(Audience::hall, class_panels());
  arrange(area, panels);

  if (workspace_->presenting) read_presenting_keys();
  if (!plain()) read_studying_keys();
  if (pressed('i')) ask_for_hint();
  if (pressed_with_control('z')) play_.later(&LivePlay::undo);
  timeline_.draw_dialog();
  debugging_.draw_dialogs();
  players_.draw();
  learners_.draw_review();
  review_.draw();
}

Panel TableScreen::remark_panel(Figures figures) {
  return coach_panel(coach_, gate_, figures,
                     [this] { study_.later(&TableStudy::go_to_mistake, true); });
}

std::vector<Panel> TableScreen::study_panels() {
  std::vector<TimelineMark> marks = debugging_.marks();
  notes_.mark(marks);
  const auto links = [this](Row& row) { notes_.draw_links(row); };
  // The coach and a second opinion were asked for, so they show where their panel is folded.
  std::vector<Panel> panels{foldable(timeline_.panel(
      folded("timeline"), [this](Row& row) { draw_actions(row); }, std::move(marks), links))};
  if (following()) panels.push_back(follow_.panel(advised_move(*coach_)));
  if (reasoning_.debug.shown()) {
    panels.push_back(reasoning_.debug.panel([this] { debugging_.next_difference(); }));
  } else if (!following()) {
    panels.push_back(foldable({.id = "legal",
                               .name = msg("Legal moves"),
                               .body = [this](Flow& flow) { legal_.draw(flow, gate_->table()); },
                               .wish = {440, 160}}));
  }
  panels.insert(panels.end(),
                {notes_.panel(), praise_panel(coach_),
                 coach_->remark() ? remark_panel(Figures::shown)
                                  : foldable({"reasoning", msg("Reasoning"),
                                              [this](Flow& flow) { draw_reasoning(flow); }}),
                 foldable({.id = "beliefs",
                           .name = msg("Where the cards may be"),
                           .body = [this](Flow& flow) { reasoning_.draw_beliefs(flow); },
                           .wish = {440, 160}})});
  return panels;
}

std::vector<Panel> TableScreen::class_panels() {
  const auto caption = [this](Flow& flow) {
    const std::string note = study_->notebook.all_words();
    if (note.empty()) return flow.prose(gate_->narration(), colour::text, Align::centre);
    flow.text(gate_->narration(),
              {flow.roomy() ? Font::reading : Font::small, colour::muted, Align::centre});
    flow.prose(note, colour::text, Align::centre);
  };
  std::vector<Panel> panels{{.id = "caption/" + std::to_string(session_->place.step()),
                             .name = msg("Note"),
                             .body = caption,
                             .spot = Spot::under,
                             .need = Need::needed,
                             .wish = {0, 72}}};
  // A review's remark would give away the answer to "What would you play?".
  if (coach_->remark() && coach_->remark()->kind != Remark::Kind::mistake) {
    panels.push_back(remark_panel(Figures::left_out));
  }
  return panels;
}

bool TableScreen::folded(std::string_view id) const {
  return workspace_->settings[Setting::folded].find(id) != std::string::npos;
}

Panel TableScreen::foldable(Panel panel) const {
  // One that knows it is folded has something to show even then.
  if (!panel.folded && folded(panel.id)) panel.body = {};
  panel.folded = folded(panel.id);
  panel.fold = [this, id = panel.id] {
    std::string names;
    for (const std::string_view each : {"legal", "reasoning", "beliefs", "timeline"}) {
      if (folded(each) != (each == id)) names += (names.empty() ? "" : " ") + std::string(each);
    }
    workspace_.part(&Workspace::settings).later(&Settings::set, Setting::folded, names);
  };
  return panel;
}

void TableScreen::draw_reasoning(Flow& flow) {
  const std::optional<Seat> turn = gate_->table().turn;
  if (!following() || !turn || (turn == RealRound::own_seat && gate_->own_view())) {
    return reasoning_.draw(flow);
  }
  flow.heading(msg("Reasoning"));
  flow.text(msg("There is advice on your own turn, once your hand is entered."),
            {Font::body, colour::muted});
}

void TableScreen::draw_actions(Row& row) {
  if (const std::optional<double> progress = reviewer_->progress()) {
    const Words words = msg("Review: {0}", Percent{*progress});
    const Rect bar = row.take(width_of(msg("Review: {0}", Percent{1}), Font::small));
    text(bar.row(0, 2), words, {Font::small, colour::muted});
    progress_bar(bar.row(1, 2).inset(0, 4), *progress);
    if (row.button("review/cancel", msg("Cancel"))) reviewer_.later(&Reviewer::cancel);
  } else if (reviewer_->begun() || gate_->question_posed()) {
    if (row.button("next-mistake", msg("Next mistake")))
      study_.later(&TableStudy::go_to_mistake, true);
  } else if (row.button("review", msg("Review"), Look::plain,
                        msg("Grades every decision of the match"))) {
    reviewer_.later(&Reviewer::start);
  }
  if (row.button("play-from-here", msg("Play from here"),
                 gate_->table().turn ? Look::plain : Look::disabled,
                 msg("The computer plays the rest of the round in a branch"))) {
    play_.later(&LivePlay::play_out, std::nullopt);
  }
  row.menu("more", msg("More"), measuring() ? Menu() : more_menu());
}

SeenTable TableScreen::table_shown() {
  SeenTable table = gate_->table();
  // A class would lose its bearings if the table turned with each hand that is turned over.
  if (!workspace_->presenting) {
    nearest_ = table.bottom;
  } else if (play_->humans_turn() && table.sees_mover()) {
    nearest_ = *table.turn;
  }
  table.bottom = nearest_;
  return table;
}

TableScene TableScreen::scene_of(SeenTable& table) {
  const Place& place = session_->place;
  const std::optional<Remark>& remark = coach_->remark();
  const bool computers_move = play_->running() && !play_->humans_turn();
  TableScene scene{.table = table,
                   .movable = !computers_move && !play_->storing() && !coach_->judging(),
                   .prompt = table_prompt(),
                   .suggested = remark ? advised_move(*coach_) : analyst_->picked(),
                   .left_corner = [this](Row& row) { draw_left_corner(row); },
                   .right_corner = [this](Row& row) { draw_right_corner(row); }};
  const bool with_values = !plain() && !remark && !computers_move;
  if (with_values && analyst_->decision() != nullptr)
    scene.tags = value_tags(*analyst_->decision());
  const bool goes_on =
      (place.line() == main_line && !place.hosted()) || place.step() < place.length();
  if (table.phase == Phase::deal && goes_on) scene.sheet_button = msg("Next round");
  // The debrief of a lone round says all that its review would.
  const bool lone_round = place.setup().last_round == place.setup().first_round;
  if (table.phase == Phase::over && place.line() == main_line &&
      (calm() ? !lone_round : !reviewer_->progress())) {
    scene.sheet_button = msg("Review the match");
  }
  if (workspace_->presenting) {
    // A click on a hand turns it over, so only a player whose turn it really is can move.
    scene.turnable = true;
    scene.movable = scene.movable && (play_->own_move() || gate_->question_posed());
    if (!remark || remark->kind == Remark::Kind::mistake) scene.suggested.reset();
    if (table.phase == Phase::over || awaits_real_deal(*session_)) scene.sheet_button = {};
  }
  if (following()) follow_.dress(scene, table);
  notes_.dress(scene);
  return scene;
}

Text TableScreen::table_prompt() const {
  const Place& place = session_->place;
  const SeenTable& table = gate_->table();
  if (!table.turn) return {};
  const Seat turn = *table.turn;
  if (coach_->remark() && coach_->remark()->kind == Remark::Kind::warning) {
    return msg("Nothing has been done yet. Choose again.");
  }
  if (gate_->waiting_human()) return msg("{0} is to move. The others should look away.", turn);
  if (play_->own_move() || gate_->question_posed()) return table.prompt;
  if (play_->running() || play_->storing()) return msg("{0} is to move.", turn);
  if (workspace_->presenting) return msg("{0} is to move.", turn);
  if (play_->live() && place.line() == main_line && !(calm() && place.finished())) {
    if (calm()) return msg("Paused.");
    return place.at_present() ? msg("Paused. Space goes on.")
                              : msg("Looking back. End returns to the present.");
  }
  if (!table.sees_mover()) return msg("{0} is to move.", turn);
  return place.line() == main_line ? msg("{0} is to move. Try any move to start a branch.", turn)
                                   : msg("{0} is to move in this branch. End leaves it.", turn);
}

void TableScreen::draw_left_corner(Row& row) {
  const SeenTable& table = gate_->table();
  if (workspace_->presenting && !play_->live()) return;
  if (play_->can_resume() && table.dealt() && !table.position) {
    if (row.button("resume", msg("Resume the match"), Look::primary))
      play_.later(&LivePlay::resume);
  } else if (calm() && session_->place.finished() && !session_->place.at_present()) {
    if (row.button("present", msg("Back to the end"), Look::primary))
      play_.later(&LivePlay::resume);
  } else if (play_->live() && (calm() || !session_->place.at_present()) && !play_->running() &&
             table.turn) {
    if (row.button("present", msg("To the present"), Look::primary))
      play_.later(&LivePlay::return_to_present);
  } else if (play_->can_take_back() && row.button("take-back", msg("Take back"))) {
    play_.later(&LivePlay::take_back);
  }
}

void TableScreen::draw_right_corner(Row& row) {
  const SeenTable& table = gate_->table();
  if (const std::optional<Seat> human = gate_->waiting_human()) {
    // The next human looks only when the others have turned away.
    if (focused_id().empty() || focused_id().starts_with("card/")) focus("hand-over");
    if (row.button("hand-over", msg("Show my cards"), Look::primary))
      gate_.later(&Gate::see_as, Viewer::of(human));
  } else if (play_->own_move() && table.sees_mover() && !gate_->question_posed() &&
             row.button("hint", msg("Hint"))) {
    ask_for_hint();
  }
}

// At a real table the others are waiting.
void TableScreen::ask_for_hint() const {
  coach_.later(following() ? &Coach::tell_best : &Coach::hint);
}

void TableScreen::take(const TableAction& action, const SeenTable& table) {
  if (action.move && table.legal.allows(*action.move)) {
    const bool entered = follower_->round() != nullptr && !gate_->question_posed();
    entered ? follower_.later(&Follower::enter, *action.move)
            : coach_.later(&Coach::make, *action.move);
  }
  notes_.take(action);
  if (action.turned) {
    Viewer viewer = gate_->viewer();
    viewer.hands.toggle(*action.turned);
    gate_.later(&Gate::see_as, viewer);
  }
  if (action.sheet_button && table.phase == Phase::deal) play_.later(&LivePlay::next_round);
  if (action.sheet_button && table.phase == Phase::over) study_.later(&TableStudy::review);
}

Menu TableScreen::more_menu() {
  Menu more;
  more.add(
      "review", reviewer_->complete() ? msg("Review summary") : msg("Review the match"),
      [this] { reviewer_.later(&Reviewer::start); }, "R");
  if (gate_->table().sees_mover()) {
    more.add(
        "try-again", msg("Try again"), [this] { coach_.later(&Coach::try_again); }, "Y");
  }
  Menu& play = more.group("play", msg("Play"));
  const ReadOnly<Settings> settings = workspace_.part(&Workspace::settings);
  const bool quick = (*settings)[Setting::pace] == "quick";
  play.add("coach", coach_->enabled() ? msg("Turn the coach off") : msg("Turn the coach on"),
           [this] { coach_.later(&Coach::enable, !coach_->enabled()); });
  play.add("pace", quick ? msg("Play at the usual pace") : msg("Play faster"),
           [=] { settings.later(&Settings::set, Setting::pace, quick ? "usual" : "quick"); });
  if (!session_->place.finished() && !session_->place.hosted()) {
    play.add("learners-table", msg("Learner's table"),
             [this] { study_.later(&TableStudy::use_learners_table, true); });
    play.add("players", msg("Change the players…"), [this] { players_.open(); });
  }
  follow_.offer(play);
  Menu& teach = more.group("teach", msg("Teach"));
  notes_.offer(teach);
  teach.add(
      "present", msg("Present"), [this] { workspace_.later(&Workspace::present, true); }, "F5");
  debugging_.offer(more.group("debug", msg("Debug")));
  return more;
}

void TableScreen::offer(Menu& file) {
  file.add(
      "copy-record", msg("Copy the record up to here"),
      [this] { study_.later(&TableStudy::copy_record); }, "Ctrl+C");
  if (gate_->table().phase == Phase::play) {
    file.add(
        "copy-position", msg("Copy as a position"),
        [this] { study_.later(&TableStudy::copy_position); }, "Ctrl+Shift+C");
  }
}

void TableScreen::read_studying_keys() {
  timeline_.read_keys();
  notes_.read_keys();
  if (pressed('r')) reviewer_.later(&Reviewer::start);
  if (pressed('n')) study_.later(&TableStudy::go_to_mistake, true);
  if (pressed('b')) study_.later(&TableStudy::go_to_mistake, false);
  if (pressed('y')) coach_.later(&Coach::try_again);
  if (pressed('p')) play_.later(&LivePlay::play_out, std::nullopt);
  if (pressed('o')) reasoning_.open_deals();
  if (pressed('l')) analyst_.later(&Analyst::think_longer);
  if (gate_->question_posed() && pressed(Key::escape)) gate_.later(&Gate::end_question);
  if (pressed_with_control('c')) study_.later(&TableStudy::copy_record);
  if (pressed_with_control('c', true)) study_.later(&TableStudy::copy_position);
}

void TableScreen::read_presenting_keys() {
  const ReadOnly<Place> place = session_.part(&Session::place);
  if (gate_->question_posed() && pressed(Key::right)) {
    gate_.later(&Gate::end_question);
    coach_.later(&Coach::tell_best);
  } else if (pressed(Key::right)) {
    const bool round_over = gate_->table().phase == Phase::deal && place->at_present();
    round_over && play_->live() && !awaits_real_deal(*session_)
        ? play_.later(&LivePlay::next_round)
        : place.later(&Place::seek, place->step() + 1);
  }
  timeline_.read_keys();
  if (pressed('n')) study_.later(&TableStudy::go_to_mistake, true);
}

}  // namespace tric
