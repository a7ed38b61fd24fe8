## The daily deal

daily-title = Dagens giv
daily-about = En omgång, med samma kort och samma tre datorer för alla. Du får **ett försök och inga tips**, och lägst poäng vinner. Nästa giv kommer { $when }.
daily-par = Den svåra datorn fick { $count } poäng på din plats. Det är givens par.
daily-par-short = par { $count }
daily-out = { $count ->
    [one] ut efter 1 tur
   *[other] ut efter { $count } turer
}
daily-scored = Du fick **{ $count } poäng**.
daily-streak = { $count ->
    [one] 1 dag
   *[other] { $count } dagar i rad
}
daily-keep-streak = { $count ->
    [one] Du spelade klart förra given. Spela klart den här också, så har du en svit.
   *[other] Spela klart den för att behålla din svit på { $count } dagar.
}
daily-everywhere = Plats { $number } av alla { $count } som har spelat klart den, här och på andra ställen.
daily-board = Topplistan här
daily-board-empty = Inga resultat här.
daily-running = Du har börjat på den här given. Den stänger { $when }.
daily-no-score = Du spelade inte klart den här given, så du får inget resultat.
daily-missed = Du spelade inte den här given.
daily-review-opens = Korten och analysen öppnar { $when }, när ingen längre kan spela given.
# It has no tense, since a try can end after midnight.
daily-next = Nästa giv: { $when }.
daily-newer = Det finns en nyare giv.
daily-earlier = Tidigare givar, analyser
daily-not-played = du spelade inte
daily-not-finished = du spelade inte klart
daily-give-up = Vill du ge upp? Du får inget resultat och inget nytt försök, och har du en svit bryts den.
button-daily-play = Spela
button-daily-board = Topplista och svit
button-day-before = ‹ Dagen före
button-today = I dag ›
button-give-up = Ge upp
refused-daily-tried = Du har redan haft ditt försök på den här given.
refused-daily-over = Den här given har stängt. Den nya finns under `/hollywood daily`.
refused-daily-ended = Den dagens giv går inte längre att börja på. Den nya finns under `/hollywood daily`.
refused-daily-gone = Resultatet från den given finns inte sparat.
refused-daily-elsewhere = Du har börjat på dagens giv någon annanstans. Skriv `/hollywood daily` där för att fortsätta.
refused-not-in-daily = Det går inte i dagens giv.
