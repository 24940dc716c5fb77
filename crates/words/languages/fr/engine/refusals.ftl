# Always singular and in quotation marks, so that any noun fits.
argument =
    { $param ->
        [pegs] « pions »
        [colors] « couleurs »
        [max_guesses] « essais »
        [penalty_limit] « limite de pénalité »
        [symbols] « symboles »
        [palette] « palette »
        [guess] « essai »
        [secret] « code secret »
        [seed] « graine »
        [count] « nombre »
        [daily] « date »
        [player] « nom »
        [name] « nom »
        [password] « mot de passe »
        [rounds] « manches »
        [seconds] « secondes »
        [puzzles] « énigmes »
       *[other] « { $param } »
    }
argument-missing = il manque le champ { argument }
argument-cursor = le champ { argument } doit être la valeur next d’une page précédente
argument-empty = le champ { argument } ne doit pas être vide
argument-too-long = le champ { argument } doit compter au plus { $most } caractères
argument-whole-number = le champ { argument } doit être un nombre entier de { $min } à { $max }
argument-one-of = le champ { argument } doit avoir l’une de ces valeurs : { $choices }

refusal-internal = erreur interne
refusal-no-game = aucune partie n’a cet identifiant
refusal-no-challenge = aucun défi n’a cet identifiant
refusal-turned-off =
    { $feature ->
       *[hint] ce serveur a désactivé les indices
        [solve] ce serveur a désactivé la résolution par l’ordinateur
        [debug] ce serveur a désactivé le débogage
    }

code-empty = le code est vide ; donne { $pegs } pions
code-length = sur ce plateau, un code a { $pegs } pions, mais celui-ci en a { $given }
code-repeated = « { $peg } » apparaît deux fois, et ce plateau interdit les répétitions
code-unknown-color = { $item } n’est pas une couleur de ce plateau ; les couleurs sont { $choices }
code-unknown-symbol = { $item } ne fait pas partie des symboles { $choices }
code-blank =
    { $has_colors ->
       *[yes] la case { $hole } est vide, ce qui est interdit ici ; les couleurs sont { $choices }
        [no] la case { $hole } est vide, ce qui est interdit ici ; les symboles sont { $choices }
    }

move-game-over =
    { $status ->
        [won] la partie est terminée : elle est gagnée
       *[lost] la partie est terminée : elle est perdue
        [resigned] la partie est terminée : elle a été abandonnée
        [solved] la partie est terminée : l’ordinateur a trouvé le code
        [unsolved] la partie est terminée : l’ordinateur n’a pas trouvé le code
    }
move-wrong-mode = dans cette partie, tu crées le code, et c’est l’ordinateur qui joue tous les coups
move-too-many-hints = une partie permet { $most } indices
move-contradiction =
    { TRAIT($otherwise, "amount") ->
        [none]
            { TRAIT($earned, "amount") ->
                [none] Si c’était le code, la ligne { $turn } n’aurait obtenu { FORM($otherwise, "none") }, mais elle n’a obtenu { FORM($earned, "none") }.
               *[other] Si c’était le code, la ligne { $turn } n’aurait obtenu { FORM($otherwise, "none") }, mais elle a obtenu { $earned }.
            }
       *[other]
            { TRAIT($earned, "amount") ->
                [none] Si c’était le code, la ligne { $turn } aurait obtenu { $otherwise }, mais elle n’a obtenu { FORM($earned, "none") }.
               *[other] Si c’était le code, la ligne { $turn } aurait obtenu { $otherwise }, mais elle a obtenu { $earned }.
            }
    }

settings-range = le champ { argument } doit être compris entre { $min } et { $max }
settings-palette-length = le plateau a { $colors } couleurs, mais la palette en compte { $palette }
settings-too-few-symbols = pour { $pegs } pions sans répétition, il faut au moins { $pegs } symboles, mais il y en a { $symbols }
settings-limited-and-unlimited = une partie a un nombre d’essais limité ou illimité, pas les deux
settings-penalty-with-limit = seule une partie illimitée peut avoir une limite de pénalité
settings-dot-is-blank = sur ce plateau, le point désigne une case vide et ne peut donc pas être un symbole
palette-color = { $color } ({ $letter })
palette-unknown = { $item } n’est pas une couleur ; choisis parmi { $choices }
palette-repeated = la palette contient deux fois « { $color } »
palette-too-few = une palette doit avoir au moins 2 couleurs
palette-too-many = une palette a au plus 10 couleurs

symbols-count = le champ { argument } doit compter de 2 à 10 caractères, sans rien entre eux
symbols-unusable = le champ { argument } ne peut pas contenir { $symbol }
symbols-joined = le champ { argument } demande des caractères simples, mais un drapeau, une couleur de peau ou un émoji composé en compte plusieurs
symbols-repeated = le champ { argument } demande des caractères tous différents, mais { $symbol } y figure deux fois
symbols-beside-palette = le champ { argument } remplace les couleurs : ne donne pas de palette
symbols-length = le champ { argument } doit avoir un caractère pour chacune des { $colors } couleurs, mais il en a { $count }

keys-missing = il manque les fiches ; écris une ligne sous la forme ESSAI=NOIRES,BLANCHES, par exemple 1122=1,0
keys-unknown = { $item } n’est pas une façon connue d’écrire une fiche ; donne les fiches sous la forme NOIRES,BLANCHES, par exemple 1,2
keys-unclear = { $item } ne dit pas combien de fiches sont noires et combien sont blanches ; donne-les sous la forme NOIRES,BLANCHES, par exemple 1,2
keys-too-many =
    { $black ->
        [one]
            { $white ->
                [one] { $black } noire et { $white } blanche, c’est trop de fiches pour { $pegs } pions
               *[other] { $black } noire et { $white } blanches, c’est trop de fiches pour { $pegs } pions
            }
       *[other]
            { $white ->
                [one] { $black } noires et { $white } blanche, c’est trop de fiches pour { $pegs } pions
               *[other] { $black } noires et { $white } blanches, c’est trop de fiches pour { $pegs } pions
            }
    }
keys-marks =
    { $marks ->
        [one] il y a { $marks } marque pour { $pegs } pions
       *[other] il y a { $marks } marques pour { $pegs } pions
    }
rows-at-row = ligne { $number } : { $cause }
rows-at-line = ligne { $number } du texte : { $cause }
rows-no-guess = elle ne commence pas par un essai ; écris chaque essai et sa réponse sur une seule ligne, et mets # devant une remarque
rows-ambiguous = on ne voit pas où finit l’essai ; mets = entre l’essai et ses fiches
rows-columns = { $item } ne dit pas quelle colonne est celle des noires et laquelle celle des blanches ; nomme-les ainsi, ou mets # devant un titre
rows-cells = ses cellules ne correspondent pas à l’en-tête
rows-commented = c’est peut-être un essai dans un titre ou un commentaire ; retire ses signes #, ou n’en garde qu’un
rows-too-long = elle dépasse { $most } octets
rows-renumbered = une autre ligne porte déjà le numéro { $turn } ; donne les lignes d’une seule partie
rows-too-many = une partie a au plus { $most } lignes

remedy-lock = Utiliser un cadenas à { $pegs } chiffres
remedy-pegs = Utiliser { $pegs } pions parmi { $choices }
remedy-ways = { $earlier }, ou avec { $next }
