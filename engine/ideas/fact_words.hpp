#pragma once

#include "engine/ideas/precept.hpp"

// The facts of a hand, in whole sentences.
namespace tric {

// Why the precept lets this move stand.
Text facts_behind(const Situation& now, const Precept& precept, const Move& move);
// Why it prefers `better`: how one move meets its conditions, and where the other falls short.
Text contrast(const Situation& now, const Precept& precept, const Move& better, const Move& worse);
// Of two cards, where the suit `gaining` makes an exception: its holding, and who lacks theirs.
Text exceptional_facts(const Situation& now, const Move& better, const Move& worse, Suit gaining);
// What is worth knowing of two moves, with no maxim to go by. It may be nothing.
Text plain_facts(const Situation& now, const Move& better, const Move& worse);

}  // namespace tric
