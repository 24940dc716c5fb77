assistant-title = assistant
assistant-type = Tape les fiches sous la forme NOIRES,BLANCHES, ton propre essai sous la forme ESSAI=NOIRES,BLANCHES, ou { $help } pour l’aide.
assistant-prompt = Fiches pour { $guess } :
assistant-prompt-fix = Tape { $undo } pour annuler, ou corrige une ligne, comme avec { $example } :
assistant-prompt-edit = Tape { $undo } pour annuler, ou corrige une ligne avec { $edit } :
assistant-any-guess = ESSAI
assistant-does-key-pegs = l’essai proposé a obtenu 1 noire et 2 blanches ; de même 1A2B, +-- et ●○○
assistant-does-row = tu as joué un autre essai
assistant-does-edit = corriger les fiches de la ligne 3
assistant-does-edit-row = corriger toute la ligne 3
assistant-does-why = prouver pas à pas tout ce que montrent les lignes
assistant-does-undo = annuler la dernière ligne ou correction
assistant-solved =
    { $count ->
        [one] Trouvé en { $count } essai.
       *[other] Trouvé en { $count } essais.
    }
assistant-some-codes = Parmi eux : { $codes }.
assistant-all-codes = Les voici : { $codes }.
assistant-fix =
    { $count ->
        [one] Avec { $earned }, la ligne { $row } laisserait { $count } code.
       *[other] Avec { $earned }, la ligne { $row } laisserait { $count } codes.
    }
assistant-budget = Le calcul a atteint sa limite ici : les lignes en montrent peut-être davantage.
assistant-codes-left = Il reste { $count } codes.
assistant-skipped =
    { $more ->
        [yes] Ces lignes du texte n’ont pas été lues comme des essais : { $lines }, entre autres.
       *[no] Ces lignes du texte n’ont pas été lues comme des essais : { $lines }.
    }
assistant-no-code = aucun code ne respecte ces fiches
assistant-no-rows = donne les lignes à expliquer, comme RROO=1,0 RYGG=0,2, ou --file
assistant-nothing-to-undo = il n’y a rien à annuler
assistant-no-new-row = ce n’est pas une nouvelle ligne
assistant-edit-form = donne la ligne et ses fiches, comme dans edit 1 2,0
assistant-no-row = il n’y a pas de ligne { $row }
assistant-mend-first = aucun code ne convient ; annule d’abord une ligne avec { $undo }, ou corrige-la avec { $edit }
assistant-or-row = { $reason }, ou une ligne entière sous la forme ESSAI=NOIRES,BLANCHES
assistant-other-board = { $reason }. Le texte peut se lire avec { $flags }
assistant-cannot-read = impossible de lire { $file } : { $reason }
assistant-cannot-read-input = impossible de lire l’entrée standard : { $reason }
assistant-file-too-long = le contenu dépasse 1 Mio
assistant-file-not-text = ce n’est pas du texte en UTF-8, ni en UTF-16 avec indicateur d’ordre des octets
