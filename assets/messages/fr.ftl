## The panel

free-play = Jeu libre
journey = Voyage
daily = Du jour
fold-panel = Cacher le panneau
unfold-panel = Afficher le panneau
menu = Menu
reminder = { $device ->
    [touch] Balaie, glisse ou touche l’écran
    [pointer] Clique ou glisse pour bouger
    [gamepad] Stick : bouger · { $hint } indice
   *[keyboard] Flèches · { $hint } indice · { $keys } touches
}
reminder-escape = Échap rend les touches à la souris
style = Style
style-corridors = Couloirs
style-field = Champ
style-cave = Grotte
style-puzzle = Énigme
size = Taille
width = Largeur
height = Hauteur
rings = Anneaux
difficulty = Difficulté
came-out-as = Celui-ci est finalement de niveau { $level }.
level-1 = Doux
level-2 = Facile
level-3 = Simple
level-4 = Moyen
level-5 = Sinueux
level-6 = Corsé
level-7 = Difficile
level-8 = Coriace
level-9 = Féroce
level-10 = Infernal
seed = Graine
seed-hint = Un mot ou un code
new-maze = Nouveau
retry = Rejouer
undo = Précédent
undo-tip = Revenir au labyrinthe d’avant
no-earlier-maze = Il n’y a pas de labyrinthe avant celui-ci.
no-later-maze = Il n’y a pas de labyrinthe après celui-ci.
run-caught-up = Tu as pris de l’avance dans une autre fenêtre : tu repars de là.
run-won-elsewhere = Tu as fini ce labyrinthe dans une autre fenêtre.
cancel = Annuler
close = Fermer
dismiss = OK

## Shape and rules

section-rules = Forme et règles
classic-rules = Règles classiques
shape = Forme
shape-square = Carrés
shape-hex = Hexagones
shape-triangle = Triangles
shape-circle = Cercle
outline = Contour
outline-none = Aucun
outline-heart = Cœur
outline-star = Étoile
outline-mouse = Souris
outline-tree = Arbre
outline-triangle = Triangle
outline-hexagon = Hexagone
outline-ring = Anneau
outline-letters = Un nom ou un mot
letters = Lettres
first-letters = SALUT
letters-length = Tape entre 1 et { $most } lettres.
letters-missing = Impossible de dessiner ces lettres : { $characters }
letters-too-small = Il faut au moins { $width } × { $height } cases pour lire ces lettres.
outline-picture = Ton image
outline-open-picture = D’après une image…
algorithm = Algorithme
algorithm-automatic = Selon la difficulté
algorithm-backtracker = Retour sur trace
algorithm-hunt-and-kill = Chasseur
algorithm-growing-tree = Arbre qui pousse
algorithm-prim = Prim
algorithm-kruskal = Kruskal
algorithm-wilson = Wilson
algorithm-aldous-broder = Aldous-Broder
algorithm-eller = Eller
algorithm-sidewinder = Sidewinder
algorithm-binary-tree = Arbre binaire
algorithm-division = Division
about-automatic = Fait sur mesure pour la difficulté.
about-backtracker = De longs couloirs sinueux, peu de carrefours.
about-hunt-and-kill = De longs couloirs, creusés ligne par ligne.
about-growing-tree = Des chemins sinueux, pleins de branches.
about-prim = Hérissé de petites impasses.
about-kruskal = Régulier, avec des branches courtes.
about-wilson = Chaque labyrinthe a autant de chances de sortir.
about-aldous-broder = Chaque labyrinthe a autant de chances de sortir. Il naît d’une longue balade.
about-eller = Construit ligne par ligne.
about-sidewinder = Tout ouvert en haut, facile en montant.
about-binary-tree = Ses chemins penchent tous du même côté.
about-division = De longs murs droits, et des salles dans les salles.
loops = Boucles
ends = Départ et fromage
ends-usual = À leur place habituelle
ends-corners = Dans des coins opposés
ends-sides = À gauche et à droite
ends-centre = Fromage au milieu
ends-farthest = Le plus loin possible
ends-random = N’importe où
crumbs = Miettes
fog = Brouillard

## Journey and daily

journey-level = Niveau { $number } sur { $count }
level-locked = Réussis d’abord les niveaux d’avant.
skip-to-maze = Jouer tout de suite
skip-scene = Passer
mouse-hole = Le trou de souris
hole-is-open = Un trou de souris est ouvert
mouse-hole-of = { $place } : trou de souris
mouse-hole-about = { $place } cache quatre énigmes difficiles. Gagne des médailles ici pour les ouvrir.
medals-lacking = Gagne encore { $count ->
    [one] { $count } médaille
   *[other] { $count } médailles
} dans ce lieu.
journey-complete = Tu as fini le voyage !
prompt-move = Va au fromage avec les flèches ← ↑ ↓ →, ou fais glisser la souris.
prompt-dead-ends = Une impasse ? Fais demi-tour. Les points montrent ton trajet.
prompt-run = { $device ->
    [touch] Balaie pour courir au prochain carrefour.
   *[other] Maintiens Maj pour courir au prochain carrefour. B ramène au précédent.
}
prompt-field = Un champ : trouve le plus court chemin entre les rochers.
prompt-hex = { $device ->
    [touch] Des hexagones ! Balaie en biais, ou fais glisser la souris.
   *[other] Des hexagones ! Appuie sur deux flèches pour aller en biais.
}
prompt-cave = Une grotte : trouve le chemin du haut jusqu’en bas.
prompt-loops = Cette fois, il y a plusieurs chemins. Quel est le plus court ?
prompt-crumbs = Ramasse d’abord toutes les miettes, puis le fromage.
prompt-triangle = Des triangles ! Chaque flèche prend le passage le plus proche de sa direction.
prompt-mask = À chaque contour son labyrinthe !
prompt-circle = Le fromage est au centre. Pour aller en biais, appuie sur deux flèches.
prompt-fog = Du brouillard ! Tu ne vois que ton couloir, et ce que tu as déjà vu.
prompt-finale = Le tout dernier ! Prends ton temps, et bonne chance !
daily-about = Les mêmes pour tout le monde. Choisis un jour.
daily-result = Scurry { $date } · score { $score }
story-tries = { $count ->
    [one] { $count } essai
   *[other] { $count } essais
}
story-catches = { $count ->
    [one] { $count } capture
   *[other] { $count } captures
}
story-take-backs = { $count ->
    [one] { $count } tour annulé
   *[other] { $count } tours annulés
}
story-hints = { $count ->
    [one] { $count } indice
   *[other] { $count } indices
}
copy-result = Copier mon résultat
copied = Copié.
copied-unwinnable = Copié, mais on ne peut pas encore gagner dans ce dessin.
your-best = Record :
first-journey = Le premier voyage
new-journey = Le nouveau voyage
first-level-number = Premier voyage, niveau { $number }
map = Carte
start-journey = Partir en voyage
chapter-complete = Tu as fini le chapitre !
the-end = Fin
see-ending = Voir la fin
ending = Du garde-manger jusqu’aux cheminées, le chat n’a jamais réussi à te priver de fromage. Mais le plus gros de tous est accroché trop haut pour vous deux. Alors vous vous asseyez pour le regarder ensemble. Merci d’avoir joué.
how-to-move = { $device ->
    [touch] Balaie l’écran, ou fais glisser la souris au fromage.
    [keyboard] Va jusqu’au fromage avec les flèches ← ↑ ↓ →.
    [pointer] Clique sur le chemin, ou fais glisser la souris au fromage.
    [gamepad] Va jusqu’au fromage avec le stick ou la croix.
   *[any] Va jusqu’au fromage avec les flèches, ou en cliquant sur le chemin.
}
how-to-go-diagonally = Appuie sur deux flèches à la fois pour aller en biais.
out-of-reach = { $device ->
    [touch] Un mur bloque le passage. Touche un chemin libre.
   *[other] Un mur bloque le passage. Clique sur un chemin libre.
}
out-of-line = { $device ->
    [touch] Ici, tu avances tour par tour. Balaie, ou touche à côté de la souris.
   *[other] Ici, tu avances tour par tour. Clique à côté de la souris.
}
on-stairs = Tu es sur l’escalier.
par-from-above = Tu as vu le labyrinthe de dessus : l’objectif est maintenant le plus court chemin.
daily-maze = Labyrinthe
next-puzzle = L’énigme du jour
daily-puzzle-today = Énigme du jour
daily-puzzle-of = Énigme du { $date }
daily-maze-of = Labyrinthe du { $date }
daily-puzzle-result = Énigme Scurry { $date } · score { $score }
day-to-come = Ce jour n’est pas encore arrivé.
streak = { $days ->
    [one] { $days } jour de suite !
   *[other] { $days } jours de suite !
}
best-time = Meilleur temps : { $time }
new-fastest = Ton meilleur temps !
weekdays = L M M J V S D
month-of-year = { $month ->
    [1] Janvier
    [2] Février
    [3] Mars
    [4] Avril
    [5] Mai
    [6] Juin
    [7] Juillet
    [8] Août
    [9] Septembre
    [10] Octobre
    [11] Novembre
   *[12] Décembre
} { $year }
month-in-date = { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
}
date = { $day ->
    [1] 1er
   *[other] { $day }
} { $month } { $year }
earlier-month = Mois précédent
later-month = Mois suivant
page-back = Retour
show-position = Afficher ma position

## The journey’s chapters, and each level’s idea

