#pragma once

#include <string>

namespace tric::test {

// The line numbers in the tests refer to these two.
inline const std::string example_round =
    "format 1                      # optional\n"                              // 1
    "rounds 3\n"                                                              // 2
    "rule overtrump\n"                                                        // 3
    "# seat, player kind, name\n"                                             // 4
    "player south human Siân Rhys\n"                                          // 5
    "\n"                                                                      // 6
    "round 2\n"                                                               // 7
    "dealer east\n"                                                           // 8
    "balance south +3 west -3 east 0\n"                                       // 9
    "hand south AS KS QS 2H 3H 9D  JS 8S 4S AH 7H KD 4D AC 9C 6C   # mine\n"  // 10
    "hand west  TS 7S 2S KH JH 9H  6H 4H AD JD 8D 6D 2D KC TC 7C\n"           // 11
    "hand east  9S 6S 5S 3S QH TH  8H 5H QD TD 7D 5D 3D QC JC 8C\n"           // 12
    "kitty 2C 3C 4C 5C\n"                                                     // 13
    "contract spades\n"                                                       // 14
    "give 2H west\n"                                                          // 15
    "give 4S west\n"                                                          // 16
    "return 7C\n"                                                             // 17
    "stop\n"                                                                  // 18
    "discard 3H 9D 4D 2C\n"                                                   // 19
    "play AS 2S 3S\n";                                                        // 20

inline const std::string example_position =
    "position\n"                     // 1
    "contract hearts\n"              // 2
    "caller south\n"                 // 3
    "leader west\n"                  // 4
    "taken south 7 west 4 east 3\n"  // 5
    "hand south AH 2S\n"             // 6
    "hand west KS 3D\n"              // 7
    "hand east 9H 4D\n"              // 8
    "play KS\n";                     // 9

}  // namespace tric::test
