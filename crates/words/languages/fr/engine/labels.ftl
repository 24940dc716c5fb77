label-preset =
    { $preset ->
       *[classic] Classique
        [mini] Mini
        [unique] Unique
        [blanks] Vides
        [super] Super
        [grand] Grand
        [codebreaker] Code Breaker
        [deluxe] Deluxe
        [bulls] Taureaux et vaches
    }
label-strategy =
    { $strategy ->
       *[knuth] Knuth : le meilleur dans le pire des cas
        [most-parts] Le plus de réponses différentes
        [entropy] Le plus d’information
        [expected-size] Le moins de codes restants en moyenne
        [simple] Le premier code qui convient
        [optimal] Jeu parfait : le moins d’essais en moyenne
    }
label-reward =
    { $reward ->
       *[gold] or
        [silver] argent
        [bronze] bronze
        [finisher] mention
    }
label-level =
    { $level ->
       *[easy] Facile
        [medium] Moyen
        [hard] Difficile
    }
label-lesson =
    { $lesson ->
       *[blacks] Les fiches noires
        [counting] Compter les fiches
        [whites] Les fiches blanches
        [missing] Ce qui manque à une ligne
        [compare-holes] Comparer les cases
        [compare-colors] Comparer les couleurs
        [add-rows] Additionner les lignes
        [suppose] Faire une hypothèse
    }
