## The panel

free-play = Spielen
journey = Reise
daily = Täglich
fold-panel = Leiste ausblenden
unfold-panel = Leiste einblenden
menu = Menü
reminder = { $device ->
    [touch] Wisch, zieh oder tippe zum Laufen
    [pointer] Klick oder zieh zum Laufen
    [gamepad] Stick: laufen · { $hint } Tipp
   *[keyboard] Pfeile: laufen · { $hint } Tipp · { $keys } Tasten
}
reminder-escape = Mit Esc steuerst du wieder die Maus
style = Art
style-corridors = Gänge
style-field = Wiese
style-cave = Höhle
style-puzzle = Rätsel
size = Größe
width = Breite
height = Höhe
rings = Ringe
difficulty = Schwierigkeit
came-out-as = Das hier ist Stufe { $level } geworden.
level-1 = Sanft
level-2 = Leicht
level-3 = Locker
level-4 = Mittel
level-5 = Kurvig
level-6 = Knifflig
level-7 = Schwer
level-8 = Knallhart
level-9 = Tückisch
level-10 = Teuflisch
seed = Startwort
seed-hint = Ein Wort oder Code
new-maze = Neues Labyrinth
retry = Nochmal
undo = Voriges
undo-tip = Zurück zum Labyrinth davor
no-earlier-maze = Davor gibt es kein Labyrinth.
no-later-maze = Danach gibt es kein Labyrinth.
run-caught-up = In einem anderen Fenster warst du schon weiter. An dieser Stelle geht es jetzt los.
run-won-elsewhere = Du hast dieses Labyrinth in einem anderen Fenster geschafft.
cancel = Abbrechen
close = Schließen
dismiss = OK

## Shape and rules

section-rules = Form und Regeln
classic-rules = Klassische Regeln
shape = Form
shape-square = Quadrate
shape-hex = Sechsecke
shape-triangle = Dreiecke
shape-circle = Kreis
outline = Umriss
outline-none = Keiner
outline-heart = Herz
outline-star = Stern
outline-mouse = Maus
outline-tree = Baum
outline-triangle = Dreieck
outline-hexagon = Sechseck
outline-ring = Ring
outline-letters = Name oder Wort
letters = Buchstaben
first-letters = HALLO
letters-length = Gib 1 bis { $most } Buchstaben ein.
letters-missing = Diese Buchstaben lassen sich nicht zeichnen: { $characters }
letters-too-small = Diese Buchstaben sind erst ab { $width } × { $height } Feldern lesbar.
outline-picture = Dein Bild
outline-open-picture = Aus einem Bild…
algorithm = Algorithmus
algorithm-automatic = Je nach Schwierigkeit
algorithm-backtracker = Backtracking
algorithm-hunt-and-kill = Hunt and Kill
algorithm-growing-tree = Wachsender Baum
algorithm-prim = Prim
algorithm-kruskal = Kruskal
algorithm-wilson = Wilson
algorithm-aldous-broder = Aldous-Broder
algorithm-eller = Eller
algorithm-sidewinder = Sidewinder
algorithm-binary-tree = Binärbaum
algorithm-division = Teilung
about-automatic = Passend zur Schwierigkeit gebaut.
about-backtracker = Lange, kurvige Gänge, wenige Abzweige.
about-hunt-and-kill = Lange Gänge, Reihe für Reihe gewachsen.
about-growing-tree = Kurvige Wege, die sich oft gabeln.
about-prim = Stachlig, mit vielen kurzen Sackgassen.
about-kruskal = Gleichmäßig, mit kurzen Seitenwegen.
about-wilson = Jedes Labyrinth ist gleich wahrscheinlich.
about-aldous-broder = Jedes Labyrinth ist gleich wahrscheinlich. Es entsteht auf einer langen Wanderung.
about-eller = Reihe für Reihe gebaut.
about-sidewinder = Oben alles offen, hinauf geht es leicht.
about-binary-tree = Alle Wege ziehen in eine Richtung.
about-division = Lange, gerade Wände und Räume in Räumen.
loops = Rundwege
ends = Start und Käse
ends-usual = An den üblichen Plätzen
ends-corners = Schräg gegenüber
ends-sides = Links und rechts
ends-centre = Käse in der Mitte
ends-farthest = Mit dem längsten Weg
ends-random = Irgendwo
crumbs = Krümel
fog = Nebel

## Journey and daily

journey-level = Level { $number } von { $count }
level-locked = Schaffe erst die Level davor.
skip-to-maze = Gleich zum Labyrinth
skip-scene = Weiter
mouse-hole = Das Mauseloch
hole-is-open = Ein Mauseloch ist offen
mouse-hole-of = { $place }: Mauseloch
mouse-hole-about = { $place } verbirgt vier schwere Rätsel. Gewinne dort Medaillen, um sie zu öffnen.
medals-lacking = Gewinne hier noch { $count ->
    [one] 1 Medaille
   *[other] { $count } Medaillen
}.
journey-complete = Du hast die Reise geschafft!
prompt-move = Lauf mit den Pfeiltasten ← ↑ ↓ → zum Käse oder zieh die Maus hin.
prompt-dead-ends = Sackgasse? Kehr einfach um. Punkte zeigen, wo du schon warst.
prompt-run = { $device ->
    [touch] Ein Wisch, und du rennst bis zur Gabelung.
   *[other] Mit Shift rennst du zur nächsten Gabelung. B bringt dich zur letzten.
}
prompt-field = Eine Wiese: Finde den kürzesten Weg um die Felsen.
prompt-hex = { $device ->
    [touch] Sechsecke! Wisch schräg oder zieh die Maus.
   *[other] Sechsecke! Mit zwei Pfeiltasten zugleich läufst du schräg.
}
prompt-cave = Eine Höhle: Finde den Weg von oben nach unten.
prompt-loops = Jetzt gibt es mehrere Wege. Welcher ist der kürzeste?
prompt-crumbs = Sammle erst alle Krümel und hol dann den Käse.
prompt-triangle = Dreiecke! Jede Taste nimmt den Ausgang, der am besten zu ihr passt.
prompt-mask = Ein Labyrinth passt in jeden Umriss.
prompt-circle = Der Käse liegt in der Mitte. Mit zwei Pfeiltasten läufst du schräg.
prompt-fog = Nebel! Du siehst nicht um die Ecke. Was du entdeckt hast, bleibt sichtbar.
prompt-finale = Das letzte Labyrinth. Lass dir Zeit. Viel Glück!
daily-about = Alle bekommen dieselben Aufgaben. Wähle einen Tag.
daily-result = Scurry { $date } · Punkte: { $score }
story-tries = { $count ->
    [one] 1 Versuch
   *[other] { $count } Versuche
}
story-catches = { $count }-mal erwischt
story-take-backs = { $count ->
    [one] 1 Zug zurück
   *[other] { $count } Züge zurück
}
story-hints = { $count ->
    [one] 1 Tipp
   *[other] { $count } Tipps
}
copy-result = Ergebnis kopieren
copied = Kopiert.
copied-unwinnable = Kopiert, aber diese Zeichnung ist noch nicht lösbar.
your-best = Rekord:
first-journey = Die erste Reise
new-journey = Die neue Reise
first-level-number = Erste Reise, Level { $number }
map = Karte
start-journey = Reise beginnen
chapter-complete = Du hast das Kapitel geschafft!
the-end = Ende
see-ending = Das Ende
ending = Von der Speisekammer bis zu den Schornsteinen hat dich die Katze kein einziges Mal vom Käse abgehalten. Doch der allergrößte Käse hängt für euch beide zu hoch. Also setzt ihr euch hin und schaut ihn zusammen an. Danke fürs Spielen!
how-to-move = { $device ->
    [touch] Wisch zum Laufen oder zieh die Maus zum Käse.
    [keyboard] Lauf mit den Pfeiltasten ← ↑ ↓ → zum Käse.
    [pointer] Klick auf den Weg oder zieh die Maus zum Käse.
    [gamepad] Lauf mit Stick oder Steuerkreuz zum Käse.
   *[any] Lauf mit den Pfeiltasten zum Käse oder klick auf den Weg.
}
how-to-go-diagonally = Mit zwei Pfeiltasten zugleich läufst du schräg.
out-of-reach = { $device ->
    [touch] Da ist eine Wand im Weg. Tippe in einen freien Gang.
   *[other] Da ist eine Wand im Weg. Klick in einen freien Gang.
}
out-of-line = { $device ->
    [touch] Hier geht es Zug um Zug. Wisch oder tippe neben die Maus.
   *[other] Hier geht es Zug um Zug. Klick neben die Maus.
}
on-stairs = Du stehst auf der Treppe.
par-from-above = Du hast das Labyrinth von oben gesehen. Jetzt gilt der kürzeste Weg als Ideal.
daily-maze = Labyrinth
next-puzzle = Tagesrätsel
daily-puzzle-today = Rätsel von heute
daily-puzzle-of = Rätsel: { $date }
daily-maze-of = Labyrinth: { $date }
daily-puzzle-result = Scurry-Rätsel { $date } · Punkte: { $score }
day-to-come = Dieser Tag kommt erst noch.
streak = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
} in Folge!
best-time = Bestzeit: { $time }
new-fastest = Neue Bestzeit!
weekdays = Mo Di Mi Do Fr Sa So
month-of-year = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
} { $year }
month-in-date = { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sep.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
}
date = { $day }. { $month } { $year }
earlier-month = Voriger Monat
later-month = Nächster Monat
page-back = Zurück
show-position = Position zeigen

## The journey’s chapters, and each level’s idea

