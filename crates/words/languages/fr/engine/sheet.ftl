sheet-title = Énigmes Mastermind
sheet-task = Pour chaque énigme, un seul code respecte toutes les lignes. Trouve-le.
sheet-repeats =
    { $noun ->
       *[colour] Il peut contenir plusieurs fois la même couleur.
        [digit] Il peut contenir plusieurs fois le même chiffre.
        [symbol] Il peut contenir plusieurs fois le même symbole.
    }
sheet-no-repeats =
    { $noun ->
       *[colour] Aucune couleur ne s’y répète.
        [digit] Aucun chiffre ne s’y répète.
        [symbol] Aucun symbole ne s’y répète.
    }
sheet-use-grid = Dans la grille, barre ce qu’une case ne peut pas contenir.
sheet-key = { $key } : { $meaning }.
sheet-black =
    { $style ->
       *[pegs] fiche noire
        [bulls] taureau
        [marks] coche
    }
sheet-white =
    { $style ->
       *[pegs] fiche blanche
        [bulls] vache
        [marks] triangle
    }
sheet-in-place =
    { $noun ->
       *[colour] bonne couleur dans la bonne case
        [digit] bon chiffre dans la bonne case
        [symbol] bon symbole dans la bonne case
    }
sheet-out-of-place =
    { $noun ->
       *[colour] bonne couleur dans une mauvaise case
        [digit] bon chiffre dans une mauvaise case
        [symbol] bon symbole dans une mauvaise case
    }
sheet-never-which = On ne te dit jamais dans quelle case.
sheet-pegs =
    { $noun ->
       *[colour] Les couleurs : { $pegs }.
        [digit] Les chiffres : { $pegs }.
        [symbol] Les symboles : { $pegs }.
    }
sheet-peg = { $letter }{"\u00A0"}{ $peg }
sheet-puzzle = Énigme { $number }
sheet-source = { $kind } · graine { $seed }
sheet-holes = Case
sheet-hole = Case { $hole }
sheet-row = Ligne { $row }
sheet-code = Code
sheet-no-keys = rien
sheet-answers = Solutions
sheet-answer = Énigme { $number } : { $code }
