## The panel

free-play = 自由玩
journey = 旅程
daily = 每日
fold-panel = 收起面板
unfold-panel = 顯示面板
menu = 選單
reminder = { $device ->
    [touch] 滑動、拖曳或輕點來移動
    [pointer] 點一下或拖曳來移動
    [gamepad] 搖桿移動 · { $hint } 提示
   *[keyboard] 方向鍵移動 · { $hint } 提示 · { $keys } 按鍵表
}
reminder-escape = 按 Esc 繼續操控老鼠
style = 類型
style-corridors = 走道
style-field = 原野
style-cave = 洞穴
style-puzzle = 謎題
size = 大小
width = 寬度
height = 高度
rings = 圈數
difficulty = 難度
came-out-as = 這次做出來的難度是 { $level } 級。
level-1 = 入門
level-2 = 輕鬆
level-3 = 簡單
level-4 = 普通
level-5 = 曲折
level-6 = 傷腦筋
level-7 = 困難
level-8 = 超難
level-9 = 刁鑽
level-10 = 魔王級
seed = 種子
seed-hint = 任何字詞或代碼
new-maze = 新迷宮
retry = 重來
undo = 上個迷宮
undo-tip = 回到上一個迷宮
no-earlier-maze = 已經沒有上一個迷宮了。
no-later-maze = 已經沒有下一個迷宮了。
run-caught-up = 你在另一個視窗走得比較遠，就從那裡繼續吧。
run-won-elsewhere = 你已經在另一個視窗走完這個迷宮了。
cancel = 取消
close = 關閉
dismiss = 好

## Shape and rules

section-rules = 形狀與規則
classic-rules = 經典規則
shape = 形狀
shape-square = 方格
shape-hex = 六角形
shape-triangle = 三角形
shape-circle = 圓形
outline = 外形
outline-none = 無
outline-heart = 愛心
outline-star = 星星
outline-mouse = 老鼠
outline-tree = 大樹
outline-triangle = 三角形
outline-hexagon = 六角形
outline-ring = 圓環
outline-letters = 名字或字詞
letters = 文字
first-letters = 你好
letters-length = 請輸入 1 到 { $most } 個字。
letters-missing = 這些字畫不出來：{ $characters }
letters-too-small = 這些字至少要 { $width } × { $height } 格才看得清楚。
outline-picture = 你的圖片
outline-open-picture = 使用圖片…
algorithm = 演算法
algorithm-automatic = 配合難度
algorithm-backtracker = 回溯法
algorithm-hunt-and-kill = 狩獵法
algorithm-growing-tree = 生長樹
algorithm-prim = Prim
algorithm-kruskal = Kruskal
algorithm-wilson = Wilson
algorithm-aldous-broder = Aldous-Broder
algorithm-eller = Eller
algorithm-sidewinder = 響尾蛇
algorithm-binary-tree = 二元樹
algorithm-division = 分割法
about-automatic = 依照難度量身打造。
about-backtracker = 走道又長又彎，岔路很少。
about-hunt-and-kill = 長長的走道，一排一排長出來。
about-growing-tree = 彎彎曲曲，常常分岔。
about-prim = 像長滿了刺，有很多短短的死路。
about-kruskal = 到處都很平均，岔路短短的。
about-wilson = 每種迷宮出現的機會都一樣。
about-aldous-broder = 每種迷宮出現的機會都一樣，是一口氣走出來的。
about-eller = 一次做出一排。
about-sidewinder = 最上面一排全通，往上很好走。
about-binary-tree = 所有的路都偏向同一邊。
about-division = 牆又長又直，房間裡還有房間。
loops = 環路
ends = 起點和起司
ends-usual = 在老地方
ends-corners = 在斜對角
ends-sides = 一左一右
ends-centre = 起司在中間
ends-farthest = 走起來最遠
ends-random = 哪裡都可以
crumbs = 餅乾
fog = 迷霧

## Journey and daily

journey-level = 第 { $number } 關，共 { $count } 關
level-locked = 要先通過前面的關卡喔。
skip-to-maze = 跳到迷宮關
skip-scene = 跳過
mouse-hole = 老鼠洞
hole-is-open = 有個老鼠洞打開了
mouse-hole-of = { $place }：老鼠洞
mouse-hole-about = { $place }藏著四道很難的謎題。在那裡贏得獎牌就能解鎖。
medals-lacking = 在這個地方再贏 { $count } 面獎牌。
journey-complete = 你走完整趟旅程了！
prompt-move = 用方向鍵 ← ↑ ↓ → 或拖曳老鼠，走到起司那裡。
prompt-dead-ends = 遇到死路？回頭就好。小點點是你走過的地方。
prompt-run = { $device ->
    [touch] 滑一下，就能一路跑到下個岔路口。
   *[other] 按住 Shift 跑到下個岔路口，按 B 回到上一個。
}
prompt-field = 一大片原野：找出繞過石頭的最短路線。
prompt-hex = { $device ->
    [touch] 六角形！斜著滑，或拖曳老鼠。
   *[other] 六角形！同時按兩個方向鍵就能斜著走。
}
prompt-cave = 這是洞穴：找出從最上面到最下面的路。
prompt-loops = 現在不只一條路了。哪一條最短呢？
prompt-crumbs = 先撿完餅乾，再去吃起司。
prompt-triangle = 三角形！按哪個方向，就走最接近那個方向的開口。
prompt-mask = 迷宮可以做成任何外形。
prompt-circle = 起司在正中央。同時按兩個方向鍵就能斜著走。
prompt-fog = 起霧了！你只看得到眼前的走道，看過的地方會記住。
prompt-finale = 最後一個迷宮。慢慢來，祝你好運！
daily-about = 大家的題目都一樣。挑一天來玩吧。
daily-result = Scurry { $date } · { $score } 分
story-tries = 試了 { $count } 次
story-catches = 被抓 { $count } 次
story-take-backs = 倒退 { $count } 次
story-hints = 提示 { $count } 次
copy-result = 複製我的成績
copied = 已複製。
copied-unwinnable = 已複製，不過這個作品還沒辦法過關。
your-best = 最佳：
first-journey = 最初的旅程
new-journey = 新的旅程
first-level-number = 最初的旅程，第 { $number } 關
map = 地圖
start-journey = 踏上旅程
chapter-complete = 你完成這一章了！
the-end = 故事結束
see-ending = 看結局
ending = 從點心間一路到煙囪頂，貓咪一次也沒能攔住你吃起司。不過，最大的那塊起司掛得太高，你們誰也搆不著，只好坐下來一起望著它。謝謝你來玩！
how-to-move = { $device ->
    [touch] 滑動或拖曳老鼠，走到起司那裡。
    [keyboard] 用方向鍵 ← ↑ ↓ → 走到起司那裡。
    [pointer] 點一下前面的路，或把老鼠拖到起司那裡。
    [gamepad] 用搖桿或十字鍵走到起司那裡。
   *[any] 按方向鍵或點一下前面的路，走到起司那裡。
}
how-to-go-diagonally = 同時按兩個方向鍵就能斜著走。
out-of-reach = { $device ->
    [touch] 有牆擋住了。請點一下走得通的路。
   *[other] 有牆擋住了。請點一下走得通的路。
}
out-of-line = { $device ->
    [touch] 這裡一次只走一回合。滑一下，或輕點老鼠旁邊。
   *[other] 這裡一次只走一回合。點一下老鼠旁邊。
}
on-stairs = 你站在樓梯上。
par-from-above = 你從上面看過迷宮了，所以目標步數改用最短路線來算。
daily-maze = 迷宮
next-puzzle = 當天的謎題
daily-puzzle-today = 今天的謎題
daily-puzzle-of = { $date }的謎題
daily-maze-of = { $date }的迷宮
daily-puzzle-result = Scurry 謎題 { $date } · { $score } 分
day-to-come = 那一天還沒到喔。
streak = 連續 { $days } 天！
best-time = 最快時間：{ $time }
new-fastest = 刷新最快時間！
weekdays = 一 二 三 四 五 六 日
month-of-year = { $year }年{ $month ->
    [1] 1月
    [2] 2月
    [3] 3月
    [4] 4月
    [5] 5月
    [6] 6月
    [7] 7月
    [8] 8月
    [9] 9月
    [10] 10月
    [11] 11月
   *[12] 12月
}
month-in-date = { $month ->
    [1] 1月
    [2] 2月
    [3] 3月
    [4] 4月
    [5] 5月
    [6] 6月
    [7] 7月
    [8] 8月
    [9] 9月
    [10] 10月
    [11] 11月
   *[12] 12月
}
date = { $year }年{ $month }{ $day }日
earlier-month = 上個月
later-month = 下個月
page-back = 返回
show-position = 顯示我的位置

## The journey’s chapters, and each level’s idea