place-pantry = Le garde-manger
place-parlour = Le salon du chat
place-garden = Le jardin de haies
place-meadow = La prairie
place-cave = La grotte sombre
place-cellar = La cave
place-larder = La chambre froide
place-attic = Le grenier
place-rooftop = Le toit
chapter-flaps = Jardin à chatières
chapter-switches = La vieille mine
chapter-crates = La réserve
idea-first-steps = Du fromage dans le garde-manger ! Va le chercher !
idea-dead-ends = Une impasse ? Fais demi-tour. Les points montrent ton trajet.
idea-so-near = Si près, et pourtant si loin : tu frôleras le fromage avant de l’avoir.
idea-the-wrong-way = Le chemin qui part vers le fromage n’est pas toujours le bon.
idea-two-ways = Cette fois, il y a plusieurs chemins. Quel est le plus court ?
idea-crumbs = Ramasse d’abord toutes les miettes, puis le fromage.
idea-first-things-first = Il ne faut pas toujours commencer par la miette la plus proche.
idea-the-cat-wakes = Oh oh ! À force de grignoter, tu as réveillé le chat.
idea-behind-the-wall = Le chat est rapide, mais pas malin. Coince-le derrière un mur.
idea-sit-still = Parfois, le mieux est d’attendre.
idea-walk-away = Éloigne-toi du fromage, et le chat te suivra.
idea-home-again = Tu reviendras à ton point de départ, mais pas le chat.
idea-just-a-whisker = Le fromage est sous ton nez. Occupe-toi d’abord du chat.
idea-mouse-hole = Un trou de souris ! Toi, tu y passes, mais pas le chat.
idea-in-and-out = Entre par un trou, sors par l’autre : le chat aura le tournis.
idea-round-the-room = Promène le chat tout autour du salon, puis file au jardin.
idea-honeycomb = Au jardin, les cases ont six côtés.
idea-busy-bees = Comme une abeille, butine chaque miette en une tournée.
idea-rose-bed = Le fromage est au milieu des rosiers.
idea-out-to-get-in = Pour entrer, il faut ressortir.
idea-trellis = Ici, on avance en zigzag.
idea-sweetheart = Le jardinier a taillé un cœur, avec de longues impasses.
idea-topiary = Plusieurs chemins traversent l’arbre. Trouve le plus court.
idea-cat-in-the-hedge = Le chat est sorti derrière toi, et il y a une miette à ramasser.
idea-round-the-rocks = La voie semble libre, mais les rochers imposent un détour.
idea-back-to-go-on = Pars d’abord du mauvais côté.
idea-left-or-right = À gauche ou à droite de chaque rocher ? Compte d’abord.
idea-picnic = Pique-nique ! Prends les quatre miettes en une tournée.
idea-dead-end-dell = Le grand chemin ne mène nulle part.
idea-sleepy-cousin = Le chat a amené son cousin tout endormi.
idea-tall-cousin = Le grand cousin fait les choses dans l’autre ordre.
idea-both-at-once = Deux chats, et une seule ruse pour les deux.
idea-tunnels = Au fond du terrier, les tunnels serpentent.
idea-false-trail = Regarde où va un tunnel avant d’y entrer.
idea-lantern = Il fait noir ! Ta lanterne n’éclaire que ce qui est en vue.
idea-follow-your-nose = Ça sent le fromage. Fie-toi à ton flair.
idea-nose-can-lie = Ici, ton flair va te tromper.
idea-been-here-before = Ces tunnels se rejoignent. Tes traces montrent ton passage.
idea-crumbs-in-the-dark = Retiens le chemin : il te servira pour la miette suivante.
idea-the-deep = Tourne et descends tout au fond de la grotte, où commence la cave.
idea-locked-out = La porte est fermée. Trouve d’abord sa clé.
idea-key-to-a-key = Une clé est derrière la porte de l’autre.
idea-on-the-way = Des clés et des miettes : ramasse-les au passage.
idea-the-vault = Trois portes protègent le fromage.
idea-errands = Le fromage est à côté. Quelle clé d’abord ?
idea-safe-behind-bars = Une porte fermée arrête même le chat.
idea-open-for-both = Dès que tu as la clé, la porte s’ouvre aussi pour le chat.
idea-the-jailer = Deux clés, un trou et un chat de garde.
idea-whee = De la glace ! Tu glisses jusqu’à un obstacle.
idea-slide-past = Passer sur le fromage, c’est facile. S’y arrêter, moins !
idea-long-way-round = Glisse d’abord au loin, pour revenir par l’autre côté.
idea-frozen-crumbs = Tu ramasses les miettes en glissant dessus.
idea-frozen-key = Tant qu’elle est fermée, une porte peut te servir de frein.
idea-figure-skating = Pars de la fin : d’où peux-tu glisser jusqu’au fromage ?
idea-cold-paws = Le chat ne glisse pas. Ici, tu vas plus vite que lui.
idea-thin-ice = Laisse le chat approcher, puis file !
idea-under-the-beam = Grimpe à la gouttière ! Ici, les chemins se chevauchent.
idea-over-and-under = Tu passeras sur et sous le même pont.
idea-tangle = Dessus ou dessous ? Plusieurs chemins y mènent.
idea-upstairs = Le fromage est à l’étage.
idea-down-to-go-up = Parfois, il faut descendre pour monter.
idea-the-tower = Tourne dans la tour, monte et descends.
idea-key-downstairs = La clé n’est pas toujours au même étage que sa porte.
idea-the-whole-loft = Des ponts et des escaliers, jusqu’à la lucarne.
idea-night-watch = Sur le toit, un seul piège ne suffit pas pour le chat.
idea-two-chimneys = Deux chats, deux trous. Garde un mur entre eux et toi.
idea-midnight-feast = Pour chaque miette, attire le chat ailleurs.
idea-frosty-slates = Les ardoises sont gelées, et la clé est là-bas.
idea-patience = Patience ! Laisse le chat tomber dans le piège.
idea-skylight = Où seront les deux chats quand la porte s’ouvrira ?
idea-the-long-lure = Le fromage n’est qu’à quelques pas, mais il faut d’abord attirer le chat très loin.
idea-cheese-moon = Le dernier défi : tout ce que tu as appris, sous la lune en fromage.
idea-round-the-rose = Promène le chat autour du centre.
idea-gap-in-the-hedge = Il y a un trou dans la haie, et le chat est trop gros pour passer.
idea-one-way = Une chatière n’a qu’un sens. Suis sa flèche.
idea-after-you = Le chat passe aussi par les chatières, et ne peut pas revenir.
idea-no-way-back = Sors par une chatière, et reviens par l’autre.
idea-in-one-out-the-other = Il y a des chatières pour toi, et d’autres pour le chat.
idea-cat-and-mouse = Ce chat ne s’arrête presque jamais. Bouge !
idea-the-lodger = Le chat va s’asseoir sur ton fromage. Laisse-le faire, puis éloigne-le.
idea-three-corners = Deux coins de la grotte valent le détour.
idea-click = Marche sur le bouton, et regarde la grille.
idea-on-and-off = Une fois ne suffit pas.
idea-shut-the-cat-out = Une grille fermée arrête aussi le chat.
idea-helping-paw = Laisse le chat appuyer sur le bouton.
idea-heave-ho = Avance contre la caisse pour la pousser.
idea-in-the-way = Une caisse, c’est un mur qui se déplace.
idea-round-the-bend = Pousse-la d’un côté, puis contourne-la et pousse-la d’un autre.
idea-two-to-move = Deux caisses, et chacune a sa place.
idea-over-the-tiles = Enfin sur le toit ! N’oublie pas les miettes entre les tuiles.
idea-four-corners = Le chemin passe par les coins.
idea-hide-and-seek = Un piège en cache un autre.
idea-cat-on-the-cheese = Parfois, c’est sur le fromage que le chat te gêne le moins.
idea-leftovers = Tu marcheras sur le fromage avant de pouvoir le manger.
idea-statues = Ne pas bouger, c’est aussi jouer. Ça te servira plus d’une fois.
idea-changing-places = Va du côté du chat, et attire-le de ton côté.
idea-nose-to-nose = Le chat te suit de près. Cache-toi de mur en mur.
idea-through-the-skirting = Tu passeras par les trous encore et encore.
idea-merry-go-round = Fais le tour une fois, et gare le chat en route.
idea-one-way-street = Tu passes par toutes les chatières, et le chat te suit dans une seule.
idea-cat-flap = Ces chatières servent surtout au chat.
idea-crossroads = Tous les plans ramènent à la même case.
idea-single-file = Deux chats sur la même case sont plus faciles à éviter.
idea-far-apart = Coince le chat rapide, et garde ton avance sur le lent.
idea-tag = Pas de repos pour le chat, ni pour toi.
idea-grand-tour = Tu verras presque toute la prairie.
idea-click-clack = Les boutons vont chauffer !
idea-hired-paw = C’est surtout le chat qui appuie.
idea-your-turn = Le chat et toi, vous appuyez sur le bouton.
idea-echo = Tu reviens sans cesse au départ, et ce n’est jamais pareil.
idea-not-yet = Prends la clé le plus tard possible.
idea-put-it-back = La caisse retourne là où elle était.
idea-barricade = Fais un mur là où il arrêtera le chat.
idea-heavy-lifting = Il faudra beaucoup pousser avant le fromage.
idea-ricochet = Les petits pas préparent les grandes glissades.
idea-curling = Mets les caisses là où tu devras t’arrêter.
idea-cold-shoulder = Tourne le dos au fromage.
idea-snowed-in = Tu croises le fromage tôt, et tu le manges tard.
idea-hands-off = Tu passeras souvent près de la clé. N’y touche pas.
idea-toy-box = La caisse et le bouton, chacun son tour.
idea-puppet-show = Par-ci, par-là : le chat est ta marionnette.
idea-one-last-push = Garde la caisse presque pour la fin.
idea-the-long-way-home = Beaucoup de tes pas t’éloignent du fromage.
idea-along-the-gutter = Le chemin longe souvent le bord du toit.
idea-the-prowler = Promène le chat sur tout le toit.
idea-nine-lives = Presque chaque tour cache un piège.
title-first-steps = Premiers pas
title-dead-ends = Sans issue
title-so-near = Si près
title-the-wrong-way = Fausse route
title-two-ways = Deux chemins
title-crumbs = Pas une miette
title-first-things-first = Dans l’ordre
title-the-cat-wakes = Le chat se réveille
title-behind-the-wall = Au pied du mur
title-sit-still = Pas bouger !
title-walk-away = Qui m’aime me suive
title-home-again = Case départ
title-just-a-whisker = À un poil près
title-mouse-hole = Trou de souris
title-in-and-out = Le tournis
title-round-the-room = Tour du salon
title-honeycomb = Nid d’abeilles
title-busy-bees = Butinons !
title-rose-bed = La roseraie
title-out-to-get-in = Sortir pour entrer
title-trellis = Le treillage
title-sweetheart = Joli cœur
title-topiary = Bien taillé
title-cat-in-the-hedge = Un chat dans la haie
title-round-the-rocks = Entre les rochers
title-back-to-go-on = Marche arrière
title-left-or-right = Gauche ou droite ?
title-picnic = Pique-nique
title-dead-end-dell = Le val sans issue
title-sleepy-cousin = Cousin Dodo
title-tall-cousin = Le grand cousin
title-both-at-once = Coup double
title-tunnels = Tunnels
title-false-trail = Fausse piste
title-lantern = La lanterne
title-follow-your-nose = Quel flair !
title-nose-can-lie = Par le bout du nez
title-been-here-before = Déjà vu
title-crumbs-in-the-dark = Miettes dans le noir
title-the-deep = Tout au fond
title-locked-out = À double tour
title-key-to-a-key = De clé en clé
title-on-the-way = En passant
title-the-vault = Le coffre-fort
title-errands = Les commissions
title-safe-behind-bars = Bien à l’abri
title-open-for-both = Portes ouvertes
title-the-jailer = Chat de garde
title-whee = Youpi !
title-slide-past = Sans les freins
title-long-way-round = Le grand détour
title-frozen-crumbs = Miettes surgelées
title-frozen-key = Clé givrée
title-figure-skating = Patinage artistique
title-cold-paws = Froid aux pattes
title-thin-ice = Terrain glissant
title-under-the-beam = Sous la poutre
title-over-and-under = Dessus, dessous
title-tangle = Sac de nœuds
title-upstairs = Là-haut
title-down-to-go-up = Le yoyo
title-the-tower = La tour
title-key-downstairs = La clé d’en bas
title-the-whole-loft = De fond en comble
title-night-watch = Ronde de nuit
title-two-chimneys = Deux cheminées
title-midnight-feast = Festin de minuit
title-frosty-slates = Ardoises gelées
title-patience = Patience
title-skylight = La lucarne
title-the-long-lure = Minou, minou !
title-cheese-moon = Lune en fromage
title-round-the-rose = La ronde des roses
title-gap-in-the-hedge = Un trou dans la haie
title-one-way = Aller simple
title-after-you = Après vous
title-no-way-back = Aller-retour
title-in-one-out-the-other = Chacun sa sortie
title-cat-and-mouse = Au chat et à la souris
title-the-lodger = Le sans-gêne
title-three-corners = Coin-coin
title-click = Clic
title-on-and-off = Marche, arrêt
title-shut-the-cat-out = Interdit aux chats
title-helping-paw = Coup de patte
title-heave-ho = Oh hisse !
title-in-the-way = Pousse-toi de là
title-round-the-bend = Au tournant
title-two-to-move = On déménage
title-over-the-tiles = Quelle tuile !
title-four-corners = Les quatre coins
title-hide-and-seek = Cache-cache
title-cat-on-the-cheese = Chat perché
title-leftovers = Pour le dessert
title-statues = 1, 2, 3, soleil
title-changing-places = Qui va à la chasse…
title-nose-to-nose = Nez à nez
title-through-the-skirting = Passe-muraille
title-merry-go-round = Le manège
title-one-way-street = Sens unique
title-cat-flap = La chatière
title-crossroads = Le carrefour
title-single-file = À la queue leu leu
title-far-apart = Lièvre et tortue
title-tag = Chat !
title-grand-tour = Le grand tour
title-click-clack = Clic-clac
title-hired-paw = Le chat s’en charge
title-your-turn = À ton tour
title-echo = Écho
title-not-yet = Pas encore
title-put-it-back = À sa place
title-barricade = Barricade
title-heavy-lifting = Gros bras
title-ricochet = Ricochet
title-curling = Curling
title-cold-shoulder = En froid
title-snowed-in = Sous la neige
title-hands-off = Bas les pattes
title-toy-box = Coffre à jouets
title-puppet-show = Marionnettes
title-one-last-push = Un dernier effort
title-the-long-way-home = Chemin des écoliers
title-along-the-gutter = Chat de gouttière
title-the-prowler = Le rôdeur
title-nine-lives = Neuf vies

