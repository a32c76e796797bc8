## The panel

free-play = Jogo livre
journey = Jornada
daily = Do dia
fold-panel = Esconder o painel
unfold-panel = Mostrar o painel
menu = Menu
reminder = { $device ->
    [touch] Deslize, arraste ou toque
    [pointer] Clique ou arraste para andar
    [gamepad] Analógico move · { $hint } dica
   *[keyboard] Setas movem · { $hint } dica · { $keys } teclas
}
reminder-escape = Esc devolve as teclas ao ratinho
style = Estilo
style-corridors = Corredores
style-field = Campo
style-cave = Gruta
style-puzzle = Enigma
size = Tamanho
width = Largura
height = Altura
rings = Anéis
difficulty = Dificuldade
came-out-as = Este acabou ficando no nível { $level }.
level-1 = Moleza
level-2 = Fácil
level-3 = Leve
level-4 = Médio
level-5 = Enrolado
level-6 = Manhoso
level-7 = Difícil
level-8 = Dureza
level-9 = Cabeludo
level-10 = Terrível
seed = Semente
seed-hint = Palavra ou código
new-maze = Novo labirinto
retry = De novo
undo = Anterior
undo-tip = Voltar ao labirinto anterior
no-earlier-maze = Não há nenhum labirinto antes deste.
no-later-maze = Não há nenhum labirinto depois deste.
run-caught-up = Você foi mais longe em outra janela, então continua de lá.
run-won-elsewhere = Você terminou este labirinto em outra janela.
cancel = Cancelar
close = Fechar
dismiss = OK

## Shape and rules

section-rules = Forma e regras
classic-rules = Regras clássicas
shape = Forma
shape-square = Quadrados
shape-hex = Hexágonos
shape-triangle = Triângulos
shape-circle = Círculo
outline = Contorno
outline-none = Nenhum
outline-heart = Coração
outline-star = Estrela
outline-mouse = Ratinho
outline-tree = Árvore
outline-triangle = Triângulo
outline-hexagon = Hexágono
outline-ring = Anel
outline-letters = Nome ou palavra
letters = Letras
first-letters = OI
letters-length = Digite de 1 a { $most } letras.
letters-missing = Não dá para desenhar estas letras: { $characters }
letters-too-small = Estas letras precisam de pelo menos { $width } × { $height } casas para ficar legíveis.
outline-picture = Sua imagem
outline-open-picture = De uma imagem…
algorithm = Algoritmo
algorithm-automatic = Conforme a dificuldade
algorithm-backtracker = Vai e volta
algorithm-hunt-and-kill = Caçador
algorithm-growing-tree = Árvore que cresce
algorithm-prim = Prim
algorithm-kruskal = Kruskal
algorithm-wilson = Wilson
algorithm-aldous-broder = Aldous-Broder
algorithm-eller = Eller
algorithm-sidewinder = Serpente
algorithm-binary-tree = Árvore binária
algorithm-division = Divisão
about-automatic = Feito de acordo com a dificuldade.
about-backtracker = Corredores longos, poucos ramos.
about-hunt-and-kill = Corredores longos, feitos linha a linha.
about-growing-tree = Caminhos tortos, cheios de ramos.
about-prim = Espinhoso, com muitos becos curtos.
about-kruskal = Todo por igual, com ramos curtos.
about-wilson = Todo labirinto tem a mesma chance.
about-aldous-broder = Todo labirinto tem a mesma chance. Nasce de um só longo passeio.
about-eller = Feito uma linha de cada vez.
about-sidewinder = Linha de cima aberta, fácil de subir.
about-binary-tree = Os caminhos puxam todos para um lado.
about-division = Paredes longas e retas, e salas dentro de salas.
loops = Atalhos
ends = Início e queijo
ends-usual = Nos lugares de sempre
ends-corners = Em cantos opostos
ends-sides = Esquerda e direita
ends-centre = Queijo no meio
ends-farthest = O mais longe possível
ends-random = Em qualquer lugar
crumbs = Migalhas
fog = Neblina

## Journey and daily

journey-level = Fase { $number } de { $count }
level-locked = Primeiro vença as fases anteriores.
skip-to-maze = Ir a um labirinto
skip-scene = Pular
mouse-hole = A toca
hole-is-open = Uma toca se abriu
mouse-hole-of = { $place }: toca
mouse-hole-about = { $place } esconde quatro enigmas difíceis. Ganhe medalhas lá para abri-los.
medals-lacking = Ganhe mais { $count ->
    [one] { $count } medalha
   *[other] { $count } medalhas
} neste lugar.
journey-complete = Você terminou a jornada!
prompt-move = Use as setas ← ↑ ↓ → ou arraste o ratinho para chegar ao queijo.
prompt-dead-ends = Beco sem saída? É só voltar. Os pontinhos marcam por onde você andou.
prompt-run = { $device ->
    [touch] Deslize para correr até o próximo cruzamento.
   *[other] Segure Shift para correr até o próximo cruzamento. B volta ao anterior.
}
prompt-field = Campo aberto: ache o caminho mais curto entre as pedras.
prompt-hex = { $device ->
    [touch] Hexágonos! Deslize na diagonal ou arraste o ratinho.
   *[other] Hexágonos! Aperte duas setas juntas para ir na diagonal.
}
prompt-cave = Uma gruta: ache o caminho de cima até embaixo.
prompt-loops = Agora há mais de um caminho. Qual é o mais curto?
prompt-crumbs = Pegue todas as migalhas e só depois o queijo.
prompt-triangle = Triângulos! Cada tecla leva à abertura mais próxima da direção dela.
prompt-mask = Há labirintos de todo formato.
prompt-circle = O queijo está no centro. Duas setas juntas andam na diagonal.
prompt-fog = Neblina! Você só enxerga pelos corredores e lembra o que já viu.
prompt-finale = O último labirinto. Vá com calma e boa sorte!
daily-about = São iguais para todos. Escolha um dia.
daily-result = Scurry { $date } · pontos: { $score }
story-tries = { $count ->
    [one] { $count } tentativa
   *[other] { $count } tentativas
}
story-catches = { $count ->
    [one] { $count } captura
   *[other] { $count } capturas
}
story-take-backs = { $count ->
    [one] { $count } jogada desfeita
   *[other] { $count } jogadas desfeitas
}
story-hints = { $count ->
    [one] { $count } dica
   *[other] { $count } dicas
}
copy-result = Copiar resultado
copied = Copiado.
copied-unwinnable = Copiado, mas ainda não dá para vencer neste desenho.
your-best = Recorde:
first-journey = A primeira jornada
new-journey = A nova jornada
first-level-number = Primeira jornada, fase { $number }
map = Mapa
start-journey = Começar a jornada
chapter-complete = Você terminou o capítulo!
the-end = Fim
see-ending = O final
ending = Da despensa até o alto das chaminés, o gato nunca conseguiu deixar você sem queijo. Mas o maior queijo de todos está alto demais para os dois, então vocês se sentam e ficam olhando para ele, juntos. Obrigado por jogar.
how-to-move = { $device ->
    [touch] Deslize ou arraste o ratinho para chegar ao queijo.
    [keyboard] Use as setas ← ↑ ↓ → para chegar ao queijo.
    [pointer] Clique no caminho ou arraste o ratinho até o queijo.
    [gamepad] Use o analógico ou o direcional para ir ao queijo.
   *[any] Use as setas ou clique no caminho para chegar ao queijo.
}
how-to-go-diagonally = Aperte duas setas juntas para ir na diagonal.
out-of-reach = { $device ->
    [touch] Tem uma parede na frente. Toque em um caminho livre.
   *[other] Tem uma parede na frente. Clique em um caminho livre.
}
out-of-line = { $device ->
    [touch] Aqui é uma jogada por vez. Deslize ou toque ao lado do ratinho.
   *[other] Aqui é uma jogada por vez. Clique ao lado do ratinho.
}
on-stairs = Você está na escada.
par-from-above = Você viu o labirinto de cima, então a meta agora é o caminho mais curto.
daily-maze = Labirinto
next-puzzle = Enigma do dia
daily-puzzle-today = Enigma de hoje
daily-puzzle-of = Enigma de { $date }
daily-maze-of = Labirinto de { $date }
daily-puzzle-result = Enigma Scurry { $date } · pontos: { $score }
day-to-come = Esse dia ainda não chegou.
streak = { $days ->
    [one] { $days } dia seguido!
   *[other] { $days } dias seguidos!
}
best-time = Melhor tempo: { $time }
new-fastest = Novo recorde de tempo!
weekdays = S T Q Q S S D
month-of-year = { $month ->
    [1] Janeiro
    [2] Fevereiro
    [3] Março
    [4] Abril
    [5] Maio
    [6] Junho
    [7] Julho
    [8] Agosto
    [9] Setembro
    [10] Outubro
    [11] Novembro
   *[12] Dezembro
} de { $year }
month-in-date = { $month ->
    [1] jan
    [2] fev
    [3] mar
    [4] abr
    [5] mai
    [6] jun
    [7] jul
    [8] ago
    [9] set
    [10] out
    [11] nov
   *[12] dez
}
date = { $day } { $month } { $year }
earlier-month = Mês anterior
later-month = Próximo mês
page-back = Voltar
show-position = Mostrar minha posição

## The journey’s chapters, and each level’s idea