place-pantry = 點心間
place-parlour = 貓咪的客廳
place-garden = 樹籬花園
place-meadow = 青草地
place-cave = 黑暗洞穴
place-cellar = 地窖
place-larder = 冷凍庫
place-attic = 閣樓
place-rooftop = 屋頂
chapter-flaps = 花園的小門
chapter-switches = 老礦坑
chapter-crates = 儲藏室
idea-first-steps = 點心間裡有起司，快去拿吧！
idea-dead-ends = 遇到死路？回頭就好。小點點是你走過的地方。
idea-so-near = 看得到，吃不到：你會先從起司旁邊經過。
idea-the-wrong-way = 朝著起司的那條路，不一定是對的。
idea-two-ways = 現在不只一條路了。哪一條最短呢？
idea-crumbs = 先撿完餅乾，再去吃起司。
idea-first-things-first = 最近的餅乾，不一定要最先撿。
idea-the-cat-wakes = 糟糕，吃得太大聲，把貓吵醒了。
idea-behind-the-wall = 貓跑得快，卻不太聰明。讓牠卡在牆後面吧。
idea-sit-still = 有時候，等一等才是最好的辦法。
idea-walk-away = 離起司遠一點，貓就會跟過來。
idea-home-again = 你會回到起點，貓可回不去。
idea-just-a-whisker = 離起司只差一根鬍鬚。先搞定貓再說。
idea-mouse-hole = 有老鼠洞！你鑽得過去，貓可不行。
idea-in-and-out = 這個洞進，那個洞出，把貓繞到頭暈。
idea-round-the-room = 帶貓繞房間一大圈，再溜到花園去。
idea-honeycomb = 到了花園，每一格都有六個邊。
idea-busy-bees = 學學小蜜蜂，繞一圈就撿完餅乾。
idea-rose-bed = 起司在玫瑰花圃的正中央。
idea-out-to-get-in = 想進到裡面，還得再往外走。
idea-trellis = 在這裡，每一步都要左彎右拐。
idea-sweetheart = 園丁剪出一顆愛心，裡面有長長的死路。
idea-topiary = 穿過大樹的路有很多，找出最短的吧。
idea-cat-in-the-hedge = 貓跟著你出來了，還有一塊餅乾要撿。
idea-round-the-rocks = 看起來很空曠，石頭卻讓你繞遠路。
idea-back-to-go-on = 一開始先往反方向走。
idea-left-or-right = 走石頭的左邊還是右邊？先數一數再走。
idea-picnic = 野餐囉！想想怎麼一圈撿完四塊餅乾。
idea-dead-end-dell = 最寬的路，哪裡也到不了。
idea-sleepy-cousin = 貓把愛睏的表弟帶來了。
idea-tall-cousin = 高個子表哥的想法剛好相反。
idea-both-at-once = 兩隻貓，要用一招同時騙過。
idea-tunnels = 鑽進兔子洞，來到彎彎曲曲的地道。
idea-false-trail = 走進地道前，先看看它通到哪裡。
idea-lantern = 好黑喔！燈籠只照得到眼前的地方。
idea-follow-your-nose = 聞到起司香了，跟著鼻子走吧。
idea-nose-can-lie = 在這裡，你的鼻子會騙你。
idea-been-here-before = 這些地道是相通的。看看小點點，就知道有沒有來過。
idea-crumbs-in-the-dark = 把路記住，找下一塊餅乾時用得到。
idea-the-deep = 一圈圈往下繞，洞穴最深處就是地窖的入口。
idea-locked-out = 大門鎖住了，先去拿鑰匙。
idea-key-to-a-key = 先用一把鑰匙開門，才拿得到另一把。
idea-on-the-way = 鑰匙和餅乾，經過就順便撿起來。
idea-the-vault = 三道大門守著起司。
idea-errands = 起司就在隔壁。先拿哪把鑰匙呢？
idea-safe-behind-bars = 關著的大門也擋得住貓。
idea-open-for-both = 你一拿到鑰匙，貓也能通過大門了。
idea-the-jailer = 兩把鑰匙、一個洞，還有一隻站崗的貓。
idea-whee = 是冰！你會一直滑，直到被擋下來。
idea-slide-past = 滑過起司很簡單，停在那裡可不容易。
idea-long-way-round = 先滑遠一點，再從另一邊回來。
idea-frozen-crumbs = 滑過餅乾，就會把它撿起來。
idea-frozen-key = 大門還沒打開前，可以靠它煞車。
idea-figure-skating = 倒過來想：從哪裡可以滑到起司？
idea-cold-paws = 貓不會滑。現在換你比較快了。
idea-thin-ice = 等貓靠近，再咻一下溜走。
idea-under-the-beam = 沿著排水管爬上來！這裡的路會上下交錯。
idea-over-and-under = 同一座橋，橋上橋下你都會經過。
idea-tangle = 走橋上還是橋下？不只一條路到得了。
idea-upstairs = 起司在樓上。
idea-down-to-go-up = 有時候，要先下樓才上得去。
idea-the-tower = 繞著高塔轉呀轉，上上又下下。
idea-key-downstairs = 鑰匙和它的大門，可能不在同一層樓。
idea-the-whole-loft = 又過橋又爬樓梯，一路走到天窗。
idea-night-watch = 在屋頂上，只困住貓一次是不夠的。
idea-two-chimneys = 兩隻貓，兩個洞。要和牠們隔著一道牆。
idea-midnight-feast = 每塊餅乾，都要把貓引到不同的地方才撿得到。
idea-frosty-slates = 屋瓦結冰了，鑰匙就在那上面。
idea-patience = 別急，讓貓自己走進陷阱。
idea-skylight = 想一想，大門打開時兩隻貓會在哪裡。
idea-the-long-lure = 起司就在幾步外，但你得先把貓引得遠遠的。
idea-cheese-moon = 最後一關：在起司月亮下，使出你所有的本領吧。
idea-round-the-rose = 帶貓繞著中間散散步。
idea-gap-in-the-hedge = 樹籬有個縫，貓太胖了，鑽不過去。
idea-one-way = 單向門只朝一邊開，跟著箭頭走。
idea-after-you = 貓也會穿過單向門，過去就回不來了。
idea-no-way-back = 從一扇單向門出去，再從另一扇回來。
idea-in-one-out-the-other = 有的單向門給你走，有的給貓走。
idea-cat-and-mouse = 這隻貓幾乎不休息，你也別停下來。
idea-the-lodger = 貓會坐在你的起司上。先讓牠坐，再把牠引開。
idea-three-corners = 洞穴裡有兩個角落值得去看看。
idea-click = 踩一下開關，注意看柵欄。
idea-on-and-off = 只踩一次還不夠。
idea-shut-the-cat-out = 關上的柵欄也擋得住貓。
idea-helping-paw = 讓貓幫你踩開關。
idea-heave-ho = 朝木箱走過去，就能推動它。
idea-in-the-way = 木箱就是一道推得動的牆。
idea-round-the-bend = 先往一邊推，再繞過去往另一邊推。
idea-two-to-move = 兩個木箱，各有各的位置。
idea-over-the-tiles = 終於上屋頂了。別漏掉瓦片間的餅乾。
idea-four-corners = 這條路得經過幾個角落。
idea-hide-and-seek = 一個陷阱之後，還有下一個。
idea-cat-on-the-cheese = 有時候，讓貓待在起司上最安全。
idea-leftovers = 你會先從起司上走過，晚點才能吃。
idea-statues = 站著不動也算一步，這招要用不只一次。
idea-changing-places = 往貓那一邊走，再把牠引到你這一邊。
idea-nose-to-nose = 貓跟得很緊，要一直找牆躲好。
idea-through-the-skirting = 這些洞，你得鑽了又鑽。
idea-merry-go-round = 繞一圈，順便把貓留在半路上。
idea-one-way-street = 每扇單向門你都要過，貓會跟著你過一扇。
idea-cat-flap = 這些單向門多半是給貓走的。
idea-crossroads = 不管怎麼計畫，都會回到同一格。
idea-single-file = 兩隻貓擠在同一格，比分開好對付。
idea-far-apart = 困住快的那隻貓，別讓慢的追上。
idea-tag = 貓沒空休息，你也一樣。
idea-grand-tour = 整片青草地，你幾乎都會逛到。
idea-click-clack = 這下開關可有得忙了。
idea-hired-paw = 開關大多交給貓來踩。
idea-your-turn = 你和貓都要踩開關。
idea-echo = 你會一再回到起點，但每次都不一樣。
idea-not-yet = 鑰匙越晚拿越好。
idea-put-it-back = 木箱要推回它待過的地方。
idea-barricade = 在該擋住貓的地方蓋一道牆。
idea-heavy-lifting = 吃到起司之前，還有得推呢。
idea-ricochet = 先走幾小步對準，再一口氣滑過去。
idea-curling = 想停在哪裡，就把木箱推到前面擋著。
idea-cold-shoulder = 轉過身去，先別理起司。
idea-snowed-in = 你很早就會經過起司，很晚才吃得到。
idea-hands-off = 你會經過鑰匙好幾次，別去碰它。
idea-toy-box = 木箱和開關輪流上場。
idea-puppet-show = 來來回回，像拉著線一樣牽著貓走。
idea-one-last-push = 木箱等到快結束再推就好。
idea-the-long-way-home = 有好多步，都會讓你離起司更遠。
idea-along-the-gutter = 大半的路都沿著屋簷走。
idea-the-prowler = 帶著貓走遍整個屋頂。
idea-nine-lives = 幾乎每一回合都有陷阱。
title-first-steps = 第一步
title-dead-ends = 此路不通
title-so-near = 近在眼前
title-the-wrong-way = 走錯路了
title-two-ways = 兩條路
title-crumbs = 餅乾
title-first-things-first = 誰先誰後
title-the-cat-wakes = 貓醒了
title-behind-the-wall = 隔牆有貓
title-sit-still = 乖乖坐好
title-walk-away = 調貓離山
title-home-again = 又回家了
title-just-a-whisker = 只差一根鬍鬚
title-mouse-hole = 老鼠洞
title-in-and-out = 鑽進鑽出
title-round-the-room = 滿屋子跑
title-honeycomb = 蜂窩
title-busy-bees = 嗡嗡嗡
title-rose-bed = 玫瑰花圃
title-out-to-get-in = 先出再進
title-trellis = 花架
title-sweetheart = 小甜心
title-topiary = 大樹剪頭髮
title-cat-in-the-hedge = 樹籬裡有貓
title-round-the-rocks = 石頭不轉路轉
title-back-to-go-on = 以退為進
title-left-or-right = 向左？向右？
title-picnic = 野餐去
title-dead-end-dell = 碰壁谷
title-sleepy-cousin = 愛睏表弟
title-tall-cousin = 高個表哥
title-both-at-once = 一箭雙貓
title-tunnels = 地道
title-false-trail = 冤枉路
title-lantern = 提燈籠
title-follow-your-nose = 跟著鼻子走
title-nose-can-lie = 鼻子會說謊
title-been-here-before = 好像來過
title-crumbs-in-the-dark = 摸黑找餅乾
title-the-deep = 地底深處
title-locked-out = 忘了帶鑰匙
title-key-to-a-key = 鑰匙的鑰匙
title-on-the-way = 剛好順路
title-the-vault = 起司金庫
title-errands = 跑跑腿
title-safe-behind-bars = 關著才安全
title-open-for-both = 開門迎貓
title-the-jailer = 貓警衛
title-whee = 咻！
title-slide-past = 滑過頭
title-long-way-round = 繞遠路
title-frozen-crumbs = 冷凍餅乾
title-frozen-key = 鑰匙冰棒
title-figure-skating = 花式溜冰
title-cold-paws = 腳掌冰冰
title-thin-ice = 小心薄冰
title-under-the-beam = 屋梁底下
title-over-and-under = 橋上橋下
title-tangle = 打結了
title-upstairs = 更上一層樓
title-down-to-go-up = 先下再上
title-the-tower = 高塔
title-key-downstairs = 鑰匙在樓下
title-the-whole-loft = 閣樓走透透
title-night-watch = 夜貓子
title-two-chimneys = 兩根煙囪
title-midnight-feast = 宵夜時間
title-frosty-slates = 結霜的屋瓦
title-patience = 沉住氣
title-skylight = 天窗
title-the-long-lure = 放長線釣大貓
title-cheese-moon = 起司月亮
title-round-the-rose = 繞著玫瑰轉
title-gap-in-the-hedge = 樹籬有個縫
title-one-way = 有去無回
title-after-you = 你先請
title-no-way-back = 去去就回
title-in-one-out-the-other = 這邊進，那邊出
title-cat-and-mouse = 貓捉老鼠
title-the-lodger = 賴著不走
title-three-corners = 逼到牆角
title-click = 喀嚓
title-on-and-off = 開開關關
title-shut-the-cat-out = 請貓吃閉門羹
title-helping-paw = 一爪之力
title-heave-ho = 用力推呀推
title-in-the-way = 借過一下
title-round-the-bend = 轉個彎
title-two-to-move = 兩箱都要搬
title-over-the-tiles = 飛簷走壁
title-four-corners = 角落到角落
title-hide-and-seek = 躲貓貓
title-cat-on-the-cheese = 起司上的貓
title-leftovers = 留著晚點吃
title-statues = 一二三木頭人
title-changing-places = 大風吹
title-nose-to-nose = 鼻子碰鼻子
title-through-the-skirting = 鑽牆腳
title-merry-go-round = 旋轉木馬
title-one-way-street = 單行道
title-cat-flap = 貓咪專用門
title-crossroads = 十字路口
title-single-file = 排排隊
title-far-apart = 保持距離
title-tag = 鬼抓人
title-grand-tour = 草地一日遊
title-click-clack = 喀嚓喀嚓
title-hired-paw = 打工貓
title-your-turn = 換你了
title-echo = 回音
title-not-yet = 還不是時候
title-put-it-back = 物歸原位
title-barricade = 路障
title-heavy-lifting = 大力士
title-ricochet = 打彈珠
title-curling = 冰壺
title-cold-shoulder = 冷落起司
title-snowed-in = 被雪困住了
title-hands-off = 請勿觸摸
title-toy-box = 玩具箱
title-puppet-show = 木偶戲
title-one-last-push = 最後推一把
title-the-long-way-home = 漫漫回家路
title-along-the-gutter = 沿著屋簷走
title-the-prowler = 夜遊的貓
title-nine-lives = 九命怪貓