## Share and print

section-share = Partager et imprimer
share = Partager
code = Code du labyrinthe
no-code = Ce labyrinthe est trop grand pour un code. Pour le partager, enregistre-le en Données (JSON).
code-unwinnable = On ne peut pas encore gagner dans ce dessin : tes amis ne pourraient pas y jouer.
first-of-several-codes = Il y avait plusieurs codes. Voici le premier.
copy = Copier
copy-link = Copier le lien
paste = Coller
play-a-code = Jouer un code
code-hint = Tape-le, puis Entrée
open-file = Ouvrir photo ou fichier…
open-file-tip = La photo d’un labyrinthe imprimé, une image, du texte ou du JSON. Tu peux aussi déposer le fichier sur la fenêtre.
remove-pictures = Retirer les images ({ $count })
remove-pictures-tip = Le jeu garde une copie de chaque image ouverte, pour l’afficher sous son labyrinthe. Le labyrinthe, lui, reste.
save-as = Format
format-pdf = Fiche (PDF)
format-png = Image (PNG)
format-svg = Dessin (SVG)
format-text = Texte
format-json = Données (JSON)
format-tiles = Plan en cases (texte)
format-csv = Tableau (CSV)
maze-count = Labyrinthes
maze-count-about = { $count ->
    [1] Le labyrinthe à l’écran.
   *[other] Des labyrinthes créés avec les réglages du jeu libre.
}
per-page = Nombre par page
paper-a4 = A4
paper-letter = Lettre US
landscape = Paysage
make-booklet = Créer un livret…
booklet = Livret
save-booklet = Enregistrer en PDF…
age = Âge
first-level = De
last-level = À
wall-points = { $points ->
    [0] Automatique
   *[other] { $points } pt
}
with-answers = Solutions à la fin
booklet-grows = De plus en plus grands, en pleine page
booklet-about = Les labyrinthes ont le style, la forme et les règles du jeu libre.
booklet-story = Histoire
booklet-names = Prénoms
booklet-story-about = Une couverture, une histoire, des labyrinthes variés adaptés à l’âge et un diplôme.
booklet-cover = Couverture, histoire et diplôme
names = Un prénom par ligne
names-open = Ouvrir une liste d’élèves…
names-empty = Tape ou colle des prénoms, un par ligne.
names-too-many = Une liste contient au plus { $most } prénoms.
names-columns = La ligne { $line } contient plusieurs choses. Mets un seul prénom par ligne.
names-long = Le prénom de la ligne { $line } a plus de { $most } lettres.
list-encoding = La ligne { $line } est illisible. Enregistre le fichier en texte UTF-8.
export-small-for-coins = Les cases d’une énigme avec chat font { $millimetres } mm : c’est trop petit pour des pions. Imprime une énigme par page, en portrait.
then-answers = puis les solutions
booklet-no-site = Pour les codes QR, indique l’adresse du jeu en ligne dans Options.
page-preview = La page telle qu’elle sera imprimée
earlier-page = Page précédente
later-page = Page suivante
other-mazes = Autres labyrinthes
title = Titre
title-hint = Facultatif
cell-size = Taille des cases
wall-width = Largeur des murs
with-solution = Avec la solution
answers = Solutions
sheet-name = Prénom
sheet-date = Date
sheet-task = Trace un chemin de la souris jusqu’au fromage.
sheet-task-crumbs = Trace un chemin de la souris jusqu’au fromage. Ramasse toutes les miettes en route.
sheet-task-puzzle = Trouve les coups qui mènent la souris au fromage.
sheet-par = { $count ->
    [one] Gagne en { $count } coup
   *[other] Gagne en { $count } coups
}
sheet-coins = Prends des pions pour la souris et le chat. À chaque tour, avance la souris d’une case (haut, bas, gauche, droite), ou attends.
sheet-cat-rule = Un chat ne bouge que pour s’approcher de toi, sans traverser les murs. S’il ne peut pas, il reste sur place.
sheet-cat-ends = Si un chat t’attrape, tu as perdu : recommence. Si tu atteins le fromage, tu gagnes aussitôt.
sheet-cat-comes = 1. Tu attends. Le chat s’approche.
sheet-cat-stays = 2. Tu attends. Le mur bloque le chat.
sheet-cat-goes-round = 3. Tu descends. Oh non, il fait le tour !
book-title = Mon livre de labyrinthes
book-subtitle = Aide la petite souris à trouver le fromage
book-owner = Ce livre appartient à
book-play = Joue sur un écran
certificate = Diplôme
certificate-for = { $count ->
    [one] a trouvé le chemin du fromage. Bravo !
   *[other] a traversé { $count } labyrinthes, et la petite souris s’est régalée. Bravo !
}
certificate-colour = Colorie un fromage pour chaque labyrinthe réussi.
certificate-signed = Signature
story-pantry = La petite souris se réveille affamée. Tiens, du fromage derrière la confiture ?
story-parlour = Une bouchée, c’est trop peu. À petits pas, faufile-toi derrière la théière !
story-garden = Au jardin, un escargot a vu du fromage parmi les fleurs.
story-meadow = Quelqu’un a pique-niqué dans la prairie. Qu’a-t-il laissé ?
story-hill = Fiouuu ! Le vent souffle une odeur de fromage sur la colline.
story-cave = La grotte est sombre, mais une chauve-souris couine : « Par ici ! »
story-cellar = Un tunnel mène à la cave, où dorment les vieux fromages.
story-larder = Brrr ! La chambre froide ! Vite, avant que tes moustaches ne gèlent !
story-attic = Au grenier, quelqu’un a caché un goûter derrière la vieille malle.
story-rooftop = Sur le toit, la chouette regarde ailleurs. C’est le moment !
story-moon = La lune est grosse et jaune. Et si elle était en fromage ?
story-home = Enfin à la maison ! Le plus gros de tous les fromages attend la petite souris pour le dîner.
story-cat = Mais chut, le chat est réveillé ! Sauras-tu ruser pour atteindre le fromage ?
save-file = Enregistrer…
making = Création du labyrinthe…
writing = Enregistrement…
exported = { $count ->
    [1] Enregistré : { $path }
   *[other] { $count } fichiers enregistrés. Le premier est { $path }
}
downloaded = { $count ->
    [one] { $path } a été envoyé à ton navigateur.
   *[other] { $count } fichiers ont été envoyés à ton navigateur.
} Si rien n’apparaît, ouvre cette page dans Safari, Chrome ou Firefox.
dialog-open = Ouvrir
dialog-save = Enregistrer
dialog-replace = Remplacer
dialog-replace-question = existe déjà. Le remplacer ?
dialog-places = Emplacements
dialog-drives = Disques
dialog-removable = Disques amovibles
dialog-home = Dossier personnel
dialog-desktop = Bureau
dialog-documents = Documents
dialog-downloads = Téléchargements
dialog-music = Musique
dialog-pictures = Images
dialog-videos = Vidéos
dialog-file = Fichier :
dialog-name-empty = Tape un nom.
dialog-name-taken = Ce nom est déjà pris.

