### Pegs and key pegs, as labels and as parts of sentences.

color =
    { $color ->
       *[red] red
        [orange] orange
        [yellow] yellow
        [green] green
        [blue] blue
        [purple] purple
        [white] white
        [black] black
        [cyan] cyan
        [pink] pink
        [brown] brown
        [grey] grey
    }
# What a hole with no peg holds.
color-empty = empty

## What a row earned. $style is the board's: black and white key pegs, bulls and cows, or Code
## Breaker's green checks and yellow yield signs. Only move-contradiction reads .brief, and a
## language may do without it. $form is label beside a row of the console, where a count stands
## alone and should be short.

earned-blacks =
    { $style ->
       *[pegs] { $count } black
        [bulls]
            { $count ->
                [one] { $count } bull
               *[other] { $count } bulls
            }
        [marks]
            { $count ->
                [one] { $count } check
               *[other] { $count } checks
            }
    }
    .brief = { $count }
earned-whites =
    { $style ->
       *[pegs] { $count } white
        [bulls]
            { $count ->
                [one] { $count } cow
               *[other] { $count } cows
            }
        [marks]
            { $count ->
                [one] { $count } yield
               *[other] { $count } yields
            }
    }
    .brief = { $count }
earned-nothing =
    { $style ->
       *[pegs] no key pegs
        [bulls] no bulls or cows
        [marks] no checks or yields
    }
    .brief = none
