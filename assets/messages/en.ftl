# The game’s words, in Fluent’s syntax. docs/translating.md explains it, and has the glossary.

## The panel

free-play = Free play
journey = Journey
daily = Daily
fold-panel = Hide the panel
unfold-panel = Show the panel
menu = Menu
reminder = { $device ->
    [touch] Swipe, drag or tap to move
    [pointer] Click or drag to move
    [gamepad] Stick moves · { $hint } hint
   *[keyboard] Arrows move · { $hint } hint · { $keys } all keys
}
reminder-escape = Esc gives the keys back to the mouse
style = Style
style-corridors = Corridors
style-field = Field
style-cave = Cave
style-puzzle = Puzzle
size = Size
width = Width
height = Height
rings = Rings
difficulty = Difficulty
came-out-as = This one turned out as level { $level }.
level-1 = Gentle
level-2 = Easy
level-3 = Light
level-4 = Fair
level-5 = Twisty
level-6 = Tricky
level-7 = Hard
level-8 = Tough
level-9 = Devious
level-10 = Fiendish
seed = Seed
seed-hint = Any word, or a code
new-maze = New maze
retry = Retry
undo = Last maze
undo-tip = Go back to the maze before this one
no-earlier-maze = There is no earlier maze to go back to.
no-later-maze = There is no later maze to go forward to.
run-caught-up = You got farther in another window, so you go on from there.
run-won-elsewhere = You finished this maze in another window.
cancel = Cancel
close = Close
dismiss = OK

## Shape and rules

section-rules = Shape and rules
classic-rules = Classic rules
shape = Shape
shape-square = Squares
shape-hex = Hexagons
shape-triangle = Triangles
shape-circle = Circle
outline = Outline
outline-none = None
outline-heart = Heart
outline-star = Star
outline-mouse = Mouse
outline-tree = Tree
outline-triangle = Triangle
outline-hexagon = Hexagon
outline-ring = Ring
outline-letters = A name or a word
letters = Letters
first-letters = HELLO
letters-length = Type from 1 to { $most } letters.
letters-missing = These letters cannot be drawn: { $characters }
letters-too-small = These letters need at least { $width } × { $height } cells to be read.
outline-picture = Your picture
outline-open-picture = From a picture…
algorithm = Algorithm
algorithm-automatic = To suit the difficulty
algorithm-backtracker = Backtracker
algorithm-hunt-and-kill = Hunt and kill
algorithm-growing-tree = Growing tree
algorithm-prim = Prim
algorithm-kruskal = Kruskal
algorithm-wilson = Wilson
algorithm-aldous-broder = Aldous-Broder
algorithm-eller = Eller
algorithm-sidewinder = Sidewinder
algorithm-binary-tree = Binary tree
algorithm-division = Division
about-automatic = Made to match the difficulty.
about-backtracker = Long winding corridors, few forks.
about-hunt-and-kill = Long corridors, grown row by row.
about-growing-tree = Winding paths that branch often.
about-prim = Spiky, with many short dead ends.
about-kruskal = Even all over, with short branches.
about-wilson = Every maze is equally likely.
about-aldous-broder = Every maze is equally likely. It is made by one long walk.
about-eller = Made one row at a time.
about-sidewinder = An open top row, easy going up.
about-binary-tree = Its paths all lean one way.
about-division = Long straight walls, and rooms inside rooms.
loops = Loops
ends = Start and cheese
ends-usual = In their usual places
ends-corners = In opposite corners
ends-sides = Left and right
ends-centre = Cheese in the middle
ends-farthest = The longest walk apart
ends-random = Anywhere
crumbs = Crumbs
fog = Fog

## Journey and daily

journey-level = Level { $number } of { $count }
level-locked = Win the levels before it first.
skip-to-maze = Skip to a maze
skip-scene = Skip
mouse-hole = The mouse hole
hole-is-open = A mouse hole is open
mouse-hole-of = { $place }: mouse hole
mouse-hole-about = { $place } hides four hard puzzles. Win medals there to open them.
medals-lacking = Win { $count ->
    [one] 1 more medal
   *[other] { $count } more medals
} in this place.
journey-complete = You finished the journey!
prompt-move = Use the arrow keys ← ↑ ↓ →, or drag the mouse, to reach the cheese.
prompt-dead-ends = A dead end? Just turn round. Dots show where you have been.
prompt-run = { $device ->
    [touch] A swipe runs all the way to the next fork.
   *[other] Hold Shift to run to the next fork. B goes back to the last one.
}
prompt-field = An open field: find the shortest way round the rocks.
prompt-hex = { $device ->
    [touch] Hexagons! Swipe at a slant, or drag the mouse.
   *[other] Hexagons! Press two arrows together to go diagonally.
}
prompt-cave = A cave: find the way from the top to the bottom.
prompt-loops = Now there is more than one way. Which is the shortest?
prompt-crumbs = Collect every crumb first, and then the cheese.
prompt-triangle = Triangles! Each key takes the opening nearest to its direction.
prompt-mask = A maze can fill any outline.
prompt-circle = The cheese is in the centre. Two arrows together go diagonally.
prompt-fog = Fog! You see only along corridors, and remember what you saw.
prompt-finale = The last maze. Take your time, and good luck!
daily-about = Everyone gets the same ones. Pick any day.
daily-result = Scurry { $date } · score { $score }
story-tries = { $count ->
    [one] 1 try
   *[other] { $count } tries
}
story-catches = { $count ->
    [one] 1 catch
   *[other] { $count } catches
}
story-take-backs = { $count ->
    [one] 1 take-back
   *[other] { $count } take-backs
}
story-hints = { $count ->
    [one] 1 hint
   *[other] { $count } hints
}
copy-result = Copy my result
copied = Copied.
copied-unwinnable = Copied, but this drawing cannot be won yet.
your-best = Best:
first-journey = The first journey
new-journey = The new journey
first-level-number = First journey, level { $number }
map = Map
start-journey = Start the journey
chapter-complete = You finished the chapter!
the-end = The end
see-ending = The ending
ending = From the pantry to the chimney tops, the cat never once kept you from the cheese. But the biggest cheese of all hangs too high for either of you, so you sit and look at it together. Thank you for playing.
how-to-move = { $device ->
    [touch] Swipe, or drag the mouse, to reach the cheese.
    [keyboard] Use the arrow keys ← ↑ ↓ → to reach the cheese.
    [pointer] Click along the path, or drag the mouse to the cheese.
    [gamepad] Use the stick or the d-pad to reach the cheese.
   *[any] Use the arrow keys, or click along the path, to reach the cheese.
}
how-to-go-diagonally = Press two arrows together to go diagonally.
out-of-reach = { $device ->
    [touch] There is a wall in the way. Tap along an open path.
   *[other] There is a wall in the way. Click along an open path.
}
out-of-line = { $device ->
    [touch] Here you move one turn at a time. Swipe, or tap beside the mouse.
   *[other] Here you move one turn at a time. Click beside the mouse.
}
on-stairs = You are on the stairs.
par-from-above = You have seen the maze from above, so par is now the shortest way.
daily-maze = Maze
next-puzzle = The day’s puzzle
daily-puzzle-today = Today’s puzzle
daily-puzzle-of = Puzzle of { $date }
daily-maze-of = Maze of { $date }
daily-puzzle-result = Scurry puzzle { $date } · score { $score }
day-to-come = That day has not come yet.
streak = { $days } days in a row!
best-time = Best time: { $time }
new-fastest = A new best time!
# From Monday to Sunday, with a space between them.
weekdays = M T W T F S S
month-of-year = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
# The month as it stands in `date`, which gets it as $month. Keep it short.
month-in-date = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
# $order is the custom of the player’s country. A language with only one order need not ask for it.
date = { $order ->
    [month-first] { $month } { $day }, { $year }
   *[day-first] { $day } { $month } { $year }
}
earlier-month = Earlier month
later-month = Later month
page-back = Back
show-position = Show my position

