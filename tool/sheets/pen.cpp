#include "tool/sheets/pen.hpp"

#include <string_view>

namespace tric {
namespace {

// The policy forbids scripts and fetches, whatever gets into the page.
constexpr const char* sheet_head = R"(<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
@page { size: A4; margin: 13mm 14mm 15mm;
  @bottom-right { content: counter(page) " / " counter(pages); font: 8pt sans-serif } }
* { box-sizing: border-box; margin: 0; padding: 0 }
body { font: 10pt/1.3 Arial, "Liberation Sans", Helvetica, "DejaVu Sans", sans-serif; color: #000;
  background: #fff; font-variant-emoji: text; overflow-wrap: anywhere; padding: 0 .5mm }
@media screen { body { max-width: 198mm; margin: 0 auto; padding: 8mm } }
header { border-bottom: 1.5pt solid; padding-bottom: 1.5mm; margin-bottom: 3mm }
h1 { font-size: 17pt; line-height: 1.2 }
h2 { font-size: 12pt; break-after: avoid }
h3 { font-size: 10pt }
p, li { white-space: pre-line }
small { display: inline-block; font-size: 8pt; font-weight: normal }
table { border-collapse: collapse; width: 100%; table-layout: fixed }
tr, .whole { break-inside: avoid }
.red { -webkit-text-fill-color: transparent; -webkit-text-stroke: .055em #000 }
.ring { border: .9pt solid; border-radius: 1em; padding: 0 .22em; white-space: nowrap }
.cards { word-spacing: .12em }
u { text-underline-offset: .18em }
.key { font-size: 8pt; margin-top: 1mm }

.hands { display: flex; gap: 2mm; margin: 1.5mm 0 }
.hand { flex: 1 1 0; min-width: 0; border: .6pt solid; border-radius: 1.5mm; padding: 1mm 2mm }
.hand .cards { font-size: 11pt; line-height: 1.25; padding-left: 1.3em; text-indent: -1.3em }
.hand .suit { display: inline-block; width: 1.3em; text-indent: 0 }
.hand.hidden { flex-grow: .7; border-style: dotted }
.hand.turn { border-width: 1.8pt }
.grid { margin: 1.5mm 0; text-align: center }
.grid td, .grid th { border: .4pt solid; padding: .4mm 0 }
.grid thead th { font-size: 8pt; font-weight: normal }
.grid .name { width: 22mm; padding: 0 1mm; text-align: left }
.tricks td { font-size: 9pt; white-space: nowrap; position: relative; padding: 2mm 0 .3mm }
.tricks .ring { padding: 0 }
.tricks .name { font-size: 9pt; white-space: nowrap; overflow: hidden; text-overflow: ellipsis }
.tricks td.won { font-weight: bold; background: #d4d4d4; print-color-adjust: exact;
  -webkit-print-color-adjust: exact }
.tricks .led, .tricks sup { position: absolute; top: .2mm; line-height: 1 }
.tricks .led { left: .4mm; font-size: 5.5pt }
.tricks sup { right: .4mm; font-size: 7pt; font-weight: bold }
.round { margin-top: 4mm }
.remark { display: flex; gap: 3mm; margin-top: 1.5mm; break-inside: avoid }
.remark > :first-child { flex: 0 0 25mm; font-weight: bold }
.remark > :first-child small { display: block }
.remark > :last-child { flex: 1; min-width: 0; border-left: .6pt dotted; padding-left: 2mm }
.remark.mistake > :last-child { border-left: 1.8pt solid }

.blanks { display: flex; gap: 6mm; margin: 6mm 0 4mm }
.blanks p { flex: 1; display: flex; gap: 2mm }
.blanks p::after { content: ""; flex: 1; border-bottom: .5pt solid }
.question { padding: 2.5mm 0 2mm; break-inside: avoid }
.question + .question { border-top: .6pt solid }
.question > p, .task { margin: 1mm 0 }
.question .blanks { margin: 3mm 0 1.5mm; width: 55% }
.options { list-style: none; margin: 1mm 0 1.5mm 5mm }
.options li { margin-top: 1mm }
.box { display: inline-block; width: 3.2mm; height: 3.2mm; border: .7pt solid; margin-right: 1.5mm;
  vertical-align: -.4mm }
.later { font-style: italic }
.answers, .later { break-before: page }
@media screen { .answers, .later { margin-top: 60vh } }
.answers .remark { margin-top: 3mm; break-inside: auto }
.answers .grid, .hands { break-inside: avoid }
.answers .remark > :first-child { flex-basis: 8mm }

.rules { columns: 2; column-gap: 7mm; margin-top: 4mm; line-height: 1.28 }
.rules section { padding-bottom: 3mm }
.rules li { break-inside: avoid }
.rules h2 { font-size: 11pt }
.rules ul { padding-left: 4mm }
.grid .wide { width: 46mm; padding: 0 1mm; text-align: left }
.score td { height: 9.4mm }
.score .number { width: 8mm }
.score .contract { width: 17mm }
.score .columns th { font-size: 6.5pt; white-space: nowrap }
.score .first { border-left: 1.6pt solid }
.score td.first { font-size: 8pt; white-space: nowrap }
.score .names th { height: 11mm; text-align: left; vertical-align: top; padding: .5mm 1mm }
.score .calls { font-weight: bold; background: #d4d4d4; print-color-adjust: exact;
  -webkit-print-color-adjust: exact }
.score tbody tr:nth-child(3n) td { border-bottom-width: 1.2pt }
.score .open { display: inline-block; margin: .5mm 1.2mm; font-size: 9pt }
.score .open .box { margin-right: .6mm }

.rank { display: inline-block; flex: none; width: 1.9em; line-height: 1.8em; margin-right: .6em;
  text-align: center; border: .9pt solid; border-radius: 50%; align-self: flex-start;
  white-space: nowrap }
.best { display: grid; grid-template-columns: 1fr 1fr; column-gap: 7mm; list-style: none }
.best li { display: flex; padding: 3mm 0; border-bottom: .4pt solid; break-inside: avoid }
.best .rank { font-size: 9pt }
.best .key, .best small { font-size: 7pt }
.terms { columns: 2; column-gap: 7mm; margin-top: 4mm; font-size: 8.5pt }
.terms p { padding-bottom: 1mm; break-inside: avoid }
.chapters { break-before: page }
@media screen { .chapters { margin-top: 15mm } }
.chapters h2 { margin: 5mm 0 1mm }
.maxim { display: flex; gap: 4mm; padding: 1.8mm 0; border-top: .4pt solid; break-inside: avoid }
.maxim > div { flex: 1 1 0; min-width: 0 }
.maxim .rank { font-size: 7.5pt }
.example { font-size: 8pt; border-left: .6pt dotted; padding-left: 3mm }
.example .cards { font-size: 9pt; margin: .6mm 0 }
.holding { display: inline-block; margin-right: 2.5mm }
</style>
)";

Html::Tag root_tag(Language language) {
  if (language == Language::cy) return "html lang=cy";
  if (language == Language::pl) return "html lang=pl";
  return "html lang=en";
}

}  // namespace

Pen::Pen(Language language, const PerSeat<std::string>& names)
    : language_(language), voice_{catalog_of(language), names, true} {}

// The red suits are marked, to be printed hollow: in black alone a ♥ is too like a ♠.
Html Pen::operator()(const Text& text) const {
  const std::string words = voice_(text);
  const std::string_view hearts = symbol(Suit::hearts);
  const std::string_view diamonds = symbol(Suit::diamonds);
  Html html;
  std::string_view rest = words;
  for (std::size_t at = 0; at < rest.size();) {
    if (!rest.substr(at).starts_with(hearts) && !rest.substr(at).starts_with(diamonds)) {
      ++at;
      continue;
    }
    html += Html(rest.substr(0, at)) + Html("span class=red", Html(rest.substr(at, hearts.size())));
    rest.remove_prefix(at + hearts.size());
    at = 0;
  }
  return html + Html(rest);
}

Html Pen::operator()(Html::Tag tag, const Text& text) const {
  const Html inside = (*this)(text);
  return inside.empty() ? Html() : Html(tag, inside);
}

std::string Pen::sheet(const Text& title, const Text& subtitle, const Html& body) const {
  const Html head("head", Html::markup(sheet_head) + Html("title", Html(voice_(title))));
  const Html header("header", (*this)("h1", title) + (*this)("p", subtitle));
  return "<!DOCTYPE html>\n" +
         Html(root_tag(language_), head + Html("body", header + body)).text() + '\n';
}

Text dotted(const std::vector<Text>& parts) { return joined(parts, " · "); }

}  // namespace tric
