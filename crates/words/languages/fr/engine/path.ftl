path-part =
    { $part ->
       *[first-steps] Premiers pas
        [counting] Compter
        [four-pegs] Quatre pions
        [two-rows] Deux lignes à la fois
        [proofs] Longues preuves
    }
path-stage =
    { $stage ->
       *[nothing] Pas là
        [out-of-place] Mal placé
        [in-place] Bien placé
        [grid] La grille
        [blacks-used] Déjà prises
        [all-there] Tout y est
        [counting] Compte-les
        [just-enough] Juste assez
        [no-whites] Aucune blanche
        [nowhere-else] Nulle part ailleurs
        [four-pegs] Une case en plus
        [missed] Ce qui manque
        [what-is-left] Ce qui reste
        [six-colors] Six couleurs
        [one-change] Un changement
        [no-change] Rien ne change
        [trade] Troc de couleurs
        [add-key-pegs] Somme de lignes
        [add-blacks] Somme des noires
        [two-rows] Tout ensemble
        [five-pegs] Cinq pions
        [suppose] Supposons
        [dead-ends] Impasses
        [long-way] Le long chemin
        [summit] Le sommet
    }
path-idea =
    { $stage ->
       *[nothing] Si une ligne n’obtient aucune fiche, aucune de ses couleurs n’est dans le code.
        [out-of-place] Une fiche blanche, c’est une bonne couleur mal placée. Une ligne sans fiche noire n’a donc aucun pion bien placé.
        [in-place] Chaque fiche noire indique qu’un pion est bien placé, mais sans dire lequel.
        [grid] La grille a une colonne par case, avec les couleurs qui peuvent encore y aller.
        [blacks-used] Quand tu sais quels pions ont rapporté les fiches noires d’une ligne, ses autres pions ne sont pas à leur place.
        [all-there] Si chaque pion d’une ligne rapporte une fiche, le code contient exactement ces pions.
        [counting] Ensemble, les fiches noires et blanches comptent les pions d’une ligne qui sont dans le code.
        [just-enough] S’il reste juste assez de pions pour rapporter les fiches d’une ligne, ils sont tous dans le code.
        [no-whites] Si une ligne n’a aucune fiche blanche, chacune de ses couleurs qui est dans le code a un pion bien placé.
        [nowhere-else] Si un pion n’est pas à sa place dans une ligne sans fiche blanche, sa couleur ne peut être que là où cette ligne la répète.
        [missed] Pour chaque fiche qui manque à une ligne, il lui manque un pion du code.
        [what-is-left] Les pions qui manquent à une ligne ont bien une couleur : regarde ce qui reste pour eux.
        [one-change] Si deux lignes n’ont pas le même nombre de fiches noires, l’écart vient des cases où elles diffèrent.
        [no-change] Si deux lignes diffèrent par une seule case et ont autant de fiches noires, elles se trompent toutes les deux dans cette case.
        [trade] Si deux lignes n’ont pas le même nombre de fiches, l’écart vient des pions qu’elles n’ont pas en commun.
        [add-key-pegs] Deux lignes sans couleur commune trouvent des pions différents du code, donc leurs fiches s’additionnent.
        [add-blacks] Deux lignes qui diffèrent dans toutes les cases ne sont jamais justes dans la même, donc leurs fiches noires s’additionnent.
        [suppose] Quand tu bloques, fais une hypothèse et suis-la : si elle contredit une ligne, elle est fausse.
    }
path-example =
    { $stage ->
       *[nothing] Il n’y a ni rouge ni bleu, donc les deux pions sont jaunes.
        [out-of-place] La case 1 n’est pas rouge et la case 2 n’est pas bleue, donc on échange les deux.
        [in-place] Il n’y a pas de rouge, donc la fiche noire est pour le bleu de la case 2.
        [grid] Le rouge ne va pas dans les cases 1 et 2, et le bleu ne va pas dans la case 3.
        [blacks-used] La case 1 est rouge : c’est la seule fiche noire de la ligne 3. Donc la case 2 n’est pas bleue et la case 3 n’est pas rouge.
        [all-there] Le code contient un rouge, un bleu et un jaune, et pas de vert.
        [counting] Il y a deux verts. Ils rapportent les deux fiches de la ligne 2, donc il n’y a pas de jaune.
        [just-enough] Le rouge n’a rien rapporté, donc le bleu et le jaune sont tous les deux dans le code.
        [no-whites] Il y a un jaune, et il n’a pas rapporté de fiche blanche à la ligne 2. Il est donc dans la case 1.
        [nowhere-else] D’après la ligne 1, la case 1 n’est pas rouge. Un rouge dans une autre case rapporterait une fiche blanche à la ligne 2, donc il n’y a pas de rouge.
        [missed] Il manque un seul pion à la ligne 2, et c’est le vert. Donc il n’y a pas de jaune.
        [what-is-left] Il manque deux pions à la ligne 2, et il ne reste que le vert. Donc il y a deux verts.
        [one-change] Seule la case 3 a changé, et elle a rapporté une fiche noire. Donc la case 3 est verte.
        [no-change] La case 3 a changé, mais pas les fiches noires : elle n’est donc ni verte ni rouge.
        [trade] Remplacer le jaune par le vert a rapporté une fiche. Donc il y a un vert, et pas de jaune.
        [add-key-pegs] Deux et un font trois, c’est-à-dire tout le code. Donc il n’y a pas d’orange.
        [add-blacks] Trois fiches noires pour trois cases. Donc les cases 1 et 2 sont rouges ou jaunes, et la case 3 est bleue ou verte.
        [suppose] Supposons que la case 1 soit rouge. La ligne 1 ne laisse alors que des rouges, qui rapporteraient deux fiches noires à la ligne 2. Donc la case 1 n’est pas rouge.
    }