place-pantry = Die Speisekammer
place-parlour = Die Katzenstube
place-garden = Der Heckengarten
place-meadow = Die Wiese
place-cave = Die dunkle Höhle
place-cellar = Der Keller
place-larder = Die Eiskammer
place-attic = Der Dachboden
place-rooftop = Das Dach
chapter-flaps = Die Gartenpforten
chapter-switches = Das alte Bergwerk
chapter-crates = Der Lagerraum
idea-first-steps = In der Speisekammer liegt Käse. Hol ihn dir!
idea-dead-ends = Sackgasse? Kehr einfach um. Punkte zeigen, wo du schon warst.
idea-so-near = So nah und doch so fern: Du läufst erst einmal am Käse vorbei.
idea-the-wrong-way = Der Weg, der zum Käse zeigt, ist nicht immer der richtige.
idea-two-ways = Jetzt gibt es mehrere Wege. Welcher ist der kürzeste?
idea-crumbs = Sammle erst alle Krümel und hol dann den Käse.
idea-first-things-first = Fang nicht immer mit dem Krümel an, der am nächsten liegt.
idea-the-cat-wakes = Oje! Das Knuspern hat die Katze geweckt.
idea-behind-the-wall = Die Katze ist schnell, aber nicht schlau. Lock sie hinter eine Wand.
idea-sit-still = Manchmal ist Warten der beste Zug.
idea-walk-away = Lauf vom Käse weg, dann folgt dir die Katze.
idea-home-again = Du kommst an deinen Start zurück, die Katze aber nicht.
idea-just-a-whisker = Der Käse ist zum Greifen nah. Kümmere dich erst um die Katze.
idea-mouse-hole = Ein Mauseloch! Du passt hindurch, die Katze nicht.
idea-in-and-out = Zum einen Loch rein, zum anderen raus, bis die Katze taumelt.
idea-round-the-room = Führ die Katze einmal durchs Zimmer und husch in den Garten.
idea-honeycomb = Draußen im Garten haben die Felder sechs Seiten.
idea-busy-bees = Besuch wie eine Biene alle Krümel in einer Runde.
idea-rose-bed = Der Käse liegt mitten im Rosenbeet.
idea-out-to-get-in = Wer rein will, muss erst wieder raus.
idea-trellis = Hier geht es immer im Zickzack.
idea-sweetheart = Der Gärtner hat ein Herz mit langen Sackgassen geschnitten.
idea-topiary = Viele Wege führen durch den Baum. Finde den kürzesten.
idea-cat-in-the-hedge = Die Katze ist dir gefolgt, und ein Krümel wartet auf dich.
idea-round-the-rocks = Alles sieht frei aus, doch die Felsen zwingen dich zum Umweg.
idea-back-to-go-on = Lauf erst in die falsche Richtung.
idea-left-or-right = Links oder rechts um die Felsen? Zähl erst nach.
idea-picnic = Ein Picknick! Plane eine Runde für alle vier Krümel.
idea-dead-end-dell = Der breiteste Weg ist eine Sackgasse.
idea-sleepy-cousin = Die Katze hat ihre müde Cousine dabei.
idea-tall-cousin = Die lange Cousine denkt genau andersherum.
idea-both-at-once = Zwei Katzen, und ein Trick muss für beide reichen.
idea-tunnels = Ab in die krummen Tunnel des Kaninchenbaus!
idea-false-trail = Schau in einen Tunnel, bevor du hineinläufst.
idea-lantern = Es ist dunkel! Deine Laterne leuchtet nicht um die Ecke.
idea-follow-your-nose = Du kannst den Käse riechen. Immer der Nase nach!
idea-nose-can-lie = Hier legt dich deine Nase herein.
idea-been-here-before = Diese Tunnel sind verbunden. Deine Spur zeigt, wo du schon warst.
idea-crumbs-in-the-dark = Merk dir den Weg: Du brauchst ihn für den nächsten Krümel.
idea-the-deep = Rundherum hinab zur tiefsten Höhle, wo der Keller beginnt.
idea-locked-out = Das Tor ist zu. Hol erst den Schlüssel.
idea-key-to-a-key = Ein Schlüssel führt dich zum anderen.
idea-on-the-way = Schlüssel und Krümel: Nimm sie mit, wenn du vorbeikommst.
idea-the-vault = Drei Tore schützen den Käse.
idea-errands = Der Käse ist nebenan. Welcher Schlüssel zuerst?
idea-safe-behind-bars = Ein Tor hält auch die Katze auf.
idea-open-for-both = Hast du den Schlüssel, ist das Tor auch für die Katze offen.
idea-the-jailer = Zwei Schlüssel, ein Loch und eine Wachkatze.
idea-whee = Eis! Du rutschst, bis dich etwas stoppt.
idea-slide-past = Am Käse vorbeizurutschen ist leicht, dort zu halten schwer.
idea-long-way-round = Rutsch erst weg und komm von der anderen Seite zurück.
idea-frozen-crumbs = Krümel sammelst du auch im Rutschen ein.
idea-frozen-key = An einem Tor kannst du anhalten, solange es noch zu ist.
idea-figure-skating = Denk rückwärts: Von wo aus kannst du zum Käse rutschen?
idea-cold-paws = Die Katze rutscht nicht. Jetzt bist du schneller.
idea-thin-ice = Lass die Katze herankommen und saus dann davon.
idea-under-the-beam = Das Regenrohr hoch! Hier geht es drunter und drüber.
idea-over-and-under = Du läufst über eine Brücke und auch unter ihr durch.
idea-tangle = Drüber oder drunter? Mehrere Wege führen hin.
idea-upstairs = Der Käse liegt oben.
idea-down-to-go-up = Manchmal musst du runter, um raufzukommen.
idea-the-tower = Immer rund um den Turm, rauf und runter.
idea-key-downstairs = Schlüssel und Tor sind nicht immer auf derselben Etage.
idea-the-whole-loft = Über Brücken und Treppen bis hinauf zur Dachluke.
idea-night-watch = Auf dem Dach reicht eine Falle für die Katze nicht.
idea-two-chimneys = Zwei Katzen, zwei Löcher. Bleib immer hinter einer Wand.
idea-midnight-feast = Für jeden Krümel muss die Katze woandershin.
idea-frosty-slates = Die Ziegel sind vereist, und dort liegt der Schlüssel.
idea-patience = Nur Geduld. Lass die Katze in die Falle tappen.
idea-skylight = Überleg, wo beide Katzen sind, wenn das Tor aufgeht.
idea-the-long-lure = Zum Käse sind es nur ein paar Schritte, doch erst musst du die Katze weit weglocken.
idea-cheese-moon = Das letzte Rätsel: Zeig unter dem Käsemond, was du gelernt hast.
idea-round-the-rose = Führ die Katze rund um die Mitte spazieren.
idea-gap-in-the-hedge = Die Hecke hat eine Lücke, und die Katze ist zu dick dafür.
idea-one-way = Eine Klappe öffnet sich nur in Pfeilrichtung.
idea-after-you = Auch die Katze geht durch Klappen und kann nicht zurück.
idea-no-way-back = Geh durch eine Klappe raus, durch die andere zurück.
idea-in-one-out-the-other = Manche Klappen sind für dich, manche für die Katze.
idea-cat-and-mouse = Diese Katze hält fast nie an. Bleib in Bewegung.
idea-the-lodger = Die Katze setzt sich auf deinen Käse. Lass sie, und lock sie dann weg.
idea-three-corners = Zwei Ecken der Höhle sind einen Besuch wert.
idea-click = Tritt auf den Schalter und achte auf das Gitter.
idea-on-and-off = Einmal drücken reicht nicht.
idea-shut-the-cat-out = Ein Gitter hält auch die Katze auf.
idea-helping-paw = Lass die Katze auf den Schalter treten.
idea-heave-ho = Lauf gegen die Kiste und schieb sie.
idea-in-the-way = Eine Kiste ist eine Wand zum Verschieben.
idea-round-the-bend = Schieb sie ein Stück, lauf herum und schieb sie woandershin.
idea-two-to-move = Zwei Kisten, und jede hat ihren Platz.
idea-over-the-tiles = Endlich auf dem Dach! Achte auf die Krümel zwischen den Ziegeln.
idea-four-corners = Der Weg führt durch die Ecken.
idea-hide-and-seek = Eine Falle führt nur zur nächsten.
idea-cat-on-the-cheese = Manchmal ist die Katze auf dem Käse am besten aufgehoben.
idea-leftovers = Du läufst über den Käse, bevor du ihn fressen darfst.
idea-statues = Auch Stillstehen ist ein Zug, und du brauchst ihn mehrmals.
idea-changing-places = Lauf auf die Seite der Katze und lock sie hinüber auf deine.
idea-nose-to-nose = Die Katze bleibt dicht bei dir. Such immer Schutz hinter Wänden.
idea-through-the-skirting = Du brauchst die Löcher immer wieder.
idea-merry-go-round = Dreh eine Runde und park unterwegs die Katze.
idea-one-way-street = Du gehst durch alle Klappen, und durch eine folgt dir die Katze.
idea-cat-flap = Die Klappen sind eher für die Katze da.
idea-crossroads = Jeder Plan führt zum selben Feld zurück.
idea-single-file = Sitzen beide Katzen auf einem Feld, hast du es leichter.
idea-far-apart = Setz die schnelle Katze fest und lauf der langsamen davon.
idea-tag = Die Katze kommt kaum zur Ruhe, du auch nicht.
idea-grand-tour = Du wirst fast die ganze Wiese sehen.
idea-click-clack = Die Schalter haben viel zu tun.
idea-hired-paw = Meistens drückt hier die Katze.
idea-your-turn = Mal drückst du den Schalter, mal die Katze.
idea-echo = Immer wieder kommst du zum Start, und jedes Mal ist es anders.
idea-not-yet = Lass den Schlüssel möglichst lange liegen.
idea-put-it-back = Die Kiste muss dorthin zurück, wo sie schon war.
idea-barricade = Bau der Katze an der richtigen Stelle eine Wand.
idea-heavy-lifting = Vor dem Käse gibt es viel zu schieben.
idea-ricochet = Kleine Schritte bringen dich zur richtigen Rutschbahn.
idea-curling = Schieb die Kisten dahin, wo du halten musst.
idea-cold-shoulder = Kehr dem Käse den Rücken.
idea-snowed-in = Du kommst früh am Käse vorbei und frisst ihn spät.
idea-hands-off = Du kommst oft am Schlüssel vorbei. Lass ihn liegen.
idea-toy-box = Kiste und Schalter wechseln sich ab.
idea-puppet-show = Hin und her, mit der Katze am Faden.
idea-one-last-push = Die Kiste kann bis kurz vor Schluss warten.
idea-the-long-way-home = Viele deiner Schritte führen vom Käse weg.
idea-along-the-gutter = Der Weg führt oft am Rand des Dachs entlang.
idea-the-prowler = Führ die Katze übers ganze Dach.
idea-nine-lives = Bei fast jedem Zug lauert eine Falle.
title-first-steps = Erste Schritte
title-dead-ends = Sackgassen
title-so-near = So nah
title-the-wrong-way = Auf dem Holzweg
title-two-ways = Zwei Wege
title-crumbs = Krümel
title-first-things-first = Der Reihe nach
title-the-cat-wakes = Die Katze erwacht
title-behind-the-wall = Hinter der Wand
title-sit-still = Mucksmäuschenstill
title-walk-away = Erst mal weg
title-home-again = Wieder daheim
title-just-a-whisker = Um ein Schnurrhaar
title-mouse-hole = Mauseloch
title-in-and-out = Rein und raus
title-round-the-room = Stubenrunde
title-honeycomb = Honigwabe
title-busy-bees = Fleißige Bienen
title-rose-bed = Rosenbeet
title-out-to-get-in = Erst raus, dann rein
title-trellis = Zickzack
title-sweetheart = Herzblatt
title-topiary = Baumschule
title-cat-in-the-hedge = Heckentiger
title-round-the-rocks = Stock und Stein
title-back-to-go-on = Anlauf nehmen
title-left-or-right = Links oder rechts?
title-picnic = Picknick
title-dead-end-dell = Sackgassental
title-sleepy-cousin = Müde Cousine
title-tall-cousin = Lange Cousine
title-both-at-once = Zwei auf einen Streich
title-tunnels = Tunnel
title-false-trail = Falsche Fährte
title-lantern = Laterne, Laterne
title-follow-your-nose = Der Nase nach
title-nose-can-lie = Lügennase
title-been-here-before = Hier war ich schon
title-crumbs-in-the-dark = Krümel im Dunkeln
title-the-deep = In der Tiefe
title-locked-out = Ausgesperrt
title-key-to-a-key = Schlüsselkette
title-on-the-way = Im Vorbeigehen
title-the-vault = Der Tresor
title-errands = Botengänge
title-safe-behind-bars = Schloss und Riegel
title-open-for-both = Offen für alle
title-the-jailer = Die Wärterin
title-whee = Huiii!
title-slide-past = Vorbeigerutscht
title-long-way-round = Hintenherum
title-frozen-crumbs = Tiefkühlkrümel
title-frozen-key = Schlüssel auf Eis
title-figure-skating = Eiskunstlauf
title-cold-paws = Kalte Pfoten
title-thin-ice = Dünnes Eis
title-under-the-beam = Unterm Balken
title-over-and-under = Drunter und drüber
title-tangle = Kuddelmuddel
title-upstairs = Treppauf
title-down-to-go-up = Runter und rauf
title-the-tower = Der Turm
title-key-downstairs = Wo ist der Schlüssel?
title-the-whole-loft = Bis unters Dach
title-night-watch = Nachtwache
title-two-chimneys = Zwei Schornsteine
title-midnight-feast = Mitternachtsschmaus
title-frosty-slates = Eisige Ziegel
title-patience = Geduldsspiel
title-skylight = Dachluke
title-the-long-lure = Miez, Miez!
title-cheese-moon = Käsemond
title-round-the-rose = Ringel, Ringel, Rose
title-gap-in-the-hedge = Mut zur Lücke
title-one-way = Kein Zurück
title-after-you = Nach dir!
title-no-way-back = Hin und zurück
title-in-one-out-the-other = Hier rein, da raus
title-cat-and-mouse = Katz und Maus
title-the-lodger = Besetzt!
title-three-corners = In der Ecke
title-click = Klick
title-on-and-off = An und aus
title-shut-the-cat-out = Katze bleibt draußen
title-helping-paw = Helfende Pfote
title-heave-ho = Hau ruck!
title-in-the-way = Im Weg
title-round-the-bend = Um die Ecke
title-two-to-move = Der Umzug
title-over-the-tiles = Über die Ziegel
title-four-corners = Von Eck zu Eck
title-hide-and-seek = Versteckspiel
title-cat-on-the-cheese = Katze auf Käse
title-leftovers = Nachtisch
title-statues = Stopptanz
title-changing-places = Platztausch
title-nose-to-nose = Nase an Nase
title-through-the-skirting = Schlupflöcher
title-merry-go-round = Karussell
title-one-way-street = Einbahnstraße
title-cat-flap = Katzenklappe
title-crossroads = Kreuzung
title-single-file = Gänsemarsch
title-far-apart = Hase und Igel
title-tag = Fang mich doch!
title-grand-tour = Rundreise
title-click-clack = Klick-klack
title-hired-paw = Aushilfspfote
title-your-turn = Du bist dran
title-echo = Echo
title-not-yet = Noch nicht
title-put-it-back = Aufräumen!
title-barricade = Straßensperre
title-heavy-lifting = Muskelmaus
title-ricochet = Über Bande
title-curling = Eisstockschießen
title-cold-shoulder = Kalte Schulter
title-snowed-in = Eingeschneit
title-hands-off = Pfoten weg!
title-toy-box = Spielzeugkiste
title-puppet-show = Puppentheater
title-one-last-push = Ein letzter Schubs
title-the-long-way-home = Der lange Heimweg
title-along-the-gutter = An der Dachrinne
title-the-prowler = Auf der Pirsch
title-nine-lives = Sieben Leben

