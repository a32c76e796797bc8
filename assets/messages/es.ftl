## The panel

free-play = Libre
journey = Viaje
daily = Del día
fold-panel = Ocultar el panel
unfold-panel = Mostrar el panel
menu = Menú
reminder = { $device ->
    [touch] Desliza, arrastra o toca
    [pointer] Haz clic o arrastra
    [gamepad] Palanca: mover · { $hint } pista
   *[keyboard] Flechas: mover · { $hint } pista · { $keys } teclas
}
reminder-escape = Esc devuelve el teclado al ratoncito
style = Estilo
style-corridors = Pasillos
style-field = Campo
style-cave = Cueva
style-puzzle = Acertijo
size = Tamaño
width = Ancho
height = Alto
rings = Anillos
difficulty = Dificultad
came-out-as = Este salió de nivel { $level }.
level-1 = Suave
level-2 = Fácil
level-3 = Ligero
level-4 = Medio
level-5 = Enredado
level-6 = Astuto
level-7 = Difícil
level-8 = Duro
level-9 = Feroz
level-10 = Diabólico
seed = Semilla
seed-hint = Palabra o código
new-maze = Nuevo
retry = Repetir
undo = Anterior
undo-tip = Vuelve al laberinto anterior
no-earlier-maze = No hay ningún laberinto antes de este.
no-later-maze = No hay ningún laberinto después de este.
run-caught-up = Llegaste más lejos en otra ventana, así que sigues desde allí.
run-won-elsewhere = Terminaste este laberinto en otra ventana.
cancel = Cancelar
close = Cerrar
dismiss = OK

## Shape and rules

section-rules = Forma y reglas
classic-rules = Reglas clásicas
shape = Forma
shape-square = Cuadrados
shape-hex = Hexágonos
shape-triangle = Triángulos
shape-circle = Círculo
outline = Silueta
outline-none = Ninguna
outline-heart = Corazón
outline-star = Estrella
outline-mouse = Ratón
outline-tree = Árbol
outline-triangle = Triángulo
outline-hexagon = Hexágono
outline-ring = Anillo
outline-letters = Nombre o palabra
letters = Letras
first-letters = HOLA
letters-length = Escribe de 1 a { $most } letras.
letters-missing = Estas letras no se pueden dibujar: { $characters }
letters-too-small = Estas letras necesitan al menos { $width } × { $height } casillas para leerse.
outline-picture = Tu imagen
outline-open-picture = De una imagen…
algorithm = Algoritmo
algorithm-automatic = Según la dificultad
algorithm-backtracker = Vuelta atrás
algorithm-hunt-and-kill = Cacería
algorithm-growing-tree = Árbol creciente
algorithm-prim = Prim
algorithm-kruskal = Kruskal
algorithm-wilson = Wilson
algorithm-aldous-broder = Aldous-Broder
algorithm-eller = Eller
algorithm-sidewinder = Serpiente
algorithm-binary-tree = Árbol binario
algorithm-division = División
about-automatic = A la medida de la dificultad.
about-backtracker = Pasillos largos con curvas y pocos cruces.
about-hunt-and-kill = Pasillos largos que crecen fila a fila.
about-growing-tree = Caminos con curvas y muchas ramas.
about-prim = Erizado, con muchos callejones cortos.
about-kruskal = Muy uniforme, con ramas cortas.
about-wilson = Todo laberinto es igual de probable.
about-aldous-broder = Todo laberinto es igual de probable. Nace de un solo paseo largo.
about-eller = Se hace fila por fila.
about-sidewinder = Primera fila abierta; subir es fácil.
about-binary-tree = Todos sus caminos tiran hacia un lado.
about-division = Paredes largas y rectas, y salas dentro de salas.
loops = Bucles
ends = Inicio y queso
ends-usual = Donde siempre
ends-corners = En esquinas opuestas
ends-sides = Izquierda y derecha
ends-centre = Queso en el centro
ends-farthest = Lo más lejos posible
ends-random = Al azar
crumbs = Migas
fog = Niebla

## Journey and daily

journey-level = Nivel { $number } de { $count }
level-locked = Primero gana los niveles anteriores.
skip-to-maze = Ir a un laberinto
skip-scene = Saltar
mouse-hole = El agujero
hole-is-open = Se abrió un agujero
mouse-hole-of = { $place }: agujero
mouse-hole-about = { $place }: aquí se esconden cuatro acertijos difíciles. Gana medallas para abrirlos.
medals-lacking = Gana { $count ->
    [one] 1 medalla más
   *[other] { $count } medallas más
} en este lugar.
journey-complete = ¡Terminaste el viaje!
prompt-move = Usa las flechas ← ↑ ↓ → o arrastra al ratón para llegar al queso.
prompt-dead-ends = ¿No hay salida? Da la vuelta. Los puntos marcan por dónde pasaste.
prompt-run = { $device ->
    [touch] Desliza el dedo para correr hasta el próximo cruce.
   *[other] Mantén Shift para correr al próximo cruce. Con B vuelves al anterior.
}
prompt-field = Campo abierto: busca el camino más corto entre las rocas.
prompt-hex = { $device ->
    [touch] ¡Hexágonos! Desliza en diagonal o arrastra al ratón.
   *[other] ¡Hexágonos! Pulsa dos flechas a la vez para ir en diagonal.
}
prompt-cave = Una cueva: busca el camino de arriba abajo.
prompt-loops = Ahora hay más de un camino. ¿Cuál es el más corto?
prompt-crumbs = Recoge primero todas las migas y después el queso.
prompt-triangle = ¡Triángulos! Cada tecla toma la salida más cercana a su dirección.
prompt-mask = Hay laberintos de cualquier forma.
prompt-circle = El queso está en el centro. Con dos flechas a la vez vas en diagonal.
prompt-fog = ¡Niebla! Solo ves el pasillo donde estás, y recuerdas lo que ya viste.
prompt-finale = El último laberinto. ¡Con calma y buena suerte!
daily-about = Iguales para todos. Elige un día.
daily-result = Scurry { $date } · puntos: { $score }
story-tries = { $count ->
    [one] 1 intento
   *[other] { $count } intentos
}
story-catches = { $count ->
    [one] 1 captura
   *[other] { $count } capturas
}
story-take-backs = { $count ->
    [one] 1 turno deshecho
   *[other] { $count } turnos deshechos
}
story-hints = { $count ->
    [one] 1 pista
   *[other] { $count } pistas
}
copy-result = Copiar resultado
copied = Copiado.
copied-unwinnable = Copiado, pero este dibujo aún no se puede ganar.
your-best = Récord:
first-journey = El primer viaje
new-journey = El nuevo viaje
first-level-number = Primer viaje, nivel { $number }
map = Mapa
start-journey = Empezar el viaje
chapter-complete = ¡Terminaste el capítulo!
the-end = Fin
see-ending = El final
ending = Desde la despensa hasta las chimeneas, el gato nunca logró dejarte sin queso. Pero el queso más grande de todos está demasiado alto para los dos, así que te sientas a su lado a mirarlo. Gracias por jugar.
how-to-move = { $device ->
    [touch] Desliza el dedo o arrastra al ratón hasta el queso.
    [keyboard] Usa las flechas ← ↑ ↓ → para llegar al queso.
    [pointer] Haz clic en el camino o arrastra al ratón hasta el queso.
    [gamepad] Usa la palanca o la cruceta para llegar al queso.
   *[any] Usa las flechas o haz clic en el camino para llegar al queso.
}
how-to-go-diagonally = Pulsa dos flechas a la vez para ir en diagonal.
out-of-reach = { $device ->
    [touch] Hay una pared en medio. Toca un camino libre.
   *[other] Hay una pared en medio. Haz clic en un camino libre.
}
out-of-line = { $device ->
    [touch] Aquí te mueves turno a turno. Desliza el dedo o toca junto al ratón.
   *[other] Aquí te mueves turno a turno. Haz clic junto al ratón.
}
on-stairs = Estás en la escalera.
par-from-above = Ya viste el laberinto desde arriba, así que el ideal es ahora el camino más corto.
daily-maze = Laberinto
next-puzzle = Acertijo del día
daily-puzzle-today = Acertijo de hoy
daily-puzzle-of = Acertijo del { $date }
daily-maze-of = Laberinto del { $date }
daily-puzzle-result = Acertijo de Scurry { $date } · puntos: { $score }
day-to-come = Ese día aún no ha llegado.
streak = { $days ->
    [one] ¡1 día!
   *[other] ¡{ $days } días seguidos!
}
best-time = Mejor tiempo: { $time }
new-fastest = ¡Récord de tiempo!
weekdays = L M M J V S D
month-of-year = { $month ->
    [1] Enero
    [2] Febrero
    [3] Marzo
    [4] Abril
    [5] Mayo
    [6] Junio
    [7] Julio
    [8] Agosto
    [9] Septiembre
    [10] Octubre
    [11] Noviembre
   *[12] Diciembre
} de { $year }
month-in-date = { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
}
date = { $day } { $month } { $year }
earlier-month = Mes anterior
later-month = Mes siguiente
page-back = Volver
show-position = Mostrar mi posición

## The journey’s chapters, and each level’s idea