place-pantry = A despensa
place-parlour = A sala do gato
place-garden = O jardim
place-meadow = A campina
place-cave = A gruta escura
place-cellar = O porão
place-larder = A câmara fria
place-attic = O sótão
place-rooftop = O telhado
chapter-flaps = As portinhas do jardim
chapter-switches = A velha mina
chapter-crates = O depósito
idea-first-steps = Tem queijo na despensa. Vá lá pegar!
idea-dead-ends = Beco sem saída? É só voltar. Os pontinhos marcam por onde você andou.
idea-so-near = Tão perto e tão longe: você vai passar pelo queijo antes de pegá-lo.
idea-the-wrong-way = O caminho que aponta para o queijo nem sempre é o certo.
idea-two-ways = Agora há mais de um caminho. Qual é o mais curto?
idea-crumbs = Pegue todas as migalhas e só depois o queijo.
idea-first-things-first = Nem sempre é melhor começar pela migalha mais próxima.
idea-the-cat-wakes = Xi! Tanto croc-croc acordou o gato.
idea-behind-the-wall = O gato é rápido, mas não é esperto. Prenda-o atrás de uma parede.
idea-sit-still = Às vezes, a melhor jogada é esperar.
idea-walk-away = Vá para longe do queijo, e o gato vai atrás.
idea-home-again = Você vai voltar para onde começou, mas o gato não.
idea-just-a-whisker = O queijo está debaixo do seu nariz. Cuide do gato primeiro.
idea-mouse-hole = Uma toca! Você passa por ela, e o gato não.
idea-in-and-out = Entre por uma toca e saia pela outra, até o gato ficar tonto.
idea-round-the-room = Dê a volta na sala com o gato atrás e escape para o jardim.
idea-honeycomb = No jardim, os caminhos têm seis lados.
idea-busy-bees = Como uma abelha, visite todas as migalhas numa volta só.
idea-rose-bed = O queijo está no meio do canteiro de rosas.
idea-out-to-get-in = Para entrar, é preciso sair de novo.
idea-trellis = Aqui todo passo é um zigue-zague.
idea-sweetheart = O jardineiro podou um coração, com becos compridos.
idea-topiary = Muitos caminhos cruzam a árvore. Ache o mais curto.
idea-cat-in-the-hedge = O gato veio atrás de você, e tem uma migalha para pegar.
idea-round-the-rocks = Parece livre, mas as pedras fazem você dar um voltão.
idea-back-to-go-on = Comece indo para o lado errado.
idea-left-or-right = Pela esquerda ou pela direita da pedra? Conte antes.
idea-picnic = Piquenique! Planeje uma volta pelas quatro migalhas.
idea-dead-end-dell = O caminho mais largo não tem saída.
idea-sleepy-cousin = O gato trouxe o primo dorminhoco.
idea-tall-cousin = O primo alto pensa ao contrário.
idea-both-at-once = Dois gatos, e um só truque para enganar os dois.
idea-tunnels = Pelo buraco do coelho, até túneis tortuosos.
idea-false-trail = Olhe bem o túnel antes de entrar.
idea-lantern = Que escuro! A lanterna só mostra o que está à vista.
idea-follow-your-nose = Sentiu o cheiro do queijo? Siga seu faro.
idea-nose-can-lie = Aqui seu faro vai enganar você.
idea-been-here-before = Os túneis se ligam. Seu rastro diz se você já passou aqui.
idea-crumbs-in-the-dark = Decore o caminho: ele vai servir para a próxima migalha.
idea-the-deep = Dê voltas e desça até o fundo da gruta, onde começa o porão.
idea-locked-out = O portão está trancado. Pegue a chave antes.
idea-key-to-a-key = Uma chave está atrás do portão da outra.
idea-on-the-way = Chaves e migalhas: pegue cada uma quando passar perto.
idea-the-vault = Três portões protegem o queijo.
idea-errands = O queijo está ao lado. Qual chave vem antes?
idea-safe-behind-bars = Portão fechado também barra o gato.
idea-open-for-both = Quando você pega a chave, o portão abre para o gato também.
idea-the-jailer = Duas chaves, uma toca e um gato de guarda.
idea-whee = Gelo! Você desliza e só para quando algo segura você.
idea-slide-past = Passar pelo queijo é fácil. Difícil é parar nele.
idea-long-way-round = Deslize para longe e volte pelo outro lado.
idea-frozen-crumbs = Você pega as migalhas ao deslizar sobre elas.
idea-frozen-key = Um portão serve de freio, enquanto estiver fechado.
idea-figure-skating = Pense de trás para a frente: de onde dá para deslizar até o queijo?
idea-cold-paws = O gato não desliza. Agora quem corre mais é você.
idea-thin-ice = Deixe o gato chegar perto e saia zunindo.
idea-under-the-beam = Cano acima! Aqui um caminho passa por baixo do outro.
idea-over-and-under = Você vai passar por cima e por baixo da mesma ponte.
idea-tangle = Por cima ou por baixo? Há mais de um caminho.
idea-upstairs = O queijo está lá em cima.
idea-down-to-go-up = Às vezes é preciso descer para subir.
idea-the-tower = Voltas e voltas na torre, sobe e desce.
idea-key-downstairs = A chave e o portão podem estar em andares diferentes.
idea-the-whole-loft = Pontes e escadas juntas, até chegar à claraboia.
idea-night-watch = No telhado, uma armadilha só não segura o gato.
idea-two-chimneys = Dois gatos, duas tocas. Deixe uma parede entre você e eles.
idea-midnight-feast = Para cada migalha, leve o gato a um lugar diferente.
idea-frosty-slates = As telhas congelaram, e a chave está lá fora.
idea-patience = Calma. Deixe o gato cair na armadilha.
idea-skylight = Pense onde os dois gatos vão estar quando o portão abrir.
idea-the-long-lure = O queijo está a poucos passos, mas antes leve o gato para bem longe.
idea-cheese-moon = A última fase: tudo o que você aprendeu, sob a lua de queijo.
idea-round-the-rose = Leve o gato para passear em volta do centro.
idea-gap-in-the-hedge = Tem um buraco na cerca, e o gato é gordo demais para passar.
idea-one-way = A portinha só abre para um lado. Siga a seta.
idea-after-you = O gato também passa pelas portinhas e não pode voltar.
idea-no-way-back = Saia por uma portinha e volte pela outra.
idea-in-one-out-the-other = Umas portinhas são para você, outras são para o gato.
idea-cat-and-mouse = Este gato quase não para. Continue andando!
idea-the-lodger = O gato vai sentar no seu queijo. Deixe, e depois tire-o de lá.
idea-three-corners = Dois cantos da gruta merecem uma visita.
idea-click = Pise no botão e fique de olho na grade.
idea-on-and-off = Apertar uma vez não basta.
idea-shut-the-cat-out = Grade fechada também barra o gato.
idea-helping-paw = Deixe o gato apertar o botão para você.
idea-heave-ho = Ande na direção da caixa para empurrá-la.
idea-in-the-way = A caixa é uma parede que sai do lugar.
idea-round-the-bend = Empurre para um lado, dê a volta e empurre para outro.
idea-two-to-move = Duas caixas, cada uma no seu lugar.
idea-over-the-tiles = Enfim, o telhado! Fique de olho nas migalhas entre as telhas.
idea-four-corners = O caminho passa pelos cantos.
idea-hide-and-seek = Uma armadilha só leva a outra.
idea-cat-on-the-cheese = Às vezes, o mais seguro é deixar o gato em cima do queijo.
idea-leftovers = Você vai passar pelo queijo antes de poder comê-lo.
idea-statues = Esperar também é jogar, e você vai esperar mais de uma vez.
idea-changing-places = Vá para o lado do gato e traga-o para o seu lado da sala.
idea-nose-to-nose = O gato não desgruda. Ache sempre uma parede para se esconder.
idea-through-the-skirting = Você vai usar as tocas muitas vezes.
idea-merry-go-round = Dê uma volta e estacione o gato no caminho.
idea-one-way-street = Você passa por todas as portinhas, e o gato vai atrás em uma delas.
idea-cat-flap = Estas portinhas são mais para o gato.
idea-crossroads = Todo plano volta à mesma casa.
idea-single-file = Dois gatos na mesma casa dão menos trabalho que separados.
idea-far-apart = Prenda o gato rápido e fique à frente do lento.
idea-tag = O gato quase não descansa, nem você.
idea-grand-tour = Você vai ver quase toda a campina.
idea-click-clack = Os botões não vão ter folga.
idea-hired-paw = Quem mais aperta o botão é o gato.
idea-your-turn = Você aperta o botão, e o gato também.
idea-echo = Você sempre volta ao início, e ele nunca está igual.
idea-not-yet = Pegue a chave o mais tarde que puder.
idea-put-it-back = A caixa volta para onde já esteve.
idea-barricade = Faça uma parede onde o gato deve parar.
idea-heavy-lifting = Tem muito o que empurrar antes do queijo.
idea-ricochet = Passos curtos preparam as longas deslizadas.
idea-curling = Ponha as caixas onde você vai precisar parar.
idea-cold-shoulder = Dê as costas para o queijo.
idea-snowed-in = Você passa cedo pelo queijo, mas só come no fim.
idea-hands-off = Você vai passar muitas vezes pela chave. Não mexa nela.
idea-toy-box = A caixa e o botão se revezam.
idea-puppet-show = Para lá e para cá, com o gato de marionete.
idea-one-last-push = A caixa pode esperar até quase o fim.
idea-the-long-way-home = Muitos passos levam você para longe do queijo.
idea-along-the-gutter = Boa parte do caminho é pela beira do telhado.
idea-the-prowler = Leve o gato pelo telhado todo.
idea-nine-lives = Quase toda jogada tem uma armadilha.
title-first-steps = Primeiros passos
title-dead-ends = Beco sem saída
title-so-near = Tão perto
title-the-wrong-way = Caminho errado
title-two-ways = Dois caminhos
title-crumbs = Migalhas
title-first-things-first = Uma de cada vez
title-the-cat-wakes = O gato acordou
title-behind-the-wall = Atrás da parede
title-sit-still = Nem um pio
title-walk-away = Saindo de fininho
title-home-again = De volta ao lar
title-just-a-whisker = Por um bigode
title-mouse-hole = Toca de rato
title-in-and-out = Entra e sai
title-round-the-room = Volta na sala
title-honeycomb = Favo de mel
title-busy-bees = Zum-zum-zum
title-rose-bed = Mar de rosas
title-out-to-get-in = Sair para entrar
title-trellis = Zigue-zague
title-sweetheart = De coração
title-topiary = De galho em galho
title-cat-in-the-hedge = Gato na moita
title-round-the-rocks = Pedras no caminho
title-back-to-go-on = Marcha à ré
title-left-or-right = Uni-duni-tê
title-picnic = Piquenique
title-dead-end-dell = Vale sem saída
title-sleepy-cousin = Primo dorminhoco
title-tall-cousin = Primo grandão
title-both-at-once = Dois de uma vez
title-tunnels = Túneis
title-false-trail = Pista falsa
title-lantern = Lanterna
title-follow-your-nose = Faro fino
title-nose-can-lie = O faro engana
title-been-here-before = Já passei aqui
title-crumbs-in-the-dark = Migalhas no escuro
title-the-deep = Lá no fundo
title-locked-out = Do lado de fora
title-key-to-a-key = A chave da chave
title-on-the-way = De passagem
title-the-vault = O cofre
title-errands = Leva e traz
title-safe-behind-bars = Daqui não passa
title-open-for-both = Abriu para os dois
title-the-jailer = O carcereiro
title-whee = Iupi!
title-slide-past = Passou do ponto
title-long-way-round = Que voltão!
title-frozen-crumbs = Migalhas geladas
title-frozen-key = Picolé de chave
title-figure-skating = Patinação
title-cold-paws = Pata fria
title-thin-ice = Por um triz
title-under-the-beam = Debaixo da viga
title-over-and-under = Por cima, por baixo
title-tangle = Cama de gato
title-upstairs = Lá em cima
title-down-to-go-up = Descer para subir
title-the-tower = A torre
title-key-downstairs = A chave lá embaixo
title-the-whole-loft = O sótão inteiro
title-night-watch = Guarda-noturno
title-two-chimneys = Duas chaminés
title-midnight-feast = Ceia da meia-noite
title-frosty-slates = Geada nas telhas
title-patience = Paciência
title-skylight = Claraboia
title-the-long-lure = Vem, bichano!
title-cheese-moon = Lua de queijo
title-round-the-rose = Ciranda da rosa
title-gap-in-the-hedge = Buraco na cerca
title-one-way = Só de ida
title-after-you = Você primeiro
title-no-way-back = Ida e volta
title-in-one-out-the-other = Entra aqui, sai ali
title-cat-and-mouse = Gato e rato
title-the-lodger = O folgado
title-three-corners = Encurralado
title-click = Clique!
title-on-and-off = Liga, desliga
title-shut-the-cat-out = Gato não entra
title-helping-paw = Uma patinha amiga
title-heave-ho = Força aí!
title-in-the-way = No meio do caminho
title-round-the-bend = Dobrando a esquina
title-two-to-move = Dia de mudança
title-over-the-tiles = De telha em telha
title-four-corners = De canto a canto
title-hide-and-seek = Esconde-esconde
title-cat-on-the-cheese = Gato no queijo
title-leftovers = Sobremesa
title-statues = Estátua!
title-changing-places = Dança das cadeiras
title-nose-to-nose = Cara a cara
title-through-the-skirting = Pelo rodapé
title-merry-go-round = Carrossel
title-one-way-street = Mão única
title-cat-flap = Portinha de gato
title-crossroads = Encruzilhada
title-single-file = Todos em fila
title-far-apart = Um lá, outro cá
title-tag = Pega-pega
title-grand-tour = Grande passeio
title-click-clack = Clique-claque
title-hired-paw = Pata para toda obra
title-your-turn = Sua vez
title-echo = Eco
title-not-yet = Ainda não
title-put-it-back = Usou, guardou
title-barricade = Barricada
title-heavy-lifting = Peso-pesado
title-ricochet = Bate e volta
title-curling = Bocha no gelo
title-cold-shoulder = Dando um gelo
title-snowed-in = Que fria!
title-hands-off = Tire a pata daí
title-toy-box = Caixa de brinquedos
title-puppet-show = Marionete
title-one-last-push = O último empurrão
title-the-long-way-home = Longa volta ao lar
title-along-the-gutter = Pela calha
title-the-prowler = O gatuno
title-nine-lives = Sete vidas

