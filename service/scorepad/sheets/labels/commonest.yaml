# Between games that explain a file alike, the earlier one is taken. A game that is not listed comes last.
[yahtzee, yatzy, kniffel, yacht_dice, yacht, yams, generala, maxi_yatzy, yamb, triple_yahtzee, kismet, balut, crag,
 yum, escalero, school_poker, yams_four_columns, serbian_yamb, kniffel_extreme]
