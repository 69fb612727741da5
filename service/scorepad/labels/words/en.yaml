# A language is one file, named by its code, with any of the keys that this one has. Words match whatever their case,
# accents, spacing, punctuation or bracketed hint. The first of each list is the one that cards are printed with.
# A line or a column that has no key here is named by its id, as in `line.thirteen` and `column.down`.

# Categories
ones: [Ones, Aces, Ace, One, 1s]
twos: [Twos, Deuces, Two, 2s]
threes: [Threes, Treys, Three, 3s]
fours: [Fours, Four, 4s]
fives: [Fives, Five, 5s]
sixes: [Sixes, Six, 6s]
one_pair: [One Pair, 1 Pair, Pair]
two_pairs: [Two Pairs, Two Pair, 2 Pairs, 2 Pair]
three_pairs: [Three Pairs, Three Pair, 3 Pairs, 3 Pair]
three_of_a_kind: [Three of a Kind, 3 of a Kind, 3 of Kind, Three of Kind, 3 Kind, Three Kind]
four_of_a_kind: [Four of a Kind, 4 of a Kind, 4 of Kind, Four of Kind, 4 Kind, Four Kind]
five_of_a_kind: [Five of a Kind, 5 of a Kind, 5 of Kind, 5 Kind]
six_of_a_kind: [Six of a Kind, 6 of a Kind]
full_house: [Full House, Full, Cabin]
small_straight: [Small Straight, Sm Straight, Sml Straight, Small Strt, Sm Strt, Little Straight, Low Straight,
                 Sequence of 4, Small, Little, Low]
large_straight: [Large Straight, Lg Straight, Lrg Straight, Large Strt, Lg Strt, Big Straight, High Straight,
                 Sequence of 5, Large, Big, High]
straight: [Straight]
full_straight: [Full Straight]
chance: [Chance, Choice]
double_generala: [Double Generala]
plus: [Plus, Max, Maximum]
minus: [Minus, Min, Minimum]
castle: [Castle]
tower: [Tower]
two_triples: [Two Triples, 2 Triples, Two Triplets, 2 Triplets]
large_full_house: [Large Full House, Big Full House, Lg Full House]
highway: [Highway]
ten_or_less: [Ten or Less, 10 or Less, Ten or Fewer, 10 or Under]
thirty_three_or_more: [Thirty-three or More, 33 or More, 33 or Over]
super_chance: [Super Chance]

# Bonuses. With a word for five alike, those of `bonus` and `extra` name the extra bonus.
bonus: [Bonus, Bonuses, Bonus if 63 or over, Bonus if 73 or over]
extra: [Extra, Extras, Bonus Count]
difference: [Difference, Diff, Delta]

# Sums. Those of `sum` may be any sum, and those of `subtotal` any but the card's total.
sum: [Total, Totals, Sum, Total Score, Total Points, Score, Points]
subtotal: [Subtotal, Pre-Bonus Total, Total before Bonus, Total with Bonus]
total: [Grand Total, Final Score, Final Total]
upper_sum: [Upper Sum]
lower_sum: [Lower Sum]
# With a word for a sum or a bonus, before or after, these name a section's.
upper: [Upper, Upper Section, of Upper Section, Top]
lower: [Lower, Lower Section, of Lower Section, Bottom]

# Headings of lines that hold no scores, and of columns that are no cards.
game: [Game, Game ID, Game No, Game Number, Match, Match ID]
round: [Round, Round ID, Round No]
team: [Team, Team Name, Team ID]
week: [Week, Session, Night, Evening, Season]
table: [Table]
dice: [Dice, Roll, Final Dice, Final Roll, Hand]
column: [Column, Column ID]
player: [Player, Player Name, Player ID, Name]
category: [Category, Category ID, Box, Box ID]
score: [Score, Scores, Points, Pts]
passed_over: [Position, Rank, Ranking, Place, Result, Winner, Won, Time]
date: [Date]
no_player: [How to Score, Scoring, Description, Example, Rules, Notes, Comment, Average, Avg, Mean, Median]
highest: [Max, Maximum, Max Score, Max Points, Best, Top Score, Maxi]