## Share and print

section-share = Enviar e imprimir
share = Enviar
code = Código deste labirinto
no-code = Este labirinto é grande demais para um código. Para enviar, salve como Dados (JSON).
code-unwinnable = Ainda não dá para vencer neste desenho, então um amigo não poderia jogar.
first-of-several-codes = Havia vários códigos. Este é o primeiro.
copy = Copiar
copy-link = Copiar link
paste = Colar
play-a-code = Usar um código
code-hint = Digite e aperte Enter
open-file = Abrir foto ou arquivo…
open-file-tip = Foto de um labirinto impresso, imagem, texto ou JSON. Você também pode soltar o arquivo na janela.
remove-pictures = Apagar imagens salvas ({ $count })
remove-pictures-tip = O jogo guarda uma cópia da imagem que você abre, para mostrar por baixo do labirinto. O labirinto não é apagado.
save-as = Salvar como
format-pdf = Atividade (PDF)
format-png = Imagem (PNG)
format-svg = Desenho (SVG)
format-text = Texto
format-json = Dados (JSON)
format-tiles = Mapa de blocos (texto)
format-csv = Tabela (CSV)
maze-count = Labirintos
maze-count-about = { $count ->
    [1] O labirinto que está na tela.
   *[other] Uma série feita com os ajustes do jogo livre.
}
per-page = Labirintos por página
paper-a4 = A4
paper-letter = Carta
landscape = Paisagem
make-booklet = Criar livrinho…
booklet = Livrinho
save-booklet = Salvar em PDF…
age = Idade
first-level = De
last-level = Até
wall-points = { $points ->
    [0] Automática
   *[other] { $points } pt
}
with-answers = Respostas no final
booklet-grows = Labirintos crescem e enchem a página
booklet-about = Os labirintos têm o estilo, a forma e as regras do jogo livre.
booklet-story = Historinha
booklet-names = Nomes
booklet-story-about = Capa, história, labirintos variados para a idade e certificado.
booklet-cover = Capa, história e certificado
names = Um nome por linha
names-open = Abrir lista da turma…
names-empty = Digite ou cole os nomes, um em cada linha.
names-too-many = Uma lista tem no máximo { $most } nomes.
names-columns = A linha { $line } tem mais de uma coisa. Ponha cada nome em uma linha.
names-long = O nome na linha { $line } tem mais de { $most } letras.
list-encoding = Não dá para ler a linha { $line }. Salve o arquivo como texto UTF-8.
export-small-for-coins = As casas de um enigma com gato têm { $millimetres } mm de largura, pouco para moedas. Imprima só um por página, em pé.
then-answers = depois, as respostas
booklet-no-site = Para ter QR codes, informe o endereço do jogo na web em Opções.
page-preview = A página como será impressa
earlier-page = Página anterior
later-page = Próxima página
other-mazes = Outros labirintos
title = Título
title-hint = Opcional
cell-size = Tamanho da casa
wall-width = Espessura
with-solution = Com a solução
answers = Respostas
sheet-name = Nome
sheet-date = Data
sheet-task = Trace um caminho do ratinho até o queijo.
sheet-task-crumbs = Trace um caminho do ratinho até o queijo, pegando todas as migalhas.
sheet-task-puzzle = Descubra as jogadas que levam o ratinho até o queijo.
sheet-par = { $count ->
    [one] Vença em { $count } jogada
   *[other] Vença em { $count } jogadas
  }
sheet-coins = Use moedas como ratinho e gato. A cada jogada, mova o ratinho uma casa para cima, para baixo ou para o lado, ou espere.
sheet-cat-rule = O gato só anda para mais perto de você e nunca atravessa paredes. Se não der, fica parado.
sheet-cat-ends = Se um gato pegar você, você perde: comece de novo. Chegue ao queijo e vença na hora.
sheet-cat-comes = 1. Você espera. O gato chega perto.
sheet-cat-stays = 2. Você espera. A parede segura o gato.
sheet-cat-goes-round = 3. Você desce. Xi, ele pode dar a volta!
book-title = Meu Livro de Labirintos
book-subtitle = Ajude o ratinho a achar o queijo
book-owner = Este livro pertence a
book-play = Jogue na tela
certificate = Certificado
certificate-for = { $count ->
    [one] achou o caminho até o queijo. Parabéns!
   *[other] achou o caminho em { $count } labirintos, e o ratinho já está de barriga cheia. Parabéns!
  }