## Share and print

section-share = 分享與列印
share = 分享
code = 這個迷宮的代碼
no-code = 這個迷宮太大，無法變成代碼。想分享的話，請存成「資料（JSON）」。
code-unwinnable = 這個作品還沒辦法過關，朋友拿到也不能玩。
first-of-several-codes = 裡面有好幾個代碼，這是第一個。
copy = 複製
copy-link = 複製連結
paste = 貼上
play-a-code = 輸入代碼來玩
code-hint = 輸入後按 Enter
open-file = 開啟照片或檔案…
open-file-tip = 紙上迷宮的照片、圖片、文字或 JSON 都可以，也能直接拖進視窗。
remove-pictures = 移除儲存的圖片（{ $count }）
remove-pictures-tip = 遊戲會把你開啟的圖片留一份，墊在迷宮底下。移除後迷宮還會在。
save-as = 儲存為
format-pdf = 學習單（PDF）
format-png = 圖片（PNG）
format-svg = 向量圖（SVG）
format-text = 文字
format-json = 資料（JSON）
format-tiles = 圖塊地圖（文字）
format-csv = 表格（CSV）
maze-count = 迷宮數
maze-count-about = { $count ->
    [1] 畫面上的這個迷宮。
   *[other] 依照「自由玩」的設定做出一組迷宮。
}
per-page = 每頁迷宮數
paper-a4 = A4
paper-letter = Letter
landscape = 橫向
make-booklet = 製作小書…
booklet = 小書
save-booklet = 儲存為 PDF…
age = 年齡
first-level = 從
last-level = 到
wall-points = { $points ->
    [0] 配合迷宮
   *[other] { $points } pt
}
with-answers = 書末附解答
booklet-grows = 迷宮越來越大，填滿整頁
booklet-about = 迷宮的類型、形狀和規則都和「自由玩」一樣。
booklet-story = 故事書
booklet-names = 名單
booklet-story-about = 有封面、故事、適合這個年齡的各種迷宮，還有獎狀。
booklet-cover = 封面、故事和獎狀
names = 一行一個名字
names-open = 開啟班級名單…
names-empty = 請輸入或貼上名字，一行一個。
names-too-many = 一份名單最多 { $most } 個名字。
names-columns = 第 { $line } 行的內容不只一項。請一行只寫一個名字。
names-long = 第 { $line } 行的名字超過 { $most } 個字。
list-encoding = 無法讀取第 { $line } 行。請把檔案存成 UTF-8 文字檔。
export-small-for-coins = 貓咪謎題的格子只有 { $millimetres } 公釐寬，放不下硬幣。請用直向紙張，一頁印一題。
then-answers = 後面是解答
booklet-no-site = 想加上 QR 碼，請到「選項」填入網頁版的網址。
page-preview = 這一頁印出來的樣子
earlier-page = 上一頁
later-page = 下一頁
other-mazes = 換一批迷宮
title = 標題
title-hint = 可不填
cell-size = 格子大小
wall-width = 牆的粗細
with-solution = 附上解答
answers = 解答
sheet-name = 姓名
sheet-date = 日期
sheet-task = 畫一條路，帶小老鼠找到起司。
sheet-task-crumbs = 畫一條路，帶小老鼠找到起司。路上的餅乾都要撿起來喔。
sheet-task-puzzle = 想一想，小老鼠要怎麼走才吃得到起司？
sheet-par = 用 { $count } 步過關
sheet-coins = 拿硬幣當小老鼠和貓。每一回合，小老鼠可以往上、下、左、右走一格，或在原地等待。
sheet-cat-rule = 貓只會朝你靠近，而且不能穿牆。沒辦法靠近時，牠就不動。
sheet-cat-ends = 貓走到你那一格，你就被抓到了，得重新開始。走到起司那裡，你就馬上獲勝。
sheet-cat-comes = 1. 你不動，貓靠過來了。
sheet-cat-stays = 2. 你不動，貓被牆擋住了。
sheet-cat-goes-round = 3. 你往下走。糟糕，貓能繞過來了！
book-title = 我的迷宮書
book-subtitle = 幫小老鼠找到起司
book-owner = 這本書的小主人
book-play = 在螢幕上玩
certificate = 獎狀
certificate-for = { $count ->
    [1] 成功找到通往起司的路，表現真棒！
   *[other] 成功走出 { $count } 個迷宮，餵飽了小老鼠，真棒！
  }
