## Times and time zones as people type them

refused-unknown-zone = Den tidszonen är okänd. Skriv dess största stad på engelska, till exempel Stockholm, Helsinki eller New York, eller skriv UTC.