certificate-colour = Pinte um queijo para cada labirinto que você resolveu.
certificate-signed = Assinatura
story-pantry = O ratinho acorda com fome. Será que tem queijo atrás da geleia?
story-parlour = Uma mordidinha é pouco. Passe pelo bule na ponta dos pés!
story-garden = Lá no jardim, um caracol viu queijo no meio das flores.
story-meadow = Alguém fez um piquenique na campina. O que será que sobrou?
story-hill = Fuuu! O vento traz o cheiro de queijo por cima do morro.
story-cave = A gruta é escura, mas um morcego avisa: “Por aqui!”
story-cellar = Um túnel leva ao porão, onde dormem os velhos queijos.
story-larder = Brrr! A câmara fria é um gelo! Corra, antes que o bigode congele!
story-attic = Lá no sótão, alguém escondeu um lanche atrás do velho baú.
story-rooftop = No telhado, a coruja está olhando para o outro lado. É agora!
story-moon = A lua é grande e amarela. Será que é feita de queijo?
story-home = Enfim em casa! No jantar tem o maior queijo de todos.
story-cat = Psiu, o gato acordou! Você consegue enganá-lo e chegar ao queijo?
save-file = Salvar…
making = Criando o labirinto…
writing = Salvando…
exported = { $count ->
    [1] Arquivo salvo: { $path }
   *[other] { $count } arquivos salvos. O primeiro é { $path }
}
downloaded = { $count ->
    [one] { $path } foi enviado ao seu navegador.
   *[other] { $count } arquivos foram enviados ao seu navegador.
} Se nada aparecer, abra esta página no Safari, no Chrome ou no Firefox.
dialog-open = Abrir
dialog-save = Salvar
dialog-replace = Substituir
dialog-replace-question = já existe. Quer substituir?
dialog-places = Locais
dialog-drives = Unidades
dialog-removable = Unidades removíveis
dialog-home = Pasta pessoal
dialog-desktop = Área de trabalho
dialog-documents = Documentos
dialog-downloads = Downloads
dialog-music = Músicas
dialog-pictures = Imagens
dialog-videos = Vídeos
dialog-file = Arquivo:
dialog-name-empty = Digite um nome.
dialog-name-taken = Esse nome já existe.

## Watching

section-watch = Veja como se faz
carver = Quem cava
watch-carving = Ver cavar
solver = Quem resolve
watch-solving = Ver procurar
solver-breadth-first = Em largura
solver-a-star = A*
solver-depth-first = Em profundidade
solver-wall-follower = Pata na parede
solver-dead-end-filling = Tapa-becos
about-breadth-first = Espalha-se por igual, como água.
about-a-star = Espalha-se primeiro rumo ao queijo.
about-depth-first = Segue um ramo até o fim.
about-wall-follower = Não tira a pata esquerda da parede.
about-dead-end-filling = Tapa os becos até sobrar uma rota.
heat-map = Mapa de distâncias
watch-assists = A busca e o mapa de distâncias mostram o caminho. Aí este labirinto fica uma semana sem dar medalha.
watch-unsuited = Para assistir, o labirinto deve ter no máximo 100 × 100 casas.
watch-found = achou uma rota de { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
}
watch-gave-up = andou em círculos e desistiu
watch-stop = Voltar ao jogo
rival = Corre contra
no-rival = Ninguém
watch-race = Ver a corrida
solver-race = Quem acha o queijo primeiro?
solver-first = { $name } venceu!
watch-extras = terminou. Agora vêm escadas, pontes, atalhos ou portões.
legend-visited = Visitadas: { $count }
legend-frontier = Fronteira: { $count } a ver
legend-route = Rota: { $count }
legend-no-route = Rota: –
legend-gave-up = Desistiu
legend-untouched = Não visitadas
legend-head = Está aqui
legend-farthest = Mais longe: { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
}
how-backtracker =
    Abra caminho até uma casa vizinha nova, ao acaso.
    Lembre de que casa você veio.
    Se não sobrar vizinha nova, volte uma casa.
how-hunt-and-kill =
    Vá abrindo caminho até uma casa vizinha nova, ao acaso.
    Se empacar, cace linha por linha uma casa nova ao lado do labirinto e ligue-a a ele.
how-growing-tree =
    Escolha uma casa da fronteira, em geral a mais recente, e cave até uma vizinha nova.
    Ponha essa vizinha na fronteira.
    A casa sem vizinha nova sai da fronteira.
how-prim =
    Toda casa nova ao lado do labirinto entra na fronteira.
    Escolha qualquer casa da fronteira e cave até o labirinto.
    Essa casa agora faz parte do labirinto.
how-kruskal =
    Pegue todas as paredes, uma a uma, ao acaso.
    Se nenhum caminho liga os dois lados, derrube-a.
    Se algum já liga, deixe-a de pé.
how-wilson =
    Saia de uma casa fora do labirinto e ande ao acaso até encontrá-lo.
    Cave o caminho que fez, sem as voltas em círculo.
how-aldous-broder =
    Vá para qualquer vizinha, ao acaso, até visitar todas as casas.
    Se a casa for nova, derrube a parede ao entrar.
    Se já passou por ela, é só seguir andando.
how-eller =
    Em cada linha, tire cara ou coroa para ligar vizinhas ainda separadas.
    Abra pelo menos uma descida em cada grupo ligado.
    Na última linha, ligue todos os grupos que sobraram.
how-sidewinder =
    Em cada linha, tire cara ou coroa para esticar ou encerrar o trecho.
    Abra uma subida em cada trecho. A linha de cima é um trecho só.
how-binary-tree =
    Em cada casa, jogue uma moeda. Cara: cave para cima.
    Coroa: cave para a direita.
    Nas bordas de cima e da direita, só há um lado para ir.
how-division =
    Divida uma sala larga com uma parede de cima a baixo e deixe um vão.
    Divida uma sala alta com uma parede de lado a lado e deixe um vão.
    Repita nas duas partes, até tudo virar corredor.
how-breadth-first =
    Pegue a casa que está há mais tempo na fronteira.
    Ponha as vizinhas novas dela na fronteira.
    No queijo, faça o caminho de volta: não há rota mais curta.
how-a-star =
    Pegue a casa da fronteira com a menor soma: os passos até ali mais um palpite do resto.
    Ponha as vizinhas novas dela na fronteira.
    No queijo, faça o caminho de volta: não há rota mais curta.
how-depth-first =
    Siga para uma casa vizinha que você não visitou.
    Num beco sem saída, volte uma casa.
    No queijo, as casas de onde você não voltou formam uma rota.
how-wall-follower =
    Ponha a pata esquerda na parede e vá andando.
    Voltou a uma casa da sua rota? Tudo desde então foi desvio.
    No queijo, seu passeio sem os desvios é uma rota.
how-dead-end-filling =
    Tape cada beco sem saída, menos o início e o queijo.
    Se a casa vizinha virar um beco, tape-a também.
    Quando acabarem os becos, a rota está nas casas abertas.
play = Iniciar
single-step = Passo
replay = Rever
timeline = Linha do tempo
speed = Velocidade

## Records

section-records = Recordes
no-records = Vença um labirinto, e suas melhores partidas aparecem aqui.
totals = { $wins ->
    [0] { $wins } vitórias
    [one] { $wins } vitória
   *[other] { $wins } vitórias
} · { $steps ->
    [0] { $steps } passos
    [one] { $steps } passo
   *[other] { $steps } passos
}
best-runs = Melhores partidas
run-summary = { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
}, meta { $par }
play-again = Desafiar seu recorde
maze-from-file = Labirinto de um arquivo
first-attempt = De primeira
medal-gold = Ouro
medal-silver = Prata
medal-bronze = Bronze
medal-tip = { $medal }: no máximo { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
}

## Options

section-options = Opções
language = Idioma
language-of-system = Igual ao do sistema
theme = Tema
theme-light = Claro
theme-dark = Escuro
theme-high-contrast = Alto contraste
scale = Tamanho da interface
pace = Velocidade
steps-a-second = { $count ->
    [one] { $count } passo/s
   *[other] { $count } passos/s
}
always-run = Sempre correr até o cruzamento
show-clock = Mostrar o relógio
show-ghost = Correr contra meu recorde
reduced-motion = Menos animações
volume = Volume
mute = Sem som
tones = Sons para caminhos livres
site = Endereço do jogo na web
site-tip = Com ele, “Copiar” dá um link que qualquer pessoa pode abrir.
site-wrong = Um endereço começa com https:// e não tem espaços.
change-keys = Teclas…

## Keys