## The journey’s chapters, and each level’s idea

place-pantry = The pantry
place-parlour = The cat’s parlour
place-garden = The hedge garden
place-meadow = The meadow
place-cave = The dark cave
place-cellar = The cellar
place-larder = The frozen larder
place-attic = The attic
place-rooftop = The rooftop
chapter-flaps = The garden flaps
chapter-switches = The old mine
chapter-crates = The storeroom
idea-first-steps = There is cheese in the pantry. Go and get it!
idea-dead-ends = A dead end? Just turn round. Dots show where you have been.
idea-so-near = So near, and yet so far: you will pass the cheese before you get it.
idea-the-wrong-way = The turning that points at the cheese is not always the right one.
idea-two-ways = Now there is more than one way. Which is the shortest?
idea-crumbs = Collect every crumb first, and then the cheese.
idea-first-things-first = The nearest crumb is not always the best one to get first.
idea-the-cat-wakes = Uh-oh. All that crunching has woken the cat.
idea-behind-the-wall = The cat is fast but not clever. Get it stuck behind a wall.
idea-sit-still = Sometimes the best move is to wait.
idea-walk-away = Walk away from the cheese, and the cat will follow.
idea-home-again = You will come back to where you began, but the cat will not.
idea-just-a-whisker = The cheese is a whisker away. Deal with the cat first.
idea-mouse-hole = A mouse hole! You fit through it, and the cat does not.
idea-in-and-out = In one hole and out the other, until the cat is dizzy.
idea-round-the-room = Lead the cat right round the room, and slip out to the garden.
idea-honeycomb = Out in the garden, paths have six sides.
idea-busy-bees = Like a bee, visit every crumb in one good round.
idea-rose-bed = The cheese is in the middle of the rose bed.
idea-out-to-get-in = To get in, you must go out again.
idea-trellis = Here every step is a zigzag.
idea-sweetheart = The gardener has clipped a heart, with long dead ends.
idea-topiary = Many ways lead through the tree. Find the shortest.
idea-cat-in-the-hedge = The cat has followed you out, and there is a crumb to fetch.
idea-round-the-rocks = It looks open, but the rocks make you go the long way.
idea-back-to-go-on = Start by going the wrong way.
idea-left-or-right = Left or right of each rock? Count before you go.
idea-picnic = A picnic! Plan one round for all four crumbs.
idea-dead-end-dell = The widest way leads nowhere.
idea-sleepy-cousin = The cat has brought its sleepy cousin.
idea-tall-cousin = The tall cousin thinks the other way round.
idea-both-at-once = Two cats, and one trick must fool them both.
idea-tunnels = Down a rabbit hole, into winding tunnels.
idea-false-trail = Look along a tunnel before you take it.
idea-lantern = It is dark! Your lantern shows only what is in sight.
idea-follow-your-nose = You can smell the cheese. Follow your nose.
idea-nose-can-lie = Here your nose will fool you.
idea-been-here-before = These tunnels join up. Your trail says if you have been here.
idea-crumbs-in-the-dark = Remember the way: you will need it for the next crumb.
idea-the-deep = Round and down to the deepest cave, where the cellar begins.
idea-locked-out = The gate is locked. Fetch its key first.
idea-key-to-a-key = One key lies behind the other’s gate.
idea-on-the-way = Keys and crumbs: pick up each when you are passing.
idea-the-vault = Three gates keep the cheese safe.
idea-errands = The cheese is next door. Which key first?
idea-safe-behind-bars = A shut gate stops the cat too.
idea-open-for-both = Once you have the key, the gate is open for the cat as well.
idea-the-jailer = Two keys, one hole, and a cat on guard.
idea-whee = Ice! You slide until something stops you.
idea-slide-past = It is easy to pass the cheese, and hard to stop there.
idea-long-way-round = Slide away first, to come back from the other side.
idea-frozen-crumbs = You pick up crumbs as you slide over them.
idea-frozen-key = A shut gate is something to stop against, until you open it.
idea-figure-skating = Work backwards: where could you slide to the cheese from?
idea-cold-paws = The cat does not slide. Now you are the faster one.
idea-thin-ice = Let the cat come near, and then whizz away.
idea-under-the-beam = Up the drainpipe! Here paths go under each other.
idea-over-and-under = You will go both over and under the same bridge.
idea-tangle = Over or under? More than one way gets there.
idea-upstairs = The cheese is upstairs.
idea-down-to-go-up = Sometimes you must come down to go up.
idea-the-tower = Round and round the tower, up and down.
idea-key-downstairs = The key and its gate may be on different floors.
idea-the-whole-loft = Bridges and stairs together, all the way to the skylight.
idea-night-watch = On the roof, one trap is not enough for the cat.
idea-two-chimneys = Two cats and two holes. Keep one wall between you.
idea-midnight-feast = Each crumb needs the cat somewhere else.
idea-frosty-slates = The slates are icy, and the key is out there.
idea-patience = Be patient. Let the cat walk into the trap.
idea-skylight = Think where both cats will be when the gate opens.
idea-the-long-lure = The cheese is only a few steps away, but first you must lead the cat far off.
idea-cheese-moon = The last one: all that you have learned, under the cheese moon.
idea-round-the-rose = Take the cat for a walk round the middle.
idea-gap-in-the-hedge = There is a gap in the hedge, and the cat is too fat for it.
idea-one-way = A flap opens only one way. Follow its arrow.
idea-after-you = The cat goes through flaps too, and cannot come back.
idea-no-way-back = Go out by one flap, and come back by the other.
idea-in-one-out-the-other = Some flaps are for you, and some are for the cat.
idea-cat-and-mouse = This cat hardly ever stops. Keep moving.
idea-the-lodger = The cat will sit on your cheese. Let it, and then lead it away.
idea-three-corners = Two corners of the cave are worth a visit.
idea-click = Step on the switch, and watch the shutter.
idea-on-and-off = One press is not enough.
idea-shut-the-cat-out = A shut shutter stops the cat as well.
idea-helping-paw = Let the cat press the switch for you.
idea-heave-ho = Walk into the crate to push it.
idea-in-the-way = A crate is a wall that you can move.
idea-round-the-bend = Push it one way, and then walk round and push it another.
idea-two-to-move = Two crates, and each has its place.
idea-over-the-tiles = Out on the roof at last. Mind the crumbs between the tiles.
idea-four-corners = The way leads through the corners.
idea-hide-and-seek = One trap leads only to the next.
idea-cat-on-the-cheese = Sometimes the safest place for the cat is on the cheese.
idea-leftovers = You will walk over the cheese before you may eat it.
idea-statues = Standing still is a move, and you will need it more than once.
idea-changing-places = Head for the cat’s side of the room, and bring it over to yours.
idea-nose-to-nose = The cat stays close. Keep finding a wall to hide behind.
idea-through-the-skirting = You will use the holes again and again.
idea-merry-go-round = Go round once, and park the cat on the way.
idea-one-way-street = You go through every flap, and the cat follows you through one.
idea-cat-flap = These flaps are mostly for the cat.
idea-crossroads = Every plan comes back to one square.
idea-single-file = Two cats on one square are easier than two apart.
idea-far-apart = Trap the fast cat, and keep ahead of the slow one.
idea-tag = The cat gets little rest, and nor do you.
idea-grand-tour = You will see most of the meadow.
idea-click-clack = The switches will be busy.
idea-hired-paw = The cat does most of the pressing.
idea-your-turn = You and the cat both press the switch.
idea-echo = You keep coming back to the start, and it is never the same.
idea-not-yet = Leave the key for as long as you can.
idea-put-it-back = The crate goes back to where it has been.
idea-barricade = Build a wall where the cat will need one.
idea-heavy-lifting = There is much pushing to do before the cheese.
idea-ricochet = Short steps line you up for the long slides.
idea-curling = Put the crates where you will need to stop.
idea-cold-shoulder = Turn your back on the cheese.
idea-snowed-in = You pass the cheese early, and eat it late.
idea-hands-off = You will pass the key many times. Leave it where it is.
idea-toy-box = The crate and the switch take turns.
idea-puppet-show = To and fro, with the cat on a string.
idea-one-last-push = The crate can wait until nearly the end.
idea-the-long-way-home = Many of your steps lead away from the cheese.
idea-along-the-gutter = Much of the way is along the edge of the roof.
idea-the-prowler = Lead the cat all over the roof.
idea-nine-lives = Most turns have a trap in them.
title-first-steps = First steps
title-dead-ends = Dead ends
title-so-near = So near
title-the-wrong-way = The wrong way
title-two-ways = Two ways
title-crumbs = Crumbs
title-first-things-first = First things first
title-the-cat-wakes = The cat wakes
title-behind-the-wall = Behind the wall
title-sit-still = Sit still
title-walk-away = Walk away
title-home-again = Home again
title-just-a-whisker = Just a whisker
title-mouse-hole = Mouse hole
title-in-and-out = In and out
title-round-the-room = Round the room
title-honeycomb = Honeycomb
title-busy-bees = Busy bees
title-rose-bed = Rose bed
title-out-to-get-in = Out to get in
title-trellis = Trellis
title-sweetheart = Sweetheart
title-topiary = Topiary
title-cat-in-the-hedge = Cat in the hedge
title-round-the-rocks = Round the rocks
title-back-to-go-on = Back to go on
title-left-or-right = Left or right?
title-picnic = Picnic
title-dead-end-dell = Dead-end dell
title-sleepy-cousin = Sleepy cousin
title-tall-cousin = Tall cousin
title-both-at-once = Both at once
title-tunnels = Tunnels
title-false-trail = False trail
title-lantern = Lantern
title-follow-your-nose = Follow your nose
title-nose-can-lie = A nose can lie
title-been-here-before = Been here before
title-crumbs-in-the-dark = Crumbs in the dark
title-the-deep = The deep
title-locked-out = Locked out
title-key-to-a-key = Key to a key
title-on-the-way = On the way
title-the-vault = The vault
title-errands = Errands
title-safe-behind-bars = Safe behind bars
title-open-for-both = Open for both
title-the-jailer = The jailer
title-whee = Whee!
title-slide-past = Slide past
title-long-way-round = Long way round
title-frozen-crumbs = Frozen crumbs
title-frozen-key = Frozen key
title-figure-skating = Figure skating
title-cold-paws = Cold paws
title-thin-ice = Thin ice
title-under-the-beam = Under the beam
title-over-and-under = Over and under
title-tangle = Tangle
title-upstairs = Upstairs
title-down-to-go-up = Down to go up
title-the-tower = The tower
title-key-downstairs = Key downstairs
title-the-whole-loft = The whole loft
title-night-watch = Night watch
title-two-chimneys = Two chimneys
title-midnight-feast = Midnight feast
title-frosty-slates = Frosty slates
title-patience = Patience
title-skylight = Skylight
title-the-long-lure = The long lure
title-cheese-moon = Cheese moon
title-round-the-rose = Round the rose
title-gap-in-the-hedge = Gap in the hedge
title-one-way = One way
title-after-you = After you
title-no-way-back = There and back
title-in-one-out-the-other = In one, out the other
title-cat-and-mouse = Cat and mouse
title-the-lodger = The lodger
title-three-corners = Cornered
title-click = Click
title-on-and-off = On and off
title-shut-the-cat-out = Shut the cat out
title-helping-paw = Helping paw
title-heave-ho = Heave-ho
title-in-the-way = In the way
title-round-the-bend = Round the bend
title-two-to-move = Two to move
title-over-the-tiles = Over the tiles
title-four-corners = Corner to corner
title-hide-and-seek = Hide and seek
title-cat-on-the-cheese = Cat on the cheese
title-leftovers = Leftovers
title-statues = Statues
title-changing-places = Changing places
title-nose-to-nose = Nose to nose
title-through-the-skirting = Through the skirting
title-merry-go-round = Merry-go-round
title-one-way-street = One-way street
title-cat-flap = Cat flap
title-crossroads = Crossroads
title-single-file = Single file
title-far-apart = Far apart
title-tag = Tag
title-grand-tour = Grand tour
title-click-clack = Click-clack
title-hired-paw = Hired paw
title-your-turn = Your turn
title-echo = Echo
title-not-yet = Not yet
title-put-it-back = Put it back
title-barricade = Barricade
title-heavy-lifting = Heavy lifting
title-ricochet = Ricochet
title-curling = Curling
title-cold-shoulder = Cold shoulder
title-snowed-in = Snowed in
title-hands-off = Hands off
title-toy-box = Toy box
title-puppet-show = Puppet show
title-one-last-push = One last push
title-the-long-way-home = The long way home
title-along-the-gutter = Along the gutter
title-the-prowler = The prowler
title-nine-lives = Nine lives

