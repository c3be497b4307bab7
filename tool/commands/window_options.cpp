#include "tool/commands/window_options.hpp"

#include <array>
#include <charconv>

#include "tool/features/learn/lesson_offer.hpp"
#include "tool/features/share/sharing.hpp"
#include "tool/server/desktop_network.hpp"

namespace tric {
namespace {

template <typename Number>
bool read_between(std::string_view text, Number least, Number most, Number& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() && number >= least &&
         number <= most;
}

}  // namespace

void WindowOptions::declare(Options& options) {
  source.declare(options);
  source.declare_at(options);
  options.rules(source.rules);
  options.seat("--as", source.seen_as, msg("Show only what this seat may know"));
  options.add("--size", "WxH", msg("The window's size, before scaling (default 1440x900)"),
              [this](std::string_view size) {
                size_given = true;
                const std::size_t cross = size.find_first_of("xX");
                if (cross == std::string_view::npos ||
                    !read_between(size.substr(0, cross), 320, 8192, shape.width) ||
                    !read_between(size.substr(cross + 1), 180, 8192, shape.height)) {
                  throw Error(msg("{0} is no size: write one from 320x180 to 8192x8192", size));
                }
              });
  options.add("--scale", "X", msg("How large all is drawn: 2 is 200%"),
              [this](std::string_view text) {
                if (!read_between(text, 0.5F, 4.0F, shape.scale.emplace())) {
                  throw Error(msg("{0} is no scale: write a number from 0.5 to 4", text));
                }
              });
  options.add("--tab", "NAME",
              msg("The tab to show: table, learn, matches, lab, rankings or league"),
              [this](std::string_view name) {
                const auto found = std::ranges::find(all_tabs(), name, &TabKind::keyword);
                if (found == all_tabs().end()) {
                  throw Error(msg(
                      "{0} is no tab: write table, learn, matches, lab, rankings or league", name));
                }
                tab = found->tab;
              });
  options.flag("--host", hosts, msg("Begin at Host a table"));
}

void WindowOptions::open_in(App& app, const Console& console) {
  Workspace& workspace = app.workspace();
  workspace.network = desktop_network();
  const ReadOptions reading{source.reading.encoding};
  if (source.given() && source.text().link && source.rules.empty()) {
    Link link = *source.text().link;
    link.step = source.at.value_or(link.step);
    open_link(workspace, link);
  } else if (source.given() && !source.at && is_long_lesson(source.text().bytes, reading)) {
    app.welcome();
    start_lesson(workspace, source.text().bytes, source.text().name, reading);
  } else if (source.given() || source.at) {
    Record record = source.load(console);
    const int steps = source.steps(record);
    if (source.match && source.rules.empty()) {
      workspace.show(*source.match, steps);
    } else {
      offer_lesson(workspace, record, source.text().bytes, source.text().name, reading);
      workspace.show(std::move(record), steps);
    }
  } else {
    app.welcome();
  }
  workspace.database.settle();
  if (source.seen_as) workspace.session.gate.see_as(Viewer::of(source.seen_as));
  if (tab) workspace.tab = *tab;
  if (hosts) workspace.tab = Tab::host;
}

}  // namespace tric