place-pantry = La despensa
place-parlour = El salón del gato
place-garden = El jardín de setos
place-meadow = El prado
place-cave = La cueva oscura
place-cellar = El sótano
place-larder = El congelador
place-attic = El desván
place-rooftop = El tejado
chapter-flaps = Las gateras del jardín
chapter-switches = La vieja mina
chapter-crates = El almacén
idea-first-steps = Hay queso en la despensa. ¡Ve a buscarlo!
idea-dead-ends = ¿No hay salida? Da la vuelta. Los puntos marcan por dónde pasaste.
idea-so-near = Tan cerca y tan lejos: pasarás junto al queso antes de alcanzarlo.
idea-the-wrong-way = El camino que apunta al queso no siempre es el bueno.
idea-two-ways = Ahora hay más de un camino. ¿Cuál es el más corto?
idea-crumbs = Recoge primero todas las migas y después el queso.
idea-first-things-first = No siempre conviene empezar por la miga más cercana.
idea-the-cat-wakes = ¡Uy! Con tanto ñam, ñam, se despertó el gato.
idea-behind-the-wall = El gato es rápido, pero no listo. Haz que se atasque tras una pared.
idea-sit-still = A veces, la mejor jugada es esperar.
idea-walk-away = Aléjate del queso y el gato te seguirá.
idea-home-again = Tú volverás al punto de partida, pero el gato no.
idea-just-a-whisker = El queso está aquí mismo, pero antes ocúpate del gato.
idea-mouse-hole = ¡Un agujero de ratón! Tú cabes por él y el gato no.
idea-in-and-out = Entra por un agujero y sal por el otro, hasta marear al gato.
idea-round-the-room = Pasea al gato por todo el salón y escápate al jardín.
idea-honeycomb = En el jardín, las casillas tienen seis lados.
idea-busy-bees = Como una abeja, visita todas las migas en una vuelta.
idea-rose-bed = El queso está en medio de los rosales.
idea-out-to-get-in = Para entrar, tienes que volver a salir.
idea-trellis = Aquí cada paso es un zigzag.
idea-sweetheart = El jardinero recortó un corazón con largos callejones.
idea-topiary = Muchos caminos cruzan el árbol. Busca el más corto.
idea-cat-in-the-hedge = El gato salió detrás de ti, y hay una miga que recoger.
idea-round-the-rocks = Parece despejado, pero las rocas te hacen dar un rodeo.
idea-back-to-go-on = Empieza por el lado contrario.
idea-left-or-right = En cada roca, ¿izquierda o derecha? Cuenta antes de ir.
idea-picnic = ¡Un pícnic! Planea una vuelta para las cuatro migas.
idea-dead-end-dell = El camino más ancho no tiene salida.
idea-sleepy-cousin = El gato trajo a su primo dormilón.
idea-tall-cousin = El primo alto piensa al revés.
idea-both-at-once = Dos gatos y un solo truco para engañarlos.
idea-tunnels = Por la madriguera, a un lío de túneles.
idea-false-trail = Mira bien cada túnel antes de entrar.
idea-lantern = ¡Qué oscuro! Tu farol solo alumbra lo que está a la vista.
idea-follow-your-nose = Huele a queso. Sigue tu olfato.
idea-nose-can-lie = Aquí tu nariz te va a engañar.
idea-been-here-before = Estos túneles se unen. Tu rastro te dice si ya pasaste por ahí.
idea-crumbs-in-the-dark = Recuerda el camino: te servirá para la próxima miga.
idea-the-deep = Baja y gira hasta la cueva más honda, donde empieza el sótano.
idea-locked-out = La puerta está cerrada. Busca antes su llave.
idea-key-to-a-key = Una llave está tras la puerta de la otra.
idea-on-the-way = Llaves y migas: recoge cada una al pasar.
idea-the-vault = Tres puertas protegen el queso.
idea-errands = El queso está al lado. ¿Qué llave va primero?
idea-safe-behind-bars = Cerrada, la puerta frena al gato.
idea-open-for-both = Cuando tengas la llave, la puerta se abrirá también para el gato.
idea-the-jailer = Dos llaves, un agujero y un gato de guardia.
idea-whee = ¡Hielo! Resbalas hasta que algo te frena.
idea-slide-past = Pasar de largo es fácil; frenar en el queso, no tanto.
idea-long-way-round = Primero aléjate, para volver por el otro lado.
idea-frozen-crumbs = Recoges las migas al resbalar sobre ellas.
idea-frozen-key = Una puerta cerrada te sirve de freno, hasta que la abres.
idea-figure-skating = Piensa al revés: ¿desde dónde resbalarías hasta el queso?
idea-cold-paws = El gato no resbala. Ahora tú eres más veloz.
idea-thin-ice = Deja que el gato se acerque y sal volando.
idea-under-the-beam = ¡Sube por la tubería! Aquí unos caminos pasan bajo otros.
idea-over-and-under = Pasarás por encima y por debajo del mismo puente.
idea-tangle = ¿Por encima o por debajo? Hay más de un camino.
idea-upstairs = El queso está arriba.
idea-down-to-go-up = A veces hay que bajar para subir.
idea-the-tower = Vueltas y vueltas a la torre, arriba y abajo.
idea-key-downstairs = La llave y su puerta pueden estar en pisos distintos.
idea-the-whole-loft = Puentes y escaleras a la vez, hasta llegar al tragaluz.
idea-night-watch = En el tejado, tendrás que engañar al gato más de una vez.
idea-two-chimneys = Dos gatos y dos agujeros. Deja siempre una pared en medio.
idea-midnight-feast = Antes de cada miga, lleva al gato a otro lugar.
idea-frosty-slates = Las tejas están heladas, y ahí está la llave.
idea-patience = Paciencia. Deja que el gato caiga en la trampa.
idea-skylight = Piensa dónde estarán los gatos al abrirse la puerta.
idea-the-long-lure = El queso está a pocos pasos, pero antes debes llevar al gato muy lejos.
idea-cheese-moon = El último: todo lo que aprendiste, bajo la luna de queso.
idea-round-the-rose = Saca al gato a pasear alrededor del centro.
idea-gap-in-the-hedge = Hay un agujero en el seto, y el gato está muy gordo para pasar.
idea-one-way = Una gatera es de un solo sentido. Sigue su flecha.
idea-after-you = El gato también cruza las gateras, y no puede volver.
idea-no-way-back = Sal por una gatera y vuelve por la otra.
idea-in-one-out-the-other = Unas gateras son para ti y otras, para el gato.
idea-cat-and-mouse = Este gato casi nunca para. No te detengas.
idea-the-lodger = El gato se sentará en tu queso. Déjalo, y luego aléjalo de ahí.
idea-three-corners = Dos rincones de la cueva merecen una visita.
idea-click = Pisa el botón y fíjate en la reja.
idea-on-and-off = No basta pisarlo una vez.
idea-shut-the-cat-out = Una reja cerrada también frena al gato.
idea-helping-paw = Deja que el gato pise el botón por ti.
idea-heave-ho = Camina hacia la caja y empújala.
idea-in-the-way = Una caja es una pared que puedes mover.
idea-round-the-bend = Empújala hacia un lado, rodéala y empújala hacia otro.
idea-two-to-move = Dos cajas, y cada una tiene su lugar.
idea-over-the-tiles = ¡Por fin en el tejado! No olvides las migas entre las tejas.
idea-four-corners = El camino pasa por las esquinas.
idea-hide-and-seek = Una trampa lleva a otra.
idea-cat-on-the-cheese = A veces, lo más seguro es dejar al gato sobre el queso.
idea-leftovers = Pasarás sobre el queso antes de poder comértelo.
idea-statues = No moverse también es una jugada, y la usarás más de una vez.
idea-changing-places = Ve a la zona del gato y haz que él pase a la tuya.
idea-nose-to-nose = El gato no se aleja. Busca siempre una pared para esconderte.
idea-through-the-skirting = Usarás los agujeros una y otra vez.
idea-merry-go-round = Da una vuelta y deja al gato por el camino.
idea-one-way-street = Tú cruzas todas las gateras, y el gato te sigue por una.
idea-cat-flap = Estas gateras son más bien para el gato.
idea-crossroads = Todo plan vuelve a la misma casilla.
idea-single-file = Es más fácil burlar a dos gatos juntos que separados.
idea-far-apart = Encierra al gato rápido y sácale ventaja al lento.
idea-tag = El gato casi no descansa, y tú tampoco.
idea-grand-tour = Vas a ver casi todo el prado.
idea-click-clack = Los botones no van a parar.
idea-hired-paw = Pisar botones es cosa del gato.
idea-your-turn = El botón lo pisas tú, y también el gato.
idea-echo = Vuelves al inicio una y otra vez, y nunca está igual.
idea-not-yet = Deja la llave para lo más tarde posible.
idea-put-it-back = La caja vuelve a donde ya estuvo.
idea-barricade = Pon una pared que frene al gato.
idea-heavy-lifting = Hay mucho que empujar antes del queso.
idea-ricochet = Los pasos cortos preparan los resbalones largos.
idea-curling = Pon las cajas donde necesites frenar.
idea-cold-shoulder = Dale la espalda al queso.
idea-snowed-in = Pasas pronto por el queso, y te lo comes tarde.
idea-hands-off = Pasarás muchas veces junto a la llave. Déjala donde está.
idea-toy-box = La caja y el botón se turnan.
idea-puppet-show = De aquí para allá, con el gato de marioneta.
idea-one-last-push = La caja puede esperar casi hasta el final.
idea-the-long-way-home = Muchos de tus pasos te alejan del queso.
idea-along-the-gutter = Buena parte del camino va por el borde del tejado.
idea-the-prowler = Pasea al gato por todo el tejado.
idea-nine-lives = Casi cada turno esconde una trampa.
title-first-steps = Primeros pasos
title-dead-ends = Sin salida
title-so-near = Tan cerca
title-the-wrong-way = Por ahí no es
title-two-ways = Dos caminos
title-crumbs = Migas
title-first-things-first = Vamos por partes
title-the-cat-wakes = El gato despierta
title-behind-the-wall = Tras la pared
title-sit-still = Ni te muevas
title-walk-away = Aléjate
title-home-again = De vuelta a casa
title-just-a-whisker = Por un pelo
title-mouse-hole = El agujero
title-in-and-out = Entra y sal
title-round-the-room = Vuelta al salón
title-honeycomb = El panal
title-busy-bees = De flor en flor
title-rose-bed = Los rosales
title-out-to-get-in = Salir para entrar
title-trellis = Enredadera
title-sweetheart = Corazón de melón
title-topiary = Por las ramas
title-cat-in-the-hedge = Gato en el seto
title-round-the-rocks = Entre las rocas
title-back-to-go-on = Como el cangrejo
title-left-or-right = ¿Por qué lado?
title-picnic = Día de campo
title-dead-end-dell = Valle sin salida
title-sleepy-cousin = El primo dormilón
title-tall-cousin = El primo alto
title-both-at-once = Dos por uno
title-tunnels = Túneles
title-false-trail = Rastro falso
title-lantern = El farol
title-follow-your-nose = Sigue tu olfato
title-nose-can-lie = Nariz de Pinocho
title-been-here-before = Esto me suena
title-crumbs-in-the-dark = Migas a oscuras
title-the-deep = En lo más hondo
title-locked-out = Bajo llave
title-key-to-a-key = De llave en llave
title-on-the-way = De paso
title-the-vault = La caja fuerte
title-errands = Encargos
title-safe-behind-bars = A puerta cerrada
title-open-for-both = Puertas abiertas
title-the-jailer = El carcelero
title-whee = ¡Yupi!
title-slide-past = Pasar de largo
title-long-way-round = El gran rodeo
title-frozen-crumbs = Migas heladas
title-frozen-key = Llave helada
title-figure-skating = Patinaje artístico
title-cold-paws = Patitas frías
title-thin-ice = Hielo fino
title-under-the-beam = Bajo la viga
title-over-and-under = Encima y debajo
title-tangle = Qué enredo
title-upstairs = Escaleras arriba
title-down-to-go-up = Bajar para subir
title-the-tower = La torre
title-key-downstairs = La llave de abajo
title-the-whole-loft = Todo el desván
title-night-watch = Ronda de noche
title-two-chimneys = Dos chimeneas
title-midnight-feast = Festín nocturno
title-frosty-slates = Tejas heladas
title-patience = Paciencia
title-skylight = El tragaluz
title-the-long-lure = Ven, gatito, ven
title-cheese-moon = Luna de queso
title-round-the-rose = La ronda del rosal
title-gap-in-the-hedge = Agujero en el seto
title-one-way = Solo de ida
title-after-you = Usted primero
title-no-way-back = Ida y vuelta
title-in-one-out-the-other = Entra aquí, sal allá
title-cat-and-mouse = El gato y el ratón
title-the-lodger = El inquilino
title-three-corners = Por los rincones
title-click = Clic
title-on-and-off = Abre y cierra
title-shut-the-cat-out = Gato encerrado
title-helping-paw = Una pata amiga
title-heave-ho = ¡A empujar!
title-in-the-way = Qué estorbo
title-round-the-bend = Doblar la esquina
title-two-to-move = La mudanza
title-over-the-tiles = De teja en teja
title-four-corners = Por las esquinas
title-hide-and-seek = ¡A esconderse!
title-cat-on-the-cheese = Gato con queso
title-leftovers = Para el postre
title-statues = Las estatuas
title-changing-places = Cambio de lugar
title-nose-to-nose = Nariz con nariz
title-through-the-skirting = Como un colador
title-merry-go-round = El carrusel
title-one-way-street = Sentido único
title-cat-flap = La gatera
title-crossroads = Cruce de caminos
title-single-file = En fila
title-far-apart = Bien separados
title-tag = ¡Que te atrapo!
title-grand-tour = El gran paseo
title-click-clack = Clic, clac
title-hired-paw = Pata de obra
title-your-turn = Te toca
title-echo = Eco
title-not-yet = Todavía no
title-put-it-back = A su lugar
title-barricade = Barricada
title-heavy-lifting = Peso pesado
title-ricochet = De rebote
title-curling = Frena, frena
title-cold-shoulder = Frío, frío
title-snowed-in = La gran nevada
title-hands-off = No se toca
title-toy-box = Caja de juguetes
title-puppet-show = Marionetas
title-one-last-push = El último empujón
title-the-long-way-home = El largo regreso
title-along-the-gutter = Por el borde
title-the-prowler = Al acecho
title-nine-lives = Siete vidas

