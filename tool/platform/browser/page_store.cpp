#include "tool/platform/browser/page_store.hpp"

#include <string>

#include "tool/platform/browser/page.hpp"

namespace tric::browser {
namespace {

using emscripten::val;
using Outcome = BlockStore::Outcome;

val scripted_store() { return page()["store"]; }

Outcome outcome_in(const val& word) {
  const auto name = word.as<std::string>();
  if (name == "done") return Outcome::done;
  if (name == "busy") return Outcome::busy;
  return name == "full" ? Outcome::full : Outcome::refused;
}

val change_between(const BlockFile& before, const BlockFile& after) {
  val blocks = val::array();
  for (const std::size_t index : after.written_since(before)) {
    val block = val::object();
    block.set("offset", index * BlockFile::block_size);
    block.set("bytes", copy_of(after.block(index)));
    blocks.call<void>("push", block);
  }
  val change = val::object();
  change.set("size", after.size());
  change.set("blocks", blocks);
  return change;
}

}  // namespace

Outcome PageStore::lock() {
  Outcome outcome = Outcome::refused;
  wait_for_page([] { return scripted_store().call<val>("lock"); },
                [&](const val& word) { outcome = outcome_in(word); });
  return outcome;
}

void PageStore::unlock() {
  wait_for_page([] { return scripted_store().call<val>("unlock"); }, [](const val&) {});
}

Outcome PageStore::store(const Snapshot& after) {
  Outcome outcome = Outcome::refused;
  const auto ask = [&] {
    const BlockFile before = scripted_store()["emptied"].as<bool>() ? BlockFile() : *latest();
    return scripted_store().call<val>("store", change_between(before, *after));
  };
  // On the main thread, and so before any later change of another tab's.
  wait_for_page(ask, [&](const val& word) {
    outcome = outcome_in(word);
    if (outcome == Outcome::done) take(after);
  });
  return outcome;
}

void PageStore::apply(const val& change, bool replaced) {
  const auto file = std::make_shared<BlockFile>(replaced ? BlockFile() : *latest());
  for (const val& block : change["blocks"]) {
    file->write(block["offset"].as<std::size_t>(), block["bytes"].as<std::string>());
  }
  file->resize(change["size"].as<std::size_t>());
  replaced ? take_other(file) : take(file);
}

}  // namespace tric::browser
