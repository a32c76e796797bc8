## The panel

free-play = Игра
journey = Поход
daily = Игра дня
fold-panel = Скрыть панель
unfold-panel = Показать панель
menu = Меню
reminder = { $device ->
    [touch] Смахивай, тяни или нажимай
    [pointer] Щёлкай или тяни, чтобы идти
    [gamepad] Стик: идти · { $hint } подсказка
   *[keyboard] ← ↑ ↓ → · { $hint } подсказка · { $keys } клавиши
}
reminder-escape = Esc вернёт клавиши мышонку
style = Вид
style-corridors = Стены
style-field = Поле
style-cave = Пещера
style-puzzle = Задачка
size = Размер
width = Ширина
height = Высота
rings = Кольца
difficulty = Сложность
came-out-as = Получилась сложность { $level }.
level-1 = Пустяк
level-2 = Простой
level-3 = Лёгкий
level-4 = Средний
level-5 = Путаный
level-6 = Хитрый
level-7 = Трудный
level-8 = Суровый
level-9 = Коварный
level-10 = Жуткий
seed = Зерно
seed-hint = Любое слово или код
new-maze = Новый лабиринт
retry = Заново
undo = Прошлый
undo-tip = Вернуться к прошлому лабиринту
no-earlier-maze = До этого лабиринта других не было.
no-later-maze = После этого лабиринта других не было.
run-caught-up = В другом окне пройдено больше, так что продолжим оттуда.
run-won-elsewhere = Этот лабиринт уже пройден в другом окне.
cancel = Отмена
close = Закрыть
dismiss = ОК

## Shape and rules

section-rules = Форма и правила
classic-rules = Классические правила
shape = Форма
shape-square = Квадраты
shape-hex = Соты
shape-triangle = Треугольники
shape-circle = Круг
outline = Контур
outline-none = Нет
outline-heart = Сердце
outline-star = Звезда
outline-mouse = Мышонок
outline-tree = Дерево
outline-triangle = Треугольник
outline-hexagon = Шестиугольник
outline-ring = Кольцо
outline-letters = Имя или слово
letters = Буквы
first-letters = ПРИВЕТ
letters-length = Введи от 1 до { $most } { $most ->
    [one] буквы
   *[many] букв
}.
letters-missing = Эти буквы нарисовать не получится: { $characters }
letters-too-small = Чтобы буквы читались, нужен размер от { $width } × { $height }.
outline-picture = Твоя картинка
outline-open-picture = Из картинки…
algorithm = Алгоритм
algorithm-automatic = По сложности
algorithm-backtracker = С возвратом
algorithm-hunt-and-kill = Охотник
algorithm-growing-tree = Растущее дерево
algorithm-prim = Прим
algorithm-kruskal = Краскал
algorithm-wilson = Уилсон
algorithm-aldous-broder = Олдос-Бродер
algorithm-eller = Эллер
algorithm-sidewinder = Змейка
algorithm-binary-tree = Двоичное дерево
algorithm-division = Деление
about-automatic = Подбирается под сложность.
about-backtracker = Длинные извилистые пути, мало развилок.
about-hunt-and-kill = Длинные коридоры растут ряд за рядом.
about-growing-tree = Дорожки вьются и часто ветвятся.
about-prim = Колючий: много коротких тупиков.
about-kruskal = Везде ровный, с короткими ветками.
about-wilson = У всех лабиринтов равные шансы.
about-aldous-broder = У всех лабиринтов равные шансы. Строится за одну долгую прогулку.
about-eller = Строится по одному ряду.
about-sidewinder = Верхний ряд открыт, вверх идти легко.
about-binary-tree = Все пути клонятся в одну сторону.
about-division = Длинные прямые стены и комнаты в комнатах.
loops = Петли
ends = Старт и сыр
ends-usual = На обычных местах
ends-corners = В дальних углах
ends-sides = Слева и справа
ends-centre = Сыр в середине
ends-farthest = Как можно дальше
ends-random = Где угодно
crumbs = Крошки
fog = Туман

## Journey and daily

journey-level = Уровень { $number } из { $count }
level-locked = Сначала пройди уровни перед ним.
skip-to-maze = К лабиринту
skip-scene = Дальше
mouse-hole = Норка
hole-is-open = Открылась норка
mouse-hole-of = { $place }: норка
mouse-hole-about = { $place }: тут спрятаны четыре трудные задачки. Добудь здесь медали, чтобы их открыть.
medals-lacking = Добудь здесь ещё { $count } { $count ->
    [one] медаль
    [few] медали
   *[many] медалей
}.
journey-complete = Весь поход позади!
prompt-move = Нажимай стрелки ← ↑ ↓ → или тяни мышонка, чтобы добраться до сыра.
prompt-dead-ends = Тупик? Просто поверни назад. Точки — это твои следы.
prompt-run = { $device ->
    [touch] Смахни, и мышонок добежит до развилки.
   *[other] Держи Shift, чтобы бежать до развилки. B вернёт к прошлой.
}
prompt-field = Чистое поле: найди кратчайший путь между камнями.
prompt-hex = { $device ->
    [touch] Соты! Смахивай наискосок или тяни мышонка.
   *[other] Соты! Нажми две стрелки сразу, чтобы пойти наискосок.
}
prompt-cave = Пещера: найди дорогу сверху вниз.
prompt-loops = Теперь путей несколько. Какой короче всех?
prompt-crumbs = Сначала собери все крошки, а потом иди за сыром.
prompt-triangle = Треугольники! Стрелка ведёт в проход, который ближе к её направлению.
prompt-mask = Лабиринт заполнит любой контур.
prompt-circle = Сыр в центре. Две стрелки сразу ведут наискосок.
prompt-fog = Туман! Ты видишь только вдоль коридоров и помнишь увиденное.
prompt-finale = Последний лабиринт. Не спеши. Удачи!
daily-about = Задания у всех одни и те же. Выбирай день.
daily-result = Scurry { $date } · счёт { $score }
story-tries = { $count } { $count ->
    [one] попытка
    [few] попытки
   *[many] попыток
}
story-catches = { $count } { $count ->
    [one] раз
    [few] раза
   *[many] раз
} в лапах кота
story-take-backs = { $count } { $count ->
    [one] ход
    [few] хода
   *[many] ходов
} назад
story-hints = { $count } { $count ->
    [one] подсказка
    [few] подсказки
   *[many] подсказок
}
copy-result = Копировать результат
copied = Скопировано.
copied-unwinnable = Скопировано, но этот рисунок пока нельзя пройти.
your-best = Рекорд:
first-journey = Первый поход
new-journey = Новый поход
first-level-number = Первый поход, уровень { $number }
map = Карта
start-journey = Начать поход
chapter-complete = Глава пройдена!
the-end = Конец
see-ending = Финал
ending = От кладовки до самых труб на крыше кот так и не смог оставить тебя без сыра. Но самый большой сыр висит так высоко, что не достать ни тебе, ни ему. Вот вы и сидите рядышком и любуетесь им. Спасибо за игру!
how-to-move = { $device ->
    [touch] Смахивай или тяни мышонка, чтобы дойти до сыра.
    [keyboard] Нажимай стрелки ← ↑ ↓ →, чтобы дойти до сыра.
    [pointer] Щёлкай по дорожке или тяни мышонка к сыру.
    [gamepad] Веди мышонка к сыру стиком или крестовиной.
   *[any] Нажимай стрелки или щёлкай по дорожке, чтобы дойти до сыра.
}
how-to-go-diagonally = Нажми две стрелки сразу, чтобы пойти наискосок.
out-of-reach = { $device ->
    [touch] На пути стена. Нажми туда, куда есть проход.
   *[other] На пути стена. Щёлкни там, куда есть проход.
}
out-of-line = { $device ->
    [touch] Здесь делают по одному ходу. Смахни или нажми рядом с мышонком.
   *[other] Здесь делают по одному ходу. Щёлкни рядом с мышонком.
}
on-stairs = Ты на лестнице.
par-from-above = Лабиринт уже был виден сверху, и теперь цель — кратчайший путь.
daily-maze = Лабиринт
next-puzzle = Задачка дня
daily-puzzle-today = Задачка на сегодня
daily-puzzle-of = Задачка за { $date }
daily-maze-of = Лабиринт за { $date }
daily-puzzle-result = Задачка Scurry { $date } · счёт { $score }
day-to-come = Этот день ещё не наступил.
streak = { $days } { $days ->
    [one] день
    [few] дня
   *[many] дней
} подряд!
best-time = Лучшее время: { $time }
new-fastest = Новый рекорд времени!
weekdays = Пн Вт Ср Чт Пт Сб Вс
month-of-year = { $month ->
    [1] Январь
    [2] Февраль
    [3] Март
    [4] Апрель
    [5] Май
    [6] Июнь
    [7] Июль
    [8] Август
    [9] Сентябрь
    [10] Октябрь
    [11] Ноябрь
   *[12] Декабрь
} { $year }
month-in-date = { $month ->
    [1] янв.
    [2] февр.
    [3] марта
    [4] апр.
    [5] мая
    [6] июня
    [7] июля
    [8] авг.
    [9] сент.
    [10] окт.
    [11] нояб.
   *[12] дек.
}
date = { $day } { $month } { $year }
earlier-month = Предыдущий месяц
later-month = Следующий месяц
page-back = Назад
show-position = Показывать, где я

## The journey’s chapters, and each level’s idea