## Watching

section-watch = Observer
carver = Creusé par
watch-carving = Le voir creuser
solver = Résolu par
watch-solving = Le voir chercher
solver-breadth-first = En largeur
solver-a-star = A*
solver-depth-first = En profondeur
solver-wall-follower = Longe-mur
solver-dead-end-filling = Bouche-impasses
about-breadth-first = S’étale partout, comme de l’eau.
about-a-star = S’étale d’abord vers le fromage.
about-depth-first = Suit une branche jusqu’au bout.
about-wall-follower = Garde la patte gauche sur le mur.
about-dead-end-filling = Bouche les impasses : il reste le chemin.
heat-map = Distances en couleurs
watch-assists = Une recherche ou les distances en couleurs montrent le chemin. Ce labyrinthe ne donne alors plus de médaille pendant une semaine.
watch-unsuited = Pour observer, il faut un labyrinthe de 100 × 100 cases au plus.
watch-found = a trouvé un chemin de { $steps } pas
watch-gave-up = a tourné en rond, puis abandonné
watch-stop = Retour au jeu
rival = Adversaire
no-rival = Personne
watch-race = Voir la course
solver-race = Qui trouvera le fromage ?
solver-first = « { $name } » gagne !
watch-extras = a fini. Place aux escaliers, ponts, boucles ou portes.
legend-visited = Visitées : { $count }
legend-frontier = Frontière : { $count } à voir
legend-route = Chemin : { $count }
legend-no-route = Chemin : –
legend-gave-up = Abandon
legend-untouched = Pas atteintes
legend-head = Il est ici
legend-farthest = Au plus loin : { $steps } pas
how-backtracker =
    Creuse vers une nouvelle case voisine, choisie au hasard.
    Retiens la case d’où tu viens.
    S’il n’y a plus de nouvelle voisine, recule d’une case.
how-hunt-and-kill =
    Creuse sans arrêt vers une nouvelle case voisine, au hasard.
    Si ça bloque, cherche ligne par ligne une nouvelle case près du labyrinthe, et relie-la.
how-growing-tree =
    Prends une case de la frontière, souvent la dernière, et creuse vers une nouvelle voisine.
    Ajoute cette voisine à la frontière.
    Une case sans nouvelle voisine quitte la frontière.
how-prim =
    Chaque nouvelle case près du labyrinthe rejoint la frontière.
    Prends une case de la frontière, et creuse vers le labyrinthe.
    Cette case fait maintenant partie du labyrinthe.
how-kruskal =
    Prends tous les murs un par un, au hasard.
    Si aucun chemin ne relie ses deux côtés, casse le mur.
    S’il y en a un, laisse le mur debout.
how-wilson =
    Pars d’une case hors du labyrinthe, et marche au hasard jusqu’à lui.
    Creuse le chemin parcouru, sans ses boucles.
how-aldous-broder =
    Va sur une case voisine au hasard, jusqu’à les avoir toutes visitées.
    Si la case est nouvelle, casse le mur en entrant.
    Si tu la connais déjà, continue ta route.
how-eller =
    Sur une ligne, joue à pile ou face pour unir les voisines pas encore reliées.
    Ouvre au moins un passage vers le bas dans chaque groupe.
    Sur la dernière ligne, relie tous les groupes restants.
how-sidewinder =
    Sur une ligne, joue à pile ou face pour allonger ou finir chaque couloir.
    Ouvre un passage vers le haut par couloir. La ligne du haut est un seul couloir.
how-binary-tree =
    Dans chaque case, lance une pièce. Face : creuse vers le haut.
    Pile : creuse vers la droite.
    Tout en haut et tout à droite, il n’y a qu’un seul choix.
how-division =
    Coupe une salle large par un mur de haut en bas, en laissant un passage.
    Coupe une salle haute par un mur de gauche à droite, en laissant un passage.
    Recommence des deux côtés, jusqu’à n’avoir que des couloirs.
how-breadth-first =
    Prends la plus ancienne case de la frontière.
    Ajoute ses nouvelles voisines à la frontière.
    Au fromage, remonte le chemin : il n’y en a pas de plus court.
how-a-star =
    Prends la case de la frontière au plus petit total : les pas déjà faits, plus une estimation du reste.
    Ajoute ses nouvelles voisines à la frontière.
    Au fromage, remonte le chemin : il n’y en a pas de plus court.
how-depth-first =
    Va sur une case voisine pas encore visitée.
    Dans une impasse, recule d’une case.
    Au fromage, les cases d’où tu n’as pas reculé forment un chemin.
how-wall-follower =
    Garde la patte gauche sur le mur, et avance.
    De retour sur une case de ton chemin ? Tu as fait un détour.
    Au fromage, ton trajet sans les détours forme un chemin.
how-dead-end-filling =
    Bouche chaque impasse, sauf le départ et le fromage.
    Si la case voisine devient une impasse, bouche-la aussi.
    Quand il n’y a plus d’impasse, les cases libres donnent le chemin.
play = Lancer
single-step = Pas à pas
replay = Revoir
timeline = Déroulement
speed = Vitesse

## Records

section-records = Records
no-records = Réussis un labyrinthe, et tes meilleures parties seront ici.
totals = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
} · { $steps } pas
best-runs = Meilleures parties
run-summary = { $steps } pas, objectif { $par }
play-again = Défier ton record
maze-from-file = Labyrinthe importé
first-attempt = Premier essai
medal-gold = Or
medal-silver = Argent
medal-bronze = Bronze
medal-tip = { $medal } : { $steps } pas au maximum

## Options

section-options = Options
language = Langue
language-of-system = Celle du système
theme = Thème
theme-light = Clair
theme-dark = Sombre
theme-high-contrast = Contrasté
scale = Taille d’affichage
pace = Vitesse
steps-a-second = { $count } pas par seconde
always-run = Toujours courir au carrefour
show-clock = Afficher le chrono
show-ghost = Défier mon meilleur temps
reduced-motion = Moins d’animations
volume = Volume
mute = Sans son
tones = Sons pour les passages libres
site = Adresse du jeu en ligne
site-tip = Avec elle, Copier donne un lien que tout le monde peut ouvrir.
site-wrong = Une adresse commence par https:// et n’a pas d’espaces.
change-keys = Touches…

## Keys

keys = Touches
reset-keys = Par défaut
press-a-key = Quelle touche ?
keys-rebind = Pour changer une touche, choisis-la, puis appuie sur la nouvelle.
keys-fixed = Maj et une direction font courir au prochain carrefour, et deux flèches à la fois mènent en biais. Ctrl+Z annule un tour d’énigme, ou sinon ramène le labyrinthe précédent, et Ctrl+Y rétablit. Ctrl+V joue un code copié. Tab va au panneau, et Échap en revient.
keys-pointer = Fais glisser pour guider la souris. Clique dans un couloir libre, ou là où elle est déjà passée, pour l’y envoyer. La molette zoome.
keys-gamepad = Manette : stick ou croix pour bouger, gâchette pour courir, Start pour la pause, Y pour rejouer, A pour attendre, prendre l’escalier ou continuer, B pour revenir ou annuler, X pour un indice. Appuie sur le stick droit pour changer de vue. Dans une énigme, les gâchettes annulent et rétablissent, et le stick droit sert à prévoir. Appuie sur le stick gauche pour poser le repère, et sur le droit pour y revenir.
action-up = Haut
action-down = Bas
action-left = Gauche
action-right = Droite
action-up-left = En haut à gauche
action-up-right = En haut à droite
action-down-left = En bas à gauche
action-down-right = En bas à droite
action-back = Retour au carrefour
action-wait = Attendre, s’il y a un chat
action-take-back = Annuler un tour d’énigme
action-redo = Rétablir un tour
action-bookmark = Poser le repère ici
action-to-bookmark = Aller au repère
action-look-ahead = Prévoir, dans une énigme
action-stairs = Prendre l’escalier
action-upstairs = Monter
action-downstairs = Descendre
action-view = Vue de souris ou de dessus
action-edit = Dessiner, ou jouer le dessin
action-hint = Indice
action-pause = Pause
action-retry = Rejouer
action-new-maze = Nouveau labyrinthe
action-last-maze = Labyrinthe précédent
action-forward-maze = Labyrinthe suivant
action-next = Suite (après victoire)
action-zoom-in = Zoomer
action-zoom-out = Dézoomer
action-zoom-reset = Zoom normal
action-mute = Sans son
action-say-again = Où suis-je ? (lecteur d’écran)
action-say-more = En dire plus (lecteur d’écran)
action-panel = Cacher ou afficher le panneau
action-full-screen = Plein écran
action-keys = Cette liste

## Playing

steps = pas
par = objectif
par-tip = L’objectif, c’est le plus petit nombre de pas jusqu’au fromage.
par-in-fog-tip = Dans le brouillard, l’objectif est le nombre de pas d’un bon explorateur.
position = en { $x }, { $y }
position-in-circle = anneau { $ring }, case { $place }
pause = Pause
paused = En pause
resume = Continuer
assisted = Avec aide
assisted-tip = Tu as vu le chemin : pas de médaille dans ce labyrinthe pendant une semaine.
crumbs-first = { $count ->
    [one] Pas encore : il reste une miette à trouver.
   *[other] Pas encore : il reste { $count } miettes à trouver.
}
hint = Indice
hint-an-idea = Idée
hint-the-way = Montrer
two-ways = { $device ->
    [touch] Deux chemins y mènent. Balaie en biais pour choisir.
   *[other] Deux chemins y mènent. Appuie sur deux flèches à la fois pour choisir.
}
hint-branch-tip = Dit si tu es sur le bon chemin. Coûte 2 points.
hint-junction-tip = Montre où revenir. Coûte 5 points.
hint-route-tip = Montre la suite du chemin. Coûte 10 points, et la médaille pendant une semaine.
hint-right-track = Tu es sur la bonne voie. Redemande pour voir le chemin (10 points, pas de médaille).
hint-wrong-branch = Ce n’est pas par là. Redemande pour voir où revenir (5 points).
hint-junction = Retourne au cercle, à { $steps } pas d’ici. Redemande pour voir le chemin (10 points, pas de médaille).
hint-route = Suis les flèches.

## Puzzles

key-count = Clés et portes
wait = Attendre
take-back = Annuler
scrub = Tours de cet essai
bookmark = Poser le repère ici
to-bookmark = Aller au repère
no-bookmark = Il n’y a pas encore de repère.
look-ahead = Prévoir
look-ahead-prompt = { $device ->
    [touch] Touche une case pour voir où serait le chat. Touche-la encore pour y aller.
    [pointer] Vise une case pour voir où serait le chat. Clique pour y aller.
    [gamepad] Choisis une case pour voir où serait le chat. A pour y aller, B pour quitter.
   *[other] Choisis une case pour voir où serait le chat. Entrée pour y aller, Échap pour quitter.
}
explore-prompt = Déplace le cercle pour explorer. Échap pour quitter.
no-safe-walk = Tu ne peux pas y aller directement sans danger.
second-cat = 2 chats
surprise-me = Surprise !
pieces-go-together = Un trou a besoin d’un chat, et une caisse d’un chat ou de glace. Le jeu les ajoute pour toi.
ladder = Échelle
ladder-title = Échelle · énigme { $number }
ladder-rating = Force
ladder-rung = Énigme { $number } · niveau { $level }, { $name }
ladder-solved = Résolues sans indice : { $count }
ladder-about = Résous une énigme sans indice, et la suivante sera un peu plus dure. Avec un indice, elle sera plus facile.
ladder-skip = Passer celle-ci
next-rung = Énigme suivante
more-puzzles = Échelle d’énigmes
nothing-to-take-back = Il n’y a aucun tour à annuler.
won-stays-won = Tu as déjà gagné. Appuie sur Rejouer pour recommencer.
terminal-too-short = Une partie du plateau est cachée : agrandis le terminal en hauteur.
show-rules = Règles
got-it = Compris
next-rule = Suite
caught = Le chat t’attrape ! Annule un tour et essaie autrement. C’est gratuit.
held-back = Là, le chat t’attraperait.
crate-stuck = Il faut une case vide derrière la caisse.
shutter-shut = Cette grille est fermée. Un bouton l’ouvre.
gate-shut = Cette porte s’ouvre avec la clé de la même forme.
rule-cat = Quand tu bouges ou que tu attends, le chat fait deux pas vers toi. Il va à gauche ou à droite s’il peut, sinon en haut ou en bas.
rule-vertical-cat = Le grand chat fait deux pas vers toi, d’abord en haut ou en bas.
rule-slow-cat = Le chat rond fait un pas vers toi, d’abord à gauche ou à droite.
rule-slow-vertical-cat = Le grand chat rond fait un pas vers toi, d’abord en haut ou en bas.
rule-hole = Tu passes par les trous des murs. Le chat, lui, ne peut pas.
rule-ice = Sur la glace, tu glisses jusqu’à un mur ou un sol normal.
rule-gate = Une clé ouvre la porte de la même forme.
rule-flap = Une chatière ne s’ouvre que dans le sens de sa flèche.
rule-switch = Un bouton ouvre et ferme les grilles violettes. Tu peux marcher dessus, le chat aussi.
rule-shutter = Une grille fermée est un mur. Seul un bouton l’ouvre.
rule-crate = Avance contre une caisse pour la pousser d’une case, si la place est libre. Elle bloque les chats.
rule-tip-cat = Il ne s’éloigne jamais de toi : coince-le derrière un mur. Atteins le fromage, et tu gagnes aussitôt.
rule-tip-vertical-cat = L’étiquette d’un chat montre la direction qu’il essaie d’abord, et son nombre de pas.
rule-tip-slow-cat = Il ne va pas plus vite que toi, mais il peut te coincer.
rule-tip-slow-vertical-cat = Il ne va pas plus vite que toi, mais il peut te coincer.
rule-tip-hole = C’est un mur pour le chat.
rule-tip-ice = Une glissade vaut un pas et ramasse tout au passage. Les chats ne glissent pas.
rule-tip-gate = Marche sur la clé, et sa porte reste ouverte pour tous.
rule-tip-flap = De l’autre côté, c’est un mur, pour toi comme pour un chat.
rule-tip-switch = Toutes les grilles changent à la fois. Fermées, ce sont des murs. Pour rappuyer, sors et reviens.
rule-tip-shutter = Quand ses barreaux sont rentrés dans le sol, tout le monde passe.
rule-tip-crate = Tu ne peux pas la tirer : gare aux coins !
moves-legend = Solution :
moves-legend-with-wait = Solution (• = attendre) :
par-in-puzzle-tip = L’objectif, c’est le plus petit nombre de tours pour gagner.
hint-winnable-tip = Dit si tu peux encore gagner. Coûte 2 points.
hint-take-back-tip = Dit combien de tours annuler. Coûte 5 points.
hint-idea-tip = Montre la prochaine chose à faire. Coûte 5 points.
hint-solution-tip = Joue toute la solution. Coûte 10 points.
hint-moves-tip = Montre les cinq coups suivants. Coûte 10 points, et la médaille pendant une semaine.
hint-can-win = Tu peux encore gagner, en { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}. Redemande pour une idée (5 points).
hint-cannot-win = Impossible de gagner d’ici. Redemande pour savoir combien de tours annuler (5 points).
hint-take-back = Annule { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}. Redemande pour une idée (5 points).
hint-take-back-first = Annule { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}, et tu verras les coups suivants.
hint-moves = Suite :  { $moves }
hint-moves-with-wait = Suite :  { $moves }   (• = attendre)
hint-too-hard = L’énigme est trop grande pour un indice ici.
hint-idea-lure = Attire le chat sur la case marquée.
hint-idea-push = La caisse va sur la case marquée.
hint-idea-fetch = Ramasse l’objet de la case marquée.
hint-idea-press = Marche sur le bouton marqué.
hint-idea-reach = Va sur la case marquée.
hint-idea-cheese = Maintenant, le fromage !
hint-after-idea = L’indice suivant montre des coups, et coûte la médaille.
hint-idea-take-back = Annule d’abord { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}. La marque montre ce qu’il faut faire ensuite.
solution-playing = Voici la solution. Bouge pour reprendre la main.
terminal-keys-puzzle = Flèches · . attendre · U annuler · Y rétablir · K repère · J y aller · H indice · R rejouer · N nouveau · P pause · Q quitter
terminal-caught = Le chat t’attrape ! U annule un tour, R recommence.
terminal-lesson = { $tile }  { $rule } (Entrée : compris)
no-puzzle = Aucune bonne énigme ne tient ici. Choisis un plateau plus grand, ou moins d’éléments.
too-many-keys = Ce labyrinthe n’a de place que pour { $most ->
    [one] { $most } clé
   *[other] { $most } clés
}. Mets-en moins, ou agrandis-le.
pieces-not-square = Les éléments d’une énigme, comme les chats et la glace, demandent des cases carrées, un seul étage et aucun pont.
pieces-too-many = Un labyrinthe a au plus 2 chats, 2 caisses, 4 portes, 8 boutons et 32 grilles.
pieces-cell = Aucun élément ne peut aller sur la case { $cell } : c’est le départ, un bloc, ou une case hors du labyrinthe.
pieces-crowded = Un bouton ou une caisse doit avoir sa propre case, et la case { $cell } est prise.
pieces-passage = Une porte, un trou, une chatière ou une grille doit avoir son propre passage, et les cases { $first } et { $second } n’en ont pas.
pieces-too-many-states = Cette énigme est trop grande pour être résolue. Son nombre de positions dépasse { $most }.
read-pictured-extras = L’image contient des miettes, des portes, des ponts, des étages ou des éléments d’énigme. Ouvre plutôt son code ou son JSON.
export-extras = Un texte ne peut contenir ni portes, ni ponts, ni étages, ni éléments d’énigme. Enregistre le labyrinthe en PDF, en image ou en JSON.

## Bridges, floors and first person

bridges = Ponts
floors = Étages
floor-of = étage { $floor } sur { $floors }
upstairs = Monter
downstairs = Descendre
rule-bridge = Passe tout droit sur le pont, ou tout droit dessous.
rule-tip-bridge = Passer dessous vaut un pas. Tu ne peux pas tourner sur l’autre chemin.
rule-stairs = Un escalier mène au même endroit, un étage plus haut ou plus bas.
rule-tip-stairs = Va dessus, puis monte ou descends. Le fromage est au dernier étage.
terminal-stairs = Un escalier ! F pour le prendre.
view-first-person = Vue de souris
view-above = Vue de dessus
view-not-puzzles = Une énigme se voit toujours de dessus.
first-person-keys = { $device ->
    [touch] Touche devant pour avancer, à côté pour tourner.
    [pointer] Clique devant pour avancer, à côté pour tourner.
    [gamepad] Haut pour avancer, gauche ou droite pour tourner.
   *[keyboard] ↑ avancer, ↓ reculer, ← → tourner.
}
par-in-first-person-tip = En vue de souris, l’objectif est le nombre de pas d’un bon explorateur.

## The editor

draw = Créer
edit-this-maze = Modifier ce labyrinthe
back-to-drawing = Retour au dessin
tool-wall = Mur
tool-route = Chemin
tool-solid = Bloc
tool-eraser = Gomme
tool-start = Départ
tool-cheese = Fromage
tool-crumb = Miette
tool-cat = Chat
tool-ice = Glace
tool-hole = Trou
tool-gate = Porte
tool-key = Clé
tool-flap = Chatière
tool-switch = Bouton
tool-shutter = Grille
tool-crate = Caisse
tool-tip-wall = { $device ->
    [touch] Glisse sur les lignes pour tracer des murs. Zoome à deux doigts.
   *[other] Glisse sur les lignes pour tracer des murs. Le clic droit gomme.
}
tool-tip-route = Glisse de la souris au fromage, puis appuie sur « Compléter ».
tool-tip-solid = Glisse pour remplir des cases où personne n’entre.
tool-tip-eraser = Glisse sur un mur ou un élément pour le gommer.
tool-tip-start = Choisis la case de départ de la souris.
tool-tip-cheese = Choisis la case du fromage.
tool-tip-crumb = Place jusqu’à huit miettes, à ramasser avant le fromage.
tool-tip-cat = Place un ou deux chats. Choisis un chat déjà posé pour le changer.
tool-tip-ice = Étale de la glace : la souris glissera dessus.
tool-tip-hole = Choisis une ligne pour un trou où seule la souris passe.
tool-tip-gate = Choisis une ligne pour la porte, puis place sa clé.
tool-tip-key = Choisis la case de la clé entourée, ou déplace une clé.
tool-tip-flap = Choisis une ligne pour une chatière. Une deuxième fois la retourne, une troisième l’enlève.
tool-tip-switch = Place un bouton : il ouvre et ferme toutes les grilles.
tool-tip-shutter = Choisis une ligne pour une grille fermée. Une deuxième fois l’ouvre, une troisième l’enlève.
tool-tip-crate = Place une ou deux caisses, que la souris poussera.
edit-undo = Annuler
edit-redo = Rétablir
finish-it = Compléter
finish-it-tip = Fait pousser un labyrinthe autour de ton chemin et de tes murs. Rappuie pour en voir un autre.
nothing-to-finish = Il n’y a plus de place pour d’autres murs. Efface d’abord quelques murs.
play-it = Jouer
play-solution = Solution
blank = Effacer
draft-thinking = Je réfléchis…
draft-winnable = On peut gagner
draft-difficulty = difficulté
draft-cheese-cut-off = La souris ne peut pas aller au fromage
draft-crumb-cut-off = Une miette est impossible à atteindre
draft-caught = Le chat bloque encore tout
draft-no-way-back = Impossible de tout faire d’une traite
draft-slides-past = Pas encore de chemin sur la glace
draft-too-many-states = Trop grand à résoudre : réduis-le, ou ôte un élément
edit-too-large = L’éditeur accepte les labyrinthes de 100 × 100 cases au plus.
edit-not-flat = L’éditeur accepte les labyrinthes à un seul étage, sans ponts.
edit-occupied = Il y a déjà autre chose ici.
edit-not-square = Chats, glace, trous et chatières demandent des carrés.
edit-has-tiles = Un champ ou une grotte a des blocs, pas de murs fins.
edit-no-gate = Place d’abord une porte : sa clé vient avec.
edit-needs-side = Maintiens Maj et appuie sur une flèche pour tracer de ce côté.
reminder-editor = { $device ->
    [touch] Déplace et zoome à deux doigts
    [keyboard] Maj+flèche trace · Espace place
   *[pointer] Clic droit : gomme · molette : zoom
}
keys-editor = Dans l’éditeur : 1 à 0, G, I, K, L, O et X choisissent un outil. Les flèches déplacent le curseur, Maj et une flèche tracent, et Espace place. Ctrl+Z annule, et Ctrl+Y rétablit. Le clic du milieu déplace la vue, et Échap quitte.
maze-name = Nom
my-maze = Mon labyrinthe
my-mazes = Galerie
keep = Garder dans la galerie
no-mazes = Dessine un labyrinthe et garde-le : il sera ici.
draft-kept = « { $name } » est dans la galerie.
draft-kept-for-you = Ton dernier dessin est dans la galerie, sous le nom « { $name } ».
open-maze = Ouvrir « { $name } »
delete-maze = Supprimer « { $name } »
rename-maze = Renommer « { $name } »
restore-maze = Récupérer « { $name } »
deleted-mazes = Labyrinthes supprimés et anciennes versions. Choisis-en un pour le récupérer.

## Races and challenges

two-players = Deux joueurs
player = Joueur { $number }
head-start = Avance
head-start-seconds = { $seconds ->
    [0] Aucune
   *[other] { $seconds } s
}
racer-waits = attend { $seconds } s
tally-tip = Manches gagnées
clear-tally = Score à zéro
next-round = Manche suivante
round-ready = { $device ->
    [touch] Balaie ta moitié de l’écran. En haut, la flèche à côté de ta souris te la montre.
   *[other] Qui aura le fromage ? À vos marques, prêts, partez !
}
round-head-start = { $player } part en premier, et l’autre attend.
round-won = { $player } gagne la manche !
round-tied = Égalité !
reminder-race = Lettres : joueur 1 · flèches : joueur 2
keys-race = En course : ZQSD (ou WASD), Maj gauche et B sont au joueur 1. Les flèches, Maj droite et Retour arrière sont au joueur 2. Une seule manette va au joueur 2. S’il y en a deux, chacun a la sienne.
race-not-cats = Un labyrinthe avec un chat, une caisse ou un bouton se joue en solo.
race-not-floors = Un labyrinthe à étages se joue en solo.
race-too-large = Pour une course, il faut un labyrinthe de 100 × 100 cases au plus.
race-solo = Le voyage, les labyrinthes du jour, l’échelle et les défis se jouent en solo.
race-solo-run = Cette partie a commencé en solo : la course est annulée.
race-no-hints = Il n’y a pas d’indices dans une course.
view-not-races = Une course se voit toujours de dessus.
copy-challenge = Copier un défi
challenge-copied = Copié. La personne qui l’ouvre affrontera ton fantôme.
challenge-time = Un défi ! Bats le temps du fantôme : { $time }. Il part avec toi.
challenge-turns = Un défi ! Le fantôme a gagné en { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}.
challenge-won = Tu as battu le fantôme ({ $mark }) !
challenge-tied = Égalité avec le fantôme ({ $mark })
challenge-lost = Le fantôme garde son record ({ $mark })
challenge-too-long = Un défi contient au plus { $most } coups, et cette partie en a plus.
challenge-damaged = Ce défi est abîmé ou incomplet. Copie-le à nouveau en entier.
challenge-impossible = Les coups de ce défi ne mènent pas à la victoire.

## At the goal

congratulations = Bravo, tu as trouvé le fromage !
well-done = Bravo !
score = score
classic-score = score classique
new-best = Nouveau record !
hints-cost = Indices : { $points ->
    [one] { $points } point
   *[other] { $points } points
} en moins
next-harder = Un peu plus dur
next-level = Niveau suivant
legend-yours = Ton chemin
legend-shortest = Le plus court
worst-turn = × Plus long détour : { $steps } pas
worst-turn-tip = Revoir à partir de là

## In a terminal

terminal-keys = Flèches · H indice · B retour · R rejouer · N autre · U annuler · P pause · Q fin
terminal-keys-won = Entrée suite · R rejouer · N autre · revoir : Espace , . + - · Q fin
terminal-bump = Boum ! Il y a un mur par là.
terminal-not-square = Un terminal n’affiche que les labyrinthes à cases carrées. N en crée un. Cette partie est gardée.

## Problems

cannot-save = Scurry ne peut pas enregistrer dans { $path } ({ $cause }).
play-on = Tu peux continuer à jouer : Scurry va réessayer.
storage-full = Scurry ne peut pas enregistrer dans ce navigateur, car son stockage est plein ou bloqué. Dans Records, tu peux exporter tes progrès dans un fichier.
work-failed = Le navigateur n’a pas pu finir. Essaie quelque chose de plus petit.
progress-about = Emporte tes médailles, tes parties et tes dessins sur un autre appareil. Importer n’efface rien.
progress-copied = Copié. Dans l’autre Scurry, va dans Records et appuie sur « Coller ».
progress-paste = Coller mes progrès
progress-copy = Copier mes progrès
progress-elsewhere = Tu as déjà joué dans le navigateur ? Copie tes progrès là-bas, dans Records, et colle-les ici.
progress-at-risk = Ce navigateur risque d’oublier tes progrès. Pour les garder, copie-les, puis colle-les dans Scurry sur ton écran d’accueil ou dans un autre navigateur.
progress-save = Exporter mes progrès…
progress-load = Importer mes progrès…
progress-loaded = Progrès importés. Victoires : { $wins }. Dessins : { $mazes }.
progress-unreadable = Ce n’est pas un fichier de progrès de Scurry, ou il est abîmé. Rien n’a été changé.
progress-newer = Ces progrès viennent d’une version plus récente de Scurry. Mets le jeu à jour pour les importer.
quit-unsaved = Tes derniers progrès ne sont pas enregistrés.
quit-again = Ferme encore la fenêtre pour quitter quand même.
save-damaged = Une sauvegarde était abîmée. Elle est gardée telle quelle, sous le nom { $path }.
save-newer = { $path } vient d’une version plus récente de Scurry. Il reste tel quel, et cette version ne peut rien y enregistrer.
run-unusable = Une partie enregistrée ne correspond pas à son labyrinthe : impossible de la continuer.
no-route = Ce labyrinthe n’a pas de solution : on ne peut pas y jouer.
too-large-to-play = Ce labyrinthe a { $cells } cases, et le jeu en accepte { $most } au plus.
too-many-cells = C’est trop grand. Avec cette méthode, le nombre de cases est limité à { $most }.
too-many-crumbs = Ce labyrinthe n’a de place que pour { $most ->
    [one] { $most } miette
   *[other] { $most } miettes
}. Mets-en moins, ou agrandis-le.
empty-mask = Le contour couvre trop peu de cases. Choisis un labyrinthe plus grand, ou une image avec une forme sombre.
cannot-make = Impossible de créer ce labyrinthe : { $cause }
cancelled = Annulé.
code-character = Ce n’est pas un code : aucun code ne contient « { $found } ».
code-length = Ce code a { $count ->
    [one] { $count } caractère
   *[other] { $count } caractères
} : il en manque, ou il y en a trop.
seed-is-no-code = Ce n’est pas un code, alors ce texte sert de graine.
code-typo = Ce code a une faute de frappe. Vérifie chaque caractère.
code-newer = Ce code vient d’une version plus récente de Scurry. Mets le jeu à jour pour l’ouvrir.
read-start-assumed = Aucun départ n’est marqué : il sera en haut à gauche.
read-goal-assumed = Aucune arrivée n’est marquée : elle sera en bas à droite.
read-line-skipped = La ligne { $line } ne fait pas partie du labyrinthe : elle a été ignorée.
read-more-mazes = Un autre labyrinthe commence à la ligne { $line }. Seul le premier a été ouvert.
read-code-dropped = Le code du fichier ne correspond pas à son labyrinthe : il a été ignoré.
read-symbols = « { $wall } » représente les murs.
read-start-mark = « { $symbol } » représente le départ.
read-goal-mark = « { $symbol } » représente l’arrivée.
read-ends-stated = Le départ et l’arrivée viennent des nombres du fichier.
read-ends-pictured = Le départ et l’arrivée viennent des marques de l’image.
read-straightened = L’image a été redressée. Si un mur est faux, corrige-le dans l’éditeur.
read-traced = L’image a été décalquée. Fais glisser la souris dans ses couloirs.
read-goal-in-middle = Il n’y a qu’une entrée, alors le fromage est au milieu.
read-place-mouse = Le fichier n’indique pas le départ. Place la souris là où il doit être.
read-place-cheese = Maintenant, place le fromage à l’arrivée.
read-mend = Tel qu’il a été lu, ce labyrinthe n’a pas de solution. Gomme un mur en trop.
read-failed = Impossible de lire le fichier : { $cause }
read-unrecognised = Aucun labyrinthe trouvé dans ce fichier. Scurry ouvre les photos, les images, les labyrinthes dessinés en texte, les cartes Moving AI et son propre JSON.
read-empty = Ce fichier est vide.
read-pdf = C’est un PDF. Enregistre-le en JPEG, ou colle le code écrit sous le labyrinthe.
read-other-layout = Ce fichier a le format d’un autre programme, sans lignes simples de murs et de sol.
read-walls-unclear = Les murs pourraient être « { $first } » ou « { $second } ». Écris les murs avec des #, puis rouvre le fichier.
read-ends-unclear = Le départ et l’arrivée ne sont pas clairs, et le labyrinthe est trop grand pour l’éditeur. Utilise scurry play avec --from et --to.
read-bad-picture = Cette image est abîmée ou incomplète.
read-not-picture = Ce n’est pas une image PNG, JPEG, GIF, BMP, WebP ou SVG.
read-too-large = Ce fichier est trop gros pour être ouvert.
read-character = Ligne { $line }, colonne { $column } : « { $found } » n’est ni un mur, ni du sol, ni une marque possible ici.
read-misaligned = Ligne { $line }, colonne { $column } : il y a un décalage avec le reste du labyrinthe.
read-row-length = La ligne { $line } a { $found ->
    [one] { $found } case
   *[other] { $found } cases
}, alors que les autres en ont { $expected }.
read-map-header = Ligne { $line } : l’en-tête ou les lignes de la carte sont incomplets.
read-two-starts = Le fichier a deux départs : ligne { $first_line }, colonne { $first_column }, et ligne { $line }, colonne { $column }.
read-gaps = Les ouvertures du bord ({ $count }) n’indiquent pas le départ et l’arrivée. Marque-les S et E, ou utilise scurry play avec --from et --to.
read-json-syntax = Ligne { $line }, colonne { $column } : le JSON est incorrect.
read-json-missing = Il manque « { $field } » dans le JSON, et un labyrinthe Scurry en a besoin.
read-json-value = Dans le JSON, « { $field } » vaut { $value }, ce qui ne va pas avec le reste du labyrinthe.
read-newer = Ce fichier vient d’une version plus récente de Scurry. Mets le jeu à jour pour l’ouvrir.
read-no-walls = L’image est d’une seule teinte, sans aucun mur.
read-no-grid = Aucun labyrinthe trouvé dans l’image. Il faut des murs nets, continus et tous visibles.
read-not-utf8 = Les symboles de ce labyrinthe ont un ancien encodage. Enregistre-le en UTF-8, puis rouvre-le.
read-other-picture = Scurry ne peut pas ouvrir ce type d’image. Enregistre-la en JPEG.
read-progress-file = C’est un fichier de progrès, pas un labyrinthe. Importe-le dans Records.
read-sokoban = C’est un niveau de Sokoban : ses caisses ne font pas partie d’un labyrinthe.
read-complex-svg = Ce SVG est trop compliqué à dessiner. Enregistre-le en PNG.
doubt-ends = L’image ne montre pas bien où le labyrinthe commence et finit.
doubt-several-mazes = L’image montre plusieurs labyrinthes. Choisis-en un avec la souris et le fromage.
doubt-faint-lines = Certains traits sont pâles. Vérifie que tous les murs ont été trouvés.
doubt-same-spot = La souris et le fromage sont au même endroit. Déplace l’un des deux.
doubt-no-route = Aucun chemin ne relie ces deux points. Place-les juste à l’intérieur du même labyrinthe.
question-mouse = Où est le départ ?
question-cheese = Où est l’arrivée ?
question-confirm = C’est bien ça ?
question-mouse-button = Souris
question-cheese-button = Fromage
question-picture = L’image
question-how = Montre le départ, puis l’arrivée.
question-walls = Les murs reconnus sont en bleu.
question-traced = Ils ont été décalqués.
read-no-goal = Le labyrinthe n’a pas d’autre arrivée que son départ.
read-crumbs = Un labyrinthe a au plus 8 miettes, chacune sur sa propre case.
read-end-in-wall = Le départ ou l’arrivée n’est pas sur une case libre.
export-small-cells = Les cases ne font que { $millimetres } mm : c’est trop petit pour un crayon. Prends un labyrinthe plus petit, ou mets-en moins par page.
export-missing-characters = Ces lettres ne peuvent pas être imprimées, et deviennent des points d’interrogation dans le titre : { $characters }
export-marks-left-out = Ce format ne montre que les murs : les marques n’y sont pas.
export-crumbs-left-out = Un tableau contient un seul fromage et aucune miette : le reste n’y est pas. Un plan en cases montre tout.
export-no-qr-code = Un labyrinthe n’a pas de code QR, faute d’un code assez court.
export-not-square = Seuls les labyrinthes à cases carrées s’enregistrent en texte.
export-too-many-cells = Avec ce format, le nombre de cases est limité à { $most }. Enregistre le labyrinthe en texte ou en JSON.
export-cell-size = L’image serait trop grande. Choisis une taille de case de { $most } ou moins.
export-failed = Impossible d’écrire le fichier : { $cause }
export-file-failed = Impossible d’écrire { $path } : { $cause }
export-partly = Ces fichiers ont été écrits : { $files }

## Players

players = Joueurs
player-title = Joueur
who-is-playing = Qui joue ?
players-about = Chaque joueur a sa souris, ses médailles et ses options.
player-new = Nouveau
player-change = Modifier { $name }
player-name = Nom
player-name-taken = Un autre joueur porte ce nom, ou l’a déjà porté.
player-mouse = Souris
player-done = Terminé
player-remove = Retirer
players-removed = Retirés, mais leurs progrès sont gardés
player-removed = Le joueur a été retiré. Ses progrès sont gardés : fais-le revenir dans Joueurs.
player-restore = Faire revenir { $name }
player-unsaved = Le jeu n’a pas pu être enregistré, alors on ne change pas de joueur.
coat-taken = Un autre joueur a cette souris.
coat-grey = Grise
coat-violet = Violette
coat-brown = Marron
coat-pink = Rose
coat-blue = Bleue
coat-green = Verte
coat-yellow = Jaune
coat-white = Blanche
coat-red = Rouge
coat-black = Noire
coat-orange = Orange
coat-teal = Turquoise
progress-whose = À qui ajouter ces progrès ?
progress-of = Les progrès de ce fichier sont à { $name }.
progress-of-nobody = Ce fichier ne dit pas à qui sont ces progrès.

## Packs

packs = Séries
packs-about = Une série réunit quelques labyrinthes dans l’ordre, à envoyer à un ami ou à une classe en un seul lien, fichier ou livret.
packs-removed = Retirées
pack-remove = Retirer { $name }
pack-new = Nouvelle série
pack-paste = Coller une série
pack-open = Ouvrir un fichier…
pack-untitled = { $count ->
    [one] { $count } labyrinthe
   *[other] { $count } labyrinthes
}
pack-maze-number = Labyrinthe { $number }
pack-progress = { $done ->
    [one] { $done } fini sur { $count }
   *[other] { $done } finis sur { $count }
}
pack-welcome = Cette série contient { $count ->
    [one] { $count } labyrinthe
   *[other] { $count } labyrinthes
}.
pack-mazes = Tous les labyrinthes de la série
pack-play = Jouer
pack-go-on = Continuer
pack-next = Suivant
pack-finish = Terminer
pack-done = Tu les as tous finis !
pack-ended = C’était le dernier labyrinthe de la série.
pack-view-mazes = Liste
pack-view-share = Envoyer
pack-view-class = { $count ->
    [0] Résultats
   *[other] Résultats ({ $count })
}
pack-title-hint = Ex. : « Semaine 3 »
pack-from-new = Nouveaux
pack-new-about = Ils ressemblent au labyrinthe du jeu libre : { $style }, { $shape }, { $width } × { $height }. Pour un autre genre, change-le d’abord.
pack-pick = Choisis tes labyrinthes dans l’ordre où on les jouera.
pack-no-drawings = Tu n’as encore gardé aucun labyrinthe. Dessines-en un, et appuie sur « Garder dans la galerie ».
pack-drawing-large = Trop grand
pack-make = { $count ->
    [0] Créer la série
    [one] Créer la série (1 labyrinthe)
   *[other] Créer la série ({ $count } labyrinthes)
}
pack-unwinnable = On ne peut pas gagner dans « { $name } ». Corrige-le, ou laisse-le de côté.
pack-copy = Copier la série
pack-save = Enregistrer un fichier…
pack-print = Imprimer un livret…
pack-qr = Un code QR qui ouvre cette série
pack-share-about = Le lien et le code QR contiennent toute la série. Rien n’est envoyé à un serveur.
pack-no-site = La personne qui reçoit la copie ouvre Séries, et appuie sur « Coller une série ». Pour un lien et un code QR, indique l’adresse du jeu en ligne dans Options.
pack-long-qr = Cette série est trop longue pour un code QR. Envoie son lien ou son fichier.
pack-long-link = Cette série est trop longue pour un lien. Envoie son fichier.
pack-bad-code = Il y a une erreur dans le code de la ligne { $line } de cette série.
pack-no-code = La ligne { $line } de cette série n’a pas de code. Seule la première ligne peut être un titre.
pack-two-codes = La ligne { $line } de cette série a deux codes. Mets un seul labyrinthe par ligne.
pack-empty = Cette série n’a aucun labyrinthe.
pack-too-large = C’est trop grand. Une série a au plus { $mazes } labyrinthes, et { $cells } cases en tout.
pack-long-name = « { $start }… » est trop long. Un titre ou un nom a au plus { $most } lettres.
pack-damaged = Le texte est abîmé ou incomplet. Copie-le à nouveau en entier.
result-name = Ton nom
result-copy = Copier mon résultat
result-needs-name = Pour rendre ton résultat, tape d’abord ton nom.
result-about = Il est signé { $name }. Envoie-le à la personne qui t’a donné cette série.
result-summary = { $name } en a fini { $done } sur { $count } dans « { $title } ».
result-copied = Copié. Colle-le dans un message.
results-paste = Coller des résultats
results-checked = { $packs ->
    [one] Résultats vérifiés : { $count }.
   *[other] Résultats vérifiés : { $count }. Ils viennent de { $packs } séries, et chacune a son tableau.
}
result-left-out = Le résultat numéro { $number } a été laissé de côté.
class-about = Chaque élève appuie sur « Copier mon résultat » et t’envoie ce texte. Colle les résultats ici, un par un ou tous à la fois : le jeu vérifie chaque victoire en la rejouant.
class-legend = Coche : gagné, avec le nombre de pas. Ampoule : gagné avec aide. Tiret : pas encore gagné. Croix : les coups ne font pas gagner.
class-done = Finis
class-no-name = Sans nom
class-fewest = Minimum de pas
class-won = gagné en { $steps } pas, { $time }
class-helped = gagné avec aide en { $steps } pas, { $time }
class-wrong = ces coups ne font pas gagner
class-unfinished = pas fini
watched-playing = Ces coups se jouent tout seuls. Ils ne comptent pas pour les records.
watched-over = Ces coups ne mènent pas au fromage. Appuie sur Rejouer pour les revoir.
watched-no-record = Pas de record en regardant

## Play by ear. A screen reader says these after every turn, so they are as short as can be.

ear-board = Labyrinthe. Flèches pour bouger. { $again } dit où tu es, { $more } en dit plus, et { $look } explore une énigme. Tab va aux commandes, et Échap en revient.
ear-comma = { ", " }
ear-open = Ouvert : { $ways }.
ear-shut = Fermé : { $ways }.
ear-no-way = Aucun passage.
ear-facing = Direction : { $way }.
way-up = haut
way-down = bas
way-left = gauche
way-right = droite
way-up-left = haut-gauche
way-up-right = haut-droite
way-down-left = bas-gauche
way-down-right = bas-droite
way-upstairs = étage du dessus
way-downstairs = étage du dessous
ear-way-with = { $way } ({ $remark })
ear-visited = déjà vu
ear-here = Ici : { $things }.
ear-thing-at = { $thing } : { $place }.
ear-up = { $count } en haut
ear-down = { $count } en bas
ear-left = { $count } à gauche
ear-right = { $count } à droite
ear-floors-up = { $count ->
    [one] { $count } étage plus haut
   *[other] { $count } étages plus haut
}
ear-floors-down = { $count ->
    [one] { $count } étage plus bas
   *[other] { $count } étages plus bas
}
ear-same-cell = ici
thing-mouse = souris
thing-cheese = fromage
thing-crumb = miette
thing-cat = chat
thing-vertical-cat = grand chat
thing-slow-cat = chat rond
thing-slow-vertical-cat = grand chat rond
thing-ice = glace
thing-hole = trou de souris
thing-flap = chatière
thing-switch = bouton
thing-shutter = grille
thing-crate = caisse
thing-rock = rocher
thing-gate = porte { $number }
thing-key = clé { $number }
ear-wall = Mur.
ear-blocked = Bloqué.
ear-got-crumb = Miette ramassée.
ear-got-key = Clé ramassée.
ear-switched = Les grilles ont bougé.
ear-caught = Le chat t’attrape ! { $key } annule un tour.
ear-taken-back = Tour annulé.
ear-restarted = Retour au départ.
ear-bookmarked = Repère posé.
ear-paused = En pause. { $key } pour continuer.
ear-won = { $steps } pas. Objectif : { $par }. { $key } pour continuer.
ear-medal = Médaille : { $medal }.
ear-position = Colonne { $column }, ligne { $row }.
ear-size = Le labyrinthe fait { $width } de large et { $height } de haut.
ear-steps = { $steps } pas.
ear-fog = Il y a du brouillard.
ear-wall-cell = Mur plein.
ear-walk-safe = Si tu viens ici :
ear-walk-caught = Un chat t’attraperait en chemin.
ear-won-before = { $name }, réussi

## The page that loads the browser game. These are plain lines, with no values.

page-loading = Chargement…
page-no-graphics = Scurry a besoin de WebGL2, qui est absent ou désactivé dans ce navigateur. Essaie un autre navigateur, ou active l’accélération matérielle.
page-not-loaded = Impossible de charger Scurry. Vérifie ta connexion, et que ton navigateur est à jour.
page-stopped = Scurry s’est arrêté. Ta dernière sauvegarde est intacte.
page-again = Réessayer
page-copy = Copie ceci :
page-paste = Colle un code ou un lien ici :
