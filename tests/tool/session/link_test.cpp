#include "tool/session/link.hpp"

#include <doctest/doctest.h>

#include <cctype>
#include <string>

#include "tests/support/paths.hpp"
#include "tests/support/refusal_of.hpp"

namespace tric::test {
namespace {

Link sample_link(int step = 12) {
  return {Link::Kind::match, file_contents(source_dir() / "samples/branches.358"), main_line, step,
          Viewer::of(Seat::west)};
}

std::string broken_every(const std::string& text, std::size_t width, const std::string& with) {
  std::string lines;
  for (std::size_t at = 0; at < text.size(); at += width) lines += text.substr(at, width) + with;
  return lines;
}

std::string link_refusal(const std::string& text) {
  return refusal_of([&] { find_link(text); });
}

}  // namespace

TEST_CASE("a link gives back its kind, records, place and viewer") {
  for (const Link::Kind kind : {Link::Kind::match, Link::Kind::puzzle, Link::Kind::lesson}) {
    for (const Viewer viewer : {Viewer::all(), Viewer::nobody(), Viewer::of(Seat::east)}) {
      const Link link{kind, "title Siân <b> 100% #1\n", 3, 70, viewer};
      CHECK(find_link(write_link(link)) == link);
    }
  }
  for (int step = 0; step < 200; ++step) {
    const std::string written = write_link(sample_link(step), "https://example.org/tric/");
    CHECK(written.starts_with("https://example.org/tric/#tric-link-1."));
    CHECK(std::isalnum(written.back()));
  }
}

TEST_CASE("a link that has been through a mail program is the same link") {
  const std::string link = write_link(sample_link(), "https://example.org/tric/?a=b%20c");
  const std::string twice = link + "<" + link + ">";
  for (const std::string& text :
       {"Round 3:\nlook at this, Gwen: <" + link + ">. Thanks, Huw\n", "[the round](" + link + ")",
        twice, "\xEF\xBB\xBF" + link + "\r\n", link.substr(link.find('#')),
        "https://filter.example/?url=" + replaced(link, "#", "%23") + "&data=05"}) {
    CHECK(find_link(text) == sample_link());
  }
  for (const std::size_t width : {1U, 7U, 38U, 72U}) {
    for (const char* end : {"\n", "\r\n> > ", "=\r\n", "!\n ", " ", "\u00AD", "\u200B"}) {
      CHECK(find_link(broken_every(link, width, end)) == sample_link());
    }
  }
  CHECK(find_link(broken_every(write_link(sample_link()), 9, "%0D%0A%20")) == sample_link());
}

TEST_CASE("a link that is cut short or changed is the same link, or is refused with the cause") {
  const std::string link = write_link(sample_link());
  const std::size_t digits = link.find('.') + 1;
  const auto check = [](const std::string& text, const char* cause) {
    const std::string refusal = link_refusal(text);
    CAPTURE(text);
    if (refusal == "accepted") return void(CHECK(find_link(text) == sample_link()));
    CHECK(refusal.find(cause) != std::string::npos);
  };
  for (std::size_t at = desktop_address.size(); at < link.size(); ++at) {
    check(link.substr(0, at), "cut");
    if (at < digits) continue;
    check(link.substr(0, at) + "\n\nSee you on Friday", "copy all of it");
    check(link.substr(0, at) + link.substr(at + 1), "copy all of it");
    check(link.substr(0, at) + (link[at] == 'a' ? 'b' : 'a') + link.substr(at + 1),
          "copy all of it");
  }
  CHECK(link_refusal(link.substr(0, link.size() / 2)).starts_with("this link is cut short"));
  CHECK(link_refusal(replaced(link, "link-1.", "link-2.")).find("later") != std::string::npos);
  CHECK(link_refusal(link + ' ' + write_link(sample_link(13))).starts_with("there is more than"));
}

TEST_CASE("a link is held to a record's limits") {
  const std::string largest(max_record_bytes, '\n');
  CHECK(link_refusal("tric:#tric-link-1." + std::string(max_link_bytes, 'A')).find("2 MB") !=
        std::string::npos);
  CHECK(refusal_of([&] { write_link({.text = largest + '\n'}); }).find("16 MB") !=
        std::string::npos);
  // A zlib stream in which each "A" that follows stands for 774 more zeros: 23 MB in all.
  CHECK(
      link_refusal("tric:#tric-link-1.eNrswQEBAAAAgJD-r-4ICgAAAAAAAAAA" + std::string(30'000, 'A'))
          .find("16 MB") != std::string::npos);
  CHECK(refusal_of([] { record_of(sample_link(999)); }).find("step") != std::string::npos);
  CHECK(refusal_of([] { record_of({.text = "round 1\nhand south XX\n"}); }).starts_with("link:2:"));
}

TEST_CASE("a record that mentions a link is not taken for it, even if it is faulty") {
  const std::string mention = "# from " + write_link(sample_link()) + '\n';
  CHECK(!find_link(mention + sample_link().text));
  CHECK(!find_link(mention + "> Round: 1\n> Hand south AS"));
  CHECK(!find_link("some words"));
}

TEST_CASE("a site's address is taken as people type it") {
  CHECK(site_address(" ") == "tric:");
  CHECK(site_address(" example.org/tric/ ") == "https://example.org/tric/");
  CHECK(site_address("http://localhost:8000/#tric-link-1.abc") == "http://localhost:8000/");
  for (const char* typed : {"ftp://example.org", "my site", "https://"}) {
    CHECK(refusal_of([&] { site_address(typed); }).find("no web address") != std::string::npos);
  }
}

}  // namespace tric::test
