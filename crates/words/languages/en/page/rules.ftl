### The rules. Names of buttons, boards and modes must be those that the page shows.

rules-title = Rules
rules-lead = A code of coloured pegs hides behind the shield. Find it in as few guesses as you can.

rules-classic = The classic game
rules-classic-code = The code is four pegs in six colours, and a colour may appear more than once. You have ten guesses.
rules-classic-row = Fill a row and submit it. Key pegs beside it tell you how close you came:
rules-classic-keys = Key pegs say how many, never which: their order means nothing. Each peg of the code answers at most one peg of your guess, and black comes first.
rules-show-how = Show me how

rules-example = An example, with a repeated colour
# The code's pegs follow: red, red, blue, green.
rules-example-code = Say the code is
# The guess is yellow, yellow, white, white.
rules-example-none = No yellow and no white in the code, so no key pegs.
# Red, blue, blue, blue.
rules-example-blacks = The red and one blue are in place. The code has only one blue, so the other two earn nothing.
# Green, red, red, red.
rules-example-whites = One red is in place. A second red and the green are in the code, but elsewhere. There is no third red.
rules-example-won = Four black key pegs: the code is broken.

rules-marks = Six pegs, as many guesses as you like, and holes may stay empty. Each hole earns one mark, and marks add to your penalty:
rules-penalty-limit = A hint adds { $cost }. In Deluxe, a wrong guess that brings the penalty to { $limit } ends the game.
# A table of medals, and the penalty that each allows.
rules-reward = Reward
rules-penalty = Penalty
rules-more = more

rules-bulls = The same game on paper: four of the digits 0 to 9, none of them twice. Type them as they are.
rules-play-bulls = Play Bulls and Cows

rules-placing = Placing pegs
rules-placing-tap = Tap a colour to fill the next hole, or drag it to any hole. Tap a hole to clear and select it. Tap a past row to copy it, or drag single pegs out of it.
rules-placing-notes = With Notes on, tap a peg to lock it so that it carries into the next row, and tap a colour to cross it out.
# A table of the keyboard's keys, and what each does.
rules-key = Key
rules-does = Does
# Each argument is one or more keys.
rules-keys-either = { $one } or { $other }
# As the keyboard names them.
rules-keys-erase = Backspace, Delete
rules-keys-enter = Enter
rules-does-place = Place that colour
rules-does-blank = Place a blank, or leave the hole empty
rules-does-erase = Take back a peg; clear the selected hole
rules-does-select = Select a hole
rules-does-visit = Visit past rows, where Enter copies one
rules-does-lock = Lock the selected peg

rules-scores = Scores
rules-scores-breaker = A classic win scores 1,000 points less 100 for each wrong guess or hint: 700 when your fourth guess is right. Boards with more codes score more. A lost game scores nothing.
rules-scores-maker = When you make the code, you earn a point for each guess that the solver needs, and one more if it runs out.

rules-better = Getting better
rules-better-fit = Open with two pairs, or a pair and two others. Then ask of each guess: if this were the code, would every earlier row have earned its key pegs? Hard mode insists on it.
rules-better-probe = Breaking that rule on purpose is a probe, and sometimes the best move. The coach speaks when a guess wastes something that you could have known, and the review after each game weighs them all.
rules-follow-path = Follow the path
# $link reads as rules-explorer.
rules-programs = Programs can play too: see the { $link }.
rules-explorer = API explorer
