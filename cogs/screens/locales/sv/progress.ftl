## Whether one is improving

progress-title = Blir du bättre?
progress-working = Dina senaste partier gås igenom. Fråga igen om inget syns här inom en minut.
progress-later = Dina senaste partier kunde inte gås igenom just nu. Fråga igen om en stund.
progress-scope = Bara du ser den här delen, och den visas aldrig i kanalen. Den är en uppskattning från färdiga omgångar som du mest spelade själv, här eller på annat håll. Dagens giv räknas inte.
progress-clean = **Inget tydligt misstag** hittades i { $count ->
    [one] ditt senaste parti.
   *[other] dina { $count } senaste partier.
}
progress-average = Misstagen kostade dig **{ $average } poäng per omgång** i { $count ->
    [one] ditt senaste parti.
   *[other] dina { $count } senaste partier.
}
progress-too-few = Det krävs minst { $count } partier för att se en trend.
progress-unclear = **Ingen tydlig trend.** Siffrorna varierar också med slumpen, reglerna och antalet spelare.
progress-better = **De kostar mindre nu:** { $lately } i de { $count } senaste partierna, mot { $before } i de { $number } dessförinnan.
progress-worse = **De kostar mer nu:** { $lately } i de { $count } senaste partierna, mot { $before } i de { $number } dessförinnan.
progress-by-game = Misstagens kostnad per omgång i varje parti, det äldsta först: { $figures }.
progress-habit = Ditt vanligaste misstag: **{ $what }** ({ $count } av { $total }).
progress-habit-tied = Ett av dina vanligaste misstag: **{ $what }** ({ $count } av { $total }).
progress-tip = Tips: { $tip }
chart-progress = Kostnad per omgång, parti för parti
chart-oldest = äldst
chart-newest = senast

lesson-goal = att kasta ett kort som var värt att behålla
lesson-points = att sitta kvar med dyra kort
lesson-feeding = att kasta det någon annan vill ha
lesson-laying = att missa en chans att lägga kort
lesson-upcard = att välja fel mellan att ta och dra
lesson-stealing = att välja fel mellan att tjuva och passa
lesson-tip-goal = Se efter vilka kort som hör ihop och leder mot målet, och kasta ett som står ensamt.
lesson-tip-points = Av två kort som du har lika lite nytta av kastar du det dyraste, särskilt när någon har lagt ut.
lesson-tip-feeding = Lägg märke till vad de andra tar upp, och se efter om nästa spelare kan bygga vidare med kortet du kastar.
lesson-tip-laying = Se efter om du kan lägga ut eller bygga vidare innan du kastar, och behåll kort som passar på bordet.
lesson-tip-upcard = Ta kortet om det för dig närmare målet eller går att bygga vidare med. Annars är det oftast bättre att dra.
lesson-tip-stealing = Den som tjuvar får ett kort extra. Det lönar sig mest för ett kort som fattas till målet, och minst när någon snart går ut.