certificate-colour = 每走完一個迷宮，就幫一塊起司塗上顏色。
certificate-signed = 簽名
story-pantry = 小老鼠醒來，肚子好餓。果醬後面那個，是起司嗎？
story-parlour = 只吃一小口才不夠呢。踮起腳尖，溜過茶壺旁邊！
story-garden = 花園裡，蝸牛在花叢中看到了起司。
story-meadow = 有人在青草地上野餐過。他們留下了什麼呢？
story-hill = 呼！風把起司的香味吹過了山坡。
story-cave = 洞穴黑漆漆的，蝙蝠吱吱叫：「往這邊！」
story-cellar = 地道通往地窖，老起司們正在那裡睡覺。
story-larder = 好冷！冷凍庫裡都是冰。快走，不然鬍鬚要結冰了！
story-attic = 閣樓上，有人把點心藏在舊皮箱後面。
story-rooftop = 屋頂上，貓頭鷹正看著另一邊。趁現在！
story-moon = 月亮又大又黃，會不會是起司做的呢？
story-home = 終於到家了，最大的一塊起司正等著上桌當晚餐。
story-cat = 噓，貓醒了！你能騙過牠，吃到起司嗎？
save-file = 儲存…
making = 正在製作迷宮…
writing = 儲存中…
exported = { $count ->
    [1] 已儲存 { $path }
   *[other] 已儲存 { $count } 個檔案，第一個是 { $path }
}
downloaded = { $count ->
    [1] 已把 { $path } 傳給瀏覽器。
   *[other] 已把 { $count } 個檔案傳給瀏覽器。
}如果沒看到，請用 Safari、Chrome 或 Firefox 開啟這個網頁。
dialog-open = 開啟
dialog-save = 儲存
dialog-replace = 取代
dialog-replace-question = 已經存在，要取代嗎？
dialog-places = 位置
dialog-drives = 磁碟機
dialog-removable = 卸除式磁碟
dialog-home = 個人資料夾
dialog-desktop = 桌面
dialog-documents = 文件
dialog-downloads = 下載
dialog-music = 音樂
dialog-pictures = 圖片
dialog-videos = 影片
dialog-file = 檔案：
dialog-name-empty = 請輸入名稱。
dialog-name-taken = 這個名稱已經用過了。

## Watching

section-watch = 看看過程
carver = 挖路方法
watch-carving = 看它挖路
solver = 找路方法
watch-solving = 看它找路
solver-breadth-first = 廣度優先
solver-a-star = A*
solver-depth-first = 深度優先
solver-wall-follower = 沿牆走
solver-dead-end-filling = 填死路
about-breadth-first = 像水一樣，均勻地散開。
about-a-star = 先往起司的方向散開。
about-depth-first = 一條路走到底。
about-wall-follower = 左爪一直摸著牆走。
about-dead-end-filling = 把死路填起來，直到剩下通路。
heat-map = 距離熱度圖
watch-assists = 看找路過程或熱度圖就會知道怎麼走，所以這個迷宮一週內拿不到獎牌。
watch-unsuited = 迷宮不超過 100 × 100 格才能觀看。
watch-found = 找到一條 { $steps } 步的路線
watch-gave-up = 繞了一圈，放棄了
watch-stop = 回到遊戲
rival = 比賽對手
no-rival = 沒有
watch-race = 看它們比賽
solver-race = 誰會先找到起司？
solver-first = { $name }獲勝！
watch-extras = 完成了。接著加上樓梯、橋、環路或大門。
legend-visited = 走過：{ $count }
legend-frontier = 候選格：還有 { $count } 格
legend-route = 路線：{ $count }
legend-no-route = 路線：–
legend-gave-up = 放棄了
legend-untouched = 還沒走到
legend-head = 目前位置
legend-farthest = 最遠：{ $steps } 步
how-backtracker =
    隨機選一個沒去過的鄰格，把牆打通。
    記住自己是從哪一格來的。
    鄰格都去過了，就往回走一格。
how-hunt-and-kill =
    不斷隨機選一個沒去過的鄰格，把牆打通。
    卡住了，就一排一排找迷宮旁邊的新格子，把它接上。
how-growing-tree =
    挑一個候選格（通常是最新的），打通到沒去過的鄰格。
    把那個鄰格加入候選格。
    鄰格都去過的格子，就不再是候選格。
how-prim =
    迷宮旁邊的每個新格子，都加入候選格。
    隨便挑一個候選格，把它和迷宮打通。
    那一格就成了迷宮的一部分。
how-kruskal =
    用隨機的順序，一道一道檢查所有的牆。
    如果牆的兩邊還不相通，就把它拆掉。
    如果已經相通，就把它留著。
how-wilson =
    從迷宮外的一格出發，隨機亂走，直到碰到迷宮。
    把走來的路挖通，繞圈圈的部分不算。
how-aldous-broder =
    隨機走到任何一個鄰格，直到每一格都走過。
    如果這格沒來過，就拆掉進來時的那道牆。
    如果已經來過，就繼續走。
how-eller =
    沿著一排，丟硬幣決定要不要打通還不相通的鄰格。
    每一組相連的格子，至少開一條往下的路。
    到了最後一排，把剩下的每一組都連起來。
how-sidewinder =
    沿著一排，丟硬幣決定這段路要加長還是結束。
    每段路開一個往上的出口。最上面一排是一整段。
how-binary-tree =
    每一格都丟一次硬幣。正面：往上打通。
    反面：往右打通。
    在最上面和最右邊，只有一個方向可以選。
how-division =
    寬的房間，用一道直的牆隔開，留一個缺口。
    高的房間，用一道橫的牆隔開，留一個缺口。
    兩邊都照樣做，直到全部變成走道。
how-breadth-first =
    拿出等最久的候選格。
    把它沒去過的鄰格加入候選格。
    找到起司後沿路往回走，這就是最短路線。
how-a-star =
    拿出「已走步數加上估計還要走的步數」最少的候選格。
    把它沒去過的鄰格加入候選格。
    找到起司後沿路往回走，這就是最短路線。
how-depth-first =
    走到一個還沒去過的鄰格。
    遇到死路，就往回走一格。
    找到起司時，沒折返過的格子就連成一條路線。
how-wall-follower =
    左爪摸著牆，一直往前走。
    又回到走過的格子？那中間這段就是冤枉路。
    找到起司時，去掉冤枉路就是一條路線。
how-dead-end-filling =
    把每條死路填起來，起點和起司除外。
    如果鄰格因此變成死路，也把它填起來。
    死路都填完後，路線就在剩下的格子裡。
play = 開始
single-step = 單步
replay = 重播
timeline = 時間軸
speed = 速度

## Records

section-records = 紀錄
no-records = 走完一個迷宮，你的最佳成績就會出現在這裡。
totals = 過關 { $wins } 次 · { $steps } 步
best-runs = 最佳成績
run-summary = { $steps } 步，目標步數 { $par }
play-again = 挑戰你的最佳成績
maze-from-file = 檔案裡的迷宮
first-attempt = 第一次嘗試
medal-gold = 金牌
medal-silver = 銀牌
medal-bronze = 銅牌
medal-tip = { $medal }：{ $steps } 步以內

## Options

section-options = 選項
language = 語言
language-of-system = 和系統相同
theme = 主題
theme-light = 淺色
theme-dark = 深色
theme-high-contrast = 高對比
scale = 介面大小
pace = 速度
steps-a-second = 每秒 { $count } 步
always-run = 每次都跑到下個岔路口
show-clock = 顯示計時器
show-ghost = 和我的最快紀錄比賽
reduced-motion = 減少動態效果
volume = 音量
mute = 靜音
tones = 用聲音報出能走的方向
site = 網頁版的網址
site-tip = 填好後，按「複製」就會得到人人都能開啟的連結。
site-wrong = 網址要以 https:// 開頭，而且不能有空格。
change-keys = 按鍵…

## Keys