## Share and print

section-share = Enviar e imprimir
share = Enviar
code = Código del laberinto
no-code = Este laberinto es demasiado grande para un código. Para compartirlo, guárdalo como Datos (JSON).
code-unwinnable = Este dibujo aún no se puede ganar, así que nadie más podría jugarlo.
first-of-several-codes = Había varios códigos. Este es el primero.
copy = Copiar
copy-link = Copiar enlace
paste = Pegar
play-a-code = Usar un código
code-hint = Escríbelo y pulsa Enter
open-file = Abrir foto o archivo…
open-file-tip = Una foto de un laberinto impreso, una imagen, texto o JSON. También puedes soltar el archivo en la ventana.
remove-pictures = Quitar las imágenes ({ $count })
remove-pictures-tip = El juego guarda una copia de cada imagen que abres, para mostrarla bajo su laberinto. El laberinto no se borra.
save-as = Guardar como
format-pdf = Ficha (PDF)
format-png = Imagen (PNG)
format-svg = Dibujo (SVG)
format-text = Texto
format-json = Datos (JSON)
format-tiles = Mosaico (texto)
format-csv = Tabla (CSV)
maze-count = Laberintos
maze-count-about = { $count ->
    [1] El laberinto en pantalla.
   *[other] Varios, con los ajustes del modo Libre.
}
per-page = Por página
paper-a4 = A4
paper-letter = Carta
landscape = Horizontal
make-booklet = Crear cuaderno…
booklet = Cuaderno
save-booklet = Guardar PDF…
age = Edad
first-level = Desde
last-level = Hasta
wall-points = { $points ->
    [0] Según el laberinto
   *[other] { $points } pt
}
with-answers = Soluciones al final
booklet-grows = Crecen hasta llenar la página
booklet-about = Los laberintos tienen el estilo, la forma y las reglas del modo Libre.
booklet-story = Cuento
booklet-names = Nombres
booklet-story-about = Una portada, un cuento, laberintos variados para esa edad y un diploma.
booklet-cover = Portada, cuento y diploma
names = Un nombre por línea
names-open = Abrir lista de clase…
names-empty = Escribe o pega algunos nombres, uno por línea.
names-too-many = En una lista caben hasta { $most } nombres.
names-columns = La línea { $line } tiene más de un dato. Pon cada nombre en su propia línea.
names-long = El nombre de la línea { $line } tiene más de { $most } letras.
list-encoding = No se puede leer la línea { $line }. Guarda el archivo como texto UTF-8.
export-small-for-coins = Las casillas de un acertijo con gato miden { $millimetres } mm: no caben las monedas. Imprime uno por página, en vertical.
then-answers = y las soluciones
booklet-no-site = Para tener códigos QR, pon la dirección web del juego en Opciones.
page-preview = Así se imprimirá la página
earlier-page = Página anterior
later-page = Página siguiente
other-mazes = Crear otros
title = Título
title-hint = Opcional
cell-size = Tamaño de casilla
wall-width = Grosor de pared
with-solution = Con la solución
answers = Soluciones
sheet-name = Nombre
sheet-date = Fecha
sheet-task = Lleva al ratón al queso con tu lápiz.
sheet-task-crumbs = Lleva al ratón al queso con tu lápiz. Recoge todas las migas al pasar.
sheet-task-puzzle = Encuentra las jugadas que llevan al ratón hasta el queso.
sheet-par = { $count ->
    [one] Gana en 1 jugada
   *[other] Gana en { $count } jugadas
  }
sheet-coins = Usa monedas como ratón y gato. En cada turno, espera o mueve el ratón una casilla: arriba, abajo o a un lado.
sheet-cat-rule = El gato solo da pasos que lo acercan a ti, y no atraviesa paredes. Si no puede acercarse, se queda quieto.
sheet-cat-ends = Si un gato te atrapa, pierdes: empieza otra vez. Si llegas al queso, ganas al instante.
sheet-cat-comes = 1. Esperas. El gato se acerca.
sheet-cat-stays = 2. Esperas. La pared frena al gato.
sheet-cat-goes-round = 3. Bajas. ¡Oh, no! ¡Ya puede rodearla!
book-title = Mis laberintos
book-subtitle = Ayuda al ratoncito a encontrar el queso
book-owner = Este libro es de
book-play = Juega en pantalla
certificate = Diploma
certificate-for = { $count ->
    [one] encontró el camino hasta el queso. ¡Muy bien!
   *[other] resolvió { $count } laberintos, y el ratoncito ya pudo cenar. ¡Muy bien!
  }
