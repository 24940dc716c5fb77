# In the teacher's spreadsheet. $message is what the coach said of the guess, in whole sentences.
report-lapse = Round { $round }, row { $row }, { $guess }: { $message }