place-pantry = Кладовка
place-parlour = Кошачья гостиная
place-garden = Зелёный сад
place-meadow = Луг
place-cave = Тёмная пещера
place-cellar = Погреб
place-larder = Ледяной чулан
place-attic = Чердак
place-rooftop = Крыша
chapter-flaps = Садовые дверцы
chapter-switches = Старая шахта
chapter-crates = Склад
idea-first-steps = В кладовке лежит сыр. Беги за ним!
idea-dead-ends = Тупик? Просто поверни назад. Точки — это твои следы.
idea-so-near = Так близко и так далеко: сперва придётся пройти мимо сыра.
idea-the-wrong-way = Поворот в сторону сыра — не всегда верный.
idea-two-ways = Теперь путей несколько. Какой короче всех?
idea-crumbs = Сначала собери все крошки, а потом иди за сыром.
idea-first-things-first = Не всегда стоит начинать с ближайшей крошки.
idea-the-cat-wakes = Ой-ой. От такого хруста проснулся кот.
idea-behind-the-wall = Кот быстрый, но не очень умный. Пусть застрянет за стеной.
idea-sit-still = Иногда лучший ход — подождать.
idea-walk-away = Отойди от сыра, и кот пойдёт за тобой.
idea-home-again = Ты вернёшься на своё место, а кот — нет.
idea-just-a-whisker = До сыра лапой подать. Но сперва разберись с котом.
idea-mouse-hole = Норка! Ты в неё пролезешь, а кот — нет.
idea-in-and-out = Шмыгай из норки в норку, пока у кота не закружится голова.
idea-round-the-room = Проведи кота вокруг всей комнаты и улизни в сад.
idea-honeycomb = В саду у каждой клетки шесть сторон.
idea-busy-bees = Облети все крошки за один круг, как пчёлка.
idea-rose-bed = Сыр лежит посреди клумбы с розами.
idea-out-to-get-in = Чтобы войти, придётся снова выйти.
idea-trellis = Здесь что ни шаг, то зигзаг.
idea-sweetheart = Садовник выстриг сердце с длинными тупиками.
idea-topiary = Через дерево ведёт много путей. Найди кратчайший.
idea-cat-in-the-hedge = Кот вышел за тобой в сад, а тебе ещё нужна крошка.
idea-round-the-rocks = С виду простор, но из-за камней придётся идти в обход.
idea-back-to-go-on = Для начала иди не в ту сторону.
idea-left-or-right = Обойти камень слева или справа? Сперва посчитай.
idea-picnic = Пикник! Собери все четыре крошки за один круг.
idea-dead-end-dell = Самый широкий путь ведёт в никуда.
idea-sleepy-cousin = Кот привёл своего братца-соню.
idea-tall-cousin = Высокий братец всё делает наоборот.
idea-both-at-once = Котов два, а уловка нужна одна на обоих.
idea-tunnels = За кроличьей норой — извилистые туннели.
idea-false-trail = Загляни в туннель, прежде чем идти по нему.
idea-lantern = Темно! Видно лишь то, куда светит твой фонарик.
idea-follow-your-nose = Пахнет сыром! Иди на запах.
idea-nose-can-lie = Здесь нюх тебя подведёт.
idea-been-here-before = Туннели сходятся. Знакомые места узнаешь по своим следам.
idea-crumbs-in-the-dark = Запоминай дорогу: пригодится для следующей крошки.
idea-the-deep = По кругу и вниз, в самую глубь, где начинается погреб.
idea-locked-out = Ворота заперты. Сначала достань ключ.
idea-key-to-a-key = Один ключ откроет путь к другому.
idea-on-the-way = Ключи и крошки подбирай по дороге.
idea-the-vault = Сыр спрятан за тремя воротами.
idea-errands = Сыр прямо за стенкой. С какого ключа начать?
idea-safe-behind-bars = Закрытые ворота не пустят и кота.
idea-open-for-both = Возьмёшь ключ — и ворота откроются для кота тоже.
idea-the-jailer = Два ключа, одна норка и кот на страже.
idea-whee = Лёд! Ты скользишь, пока что-то не остановит.
idea-slide-past = Проехать мимо сыра легко, а затормозить трудно.
idea-long-way-round = Сперва откатись подальше, а вернись с другой стороны.
idea-frozen-crumbs = Крошки можно подбирать прямо на лету.
idea-frozen-key = Пока ворота закрыты, о них можно затормозить.
idea-figure-skating = Думай с конца: откуда можно доехать до сыра?
idea-cold-paws = Кот не скользит. Теперь ты быстрее него.
idea-thin-ice = Подпусти кота поближе и умчись.
idea-under-the-beam = Вверх по трубе! Здесь дорожки ныряют друг под друга.
idea-over-and-under = Ты пройдёшь и по мосту, и под ним.
idea-tangle = Поверху или понизу? К сыру ведёт не один путь.
idea-upstairs = Сыр этажом выше.
idea-down-to-go-up = Иногда надо спуститься, чтобы подняться.
idea-the-tower = По башне круг за кругом, вверх и вниз.
idea-key-downstairs = Ключ и его ворота бывают на разных этажах.
idea-the-whole-loft = Мосты и лестницы — до самого окошка на крышу.
idea-night-watch = На крыше одной ловушки для кота мало.
idea-two-chimneys = Два кота, две норки. Пусть между вами будет стена.
idea-midnight-feast = Для каждой крошки уводи кота в новое место.
idea-frosty-slates = Крыша обледенела, а ключ как раз там.
idea-patience = Потерпи. Пусть кот сам придёт в ловушку.
idea-skylight = Подумай, где будут оба кота, когда откроются ворота.
idea-the-long-lure = До сыра всего несколько шагов, но сперва уведи кота подальше.
idea-cheese-moon = Последний уровень: покажи под сырной луной всё, что умеешь.
idea-round-the-rose = Поводи кота вокруг центра.
idea-gap-in-the-hedge = В изгороди есть лазейка, но кот для неё слишком толстый.
idea-one-way = Дверца пускает лишь в одну сторону — по стрелке.
idea-after-you = Кот тоже проходит в дверцы, а вернуться не может.
idea-no-way-back = Выйди в одну дверцу, а вернись через другую.
idea-in-one-out-the-other = Одни дверцы для тебя, а другие — для кота.
idea-cat-and-mouse = Этот кот почти не отдыхает. Не стой и ты.
idea-the-lodger = Кот усядется на твой сыр. Пускай! Потом уведи его.
idea-three-corners = Стоит заглянуть в два угла пещеры.
idea-click = Наступи на кнопку и посмотри на решётку.
idea-on-and-off = Нажать один раз мало.
idea-shut-the-cat-out = Закрытая решётка не пустит и кота.
idea-helping-paw = Пусть кот нажмёт кнопку за тебя.
idea-heave-ho = Упрись в ящик, чтобы сдвинуть его.
idea-in-the-way = Ящик — это стена, которую можно двигать.
idea-round-the-bend = Толкни его в одну сторону, обойди и толкни в другую.
idea-two-to-move = Ящиков два, и у каждого своё место.
idea-over-the-tiles = Вот и крыша! Не пропусти крошки среди черепицы.
idea-four-corners = Путь лежит через углы.
idea-hide-and-seek = Из одной ловушки — прямо в другую.
idea-cat-on-the-cheese = Иногда спокойнее всего, когда кот сидит на сыре.
idea-leftovers = Сперва ты пройдёшь по сыру, а съешь его потом.
idea-statues = Стоять на месте — тоже ход, и он пригодится не раз.
idea-changing-places = Иди на сторону кота, а его замани на свою.
idea-nose-to-nose = Кот не отстаёт. Прячься то за одной стеной, то за другой.
idea-through-the-skirting = Норки выручат тебя ещё не раз.
idea-merry-go-round = Сделай круг, а кота оставь по дороге.
idea-one-way-street = Ты пройдёшь во все дверцы, а кот за тобой — в одну.
idea-cat-flap = Эти дверцы в основном для кота.
idea-crossroads = Все дороги ведут к одной клетке.
idea-single-file = Когда коты на одной клетке, с ними проще.
idea-far-apart = Быстрого кота замани в ловушку, а от медленного беги.
idea-tag = Коту некогда отдыхать, и тебе тоже.
idea-grand-tour = Ты обойдёшь почти весь луг.
idea-click-clack = Кнопкам скучать не придётся.
idea-hired-paw = Нажимать будет в основном кот.
idea-your-turn = На кнопку нажимаете вы оба: и ты, и кот.
idea-echo = Ты снова и снова на старте, но каждый раз всё иначе.
idea-not-yet = Не трогай ключ как можно дольше.
idea-put-it-back = Ящик вернётся туда, где уже был.
idea-barricade = Построй стену там, где она задержит кота.
idea-heavy-lifting = Ради сыра придётся долго толкать ящики.
idea-ricochet = Целься короткими шагами, а потом катись далеко.
idea-curling = Поставь ящики там, где надо затормозить.
idea-cold-shoulder = Повернись к сыру спиной.
idea-snowed-in = Сыр встретится рано, а съешь ты его поздно.
idea-hands-off = Ты не раз пройдёшь мимо ключа. Пусть себе лежит.
idea-toy-box = То ящик, то кнопка — по очереди.
idea-puppet-show = Води кота туда-сюда, как на ниточке.
idea-one-last-push = Ящик подождёт почти до конца.
idea-the-long-way-home = Часто придётся шагать прочь от сыра.
idea-along-the-gutter = Идти надо в основном по краю крыши.
idea-the-prowler = Поводи кота по всей крыше.
idea-nine-lives = Почти каждый ход — с подвохом.
title-first-steps = Первые шаги
title-dead-ends = Тупики
title-so-near = Близок локоть
title-the-wrong-way = Не туда
title-two-ways = Две дороги
title-crumbs = Крошки
title-first-things-first = Всё по порядку
title-the-cat-wakes = Кот проснулся
title-behind-the-wall = За стенкой
title-sit-still = Сиди смирно
title-walk-away = Отойди-ка
title-home-again = Снова дома
title-just-a-whisker = Лапой подать
title-mouse-hole = Норка
title-in-and-out = Шмыг-шмыг
title-round-the-room = По всей комнате
title-honeycomb = Соты
title-busy-bees = Как пчёлка
title-rose-bed = Клумба
title-out-to-get-in = Вход через выход
title-trellis = Плетень
title-sweetheart = Сердечко
title-topiary = Модная стрижка
title-cat-in-the-hedge = Кот в кустах
title-round-the-rocks = Меж камней
title-back-to-go-on = Задом наперёд
title-left-or-right = Слева или справа?
title-picnic = Пикник
title-dead-end-dell = Глухой овраг
title-sleepy-cousin = Братец-соня
title-tall-cousin = Братец-верзила
title-both-at-once = Одним махом
title-tunnels = Туннели
title-false-trail = Ложный след
title-lantern = Фонарик
title-follow-your-nose = Нос по ветру
title-nose-can-lie = Остаться с носом
title-been-here-before = Знакомые места
title-crumbs-in-the-dark = Крошки в темноте
title-the-deep = Глубина
title-locked-out = Заперто
title-key-to-a-key = Ключ от ключа
title-on-the-way = По пути
title-the-vault = За тремя замками
title-errands = Беготня
title-safe-behind-bars = От ворот поворот
title-open-for-both = Вход свободный
title-the-jailer = Усатый сторож
title-whee = Вжух!
title-slide-past = Мимо!
title-long-way-round = В объезд
title-frozen-crumbs = Мёрзлые крошки
title-frozen-key = Ключ во льду
title-figure-skating = Фигурное катание
title-cold-paws = Лапки мёрзнут
title-thin-ice = Тонкий лёд
title-under-the-beam = Под балкой
title-over-and-under = Над и под
title-tangle = Клубок
title-upstairs = Этажом выше
title-down-to-go-up = Вниз, чтобы вверх
title-the-tower = Башня
title-key-downstairs = Ключ внизу
title-the-whole-loft = Весь чердак
title-night-watch = Ночной дозор
title-two-chimneys = Две трубы
title-midnight-feast = Ночной пир
title-frosty-slates = Иней на крыше
title-patience = Терпение
title-skylight = Окошко в небо
title-the-long-lure = Кис-кис-кис
title-cheese-moon = Сырная луна
title-round-the-rose = Хоровод
title-gap-in-the-hedge = Лазейка
title-one-way = В один конец
title-after-you = Только после вас
title-no-way-back = Туда и обратно
title-in-one-out-the-other = Каждому своя
title-cat-and-mouse = Кошки-мышки
title-the-lodger = Незваный гость
title-three-corners = Уголки
title-click = Щёлк!
title-on-and-off = Вкл и выкл
title-shut-the-cat-out = Котам вход закрыт
title-helping-paw = Лапа помощи
title-heave-ho = Раз-два, взяли!
title-in-the-way = Поперёк дороги
title-round-the-bend = За поворотом
title-two-to-move = Два ящика пара
title-over-the-tiles = По черепице
title-four-corners = Из угла в угол
title-hide-and-seek = Прятки
title-cat-on-the-cheese = Кот на сыре
title-leftovers = На закуску
title-statues = Замри!
title-changing-places = Рокировка
title-nose-to-nose = Нос к носу
title-through-the-skirting = Сквозь плинтус
title-merry-go-round = Карусель
title-one-way-street = Назад дороги нет
title-cat-flap = Кошачья дверца
title-crossroads = Перекрёсток
title-single-file = Гуськом
title-far-apart = Кто куда
title-tag = Догонялки
title-grand-tour = Кругосветка
title-click-clack = Щёлк-щёлк
title-hired-paw = Чужими лапами
title-your-turn = Твоя очередь
title-echo = Эхо
title-not-yet = Ещё рано
title-put-it-back = Верни на место
title-barricade = Баррикада
title-heavy-lifting = Силач
title-ricochet = Рикошет
title-curling = Кёрлинг
title-cold-shoulder = Холодный приём
title-snowed-in = Замело
title-hands-off = Лапы прочь
title-toy-box = Ящик игрушек
title-puppet-show = Театр кукол
title-one-last-push = Последний толчок
title-the-long-way-home = Долгий путь домой
title-along-the-gutter = По карнизу
title-the-prowler = Бродяга
title-nine-lives = Девять жизней

