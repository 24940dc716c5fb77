### The parts of a proof's sentences. The sentences themselves are in proof-steps.ftl.
###
### A step is a few whole sentences. A sentence has slots, which this file fills in three layers:
###
###   noun    proof-peg, proof-key   reds                    $noun, or a list of them, $nouns
###   phrase  proof-some and others  two reds                $pegs, $keys, $holes, $filling
###   clause  proof-has and others   the code has two reds   $facts
###
### Any slot may hold a list: "two reds and a green". COUNT($pegs) is the number of its items.
###
### Numbers. $row, $first, $second and $other are rows: write them as they are, in figures. $count
### is said, and $size never is: it tells how many pegs or holes a phrase means, for agreement.
### Both select plural forms. A $noun has its own count and is inflected already, so a dual needs no
### numeral: `[two] { $noun }`. Where English has a bare $count of key pegs, as in "it earned only 1",
### $keys is that number with its noun, "1 black", to use instead.
###
### Gender. Give a noun an attribute, `.gender = { $color -> … }`, and select on
### TRAIT($noun, "gender"). A phrase can pass it on: `.gender = { TRAIT($noun, "gender") }`. A list
### whose items differ has the trait `other`. One noun for every colour ("a red peg") is simplest.
###
### Case. FORM($pegs, "dative") words a phrase with $form set to dative; otherwise $form is plain.
### The names of forms are yours. A phrase passes its own on with FORM($noun, $form). In a list it
### reaches every item and also list-or in language.ftl, which can then say "nor".
###
### Word order. A clause is a main clause with no capital and no full stop. It can take a form too:
###
###   proof-is = { $form -> [inverted] ist { $holes } { $filling } *[other] { $holes } ist … }
###   proof-so = { COUNT($facts) -> [1] Also { FORM($facts, "inverted") }. *[other] Also gilt: { $facts }. }
###
### A colon before $facts spares the clauses any other form. Use CAPITAL only on a clause or a phrase,
### since a bare noun may be a symbol such as "a".
###
### "It" and "its" are the row, unless the sentence is about the code. $kind is what the board has.
### Keep "only", "at most", "at least" and "other" exact: the proof depends on them.
###
### Select expressions are on one line above for short; in a catalogue each variant needs its own.

## Nouns

# "red", "reds", "7s". $color is a colour, blank (an empty hole that is part of the code), or digit or
# symbol for the character $symbol. $clash is yes for a black or white peg where the key pegs are
# black and white too. $letter is the character as a key, such as char-8 or char-a.
proof-peg =
    { $form ->
        [name] { proof-name }
       *[other]
            { $count ->
                [one] { proof-one-peg }
               *[other]
                    { $color ->
                        [symbol] { $symbol }'s
                       *[other] { proof-one-peg }s
                    }
            }
    }
    .article =
        { $color ->
            [orange] an
           *[other]
                { $letter ->
                    [char-8] an
                    [char-a] an
                    [char-e] an
                    [char-f] an
                    [char-h] an
                    [char-i] an
                    [char-l] an
                    [char-m] an
                    [char-n] an
                    [char-o] an
                    [char-r] an
                    [char-s] an
                    [char-x] an
                   *[other] a
                }
        }
# "black", "cows", "key pegs", to follow $count, which may be 0. $key is black (in its place), white
# (in a wrong place) or any (of either kind). $clash is yes where some pegs are black or white too.
proof-key =
    { $key ->
        [black]
            { $style ->
               *[pegs] black{ proof-key-ending }
                [bulls] bull{ proof-key-ending }
                [marks] check{ proof-key-ending }
            }
        [white]
            { $style ->
               *[pegs] white{ proof-key-ending }
                [bulls] cow{ proof-key-ending }
                [marks] yield{ proof-key-ending }
            }
       *[any]
            { $style ->
               *[pegs] key peg{ proof-s }
                [bulls] bull{ proof-s } or cow{ proof-s }
                [marks] check{ proof-s } or yield{ proof-s }
            }
    }