keys = 按鍵
reset-keys = 重設
press-a-key = 請按一個鍵…
keys-rebind = 想更改按鍵，先選那個項目，再按下新的按鍵。
keys-fixed = Shift 加方向鍵會跑到下個岔路口，同時按兩個方向鍵可以斜著走。Ctrl+Z 在謎題中會倒退一回合，其他時候會回到上個迷宮，Ctrl+Y 是重做。Ctrl+V 可以玩複製好的代碼。Tab 移到面板，Esc 回到遊戲。
keys-pointer = 拖曳可以帶著老鼠走。點一下走得通的走道或走過的地方，牠就會走過去。滾輪可以縮放。
keys-gamepad = 手把：搖桿或十字鍵移動，扳機鍵奔跑，Start 暫停，Y 重來，A 等待、走樓梯或繼續，B 往回走或倒退，X 提示，按下右搖桿切換視角。在謎題中，扳機鍵是倒退和重做，右搖桿是預測，按下左搖桿放書籤，按下右搖桿回到書籤。
action-up = 上
action-down = 下
action-left = 左
action-right = 右
action-up-left = 左上
action-up-right = 右上
action-down-left = 左下
action-down-right = 右下
action-back = 回到上個岔路口
action-wait = 等待（有貓時）
action-take-back = 倒退一回合（謎題）
action-redo = 重做一回合
action-bookmark = 把書籤放在這裡
action-to-bookmark = 回到書籤
action-look-ahead = 預測（謎題）
action-stairs = 走樓梯
action-upstairs = 上樓
action-downstairs = 下樓
action-view = 老鼠視角或從上面看
action-edit = 畫迷宮或試玩作品
action-hint = 提示
action-pause = 暫停
action-retry = 重來
action-new-maze = 新迷宮
action-last-maze = 回到上個迷宮
action-forward-maze = 前往下個迷宮
action-next = 過關後繼續
action-zoom-in = 放大
action-zoom-out = 縮小
action-zoom-reset = 原本大小
action-mute = 靜音
action-say-again = 說出我的位置（螢幕報讀）
action-say-more = 多說一些（螢幕報讀）
action-panel = 收起或顯示面板
action-full-screen = 全螢幕
action-keys = 這份按鍵表

## Playing

steps = 步
par = 目標步數
par-tip = 目標步數就是吃到起司最少要走幾步。
par-in-fog-tip = 在迷霧中，目標步數是探險高手需要的步數。
position = 位置 { $x }, { $y }
position-in-circle = 第 { $ring } 圈，第 { $place } 格
pause = 暫停
paused = 暫停中
resume = 繼續
assisted = 有協助
assisted-tip = 你看過路線了，這個迷宮一週內拿不到獎牌。
crumbs-first = 還不行喔，還有 { $count } 塊餅乾沒撿到。
hint = 提示
hint-an-idea = 點子
hint-the-way = 看走法
two-ways = { $device ->
    [touch] 那邊有兩條路。斜著滑來選一條。
   *[other] 那邊有兩條路。同時按兩個方向鍵來選一條。
}
hint-branch-tip = 告訴你有沒有走對。扣 2 分。
hint-junction-tip = 標出該回到哪裡。扣 5 分。
hint-route-tip = 顯示下一段路。扣 10 分，一週內拿不到獎牌。
hint-right-track = 你走對了。再問一次就能看路線（扣 10 分，沒有獎牌）。
hint-wrong-branch = 走錯路了。再問一次就知道該回到哪裡（扣 5 分）。
hint-junction = 往回走 { $steps } 步，到圓圈那裡。再問一次就能看路線（扣 10 分，沒有獎牌）。
hint-route = 跟著箭頭走。

## Puzzles

key-count = 鑰匙和大門
wait = 等待
take-back = 倒退
scrub = 這次走過的回合
bookmark = 把書籤放在這裡
to-bookmark = 回到書籤
no-bookmark = 還沒有放書籤。
look-ahead = 預測
look-ahead-prompt = { $device ->
    [touch] 輕點一格，看看貓會走到哪裡。再點一次就走過去。
    [pointer] 指著一格，看看貓會走到哪裡。點一下就走過去。
    [gamepad] 選一格，看看貓會走到哪裡。按 A 走過去，按 B 離開。
   *[other] 選一格，看看貓會走到哪裡。按 Enter 走過去，按 Esc 離開。
}
explore-prompt = 移動圓圈，看看棋盤各處。按 Esc 離開。
no-safe-walk = 沒辦法安全地直接走到那裡。
second-cat = 兩隻貓
surprise-me = 給我驚喜
pieces-go-together = 老鼠洞要搭配貓，木箱要搭配貓或冰。遊戲會幫你加上。
ladder = 天梯
ladder-title = 天梯 · 第 { $number } 題
ladder-rating = 積分
ladder-rung = 第 { $number } 題 · { $level } 級，{ $name }
ladder-solved = 沒用提示就解開：{ $count } 題
ladder-about = 沒用提示就解開，下一題會難一點。用了提示，題目就會變簡單。
ladder-skip = 跳過這題
next-rung = 下一題
more-puzzles = 謎題天梯
nothing-to-take-back = 沒有可以倒退的回合。
won-stays-won = 你已經過關了。按「重來」可以再玩一次。
terminal-too-short = 棋盤有一部分看不到，請把終端機視窗拉高。
show-rules = 規則
got-it = 知道了
next-rule = 下一個
caught = 被抓到了！倒退一回合，換個走法吧，不會扣分。
held-back = 走那裡會被貓抓到。
crate-stuck = 木箱後面要有空地才推得動。
shutter-shut = 柵欄關著，踩開關才會打開。
gate-shut = 這道大門要用形狀相同的鑰匙來開。
rule-cat = 你每次移動或等待，貓就朝你走兩步。牠會先試著左右走，不行才上下走。
rule-vertical-cat = 高個貓會朝你走兩步，先試著上下走。
rule-slow-cat = 圓圓貓會朝你走一步，先試著左右走。
rule-slow-vertical-cat = 高個圓圓貓會朝你走一步，先試著上下走。
rule-hole = 牆上的老鼠洞你鑽得過去，貓可不行。
rule-ice = 在冰上會一直滑，碰到牆或普通地板才停。
rule-gate = 鑰匙能打開形狀相同的大門。
rule-flap = 單向門只能順著箭頭的方向通過。
rule-switch = 開關能打開或關上紫色的柵欄。你和貓都能踩。
rule-shutter = 關上的柵欄就是牆，只有開關能打開它。
rule-crate = 朝木箱走過去，就能把它往空地推一格。木箱擋得住貓。
rule-tip-cat = 牠只會朝你靠近，所以能讓牠卡在牆後面。你一走到起司那裡就過關。
rule-tip-vertical-cat = 貓的名牌會告訴你，牠先往哪邊走、一次走幾步。
rule-tip-slow-cat = 牠沒有比你快，但還是能把你逼到角落。
rule-tip-slow-vertical-cat = 牠沒有比你快，但還是能把你逼到角落。
rule-tip-hole = 對貓來說，它就是一道牆。
rule-tip-ice = 滑一次只算一步，還會撿起沿路的東西。只有你會滑。
rule-tip-gate = 踩到鑰匙，它的大門就會一直開著，誰都能過。
rule-tip-flap = 從另一邊走，它就是牆，你和貓都過不去。
rule-tip-switch = 所有柵欄會同時切換，關上的就是牆。想再踩一次，要先走開再踩上去。
rule-tip-shutter = 柵欄降到地板下之後，誰都能通過。
rule-tip-crate = 木箱不能拉，小心別推進角落。
moves-legend = 解答：
moves-legend-with-wait = 解答（• 是等待）：
par-in-puzzle-tip = 目標步數就是過關最少要幾回合。
hint-winnable-tip = 告訴你還能不能過關。扣 2 分。
hint-take-back-tip = 告訴你要倒退幾回合。扣 5 分。
hint-idea-tip = 標出接下來該做的事。扣 5 分。
hint-solution-tip = 播放完整的解答。扣 10 分。
hint-moves-tip = 顯示接下來的五步。扣 10 分，一週內拿不到獎牌。
hint-can-win = 還能過關，再 { $turns } 回合就行。再問一次就給你點子（扣 5 分）。
hint-cannot-win = 這樣已經沒辦法過關了。再問一次就知道要倒退幾回合（扣 5 分）。
hint-take-back = 倒退 { $turns } 回合。再問一次就給你點子（扣 5 分）。
hint-take-back-first = 倒退 { $turns } 回合，就會顯示接下來的走法。
hint-moves = 接下來：{ $moves }
hint-moves-with-wait = 接下來：{ $moves }  （• 是等待）
hint-too-hard = 這道謎題太大了，現在沒辦法給提示。
hint-idea-lure = 把貓引到有記號的格子。
hint-idea-push = 把木箱推到有記號的格子。
hint-idea-fetch = 去拿記號上的東西。
hint-idea-press = 去踩有記號的開關。
hint-idea-reach = 走到有記號的格子。
hint-idea-cheese = 接下來就去吃起司吧。
hint-after-idea = 下個提示會顯示走法，看了就拿不到獎牌。
hint-idea-take-back = 先倒退 { $turns } 回合。記號會告訴你接下來該做什麼。
solution-playing = 這是解答。動一下就換你接手。
terminal-keys-puzzle = 方向鍵移動 · . 等待 · U 倒退 · Y 重做 · K 放書籤 · J 回書籤 · H 提示 · R 重來 · N 新題 · P 暫停 · Q 離開
terminal-caught = 被抓到了！按 U 倒退一回合，按 R 重來。
terminal-lesson = { $tile }  { $rule }（Enter：知道了）
no-puzzle = 這樣做不出好玩的謎題。請選大一點的棋盤，或少放一些道具。
too-many-keys = 這個迷宮只放得下 { $most } 把鑰匙。請少放幾把，或選大一點的迷宮。
pieces-not-square = 貓和冰這類謎題道具，只能放在單層、沒有橋的方格迷宮裡。
pieces-too-many = 一個迷宮最多有 2 隻貓、2 個木箱、4 道大門、8 個開關和 32 道柵欄。
pieces-cell = 道具不能放在格子 { $cell }：那裡是起點、實心的格子，或在迷宮外面。
pieces-crowded = 開關或木箱要自己占一格，但格子 { $cell } 已經有東西了。
pieces-passage = 大門、老鼠洞、單向門或柵欄要有自己的通道，但格子 { $first } 和 { $second } 之間沒有。
pieces-too-many-states = 這道謎題太大了，解不出來。它有超過 { $most } 種局面。
read-pictured-extras = 圖片裡有餅乾、大門、橋、樓層或謎題道具。請改用它的代碼或 JSON 開啟。
export-extras = 文字檔存不了大門、橋、樓層或謎題道具。請把迷宮存成 PDF、圖片或 JSON。

## Bridges, floors and first person

bridges = 橋
floors = 樓層
floor-of = { $floor } 樓，共 { $floors } 層
upstairs = 上樓
downstairs = 下樓
rule-bridge = 遇到橋，就從橋上或橋下直直走過去。
rule-tip-bridge = 穿過橋下只算一步，不能轉到另一條路上。
rule-stairs = 樓梯通往樓上或樓下的同一個位置。
rule-tip-stairs = 站上樓梯就能上樓或下樓。起司在最上面那層。
terminal-stairs = 有樓梯！按 F 上下樓。
view-first-person = 老鼠視角
view-above = 從上面看
view-not-puzzles = 謎題只能從上面看。
first-person-keys = { $device ->
    [touch] 輕點前方往前走，輕點兩側轉彎。
    [pointer] 點前方往前走，點兩側轉彎。
    [gamepad] 往上推前進，往左右推轉彎。
   *[keyboard] ↑ 前進，↓ 後退，← → 轉彎。
}
par-in-first-person-tip = 在老鼠視角中，目標步數是探險高手需要的步數。

## The editor

draw = 畫迷宮
edit-this-maze = 修改這個迷宮
back-to-drawing = 回去繼續畫
tool-wall = 牆
tool-route = 路線
tool-solid = 方塊
tool-eraser = 橡皮擦
tool-start = 起點
tool-cheese = 起司
tool-crumb = 餅乾
tool-cat = 貓
tool-ice = 冰
tool-hole = 老鼠洞
tool-gate = 大門
tool-key = 鑰匙
tool-flap = 單向門
tool-switch = 開關
tool-shutter = 柵欄
tool-crate = 木箱
tool-tip-wall = { $device ->
    [touch] 沿著格線拖曳來畫牆。用兩根手指縮放。
   *[other] 沿著格線拖曳來畫牆。按右鍵可以擦掉。
}
tool-tip-route = 從老鼠拖曳到起司，再按「幫我畫完」。
tool-tip-solid = 拖曳來填滿格子，填滿後誰都進不去。
tool-tip-eraser = 在牆或道具上拖曳，就能擦掉它。
tool-tip-start = 選一格當老鼠的起點。
tool-tip-cheese = 選一格放起司。
tool-tip-crumb = 最多放八塊餅乾，撿完才能吃起司。
tool-tip-cat = 最多放兩隻貓。再選一次就能換種類。
tool-tip-ice = 拖曳來鋪冰，老鼠會在上面滑。
tool-tip-hole = 選一條格線，開個只有老鼠鑽得過的洞。
tool-tip-gate = 選一條格線放大門，再放它的鑰匙。
tool-tip-key = 選一格放被圈起來的鑰匙，也可以拖曳任何一把。
tool-tip-flap = 選一條格線放單向門。再選一次會轉向，選第三次會移除。
tool-tip-switch = 放一個開關，它能打開或關上所有柵欄。
tool-tip-shutter = 選一條格線放關著的柵欄。再選一次會打開，選第三次會移除。
tool-tip-crate = 最多放兩個木箱給老鼠推。
edit-undo = 復原
edit-redo = 重做
finish-it = 幫我畫完
finish-it-tip = 在你畫的路線和牆周圍長出迷宮。再按一次就換一個。
nothing-to-finish = 沒有空間再加牆了，先擦掉一些吧。
play-it = 試玩
play-solution = 解答
blank = 清空
draft-thinking = 正在想…
draft-winnable = 可以過關
draft-difficulty = 難度
draft-cheese-cut-off = 老鼠走不到起司那裡
draft-crumb-cut-off = 有些餅乾老鼠撿不到
draft-caught = 還沒辦法躲過貓
draft-no-way-back = 還沒辦法一趟全部完成
draft-slides-past = 還沒辦法通過冰面
draft-too-many-states = 太大了，解不出來：請縮小或拿掉一個道具
edit-too-large = 編輯器只能修改不超過 100 × 100 格的迷宮。
edit-not-flat = 編輯器只能修改單層、沒有橋的迷宮。
edit-occupied = 那裡已經有別的東西了。
edit-not-square = 貓、冰、老鼠洞和單向門只能用在方格迷宮。
edit-has-tiles = 原野和洞穴只有方塊，沒有薄牆。
edit-no-gate = 先放大門，鑰匙就會跟著出現。
edit-needs-side = 按住 Shift 再按方向鍵，就能畫在那一邊。
reminder-editor = { $device ->
    [touch] 用兩根手指移動和縮放
    [keyboard] Shift+方向鍵畫線 · 空白鍵放置
   *[pointer] 右鍵擦掉 · 滾輪縮放
}
keys-editor = 在編輯器中：按 1 到 0、G、I、K、L、O 和 X 選工具。方向鍵移動游標，Shift 加方向鍵畫線，空白鍵放置。Ctrl+Z 復原，Ctrl+Y 重做。滑鼠中鍵移動畫面，Esc 離開。
maze-name = 名稱
my-maze = 我的迷宮
my-mazes = 我的作品
keep = 存到我的作品
no-mazes = 畫一個迷宮存起來，它就會出現在這裡。
draft-kept = 「{ $name }」已經存到「我的作品」。
draft-kept-for-you = 你的上一個作品已存到「我的作品」，名稱是「{ $name }」。
open-maze = 開啟「{ $name }」
delete-maze = 刪除「{ $name }」
rename-maze = 重新命名「{ $name }」
restore-maze = 找回「{ $name }」
deleted-mazes = 這裡有刪除的迷宮和舊版本，選一個就能找回來。

## Races and challenges

two-players = 雙人比賽
player = 玩家 { $number }
head-start = 先出發
head-start-seconds = { $seconds ->
    [0] 無
   *[other] { $seconds } 秒
}
racer-waits = 等 { $seconds } 秒
tally-tip = 贏的局數
clear-tally = 比數歸零
next-round = 下一局
round-ready = { $device ->
    [touch] 在你那半邊螢幕上滑動。最上面你的老鼠旁邊有箭頭，會指出是哪一邊。
   *[other] 先吃到起司的人獲勝。各就各位，預備，跑！
}
round-head-start = { $player } 先出發，另一位等一下。
round-won = { $player } 贏了這一局！
round-tied = 平手！
reminder-race = 玩家 1 用字母鍵 · 玩家 2 用方向鍵
keys-race = 比賽時：玩家 1 用 WASD、左 Shift 和 B。玩家 2 用方向鍵、右 Shift 和 Backspace。只有一支手把時給玩家 2 用，有兩支就一人一支。
race-not-cats = 有貓、木箱或開關的迷宮只能一個人玩。
race-not-floors = 有好幾層樓的迷宮只能一個人玩。
race-too-large = 比賽用的迷宮不能超過 100 × 100 格。
race-solo = 旅程、每日迷宮、天梯和挑戰都只能一個人玩。
race-solo-run = 這一趟是一個人開始玩的，所以比賽取消了。
race-no-hints = 比賽時沒有提示。
view-not-races = 比賽只能從上面看。
copy-challenge = 複製挑戰書
challenge-copied = 已複製。開啟它的人會和你的幻影比賽。
challenge-time = 挑戰來了！打破幻影 { $time } 的紀錄吧。你一動，它就出發。
challenge-turns = 挑戰來了！幻影用 { $turns } 回合過關。
challenge-won = 你打破了幻影的紀錄（{ $mark }）！
challenge-tied = 你追平了幻影的紀錄（{ $mark }）
challenge-lost = 幻影的紀錄（{ $mark }）還沒被打破
challenge-too-long = 挑戰書最多只能記 { $most } 步，這一趟超過了。
challenge-damaged = 這封挑戰書壞了或不完整。請重新複製全部內容。
challenge-impossible = 這封挑戰書裡的走法過不了關。

## At the goal

congratulations = 太棒了，你找到起司了！
well-done = 太棒了！
score = 分數
classic-score = 經典分數
new-best = 新紀錄！
hints-cost = 提示扣了 { $points } 分
next-harder = 再難一點
next-level = 下一關
legend-yours = 你的路線
legend-shortest = 最短路線
worst-turn = × 最長的冤枉路：{ $steps } 步
worst-turn-tip = 從那裡重播

## In a terminal

terminal-keys = 方向鍵移動 · H 提示 · B 往回 · R 重來 · N 新迷宮 · U 上個迷宮 · P 暫停 · Q 離開
terminal-keys-won = Enter 繼續 · R 重來 · N 新迷宮 · 重播：空白鍵 , . + - · Q 離開
terminal-bump = 咚！那邊有牆。
terminal-not-square = 終端機只能顯示方格迷宮，按 N 換一個。這一趟的進度會保留。

## Problems

cannot-save = Scurry 無法儲存到 { $path }（{ $cause }）。
play-on = 你可以繼續玩，Scurry 會不斷試著儲存。
storage-full = 瀏覽器的儲存空間已滿或被封鎖，Scurry 無法儲存。你可以到「紀錄」把進度存成檔案。
work-failed = 瀏覽器沒辦法完成，試試小一點的吧。
progress-about = 把你的獎牌、成績和作品帶到別的裝置。載入只會新增，不會蓋掉原有的內容。
progress-copied = 已複製。請到另一個 Scurry 的「紀錄」按「貼上」。
progress-paste = 貼上我的進度
progress-copy = 複製我的進度
progress-elsewhere = 以前在瀏覽器玩過嗎？到那邊的「紀錄」複製進度，再貼到這裡。
progress-at-risk = 這個瀏覽器可能會忘記你的進度。想留住進度，請先複製，再貼到主畫面或其他瀏覽器的 Scurry 裡。
progress-save = 把進度存成檔案…
progress-load = 載入進度…
progress-loaded = 已載入進度。過關：{ $wins } 次。作品：{ $mazes } 個。
progress-unreadable = 這不是 Scurry 的進度檔，或是檔案已經損毀。原有的內容都沒變。
progress-newer = 這份進度來自較新版本的 Scurry，請更新後再載入。
quit-unsaved = 你最新的進度還沒儲存。
quit-again = 如果還是要離開，請再關閉一次視窗。
save-damaged = 有個存檔損毀了，已原封不動保留為 { $path }。
save-newer = { $path } 來自較新版本的 Scurry。檔案會保持原樣，這個版本無法儲存到那裡。
run-unusable = 存檔和它的迷宮對不起來，沒辦法繼續玩。
no-route = 這個迷宮走不通，所以不能玩。
too-large-to-play = 這個迷宮有 { $cells } 格，但遊戲最多只能玩 { $most } 格。
too-many-cells = 太大了。用這種方法做的迷宮最多只能有 { $most } 格。
too-many-crumbs = 這個迷宮只放得下 { $most } 塊餅乾。請少放幾塊，或選大一點的迷宮。
empty-mask = 這個外形裡的格子太少了。請選大一點的迷宮，或有深色圖案的圖片。
cannot-make = 做不出這個迷宮：{ $cause }
cancelled = 已取消。
code-character = 這不是代碼：代碼裡不會有「{ $found }」。
code-length = 這個代碼有 { $count } 個字元，有字漏掉或多打了。
seed-is-no-code = 這不是代碼，所以當成種子使用。
code-typo = 這個代碼有地方打錯了，請一個字一個字檢查。
code-newer = 這個代碼來自較新版本的 Scurry，請更新後再開啟。
read-start-assumed = 沒有標出起點，所以放在左上角。
read-goal-assumed = 沒有標出終點，所以放在右下角。
read-line-skipped = 第 { $line } 行不是迷宮的一部分，已經跳過。
read-more-mazes = 第 { $line } 行起還有另一個迷宮，這次只開啟第一個。
read-code-dropped = 檔案裡的代碼和迷宮對不起來，所以沒有採用。
read-symbols = 已把「{ $wall }」當成牆。
read-start-mark = 已把「{ $symbol }」當成起點。
read-goal-mark = 已把「{ $symbol }」當成終點。
read-ends-stated = 起點和終點是依照檔案裡的數字決定的。
read-ends-pictured = 起點和終點是依照圖片上的記號決定的。
read-straightened = 圖片已經調正。如果有牆不對，請到編輯器修改。
read-traced = 已照著圖片描出迷宮。請沿著走道拖曳老鼠。
read-goal-in-middle = 入口只有一個，所以起司放在中間。
read-place-mouse = 檔案沒有標出起點，請把老鼠放到起點。
read-place-cheese = 接著把起司放到終點。
read-mend = 讀出來的迷宮走不通，請擦掉不對的牆。
read-failed = 無法讀取檔案：{ $cause }
read-unrecognised = 這個檔案裡找不到迷宮。Scurry 能開啟照片、圖片、用文字畫的迷宮、Moving AI 地圖和自己的 JSON。
read-empty = 這個檔案是空的。
read-pdf = 這是 PDF。請存成 JPEG，或貼上迷宮下方的代碼。
read-other-layout = 這個檔案是其他程式專用的格式，裡面沒有一排排的牆和地板。
read-walls-unclear = 「{ $first }」和「{ $second }」都可能是牆。請把牆改成 #，再開啟一次。
read-ends-unclear = 看不出起點和終點，迷宮又太大，無法編輯。請使用 scurry play 並加上 --from 和 --to。
read-bad-picture = 這張圖片損毀或不完整。
read-not-picture = 這不是 PNG、JPEG、GIF、BMP、WebP 或 SVG 圖片。
read-too-large = 這個檔案太大，無法開啟。
read-character = 第 { $line } 行第 { $column } 個字：「{ $found }」不是能放在那裡的牆、地板或記號。
read-misaligned = 第 { $line } 行第 { $column } 個字沒有和迷宮的其他部分對齊。
read-row-length = 第 { $line } 行有 { $found } 格，其他行卻是 { $expected } 格。
read-map-header = 第 { $line } 行：地圖的標頭或內容不完整。
read-two-starts = 檔案裡有兩個起點：第 { $first_line } 行第 { $first_column } 個字，以及第 { $line } 行第 { $column } 個字。
read-gaps = 從外牆的缺口（{ $count } 個）看不出起點和終點。請標上 S 和 E，或使用 scurry play 並加上 --from 和 --to。
read-json-syntax = 第 { $line } 行第 { $column } 個字：JSON 格式有誤。
read-json-missing = JSON 裡少了 Scurry 迷宮需要的「{ $field }」。
read-json-value = JSON 的「{ $field }」是 { $value }，和迷宮的其他部分對不起來。
read-newer = 這個檔案來自較新版本的 Scurry，請更新後再開啟。
read-no-walls = 整張圖片的深淺都一樣，看不到牆。
read-no-grid = 圖片裡找不到迷宮。牆要清楚、沒有斷掉，而且全都在畫面裡。
read-not-utf8 = 這個迷宮的符號用的是舊式編碼。請存成 UTF-8，再開啟一次。
read-other-picture = Scurry 無法開啟這種圖片，請存成 JPEG。
read-progress-file = 這是進度檔，不是迷宮。請到「紀錄」載入。
read-sokoban = 這是「倉庫番」的關卡，裡面的箱子不是迷宮的一部分。
read-complex-svg = 這個 SVG 太複雜，畫不出來。請存成 PNG。
doubt-ends = 圖片上看不清楚迷宮的起點和終點。
doubt-several-mazes = 圖片裡不只一個迷宮，請用老鼠和起司來選一個。
doubt-faint-lines = 有些線條很淡，請檢查是不是每道牆都找到了。
doubt-same-spot = 老鼠和起司在同一個地方，請移開其中一個。
doubt-no-route = 這兩點之間找不到路。請把兩個都放進同一個迷宮，靠近出入口的地方。
question-mouse = 起點在哪裡？
question-cheese = 終點在哪裡？
question-confirm = 這樣對嗎？
question-mouse-button = 老鼠
question-cheese-button = 起司
question-picture = 圖片
question-how = 先指出起點，再指出終點。
question-walls = 藍色是讀到的牆。
question-traced = 這些牆是照著圖描出來的。
read-no-goal = 這個迷宮只有起點，沒有另外的終點。
read-crumbs = 一個迷宮最多有 8 塊餅乾，而且一格只能放一塊。
read-end-in-wall = 起點或終點不在能走的格子上。
export-small-cells = 格子只有 { $millimetres } 公釐寬，用鉛筆很難畫。請用小一點的迷宮，或每頁少放幾個。
export-missing-characters = 這些字印不出來，標題裡會用問號代替：{ $characters }
export-marks-left-out = 這種格式只能顯示牆，所以省略了記號。
export-crumbs-left-out = 表格只能放一塊起司，不能放餅乾，所以其他的都省略了。圖塊地圖可以顯示它們。
export-no-qr-code = 有個迷宮沒有夠短的代碼，所以沒有 QR 碼。
export-not-square = 只有方格迷宮能存成文字。
export-too-many-cells = 這種格式最多只能畫 { $most } 格。請把迷宮存成文字或 JSON。
export-cell-size = 這樣圖片會太大。格子大小請不要超過 { $most }。
export-failed = 無法寫入檔案：{ $cause }
export-file-failed = 無法寫入 { $path }：{ $cause }
export-partly = 已寫入這些檔案：{ $files }

## Players

players = 玩家
player-title = 玩家
who-is-playing = 是誰在玩呢？
players-about = 每位玩家都有自己的老鼠、獎牌和選項。
player-new = 新玩家
player-change = 修改「{ $name }」
player-name = 名字
player-name-taken = 這個名字已經有別的玩家用過了。
player-mouse = 老鼠
player-done = 完成
player-remove = 移除
players-removed = 已移除，進度都還留著
player-removed = 已移除這位玩家。進度還留著，可以到「玩家」找回來。
player-restore = 找回「{ $name }」
player-unsaved = 遊戲無法儲存，所以還沒換玩家。
coat-taken = 這隻老鼠已經有別的玩家選了。
coat-grey = 灰色
coat-violet = 紫色
coat-brown = 咖啡色
coat-pink = 粉紅色
coat-blue = 藍色
coat-green = 綠色
coat-yellow = 黃色
coat-white = 白色
coat-red = 紅色
coat-black = 黑色
coat-orange = 橘色
coat-teal = 藍綠色
progress-whose = 要加到誰的進度裡？
progress-of = 這個檔案是「{ $name }」的進度。
progress-of-nobody = 這個檔案沒有寫是誰的進度。

## Packs

packs = 迷宮包
packs-about = 把幾個迷宮排成一包，就能用連結、檔案或小書分享給朋友或全班。
packs-removed = 已移除
pack-remove = 移除「{ $name }」
pack-new = 新迷宮包
pack-paste = 貼上迷宮包
pack-open = 開啟檔案…
pack-untitled = { $count } 個迷宮
pack-maze-number = 迷宮 { $number }
pack-progress = 已完成 { $done } / { $count }
pack-welcome = 這個迷宮包裡有 { $count } 個迷宮。
pack-mazes = 這一包的所有迷宮
pack-play = 開始玩
pack-go-on = 繼續
pack-next = 下個迷宮
pack-finish = 完成
pack-done = 你全部完成了！
pack-ended = 剛才是這一包的最後一個迷宮。
pack-view-mazes = 迷宮
pack-view-share = 傳送
pack-view-class = { $count ->
    [0] 全班成績
   *[other] 全班成績（{ $count }）
  }
pack-title-hint = 例如「第 3 週」
pack-from-new = 新迷宮
pack-new-about = 它們會像「自由玩」的迷宮：{ $style }、{ $shape }、{ $width } × { $height }。想換別種，請先去那裡修改。
pack-pick = 依照要玩的順序，挑選你的迷宮。
pack-no-drawings = 你還沒存過迷宮。畫一個，再按「存到我的作品」吧。
pack-drawing-large = 太大了
pack-make = { $count ->
    [0] 製作迷宮包
   *[other] 把 { $count } 個迷宮做成一包
  }
pack-unwinnable = 「{ $name }」沒辦法過關。請修改一下，或不要放進來。
pack-copy = 複製迷宮包
pack-save = 存成檔案…
pack-print = 印成小書…
pack-qr = 能開啟這個迷宮包的 QR 碼
pack-share-about = 整個迷宮包都裝在連結和 QR 碼裡，不會有任何資料傳到伺服器。
pack-no-site = 收到的人只要開啟「迷宮包」，再按「貼上迷宮包」。想要連結和 QR 碼，請到「選項」填入網頁版的網址。
pack-long-qr = 這個迷宮包太大，做不成 QR 碼。請傳送連結或檔案。
pack-long-link = 這個迷宮包太大，做不成連結。請用檔案傳送。
pack-bad-code = 這個迷宮包第 { $line } 行的代碼有錯。
pack-no-code = 這個迷宮包的第 { $line } 行沒有代碼。只有第一行可以是標題。
pack-two-codes = 這個迷宮包的第 { $line } 行有兩個代碼。請一行只放一個迷宮。
pack-empty = 這個迷宮包裡沒有迷宮。
pack-too-large = 太大了。一個迷宮包最多有 { $mazes } 個迷宮，總共不能超過 { $cells } 格。
pack-long-name = 「{ $start }…」太長了。標題或名字最多 { $most } 個字。
pack-damaged = 內容損毀或不完整。請重新複製全部內容。
result-name = 你的名字
result-copy = 複製我的成績
result-needs-name = 交成績之前，請先輸入你的名字。
result-about = 上面的名字是「{ $name }」。請傳給送你這個迷宮包的人。
result-summary = { $name } 在「{ $title }」的 { $count } 個迷宮中完成了 { $done } 個。
result-copied = 已複製，把它貼到訊息裡吧。
results-paste = 貼上成績
results-checked = { $packs ->
    [1] 已檢查 { $count } 份成績。
   *[other] 已檢查 { $count } 份成績。它們來自 { $packs } 個迷宮包，每包各有一張表。
  }
result-left-out = 第 { $number } 份成績沒有列入。
class-about = 請每位學生按「複製我的成績」，再把那段文字傳給你。可以一份一份貼到這裡，也可以一次全部貼上。遊戲會把每筆過關紀錄重走一遍來檢查。
class-legend = 打勾是過關，並附上步數；燈泡是靠協助過關；橫線是還沒過關；打叉是走法過不了關。
class-done = 完成
class-no-name = 沒寫名字
class-fewest = 最少步數
class-won = 用 { $steps } 步過關，{ $time }
class-helped = 靠協助用 { $steps } 步過關，{ $time }
class-wrong = 走法過不了關
class-unfinished = 還沒完成
watched-playing = 正在播放這些走法給你看，不會列入紀錄。
watched-over = 這些走法到不了起司。按「重來」可以再看一次。
watched-no-record = 觀看的走法不列入紀錄

## Play by ear. A screen reader says these after every turn, so they are as short as can be.

ear-board = 迷宮。方向鍵移動。按 { $again } 聽位置，按 { $more } 聽更多，按 { $look } 探索謎題。Tab 移到按鈕，Esc 回來。
ear-comma = { "、" }
ear-open = 能走：{ $ways }。
ear-shut = 關著：{ $ways }。
ear-no-way = 沒有路能走。
ear-facing = 面向{ $way }方。
way-up = 上
way-down = 下
way-left = 左
way-right = 右
way-up-left = 左上
way-up-right = 右上
way-down-left = 左下
way-down-right = 右下
way-upstairs = 樓上
way-downstairs = 樓下
ear-way-with = { $way }（{ $remark }）
ear-visited = 走過
ear-here = 這裡有：{ $things }。
ear-thing-at = { $thing }：{ $place }。
ear-up = 往上 { $count } 格
ear-down = 往下 { $count } 格
ear-left = 往左 { $count } 格
ear-right = 往右 { $count } 格
ear-floors-up = 往上 { $count } 層樓
ear-floors-down = 往下 { $count } 層樓
ear-same-cell = 這裡
thing-mouse = 老鼠
thing-cheese = 起司
thing-crumb = 餅乾
thing-cat = 貓
thing-vertical-cat = 高個貓
thing-slow-cat = 圓圓貓
thing-slow-vertical-cat = 高個圓圓貓
thing-ice = 冰
thing-hole = 老鼠洞
thing-flap = 單向門
thing-switch = 開關
thing-shutter = 柵欄
thing-crate = 木箱
thing-rock = 石頭
thing-gate = { $number } 號大門
thing-key = { $number } 號鑰匙
ear-wall = 有牆。
ear-blocked = 擋住了。
ear-got-crumb = 撿到餅乾。
ear-got-key = 拿到鑰匙。
ear-switched = 柵欄動了。
ear-caught = 被抓到了！按 { $key } 倒退一回合。
ear-taken-back = 已倒退。
ear-restarted = 回到起點。
ear-bookmarked = 已放書籤。
ear-paused = 暫停中。按 { $key } 繼續。
ear-won = 步數：{ $steps }。目標步數：{ $par }。按 { $key } 繼續。
ear-medal = 獎牌：{ $medal }。
ear-position = 第 { $column } 欄，第 { $row } 列。
ear-size = 迷宮寬 { $width } 格，高 { $height } 格。
ear-steps = 步數：{ $steps }。
ear-fog = 有迷霧。
ear-wall-cell = 實心牆。
ear-walk-safe = 如果走到這裡：
ear-walk-caught = 走到這裡之前會被貓抓到。
ear-won-before = { $name }，已過關

## The page that loads the browser game. These are plain lines, with no values.

page-loading = 載入中…
page-no-graphics = Scurry 需要 WebGL2，但這個瀏覽器不支援或沒有開啟。請換個瀏覽器，或開啟硬體加速。
page-not-loaded = Scurry 無法載入。請檢查網路連線，並確認瀏覽器是最新版本。
page-stopped = Scurry 停止運作了。別擔心，上次的存檔還在。
page-again = 再試一次
page-copy = 請複製這段文字：
page-paste = 請在這裡貼上代碼或連結：
