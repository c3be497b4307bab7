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

Outcome outcome_of(const std::function<val()>& ask) {
  Outcome outcome = Outcome::refused;
  wait_for_page(ask, [&outcome](const val& word) { outcome = outcome_in(word); });
  return outcome;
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
  return outcome_of([] { return scripted_store().call<val>("lock"); });
}

void PageStore::unlock() {
  on_main_thread([] { scripted_store().call<void>("unlock"); });
}

Outcome PageStore::fetch(BlockFile& file) {
  Outcome outcome = Outcome::done;
  const auto apply = [&](const val& change) {
    if (change.isString()) {
      outcome = outcome_in(change);
      return;
    }
    for (const val& block : change["blocks"]) {
      file.write(block["offset"].as<std::size_t>(), block["bytes"].as<std::string>());
    }
    file.resize(change["size"].as<std::size_t>());
  };
  wait_for_page([] { return scripted_store().call<val>("fetch"); }, apply);
  return outcome;
}

Outcome PageStore::store(const BlockFile& before, const BlockFile& after) {
  return outcome_of(
      [&] { return scripted_store().call<val>("store", change_between(before, after)); });
}

Outcome PageStore::replace(std::string_view database) {
  BlockFile file;
  file.write(0, database);
  return outcome_of(
      [&] { return scripted_store().call<val>("replace", change_between({}, file)); });
}

}  // namespace tric::browser
