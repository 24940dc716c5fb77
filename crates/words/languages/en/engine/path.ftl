### The path: one journey through puzzles, in parts and stages. The first stages are for a child of seven.

path-part =
    { $part ->
       *[first-steps] First steps
        [counting] Counting
        [four-pegs] Four pegs
        [two-rows] Two rows at once
        [proofs] Long proofs
    }
# Two or three words, on a small map.
path-stage =
    { $stage ->
       *[nothing] Not there
        [out-of-place] Out of place
        [in-place] In place
        [grid] The grid
        [blacks-used] Used up
        [all-there] All there
        [counting] Count them
        [just-enough] Just enough
        [no-whites] No whites
        [nowhere-else] Nowhere else
        [four-pegs] One more hole
        [missed] What was missed
        [what-is-left] What is left
        [six-colors] Six colours
        [one-change] One change
        [no-change] No change
        [trade] Trading colours
        [add-key-pegs] Adding rows
        [add-blacks] Adding blacks
        [two-rows] All together
        [five-pegs] Five pegs
        [suppose] Just suppose
        [dead-ends] Dead ends
        [long-way] The long way
        [summit] The summit
    }
# What a stage teaches. A black and a white are key pegs; no peg of a code is black or white here.
path-idea =
    { $stage ->
       *[nothing] If a row earns no key pegs, none of its colours is in the code.
        [out-of-place] A white key peg means a right colour in a wrong hole, so a row with no blacks has no peg in place.
        [in-place] Each black key peg means that one peg is in place, but it does not say which.
        [grid] The grid has a column for each hole, with the colours that can still go there.
        [blacks-used] Once you know which pegs earned a row’s blacks, its other pegs are out of place.
        [all-there] If every peg of a row earns a key peg, the code has just those pegs.
        [counting] Blacks and whites together count the pegs of a row that are in the code.
        [just-enough] If just enough pegs are left to earn a row’s key pegs, they are all in the code.
        [no-whites] If a row has no whites, each of its colours that is in the code has a peg in place.
        [nowhere-else] If a peg is out of place in a row with no whites, its colour can only be where that row has it again.
        [missed] For each key peg that a row lacks, it has missed one peg of the code.
        [what-is-left] The pegs that a row missed must be something, so see what is left for them.
        [one-change] If two rows earn different blacks, the difference comes from the holes where they differ.
        [no-change] If two rows differ in just one hole and earn the same blacks, both are wrong in that hole.
        [trade] If two rows earn different numbers of key pegs, the difference comes from the pegs that they do not share.
        [add-key-pegs] Two rows with no colour in common find different pegs of the code, so their key pegs add up.
        [add-blacks] Two rows that differ in every hole are never right in the same one, so their blacks add up.
        [suppose] When you are stuck, suppose something and follow it: if it breaks a row, it is wrong.
    }
# What follows by that idea from the example's rows, which are in crates/engine/src/path/stages.rs.
path-example =
    { $stage ->
       *[nothing] There is no red and no blue, so both pegs are yellow.
        [out-of-place] Hole 1 is not red and hole 2 is not blue, so the two swap.
        [in-place] There is no red, so the black is for the blue in hole 2.
        [grid] Red is out of holes 1 and 2, and blue is out of hole 3.
        [blacks-used] Hole 1 is red, which is row 3’s one black. So hole 2 is not blue and hole 3 is not red.
        [all-there] The code has a red, a blue and a yellow, and no green.
        [counting] There are two greens. They earn both of row 2’s key pegs, so there is no yellow.
        [just-enough] Red earned nothing, so blue and yellow are both in the code.
        [no-whites] There is a yellow, and it earned row 2 no white. So it is in hole 1.
        [nowhere-else] By row 1, hole 1 is not red. A red in another hole would earn row 2 a white, so there is no red.
        [missed] Row 2 missed just one peg, and that is the green. So there is no yellow.
        [what-is-left] Row 2 missed two pegs, and only green is left. So there are two greens.
        [one-change] Only hole 3 changed, and it brought a black. So hole 3 is green.
        [no-change] Hole 3 changed and the blacks did not, so it is neither green nor red.
        [trade] Trading yellow for green brought a key peg. So there is a green, and no yellow.
        [add-key-pegs] Two and one make three, which is the whole code. So there is no orange.
        [add-blacks] Three blacks fill three holes. So holes 1 and 2 are red or yellow, and hole 3 is blue or green.
        [suppose] Suppose that hole 1 is red. Row 1 then leaves only reds, which would earn row 2 two blacks. So hole 1 is not red.
    }
