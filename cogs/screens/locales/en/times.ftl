## Times and time zones as people type them

refused-unknown-zone = That time zone is unknown. Write its main city in English, such as Stockholm, London or New York, or write UTC.
