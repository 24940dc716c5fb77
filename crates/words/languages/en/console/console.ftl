### What the console's commands share. A terminal is 80 columns wide, and sentences wrap.
### Flags such as --resume, and commands such as mastermind games, are typed so in every language.

# The name of the game, at the start of a title.
console-title = Mastermind
# A command that the player types, such as hint. It is English in every language, so put it in
# your language's quotation marks.
console-typed = { $word }
# An example of what to type, such as rbyg.
console-quoted = "{ $text }"
console-error = error: { $reason }
# Makes a sentence of a refusal, such as "there is nothing to undo".
console-sentence = { CAPITAL($reason) }.

# The capital is what Enter alone answers. y and n always work, as do the words of console-yes.
console-question = { $question } [Y/n]
# What a player may type for yes, in lower case, with spaces between. All else is no.
console-yes = y yes

## The board.

# A colour beside its peg, in the key to the letters.
console-color = { CAPITAL($color) }
# A label in the grid of what each hole may hold.
console-hole = Hole { $hole }
# Beside the title of a daily game or puzzle. $date is as 2026-12-24.
console-daily = daily #{ $number }, { $date }
# A clause, which is the $repeats of "The code has 4 pegs, and colours may repeat."
console-repeats =
    { $noun ->
       *[colour] colours may repeat
        [digit] digits may repeat
        [symbol] symbols may repeat
    }
# The same, where they may not.
console-no-repeats =
    { $noun ->
       *[colour] no colour repeats
        [digit] no digit repeats
        [symbol] no symbol repeats
    }
# "It" is the code, of which the sentence before spoke. There are 2 to 8 pegs.
console-it-has = It has { $pegs } pegs, and { $repeats }.

## Each follows the key peg or mark that it explains. $style is as in engine/names.ftl.

console-means-black =
    { $style ->
       *[pegs] black
        [bulls] bull
        [marks] check, or black
    }: { $noun ->
       *[colour] a right colour in the right place
        [digit] a right digit in the right place
        [symbol] a right symbol in the right place
    }
console-means-white =
    { $style ->
       *[pegs] white
        [bulls] cow
        [marks] yield, or white
    }: { $noun ->
       *[colour] a right colour in a wrong place
        [digit] a right digit in a wrong place
        [symbol] a right symbol in a wrong place
    }
console-means-square = a hole left empty
console-means-cross = a peg that matches nothing

## In the lists that help shows, what a command does.

console-does-board = show the rows again
console-does-quit = leave

## The database. $location is a file or an address, and $reason is a system's own words.

console-cannot-open = cannot open the database { $location }: { $reason }
console-new-database = There was no database at { $location }, so this is a new one.