## Share and print

section-share = Share and print
share = Share
code = This maze’s code
no-code = This maze is too big for a code. To share it, save it as Data (JSON).
code-unwinnable = This drawing cannot be won yet, so a friend could not play it.
first-of-several-codes = There were several codes. This is the first.
copy = Copy
copy-link = Copy link
paste = Paste
play-a-code = Play a code
code-hint = Type it, then press Enter
open-file = Open a photo or file…
open-file-tip = A photograph of a printed maze, a picture, text or JSON. You can also drop one on the window.
remove-pictures = Remove saved pictures ({ $count })
remove-pictures-tip = The game keeps a copy of a picture that you open, to show under its maze. The maze stays.
save-as = Save as
format-pdf = Worksheet (PDF)
format-png = Picture (PNG)
format-svg = Drawing (SVG)
format-text = Text
format-json = Data (JSON)
format-tiles = Tile map (text)
format-csv = Table (CSV)
maze-count = Mazes
maze-count-about = { $count ->
    [1] The maze on screen.
   *[other] A set made from the free play settings.
}
per-page = Mazes on a page
paper-a4 = A4
paper-letter = Letter
landscape = Landscape
make-booklet = Make a booklet…
booklet = Booklet
save-booklet = Save as PDF…
age = Age
first-level = From
last-level = To
wall-points = { $points ->
    [0] To suit the maze
   *[other] { $points } pt
}
with-answers = Answers at the back
booklet-grows = Mazes grow, and fill the page
booklet-about = The mazes have the style, shape and rules of free play.
booklet-story = Story book
booklet-names = Names
booklet-story-about = A cover, a story, a mix of mazes that suits the age, and a certificate.
booklet-cover = Cover, story and certificate
names = A name on each line
names-open = Open a class list…
names-empty = Type or paste some names, one on each line.
names-too-many = A list has at most { $most } names.
names-columns = Line { $line } has more than one thing on it. Give each name a line of its own.
names-long = The name on line { $line } has more than { $most } letters.
list-encoding = Line { $line } cannot be read. Save the file as UTF-8 text.
export-small-for-coins = A cat puzzle’s squares are { $millimetres } mm wide, which is too small for coins. Print one on an upright page.
then-answers = then the answers
booklet-no-site = For QR codes, give the browser game’s address under Options.
page-preview = The page as it will be printed
earlier-page = Earlier page
later-page = Later page
other-mazes = Other mazes
title = Title
title-hint = Optional
cell-size = Cell size
wall-width = Wall width
with-solution = With the solution
answers = Answers
sheet-name = Name
sheet-date = Date
sheet-task = Draw a path from the mouse to the cheese.
sheet-task-crumbs = Draw a path from the mouse to the cheese. Pick up every crumb on the way.
sheet-task-puzzle = Find the moves that bring the mouse to the cheese.
sheet-par = { $count ->
    [one] Win in 1 move
   *[other] Win in { $count } moves
  }
sheet-coins = Use coins for the mouse and the cat. In each turn, move the mouse one square up, down, left or right, or wait.
sheet-cat-rule = A cat only ever steps closer to you, and never through a wall. If it cannot, it stays still.
sheet-cat-ends = If a cat reaches you, you are caught and lose: start again. Reach the cheese, and you win at once.
sheet-cat-comes = 1. You wait. The cat comes closer.
sheet-cat-stays = 2. You wait. The wall keeps the cat still.
sheet-cat-goes-round = 3. You step down. Oh no, it can come round!
book-title = My Maze Book
book-subtitle = Help the little mouse find the cheese
book-owner = This book belongs to
book-play = Play it on a screen
certificate = Certificate
certificate-for = { $count ->
    [one] found the way to the cheese. Well done!
   *[other] found the way through { $count } mazes, and the little mouse has had its supper. Well done!
  }
certificate-colour = Colour in a cheese for each maze that you solved.
certificate-signed = Signed
story-pantry = The little mouse wakes up hungry. Is that cheese, behind the jam?
story-parlour = One nibble is not enough. On tiptoe, past the teapot!
story-garden = Out in the garden, a snail has seen cheese among the flowers.
story-meadow = Someone has had a picnic in the meadow. What did they leave?
story-hill = Whoosh! The wind blows the smell of cheese over the hill.
story-cave = The cave is dark, but a bat squeaks: “This way!”
story-cellar = A tunnel leads to the cellar, where the old cheeses sleep.
story-larder = Brr! The larder is icy. Quick, before your whiskers freeze!
story-attic = Up in the attic, someone has hidden a snack behind the old trunk.
story-rooftop = Out on the roof, the owl is looking the other way. Now!
story-moon = The moon is big and yellow. Could it be made of cheese?
story-home = Home at last, and the biggest cheese of all is waiting for supper.
story-cat = But hush, the cat is awake! Can you trick it, and reach the cheese?
save-file = Save…
making = Making the maze…
writing = Saving…
exported = { $count ->
    [1] Saved { $path }
   *[other] Saved { $count } files. The first is { $path }
}
downloaded = { $count ->
    [one] { $path } was sent to your browser.
   *[other] { $count } files were sent to your browser.
} If nothing appears, open this page in Safari, Chrome or Firefox.
dialog-open = Open
dialog-save = Save
dialog-replace = Replace
dialog-replace-question = is already there. Replace it?
dialog-places = Places
dialog-drives = Drives
dialog-removable = Removable drives
dialog-home = Home
dialog-desktop = Desktop
dialog-documents = Documents
dialog-downloads = Downloads
dialog-music = Music
dialog-pictures = Pictures
dialog-videos = Videos
dialog-file = File:
dialog-name-empty = Type a name.
dialog-name-taken = That name is taken.

## Watching

section-watch = Watch it happen
carver = Carved by
watch-carving = Watch it carve
solver = Solved by
watch-solving = Watch it search
solver-breadth-first = Breadth first
solver-a-star = A*
solver-depth-first = Depth first
solver-wall-follower = Wall follower
solver-dead-end-filling = Dead-end filling
about-breadth-first = Spreads evenly, like water.
about-a-star = Spreads toward the cheese first.
about-depth-first = Follows one branch to its end.
about-wall-follower = Keeps its left paw on the wall.
about-dead-end-filling = Fills dead ends until a route is left.
heat-map = Heat map of distances
watch-assists = A search or the heat map shows the way. This maze then gives no medal for a week.
watch-unsuited = Watching needs a maze of at most 100 × 100 cells.
watch-found = found a route of { $steps } steps
watch-gave-up = went round in a circle and gave up
watch-stop = Back to the game
rival = Racing against
no-rival = Nobody
watch-race = Watch them race
solver-race = Who finds the cheese first?
solver-first = { $name } wins!
watch-extras = is done. Now for stairs, bridges, loops or gates.
legend-visited = Visited: { $count }
legend-frontier = Frontier: { $count } to do
legend-route = Route: { $count }
legend-no-route = Route: –
legend-gave-up = Gave up
legend-untouched = Not reached
legend-head = It is here
legend-farthest = Farthest: { $steps } steps
how-backtracker =
    Knock through to a new neighbour, chosen at random.
    Remember the cell you came from.
    With no new neighbour left, go back one cell.
how-hunt-and-kill =
    Keep knocking through to a new neighbour, chosen at random.
    When stuck, hunt row by row for a new cell beside the maze, and join it on.
how-growing-tree =
    Pick a frontier cell, often the newest, and knock through to a new neighbour.
    Add that neighbour to the frontier.
    A cell with no new neighbour leaves the frontier.
how-prim =
    Every new cell beside the maze joins the frontier.
    Pick any frontier cell, and knock through to the maze.
    That cell is now part of the maze.
how-kruskal =
    Take all the walls one by one, in random order.
    If no path joins its two sides yet, knock it down.
    If one does, leave it standing.
how-wilson =
    From a cell outside the maze, wander at random until you meet the maze.
    Carve the way you came, leaving out every loop.
how-aldous-broder =
    Step to any neighbour at random, until every cell has been visited.
    If the cell is new, knock down the wall on the way in.
    If you have been there before, just walk on.
how-eller =
    Along a row, toss a coin to join neighbours that no path joins yet.
    Open at least one way down from each joined group.
    In the last row, join all the groups that are left.
how-sidewinder =
    Along a row, toss a coin to make each run longer or end it.
    Open one way up from each run. The top row is one long run.
how-binary-tree =
    In each cell, toss a coin. Heads: knock through upward.
    Tails: knock through to the right.
    At the top and the right edge there is only one way to go.
how-division =
    Split a wide room with a wall from top to bottom, and leave one gap.
    Split a tall room with a wall from side to side, and leave one gap.
    Do the same in both parts, until all are corridors.
how-breadth-first =
    Take the frontier cell that has waited longest.
    Add its new neighbours to the frontier.
    At the cheese, follow the way back: no route is shorter.
how-a-star =
    Take the frontier cell with the fewest steps so far, plus a guess at the rest.
    Add its new neighbours to the frontier.
    At the cheese, follow the way back: no route is shorter.
how-depth-first =
    Go on to a neighbour that you have not visited.
    At a dead end, go back one cell.
    At the cheese, the cells that you did not go back from are a route.
how-wall-follower =
    Keep your left paw on the wall, and walk on.
    Back at a cell on your route? All since then was a detour.
    At the cheese, your walk without its detours is a route.
how-dead-end-filling =
    Fill in each dead end, except the start and the cheese.
    If that makes its neighbour a dead end, fill that in too.
    When no dead end is left, the open cells hold the route.
play = Play
single-step = Step
replay = Replay
timeline = Timeline
speed = Speed

## Records

section-records = Records
no-records = Win a maze, and your best runs will be here.
totals = { $wins ->
    [one] 1 win
   *[other] { $wins } wins
} · { $steps } steps
best-runs = Best runs
run-summary = { $steps } steps, par { $par }
play-again = Race your best run
maze-from-file = A maze from a file
first-attempt = First attempt
medal-gold = Gold
medal-silver = Silver
medal-bronze = Bronze
medal-tip = { $medal }: at most { $steps } steps

## Options

section-options = Options
language = Language
language-of-system = Same as the system
theme = Theme
theme-light = Light
theme-dark = Dark
theme-high-contrast = High contrast
scale = Interface size
pace = Speed
steps-a-second = { $count } steps a second
always-run = Always run to the next fork
show-clock = Show the clock
show-ghost = Race my fastest run
reduced-motion = Reduce motion
volume = Volume
mute = Mute
tones = Tones for the open ways
site = Address of the browser game
site-tip = With this, Copy gives a link that anyone can open.
site-wrong = An address begins with https:// and has no spaces.
change-keys = Keys…

## Keys

keys = Keys
reset-keys = Reset
press-a-key = Press a key…
keys-rebind = To change a key, choose its entry and then press the new key.
keys-fixed = Shift with a direction runs to the next fork, and two arrows together go diagonally. Ctrl+Z takes back a puzzle’s turn, or else brings back the last maze, and Ctrl+Y redoes. Ctrl+V plays a copied code. Tab goes to the panel, and Esc comes back.
keys-pointer = Drag to lead the mouse. Click along an open corridor, or where it has been, to walk there. The wheel zooms.
keys-gamepad = Gamepad: stick or d-pad moves, a trigger runs, Start pauses, Y retries, A waits, takes stairs or goes on, B goes back or takes back, X hints, and pressing the right stick changes the view. In a puzzle the triggers rewind and redo, the right stick looks ahead, and pressing the left stick sets the bookmark and the right goes back to it.
action-up = Up
action-down = Down
action-left = Left
action-right = Right
action-up-left = Up and left
action-up-right = Up and right
action-down-left = Down and left
action-down-right = Down and right
action-back = Back to the last fork
action-wait = Wait, where there is a cat
action-take-back = Take back a turn, in a puzzle
action-redo = Redo a turn
action-bookmark = Put the bookmark here
action-to-bookmark = Go to the bookmark
action-look-ahead = Look ahead, in a puzzle
action-stairs = Take the stairs
action-upstairs = Go upstairs
action-downstairs = Go downstairs
action-view = Mouse’s view, or from above
action-edit = Draw, or play the drawing
action-hint = Hint
action-pause = Pause
action-retry = Retry
action-new-maze = New maze
action-last-maze = Back to the last maze
action-forward-maze = Forward to the later maze
action-next = Next, after a win
action-zoom-in = Zoom in
action-zoom-out = Zoom out
action-zoom-reset = Usual zoom
action-mute = Mute
action-say-again = Say where I am (screen reader)
action-say-more = Say more (screen reader)
action-panel = Hide or show the panel
action-full-screen = Full screen
action-keys = This list

## Playing

steps = { $count ->
    [one] step
   *[other] steps
}
par = par
par-tip = Par is the fewest steps that reach the cheese.
par-in-fog-tip = In fog, par is how many steps a good explorer needs.
position = at { $x }, { $y }
position-in-circle = ring { $ring }, cell { $place }
pause = Pause
paused = Paused
resume = Go on
assisted = With help
assisted-tip = You saw the way, so this maze gives no medal for a week.
crumbs-first = { $count ->
    [one] Not yet: there is one more crumb to find.
   *[other] Not yet: there are { $count } more crumbs to find.
}
hint = Hint
hint-an-idea = Idea
hint-the-way = Show me
two-ways = { $device ->
    [touch] Two ways lead there. Swipe at a slant to choose one.
   *[other] Two ways lead there. Press two arrows together to choose one.
}
hint-branch-tip = Says if you are going the right way. It costs 2 points.
hint-junction-tip = Shows where to go back to. It costs 5 points.
hint-route-tip = Shows the next part of the way. It costs 10 points, and the medal for a week.
hint-right-track = You are on the right track. Ask again to see the way (10 points, no medal).
hint-wrong-branch = This is the wrong way. Ask again to see where to go back to (5 points).
hint-junction = Go back to the ring, { $steps ->
    [one] 1 step
   *[other] { $steps } steps
} away. Ask again to see the way (10 points, no medal).
hint-route = Follow the arrows.

## Puzzles

key-count = Keys and gates
wait = Wait
take-back = Take back
scrub = Turns of this try
bookmark = Put the bookmark here
to-bookmark = Go to the bookmark
no-bookmark = There is no bookmark yet.
look-ahead = Look ahead
look-ahead-prompt = { $device ->
    [touch] Tap a square to see where the cat would be. Tap it again to walk there.
    [pointer] Point at a square to see where the cat would be. Click to walk there.
    [gamepad] Choose a square to see where the cat would be. A walks there, and B leaves.
   *[other] Choose a square to see where the cat would be. Enter walks there, and Esc leaves.
}
explore-prompt = Move the ring to look round the board. Esc leaves.
no-safe-walk = You cannot walk straight there safely.
second-cat = Two cats
surprise-me = Surprise me
pieces-go-together = A hole needs a cat, and a crate needs a cat or ice. They are added for you.
ladder = Ladder
ladder-title = Ladder · puzzle { $number }
ladder-rating = Rating
ladder-rung = Puzzle { $number } · level { $level }, { $name }
ladder-solved = Solved without a hint: { $count }
ladder-about = Solve one without a hint, and the next is a little harder. Use a hint, and they get easier.
ladder-skip = Skip this one
next-rung = Next puzzle
more-puzzles = Puzzle ladder
nothing-to-take-back = There is no turn to take back.
won-stays-won = You have won this one. Press Retry to play it again.
terminal-too-short = Part of the board is hidden: make the terminal taller.
show-rules = Rules
got-it = Got it
next-rule = Next
caught = Caught! Take back a turn, and try another way. It costs nothing.
held-back = The cat would catch you there.
crate-stuck = The crate needs empty floor behind it.
shutter-shut = That shutter is shut. A switch opens it.
gate-shut = This gate opens with the key that has its shape.
rule-cat = Each time you move or wait, the cat takes two steps toward you. It goes sideways if it can, and otherwise up or down.
rule-vertical-cat = The tall cat takes two steps toward you, up or down first.
rule-slow-cat = The round cat takes one step toward you, sideways first.
rule-slow-vertical-cat = The tall round cat takes one step toward you, up or down first.
rule-hole = You fit through a hole in a wall, and a cat does not.
rule-ice = On ice you slide until a wall or plain floor stops you.
rule-gate = A key opens the gate that has its shape.
rule-flap = A flap opens only the way that its arrow points.
rule-switch = A switch opens and shuts the purple shutters. You or a cat can step on it.
rule-shutter = A shut shutter is a wall. Only a switch opens it.
rule-crate = Walk into a crate to push it one square, on to empty floor. A cat cannot get past it.
rule-tip-cat = It never steps away from you, so get it stuck behind a wall. Reach the cheese, and you win at once.
rule-tip-vertical-cat = A cat’s tag shows the way that it tries first, and how many steps it takes.
rule-tip-slow-cat = It is no faster than you, but it can still corner you.
rule-tip-slow-vertical-cat = It is no faster than you, but it can still corner you.
rule-tip-hole = To a cat it is a wall.
rule-tip-ice = A whole slide is one step, and picks up what it passes. Only you slide.
rule-tip-gate = Step on the key, and its gate stays open for everyone.
rule-tip-flap = From the other side it is a wall, for you and for a cat.
rule-tip-switch = Every shutter changes at once, and a shut one is a wall. To press it again, step off and on.
rule-tip-shutter = When its bars have sunk into the floor, anyone can go through.
rule-tip-crate = You cannot pull it, so mind the corners.
moves-legend = Answer:
moves-legend-with-wait = Answer (• is a wait):
par-in-puzzle-tip = Par is the fewest turns that win.
hint-winnable-tip = Says if you can still win. It costs 2 points.
hint-take-back-tip = Says how many turns to take back. It costs 5 points.
hint-idea-tip = Marks the next thing that has to happen. It costs 5 points.
hint-solution-tip = Plays the whole answer. It costs 10 points.
hint-moves-tip = Shows the next five moves. It costs 10 points, and the medal for a week.
hint-can-win = You can still win, in { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}. Ask again for an idea (5 points).
hint-cannot-win = There is no way to win from here. Ask again to learn how far back to go (5 points).
hint-take-back = Take back { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}. Ask again for an idea (5 points).
hint-take-back-first = Take back { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}, and the next moves will show.
hint-moves = Next:  { $moves }
hint-moves-with-wait = Next:  { $moves }   (• is a wait)
hint-too-hard = This puzzle is too big for a hint here.
hint-idea-lure = Get the cat to the marked square.
hint-idea-push = The crate goes to the marked square.
hint-idea-fetch = Fetch what is on the marked square.
hint-idea-press = Step on the marked switch.
hint-idea-reach = Get to the marked square.
hint-idea-cheese = The cheese is next.
hint-after-idea = The next hint shows moves, and costs the medal.
hint-idea-take-back = First take back { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}. The mark shows what has to happen after that.
solution-playing = This is the answer. Move to take over.
terminal-keys-puzzle = Arrows move · . wait · U take back · Y redo · K mark · J to mark · H hint · R retry · N new · P pause · Q quit
terminal-caught = Caught! U takes back a turn, and R starts again.
terminal-lesson = { $tile }  { $rule } (Enter: got it)
no-puzzle = No good puzzle fits here. Choose a bigger board, or fewer pieces.
too-many-keys = This maze has room for only { $most } keys. Choose fewer, or a larger maze.
pieces-not-square = A puzzle’s pieces, such as cats and ice, need a square grid with one floor and no bridges.
pieces-too-many = A maze has at most 2 cats, 2 crates, 4 gates, 8 switches and 32 shutters.
pieces-cell = A piece cannot be on cell { $cell }: it is the start, solid, or outside the maze.
pieces-crowded = A switch or a crate needs a cell of its own, and cell { $cell } is taken.
pieces-passage = A gate, a hole, a flap or a shutter needs a passage of its own, and cells { $first } and { $second } have none.
pieces-too-many-states = This puzzle is too big to solve. It has over { $most } positions.
read-pictured-extras = The picture has crumbs, gates, bridges, floors or a puzzle’s pieces. Open its code or its JSON instead.
export-extras = Text cannot hold gates, bridges, floors or a puzzle’s pieces. Save the maze as a PDF, a picture or JSON.

## Bridges, floors and first person

bridges = Bridges
floors = Floors
floor-of = floor { $floor } of { $floors }
upstairs = Go up
downstairs = Go down
rule-bridge = At a bridge, go straight over it or straight under it.
rule-tip-bridge = The way under is one step. You cannot turn on to the other path.
rule-stairs = Stairs lead to the same place on the floor above or below.
rule-tip-stairs = Stand on them, and go up or down. The cheese is on the top floor.
terminal-stairs = Stairs! F takes them.
view-first-person = Mouse’s view
view-above = From above
view-not-puzzles = A puzzle is always seen from above.
first-person-keys = { $device ->
    [touch] Tap ahead to step, or at a side to turn.
    [pointer] Click ahead to step, or at a side to turn.
    [gamepad] Push up to step, and left or right to turn.
   *[keyboard] ↑ forward, ↓ back, ← → turn.
}
par-in-first-person-tip = In the mouse’s view, par is how many steps a good explorer needs.

## The editor

draw = Draw
edit-this-maze = Change this maze
back-to-drawing = Back to drawing
tool-wall = Wall
tool-route = Route
tool-solid = Block
tool-eraser = Eraser
tool-start = Start
tool-cheese = Cheese
tool-crumb = Crumb
tool-cat = Cat
tool-ice = Ice
tool-hole = Hole
tool-gate = Gate
tool-key = Key
tool-flap = Flap
tool-switch = Switch
tool-shutter = Shutter
tool-crate = Crate
tool-tip-wall = { $device ->
    [touch] Drag along the lines to draw walls. Two fingers zoom.
   *[other] Drag along the lines to draw walls. The right button rubs out.
}
tool-tip-route = Drag from the mouse to the cheese, then press “Finish it”.
tool-tip-solid = Drag to fill cells, which nobody can enter.
tool-tip-eraser = Drag over a wall or a piece to rub it out.
tool-tip-start = Choose the cell where the mouse starts.
tool-tip-cheese = Choose the cell for the cheese.
tool-tip-crumb = Place up to eight crumbs, to be collected before the cheese.
tool-tip-cat = Place up to two cats. Choose one again for another kind.
tool-tip-ice = Drag to lay ice, on which the mouse slides.
tool-tip-hole = Choose a line for a hole that only the mouse fits through.
tool-tip-gate = Choose a line for a gate. Then place its key.
tool-tip-key = Choose a cell for the ringed key, or drag any key.
tool-tip-flap = Choose a line for a one-way flap. Choose it again to turn it round, and once more to remove it.
tool-tip-switch = Place a switch, which opens and shuts every shutter.
tool-tip-shutter = Choose a line for a shut shutter. Choose it again to open it, and once more to remove it.
tool-tip-crate = Place up to two crates, for the mouse to push.
edit-undo = Undo
edit-redo = Redo
finish-it = Finish it
finish-it-tip = Grows a maze round your route and your walls. Press it again for another.
nothing-to-finish = There is no room for more walls. Rub some out first.
play-it = Play it
play-solution = Solution
blank = Clear
draft-thinking = Working it out…
draft-winnable = It can be won
draft-difficulty = difficulty
draft-cheese-cut-off = The mouse cannot get to the cheese
draft-crumb-cut-off = The mouse cannot get to every crumb
draft-caught = No way past the cat yet
draft-no-way-back = No way to do it all in one run yet
draft-slides-past = No way over the ice yet
draft-too-many-states = Too big to solve: shrink it, or take a piece away
edit-too-large = The editor takes mazes of at most 100 × 100 cells.
edit-not-flat = The editor takes mazes with one floor and no bridges.
edit-occupied = Something else is there already.
edit-not-square = Cats, ice, holes and flaps need squares.
edit-has-tiles = A field or a cave has blocks, and no thin walls.
edit-no-gate = Place a gate first, and its key comes with it.
edit-needs-side = Hold Shift and press an arrow to draw on that side.
reminder-editor = { $device ->
    [touch] Two fingers move and zoom
    [keyboard] Shift+arrow draws · Space places
   *[pointer] Right button rubs out · wheel zooms
}
keys-editor = In the editor: 1 to 0, G, I, K, L, O and X choose a tool. Arrows move the cursor, Shift with an arrow draws, and Space places. Ctrl+Z undoes, and Ctrl+Y redoes. The middle button moves the view, and Esc leaves.
maze-name = Name
my-maze = My maze
my-mazes = My mazes
keep = Keep in My mazes
no-mazes = Draw a maze, press “Keep in My mazes” in the menu, and it will be here.
draft-kept = “{ $name }” is in My mazes.
draft-kept-for-you = Your last drawing is in My mazes, as “{ $name }”.
open-maze = Open “{ $name }”
delete-maze = Delete “{ $name }”
rename-maze = Rename “{ $name }”
restore-maze = Bring back “{ $name }”
deleted-mazes = Deleted mazes and earlier versions. Pick one to bring it back.

## Races and challenges

two-players = Two players
player = Player { $number }
head-start = Head start
head-start-seconds = { $seconds ->
    [0] None
   *[other] { $seconds } s
}
racer-waits = waits { $seconds } s
tally-tip = Rounds won
clear-tally = Reset the score
next-round = Next round
round-ready = { $device ->
    [touch] Swipe in your own half of the screen. The arrow beside your mouse, at the top, points to it.
   *[other] First to the cheese wins. Ready, steady, go!
}
round-head-start = { $player } goes first, and the other waits.
round-won = { $player } wins the round!
round-tied = A tie!
reminder-race = Letters move 1 · arrows move 2
keys-race = In a race: WASD, the left Shift and B are player 1’s. The arrows, the right Shift and Backspace are player 2’s. One gamepad is player 2’s, and with two each has one.
race-not-cats = A maze with a cat, a crate or a switch is for one player.
race-not-floors = A maze with floors is for one player.
race-too-large = A race needs a maze of at most 100 × 100 cells.
race-solo = The journey, the daily mazes, the ladder and challenges are for one player.
race-solo-run = This run was begun alone, so the race is off.
race-no-hints = There are no hints in a race.
view-not-races = A race is always seen from above.
copy-challenge = Copy a challenge
challenge-copied = Copied. Whoever opens it races your ghost.
challenge-time = A challenge! Beat the ghost’s { $time }. It sets off when you do.
challenge-turns = A challenge! The ghost won in { $turns } turns.
challenge-won = You beat the ghost’s { $mark }!
challenge-tied = You matched the ghost’s { $mark }
challenge-lost = The ghost’s { $mark } still stands
challenge-too-long = A challenge holds at most { $most } moves, and this run has more.
challenge-damaged = That challenge is damaged or cut short. Copy all of it again.
challenge-impossible = The run in that challenge does not win its maze.

## At the goal

congratulations = Well done, you found the cheese!
well-done = Well done!
score = score
classic-score = classic score
new-best = A new best!
hints-cost = Hints cost { $points } points
next-harder = A little harder
next-level = Next level
legend-yours = Your route
legend-shortest = Shortest route
worst-turn = × Longest wrong turn: { $steps } steps
worst-turn-tip = Replay from there

## In a terminal

terminal-keys = Arrows move · H hint · B back · R retry · N new · U undo · P pause · Q quit
terminal-keys-won = Enter next · R retry · N new · replay: Space , . + - · Q quit
terminal-bump = Bump! There is a wall that way.
terminal-not-square = A terminal shows only square mazes. Press N for one. This run is kept.

## Problems

cannot-save = Scurry cannot save in { $path } ({ $cause }).
play-on = You can play on, and Scurry will keep trying.
storage-full = Scurry cannot save in this browser, because its storage is full or blocked. Under Records, you can save your progress to a file.
work-failed = The browser could not finish this. Try something smaller.
progress-about = Take your medals, runs and drawings to another device. Loading only adds to what is there.
progress-copied = Copied. In the other Scurry, press “Paste” under Records.
progress-paste = Paste my progress
progress-copy = Copy my progress
progress-elsewhere = Have you played in the browser before? Copy your progress there, under Records, and paste it here.
progress-at-risk = This browser may forget your progress. To keep it, copy it, and paste it into Scurry on your home screen or in another browser.
progress-save = Save progress to a file…
progress-load = Load progress…
progress-loaded = Progress loaded. Wins: { $wins }. Drawings: { $mazes }.
progress-unreadable = This is not a file of Scurry’s progress, or it is damaged. Nothing was changed.
progress-newer = This progress is from a newer version of Scurry. Update to load it.
quit-unsaved = Your latest progress is not saved.
quit-again = Close the window again to quit anyway.
save-damaged = A save file was damaged. It is kept, unchanged, as { $path }.
save-newer = { $path } is from a newer version of Scurry. It is left as it is, and this version cannot save there.
run-unusable = A saved game does not fit its maze, so it cannot go on.
no-route = This maze has no route, so it cannot be played.
too-large-to-play = This maze has { $cells } cells, and the game plays at most { $most }.
too-many-cells = That is too big. This way of making a maze allows at most { $most } cells.
too-many-crumbs = This maze has room for only { $most } crumbs. Choose fewer, or a larger maze.
empty-mask = The outline covers too few cells. Choose a larger maze, or a picture with a dark shape.
cannot-make = That maze cannot be made: { $cause }
cancelled = Cancelled.
code-character = That is not a code: no code has “{ $found }” in it.
code-length = That code has { $count } characters, so some are missing or extra.
seed-is-no-code = This is used as a seed, since it is not a code.
code-typo = That code has a typing mistake. Check each character.
code-newer = That code is from a newer version of Scurry. Update to open it.
read-start-assumed = No start is marked, so it is at the top left.
read-goal-assumed = No goal is marked, so it is at the bottom right.
read-line-skipped = Line { $line } is not part of the maze, and was skipped.
read-more-mazes = Another maze begins on line { $line }. Only the first was opened.
read-code-dropped = The file’s code does not match its maze, and was dropped.
read-symbols = “{ $wall }” is taken for the walls.
read-start-mark = “{ $symbol }” is taken for the start.
read-goal-mark = “{ $symbol }” is taken for the goal.
read-ends-stated = The start and the goal come from the numbers in the file.
read-ends-pictured = The start and the goal come from the marks in the picture.
read-straightened = The picture was straightened. If a wall is wrong, mend it in the editor.
read-traced = The picture was traced. Drag the mouse along its corridors.
read-goal-in-middle = There is one way in, so the cheese is in the middle.
read-place-mouse = The file does not show where to start. Put the mouse there.
read-place-cheese = Now put the cheese at the goal.
read-mend = As it was read, this maze has no route. Rub out a wall that is wrong.
read-failed = The file cannot be read: { $cause }
read-unrecognised = No maze was found in that file. Scurry opens photographs, pictures, mazes drawn in text, Moving AI maps and its own JSON.
read-empty = That file is empty.
read-pdf = That is a PDF. Save it as JPEG, or paste the code under the maze.
read-other-layout = That file is in another program’s own layout, with no plain rows of walls and floor.
read-walls-unclear = Either “{ $first }” or “{ $second }” could be the walls. Write the walls as #, and open it again.
read-ends-unclear = The start and the goal are unclear, and the maze is too large for the editor. Use scurry play with --from and --to.
read-bad-picture = That picture is damaged, or cut short.
read-not-picture = That is not a PNG, JPEG, GIF, BMP, WebP or SVG picture.
read-too-large = That file is too large to open.
read-character = Line { $line }, column { $column }: “{ $found }” is not a wall, floor or mark that fits there.
read-misaligned = Line { $line }, column { $column } is out of line with the rest of the maze.
read-row-length = Line { $line } has { $found } tiles, where the others have { $expected }.
read-map-header = Line { $line }: the map’s header or its rows are incomplete.
read-two-starts = The file has two starts: at line { $first_line }, column { $first_column }, and at line { $line }, column { $column }.
read-gaps = The border’s gaps ({ $count }) do not tell the start and the goal. Mark them S and E, or use scurry play with --from and --to.
read-json-syntax = Line { $line }, column { $column }: the JSON is broken.
read-json-missing = The JSON has no “{ $field }”, which a Scurry maze needs.
read-json-value = The JSON’s “{ $field }” has { $value }, which does not fit the rest of the maze.
read-newer = That file is from a newer version of Scurry. Update to open it.
read-no-walls = The picture is all of one shade, and has no walls.
read-no-grid = No maze was found in the picture. It needs clear, unbroken walls, all in view.
read-not-utf8 = That maze’s symbols are in an old encoding. Save it as UTF-8, and open it again.
read-other-picture = Scurry cannot open that kind of picture. Save it as JPEG.
read-progress-file = That is a progress file, and no maze. Load it under Records.
read-sokoban = That is a level of Sokoban, whose boxes are no part of a maze.
read-complex-svg = That SVG is too complex to draw. Save it as PNG.
doubt-ends = The picture does not show clearly where the maze starts and ends.
doubt-several-mazes = The picture shows more than one maze. The mouse and the cheese choose one.
doubt-faint-lines = Some lines are faint. Check that every wall was found.
doubt-same-spot = The mouse and the cheese are at the same spot. Move one of them.
doubt-no-route = No way was found between those spots. Put both just inside the same maze.
question-mouse = Where is the start?
question-cheese = Where is the goal?
question-confirm = Is this right?
question-mouse-button = Mouse
question-cheese-button = Cheese
question-picture = The picture
question-how = Point at the start, and then at the goal.
question-walls = Blue shows the walls that were read.
question-traced = They were traced.
read-no-goal = The maze has no goal apart from its start.
read-crumbs = A maze has at most 8 crumbs, each on a cell of its own.
read-end-in-wall = The start or the goal is not on an open cell.
export-small-cells = The cells are only { $millimetres } mm wide, too small for a pencil. Use a smaller maze, or fewer on a page.
export-missing-characters = These letters cannot be printed, so the title has a question mark for each: { $characters }
export-marks-left-out = This format shows only walls, so the marks were left out.
export-crumbs-left-out = A table holds one cheese and no crumbs, so the rest were left out. A tile map shows them.
export-no-qr-code = A maze has no code that is short enough for a QR code, so it has none.
export-not-square = Only square mazes can be saved as text.
export-too-many-cells = This format draws at most { $most } cells. Save the maze as text or JSON.
export-cell-size = The picture would be too large. Use a cell size of { $most } or less.
export-failed = The file could not be written: { $cause }
export-file-failed = { $path } could not be written: { $cause }
export-partly = These files were written: { $files }

## Players

players = Players
player-title = Player
who-is-playing = Who is playing?
players-about = Each player has their own mouse, medals and options.
player-new = New player
player-change = Change { $name }
player-name = Name
player-name-taken = Another player has that name, or once had it.
player-mouse = Mouse
player-done = Done
player-remove = Remove
players-removed = Removed, with all their progress kept
player-removed = The player was removed. Their progress is kept: bring them back under Players.
player-restore = Bring back { $name }
player-unsaved = The game could not be saved, so it is still the same player’s turn.
coat-taken = Another player has this mouse.
coat-grey = Grey
coat-violet = Violet
coat-brown = Brown
coat-pink = Pink
coat-blue = Blue
coat-green = Green
coat-yellow = Yellow
coat-white = White
coat-red = Red
coat-black = Black
coat-orange = Orange
coat-teal = Teal
progress-whose = Add it to whose progress?
progress-of = This file has { $name }’s progress.
progress-of-nobody = This file does not say whose progress it has.

## Packs

packs = Packs
packs-about = A pack is a few mazes in order, to send to a friend or a class as one link, file or booklet.
packs-removed = Removed
pack-remove = Remove { $name }
pack-new = New pack
pack-paste = Paste a pack
pack-open = Open a file…
pack-untitled = { $count ->
    [one] One maze
   *[other] { $count } mazes
  }
pack-maze-number = Maze { $number }
pack-progress = { $done } of { $count } done
pack-welcome = There are { $count } mazes in this pack.
pack-mazes = All the mazes in this pack
pack-play = Play
pack-go-on = Go on
pack-next = Next maze
pack-finish = Finish
pack-done = You finished them all!
pack-ended = That was the last maze of this pack.
pack-view-mazes = Mazes
pack-view-share = Send
pack-view-class = { $count ->
    [0] Class results
   *[other] Class results ({ $count })
  }
pack-title-hint = Such as “Week 3”
pack-from-new = New mazes
pack-new-about = They are like the maze in free play: { $style }, { $shape }, { $width } × { $height }. Change that first for another kind.
pack-pick = Pick your mazes in the order to play them.
pack-no-drawings = You have kept no mazes yet. Draw one, and press “Keep in My mazes”.
pack-drawing-large = Too large
pack-make = { $count ->
    [0] Make the pack
    [one] Make a pack of 1 maze
   *[other] Make a pack of { $count } mazes
  }
pack-unwinnable = “{ $name }” cannot be won. Mend it, or leave it out.
pack-copy = Copy the pack
pack-save = Save as a file…
pack-print = Print as a booklet…
pack-qr = A QR code that opens this pack
pack-share-about = The link and the QR code hold the whole pack. Nothing is sent to a server.
pack-no-site = Whoever gets the copy opens Packs, and presses “Paste a pack”. For a link and a QR code, give the browser game’s address under Options.
pack-long-qr = This pack is too long for a QR code. Send its link or its file.
pack-long-link = This pack is too long for a link. Send it as a file.
pack-bad-code = The code on line { $line } of this pack has a mistake in it.
pack-no-code = Line { $line } of this pack has no code. Only its first line may be a title.
pack-two-codes = Line { $line } of this pack has two codes. Give each maze a line.
pack-empty = This pack has no mazes.
pack-too-large = That is too large. A pack has at most { $mazes } mazes, with { $cells } cells in all.
pack-long-name = “{ $start }…” is too long. A title or a name has at most { $most } letters.
pack-damaged = That text is damaged or cut short. Copy all of it again.
result-name = Your name
result-copy = Copy my result
result-needs-name = To hand in your result, type your name first.
result-about = It has the name { $name }. Send it to whoever gave you this pack.
result-summary = { $name } finished { $done } of { $count } in “{ $title }”.
result-copied = Copied. Paste it into a message.
results-paste = Paste results
results-checked = { $packs ->
    [one] Results checked: { $count }.
   *[other] Results checked: { $count }. They are from { $packs } packs, and each has its own table.
  }
result-left-out = Result number { $number } was left out.
class-about = Each pupil presses “Copy my result”, and sends you that text. Paste them here, one at a time or all at once, and every win is checked by playing it again.
class-legend = A tick is a win, with its steps, and a bulb is a win with help. A dash is not won yet. A cross has moves that do not win.
class-done = Done
class-no-name = No name
class-fewest = Fewest steps
class-won = won in { $steps } steps, { $time }
class-helped = won with help in { $steps } steps, { $time }
class-wrong = its moves do not win
class-unfinished = not finished
watched-playing = These moves are being played for you. They set no record.
watched-over = These moves do not reach the cheese. Retry shows them again.
watched-no-record = Watched moves set no record

## Play by ear. A screen reader says these after every turn, so they are as short as can be.

ear-board = Maze. Arrow keys move. { $again } says where you are, { $more } says more, and { $look } explores a puzzle. Tab goes to the buttons, and Esc comes back.
# What stands between the things in a list.
ear-comma = { ", " }
# $ways is a list of the directions below.
ear-open = Open: { $ways }.
ear-shut = Shut: { $ways }.
ear-no-way = No way is open.
ear-facing = Facing { $way }.
way-up = up
way-down = down
way-left = left
way-right = right
way-up-left = up-left
way-up-right = up-right
way-down-left = down-left
way-down-right = down-right
way-upstairs = upstairs
way-downstairs = downstairs
# A direction with a remark, such as “left (mouse hole)” or “up (visited)”.
ear-way-with = { $way } ({ $remark })
ear-visited = visited
ear-here = Here: { $things }.
# Where a thing is, counted in cells from the mouse, such as “Cheese: 3 right, 2 down.”
ear-thing-at = { $thing }: { $place }.
ear-up = { $count } up
ear-down = { $count } down
ear-left = { $count } left
ear-right = { $count } right
ear-floors-up = { $count ->
    [one] 1 floor up
   *[other] { $count } floors up
}
ear-floors-down = { $count ->
    [one] 1 floor down
   *[other] { $count } floors down
}
ear-same-cell = here
thing-mouse = mouse
thing-cheese = cheese
thing-crumb = crumb
thing-cat = cat
thing-vertical-cat = tall cat
thing-slow-cat = round cat
thing-slow-vertical-cat = tall round cat
thing-ice = ice
thing-hole = mouse hole
thing-flap = flap
thing-switch = switch
thing-shutter = shutter
thing-crate = crate
thing-rock = rock
thing-gate = gate { $number }
thing-key = key { $number }
ear-wall = Wall.
ear-blocked = Blocked.
ear-got-crumb = You got a crumb.
ear-got-key = You got a key.
ear-switched = The shutters moved.
ear-caught = Caught! { $key } takes back a turn.
ear-taken-back = Taken back.
ear-restarted = Back at the start.
ear-bookmarked = Bookmark set.
ear-paused = Paused. { $key } goes on.
ear-won = Steps: { $steps }. Par: { $par }. { $key } goes on.
ear-medal = Medal: { $medal }.
ear-position = Column { $column }, row { $row }.
ear-size = The maze is { $width } wide and { $height } high.
ear-steps = Steps: { $steps }.
ear-fog = There is fog.
ear-wall-cell = Solid wall.
ear-walk-safe = If you walk here:
ear-walk-caught = A cat would catch you if you walked straight here.
# A day of the calendar, or a level on the map, that has been won.
ear-won-before = { $name }, won

## The page that loads the browser game. These are plain lines, with no values.

page-loading = Loading…
page-no-graphics = Scurry needs WebGL2, and this browser has it turned off or lacks it. Try another browser, or turn on hardware acceleration.
page-not-loaded = Scurry could not be loaded. Check your connection, and that your browser is up to date.
page-stopped = Scurry has stopped. Your last save is safe.
page-again = Try again
page-copy = Copy this:
page-paste = Paste a code or a link here:
