#include "tool/i18n/language.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>

#include "engine/notation/hints.hpp"
#include "engine/notation/words.hpp"
#include "engine/rules/games.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/scoped_variable.hpp"
#include "tool/i18n/mo_catalog.hpp"

namespace tric::test {
namespace {

Language language_with(const char* list, const char* all, const char* messages, const char* lang) {
  const ScopedVariable a("LANGUAGE", list);
  const ScopedVariable b("LC_ALL", all);
  const ScopedVariable c("LC_MESSAGES", messages);
  const ScopedVariable d("LANG", lang);
  return user_language();
}

std::string po_header(Language language) {
  const std::string po =
      file_contents(source_dir() / "tool/i18n" / (std::string(keyword(language)) + ".po"));
  return po.substr(0, po.find("\n\n", po.find("msgid"))) + "\n\n";
}

bool run_in(const TempDir& folder, const std::string& command) {
  return std::system(("cd '" + folder.path().string() + "' && " + command).c_str()) == 0;
}

}  // namespace

TEST_CASE("the user's language follows the locale variables in order") {
  CHECK(language_with("", "", "", "") == Language::en);
  CHECK(language_with("", "", "", "cy_GB.UTF-8") == Language::cy);
  CHECK(language_with("", "", "pl_PL", "cy_GB") == Language::pl);
  CHECK(language_with("", "de_DE", "pl_PL", "cy_GB") == Language::en);
  CHECK(language_with("de:pl:cy", "en_GB", "", "") == Language::pl);
  CHECK(language_with("de", "", "", "cy") == Language::cy);
}

TEST_CASE("as with gettext, LANGUAGE counts in every locale but C") {
  CHECK(language_with("pl", "C", "", "cy_GB") == Language::en);
  CHECK(language_with("pl", "", "POSIX", "cy_GB") == Language::en);
  CHECK(language_with("pl", "", "", "C") == Language::en);
  CHECK(language_with("pl", "", "", "") == Language::en);
  CHECK(language_with("pl", "", "en_GB", "C") == Language::pl);
  CHECK(language_with("pl", "", "", "C.UTF-8") == Language::pl);
}

TEST_CASE("a catalog gives each count its plural form") {
  const TempDir folder;
  const auto compiled = [&](Language language, const std::string& entries) {
    put_file(folder / "x.po", po_header(language) + entries);
    REQUIRE(run_in(folder, "msgfmt --no-hash -o x.mo x.po"));
    return file_contents(folder / "x.mo");
  };
  const std::string tricks = "msgid \"{0} trick\"\nmsgid_plural \"{0} tricks\"\n";
  const auto say = [](const Catalog& catalog, std::initializer_list<int> counts) {
    std::vector<Text> parts;
    for (const int count : counts) parts.push_back(make_text("{0} trick", "{0} tricks", {count}));
    return Voice{&catalog}(joined(parts, ", "));
  };

  const std::string polish_bytes =
      compiled(Language::pl, tricks +
                                 "msgstr[0] \"{0} lewa\"\nmsgstr[1] \"{0} lewy\"\n"
                                 "msgstr[2] \"{0} lew\"\n\nmsgid \"kitty\"\nmsgstr \"musik\"\n");
  const MoCatalog polish(Language::pl, polish_bytes);
  CHECK(say(polish, {0, 1, 2, 4, 5, 12, 21, 22, 114, -3}) ==
        "0 lew, 1 lewa, 2 lewy, 4 lewy, 5 lew, 12 lew, 21 lew, 22 lewy, 114 lew, -3 lewy");
  CHECK(polish.find("kitty") == "musik");
  CHECK(polish.find("dealer").empty());
  CHECK(Voice{&polish}(verbatim(Decimal{1.5})) == "1,5");

  const std::string welsh_bytes =
      compiled(Language::cy, tricks +
                                 "msgstr[0] \"dim triciau\"\nmsgstr[1] \"un tric\"\n"
                                 "msgstr[2] \"dau dric\"\nmsgstr[3] \"tri thric\"\n"
                                 "msgstr[4] \"chwe thric\"\nmsgstr[5] \"{0} tric\"\n");
  CHECK(say(MoCatalog(Language::cy, welsh_bytes), {0, 1, 2, 3, 4, 6, 16}) ==
        "dim triciau, un tric, dau dric, tri thric, 4 tric, chwe thric, 16 tric");
}

TEST_CASE("the catalog check fails on each kind of fault") {
  const TempDir folder;
  for (const char* part : {"engine", "storage", "tool/i18n"}) {
    std::filesystem::create_directories(folder / part);
  }
  for (const char* script : {"tool/i18n/catalogs", "tool/i18n/check.awk"}) {
    std::filesystem::copy_file(source_dir() / script, folder / script);
  }
  put_file(folder / "tool/i18n/stored.pot", "");
  put_file(folder / "engine/a.cpp",
           R"(f(msg("{0} has " "{1:of}"), msg_n("{0} card", "{0} cards", 2));)");
  const auto faults = [&](const std::string& entries) {
    put_file(folder / "tool/i18n/pl.po", po_header(Language::pl) + entries);
    const bool passed = run_in(folder, "tool/i18n/catalogs check pl 2>faults");
    const std::string lines = file_contents(folder / "faults");
    CHECK(passed == lines.empty());
    return lines.empty() ? lines : lines.substr(17, lines.find('\n') - 17);
  };
  const std::string cards =
      "msgid \"{0} card\"\nmsgid_plural \"{0} cards\"\nmsgstr[0] \"karta\"\n"
      "msgstr[1] \"{0} karty\"\nmsgstr[2] ";
  const std::string good_cards = cards + "\"{0} kart\"\n\n";
  const std::string has = "msgid \"{0} has {1:of}\"\nmsgstr ";
  const std::string good_has = has + "\"{1} \"\n\"ma {0}\"\n\n";
  CHECK(faults(good_cards + good_has).empty());
  CHECK(faults(good_cards) == "missing: {0} has {1:of}");
  CHECK(faults(good_has + cards + "\"\"\n") == "missing: {0} card");
  CHECK(faults(good_has + cards + "\"kart\"\n") == "the placeholders differ: {0} card");
  CHECK(faults(good_cards + has + "\"{0} ma {2}\"\n") == "the placeholders differ: {0} has {1:of}");
  CHECK(faults(good_cards + "#, fuzzy\n" + good_has) == "fuzzy: {0} has {1:of}");
  CHECK(faults(good_cards + good_has + "msgid \"old\"\nmsgstr \"stary\"\n") == "obsolete: old");
  CHECK(run_in(folder, "tool/i18n/catalogs update pl && tool/i18n/catalogs check pl"));
}

TEST_CASE("the record reader knows the catalogs' own names for what a record holds") {
  for (const Language language : all_languages) {
    const Voice voice{.catalog = catalog_of(language), .symbols = true};
    for (const HouseRule rule : all_house_rules)
      CHECK(parse_house_rule(voice(title(rule))) == rule);
    for (const Game game : {Game::polish, Game::sergeant_major, Game::nine_five_two}) {
      CHECK(hints_in(voice(title(game))).at(0).statement().ends_with(keyword(game)));
    }
    for (const Seat seat : all_seats) CHECK(parse_seat(voice(verbatim(seat))) == seat);
    for (const Contract call : all_contracts) CHECK(parse_contract(voice(verbatim(call))) == call);
    const std::pair<Keyword, std::string> names[] = {
        {Keyword::round, "term|Round"},     {Keyword::dealer, "term|Dealer"},
        {Keyword::caller, "term|Caller"},   {Keyword::contract, "term|Contract"},
        {Keyword::contract, "term|Trump"},  {Keyword::kitty, "term|Kitty"},
        {Keyword::discard, "term|Discard"}, {Keyword::leader, "term|Lead"},
        {Keyword::quotas, "term|Quota"},    {Keyword::rule, "House rules"}};
    for (const auto& [word, name] : names) {
      CHECK(parse_statement(voice(Text{name}) + ": 1", 1).value().word == word);
    }
  }
}

}  // namespace tric::test
