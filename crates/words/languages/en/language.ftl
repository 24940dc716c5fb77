### What the language is, and how it writes numbers and lists.

# In the language itself, for the switch.
language-name = English
# ltr or rtl.
language-direction = ltr
# The locale in which the page writes numbers, lists and dates.
language-locale = en-GB

number-decimal = .
number-thousands = ,
# The fewest digits that a number with a separator has.
number-grouped = 4

## What goes between two items of a list. $place is earlier or last, $next is the item that
## follows, and $nested is yes if some item has an "and" or an "or" of its own.

list-and =
    { $place ->
        [earlier] {", "}
       *[last]
            { $nested ->
                [yes] {", and "}
               *[other] {" and "}
            }
    }
list-or =
    { $place ->
        [earlier] {", "}
       *[last]
            { $nested ->
                [yes] {", or "}
               *[other] {" or "}
            }
    }
list-commas = {", "}
list-sentences = {" "}
