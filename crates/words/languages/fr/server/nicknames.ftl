### Every animal is masculine.

nickname = { $animal } { $quality }
nickname-quality =
    { $quality ->
       *[bold] Hardi
        [brave] Courageux
        [bright] Brillant
        [calm] Calme
        [clever] Malin
        [cosmic] Cosmique
        [curious] Curieux
        [daring] Audacieux
        [eager] Vaillant
        [gentle] Paisible
        [happy] Heureux
        [jolly] Jovial
        [keen] Astucieux
        [kind] Aimable
        [lively] Vif
        [lucky] Chanceux
        [merry] Joyeux
        [mighty] Puissant
        [nimble] Agile
        [noble] Noble
        [steady] Tenace
        [sunny] Radieux
        [swift] Rapide
        [wise] Sage
    }
nickname-animal =
    { $animal ->
       *[badger] Castor
        [bear] Ours
        [dolphin] Dauphin
        [eagle] Aigle
        [falcon] Faucon
        [finch] Pinson
        [fox] Renard
        [gecko] Gecko
        [hare] Lièvre
        [heron] Héron
        [koala] Koala
        [lark] Colibri
        [lion] Lion
        [lynx] Lynx
        [otter] Écureuil
        [owl] Hibou
        [panda] Panda
        [penguin] Jaguar
        [puffin] Toucan
        [robin] Fennec
        [seal] Puma
        [swan] Cygne
        [tiger] Tigre
        [wolf] Loup
    }
