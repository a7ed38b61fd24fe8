## Times and time zones as people type them

refused-unknown-zone = That time zone is unknown. Write its main city in English, such as Stockholm, London or New York, or write UTC.
refused-time-unreadable = That could not be read as a time. Write something like “Friday 19:00”, “tomorrow 7pm”, “8 Jan 19:30” or “in 20 min”.
refused-time-too-long = A time can have at most { $limit } characters. Write something like “Friday 19:00”.
refused-time-morning-or-evening = Morning or evening? Add am or pm, as in “7:30 pm”, or write it like “19:30” or “07:30”.
refused-time-day-or-month = Which number is the month? Write its name, as in “8 Jan”.
refused-time-skipped = The clocks go forward that night and skip that time. Choose an earlier or a later one.
refused-time-doubled = The clocks go back that night, so that time comes twice. Choose an earlier or a later one.
refused-time-no-such-date = There is no such date. Check the day and the month.
refused-time-no-such-clock = There is no such time of day. Write one from 00:00 to 23:59.
refused-time-wrong-weekday = That date falls on another weekday. Check both, or write just one of them.
refused-time-conflict = Those parts do not make one time. Write one day and one time of day, such as “Friday 19:00”.
refused-time-needs-clock = At what time? Add it, as in “tonight 19:00”.
refused-time-past = That time has passed. Write a later one, or “now”.
refused-time-too-far = That is too far off. Choose a time within { $limit } days.
