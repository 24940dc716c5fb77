console-title = Mastermind
console-typed = « { $word } »
console-quoted = « { $text } »
console-error = erreur : { $reason }
console-sentence = { CAPITAL($reason) }.
console-question = { $question } [O/n]
console-yes = o oui
console-color = { CAPITAL($color) }
console-hole = Case { $hole }
console-daily = jour n° { $number }, { $date }
console-repeats =
    { $noun ->
       *[colour] les couleurs peuvent se répéter
        [digit] les chiffres peuvent se répéter
        [symbol] les symboles peuvent se répéter
    }
console-no-repeats =
    { $noun ->
       *[colour] aucune couleur ne se répète
        [digit] aucun chiffre ne se répète
        [symbol] aucun symbole ne se répète
    }
console-it-has = Il a { $pegs } pions, et { $repeats }.
console-means-black =
    { $style ->
       *[pegs]
            { $noun ->
               *[colour] fiche noire : bonne couleur à la bonne place
                [digit] fiche noire : bon chiffre à la bonne place
                [symbol] fiche noire : bon symbole à la bonne place
            }
        [bulls]
            { $noun ->
               *[colour] taureau : bonne couleur à la bonne place
                [digit] taureau : bon chiffre à la bonne place
                [symbol] taureau : bon symbole à la bonne place
            }
        [marks]
            { $noun ->
               *[colour] coche, ou fiche noire : bonne couleur à la bonne place
                [digit] coche, ou fiche noire : bon chiffre à la bonne place
                [symbol] coche, ou fiche noire : bon symbole à la bonne place
            }
    }
console-means-white =
    { $style ->
       *[pegs]
            { $noun ->
               *[colour] fiche blanche : bonne couleur à la mauvaise place
                [digit] fiche blanche : bon chiffre à la mauvaise place
                [symbol] fiche blanche : bon symbole à la mauvaise place
            }
        [bulls]
            { $noun ->
               *[colour] vache : bonne couleur à la mauvaise place
                [digit] vache : bon chiffre à la mauvaise place
                [symbol] vache : bon symbole à la mauvaise place
            }
        [marks]
            { $noun ->
               *[colour] triangle, ou fiche blanche : bonne couleur à la mauvaise place
                [digit] triangle, ou fiche blanche : bon chiffre à la mauvaise place
                [symbol] triangle, ou fiche blanche : bon symbole à la mauvaise place
            }
    }
console-means-square = une case laissée vide
console-means-cross = un pion qui ne correspond à rien
console-does-board = revoir les lignes
console-does-quit = quitter
console-cannot-open = impossible d’ouvrir la base de données { $location } : { $reason }
console-new-database = Il n’y avait pas de base de données à l’emplacement { $location } : celle-ci est donc nouvelle.