keys = Teclas
reset-keys = Restaurar
press-a-key = Aperte uma tecla…
keys-rebind = Para trocar uma tecla, escolha-a na lista e aperte a nova.
keys-fixed = Shift com uma direção corre até o próximo cruzamento, e duas setas juntas andam na diagonal. Ctrl+Z desfaz a jogada de um enigma ou traz de volta o labirinto anterior, e Ctrl+Y refaz. Ctrl+V abre um código copiado. Tab vai para o painel, e Esc volta.
keys-pointer = Arraste para guiar o ratinho. Clique em um corredor livre, ou onde ele já passou, para andar até lá. A rodinha dá zoom.
keys-gamepad = Controle: o analógico ou o direcional move, um gatilho corre, Start pausa, Y recomeça, A espera, usa a escada ou continua, B volta ou desfaz, X dá dicas, e apertar o analógico direito muda a visão. Nos enigmas, os gatilhos desfazem e refazem, o analógico direito prevê as jogadas, apertar o esquerdo põe o marcador e apertar o direito volta a ele.
action-up = Cima
action-down = Baixo
action-left = Esquerda
action-right = Direita
action-up-left = Cima e esquerda
action-up-right = Cima e direita
action-down-left = Baixo e esquerda
action-down-right = Baixo e direita
action-back = Voltar ao cruzamento
action-wait = Esperar, quando há gato
action-take-back = Desfazer jogada, no enigma
action-redo = Refazer jogada
action-bookmark = Pôr o marcador aqui
action-to-bookmark = Ir ao marcador
action-look-ahead = Prever, no enigma
action-stairs = Usar a escada
action-upstairs = Subir a escada
action-downstairs = Descer a escada
action-view = Visão do ratinho ou de cima
action-edit = Desenhar ou jogar o desenho
action-hint = Dica
action-pause = Pausar
action-retry = De novo
action-new-maze = Novo labirinto
action-last-maze = Labirinto anterior
action-forward-maze = Labirinto seguinte
action-next = Próximo, ao vencer
action-zoom-in = Mais zoom
action-zoom-out = Menos zoom
action-zoom-reset = Zoom normal
action-mute = Sem som
action-say-again = Onde estou (leitor de tela)
action-say-more = Dizer mais (leitor de tela)
action-panel = Esconder ou mostrar o painel
action-full-screen = Tela cheia
action-keys = Esta lista

## Playing

steps = { $count ->
    [0] passos
    [one] passo
   *[other] passos
}
par = meta
par-tip = A meta é o menor número de passos até o queijo.
par-in-fog-tip = Na neblina, a meta é o número de passos de um bom explorador.
position = em { $x }, { $y }
position-in-circle = anel { $ring }, casa { $place }
pause = Pausar
paused = Em pausa
resume = Continuar
assisted = Com ajuda
assisted-tip = Você viu o caminho, então este labirinto fica uma semana sem dar medalha.
crumbs-first = { $count ->
    [one] Ainda não: falta achar uma migalha.
   *[other] Ainda não: falta achar { $count } migalhas.
}
hint = Dica
hint-an-idea = Ideia
hint-the-way = Mostrar
two-ways = { $device ->
    [touch] Dois caminhos vão para lá. Deslize na diagonal para escolher.
   *[other] Dois caminhos vão para lá. Aperte duas setas juntas para escolher.
}
hint-branch-tip = Diz se você está no caminho certo. Custa 2 pontos.
hint-junction-tip = Mostra para onde voltar. Custa 5 pontos.
hint-route-tip = Mostra o próximo trecho do caminho. Custa 10 pontos e uma semana sem medalha.
hint-right-track = É por aqui mesmo. Peça de novo para ver o caminho (10 pontos, sem medalha).
hint-wrong-branch = Caminho errado. Peça de novo para ver para onde voltar (5 pontos).
hint-junction = Volte até o círculo, a { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
} daqui. Peça de novo para ver o caminho (10 pontos, sem medalha).
hint-route = Siga as setas.

## Puzzles

key-count = Chaves e portões
wait = Esperar
take-back = Desfazer
scrub = Jogadas da tentativa
bookmark = Pôr o marcador aqui
to-bookmark = Ir ao marcador
no-bookmark = Ainda não há marcador.
look-ahead = Prever
look-ahead-prompt = { $device ->
    [touch] Toque numa casa para ver onde o gato ficaria. Toque de novo para ir até lá.
    [pointer] Aponte uma casa para ver onde o gato ficaria. Clique para ir até lá.
    [gamepad] Escolha uma casa para ver onde o gato ficaria. A vai até lá, e B sai.
   *[other] Escolha uma casa para ver onde o gato ficaria. Enter vai até lá, e Esc sai.
}
explore-prompt = Mova o círculo para explorar o tabuleiro. Esc sai.
no-safe-walk = Não dá para ir direto até lá sem perigo.
second-cat = 2 gatos
surprise-me = Surpresa
pieces-go-together = A toca precisa de gato, e a caixa precisa de gato ou gelo. O jogo põe o que faltar.
ladder = Escalada
ladder-title = Escalada · enigma { $number }
ladder-rating = Força
ladder-rung = Enigma { $number } · nível { $level }, { $name }
ladder-solved = Resolvidos sem dica: { $count }
ladder-about = Resolva um sem dica, e o próximo fica um pouco mais difícil. Use uma dica, e eles ficam mais fáceis.
ladder-skip = Pular este
next-rung = Próximo enigma
more-puzzles = Escalada de enigmas
nothing-to-take-back = Não há jogada para desfazer.
won-stays-won = Você já venceu este. Aperte “De novo” para jogar outra vez.
terminal-too-short = Parte do tabuleiro está escondida: aumente a altura do terminal.
show-rules = Regras
got-it = Entendi
next-rule = Próxima
caught = O gato pegou você! Desfaça a jogada e tente outra. Não custa nada.
held-back = Ali o gato pegaria você.
crate-stuck = A caixa precisa de chão livre atrás dela.
shutter-shut = Essa grade está fechada. Ela abre com um botão.
gate-shut = Este portão abre com a chave de mesmo formato.
rule-cat = Sempre que você anda ou espera, o gato dá dois passos na sua direção. Se puder, vai para o lado; se não, sobe ou desce.
rule-vertical-cat = O gato alto dá dois passos na sua direção. Primeiro, tenta subir ou descer.
rule-slow-cat = O gato redondo dá um passo na sua direção. Primeiro, tenta ir para o lado.
rule-slow-vertical-cat = O gato alto e redondo dá um passo na sua direção. Primeiro, tenta subir ou descer.
rule-hole = Você passa pela toca na parede, e o gato não.
rule-ice = No gelo, você desliza até uma parede ou até o chão comum.
rule-gate = A chave abre o portão que tem o mesmo formato que ela.
rule-flap = A portinha só abre para onde a seta aponta.
rule-switch = O botão abre e fecha as grades roxas. Você ou um gato podem pisar nele.
rule-shutter = Grade fechada é parede. Ela só abre com um botão.
rule-crate = Ande contra a caixa para empurrá-la uma casa, se o chão estiver livre. O gato não passa por ela.
rule-tip-cat = Ele nunca se afasta de você, então prenda-o atrás de uma parede. Chegue ao queijo e vença na hora.
rule-tip-vertical-cat = A plaquinha do gato mostra para onde ele tenta ir primeiro e quantos passos dá.
rule-tip-slow-cat = Ele não é mais rápido que você, mas pode deixar você sem saída.
rule-tip-slow-vertical-cat = Ele não é mais rápido que você, mas pode deixar você sem saída.
rule-tip-hole = Para o gato, é parede.
rule-tip-ice = Cada deslizada vale um passo e pega o que estiver no caminho. Só você desliza.
rule-tip-gate = Pise na chave, e o portão dela fica aberto para todos.
rule-tip-flap = Do outro lado, ela é parede, para você e para o gato.
rule-tip-switch = Todas as grades mudam juntas, e grade fechada é parede. Para apertar de novo, saia e volte.
rule-tip-shutter = Quando as barras afundam no chão, qualquer um pode passar.
rule-tip-crate = Não dá para puxar: cuidado com os cantos.
moves-legend = Resposta:
moves-legend-with-wait = Resposta (• é esperar):
par-in-puzzle-tip = A meta é o menor número de jogadas para vencer.
hint-winnable-tip = Diz se ainda dá para vencer. Custa 2 pontos.
hint-take-back-tip = Diz quantas jogadas desfazer. Custa 5 pontos.
hint-idea-tip = Marca o que precisa acontecer agora. Custa 5 pontos.
hint-solution-tip = Mostra a resposta inteira. Custa 10 pontos.
hint-moves-tip = Mostra as próximas cinco jogadas. Custa 10 pontos e uma semana sem medalha.
hint-can-win = Ainda dá para vencer, em { $turns ->
    [one] { $turns } jogada
   *[other] { $turns } jogadas
}. Peça de novo para ter uma ideia (5 pontos).
hint-cannot-win = Daqui não dá mais para vencer. Peça de novo para saber quanto voltar (5 pontos).
hint-take-back = Desfaça { $turns ->
    [one] { $turns } jogada
   *[other] { $turns } jogadas
}. Peça de novo para ter uma ideia (5 pontos).
hint-take-back-first = Desfaça { $turns ->
    [one] { $turns } jogada
   *[other] { $turns } jogadas
} para ver as próximas.
hint-moves = Agora:  { $moves }
hint-moves-with-wait = Agora:  { $moves }   (• é esperar)
hint-too-hard = Este enigma é grande demais para dicas aqui.
hint-idea-lure = Leve o gato até a casa marcada.
hint-idea-push = A caixa vai para a casa marcada.
hint-idea-fetch = Pegue o que está na casa marcada.
hint-idea-press = Pise no botão marcado.
hint-idea-reach = Vá até a casa marcada.
hint-idea-cheese = Agora, o queijo.
hint-after-idea = A próxima dica mostra jogadas e custa a medalha.
hint-idea-take-back = Primeiro desfaça { $turns ->
    [one] { $turns } jogada
   *[other] { $turns } jogadas
}. A marca mostra o que precisa acontecer depois.
solution-playing = Esta é a resposta. Ande para voltar a jogar.
terminal-keys-puzzle = Setas movem · . espera · U desfaz · Y refaz · K marca · J à marca · H dica · R de novo · N novo · P pausa · Q sai
terminal-caught = O gato pegou você! U desfaz a jogada, e R recomeça.
terminal-lesson = { $tile }  { $rule } (Enter: entendi)
no-puzzle = Nenhum enigma bom cabe aqui. Escolha um tabuleiro maior ou menos peças.
too-many-keys = Este labirinto só tem espaço para { $most ->
    [0] { $most } chaves
    [one] { $most } chave
   *[other] { $most } chaves
}. Escolha menos chaves ou um labirinto maior.
pieces-not-square = As peças de enigma, como gatos e gelo, precisam de casas quadradas, em um só andar e sem pontes.
pieces-too-many = Um labirinto tem no máximo 2 gatos, 2 caixas, 4 portões, 8 botões e 32 grades.
pieces-cell = Não pode haver peça na casa { $cell }: ela é o início, é um bloco ou fica fora do labirinto.
pieces-crowded = Cada botão ou caixa precisa da sua própria casa, e a casa { $cell } está ocupada.
pieces-passage = Cada portão, toca, portinha ou grade precisa da sua própria passagem, e não há uma entre as casas { $first } e { $second }.
pieces-too-many-states = Este enigma é grande demais para resolver. Ele tem mais de { $most } posições.
read-pictured-extras = A imagem tem migalhas, portões, pontes, andares ou peças de enigma. Em vez dela, abra o código ou o JSON.
export-extras = Um texto não guarda portões, pontes, andares nem peças de enigma. Salve o labirinto como PDF, imagem ou JSON.