certificate-colour = Colorea un queso por cada laberinto que resolviste.
certificate-signed = Firma
story-pantry = El ratoncito despierta con hambre. ¿Hay queso tras la mermelada?
story-parlour = Un bocado no basta. ¡De puntillas, junto a la tetera!
story-garden = En el jardín, un caracol vio queso entre las flores.
story-meadow = Alguien hizo un pícnic en el prado. ¿Qué habrá dejado?
story-hill = ¡Fiuuu! El viento trae olor a queso desde la colina.
story-cave = La cueva está oscura, pero un murciélago chilla: “¡Por aquí!”.
story-cellar = Un túnel lleva al sótano, donde duermen los quesos viejos.
story-larder = ¡Brrr, el congelador! ¡Rápido, que se te hielan los bigotes!
story-attic = En el desván, alguien escondió su merienda tras el viejo baúl.
story-rooftop = En el tejado, el búho mira hacia otro lado. ¡Ahora!
story-moon = La luna es grande y amarilla. ¿Será de queso?
story-home = ¡Por fin en casa! Y de cena, el queso más grande de todos.
story-cat = ¡Shhh, el gato está despierto! ¿Podrás engañarlo y llegar al queso?
save-file = Guardar…
making = Creando el laberinto…
writing = Guardando…
exported = { $count ->
    [1] Se guardó { $path }
   *[other] Se guardaron { $count } archivos. El primero es { $path }
}
downloaded = { $count ->
    [one] Se envió { $path } a tu navegador.
   *[other] Se enviaron { $count } archivos a tu navegador.
} Si no aparece nada, abre esta página en Safari, Chrome o Firefox.
dialog-open = Abrir
dialog-save = Guardar
dialog-replace = Reemplazar
dialog-replace-question = ya existe. ¿Quieres reemplazarlo?
dialog-places = Lugares
dialog-drives = Unidades
dialog-removable = Unidades extraíbles
dialog-home = Inicio
dialog-desktop = Escritorio
dialog-documents = Documentos
dialog-downloads = Descargas
dialog-music = Música
dialog-pictures = Imágenes
dialog-videos = Videos
dialog-file = Archivo:
dialog-name-empty = Escribe un nombre.
dialog-name-taken = Ese nombre ya existe.

## Watching

section-watch = Mira cómo se hace
carver = Lo excava
watch-carving = Ver cómo excava
solver = Lo resuelve
watch-solving = Ver cómo busca
solver-breadth-first = En anchura
solver-a-star = A*
solver-depth-first = En profundidad
solver-wall-follower = Sigueparedes
solver-dead-end-filling = Tapacallejones
about-breadth-first = Se extiende por igual, como el agua.
about-a-star = Se extiende primero hacia el queso.
about-depth-first = Sigue una rama hasta el final.
about-wall-follower = Va con la pata izquierda en la pared.
about-dead-end-filling = Tapa callejones hasta que queda una ruta.
heat-map = Mapa de distancias
watch-assists = Una búsqueda o el mapa de distancias muestran el camino. Si los usas, este laberinto no da medalla durante una semana.
watch-unsuited = Para verlo, el laberinto no puede pasar de 100 × 100 casillas.
watch-found = encontró una ruta de { $steps ->
    [one] 1 paso
   *[other] { $steps } pasos
}
watch-gave-up = anduvo en círculos y se rindió
watch-stop = Volver al juego
rival = Compite con
no-rival = Nadie
watch-race = Ver la carrera
solver-race = ¿Quién llega antes al queso?
solver-first = ¡Gana “{ $name }”!
watch-extras = terminó. Ahora van las escaleras, puentes, bucles o puertas.
legend-visited = Visitadas: { $count }
legend-frontier = Frontera: { $count } por ver
legend-route = Ruta: { $count }
legend-no-route = Ruta: –
legend-gave-up = Se rindió
legend-untouched = Sin visitar
legend-head = Va por aquí
legend-farthest = Más lejana: { $steps ->
    [one] 1 paso
   *[other] { $steps } pasos
}
how-backtracker =
    Abre paso a una casilla vecina nueva, elegida al azar.
    Recuerda de qué casilla vienes.
    Si no quedan vecinas nuevas, retrocede una casilla.
how-hunt-and-kill =
    Sigue abriendo paso a una casilla vecina nueva, elegida al azar.
    Si te atascas, busca fila a fila una casilla nueva junto al laberinto y únela.
how-growing-tree =
    Elige una casilla de la frontera, a menudo la última, y abre paso a una vecina nueva.
    Añade esa vecina a la frontera.
    La casilla sin vecinas nuevas sale de la frontera.
how-prim =
    Cada casilla nueva junto al laberinto entra en la frontera.
    Elige cualquiera de la frontera y abre paso al laberinto.
    Esa casilla ya es parte del laberinto.
how-kruskal =
    Mira todas las paredes, una por una y al azar.
    Si aún no hay camino entre sus dos lados, derríbala.
    Si ya lo hay, déjala en pie.
how-wilson =
    Desde una casilla de fuera, camina al azar hasta dar con el laberinto.
    Excava el camino que hiciste, pero sin los bucles.
how-aldous-broder =
    Pasa a cualquier vecina al azar, hasta visitar todas las casillas.
    Si la casilla es nueva, derriba la pared al entrar.
    Si ya estuviste en ella, sigue caminando.
how-eller =
    En cada fila, lanza una moneda para unir vecinas aún sin camino entre sí.
    Abre al menos un paso hacia abajo desde cada grupo.
    En la última fila, une todos los grupos que queden.
how-sidewinder =
    En cada fila, lanza una moneda para alargar cada tramo o terminarlo.
    Abre un paso hacia arriba en cada tramo. La primera fila es un solo tramo.
how-binary-tree =
    En cada casilla, lanza una moneda. Si sale cara, abre paso hacia arriba.
    Si no, abre paso hacia la derecha.
    En el borde de arriba y en el derecho solo hay una opción.
how-division =
    Divide una sala ancha con una pared de arriba abajo y deja un hueco.
    Divide una sala alta con una pared de lado a lado y deja un hueco.
    Haz lo mismo en cada parte, hasta que todo sean pasillos.
how-breadth-first =
    Toma la casilla que lleva más tiempo en la frontera.
    Añade sus vecinas nuevas a la frontera.
    Al llegar al queso, vuelve sobre tus pasos: no hay ruta más corta.
how-a-star =
    Toma la casilla de la frontera con menos pasos, sumando los hechos y los que crees que faltan.
    Añade sus vecinas nuevas a la frontera.
    Al llegar al queso, vuelve sobre tus pasos: no hay ruta más corta.
how-depth-first =
    Avanza a una casilla vecina que no hayas visitado.
    Si no hay salida, retrocede una casilla.
    Al llegar al queso, las casillas de las que no retrocediste forman una ruta.
how-wall-follower =
    Camina sin separar la pata izquierda de la pared.
    ¿Vuelves a una casilla de tu ruta? Ese tramo fue un rodeo.
    Al llegar al queso, tu camino sin los rodeos es una ruta.
how-dead-end-filling =
    Tapa cada callejón sin salida, menos el inicio y el queso.
    Si así su vecina se queda sin salida, tápala también.
    Cuando no queden callejones, la ruta está en las casillas libres.
play = Empezar
single-step = Un paso
replay = Repetición
timeline = Progreso
speed = Velocidad

## Records

section-records = Récords
no-records = Gana un laberinto y aquí verás tus mejores partidas.
totals = { $wins ->
    [one] 1 victoria
   *[other] { $wins } victorias
} · { $steps ->
    [one] 1 paso
   *[other] { $steps } pasos
}
best-runs = Mejores partidas
run-summary = { $steps ->
    [one] 1 paso
   *[other] { $steps } pasos
}, ideal { $par }
play-again = Supera tu récord
maze-from-file = Laberinto de un archivo
first-attempt = Primer intento
medal-gold = Oro
medal-silver = Plata
medal-bronze = Bronce
medal-tip = { $medal }: { $steps ->
    [one] 1 paso
   *[other] { $steps } pasos
} como máximo

## Options

section-options = Opciones
language = Idioma
language-of-system = El del sistema
theme = Tema
theme-light = Claro
theme-dark = Oscuro
theme-high-contrast = Alto contraste
scale = Tamaño de interfaz
pace = Velocidad
steps-a-second = { $count ->
    [one] 1 paso
   *[other] { $count } pasos
} por segundo
always-run = Correr siempre hasta el cruce
show-clock = Mostrar el reloj
show-ghost = Competir con mi récord
reduced-motion = Menos animación
volume = Volumen
mute = Silencio
tones = Tonos de caminos libres
site = Dirección web del juego
site-tip = Con ella, Copiar da un enlace que cualquiera puede abrir.
site-wrong = Una dirección empieza por https:// y no lleva espacios.
change-keys = Teclas…

## Keys