## Share and print

section-share = Обмен и печать
share = Обмен
code = Код этого лабиринта
no-code = Лабиринт слишком велик для кода. Чтобы поделиться, сохрани его как «Данные (JSON)».
code-unwinnable = Этот рисунок пока нельзя пройти, и друг не сможет в него сыграть.
first-of-several-codes = Кодов было несколько. Это первый.
copy = Копировать
copy-link = Копировать ссылку
paste = Вставить
play-a-code = Играть по коду
code-hint = Введи и нажми Enter
open-file = Открыть фото или файл…
open-file-tip = Фото напечатанного лабиринта, картинка, текст или JSON. Файл можно и перетащить в окно.
remove-pictures = Удалить картинки ({ $count })
remove-pictures-tip = Игра хранит копию открытой картинки, чтобы показывать её под лабиринтом. Сам лабиринт останется.
save-as = Сохранить как
format-pdf = Лист заданий (PDF)
format-png = Картинка (PNG)
format-svg = Рисунок (SVG)
format-text = Текст
format-json = Данные (JSON)
format-tiles = Карта клеток (текст)
format-csv = Таблица (CSV)
maze-count = Лабиринты
maze-count-about = { $count ->
    [1] Лабиринт, который на экране.
   *[other] Серия с настройками вкладки «Игра».
}
per-page = Сколько на странице
paper-a4 = A4
paper-letter = Letter
landscape = Альбомный
make-booklet = Сделать книжку…
booklet = Книжка
save-booklet = Сохранить PDF…
age = Возраст
first-level = От
last-level = До
wall-points = { $points ->
    [0] По лабиринту
   *[other] { $points } пт
}
with-answers = Ответы в конце
booklet-grows = Лабиринты растут до целой страницы
booklet-about = Вид, форма и правила лабиринтов — как на вкладке «Игра».
booklet-story = Сказка
booklet-names = Имена
booklet-story-about = Обложка, сказка, разные лабиринты по возрасту и грамота.
booklet-cover = Обложка, сказка и грамота
names = Одно имя в строке
names-open = Открыть список класса…
names-empty = Введи или вставь имена, по одному в строке.
names-too-many = В списке может быть не больше { $most } { $most ->
    [one] имени
   *[many] имён
}.
names-columns = В строке { $line } сразу несколько записей. Пиши каждое имя с новой строки.
names-long = Имя в строке { $line } длиннее { $most } { $most ->
    [one] буквы
   *[many] букв
}.
list-encoding = Строка { $line } не читается. Сохрани файл как текст UTF-8.
export-small-for-coins = Клетки задачки с котом — всего { $millimetres } мм, монеты не поместятся. Печатай по одной на вертикальном листе.
then-answers = дальше ответы
booklet-no-site = Для QR-кодов укажи в «Настройках» адрес игры в интернете.
page-preview = Так страница выйдет на бумаге
earlier-page = Предыдущая страница
later-page = Следующая страница
other-mazes = Другие лабиринты
title = Название
title-hint = Необязательно
cell-size = Размер клетки
wall-width = Толщина стен
with-solution = С решением
answers = Ответы
sheet-name = Имя
sheet-date = Дата
sheet-task = Нарисуй путь от мышонка до сыра.
sheet-task-crumbs = Нарисуй путь от мышонка до сыра. По дороге собери все крошки.
sheet-task-puzzle = Найди ходы, которые приведут мышонка к сыру.
sheet-par = Реши за { $count } { $count ->
    [one] ход
    [few] хода
   *[many] ходов
}
sheet-coins = Возьми монеты вместо мышонка и кота. За ход сдвинь мышонка на клетку вверх, вниз, влево или вправо либо подожди.
sheet-cat-rule = Кот шагает только ближе к тебе и не проходит сквозь стены. Если ближе не подойти, он стоит.
sheet-cat-ends = Если кот тебя догнал, это проигрыш: начни заново. Дойдёшь до сыра — сразу победишь.
sheet-cat-comes = 1. Ты ждёшь. Кот подходит ближе.
sheet-cat-stays = 2. Ты ждёшь. Стена не пускает кота.
sheet-cat-goes-round = 3. Ты идёшь вниз. Ой, кот обойдёт стену!
book-title = Мои лабиринты
book-subtitle = Помоги мышонку найти сыр
book-owner = Чья это книжка?
book-play = Сыграй на экране
certificate = Грамота
certificate-for = { $count ->
    [1] получает грамоту за найденный путь к сыру. Молодец!
    [one] получает грамоту за { $count } пройденный лабиринт. Теперь мышонок сыт. Молодец!
    [few] получает грамоту за { $count } пройденных лабиринта. Теперь мышонок сыт. Молодец!
   *[many] получает грамоту за { $count } пройденных лабиринтов. Теперь мышонок сыт. Молодец!
}
certificate-colour = Раскрась по кусочку сыра за каждый пройденный лабиринт.
certificate-signed = Подпись
story-pantry = Мышонок проснулся голодным. Что это там, за вареньем? Не сыр ли?
story-parlour = Одного кусочка мало. На цыпочках — мимо чайника!
story-garden = Улитка в саду видела сыр среди цветов.
story-meadow = На лугу кто-то устраивал пикник. Что там осталось?
story-hill = У-у-у! Ветер несёт из-за холма запах сыра.
story-cave = В пещере темно, но летучая мышь пищит: «Сюда!»
story-cellar = Туннель ведёт в погреб, где дремлют старые сыры.
story-larder = Бр-р! В чулане мороз. Скорей, пока усы не замёрзли!
story-attic = На чердаке кто-то спрятал угощение за старым сундуком.
story-rooftop = Сова на крыше как раз отвернулась. Пора!
story-moon = Луна большая и жёлтая. А вдруг она из сыра?
story-home = Вот мы и дома, а на ужин ждёт самый большой сыр.
story-cat = Тсс, кот не спит! Сумеешь обхитрить его и добраться до сыра?
save-file = Сохранить…
making = Строим лабиринт…
writing = Сохраняем…
exported = { $count ->
    [1] Сохранено: { $path }
   *[other] Сохранено файлов: { $count }. Первый — { $path }
}
downloaded = { $count ->
    [1] Файл { $path } передан браузеру.
   *[other] Передано браузеру файлов: { $count }.
} Если ничего не появилось, открой эту страницу в Safari, Chrome или Firefox.
dialog-open = Открыть
dialog-save = Сохранить
dialog-replace = Заменить
dialog-replace-question = уже есть. Заменить?
dialog-places = Места
dialog-drives = Диски
dialog-removable = Съёмные диски
dialog-home = Домашняя папка
dialog-desktop = Рабочий стол
dialog-documents = Документы
dialog-downloads = Загрузки
dialog-music = Музыка
dialog-pictures = Изображения
dialog-videos = Видео
dialog-file = Файл:
dialog-name-empty = Введи имя.
dialog-name-taken = Это имя занято.