## Bridges, floors and first person

bridges = Pontes
floors = Andares
floor-of = andar { $floor } de { $floors }
upstairs = Subir
downstairs = Descer
rule-bridge = Na ponte, siga reto por cima ou reto por baixo.
rule-tip-bridge = Passar por baixo vale um passo. Não dá para virar no outro caminho.
rule-stairs = A escada leva ao mesmo lugar no andar de cima ou de baixo.
rule-tip-stairs = Pare nela e suba ou desça. O queijo está no último andar.
terminal-stairs = Escada! Aperte F.
view-first-person = Visão do ratinho
view-above = De cima
view-not-puzzles = Um enigma é sempre visto de cima.
first-person-keys = { $device ->
    [touch] Toque à frente para andar e ao lado para virar.
    [pointer] Clique à frente para andar e ao lado para virar.
    [gamepad] Para cima, você anda. Para os lados, vira.
   *[keyboard] ↑ avança, ↓ volta, ← → viram.
}
par-in-first-person-tip = Na visão do ratinho, a meta é o número de passos de um bom explorador.

## The editor

draw = Criar
edit-this-maze = Mudar este labirinto
back-to-drawing = Voltar ao desenho
tool-wall = Parede
tool-route = Rota
tool-solid = Bloco
tool-eraser = Borracha
tool-start = Início
tool-cheese = Queijo
tool-crumb = Migalha
tool-cat = Gato
tool-ice = Gelo
tool-hole = Toca
tool-gate = Portão
tool-key = Chave
tool-flap = Portinha
tool-switch = Botão
tool-shutter = Grade
tool-crate = Caixa
tool-tip-wall = { $device ->
    [touch] Arraste nas linhas para fazer paredes. Dois dedos dão zoom.
   *[other] Arraste nas linhas para fazer paredes. O botão direito apaga.
}
tool-tip-route = Arraste do ratinho até o queijo e aperte “Completar”.
tool-tip-solid = Arraste para tapar casas. Ninguém entra nelas.
tool-tip-eraser = Arraste sobre uma parede ou peça para apagar.
tool-tip-start = Escolha a casa onde o ratinho começa.
tool-tip-cheese = Escolha a casa do queijo.
tool-tip-crumb = Ponha até oito migalhas, para pegar antes do queijo.
tool-tip-cat = Ponha até dois gatos. Escolha um de novo para mudar o tipo.
tool-tip-ice = Arraste para pôr gelo, onde o ratinho desliza.
tool-tip-hole = Escolha uma linha para a toca, por onde só o ratinho passa.
tool-tip-gate = Escolha uma linha para o portão. Depois ponha a chave.
tool-tip-key = Escolha a casa da chave circulada ou arraste qualquer chave.
tool-tip-flap = Escolha uma linha para a portinha de mão única. Escolha de novo para virar e mais uma vez para tirar.
tool-tip-switch = Ponha um botão, que abre e fecha todas as grades.
tool-tip-shutter = Escolha uma linha para a grade fechada. Escolha de novo para abrir e mais uma vez para tirar.
tool-tip-crate = Ponha até duas caixas, para o ratinho empurrar.
edit-undo = Desfazer
edit-redo = Refazer
finish-it = Completar
finish-it-tip = Cria um labirinto em volta da sua rota e das suas paredes. Aperte de novo para ter outro.
nothing-to-finish = Não cabem mais paredes. Apague algumas primeiro.
play-it = Jogar
play-solution = Solução
blank = Limpar
draft-thinking = Pensando…
draft-winnable = Dá para vencer
draft-difficulty = dificuldade
draft-cheese-cut-off = O ratinho não chega ao queijo
draft-crumb-cut-off = O ratinho não chega a todas as migalhas
draft-caught = Ainda não dá para fugir do gato
draft-no-way-back = Ainda não dá para fazer tudo de uma vez
draft-slides-past = Ainda não dá para cruzar o gelo
draft-too-many-states = Grande demais para resolver: diminua ou tire uma peça
edit-too-large = O editor aceita labirintos de até 100 × 100 casas.
edit-not-flat = O editor aceita labirintos de um só andar e sem pontes.
edit-occupied = Já tem outra coisa aí.
edit-not-square = Gatos, gelo, tocas e portinhas precisam de quadrados.
edit-has-tiles = Campos e grutas têm blocos, em vez de paredes finas.
edit-no-gate = Ponha um portão primeiro, e a chave vem junto.
edit-needs-side = Segure Shift e aperte uma seta para desenhar daquele lado.
reminder-editor = { $device ->
    [touch] Dois dedos movem e dão zoom
    [keyboard] Shift+seta desenha · Espaço põe
   *[pointer] Botão direito apaga · rodinha dá zoom
}
keys-editor = No editor: 1 a 0, G, I, K, L, O e X escolhem a ferramenta. As setas movem o cursor, Shift com uma seta desenha, e Espaço põe a peça. Ctrl+Z desfaz, e Ctrl+Y refaz. O botão do meio move a tela, e Esc sai.
maze-name = Nome
my-maze = Meu labirinto
my-mazes = Coleção
keep = Guardar na Coleção
no-mazes = Desenhe e guarde um labirinto, e ele aparece aqui.
draft-kept = “{ $name }” está na Coleção.
draft-kept-for-you = Seu último desenho está na Coleção, como “{ $name }”.
open-maze = Abrir “{ $name }”
delete-maze = Apagar “{ $name }”
rename-maze = Renomear “{ $name }”
restore-maze = Recuperar “{ $name }”
deleted-mazes = Labirintos apagados e versões anteriores. Escolha um para recuperar.

## Races and challenges

two-players = Dois jogadores
player = Jogador { $number }
head-start = Vantagem
head-start-seconds = { $seconds ->
    [0] Nenhuma
   *[other] { $seconds } s
}
racer-waits = espera { $seconds } s
tally-tip = Rodadas vencidas
clear-tally = Zerar o placar
next-round = Próxima rodada
round-ready = { $device ->
    [touch] Deslize na sua metade da tela. A seta ao lado do seu ratinho, lá em cima, mostra qual é.
   *[other] Vence quem chegar primeiro ao queijo. Um, dois, três e já!
}
round-head-start = { $player } sai na frente, e o outro espera.
round-won = { $player } venceu a rodada!
round-tied = Empate!
reminder-race = Letras movem o 1 · setas, o 2
keys-race = Na corrida: WASD, o Shift esquerdo e B são do jogador 1. As setas, o Shift direito e Backspace são do jogador 2. Se houver um controle, ele é do jogador 2. Se houver dois, cada um fica com um.
race-not-cats = Labirintos com gato, caixa ou botão são para um jogador.
race-not-floors = Labirintos com andares são para um jogador.
race-too-large = A corrida precisa de um labirinto de até 100 × 100 casas.
race-solo = A jornada, os labirintos do dia, a escalada e os desafios são para um jogador.
race-solo-run = Esta partida começou com um só jogador, então não tem corrida.
race-no-hints = Na corrida não há dicas.
view-not-races = Uma corrida é sempre vista de cima.
copy-challenge = Copiar desafio
challenge-copied = Copiado. Quem abrir vai correr contra o seu fantasma.
challenge-time = Desafio! Bata o tempo do fantasma: { $time }. Ele sai junto com você.
challenge-turns = Desafio! O fantasma venceu em { $turns ->
    [one] { $turns } jogada
   *[other] { $turns } jogadas
}.
challenge-won = Você bateu o fantasma, que fez { $mark }!
challenge-tied = Empate com o fantasma: { $mark }
challenge-lost = O fantasma segue na frente: { $mark }
challenge-too-long = Um desafio guarda no máximo { $most } jogadas, e esta partida tem mais.
challenge-damaged = Esse desafio está danificado ou incompleto. Copie tudo de novo.
challenge-impossible = A partida desse desafio não vence o labirinto.

## At the goal