keys = Teclas
reset-keys = Restaurar
press-a-key = Pulsa una tecla…
keys-rebind = Para cambiar una tecla, elígela en la lista y pulsa la nueva.
keys-fixed = Con Shift y una dirección corres al próximo cruce, y con dos flechas a la vez vas en diagonal. Ctrl+Z deshace un turno del acertijo o vuelve al laberinto anterior, y Ctrl+Y rehace. Ctrl+V abre un código copiado. Tab va al panel y Esc vuelve.
keys-pointer = Arrastra para guiar al ratón. Haz clic en un pasillo libre, o por donde ya pasó, para ir allí. La rueda hace zoom.
keys-gamepad = Mando: la palanca o la cruceta mueven, un gatillo corre, Start pausa, Y repite, A espera, usa la escalera o sigue, B retrocede o deshace, X da una pista y pulsar la palanca derecha cambia la vista. En un acertijo, los gatillos deshacen y rehacen, y la palanca derecha anticipa; pulsa la izquierda para poner el marcador y la derecha para volver a él.
action-up = Arriba
action-down = Abajo
action-left = Izquierda
action-right = Derecha
action-up-left = Arriba e izquierda
action-up-right = Arriba y derecha
action-down-left = Abajo e izquierda
action-down-right = Abajo y derecha
action-back = Volver al último cruce
action-wait = Esperar, si hay un gato
action-take-back = Deshacer un turno (acertijo)
action-redo = Rehacer un turno
action-bookmark = Poner el marcador aquí
action-to-bookmark = Ir al marcador
action-look-ahead = Anticipar (acertijo)
action-stairs = Usar la escalera
action-upstairs = Subir un piso
action-downstairs = Bajar un piso
action-view = Vista de ratón o desde arriba
action-edit = Dibujar o probar el dibujo
action-hint = Pista
action-pause = Pausa
action-retry = Repetir
action-new-maze = Nuevo laberinto
action-last-maze = Ir al laberinto anterior
action-forward-maze = Ir al laberinto siguiente
action-next = Siguiente, tras ganar
action-zoom-in = Acercar
action-zoom-out = Alejar
action-zoom-reset = Zoom normal
action-mute = Silencio
action-say-again = Dónde estoy (lector de pantalla)
action-say-more = Decir más (lector de pantalla)
action-panel = Ocultar o mostrar el panel
action-full-screen = Pantalla completa
action-keys = Esta lista

## Playing

steps = { $count ->
    [one] paso
   *[other] pasos
}
par = ideal
par-tip = El ideal es el menor número de pasos para llegar al queso.
par-in-fog-tip = Con niebla, el ideal son los pasos que necesita un buen explorador.
position = en { $x }, { $y }
position-in-circle = anillo { $ring }, casilla { $place }
pause = Pausa
paused = En pausa
resume = Seguir
assisted = Con ayuda
assisted-tip = Viste el camino, así que este laberinto no da medalla durante una semana.
crumbs-first = { $count ->
    [one] Todavía no: te falta una miga.
   *[other] Todavía no: te faltan { $count } migas.
}
hint = Pista
hint-an-idea = Idea
hint-the-way = Guíame
two-ways = { $device ->
    [touch] Hay dos caminos hacia allí. Desliza en diagonal para elegir.
   *[other] Hay dos caminos hacia allí. Pulsa dos flechas a la vez para elegir.
}
hint-branch-tip = Te dice si vas por buen camino. Cuesta 2 puntos.
hint-junction-tip = Muestra adónde volver. Cuesta 5 puntos.
hint-route-tip = Muestra el próximo tramo. Cuesta 10 puntos y te deja sin medalla una semana.
hint-right-track = Vas bien. Pide otra pista para ver el camino (10 puntos, sin medalla).
hint-wrong-branch = Por aquí no es. Pide otra pista para ver adónde volver (5 puntos).
hint-junction = Vuelve al aro, a { $steps ->
    [one] 1 paso
   *[other] { $steps } pasos
}. Pide otra pista para ver el camino (10 puntos, sin medalla).
hint-route = Sigue las flechas.

## Puzzles

key-count = Llaves y puertas
wait = Esperar
take-back = Deshacer
scrub = Turnos de este intento
bookmark = Poner el marcador aquí
to-bookmark = Ir al marcador
no-bookmark = Aún no hay marcador.
look-ahead = Anticipar
look-ahead-prompt = { $device ->
    [touch] Toca una casilla para ver dónde estaría el gato. Tócala otra vez para ir.
    [pointer] Señala una casilla para ver dónde estaría el gato. Haz clic para ir.
    [gamepad] Elige una casilla para ver dónde estaría el gato. Con A vas allí y con B sales.
   *[other] Elige una casilla para ver dónde estaría el gato. Con Enter vas allí y con Esc sales.
}
explore-prompt = Mueve el aro para explorar el tablero. Con Esc sales.
no-safe-walk = No puedes ir directo allí sin peligro.
second-cat = 2 gatos
surprise-me = Sorpréndeme
pieces-go-together = Un agujero necesita un gato, y una caja, un gato o hielo. Se añaden solos.
ladder = Escalada
ladder-title = Escalada · acertijo { $number }
ladder-rating = Destreza
ladder-rung = Acertijo { $number } · nivel { $level }, { $name }
ladder-solved = Resueltos sin pistas: { $count }
ladder-about = Resuelve uno sin pistas y el siguiente será algo más difícil. Si usas una pista, serán más fáciles.
ladder-skip = Saltar este
next-rung = Otro acertijo
more-puzzles = Ir a la escalada
nothing-to-take-back = No hay ningún turno que deshacer.
won-stays-won = Este ya lo ganaste. Pulsa Repetir para jugar otra vez.
terminal-too-short = Parte del tablero no se ve: haz más alta la terminal.
show-rules = Reglas
got-it = Entendido
next-rule = Siguiente
caught = ¡Te atrapó! Deshaz un turno y prueba otro camino. Es gratis.
held-back = Ahí te atraparía el gato.
crate-stuck = No hay espacio detrás de la caja.
shutter-shut = Esa reja está cerrada. Se abre con un botón.
gate-shut = Esta puerta se abre con la llave que tiene su figura.
rule-cat = Cada vez que te mueves o esperas, el gato da dos pasos hacia ti. Si puede, va a un lado; si no, sube o baja.
rule-vertical-cat = El gato alto da dos pasos hacia ti; si puede, sube o baja primero.
rule-slow-cat = El gato redondo da un paso hacia ti; si puede, a un lado.
rule-slow-vertical-cat = El gato alto y redondo da un paso hacia ti; si puede, sube o baja.
rule-hole = Tú cabes por los agujeros de la pared; los gatos, no.
rule-ice = En el hielo resbalas hasta dar con una pared o suelo normal.
rule-gate = Cada llave abre la puerta que tiene su figura.
rule-flap = Una gatera solo se abre hacia donde apunta su flecha.
rule-switch = El botón abre y cierra las rejas moradas. Puedes pisarlo tú o un gato.
rule-shutter = Una reja cerrada es una pared. Solo la abre un botón.
rule-crate = Camina hacia una caja para empujarla una casilla, si detrás está libre. A los gatos les corta el paso.
rule-tip-cat = Nunca se aleja de ti: haz que se atasque tras una pared. Si llegas al queso, ganas al instante.
rule-tip-vertical-cat = La placa de cada gato indica hacia dónde va primero y cuántos pasos da.
rule-tip-slow-cat = No es más rápido que tú, pero puede acorralarte.
rule-tip-slow-vertical-cat = No es más rápido que tú, pero puede acorralarte.
rule-tip-hole = Para un gato es una pared.
rule-tip-ice = Cada resbalón es un solo paso, y recoges lo que encuentras. Solo tú resbalas.
rule-tip-gate = Pisa la llave y su puerta queda abierta para todos.
rule-tip-flap = Por el otro lado es una pared, para ti y para los gatos.
rule-tip-switch = Todas las rejas cambian a la vez; cerradas, son paredes. Para repetir, sal del botón y vuelve a pisarlo.
rule-tip-shutter = Cuando sus barrotes se hunden en el suelo, todos pueden pasar.
rule-tip-crate = Solo puedes empujarla: ojo con las esquinas.
moves-legend = Solución:
moves-legend-with-wait = Solución (• es esperar):
par-in-puzzle-tip = El ideal es el menor número de turnos para ganar.
hint-winnable-tip = Te dice si aún puedes ganar. Cuesta 2 puntos.
hint-take-back-tip = Te dice cuántos turnos deshacer. Cuesta 5 puntos.
hint-idea-tip = Marca lo próximo que tiene que pasar. Cuesta 5 puntos.
hint-solution-tip = Muestra toda la solución. Cuesta 10 puntos.
hint-moves-tip = Muestra las próximas 5 jugadas. Cuesta 10 puntos y te deja sin medalla una semana.
hint-can-win = Aún puedes ganar, en { $turns ->
    [one] 1 turno
   *[other] { $turns } turnos
}. Pide una idea (cuesta 5 puntos).
hint-cannot-win = Desde aquí no se puede ganar. Pide otra pista para saber cuánto deshacer (5 puntos).
hint-take-back = Deshaz { $turns ->
    [one] 1 turno
   *[other] { $turns } turnos
}. Pide una idea (cuesta 5 puntos).
hint-take-back-first = Deshaz { $turns ->
    [one] 1 turno
   *[other] { $turns } turnos
} y verás las próximas jugadas.
hint-moves = Ahora:  { $moves }
hint-moves-with-wait = Ahora:  { $moves }   (• es esperar)
hint-too-hard = Este acertijo es muy grande para dar pistas.
hint-idea-lure = Lleva al gato a la casilla marcada.
hint-idea-push = La caja va a la casilla marcada.
hint-idea-fetch = Recoge lo que hay en la casilla marcada.
hint-idea-press = Pisa el botón marcado.
hint-idea-reach = Ve a la casilla marcada.
hint-idea-cheese = Ahora, al queso.
hint-after-idea = Otra pista muestra jugadas, pero te deja sin medalla.
hint-idea-take-back = Primero deshaz { $turns ->
    [one] 1 turno
   *[other] { $turns } turnos
}. La marca indica lo que debe pasar después.
solution-playing = Esta es la solución. Muévete para seguir tú.
terminal-keys-puzzle = Flechas · . espera · U deshace · Y rehace · K marca · J a la marca · H pista · R repite · N nuevo · P pausa · Q sale
terminal-caught = ¡Te atrapó! U deshace un turno y R empieza de nuevo.
terminal-lesson = { $tile }  { $rule } (Enter: entendido)
no-puzzle = Aquí no cabe un buen acertijo. Elige un tablero más grande o menos piezas.
too-many-keys = En este laberinto solo { $most ->
    [one] cabe 1 llave
   *[other] caben { $most } llaves
}. Elige menos, o un laberinto más grande.
pieces-not-square = Las piezas de acertijo, como los gatos y el hielo, necesitan casillas cuadradas, un solo piso y ningún puente.
pieces-too-many = Un laberinto tiene como máximo 2 gatos, 2 cajas, 4 puertas, 8 botones y 32 rejas.
pieces-cell = No puede haber una pieza en la casilla { $cell }: es el inicio, es un bloque o está fuera del laberinto.
pieces-crowded = Cada botón o caja necesita su propia casilla, y la casilla { $cell } está ocupada.
pieces-passage = Cada puerta, agujero, gatera o reja necesita su propio paso, y no hay ninguno entre las casillas { $first } y { $second }.
pieces-too-many-states = Este acertijo es demasiado grande para resolverlo. Tiene más de { $most } posiciones.
read-pictured-extras = La imagen tiene migas, puertas, puentes, pisos o piezas de acertijo. Mejor abre su código o su JSON.
export-extras = El texto no admite puertas, puentes, pisos ni piezas de acertijo. Guarda el laberinto como PDF, imagen o JSON.

