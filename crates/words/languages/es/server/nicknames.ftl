### Every animal is masculine, so that every quality agrees with it.

nickname = { $animal } { $quality }
nickname-quality =
    { $quality ->
       *[bold] Audaz
        [brave] Valiente
        [bright] Brillante
        [calm] Sereno
        [clever] Ingenioso
        [cosmic] Cósmico
        [curious] Curioso
        [daring] Intrépido
        [eager] Viajero
        [gentle] Gentil
        [happy] Feliz
        [jolly] Risueño
        [keen] Atento
        [kind] Amable
        [lively] Genial
        [lucky] Mágico
        [merry] Alegre
        [mighty] Poderoso
        [nimble] Ágil
        [noble] Noble
        [steady] Leal
        [sunny] Radiante
        [swift] Veloz
        [wise] Sabio
    }
nickname-animal =
    { $animal ->
       *[badger] Tejón
        [bear] Oso
        [dolphin] Delfín
        [eagle] Cóndor
        [falcon] Halcón
        [finch] Colibrí
        [fox] Jaguar
        [gecko] Dragón
        [hare] Canguro
        [heron] Quetzal
        [koala] Koala
        [lark] Ruiseñor
        [lion] León
        [lynx] Lince
        [otter] Puma
        [owl] Búho
        [panda] Panda
        [penguin] Pingüino
        [puffin] Tucán
        [robin] Gorrión
        [seal] Leopardo
        [swan] Cisne
        [tiger] Tigre
        [wolf] Lobo
    }