congratulations = Parabéns, você achou o queijo!
well-done = Muito bem!
score = pontos
classic-score = pontos clássicos
new-best = Novo recorde!
hints-cost = As dicas custaram { $points ->
    [one] { $points } ponto
   *[other] { $points } pontos
}
next-harder = Mais difícil
next-level = Próxima fase
legend-yours = Sua rota
legend-shortest = Rota mais curta
worst-turn = × Maior desvio: { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
}
worst-turn-tip = Rever a partir dali

## In a terminal

terminal-keys = Setas movem · H dica · B volta · R de novo · N novo · U desfaz · P pausa · Q sai
terminal-keys-won = Enter próximo · R de novo · N novo · rever: Espaço , . + - · Q sai
terminal-bump = Bum! Tem uma parede desse lado.
terminal-not-square = O terminal só mostra labirintos de quadrados. Aperte N para criar um. Esta partida fica guardada.

## Problems

cannot-save = O Scurry não consegue salvar em { $path } ({ $cause }).
play-on = Você pode seguir jogando, e o Scurry vai continuar tentando.
storage-full = O Scurry não consegue salvar neste navegador, porque o armazenamento está cheio ou bloqueado. Em Recordes, você pode salvar seu progresso em um arquivo.
work-failed = O navegador não conseguiu terminar. Tente algo menor.
progress-about = Leve suas medalhas, partidas e desenhos para outro aparelho. Carregar só acrescenta ao que já existe.
progress-copied = Copiado. No outro Scurry, aperte “Colar” em Recordes.
progress-paste = Colar meu progresso
progress-copy = Copiar meu progresso
progress-elsewhere = Você já jogou no navegador? Copie seu progresso lá, em Recordes, e cole aqui.
progress-at-risk = Este navegador pode esquecer seu progresso. Para não perder, copie e cole no Scurry da sua tela inicial ou de outro navegador.
progress-save = Salvar progresso em arquivo…
progress-load = Carregar progresso…
progress-loaded = Progresso carregado. Vitórias: { $wins }. Desenhos: { $mazes }.
progress-unreadable = Este arquivo não é de progresso do Scurry ou está danificado. Nada foi alterado.
progress-newer = Este progresso é de uma versão mais nova do Scurry. Atualize o jogo para carregá-lo.
quit-unsaved = Seu progresso mais recente não foi salvo.
quit-again = Feche a janela de novo para sair mesmo assim.
save-damaged = Um arquivo de jogo salvo estava danificado. Ele foi guardado, sem mudanças, como { $path }.
save-newer = { $path } é de uma versão mais nova do Scurry. Ele fica como está, e esta versão não pode salvar nele.
run-unusable = Uma partida salva não combina com o labirinto dela, então não pode continuar.
no-route = Este labirinto não tem solução, então não dá para jogar.
too-large-to-play = Este labirinto tem { $cells } casas, e o jogo aceita no máximo { $most }.
too-many-cells = Ficou grande demais. Este jeito de criar labirintos aceita no máximo { $most } casas.
too-many-crumbs = Este labirinto só tem espaço para { $most ->
    [0] { $most } migalhas
    [one] { $most } migalha
   *[other] { $most } migalhas
}. Escolha menos migalhas ou um labirinto maior.
empty-mask = O contorno cobre poucas casas. Escolha um labirinto maior ou uma imagem com uma forma escura.
cannot-make = Não dá para criar esse labirinto: { $cause }
cancelled = Cancelado.
code-character = Isso não é um código: nenhum código tem “{ $found }”.
code-length = Esse código tem { $count ->
    [one] { $count } caractere
   *[other] { $count } caracteres
}, então tem algo faltando ou sobrando.
seed-is-no-code = Isto não é um código, então vai servir de semente.
code-typo = Esse código tem um erro de digitação. Confira cada caractere.
code-newer = Esse código é de uma versão mais nova do Scurry. Atualize o jogo para abri-lo.
read-start-assumed = O início não está marcado, então fica em cima, à esquerda.
read-goal-assumed = A chegada não está marcada, então fica embaixo, à direita.
read-line-skipped = A linha { $line } não faz parte do labirinto e foi ignorada.
read-more-mazes = Outro labirinto começa na linha { $line }. Só o primeiro foi aberto.
read-code-dropped = O código do arquivo não combina com o labirinto e foi descartado.
read-symbols = “{ $wall }” foi lido como parede.
read-start-mark = “{ $symbol }” foi lido como o início.
read-goal-mark = “{ $symbol }” foi lido como a chegada.
read-ends-stated = O início e a chegada vêm dos números do arquivo.
read-ends-pictured = O início e a chegada vêm das marcas da imagem.
read-straightened = A imagem foi endireitada. Se alguma parede estiver errada, conserte no editor.
read-traced = A imagem foi decalcada. Arraste o ratinho pelos corredores.
read-goal-in-middle = Só há uma entrada, então o queijo fica no meio.
read-place-mouse = O arquivo não mostra onde é o início. Ponha o ratinho lá.
read-place-cheese = Agora ponha o queijo na chegada.
read-mend = Do jeito que foi lido, este labirinto não tem solução. Apague uma parede errada.
read-failed = Não dá para ler o arquivo: { $cause }
read-unrecognised = Nenhum labirinto foi encontrado nesse arquivo. O Scurry abre fotos, imagens, labirintos desenhados em texto, mapas do Moving AI e o JSON dele mesmo.
read-empty = Esse arquivo está vazio.
read-pdf = Isso é um PDF. Salve como JPEG ou cole o código que fica embaixo do labirinto.
read-other-layout = Esse arquivo está no formato de outro programa, sem linhas simples de paredes e chão.
read-walls-unclear = As paredes podem ser “{ $first }” ou “{ $second }”. Escreva as paredes com # e abra de novo.
read-ends-unclear = O início e a chegada não estão claros, e o labirinto é grande demais para o editor. Use scurry play com --from e --to.
read-bad-picture = Essa imagem está danificada ou incompleta.
read-not-picture = Isso não é uma imagem PNG, JPEG, GIF, BMP, WebP ou SVG.
read-too-large = Esse arquivo é grande demais para abrir.
read-character = Linha { $line }, coluna { $column }: “{ $found }” não é parede, chão nem marca que sirva ali.
read-misaligned = A linha { $line }, coluna { $column }, está desalinhada com o resto do labirinto.
read-row-length = A linha { $line } tem { $found ->
    [0] { $found } casas
    [one] { $found } casa
   *[other] { $found } casas
}, e as outras têm { $expected }.
read-map-header = Linha { $line }: o cabeçalho ou as linhas do mapa estão incompletos.
read-two-starts = O arquivo tem dois inícios: na linha { $first_line }, coluna { $first_column }, e na linha { $line }, coluna { $column }.
read-gaps = As aberturas da borda ({ $count }) não indicam o início e a chegada. Marque-os com S e E ou use scurry play com --from e --to.
read-json-syntax = Linha { $line }, coluna { $column }: o JSON tem um erro.
read-json-missing = O JSON não tem “{ $field }”, e um labirinto do Scurry precisa disso.
read-json-value = No JSON, “{ $field }” tem { $value }, o que não combina com o resto do labirinto.
read-newer = Esse arquivo é de uma versão mais nova do Scurry. Atualize o jogo para abri-lo.
read-no-walls = A imagem é toda de um tom só e não tem paredes.
read-no-grid = Nenhum labirinto foi encontrado na imagem. As paredes precisam estar nítidas, sem falhas e todas à vista.
read-not-utf8 = Os símbolos desse labirinto estão em uma codificação antiga. Salve como UTF-8 e abra de novo.
read-other-picture = O Scurry não abre esse tipo de imagem. Salve como JPEG.
read-progress-file = Isso é um arquivo de progresso, não um labirinto. Carregue-o em Recordes.
read-sokoban = Isso é uma fase de Sokoban, e as caixas dela não fazem parte de um labirinto.
read-complex-svg = Esse SVG é complexo demais para desenhar. Salve como PNG.
doubt-ends = A imagem não mostra bem onde o labirinto começa e termina.
doubt-several-mazes = A imagem tem mais de um labirinto. Vale aquele onde ficarem o ratinho e o queijo.
doubt-faint-lines = Algumas linhas estão fracas. Confira se todas as paredes foram encontradas.
doubt-same-spot = O ratinho e o queijo estão no mesmo lugar. Mova um deles.
doubt-no-route = Nenhum caminho liga esses pontos. Ponha os dois um pouco para dentro do mesmo labirinto.
question-mouse = Onde é o início?
question-cheese = Onde é a chegada?
question-confirm = Está certo?
question-mouse-button = Ratinho
question-cheese-button = Queijo
question-picture = A imagem
question-how = Aponte o início e depois a chegada.
question-walls = As paredes lidas estão em azul.
question-traced = Elas foram decalcadas.
read-no-goal = O labirinto não tem uma chegada diferente do início.
read-crumbs = Um labirinto tem no máximo 8 migalhas, cada uma na sua casa.
read-end-in-wall = O início ou a chegada não está em uma casa livre.
export-small-cells = As casas têm só { $millimetres } mm de largura, pouco para um lápis. Use um labirinto menor ou ponha menos por página.
export-missing-characters = Não dá para imprimir estas letras, então cada uma vira um ponto de interrogação no título: { $characters }
export-marks-left-out = Este formato só mostra paredes, então as marcas ficaram de fora.
export-crumbs-left-out = A tabela guarda um queijo e nenhuma migalha, então o resto ficou de fora. O mapa de blocos mostra tudo.
export-no-qr-code = Um dos labirintos não tem um código que caiba em um QR code, então ficou sem.
export-not-square = Só labirintos de quadrados podem ser salvos como texto.
export-too-many-cells = Este formato desenha no máximo { $most } casas. Salve o labirinto como texto ou JSON.
export-cell-size = A imagem ficaria grande demais. Use casas de tamanho { $most } ou menor.
export-failed = Não foi possível salvar o arquivo: { $cause }
export-file-failed = Não foi possível salvar { $path }: { $cause }
export-partly = Estes arquivos foram salvos: { $files }