## Share and print

section-share = Teilen und drucken
share = Teilen
code = Code dieses Labyrinths
no-code = Dieses Labyrinth ist zu groß für einen Code. Speichere es zum Teilen als Daten (JSON).
code-unwinnable = Diese Zeichnung ist noch nicht lösbar, also kann sie niemand spielen.
first-of-several-codes = Es waren mehrere Codes. Das ist der erste.
copy = Kopieren
copy-link = Link kopieren
paste = Einfügen
play-a-code = Code spielen
code-hint = Eintippen, dann Enter
open-file = Foto oder Datei öffnen…
open-file-tip = Ein Foto von einem gedruckten Labyrinth, ein Bild, Text oder JSON. Du kannst die Datei auch ins Fenster ziehen.
remove-pictures = Bildkopien löschen ({ $count })
remove-pictures-tip = Das Spiel behält von jedem geöffneten Bild eine Kopie und zeigt sie unter dem Labyrinth. Das Labyrinth bleibt erhalten.
save-as = Speichern als
format-pdf = Arbeitsblatt (PDF)
format-png = Bild (PNG)
format-svg = Grafik (SVG)
format-text = Text
format-json = Daten (JSON)
format-tiles = Kachelkarte (Text)
format-csv = Tabelle (CSV)
maze-count = Labyrinthe
maze-count-about = { $count ->
    [1] Das Labyrinth auf dem Bildschirm.
   *[other] Eine Serie, so wie unter „Spielen“ eingestellt.
}
per-page = Anzahl pro Seite
paper-a4 = A4
paper-letter = Letter
landscape = Querformat
make-booklet = Heft erstellen…
booklet = Heft
save-booklet = Als PDF speichern…
age = Alter
first-level = Von
last-level = Bis
wall-points = { $points ->
    [0] Automatisch
   *[other] { $points } pt
}
with-answers = Lösungen am Ende
booklet-grows = Immer größer, seitenfüllend
booklet-about = Art, Form und Regeln sind so wie unter „Spielen“ eingestellt.
booklet-story = Geschichte
booklet-names = Namen
booklet-story-about = Ein Titelblatt, eine Geschichte, verschiedene Labyrinthe passend zum Alter und eine Urkunde.
booklet-cover = Titelblatt, Geschichte, Urkunde
names = Ein Name pro Zeile
names-open = Klassenliste öffnen…
names-empty = Tippe oder füge Namen ein, einen pro Zeile.
names-too-many = Eine Liste hat höchstens { $most } Namen.
names-columns = In Zeile { $line } steht mehr als ein Eintrag. Gib jedem Namen eine eigene Zeile.
names-long = Der Name in Zeile { $line } hat mehr als { $most } Buchstaben.
list-encoding = Zeile { $line } ist nicht lesbar. Speichere die Datei als UTF-8-Text.
export-small-for-coins = Die Felder eines Katzenrätsels sind { $millimetres } mm breit, zu klein für Münzen. Drucke nur eines pro Seite, im Hochformat.
then-answers = dann die Lösungen
booklet-no-site = Trag für QR-Codes die Adresse des Browserspiels unter „Optionen“ ein.
page-preview = So wird die Seite gedruckt
earlier-page = Vorige Seite
later-page = Nächste Seite
other-mazes = Neu würfeln
title = Titel
title-hint = Wenn du magst
cell-size = Feldgröße
wall-width = Wanddicke
with-solution = Mit Lösung
answers = Lösungen
sheet-name = Name
sheet-date = Datum
sheet-task = Zeichne einen Weg von der Maus zum Käse.
sheet-task-crumbs = Zeichne einen Weg von der Maus zum Käse. Sammle unterwegs alle Krümel ein.
sheet-task-puzzle = Finde die Züge, die die Maus zum Käse bringen.
sheet-par = { $count ->
    [one] Gewinne in 1 Zug
   *[other] Gewinne in { $count } Zügen
  }
sheet-coins = Nimm Münzen für Maus und Katze. Rücke die Maus in jedem Zug ein Feld nach oben, unten, links oder rechts, oder warte.
sheet-cat-rule = Eine Katze geht immer nur auf dich zu und nie durch eine Wand. Kommt sie nicht näher, bleibt sie stehen.
sheet-cat-ends = Erwischt dich eine Katze, hast du verloren: Fang neu an. Erreichst du den Käse, gewinnst du sofort.
sheet-cat-comes = 1. Du wartest. Die Katze kommt näher.
sheet-cat-stays = 2. Du wartest. Die Wand hält die Katze auf.
sheet-cat-goes-round = 3. Du gehst runter. Oje, jetzt kommt sie durch!
book-title = Mein Labyrinth-Heft
book-subtitle = Hilf der kleinen Maus, den Käse zu finden
book-owner = Dieses Heft gehört
book-play = Am Bildschirm spielen
certificate = Urkunde
certificate-for = { $count ->
    [one] hat den Weg zum Käse gefunden. Gut gemacht!
   *[other] hat den Weg durch { $count } Labyrinthe gefunden, und die kleine Maus ist satt. Gut gemacht!
  }