# A number of pegs or holes. English spells these and writes key pegs in figures, to keep them apart.
# It also keeps "two 3s" from being "2 3s". The largest that is common is 8.
proof-number =
    { $count ->
        [0] zero
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
       *[other] { $count }
    }

## Only other messages refer to these, whose arguments they share. Have as many or as few as you like.

proof-name =
    { $color ->
        [digit] { $symbol }
        [symbol] { $symbol }
        [blank] blank
       *[other] { color }
    }
proof-one-peg =
    { $clash ->
        [yes] { proof-name } peg
       *[other] { proof-name }
    }
proof-key-ending =
    { $clash ->
        [yes] {" "}key peg{ proof-s }
       *[other] { proof-s }
    }
proof-s =
    { $count ->
        [one] {""}
       *[other] s
    }
proof-kind =
    { $kind ->
       *[colour] colour
        [digit] digit
        [symbol] symbol
    }
proof-piece =
    { $kind ->
       *[colour] peg
        [digit] digit
        [symbol] symbol
    }
proof-be =
    { $size ->
        [one] is
       *[other] are
    }
proof-those =
    { $size ->
        [one] that one
       *[other] those
    }
proof-those-holes =
    { $size ->
        [one] that hole
       *[other] those holes
    }
proof-at-most =
    { $count ->
        [0] none
       *[other] at most { $count }
    }

## Phrases for $pegs

# "a red", "two reds".
proof-some =
    { $count ->
        [one] { TRAIT($noun, "article") } { $noun }
       *[other] { proof-number } { $noun }
    }
# "one red", "two reds": the number matters, as after "at most".
proof-counted = { proof-number } { $noun }
# "three pegs", of any colours.
proof-pieces = { proof-number } { proof-piece }{ proof-s }
# "two each of red, green and blue".
proof-each = { proof-number } each of { FORM($nouns, "name") }
# "one or two reds". $counts is a list of proof-number, and $size the last of them.
proof-choice = { $counts } { $noun }
# "one to three reds". $least is a proof-number.
proof-range = { $least } to { proof-number } { $noun }
# "at most two reds". $pegs is proof-counted, proof-pieces or proof-each.
proof-limit =
    { $limit ->
       *[exactly] exactly { $pegs }
        [only] only { $pegs }
        [at-most] at most { $pegs }
        [at-least] at least { $pegs }
        [not] more or fewer than { $pegs }
    }
# "a third red", "two more reds": beyond those that are counted already. $ordinal may be 0, for none.
proof-further =
    { $count ->
        [one]
            { $ordinal ->
                [2] a second { $noun }
                [3] a third { $noun }
                [4] a fourth { $noun }
                [5] a fifth { $noun }
                [6] a sixth { $noun }
               *[other] another { $noun }
            }
       *[other] { proof-number } more { $noun }
    }
# "its red", "its two reds": all that a row has of them.
proof-its =
    { $count ->
        [one] its { $noun }
       *[other] its { proof-number } { $noun }
    }
# "one of its reds". $noun is inflected for all that the row has, which is more than $count.
proof-some-of-its = { proof-number } of its { $noun }
# "the reds in holes 1 and 2", of a row.
proof-pegs-in = the { $noun } in { $holes }
# The $size pegs that one row has and the other lacks.
proof-extra =
    { $size ->
        [one] row { $row }'s extra { proof-piece }
       *[other] row { $row }'s extra { proof-piece }s
    }

## Phrases for $keys

# "2 blacks". It is 0 only where a sentence says so, by its name or by $count: there you may negate the verb.
proof-keys =
    { $count ->
        [0] no { $noun }
       *[other] { $count } { $noun }
    }
# "the black", "the cows": the $size that a row earned.
proof-the-keys = the { $noun }
# "a black", or for several "blacks".
proof-some-keys =
    { $size ->
        [one] a { $noun }
       *[other] { $noun }
    }
# "1 more black".
proof-more-keys = { $count } more { $noun }

## Phrases for $holes. $numbers is a list of $size figures.

# "hole 1", "holes 1 and 3".
proof-holes =
    { $size ->
        [one] hole { $numbers }
       *[other] holes { $numbers }
    }
# "hole 1", "hole 1 or 3".
proof-any-hole = hole { $numbers }
proof-any-other-hole = any other hole

## Phrases for $filling

# What follows "hole 2 is" or "holes 1 and 2 are", for $size holes: "red", "a 7", "7s". The article
# keeps a digit from being taken for a hole's number. $color is as in proof-peg.
proof-filling =
    { $color ->
        [digit] { proof-character }
        [symbol] { proof-character }
       *[other] { FORM($noun, "name") }
    }
proof-character =
    { $size ->
        [one] { TRAIT($noun, "article") } { $noun }
       *[other] { $noun }
    }
# "red for hole 1", in proof-leaves.
proof-filling-for = { $filling } for { $holes }

## Clauses about the code and its holes. $filling may be a list: "red or green".

proof-has = the code has { $pegs }
# $nouns is "red" or "red or green": it has none of them.
proof-lacks = the code has no { $nouns }
# The same, straight after proof-has and an "and": "the code has a green and no red". It may have its own verb.
proof-also-lacks = no { $nouns }
proof-cannot-have = the code cannot have { $pegs }
proof-no-repeats = no { proof-kind } repeats
proof-is = { $holes } { proof-be } { $filling }
proof-is-not = { $holes } { proof-be } not { $filling }
proof-is-already = { $holes } { proof-be } { $filling } already
proof-can-only-be = { $holes } can only be { $filling }
proof-each-can-only-be = each hole can only be { $filling }
proof-only-holes = only { $holes } can be { $filling }
# $pegs is "a red", and $holes "hole 1 or 3".
proof-must-be-in = { $pegs } must be in { $holes }
# Other than where the row has it. $pegs is "a red", and $holes "hole 1 or 3".
proof-only-other-place = the only other place for { $pegs } is { $holes }
# $size is the number of pegs, and $room the number of holes.
proof-room =
    the code has { $pegs }, and only { $holes } { $room ->
        [one] is
       *[other] are
    } left for { $size ->
        [one] it
       *[other] them
    }

## Clauses about a row

# It left some holes empty. $pegs is "two pegs".
proof-row-has-only = the row has only { $pegs }
proof-row-is-all = the row has { $pegs } in every hole
# $pegs is "the red in hole 1".
proof-astray = { $pegs } { proof-be } not in place
# $pegs is "its two reds".
proof-without =
    { $count ->
        [0] only { $pegs } can have earned any
       *[other] without { $pegs } the row could have earned only { $count }
    }
# $others is yes after a clause that has ruled some out. $pegs is "two reds and a green".
proof-few-wrong =
    only { proof-number } of the row's { $others ->
        [yes] other { proof-piece }s
       *[no] { proof-piece }s
    } { $count ->
        [one] is
       *[other] are
    } not in the code, and the row has { $pegs }
# If the code had it there. $pegs is "a red or a green", and $keys "a white" or "1 more white".
proof-stray = { $pegs } in { $holes } would have earned { $keys }
# $keys is "the whites", of which there are $size.
proof-whites-must-be-for = { $keys } must be for { $pegs } in the wrong place
# For the $size pegs of the code that the rows lack.
proof-left-for = all that is left for { proof-those } is { $pegs }

## Clauses that compare two rows

proof-level = both earned { $keys }
# $keys is "1 more black".
proof-ahead = row { $row } earned { $keys }
proof-just-ahead = row { $row } earned only { $keys }
# $pegs is "row 2's extra pegs", of which there are $size.
proof-earned-at-most = { $pegs } earned { proof-at-most }
proof-earned-at-least = { $pegs } earned at least { $count }
