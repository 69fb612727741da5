# Words that the reader does not list. They are model-written, and no speaker has checked them.
# `boxes` has the faces, then: pair, two pairs, three alike, four alike, full house, small straight, large straight,
# straight, five alike, chance. `sums` has: upper sum, bonus, upper total, lower sum, extras, total, difference.
# `heads` has: player, game, team, date, category, score, rank, average, season's total.
italian:
  boxes: Uno|Due|Tre|Quattro|Cinque|Sei|Coppia|Doppia coppia|Tris|Quattro uguali|Full|Scala piccola|Scala grande|Scala|Cinque uguali|Jolly
  sums: Somma|Premio|Totale sopra|Totale sotto|Cinquine in più|Totale|Scarto
  heads: Giocatore|Partita|Squadra|Giorno|Combinazione|Punti|Posto|Media|Totale stagione
portuguese:
  boxes: Uns|Dois|Três|Quatros|Cincos|Seis|Um par|Dois pares|Trinca|Quadra|Casa cheia|Sequência baixa|Sequência alta|Seguida|General|Coringa
  sums: Soma|Bônus|Soma com prêmio|Parte de baixo|General a mais|Resultado final|Diferença
  heads: Jogador|Jogo|Time|Dia|Jogada|Pontos|Lugar|Média|Temporada
polish:
  boxes: Jedynki|Dwójki|Trójki|Czwórki|Piątki|Szóstki|Para|Dwie pary|Trzy jednakowe|Kareta|Ful|Mały strit|Duży strit|Strit|Generał|Szansa
  sums: Razem góra|Premia|Góra z premią|Razem dół|Dodatkowy generał|Razem|Różnica
  heads: Gracz|Gra|Drużyna|Dzień|Figura|Punkty|Miejsce|Średnia|Sezon
czech:
  boxes: Jedničky|Dvojky|Trojky|Čtyřky|Pětky|Šestky|Dvojice|Dvě dvojice|Trojice|Čtveřice|Plný dům|Malá postupka|Velká postupka|Postupka|Pětice|Šance
  sums: Součet|Prémie|Horní část|Dolní část|Další pětice|Celkem|Rozdíl
  heads: Hráč|Hra|Tým|Den|Kombinace|Body|Pořadí|Průměr|Za sezónu
turkish:
  boxes: Birler|İkiler|Üçler|Dörtler|Beşler|Altılar|Çift|İki çift|Üçlü|Dörtlü|Dolu ev|Küçük seri|Büyük seri|Seri|Beşli|Şans
  sums: Ara toplam|İkramiye|Üst toplam|Alt toplam|Fazla beşli|Toplam|Fark
  heads: Oyuncu|Oyun|Takım|Tarih|Kutu|Puan|Sıra|Ortalama|Sezon toplamı
hungarian:
  boxes: Egyesek|Kettesek|Hármasok|Négyesek|Ötösök|Hatosok|Egy pár|Két pár|Drill|Négy egyforma|Telt ház|Kis sor|Nagy sor|Sor|Öt egyforma|Szemét
  sums: Részösszeg|Jutalom|Felső rész|Alsó rész|További ötös|Összesen|Különbség
  heads: Játékos|Játék|Csapat|Nap|Mező|Pont|Helyezés|Átlag|Idény
greek:
  boxes: Άσοι|Δυάρια|Τριάρια|Τεσσάρια|Πεντάρια|Εξάρια|Ζεύγος|Δύο ζεύγη|Τρία όμοια|Καρέ|Φουλ|Μικρή κέντα|Μεγάλη κέντα|Κέντα|Πέντε όμοια|Τύχη
  sums: Άθροισμα|Δώρο|Πάνω μέρος|Κάτω μέρος|Επιπλέον πεντάδα|Σύνολο|Διαφορά
  heads: Παίκτης|Παιχνίδι|Ομάδα|Ημέρα|Κατηγορία|Πόντοι|Θέση|Μέσος όρος|Σεζόν
korean:
  boxes: 에이스|듀스|트레이|포|파이브|식스|원 페어|투 페어|쓰리 카인드|포 카인드|풀 하우스|스몰 스트레이트|라지 스트레이트|스트레이트|요트|초이스
  sums: 소계|보너스|상단 합계|하단 합계|추가 요트|총점|차이
  heads: 이름|게임|팀|날짜|족보|점수|순위|평균|시즌
household:
  boxes: Singles|Ducks|Trees|Squares|Nickels|Boxcars|Couple|Double date|Trips|Quads|Boat|Short run|Long run|Run|The big one|Junk
  sums: Top half|Over 63|Top with extra|Bottom half|Encores|All in|Spread
  heads: Who|Leg|Side|When|What|Got|Finish|Typical|Year to date
abbreviated:
  boxes: 1|2|3|4|5|6|1P|2P|3K|4K|FH|SS|LS|Str|Y|Ch
  sums: Sub|B|Up. Tot.|Lo. Tot.|YB|Tot|D
  heads: Plr|Gm|Tm|Dt|Cat|Sc|Pos|Av|YTD
