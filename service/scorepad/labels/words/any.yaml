# What is written alike in every language.
ones: [⚀]
twos: [⚁]
threes: [⚂]
fours: [⚃]
fives: [⚄]
sixes: [⚅]
plus: ["+"]
minus: ["-", "−", "–"]
# Five alike, by the name of a game. Such a name is not translated.
game_name: [Yahtzee, Yahtzees, Yatzee, Yahtzy, Yacht, Kniffel, Yams, Yam, Yatzy, Jatsi, Generala, Ёот, Ятци, Kismet,
            Yamb, Jamb, Јамб, Balut, Yum]
six_of_a_kind: [Maxi Yatzy, Maxi Yatzee, Maxi Yahtzee, Maxi Yams, Maxi Kniffel, Kniffel Extreme, Kniffel Extrem,
                Yatzy, Yatzee, Yahtzee, Yams, Kniffel]