certificate-colour = Male für jedes gelöste Labyrinth einen Käse aus.
certificate-signed = Unterschrift
story-pantry = Die kleine Maus wacht hungrig auf. Liegt da Käse hinter der Marmelade?
story-parlour = Ein Bissen ist nicht genug. Auf Zehenspitzen an der Teekanne vorbei!
story-garden = Draußen im Garten hat eine Schnecke Käse zwischen den Blumen gesehen.
story-meadow = Auf der Wiese hat jemand Picknick gemacht. Was ist wohl übrig?
story-hill = Hui! Der Wind weht Käseduft über den Hügel.
story-cave = Die Höhle ist dunkel, doch eine Fledermaus piepst: „Hier entlang!“
story-cellar = Ein Tunnel führt in den Keller, wo die alten Käse schlafen.
story-larder = Brr! In der Eiskammer ist es kalt. Schnell, sonst gefrieren die Schnurrhaare!
story-attic = Auf dem Dachboden hat jemand einen Happen hinter der alten Truhe versteckt.
story-rooftop = Draußen auf dem Dach schaut die Eule gerade weg. Jetzt!
story-moon = Der Mond ist groß und gelb. Ob er wohl aus Käse ist?
story-home = Endlich daheim! Zum Abendbrot wartet der allergrößte Käse.
story-cat = Doch pst, die Katze ist wach! Kannst du sie überlisten und den Käse holen?
save-file = Speichern…
making = Labyrinth entsteht…
writing = Wird gespeichert…
exported = { $count ->
    [1] Gespeichert: { $path }
   *[other] { $count } Dateien gespeichert. Die erste ist { $path }
}
downloaded = { $count ->
    [one] { $path } wurde an deinen Browser geschickt.
   *[other] { $count } Dateien wurden an deinen Browser geschickt.
} Wenn nichts erscheint, öffne diese Seite in Safari, Chrome oder Firefox.
dialog-open = Öffnen
dialog-save = Speichern
dialog-replace = Ersetzen
dialog-replace-question = gibt es schon. Ersetzen?
dialog-places = Orte
dialog-drives = Laufwerke
dialog-removable = Wechseldatenträger
dialog-home = Mein Ordner
dialog-desktop = Desktop
dialog-documents = Dokumente
dialog-downloads = Downloads
dialog-music = Musik
dialog-pictures = Bilder
dialog-videos = Videos
dialog-file = Datei:
dialog-name-empty = Gib einen Namen ein.
dialog-name-taken = Diesen Namen gibt es schon.

## Watching

section-watch = Zuschauen
carver = Bauweise
watch-carving = Beim Bauen zusehen
solver = Suchweise
watch-solving = Beim Suchen zusehen
solver-breadth-first = Breitensuche
solver-a-star = A*
solver-depth-first = Tiefensuche
solver-wall-follower = Wandläufer
solver-dead-end-filling = Sackgassenfüller
about-breadth-first = Fließt wie Wasser in alle Richtungen.
about-a-star = Sucht zuerst in Richtung Käse.
about-depth-first = Folgt einem Weg bis zu seinem Ende.
about-wall-follower = Lässt die linke Pfote an der Wand.
about-dead-end-filling = Füllt Sackgassen, bis ein Weg übrig ist.
heat-map = Entfernungen als Farben
watch-assists = Eine Suche oder die Farben verraten den Weg. Für dieses Labyrinth gibt es dann eine Woche lang keine Medaille.
watch-unsuited = Zuschauen geht nur bis 100 × 100 Felder.
watch-found = fand einen Weg mit { $steps ->
    [one] 1 Schritt
   *[other] { $steps } Schritten
}
watch-gave-up = lief im Kreis und gab auf
watch-stop = Zurück zum Spiel
rival = Rennen gegen
no-rival = Niemanden
watch-race = Beim Rennen zusehen
solver-race = Wer findet den Käse zuerst?
solver-first = { $name } gewinnt!
watch-extras = ist fertig. Nun folgen Treppen, Brücken, Rundwege oder Tore.
legend-visited = Besucht: { $count }
legend-frontier = Warteliste: { $count }
legend-route = Weg: { $count }
legend-no-route = Weg: –
legend-gave-up = Aufgegeben
legend-untouched = Nicht erreicht
legend-head = Gerade hier
legend-farthest = Am weitesten: { $steps ->
    [one] 1 Schritt
   *[other] { $steps } Schritte
}
how-backtracker =
    Brich zu einem zufälligen neuen Nachbarfeld durch.
    Merk dir das Feld, von dem du kommst.
    Gibt es keinen neuen Nachbarn mehr, geh ein Feld zurück.
how-hunt-and-kill =
    Brich immer weiter zu einem zufälligen neuen Nachbarfeld durch.
    Steckst du fest, such Reihe für Reihe ein neues Feld am Labyrinth und schließ es an.
how-growing-tree =
    Wähle ein Feld der Warteliste, oft das neueste, und brich zu einem neuen Nachbarn durch.
    Setz diesen Nachbarn auf die Warteliste.
    Ein Feld ohne neue Nachbarn verlässt die Warteliste.
how-prim =
    Jedes neue Feld neben dem Labyrinth kommt auf die Warteliste.
    Wähle irgendeines davon und brich zum Labyrinth durch.
    Dieses Feld gehört jetzt zum Labyrinth.
how-kruskal =
    Nimm dir alle Wände in zufälliger Reihenfolge vor.
    Verbindet noch kein Weg ihre beiden Seiten, reiß die Wand ein.
    Gibt es schon einen, lass sie stehen.
how-wilson =
    Wandere von einem Feld außerhalb zufällig umher, bis du auf das Labyrinth triffst.
    Bau den Weg, den du gekommen bist, aber ohne die Rundwege.
how-aldous-broder =
    Geh zufällig von Nachbar zu Nachbar, bis alle Felder besucht sind.
    Ist das Feld neu, reiß beim Hineingehen die Wand ein.
    Warst du schon dort, geh einfach weiter.
how-eller =
    Wirf Münzen, um in einer Reihe Nachbarn zu verbinden, die noch getrennt sind.
    Öffne von jeder Gruppe mindestens einen Weg nach unten.
    Verbinde in der letzten Reihe alle übrigen Gruppen.
how-sidewinder =
    Geh eine Reihe entlang und wirf eine Münze: Der Gang wird länger oder endet.
    Öffne von jedem Gang einen Weg nach oben. Die oberste Reihe ist ein einziger Gang.
how-binary-tree =
    Wirf auf jedem Feld eine Münze. Kopf: Brich nach oben durch.
    Zahl: Brich nach rechts durch.
    Am oberen und am rechten Rand bleibt nur eine Richtung.
how-division =
    Teile einen breiten Raum mit einer Wand von oben nach unten. Lass eine Lücke.
    Teile einen hohen Raum mit einer Wand von links nach rechts. Lass eine Lücke.
    Mach in beiden Teilen so weiter, bis es nur noch Gänge gibt.
how-breadth-first =
    Nimm das Feld, das am längsten auf der Warteliste steht.
    Setz seine neuen Nachbarn auf die Warteliste.
    Verfolge vom Käse aus den Weg zurück: Keiner ist kürzer.
how-a-star =
    Nimm das wartende Feld mit den wenigsten Schritten: bisherige plus geschätzter Rest.
    Setz seine neuen Nachbarn auf die Warteliste.
    Verfolge vom Käse aus den Weg zurück: Keiner ist kürzer.
how-depth-first =
    Geh zu einem Nachbarfeld, auf dem du noch nicht warst.
    Geh in einer Sackgasse ein Feld zurück.
    Am Käse bilden alle Felder, von denen du nicht zurückmusstest, einen Weg.
how-wall-follower =
    Lass die linke Pfote an der Wand und geh weiter.
    Warst du hier schon? Dann war alles seitdem ein Umweg.
    Am Käse ist deine Strecke ohne die Umwege eine Lösung.
how-dead-end-filling =
    Füll jede Sackgasse, außer am Start und beim Käse.
    Wird das Nachbarfeld so zur Sackgasse, füll es auch.
    Ist keine mehr übrig, zeigen die freien Felder den Weg.
play = Los
single-step = Schritt
replay = Rückblick
timeline = Zeitleiste
speed = Tempo

## Records

section-records = Rekorde
no-records = Schaffe ein Labyrinth, dann stehen hier deine besten Läufe.
totals = { $wins ->
    [one] 1 Sieg
   *[other] { $wins } Siege
} · { $steps ->
    [one] 1 Schritt
   *[other] { $steps } Schritte
}
best-runs = Beste Läufe
run-summary = { $steps ->
    [one] 1 Schritt
   *[other] { $steps } Schritte
}, Ideal { $par }
play-again = Gegen deinen Rekord
maze-from-file = Labyrinth aus einer Datei
first-attempt = Erster Versuch
medal-gold = Gold
medal-silver = Silber
medal-bronze = Bronze
medal-tip = { $medal }: höchstens { $steps ->
    [one] 1 Schritt
   *[other] { $steps } Schritte
}

## Options

section-options = Optionen
language = Sprache
language-of-system = Wie im System
theme = Farben
theme-light = Hell
theme-dark = Dunkel
theme-high-contrast = Kontrastreich
scale = Anzeigegröße
pace = Tempo
steps-a-second = { $count ->
    [one] 1 Schritt
   *[other] { $count } Schritte
} pro Sekunde
always-run = Stets bis zur Gabelung rennen
show-clock = Uhr zeigen
show-ghost = Gegen meine Bestzeit
reduced-motion = Weniger Bewegung
volume = Lautstärke
mute = Ton aus
tones = Töne für offene Wege
site = Adresse des Browserspiels
site-tip = Damit ergibt „Kopieren“ einen Link, den alle öffnen können.
site-wrong = Eine Adresse beginnt mit https:// und hat keine Leerzeichen.
change-keys = Tasten…

## Keys

keys = Tasten
reset-keys = Zurücksetzen
press-a-key = Drück eine Taste…
keys-rebind = Wähle zum Ändern einen Eintrag und drück dann die neue Taste.
keys-fixed = Mit Shift und einer Richtung rennst du zur nächsten Gabelung, mit zwei Pfeiltasten zugleich läufst du schräg. Strg+Z nimmt im Rätsel einen Zug zurück oder holt sonst das vorige Labyrinth, Strg+Y geht wieder vor. Strg+V spielt einen kopierten Code. Tab führt zur Leiste, Esc zurück.
keys-pointer = Zieh, um die Maus zu führen. Klick in einen freien Gang oder auf ihre Spur, dann läuft sie hin. Das Mausrad zoomt.
keys-gamepad = Gamepad: Stick oder Steuerkreuz zum Laufen, Trigger zum Rennen, Start für Pause, Y für Nochmal, A für Warten, Treppe oder Weiter, B für Zurück oder Zug zurück, X für einen Tipp. Ein Druck auf den rechten Stick wechselt die Ansicht. Im Rätsel spulen die Trigger zurück und vor, und der rechte Stick schaut voraus. Ein Druck auf den linken Stick setzt das Lesezeichen, einer auf den rechten springt dorthin.
action-up = Nach oben
action-down = Nach unten
action-left = Nach links
action-right = Nach rechts
action-up-left = Nach links oben
action-up-right = Nach rechts oben
action-down-left = Nach links unten
action-down-right = Nach rechts unten
action-back = Zur letzten Gabelung
action-wait = Warten (bei Katzen)
action-take-back = Zug zurück (im Rätsel)
action-redo = Zug wiederholen
action-bookmark = Lesezeichen setzen
action-to-bookmark = Zum Lesezeichen
action-look-ahead = Vorschau (im Rätsel)
action-stairs = Treppe nehmen
action-upstairs = Treppe rauf
action-downstairs = Treppe runter
action-view = Mäuseblick oder von oben
action-edit = Zeichnen oder Zeichnung spielen
action-hint = Tipp
action-pause = Pause
action-retry = Nochmal
action-new-maze = Neues Labyrinth
action-last-maze = Zum Labyrinth davor
action-forward-maze = Zum Labyrinth danach
action-next = Weiter (nach Sieg)
action-zoom-in = Vergrößern
action-zoom-out = Verkleinern
action-zoom-reset = Normale Größe
action-mute = Ton aus
action-say-again = Wo bin ich? (Screenreader)
action-say-more = Mehr sagen (Screenreader)
action-panel = Leiste ein oder aus
action-full-screen = Vollbild
action-keys = Diese Liste

