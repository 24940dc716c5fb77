### The sentences of proofs. Read the note in proof-parts.ftl first.
###
### A step strings several together, mostly in the order in which they stand here: what a row earned,
### then what was known, then what follows. $facts is a clause or a list of clauses.

## Any step

proof-fact = { CAPITAL($facts) }.
proof-so = So { $facts }.
proof-but = But { $facts }.
proof-that-means = That means { $facts }.
# $result is a clause too.
proof-because = { CAPITAL($facts) }, so { $result }.
# $fillings is "red for hole 1 and blue for hole 2".
proof-leaves = That leaves only { $fillings }.
# $also is yes after proof-leaves.
proof-leaves-no-hole =
    { $also ->
        [yes] It also leaves no hole for { $filling }.
       *[no] That leaves no hole for { $filling }.
    }

## What a row earned. $keys is "2 blacks" or "1 bull and 2 cows".

proof-earned = Row { $row } earned { $keys }.
proof-earned-just = Row { $row } earned just { $keys }.
# In these three, $keys is "no blacks" or the like.
proof-earned-none = Row { $row } earned { $keys }.
proof-earned-none-so = Row { $row } earned { $keys }, so { $facts }.
proof-none-in-place = Row { $row } earned { $keys }, so none of its { proof-piece }s is in its place.
proof-all-match = Row { $row } earned { $keys }, so the code has the very same { proof-piece }s in another order: { $pegs }.
proof-one-for-each = Row { $row } earned { $keys }, one for each of its { proof-piece }s.
proof-tried = Row { $row } has { $pegs }, and earned { $keys }.
proof-tried-in-vain = Row { $row } has { $pegs }, but earned only { $keys }.

## Which pegs earned them. "That" and "those" are the $size key pegs just named, $keys, each for one peg.

# $pegs is "the red in hole 1".
proof-are-for =
    { $size ->
        [one] That is for { $pegs }.
       *[other] Those are for { $pegs }.
    }
proof-no-other-in-place = So none of its other { proof-piece }s is in its place.
# $pegs is "its red and one of its greens".
proof-are-for-known =
    { $size ->
        [one] That is for { $pegs }, which we know is in the code.
       *[other] Those are for { $pegs }, which we know are in the code.
    }
# Only $count of them.
proof-some-are-for-known =
    { $count ->
        [one] One is for { $pegs }, which we know is in the code.
       *[other] Of those, { proof-number } are for { $pegs }, which we know are in the code.
    }
proof-leaves-only = That leaves only { $count }, so { $facts }.
proof-must-be-for =
    { $size ->
        [one] { CAPITAL($facts) }, so that must be for { $pegs }.
       *[other] { CAPITAL($facts) }, so they must be for { $pegs }.
    }
# "Hole 3 is red but hole 4 is not."
proof-but-holes-not = { CAPITAL($facts) } but { $holes } { proof-be } not.
# "The code has a red, but not in hole 1 or 2."
proof-but-not-in = { CAPITAL($facts) }, but not in { $holes }.
# In these three, $keys is "the black" or "the whites".
proof-come-from = { CAPITAL($facts) }, so { $keys } can only come from { $holes }.
proof-whites-are-for = So in row { $row } { $keys } { proof-be } for { $pegs }.
proof-explains = That explains { $keys }, so { $facts }.
# $pegs is "the red in hole 1", and $keys "a black", or "blacks" if $size is more than 1.
proof-must-be-black = { CAPITAL($facts) }, so { $pegs } earned something, which can only be { $keys }.
# $keys is "a white" or "1 more white".
proof-if-not-in-place = { CAPITAL($facts) }, so the row would have earned { $keys } if { $pegs } were not in place.
# In these two, $noun is a plural: "reds".
proof-some-in-place =
    { CAPITAL($facts) }, so at least { proof-number } of the row's { $noun } { $count ->
        [one] is
       *[other] are
    } in place.
proof-scarce = { CAPITAL($facts) }, so the row's { $noun } earn { proof-at-most }.
proof-reach-only-if = The row can reach { $count } only if { $facts }.

## A row that cannot be true

proof-would-earn = { CAPITAL($facts) }, so row { $row } would earn { $keys }.
proof-would-earn-for = Then row { $row } would earn { $keys }, for { $pegs }.
proof-but-earned =
    { $count ->
        [0] But it earned none.
       *[other] But it earned only { $count }.
    }
proof-but-could-earn = But { $facts }, so the row could earn { proof-at-most }.
proof-would-make = But that would make { $keys }.
proof-in-all = So in all the row could earn { proof-at-most }.
# $pegs is "three pegs". The last one is of the same $kind.
proof-lone-white = But with { $pegs } in place, the last one has no other hole to belong in.

## Comparing the blacks of two rows. $lead is a clause: "row 3 earned 1 more black".

proof-differ = Rows { $first } and { $second } differ only in { $holes }, and { $lead }.
proof-same-guess = Rows { $first } and { $second } are the same guess, yet { $lead }.
proof-neither = So neither is right there: { $facts }.
proof-gives = { CAPITAL($facts) }, which earns { $keys } for row { $row }.
# $keys is "no blacks", and $holes "hole 1 or 2".
proof-gets-none = { CAPITAL($facts) }, so row { $row } gets { $keys } from { $holes }.
# $keys is "a black", and $holes "hole 1 or 2".
proof-fall-short = If { $holes } gave row { $other } { $keys }, it would give row { $row } none, and row { $row } would fall short.
# $keys is "no blacks". $more is yes if it has some from those holes already.
proof-no-more =
    { $more ->
        [yes] So row { $row } can get no more from those holes: { $facts }.
       *[no] So row { $row } can get { $keys } from those holes: { $facts }.
    }
proof-make-up = To make up the difference, row { $row } must be right in { $holes }: { $facts }.
# "No other" of the holes in which they differ.
proof-make-up-alone = To make up the difference, row { $row } must be right in { $holes }, and row { $other } in no other: { $facts }.
proof-no-hole-to-make-up = So row { $row } has no hole left in which to make up the difference.
proof-cannot-make-up = { CAPITAL($holes) } cannot make up the difference.

## Comparing all the key pegs of two rows

proof-same-pegs = Rows { $first } and { $second } have the same { proof-piece }s, yet { $lead }.
proof-share = Rows { $first } and { $second } share { $pegs }.
proof-also-has = Row { $row } also has { $pegs }.
proof-does-not-add-up = That does not add up.

## Adding two rows. "They", "both" and "neither" are the rows.

proof-between-them = Rows { $first } and { $second } earned { $keys } between them.
proof-nothing-in-common = They have no { proof-kind } in common.
proof-nothing-counts-twice = Nothing counts in both, since { $facts }.
# $pegs, of which there are $size, would earn a key peg in each row.
proof-can-count-twice = Only { $pegs } can count in both.
proof-must-count-twice = { CAPITAL($pegs) } must count in both.
proof-account-for-all = So they account for the whole code: it has nothing that both rows lack.
# $pegs is "at least three pegs", and $count a number of pegs.
proof-account-for = So they account for { $pegs } of the code, which leaves at most { proof-number } that both rows lack.
# $pegs is "five pegs".
proof-too-many-pegs = That takes { $pegs }, but the code has only { proof-number }.
# $holes is "hole 1 or 2" in these two.
proof-neither-right = Neither can be right in { $holes }.
proof-both-right = Only in { $holes } can both be right.
# In these two, $others is yes after proof-neither-right. Each hole gives at most one black, $keys.
proof-differ-everywhere =
    { $others ->
        [yes] They differ in every other hole, so each gives at most one.
       *[no] They differ in every hole, so each gives at most one.
    }
proof-every-hole-gives =
    { $others ->
        [yes] To reach { $count }, every other hole must give all it can: { $facts }.
       *[no] To reach { $count }, every hole must give all it can: { $facts }.
    }
# After proof-both-right.
proof-both-needed = Unless both are right there, they cannot reach { $count }.
proof-could-earn-between-them = So they could earn { proof-at-most }.

## The pegs of the code that one row, or two, did not match. There are $size of them.

# $pegs is "two pegs" or "only two pegs".
proof-missed = Row { $row } earned { $keys }, so the code has { $pegs } that the row lacks.
# $pegs is "at least two pegs".
proof-both-missed = So the code has { $pegs } that both rows lack.
proof-know-which = We know which: { $pegs }.
proof-know-some = We know { proof-number } of them: { $pegs }.
proof-know-too-many = But we know of { proof-number }: { $pegs }.
proof-missed-can-only-be =
    { $size ->
        [one] That one can only be { $filling }.
       *[other] Those can only be { $filling }.
    }
# $noun is a plural: "reds".
proof-left-apart-from = Apart from { $noun }, all that is left for { proof-those } is { $pegs }.
proof-nothing-left-to-be = But nothing is left for { proof-those } to be.

## Steps that read no row

# $pegs is "one red and two greens": $size pegs in as many holes.
proof-found =
    { $size ->
        [one] The code has only { $pegs }, and we have found it in { $holes }.
       *[other] The code has only { $pegs }, and we have found them in { $holes }.
    }
proof-no-other-hole = So no other hole is { $filling }.
proof-all-ruled-out = But every { proof-kind } is ruled out for { $holes }.
proof-nothing-left = So nothing is left for { $holes }.
proof-little-room = The code has { $pegs }, which leaves room for only { proof-number } more.
proof-code-full = The code has { $pegs }. That makes { proof-number }, so it has nothing else.
proof-code-overfull = But the code has { $pegs }, which is too many for { proof-number } holes.
proof-no-room =
    { $size ->
        [one] But the code has { $pegs }, and no hole is left for it.
       *[other] But the code has { $pegs }, and no hole is left for them.
    }
# $nouns is "red or green".
proof-any-further = Any further { $nouns } would have to go there too.
# In these three, $size holes were just named, with the pegs that could fill them.
proof-not-enough = That is not enough to fill { proof-those-holes }.
proof-filled-only-if =
    { $size ->
        [one] That hole can be filled only if { $facts }.
       *[other] Those holes can be filled only if { $facts }.
    }
proof-uses-all-up = Filling { proof-those-holes } uses them all up, so { $facts }.

# A step with no simpler reason, given what is still possible.
proof-only-fit =
    { $case ->
       *[facts] With what is left, a code fits row { $row } only if { $facts }.
        [row-fails] With what is left, no code fits row { $row }.
        [holes-fail] With what is left, the holes cannot all be filled.
    }

## Supposing

proof-suppose = Suppose that { $facts }.
# $holes is one hole. $size is how many rows, 0 to 2, the supposition contradicts.
proof-cannot-be =
    { $size ->
        [0] So { $holes } cannot be { $filling }.
        [1] So { $holes } cannot be { $filling }: that would break row { $first }.
       *[other] So { $holes } cannot be { $filling }: that would break rows { $first } and { $second }.
    }
proof-supposed-wrongly = So the supposition was wrong, and { $facts }.

## The end. $code is "red, green, blue, red", a list of proof-filling, or "042".

proof-so-no-code = So no code fits these rows.
proof-counting-room = Counting the room that is left, { $facts }.
proof-solved = Every hole is known: the code is { $code }.

## What is known, without the proof

proof-no-code = No code fits these rows.
proof-code-is = The code is { $code }.
proof-nothing-known = Any { proof-kind } can still be in any hole.

## The first part of a hint: where to look

proof-look-at-row = Look at row { $row }.
proof-compare-rows = Compare rows { $first } and { $second }.
proof-look-at-holes = Look at which holes are left for each { proof-kind }.
proof-try-hole = Try out what could be in { $holes }, and see whether every row still fits.
# $noun is a plural: "reds".
proof-try-count = Try out how many { $noun } there could be, and see whether every row still fits.

## Why there is no puzzle. Like all refusals, these have no capital and no full stop.
## $asked is a proof-difficulty, and $available a list of $size others.

proof-no-puzzles =
    { $size ->
        [0] this board has no { $asked } puzzles
       *[other] this board has no { $asked } puzzles; it has { $available }
    }
proof-no-puzzle-for-seed =
    { $size ->
        [0] this board gave no { $asked } puzzle for this seed, though it may for another
       *[other] this board gave no { $asked } puzzle for this seed, though it may for another; it has { $available }
    }
# A level, or else a lesson. English has the name that one types, such as add-rows. A translation
# can have `*[other] { label-lesson }`, in quotation marks.
proof-difficulty =
    { $level ->
        [easy] easy
        [medium] medium
        [hard] hard
       *[other] { $lesson }
    }