## Bridges, floors and first person

bridges = Puentes
floors = Pisos
floor-of = piso { $floor } de { $floors }
upstairs = Subir
downstairs = Bajar
rule-bridge = En un puente, sigue recto por encima o por debajo.
rule-tip-bridge = Pasar por debajo es un solo paso. No puedes girar hacia el otro camino.
rule-stairs = La escalera lleva al mismo lugar del piso de arriba o de abajo.
rule-tip-stairs = Ponte en ella y sube o baja. El queso está en el último piso.
terminal-stairs = ¡Escalera! Úsala con F.
view-first-person = Vista de ratón
view-above = Desde arriba
view-not-puzzles = Un acertijo siempre se ve desde arriba.
first-person-keys = { $device ->
    [touch] Toca delante para avanzar o a un lado para girar.
    [pointer] Haz clic delante para avanzar o a un lado para girar.
    [gamepad] Empuja arriba para avanzar o a un lado para girar.
   *[keyboard] ↑ avanza, ↓ retrocede, ← → gira.
}
par-in-first-person-tip = En la vista de ratón, el ideal son los pasos que necesita un buen explorador.

## The editor

draw = Dibujar
edit-this-maze = Editar laberinto
back-to-drawing = Volver al dibujo
tool-wall = Pared
tool-route = Ruta
tool-solid = Bloque
tool-eraser = Borrar
tool-start = Inicio
tool-cheese = Queso
tool-crumb = Miga
tool-cat = Gato
tool-ice = Hielo
tool-hole = Agujero
tool-gate = Puerta
tool-key = Llave
tool-flap = Gatera
tool-switch = Botón
tool-shutter = Reja
tool-crate = Caja
tool-tip-wall = { $device ->
    [touch] Arrastra por las líneas para hacer paredes. Dos dedos hacen zoom.
   *[other] Arrastra por las líneas para hacer paredes. El clic derecho borra.
}
tool-tip-route = Arrastra desde el ratón hasta el queso y pulsa “Completar”.
tool-tip-solid = Arrastra para poner bloques, donde nadie entra.
tool-tip-eraser = Arrastra sobre una pared o pieza para borrarla.
tool-tip-start = Elige la casilla donde empieza el ratón.
tool-tip-cheese = Elige la casilla del queso.
tool-tip-crumb = Pon hasta ocho migas, para recogerlas antes del queso.
tool-tip-cat = Pon hasta dos gatos. Elige uno otra vez para cambiar su tipo.
tool-tip-ice = Arrastra para poner hielo: ahí el ratón resbala.
tool-tip-hole = Elige una línea para un agujero por el que solo cabe el ratón.
tool-tip-gate = Elige una línea para la puerta. Luego pon su llave.
tool-tip-key = Elige dónde va la llave marcada o arrastra cualquiera.
tool-tip-flap = Elige una línea para una gatera de un solo sentido. Elígela otra vez para girarla, y otra más para quitarla.
tool-tip-switch = Pon un botón, que abre y cierra todas las rejas.
tool-tip-shutter = Elige una línea para una reja cerrada. Elígela otra vez para abrirla, y otra más para quitarla.
tool-tip-crate = Pon hasta dos cajas para que las empuje el ratón.
edit-undo = Deshacer
edit-redo = Rehacer
finish-it = Completar
finish-it-tip = Hace crecer un laberinto alrededor de tu ruta y tus paredes. Pulsa de nuevo para ver otro.
nothing-to-finish = No caben más paredes. Borra algunas primero.
play-it = Jugar
play-solution = Solución
blank = Vaciar
draft-thinking = Pensando…
draft-winnable = Se puede ganar
draft-difficulty = dificultad
draft-cheese-cut-off = El ratón no puede llegar al queso
draft-crumb-cut-off = El ratón no llega a todas las migas
draft-caught = Aún no puedes burlar al gato
draft-no-way-back = Aún no se puede hacer todo de una vez
draft-slides-past = Aún no hay ruta por el hielo
draft-too-many-states = Muy grande para resolverlo: redúcelo o quita una pieza
edit-too-large = El editor admite laberintos de hasta 100 × 100 casillas.
edit-not-flat = El editor admite laberintos de un solo piso y sin puentes.
edit-occupied = Ahí ya hay otra cosa.
edit-not-square = Los gatos, el hielo, los agujeros y las gateras necesitan cuadrados.
edit-has-tiles = Los campos y las cuevas tienen bloques, no paredes finas.
edit-no-gate = Pon primero una puerta: la llave viene con ella.
edit-needs-side = Mantén Shift y pulsa una flecha para dibujar en ese lado.
reminder-editor = { $device ->
    [touch] Dos dedos: mover y zoom
    [keyboard] Shift+flecha dibuja · Espacio pone
   *[pointer] Clic derecho borra · rueda: zoom
}
keys-editor = En el editor: del 1 al 0, G, I, K, L, O y X eligen una herramienta. Las flechas mueven el cursor, Shift con una flecha dibuja y Espacio pone la pieza. Ctrl+Z deshace y Ctrl+Y rehace. El botón central mueve la vista y con Esc sales.
maze-name = Nombre
my-maze = Mi laberinto
my-mazes = Mis dibujos
keep = Guardar en Mis dibujos
no-mazes = Dibuja un laberinto, guárdalo y aparecerá aquí.
draft-kept = “{ $name }” está en Mis dibujos.
draft-kept-for-you = Tu último laberinto está en Mis dibujos, como “{ $name }”.
open-maze = Abrir “{ $name }”
delete-maze = Eliminar “{ $name }”
rename-maze = Renombrar “{ $name }”
restore-maze = Recuperar “{ $name }”
deleted-mazes = Laberintos eliminados y versiones anteriores. Elige uno para recuperarlo.

## Races and challenges

two-players = Dos jugadores
player = Jugador { $number }
head-start = Ventaja
head-start-seconds = { $seconds ->
    [0] Ninguna
   *[other] { $seconds } s
}
racer-waits = espera { $seconds } s
tally-tip = Rondas ganadas
clear-tally = Empezar de cero
next-round = Otra ronda
round-ready = { $device ->
    [touch] Desliza el dedo en tu mitad de la pantalla. Te la señala la flecha de arriba, junto a tu ratón.
   *[other] Gana quien llegue antes al queso. ¡Preparados, listos, ya!
}
round-head-start = { $player } sale primero y su rival espera.
round-won = ¡{ $player } gana la ronda!
round-tied = ¡Empate!
reminder-race = Letras: jugador 1 · flechas: 2
keys-race = En una carrera: WASD, Shift izquierdo y B son del jugador 1. Las flechas, Shift derecho y Retroceso son del jugador 2. Si hay un mando, es del jugador 2; si hay dos, cada cual tiene el suyo.
race-not-cats = Un laberinto con gato, caja o botón es para un solo jugador.
race-not-floors = Un laberinto con pisos es para un solo jugador.
race-too-large = Para una carrera, el laberinto no puede pasar de 100 × 100 casillas.
race-solo = El viaje, los laberintos del día, la escalada y los retos son para un solo jugador.
race-solo-run = Esta partida empezó con un solo jugador, así que no hay carrera.
race-no-hints = En las carreras no hay pistas.
view-not-races = Una carrera siempre se ve desde arriba.
copy-challenge = Copiar un reto
challenge-copied = Copiado. Quien lo abra competirá con tu fantasma.
challenge-time = ¡Un reto! Mejora el tiempo del fantasma: { $time }. Sale a la vez que tú.
challenge-turns = ¡Un reto! El fantasma ganó en { $turns ->
    [one] 1 turno
   *[other] { $turns } turnos
}.
challenge-won = ¡Superaste al fantasma ({ $mark })!
challenge-tied = Empataste con el fantasma ({ $mark })
challenge-lost = Sigue ganando el fantasma ({ $mark })
challenge-too-long = En un reto caben hasta { $most } jugadas, y esta partida tiene más.
challenge-damaged = Ese reto está dañado o incompleto. Vuelve a copiarlo entero.
challenge-impossible = La partida de ese reto no resuelve su laberinto.

## At the goal

congratulations = ¡Muy bien, encontraste el queso!
well-done = ¡Muy bien!
score = puntos
classic-score = puntos clásicos
new-best = ¡Nuevo récord!
hints-cost = Las pistas costaron { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}
next-harder = Algo más difícil
next-level = Siguiente
legend-yours = Tu ruta
legend-shortest = Ruta más corta
worst-turn = × Desvío más largo: { $steps ->
    [one] 1 paso
   *[other] { $steps } pasos
}
worst-turn-tip = Ver la repetición desde ahí

## In a terminal

terminal-keys = Flechas · H pista · B atrás · R repite · N nuevo · U deshace · P pausa · Q sale
terminal-keys-won = Enter sigue · R repite · N nuevo · repetición: Espacio , . + - · Q sale
terminal-bump = ¡Pum! Por ahí hay una pared.
terminal-not-square = La terminal solo muestra laberintos de cuadrados. Pulsa N para crear uno. Esta partida se guarda.

## Problems

cannot-save = Scurry no puede guardar en { $path } ({ $cause }).
play-on = Puedes seguir jugando: Scurry lo seguirá intentando.
storage-full = Scurry no puede guardar en este navegador, porque su almacenamiento está lleno o bloqueado. En Récords puedes guardar tu progreso en un archivo.
work-failed = El navegador no pudo terminar. Prueba con algo más pequeño.
progress-about = Lleva tus medallas, partidas y dibujos a otro dispositivo. Al cargarlos, se suman a lo que ya hay.
progress-copied = Copiado. En el otro Scurry, ve a Récords y pulsa “Pegar”.
progress-paste = Pegar mi progreso
progress-copy = Copiar mi progreso
progress-elsewhere = ¿Ya jugaste en el navegador? Copia allí tu progreso, en Récords, y pégalo aquí.
progress-at-risk = Este navegador podría olvidar tu progreso. Para no perderlo, cópialo y pégalo en el Scurry de tu pantalla de inicio o de otro navegador.
progress-save = Guardar en un archivo…
progress-load = Cargar progreso…
progress-loaded = Progreso cargado. Victorias: { $wins }. Dibujos: { $mazes }.
progress-unreadable = Este no es un archivo de progreso de Scurry, o está dañado. No se cambió nada.
progress-newer = Este progreso es de una versión más nueva de Scurry. Actualiza el juego para cargarlo.
quit-unsaved = Tus últimos avances no están guardados.
quit-again = Cierra la ventana otra vez para salir de todos modos.
save-damaged = Un archivo de guardado estaba dañado. Se conserva, sin cambios, como { $path }.
save-newer = { $path } es de una versión más nueva de Scurry. Se deja como está, y esta versión no puede guardar ahí.
run-unusable = Una partida guardada no encaja con su laberinto, así que no puede continuar.
no-route = Este laberinto no tiene ruta, así que no se puede jugar.
too-large-to-play = Este laberinto tiene { $cells } casillas, y el juego admite hasta { $most }.
too-many-cells = Es demasiado grande. Esta forma de crear laberintos admite hasta { $most } casillas.
too-many-crumbs = En este laberinto solo { $most ->
    [one] cabe 1 miga
   *[other] caben { $most } migas
}. Elige menos, o un laberinto más grande.
empty-mask = La silueta cubre muy pocas casillas. Elige un laberinto más grande o una imagen con una figura oscura.
cannot-make = No se puede crear ese laberinto: { $cause }
cancelled = Cancelado.
code-character = Eso no es un código: ningún código lleva “{ $found }”.
code-length = Ese código tiene { $count ->
    [one] 1 carácter
   *[other] { $count } caracteres
}, así que faltan o sobran algunos.
seed-is-no-code = Como no es un código, se usa como semilla.
code-typo = Ese código está mal escrito. Revísalo letra por letra.
code-newer = Ese código es de una versión más nueva de Scurry. Actualiza el juego para abrirlo.
read-start-assumed = El inicio no está marcado, así que va arriba a la izquierda.
read-goal-assumed = La meta no está marcada, así que va abajo a la derecha.
read-line-skipped = La línea { $line } no es parte del laberinto y se omitió.
read-more-mazes = En la línea { $line } empieza otro laberinto. Solo se abrió el primero.
read-code-dropped = El código del archivo no coincide con su laberinto y se descartó.
read-symbols = “{ $wall }” se toma como pared.
read-start-mark = “{ $symbol }” se toma como inicio.
read-goal-mark = “{ $symbol }” se toma como meta.
read-ends-stated = El inicio y la meta salen de los números del archivo.
read-ends-pictured = El inicio y la meta salen de las marcas de la imagen.
read-straightened = Se enderezó la imagen. Si alguna pared está mal, arréglala en el editor.
read-traced = Se calcó la imagen. Arrastra al ratón por sus pasillos.
read-goal-in-middle = Solo hay una entrada, así que el queso va en el centro.
read-place-mouse = El archivo no indica dónde se empieza. Pon el ratón en el inicio.
read-place-cheese = Ahora pon el queso en la meta.
read-mend = Tal como se leyó, este laberinto no tiene ruta. Borra una pared que esté mal.
read-failed = No se puede leer el archivo: { $cause }
read-unrecognised = No se encontró ningún laberinto en ese archivo. Scurry abre fotos, imágenes, laberintos hechos con texto, mapas de Moving AI y su propio JSON.
read-empty = Ese archivo está vacío.
read-pdf = Eso es un PDF. Guárdalo como JPEG o pega el código que hay bajo el laberinto.
read-other-layout = Ese archivo tiene el formato de otro programa, sin filas simples de paredes y suelo.
read-walls-unclear = Las paredes podrían ser “{ $first }” o “{ $second }”. Escríbelas con # y vuelve a abrirlo.
read-ends-unclear = El inicio y la meta no están claros, y el laberinto es demasiado grande para el editor. Usa scurry play con --from y --to.
read-bad-picture = Esa imagen está dañada o incompleta.
read-not-picture = Eso no es una imagen PNG, JPEG, GIF, BMP, WebP ni SVG.
read-too-large = Ese archivo es demasiado grande para abrirlo.
read-character = Línea { $line }, columna { $column }: “{ $found }” no es pared, suelo ni una marca que pueda ir ahí.
read-misaligned = Línea { $line }, columna { $column }: no se alinea con el resto del laberinto.
read-row-length = La línea { $line } tiene { $found ->
    [one] 1 casilla
   *[other] { $found } casillas
}, y las demás tienen { $expected }.
read-map-header = Línea { $line }: falta parte del encabezado o de las filas del mapa.
read-two-starts = El archivo tiene dos inicios: en la línea { $first_line }, columna { $first_column }, y en la línea { $line }, columna { $column }.
read-gaps = Los huecos del borde ({ $count }) no aclaran el inicio y la meta. Márcalos con S y E, o usa scurry play con --from y --to.
read-json-syntax = Línea { $line }, columna { $column }: el JSON tiene un error.
read-json-missing = Al JSON le falta “{ $field }”, y un laberinto de Scurry lo necesita.
read-json-value = En el JSON, “{ $field }” tiene { $value }, que no encaja con el resto del laberinto.
read-newer = Ese archivo es de una versión más nueva de Scurry. Actualiza el juego para abrirlo.
read-no-walls = La imagen es toda del mismo tono y no tiene paredes.
read-no-grid = No se encontró ningún laberinto en la imagen. Las paredes deben verse enteras, nítidas y sin cortes.
read-not-utf8 = Los símbolos de ese laberinto usan una codificación antigua. Guárdalo como UTF-8 y vuelve a abrirlo.
read-other-picture = Scurry no puede abrir ese tipo de imagen. Guárdala como JPEG.
read-progress-file = Eso es un archivo de progreso, no un laberinto. Cárgalo en Récords.
read-sokoban = Eso es un nivel de Sokoban, y sus cajas no son parte de un laberinto.
read-complex-svg = Ese SVG es demasiado complejo para dibujarlo. Guárdalo como PNG.
doubt-ends = En la imagen no se ve bien dónde empieza y termina el laberinto.
doubt-several-mazes = En la imagen hay más de un laberinto. Elige uno con el ratón y el queso.
doubt-faint-lines = Algunas líneas se ven poco. Revisa que estén todas las paredes.
doubt-same-spot = El ratón y el queso están en el mismo lugar. Mueve uno de los dos.
doubt-no-route = No se encontró un camino entre esos puntos. Pon los dos justo dentro del mismo laberinto.
question-mouse = ¿Dónde está el inicio?
question-cheese = ¿Dónde está la meta?
question-confirm = ¿Está bien así?
question-mouse-button = Ratón
question-cheese-button = Queso
question-picture = La imagen
question-how = Señala el inicio y luego la meta.
question-walls = En azul están las paredes encontradas.
question-traced = Se calcaron de la imagen.
read-no-goal = El laberinto no tiene una meta distinta del inicio.
read-crumbs = Un laberinto tiene como máximo 8 migas, cada una en su casilla.
read-end-in-wall = El inicio o la meta no está en una casilla libre.
export-small-cells = Las casillas solo miden { $millimetres } mm, muy poco para un lápiz. Usa un laberinto más pequeño o pon menos por página.
export-missing-characters = Estas letras no se pueden imprimir, y en el título salen como signos de interrogación: { $characters }
export-marks-left-out = Este formato solo muestra paredes, así que se omitieron las marcas.
export-crumbs-left-out = Una tabla admite un queso y ninguna miga, así que lo demás se omitió. Un mosaico sí lo muestra.
export-no-qr-code = Un laberinto se queda sin QR, porque no tiene un código lo bastante corto.
export-not-square = Solo los laberintos de cuadrados se pueden guardar como texto.
export-too-many-cells = Este formato dibuja hasta { $most } casillas. Guarda el laberinto como texto o JSON.
export-cell-size = La imagen sería demasiado grande. Usa casillas de tamaño { $most } o menos.
export-failed = No se pudo guardar el archivo: { $cause }
export-file-failed = No se pudo guardar { $path }: { $cause }
export-partly = Se guardaron estos archivos: { $files }

## Players

players = Jugadores
player-title = Jugador
who-is-playing = ¿Quién juega?
players-about = Cada jugador tiene su ratón, sus medallas y sus opciones.
player-new = Nuevo jugador
player-change = Editar a { $name }
player-name = Nombre
player-name-taken = Otro jugador tiene o tuvo ese nombre.
player-mouse = Ratón
player-done = Listo
player-remove = Quitar
players-removed = Quitados, con su progreso guardado
player-removed = Se quitó al jugador. Su progreso sigue guardado: puedes recuperarlo en Jugadores.
player-restore = Recuperar a { $name }
player-unsaved = No se pudo guardar la partida, así que sigue el mismo jugador.
coat-taken = Otro jugador tiene este ratón.
coat-grey = Gris
coat-violet = Violeta
coat-brown = Marrón
coat-pink = Rosa
coat-blue = Azul
coat-green = Verde
coat-yellow = Amarillo
coat-white = Blanco
coat-red = Rojo
coat-black = Negro
coat-orange = Naranja
coat-teal = Turquesa
progress-whose = ¿A qué jugador se lo añades?
progress-of = Este archivo tiene el progreso de { $name }.
progress-of-nobody = Este archivo no dice de quién es el progreso.

## Packs

packs = Series
packs-about = Una serie reúne varios laberintos en orden, para enviarlos a un amigo o a una clase en un solo enlace, archivo o cuaderno.
packs-removed = Quitadas
pack-remove = Quitar { $name }
pack-new = Crear serie
pack-paste = Pegar serie
pack-open = Abrir archivo…
pack-untitled = { $count ->
    [one] Un laberinto
   *[other] { $count } laberintos
  }
pack-maze-number = Laberinto { $number }
pack-progress = Hechos: { $done } de { $count }
pack-welcome = Esta serie tiene { $count ->
    [one] 1 laberinto
   *[other] { $count } laberintos
}.
pack-mazes = Todos los laberintos de la serie
pack-play = Jugar
pack-go-on = Seguir
pack-next = Siguiente
pack-finish = Terminar
pack-done = ¡Los terminaste todos!
pack-ended = Ese era el último laberinto de la serie.
pack-view-mazes = Laberintos
pack-view-share = Enviar
pack-view-class = { $count ->
    [0] Resultados
   *[other] Resultados ({ $count })
  }
pack-title-hint = Ej.: “Semana 3”
pack-from-new = Nuevos
pack-new-about = Serán como el del modo Libre: { $style }, { $shape }, { $width } × { $height }. Si los quieres de otro tipo, cambia ese primero.
pack-pick = Elige tus laberintos en el orden en que se jugarán.
pack-no-drawings = Aún no tienes laberintos guardados. Dibuja uno y pulsa “Guardar en Mis dibujos”.
pack-drawing-large = Muy grande
pack-make = { $count ->
    [0] Crear la serie
    [one] Crear con 1 laberinto
   *[other] Crear con { $count } laberintos
  }
pack-unwinnable = “{ $name }” no se puede ganar. Arréglalo o déjalo fuera.
pack-copy = Copiar serie
pack-save = Guardar archivo…
pack-print = Imprimir cuaderno…
pack-qr = Un código QR que abre esta serie
pack-share-about = El enlace y el código QR contienen toda la serie. No se envía nada a ningún servidor.
pack-no-site = Quien reciba la copia debe abrir Series y pulsar “Pegar serie”. Para tener enlace y código QR, pon la dirección web del juego en Opciones.
pack-long-qr = Esta serie no cabe en un código QR. Envía su enlace o su archivo.
pack-long-link = Esta serie no cabe en un enlace. Envíala como archivo.
pack-bad-code = El código de la línea { $line } de esta serie tiene un error.
pack-no-code = La línea { $line } de esta serie no tiene código. Solo la primera puede ser un título.
pack-two-codes = La línea { $line } de esta serie tiene dos códigos. Pon un laberinto por línea.
pack-empty = Esta serie no tiene laberintos.
pack-too-large = Es demasiado grande. En una serie caben hasta { $mazes } laberintos, con { $cells } casillas en total.
pack-long-name = “{ $start }…” es demasiado largo. Un título o un nombre puede tener hasta { $most } letras.
pack-damaged = Está dañado o incompleto. Vuelve a copiarlo entero.
result-name = Tu nombre
result-copy = Copiar resultado
result-needs-name = Para entregar tu resultado, escribe primero tu nombre.
result-about = Va a nombre de { $name }. Envíaselo a quien te dio esta serie.
result-summary = { $name } terminó { $done } de { $count } en “{ $title }”.
result-copied = Copiado. Pégalo en un mensaje.
results-paste = Pegar resultados
results-checked = { $packs ->
    [one] Resultados revisados: { $count }.
   *[other] Resultados revisados: { $count }. Son de { $packs } series, y cada una tiene su tabla.
  }
result-left-out = Se omitió el resultado número { $number }.
class-about = Cada estudiante pulsa “Copiar resultado” y te envía ese texto. Pégalos aquí, uno a uno o todos juntos: cada victoria se comprueba repitiendo sus jugadas.
class-legend = La marca de acierto es una victoria, con sus pasos; la bombilla, una victoria con ayuda. La raya indica que aún no se ganó, y la cruz, que las jugadas no ganan.
class-done = Hechos
class-no-name = Sin nombre
class-fewest = Mínimo de pasos
class-won = ganó en { $steps ->
    [one] 1 paso
   *[other] { $steps } pasos
}, { $time }
class-helped = ganó con ayuda en { $steps ->
    [one] 1 paso
   *[other] { $steps } pasos
}, { $time }
class-wrong = sus jugadas no ganan
class-unfinished = sin terminar
watched-playing = Estas jugadas se hacen solas. No cuentan para los récords.
watched-over = Estas jugadas no llegan al queso. Pulsa Repetir para verlas otra vez.
watched-no-record = Mirar no cuenta como récord

## Play by ear. A screen reader says these after every turn, so they are as short as can be.

ear-board = Laberinto. Muévete con las flechas. { $again } dice dónde estás, { $more } dice más y { $look } explora un acertijo. Tab va a los controles y Esc vuelve.
ear-comma = { ", " }
ear-open = Abierto: { $ways }.
ear-shut = Cerrado: { $ways }.
ear-no-way = No hay salida.
ear-facing = Dirección: { $way }.
way-up = arriba
way-down = abajo
way-left = izquierda
way-right = derecha
way-up-left = arriba a la izquierda
way-up-right = arriba a la derecha
way-down-left = abajo a la izquierda
way-down-right = abajo a la derecha
way-upstairs = escaleras arriba
way-downstairs = escaleras abajo
ear-way-with = { $way } ({ $remark })
ear-visited = ya pasaste
ear-here = Aquí: { $things }.
ear-thing-at = { $thing }: { $place }.
ear-up = { $count } arriba
ear-down = { $count } abajo
ear-left = { $count } a la izquierda
ear-right = { $count } a la derecha
ear-floors-up = { $count ->
    [one] un piso arriba
   *[other] { $count } pisos arriba
}
ear-floors-down = { $count ->
    [one] un piso abajo
   *[other] { $count } pisos abajo
}
ear-same-cell = aquí
thing-mouse = ratón
thing-cheese = queso
thing-crumb = miga
thing-cat = gato
thing-vertical-cat = gato alto
thing-slow-cat = gato redondo
thing-slow-vertical-cat = gato alto y redondo
thing-ice = hielo
thing-hole = agujero
thing-flap = gatera
thing-switch = botón
thing-shutter = reja
thing-crate = caja
thing-rock = roca
thing-gate = puerta { $number }
thing-key = llave { $number }
ear-wall = Pared.
ear-blocked = Bloqueado.
ear-got-crumb = Miga recogida.
ear-got-key = Llave recogida.
ear-switched = Las rejas se movieron.
ear-caught = ¡Te atrapó! { $key } deshace un turno.
ear-taken-back = Deshecho.
ear-restarted = De vuelta al inicio.
ear-bookmarked = Marcador puesto.
ear-paused = En pausa. { $key } para seguir.
ear-won = Pasos: { $steps }. Ideal: { $par }. { $key } para seguir.
ear-medal = Medalla: { $medal }.
ear-position = Columna { $column }, fila { $row }.
ear-size = El laberinto mide { $width } de ancho y { $height } de alto.
ear-steps = Pasos: { $steps }.
ear-fog = Hay niebla.
ear-wall-cell = Pared maciza.
ear-walk-safe = Si caminas hasta aquí:
ear-walk-caught = Un gato te atraparía antes de llegar.
ear-won-before = { $name }, ya ganaste

## The page that loads the browser game. These are plain lines, with no values.

page-loading = Cargando…
page-no-graphics = Scurry necesita WebGL2, y este navegador no lo tiene o lo tiene desactivado. Prueba otro navegador o activa la aceleración por hardware.
page-not-loaded = No se pudo cargar Scurry. Revisa tu conexión y que tu navegador esté actualizado.
page-stopped = Scurry se detuvo. Lo último que se guardó está a salvo.
page-again = Reintentar
page-copy = Copia esto:
page-paste = Pega aquí un código o un enlace:
