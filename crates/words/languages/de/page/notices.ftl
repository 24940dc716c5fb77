notice-too-old = Dieser Browser ist zu alt für Mastermind. Nötig ist Safari 15.4, Chrome 109, Firefox 121 oder neuer. Auf iPad und iPhone bringt ein Systemupdate ein neueres Safari.
notice-no-script = Das Brett braucht JavaScript. Du kannst auch im Terminal spielen, mit mastermind play.