## Watching

section-watch = Как это работает
carver = Кто строит
watch-carving = Смотреть стройку
solver = Кто ищет
watch-solving = Смотреть поиск
solver-breadth-first = Поиск в ширину
solver-a-star = A*
solver-depth-first = Поиск в глубину
solver-wall-follower = Обход вдоль стены
solver-dead-end-filling = Заливка тупиков
about-breadth-first = Растекается ровно, как вода.
about-a-star = Сначала тянется к сыру.
about-depth-first = Идёт по одной ветке до конца.
about-wall-follower = Держится левой лапой за стену.
about-dead-end-filling = Заливает тупики, пока не останется путь.
heat-map = Карта расстояний
watch-assists = Поиск и карта расстояний выдают путь. После них за этот лабиринт неделю не будет медали.
watch-unsuited = Смотреть можно лабиринты не больше 100 × 100 клеток.
watch-found = находит путь в { $steps } { $steps ->
    [one] шаг
    [few] шага
   *[many] шагов
}
watch-gave-up = ходит по кругу и сдаётся
watch-stop = Назад в игру
rival = Соперник
no-rival = Никто
watch-race = Смотреть гонку
solver-race = Кто первым найдёт сыр?
solver-first = { $name } побеждает!
watch-extras = — готово. Теперь лестницы, мосты, петли или ворота.
legend-visited = Пройдено: { $count }
legend-frontier = В очереди: { $count }
legend-route = Путь: { $count }
legend-no-route = Путь: –
legend-gave-up = Сдаётся
legend-untouched = Не пройдено
legend-head = Сейчас здесь
legend-farthest = Дальше всего: { $steps } { $steps ->
    [one] шаг
    [few] шага
   *[many] шагов
}
how-backtracker =
    Пробей проход в любую новую клетку по соседству.
    Запомни прошлую клетку.
    Если новых соседей нет, вернись на клетку назад.
how-hunt-and-kill =
    Раз за разом пробивай проход в любую новую клетку рядом.
    В тупике ищи по рядам новую клетку у лабиринта и присоедини её.
how-growing-tree =
    Возьми клетку из очереди, чаще последнюю, и пробей проход к новому соседу.
    Поставь этого соседа в очередь.
    Клетка без новых соседей уходит из очереди.
how-prim =
    Каждая новая клетка у лабиринта встаёт в очередь.
    Возьми из очереди любую и пробей проход в лабиринт.
    Теперь эта клетка — часть лабиринта.
how-kruskal =
    Перебери все стены по одной в случайном порядке.
    Если между её сторонами ещё нет пути, сломай стену.
    Если путь есть, оставь её.
how-wilson =
    Из клетки вне лабиринта броди наугад, пока не встретишь лабиринт.
    Проложи проход по своим следам, пропуская все петли.
how-aldous-broder =
    Шагай наугад к любому соседу, пока не обойдёшь все клетки.
    Если клетка новая, сломай стену на входе в неё.
    Если клетка знакомая, просто иди дальше.
how-eller =
    Иди по ряду и бросай монетку: соединять ли соседей, если пути между ними нет.
    Из каждой группы открой хотя бы один проход вниз.
    В последнем ряду соедини все оставшиеся группы.
how-sidewinder =
    Иди по ряду и бросай монетку: продлить коридор или закончить.
    Из каждого коридора открой проход вверх. Верхний ряд — один коридор.
how-binary-tree =
    В каждой клетке бросай монетку. Орёл: пробей проход вверх.
    Решка: пробей проход вправо.
    У верхнего и правого края выбора нет.
how-division =
    Широкую комнату раздели стеной сверху вниз и оставь один проход.
    Высокую комнату раздели стеной поперёк и оставь один проход.
    Дели так же обе части, пока не останутся одни коридоры.
how-breadth-first =
    Возьми из очереди клетку, которая ждёт дольше всех.
    Поставь в очередь её новых соседей.
    От сыра вернись по следам: короче пути нет.
how-a-star =
    Возьми из очереди клетку с наименьшей суммой: шаги до неё плюс примерный остаток.
    Поставь в очередь её новых соседей.
    От сыра вернись по следам: короче пути нет.
how-depth-first =
    Шагни в новую клетку по соседству.
    В тупике вернись на клетку назад.
    Вот и сыр! Путь — это клетки, из которых не пришлось вернуться.
how-wall-follower =
    Держись левой лапой за стену и иди вперёд.
    Снова клетка с твоего пути? Значит, это был крюк.
    Вот и сыр! Убери все крюки, и останется путь.
how-dead-end-filling =
    Залей все тупики, кроме старта и сыра.
    Если соседняя клетка стала тупиком, залей и её.
    Когда тупиков не останется, свободные клетки покажут путь.
play = Пуск
single-step = Шаг
replay = Повтор
timeline = Шкала времени
speed = Скорость

## Records

section-records = Рекорды
no-records = Пройди лабиринт, и здесь появятся твои рекорды.
totals = { $wins } { $wins ->
    [one] победа
    [few] победы
   *[many] побед
} · { $steps } { $steps ->
    [one] шаг
    [few] шага
   *[many] шагов
}
best-runs = Лучшие забеги
run-summary = { $steps } { $steps ->
    [one] шаг
    [few] шага
   *[many] шагов
}, цель { $par }
play-again = Побить свой рекорд
maze-from-file = Лабиринт из файла
first-attempt = Первая попытка
medal-gold = Золото
medal-silver = Серебро
medal-bronze = Бронза
medal-tip = { $medal }: не больше { $steps } { $steps ->
    [one] шага
   *[many] шагов
}

## Options

section-options = Настройки
language = Язык
language-of-system = Как в системе
theme = Тема
theme-light = Светлая
theme-dark = Тёмная
theme-high-contrast = Контрастная
scale = Масштаб
pace = Скорость
steps-a-second = { $count } { $count ->
    [one] шаг
    [few] шага
   *[many] шагов
} в секунду
always-run = Всегда бежать до развилки
show-clock = Показывать время
show-ghost = Гонка с моим рекордом
reduced-motion = Меньше анимации
volume = Громкость
mute = Без звука
tones = Звуки открытых проходов
site = Адрес игры в интернете
site-tip = С ним «Копировать» даст ссылку, которую откроет любой.
site-wrong = Адрес начинается с https:// и пишется без пробелов.
change-keys = Клавиши…

## Keys

keys = Клавиши
reset-keys = Сброс
press-a-key = Нажми клавишу…
keys-rebind = Чтобы сменить клавишу, выбери её в списке и нажми новую.
keys-fixed = Shift с направлением — бег до развилки, две стрелки сразу — шаг наискосок. Ctrl+Z делает ход назад в задачке или возвращает прошлый лабиринт, а Ctrl+Y — наоборот. Ctrl+V открывает скопированный код. Tab ведёт на панель, а Esc — обратно.
keys-pointer = Тяни мышонка, чтобы вести его. Щёлкни по открытому коридору или по следам, и он пойдёт туда. Колёсико меняет масштаб.
keys-gamepad = Геймпад: стик или крестовина — идти, курок — бежать, Start — пауза, Y — заново, A — ждать, лестница или дальше, B — вернуться или ход назад, X — подсказка, нажатие правого стика — сменить вид. В задачке курки мотают ходы назад и вперёд, правый стик заглядывает вперёд, нажатие левого стика ставит закладку, а правого — возвращает к ней.
action-up = Вверх
action-down = Вниз
action-left = Влево
action-right = Вправо
action-up-left = Вверх и влево
action-up-right = Вверх и вправо
action-down-left = Вниз и влево
action-down-right = Вниз и вправо
action-back = К прошлой развилке
action-wait = Ждать, если есть кот
action-take-back = Ход назад в задачке
action-redo = Ход вперёд
action-bookmark = Поставить закладку
action-to-bookmark = К закладке
action-look-ahead = Заглянуть вперёд в задачке
action-stairs = Пойти по лестнице
action-upstairs = На этаж выше
action-downstairs = На этаж ниже
action-view = Глазами мышонка или сверху
action-edit = Рисовать или играть
action-hint = Подсказка
action-pause = Пауза
action-retry = Заново
action-new-maze = Новый лабиринт
action-last-maze = К прошлому лабиринту
action-forward-maze = К следующему лабиринту
action-next = Дальше после победы
action-zoom-in = Приблизить
action-zoom-out = Отдалить
action-zoom-reset = Обычный масштаб
action-mute = Без звука
action-say-again = Где я (экранный диктор)
action-say-more = Подробнее (экранный диктор)
action-panel = Скрыть или показать панель
action-full-screen = Во весь экран
action-keys = Этот список

## Playing

steps = { $count ->
    [one] шаг
    [few] шага
   *[many] шагов
}
par = цель
par-tip = Цель — наименьшее число шагов до сыра.
par-in-fog-tip = В тумане цель — сколько шагов нужно хорошему следопыту.
position = клетка { $x }, { $y }
position-in-circle = кольцо { $ring }, клетка { $place }
pause = Пауза
paused = Пауза
resume = Дальше
assisted = С помощью
assisted-tip = Путь был показан, поэтому за этот лабиринт неделю не будет медали.
crumbs-first = Рано: найди ещё { $count } { $count ->
    [one] крошку
    [few] крошки
   *[many] крошек
}.
hint = Подсказка
hint-an-idea = Идея
hint-the-way = Покажи
two-ways = { $device ->
    [touch] Туда ведут два пути. Смахни наискосок, чтобы выбрать.
   *[other] Туда ведут два пути. Нажми две стрелки сразу, чтобы выбрать.
}
hint-branch-tip = Скажет, верно ли ты идёшь. Стоит 2 очка.
hint-junction-tip = Покажет, куда вернуться. Стоит 5 очков.
hint-route-tip = Покажет часть пути. Стоит 10 очков, и неделю не будет медали.
hint-right-track = Ты на верном пути. Спроси ещё, и увидишь дорогу (10 очков, без медали).
hint-wrong-branch = Ты идёшь не туда. Спроси ещё, и увидишь, куда вернуться (5 очков).
hint-junction = Вернись к кружку, до него { $steps } { $steps ->
    [one] шаг
    [few] шага
   *[many] шагов
}. Спроси ещё, и увидишь дорогу (10 очков, без медали).
hint-route = Иди по стрелкам.

## Puzzles

key-count = Ключи и ворота
wait = Ждать
take-back = Ход назад
scrub = Ходы этой попытки
bookmark = Поставить закладку
to-bookmark = К закладке
no-bookmark = Закладки пока нет.
look-ahead = А что, если?
look-ahead-prompt = { $device ->
    [touch] Нажми на клетку и увидишь, где будет кот. Нажми ещё раз, чтобы пойти туда.
    [pointer] Наведи на клетку и увидишь, где будет кот. Щёлкни, чтобы пойти туда.
    [gamepad] Выбери клетку и увидишь, где будет кот. A — пойти туда, B — выйти.
   *[other] Выбери клетку и увидишь, где будет кот. Enter — пойти туда, Esc — выйти.
}
explore-prompt = Двигай кружок, чтобы осмотреться. Esc — выйти.
no-safe-walk = Прямо туда идти опасно.
second-cat = Два кота
surprise-me = Удиви меня
pieces-go-together = Норке нужен кот, а ящику — кот или лёд. Они добавятся сами.
ladder = Лесенка
ladder-title = Лесенка · задачка { $number }
ladder-rating = Рейтинг
ladder-rung = Задачка { $number } · уровень { $level }, { $name }
ladder-solved = Решено без подсказок: { $count }
ladder-about = Решишь без подсказки — следующая будет чуть труднее. Возьмёшь подсказку — станет легче.
ladder-skip = Пропустить
next-rung = Следующая
more-puzzles = Лесенка задачек
nothing-to-take-back = Ходов ещё не было.
won-stays-won = Здесь уже победа. Нажми «Заново», чтобы сыграть ещё раз.
terminal-too-short = Часть поля не видна: сделай окно терминала выше.
show-rules = Правила
got-it = Понятно
next-rule = Дальше
caught = Кот тебя поймал! Сделай ход назад и попробуй иначе. Штрафа нет.
held-back = Там тебя поймает кот.
crate-stuck = За ящиком нужна пустая клетка.
shutter-shut = Решётка закрыта. Её открывает кнопка.
gate-shut = Эти ворота откроет ключ с той же фигурой.
rule-cat = После каждого твоего хода, даже если ты ждёшь, кот делает два шага к тебе. Если может — вбок, иначе — вверх или вниз.
rule-vertical-cat = Высокий кот делает два шага к тебе, сперва вверх или вниз.
rule-slow-cat = Круглый кот делает один шаг к тебе, сперва вбок.
rule-slow-vertical-cat = Высокий круглый кот делает один шаг к тебе, сперва вверх или вниз.
rule-hole = Ты пролезешь в норку в стене, а кот — нет.
rule-ice = По льду ты скользишь до стены или до обычного пола.
rule-gate = Ключ открывает ворота с той же фигурой.
rule-flap = Дверца открывается только по стрелке.
rule-switch = Кнопка открывает и закрывает фиолетовые решётки. Наступить на неё может и кот.
rule-shutter = Закрытая решётка — как стена. Её откроет лишь кнопка.
rule-crate = Упрись в ящик, и он сдвинется на одну клетку, если там пусто. Коту через него не пройти.
rule-tip-cat = Он шагает только к тебе, так что замани его за стену. Дойдёшь до сыра — сразу победишь.
rule-tip-vertical-cat = На жетоне кота видно, куда он идёт сперва и сколько делает шагов.
rule-tip-slow-cat = Он не быстрее тебя, но может загнать в угол.
rule-tip-slow-vertical-cat = Он не быстрее тебя, но может загнать в угол.
rule-tip-hole = Для кота это стена.
rule-tip-ice = Одно скольжение — один шаг. Всё по пути ты подбираешь. Скользишь только ты.
rule-tip-gate = Наступи на ключ, и его ворота откроются для всех.
rule-tip-flap = С другой стороны это стена — и для тебя, и для кота.
rule-tip-switch = Все решётки меняются разом. Закрытая — как стена. Чтобы нажать ещё раз, сойди и наступи снова.
rule-tip-shutter = Когда прутья ушли в пол, пройти может любой.
rule-tip-crate = Тянуть его нельзя, так что берегись углов.
moves-legend = Ответ:
moves-legend-with-wait = Ответ (• — ждать):
par-in-puzzle-tip = Цель — наименьшее число ходов до победы.
hint-winnable-tip = Скажет, можно ли ещё победить. Стоит 2 очка.
hint-take-back-tip = Скажет, сколько сделать ходов назад. Стоит 5 очков.
hint-idea-tip = Отметит, что должно случиться дальше. Стоит 5 очков.
hint-solution-tip = Покажет всё решение. Стоит 10 очков.
hint-moves-tip = Покажет пять следующих ходов. Стоит 10 очков, и неделю не будет медали.
hint-can-win = Победить можно за { $turns } { $turns ->
    [one] ход
    [few] хода
   *[many] ходов
}. Спроси ещё — будет идея (5 очков).
hint-cannot-win = Отсюда уже не победить. Спроси ещё, и узнаешь, на сколько ходов вернуться (5 очков).
hint-take-back = Сделай { $turns } { $turns ->
    [one] ход
    [few] хода
   *[many] ходов
} назад. Спроси ещё — будет идея (5 очков).
hint-take-back-first = Сделай { $turns } { $turns ->
    [one] ход
    [few] хода
   *[many] ходов
} назад, и увидишь, как идти дальше.
hint-moves = Дальше:  { $moves }
hint-moves-with-wait = Дальше:  { $moves }   (• — ждать)
hint-too-hard = Эта задачка слишком велика для подсказки.
hint-idea-lure = Замани кота на клетку с меткой.
hint-idea-push = Передвинь ящик на клетку с меткой.
hint-idea-fetch = Забери то, что на клетке с меткой.
hint-idea-press = Наступи на кнопку с меткой.
hint-idea-reach = Дойди до клетки с меткой.
hint-idea-cheese = Теперь — за сыром.
hint-after-idea = Следующая подсказка покажет ходы, но лишит медали.
hint-idea-take-back = Сперва сделай { $turns } { $turns ->
    [one] ход
    [few] хода
   *[many] ходов
} назад. Метка покажет, что должно быть потом.
solution-playing = Это решение. Сделай ход, чтобы играть дальше.
terminal-keys-puzzle = ←↑↓→ · . ждать · U назад · Y вперёд · K закладка · J к ней · H подсказка · R заново · N новая · P пауза · Q выход
terminal-caught = Кот тебя поймал! U — ход назад, R — заново.
terminal-lesson = { $tile }  { $rule } (Enter: понятно)
no-puzzle = Хорошая задачка тут не помещается. Увеличь поле или возьми меньше фишек.
too-many-keys = Здесь хватит места только на { $most } { $most ->
    [one] ключ
    [few] ключа
   *[many] ключей
}. Возьми меньше или увеличь лабиринт.
pieces-not-square = Фишкам задачек, таким как коты и лёд, нужны квадратные клетки и один этаж без мостов.
pieces-too-many = В лабиринте может быть до 2 котов, 2 ящиков, 4 ворот, 8 кнопок и 32 решёток.
pieces-cell = Фишке нельзя стоять на клетке { $cell }: это старт, блок или место вне лабиринта.
pieces-crowded = Кнопке или ящику нужна своя клетка, а клетка { $cell } занята.
pieces-passage = Воротам, норке, дверце или решётке нужен свой проход, а между клетками { $first } и { $second } его нет.
pieces-too-many-states = Эту задачку не решить: она слишком велика. В ней больше { $most } { $most ->
    [one] позиции
   *[many] позиций
}.
read-pictured-extras = На картинке есть крошки, ворота, мосты, этажи или фишки задачки. Лучше открой её код или JSON.
export-extras = Текстом не записать ворота, мосты, этажи и фишки задачки. Сохрани лабиринт как PDF, картинку или JSON.

## Bridges, floors and first person

bridges = Мосты
floors = Этажи
floor-of = этаж { $floor } из { $floors }
upstairs = Наверх
downstairs = Вниз
rule-bridge = По мосту и под мостом иди только прямо.
rule-tip-bridge = Путь под мостом — один шаг. Свернуть на другую дорожку нельзя.
rule-stairs = Лестница ведёт на то же место этажом выше или ниже.
rule-tip-stairs = Встань на неё и иди наверх или вниз. Сыр на верхнем этаже.
terminal-stairs = Лестница! Нажми F.
view-first-person = Глазами мышонка
view-above = Сверху
view-not-puzzles = Задачка всегда видна сверху.
first-person-keys = { $device ->
    [touch] Нажми впереди — шаг, нажми сбоку — поворот.
    [pointer] Щёлкни впереди — шаг, щёлкни сбоку — поворот.
    [gamepad] Вверх — шаг, влево или вправо — поворот.
   *[keyboard] ↑ вперёд, ↓ назад, ← → поворот.
}
par-in-first-person-tip = Когда смотришь глазами мышонка, цель — сколько шагов нужно хорошему следопыту.

## The editor

draw = Рисовать
edit-this-maze = Изменить лабиринт
back-to-drawing = Назад к рисунку
tool-wall = Стена
tool-route = Путь
tool-solid = Блок
tool-eraser = Ластик
tool-start = Старт
tool-cheese = Сыр
tool-crumb = Крошка
tool-cat = Кот
tool-ice = Лёд
tool-hole = Норка
tool-gate = Ворота
tool-key = Ключ
tool-flap = Дверца
tool-switch = Кнопка
tool-shutter = Решётка
tool-crate = Ящик
tool-tip-wall = { $device ->
    [touch] Веди по линиям, чтобы рисовать стены. Два пальца — масштаб.
   *[other] Веди по линиям, чтобы рисовать стены. Правая кнопка стирает.
}
tool-tip-route = Проведи от мышонка до сыра и нажми «Достроить».
tool-tip-solid = Закрась клетки, и в них никто не войдёт.
tool-tip-eraser = Проведи по стене или фишке, чтобы стереть её.
tool-tip-start = Выбери клетку, откуда побежит мышонок.
tool-tip-cheese = Выбери клетку для сыра.
tool-tip-crumb = Положи до восьми крошек: их надо собрать раньше сыра.
tool-tip-cat = Посади одного или двух котов. Выбери кота снова — будет другой.
tool-tip-ice = Залей клетки льдом: мышонок по нему скользит.
tool-tip-hole = Выбери линию для норки: в неё пролезет только мышонок.
tool-tip-gate = Выбери линию для ворот. Потом положи ключ.
tool-tip-key = Выбери клетку для ключа в кружке или тяни любой ключ.
tool-tip-flap = Выбери линию для дверцы в одну сторону. Выбери снова, чтобы развернуть её, и ещё раз, чтобы убрать.
tool-tip-switch = Поставь кнопку: она открывает и закрывает все решётки.
tool-tip-shutter = Выбери линию для закрытой решётки. Выбери снова, чтобы открыть её, и ещё раз, чтобы убрать.
tool-tip-crate = Поставь один или два ящика: их толкает мышонок.
edit-undo = Отмена
edit-redo = Вернуть
finish-it = Достроить
finish-it-tip = Вырастит лабиринт вокруг твоего пути и стен. Нажми ещё раз — будет другой.
nothing-to-finish = Для новых стен нет места. Сначала сотри несколько.
play-it = Играть
play-solution = Решение
blank = Стереть
draft-thinking = Проверяем…
draft-winnable = Можно пройти
draft-difficulty = сложность
draft-cheese-cut-off = Мышонку не добраться до сыра
draft-crumb-cut-off = Мышонку не собрать все крошки
draft-caught = Мимо кота пока не пройти
draft-no-way-back = За один забег всё пока не собрать
draft-slides-past = По льду пока не добраться
draft-too-many-states = Слишком сложно: уменьши поле или убери фишку
edit-too-large = Редактор открывает лабиринты не больше 100 × 100 клеток.
edit-not-flat = Редактор открывает лабиринты в один этаж и без мостов.
edit-occupied = Здесь уже что-то есть.
edit-not-square = Котам, льду, норкам и дверцам нужны квадраты.
edit-has-tiles = В поле и в пещере есть блоки, а тонких стен нет.
edit-no-gate = Сначала поставь ворота, и ключ появится с ними.
edit-needs-side = Держи Shift и нажми стрелку, чтобы рисовать с той стороны.
reminder-editor = { $device ->
    [touch] Два пальца: сдвиг и масштаб
    [keyboard] Shift+стрелка рисует · пробел ставит
   *[pointer] Правая стирает · колёсико: масштаб
}
keys-editor = В редакторе: клавиши от 1 до 0, G, I, K, L, O и X выбирают инструмент. Стрелки двигают курсор, Shift со стрелкой рисует, пробел ставит. Ctrl+Z — отменить, Ctrl+Y — вернуть. Средняя кнопка сдвигает поле, Esc — выход.
maze-name = Название
my-maze = Мой лабиринт
my-mazes = Альбом
keep = Добавить в альбом
no-mazes = Нарисуй лабиринт и добавь в альбом — он появится здесь.
draft-kept = Лабиринт «{ $name }» теперь в альбоме.
draft-kept-for-you = Твой прошлый рисунок лежит в альбоме под названием «{ $name }».
open-maze = Открыть «{ $name }»
delete-maze = Удалить «{ $name }»
rename-maze = Переименовать «{ $name }»
restore-maze = Вернуть «{ $name }»
deleted-mazes = Удалённые лабиринты и старые версии. Выбери, что вернуть.

## Races and challenges

two-players = Два игрока
player = Игрок { $number }
head-start = Фора
head-start-seconds = { $seconds ->
    [0] Нет
   *[other] { $seconds } с
}
racer-waits = ждёт { $seconds } с
tally-tip = Выиграно раундов
clear-tally = Сбросить счёт
next-round = Новый раунд
round-ready = { $device ->
    [touch] Смахивай на своей половине экрана. На неё указывает стрелка вверху, рядом с твоим мышонком.
   *[other] Кто первым добежит до сыра? На старт, внимание, марш!
}
round-head-start = { $player } стартует раньше, а соперник ждёт.
round-won = { $player } выигрывает раунд!
round-tied = Ничья!
reminder-race = Игрок 1: буквы · игрок 2: стрелки
keys-race = В гонке: у игрока 1 — WASD, левый Shift и B. У игрока 2 — стрелки, правый Shift и Backspace. Если геймпад один, он у игрока 2, а если два — у каждого свой.
race-not-cats = Лабиринт с котом, ящиком или кнопкой — для одного игрока.
race-not-floors = Лабиринт с этажами — для одного игрока.
race-too-large = Для гонки нужен лабиринт не больше 100 × 100 клеток.
race-solo = Поход, игра дня, лесенка и вызовы — для одного игрока.
race-solo-run = Этот забег начат в одиночку, поэтому гонки не будет.
race-no-hints = В гонке нет подсказок.
view-not-races = Гонка всегда видна сверху.
copy-challenge = Копировать вызов
challenge-copied = Скопировано. Кто откроет, побежит наперегонки с твоим призраком.
challenge-time = Вызов! Обгони призрака: его время { $time }. Он стартует вместе с тобой.
challenge-turns = Вызов! Призрак победил за { $turns } { $turns ->
    [one] ход
    [few] хода
   *[many] ходов
}.
challenge-won = Рекорд призрака ({ $mark }) побит!
challenge-tied = Ничья с призраком: { $mark }
challenge-lost = Рекорд призрака ({ $mark }) устоял
challenge-too-long = Вызов вмещает не больше { $most } { $most ->
    [one] хода
   *[many] ходов
}, а этот забег длиннее.
challenge-damaged = Вызов повреждён или обрезан. Скопируй его ещё раз целиком.
challenge-impossible = Забег из этого вызова не ведёт к победе.

## At the goal

congratulations = Молодец, сыр найден!
well-done = Молодец!
score = счёт
classic-score = классический счёт
new-best = Новый рекорд!
hints-cost = За подсказки: минус { $points } { $points ->
    [one] очко
    [few] очка
   *[many] очков
}
next-harder = Чуть труднее
next-level = Дальше
legend-yours = Твой путь
legend-shortest = Кратчайший путь
worst-turn = × Самый длинный крюк: { $steps } { $steps ->
    [one] шаг
    [few] шага
   *[many] шагов
}
worst-turn-tip = Повтор с этого места

## In a terminal

terminal-keys = ←↑↓→ · H подсказка · B назад · R заново · N новый · U отмена · P пауза · Q выход
terminal-keys-won = Enter дальше · R заново · N новый · повтор: пробел , . + - · Q выход
terminal-bump = Бум! Там стена.
terminal-not-square = В терминале клетки только квадратные. N — новый лабиринт. Забег сохранён.

## Problems

cannot-save = Scurry не может сохранить игру в { $path } ({ $cause }).
play-on = Можешь играть дальше, а Scurry будет пробовать снова.
storage-full = Scurry не может сохранить игру в этом браузере: хранилище заполнено или закрыто. В «Рекордах» можно сохранить прогресс в файл.
work-failed = Браузер не справился. Попробуй что-нибудь поменьше.
progress-about = Перенеси медали, забеги и рисунки на другое устройство. Загрузка только добавляет и ничего не стирает.
progress-copied = Скопировано. В другой игре Scurry открой «Рекорды» и нажми «Вставить».
progress-paste = Вставить прогресс
progress-copy = Копировать прогресс
progress-elsewhere = Уже играешь в браузере? Скопируй там прогресс в «Рекордах» и вставь его сюда.
progress-at-risk = Этот браузер может забыть твой прогресс. Чтобы не потерять его, скопируй и вставь в Scurry на главном экране или в другом браузере.
progress-save = Сохранить прогресс в файл…
progress-load = Загрузить прогресс…
progress-loaded = Прогресс загружен. Побед: { $wins }. Рисунков: { $mazes }.
progress-unreadable = Это не файл прогресса Scurry, или он повреждён. Ничего не изменилось.
progress-newer = Этот прогресс из более новой версии Scurry. Обнови игру, чтобы загрузить его.
quit-unsaved = Твой последний прогресс не сохранён.
quit-again = Закрой окно ещё раз, чтобы всё равно выйти.
save-damaged = Файл сохранения повреждён. Он оставлен без изменений: { $path }.
save-newer = Файл { $path } из более новой версии Scurry. Он останется как есть: эта версия не может в него сохранять.
run-unusable = Сохранённая игра не подходит к своему лабиринту, её не продолжить.
no-route = В этом лабиринте нет пути, поэтому играть в него нельзя.
too-large-to-play = В этом лабиринте { $cells } { $cells ->
    [one] клетка
    [few] клетки
   *[many] клеток
}, а для игры можно не больше { $most }.
too-many-cells = Слишком много. Этим способом можно построить не больше { $most } { $most ->
    [one] клетки
   *[many] клеток
}.
too-many-crumbs = Здесь хватит места только на { $most } { $most ->
    [one] крошку
    [few] крошки
   *[many] крошек
}. Возьми меньше или увеличь лабиринт.
empty-mask = В контуре слишком мало клеток. Увеличь лабиринт или выбери картинку с тёмной фигурой.
cannot-make = Такой лабиринт не построить: { $cause }
cancelled = Отменено.
code-character = Это не код: в кодах не бывает «{ $found }».
code-length = В этом коде { $count } { $count ->
    [one] знак
    [few] знака
   *[many] знаков
}: чего-то не хватает или что-то лишнее.
seed-is-no-code = Это не код, поэтому текст станет зерном.
code-typo = В коде опечатка. Проверь каждый знак.
code-newer = Этот код из более новой версии Scurry. Обнови игру, чтобы открыть его.
read-start-assumed = Старт не отмечен, поэтому он слева вверху.
read-goal-assumed = Финиш не отмечен, поэтому он справа внизу.
read-line-skipped = Строка { $line } не относится к лабиринту и пропущена.
read-more-mazes = В строке { $line } начинается ещё один лабиринт. Открыт только первый.
read-code-dropped = Код в файле не совпал с лабиринтом и отброшен.
read-symbols = Знак «{ $wall }» считается стеной.
read-start-mark = Знак «{ $symbol }» считается стартом.
read-goal-mark = Знак «{ $symbol }» считается финишем.
read-ends-stated = Старт и финиш найдены по числам в файле.
read-ends-pictured = Старт и финиш найдены по меткам на картинке.
read-straightened = Картинка выровнена. Если какая-то стена неверна, поправь её в редакторе.
read-traced = Картинка обведена. Тяни мышонка по её коридорам.
read-goal-in-middle = Вход всего один, поэтому сыр в середине.
read-place-mouse = В файле не видно, где старт. Поставь туда мышонка.
read-place-cheese = Теперь положи сыр на финиш.
read-mend = В прочитанном лабиринте нет пути. Сотри лишнюю стену.
read-failed = Файл не читается: { $cause }
read-unrecognised = В этом файле лабиринт не найден. Scurry открывает фото, картинки, лабиринты из текста, карты Moving AI и свой JSON.
read-empty = Этот файл пуст.
read-pdf = Это PDF. Сохрани его как JPEG или вставь код, который напечатан под лабиринтом.
read-other-layout = Это файл в формате другой программы: в нём нет простых рядов из стен и пола.
read-walls-unclear = Стенами могут быть и «{ $first }», и «{ $second }». Обозначь стены знаком # и открой файл снова.
read-ends-unclear = Неясно, где старт и финиш, а для редактора лабиринт слишком велик. Запусти scurry play с --from и --to.
read-bad-picture = Картинка повреждена или сохранена не до конца.
read-not-picture = Это не картинка PNG, JPEG, GIF, BMP, WebP или SVG.
read-too-large = Файл слишком велик, его не открыть.
read-character = Строка { $line }, столбец { $column }: «{ $found }» здесь не подходит ни как стена, ни как пол, ни как метка.
read-misaligned = Строка { $line }, столбец { $column }: это место сдвинуто относительно всего лабиринта.
read-row-length = В строке { $line } — { $found } { $found ->
    [one] клетка
    [few] клетки
   *[many] клеток
}, а в остальных — по { $expected }.
read-map-header = Строка { $line }: заголовок карты или её ряды неполные.
read-two-starts = В файле два старта: в строке { $first_line }, столбце { $first_column } и в строке { $line }, столбце { $column }.
read-gaps = По проходам во внешней стене ({ $count }) не понять, где старт и финиш. Отметь их буквами S и E или запусти scurry play с --from и --to.
read-json-syntax = Строка { $line }, столбец { $column }: ошибка в JSON.
read-json-missing = В JSON нет поля «{ $field }», а оно нужно лабиринту Scurry.
read-json-value = В поле «{ $field }» в JSON стоит { $value }, и это не сходится с остальным лабиринтом.
read-newer = Этот файл из более новой версии Scurry. Обнови игру, чтобы открыть его.
read-no-walls = Вся картинка одного цвета, стен на ней нет.
read-no-grid = Лабиринт на картинке не найден. Стены должны быть чёткими, без разрывов и видны целиком.
read-not-utf8 = Знаки этого лабиринта в старой кодировке. Сохрани его в UTF-8 и открой снова.
read-other-picture = Scurry не открывает такие картинки. Сохрани её как JPEG.
read-progress-file = Это файл прогресса, а не лабиринт. Загрузи его в «Рекордах».
read-sokoban = Это уровень игры «Сокобан», а её ящики — не часть лабиринта.
read-complex-svg = Этот SVG слишком сложный. Сохрани его как PNG.
doubt-ends = На картинке плохо видно, где старт и где финиш.
doubt-several-mazes = На картинке несколько лабиринтов. Поставь мышонка и сыр в нужный.
doubt-faint-lines = Некоторые линии бледные. Проверь, все ли стены найдены.
doubt-same-spot = Мышонок и сыр на одном месте. Передвинь мышонка или сыр.
doubt-no-route = Между этими точками нет пути. Поставь обе внутри одного лабиринта, у самого края.
question-mouse = Где старт?
question-cheese = Где финиш?
question-confirm = Всё верно?
question-mouse-button = Мышонок
question-cheese-button = Сыр
question-picture = Картинка
question-how = Укажи старт, а потом финиш.
question-walls = Найденные стены показаны синим.
question-traced = Они обведены по картинке.
read-no-goal = В лабиринте нет финиша, отдельного от старта.
read-crumbs = В лабиринте может быть до 8 крошек, каждая на своей клетке.
read-end-in-wall = Старт или финиш не на свободной клетке.
export-small-cells = Клетки всего по { $millimetres } мм, карандашу будет тесно. Уменьши лабиринты или их число на странице.
export-missing-characters = Эти буквы не напечатать, поэтому в названии вместо них знаки вопроса: { $characters }
export-marks-left-out = В этом формате есть только стены, поэтому метки пропущены.
export-crumbs-left-out = В таблицу входит один сыр, без крошек, поэтому остальное пропущено. На карте клеток видно всё.
export-no-qr-code = У одного из лабиринтов нет достаточно короткого кода, поэтому он без QR-кода.
export-not-square = Текстом можно сохранить только лабиринты из квадратов.
export-too-many-cells = Этот формат вмещает не больше { $most } { $most ->
    [one] клетки
   *[many] клеток
}. Сохрани лабиринт как текст или JSON.
export-cell-size = Картинка выйдет слишком большой. Выбери размер клетки не больше { $most }.
export-failed = Не удалось записать файл: { $cause }
export-file-failed = Не удалось записать { $path }: { $cause }
export-partly = Записаны эти файлы: { $files }

## Players

players = Игроки
player-title = Игрок
who-is-playing = Кто играет?
players-about = У каждого игрока свой мышонок, медали и настройки.
player-new = Новый игрок
player-change = Изменить: { $name }
player-name = Имя
player-name-taken = Это имя есть или было у другого игрока.
player-mouse = Мышонок
player-done = Готово
player-remove = Убрать
players-removed = Убраны, но весь прогресс цел
player-removed = Игрок убран, но его прогресс цел. Вернуть его можно в разделе «Игроки».
player-restore = Вернуть: { $name }
player-unsaved = Игру не удалось сохранить, поэтому игрок не сменился.
coat-taken = Этот мышонок у другого игрока.
coat-grey = Серый
coat-violet = Фиолетовый
coat-brown = Коричневый
coat-pink = Розовый
coat-blue = Синий
coat-green = Зелёный
coat-yellow = Жёлтый
coat-white = Белый
coat-red = Красный
coat-black = Чёрный
coat-orange = Оранжевый
coat-teal = Бирюзовый
progress-whose = Кому добавить этот прогресс?
progress-of = В этом файле прогресс игрока { $name }.
progress-of-nobody = В файле не сказано, чей это прогресс.

## Packs

packs = Наборы
packs-about = Набор — это несколько лабиринтов по порядку. Его можно отправить другу или классу одной ссылкой, файлом или книжкой.
packs-removed = Убранные
pack-remove = Убрать «{ $name }»
pack-new = Новый набор
pack-paste = Вставить набор
pack-open = Открыть файл…
pack-untitled = { $count } { $count ->
    [one] лабиринт
    [few] лабиринта
   *[many] лабиринтов
}
pack-maze-number = Лабиринт { $number }
pack-progress = Пройдено { $done } из { $count }
pack-welcome = В этом наборе { $count } { $count ->
    [one] лабиринт
    [few] лабиринта
   *[many] лабиринтов
}.
pack-mazes = Все лабиринты набора
pack-play = Играть
pack-go-on = Продолжить
pack-next = Следующий
pack-finish = Готово
pack-done = Все лабиринты пройдены!
pack-ended = Это был последний лабиринт набора.
pack-view-mazes = Лабиринты
pack-view-share = Отправить
pack-view-class = { $count ->
    [0] Итоги класса
   *[other] Итоги класса ({ $count })
}
pack-title-hint = Например, «Неделя 3»
pack-from-new = Новые
pack-new-about = Они как лабиринт на вкладке «Игра»: { $style }, { $shape }, { $width } × { $height }. Нужны другие? Сначала измени его.
pack-pick = Выбери свои лабиринты в том порядке, в каком их проходить.
pack-no-drawings = Своих лабиринтов пока нет. Нарисуй лабиринт и нажми «Добавить в альбом».
pack-drawing-large = Слишком велик
pack-make = { $count ->
    [0] Собрать набор
    [one] Собрать { $count } лабиринт
    [few] Собрать { $count } лабиринта
   *[many] Собрать { $count } лабиринтов
}
pack-unwinnable = Лабиринт «{ $name }» нельзя пройти. Исправь его или не бери в набор.
pack-copy = Копировать набор
pack-save = Сохранить в файл…
pack-print = Напечатать книжку…
pack-qr = QR-код, который открывает этот набор
pack-share-about = Весь набор хранится в самой ссылке и в QR-коде. На сервер ничего не отправляется.
pack-no-site = Получатель открывает «Наборы» и нажимает «Вставить набор». Для ссылки и QR-кода укажи в «Настройках» адрес игры в интернете.
pack-long-qr = Набор слишком длинный для QR-кода. Отправь ссылку или файл.
pack-long-link = Набор слишком длинный для ссылки. Отправь его файлом.
pack-bad-code = В строке { $line } этого набора код с ошибкой.
pack-no-code = В строке { $line } этого набора нет кода. Название может быть только в первой строке.
pack-two-codes = В строке { $line } этого набора два кода. Каждому лабиринту нужна своя строка.
pack-empty = В этом наборе нет лабиринтов.
pack-too-large = Слишком много. В наборе может быть до { $mazes } { $mazes ->
    [one] лабиринта
   *[many] лабиринтов
}, а в них всего до { $cells } { $cells ->
    [one] клетки
   *[many] клеток
}.
pack-long-name = «{ $start }…» — слишком длинно. В названии или имени может быть до { $most } { $most ->
    [one] буквы
   *[many] букв
}.
pack-damaged = Текст повреждён или обрезан. Скопируй его ещё раз целиком.
result-name = Твоё имя
result-copy = Копировать результат
result-needs-name = Чтобы сдать результат, сначала введи своё имя.
result-about = Он подписан: { $name }. Отправь его тому, кто дал тебе этот набор.
result-summary = { $name }: пройдено { $done } из { $count } в наборе «{ $title }».
result-copied = Скопировано. Вставь это в сообщение.
results-paste = Вставить результаты
results-checked = { $packs ->
    [1] Проверено результатов: { $count }.
    [one] Проверено результатов: { $count }. Они из { $packs } набора, у каждого своя таблица.
   *[many] Проверено результатов: { $count }. Они из { $packs } наборов, у каждого своя таблица.
}
result-left-out = Результат номер { $number } пропущен.
class-about = Каждый ученик нажимает «Копировать результат» и присылает тебе этот текст. Вставь их сюда по одному или все сразу: игра повторит ходы и проверит каждую победу.
class-legend = Галочка — победа и число шагов, лампочка — победа с помощью. Прочерк — победы пока нет. Крестик — ходы не ведут к победе.
class-done = Итого
class-no-name = Без имени
class-fewest = Меньше всего шагов
class-won = победа за { $steps } { $steps ->
    [one] шаг
    [few] шага
   *[many] шагов
}, { $time }
class-helped = победа с помощью за { $steps } { $steps ->
    [one] шаг
    [few] шага
   *[many] шагов
}, { $time }
class-wrong = ходы не ведут к победе
class-unfinished = не пройден
watched-playing = Игра сама показывает эти ходы. В рекорды они не идут.
watched-over = Эти ходы не ведут к сыру. «Заново» покажет их ещё раз.
watched-no-record = Показанные ходы не идут в рекорды

## Play by ear. A screen reader says these after every turn, so they are as short as can be.

ear-board = Лабиринт. Стрелки — идти. { $again } — где ты, { $more } — подробнее, { $look } — осмотреть задачку. Tab — к кнопкам, Esc — обратно.
ear-comma = { ", " }
ear-open = Открыто: { $ways }.
ear-shut = Закрыто: { $ways }.
ear-no-way = Проходов нет.
ear-facing = Смотришь { $way }.
way-up = вверх
way-down = вниз
way-left = влево
way-right = вправо
way-up-left = вверх-влево
way-up-right = вверх-вправо
way-down-left = вниз-влево
way-down-right = вниз-вправо
way-upstairs = на этаж выше
way-downstairs = на этаж ниже
ear-way-with = { $way } ({ $remark })
ear-visited = пройдено
ear-here = Здесь: { $things }.
ear-thing-at = { $thing }: { $place }.
ear-up = { $count } вверх
ear-down = { $count } вниз
ear-left = { $count } влево
ear-right = { $count } вправо
ear-floors-up = { $count } { $count ->
    [one] этаж
    [few] этажа
   *[many] этажей
} вверх
ear-floors-down = { $count } { $count ->
    [one] этаж
    [few] этажа
   *[many] этажей
} вниз
ear-same-cell = здесь
thing-mouse = мышонок
thing-cheese = сыр
thing-crumb = крошка
thing-cat = кот
thing-vertical-cat = высокий кот
thing-slow-cat = круглый кот
thing-slow-vertical-cat = высокий круглый кот
thing-ice = лёд
thing-hole = норка
thing-flap = дверца
thing-switch = кнопка
thing-shutter = решётка
thing-crate = ящик
thing-rock = камень
thing-gate = ворота { $number }
thing-key = ключ { $number }
ear-wall = Стена.
ear-blocked = Не пройти.
ear-got-crumb = Крошка у тебя.
ear-got-key = Ключ у тебя.
ear-switched = Решётки сдвинулись.
ear-caught = Кот тебя поймал! { $key } — ход назад.
ear-taken-back = Ход назад.
ear-restarted = Снова на старте.
ear-bookmarked = Закладка поставлена.
ear-paused = Пауза. { $key } — дальше.
ear-won = Шагов: { $steps }. Цель: { $par }. { $key } — дальше.
ear-medal = Медаль: { $medal }.
ear-position = Столбец { $column }, ряд { $row }.
ear-size = Ширина лабиринта { $width }, высота { $height }.
ear-steps = Шагов: { $steps }.
ear-fog = Вокруг туман.
ear-wall-cell = Сплошная стена.
ear-walk-safe = Если пойти сюда:
ear-walk-caught = По пути сюда тебя поймает кот.
ear-won-before = { $name }, пройдено

## The page that loads the browser game. These are plain lines, with no values.

page-loading = Загрузка…
page-no-graphics = Для Scurry нужен WebGL2, а в этом браузере он выключен или его нет. Попробуй другой браузер или включи аппаратное ускорение.
page-not-loaded = Не удалось загрузить Scurry. Проверь интернет и обнови браузер, если он устарел.
page-stopped = Игра Scurry остановилась. Последнее сохранение цело.
page-again = Ещё раз
page-copy = Скопируй это:
page-paste = Вставь сюда код или ссылку:
