### What things are called in lists and headings.

# The named boards. Unique has no repeats, and Blanks has empty holes. Code Breaker is a product's name.
label-preset =
    { $preset ->
       *[classic] Classic
        [mini] Mini
        [unique] Unique
        [blanks] Blanks
        [super] Super
        [grand] Grand
        [codebreaker] Code Breaker
        [deluxe] Deluxe
        [bulls] Bulls and Cows
    }
# How the solver chooses its guesses. An answer is the key pegs that a guess earns.
label-strategy =
    { $strategy ->
       *[knuth] Knuth: smallest worst case
        [most-parts] Most different answers
        [entropy] Most information
        [expected-size] Fewest codes left on average
        [simple] First code that fits
        [optimal] Perfect play: fewest guesses on average
    }
# What a win earns in Code Breaker, also inside a sentence. Finisher is for any win that earns no medal.
label-reward =
    { $reward ->
       *[gold] gold
        [silver] silver
        [bronze] bronze
        [finisher] finisher
    }
# How hard a puzzle is.
label-level =
    { $level ->
       *[easy] Easy
        [medium] Medium
        [hard] Hard
    }
# A way of reasoning that puzzles can practise.
label-lesson =
    { $lesson ->
       *[blacks] Black key pegs
        [counting] Counting key pegs
        [whites] White key pegs
        [missing] What a row missed
        [compare-holes] Comparing holes
        [compare-colors] Comparing colours
        [add-rows] Adding rows
        [suppose] Supposing
    }