## Players

players = Jogadores
player-title = Jogador
who-is-playing = Quem vai jogar?
players-about = Cada jogador tem seu ratinho, suas medalhas e suas opções.
player-new = Novo jogador
player-change = Editar { $name }
player-name = Nome
player-name-taken = Outro jogador tem ou já teve esse nome.
player-mouse = Ratinho
player-done = Pronto
player-remove = Remover
players-removed = Removidos, com todo o progresso guardado
player-removed = O jogador foi removido. O progresso fica guardado: traga-o de volta em Jogadores.
player-restore = Trazer { $name } de volta
player-unsaved = Não foi possível salvar o jogo, então ainda é a vez do mesmo jogador.
coat-taken = Outro jogador já tem este ratinho.
coat-grey = Cinza
coat-violet = Violeta
coat-brown = Marrom
coat-pink = Rosa
coat-blue = Azul
coat-green = Verde
coat-yellow = Amarelo
coat-white = Branco
coat-red = Vermelho
coat-black = Preto
coat-orange = Laranja
coat-teal = Turquesa
progress-whose = Juntar ao progresso de quem?
progress-of = Este arquivo tem o progresso de { $name }.
progress-of-nobody = Este arquivo não diz de quem é o progresso.

## Packs

packs = Pacotes
packs-about = Um pacote é uma sequência de labirintos para enviar a um amigo ou à turma em um só link, arquivo ou livrinho.
packs-removed = Removidos
pack-remove = Remover { $name }
pack-new = Novo pacote
pack-paste = Colar pacote
pack-open = Abrir arquivo…
pack-untitled = { $count ->
    [0] Nenhum labirinto
    [one] Um labirinto
   *[other] { $count } labirintos
  }
pack-maze-number = Labirinto { $number }
pack-progress = Feitos: { $done } de { $count }
pack-welcome = Este pacote tem { $count ->
    [one] { $count } labirinto
   *[other] { $count } labirintos
}.
pack-mazes = Todos os labirintos do pacote
pack-play = Jogar
pack-go-on = Continuar
pack-next = Próximo
pack-finish = Terminar
pack-done = Você terminou todos!
pack-ended = Esse foi o último labirinto do pacote.
pack-view-mazes = Labirintos
pack-view-share = Enviar
pack-view-class = { $count ->
    [0] Resultados
   *[other] Resultados ({ $count })
  }
pack-title-hint = Ex.: “Semana 3”
pack-from-new = Novos labirintos
pack-new-about = Eles são como o labirinto do jogo livre: { $style }, { $shape }, { $width } × { $height }. Para outro tipo, mude lá primeiro.
pack-pick = Escolha seus labirintos na ordem de jogar.
pack-no-drawings = Você ainda não guardou nenhum labirinto. Desenhe um e aperte “Guardar na Coleção”.
pack-drawing-large = Grande demais
pack-make = { $count ->
    [0] Criar o pacote
    [one] Criar pacote de { $count } labirinto
   *[other] Criar pacote de { $count } labirintos
  }
pack-unwinnable = Não dá para vencer “{ $name }”. Conserte ou deixe de fora.
pack-copy = Copiar o pacote
pack-save = Salvar em arquivo…
pack-print = Imprimir livrinho…
pack-qr = Um QR code que abre este pacote
pack-share-about = O link e o QR code guardam o pacote inteiro. Nada é enviado a um servidor.
pack-no-site = Quem receber a cópia abre Pacotes e aperta “Colar pacote”. Para ter link e QR code, informe o endereço do jogo na web em Opções.
pack-long-qr = Este pacote é grande demais para um QR code. Envie o link ou o arquivo.
pack-long-link = Este pacote é grande demais para um link. Envie como arquivo.
pack-bad-code = O código na linha { $line } deste pacote tem um erro.
pack-no-code = A linha { $line } deste pacote não tem código. Só a primeira linha pode ser um título.
pack-two-codes = A linha { $line } deste pacote tem dois códigos. Ponha um labirinto por linha.
pack-empty = Este pacote não tem labirintos.
pack-too-large = Ficou grande demais. Um pacote tem no máximo { $mazes } labirintos, com { $cells } casas ao todo.
pack-long-name = “{ $start }…” é longo demais. Um título ou nome tem no máximo { $most } letras.
pack-damaged = Esse texto está danificado ou incompleto. Copie tudo de novo.
result-name = Seu nome
result-copy = Copiar resultado
result-needs-name = Para entregar seu resultado, digite seu nome primeiro.
result-about = Ele leva o nome { $name }. Envie para quem passou este pacote para você.
result-summary = { $name } terminou { $done } de { $count } em “{ $title }”.
result-copied = Copiado. Cole em uma mensagem.
results-paste = Colar resultados
results-checked = { $packs ->
    [one] Resultados conferidos: { $count }.
   *[other] Resultados conferidos: { $count }. Eles são de { $packs } pacotes, cada um com sua tabela.
  }
result-left-out = O resultado número { $number } ficou de fora.
class-about = Cada aluno aperta “Copiar resultado” e envia o texto para você. Cole os textos aqui, um por um ou todos juntos, e o jogo refaz cada vitória para conferir.
class-legend = O sinal de certo é uma vitória, com os passos, e a lâmpada é uma vitória com ajuda. O traço indica que ainda não houve vitória. O X indica jogadas que não vencem.
class-done = Feitos
class-no-name = Sem nome
class-fewest = Menos passos
class-won = venceu em { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
}, { $time }
class-helped = venceu com ajuda em { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
}, { $time }
class-wrong = as jogadas não vencem
class-unfinished = não terminou
watched-playing = Você está assistindo a estas jogadas. Elas não valem recorde.
watched-over = Estas jogadas não chegam ao queijo. Aperte “De novo” para rever.
watched-no-record = Assistir não vale recorde

## Play by ear. A screen reader says these after every turn, so they are as short as can be.

ear-board = Labirinto. As setas movem. { $again } diz onde você está, { $more } diz mais, e { $look } explora um enigma. Tab vai para os botões, e Esc volta.
ear-comma = { ", " }
ear-open = Aberto: { $ways }.
ear-shut = Fechado: { $ways }.
ear-no-way = Nenhum caminho aberto.
ear-facing = Direção: { $way }.
way-up = cima
way-down = baixo
way-left = esquerda
way-right = direita
way-up-left = cima-esquerda
way-up-right = cima-direita
way-down-left = baixo-esquerda
way-down-right = baixo-direita
way-upstairs = andar de cima
way-downstairs = andar de baixo
ear-way-with = { $way } ({ $remark })
ear-visited = já passou
ear-here = Aqui: { $things }.
ear-thing-at = { $thing }: { $place }.
ear-up = { $count } acima
ear-down = { $count } abaixo
ear-left = { $count } à esquerda
ear-right = { $count } à direita
ear-floors-up = { $count ->
    [one] { $count } andar acima
   *[other] { $count } andares acima
}
ear-floors-down = { $count ->
    [one] { $count } andar abaixo
   *[other] { $count } andares abaixo
}
ear-same-cell = aqui
thing-mouse = ratinho
thing-cheese = queijo
thing-crumb = migalha
thing-cat = gato
thing-vertical-cat = gato alto
thing-slow-cat = gato redondo
thing-slow-vertical-cat = gato alto e redondo
thing-ice = gelo
thing-hole = toca
thing-flap = portinha
thing-switch = botão
thing-shutter = grade
thing-crate = caixa
thing-rock = pedra
thing-gate = portão { $number }
thing-key = chave { $number }
ear-wall = Parede.
ear-blocked = Bloqueado.
ear-got-crumb = Pegou uma migalha.
ear-got-key = Pegou uma chave.
ear-switched = As grades se moveram.
ear-caught = O gato pegou você! { $key } desfaz a jogada.
ear-taken-back = Jogada desfeita.
ear-restarted = De volta ao início.
ear-bookmarked = Marcador colocado.
ear-paused = Em pausa. { $key } continua.
ear-won = Passos: { $steps }. Meta: { $par }. { $key } continua.
ear-medal = Medalha: { $medal }.
ear-position = Coluna { $column }, linha { $row }.
ear-size = O labirinto tem { $width } de largura e { $height } de altura.
ear-steps = Passos: { $steps }.
ear-fog = Há neblina.
ear-wall-cell = Parede maciça.
ear-walk-safe = Se você vier até aqui:
ear-walk-caught = Um gato pegaria você no caminho até aqui.
ear-won-before = { $name }, já venceu

## The page that loads the browser game. These are plain lines, with no values.

page-loading = Carregando…
page-no-graphics = O Scurry precisa de WebGL2, que está desativado ou não existe neste navegador. Tente outro navegador ou ative a aceleração de hardware.
page-not-loaded = Não foi possível carregar o Scurry. Confira sua conexão e veja se o navegador está atualizado.
page-stopped = O Scurry parou. Seu último jogo salvo está seguro.
page-again = Tentar de novo
page-copy = Copie isto:
page-paste = Cole um código ou link aqui:
