# What scoresheets call things. Matching ignores case, accents, spacing, punctuation and a bracketed hint, so each
# spelling stands once. Each list runs en, de, fr, sv, no, da, fi, nl, es, lt, mn. A label's language says nothing of
# the rules.

# The face categories, from 1 to 6.
faces:
  - [Ones, Aces, Ace, One, 1s, Einser, Einer, Einsen, 1er, Les 1, As, Les As, Un, Ettor, "1:or", Enere, Ettere, 1'ere,
     Ykköset, Enen, Eenen, 1en, Unos, Uno, Vienetai, ⚀]
  - [Twos, Deuces, Two, 2s, Zweier, Zweien, 2er, Les 2, Deux, Tvåor, "2:or", Toere, 2'ere, Kakkoset, Tweeën, 2en, Doses,
     Dos, Dvejetai, ⚁]
  - [Threes, Treys, Three, 3s, Dreier, Dreien, 3er, Les 3, Trois, Treor, "3:or", Treere, 3'ere, Kolmoset, Drieën, 3en,
     Treses, Tres, Trejetai, ⚂]
  - [Fours, Four, 4s, Vierer, 4er, Les 4, Quatre, Fyror, "4:or", Firere, 4'ere, Neloset, Vieren, 4en, Cuatros, Cuatro,
     Ketvertai, ⚃]
  - [Fives, Five, 5s, Fünfer, Fuenfer, Fünfen, 5er, Les 5, Cinq, Femmor, "5:or", Femmere, 5'ere, Viitoset, Vitoset,
     Vijven, 5en, Cincos, Cinco, Penketai, ⚄]
  - [Sixes, Six, 6s, Sechser, Sechsen, 6er, Les 6, Sexor, "6:or", Seksere, 6'ere, Kuutoset, Kutoset, Zessen, 6en, Seises,
     Seis, Šešetai, ⚅]

# Any of these names the category that asks for five alike.
five_alike:
  [Yahtzee, Yahtzees, Yatzee, Yahtzy, Yacht, Five of a Kind, 5 of a Kind, 5 of Kind, 5 Kind, Kniffel, Fünferpasch,
   Fuenferpasch, 5er Pasch, Yams, Yam, 5 identiques, Yatzy, Femtal, 5 like, Fem like, 5 ens, Fem ens, Viisi samaa, Jatsi,
   Vijf dezelfde, 5 dezelfde, Generala, Penki vienodi, Ёот, Ятци, Kismet, Yamb, Jamb, Balut]

# Words for other categories. They name the first of `ids` that the game has. A word that stands twice has its
# later meaning where another row of the table takes the earlier one.
categories:
  - ids: [one_pair, pair]
    words: [One Pair, 1 Pair, Pair, Ein Paar, 1 Paar, Paar, Paire, 1 paire, Une paire, Ett par, Et par, Par, 1 par, Pari,
            Yksi pari, Een paar, Pareja, Pora]
  - ids: [two_pairs, two_pair]
    words: [Two Pairs, Two Pair, 2 Pairs, 2 Pair, Zwei Paare, Zwei Paar, 2 Paare, 2 paires, Deux paires, Double paire,
            Två par, To par, 2 par, Kaksi paria, Twee paren, Twee paar, 2 paren, Doble pareja, Dvi poros]
  - ids: [three_pairs]
    words: [Three Pairs, Three Pair, 3 Pairs, 3 Pair, Drei Paare, 3 Paare, 3 paires, Trois paires, Tre par, 3 par,
            Kolme paria, Drie paren, Trys poros]
  - ids: [three_of_a_kind]
    words: [Three of a Kind, 3 of a Kind, 3 of Kind, Three of Kind, 3 Kind, Three Kind, Dreierpasch, 3er Pasch, Brelan,
            3 identiques, Tretal, Triss, 3 like, Tre like, 3 ens, Tre ens, Kolme samaa, Drie dezelfde, 3 dezelfde, Trío,
            Trys vienodi]
  - ids: [four_of_a_kind]
    words: [Four of a Kind, 4 of a Kind, 4 of Kind, Four of Kind, 4 Kind, Four Kind, Viererpasch, 4er Pasch, Carré,
            4 identiques, Fyrtal, 4 like, Fire like, 4 ens, Fire ens, Neljä samaa, Vier dezelfde, 4 dezelfde, Póker,
            Keturi vienodi, Покер]
  - ids: [full_house]
    words: [Full House, Full, Main pleine, Cabin, Kåk, Hus, Fullt hus, Hytte, Fuldt hus, Täyskäsi, Pilna troba, Фул хаус]
  - ids: [small_straight, little_straight, low_straight]
    words: [Small Straight, Sm Straight, Sml Straight, Small Strt, Sm Strt, Little Straight, Low Straight, Sequence of 4,
            Small, Little, Low, Kleine Straße, Kl Straße, Petite suite, Pte suite, Liten stege, Liten straight,
            Lille straight, Lille, Lav, Lav straight, Pieni suora, Pikku suora, Kleine straat, Escalera pequeña,
            Escalera menor, Mažoji eilė, Смолл стрэйт]
  - ids: [large_straight, big_straight, high_straight, straight]
    words: [Large Straight, Lg Straight, Lrg Straight, Large Strt, Lg Strt, Big Straight, High Straight, Sequence of 5,
            Large, Big, High, Große Straße, Gr Straße, Grande suite, Gde suite, Stor stege, Stor straight, Stor, Høj,
            Høj straight, Suuri suora, Iso suora, Grote straat, Escalera grande, Escalera mayor, Didžioji eilė,
            Ларж стрэйт]
  - ids: [straight]
    words: [Straight, Straße, Suite, Stege, Suora, Straat, Escalera, Eilė, Стрэйт]
  - ids: [full_straight]
    words: [Full Straight, Volle Straße, Suite complète, Full stege, Fuld straight, Täyssuora, Pilna eilė]
  - ids: [chance, choice, yarborough]
    words: [Chance, Choice, Chans, Sjanse, Chancen, Sattuma, Kans, Vrije keus, Azar, Suerte, Šansas, Шанс]
  - ids: [double_generala]
    words: [Generala doble, Doble generala, Doble]
  - ids: [plus, max]
    words: [Plus, "+", Max, Maximum, Pliusas]
  - ids: [minus, min]
    words: [Minus, "-", "−", "–", Min, Minimum, Moins, Minusas]
  - ids: [castle]
    words: [Castle, Zwei Dreier, Full complet, Villa, Hus, Fullt hus, Pilis]
  - ids: [tower]
    words: [Tower, Turm, Torn, Tårn, Torni, Bokštas]
  - ids: [maxi_yatzy]
    words: [Maxi Yatzy, Maxi Yatzee, Maxi Yahtzee, Maxi Yams, Maxi Kniffel, Six of a Kind, 6 of a Kind, Yatzy, Yatzee,
            Yahtzee, Yams, Kniffel]

difference: [Difference, Diff, Delta, Differenz, Écart, Skirtumas]
bonus: [Bonus, Bonuses, Bonus if 63 or over, Bonus bei 63 oder mehr, Prime, Bonificación, Bono, Premija, Бонус]
# With a word for five alike, these and the words for a bonus name the extra bonus.
extra: [Extra, Extras, Bonus Count, Zusatz]

# Sums that are told by their place. Those of `subtotal` are never the card's total.
sum: [Total, Totals, Sum, Total Score, Total Points, Score, Points, Gesamt, Summe, Gesamtsumme, Ergebnis, Somme, Totaux,
      Summa, Totalt, Totalsumma, Totalsum, I alt, Yhteensä, Yhteispisteet, Totaal, Suma, Iš viso, Нийт, Нийт оноо]
subtotal: [Subtotal, Pre-Bonus Total, Total before Bonus, Total with Bonus, Zwischensumme, Sous-total, Delsumma, Delsum,
           Välisumma, Subtotaal]
total: [Grand Total, Final Score, Final Total, Endsumme, Endergebnis, Score Final, Total Général, Slutsumma, Sluttsum,
        Samlet total, Loppusumma, Eindtotaal, Totaal generaal, Total final]
# With a word for a sum or a bonus, before or after, these name a section's.
sections:
  upper: [Upper, Upper Section, of Upper Section, Top, Obere, Oben, Oberer Teil, Haut, Supérieur, Övre, Øvre, Yläosa,
          Boven, Bovenste helft, Superior, Viršutinė, Viršutinė skiltis, Дээд, Дээд талын]
  lower: [Lower, Lower Section, of Lower Section, Bottom, Untere, Unten, Unterer Teil, Bas, Inférieur, Nedre, Alaosa,
          Onder, Onderste helft, Inferior, Apatinė, Apatinė skiltis, Доод, Доод талын]

# Headers of the wide and long layouts, and of rows and columns that hold no scores.
headers:
  game: [Game, Game ID, Game No, Game Number, Match, Match ID, Spiel, Partie, Spel, Spill, Spil, Peli, Partida, Juego,
         Žaidimas, Тоглоом]
  round: [Round, Round ID, Round No, Runde, Manche, Omgång, Kierros, Ronde, Ronda, Raundas]
  player: [Player, Player Name, Player ID, Name, Spieler, Joueur, Nom, Spelare, Namn, Spiller, Navn, Pelaaja, Nimi,
           Speler, Naam, Jugador, Nombre, Žaidėjas, Vardas, Тоглогч, Нэр]
  category: [Category, Category ID, Box, Box ID, Kategorie, Feld, Catégorie, Case, Kategori, Kategoria, Categorie,
             Kategorija, Ангилал]
  score: [Score, Scores, Points, Pts, Punkte, Poäng, Poeng, Point, Pisteet, Punten, Puntos, Taškai, Оноо]
  passed_over: [Position, Rank, Ranking, Place, Result, Winner, Won, Date, Time, Platz, Platzierung, Rang, Sieger,
                Gewinner, Datum, Classement, Résultat, Gagnant, Placering, Plassering, Dato, Sija, Plaats, Posición,
                Puesto, Fecha, Vieta, Data, Байр]
  no_player: [How to Score, Scoring, Description, Notes, Comment, Average, Avg, Mean,
              Median, Wertung, Durchschnitt, Moyenne, Medel, Snitt, Gennemsnit, Keskiarvo, Gemiddelde, Promedio,
              Vidurkis]
  highest: [Max, Maximum, Max Score, Max Points, Best, Top Score, Maxi, Maks]