## Playing

steps = { $count ->
    [one] Schritt
   *[other] Schritte
}
par = Ideal
par-tip = Ideal heißt: Mit weniger Schritten kommt niemand zum Käse.
par-in-fog-tip = Im Nebel heißt Ideal: So viele Schritte braucht eine gute Spürnase.
position = bei { $x }, { $y }
position-in-circle = Ring { $ring }, Feld { $place }
pause = Pause
paused = Pause
resume = Weiter
assisted = Mit Hilfe
assisted-tip = Du hast den Weg gesehen. Darum gibt es hier eine Woche lang keine Medaille.
crumbs-first = { $count ->
    [one] Moment: Dir fehlt noch ein Krümel.
   *[other] Moment: Dir fehlen noch { $count } Krümel.
}
hint = Tipp
hint-an-idea = Idee
hint-the-way = Zeig mal
two-ways = { $device ->
    [touch] Zwei Wege führen dorthin. Wisch schräg, um einen zu wählen.
   *[other] Zwei Wege führen dorthin. Wähle mit zwei Pfeiltasten zugleich.
}
hint-branch-tip = Sagt, ob du auf dem richtigen Weg bist. Kostet 2 Punkte.
hint-junction-tip = Zeigt, wohin du zurückmusst. Kostet 5 Punkte.
hint-route-tip = Zeigt das nächste Stück Weg. Kostet 10 Punkte und sperrt die Medaille für eine Woche.
hint-right-track = Du bist hier richtig. Frag nochmal, dann siehst du den Weg (10 Punkte, keine Medaille).
hint-wrong-branch = Das ist der falsche Weg. Frag nochmal, wohin du zurückmusst (5 Punkte).
hint-junction = Geh { $steps ->
    [one] 1 Schritt
   *[other] { $steps } Schritte
} zurück zum Ring. Frag nochmal, dann siehst du den Weg (10 Punkte, keine Medaille).
hint-route = Folge den Pfeilen.

## Puzzles

key-count = Schlüssel und Tore
wait = Warten
take-back = Zug zurück
scrub = Züge dieses Versuchs
bookmark = Lesezeichen setzen
to-bookmark = Zum Lesezeichen
no-bookmark = Es gibt noch kein Lesezeichen.
look-ahead = Vorschau
look-ahead-prompt = { $device ->
    [touch] Tippe auf ein Feld: Du siehst, wo die Katze wäre. Tippe nochmal, um hinzugehen.
    [pointer] Zeig auf ein Feld: Du siehst, wo die Katze wäre. Klick, um hinzugehen.
    [gamepad] Wähle ein Feld: Du siehst, wo die Katze wäre. A geht hin, B bricht ab.
   *[other] Wähle ein Feld: Du siehst, wo die Katze wäre. Enter geht hin, Esc bricht ab.
}
explore-prompt = Beweg den Ring, um dich umzusehen. Esc bricht ab.
no-safe-walk = Der direkte Weg dorthin ist nicht sicher.
second-cat = 2 Katzen
surprise-me = Überrasch mich
pieces-go-together = Ein Loch braucht eine Katze, eine Kiste braucht Katze oder Eis. Was fehlt, kommt dazu.
ladder = Leiter
ladder-title = Leiter · Rätsel { $number }
ladder-rating = Stärke
ladder-rung = Rätsel { $number } · Stufe { $level }, { $name }
ladder-solved = Ohne Tipp gelöst: { $count }
ladder-about = Löst du eines ohne Tipp, wird das nächste etwas schwerer. Mit Tipp werden sie leichter.
ladder-skip = Überspringen
next-rung = Nächstes Rätsel
more-puzzles = Rätselleiter
nothing-to-take-back = Es gibt keinen Zug zum Zurücknehmen.
won-stays-won = Das hast du schon geschafft. Mit „Nochmal“ spielst du es neu.
terminal-too-short = Ein Teil des Spielfelds ist verdeckt: Mach das Terminal höher.
show-rules = Regeln
got-it = Alles klar
next-rule = Weiter
caught = Erwischt! Nimm einen Zug zurück und versuch es anders. Das kostet nichts.
held-back = Dort würde dich die Katze erwischen.
crate-stuck = Hinter der Kiste muss Platz sein.
shutter-shut = Das Gitter ist zu. Ein Schalter öffnet es.
gate-shut = Für dieses Tor brauchst du den Schlüssel mit derselben Form.
rule-cat = Immer wenn du gehst oder wartest, macht die Katze zwei Schritte auf dich zu: zur Seite, wenn sie kann, sonst nach oben oder unten.
rule-vertical-cat = Die lange Katze macht zwei Schritte auf dich zu, zuerst rauf oder runter.
rule-slow-cat = Die runde Katze macht einen Schritt auf dich zu, zuerst zur Seite.
rule-slow-vertical-cat = Die lange runde Katze macht einen Schritt auf dich zu, zuerst rauf oder runter.
rule-hole = Du passt durch ein Loch in der Wand, eine Katze nicht.
rule-ice = Auf Eis rutschst du bis zu einer Wand oder auf festen Boden.
rule-gate = Ein Schlüssel öffnet das Tor mit derselben Form.
rule-flap = Eine Klappe öffnet sich nur in Pfeilrichtung.
rule-switch = Ein Schalter öffnet und schließt die lila Gitter. Auch Katzen können ihn drücken.
rule-shutter = Ein Gitter ist eine Wand, bis ein Schalter es öffnet.
rule-crate = Lauf gegen eine Kiste, um sie auf das freie Feld dahinter zu schieben. Katzen kommen nicht vorbei.
rule-tip-cat = Sie geht nie von dir weg, also lock sie hinter eine Wand. Erreichst du den Käse, gewinnst du sofort.
rule-tip-vertical-cat = Das Schild einer Katze zeigt, wohin sie zuerst geht und wie viele Schritte sie macht.
rule-tip-slow-cat = Sie ist nicht schneller als du, kann dich aber in die Enge treiben.
rule-tip-slow-vertical-cat = Sie ist nicht schneller als du, kann dich aber in die Enge treiben.
rule-tip-hole = Für Katzen ist es eine Wand.
rule-tip-ice = Einmal Rutschen ist ein Schritt. Unterwegs sammelst du alles ein. Nur du rutschst.
rule-tip-gate = Tritt auf den Schlüssel, dann bleibt sein Tor für alle offen.
rule-tip-flap = Von der anderen Seite ist sie eine Wand, für dich und für Katzen.
rule-tip-switch = Alle Gitter wechseln zugleich. Ist eines zu, ist es eine Wand. Nochmal drücken? Geh runter und wieder drauf.
rule-tip-shutter = Sind seine Stäbe im Boden versunken, können alle hindurch.
rule-tip-crate = Ziehen kannst du sie nicht. Vorsicht in Ecken!
moves-legend = Lösung:
moves-legend-with-wait = Lösung (• heißt warten):
par-in-puzzle-tip = Ideal heißt: Mit weniger Zügen geht es nicht.
hint-winnable-tip = Sagt, ob du noch gewinnen kannst. Kostet 2 Punkte.
hint-take-back-tip = Sagt, wie viele Züge du zurückmusst. Kostet 5 Punkte.
hint-idea-tip = Markiert, was als Nächstes passieren muss. Kostet 5 Punkte.
hint-solution-tip = Spielt die ganze Lösung vor. Kostet 10 Punkte.
hint-moves-tip = Zeigt die nächsten fünf Züge. Kostet 10 Punkte und sperrt die Medaille für eine Woche.
hint-can-win = Du kannst noch in { $turns ->
    [one] 1 Zug
   *[other] { $turns } Zügen
} gewinnen. Noch ein Tipp bringt eine Idee (5 Punkte).
hint-cannot-win = So kannst du nicht mehr gewinnen. Frag nochmal, wie weit du zurückmusst (5 Punkte).
hint-take-back = Nimm { $turns ->
    [one] 1 Zug
   *[other] { $turns } Züge
} zurück. Noch ein Tipp bringt eine Idee (5 Punkte).
hint-take-back-first = Nimm { $turns ->
    [one] 1 Zug
   *[other] { $turns } Züge
} zurück, dann siehst du die nächsten Züge.
hint-moves = Jetzt:  { $moves }
hint-moves-with-wait = Jetzt:  { $moves }   (• heißt warten)
hint-too-hard = Dieses Rätsel ist hier zu groß für einen Tipp.
hint-idea-lure = Lock die Katze aufs markierte Feld.
hint-idea-push = Die Kiste muss aufs markierte Feld.
hint-idea-fetch = Hol, was auf dem markierten Feld liegt.
hint-idea-press = Tritt auf den markierten Schalter.
hint-idea-reach = Lauf zum markierten Feld.
hint-idea-cheese = Jetzt auf zum Käse!
hint-after-idea = Der nächste Tipp zeigt Züge und kostet die Medaille.
hint-idea-take-back = Nimm erst { $turns ->
    [one] 1 Zug
   *[other] { $turns } Züge
} zurück. Die Markierung zeigt, was dann passieren muss.
solution-playing = Das ist die Lösung. Lauf los, um zu übernehmen.
terminal-keys-puzzle = Pfeile laufen · . warten · U zurück · Y vor · K merken · J dorthin · H Tipp · R nochmal · N neu · P Pause · Q Ende
terminal-caught = Erwischt! U nimmt einen Zug zurück, R fängt neu an.
terminal-lesson = { $tile }  { $rule } (Enter: alles klar)
no-puzzle = Hier passt kein gutes Rätsel hin. Wähle ein größeres Spielfeld oder weniger Teile.
too-many-keys = Dieses Labyrinth hat nur Platz für { $most } Schlüssel. Wähle weniger oder ein größeres Labyrinth.
pieces-not-square = Rätselteile wie Katzen und Eis brauchen Quadrate, eine einzige Etage und keine Brücken.
pieces-too-many = Ein Labyrinth hat höchstens 2 Katzen, 2 Kisten, 4 Tore, 8 Schalter und 32 Gitter.
pieces-cell = Auf Feld { $cell } darf kein Teil stehen: Es ist der Start, ein Block oder liegt außerhalb.
pieces-crowded = Schalter und Kisten brauchen ein eigenes Feld, und Feld { $cell } ist besetzt.
pieces-passage = Tore, Löcher, Klappen und Gitter brauchen einen eigenen Durchgang. Die Felder { $first } und { $second } haben keinen.
pieces-too-many-states = Dieses Rätsel ist zu groß zum Lösen. Es hat über { $most } Stellungen.
read-pictured-extras = Das Bild enthält Krümel, Tore, Brücken, Etagen oder Rätselteile. Öffne lieber seinen Code oder sein JSON.
export-extras = Tore, Brücken, Etagen und Rätselteile passen nicht in Text. Speichere das Labyrinth als PDF, Bild oder JSON.

## Bridges, floors and first person

bridges = Brücken
floors = Etagen
floor-of = Etage { $floor } von { $floors }
upstairs = Rauf
downstairs = Runter
rule-bridge = An einer Brücke geht es geradeaus: drüber oder drunter.
rule-tip-bridge = Drunter durch ist nur ein Schritt. Abbiegen kannst du dort nicht.
rule-stairs = Treppen führen zur selben Stelle eine Etage höher oder tiefer.
rule-tip-stairs = Stell dich darauf und geh rauf oder runter. Der Käse liegt ganz oben.
terminal-stairs = Eine Treppe! Nimm sie mit F.
view-first-person = Mäuseblick
view-above = Von oben
view-not-puzzles = Ein Rätsel siehst du immer von oben.
first-person-keys = { $device ->
    [touch] Tippe vorn zum Gehen, seitlich zum Drehen.
    [pointer] Klick vorn zum Gehen, seitlich zum Drehen.
    [gamepad] Drück nach oben zum Gehen, links oder rechts zum Drehen.
   *[keyboard] ↑ vor, ↓ zurück, ← → drehen.
}
par-in-first-person-tip = Im Mäuseblick heißt Ideal: So viele Schritte braucht eine gute Spürnase.

## The editor

draw = Zeichnen
edit-this-maze = Labyrinth ändern
back-to-drawing = Weiterzeichnen
tool-wall = Wand
tool-route = Weg
tool-solid = Block
tool-eraser = Radierer
tool-start = Start
tool-cheese = Käse
tool-crumb = Krümel
tool-cat = Katze
tool-ice = Eis
tool-hole = Loch
tool-gate = Tor
tool-key = Schlüssel
tool-flap = Klappe
tool-switch = Schalter
tool-shutter = Gitter
tool-crate = Kiste
tool-tip-wall = { $device ->
    [touch] Zieh Wände entlang der Linien. Zwei Finger zoomen.
   *[other] Zieh Wände entlang der Linien. Ein Rechtsklick radiert.
}
tool-tip-route = Zieh von der Maus zum Käse und drück dann „Ergänzen“.
tool-tip-solid = Zieh über Felder, die niemand betreten soll.
tool-tip-eraser = Zieh über Wände oder Teile, um sie auszuradieren.
tool-tip-start = Wähle das Feld, auf dem die Maus startet.
tool-tip-cheese = Wähle das Feld für den Käse.
tool-tip-crumb = Verteile bis zu acht Krümel. Die Maus holt sie vor dem Käse.
tool-tip-cat = Setz bis zu zwei Katzen. Nochmal wählen ändert die Art.
tool-tip-ice = Zieh, um Eis zu legen. Darauf rutscht die Maus.
tool-tip-hole = Wähle eine Linie für ein Loch, durch das nur die Maus passt.
tool-tip-gate = Wähle eine Linie für ein Tor. Setz dann den Schlüssel.
tool-tip-key = Platziere den umkreisten Schlüssel oder verschieb einen.
tool-tip-flap = Wähle eine Linie für eine Klappe. Beim zweiten Mal dreht sie sich um, beim dritten verschwindet sie.
tool-tip-switch = Setz einen Schalter. Er öffnet und schließt alle Gitter.
tool-tip-shutter = Wähle eine Linie für ein Gitter. Beim zweiten Mal geht es auf, beim dritten verschwindet es.
tool-tip-crate = Setz bis zu zwei Kisten, die die Maus schieben kann.
edit-undo = Rückgängig
edit-redo = Wiederholen
finish-it = Ergänzen
finish-it-tip = Lässt um deinen Weg und deine Wände ein Labyrinth wachsen. Drück nochmal für ein anderes.
nothing-to-finish = Für mehr Wände ist kein Platz. Radiere erst ein paar aus.
play-it = Spielen
play-solution = Lösung
blank = Leeren
draft-thinking = Ich überlege…
draft-winnable = Es ist lösbar
draft-difficulty = Stufe
draft-cheese-cut-off = Die Maus kommt nicht zum Käse
draft-crumb-cut-off = Die Maus kommt nicht an alle Krümel
draft-caught = Noch kein Weg an der Katze vorbei
draft-no-way-back = Noch nicht in einem Lauf zu schaffen
draft-slides-past = Noch kein Weg übers Eis
draft-too-many-states = Zu groß zum Lösen: Mach es kleiner oder nimm ein Teil weg
edit-too-large = Der Editor schafft höchstens 100 × 100 Felder.
edit-not-flat = Der Editor kann nur Labyrinthe mit einer Etage und ohne Brücken öffnen.
edit-occupied = Da ist schon etwas anderes.
edit-not-square = Katzen, Eis, Löcher und Klappen brauchen Quadrate.
edit-has-tiles = Wiesen und Höhlen haben Blöcke, keine dünnen Wände.
edit-no-gate = Setz erst ein Tor, dann kommt sein Schlüssel dazu.
edit-needs-side = Halte Shift und drück eine Pfeiltaste, um auf dieser Seite zu zeichnen.
reminder-editor = { $device ->
    [touch] Zwei Finger schieben und zoomen
    [keyboard] Shift+Pfeil zeichnet · Leertaste setzt
   *[pointer] Rechtsklick radiert · Rad zoomt
}
keys-editor = Im Editor: 1 bis 0, G, I, K, L, O und X wählen ein Werkzeug. Die Pfeiltasten bewegen den Zeiger, mit Shift zeichnen sie, und die Leertaste setzt ein Teil. Strg+Z macht rückgängig, Strg+Y wiederholt. Die mittlere Maustaste verschiebt die Ansicht, Esc schließt den Editor.
maze-name = Name
my-maze = Mein Labyrinth
my-mazes = Mappe
keep = In die Mappe legen
no-mazes = Zeichne ein Labyrinth und leg es in die Mappe, dann findest du es hier.
draft-kept = „{ $name }“ liegt in deiner Mappe.
draft-kept-for-you = Deine letzte Zeichnung liegt als „{ $name }“ in deiner Mappe.
open-maze = „{ $name }“ öffnen
delete-maze = „{ $name }“ löschen
rename-maze = „{ $name }“ umbenennen
restore-maze = „{ $name }“ zurückholen
deleted-mazes = Gelöschte Labyrinthe und ältere Fassungen. Wähle, was du zurückholen willst.

## Races and challenges

two-players = Zu zweit
player = Spieler { $number }
head-start = Vorsprung
head-start-seconds = { $seconds ->
    [0] Keiner
   *[other] { $seconds } s
}
racer-waits = wartet { $seconds } s
tally-tip = Gewonnene Runden
clear-tally = Zurück auf 0:0
next-round = Nächste Runde
round-ready = { $device ->
    [touch] Wisch in deiner Hälfte des Bildschirms. Der Pfeil oben neben deiner Maus zeigt dorthin.
   *[other] Wer zuerst beim Käse ist, gewinnt. Achtung, fertig, los!
}
round-head-start = { $player } startet zuerst, die andere Maus wartet.
round-won = { $player } gewinnt die Runde!
round-tied = Unentschieden!
reminder-race = 1: Buchstaben · 2: Pfeiltasten
keys-race = Im Rennen: Spieler 1 hat WASD, Shift links und B. Spieler 2 hat die Pfeiltasten, Shift rechts und die Rücktaste. Ein einzelnes Gamepad gehört Spieler 2, bei zweien haben beide eines.
race-not-cats = Labyrinthe mit Katze, Kiste oder Schalter spielst du allein.
race-not-floors = Labyrinthe mit Etagen spielst du allein.
race-too-large = Ein Rennen geht nur bis 100 × 100 Felder.
race-solo = Die Reise, die täglichen Labyrinthe, die Leiter und Duelle mit Geistern spielst du allein.
race-solo-run = Diesen Lauf hast du allein begonnen, darum fällt das Rennen aus.
race-no-hints = Im Rennen gibt es keine Tipps.
view-not-races = Ein Rennen siehst du immer von oben.
copy-challenge = Duell kopieren
challenge-copied = Kopiert. Wer es öffnet, tritt gegen deinen Geist an.
challenge-time = Ein Duell! Schlag die Zeit des Geistes: { $time }. Er startet mit dir.
challenge-turns = Ein Duell! Der Geist hat in { $turns ->
    [one] 1 Zug
   *[other] { $turns } Zügen
} gewonnen.
challenge-won = Du hast den Geist ({ $mark }) besiegt!
challenge-tied = Gleichauf mit dem Geist ({ $mark })
challenge-lost = Der Geist ({ $mark }) bleibt vorn
challenge-too-long = In ein Duell passen höchstens { $most } Züge, und dieser Lauf hat mehr.
challenge-damaged = Dieses Duell ist beschädigt oder unvollständig. Kopiere es nochmal ganz.
challenge-impossible = Der Lauf in diesem Duell löst sein Labyrinth nicht.

## At the goal

congratulations = Super, du hast den Käse gefunden!
well-done = Gut gemacht!
score = Punkte
classic-score = Klassik-Punkte
new-best = Neuer Rekord!
hints-cost = Für Tipps: { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
} Abzug
next-harder = Etwas schwerer
next-level = Nächstes Level
legend-yours = Dein Weg
legend-shortest = Kürzester Weg
worst-turn = × Längster Irrweg: { $steps ->
    [one] 1 Schritt
   *[other] { $steps } Schritte
}
worst-turn-tip = Ab dort ansehen

## In a terminal

terminal-keys = Pfeile laufen · H Tipp · B zurück · R nochmal · N neu · U voriges · P Pause · Q Ende
terminal-keys-won = Enter weiter · R nochmal · N neu · ansehen: Leertaste , . + - · Q Ende
terminal-bump = Rums! Da ist eine Wand.
terminal-not-square = Ein Terminal zeigt nur Labyrinthe aus Quadraten. N holt eines. Dieser Lauf bleibt erhalten.

## Problems

cannot-save = Scurry kann in { $path } nicht speichern ({ $cause }).
play-on = Spiel ruhig weiter. Scurry versucht es immer wieder.
storage-full = Scurry kann in diesem Browser nicht speichern, denn sein Speicher ist voll oder gesperrt. Unter „Rekorde“ kannst du deinen Spielstand als Datei speichern.
work-failed = Das hat der Browser nicht geschafft. Versuch etwas Kleineres.
progress-about = Nimm deine Medaillen, Läufe und Zeichnungen auf ein anderes Gerät mit. Beim Laden kommt nur etwas dazu, nichts geht verloren.
progress-copied = Kopiert. Drück im anderen Scurry unter „Rekorde“ auf „Einfügen“.
progress-paste = Spielstand einfügen
progress-copy = Spielstand kopieren
progress-elsewhere = Hast du schon im Browser gespielt? Kopiere dort unter „Rekorde“ deinen Spielstand und füge ihn hier ein.
progress-at-risk = In diesem Browser kann dein Spielstand verloren gehen. Kopiere ihn zur Sicherheit und füge ihn in Scurry auf deinem Startbildschirm oder in einem anderen Browser ein.
progress-save = Spielstand als Datei speichern…
progress-load = Spielstand laden…
progress-loaded = Spielstand geladen. Siege: { $wins }. Zeichnungen: { $mazes }.
progress-unreadable = Diese Datei ist kein Scurry-Spielstand oder sie ist beschädigt. Nichts wurde geändert.
progress-newer = Dieser Spielstand stammt aus einer neueren Version. Aktualisiere Scurry, um ihn zu laden.
quit-unsaved = Dein neuester Spielstand ist nicht gespeichert.
quit-again = Schließ das Fenster nochmal, um trotzdem zu beenden.
save-damaged = Eine Spielstand-Datei war beschädigt. Sie bleibt unverändert als { $path } erhalten.
save-newer = { $path } stammt aus einer neueren Version von Scurry. Die Datei bleibt, wie sie ist, und diese Version kann dort nicht speichern.
run-unusable = Ein gespeichertes Spiel passt nicht zu seinem Labyrinth und kann nicht weitergehen.
no-route = Dieses Labyrinth hat keinen Weg zum Ziel und ist nicht spielbar.
too-large-to-play = Dieses Labyrinth hat { $cells } Felder, das Spiel schafft höchstens { $most }.
too-many-cells = Das ist zu groß. Diese Bauweise erlaubt höchstens { $most } Felder.
too-many-crumbs = Dieses Labyrinth hat nur Platz für { $most } Krümel. Wähle weniger oder ein größeres Labyrinth.
empty-mask = Der Umriss bedeckt zu wenige Felder. Wähle ein größeres Labyrinth oder ein Bild mit einer dunklen Form.
cannot-make = Dieses Labyrinth lässt sich nicht bauen: { $cause }
cancelled = Abgebrochen.
code-character = Das ist kein Code: „{ $found }“ kommt in keinem Code vor.
code-length = Dieser Code hat { $count } Zeichen. Das sind zu wenige oder zu viele.
seed-is-no-code = Das ist kein Code und gilt darum als Startwort.
code-typo = In diesem Code steckt ein Tippfehler. Prüfe jedes Zeichen.
code-newer = Dieser Code stammt aus einer neueren Version. Aktualisiere Scurry, um ihn zu öffnen.
read-start-assumed = Es ist kein Start markiert, also liegt er oben links.
read-goal-assumed = Es ist kein Ziel markiert, also liegt es unten rechts.
read-line-skipped = Zeile { $line } gehört nicht zum Labyrinth und wurde übersprungen.
read-more-mazes = In Zeile { $line } beginnt noch ein Labyrinth. Nur das erste wurde geöffnet.
read-code-dropped = Der Code der Datei passt nicht zu ihrem Labyrinth und wurde weggelassen.
read-symbols = „{ $wall }“ gilt als Wand.
read-start-mark = „{ $symbol }“ gilt als Start.
read-goal-mark = „{ $symbol }“ gilt als Ziel.
read-ends-stated = Start und Ziel stammen aus den Zahlen in der Datei.
read-ends-pictured = Start und Ziel stammen aus den Markierungen im Bild.
read-straightened = Das Bild wurde gerade gerückt. Ist eine Wand falsch, ändere sie im Editor.
read-traced = Das Bild wurde nachgezeichnet. Zieh die Maus durch seine Gänge.
read-goal-in-middle = Es gibt nur einen Eingang, also liegt der Käse in der Mitte.
read-place-mouse = Die Datei zeigt nicht, wo der Start ist. Setz die Maus dorthin.
read-place-cheese = Leg jetzt den Käse ins Ziel.
read-mend = So, wie es gelesen wurde, hat das Labyrinth keinen Weg zum Ziel. Radiere eine falsche Wand aus.
read-failed = Die Datei ist nicht lesbar: { $cause }
read-unrecognised = In dieser Datei wurde kein Labyrinth gefunden. Scurry öffnet Fotos, Bilder, Labyrinthe aus Textzeichen, Moving-AI-Karten und sein eigenes JSON.
read-empty = Diese Datei ist leer.
read-pdf = Das ist ein PDF. Speichere es als JPEG oder füge den Code ein, der unter dem Labyrinth steht.
read-other-layout = Diese Datei hat das Format eines anderen Programms, ohne einfache Reihen aus Wand und Boden.
read-walls-unclear = Die Wände könnten „{ $first }“ oder „{ $second }“ sein. Schreib sie als # und öffne die Datei nochmal.
read-ends-unclear = Start und Ziel sind unklar, und das Labyrinth ist zu groß für den Editor. Nutze scurry play mit --from und --to.
read-bad-picture = Dieses Bild ist beschädigt oder unvollständig.
read-not-picture = Das ist kein Bild im Format PNG, JPEG, GIF, BMP, WebP oder SVG.
read-too-large = Diese Datei ist zu groß zum Öffnen.
read-character = Zeile { $line }, Spalte { $column }: „{ $found }“ passt dort nicht als Wand, Boden oder Markierung.
read-misaligned = Zeile { $line }, Spalte { $column } ist gegen den Rest des Labyrinths verrutscht.
read-row-length = Zeile { $line } hat { $found ->
    [one] 1 Kachel
   *[other] { $found } Kacheln
}, die anderen haben { $expected }.
read-map-header = Zeile { $line }: Der Kopf oder die Reihen der Karte sind unvollständig.
read-two-starts = Die Datei hat zwei Startfelder: in Zeile { $first_line }, Spalte { $first_column } und in Zeile { $line }, Spalte { $column }.
read-gaps = Die Lücken im Rand ({ $count }) verraten Start und Ziel nicht. Markiere beide mit S und E oder nutze scurry play mit --from und --to.
read-json-syntax = Zeile { $line }, Spalte { $column }: Das JSON ist fehlerhaft.
read-json-missing = Im JSON fehlt „{ $field }“. Das braucht ein Scurry-Labyrinth.
read-json-value = „{ $field }“ hat im JSON den Wert { $value }. Das passt nicht zum Rest des Labyrinths.
read-newer = Diese Datei stammt aus einer neueren Version. Aktualisiere Scurry, um sie zu öffnen.
read-no-walls = Das Bild ist einfarbig und hat keine Wände.
read-no-grid = Im Bild wurde kein Labyrinth gefunden. Alle Wände müssen deutlich, lückenlos und ganz zu sehen sein.
read-not-utf8 = Die Zeichen dieses Labyrinths haben eine alte Kodierung. Speichere es als UTF-8 und öffne es nochmal.
read-other-picture = Diese Art Bild kann Scurry nicht öffnen. Speichere es als JPEG.
read-progress-file = Das ist ein Spielstand und kein Labyrinth. Lade ihn unter „Rekorde“.
read-sokoban = Das ist ein Sokoban-Level. Seine Kisten gehören in kein Labyrinth.
read-complex-svg = Dieses SVG ist zu kompliziert zum Zeichnen. Speichere es als PNG.
doubt-ends = Das Bild zeigt nicht klar, wo das Labyrinth beginnt und endet.
doubt-several-mazes = Das Bild zeigt mehrere Labyrinthe. Setz Maus und Käse in eines davon.
doubt-faint-lines = Manche Linien sind blass. Prüfe, ob alle Wände erkannt wurden.
doubt-same-spot = Maus und Käse sind an derselben Stelle. Verschieb eines von beiden.
doubt-no-route = Zwischen diesen Stellen wurde kein Weg gefunden. Setz beide ein Stückchen in dasselbe Labyrinth hinein.
question-mouse = Wo ist der Start?
question-cheese = Wo ist das Ziel?
question-confirm = Stimmt das so?
question-mouse-button = Maus
question-cheese-button = Käse
question-picture = Das Bild
question-how = Zeig auf den Start und dann auf das Ziel.
question-walls = Die erkannten Wände sind blau.
question-traced = Sie wurden nachgezeichnet.
read-no-goal = Das Labyrinth hat nur einen Start, aber kein Ziel.
read-crumbs = Ein Labyrinth hat höchstens 8 Krümel, jeden auf einem eigenen Feld.
read-end-in-wall = Start oder Ziel liegt nicht auf einem freien Feld.
export-small-cells = Die Felder sind nur { $millimetres } mm breit, zu klein für einen Stift. Nimm ein kleineres Labyrinth oder weniger pro Seite.
export-missing-characters = Diese Buchstaben lassen sich nicht drucken, im Titel stehen dafür Fragezeichen: { $characters }
export-marks-left-out = Dieses Format zeigt nur Wände, darum fehlen die Markierungen.
export-crumbs-left-out = In eine Tabelle passen ein Käse und keine Krümel, darum fehlt der Rest. Eine Kachelkarte zeigt alles.
export-no-qr-code = Ein Labyrinth bleibt ohne QR-Code, denn es hat keinen Code, der kurz genug dafür ist.
export-not-square = Nur Labyrinthe aus Quadraten lassen sich als Text speichern.
export-too-many-cells = Dieses Format zeichnet höchstens { $most } Felder. Speichere das Labyrinth als Text oder JSON.
export-cell-size = Das Bild würde zu groß. Nimm eine Feldgröße von höchstens { $most }.
export-failed = Die Datei ließ sich nicht speichern: { $cause }
export-file-failed = { $path } ließ sich nicht speichern: { $cause }
export-partly = Diese Dateien wurden gespeichert: { $files }

## Players

players = Spieler
player-title = Spieler
who-is-playing = Wer spielt?
players-about = Alle haben ihre eigene Maus, eigene Medaillen und Optionen.
player-new = Neuer Spieler
player-change = { $name } ändern
player-name = Name
player-name-taken = Diesen Namen hat oder hatte schon jemand.
player-mouse = Maus
player-done = Fertig
player-remove = Entfernen
players-removed = Entfernt, der Spielstand bleibt erhalten
player-removed = Der Spieler wurde entfernt. Sein Spielstand bleibt: Unter „Spieler“ holst du ihn zurück.
player-restore = { $name } zurückholen
player-unsaved = Das Spiel ließ sich nicht speichern, darum bleibt derselbe Spieler dran.
coat-taken = Diese Maus hat schon jemand.
coat-grey = Grau
coat-violet = Lila
coat-brown = Braun
coat-pink = Rosa
coat-blue = Blau
coat-green = Grün
coat-yellow = Gelb
coat-white = Weiß
coat-red = Rot
coat-black = Schwarz
coat-orange = Orange
coat-teal = Türkis
progress-whose = Zu wessen Spielstand hinzufügen?
progress-of = Diese Datei enthält den Spielstand von { $name }.
progress-of-nobody = In dieser Datei steht nicht, wem der Spielstand gehört.

## Packs

packs = Pakete
packs-about = Ein Paket ist eine Reihe von Labyrinthen. Du kannst es als Link, Datei oder Heft an Freunde oder eine Klasse schicken.
packs-removed = Entfernt
pack-remove = { $name } entfernen
pack-new = Neues Paket
pack-paste = Paket einfügen
pack-open = Datei öffnen…
pack-untitled = { $count ->
    [one] Ein Labyrinth
   *[other] { $count } Labyrinthe
  }
pack-maze-number = Labyrinth { $number }
pack-progress = { $done } von { $count } geschafft
pack-welcome = In diesem Paket { $count ->
    [one] ist 1 Labyrinth
   *[other] sind { $count } Labyrinthe
}.
pack-mazes = Alle Labyrinthe des Pakets
pack-play = Spielen
pack-go-on = Weiter
pack-next = Zum nächsten
pack-finish = Fertig
pack-done = Du hast alle geschafft!
pack-ended = Das war das letzte Labyrinth in diesem Paket.
pack-view-mazes = Labyrinthe
pack-view-share = Senden
pack-view-class = { $count ->
    [0] Ergebnisse
   *[other] Ergebnisse ({ $count })
  }
pack-title-hint = Zum Beispiel „Woche 3“
pack-from-new = Neue Labyrinthe
pack-new-about = Sie sind wie das Labyrinth unter „Spielen“: { $style }, { $shape }, { $width } × { $height }. Willst du andere, ändere das zuerst dort.
pack-pick = Wähle deine Labyrinthe in der Reihenfolge, in der sie drankommen.
pack-no-drawings = Deine Mappe ist noch leer. Zeichne ein Labyrinth und drück „In die Mappe legen“.
pack-drawing-large = Zu groß
pack-make = { $count ->
    [0] Paket packen
    [one] 1 Labyrinth einpacken
   *[other] { $count } Labyrinthe einpacken
  }
pack-unwinnable = „{ $name }“ ist nicht lösbar. Bessere es aus oder lass es weg.
pack-copy = Paket kopieren
pack-save = Als Datei speichern…
pack-print = Als Heft drucken…
pack-qr = Ein QR-Code, der dieses Paket öffnet
pack-share-about = Link und QR-Code enthalten das ganze Paket. Nichts wird an einen Server geschickt.
pack-no-site = Wer die Kopie bekommt, öffnet „Pakete“ und drückt „Paket einfügen“. Trag für Link und QR-Code die Adresse des Browserspiels unter „Optionen“ ein.
pack-long-qr = Dieses Paket ist zu groß für einen QR-Code. Schick den Link oder die Datei.
pack-long-link = Dieses Paket ist zu groß für einen Link. Schick es als Datei.
pack-bad-code = Der Code in Zeile { $line } dieses Pakets hat einen Fehler.
pack-no-code = Zeile { $line } dieses Pakets hat keinen Code. Nur die erste Zeile darf ein Titel sein.
pack-two-codes = Zeile { $line } dieses Pakets hat zwei Codes. Gib jedem Labyrinth eine Zeile.
pack-empty = In diesem Paket sind keine Labyrinthe.
pack-too-large = Das ist zu groß. Ein Paket hat höchstens { $mazes } Labyrinthe mit zusammen { $cells } Feldern.
pack-long-name = „{ $start }…“ ist zu lang. Titel und Namen haben höchstens { $most } Buchstaben.
pack-damaged = Dieser Text ist beschädigt oder unvollständig. Kopiere ihn nochmal ganz.
result-name = Dein Name
result-copy = Ergebnis kopieren
result-needs-name = Gib erst deinen Namen ein, dann kannst du dein Ergebnis abgeben.
result-about = Es trägt den Namen { $name }. Schick es der Person, von der du das Paket hast.
result-summary = { $name } hat in „{ $title }“ { $done } von { $count } geschafft.
result-copied = Kopiert. Füge es in eine Nachricht ein.
results-paste = Ergebnisse einfügen
results-checked = { $packs ->
    [one] Geprüfte Ergebnisse: { $count }.
   *[other] Geprüfte Ergebnisse: { $count }. Sie stammen aus { $packs } Paketen, und jedes hat seine eigene Tabelle.
  }
result-left-out = Ergebnis Nummer { $number } wurde weggelassen.
class-about = Jedes Kind drückt „Ergebnis kopieren“ und schickt dir den Text. Füge die Texte hier ein, einzeln oder alle zusammen. Jeder Sieg wird zur Prüfung nachgespielt.
class-legend = Haken: gelöst, mit Schrittzahl. Glühbirne: mit Hilfe gelöst. Strich: noch nicht gelöst. Kreuz: Die Züge führen nicht zum Ziel.
class-done = Gelöst
class-no-name = Ohne Namen
class-fewest = Kürzester Weg
class-won = gelöst in { $steps ->
    [one] 1 Schritt
   *[other] { $steps } Schritten
}, { $time }
class-helped = mit Hilfe gelöst in { $steps ->
    [one] 1 Schritt
   *[other] { $steps } Schritten
}, { $time }
class-wrong = die Züge führen nicht zum Ziel
class-unfinished = nicht fertig
watched-playing = Diese Züge werden dir vorgespielt. Sie zählen nicht als Rekord.
watched-over = Diese Züge führen nicht zum Käse. „Nochmal“ zeigt sie erneut.
watched-no-record = Zuschauen zählt nicht als Rekord

## Play by ear. A screen reader says these after every turn, so they are as short as can be.

ear-board = Labyrinth. Mit den Pfeiltasten läufst du. { $again } sagt, wo du bist, { $more } sagt mehr, { $look } erkundet ein Rätsel. Tab führt zu den Schaltflächen, Esc zurück.
ear-comma = { ", " }
ear-open = Offen: { $ways }.
ear-shut = Zu: { $ways }.
ear-no-way = Kein Weg ist offen.
ear-facing = Blick nach { $way }.
way-up = oben
way-down = unten
way-left = links
way-right = rechts
way-up-left = links oben
way-up-right = rechts oben
way-down-left = links unten
way-down-right = rechts unten
way-upstairs = treppauf
way-downstairs = treppab
ear-way-with = { $way } ({ $remark })
ear-visited = besucht
ear-here = Hier: { $things }.
ear-thing-at = { $thing }: { $place }.
ear-up = { $count } nach oben
ear-down = { $count } nach unten
ear-left = { $count } nach links
ear-right = { $count } nach rechts
ear-floors-up = { $count ->
    [one] eine Etage höher
   *[other] { $count } Etagen höher
}
ear-floors-down = { $count ->
    [one] eine Etage tiefer
   *[other] { $count } Etagen tiefer
}
ear-same-cell = hier
thing-mouse = Maus
thing-cheese = Käse
thing-crumb = Krümel
thing-cat = Katze
thing-vertical-cat = lange Katze
thing-slow-cat = runde Katze
thing-slow-vertical-cat = lange runde Katze
thing-ice = Eis
thing-hole = Mauseloch
thing-flap = Klappe
thing-switch = Schalter
thing-shutter = Gitter
thing-crate = Kiste
thing-rock = Felsen
thing-gate = Tor { $number }
thing-key = Schlüssel { $number }
ear-wall = Wand.
ear-blocked = Versperrt.
ear-got-crumb = Krümel gefunden.
ear-got-key = Schlüssel gefunden.
ear-switched = Gitter umgeschaltet.
ear-caught = Erwischt! { $key } nimmt einen Zug zurück.
ear-taken-back = Zurückgenommen.
ear-restarted = Wieder am Start.
ear-bookmarked = Lesezeichen gesetzt.
ear-paused = Pause. Weiter mit { $key }.
ear-won = Schritte: { $steps }. Ideal: { $par }. Weiter mit { $key }.
ear-medal = Medaille: { $medal }.
ear-position = Spalte { $column }, Reihe { $row }.
ear-size = Das Labyrinth ist { $width } breit und { $height } hoch.
ear-steps = Schritte: { $steps }.
ear-fog = Es ist neblig.
ear-wall-cell = Feste Wand.
ear-walk-safe = Wenn du hierher gehst:
ear-walk-caught = Auf dem Weg hierher würde dich eine Katze erwischen.
ear-won-before = { $name }, geschafft

## The page that loads the browser game. These are plain lines, with no values.

page-loading = Wird geladen…
page-no-graphics = Scurry braucht WebGL2, doch in diesem Browser fehlt es oder ist ausgeschaltet. Nimm einen anderen Browser oder schalte die Hardwarebeschleunigung ein.
page-not-loaded = Scurry ließ sich nicht laden. Prüfe deine Verbindung und ob dein Browser aktuell ist.
page-stopped = Scurry läuft nicht mehr. Dein letzter Spielstand ist sicher.
page-again = Neu versuchen
page-copy = Kopiere das hier:
page-paste = Füge hier einen Code oder Link ein:
