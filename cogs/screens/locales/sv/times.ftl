## Times and time zones as people type them

refused-unknown-zone = Den tidszonen är okänd. Skriv dess största stad på engelska, till exempel Stockholm, Helsinki eller New York, eller skriv UTC.
refused-time-unreadable = Det gick inte att läsa som en tid. Skriv till exempel ”fredag 19.00”, ”i morgon kl 19”, ”8 jan 19.30” eller ”om 20 min”.
refused-time-too-long = En tid får ha högst { $limit } tecken. Skriv till exempel ”fredag 19.00”.
refused-time-morning-or-evening = Morgon eller kväll? Skriv till exempel ”19.30”, ”07.30” eller ”10.30 på förmiddagen”.
refused-time-day-or-month = Vilket tal är månaden? Skriv dess namn, till exempel ”8 jan”.
refused-time-skipped = Klockan ställs fram den natten och hoppar över den tiden. Välj en tidigare eller senare.
refused-time-doubled = Klockan ställs tillbaka den natten, så den tiden kommer två gånger. Välj en tidigare eller senare.
refused-time-no-such-date = Det datumet finns inte. Kontrollera dagen och månaden.
refused-time-no-such-clock = Det klockslaget finns inte. Skriv ett från 00.00 till 23.59.
refused-time-wrong-weekday = Det datumet är en annan veckodag. Kontrollera båda, eller skriv bara det ena.
refused-time-conflict = Delarna går inte ihop till en tid. Skriv en dag och ett klockslag, till exempel ”fredag 19.00”.
refused-time-needs-clock = Hur dags? Lägg till ett klockslag, till exempel ”i kväll 19.00”.
refused-time-past = Den tiden har redan varit. Skriv en senare, eller ”nu”.
refused-time-too-far = Det är för långt fram. Välj en tid inom { $limit } dagar.
