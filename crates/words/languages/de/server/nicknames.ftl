### Every animal is masculine, and every quality agrees.

nickname = { $quality } { $animal }
nickname-quality =
    { $quality ->
       *[bold] Kühner
        [brave] Tapferer
        [bright] Heller
        [calm] Ruhiger
        [clever] Schlauer
        [cosmic] Kosmischer
        [curious] Findiger
        [daring] Mutiger
        [eager] Eifriger
        [gentle] Sanfter
        [happy] Froher
        [jolly] Lustiger
        [keen] Wacher
        [kind] Netter
        [lively] Munterer
        [lucky] Goldener
        [merry] Heiterer
        [mighty] Starker
        [nimble] Flinker
        [noble] Edler
        [steady] Treuer
        [sunny] Sonniger
        [swift] Schneller
        [wise] Weiser
    }
nickname-animal =
    { $animal ->
       *[badger] Dachs
        [bear] Bär
        [dolphin] Delfin
        [eagle] Adler
        [falcon] Falke
        [finch] Fink
        [fox] Fuchs
        [gecko] Gecko
        [hare] Hase
        [heron] Kranich
        [koala] Koala
        [lark] Kolibri
        [lion] Löwe
        [lynx] Luchs
        [otter] Otter
        [owl] Uhu
        [panda] Panda
        [penguin] Pinguin
        [puffin] Tukan
        [robin] Igel
        [seal] Seehund
        [swan] Schwan
        [tiger] Tiger
        [wolf] Wolf
    }
