engine-failed = Im Spiel ist ein Fehler aufgetreten, und nichts wurde geändert.
