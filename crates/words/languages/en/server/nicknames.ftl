### Made-up names for pupils, such as Brave Otter. The words need not be translations: choose 24
### different qualities and 24 different animals with which no child could be teased, in any pair.
### A whole name has at most 24 characters. For agreement, choose animals of one gender, or give
### nickname-animal a .gender and select on TRAIT($animal, "gender") for a FORM of $quality.

nickname = { $quality } { $animal }
nickname-quality =
    { $quality ->
       *[bold] Bold
        [brave] Brave
        [bright] Bright
        [calm] Calm
        [clever] Clever
        [cosmic] Cosmic
        [curious] Curious
        [daring] Daring
        [eager] Eager
        [gentle] Gentle
        [happy] Happy
        [jolly] Jolly
        [keen] Keen
        [kind] Kind
        [lively] Lively
        [lucky] Lucky
        [merry] Merry
        [mighty] Mighty
        [nimble] Nimble
        [noble] Noble
        [steady] Steady
        [sunny] Sunny
        [swift] Swift
        [wise] Wise
    }
nickname-animal =
    { $animal ->
       *[badger] Badger
        [bear] Bear
        [dolphin] Dolphin
        [eagle] Eagle
        [falcon] Falcon
        [finch] Finch
        [fox] Fox
        [gecko] Gecko
        [hare] Hare
        [heron] Heron
        [koala] Koala
        [lark] Lark
        [lion] Lion
        [lynx] Lynx
        [otter] Otter
        [owl] Owl
        [panda] Panda
        [penguin] Penguin
        [puffin] Puffin
        [robin] Robin
        [seal] Seal
        [swan] Swan
        [tiger] Tiger
        [wolf] Wolf
    }
